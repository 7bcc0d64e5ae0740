//! Marking the four parts of the weapons exercise from one run of a pupil's program.
//!
//! The axe averages 6.5 with a standard deviation of 3.45, so over 1,000 trials its average has a
//! standard error of 0.11. A printed 6.61 is one error away, and right. 5.48 is nine away, and wrong;
//! it is close to the 5.5 of a die that starts from 0, so that slip is named.

use std::cmp::Ordering;

use az::SaturatingAs;

use super::{
    counts::chance_of,
    read::{
        exercise::{AxeAndSword, Run},
        number::Number,
    },
    slips::Slip,
};
use crate::{
    dice::exact::Distribution,
    games::weapons::rules::{CLASSIC_PAIR, Rules, WeaponSet, odds::damage_of, weapon::WeaponError},
};

/// How many standard errors an average of part 3 may stray. An honest one goes further once in 600
/// times. Any more would miss an axe that never rolls 12.
const AVERAGE_LIMIT: f64 = 3.15;
/// The same for both averages of part 4 together, since a wrong threshold moves each a little: once
/// in 900.
const PAIR_LIMIT: f64 = 3.7;
/// The same for a count of wins or ties: once in 5,000.
const COUNT_LIMIT: f64 = 3.7;
/// The chances of a trial, with or without the barbarian.
const AXE_WINS: f64 = 5.0 / 12.0;
const SWORD_WINS: f64 = 1.0 / 2.0;
const TIES: f64 = 1.0 / 12.0;
/// Slips whose distances differ by less than this have the same means.
const SAME_DISTANCE: f64 = 1e-6;

/// The mark of one part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// `None` for a part that is not all there.
    pub fits: Option<bool>,
    /// Its words in the table.
    pub label: &'static str,
    /// What the program did, if that is known.
    pub slip: Option<&'static str>,
    /// What `label` means, where that needs saying.
    pub cause: Option<&'static str>,
}

impl Mark {
    const NOT_THERE: Self = Self { fits: None, label: "not there", slip: None, cause: None };
    pub const RIGHT: Self = Self { fits: Some(true), label: "right", ..Self::NOT_THERE };

    fn wrong(label: &'static str, cause: &'static str) -> Self {
        Self { fits: Some(false), label, slip: None, cause: Some(cause) }
    }

    fn slipped(slip: &'static str, cause: &'static str) -> Self {
        Self { slip: Some(slip), ..Self::wrong(slip, cause) }
    }

    /// Averages cannot tell some slips apart, so one sentence covers those.
    fn of_dice(slip: Slip) -> Self {
        let cause = match slip {
            Slip::Flat => "the sword is one roll from 2 to 12, or one die times 2. Add two dice.",
            Slip::FromZero | Slip::FromZeroToTop => "the dice start at 0. Start each at 1.",
            _ => slip.explanation(),
        };
        let label = match slip {
            Slip::ThresholdLower => "threshold low",
            Slip::ThresholdHigher => "threshold high",
            _ => slip.name(),
        };
        Self { label, ..Self::slipped(slip.name(), cause) }
    }
}

/// A pair of averages that a pupil printed.
#[derive(Clone, Copy)]
struct Averages {
    printed: AxeAndSword<Number>,
    trials: f64,
    /// Whether it is taken for part 4, and not for part 3.
    is_barbarian: bool,
}

/// The exact damage of a program that is right, or that has one slip.
struct Model {
    plain: AxeAndSword<Distribution>,
    barbarian: AxeAndSword<Distribution>,
}

impl Model {
    /// Each weapon's printed average, beside the exact damage that it should come from.
    fn beside(&self, averages: Averages) -> [(Number, &Distribution); 2] {
        let damage = if averages.is_barbarian { &self.barbarian } else { &self.plain };
        [(averages.printed.axe, &damage.axe), (averages.printed.sword, &damage.sword)]
    }

    /// How far each of `averages` is above its exact mean.
    fn errors(&self, averages: Averages) -> [f64; 2] {
        self.beside(averages).map(|(average, damage)| average.value - damage.mean())
    }

    /// The sum of the squared errors of all `pairs`.
    fn distance(&self, pairs: &[Averages]) -> f64 {
        pairs.iter().flat_map(|&pair| self.errors(pair)).map(|error| error * error).sum()
    }

    /// Whether it could well have printed `averages`, rounded as they are.
    fn explains(&self, averages: Averages) -> bool {
        let places = averages.printed.axe.places.max(averages.printed.sword.places).max(1);
        let rounding = 0.5 * 0.1_f64.powi(places.saturating_as());
        let [axe, sword] = self.beside(averages).map(|(average, damage)| {
            let standard_error = damage.deviation() / averages.trials.sqrt();
            ((average.value - damage.mean()).abs() - rounding).max(0.0) / standard_error
        });
        if averages.is_barbarian {
            axe.hypot(sword) <= PAIR_LIMIT
        } else {
            axe.max(sword) <= AVERAGE_LIMIT
        }
    }

    /// Whether `averages` are what whole division makes of its own: whole, and about a half too low.
    fn explains_if_cut(&self, averages: Averages) -> bool {
        self.beside(averages).iter().all(|(average, damage)| {
            average.is_whole() && (average.value + 0.5 - damage.mean()).abs() < 0.99
        })
    }
}

/// What every run is marked against. It is worked out once, however many files there are.
pub struct AnswerKey {
    right: Model,
    wrong: Vec<(Slip, Model)>,
}

impl AnswerKey {
    /// `rules` may say where the barbarian's doubling starts.
    pub fn new(rules: &Rules) -> Result<Self, WeaponError> {
        let plain = WeaponSet::new(&CLASSIC_PAIR, &Rules::default())?;
        let barbarian = WeaponSet::new(&CLASSIC_PAIR, &rules.for_barbarian())?;
        let model = |axe, sword| -> Result<Model, WeaponError> {
            let slips = AxeAndSword { axe, sword };
            Ok(Model { plain: damage(&plain, slips)?, barbarian: damage(&barbarian, slips)? })
        };
        let mut wrong = Vec::new();
        for slip in [Slip::FromZero, Slip::Short, Slip::FromZeroToTop, Slip::Long] {
            wrong.push((slip, model(Some(slip), Some(slip))?));
            wrong.push((slip, model(Some(slip), None)?));
            wrong.push((slip, model(None, Some(slip))?));
        }
        // These move only the barbarian's means. `Multiplied` moves them as `Flat` does.
        for slip in [Slip::Flat, Slip::ThresholdLower, Slip::ThresholdHigher] {
            wrong.push((slip, model(Some(slip), Some(slip))?));
        }
        Ok(Self { right: model(None, None)?, wrong })
    }

    /// The marks of the four parts.
    pub fn mark(&self, run: &Run) -> [Mark; 4] {
        let pairs = self.assign_parts(run);
        let [plain, barbarian] = [false, true].map(|is_barbarian| {
            let found = pairs.iter().find(|pair| pair.is_barbarian == is_barbarian);
            found.map_or(Mark::NOT_THERE, |&pair| self.mark_averages(pair, &pairs))
        });
        [self.mark_rolls(run), mark_wins(run), plain, barbarian]
    }

    /// A barbarian's 22 or 24 is possible too, since many programs double every roll they print.
    fn mark_rolls(&self, run: &Run) -> Mark {
        let Some(AxeAndSword { axe, sword }) = run.rolls else { return Mark::NOT_THERE };
        let Model { plain, barbarian } = &self.right;
        let can_deal = |damage, roll: Number| {
            roll.is_whole() && chance_of(damage, roll.value.saturating_as()) > 0.0
        };
        let is_possible = (can_deal(&plain.axe, axe) || can_deal(&barbarian.axe, axe))
            && (can_deal(&plain.sword, sword) || can_deal(&barbarian.sword, sword));
        if !is_possible {
            return Mark::wrong("impossible", "a roll is one that its weapon cannot make.");
        }
        mark_sentence(run.said_of_rolls, axe.value, sword.value)
    }

    /// The pairs of averages in `run`, each taken for part 3 or part 4.
    fn assign_parts(&self, run: &Run) -> Vec<Averages> {
        let mut pairs: Vec<Averages> =
            run.averages.iter().map(|&printed| self.assign_part(printed, run.trials())).collect();
        // Two pairs may look like one part, as when a barbarian never doubles. Then the first is
        // part 3 and the second part 4, unless the program printed a right part twice.
        if let [first, second] = &mut pairs[..]
            && first.is_barbarian == second.is_barbarian
        {
            let may_repeat = run.restarts || first.is_barbarian;
            if !(may_repeat && self.right.explains(*first) && self.right.explains(*second)) {
                first.is_barbarian = false;
                second.is_barbarian = true;
            }
        }
        pairs
    }

    /// Takes `printed` for the part whose means are nearer, unless the other part explains it
    /// better: doubling from 12 lands half-way between the two.
    fn assign_part(&self, printed: AxeAndSword<Number>, trials: f64) -> Averages {
        let mut choices =
            [false, true].map(|is_barbarian| Averages { printed, trials, is_barbarian });
        choices.sort_by(|&a, &b| self.right.distance(&[a]).total_cmp(&self.right.distance(&[b])));
        let [nearer, further] = choices;
        let misfit = |pair| {
            if self.right.explains(pair) || self.right.explains_if_cut(pair) {
                return 0.0;
            }
            let explaining = self.wrong.iter().filter(|(_, model)| model.explains(pair));
            explaining.map(|(_, model)| model.distance(&[pair])).fold(f64::INFINITY, f64::min)
        };
        if misfit(further) < misfit(nearer) { further } else { nearer }
    }

    /// Marks one `pair` out of `all`. Of the slips that explain it, the nearest to `all` is named.
    fn mark_averages(&self, pair: Averages, all: &[Averages]) -> Mark {
        let cut = "the averages are cut to whole numbers. Divide as decimals.";
        let too_far = "an average is too far from its exact mean for chance.";
        let explaining = self.wrong.iter().filter(|(_, model)| model.explains(pair));
        let nearest = explaining.reduce(|best, next| {
            let is_nearer = next.1.distance(all) < best.1.distance(all) - SAME_DISTANCE;
            if is_nearer { next } else { best }
        });
        if all.iter().all(|&pair| self.right.explains_if_cut(pair)) {
            Mark::slipped("whole-division", cut)
        } else if self.right.explains(pair) {
            Mark::RIGHT
        } else if let Some(&(slip, _)) = nearest {
            Mark::of_dice(slip)
        } else if self.right.explains_if_cut(pair) {
            Mark::slipped("whole-division", cut)
        } else if self.right.errors(pair).iter().sum::<f64>() < 0.0 {
            Mark::wrong("too low", too_far)
        } else {
            Mark::wrong("too high", too_far)
        }
    }
}

/// What the axe and the sword of `set` deal, each with its slip if it has one.
fn damage(
    set: &WeaponSet,
    slips: AxeAndSword<Option<Slip>>,
) -> Result<AxeAndSword<Distribution>, WeaponError> {
    let with_slip = |turn, slip: Option<Slip>| match slip.and_then(|slip| slip.damage(turn)) {
        Some(damage) => Ok(damage),
        None => damage_of(turn).map_err(|cause| WeaponError::whole("the exercise", cause)),
    };
    let axe = with_slip(&set.weapons[0].turn, slips.axe)?;
    let sword = with_slip(&set.weapons[1].turn, slips.sword)?;
    Ok(AxeAndSword { axe, sword })
}

fn mark_wins(run: &Run) -> Mark {
    let AxeAndSword { axe: Some(axe), sword: Some(sword) } = run.wins else {
        return Mark::NOT_THERE;
    };
    let trials = run.trials();
    let is_likely = |count: f64, chance: f64| {
        let standard_error = (trials * chance * (1.0 - chance)).sqrt();
        (count - trials * chance).abs() <= 0.5 + COUNT_LIMIT * standard_error
    };
    let left_over = trials - axe - sword;
    let are_likely = is_likely(left_over, TIES)
        && is_likely(axe, AXE_WINS)
        && is_likely(sword, SWORD_WINS)
        && run.ties.is_none_or(|ties| is_likely(ties, TIES));
    let has_ties_in_wins = !is_likely(left_over, TIES)
        && left_over < trials * TIES
        && (is_likely(axe, AXE_WINS) || is_likely(axe, AXE_WINS + TIES))
        && (is_likely(sword, SWORD_WINS) || is_likely(sword, SWORD_WINS + TIES));
    if are_likely {
        mark_sentence(run.said_of_wins, axe, sword)
    } else if has_ties_in_wins {
        Mark::slipped("ties", "ties are counted as someone's wins. Give them a case of their own.")
    } else {
        Mark::wrong("unlikely", "the counts are too far from 5, 6 and 1 in 12. Check the dice.")
    }
}

/// `said` is how the program's sentence ranks the axe against the sword.
fn mark_sentence(said: Option<Ordering>, axe: f64, sword: f64) -> Mark {
    let missing = "the figures are right, but no winner is named in the exercise's words.";
    match said {
        None => Mark { label: "no sentence", cause: Some(missing), ..Mark::NOT_THERE },
        Some(said) if said == axe.total_cmp(&sword) => Mark::RIGHT,
        Some(_) => Mark::slipped("winner", "the sentence disagrees with the figures above it."),
    }
}

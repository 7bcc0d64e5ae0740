//! Marking the four parts of the weapons exercise from one run of a pupil's program.
//!
//! The axe averages 6.5 with a standard deviation of 3.45, so over 1,000 trials its average has a
//! standard error of 0.11. A printed 6.61 is one error away, and right. 5.48 is nine away, and wrong;
//! it is close to the 5.5 of a die that starts from 0, so that slip is named.

use std::cmp::Ordering;

use az::SaturatingAs;

use super::{
    counts::chance_of,
    read::{AxeAndSword, Number, Run},
    slips::Slip,
};
use crate::{
    dice::exact::Distribution,
    games::weapons::rules::{
        CLASSIC_PAIR, Rules, WeaponSet, odds::damage_of, turn::Turn, weapon::WeaponError,
    },
};

/// How many standard errors an average may stray. An honest one goes further once in 600 times, and
/// a run has four. Any more would miss an axe that never rolls 12.
const AVERAGE_LIMIT: f64 = 3.15;
/// The same for a count of wins or ties: once in 5,000.
const COUNT_LIMIT: f64 = 3.7;
/// The chances of a trial, with or without the barbarian.
const AXE_WINS: f64 = 5.0 / 12.0;
const SWORD_WINS: f64 = 1.0 / 2.0;
const TIES: f64 = 1.0 / 12.0;

/// The mark of one part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Right,
    Wrong(Fault),
    NotThere,
    /// Its figures are right, but the exercise's sentence about them is not there.
    NoSentence,
}

impl Mark {
    /// `None` for a part that is not all there.
    pub fn fits(self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            Self::Wrong(_) => Some(false),
            Self::NotThere | Self::NoSentence => None,
        }
    }
}

/// Why a part is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Winner,
    Ties,
    WholeDivision,
    Dice(Slip),
    ImpossibleRoll,
    UnlikelyWins,
    TooLow,
    TooHigh,
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Self::Winner => "winner",
            Self::Ties => "ties",
            Self::WholeDivision => "whole-division",
            Self::Dice(slip) => slip.name(),
            Self::ImpossibleRoll => "impossible",
            Self::UnlikelyWins => "unlikely",
            Self::TooLow => "too low",
            Self::TooHigh => "too high",
        }
    }

    /// Its name in the table, which says on which side a threshold is.
    pub fn label(self) -> &'static str {
        match self {
            Self::Dice(Slip::ThresholdLower) => "threshold low",
            Self::Dice(Slip::ThresholdHigher) => "threshold high",
            _ => self.name(),
        }
    }

    /// Whether it says what the program did, and not only which figure is wrong.
    pub fn is_slip(self) -> bool {
        matches!(self, Self::Winner | Self::Ties | Self::WholeDivision | Self::Dice(_))
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Winner => "the sentence disagrees with the figures above it.",
            Self::Ties => "ties are counted as someone's wins. Give them a case of their own.",
            Self::WholeDivision => "the averages are cut to whole numbers. Divide as decimals.",
            Self::Dice(Slip::Flat) => {
                "the sword is one roll from 2 to 12, or one die times 2. Roll two dice, and add them."
            }
            Self::Dice(Slip::FromZero | Slip::FromZeroToTop) => {
                "the dice start at 0. Roll each from 1 to its number of sides."
            }
            Self::Dice(slip) => slip.explanation(),
            Self::ImpossibleRoll => "a roll is one that its weapon cannot make.",
            Self::UnlikelyWins => "the counts are too far from 5, 6 and 1 in 12. Check the dice.",
            Self::TooLow | Self::TooHigh => "an average is too far from its exact mean for chance.",
        }
    }
}

/// Who holds the weapons: part 3 is `Plain`, and part 4 `Barbarian`.
#[derive(Clone, Copy, PartialEq)]
enum Wielder {
    Plain,
    Barbarian,
}

/// The exact damage of a program that is right, or that has one slip.
struct Program {
    plain: AxeAndSword<Distribution>,
    barbarian: AxeAndSword<Distribution>,
}

impl Program {
    fn damage(&self, wielder: Wielder) -> &AxeAndSword<Distribution> {
        match wielder {
            Wielder::Plain => &self.plain,
            Wielder::Barbarian => &self.barbarian,
        }
    }

    /// How far `averages` are from its exact means.
    fn distance(&self, averages: AxeAndSword<Number>, wielder: Wielder) -> f64 {
        let AxeAndSword { axe, sword } = self.damage(wielder);
        f64::hypot(averages.axe.value - axe.mean(), averages.sword.value - sword.mean())
    }

    /// Whether it could well have printed `averages`, rounded as they are.
    fn explains(&self, averages: AxeAndSword<Number>, wielder: Wielder, trials: f64) -> bool {
        let places = averages.axe.places.max(averages.sword.places).max(1);
        let rounding = 0.5 * 0.1_f64.powi(places.saturating_as());
        let is_likely = |average: Number, damage: &Distribution| {
            let standard_error = damage.deviation() / trials.sqrt();
            (average.value - damage.mean()).abs() <= rounding + AVERAGE_LIMIT * standard_error
        };
        let AxeAndSword { axe, sword } = self.damage(wielder);
        is_likely(averages.axe, axe) && is_likely(averages.sword, sword)
    }
}

/// What every run is marked against. It is worked out once, however many files there are.
pub struct AnswerKey {
    right: Program,
    wrong: Vec<(Slip, Program)>,
}

impl AnswerKey {
    /// `rules` may say where the barbarian's doubling starts.
    pub fn new(rules: &Rules) -> Result<Self, WeaponError> {
        let plain = WeaponSet::new(&CLASSIC_PAIR, &Rules::default())?;
        let barbarian = WeaponSet::new(&CLASSIC_PAIR, &rules.for_barbarian())?;
        let program = |axe_slip: Option<Slip>, sword_slip: Option<Slip>| {
            let both = |set: &WeaponSet| {
                let axe = damage_with(&set.weapons[0].turn, axe_slip)?;
                let sword = damage_with(&set.weapons[1].turn, sword_slip)?;
                Ok::<_, WeaponError>(AxeAndSword { axe, sword })
            };
            Ok::<_, WeaponError>(Program { plain: both(&plain)?, barbarian: both(&barbarian)? })
        };
        let mut wrong = Vec::new();
        for slip in [Slip::FromZero, Slip::Short, Slip::FromZeroToTop, Slip::Long] {
            wrong.push((slip, program(Some(slip), Some(slip))?));
            wrong.push((slip, program(Some(slip), None)?));
            wrong.push((slip, program(None, Some(slip))?));
        }
        // These move only the barbarian's means. `Multiplied` moves them as `Flat` does.
        for slip in [Slip::Flat, Slip::ThresholdLower, Slip::ThresholdHigher] {
            wrong.push((slip, program(Some(slip), Some(slip))?));
        }
        Ok(Self { right: program(None, None)?, wrong })
    }

    /// The marks of the four parts.
    pub fn mark(&self, run: &Run) -> [Mark; 4] {
        let parts = self.sort_averages(run);
        let mark_of = |wanted: Wielder| {
            let found = parts.iter().find(|&&(_, wielder)| wielder == wanted);
            found.map_or(Mark::NotThere, |&part| self.mark_averages(part, &parts, run.trials()))
        };
        [self.mark_rolls(run), mark_wins(run), mark_of(Wielder::Plain), mark_of(Wielder::Barbarian)]
    }

    /// A barbarian's 22 or 24 is possible too, since many programs double every roll they print.
    fn mark_rolls(&self, run: &Run) -> Mark {
        let Some(AxeAndSword { axe, sword }) = run.rolls else { return Mark::NotThere };
        let Program { plain, barbarian } = &self.right;
        let can_deal = |damage, roll: Number| {
            roll.is_whole() && chance_of(damage, roll.value.saturating_as()) > 0.0
        };
        let is_possible = (can_deal(&plain.axe, axe) || can_deal(&barbarian.axe, axe))
            && (can_deal(&plain.sword, sword) || can_deal(&barbarian.sword, sword));
        if !is_possible {
            return Mark::Wrong(Fault::ImpossibleRoll);
        }
        mark_sentence(run.said_of_rolls, axe.value, sword.value)
    }

    /// Each pair of averages, with the part that it belongs to.
    fn sort_averages(&self, run: &Run) -> Vec<(AxeAndSword<Number>, Wielder)> {
        let trials = run.trials();
        let mut parts: Vec<_> =
            run.averages.iter().map(|&pair| (pair, self.wielder_of(pair, trials))).collect();
        // A barbarian with low dice, or one who never doubles, lands on the plain means too. Then the
        // exercise's order decides, unless the second pair only repeats a part that is right.
        if let [(first, first_wielder), (second, second_wielder)] = &mut parts[..]
            && first_wielder == second_wielder
        {
            let may_repeat = run.restarts || *first_wielder == Wielder::Barbarian;
            let is_right = |averages| self.right.explains(averages, *first_wielder, trials);
            if may_repeat && is_right(*first) && is_right(*second) {
                return parts;
            }
            *first_wielder = Wielder::Plain;
            *second_wielder = Wielder::Barbarian;
        }
        parts
    }

    /// The part whose means are nearer, unless only the other has a slip that gives `averages`:
    /// doubling from 12 lands half-way between the two.
    fn wielder_of(&self, averages: AxeAndSword<Number>, trials: f64) -> Wielder {
        let distance = |wielder| self.right.distance(averages, wielder);
        let (nearer, further) = if distance(Wielder::Plain) <= distance(Wielder::Barbarian) {
            (Wielder::Plain, Wielder::Barbarian)
        } else {
            (Wielder::Barbarian, Wielder::Plain)
        };
        let is_explained = |wielder| {
            self.right.explains(averages, wielder, trials)
                || self.is_cut_to_whole(averages, wielder)
                || self.wrong.iter().any(|(_, program)| program.explains(averages, wielder, trials))
        };
        if !is_explained(nearer) && is_explained(further) { further } else { nearer }
    }

    /// Whether `averages` are what whole division makes of right ones: about a half too low.
    fn is_cut_to_whole(&self, averages: AxeAndSword<Number>, wielder: Wielder) -> bool {
        let is_cut = |average: Number, damage: &Distribution| {
            average.is_whole() && (average.value + 0.5 - damage.mean()).abs() < 0.99
        };
        let AxeAndSword { axe, sword } = self.right.damage(wielder);
        is_cut(averages.axe, axe) && is_cut(averages.sword, sword)
    }

    /// Marks one of `all` the pairs. The other helps to choose between slips with like means.
    fn mark_averages(
        &self,
        (averages, wielder): (AxeAndSword<Number>, Wielder),
        all: &[(AxeAndSword<Number>, Wielder)],
        trials: f64,
    ) -> Mark {
        if all.iter().all(|&(pair, wielder)| self.is_cut_to_whole(pair, wielder)) {
            return Mark::Wrong(Fault::WholeDivision);
        }
        if self.right.explains(averages, wielder, trials) {
            return Mark::Right;
        }
        // In millionths, so that slips with the same means tie and the first is named.
        let misfit = |program: &Program| {
            let squares =
                all.iter().map(|&(pair, wielder)| program.distance(pair, wielder).powi(2));
            (squares.sum::<f64>() * 1e6).round().saturating_as::<u64>()
        };
        let explaining =
            self.wrong.iter().filter(|(_, program)| program.explains(averages, wielder, trials));
        let AxeAndSword { axe, sword } = self.right.damage(wielder);
        let is_low = averages.axe.value + averages.sword.value < axe.mean() + sword.mean();
        Mark::Wrong(match explaining.min_by_key(|(_, program)| misfit(program)) {
            Some(&(slip, _)) => Fault::Dice(slip),
            None if self.is_cut_to_whole(averages, wielder) => Fault::WholeDivision,
            None if is_low => Fault::TooLow,
            None => Fault::TooHigh,
        })
    }
}

fn damage_with(turn: &Turn, slip: Option<Slip>) -> Result<Distribution, WeaponError> {
    match slip.and_then(|slip| slip.damage(turn)) {
        Some(damage) => Ok(damage),
        None => damage_of(turn).map_err(|cause| WeaponError::whole("the exercise", cause)),
    }
}

fn mark_wins(run: &Run) -> Mark {
    let AxeAndSword { axe: Some(axe), sword: Some(sword) } = run.wins else {
        return Mark::NotThere;
    };
    let trials = run.trials();
    let is_likely = |count: f64, chance: f64| {
        let standard_error = (trials * chance * (1.0 - chance)).sqrt();
        (count - trials * chance).abs() <= 0.5 + COUNT_LIMIT * standard_error
    };
    let left_over = trials - axe - sword;
    let are_ties_likely = is_likely(left_over, TIES);
    if are_ties_likely
        && is_likely(axe, AXE_WINS)
        && is_likely(sword, SWORD_WINS)
        && run.ties.is_none_or(|ties| is_likely(ties, TIES))
    {
        return mark_sentence(run.said_of_wins, axe, sword);
    }
    let has_ties_in_wins = !are_ties_likely
        && left_over < trials * TIES
        && (is_likely(axe, AXE_WINS) || is_likely(axe, AXE_WINS + TIES))
        && (is_likely(sword, SWORD_WINS) || is_likely(sword, SWORD_WINS + TIES));
    Mark::Wrong(if has_ties_in_wins { Fault::Ties } else { Fault::UnlikelyWins })
}

/// `said` is how the program's sentence ranks the axe against the sword.
fn mark_sentence(said: Option<Ordering>, axe: f64, sword: f64) -> Mark {
    match said {
        None => Mark::NoSentence,
        Some(said) if said == axe.total_cmp(&sword) => Mark::Right,
        Some(_) => Mark::Wrong(Fault::Winner),
    }
}

//! Commentary on a battle. It is chosen from what happened, and uses no random numbers.

use super::{Fight, odds::OddsByBonus};
use crate::{
    games::fight::{Ending, Pair},
    text::figures::{counted, percent},
};

/// The most notable thing about a round, with the side that it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Highlight {
    BothFall,
    DyingBlow,
    Knockout(usize),
    BothMiss,
    SavedByCurds(usize),
    SavedByBonus(usize),
    MaxRoll(usize),
    Miss(usize),
    LowHealth(usize),
    EqualDamage,
    MoreDamage(usize),
}

fn highlight(fight: &Fight, index: usize) -> Highlight {
    let pair = &fight.pair;
    let round = &fight.rounds[index];
    let side_where = |holds: &dyn Fn(usize) -> bool| [0, 1].into_iter().find(|&side| holds(side));
    match Ending::of(round.health) {
        Some(Ending::BothFall) => return Highlight::BothFall,
        Some(Ending::FirstWins) if round.damage[1] > 0 => return Highlight::DyingBlow,
        Some(ending) => return Highlight::Knockout(ending as usize),
        None if round.damage == [0, 0] => return Highlight::BothMiss,
        None => {}
    }
    let saved = |side| {
        if pair.has_curds(side) {
            Highlight::SavedByCurds(side)
        } else {
            Highlight::SavedByBonus(side)
        }
    };
    let rolled_zero = side_where(&|side| round.rolls[side] == 0 && round.damage[side] > 0);
    let missed = side_where(&|side| round.damage[side] == 0);
    let rolled_highest = side_where(&|side| round.rolls[side] == pair[side].max_damage());
    let nearly_felled = side_where(&|side| round.health[side] <= pair[side].max_health() / 8);
    let dealt_more = side_where(&|side| round.damage[side] > round.damage[1 - side]);
    rolled_zero
        .map(saved)
        .or(missed.map(Highlight::Miss))
        .or(rolled_highest.map(Highlight::MaxRoll))
        .or(nearly_felled.map(Highlight::LowHealth))
        .or(dealt_more.map(Highlight::MoreDamage))
        .unwrap_or(Highlight::EqualDamage)
}

/// A line about round `index`. In the templates, `@` is who did it and `&` is the other.
pub fn remark(fight: &Fight, index: usize) -> String {
    let (side, templates): (usize, &[&str]) = match highlight(fight, index) {
        Highlight::BothFall if fight.pair[0].is_sir_connor() => {
            (0, &["@ strikes home, but & takes him along.", "Felled, & has the last word."])
        }
        Highlight::BothFall => {
            (0, &["@ strikes home, but falls with &.", "Felled, & has the last word."])
        }
        Highlight::DyingBlow => {
            (1, &["@ falls, swinging to the last.", "A dying blow from @. Not enough."])
        }
        Highlight::Knockout(side) => (
            side,
            &["@ ends the argument.", "& decides on a lie-down.", "Down goes &, with a clang."],
        ),
        Highlight::BothMiss => {
            (0, &["Both miss. Nobody mentions it.", "The air takes a terrible beating."])
        }
        Highlight::SavedByCurds(side) => {
            (side, &["A roll of 0, but the curds squeak by!", "@ misses. The cheese does not."])
        }
        Highlight::SavedByBonus(side) => {
            (side, &["A roll of 0, saved by the bonus.", "@ fumbles, and hurts & anyway."])
        }
        Highlight::MaxRoll(side) => {
            (side, &["The greatest blow that @ has!", "@ at full strength. Bards take notes."])
        }
        Highlight::Miss(side) => {
            (side, &["@ wounds a passing breeze.", "@ misses, with great style."])
        }
        Highlight::LowHealth(side) => {
            (side, &["@ says it is only a scratch.", "@ stands, mostly from habit."])
        }
        Highlight::EqualDamage => (0, &["Blow for blow.", "Neck and neck."]),
        Highlight::MoreDamage(side) => (
            side,
            &[
                "@ makes the better point.",
                "& will feel that tomorrow.",
                "Steel rings, and so does &.",
                "@ presses, ever so firmly.",
                "& gives ground.",
            ],
        ),
    };
    // The first round's rolls vary the wording between fights, and the count varies it within one.
    let pick = usize::from(fight.rounds[0].rolls[0] + fight.rounds[0].rolls[1]) + index;
    let fill = |letter: char| match letter {
        '@' => fight.pair[side].name.to_string(),
        '&' => fight.pair[1 - side].name.to_string(),
        _ => letter.into(),
    };
    templates[pick % templates.len()].chars().map(fill).collect()
}

/// For example, "Live Yug has 42 health and blows of 0–18."
pub fn introduction(pair: &Pair, side: usize) -> String {
    let fighter = &pair[side];
    let least = fighter.bonus;
    let most = fighter.bonus + fighter.max_damage();
    let bonus = match fighter.bonus {
        0 => String::new(),
        bonus if pair.has_curds(side) => format!(", with +{bonus} from the Cheese Curds of Power"),
        bonus => format!(", with a bonus of +{bonus}"),
    };
    format!(
        "{} has {} health and blows of {least}–{most}{bonus}.",
        fighter.name,
        fighter.max_health()
    )
}

/// The name of each [`Ending`].
pub fn ending_names(pair: &Pair) -> [String; 3] {
    [format!("{} wins", pair[0].name), format!("{} wins", pair[1].name), "Both fall".into()]
}

/// For example, "Sir Connor wins! Curds for everyone."
pub fn announcement(fight: &Fight) -> String {
    let [first, second] = fight.pair.fighters();
    match fight.ending() {
        Ending::FirstWins if fight.pair.has_curds(0) => {
            format!("{} wins! Curds for everyone.", first.name)
        }
        Ending::FirstWins => format!("{} wins! Let the trumpets sound.", first.name),
        Ending::SecondWins if second.name == Pair::classic()[1].name => {
            format!("{} wins! Darkness gloats.", second.name)
        }
        Ending::SecondWins => format!("{} wins! Let the trumpets sound.", second.name),
        Ending::BothFall => "Both fall! The crows call it a draw.".into(),
    }
}

/// The round that moved the odds furthest towards the ending, counted from 1.
fn turning_round(fight: &Fight, odds_by_round: &[[f64; 3]]) -> usize {
    let ending = fight.ending() as usize;
    let gain = |round: usize| odds_by_round[round][ending] - odds_by_round[round - 1][ending];
    (1..odds_by_round.len()).rev().max_by(|&a, &b| gain(a).total_cmp(&gain(b))).unwrap_or(1)
}

/// Says which round changed the odds most, and how unlikely the ending once was.
pub fn turning_point(fight: &Fight, odds_by_round: &[[f64; 3]]) -> String {
    let chance = |round: usize| odds_by_round[round][fight.ending() as usize];
    let lowest =
        (0..odds_by_round.len()).min_by(|&a, &b| chance(a).total_cmp(&chance(b))).unwrap_or(0);
    let turn = turning_round(fight, odds_by_round);
    let [before, after, least] = [turn - 1, turn, lowest].map(|round| percent(chance(round), 1));
    let verb = if chance(turn - 1) < 0.5 { "turned it" } else { "mattered most" };
    let when = if lowest == 0 { "at the start".into() } else { format!("after round {lowest}") };
    match chance(lowest) {
        1.0.. => "No other ending was possible.".into(),
        0.99.. => format!("It was hardly in doubt. At its least likely, this ending was {least}."),
        _ => format!(
            "Round {turn} {verb}, from {before} to {after}. This ending was least likely {when}: {least}."
        ),
    }
}

/// A sentence on the bonus that makes the first fighter the favourite.
pub fn bonus_verdict(pair: &Pair, by_bonus: &OddsByBonus) -> String {
    let name = &pair[0].name;
    match by_bonus.favourite_from {
        Some(0) => format!("{name} is the favourite with no bonus at all."),
        Some(bonus) => format!("A bonus of {bonus} is the least that makes {name} the favourite."),
        None => format!("No bonus up to 9,999 makes {name} the favourite."),
    }
}

/// For example, "10,000 battles".
pub fn battles(count: u64) -> String {
    counted(count, "battle", "battles")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battle::rules::{fight::Round, odds};

    fn with_rounds(rolls: &[[u16; 2]]) -> Fight {
        let mut health = [34_u16, 42];
        let round = |&rolls: &[u16; 2]| {
            let damage = [rolls[0] + 3, rolls[1]];
            health = [health[0].saturating_sub(damage[1]), health[1].saturating_sub(damage[0])];
            Round { rolls, damage, health }
        };
        Fight { pair: Pair::classic(), seed: 0.into(), rounds: rolls.iter().map(round).collect() }
    }

    #[test]
    fn notable_rounds_get_their_own_remarks() {
        let fight = with_rounds(&[[0, 5], [5, 0], [14, 5], [13, 5]]);
        let highlights: Vec<Highlight> = (0..4).map(|index| highlight(&fight, index)).collect();
        let expected = [
            Highlight::SavedByCurds(0),
            Highlight::Miss(1),
            Highlight::MaxRoll(0),
            Highlight::DyingBlow,
        ];
        assert_eq!(highlights, expected);
        assert_eq!(remark(&fight, 1), "Live Yug wounds a passing breeze.");
    }

    #[test]
    fn fighters_that_a_player_made_get_words_that_fit_anyone() {
        let pair = Pair::new("Ada: 3+1".parse().unwrap(), "Grace: 4".parse().unwrap()).unwrap();
        for seed in 0..300 {
            let fight = Fight::new(pair.clone(), seed.into());
            let log =
                crate::games::battle::rules::report::plain(&fight, None).join(" ").to_lowercase();
            let mut words = log.split(|letter: char| !letter.is_alphabetic());
            let unfit = ["he", "him", "his", "darkness", "curds", "cheese"];
            assert_eq!(words.find(|word| unfit.contains(word)), None, "{log}");
        }
    }

    #[test]
    fn the_summary_names_the_turn_and_the_low_point() {
        let fight = with_rounds(&[[7, 16], [14, 0], [14, 0]]);
        let summary = turning_point(&fight, &odds::by_round(&fight));
        assert!(summary.contains("least likely after round 1"), "{summary}");
        assert_eq!(
            turning_round(&fight, &[0.3, 0.1, 0.7, 1.0].map(|chance| [chance, 0.0, 0.0])),
            2
        );
    }
}

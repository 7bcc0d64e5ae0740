//! Commentary on a battle. It is chosen from what happened, and uses no random numbers.

use super::{Fight, Round, odds::OddsByBonus};
use crate::{
    games::fight::{Ending, Pair},
    text::figures::percent,
};

const KNOCKOUT: &[&str] =
    &["@ ends the argument.", "& decides on a lie-down.", "Down goes &, with a clang."];
const SAVED_BY_CURDS: &[&str] =
    &["A roll of 0, but the curds squeak by!", "@ misses. The cheese does not."];
const SAVED_BY_BONUS: &[&str] =
    &["A roll of 0, saved by the bonus.", "@ fumbles, and hurts & anyway."];
const MISS: &[&str] = &["@ wounds a passing breeze.", "@ misses, with great style."];
const HIGHEST_ROLL: &[&str] =
    &["The greatest blow that @ has!", "@ at full strength. Bards take notes."];
const LOW_HEALTH: &[&str] = &["@ says it is only a scratch.", "@ stands, mostly from habit."];
const MORE_DAMAGE: &[&str] = &[
    "@ makes the better point.",
    "& will feel that tomorrow.",
    "Steel rings, and so does &.",
    "@ presses, ever so firmly.",
    "& gives ground.",
];

/// The side that the most notable thing in `round` is about, and the ways to say it. In those, `@`
/// stands for that side's name and `&` for the other's.
fn templates(pair: &Pair, round: Round) -> (usize, &'static [&'static str]) {
    let Round { rolls, damage, health } = round;
    match Ending::of(health) {
        Some(Ending::BothFall) if pair[0].is_sir_connor() => {
            (0, &["@ strikes home, but & takes him along.", "Felled, & has the last word."])
        }
        Some(Ending::BothFall) => {
            (0, &["@ strikes home, but falls with &.", "Felled, & has the last word."])
        }
        Some(Ending::FirstWins) if damage[1] > 0 => {
            (1, &["@ falls, swinging to the last.", "A dying blow from @. Not enough."])
        }
        Some(Ending::FirstWins) => (0, KNOCKOUT),
        Some(Ending::SecondWins) => (1, KNOCKOUT),
        None if damage == [0, 0] => {
            (0, &["Both miss. Nobody mentions it.", "The air takes a terrible beating."])
        }
        None => {
            let side_where = |holds: &dyn Fn(usize) -> bool| (0..2).find(|&side| holds(side));
            let saved = side_where(&|side| rolls[side] == 0 && damage[side] > 0);
            let has_curds = saved.is_some_and(|side| pair.has_curds(side));
            let most_notable_first = [
                (saved, if has_curds { SAVED_BY_CURDS } else { SAVED_BY_BONUS }),
                (side_where(&|side| damage[side] == 0), MISS),
                (side_where(&|side| rolls[side] == pair[side].max_damage()), HIGHEST_ROLL),
                (side_where(&|side| health[side] <= pair[side].max_health() / 8), LOW_HEALTH),
                (side_where(&|side| damage[side] > damage[1 - side]), MORE_DAMAGE),
            ];
            let found = most_notable_first.into_iter().find_map(|(side, ways)| Some((side?, ways)));
            found.unwrap_or((0, &["Blow for blow.", "Neck and neck."]))
        }
    }
}

/// A line about round `index`, such as "Live Yug wounds a passing breeze."
pub fn remark(fight: &Fight, index: usize) -> String {
    let (side, templates) = templates(&fight.pair, fight.rounds[index]);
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
    let bonus = match fighter.bonus {
        0 => String::new(),
        bonus if pair.has_curds(side) => format!(", with +{bonus} from the Cheese Curds of Power"),
        bonus => format!(", with a bonus of +{bonus}"),
    };
    let health = fighter.max_health();
    format!("{} has {health} health and blows of {}{bonus}.", fighter.name, fighter.blows())
}

/// The name of each [`Ending`].
pub fn ending_names(pair: &Pair) -> [String; 3] {
    [format!("{} wins", pair[0].name), format!("{} wins", pair[1].name), "Both fall".into()]
}

/// For example, "Sir Connor wins! Curds for everyone."
pub fn announcement(fight: &Fight) -> String {
    let pair = &fight.pair;
    let Some(winner) = fight.ending().winner() else {
        return "Both fall! The crows call it a draw.".into();
    };
    let cheer = match winner {
        0 if pair.has_curds(0) => "Curds for everyone",
        1 if pair[1].name == Pair::classic()[1].name => "Darkness gloats",
        _ => "Let the trumpets sound",
    };
    format!("{} wins! {cheer}.", pair[winner].name)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battle::rules::{odds, report};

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
        let said = |round: usize| templates(&fight.pair, fight.rounds[round]);
        assert_eq!([0, 1, 2].map(said), [(0, SAVED_BY_CURDS), (1, MISS), (0, HIGHEST_ROLL)]);
        assert_eq!(remark(&fight, 3), "Live Yug falls, swinging to the last.");
        assert_eq!(remark(&fight, 1), "Live Yug wounds a passing breeze.");
    }

    #[test]
    fn fighters_that_a_player_made_get_words_that_fit_anyone() {
        let pair = Pair::new("Ada: 3+1".parse().unwrap(), "Grace: 4".parse().unwrap()).unwrap();
        for seed in 0..300 {
            let fight = Fight::new(pair.clone(), seed.into());
            let log = report::plain(&fight, None).join(" ").to_lowercase();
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
        let odds_by_round = [0.3, 0.1, 0.7, 1.0].map(|chance| [chance, 0.0, 0.0]);
        assert_eq!(turning_round(&fight, &odds_by_round), 2);
    }
}

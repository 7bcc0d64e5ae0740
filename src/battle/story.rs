//! The words that tell a battle. They are chosen from what happened, never by a roll.

use super::{Fight, Pair, fight::Ending, odds::BonusWorth};
use crate::text::figures::{counted, percent};

/// Something about a round that is worth a remark, with the side that did it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Moment {
    BothFall,
    DyingBlow,
    Felling(usize),
    BothMiss,
    SavedByCurds(usize),
    SavedByBonus(usize),
    Greatest(usize),
    Miss(usize),
    OnTheBrink(usize),
    Matched,
    Harder(usize),
}

fn moment(fight: &Fight, index: usize) -> Moment {
    let (pair, round) = (&fight.pair, &fight.rounds[index]);
    let side_where = |holds: &dyn Fn(usize) -> bool| [0, 1].into_iter().find(|&side| holds(side));
    match Ending::of(round.health) {
        Some(Ending::BothFall) => return Moment::BothFall,
        Some(Ending::FirstWins) if round.damage[1] > 0 => return Moment::DyingBlow,
        Some(ending) => return Moment::Felling(ending as usize),
        None if round.damage == [0, 0] => return Moment::BothMiss,
        None => {}
    }
    let saved =
        |side| if pair.has_curds(side) { Moment::SavedByCurds } else { Moment::SavedByBonus }(side);
    (side_where(&|side| round.rolls[side] == 0 && round.damage[side] > 0).map(saved))
        .or(side_where(&|side| round.damage[side] == 0).map(Moment::Miss))
        .or(side_where(&|side| round.rolls[side] == pair[side].max_damage()).map(Moment::Greatest))
        .or(side_where(&|side| round.health[side] <= pair[side].max_health() / 8)
            .map(Moment::OnTheBrink))
        .or(side_where(&|side| round.damage[side] > round.damage[1 - side]).map(Moment::Harder))
        .unwrap_or(Moment::Matched)
}

/// A line about one round. In the wordings, `@` is who did it and `&` is the other.
pub fn remark(fight: &Fight, index: usize) -> String {
    let (side, wordings): (usize, &[&str]) = match moment(fight, index) {
        Moment::BothFall => {
            (0, &["@ strikes home, but & takes him along.", "Felled, & has the last word."])
        }
        Moment::DyingBlow => {
            (1, &["@ falls, swinging to the last.", "A dying blow from @. Not enough."])
        }
        Moment::Felling(side) => (
            side,
            &["@ ends the argument.", "& decides on a lie-down.", "Down goes &, with a clang."],
        ),
        Moment::BothMiss => {
            (0, &["Both miss. Nobody mentions it.", "The air takes a terrible beating."])
        }
        Moment::SavedByCurds(side) => {
            (side, &["A roll of 0, but the curds squeak by!", "@ misses. The cheese does not."])
        }
        Moment::SavedByBonus(side) => {
            (side, &["A roll of 0, saved by the bonus.", "@ fumbles, and hurts & anyway."])
        }
        Moment::Greatest(side) => {
            (side, &["The greatest blow that @ has!", "@ at full strength. Bards take notes."])
        }
        Moment::Miss(side) => {
            (side, &["@ wounds a passing breeze.", "@ misses, with great style."])
        }
        Moment::OnTheBrink(side) => {
            (side, &["@ says it is only a scratch.", "@ stands, mostly from habit."])
        }
        Moment::Matched => (0, &["Blow for blow.", "Neck and neck."]),
        Moment::Harder(side) => (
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
    wordings[pick % wordings.len()].chars().map(fill).collect()
}

/// A fighter's strength, in words.
pub fn introduction(pair: &Pair, side: usize) -> String {
    let fighter = &pair[side];
    let (least, most) = (fighter.bonus, fighter.bonus + fighter.max_damage());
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

/// The announcement of the ending.
pub fn announcement(fight: &Fight) -> String {
    let [first, second] = &*fight.pair;
    match fight.ending() {
        Ending::FirstWins if fight.pair.has_curds(0) => {
            format!("{} wins! Curds for everyone.", first.name)
        }
        Ending::FirstWins => format!("{} wins! Let the trumpets sound.", first.name),
        Ending::SecondWins => format!("{} wins! Darkness gloats.", second.name),
        Ending::BothFall => "Both fall! The crows call it a draw.".into(),
    }
}

/// The round that moved the odds furthest towards the ending, counted from 1.
fn turning_round(fight: &Fight, swings: &[[f64; 3]]) -> usize {
    let ending = fight.ending() as usize;
    let gain = |round: usize| swings[round][ending] - swings[round - 1][ending];
    (1..swings.len()).rev().max_by(|&a, &b| gain(a).total_cmp(&gain(b))).unwrap_or(1)
}

/// Which round turned the fight, and how unlikely its ending once was.
pub fn hindsight(fight: &Fight, swings: &[[f64; 3]]) -> String {
    let chance = |round: usize| swings[round][fight.ending() as usize];
    let lowest = (0..swings.len()).min_by(|&a, &b| chance(a).total_cmp(&chance(b))).unwrap_or(0);
    let turn = turning_round(fight, swings);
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

/// What it takes to make the first fighter the favourite.
pub fn bonus_verdict(pair: &Pair, worth: &BonusWorth) -> String {
    let name = &pair[0].name;
    match worth.to_be_favourite {
        Some(0) => format!("{name} is the favourite with no bonus at all."),
        Some(bonus) => format!("A bonus of {bonus} is the least that makes {name} the favourite."),
        None => format!("No bonus up to 9,999 makes {name} the favourite."),
    }
}

/// A number of battles, in words.
pub fn battles(count: u64) -> String {
    counted(count, "battle", "battles")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{fight::Round, odds};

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
        let moments: Vec<Moment> = (0..4).map(|index| moment(&fight, index)).collect();
        let expected =
            [Moment::SavedByCurds(0), Moment::Miss(1), Moment::Greatest(0), Moment::DyingBlow];
        assert_eq!(moments, expected);
        assert_eq!(remark(&fight, 1), "Live Yug wounds a passing breeze.");
    }

    #[test]
    fn hindsight_names_the_turn_and_the_low_point() {
        let fight = with_rounds(&[[7, 16], [14, 0], [14, 0]]);
        let story = hindsight(&fight, &odds::swings(&fight));
        assert!(story.contains("least likely after round 1"), "{story}");
        assert_eq!(
            turning_round(&fight, &[0.3, 0.1, 0.7, 1.0].map(|chance| [chance, 0.0, 0.0])),
            2
        );
    }
}

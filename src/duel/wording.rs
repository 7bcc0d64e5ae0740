//! The phrases that the duel's screen and its text report share.

use super::{
    Attempt, Foe, Grade, Intent, Move, Quest, Review, Round,
    rules::{FightState, Matchup},
};
use crate::text;

/// The words that end a quest.
pub const EPILOGUE: &str = "Dawn breaks. Old foes climb the tower, and there are curds for all.";

impl Move {
    /// The move as it is listed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strike => "Strike",
            Self::Parry => "Parry",
            Self::Eat => "Eat",
        }
    }
}

impl Intent {
    /// The intent as a verb or a noun.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strike => "strike",
            Self::Smash => "smash",
            Self::Taunt => "taunt",
        }
    }
}

/// A difference between chances, in percentage points. Only zero is shown as zero.
pub fn points(difference: f64) -> String {
    match difference.abs() * 100.0 {
        ..=0.0 => "0".into(),
        ..0.05 => "<0.1".into(),
        points => format!("{points:.1}"),
    }
}

/// The least and the most that the foe's blow can be: "0–36".
pub fn blow_range(matchup: Matchup, intent: Intent) -> String {
    range([0, matchup.foe.max_damage()].map(|roll| intent.blow(matchup.foe, roll)))
}

fn range([least, most]: [u16; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// What a move would do now: "deal 6–34, take 0–18".
pub fn forecast(matchup: Matchup, state: FightState, intent: Intent, choice: Move) -> String {
    if !state.allows(choice) {
        return "no curds left".into();
    }
    let outcomes =
        [[0, 0], matchup.max_rolls()].map(|rolls| matchup.resolve(state, intent, choice, rolls));
    let [deal, take] = [0, 1].map(|side| range(outcomes.map(|outcome| outcome.damage[side])));
    match choice {
        Move::Strike => format!("deal {deal}, take {take}"),
        Move::Parry if outcomes[0].after.has_riposte => format!("take {take}, then deal ×2"),
        Move::Parry => "nothing to parry".into(),
        Move::Eat => format!("heal {}, take {take}", outcomes[0].healed),
    }
}

/// What a round did: "dealt 12, took 7".
pub fn outcome(round: &Round) -> String {
    let [dealt, taken] = round.outcome.damage;
    match round.choice {
        Move::Strike => format!("dealt {dealt}, took {taken}"),
        Move::Parry => format!("took {taken}"),
        Move::Eat => format!("healed {}, took {taken}", round.outcome.healed),
    }
}

/// The coach's opinion of a round's move.
pub fn verdict(round: &Round) -> String {
    match round.advice.grade(round.choice) {
        Grade::Best => "best".into(),
        Grade::Fine => "fine".into(),
        Grade::Mistake => {
            format!(
                "{} was best: −{} points",
                round.advice.best_move().name(),
                points(round.cost())
            )
        }
    }
}

/// How often a foe has each intent.
pub fn temper(foe: &Foe) -> String {
    let each =
        Intent::ALL.map(|intent| format!("{} {}%", intent.name(), foe.temper.percent(intent)));
    each.join(", ")
}

/// The sentence that opens a fight, with the names cut to some columns.
pub fn challenge(game: &Attempt, name_width: u16) -> String {
    let [you, foe] = names(game, name_width);
    if game.quest().is_single() {
        format!("{you} against {foe}")
    } else {
        format!("{foe} bars the way!")
    }
}

/// How a fight ended, with the names cut to some columns.
pub fn fight_result(game: &Attempt, name_width: u16) -> String {
    let [you, foe] = names(game, name_width);
    match game.state().health {
        [0, 0] => format!("{foe} falls, but so does {you}."),
        [0, _] => format!("{foe} beats {you}."),
        _ => format!("{you} beats {foe}!"),
    }
}

fn names(game: &Attempt, width: u16) -> [String; 2] {
    [game.quest().you(), &game.foe().fighter].map(|fighter| text::clip(&fighter.name, width))
}

/// The sentence that says what the player regains by winning a fight of the quest.
pub fn reward(game: &Attempt) -> String {
    let gets_curd = game.state().curds < game.quest().max_curds();
    format!("You rest to full health{}.", if gets_curd { ", and find a curd" } else { "" })
}

/// The move that gave most away.
pub fn costliest_move(quest: &Quest, review: &Review) -> String {
    let Some((_, round)) = &review.costliest else { return "Every move was the best.".into() };
    let foe = if quest.is_single() {
        "a".into()
    } else {
        format!("{}'s", quest.foes()[round.fight].fighter.name)
    };
    format!(
        "Costliest: {} against {foe} {} in round {}. {} was better by {} points.",
        round.choice.name(),
        round.intent.name(),
        round.number,
        round.advice.best_move().name(),
        points(round.cost())
    )
}

//! The phrases that the duel's screen and its text report share.

use super::{
    Attempt, Coach, Decision, Effect, Foe, Grade, Intent, Matchup, Move, Pick, Picked, Quest,
    Round, Sides, Trait,
};
use crate::text;

impl Move {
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

impl Trait {
    pub fn name(self) -> &'static str {
        match self {
            Self::Thief(_) => "Thief",
            Self::Armour(_) => "Armour",
            Self::Cap(_) => "Nimble",
            Self::Stubborn(_) => "Stubborn",
            Self::Rage(_) => "Rage",
        }
    }

    /// What it does, in at most 32 columns.
    pub fn words(self) -> String {
        match self {
            Self::Thief(amount) => format!("take {amount} or more, lose a curd"),
            Self::Armour(amount) => format!("your strikes deal {amount} less"),
            Self::Cap(amount) => format!("your strikes deal {amount} at most"),
            Self::Stubborn(amount) => format!("only a hit of {amount}+ fells him"),
            Self::Rage(amount) => format!("rolls +{amount} at half health or less"),
        }
    }

    /// Its name, and what it does.
    pub fn description(self) -> String {
        format!("{}: {}", self.name(), self.words())
    }
}

impl Effect {
    /// What it does, in at most 29 columns.
    pub fn words(self) -> String {
        match self {
            Self::Weapon { dice } => format!("you roll {dice}"),
            Self::Horn { amount } => format!("your top {amount} rolls are doubled"),
            Self::Shield { amount } => format!("a parry takes {amount} less"),
            Self::Spikes { amount } => format!("parrying a blow deals {amount}"),
            Self::Helm => "smashes are ×1.5, not ×2".into(),
            Self::Mail { amount } => format!("every blow is {amount} less"),
            Self::Cheddar { amount } => format!("each curd adds {amount} to a strike"),
            Self::Fondue => "eating also halves the blow".into(),
            Self::Boots => "a foe you fell lands no blow".into(),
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

/// The least and the most that the foe's blow can be, outside any rage: "0–36".
pub fn blow_range(matchup: Matchup, intent: Intent) -> String {
    range([0, matchup.foe_max_roll].map(|roll| matchup.blow(intent, roll, false)))
}

/// "6–34", or "6" if the two are equal.
pub fn range([least, most]: [u16; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// What a round did: "dealt 12, took 7".
pub fn outcome(round: &Round) -> String {
    let Sides { yours: dealt, foes: taken } = round.outcome.damage;
    match round.choice {
        Move::Parry if dealt == 0 => format!("took {taken}"),
        Move::Strike | Move::Parry => format!("dealt {dealt}, took {taken}"),
        Move::Eat => format!("healed {}, took {taken}", round.outcome.healed),
    }
}

/// `pick` after `fight`, as it is listed: the spoil's name, or "Feast".
pub fn pick_name(quest: &Quest, fight: usize, pick: Pick) -> &str {
    quest.spoil(fight, pick).map_or("Feast", |spoil| &spoil.name)
}

/// What a pick restored: "heal 10", or "heal 21, gain a curd".
pub fn restored(Picked { won, after, .. }: Picked) -> String {
    let curd = if after.state.curds > won.state.curds { ", gain a curd" } else { "" };
    format!("heal {}{curd}", after.state.health.yours - won.state.health.yours)
}

/// The coach's opinion of a move or a pick: "Parry was better by 3.7 points".
pub fn verdict(quest: &Quest, coach: &Coach, decision: &Decision) -> String {
    let [made, best] = made_and_best(quest, coach, decision);
    let cost = coach.cost(decision);
    match Grade::of(cost) {
        Grade::Best => format!("{made} was best"),
        Grade::Fine => format!("{made} was fine"),
        Grade::Mistake => format!("{best} was better by {} points", points(cost)),
    }
}

/// "strike 50%, smash 25%, taunt 25%".
pub fn temper(foe: &Foe) -> String {
    let each =
        Intent::ALL.map(|intent| format!("{} {}%", intent.name(), foe.temper.percent(intent)));
    each.join(", ")
}

/// The sentence that opens a fight, with each name cut to `name_width` columns.
pub fn challenge(game: &Attempt, name_width: u16) -> String {
    let [you, foe] = names(game, name_width);
    if game.quest().is_single() {
        format!("{you} against {foe}")
    } else {
        format!("{foe} bars the way!")
    }
}

/// How a fight ended, with each name cut to `name_width` columns.
pub fn fight_result(game: &Attempt, name_width: u16) -> String {
    let [you, foe] = names(game, name_width);
    match game.state().health {
        Sides { yours: 0, foes: 0 } => format!("{foe} falls, but so does {you}."),
        Sides { yours: 0, .. } => format!("{foe} beats {you}."),
        _ => format!("{you} beats {foe}!"),
    }
}

fn names(game: &Attempt, width: u16) -> [String; 2] {
    [game.quest().you(), &game.foe().fighter].map(|fighter| text::clip(&fighter.name, width))
}

/// "Costliest: Strike against a smash in round 5. Eat was better by 23.2 points."
pub fn costliest(quest: &Quest, coach: &Coach, decision: &Decision) -> String {
    let foe = &quest.foes()[decision.fight()].fighter.name;
    let made = match *decision {
        Decision::Move(Round { number, intent, choice, .. }) => {
            let whose = if quest.is_single() { "a".into() } else { format!("{foe}'s") };
            format!("{} against {whose} {} in round {number}", choice.name(), intent.name())
        }
        Decision::Pick(Picked { won, pick, .. }) => {
            format!("{} after {foe}", pick_name(quest, won.fight, pick))
        }
    };
    let [_, best] = made_and_best(quest, coach, decision);
    format!("Costliest: {made}. {best} was better by {} points.", points(coach.cost(decision)))
}

/// The names of what the player chose, and of what the coach would have.
fn made_and_best<'a>(quest: &'a Quest, coach: &Coach, decision: &Decision) -> [&'a str; 2] {
    match *decision {
        Decision::Move(round) => [round.choice, coach.advise(&round).best()].map(Move::name),
        Decision::Pick(Picked { won, pick, .. }) => {
            [pick, coach.advise_pick(won).best()].map(|pick| pick_name(quest, won.fight, pick))
        }
    }
}

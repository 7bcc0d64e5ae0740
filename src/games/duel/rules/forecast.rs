//! What a move would do, in the few words that fit on its card.

use super::{Attempt, Effect, Intent, Move, Quest, Round, Sides, Trait, wording::range};
use crate::text::figures::counted;

/// An amount that a move leads to: "17", or while the dice are hidden, "6–34".
#[derive(Debug, PartialEq)]
pub enum Figure {
    Deal(String),
    Heal(String),
    Take(String),
}

impl Figure {
    /// Its verb and its amount.
    pub fn words(&self) -> (&'static str, &str) {
        match self {
            Self::Deal(amount) => ("deal", amount),
            Self::Heal(amount) => ("heal", amount),
            Self::Take(amount) => ("take", amount),
        }
    }
}

/// Whether a note is good news or bad, which decides its colour.
#[derive(Clone, Copy)]
pub enum Tone {
    Win,
    Loss,
    Warning,
    Plain,
}

/// What the player would deal or heal in a round, and take.
pub fn figures(quest: &Quest, round: &Round) -> [Figure; 2] {
    let Round { matchup, before, intent, choice, rolls, .. } = *round;
    let extremes =
        if quest.is_single() { [Sides::default(), matchup.max_rolls()] } else { [rolls; 2] };
    let [least, most] = extremes.map(|rolls| matchup.resolve(before, intent, choice, rolls));
    let deal = range([least.damage.yours, most.damage.yours]);
    let take = range([least.damage.foes, most.damage.foes]);
    let first = match choice {
        Move::Eat => Figure::Heal(least.healed.to_string()),
        Move::Strike | Move::Parry => Figure::Deal(deal),
    };
    [first, Figure::Take(take)]
}

/// What follows from a round and where its figures come from, the most important first. Each note
/// fits in 12 columns.
pub fn notes(game: &Attempt, round: &Round) -> Vec<(String, Tone)> {
    let is_single = game.quest().is_single();
    let consequence = if is_single { None } else { consequence(round) };
    let blunting = match round.trait_at_work() {
        Some(Trait::Armour(amount)) => Some(format!("armour −{amount}")),
        Some(Trait::Cap(amount)) => Some(format!("{amount} at most")),
        _ => None,
    };
    let explanation = match round.choice {
        Move::Strike => strike_sum(round, is_single),
        Move::Parry if round.intent == Intent::Taunt => Some("just waits".into()),
        Move::Parry if round.outcome.after.is_won().is_some() && !is_single => None,
        Move::Parry => Some("then hit ×2".into()),
        Move::Eat => Some("uses a curd".into()),
    };
    let spoils = game.spoils_at_work(round).into_iter().filter(|spoil| {
        // The dice already show the work of these.
        !matches!(spoil.effect, Effect::Horn { .. } | Effect::Helm | Effect::Mail { .. })
    });
    let plain = explanation.into_iter().chain(spoils.map(|spoil| spoil.name.clone()));
    let mut notes = Vec::from_iter(consequence.map(|(words, tone)| (words.into(), tone)));
    notes.extend(blunting.map(|words| (words, Tone::Warning)));
    notes.extend(plain.map(|words| (words, Tone::Plain)));
    notes
}

/// How a strike comes from the roll, unless it is just that: "9+3 curds", or "(9+3)×2".
fn strike_sum(round: &Round, is_hidden: bool) -> Option<String> {
    let roll = if is_hidden { "roll".into() } else { round.roll().to_string() };
    let curds = round.before.curds;
    let each = round.matchup.gear.cheddar.map(|each| format!("{each}×")).unwrap_or_default();
    match (curds, round.before.has_riposte) {
        (0, false) => None,
        (0, true) => Some(format!("{roll}×2")),
        (_, false) => Some(format!("{roll}+{each}{}", counted(curds.into(), "curd", "curds"))),
        (_, true) => Some(format!("({roll}+{})×2", round.matchup.bonus(curds))),
    }
}

fn consequence(round: &Round) -> Option<(&'static str, Tone)> {
    match round.outcome.after.health {
        Sides { yours: 0, foes: 0 } => Some((" BOTH FALL ", Tone::Loss)),
        Sides { yours: 0, .. } => Some((" YOU FALL ", Tone::Loss)),
        Sides { foes: 0, .. } if round.is_theft() => Some(("WIN, −1 curd", Tone::Win)),
        Sides { foes: 0, .. } => Some((" YOU WIN ", Tone::Win)),
        _ if round.is_theft() => Some(("curd stolen", Tone::Warning)),
        _ if round.is_revival() => Some(("he gets up", Tone::Warning)),
        _ if round.begins_rage() => Some(("rage begins", Tone::Warning)),
        _ => None,
    }
}

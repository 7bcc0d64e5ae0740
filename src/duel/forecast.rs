//! What a move would do, in the few words that fit on its card.

use super::{Attempt, Effect, Intent, Move, Quest, Round, Trait, wording::range};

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

/// How much a note matters.
#[derive(Clone, Copy)]
pub enum Tone {
    /// The move ends the fight, with a win or not.
    Decisive(bool),
    Warning,
    Plain,
}

/// What the player would deal or heal in a round, and take.
pub fn figures(quest: &Quest, round: &Round) -> [Figure; 2] {
    let Round { matchup, before, intent, choice, rolls, .. } = *round;
    let extremes = if quest.is_single() { [[0, 0], matchup.max_rolls()] } else { [rolls; 2] };
    let outcomes = extremes.map(|rolls| matchup.resolve(before, intent, choice, rolls));
    let [deal, take] = [0, 1].map(|side| range(outcomes.map(|outcome| outcome.damage[side])));
    let first = match choice {
        Move::Eat => Figure::Heal(outcomes[0].healed.to_string()),
        Move::Strike | Move::Parry => Figure::Deal(deal),
    };
    [first, Figure::Take(take)]
}

/// What follows from a round and where its figures come from, the most important first. Each note
/// fits in 12 columns.
pub fn notes(game: &Attempt, round: &Round) -> Vec<(String, Tone)> {
    let mut notes = Vec::new();
    if !game.quest().is_single() {
        notes.extend(consequence(round).map(|(words, tone)| (words.into(), tone)));
    }
    let mut plain = Vec::new();
    let curds = round.before.curds;
    let spoils = game.spoils_at_work(round);
    match round.choice {
        Move::Strike => {
            let bonus = curds * round.matchup.gear.cheddar.unwrap_or(1);
            match round.matchup.foe_trait.filter(|_| round.is_changed_by_trait()) {
                Some(Trait::Armour(amount)) => {
                    notes.push((format!("armour −{amount}"), Tone::Warning));
                }
                Some(Trait::Cap(amount)) => {
                    notes.push((format!("{amount} at most"), Tone::Warning));
                }
                _ => {}
            }
            plain.extend((bonus > 0).then(|| format!("curds +{bonus}")));
            plain.extend(round.before.has_riposte.then(|| "all ×2".into()));
        }
        Move::Parry if round.intent == Intent::Taunt => plain.push("just waits".into()),
        Move::Parry if round.outcome.after.is_won().is_some() && !game.quest().is_single() => {}
        Move::Parry => plain.push("next hit ×2".into()),
        Move::Eat => plain.push("uses a curd".into()),
    }
    // The dice already show the work of a horn, a helm and mail.
    let is_in_dice =
        |effect| matches!(effect, Effect::Horn { .. } | Effect::Helm | Effect::Mail { .. });
    plain.extend(
        spoils.iter().filter(|spoil| !is_in_dice(spoil.effect)).map(|spoil| spoil.name.clone()),
    );
    notes.extend(plain.into_iter().map(|words| (words, Tone::Plain)));
    notes
}

fn consequence(round: &Round) -> Option<(&'static str, Tone)> {
    match round.outcome.has_fallen() {
        [true, true] => Some((" BOTH FALL ", Tone::Decisive(false))),
        [true, false] => Some((" YOU FALL ", Tone::Decisive(false))),
        [false, true] if round.is_theft() => Some(("WIN, −1 curd", Tone::Decisive(true))),
        [false, true] => Some((" YOU WIN ", Tone::Decisive(true))),
        _ if round.is_theft() => Some(("lose a curd", Tone::Warning)),
        _ if round.is_revival() => Some(("he gets up", Tone::Warning)),
        _ if round.begins_rage() => Some(("rage begins", Tone::Warning)),
        _ => None,
    }
}

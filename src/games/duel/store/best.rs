//! Each hero's best quest. Sir Connor's has a file to itself, and the other heroes share one.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::cache;
use crate::{
    app::{Context, files::records::Record},
    dice::Seed,
    games::duel::rules::{Attempt, Coach, Decision, Hero, MAX_FOES, wording},
};

/// Far more than a game can give away, at no more than 1 for each choice.
const MOST_GIVEN_AWAY: f64 = 1000.0;
/// Reading a file can change the last digit of `given_away`, and a quest must not beat itself.
const ROUNDING: f64 = 1e-12;

/// How a quest went, up to the last foe that was beaten without hints. Version 1 of the file has
/// the first four fields, and version 2 all of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestQuest {
    #[serde(deserialize_with = "read_foes_beaten")]
    pub foes_beaten: usize,
    /// The chance that the player's moves and picks gave away, summed.
    #[serde(deserialize_with = "read_given_away")]
    pub given_away: f64,
    pub seed: Seed,
    date: Date,
    /// The name of each pick.
    #[serde(skip_serializing_if = "Option::is_none")]
    picks: Option<Vec<String>>,
    /// The best quest under the rules of version 1, which cannot be compared with this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    version_1: Option<Box<Self>>,
}

impl Record for BestQuest {
    const NAME: &str = "best-quest";
    const VERSION: u32 = 2;
}

/// The best quest of each hero but Sir Connor, by name.
#[derive(Default, Serialize, Deserialize)]
pub struct HeroBests {
    heroes: BTreeMap<String, BestQuest>,
}

impl Record for HeroBests {
    const NAME: &str = "best-heroes";
    const VERSION: u32 = 1;
}

pub fn best_quest<'a>(context: &'a Context, hero: &Hero) -> Option<&'a BestQuest> {
    if hero.fighter.is_sir_connor() {
        cache::cached(context)
    } else {
        cache::cached::<HeroBests>(context)?.heroes.get(hero.name())
    }
}

/// Saves `game` as its hero's best, unless the stored one is as good.
pub fn record_if_best(game: &Attempt, coach: &Coach, context: &mut Context) {
    const CONSEQUENCE: &str = "Your best can't be kept";
    let new = BestQuest::new(game, coach, context.session.today());
    let you = game.quest().you();
    if you.is_sir_connor() {
        cache::update(context, CONSEQUENCE, |stored| new.replacing(stored));
    } else {
        cache::update(context, CONSEQUENCE, |stored| {
            let HeroBests { mut heroes } = stored.unwrap_or_default();
            let best = new.replacing(heroes.remove(&*you.name))?;
            heroes.insert(you.name.to_string(), best);
            Some(HeroBests { heroes })
        });
    }
}

/// Records `game` before it is overwritten, if it beat more foes than its hero's best. That is so
/// only if it was left before its coach was ready, so the wait for another coach is rare.
pub fn record_if_missed(game: &Attempt, context: &mut Context) {
    let best = best_quest(context, game.quest().hero());
    if game.foes_beaten_unaided() > best.map_or(0, |best| best.foes_beaten) {
        record_if_best(game, &Coach::new(game.quest().clone()), context);
    }
}

impl BestQuest {
    fn new(game: &Attempt, coach: &Coach, date: Date) -> Self {
        let foes_beaten = game.foes_beaten_unaided();
        let mut given_away = 0.0;
        let mut picks = Vec::new();
        for decision in game.decisions() {
            if let Decision::Pick(picked) = decision {
                if decision.fight() + 1 == foes_beaten {
                    break;
                }
                picks.push(wording::pick_name(game.quest(), decision.fight(), picked.pick).into());
            }
            given_away += coach.cost(decision);
        }
        let picks = Some(picks);
        Self { foes_beaten, given_away, seed: game.seed(), date, picks, version_1: None }
    }

    /// What to store in place of `stored`, or `None` if that is as good.
    fn replacing(self, stored: Option<Self>) -> Option<Self> {
        let Some(stored) = stored else { return Some(self) };
        if !self.is_better_than(&stored) {
            return None;
        }
        let version_1 = if stored.picks.is_some() { stored.version_1 } else { Some(stored.into()) };
        Some(Self { version_1, ..self })
    }

    fn is_better_than(&self, other: &Self) -> bool {
        let rank = |quest: &Self| (quest.picks.is_some(), quest.foes_beaten);
        if rank(self) == rank(other) {
            self.given_away < other.given_away - ROUNDING
        } else {
            rank(self) > rank(other)
        }
    }
}

fn read_foes_beaten<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    match usize::deserialize(deserializer)? {
        foes if foes <= MAX_FOES => Ok(foes),
        foes => Err(Error::custom(format!("no quest has {foes} foes"))),
    }
}

fn read_given_away<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    match f64::deserialize(deserializer)? {
        chance @ 0.0..=MOST_GIVEN_AWAY => Ok(chance),
        chance => Err(Error::custom(format!("no quest gives away {chance:?}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newer_rules_count_first_then_more_foes_and_then_less_given_away() {
        let quest = |(is_new, foes_beaten, given_away): (bool, _, _)| BestQuest {
            foes_beaten,
            given_away,
            seed: 1.into(),
            date: Date::ZERO,
            picks: is_new.then(Vec::new),
            version_1: None,
        };
        let rising = [(false, 5, 0.0), (true, 2, 0.0), (true, 3, 0.9), (true, 3, 0.1)].map(quest);
        for pair in rising.windows(2) {
            assert!(pair[1].is_better_than(&pair[0]) && !pair[0].is_better_than(&pair[1]));
        }
        assert!(!quest((true, 3, 0.1)).is_better_than(&quest((true, 3, 0.1_f64.next_up()))));
    }
}

//! The foes of the quest and what they say, read from `assets/duel/foes.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::rules::{Intent, Temper};
use crate::battle::Fighter;

static FILE: LazyLock<FoesFile> = LazyLock::new(|| {
    #[expect(clippy::expect_used, reason = "a test loads this asset, so it cannot fail")]
    toml::from_str(include_str!("../../assets/duel/foes.toml")).expect("assets/duel/foes.toml")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FoesFile {
    foe: Vec<Foe>,
    /// The voice of a foe that a player made.
    anyone: Voice,
}

/// An opponent in a duel.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    #[serde(deserialize_with = "parse_fighter")]
    pub fighter: Fighter,
    pub temper: Temper,
    /// Where it is fought, named as in `assets/fight/backdrops/`.
    pub backdrop: String,
    /// A sentence that introduces it, and says how to use its temper.
    pub introduction: Option<String>,
    pub voice: Voice,
}

/// What a foe says.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    strike: Vec<String>,
    smash: Vec<String>,
    taunt: Vec<String>,
    pub greeting: String,
    pub on_winning: String,
    pub on_losing: String,
}

impl Foe {
    /// The foes of the quest, in order.
    pub fn of_quest() -> &'static [Self] {
        &FILE.foe
    }

    /// The quest's foe that has a name, if one does.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::of_quest().iter().find(|foe| *foe.fighter.name == *name)
    }

    /// A foe for a single duel. It has the usual temper, whatever its name. One that is named
    /// after a foe of the quest looks like it, and to Sir Connor it talks like it too.
    pub fn custom(fighter: Fighter, opponent: &Fighter) -> Self {
        let namesake = Self::named(&fighter.name);
        let speaker = namesake.filter(|_| opponent.is_sir_connor());
        Self {
            fighter,
            temper: Temper::USUAL,
            backdrop: namesake.map_or("field", |foe| &foe.backdrop).into(),
            introduction: None,
            voice: speaker.map_or(&FILE.anyone, |foe| &foe.voice).clone(),
        }
    }
}

impl Voice {
    /// The nth line for an intent, starting again after the last.
    pub fn line(&self, intent: Intent, nth: usize) -> &str {
        let lines = match intent {
            Intent::Strike => &self.strike,
            Intent::Smash => &self.smash,
            Intent::Taunt => &self.taunt,
        };
        nth.checked_rem(lines.len()).map_or("", |index| &lines[index])
    }
}

fn parse_fighter<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Fighter, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

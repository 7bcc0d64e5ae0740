//! The foes of the quest and what they say, read from `assets/duel/foes.toml`.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::moves::{Intent, Temper, Trait};
use crate::games::fight::Fighter;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FoesFile {
    foes: Vec<Foe>,
    /// The voice of a foe that a player made.
    anyone: Voice,
}

static FILE: LazyLock<FoesFile> = LazyLock::new(|| {
    #[expect(clippy::expect_used, reason = "a test loads this asset, so it cannot fail")]
    toml_edit::de::from_str(include_str!("../../../../assets/duel/foes.toml"))
        .expect("assets/duel/foes.toml")
});

/// An opponent in a duel.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    #[serde(deserialize_with = "parse_fighter")]
    pub fighter: Fighter,
    /// Its health at the start, which in the quest does not follow from its power.
    pub health: u16,
    pub temper: Temper,
    #[serde(rename = "trait")]
    pub foe_trait: Option<Trait>,
    /// Where it is fought, named as in `assets/fight/backdrops/`.
    pub backdrop: String,
    /// How to fight it.
    pub tip: Option<String>,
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
    /// The foes of the quest, as they are listed before a seed orders them.
    pub fn of_quest() -> &'static [Self] {
        &FILE.foes
    }

    /// The quest's foe that is called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::of_quest().iter().find(|foe| *foe.fighter.name == *name)
    }

    /// A foe for a single duel. It has the usual temper, whatever its name. One that is named
    /// after a foe of the quest looks like it, and to Sir Connor it talks like it too.
    pub fn custom(fighter: Fighter, opponent: &Fighter) -> Self {
        let namesake = Self::named(&fighter.name);
        let speaker = if opponent.is_sir_connor() { namesake } else { None };
        Self {
            health: fighter.max_health(),
            fighter,
            temper: Temper::USUAL,
            foe_trait: None,
            backdrop: namesake.map_or("field", |foe| &foe.backdrop).into(),
            tip: None,
            voice: speaker.map_or(&FILE.anyone, |foe| &foe.voice).clone(),
        }
    }
}

impl Voice {
    /// Replaces each line that is a key of `replacements` with its value.
    pub(super) fn replace_lines(&mut self, replacements: &HashMap<String, String>) {
        let for_intents = [&mut self.strike, &mut self.smash, &mut self.taunt];
        let others = [&mut self.greeting, &mut self.on_winning, &mut self.on_losing];
        for line in for_intents.into_iter().flatten().chain(others) {
            if let Some(replacement) = replacements.get(line) {
                line.clone_from(replacement);
            }
        }
    }

    /// The `nth` line for `intent`, starting again after the last.
    pub fn line(&self, intent: Intent, nth: usize) -> &str {
        let lines = match intent {
            Intent::Strike => &self.strike,
            Intent::Smash => &self.smash,
            Intent::Taunt => &self.taunt,
        };
        nth.checked_rem(lines.len()).map_or("", |index| &lines[index])
    }
}

pub(super) fn parse_fighter<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Fighter, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

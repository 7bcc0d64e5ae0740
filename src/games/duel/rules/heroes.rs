//! The heroes of the quest, read from `assets/duel/heroes.toml`.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Foe, Matchup, Spoil, foes::parse_fighter};
use crate::{games::fight::Fighter, text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HeroesFile {
    heroes: Vec<Hero>,
}

static FILE: LazyLock<HeroesFile> = LazyLock::new(|| {
    #[expect(clippy::expect_used, reason = "a test loads this asset, so it cannot fail")]
    toml_edit::de::from_str(include_str!("../../../../assets/duel/heroes.toml"))
        .expect("assets/duel/heroes.toml")
});

/// Someone to play the quest as. Heroes differ only in these figures, never in their rules.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// The name, the power, and as the bonus, the curds.
    #[serde(deserialize_with = "parse_fighter")]
    pub fighter: Fighter,
    /// What follows the name: "the knight".
    pub title: String,
    /// A sentence on how the hero fights.
    pub about: String,
    /// The health that comes back with a spoil.
    pub rest: u16,
    /// What the hero sets out with.
    pub gear: Vec<Spoil>,
    /// The deck that a road's spoils are dealt from.
    pub spoils: Vec<Spoil>,
    /// Maps a foe's usual line to what it says to this hero.
    #[serde(default)]
    pub lines: HashMap<String, String>,
}

impl Hero {
    /// Every hero, Sir Connor first.
    pub fn all() -> &'static [Self] {
        &FILE.heroes
    }

    pub fn sir_connor() -> &'static Self {
        &Self::all()[0]
    }

    /// The hero whose name is exactly `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|hero| hero.name() == name)
    }

    /// The one hero whose name contains `typed`, in any letter case.
    pub fn matching(typed: &str) -> Result<&'static Self, String> {
        let part = text::single_spaced(typed.trim()).to_lowercase();
        let has_part = |hero: &&Self| hero.name().to_lowercase().contains(&part);
        let matches: Vec<&Self> = Self::all().iter().filter(has_part).collect();
        match matches[..] {
            [hero] => Ok(hero),
            [] => Err(format!("no hero has that name; the heroes are {}", names(Self::all()))),
            _ => Err(format!("it fits {}; type more of the name", names(matches))),
        }
    }

    pub fn name(&self) -> &str {
        &self.fighter.name
    }

    /// The rules of the hero's first fight, which give the weapon and the chance of each roll.
    pub fn first_matchup(&self) -> Matchup {
        Matchup::new(&self.fighter, self.gear.iter().collect(), &Foe::of_quest()[0])
    }
}

fn names<'a>(heroes: impl IntoIterator<Item = &'a Hero>) -> String {
    let names: Vec<String> = heroes.into_iter().map(|hero| hero.name().into()).collect();
    text::spoken_list(&names)
}

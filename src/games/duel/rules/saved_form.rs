//! An attempt as it is saved: the figures of its hero and its road, its seed and its choices.
//!
//! Loading plays the choices again, so the dice and the verdicts come out as they did. The figures
//! are the file's own, so retuning the game changes no saved quest. Only words and pictures are
//! looked up, by name.

use std::mem::discriminant;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Attempt, Foe, Hero, Quest, Spoil, Trait,
    moves::Temper,
    quest::{MAX_CURDS, MAX_FOES, MAX_POWER},
};
use crate::{dice::Seed, games::fight::Fighter, text::Name};

/// No health, bonus or amount is larger, so that no sum in the solver overflows.
const MAX_FIGURE: u16 = 200;
/// A hero sets out with at most one spoil of each kind.
const MAX_GEAR: usize = 9;

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    seed: Seed,
    you: SavedHero,
    rest: u16,
    foes: Vec<SavedFoe>,
    choices: Vec<usize>,
    foes_before_hints: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct SavedHero {
    name: String,
    power: u16,
    curds: u16,
    gear: Vec<Spoil>,
}

#[derive(Serialize, Deserialize)]
struct SavedFoe {
    name: String,
    power: u16,
    bonus: u16,
    health: u16,
    temper: Temper,
    #[serde(rename = "trait")]
    foe_trait: Option<Trait>,
    spoils: Vec<Spoil>,
}

impl Serialize for Attempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedAttempt::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Attempt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedAttempt::deserialize(deserializer)?.replay().map_err(Error::custom)
    }
}

impl SavedAttempt {
    fn of(game: &Attempt) -> Self {
        let quest = game.quest();
        let you = quest.you();
        let foes = quest.foes().iter().enumerate().map(|(fight, foe)| SavedFoe {
            name: foe.fighter.name.to_string(),
            power: foe.fighter.power,
            bonus: foe.fighter.bonus,
            health: foe.health,
            temper: foe.temper,
            foe_trait: foe.foe_trait,
            spoils: quest.spoils(fight).to_vec(),
        });
        Self {
            seed: game.seed(),
            you: SavedHero {
                name: you.name.to_string(),
                power: you.power,
                curds: you.bonus,
                gear: quest.starting_gear().to_vec(),
            },
            rest: quest.rest(),
            foes: foes.collect(),
            choices: game.choices(),
            foes_before_hints: game.foes_before_hints,
        }
    }

    fn replay(self) -> Result<Attempt, String> {
        if !self.is_within_limits() {
            return Err("no quest has such figures".into());
        }
        let mut game = Attempt::new(self.quest()?, self.seed);
        for (number, &choice) in (1..).zip(&self.choices) {
            if game.choose(choice).is_none() {
                return Err(format!("choice {number} cannot be made"));
            }
        }
        game.foes_before_hints = self.foes_before_hints.map(|foes| foes.min(game.foes_beaten()));
        Ok(game)
    }

    fn is_within_limits(&self) -> bool {
        let is_playable = |foe: &SavedFoe| {
            foe.power <= MAX_POWER
                && foe.bonus <= MAX_FIGURE
                && (1..=MAX_FIGURE).contains(&foe.health)
                && foe.foe_trait.is_none_or(|foe_trait| foe_trait.amount() <= MAX_FIGURE)
        };
        let is_usable = |spoil: &Spoil| {
            spoil.name.parse::<Name>().is_ok()
                && spoil.effect.amount().is_none_or(|amount| amount <= MAX_FIGURE)
        };
        let mut spoils = self.foes.iter().flat_map(|foe| &foe.spoils).chain(&self.you.gear);
        self.you.power <= MAX_POWER
            && self.you.curds <= MAX_CURDS
            && self.you.gear.len() <= MAX_GEAR
            && self.rest <= MAX_FIGURE
            && (2..=MAX_FOES).contains(&self.foes.len())
            && self.foes.iter().all(is_playable)
            && spoils.all(is_usable)
    }

    fn quest(&self) -> Result<Quest, String> {
        let SavedHero { name, power, curds, gear } = &self.you;
        let hero = Hero::named(name).unwrap_or(Hero::sir_connor());
        let foes = self.foes.iter().map(|foe| foe.facing(hero));
        let guards = &self.foes[..self.foes.len() - 1];
        Ok(Quest {
            you: Fighter { name: name.parse()?, power: *power, bonus: *curds },
            gear: gear.iter().map(|spoil| with_sprite(spoil, "")).collect(),
            foes: foes.collect::<Result<_, _>>()?,
            spoils: guards.iter().map(SavedFoe::spoils).collect::<Result<_, _>>()?,
            rest: self.rest,
        })
    }
}

impl SavedFoe {
    /// The foe with its saved figures, and today's words and backdrop.
    fn facing(&self, hero: &Hero) -> Result<Foe, String> {
        let Self { power, bonus, health, temper, foe_trait, .. } = *self;
        let fighter = Fighter { name: self.name.parse()?, power, bonus };
        let mut foe = match Foe::named(&self.name) {
            Some(foe) => foe.clone(),
            None => Foe::custom(fighter.clone(), &hero.fighter),
        };
        foe.voice.replace_lines(&hero.lines);
        if (foe.temper, foe.foe_trait) != (temper, foe_trait) {
            // Today's tip may be false of this foe.
            foe.tip = None;
        }
        Ok(Foe { fighter, health, temper, foe_trait, ..foe })
    }

    /// Its two spoils, with today's sprites.
    fn spoils(&self) -> Result<[Spoil; 2], String> {
        let spoils = self.spoils.iter().map(|spoil| with_sprite(spoil, sprite_for(spoil)));
        let spoils: Vec<Spoil> = spoils.collect();
        spoils.try_into().map_err(|_| format!("{} must guard two spoils", self.name))
    }
}

fn with_sprite(spoil: &Spoil, sprite: &str) -> Spoil {
    Spoil { sprite: sprite.into(), ..spoil.clone() }
}

/// The sprite of the spoil in today's decks that has the name of `saved`, or else its kind. The
/// feast's stands in for a kind that no deck has any more.
fn sprite_for(saved: &Spoil) -> &'static str {
    let decks = || Hero::all().iter().flat_map(|hero| &hero.spoils);
    let by_name = decks().find(|spoil| spoil.name == saved.name);
    let by_kind = decks().find(|spoil| discriminant(&spoil.effect) == discriminant(&saved.effect));
    by_name.or(by_kind).map_or("feast", |spoil| &spoil.sprite)
}

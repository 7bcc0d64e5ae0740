//! A quest: the player's fighter, and a road of foes and spoils.

use super::{FightState, Foe, Gear, Hero, Matchup, Sides, Spoil};
use crate::{
    dice::Seed,
    games::fight::{Fighter, Pair},
};

/// The limits of a duel, within which it is solved in a moment.
pub(super) const MAX_POWER: u16 = 40;
pub(super) const MAX_CURDS: u16 = 9;
/// The longest road of any release. It must never fall, or stored quests would be refused.
pub const MAX_FOES: usize = 5;
/// The stream of a seed that deals the road. No round has it, since rounds count from 1.
const ROAD_STREAM: u64 = 1 << 32;

/// What the player takes after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The first spoil, and a rest.
    First,
    /// The second spoil, and a rest.
    Second,
    /// Full health, and a curd.
    Feast,
}

impl Pick {
    /// Every pick, in the order that the coach prefers among equally good ones.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Feast];
}

/// Where an attempt stands between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// The fight, counted from 0.
    pub fight: usize,
    pub gear: Gear,
    pub state: FightState,
}

/// The player's fighter, whose bonus is its curds, and the foes to beat in turn. A single duel is
/// a quest with one foe.
#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    pub(super) you: Fighter,
    /// What the player sets out with.
    pub(super) gear: Vec<Spoil>,
    pub(super) foes: Vec<Foe>,
    /// What each foe but the last guards.
    pub(super) spoils: Vec<[Spoil; 2]>,
    pub(super) rest: u16,
}

impl Quest {
    /// `hero` on the road that `seed` deals.
    pub fn road(hero: &Hero, seed: Seed) -> Self {
        Self::dealt(hero, Foe::of_quest().to_vec(), seed)
    }

    /// Like [`Self::road`], with other `foes`. The first and the last keep their places.
    pub fn dealt(hero: &Hero, mut foes: Vec<Foe>, seed: Seed) -> Self {
        let mut roller = seed.roller(ROAD_STREAM);
        let last = foes.len() - 1;
        roller.shuffle(&mut foes[1..last]);
        let mut deck = hero.spoils.clone();
        roller.shuffle(&mut deck);
        for foe in &mut foes {
            foe.voice.replace_lines(&hero.lines);
        }
        Self {
            you: hero.fighter.clone(),
            gear: hero.gear.clone(),
            foes,
            spoils: deck.as_chunks().0[..last].to_vec(),
            rest: hero.rest,
        }
    }

    /// A road of three weak foes, which a test can solve in a moment. Its first spoil is a weapon.
    #[cfg(test)]
    pub fn short_road() -> Self {
        let hero = Hero::sir_connor();
        let mut foes = Foe::of_quest().to_vec();
        foes.drain(1..3);
        for foe in &mut foes {
            foe.health /= 3;
        }
        let spoils = [[0, 6], [2, 4]].map(|both| both.map(|index| hero.spoils[index].clone()));
        Self { spoils: spoils.into(), ..Self::dealt(hero, foes, 0.into()) }
    }

    /// One duel, played as the first of `pair`. The error names the limit that a fighter is past.
    pub fn single(pair: &Pair) -> Result<Self, String> {
        let [you, foe] = pair.fighters();
        if let Some(Fighter { name, power, .. }) = [you, foe].iter().find(|f| f.power > MAX_POWER) {
            Err(format!("in a duel, power is at most {MAX_POWER}, and {name} has {power}"))
        } else if you.bonus > MAX_CURDS {
            let Fighter { name, bonus, .. } = you;
            Err(format!(
                "in a duel, curds (your bonus) are at most {MAX_CURDS}, and {name} has {bonus}"
            ))
        } else {
            let foes = vec![Foe::custom(foe.clone(), you)];
            Ok(Self { you: you.clone(), gear: Vec::new(), foes, spoils: Vec::new(), rest: 0 })
        }
    }

    pub fn you(&self) -> &Fighter {
        &self.you
    }

    /// The hero of the player's name, or else Sir Connor. Its figures may have been retuned since
    /// this quest began.
    pub fn hero(&self) -> &'static Hero {
        Hero::named(&self.you.name).unwrap_or(Hero::sir_connor())
    }

    /// What the player sets out with.
    pub fn starting_gear(&self) -> &[Spoil] {
        &self.gear
    }

    /// The foes, in order. There is at least one.
    pub fn foes(&self) -> &[Foe] {
        &self.foes
    }

    /// The two spoils that the foe of `fight` guards, or none for the last foe.
    pub fn spoils(&self, fight: usize) -> &[Spoil] {
        self.spoils.get(fight).map_or(&[], |both| both)
    }

    /// The spoil that `pick` takes after `fight`, unless it is the feast.
    pub fn spoil(&self, fight: usize, pick: Pick) -> Option<&Spoil> {
        self.spoils(fight).get(pick as usize)
    }

    /// The health that comes back with a spoil.
    pub fn rest(&self) -> u16 {
        self.rest
    }

    /// Whether it is a single duel, in which the dice are hidden until the move is made.
    pub fn is_single(&self) -> bool {
        self.foes.len() == 1
    }

    /// The curds at the start, which are also the most that the player can carry.
    pub fn max_curds(&self) -> u16 {
        self.you.bonus
    }

    /// The rules of `fight`, counted from 0, for a player with `gear`.
    pub fn matchup(&self, fight: usize, gear: Gear) -> Matchup {
        Matchup::new(&self.you, gear, &self.foes[fight])
    }

    /// Where an attempt stands before the first round.
    pub fn start(&self) -> Standing {
        let health = Sides { yours: self.you.max_health(), foes: self.foes[0].health };
        let state = FightState { health, curds: self.max_curds(), has_riposte: false };
        Standing { fight: 0, gear: self.gear.iter().collect(), state }
    }

    /// The start of the next fight after `pick`. `won` must not be the end of the last fight.
    pub fn after_pick(&self, won: Standing, pick: Pick) -> Standing {
        let full = self.you.max_health();
        let (yours, curds) = match pick {
            Pick::First | Pick::Second => (won.state.health.yours + self.rest, won.state.curds),
            Pick::Feast => (full, won.state.curds + 1),
        };
        let fight = won.fight + 1;
        let state = FightState {
            health: Sides { yours: yours.min(full), foes: self.foes[fight].health },
            curds: curds.min(self.max_curds()),
            has_riposte: false,
        };
        Standing { fight, gear: self.gear_after(won.fight, won.gear, pick), state }
    }

    /// `gear` plus the spoil that `pick` takes after `fight`. A feast adds nothing.
    pub fn gear_after(&self, fight: usize, gear: Gear, pick: Pick) -> Gear {
        self.spoil(fight, pick).map_or(gear, |spoil| gear.with(spoil.effect))
    }
}

//! What the player can win on the road, and the gear that it adds up to.

use std::fmt;

use az::Az;
use serde::{Deserialize, Serialize};

/// Something that a foe guards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spoil {
    pub name: String,
    /// Its sprite in `assets/fight/spoils.txt`, and its word in a hero's outfit. It is empty for
    /// starting gear, which the hero's figure already shows.
    #[serde(default, skip_serializing)]
    pub sprite: String,
    #[serde(flatten)]
    pub effect: Effect,
}

/// How a spoil changes the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Effect {
    /// Replaces the weapon in hand.
    Weapon { dice: WeaponDice },
    /// This many of the weapon's highest totals are doubled.
    Horn { amount: u16 },
    /// A parry takes `amount` less, after halving.
    Shield { amount: u16 },
    /// A parry of anything but a taunt deals `amount`.
    Spikes { amount: u16 },
    /// A smash is one and a half times the blow, in place of double.
    Helm,
    /// Every blow is `amount` less, after a smash and before a parry.
    Mail { amount: u16 },
    /// Each curd adds `amount` to a strike, in place of one.
    Cheddar { amount: u16 },
    /// Eating also halves the blow.
    Fondue,
    /// A foe that is felled lands no blow.
    Boots,
}

impl Effect {
    pub fn amount(self) -> Option<u16> {
        match self {
            Self::Horn { amount }
            | Self::Shield { amount }
            | Self::Spikes { amount }
            | Self::Mail { amount }
            | Self::Cheddar { amount } => Some(amount),
            Self::Weapon { .. } | Self::Helm | Self::Fondue | Self::Boots => None,
        }
    }
}

/// The sum of the [`Effect`]s that the player carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gear {
    /// What has replaced the player's own blade.
    pub weapon: Option<WeaponDice>,
    pub horn: u16,
    pub shield: u16,
    pub spikes: u16,
    pub has_helm: bool,
    pub mail: u16,
    pub cheddar: Option<u16>,
    pub has_fondue: bool,
    pub has_boots: bool,
}

impl Gear {
    /// This gear plus `effect`, which replaces any of its kind.
    pub fn with(mut self, effect: Effect) -> Self {
        match effect {
            Effect::Weapon { dice } => self.weapon = Some(dice),
            Effect::Horn { amount } => self.horn = amount,
            Effect::Shield { amount } => self.shield = amount,
            Effect::Spikes { amount } => self.spikes = amount,
            Effect::Helm => self.has_helm = true,
            Effect::Mail { amount } => self.mail = amount,
            Effect::Cheddar { amount } => self.cheddar = Some(amount),
            Effect::Fondue => self.has_fondue = true,
            Effect::Boots => self.has_boots = true,
        }
        self
    }
}

impl<'a> FromIterator<&'a Spoil> for Gear {
    fn from_iter<I: IntoIterator<Item = &'a Spoil>>(spoils: I) -> Self {
        spoils.into_iter().fold(Self::default(), |gear, spoil| gear.with(spoil.effect))
    }
}

/// A few dice of one size and a bonus, written as `2d6+5` or `1d12`. A blade shows as `0–14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct WeaponDice {
    count: u8,
    sides: u16,
    /// The lowest total.
    least: u16,
}

impl WeaponDice {
    /// One die that rolls from 0 to `max_roll`.
    pub fn blade(max_roll: u16) -> Self {
        Self { count: 1, sides: max_roll + 1, least: 0 }
    }

    /// The highest total.
    pub fn most(self) -> u16 {
        self.least + u16::from(self.count) * (self.sides - 1)
    }

    /// The total of each way that the dice can fall, lowest first. For `2d2` they are 2, 3, 3 and 4.
    pub fn totals(self) -> Vec<u16> {
        let mut totals = vec![self.least];
        for _ in 0..self.count {
            totals = totals.into_iter().flat_map(|total| total..total + self.sides).collect();
        }
        totals.sort_unstable();
        totals
    }

    /// Each total, lowest first, with the number of ways to roll it.
    pub fn ways(self) -> Vec<(u16, f64)> {
        self.totals().chunk_by(u16::eq).map(|same| (same[0], same.len().az())).collect()
    }
}

impl TryFrom<String> for WeaponDice {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let parse = || {
            let (count, rest) = written.split_once('d')?;
            let (sides, bonus) = rest.split_once('+').unwrap_or((rest, "0"));
            let count = count.parse().ok().filter(|count| (1..=3).contains(count))?;
            let sides = sides.parse().ok().filter(|sides| (1..=20).contains(sides))?;
            let bonus: u8 = bonus.parse().ok()?;
            Some(Self { count, sides, least: u16::from(count) + u16::from(bonus) })
        };
        parse().ok_or(format!("{written} is not like 2d6+5, with up to 3 dice of up to 20 sides"))
    }
}

impl fmt::Display for WeaponDice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, sides, least } = *self;
        match least.checked_sub(count.into()) {
            None => write!(formatter, "0–{}", self.most()),
            Some(0) => write!(formatter, "{count}d{sides}"),
            Some(bonus) => write!(formatter, "{count}d{sides}+{bonus}"),
        }
    }
}

impl From<WeaponDice> for String {
    fn from(weapon: WeaponDice) -> Self {
        weapon.to_string()
    }
}

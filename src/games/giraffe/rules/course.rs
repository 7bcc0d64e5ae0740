//! The modes, as data: which lands each one crosses, and who is met there.
//!
//! Stored runs replay through these tables, so a change to them needs a new `RULES_VERSION`.

mod rules1;
mod rules2;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{album::Look, arrivals::Kind, lands::Land, path::Quirk, tuning::Tuning};
use crate::dice::{Roller, Seed};

/// The latest version of the rules. Raise it with any change to a tuning, or to what a seed and a
/// run's moves lead to, and keep the earlier courses for the runs that name them.
pub const RULES_VERSION: u32 = 2;
/// The seed's stream of random numbers that orders a course. Each giraffe has one of its own.
const PLAN_STREAM: u64 = 1 << 32;
/// How many named giraffes a seed sends, if the course crosses their homes.
const NAMED_PER_SEED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Journey,
    Daily,
    Classic,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Journey, Self::Daily, Self::Classic];

    /// Its name, as a title.
    pub fn name(self) -> &'static str {
        match self {
            Self::Journey => "Journey",
            Self::Daily => "Daily",
            Self::Classic => "Classic",
        }
    }

    /// The version of the rules that it is played under today.
    pub fn latest_rules(self) -> u32 {
        if self == Self::Classic { 1 } else { RULES_VERSION }
    }

    /// Its course under version `rules` of the rules.
    pub fn course(self, rules: u32) -> &'static Course {
        match (self, rules) {
            (Self::Journey, ..=1) => &rules1::JOURNEY,
            (Self::Daily, ..=1) => &rules1::DAILY,
            (Self::Journey, _) => &rules2::JOURNEY,
            (Self::Daily, _) => &rules2::DAILY,
            (Self::Classic, _) => &rules1::CLASSIC,
        }
    }

    /// The lands that it crosses, in order, under any rules. The classic game has none.
    pub fn lands(self) -> impl ExactSizeIterator<Item = Land> {
        self.course(1).stages.iter().map(|stage| stage.land)
    }
}

/// A mode under one version of the rules.
#[derive(Debug, PartialEq)]
pub struct Course {
    pub tuning: Tuning,
    /// The classic game has none.
    stages: &'static [Stage],
    /// What a perfect kiss adds, as a percentage. The tuning's `centre_bonus` comes on top.
    pub perfect_percent: u64,
    named_have_quirks: bool,
    /// Whether the Queen offers a missed kiss again, in place of going on to the next.
    pub queen_must_be_won: bool,
}

impl Course {
    /// Every meeting in a seed's order, from the land numbered `first_level` on. It is empty for the
    /// classic game.
    pub(super) fn plan(&self, seed: Seed, first_level: u32) -> Vec<Slot> {
        let mut roller = seed.roller(PLAN_STREAM);
        let mut looks = Look::ALL;
        roller.shuffle(&mut looks);

        let mut plan = Vec::new();
        for (level, stage) in (1..).zip(self.stages) {
            let mut roles = [stage.opening, stage.shuffled, stage.closing].concat();
            roller.shuffle(&mut roles[stage.opening.len()..][..stage.shuffled.len()]);
            let mut slots: Vec<Slot> = roles
                .into_iter()
                .map(|role| Slot { role, level, land: stage.land, look: None, arches: Vec::new() })
                .collect();

            let mut walkers: Vec<&mut Slot> =
                slots.iter_mut().skip(1).filter(|slot| slot.role.kind == Kind::Walker).collect();
            roller.shuffle(&mut walkers);
            let at_home =
                looks[..NAMED_PER_SEED].iter().filter(|look| look.profile().home == stage.land);
            for (slot, &look) in walkers.into_iter().zip(at_home) {
                slot.look = Some(look);
                slot.role.quirk = self.named_have_quirks.then_some(look.profile().quirk);
            }

            let mut arches: Vec<i32> =
                stage.arches.iter().map(|rows| pick(&mut roller, rows)).collect();
            roller.shuffle(&mut arches);
            if let Some(last) = slots.iter_mut().rfind(|slot| slot.role.kind != Kind::Queen) {
                last.arches = arches;
            }
            plan.extend(slots);
        }
        plan.retain(|slot| slot.level >= first_level);
        plan
    }
}

/// A random one of `rows`.
pub fn pick(roller: &mut Roller, rows: &RangeInclusive<i32>) -> i32 {
    rows.start().saturating_add_unsigned(roller.below(rows.end().abs_diff(*rows.start()) + 1))
}

/// How far a leaf takes the neck out of its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detour {
    Short,
    Long,
}

/// What a course asks for at one meeting: a kind of giraffe, and any leaf or ostrich before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Role {
    pub kind: Kind,
    /// The lowest and highest rows for it, or `None` for any that is within reach.
    pub rows: Option<(i32, i32)>,
    pub leaf: Option<Detour>,
    pub has_ostrich: bool,
    pub quirk: Option<Quirk>,
}

impl Role {
    const fn of(kind: Kind) -> Self {
        Self { kind, rows: None, leaf: None, has_ostrich: false, quirk: None }
    }

    const fn on_rows(self, lowest: i32, highest: i32) -> Self {
        Self { rows: Some((lowest, highest)), ..self }
    }

    const fn near_leaf(self) -> Self {
        Self { leaf: Some(Detour::Short), ..self }
    }

    const fn ostrich(self) -> Self {
        Self { has_ostrich: true, ..self }
    }

    const fn quirk(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }
}

/// A role in its place on a seed's course.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub role: Role,
    /// Which of the course's lands it is in, from 1.
    pub level: u32,
    pub land: Land,
    pub look: Option<Look>,
    /// The heights in rows of the arches of the stampede that follows it, if one does.
    pub arches: Vec<i32>,
}

/// One land of a course. Its `opening` shows what is new, one thing at a time. A seed only orders
/// the `shuffled` roles, so that scores on different herds can be compared.
#[derive(Debug, PartialEq)]
struct Stage {
    land: Land,
    opening: &'static [Role],
    shuffled: &'static [Role],
    closing: &'static [Role],
    /// The heights that each arch of its stampede may have. Every height in one range gives the same
    /// number of heads.
    arches: &'static [RangeInclusive<i32>],
}

const WALKER: Role = Role::of(Kind::Walker);
const CALF: Role = Role::of(Kind::Calf).on_rows(3, 4);
const GIANT: Role = Role::of(Kind::Giant).on_rows(16, 19);
const BOBBER: Role = Role::of(Kind::Bobber);
const TROTTER: Role = Role::of(Kind::Trotter);
/// A short giraffe, with a leaf high above it.
const FAR_LEAF: Role = Role { leaf: Some(Detour::Long), ..WALKER.on_rows(5, 8) };
/// A close pair is a tall giraffe and then one to sink on to.
const LEADER: Role = WALKER.on_rows(10, 15);
const PARTNER: Role = Role::of(Kind::Partner);
const QUEEN: Role = Role::of(Kind::Queen);

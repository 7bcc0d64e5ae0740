//! The rules of the game, in whole numbers and fixed ticks.
//!
//! Stored runs replay through this code, so what it does with their moves must not change.

mod judging;
mod stampedes;
mod tallies;

use std::{collections::VecDeque, ops::RangeInclusive, sync::Arc};

use az::SaturatingAs;

pub use tallies::PERFECTS_FOR_A_STAR;

use super::{
    arrivals::{Giraffe, Item},
    course::{Course, Mode, Slot},
    events::{ItemMeeting, LandResult, Meeting, StampedeMeeting},
    lands::Land,
    tuning::{ROW, TOP_ROW, Tuning, UNIT},
};
use crate::dice::Seed;

/// A game ends after 24 hours.
pub const LAST_TICK: u32 = 24 * 60 * 60 * 200;
/// How many meetings the classic game remembers. A course remembers all of its own.
const MEETINGS_KEPT: usize = 64;

/// What the neck does in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum NeckMove {
    Shrink,
    Stay,
    Creep,
    Stretch,
}

/// The settings that a game starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Start {
    pub neck: u8,
    pub lives: u8,
    /// Which of the journey's lands it sets out from. It is 1 in any other mode.
    pub land: u8,
}

impl Start {
    pub const STANDARD: Self = Self { neck: 20, lives: 3, land: 1 };
    pub const NECKS: RangeInclusive<u8> = 0..=100;
    pub const LIVES: RangeInclusive<u8> = 1..=99;
    pub const LANDS: RangeInclusive<u8> = 1..=5;

    /// Whether a journey from it wins stars: one with the standard neck and lives, from any land.
    pub fn wins_stars(self) -> bool {
        Self { land: 1, ..self } == Self::STANDARD
    }
}

/// A game at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub mode: Mode,
    pub course: &'static Course,
    pub seed: Seed,
    pub tuning: Tuning,
    pub tick: u32,
    /// The neck's height, in thousandths of a unit.
    pub neck: i32,
    pub lives: u8,
    pub score: u64,
    pub streak: u32,
    pub best_streak: u32,
    pub kisses: u32,
    pub misses: u32,
    pub leaves: u32,
    pub pecks: u32,
    /// Whether a leaf is being carried to the next kiss.
    pub has_leaf: bool,
    /// Whether the end of the course has been reached with a life left.
    pub is_finished: bool,
    /// The giraffe to kiss next. At the end of a course it stays the last one.
    pub target: Giraffe,
    /// How many meetings there have been.
    pub met: u32,
    /// The latest meetings, oldest first.
    pub meetings: VecDeque<Meeting>,
    pub item_meetings: Vec<ItemMeeting>,
    pub stampedes: Vec<StampedeMeeting>,
    pub lands_done: Vec<LandResult>,
    /// When the end of a land or of a stampede last gave back a life.
    pub life_given_at: Option<u32>,
    max_lives: u8,
    /// How many giraffes and stampede heads have gone by. A ghost's score is compared at the same count.
    pub(super) passed: u32,
    /// Every meeting of the course. It is empty in the classic game.
    plan: Arc<[Slot]>,
    /// The first of `items_ahead`, which every tick needs.
    next_item: Option<Item>,
    /// How many rows above the target the head was at its nearest. It says which way a miss went.
    nearest: Option<i32>,
}

impl World {
    /// A game before its first tick.
    pub fn new(mode: Mode, rules: u32, seed: Seed, start: Start, tuning: Tuning) -> Self {
        let course = mode.course(rules);
        let plan: Arc<[Slot]> = course.plan(seed, start.land.into()).into();
        Self {
            mode,
            course,
            seed,
            tuning,
            tick: 0,
            neck: i32::from(start.neck) * UNIT,
            lives: start.lives,
            score: 0,
            streak: 0,
            best_streak: 0,
            kisses: 0,
            misses: 0,
            leaves: 0,
            pecks: 0,
            has_leaf: false,
            is_finished: false,
            target: Giraffe::first(seed, &tuning, plan.first()),
            met: 0,
            meetings: VecDeque::with_capacity(MEETINGS_KEPT),
            item_meetings: Vec::new(),
            stampedes: Vec::new(),
            lands_done: Vec::new(),
            life_given_at: None,
            max_lives: start.lives,
            passed: 0,
            plan,
            next_item: None,
            nearest: None,
        }
    }

    /// Whether the game has been lost, finished or played for its 24 hours.
    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.is_finished || self.tick >= LAST_TICK
    }

    /// The row that the head is drawn and judged on.
    pub fn row(&self) -> i32 {
        (self.neck + ROW / 2) / ROW
    }

    /// The neck's height from 0 to 100.
    pub fn neck_units(&self) -> i32 {
        (self.neck + UNIT / 2) / UNIT
    }

    /// The classic game's level, or the number of the land that has been reached. Both start at 1.
    pub fn level(&self) -> u32 {
        self.furthest().level
    }

    /// The land that has been reached, or the next one in an interlude. The classic game has none.
    pub fn land(&self) -> Option<Land> {
        self.furthest().land
    }

    /// The target or, in a lost game or a stampede, the last giraffe that was met.
    fn furthest(&self) -> &Giraffe {
        match self.meetings.back() {
            Some(last) if self.lives == 0 || self.stampede().is_some() => &last.giraffe,
            _ => &self.target,
        }
    }

    /// The giraffes that are still to be met, from the target on.
    pub fn herd(&self) -> impl Iterator<Item = Giraffe> {
        let is_met = self.meetings.back().is_some_and(|last| last.giraffe == self.target);
        std::iter::successors((!is_met).then_some(self.target), |giraffe| self.after(giraffe))
    }

    /// The one that follows `giraffe`, or `None` at the end of a course.
    fn after(&self, giraffe: &Giraffe) -> Option<Giraffe> {
        let slot = self.plan.get(giraffe.place());
        let stampede = self.stampede_after(giraffe);
        (slot.is_some() || self.plan.is_empty())
            .then(|| giraffe.next(self.seed, &self.tuning, slot, stampede.as_ref()))
    }

    /// The leaf and the ostrich that are still to come before the target.
    pub fn items_ahead(&self) -> impl Iterator<Item = Item> {
        let last_met = self.item_meetings.last().map_or(0, |meeting| meeting.item.arrives);
        self.target.items().filter(move |item| item.arrives > last_met)
    }

    /// Makes `neck_move` for `ticks` ticks, or until the game ends.
    pub fn advance(&mut self, neck_move: NeckMove, ticks: u32) {
        let speed = match neck_move {
            NeckMove::Shrink => -i32::from(self.tuning.shrink),
            NeckMove::Stay => 0,
            NeckMove::Creep => self.tuning.creep.into(),
            NeckMove::Stretch => self.tuning.stretch.into(),
        };
        let end = self.tick.saturating_add(ticks).min(LAST_TICK);
        while self.tick < end && !self.is_over() {
            // Only the neck moves until something arrives, so those ticks are played in one step.
            let arrives = self.next_item.as_ref().map_or(self.target.arrives, |item| item.arrives);
            let arrives = self.next_stampede_tick().unwrap_or(arrives);
            let step = arrives.clamp(self.tick + 1, end) - self.tick;
            let moved = speed.saturating_mul(step.saturating_as());
            self.neck = self.neck.saturating_add(moved).clamp(0, TOP_ROW * ROW);
            self.tick += step;
            if self.tick >= arrives {
                match self.next_item {
                    _ if self.stampede().is_some() => self.judge_stampede(),
                    Some(item) => self.judge_item(item),
                    None => self.judge_target(),
                }
            }
        }
    }
}

#[cfg(test)]
mod journey_tests;
#[cfg(test)]
mod rules2_tests;
#[cfg(test)]
mod tests;

//! The rules of the game, in whole numbers and fixed ticks.
//!
//! Stored runs replay through this code, so what it does with their moves must not change.

mod stampedes;

use std::{collections::VecDeque, ops::RangeInclusive, sync::Arc};

use az::SaturatingAs;

use super::{
    arrivals::{Giraffe, Item, ItemKind, Kind},
    course::{Course, Mode, Slot},
    events::{GameEvent, ItemMeeting, Kiss, LandResult, Meeting, MeetingOutcome, StampedeMeeting},
    lands::{Land, Stars},
    tuning::{ROW, TOP_ROW, Tuning, UNIT},
};
use crate::dice::Seed;

/// A game ends after 24 hours.
pub const LAST_TICK: u32 = 24 * 60 * 60 * 200;
/// How many meetings the endless game remembers. A course remembers all of its own.
const MEETINGS_KEPT: usize = 64;
/// What a leaf multiplies a kiss by.
const LEAF_FACTOR: u64 = 3;
/// The perfect kisses that earn the third star of a land without leaves.
pub const PERFECTS_FOR_A_STAR: usize = 3;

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
    /// The giraffe to kiss next; after the last of a course, still that one.
    pub target: Giraffe,
    /// How many meetings there have been, and the latest of them, oldest first.
    pub met: u32,
    pub meetings: VecDeque<Meeting>,
    pub item_meetings: Vec<ItemMeeting>,
    pub stampedes: Vec<StampedeMeeting>,
    pub lands_done: Vec<LandResult>,
    /// When the end of a land or of a stampede last gave back a life.
    pub life_given_at: Option<u32>,
    max_lives: u8,
    /// How long the first giraffe waited, once it has been met.
    pub(super) waited: u32,
    /// How many giraffes and stampedes are behind the player, which is alike for all who play a herd.
    pub(super) passed: u32,
    plan: Arc<[Slot]>,
    /// The first of `items_ahead`, which every tick needs.
    next_item: Option<Item>,
    /// The nearest that the head has been to the target's while they were close, in rows above it.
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
            waited: 0,
            passed: 0,
            plan,
            next_item: None,
            nearest: None,
        }
    }

    /// Whether the game has ended, either way.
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

    /// The level or, on a course, the land that has been reached, from 1.
    pub fn level(&self) -> u32 {
        self.furthest().level
    }

    /// The land that has been reached; during an interlude, the next one. The endless game has none.
    pub fn land(&self) -> Option<Land> {
        self.furthest().land
    }

    /// The target or, in a lost game or a stampede, the last giraffe that was met.
    fn furthest(&self) -> &Giraffe {
        let last = self.meetings.back().filter(|_| self.lives == 0 || self.stampede().is_some());
        last.map_or(&self.target, |meeting| &meeting.giraffe)
    }

    /// The meetings that there have been in a land.
    pub fn meetings_in(&self, land: Land) -> impl Iterator<Item = &Meeting> {
        self.meetings.iter().filter(move |meeting| meeting.giraffe.land == Some(land))
    }

    /// How many of a land's meetings are over, and how many it has.
    pub fn land_progress(&self, land: Land) -> (usize, usize) {
        let next = self.herd().next().map_or(self.plan.len(), |next| next.place() - 1);
        let count = |slots: &[Slot]| slots.iter().filter(|slot| slot.land == land).count();
        (count(&self.plan[..next.min(self.plan.len())]), count(&self.plan))
    }

    /// How many of a land's leaves were taken, and how many have come.
    pub fn leaves_in(&self, land: Land) -> (usize, usize) {
        let leaves = || self.meetings_in(land).filter_map(|meeting| meeting.giraffe.leaf);
        (leaves().filter(|&leaf| self.was_touched(leaf)).count(), leaves().count())
    }

    /// How many misses and pecks there have been in a land.
    pub fn mishaps_in(&self, land: Land) -> usize {
        let is_miss = |meeting: &&Meeting| matches!(meeting.outcome, MeetingOutcome::Miss { .. });
        let ostriches = self.meetings_in(land).filter_map(|meeting| meeting.giraffe.ostrich);
        let pecks = ostriches.filter(|&ostrich| self.was_touched(ostrich)).count();
        self.meetings_in(land).filter(is_miss).count() + pecks
    }

    fn was_touched(&self, item: Item) -> bool {
        self.item_meetings.iter().any(|meeting| meeting.item == item && meeting.was_touched)
    }

    /// The giraffes that are still to be met, from the target on.
    pub fn herd(&self) -> impl Iterator<Item = Giraffe> {
        let is_met = self.meetings.back().is_some_and(|last| last.giraffe == self.target);
        std::iter::successors((!is_met).then_some(self.target), |giraffe| self.after(giraffe))
    }

    /// The giraffe that follows another, unless that one ends the course.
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

    /// What happened in the latest tick.
    pub fn events(&self) -> Vec<GameEvent> {
        let mut events = Vec::new();
        let item_meeting = self.item_meetings.last().filter(|last| last.tick == self.tick);
        if let Some(ItemMeeting { item, was_touched: true, .. }) = item_meeting {
            events.push(if item.kind == ItemKind::Leaf {
                GameEvent::Leaf
            } else {
                GameEvent::Peck
            });
        }
        let meeting = self.meetings.back().filter(|last| last.tick == self.tick);
        match meeting.map(|meeting| meeting.outcome) {
            Some(MeetingOutcome::Kiss(kiss)) => events.push(GameEvent::Kiss(kiss)),
            Some(MeetingOutcome::Miss { .. }) => events.push(GameEvent::Miss),
            Some(MeetingOutcome::WalkedOn) | None => {}
        }
        events.extend(self.stampede_event());
        let done = self.lands_done.last().filter(|last| last.tick == self.tick);
        events.extend(done.copied().map(GameEvent::LandDone));
        events.extend(self.is_finished.then_some(GameEvent::Finished));
        events.extend((self.lives == 0).then_some(GameEvent::GameOver));
        events
    }

    /// Keeps up one move for some ticks, or until the game ends.
    pub fn advance(&mut self, neck_move: NeckMove, ticks: u32) {
        let speed = match neck_move {
            NeckMove::Shrink => -i32::from(self.tuning.shrink),
            NeckMove::Stay => 0,
            NeckMove::Creep => self.tuning.creep.into(),
            NeckMove::Stretch => self.tuning.stretch.into(),
        };
        let end = self.tick.saturating_add(ticks).min(LAST_TICK);
        while self.tick < end && !self.is_over() {
            // Only the neck moves until something arrives, so those ticks go in one stride.
            let arrives = self.next_item.as_ref().map_or(self.target.arrives, |item| item.arrives);
            let arrives = self.stampede_is_due().unwrap_or(arrives);
            let stride = arrives.clamp(self.tick + 1, end) - self.tick;
            let moved = speed.saturating_mul(stride.saturating_as());
            self.neck = self.neck.saturating_add(moved).clamp(0, TOP_ROW * ROW);
            self.tick += stride;
            if self.tick >= arrives {
                match self.next_item {
                    _ if self.stampede().is_some() => self.judge_stampede(),
                    Some(item) => self.judge_item(item),
                    None => self.judge_target(),
                }
            }
        }
    }

    fn judge_item(&mut self, item: Item) {
        let was_touched = (self.row() - item.row).abs() <= self.tuning.reach.into();
        match item.kind {
            _ if !was_touched && self.tick < item.passes => return,
            ItemKind::Leaf if was_touched => {
                self.leaves += 1;
                self.has_leaf = true;
            }
            ItemKind::Ostrich if was_touched => {
                self.pecks += 1;
                self.streak = 0;
                self.has_leaf = false;
            }
            _ => {}
        }
        self.item_meetings.push(ItemMeeting { item, tick: self.tick, was_touched });
        self.next_item = self.target.items().find(|later| later.arrives > item.arrives);
    }

    fn judge_target(&mut self) {
        let above = self.row() - self.target.row_at(self.tick, &self.tuning);
        let nearest = self.nearest.filter(|nearest| nearest.abs() < above.abs()).unwrap_or(above);
        self.nearest = Some(nearest);
        if above.abs() <= self.tuning.reach.into() {
            let kiss = self.kiss(above == 0);
            self.end_meeting(MeetingOutcome::Kiss(kiss));
        } else if self.tick >= self.target.passes && self.target.waits > 0 {
            self.end_meeting(MeetingOutcome::WalkedOn);
        } else if self.tick >= self.target.passes {
            self.misses += 1;
            self.lives -= 1;
            self.streak = 0;
            self.end_meeting(MeetingOutcome::Miss { was_too_high: nearest > 0 });
        }
    }

    fn kiss(&mut self, is_perfect: bool) -> Kiss {
        self.kisses += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        let mut points = u64::from(self.streak) * u64::from(self.tuning.kiss_points);
        if is_perfect {
            points += points * self.course.perfect_percent / 100;
            points += u64::from(self.tuning.centre_bonus);
        }
        if self.has_leaf {
            points *= LEAF_FACTOR;
        }
        self.score += points;
        let gave_life = self.target.kind == Kind::Golden && self.regain_life();
        Kiss { points, streak: self.streak, is_perfect, with_leaf: self.has_leaf, gave_life }
    }

    /// Gives back a life, and says whether one had been lost.
    fn regain_life(&mut self) -> bool {
        let was_lost = self.lives < self.max_lives;
        self.lives += u8::from(was_lost);
        was_lost
    }

    /// The stars of a land that has been crossed.
    fn stars_earned(&self, land: Land) -> Stars {
        let collected = match self.leaves_in(land) {
            (_, 0) => self.perfects_in(land) >= PERFECTS_FOR_A_STAR,
            (taken, all) => taken == all,
        };
        Stars { got_through: true, flawless: self.mishaps_in(land) == 0, collected }
    }

    /// Records how the target was met, and turns to what comes next.
    fn end_meeting(&mut self, outcome: MeetingOutcome) {
        if self.target.waits > 0 {
            self.target.stop_waiting(self.tick);
            self.waited = self.target.waits;
        }
        if self.plan.is_empty() && self.meetings.len() == MEETINGS_KEPT {
            self.meetings.pop_front();
        }
        self.meetings.push_back(Meeting { giraffe: self.target, tick: self.tick, outcome });
        self.met += 1;
        self.has_leaf = false;
        self.nearest = None;
        let is_miss = matches!(outcome, MeetingOutcome::Miss { .. });
        if is_miss && self.target.kind == Kind::Queen && self.course.queen_must_be_won {
            self.target = self.target.offered_again();
            return;
        }

        self.passed += 1;
        let stampede = self.next_stampede().filter(|_| self.lives > 0);
        let next = self.after(&self.target);
        let left = self.target.land.filter(|&land| next.is_none_or(|next| next.land != Some(land)));
        self.target = next.unwrap_or(self.target);
        self.next_item = next.and_then(|next| next.items().next());
        match (stampede, left) {
            (Some(stampede), _) => self.stampedes.push(stampede),
            (None, Some(land)) if self.lives > 0 => self.leave(land),
            (None, _) => {}
        }
    }

    /// Gives what is due after a land or its stampede: a life back, and stars unless the Queen is
    /// still to come.
    fn leave(&mut self, land: Land) {
        let next = self.herd().next();
        self.is_finished = next.is_none();
        if !self.is_finished && self.regain_life() {
            self.life_given_at = Some(self.tick);
        }
        if next.is_none_or(|next| next.land != Some(land)) {
            let stars = self.stars_earned(land);
            self.lands_done.push(LandResult { land, tick: self.tick, stars });
        }
    }
}

#[cfg(test)]
mod journey_tests;
#[cfg(test)]
mod rules2_tests;
#[cfg(test)]
mod tests;

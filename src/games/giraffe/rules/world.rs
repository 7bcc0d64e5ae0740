//! The rules of the game, in whole numbers and fixed ticks.
//!
//! `advance` moves the neck, and judges whatever is close to it: a leaf or an ostrich, the `target`
//! giraffe, or a head of a stampede. Each of those ends in a *meeting*, which the world records.
//!
//! Stored runs replay through this code, so what it does with their moves must not change.

use std::{collections::VecDeque, ops::RangeInclusive, sync::Arc};

use az::SaturatingAs;

use super::{
    arrivals::{Giraffe, Item, ItemKind, Kind},
    course::{Course, Mode, Slot},
    events::{GameEvent, ItemMeeting, Kiss, LandResult, Meeting, MeetingOutcome, StampedeMeeting},
    lands::{Land, Stars},
    stampede::{REACH_TICKS, Stampede},
    tuning::{ROW, TOP_ROW, Tuning, UNIT},
};
use crate::dice::Seed;

/// A game ends after 24 hours.
pub const LAST_TICK: u32 = 24 * 60 * 60 * 200;
/// How many meetings the classic game remembers. A course remembers all of its own.
const MEETINGS_KEPT: usize = 64;
/// A leaf triples the next kiss.
const LEAF_FACTOR: u64 = 3;
/// What a kiss in a stampede is worth. Each perfect kiss in the land before it adds as much again.
const STAMPEDE_KISS_POINTS: u64 = 150;
/// How long before its start a stampede is heard. The neck can sink all the way in that time.
const WARNING_TICKS: u32 = 450;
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

/// How many of the giraffes before a stampede have been kissed perfectly, which raises its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StampedeMeter {
    pub perfects: usize,
    pub giraffes: usize,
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

    /// The giraffe that shows how far the player has got: the target or, in a lost game or a
    /// stampede, the last one that was met.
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

/// What a meeting does: its points, its lives, and the end of a land.
impl World {
    /// What happened in the latest tick.
    pub fn events(&self) -> Vec<GameEvent> {
        let mut events = Vec::new();
        let item_meeting = self.item_meetings.last().filter(|last| last.tick == self.tick);
        match item_meeting.filter(|met| met.was_touched).map(|met| met.item.kind) {
            Some(ItemKind::Leaf) => events.push(GameEvent::Leaf),
            Some(ItemKind::Ostrich) => events.push(GameEvent::Peck),
            None => {}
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

    /// Judges a leaf or an ostrich that is close.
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

    /// Judges the giraffe whose muzzle is close.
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

    /// Gives back a life if one has been lost, and returns whether it did.
    fn regain_life(&mut self) -> bool {
        let was_lost = self.lives < self.max_lives;
        if was_lost {
            self.lives += 1;
        }
        was_lost
    }

    /// Records how the target was met, and turns to what comes next.
    fn end_meeting(&mut self, outcome: MeetingOutcome) {
        self.target.stop_waiting(self.tick);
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
        let stampede = if self.lives > 0 { self.next_stampede() } else { None };
        let next = self.after(&self.target);
        let land_left =
            self.target.land.filter(|&land| next.is_none_or(|next| next.land != Some(land)));
        self.target = next.unwrap_or(self.target);
        self.next_item = next.and_then(|next| next.items().next());
        match (stampede, land_left) {
            (Some(stampede), _) => self.stampedes.push(stampede),
            (None, Some(land)) if self.lives > 0 => self.leave(land),
            (None, _) => {}
        }
    }

    /// Ends `land`, after its stampede if it has one. That gives back a life, and gives the land's
    /// stars unless the Queen is still to come.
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

/// Stampedes. They are a reward: they cost no life, and leave the streak alone.
impl World {
    /// The stampede that is coming or going by, once the land's last giraffe has been met.
    pub fn stampede(&self) -> Option<&StampedeMeeting> {
        self.stampedes.last().filter(|last| !last.is_over)
    }

    pub fn stampede_kisses(&self) -> u32 {
        self.stampedes.iter().map(StampedeMeeting::kiss_count).sum::<usize>().saturating_as()
    }

    /// The meter of the present land's stampede, unless there is none to come.
    pub fn stampede_meter(&self) -> Option<StampedeMeter> {
        let land = self.land()?;
        let mut slots = self.plan.iter().filter(|slot| slot.land == land);
        let giraffes = 1 + slots.position(|slot| !slot.arches.is_empty())?;
        let is_past = self.stampedes.iter().any(|met| met.land == land && met.is_over);
        (!is_past).then(|| StampedeMeter { perfects: self.perfects_in(land), giraffes })
    }

    /// The stampede that follows `giraffe`, if one does.
    fn stampede_after(&self, giraffe: &Giraffe) -> Option<Stampede> {
        let slot = self.plan.get(giraffe.place() - 1).filter(|slot| !slot.arches.is_empty())?;
        Some(Stampede::new(giraffe.passes, &slot.arches, &self.tuning))
    }

    /// The stampede that follows the target, if one does, before any of it has been met.
    fn next_stampede(&self) -> Option<StampedeMeeting> {
        let stampede = self.stampede_after(&self.target)?;
        let perfects: u64 = self.stampede_meter()?.perfects.saturating_as();
        Some(StampedeMeeting {
            stampede: stampede.into(),
            land: self.target.land?,
            kiss_points: STAMPEDE_KISS_POINTS * (1 + perfects),
            kissed_at: Vec::new(),
            is_over: false,
        })
    }

    /// The next tick at which a stampede that is under way has anything to judge.
    fn next_stampede_tick(&self) -> Option<u32> {
        let met = self.stampede()?;
        Some(met.next_head().map_or(met.stampede.ends, |head| head.tick - REACH_TICKS))
    }

    /// Judges the head that is in reach or, after the last, ends the stampede.
    fn judge_stampede(&mut self) {
        let row = self.row();
        let Some(met) = self.stampedes.last_mut() else { return };
        match met.next_head() {
            Some(head) if (row - head.row).abs() <= self.tuning.reach.into() => {
                met.kissed_at.push(Some(self.tick));
                self.score += met.kiss_points;
            }
            Some(head) if self.tick >= head.tick + REACH_TICKS => met.kissed_at.push(None),
            Some(_) => return,
            None => {
                let undoubled = met.points();
                met.is_over = true;
                self.score += met.points() - undoubled;
                let land = met.land;
                self.leave(land);
            }
        }
        self.passed += 1;
    }

    /// What a stampede did in the latest tick.
    fn stampede_event(&self) -> Option<GameEvent> {
        let met = self.stampedes.last()?;
        if self.tick + WARNING_TICKS == met.stampede.starts {
            return Some(GameEvent::StampedeNears);
        }
        if met.is_over {
            let is_whole = met.is_whole();
            return (self.tick == met.stampede.ends)
                .then_some(GameEvent::StampedeDone { is_whole });
        }
        let (head, _) = met.kisses().last().filter(|&(_, tick)| tick == self.tick)?;
        Some(GameEvent::StampedeKiss { row: head.row })
    }
}

/// What has happened in one land, and the stars that it earns.
impl World {
    pub fn meetings_in(&self, land: Land) -> impl Iterator<Item = &Meeting> {
        self.meetings.iter().filter(move |meeting| meeting.giraffe.land == Some(land))
    }

    /// How many of `land`'s meetings are over, and how many it has.
    pub fn land_progress(&self, land: Land) -> (usize, usize) {
        let next = self.herd().next().map_or(self.plan.len(), |next| next.place() - 1);
        let count = |slots: &[Slot]| slots.iter().filter(|slot| slot.land == land).count();
        (count(&self.plan[..next.min(self.plan.len())]), count(&self.plan))
    }

    /// How many of `land`'s leaves were taken, and how many have come.
    pub fn leaves_in(&self, land: Land) -> (usize, usize) {
        let leaves = || self.meetings_in(land).filter_map(|meeting| meeting.giraffe.leaf);
        (leaves().filter(|&leaf| self.was_touched(leaf)).count(), leaves().count())
    }

    /// How many misses and pecks there have been in `land`.
    pub fn mishaps_in(&self, land: Land) -> usize {
        let is_miss = |meeting: &&Meeting| matches!(meeting.outcome, MeetingOutcome::Miss { .. });
        let ostriches = self.meetings_in(land).filter_map(|meeting| meeting.giraffe.ostrich);
        let pecks = ostriches.filter(|&ostrich| self.was_touched(ostrich)).count();
        self.meetings_in(land).filter(is_miss).count() + pecks
    }

    pub fn perfects_in(&self, land: Land) -> usize {
        let kisses = self.meetings_in(land).filter_map(Meeting::kiss);
        kisses.filter(|kiss| kiss.is_perfect).count()
    }

    /// The stars for `land`, which has just been crossed.
    fn stars_earned(&self, land: Land) -> Stars {
        let collected = match self.leaves_in(land) {
            (_, 0) => self.perfects_in(land) >= PERFECTS_FOR_A_STAR,
            (taken, all) => taken == all,
        };
        Stars { got_through: true, flawless: self.mishaps_in(land) == 0, collected }
    }

    fn was_touched(&self, item: Item) -> bool {
        self.item_meetings.iter().any(|meeting| meeting.item == item && meeting.was_touched)
    }
}

#[cfg(test)]
mod tests;

//! What a meeting does to a world: its points, its lives, and the end of a land.
//!
//! Stored runs replay through this code, so what it does must not change.

use super::{MEETINGS_KEPT, World};
use crate::games::giraffe::rules::{
    arrivals::{Item, ItemKind, Kind},
    events::{GameEvent, ItemMeeting, Kiss, LandResult, Meeting, MeetingOutcome},
    lands::Land,
};

/// A leaf triples the next kiss.
const LEAF_FACTOR: u64 = 3;

impl World {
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

    /// Judges a leaf or an ostrich that is close.
    pub(super) fn judge_item(&mut self, item: Item) {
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
    pub(super) fn judge_target(&mut self) {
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
    pub(super) fn leave(&mut self, land: Land) {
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

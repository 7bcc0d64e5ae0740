//! The rules of the game, in whole numbers and fixed ticks.
//!
//! Stored runs replay through this code, so what it does with their moves must not change.

use std::{collections::VecDeque, ops::RangeInclusive};

use az::SaturatingAs;
use serde::{Deserialize, Serialize};

use super::{
    herd::{Giraffe, Kind},
    tuning::{ROW, TOP_ROW, Tuning, UNIT},
};
use crate::dice::Seed;

/// A game ends after 24 hours.
pub const LAST_TICK: u32 = 24 * 60 * 60 * 200;
/// How many of the giraffes that have been met are remembered, for the picture.
const RECENT_MEETINGS: usize = 6;

/// What the neck does in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NeckMove {
    Shrink,
    Stay,
    Creep,
    Stretch,
}

/// The settings that a game starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Start {
    pub neck: u8,
    pub lives: u8,
}

impl Start {
    pub const STANDARD: Self = Self { neck: 20, lives: 3 };
    pub const NECKS: RangeInclusive<u8> = 0..=100;
    pub const LIVES: RangeInclusive<u8> = 1..=99;
}

/// How a meeting went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Kiss { points: u64, bonus: u64, gave_life: bool },
    Miss { was_too_high: bool },
}

/// A giraffe that has been kissed or missed, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub giraffe: Giraffe,
    pub tick: u32,
    pub outcome: Outcome,
}

/// A game at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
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
    /// The giraffe to kiss next.
    pub target: Giraffe,
    /// The last few meetings, oldest first.
    pub meetings: VecDeque<Meeting>,
    max_lives: u8,
    /// The nearest that the head has been to the target's while they were close, in rows above it.
    nearest: Option<i32>,
}

impl World {
    /// A game before its first tick.
    pub fn new(seed: Seed, start: Start, tuning: Tuning) -> Self {
        Self {
            seed,
            tuning,
            tick: 0,
            neck: i32::from(start.neck) * UNIT,
            lives: start.lives,
            score: 0,
            streak: 0,
            best_streak: 0,
            kisses: 0,
            target: Giraffe::first(seed, &tuning),
            meetings: VecDeque::new(),
            max_lives: start.lives,
            nearest: None,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.tick >= LAST_TICK
    }

    /// The row that the head is drawn and judged on.
    pub fn row(&self) -> i32 {
        (self.neck + ROW / 2) / ROW
    }

    /// The neck's height from 0 to 100.
    pub fn neck_units(&self) -> i32 {
        (self.neck + UNIT / 2) / UNIT
    }

    /// The level that has been reached.
    pub fn level(&self) -> u32 {
        self.tuning.level_of(self.target.number - u32::from(self.lives == 0))
    }

    /// The target and every giraffe after it.
    pub fn herd(&self) -> impl Iterator<Item = Giraffe> {
        std::iter::successors(Some(self.target), |giraffe| {
            Some(giraffe.next(self.seed, &self.tuning))
        })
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
            // Nothing but the neck moves until the target arrives, so those ticks go in one stride.
            let stride = self.target.arrives.clamp(self.tick + 1, end) - self.tick;
            let moved = speed.saturating_mul(stride.saturating_as());
            self.neck = self.neck.saturating_add(moved).clamp(0, TOP_ROW * ROW);
            self.tick += stride;
            if self.tick >= self.target.arrives {
                self.judge();
            }
        }
    }

    fn judge(&mut self) {
        let above = self.row() - self.target.row_at(self.tick, &self.tuning);
        let nearest = self.nearest.filter(|nearest| nearest.abs() < above.abs()).unwrap_or(above);
        self.nearest = Some(nearest);
        let outcome = if above.abs() <= self.tuning.reach.into() {
            self.kiss(above == 0)
        } else if self.tick >= self.target.passes {
            self.lives -= 1;
            self.streak = 0;
            Outcome::Miss { was_too_high: nearest > 0 }
        } else {
            return;
        };
        if self.meetings.len() == RECENT_MEETINGS {
            self.meetings.pop_front();
        }
        self.meetings.push_back(Meeting { giraffe: self.target, tick: self.tick, outcome });
        self.target = self.target.next(self.seed, &self.tuning);
        self.nearest = None;
    }

    fn kiss(&mut self, is_perfect: bool) -> Outcome {
        self.kisses += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        let points = u64::from(self.streak) * u64::from(self.tuning.kiss_points);
        let bonus = if is_perfect { self.tuning.centre_bonus.into() } else { 0 };
        self.score += points + bonus;
        let gave_life = self.target.kind == Kind::Golden && self.lives < self.max_lives;
        self.lives += u8::from(gave_life);
        Outcome::Kiss { points, bonus, gave_life }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn world(lives: u8) -> World {
        World::new(7.into(), Start { neck: 20, lives }, Tuning::CURRENT)
    }

    /// Meets the target with the head some rows above it.
    fn meet(world: &mut World, above: i32) -> Outcome {
        world.neck = (world.target.row + above) * ROW;
        world.advance(NeckMove::Stay, world.target.passes - world.tick);
        world.meetings.back().unwrap().outcome
    }

    #[test]
    fn a_streak_pays_more_and_a_miss_starts_it_again() {
        let mut world = world(3);
        let kiss = |points, bonus| Outcome::Kiss { points, bonus, gave_life: false };
        let miss = |was_too_high| Outcome::Miss { was_too_high };
        let outcomes = [1, -1, 0, 2, 1, -2].map(|above| meet(&mut world, above));
        assert_eq!(
            outcomes,
            [kiss(100, 0), kiss(200, 0), kiss(300, 25), miss(true), kiss(100, 0), miss(false)]
        );
        assert_eq!((world.score, world.lives, world.kisses, world.best_streak), (725, 1, 4, 3));
    }

    #[test]
    fn the_last_miss_stops_the_world() {
        let mut world = world(1);
        world.advance(NeckMove::Shrink, u32::MAX);
        assert!(world.is_over());
        assert_eq!(world.tick, world.meetings[0].giraffe.passes);
    }

    #[test]
    fn a_golden_kiss_gives_back_only_a_lost_life() {
        let mut world = world(2);
        let lives = [0, 3, 0].map(|above| {
            world.target.kind = Kind::Golden;
            meet(&mut world, above);
            world.lives
        });
        assert_eq!(lives, [2, 1, 2]);
    }

    #[test]
    fn the_neck_stretches_70_a_second_and_shrinks_45() {
        let mut world = world(3);
        world.advance(NeckMove::Stretch, 200);
        assert_eq!(world.neck_units(), 90);
        world.advance(NeckMove::Shrink, 200);
        assert_eq!(world.neck_units(), 45);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn ticks_give_the_same_world_however_they_are_grouped(
            moves in prop::collection::vec((0usize..4, 0u32..500), 0..40),
        ) {
            let (mut at_once, mut one_by_one) = (world(9), world(9));
            for (neck_move, ticks) in moves {
                let neck_move = [NeckMove::Shrink, NeckMove::Stay, NeckMove::Creep, NeckMove::Stretch][neck_move];
                at_once.advance(neck_move, ticks);
                (0..ticks).for_each(|_| one_by_one.advance(neck_move, 1));
            }
            prop_assert_eq!(at_once, one_by_one);
        }
    }
}

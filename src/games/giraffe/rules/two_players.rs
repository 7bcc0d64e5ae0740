//! A match: two worlds with the same herd, played in step. The higher score wins.

use std::cmp::Ordering;

use super::{
    Mode, Run, Start,
    events::GameEvent,
    world::{NeckMove, World},
};
use crate::dice::Seed;

/// One of the two players, by their half of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The name of this side's giraffe, which is also the colour of its coat.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "Mango",
            Self::Right => "Indigo",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One player's game, and what their neck does until they press their other key.
struct Player {
    world: World,
    neck_move: NeckMove,
}

/// Two players on the daily's course.
pub struct Match {
    left: Player,
    right: Player,
}

impl Match {
    pub fn new(seed: Seed) -> Self {
        let mut world = Run::new(Mode::Daily, seed, Start::STANDARD).world_at(0);
        // A first giraffe that waited for each kiss would put the two herds out of step.
        world.target.stop_waiting(0);
        // Nobody may run out of lives, and the course has fewer giraffes than this.
        world.lives = u8::MAX;
        let player = || Player { world: world.clone(), neck_move: NeckMove::Shrink };
        Self { left: player(), right: player() }
    }

    pub fn world(&self, side: Side) -> &World {
        match side {
            Side::Left => &self.left.world,
            Side::Right => &self.right.world,
        }
    }

    /// Makes the neck of `side` keep up `neck_move` from now on.
    pub fn steer(&mut self, side: Side, neck_move: NeckMove) {
        match side {
            Side::Left => self.left.neck_move = neck_move,
            Side::Right => self.right.neck_move = neck_move,
        }
    }

    /// Plays one tick, and returns what happened. What happened to both is listed once.
    pub fn step(&mut self) -> Vec<GameEvent> {
        for player in [&mut self.left, &mut self.right] {
            player.world.advance(player.neck_move, 1);
        }
        let mut events = self.left.world.events();
        for event in self.right.world.events() {
            // Each has stars of their own, but a land ends only once.
            if !events.contains(&event) && !matches!(event, GameEvent::LandDone(_)) {
                events.push(event);
            }
        }
        events
    }

    pub fn is_over(&self) -> bool {
        self.left.world.is_over()
    }

    /// Who has the higher score, or `None` if they are level.
    pub fn leader(&self) -> Option<Side> {
        match self.left.world.score.cmp(&self.right.world.score) {
            Ordering::Greater => Some(Side::Left),
            Ordering::Less => Some(Side::Right),
            Ordering::Equal => None,
        }
    }

    /// The points between the two scores.
    pub fn lead(&self) -> u64 {
        self.left.world.score.abs_diff(self.right.world.score)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::giraffe::rules::autopilot;

    proptest! {
        #![proptest_config(crate::testing::seeded(12))]

        #[test]
        fn the_herds_stay_in_step_to_the_end_however_badly_one_side_plays(
            seed: u32,
            ticks_between_presses in 1..30_000_u32,
        ) {
            let mut game = Match::new(seed.into());
            while !game.is_over() {
                let tick = game.world(Side::Left).tick;
                let is_stretching = tick / ticks_between_presses % 2 == 1;
                let blind = if is_stretching { NeckMove::Stretch } else { NeckMove::Shrink };
                game.steer(Side::Left, blind);
                game.steer(Side::Right, autopilot::neck_move(game.world(Side::Right)));
                game.step();
            }
            let [left, right] = Side::BOTH.map(|side| game.world(side));
            let herd = |world: &World| -> Vec<_> {
                world.meetings.iter().map(|meeting| meeting.giraffe).collect()
            };
            prop_assert!(left.is_finished && right.is_finished);
            prop_assert_eq!(left.tick, right.tick);
            prop_assert_eq!(herd(left), herd(right));
            prop_assert_eq!(left.life_given_at, None);
            prop_assert_eq!(right.kisses, 24);
            prop_assert_eq!(game.leader(), Some(Side::Right));
        }
    }
}

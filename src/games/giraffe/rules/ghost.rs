//! An earlier run, going along beside a game on the same herd.

use az::SaturatingAs;

use super::{run::Run, world::World};

/// Where an earlier run's head was at every tick, and what it had scored by every meeting.
#[derive(Clone, Debug)]
pub struct Ghost {
    rows: Vec<u8>,
    /// Its score at each value of `World::passed`.
    scores: Vec<u64>,
    /// The tick at which each giraffe arrived in its run, and each kiss of the Queen was first offered.
    arrivals: Vec<u32>,
    /// When it met the first giraffe, if it did.
    first_met: Option<u32>,
}

impl Ghost {
    pub fn new(run: &Run) -> Self {
        let mut world = run.world_at(0);
        let mut rows = vec![world.row().saturating_as()];
        let mut scores = vec![0];
        let mut arrivals = vec![world.target.arrives];
        let mut first_met = None;
        for neck_move in run.moves.each_tick() {
            if world.is_over() {
                break;
            }
            world.advance(neck_move, 1);
            rows.push(world.row().saturating_as());
            if scores.len() == world.passed.saturating_as::<usize>() {
                scores.push(world.score);
            }
            if arrivals.len() < world.target.place() {
                arrivals.push(world.target.arrives);
                first_met.get_or_insert(world.tick);
            }
        }
        Self { rows, scores, arrivals, first_met }
    }

    /// The row that its head was on at this point of the herd, unless its run had ended by then.
    ///
    /// The first giraffe and the Queen wait longer for one player than for another, so the ghost
    /// keeps time with the next giraffe and not with the clock.
    pub fn row(&self, world: &World) -> Option<i32> {
        let tick = if world.met == 0 {
            self.first_met.map_or(world.tick, |met| world.tick.min(met))
        } else {
            let arrived = self.arrivals.get(world.target.place() - 1)?;
            (world.tick + arrived).saturating_sub(world.target.arrives)
        };
        self.rows.get(tick.saturating_as::<usize>()).map(|&row| row.into())
    }

    /// The points by which the player leads it after the same giraffes; negative if behind.
    pub fn points_ahead(&self, world: &World) -> i64 {
        let score = self.scores.get(world.passed.saturating_as::<usize>()).or(self.scores.last());
        world.score.saturating_as::<i64>() - score.map_or(0, |&score| score.saturating_as::<i64>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::giraffe::rules::{
        Mode, RecordedGame, Start, autopilot,
        world::{LAST_TICK, NeckMove},
    };

    fn step(game: &mut RecordedGame) {
        game.step(autopilot::neck_move(game.world()));
    }

    #[test]
    fn the_same_play_is_always_level_with_its_ghost_until_that_ends() {
        for mode in Mode::ALL {
            let ghost = Ghost::new(autopilot::play(mode, 7.into(), 4000).run());
            let mut game = RecordedGame::new(Run::new(mode, 7.into(), Start::STANDARD));
            while game.world().tick < 4000 {
                step(&mut game);
                assert_eq!(ghost.row(game.world()), Some(game.world().row()));
                assert_eq!(ghost.points_ahead(game.world()), 0);
            }
            for _ in 0..1000 {
                step(&mut game);
            }
            assert_eq!(ghost.row(game.world()), None);
            assert!(ghost.points_ahead(game.world()) > 0);
        }
    }

    #[test]
    fn it_keeps_time_with_the_herd_when_the_first_giraffe_is_kept_waiting() {
        let ghost = Ghost::new(autopilot::play(Mode::Journey, 7.into(), LAST_TICK).run());
        let mut game = RecordedGame::new(Run::new(Mode::Journey, 7.into(), Start::STANDARD));
        while game.world().met == 0 {
            game.step(NeckMove::Shrink);
        }
        assert_eq!(ghost.points_ahead(game.world()), -150);
        while game.world().met < 12 {
            step(&mut game);
            let world = game.world();
            if world.tick + 1 == world.target.arrives {
                assert_eq!(ghost.row(world), Some(world.target.row));
            }
        }
    }

    #[test]
    fn it_keeps_time_with_the_queen_whoever_she_has_to_ask_again() {
        let hills = Run::new(Mode::Journey, 7.into(), Start { land: 5, ..Start::STANDARD });
        let play_to_her_last_kiss = |misses| {
            let mut game = RecordedGame::new(hills.clone());
            while game.world().target.pose < 1 {
                step(&mut game);
            }
            while game.world().misses < misses {
                game.step(NeckMove::Shrink);
            }
            while game.world().target.pose < 2
                || game.world().tick + 1 < game.world().target.arrives
            {
                step(&mut game);
            }
            game
        };
        let games = [0, 2].map(play_to_her_last_kiss);
        for (ghost, player) in games.iter().zip(games.iter().rev()) {
            let world = player.world();
            assert_eq!(Ghost::new(ghost.run()).row(world), Some(world.target.row));
        }
    }
}

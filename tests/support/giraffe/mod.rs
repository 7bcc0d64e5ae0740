//! Simulated players of the giraffe game, which show that it is fair and against which it is tuned.
//! The benchmark prints their figures, and `tests/giraffe_players.rs` checks a sample of them.

pub mod fairness;
pub mod keyboard;
pub mod player;

use az::Az;
use neck_and_neck::games::giraffe::{Mode, Run, Start, TICK, World};
use rayon::prelude::*;

use keyboard::Keys;
use player::Profile;

/// With this many lives a game is never lost, so it is stopped after `GIRAFFES`.
pub const MANY_LIVES: u8 = 99;
const GIRAFFES: u32 = 60;

/// One player's games on the first seeds, as they ended.
pub struct Games(pub Vec<World>);

impl Games {
    pub fn play(mode: Mode, player: Profile, keys: Keys, lives: u8, seeds: u32) -> Self {
        let start = Start { lives, ..Start::STANDARD };
        let giraffes = if lives == MANY_LIVES { GIRAFFES } else { u32::MAX };
        let play = |seed: u32| {
            player.play(Run::new(mode, seed.into(), start).world_at(0), keys, giraffes, 0)
        };
        Self((0..seeds).into_par_iter().map(play).collect())
    }

    pub fn mean(&self, figure: impl Fn(&World) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len().az::<f64>()
    }

    pub fn percent(&self, condition: impl Fn(&World) -> bool) -> f64 {
        self.mean(|world| if condition(world) { 100.0 } else { 0.0 })
    }

    pub fn percent_finished(&self) -> f64 {
        self.percent(|world| world.is_finished)
    }

    /// The percentage of the giraffes outside stampedes that were kissed.
    pub fn percent_kissed(&self) -> f64 {
        100.0 * self.mean(|world| world.kisses.into()) / self.mean(|world| world.met.into())
    }

    pub fn median_seconds(&self) -> u64 {
        let mut ticks: Vec<u32> = self.0.iter().map(|world| world.tick).collect();
        ticks.sort_unstable();
        (TICK * ticks[ticks.len() / 2]).as_secs()
    }
}

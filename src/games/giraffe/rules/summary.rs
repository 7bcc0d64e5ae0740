//! The result of a game.

use std::time::Duration;

use az::Az;

use super::{
    album::Look,
    lands::{Land, Stars},
    tuning::TICK,
    world::World,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub score: u64,
    /// The kisses outside stampedes, and those in them.
    pub kisses: u32,
    pub stampede_kisses: u32,
    /// How long it was played.
    pub length: Duration,
    pub best_streak: u32,
    /// As [`World::level`] gives it.
    pub level: u32,
    pub finished: bool,
    pub misses: u32,
    /// The leaves that were taken.
    pub leaves: u32,
    /// The stars of each land, in the order of [`Land::ALL`].
    pub stars: [Stars; Land::ALL.len()],
    /// Whether each named giraffe was kissed, in the order of [`Look::ALL`].
    pub named: [bool; Look::ALL.len()],
}

impl Summary {
    /// The result so far, whether or not the game is over.
    pub fn of(world: &World) -> Self {
        let mut stars = [Stars::default(); Land::ALL.len()];
        for done in &world.lands_done {
            stars[done.land as usize] = done.stars;
        }
        let mut named = [false; Look::ALL.len()];
        let kissed = world.meetings.iter().filter(|meeting| meeting.kiss().is_some());
        for look in kissed.filter_map(|meeting| meeting.giraffe.look) {
            named[look as usize] = true;
        }
        Self {
            score: world.score,
            kisses: world.kisses,
            stampede_kisses: world.stampede_kisses(),
            length: TICK * world.tick,
            best_streak: world.best_streak,
            level: world.level(),
            finished: world.is_finished,
            misses: world.misses,
            leaves: world.leaves,
            stars,
            named,
        }
    }

    /// Its length in seconds, which has three decimals at most.
    pub fn seconds(&self) -> f64 {
        self.length.as_millis().az::<f64>() / 1000.0
    }

    /// The stars of all lands together.
    pub fn star_count(&self) -> usize {
        Stars::total(&self.stars)
    }

    /// The named giraffes that were kissed.
    pub fn named_kissed(&self) -> impl Iterator<Item = Look> {
        Look::ALL.into_iter().filter(|&look| self.named[look as usize])
    }
}

//! A player that never misses, with nothing but the button.

use super::{tuning::ROW, world::World};

/// Whether to hold the button now. It waits a little below the target, until a stretch would only
/// just bring it level as the target arrives.
pub fn holds(world: &World) -> bool {
    let ticks_left = i64::from(world.target.arrives.saturating_sub(world.tick));
    let by_stretching = i64::from(world.neck) + ticks_left * i64::from(world.tuning.stretch);
    by_stretching <= i64::from(world.target.row * ROW) || world.neck < (world.target.row - 3) * ROW
}

/// A standard game as the autopilot plays it for some ticks.
#[cfg(test)]
pub fn play(seed: crate::dice::Seed, ticks: u32) -> super::Game {
    use super::{Game, Run, Start, world::NeckMove};
    let mut game = Game::new(Run::new(seed, Start::STANDARD));
    for _ in 0..ticks {
        game.step(if holds(game.world()) { NeckMove::Stretch } else { NeckMove::Shrink });
    }
    game
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
            #![proptest_config(crate::testing::seeded(60))]

            #[test]
            fn it_never_misses_at_any_level(seed: u32) {
                let game = super::play(seed.into(), 80_000);
    let world = game.world();
                prop_assert!(world.level() > world.tuning.top_level.into());
                prop_assert_eq!(world.streak, world.target.number - 1);
            }
        }
}

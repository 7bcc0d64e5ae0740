//! The player of `--demo`, which never misses. Like a person, it can only hold or let go.

use super::{
    RecordedGame, Run,
    arrivals::ItemKind,
    items,
    stampede::MarkTiming,
    tuning::ROW,
    world::{NeckMove, World},
};

/// Whether to hold the button now. It waits a little below the next leaf or giraffe, until a
/// stretch would only just bring it level as that arrives. In a stampede it follows the marks.
pub fn holds(world: &World) -> bool {
    if let Some(met) = world.stampede() {
        return met.stampede.is_held_at(world.tick, MarkTiming::EXACT);
    }
    let (row, arrives) = match world.items_ahead().next() {
        Some(item) if item.kind == ItemKind::Ostrich => {
            return world.neck < items::safe_row(item.row, world.target.row) * ROW;
        }
        Some(leaf) => (leaf.row, leaf.arrives),
        None => (world.target.row, world.target.arrives),
    };
    let ticks_left = i64::from(arrives.saturating_sub(world.tick));
    let by_stretching = i64::from(world.neck) + ticks_left * i64::from(world.tuning.stretch);
    by_stretching <= i64::from(row * ROW) || world.neck < (row - 3) * ROW
}

/// [`holds`] as a move.
pub fn neck_move(world: &World) -> NeckMove {
    if holds(world) { NeckMove::Stretch } else { NeckMove::Shrink }
}

/// Plays `run`'s herd afresh, for `ticks` or to its end.
pub fn play_run(run: &Run, ticks: u32) -> RecordedGame {
    let mut game = RecordedGame::new(run.unplayed());
    while game.world().tick < ticks && !game.world().is_over() {
        game.step(neck_move(game.world()));
    }
    game
}

/// [`play_run`] from the standard start.
#[cfg(test)]
pub fn play(mode: super::Mode, seed: crate::dice::Seed, ticks: u32) -> RecordedGame {
    play_run(&Run::new(mode, seed, super::Start::STANDARD), ticks)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::play;
    use crate::games::giraffe::rules::{Mode, Summary};

    proptest! {
        #![proptest_config(crate::testing::seeded(40))]

        #[test]
        fn it_never_misses_at_any_level(seed: u32) {
            let game = play(Mode::Classic, seed.into(), 80_000);
            let world = game.world();
            prop_assert!(world.level() > world.tuning.top_level.into());
            prop_assert_eq!(world.streak, world.target.number - 1);
        }

        #[test]
        fn it_takes_every_star_of_a_course_and_the_journey_is_brisk(seed: u32) {
            let journey = play(Mode::Journey, seed.into(), u32::MAX);
            let daily = play(Mode::Daily, seed.into(), u32::MAX);
            for (game, expected) in [(&journey, (41, 93, 15)), (&daily, (24, 51, 9))] {
                let summary = Summary::of(game.world());
                let earned = (summary.best_streak, summary.stampede_kisses, summary.star_count());
                prop_assert_eq!((summary.finished, earned), (true, expected));
            }
            let world = journey.world();
            let named = world.meetings.iter().filter(|met| met.giraffe.look.is_some());
            prop_assert_eq!(named.filter(|met| met.giraffe.quirk.is_some()).count(), 3);
            prop_assert!(world.stampedes[0].stampede.starts <= 25 * 200 && world.tick <= 180 * 200);
        }
    }
}

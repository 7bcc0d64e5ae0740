use proptest::prelude::*;

use super::*;
use crate::games::giraffe::rules::{RULES_VERSION, Run, arrivals::Kind, events::MeetingOutcome};

const MOVES: [NeckMove; 4] = [NeckMove::Shrink, NeckMove::Stay, NeckMove::Creep, NeckMove::Stretch];

fn world(lives: u8) -> World {
    Run::new(Mode::Classic, 7.into(), Start { lives, ..Start::STANDARD }).world_at(0)
}

/// Meets the target with the head `above` rows above it.
fn meet(world: &mut World, above: i32) -> MeetingOutcome {
    world.neck = (world.target.row + above) * ROW;
    world.advance(NeckMove::Stay, world.target.passes - world.tick);
    world.meetings.back().unwrap().outcome
}

#[test]
fn a_streak_pays_more_and_a_miss_starts_it_again() {
    let mut world = world(3);
    let outcomes = [1, -1, 0, 2, 1, -2].map(|above| match meet(&mut world, above) {
        MeetingOutcome::Kiss(kiss) => Ok(kiss.points),
        other => Err(other),
    });
    let miss = |was_too_high| Err(MeetingOutcome::Miss { was_too_high });
    assert_eq!(outcomes, [Ok(100), Ok(200), Ok(325), miss(true), Ok(100), miss(false)]);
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

#[test]
fn levels_bring_every_kind_and_a_faster_pace() {
    let world = Run::new(Mode::Classic, 1.into(), Start::STANDARD).world_at(0);
    let herd: Vec<_> = world.herd().take(200).collect();
    assert!(herd[..6].iter().all(|giraffe| giraffe.kind == Kind::Walker));
    for kind in [Kind::Calf, Kind::Giant, Kind::Trotter, Kind::Bobber, Kind::Partner, Kind::Golden]
    {
        assert!(herd.iter().any(|giraffe| giraffe.kind == kind), "{kind:?}");
    }
    let time_for_ten = |from: usize| herd[from + 10].arrives - herd[from].arrives;
    assert!(time_for_ten(100) * 4 < time_for_ten(0) * 3);
}

proptest! {
    #![proptest_config(crate::testing::seeded(120))]

    #[test]
    fn ticks_give_the_same_world_however_they_are_grouped(
        mode in prop::sample::select(&Mode::ALL[..]),
        rules in 1..=RULES_VERSION,
        seed: u32,
        land in Start::LANDS,
        moves in prop::collection::vec((prop::sample::select(&MOVES[..]), 0u32..400), 200),
    ) {
        let land = if mode == Mode::Journey { land } else { 1 };
        let start = Start { lives: 99, land, ..Start::STANDARD };
        let mut at_once = Run::under_rules(rules, mode, seed.into(), start).world_at(0);
        let mut one_by_one = at_once.clone();
        for (neck_move, ticks) in moves {
            at_once.advance(neck_move, ticks);
            (0..ticks).for_each(|_| one_by_one.advance(neck_move, 1));
        }
        prop_assert_eq!(at_once, one_by_one);
    }
}

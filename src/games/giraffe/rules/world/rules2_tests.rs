//! What rules 2 add to a course: stampedes, a Queen who must be won, and later starts.

use proptest::prelude::*;

use super::{
    journey_tests::{assert_nothing_jumps, meet_next},
    *,
};
use crate::games::giraffe::rules::{Run, Summary, autopilot, events::GameEvent};

fn from_land(seed: u32, land: u8) -> Run {
    Run::new(Mode::Journey, seed.into(), Start { land, ..Start::STANDARD })
}

/// Plays the autopilot's moves until `condition` holds.
fn play_until(world: &mut World, condition: impl Fn(&World) -> bool) {
    while !condition(world) {
        assert!(!world.is_over());
        world.advance(autopilot::neck_move(world), 1);
    }
}

/// The plain as its stampede nears, after two perfect kisses, a miss and three plain kisses.
fn before_the_first_stampede() -> World {
    let mut world = from_land(7, 1).world_at(0);
    for rows_off in [0, 0, 3, 1, 1, 1] {
        meet_next(&mut world, rows_off);
    }
    world
}

#[test]
fn a_whole_stampede_pays_double_what_its_meter_says_and_then_ends_the_land() {
    let mut world = before_the_first_stampede();
    let score = world.score;
    assert_eq!((world.level(), world.lives, world.lands_done.len()), (1, 2, 0));
    play_until(&mut world, |world| world.stampede().is_none());
    assert_eq!(world.score - score, 2 * 11 * 150 * 3);
    assert_eq!((world.kisses, world.stampede_kisses(), world.streak), (5, 11, 3));
    assert_eq!((world.level(), world.lives), (2, 3));
    assert!(matches!(
        world.events()[..],
        [GameEvent::StampedeDone { is_whole: true }, GameEvent::LandDone(_)]
    ));
}

#[test]
fn a_stampede_that_is_missed_costs_nothing_and_one_miss_ends_the_doubling() {
    let mut idle = before_the_first_stampede();
    let score = idle.score;
    let stampede = idle.stampedes[0].stampede.clone();
    let mut nearly = idle.clone();
    idle.advance(NeckMove::Shrink, stampede.ends - idle.tick);
    assert_eq!((idle.score, idle.streak, idle.misses, idle.lives), (score, 3, 1, 3));

    play_until(&mut nearly, |world| world.stampede_kisses() == 10);
    nearly.neck = 0;
    nearly.advance(NeckMove::Shrink, stampede.ends - nearly.tick);
    assert_eq!(nearly.score - score, 10 * 150 * 3);
    assert_eq!(nearly.target, idle.target);
}

#[test]
fn the_slowest_neck_has_thousands_of_heads_to_kiss_and_each_is_paid() {
    let run = from_land(7, 5);
    let tuning = Tuning { stretch: 0, shrink: 0, reach: 20, ..run.tuning };
    let mut world = Run { tuning, ..run }.world_at(0);
    world.advance(NeckMove::Stay, LAST_TICK);
    let met = &world.stampedes[0];
    assert!(world.is_finished && met.kiss_count() > 5000);
    let kisses = world.meetings.iter().filter_map(Meeting::kiss);
    assert_eq!(world.score, met.points() + kisses.map(|kiss| kiss.points).sum::<u64>());
}

#[test]
fn the_queen_offers_a_missed_kiss_again_until_it_is_won_or_the_lives_are_gone() {
    let mut world = from_land(7, 5).world_at(0);
    play_until(&mut world, |world| world.target.pose == 2);
    for lives in [2, 1] {
        assert_eq!(meet_next(&mut world, 3), [GameEvent::Miss]);
        assert_eq!((world.lives, world.target.pose), (lives, 2));
        assert_eq!(world.land_progress(Land::Hills), (10, 11));
    }
    assert_eq!(meet_next(&mut world.clone(), 3), [GameEvent::Miss, GameEvent::GameOver]);
    assert_eq!(meet_next(&mut world, 0).last(), Some(&GameEvent::Finished));
    assert_eq!(world.lands_done[0].stars.each(), [true, false, true]);
}

#[test]
fn a_later_start_plays_the_lands_from_there_on_and_nothing_jumps_in_it() {
    for land in Start::LANDS {
        let game = autopilot::play_run(&from_land(land.into(), land), LAST_TICK);
        let summary = Summary::of(game.world());
        assert_eq!(summary.star_count(), 3 * usize::from(6 - land));
        assert_eq!(summary.stars[usize::from(land - 1)].count(), 3);
        let first_land = game.world().lands_done[0].tick;
        assert_nothing_jumps(autopilot::play_run(game.run(), first_land).run());
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(20))]

    #[test]
    fn a_perfect_journey_has_93_heads_and_three_quirks_and_is_brisk(seed: u32) {
        let game = autopilot::play_run(&from_land(seed, 1), LAST_TICK);
        let world = game.world();
        prop_assert_eq!((world.kisses, world.stampede_kisses()), (41, 93));
        let named = world.meetings.iter().filter(|met| met.giraffe.look.is_some());
        prop_assert_eq!(named.filter(|met| met.giraffe.quirk.is_some()).count(), 3);
        prop_assert!(world.stampedes[0].stampede.starts <= 25 * 200 && world.tick <= 180 * 200);
    }
}

//! The rules that a course adds, as rules 1 have them.

use proptest::prelude::*;

use super::*;
use crate::games::giraffe::rules::{
    Run, Summary,
    album::Look,
    arrivals::{ItemKind, Kind},
    autopilot,
    events::{GameEvent, MeetingOutcome},
};

fn journey(seed: u32) -> World {
    Run::under_rules(1, Mode::Journey, seed.into(), Start::STANDARD).world_at(0)
}

/// Meets the next leaf, ostrich or giraffe with the head `rows_off` rows from it.
pub(super) fn meet_next(world: &mut World, rows_off: i32) -> Vec<GameEvent> {
    let before = (world.met, world.item_meetings.len());
    while (world.met, world.item_meetings.len()) == before {
        let item = world.items_ahead().next();
        let row = item.map_or(world.target.row_at(world.tick + 1, &world.tuning), |item| item.row);
        world.neck = (if row > TOP_ROW / 2 { row - rows_off } else { row + rows_off }) * ROW;
        let arrives = item.map_or(world.target.arrives, |item| item.arrives);
        world.advance(NeckMove::Stay, arrives.saturating_sub(world.tick + 1).max(1));
    }
    world.events()
}

/// Plays without a fault, but with no perfect kiss, until `condition` holds.
fn play_until(world: &mut World, condition: impl Fn(&World) -> bool) {
    while !condition(world) {
        assert!(!world.is_over());
        let is_ostrich = world.items_ahead().next().is_some_and(|it| it.kind == ItemKind::Ostrich);
        meet_next(world, if is_ostrich { 2 } else { 1 });
    }
}

fn last_points(world: &World) -> u64 {
    world.meetings.back().unwrap().kiss().unwrap().points
}

#[test]
fn the_first_giraffe_waits_ten_seconds_and_then_walks_on_at_no_cost() {
    let mut world = journey(7);
    let first = world.target;
    world.advance(NeckMove::Shrink, first.arrives + 2000);
    assert_eq!(world.met, 0);
    assert!(world.giraffes_seen(world.tick).iter().map(|seen| seen.is_standing).eq([true]));
    assert_eq!(meet_next(&mut world, 5), []);
    assert_eq!(
        (world.meetings[0].outcome, world.lives, world.misses),
        (MeetingOutcome::WalkedOn, 3, 0)
    );
    assert_eq!(meet_next(&mut world, 5), [GameEvent::Miss]);
}

#[test]
fn a_kiss_is_worth_half_as_much_again_if_perfect_and_triple_with_a_leaf() {
    let mut world = journey(7);
    meet_next(&mut world, 1);
    meet_next(&mut world, 0);
    assert_eq!((last_points(&world), world.score), (300, 400));

    play_until(&mut world, |world| world.target.leaf.is_some());
    let plain = u64::from(world.streak + 1) * 100;
    for (leaf_off, giraffe_off, points) in [(1, 1, plain * 3), (0, 0, plain * 9 / 2), (2, 1, plain)]
    {
        let mut world = world.clone();
        assert_eq!(meet_next(&mut world, leaf_off).contains(&GameEvent::Leaf), leaf_off < 2);
        meet_next(&mut world, giraffe_off);
        assert_eq!((last_points(&world), world.has_leaf), (points, false));
    }
}

#[test]
fn a_peck_ends_the_streak_and_drops_the_leaf_but_costs_no_life() {
    let mut world = journey(7);
    play_until(&mut world, |world| world.has_leaf && world.items_ahead().next().is_some());
    assert_eq!(meet_next(&mut world, 1), [GameEvent::Peck]);
    assert_eq!((world.streak, world.has_leaf, world.lives), (0, false, 3));
    meet_next(&mut world, 1);
    assert_eq!(last_points(&world), 100);
    play_until(&mut world, World::is_over);
    assert_eq!(world.lands_done[4].stars.each(), [true, false, true]);
}

#[test]
fn a_miss_drops_the_leaf_and_a_leaf_left_costs_only_its_star() {
    let mut world = journey(7);
    play_until(&mut world, |world| world.target.leaf.is_some());
    let mut missing = world.clone();
    meet_next(&mut missing, 0);
    assert_eq!((meet_next(&mut missing, 2), missing.has_leaf), (vec![GameEvent::Miss], false));

    meet_next(&mut world, 2);
    play_until(&mut world, |world| world.lands_done.len() == 2);
    assert_eq!((world.streak, world.lands_done[1].stars.each()), (24, [true, true, false]));
}

#[test]
fn the_first_land_has_a_star_for_three_perfect_kisses() {
    for perfects in [2, 3] {
        let mut world = journey(7);
        (0..perfects).for_each(|_| drop(meet_next(&mut world, 0)));
        play_until(&mut world, |world| world.interlude().is_some());
        assert_eq!(world.lands_done[0].stars.collected, perfects == 3);
    }
}

#[test]
fn an_interlude_gives_back_one_life_and_lasts_three_seconds_with_nobody_in_sight() {
    let mut world = journey(7);
    play_until(&mut world, |world| world.met == 10);
    meet_next(&mut world, 3);
    let events = meet_next(&mut world, 3);
    assert!(matches!(events[..], [GameEvent::Miss, GameEvent::LandDone(_)]));
    assert_eq!((world.lives, world.level(), world.land_progress(Land::Grove)), (2, 2, (0, 12)));
    world.advance(NeckMove::Shrink, 599);
    assert_eq!(world.interlude().map(|interlude| interlude.next), Some(Land::Grove));
    assert!(world.target.distance(world.tick) > 1.0);
    world.advance(NeckMove::Shrink, 1);
    assert_eq!(world.interlude(), None);
}

#[test]
fn whoever_has_a_life_left_after_the_queen_has_finished() {
    let mut world = journey(7);
    play_until(&mut world, |world| world.target.pose == 2);
    for lives in [1, 2] {
        let mut world = World { lives, ..world.clone() };
        let ending = if lives == 1 { GameEvent::GameOver } else { GameEvent::Finished };
        assert_eq!(meet_next(&mut world, 3).last(), Some(&ending));
        assert_eq!((world.is_over(), world.level(), world.lives), (true, 5, lives - 1));
        assert_eq!(Summary::of(&world).stars[4].got_through, lives == 2);
    }
}

#[test]
fn every_named_giraffe_is_met_at_home_and_three_in_a_journey() {
    let mut seen = Vec::new();
    for seed in 0..200 {
        let named: Vec<Giraffe> = journey(seed).herd().filter(|it| it.look.is_some()).collect();
        assert_eq!(named.len(), 3);
        for giraffe in named {
            assert_eq!(giraffe.land, Some(giraffe.look.unwrap().profile().home));
            seen.extend(giraffe.look);
        }
    }
    assert!(Look::ALL.iter().all(|look| seen.contains(look)));
}

#[test]
fn nothing_jumps_in_the_picture_and_there_is_one_queen() {
    let run = Run::under_rules(1, Mode::Journey, 7.into(), Start::STANDARD);
    assert_nothing_jumps(autopilot::play_run(&run, LAST_TICK).run());
}

/// Asserts that every giraffe of a run walks into the picture and through it, with no jump.
pub(super) fn assert_nothing_jumps(run: &Run) {
    let mut world = run.world_at(0);
    let mut before = world.giraffes_seen(0);
    for neck_move in run.moves.each_tick() {
        world.advance(neck_move, 1);
        let seen = world.giraffes_seen(world.tick);
        assert!(seen.iter().filter(|seen| seen.giraffe.kind == Kind::Queen).count() <= 1);
        for now in &seen {
            match before.iter().find(|then| then.giraffe.number == now.giraffe.number) {
                None => assert!(now.distance > 1.1, "{now:?}"),
                Some(then) => {
                    assert!((then.distance - now.distance).abs() < 0.005, "{then:?} {now:?}");
                    let leap = if now.giraffe.quirk.is_some() { 2 } else { 1 };
                    assert!((then.row - now.row).abs() <= leap, "{then:?} {now:?}");
                }
            }
        }
        before = seen;
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn a_journey_has_five_lands_of_twelve_and_takes_about_three_minutes(seed: u32) {
        let herd: Vec<Giraffe> = journey(seed).herd().collect();
        for giraffe in &herd {
            prop_assert_eq!(giraffe.land, Some(Land::ALL[(giraffe.number as usize - 1) / 12]));
            prop_assert_eq!(giraffe.kind == Kind::Queen, giraffe.number == 60);
        }
        prop_assert!(herd.len() == 62 && herd.len() <= MEETINGS_KEPT);
        let seconds = (herd[61].passes - herd[0].waits) / 200;
        prop_assert!((170..210).contains(&seconds), "{seconds}");
    }
}

use proptest::prelude::*;

use super::*;
use crate::games::giraffe::rules::{RULES_VERSION, Run, Summary, album::Look, autopilot};

const MOVES: [NeckMove; 4] = [NeckMove::Shrink, NeckMove::Stay, NeckMove::Creep, NeckMove::Stretch];

fn classic(lives: u8) -> World {
    Run::new(Mode::Classic, 7.into(), Start { lives, ..Start::STANDARD }).world_at(0)
}

/// A journey of rules 1, which has no stampedes to play through between its lands.
fn journey(seed: u32) -> World {
    Run::under_rules(1, Mode::Journey, seed.into(), Start::STANDARD).world_at(0)
}

fn from_land(seed: u32, land: u8) -> Run {
    Run::new(Mode::Journey, seed.into(), Start { land, ..Start::STANDARD })
}

/// Meets the target with the head `above` rows above it.
fn meet(world: &mut World, above: i32) -> MeetingOutcome {
    world.neck = (world.target.row + above) * ROW;
    world.advance(NeckMove::Stay, world.target.passes - world.tick);
    world.meetings.back().unwrap().outcome
}

#[test]
fn a_streak_pays_more_and_a_miss_starts_it_again() {
    let mut world = classic(3);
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
    let mut world = classic(1);
    world.advance(NeckMove::Shrink, u32::MAX);
    assert!(world.is_over());
    assert_eq!(world.tick, world.meetings[0].giraffe.passes);
}

#[test]
fn a_golden_kiss_gives_back_only_a_lost_life() {
    let mut world = classic(2);
    let lives = [0, 3, 0].map(|above| {
        world.target.kind = Kind::Golden;
        meet(&mut world, above);
        world.lives
    });
    assert_eq!(lives, [2, 1, 2]);
}

#[test]
fn the_neck_stretches_70_a_second_and_shrinks_45() {
    let mut world = classic(3);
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

/// Meets the next leaf, ostrich or giraffe with the head `rows_off` rows from it.
fn meet_next(world: &mut World, rows_off: i32) -> Vec<GameEvent> {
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
    assert_eq!(world.meetings[0].outcome, MeetingOutcome::WalkedOn);
    assert_eq!((world.lives, world.misses), (3, 0));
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

/// Asserts that every giraffe walks into the picture and through it with no jump, and that there is
/// only one Queen, while the autopilot plays `run` for `ticks`.
fn assert_nothing_jumps(run: &Run, ticks: u32) {
    let mut world = run.world_at(0);
    let mut before = world.giraffes_seen(0);
    while world.tick < ticks && !world.is_over() {
        world.advance(autopilot::neck_move(&world), 1);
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

fn autopilot_until(world: &mut World, condition: impl Fn(&World) -> bool) {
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
    autopilot_until(&mut world, |world| world.stampede().is_none());
    assert_eq!(world.score - score, 2 * 11 * 150 * 3);
    assert_eq!((world.kisses, world.stampede_kisses(), world.streak), (5, 11, 3));
    assert_eq!((world.level(), world.lives), (2, 3));
    let plain_done = GameEvent::LandDone(world.lands_done[0]);
    assert_eq!(world.events(), [GameEvent::StampedeDone { is_whole: true }, plain_done]);
}

#[test]
fn a_stampede_that_is_missed_costs_nothing_and_one_miss_ends_the_doubling() {
    let mut idle = before_the_first_stampede();
    let score = idle.score;
    let stampede = idle.stampedes[0].stampede.clone();
    let mut nearly = idle.clone();
    idle.advance(NeckMove::Shrink, stampede.ends - idle.tick);
    assert_eq!((idle.score, idle.streak, idle.misses, idle.lives), (score, 3, 1, 3));

    autopilot_until(&mut nearly, |world| world.stampede_kisses() == 10);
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
    autopilot_until(&mut world, |world| world.target.pose == 2);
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
fn a_later_start_plays_the_lands_from_there_on_and_nothing_jumps_in_any_journey() {
    for land in Start::LANDS {
        let game = autopilot::play_run(&from_land(land.into(), land), LAST_TICK);
        let summary = Summary::of(game.world());
        assert_eq!(summary.star_count(), 3 * usize::from(6 - land));
        assert_eq!(summary.stars[usize::from(land - 1)].count(), 3);
        assert_nothing_jumps(game.run(), game.world().lands_done[0].tick);
    }
    assert_nothing_jumps(&Run::under_rules(1, Mode::Journey, 7.into(), Start::STANDARD), LAST_TICK);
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

    #[test]
    fn a_journey_of_rules_1_has_five_lands_of_twelve_and_takes_about_three_minutes(seed: u32) {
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

//! Simulated players show that the giraffe game is fair. The benchmark does so on far more seeds.

#[path = "support/giraffe/mod.rs"]
#[expect(dead_code, reason = "the benchmark uses the rest")]
mod simulation;

use neck_and_neck::games::giraffe::{Mode, Run, Start, Tuning};
use proptest::{prelude::*, test_runner::RngSeed};

use simulation::{
    Games, fairness,
    keyboard::{Keys, Repeat},
    player::{Habit, Profile, Skill},
};

/// 660/40, 500/83 and 250/33 ms, as near as ticks allow.
const REPEATS: [Repeat; 3] =
    [Repeat::SLOWEST, Repeat { delay: 100, interval: 17 }, Repeat { delay: 50, interval: 7 }];

fn journeys(skill: Skill, keys: Keys, seeds: u32) -> Games {
    Games::play(Mode::Journey, Profile::holder(skill), keys, Start::STANDARD.lives, seeds)
}

#[test]
fn a_classic_game_lasts_one_to_three_minutes_however_the_key_is_worked() {
    for habit in [Habit::Holds, Habit::Taps] {
        for keys in [Keys::SLOWEST_SPACE, Keys::SpaceWithReleases] {
            let player = Profile { habit, ..Profile::holder(Skill::MIDDLING) };
            let games = Games::play(Mode::Classic, player, keys, Start::STANDARD.lives, 31);
            let seconds = games.median_seconds();
            assert!((60..=180).contains(&seconds), "{habit:?} {keys:?}: {seconds} s");
        }
    }
}

#[test]
fn without_releases_a_new_player_gets_started_and_an_expert_gets_through() {
    let new = journeys(Skill::NEW, Keys::SLOWEST_SPACE, 40);
    assert!(new.percent(|world| world.level() > 1) >= 90.0);
    assert!(journeys(Skill::EXPERT, Keys::SLOWEST_SPACE, 40).percent_finished() >= 85.0);
}

#[test]
fn the_arrows_do_as_well_without_releases_as_space_does_with_them() {
    let arrows = journeys(Skill::NEW, Keys::ARROWS, 10);
    let releases = journeys(Skill::NEW, Keys::SpaceWithReleases, 10);
    assert!((arrows.percent_kissed() - releases.percent_kissed()).abs() <= 1.0);
    assert!((arrows.percent_finished() - releases.percent_finished()).abs() <= 3.0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_mode_can_be_played_without_a_fault(
        seed: u32,
        neck in Start::NECKS,
        repeat in prop::sample::select(&REPEATS[..]),
        land in Start::LANDS,
    ) {
        for (mode, land) in [(Mode::Journey, land), (Mode::Daily, 1), (Mode::Classic, 1)] {
            let run = Run::new(mode, seed.into(), Start { neck, lives: 1, land });
            let past_the_top_level = u32::from(Tuning::CLASSIC.top_level) + 2;
            prop_assert_eq!(fairness::play(&run, repeat, past_the_top_level), Ok(()));
        }
    }
}

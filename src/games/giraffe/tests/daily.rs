//! The daily: what the screen says of a try is what is stored.

use std::fs;

use super::*;
use crate::games::giraffe::state;

/// The milliseconds after which the first giraffe has given up waiting.
const FIRST_GIRAFFE_MET: u64 = 14_000;

fn next_morning() -> jiff::Timestamp {
    "2026-12-26T08:00Z".parse().unwrap()
}

/// The day of each stored try, and whether it is practice.
fn stored_tries(home: &Path) -> Vec<(i8, bool)> {
    stored_runs(home).iter().map(|run| (run.daily.unwrap().day(), run.is_practice)).collect()
}

#[test]
fn the_dailys_lines_are_shown_and_copied() {
    let mut arcade = Arcade::new(None);
    arcade.open_daily().press("Space").pass(40_000).press("x").shows("2026-12-25").shows("· × × ×");
    arcade.press("c").shows("Copied");
    let text = arcade.copied().unwrap().to_owned();
    assert_eq!(text.lines().count(), 4);
    assert!(text.starts_with("Neck and Neck 2026-12-25: 0 points") && text.contains('×'), "{text}");
    assert_eq!(text, arcade.lines_on_exit().join("\n"));
}

#[test]
fn the_classic_daily_herd_ends_with_a_line_to_share() {
    let daily = Run::daily(Mode::Classic, jiff::civil::date(2026, 12, 25), Start::STANDARD);
    let mut arcade = opened_on(Setup::new(daily), None);
    arcade.shows("seed 20261225").press("Space").pass(20_000).shows("2026-12-25").shows("c copy");
    assert!(arcade.lines_on_exit()[0].starts_with("Neck and Neck 2026-12-25: 0 points"));
}

#[test]
fn a_try_counts_only_once_it_has_met_a_giraffe() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily().press("Space").pass(2000).press("Esc Esc").open("Daily").shows("to play");
    assert!(stored_tries(home.path()).is_empty() && arcade.lines_on_exit().is_empty());
    arcade.open_daily().shows("this try counts").press("Space").pass(FIRST_GIRAFFE_MET);
    arcade.press("Esc").shows("Paused").press("Esc").open("Daily").shows("done");
    assert_eq!(stored_tries(home.path()), [(25, false)]);
}

#[test]
fn a_card_that_was_left_open_overnight_starts_the_new_days_try() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily().shows("2026-12-25: this try counts");
    arcade.context().session.wall_clock = next_morning;
    arcade.press("Space").lacks("Practice").pass(40_000).shows("2026-12-26").lacks("Practice");
    assert_eq!(stored_tries(home.path()), [(26, false)]);
}

#[test]
fn a_ghost_of_another_herd_does_not_hold_the_card_to_its_day() {
    let mut arcade =
        opened_on(Setup { run: journey(), ghost: Some(journey()), is_demo: false }, None);
    arcade.finish_work().press("Tab").shows("2026-12-25: this try counts");
    arcade.context().session.wall_clock = next_morning;
    arcade.press("Space").lacks("Practice");
}

#[test]
fn a_try_that_was_paused_overnight_says_that_it_is_practice() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily().press("Space").pass(1000).press("p").lacks("Practice");
    arcade.context().session.wall_clock = next_morning;
    arcade.press("p").shows("Practice").pass(40_000).shows("Practice");
    assert_eq!(stored_tries(home.path()), [(25, true)]);
}

#[test]
fn only_the_try_that_ends_first_counts_among_several_arcades() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut playing, mut waiting] = [(); 3].map(|()| Arcade::new(Some(home.path())));
    playing.open_daily().press("Space").pass(FIRST_GIRAFFE_MET + 1000);
    waiting.open_daily().shows("this try counts");
    first.open_daily().press("Space").pass(FIRST_GIRAFFE_MET).press("Esc Esc");
    first.open("Daily").shows("done");
    waiting.press("Space").shows("Practice");
    playing.close();
    assert!(playing.lines_on_exit()[0].contains("practice"));
    assert!(!first.lines_on_exit()[0].contains("practice"));
    assert_eq!(stored_tries(home.path()), [(25, false), (25, true)]);
}

#[test]
fn keeping_a_try_reads_no_earlier_run_again() {
    let home = tempfile::tempdir().unwrap();
    let mut earlier = Arcade::new(Some(home.path()));
    earlier.open_daily().press("Space").pass(FIRST_GIRAFFE_MET).press("Esc Esc");
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily().shows("Reading your runs").finish_work().shows("Practice");
    fs::write(&state::progress(arcade.context()).runs[0].path, "damaged").unwrap();
    arcade.press("Space").pass(FIRST_GIRAFFE_MET + 1000).press("Esc Esc").finish_work();
    let stored = state::runs(arcade.context()).cloned().unwrap();
    assert_eq!((stored.progress.runs.len(), stored.skipped.len()), (2, 0));
}

//! What the app keeps, and what it does when it cannot.

use std::fs;

use super::*;

const SAMPLE: &str = include_str!("../../../../tests/samples/run-v1.json");

#[test]
fn nothing_is_written_until_there_is_something_to_keep() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_classic().press("Space").play_until("Game over").open("Settings").press("Down Esc");
    let run = Run::new(Mode::Classic, 1.into(), Start::STANDARD);
    Setup { run, ghost: None, is_demo: true }.open(arcade.context());
    arcade.pass(9000).shows("Streak 3");
    arcade.close();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn a_run_is_kept_once_listed_watched_and_played_again() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.kiss_one().pass(20_000).shows("A new best");
    arcade.open_classic().finish_work().shows("Level with Ghost");
    assert_eq!(stored_runs(home.path()).len(), 1);
    arcade.open_tab("Scores").finish_work().shows("1 run");
    arcade.press("Enter").shows("Replay ×1").shows("Score 0");
    arcade.press("+ + p").pass(9000).shows("Score 0");
    arcade.press("p").pass(9000).shows("Game over").shows("1 kiss");
    arcade.press("Esc").shows("Standard start");
    arcade.press("Enter Enter").shows("Hold Space").shows("seed 7");
}

#[test]
fn other_starts_rank_apart_and_foreign_files_are_named() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.kiss_one().press("Esc Esc");
    let runs = runs_folder(home.path());
    fs::write(runs.join("nine-lives.json"), SAMPLE).unwrap();
    fs::write(runs.join("torn.json"), &SAMPLE[..99]).unwrap();
    arcade.send(&Event::Resize(120, 24)).open_tab("Scores").finish_work();
    arcade.lacks("65,400").shows("Skipped");
    arcade.press("Right").shows("Neck 20, 9 lives").shows("65,400");
}

#[test]
fn each_run_that_cannot_be_kept_gets_a_notice_and_the_game_plays_on() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    for home in [None, Some(in_the_way.path())] {
        let mut arcade = Arcade::new(home);
        for _ in 0..2 {
            arcade.kiss_one().press("Esc Esc").shows("Runs can't be kept");
            arcade.press("Up").lacks("Notice");
        }
    }
}

#[test]
fn a_setting_shows_at_once_and_is_there_next_time() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::launch(None, Some(home.path()), ColourDepth::TrueColour);
    arcade.open("Settings");
    let dark = arcade.frame()[(0, 0)].bg;
    assert_ne!(arcade.press("Right").frame()[(0, 0)].bg, dark);
    arcade.select("Stretching").press("Enter");
    let mut later = Arcade::new(Some(home.path()));
    later.open_classic().shows("again to shrink").open("Settings").shows("● light");
}

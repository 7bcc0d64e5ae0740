//! The giraffe game, played through the whole app.

mod arrows;
mod daily;
mod game;
mod journey;
mod scores;
mod storage;
mod two_players;

use std::path::PathBuf;

use super::{
    rules::{Mode, Run, Start, progress::StoredRun},
    screen::Setup,
    settings::CONTROL,
    store::{self, StoredRuns},
};
use crate::app::harness::*;

/// The journey that the menu opens in these tests.
fn journey() -> Run {
    Run::new(Mode::Journey, 7.into(), Start::STANDARD)
}

fn runs_folder(home: &Path) -> PathBuf {
    store::folder(&Folders::under(home, home))
}

fn stored_runs(home: &Path) -> Vec<StoredRun> {
    StoredRuns::read(&runs_folder(home)).progress.runs
}

/// The arcade as `neck giraffe` opens it on `setup`.
fn opened_on(setup: Setup, home: Option<&Path>) -> Arcade {
    Arcade::launch(Some(setup.first_screen()), home, ColourDepth::Monochrome)
}

/// The start card of a journey with `--toggle`, and enough lives to reach a stampede.
fn toggling() -> Arcade {
    let mut arcade = Arcade::new(None);
    arcade.context().settings.set(&CONTROL, "toggle");
    arcade.press("m").open("Giraffe").press("o Right Right Right Enter");
    arcade
}

impl Arcade {
    /// Goes back to the menu, and opens a tab of the progress.
    #[track_caller]
    pub fn open_tab(&mut self, name: &str) -> &mut Self {
        self.open("Progress").click(name)
    }

    pub fn open_daily(&mut self) -> &mut Self {
        self.open("Daily").press("Enter")
    }

    pub fn open_classic(&mut self) -> &mut Self {
        self.open("Giraffe").press("Backtab").shows("● Classic")
    }

    /// Lets the game run until the screen shows `text`.
    #[track_caller]
    fn play_until(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            self.lacks("Game over").pass(200);
        }
        self
    }

    /// Holds `key` for `milliseconds`, once it has begun to repeat.
    fn repeat(&mut self, key: &str, milliseconds: u64) -> &mut Self {
        (0..milliseconds / 40).fold(self, |arcade, _| arcade.press(key).pass(40))
    }

    /// Opens the classic game and kisses the first giraffe, for 100 points or a little more.
    pub fn kiss_one(&mut self) -> &mut Self {
        self.open_classic().mouse(MouseEventKind::Down(MouseButton::Left), 0, 0).pass(1900);
        self.mouse(MouseEventKind::Up(MouseButton::Left), 0, 0).pass(1300).shows("Streak 1")
    }
}

#[test]
fn each_view_looks_as_it_did() {
    for (name, screen, keys) in [
        ("giraffe_start", "Giraffe", ""),
        ("map", "Progress", ""),
        ("album", "Progress", "Tab"),
        ("scores_empty", "Progress", "Backtab"),
    ] {
        insta::assert_snapshot!(name, Arcade::new(None).open(screen).press(keys).text());
    }
    let mut arcade = Arcade::new(None);
    insta::assert_snapshot!("giraffe_kiss", arcade.kiss_one().text());
    insta::assert_snapshot!("giraffe_over", arcade.pass(20_000).press("x").text());
}

#[test]
fn the_giraffe_screen_looks_as_it_did_in_colour_and_in_large_windows() {
    for (size, mut arcade) in in_three_sizes() {
        arcade.open("Giraffe");
        insta::assert_snapshot!(format!("giraffe_{size}"), arcade.text_with_colours());
    }
}

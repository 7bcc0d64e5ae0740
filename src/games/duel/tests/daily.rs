//! The daily quest. The harness's date is 2026-12-25.

use super::*;
use crate::{app::files::records, games::duel::store::SavedDaily};

/// Saves the start of `game` as the first try of `date`, which spares a test the search.
fn save_daily(home: &Path, date: &str, game: &Attempt) {
    let game = Attempt::new(game.quest().clone(), game.seed());
    let daily = SavedDaily { date: date.parse().unwrap(), game };
    records::update(&Folders::under(home, home), |_| Some(daily)).unwrap();
}

impl Arcade {
    fn open_daily_quest(&mut self) -> &mut Self {
        self.open("Daily").select("Quest").press("Enter")
    }
}

/// The seed is pinned, since it must be the same on every machine.
#[test]
fn the_search_shows_progress_can_be_left_and_finds_the_days_seed() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily_quest().shows("trying road 1").press("Esc").shows("▸ Quest");
    arcade.press("Enter").finish_work().shows("Daily  Foe 1").shows("bars the way");
    let saved = stored(home.path(), "daily-quest");
    assert!(saved.contains(r#""seed":273090438,"#), "{saved}");
    assert!(!record_file(home.path(), "quest").exists());
}

#[test]
fn the_first_try_has_no_hints_ends_with_lines_to_share_and_outlasts_practice() {
    let home = tempfile::tempdir().unwrap();
    let game = won_game();
    let decisions = game.decisions();
    save_daily(home.path(), "2026-12-25", &game);
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily_quest().press("x h").lacks("hints").decide(&decisions[..1]);
    arcade.press("Esc").shows("Go on with").press("Enter").decide(&decisions[1..]);
    arcade.pass(9000).finish_work().shows("The coach won in").press("c").shows("Copied");
    assert_eq!(arcade.copied().unwrap(), arcade.lines_on_exit().join("\n"));
    assert_eq!(arcade.lines_on_exit()[0], "Neck and Neck 2026-12-25: Sir Connor");
    assert_eq!(arcade.copied().unwrap().matches('★').count(), decisions.len());

    let result = stored(home.path(), "daily-quest");
    arcade.press("Enter x").shows("Practice  Foe 1").shows("hints").decide(decisions);
    assert!(arcade.lines_on_exit()[0].ends_with("(practice)"));
    assert_eq!(stored(home.path(), "daily-quest"), result);
    assert!(!record_file(home.path(), "best-quest").exists());
    arcade.open("Daily").shows("done");
}

#[test]
fn an_unfinished_daily_of_another_day_is_replaced_only_after_asking() {
    let home = tempfile::tempdir().unwrap();
    save_daily(home.path(), "2026-12-24", &won_game());
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open_daily_quest().shows("2026-12-24 is unfinished").press("Esc x 2 x");
    arcade.shows("Daily  Foe 1 of 3 · round 2");
    arcade.open("Daily").select("Quest").hold("Enter", 500, 20).shows("is unfinished");
    arcade.press("Enter").shows("trying road").shows("2026-12-25");
}

#[test]
fn only_one_of_two_arcades_has_the_first_try() {
    let home = tempfile::tempdir().unwrap();
    save_daily(home.path(), "2026-12-25", &won_game());
    let [mut first, mut second] = [(); 2].map(|()| Arcade::new(Some(home.path())));
    second.open_daily_quest().press("x");
    first.open_daily_quest().press("x 2 x").shows("Daily  Foe 1");
    second.press("1 x").shows("Another arcade").shows("Practice  Take one");
}

#[test]
fn the_sample_of_a_result_gives_its_lines() {
    let home = tempfile::tempdir().unwrap();
    fs::write(record_file(home.path(), "daily-quest"), sample("daily-quest-v1")).unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    insta::assert_snapshot!("daily_result", arcade.open_daily_quest().finish_work().text());
}

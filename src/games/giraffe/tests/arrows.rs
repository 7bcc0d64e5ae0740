//! The arrows: exact in any terminal, taught on screen, and giving way to the player's own keys.

use std::fs;

use super::*;

/// All that `neck keys` printed in release 0.1.0, as a player may have pasted it.
const PASTED_KEYS: &str = include_str!("../../../../tests/samples/settings-v1-all-keys.toml");
const LESSON: &str = "↑ stretches, ↓ shrinks";

pub fn with_settings(text: &str) -> (Arcade, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let file = Folders::under(home.path(), home.path()).settings_file();
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
    (Arcade::new(Some(home.path())), home)
}

fn release(code: KeyCode) -> Event {
    Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release))
}

#[test]
fn the_peak_follows_the_time_between_the_two_presses_in_either_mode() {
    for control in ["hold", "toggle"] {
        for (time, peak) in [(100, 7), (300, 21), (500, 35), (900, 63), (1200, 84)] {
            let mut arcade = Arcade::new(None);
            arcade.context().settings.set(&CONTROL, control);
            arcade.open("Giraffe").press("o Down Down Down Down Enter").shows("Neck 0");
            arcade.press("Up").pass(time).press("Down").shows(&format!("Neck {peak} "));
            arcade.pass(2000).shows("Neck 0");
        }
    }
}

#[test]
fn a_game_does_not_switch_the_up_arrow_off_as_it_does_a_toggle() {
    toggling().press("Up").play_until("Press ↑ at ▲, and ↓ at ▼").pass(2000).shows("Neck 100");
}

#[test]
fn the_first_hold_is_at_full_speed_in_a_terminal_that_is_known_to_report_releases() {
    let mut arcade = Arcade::new(None);
    arcade.context().session.expects_releases = true;
    arcade.open("Giraffe").press("Space").pass(600).send(&release(KeyCode::Char(' ')));
    arcade.shows("Neck 62").pass(200).shows("Neck 53");
}

#[test]
fn the_start_card_teaches_space_first_and_the_arrows_until_a_release_is_seen() {
    let mut arcade = Arcade::new(None);
    let text = arcade.open("Giraffe").text();
    assert!(text.find("Hold Space").unwrap() < text.find(LESSON).unwrap());
    arcade.pass(100).send(&release(KeyCode::Enter)).lacks(LESSON).shows("↑↓ neck");
}

#[test]
fn only_a_miss_that_the_repeat_delay_caused_teaches_the_arrows() {
    let mut too_short = Arcade::new(None);
    too_short.open_classic().press("Space").pass(3300).shows("Too low").shows(LESSON);
    too_short.press("Up").lacks(LESSON);

    let mut too_long = Arcade::new(None);
    too_long.open_classic().press("Space").pass(660).repeat("Space", 2640);
    too_long.shows("Too high").lacks(LESSON);

    let mut exact = Arcade::new(None);
    exact.open_classic().press("Up Down").pass(3300).shows("Too low").lacks(LESSON);
}

#[test]
fn the_arrows_work_beside_every_key_that_the_release_listed() {
    let with_w = PASTED_KEYS.replace("stretch = \"space\"", "stretch = \"w\"");
    for settings in [PASTED_KEYS, &with_w] {
        let (mut arcade, _home) = with_settings(settings);
        arcade.lacks("Mend").open("Giraffe").shows(LESSON).press("o Up Enter").shows("Neck 25");
        arcade.press("Up").pass(500).shows("Neck 60").press("Down").pass(200).shows("Neck 51");
    }
}

#[test]
fn an_arrow_that_the_player_has_given_to_another_action_stays_with_it() {
    let settings = "[keys]\nstretch = \"up\"";
    let pasted = PASTED_KEYS.replace("stretch = \"space\"", "stretch = \"up\"");
    for settings in [settings, &pasted] {
        let (mut arcade, _home) = with_settings(settings);
        arcade.lacks("Mend").open("Giraffe").shows("Hold ↑").shows("The mouse button works too");
        arcade.press("Up").pass(500).shows("Neck 29");
    }
}

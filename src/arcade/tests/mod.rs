//! The arcade as a whole. Each game's own screens are tested in its folder.

mod keys;
mod random_input;
mod screens;
mod sound;

use super::menu;
use crate::{
    app::harness::*,
    games::giraffe::screen::replay::ReplayScreen,
    games::giraffe::{rules::Run, screen::Setup},
};

#[test]
fn the_menu_is_still_and_moves_by_arrows_letters_and_mouse() {
    let mut arcade = Arcade::new(None);
    assert!(!arcade.top().is_animating());
    arcade.press("Esc j j k").shows("▸ Daily").press("Up Up").shows("▸ Settings");
    assert!(!arcade.has_quit());
    arcade.click("Giraffe").shows("▸ Giraffe").click("Giraffe").shows("Lives 3");
    assert!(arcade.press("Esc").shows("▸ Giraffe").press("q").has_quit());
}

#[test]
fn the_first_enter_plays_and_escape_returns_to_the_row_that_one_came_by() {
    use crate::games::giraffe::rules::{Mode, Start};
    Arcade::new(None).press("Enter").shows("Hold Space");
    for row in menu::rows() {
        Arcade::new(None).open(row.title).press("Esc").shows(&format!("▸ {}", row.title));
    }
    let daily = |mode| Run::daily(mode, jiff::civil::date(2026, 12, 25), Start::STANDARD);
    for (first, row) in [
        (Setup::new(daily(Mode::Daily)).first_screen(), "▸ Daily"),
        (Setup::new(daily(Mode::Classic)).first_screen(), "▸ Giraffe"),
        (ReplayScreen::first_screen(daily(Mode::Daily)), "▸ Progress"),
    ] {
        Arcade::launch(Some(first), None, ColourDepth::Monochrome).press("Esc").shows(row);
    }
}

#[test]
fn a_key_that_is_reported_down_and_up_counts_once() {
    let mut arcade = Arcade::new(None);
    let event = |code, kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
    arcade.send(&event(KeyCode::Enter, KeyEventKind::Release));
    arcade
        .send(&event(KeyCode::Down, KeyEventKind::Press))
        .send(&event(KeyCode::Down, KeyEventKind::Release));
    arcade.shows("▸ Daily");
}

#[test]
fn control_c_quits_everywhere_and_q_is_a_letter_in_a_field() {
    for (screen, keys) in [
        ("Battle", "?"),
        ("Battle", "e q"),
        ("Weapons", "e q"),
        ("Weapons", "c"),
        ("Giraffe", "Space"),
        ("Settings", ""),
    ] {
        for letter in ['c', 'с'] {
            let mut arcade = Arcade::new(None);
            assert!(!arcade.open(screen).press(keys).has_quit(), "{keys}");
            let control_c = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert!(arcade.send(&Event::Key(control_c)).has_quit(), "{keys}");
        }
    }
}

#[test]
fn a_small_window_says_what_it_needs_and_keeps_the_state() {
    let mut arcade = Arcade::new(None);
    let before = arcade.open("Weapons").press("b").text();
    arcade.send(&Event::Resize(40, 10)).shows("Needs 80×23").press("r Esc");
    assert_eq!(arcade.send(&Event::Resize(80, 24)).text(), before);
}

#[test]
fn a_paste_is_never_a_command() {
    let mut arcade = Arcade::new(None);
    assert!(!arcade.send(&Event::Paste("jq\n".repeat(99))).shows("▸ Giraffe").has_quit());
    arcade
        .open("Weapons")
        .press("e")
        .send(&Event::Paste("1+".repeat(500_000)))
        .shows("Over the limit");
}

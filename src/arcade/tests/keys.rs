//! Keys that the player has changed, and doing without letter keys.

use std::fs;

use crate::{
    app::harness::*,
    arcade::menu,
    ui::{Binding, Keymap},
};

/// An arcade whose settings file holds `text`, and the folder that it is in.
fn with_settings(text: &str) -> (Arcade, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let file = Folders::under(home.path(), home.path()).settings_file();
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
    (Arcade::new(Some(home.path())), home)
}

#[test]
fn changed_keys_work_and_are_the_ones_shown() {
    let (mut arcade, _home) = with_settings("[keys]\nstretch = \"w\"\npause = [\"F2\", \"x\"]");
    arcade.open("Giraffe").shows("Hold w").lacks("Space").press("Space").pass(100).shows("Hold w");
    arcade.press("w").pass(100).shows("F2 pause").press("p").lacks("Paused");
    arcade.press("x").shows("Paused").shows("Press F2").press("?").shows("F2 x");
}

#[test]
fn the_settings_know_the_keys_of_every_screen_on_the_menu() {
    let known = crate::arcade::bindings_by_screen();
    for row in menu::rows() {
        let bindings = Arcade::new(None).open(row.title).top().bindings();
        let has_all = |screen: &Vec<_>| bindings.iter().all(|binding| screen.contains(binding));
        assert!(known.iter().any(has_all), "{} is not in its game's screens", row.title);
    }
}

#[test]
fn a_hold_is_inferred_on_any_key() {
    let after_holding = |settings, key| {
        let (mut arcade, _home) = with_settings(settings);
        arcade.open("Giraffe").press(key).pass(660);
        for _ in 0..20 {
            arcade.press(key).pass(40);
        }
        arcade.lacks("Neck 20 ").text().lines().next().unwrap().to_string()
    };
    assert_eq!(after_holding("keys.stretch = 'ц'", "ц"), after_holding("", "Space"));
}

#[test]
fn a_key_for_two_actions_is_named_and_the_defaults_hold() {
    let (mut arcade, _home) = with_settings("[keys]\nstretch = \"p\"");
    arcade.shows("Mend the settings").shows("pause").open("Giraffe").shows("Hold Space");
}

#[test]
fn the_help_runs_what_is_chosen_so_no_letter_key_is_needed() {
    let mut arcade = Arcade::new(None);
    arcade.open("Battle").press("у").lacks("Name").press("F1").select("e ");
    arcade.press("Enter").lacks("Help").shows("Name").press("Esc F1").select("q ");
    assert!(arcade.press("Enter").has_quit());
}

#[test]
fn the_settings_screen_changes_a_key_for_good_refuses_one_in_use_and_resets() {
    let (mut arcade, home) = with_settings("# mine\n");
    arcade.open("Settings").select("Key to stretch").press("Enter").shows("Press a key");
    assert!(!arcade.press("q").shows("q can't be both").has_quit());
    arcade.press("w").lacks("Press a key").open("Giraffe").shows("Hold w");

    let mut next_time = Arcade::new(Some(home.path()));
    next_time.open("Giraffe").shows("Hold w");
    next_time.open("Settings").select("Reset the keys").press("Enter").shows("Reset the keys?");
    next_time.press("Esc").open("Giraffe").shows("Hold w");
    next_time.open("Settings").select("Reset the keys").press("Enter").pass(660);
    for _held in 0..9 {
        next_time.press("Enter").pass(40).shows("Reset the keys?");
    }
    next_time.pass(3000).press("Enter").pass(1000).lacks("Reset the keys?");
    next_time.open("Giraffe").shows("Hold Space");
    Arcade::new(Some(home.path())).open("Giraffe").shows("Hold Space");
}

#[test]
fn modifiers_and_locks_are_no_keys_and_alt_gr_types_its_character() {
    let key = |code, modifiers| Event::Key(KeyEvent::new(code, modifiers));
    let mut arcade = Arcade::new(None);
    arcade.open("Giraffe");
    for modifier in [KeyModifiers::SUPER, KeyModifiers::HYPER, KeyModifiers::META] {
        assert!(!arcade.send(&key(KeyCode::Char('q'), modifier)).has_quit());
    }
    arcade.send(&key(KeyCode::Char('?'), KeyModifiers::CONTROL | KeyModifiers::ALT)).shows("Help");
    for lock in [KeyCode::CapsLock, KeyCode::NumLock, KeyCode::ScrollLock] {
        arcade.send(&key(lock, KeyModifiers::NONE)).shows("Help");
    }
}

#[test]
fn an_action_chosen_in_the_help_does_not_turn_a_later_tap_into_a_hold() {
    let after_a_tap = |arcade: &mut Arcade| {
        arcade.press("Space").pass(2500).text().lines().next().unwrap().to_string()
    };
    let mut by_help = Arcade::new(None);
    by_help.open("Giraffe").pass(100).press("?").select("m ").press("Enter").shows("sound is on");
    assert_eq!(after_a_tap(&mut by_help), after_a_tap(Arcade::new(None).open("Giraffe").pass(100)));
}

#[test]
fn a_stretch_chosen_in_the_help_ends_when_enter_comes_up() {
    let enter_up =
        KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    let mut arcade = Arcade::new(None);
    arcade.open("Giraffe").pass(100).send(&Event::Key(enter_up));
    arcade.press("?").select("Space").press("Enter").pass(2000).shows("Neck 100");
    arcade.send(&Event::Key(enter_up)).pass(500).lacks("Neck 100");
}

#[test]
fn in_a_field_esc_and_enter_always_work_and_so_do_the_arrows() {
    for others in ["", "quit = 'esc'\ndown = 'enter'", "down = 'n'\nnext_view = 'v'"] {
        let (mut arcade, _home) =
            with_settings(&format!("[keys]\nback = 'z'\nconfirm = 'y'\n{others}"));
        arcade.lacks("Mend").click("Weapons").press("y o z").shows("Find: z").shows("Esc cancel");
        assert!(!arcade.press("Esc").lacks("Find:").has_quit());
        arcade.press("e Lazy:3 Enter").lacks("Esc cancel").shows("Lazy");
        arcade.press("o Down").lacks("▸ Barbarian").press("Enter").lacks("Find:");
    }
}

#[test]
fn each_action_has_one_name_and_default_keys_that_no_other_on_its_screen_has() {
    let screens = crate::arcade::bindings_by_screen();
    let actions: Vec<_> = screens.iter().flatten().flat_map(Binding::actions).collect();
    let mut keymap = Keymap::default();
    for &action in &actions {
        assert!(actions.iter().all(|other| (other.name == action.name) == (*other == action)));
        let keys = keymap.keys(action);
        assert!(!keys.is_empty(), "{action:?}");
        keymap.set(action, Some(keys));
    }
    assert_eq!(keymap.conflict(&screens).map(|conflict| conflict.to_string()), None);
}

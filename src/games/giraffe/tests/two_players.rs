//! Matches between two players.

use std::fs;

use super::{arrows::with_settings, *};

/// The count of three, and a frame.
const COUNT_MS: u64 = 2120;
/// Longer than any match, with its ceremony.
const MATCH_MS: u64 = 120_000;

/// The two numbers that follow `label` on the status line.
fn both(arcade: &Arcade, label: &str) -> Vec<u32> {
    let text = arcade.text();
    let parts = text.lines().next().unwrap().split(label).skip(1);
    parts.map(|part| part.split_whitespace().next().unwrap().parse().unwrap()).collect()
}

#[test]
fn a_match_waits_for_any_of_the_four_keys_and_then_counts_three() {
    for key in ["w", "s", "Up", "Down"] {
        let mut arcade = Arcade::new(None);
        arcade.open("Giraffe").shows("t two players").press("t").pass(5000).shows("to start");
        arcade.press(key).shows("Get ready… 3").pass(1500).shows("Get ready… 1");
        assert_eq!(both(&arcade, "Neck"), [20, 20]);
        arcade.pass(700).lacks("Get ready");
        assert_ne!(both(&arcade, "Neck"), [20, 20]);
    }
}

#[test]
fn each_neck_follows_its_own_last_key_whatever_the_other_player_holds() {
    let mut arcade = Arcade::new(None);
    arcade.open("Two players").press("s").pass(COUNT_MS + 1000).press("w");
    for _ in 0..25 {
        arcade.press("Down").pass(40);
    }
    assert_eq!(both(&arcade, "Neck"), [70, 0]);
    arcade.press("Up s Up Up").pass(400);
    assert_eq!(both(&arcade, "Neck"), [52, 28]);
}

#[test]
fn escape_q_and_losing_focus_only_pause_a_match() {
    let mut arcade = Arcade::new(None);
    arcade.open("Two players").press("w").pass(COUNT_MS + 200).press("Esc").shows("Paused");
    let necks = both(&arcade, "Neck");
    arcade.pass(3000).press("Enter").shows("Get ready… 3").press("q").shows("Paused");
    arcade.press("p").send(&Event::FocusLost).shows("Paused");
    assert_eq!(both(&arcade, "Neck"), necks);
    assert!(!arcade.has_quit());
    arcade.press("Esc").shows("▸ Two players");
}

#[test]
fn wins_are_counted_from_match_to_match_and_nothing_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open("Two players").press("s").pass(MATCH_MS);
    assert_eq!(both(&arcade, "Score"), [0, 0]);
    arcade.shows("Mango: 0 matches won").shows("Indigo: 0 matches won");

    for (stretch, shrink, tally) in
        [("Up", "Down", "Indigo: 1 match"), ("w", "s", "Mango: 1 match")]
    {
        arcade.press("w Up").shows("plays again").press("Enter").shows("Get ready… 3");
        // A neck that sweeps up and down kisses someone, and one that stays down does not.
        for _ in 0..MATCH_MS / 2400 {
            arcade.press(stretch).pass(940).press(shrink).pass(1460);
        }
        arcade.shows(tally).shows("ahead").shows("behind");
    }
    insta::assert_snapshot!("ceremony", arcade.text());
    assert!(!arcade.top().is_animating());
    arcade.close();
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn the_keys_can_be_rebound_and_the_players_own_keys_win() {
    let keys = "[keys]\nup = [\"up\", \"k\"]\nright_stretch = \"i\"\npause = \"w\"";
    let (mut arcade, _home) = with_settings(keys);
    arcade.lacks("Notice").open("Two players").shows("I  stretch").shows("No key  stretch");
    arcade.press("Up").shows("to start").press("i").pass(COUNT_MS + 2000);
    assert_eq!(both(&arcade, "Neck"), [0, 100]);
    arcade.press("w").shows("Paused");
}

#[test]
fn a_match_looks_as_it_did() {
    // The last is too narrow for the lead in large letters, which must not be cut short.
    let mut narrow = Arcade::new(None);
    narrow.send(&Event::Resize(80, 40));
    for (size, mut arcade) in in_three_sizes().into_iter().chain([("80x40".into(), narrow)]) {
        arcade.open("Two players").press("w").pass(COUNT_MS + 1400).press("s").pass(1300);
        insta::assert_snapshot!(format!("match_{size}"), arcade.text_with_colours());
    }
}

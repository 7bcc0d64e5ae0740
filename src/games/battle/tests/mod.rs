//! The battle, watched through the whole app.

use crate::app::harness::*;

#[test]
fn each_view_looks_as_it_did() {
    for (name, keys) in [
        ("battle_round", "Right Right"),
        ("battle_ending", "Enter"),
        ("battle_many", "t"),
        ("battle_cheese", "c"),
        ("battle_editor", "e Zoë Down 9999x"),
    ] {
        insta::assert_snapshot!(name, Arcade::new(None).open("Battle").press(keys).text());
    }
}

#[test]
fn the_battle_screen_looks_as_it_did_in_colour_and_in_large_windows() {
    for (size, mut arcade) in in_three_sizes() {
        arcade.open("Battle").press("Right Right");
        insta::assert_snapshot!(format!("battle_{size}"), arcade.text_with_colours());
    }
}

#[test]
fn a_battle_plays_by_itself_and_can_be_paused_skipped_scrolled_and_fought_again() {
    let mut arcade = Arcade::new(None);
    arcade.open("Battle").shows("27.8%").lacks("Round 1");
    arcade.pass(3000).shows("2 + 3 =  5").shows("33.2%");
    arcade.press("p").pass(9000).lacks("Round 2").press("p + +").pass(600).shows("Round 2");
    arcade.press("Enter").shows("Live Yug wins!").lacks("Round 1");
    assert!(!arcade.top().is_animating());
    arcade.press(&["Up"; 30].join(" ")).shows("Round 1").press("Down").lacks("Sir Connor has 34");
    arcade.press("r").lacks("seed 7").shows("34/34");
}

#[test]
fn each_ending_has_its_own_announcement() {
    let mut arcade = Arcade::new(None);
    arcade.open("Battle");
    let endings: String = (0..12).map(|_| arcade.press("r Enter").text()).collect();
    for announcement in ["Sir Connor wins!", "Live Yug wins!", "Both fall!"] {
        assert!(endings.contains(announcement), "{announcement}");
    }
}

#[test]
fn the_odds_follow_each_key_of_the_fighters_form() {
    let mut arcade = Arcade::new(None);
    arcade.open("Battle").press("e Down Down 0").shows("8.2%");
    arcade.press("Right Right Right Right Right").shows("43.5%");
    arcade.press("Down Sir Space Connor").shows("rename one").press("Enter").shows("rename one");
    arcade.press("Esc").shows("27.8%").press("e Down 9999 Enter").finish_work().shows("100%");
}

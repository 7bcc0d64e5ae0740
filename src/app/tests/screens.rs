//! Snapshots of every screen, and what the battle and the dashboard do with keys.

use super::*;

#[test]
fn every_screen_looks_as_it_did() {
    insta::assert_snapshot!("menu", Arcade::new(None).text());
    for (name, screen, keys) in [
        ("help", "Weapons", "?"),
        ("battle_round", "Battle", "Right Right"),
        ("battle_ending", "Battle", "Enter"),
        ("battle_many", "Battle", "t"),
        ("battle_cheese", "Battle", "c"),
        ("battle_editor", "Battle", "e Zoë Down 9999x"),
        ("weapons_exercise", "Weapons", ""),
        ("weapons_odds", "Weapons", "b Tab Right"),
        ("weapons_armour", "Weapons", "a 1d8+3 Enter Tab Tab"),
        ("weapons_turns", "Weapons", "Tab Tab Tab"),
        ("weapons_editor", "Weapons", "e 2d6r1"),
        ("weapons_character", "Weapons", "c Down Right"),
        ("weapons_lesson", "Weapons", "l Enter"),
        ("giraffe_start", "Giraffe", ""),
        ("map", "Progress", ""),
        ("album", "Progress", "Tab"),
        ("scores_empty", "Progress", "Backtab"),
        ("settings", "Settings", ""),
    ] {
        insta::assert_snapshot!(name, Arcade::new(None).open(screen).press(keys).text());
    }
    let mut arcade = Arcade::new(None);
    insta::assert_snapshot!("giraffe_kiss", arcade.kiss_one().text());
    insta::assert_snapshot!("giraffe_over", arcade.pass(20_000).press("x").text());
}

#[test]
fn the_main_screens_look_as_they_did_in_colour_and_in_large_windows() {
    for (columns, rows, depth) in [
        (80, 24, ColourDepth::TrueColour),
        (120, 35, ColourDepth::Indexed),
        (160, 48, ColourDepth::TrueColour),
    ] {
        for (name, screen, keys) in [
            ("menu", "Giraffe", "Esc"),
            ("battle", "Battle", "Right Right"),
            ("weapons", "Weapons", ""),
            ("giraffe", "Giraffe", ""),
            ("settings", "Settings", ""),
        ] {
            let mut arcade = Arcade::launch(None, None, depth);
            arcade.send(&Event::Resize(columns, rows)).open(screen).press(keys);
            insta::assert_snapshot!(format!("{name}_{columns}x{rows}"), arcade.text_with_colours());
        }
    }
}

#[test]
fn a_battle_plays_by_itself_and_can_be_paused_skipped_scrolled_and_fought_again() {
    let mut arcade = Arcade::new(None);
    arcade
        .open("Battle")
        .shows("27.8%")
        .lacks("Round 1")
        .pass(3000)
        .shows("2 + 3 =  5")
        .shows("33.2%");
    arcade.press("p").pass(9000).lacks("Round 2").press("p + +").pass(600).shows("Round 2");
    arcade.press("Enter").shows("Live Yug wins!").lacks("Round 1");
    assert!(!arcade.app.top().is_animating());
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
    arcade
        .open("Battle")
        .press("e Down Down 0")
        .shows("8.2%")
        .press("Right Right Right Right Right")
        .shows("43.5%");
    arcade.press("Down Sir Space Connor").shows("rename one").press("Enter").shows("rename one");
    arcade.press("Esc").shows("27.8%").press("e Down 9999 Enter").finish_work().shows("100%");
}

#[test]
fn looking_around_and_leaving_change_nothing_that_was_set() {
    let mut arcade = Arcade::new(None);
    let before = arcade
        .open("Weapons")
        .press("a 1d1000*1000000 Enter")
        .shows("1 One roll")
        .shows("500500000")
        .text();
    assert_eq!(arcade.press("Tab Tab Tab Tab").open("Weapons").text(), before);
    arcade.open("Battle").press("e Ada Enter").open("Battle").shows("● Ada");
}

#[test]
fn each_colour_depth_uses_only_its_own_colours() {
    use ratatui::style::Color;
    for depth in [ColourDepth::TrueColour, ColourDepth::Indexed, ColourDepth::Monochrome] {
        let mut arcade = Arcade::launch(None, None, depth);
        let cells = [arcade.frame().content, arcade.kiss_one().frame().content].concat();
        for colour in cells
            .iter()
            .flat_map(|cell| [cell.fg, cell.bg])
            .filter(|&colour| colour != Color::Reset)
        {
            assert_eq!(
                if matches!(colour, Color::Rgb(..)) {
                    ColourDepth::TrueColour
                } else {
                    ColourDepth::Indexed
                },
                depth
            );
        }
    }
}

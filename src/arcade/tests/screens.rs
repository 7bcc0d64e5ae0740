//! The menu, the help and the settings, and what lasts from one screen to the next.

use crate::app::harness::*;

#[test]
fn the_menu_the_help_and_the_settings_look_as_they_did() {
    insta::assert_snapshot!("menu", Arcade::new(None).text());
    insta::assert_snapshot!("help", Arcade::new(None).open("Weapons").press("?").text());
    insta::assert_snapshot!("settings", Arcade::new(None).open("Settings").text());
    for (size, mut arcade) in in_three_sizes() {
        insta::assert_snapshot!(format!("menu_{size}"), arcade.text_with_colours());
        arcade.open("Settings");
        insta::assert_snapshot!(format!("settings_{size}"), arcade.text_with_colours());
    }
}

#[test]
fn every_caption_fits_the_narrowest_menu() {
    let dailies = crate::games::GAMES.iter().filter_map(|game| game.daily);
    let main_rows = crate::arcade::menu::rows().into_iter().map(|row| (row, false));
    for (row, is_daily) in main_rows.chain(dailies.map(|row| (row, true))) {
        let mut arcade = Arcade::new(None);
        if is_daily {
            arcade.open("Daily");
        }
        let caption = (row.caption)(arcade.context());
        arcade.select(row.title).shows(caption.rsplit(' ').next().unwrap());
    }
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

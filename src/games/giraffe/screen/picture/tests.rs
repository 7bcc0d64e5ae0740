//! What holds for every picture of the game.

use std::{collections::HashSet, ops::Range};

use ratatui::{buffer::Buffer, style::Color};

use super::{layout::lips_y, *};
use crate::{
    games::giraffe::rules::{
        Mode, Run, Start, album::Look, autopilot, lands::Land, tuning::TOP_ROW,
    },
    ui::{ColourDepth, ThemeName},
};

fn theme() -> Theme {
    Theme::new(ThemeName::Dark, ColourDepth::TrueColour, false)
}

/// The colours in a rectangle of a picture.
fn colours_in(painter: &Painter, columns: Range<i32>, rows: Range<i32>) -> HashSet<Color> {
    let mut buffer = Buffer::empty(painter.canvas.area());
    painter.render(&mut buffer);
    let cells = columns.flat_map(|x| rows.clone().map(move |y| painter.canvas.cell_at(x, y)));
    cells.flat_map(|position| [buffer[position].fg, buffer[position].bg]).collect()
}

#[test]
fn the_art_has_every_sprite_that_a_game_asks_for() {
    let area = Rect::new(0, 0, 80, 21);
    let run = Run::new(Mode::Journey, 7.into(), Start::STANDARD);
    let played = autopilot::play_run(&run, u32::MAX);
    let mut world = run.world_at(0);
    for tick in (0..played.world().tick + ENDING_TICKS).step_by(67) {
        played.run().play_on(&mut world, tick);
        let painter = WorldPicture { ghost_row: Some(9), ..WorldPicture::new(&world, tick) }
            .paint(area, theme());
        let coat = painter.colour(colours::COAT).at_depth(ColourDepth::TrueColour);
        let players_half = colours_in(&painter, 0..painter.origin_x, 0..painter.ground_y);
        assert!(players_half.contains(&coat), "{tick}");
    }
    let monochrome = Theme::new(ThemeName::Monochrome, ColourDepth::Monochrome, false);
    let portraits = HashSet::from(Look::ALL.map(|look| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 15, 7));
        poster::render_portrait(buffer.area, &mut buffer, monochrome, look, true);
        buffer
    }));
    assert_eq!(portraits.len(), Look::ALL.len(), "each look can be told in the smallest picture");
}

#[test]
fn nothing_bright_stands_behind_the_place_where_muzzles_meet() {
    for (columns, rows) in [(80, 21), (120, 33), (160, 46), (124, 30)] {
        let hours = [0.0, 0.25, 0.5].map(scenery::at_hour);
        for scenery in Land::ALL.map(scenery::of).into_iter().chain(hours) {
            let mut painter = world_painter(Rect::new(0, 0, columns, rows), theme(), WIDTH);
            scenery::paint_still(&mut painter, scenery);
            let columns =
                painter.origin_x - painter.scaled(4)..painter.origin_x + painter.scaled(4);
            let behind =
                colours_in(&painter, columns, lips_y(&painter, TOP_ROW)..lips_y(&painter, 0));
            let is_bright = |colour: &&Color| matches!(colour, Color::Rgb(230.., 215.., 190..));
            assert_eq!(behind.iter().find(is_bright), None);
        }
    }
}

#[test]
fn the_ground_rushes_by_in_a_stampede_unless_motion_is_reduced() {
    let game = autopilot::play(Mode::Journey, 7.into(), 6000);
    let starts = game.world().stampedes[0].stampede.starts;
    for reduced_motion in [false, true] {
        let [earlier, later] = [starts - 370, starts - 300].map(|tick| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 21));
            let theme = Theme::new(ThemeName::Dark, ColourDepth::TrueColour, reduced_motion);
            let world = game.run().world_at(tick);
            WorldPicture::new(&world, tick).paint(buffer.area, theme).render(&mut buffer);
            // The last row, between the player and the herd.
            (40..70).map(|x| buffer[(x, 20)].clone()).collect::<Vec<_>>()
        });
        assert_eq!(earlier == later, reduced_motion);
    }
}

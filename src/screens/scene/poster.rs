//! Still pictures for the menu.

use az::Az;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    art::ART,
    brush_for,
    figure::{Coat, Face, Figure, lips_height},
    savanna::Savanna,
};
use crate::ui::{Brush, Canvas, Colour, Theme};

/// Draws the arcade's title: two giraffes, neck and neck.
pub fn draw_banner(area: Rect, buffer: &mut Buffer, theme: Theme) {
    let mut canvas = Canvas::new(area);
    let scale = Brush::scale_to_fit(area, 78.0, 18.0);
    let (middle, bottom) = (canvas.width() / 2, canvas.height());
    let brush = Brush::new(&ART.coats[Coat::Player as usize], scale);
    let dusk = if theme.high_contrast() { &ART.high_contrast_sky } else { &ART.skies[2] };
    canvas.gradient(bottom, &b"1234".map(|letter| dusk.colour(letter)));
    canvas.hills(bottom - brush.scaled(3), scale * 1.2, scale * 53.0, dusk.colour(b'M'));
    canvas.hills(bottom - brush.scaled(1), scale * 0.8, scale * 37.0, dusk.colour(b'N'));

    // The giraffes stand well below the picture, so that only their necks show.
    let (row, lips) = (10, bottom - brush.scaled(9));
    kiss(&mut canvas, theme, scale, lips + brush.scaled(lips_height(row)), row);
    let shadow = brush.palette.map(|_| Colour { shows_in_monochrome: false, ..dusk.colour(b'F') });
    for (palette, offset) in [(&shadow, scale.az::<i32>()), (brush.palette, 0)] {
        let mut write = |word: &crate::ui::Sprite, x: i32, height: i32| {
            let (x, y) =
                (middle + brush.scaled(x) + offset, bottom - brush.scaled(height) + offset);
            word.paint_standing(&mut canvas, x, y, Brush { palette, ..brush });
        };
        write(&ART.title_neck, -26, 5);
        write(&ART.title_neck, 26, 5);
    }
    ART.title_and.paint_standing(&mut canvas, middle, bottom - brush.scaled(1), brush);
    canvas.show(buffer, theme.depth);
}

/// Draws a kiss on the savanna, at an hour from 0 in the morning to 1 at night.
pub fn draw_preview(area: Rect, buffer: &mut Buffer, theme: Theme, hour: f32) {
    let mut canvas = Canvas::new(area);
    let scale = Brush::scale_to_fit(area, 48.0, 28.0);
    let ground = canvas.height() - scale.az::<i32>();
    let savanna = Savanna::new(hour, scale, ground, 0, theme);
    savanna.paint(&mut canvas);
    kiss(&mut canvas, theme, scale, ground, ((ground.az::<f32>() / scale).az::<i32>() - 25).max(1));
    savanna.paint_grass(&mut canvas);
    canvas.show(buffer, theme.depth);
}

fn kiss(canvas: &mut Canvas, theme: Theme, scale: f32, ground: i32, row: i32) {
    let middle = canvas.width() / 2;
    let brush = |coat: Coat| brush_for(&ART.coats[coat as usize], scale, theme);
    for coat in [Coat::Herd, Coat::Player] {
        Figure::standing(coat, Face::Kissing, row).paint(canvas, middle, ground, brush(coat));
    }
    let brush = brush(Coat::Player);
    let room = ground - brush.scaled(lips_height(row) + 2);
    let heart = if room >= brush.scaled(7) { &ART.heart } else { &ART.small_heart };
    heart.paint_standing(canvas, middle, room, brush);
}

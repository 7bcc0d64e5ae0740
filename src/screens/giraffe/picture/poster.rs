//! Still pictures, for the menu, the map, the album and the scores.

use std::f32::consts::PI;

use az::{Az, SaturatingAs};
use ratatui::{buffer::Buffer, layout::Rect};

pub use super::effects::short_name;
use super::{
    art::{Art, palette},
    body::{Animal, look_sprite},
    lands::Landscape,
    painter::Picture,
    scenery::Scenery,
};
use crate::{
    art::{Brush, Font, Lettering, Palette},
    giraffe::{
        album::Look,
        lands::{Land, Stars},
    },
    ui::{Colour, Theme},
};

/// The size of a portrait in the smallest picture.
pub const PORTRAIT: (u8, u8) = (15, 14);

/// Draws the arcade's title: two giraffes, neck and neck.
pub fn render_banner(area: Rect, buffer: &mut Buffer, theme: Theme) {
    let mut picture = Picture::new(area, theme, Art::fitting(area, 80.0, 18.0));
    let art = picture.art;
    let middle = picture.muzzle_x;
    let bottom = picture.canvas.height();
    let sky = sky_colours("sunset", theme);
    picture.canvas.gradient(bottom, &b"12345".map(|letter| sky.colour(letter)));
    picture.canvas.hills(
        bottom - art.scaled(3),
        art.scale * 1.2,
        art.scale * 53.0,
        sky.colour(b'M'),
    );
    picture.canvas.hills(
        bottom - art.scaled(1),
        art.scale * 0.8,
        art.scale * 37.0,
        sky.colour(b'N'),
    );

    let colours = palette("player");
    let lips = bottom - art.scaled(10);
    picture.place("heart", colours, middle, lips - art.scaled(5));
    Animal::player("kissing head").paint_bust(&mut picture, middle - art.scaled(2), lips, bottom);
    Animal::new("herd", "kissing head").paint_bust(
        &mut picture,
        middle + art.scaled(2),
        lips,
        bottom,
    );
    let gap = art.scaled(15);
    let word = art.sprite("title neck").width();
    for x in [middle - gap - (word + 1) / 2, middle + gap + word / 2] {
        picture.stand("title neck", colours, x, bottom - art.scaled(4));
    }
    picture.stand("title and", colours, middle, bottom - art.scaled(1));
    picture.show(buffer);
}

/// Draws a kiss in a land, with a named giraffe or another.
pub fn render_kiss(area: Rect, buffer: &mut Buffer, theme: Theme, land: Land, look: Option<Look>) {
    let mut picture = Picture::new(area, theme, Art::fitting(area, 48.0, 26.0));
    let art = picture.art;
    let muzzle = picture.muzzle_x - picture.scaled(6);
    // In a low picture the ground is below its edge, so that the heads are whole.
    picture.ground_y = picture.ground_y.max(art.scaled(27));
    picture.muzzle_x = muzzle;
    Scenery::of(land).at(0, theme).paint(&mut picture);
    let row = ((picture.ground_y.az::<f32>() / art.scale).az::<i32>() - 27).clamp(0, 14);
    picture.place("heart", palette("player"), muzzle, picture.lips_y(row + 8));
    Animal { hat: look.map(look_sprite), ..Animal::new("herd", "kissing head") }.paint(
        &mut picture,
        muzzle,
        row,
    );
    Animal::player("kissing head").paint(&mut picture, muzzle, row);
    picture.show(buffer);
}

/// One land's part of the map.
pub struct MapLand {
    pub land: Land,
    pub stars: Stars,
    /// Whether the way has led here, and whether this is as far as it has.
    pub is_reached: bool,
    pub is_furthest: bool,
}

impl MapLand {
    /// Draws its stars, its landmark, and the way as it winds through.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, theme: Theme, art: &'static Art) {
        let mut picture = Picture::new(area, theme, art);
        let width = picture.canvas.width();
        let bottom = picture.canvas.height();
        let middle = picture.muzzle_x;
        let mut scenery = Scenery::of(self.land).at(0, theme);
        if !self.is_reached {
            let shade = palette("player").colour(b'D');
            scenery.palette = scenery.palette.map(|colour| colour.blend(shade, 0.3));
        }
        let colour = |letter| scenery.palette.colour(letter);
        let horizon = bottom - art.scaled(8).max(bottom * 3 / 10);
        picture.canvas.gradient(horizon, &b"12345".map(colour));
        picture.canvas.fill(0..width, horizon..bottom, colour(b'P'));
        picture.canvas.fill(0..width, bottom - art.scaled(1)..bottom, colour(b'G'));
        let landmark = art.sprite(Landscape::of(self.land).landmark);
        landmark.paint_standing(
            &mut picture.canvas,
            middle,
            horizon + art.scaled(1),
            Brush::new(&scenery.colours(theme, true), 1.0),
        );

        let road = horizon.midpoint(bottom) + art.scaled(1) / 2;
        let size = art.whole_scale();
        let swing = art.scale * if (self.land as usize).is_multiple_of(2) { 2.0 } else { -2.0 };
        let way = |x: i32| {
            road + ((x.az::<f32>() / width.az::<f32>() * PI).sin() * swing).round().az::<i32>()
                - size
        };
        for x in 0..if self.land == Land::Hills { middle } else { width } {
            let is_travelled = self.is_reached && (x < middle || !self.is_furthest);
            if is_travelled || (x / size) % 3 == 0 {
                picture.canvas.fill(
                    x..x + 1,
                    way(x)..way(x) + size,
                    palette("player").colour(b'n'),
                );
            }
        }
        if self.is_furthest {
            picture.stand("far giraffe", palette("player"), middle, way(middle) + 2 * size);
        } else if self.land == Land::Hills {
            picture.place("small heart", palette("player"), middle, way(middle));
        }
        let top = (horizon - art.scaled(20)).max(2) / 2;
        paint_stars(&mut picture, art, self.stars, middle, top);
        picture.show(buffer);
    }
}

/// Draws a named giraffe under its home sky, or its silhouette.
pub fn render_portrait(area: Rect, buffer: &mut Buffer, theme: Theme, look: Look, is_known: bool) {
    let art = Art::fitting(area, PORTRAIT.0.into(), PORTRAIT.1.into());
    let mut picture = Picture::new(area, theme, art);
    let bottom = picture.canvas.height();
    let sky = sky_colours(
        if is_known { Landscape::of(look.profile().home).palette } else { "unknown" },
        theme,
    );
    picture.canvas.gradient(bottom, &b"2345".map(|letter| sky.colour(letter)));

    let colours = palette("herd");
    let shade = palette("player").colour(b'D');
    let silhouette =
        colours.map(|_| shade).with(b'X', Colour { shows_in_monochrome: true, ..sky.colour(b'1') });
    let coat = if is_known { colours } else { &silhouette };
    let giraffe = Animal {
        coat,
        hat: Some(look_sprite(look)),
        faces_right: true,
        ..Animal::new("herd", "awake head")
    };
    let spare = (bottom - art.scaled(PORTRAIT.1)) / 3;
    let lips = spare + art.scaled(if look == Look::BowTie { 7.0 } else { 10.5 });
    let muzzle = picture.muzzle_x + art.scaled(6);
    giraffe.paint_bust(&mut picture, muzzle, lips, bottom);
    picture.show(buffer);
}

/// Draws up to three scores, best first, as necks that rise from a podium. Gives the cells at the
/// foot of each step, which are dark.
pub fn render_podium(area: Rect, buffer: &mut Buffer, theme: Theme, scores: &[u64]) -> [Rect; 3] {
    let mut picture = Picture::new(area, theme, Art::fitting(area, 42.0, 36.0));
    // In a low picture the steps go on below its edge.
    let art = picture.art;
    let bottom = picture.canvas.height().max(picture.scaled(29));
    Scenery::at_hour(0.5).at(0, theme).paint(&mut picture);
    let width = art.scaled(14);
    let colours = palette("player");
    let steps = [(0, 0, 14, "player"), (1, -1, 12, "herd"), (2, 1, 10, "giant")];
    let feet = steps.map(|(place, across, height, coat): (usize, i32, i32, &str)| {
        let middle = picture.muzzle_x + across * width;
        let top = bottom - art.scaled(height);
        if let Some(&score) = scores.get(place) {
            let lowest = bottom - art.scaled(18);
            let highest = art.scaled(11);
            let share = score.az::<f32>() / scores[0].max(1).az::<f32>();
            let lips = super::lerp(lowest, highest, share * [1.0, 0.85, 0.7][place]);
            let faces_right = across < 1;
            let hat = (place == 0).then_some("crown");
            let head = if place == 0 { "happy head" } else { "awake head" };
            let muzzle = middle + art.scaled(if faces_right { 6 } else { -6 });
            Animal { hat, faces_right, ..Animal::new(coat, head) }.paint_bust(
                &mut picture,
                muzzle,
                lips,
                top,
            );
        }
        let left = middle - width / 2;
        let letter = b"yzj"[place];
        picture.canvas.fill(left..left + width, top..bottom, star_colours(false).colour(b'y'));
        picture.canvas.fill(left..left + width, top..top + 1, colours.colour(letter));
        let number = (place + 1).to_string();
        let number = Lettering { outline: None, ..picture.lettering(&number, Font::Small, letter) };
        if bottom == picture.canvas.height() {
            number.paint(&mut picture.canvas, middle, top + art.scaled(2));
        }
        let corner = picture.canvas.cell_at(left, bottom - art.scaled(2));
        Rect::new(corner.x, corner.y, width.saturating_as(), 1).intersection(area)
    });
    picture.show(buffer);
    feet
}

/// Paints a land's three stars as a triangle under a point. It is two of the art's stars high.
pub fn paint_stars(picture: &mut Picture, art: &Art, stars: Stars, middle: i32, top: i32) {
    let star = art.sprite("star");
    let across = star.width() / 2 + 1;
    let height = star.height();
    let places = [(-across, 2 * height), (0, height), (across, 2 * height)];
    for (is_won, (x, y)) in stars.each().into_iter().zip(places) {
        let colours = star_colours(is_won);
        let brush = Brush { outline: colours.get(b'X'), ..Brush::new(colours, 1.0) };
        star.paint_standing(&mut picture.canvas, middle + x, top + y, brush);
    }
}

/// The colours of a star that has been won, or has not.
pub(super) fn star_colours(is_won: bool) -> &'static Palette {
    palette(if is_won { "player" } else { "not won" })
}

fn sky_colours(name: &str, theme: Theme) -> &'static Palette {
    palette(if theme.high_contrast() { "high contrast" } else { name })
}

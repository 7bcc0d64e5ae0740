//! Still pictures, for the menu, the map, the album and the scores.

use std::f32::consts::PI;

use az::{Az, SaturatingAs};
use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{
    assets::{backdrop, colours, look_sprite, palette, side_coat, star_colours},
    body::Animal,
    layout::{lips_y, poster_painter},
    lerp, scenery,
};
use crate::{
    app::Context,
    art::{Brush, Font, Lettering, Painter, Palette, Scale, Scenery},
    games::giraffe::{
        rules::{
            album::Look,
            lands::{Land, Stars},
            two_players::Side,
        },
        settings::worn_look,
    },
    ui::{Theme, widgets::Label},
};

/// The width and height of a portrait, in art pixels.
pub const PORTRAIT: (u8, u8) = (15, 14);

/// Renders the arcade's title: two giraffes, neck and neck.
pub fn render_banner(area: Rect, buffer: &mut Buffer, theme: Theme) {
    let scale = Scale::fitting(area, 80.0, 18.0);
    let mut painter = poster_painter(area, theme, scale);
    let middle = painter.origin_x;
    let bottom = painter.canvas.height();
    paint_sky(&mut painter, scenery::named("posters", "sunset"), "banner");

    let lips = bottom - scale.scaled(10);
    painter.paint_centred("heart", painter.palette, middle, lips - scale.scaled(5));
    let apart = scale.scaled(2);
    Animal::player("kissing head", None).paint_bust(&mut painter, middle - apart, lips, bottom);
    Animal::new("herd", "kissing head").paint_bust(&mut painter, middle + apart, lips, bottom);
    let gap = scale.scaled(15);
    let word = painter.sprite("title neck").width();
    for x in [middle - gap - (word + 1) / 2, middle + gap + word / 2] {
        painter.paint_standing("title neck", painter.palette, x, bottom - scale.scaled(4));
    }
    painter.paint_standing("title and", painter.palette, middle, bottom - scale.scaled(1));
    painter.render(buffer);
}

/// Renders the player in `land`, kissing a giraffe that has `look`.
pub fn render_kiss(
    area: Rect,
    buffer: &mut Buffer,
    context: &Context,
    land: Land,
    look: Option<Look>,
) {
    let (mut painter, row) = scene_for_two(area, context.theme, land, -6);
    let muzzle = painter.origin_x;
    painter.paint_centred("heart", palette("player"), muzzle, lips_y(&painter, row + 8));
    let other = Animal { hat: look.map(look_sprite), ..Animal::new("herd", "kissing head") };
    other.paint(&mut painter, muzzle, row);
    Animal::player("kissing head", worn_look(&context.settings)).paint(&mut painter, muzzle, row);
    painter.render(buffer);
}

/// Renders the two giraffes of a match, face to face.
pub fn render_rivals(area: Rect, buffer: &mut Buffer, theme: Theme) {
    let (mut painter, row) = scene_for_two(area, theme, Land::Grove, 0);
    let middle = painter.origin_x;
    let gap = painter.scaled(3);
    let mango = Animal { hat: Some("crown"), ..Animal::player("happy head", None) };
    mango.paint(&mut painter, middle - gap, row + 1);
    let coat = side_coat(Side::Right);
    let indigo = Animal { coat, faces_right: false, ..Animal::player("awake head", None) };
    indigo.paint(&mut painter, middle + gap, row);
    painter.render(buffer);
}

/// A picture of `land` with its origin `across` art pixels right of the middle, and the highest row
/// for a head that leaves room for a heart or a hat above it.
fn scene_for_two(area: Rect, theme: Theme, land: Land, across: i32) -> (Painter, i32) {
    let scale = Scale::fitting(area, 48.0, 26.0);
    let mut painter = poster_painter(area, theme, scale);
    painter.origin_x += scale.scaled(across);
    // In a low picture the ground is below its edge, so that the heads are whole.
    painter.ground_y = painter.ground_y.max(scale.scaled(27));
    scenery::paint_still(&mut painter, scenery::of(land));
    let height = painter.ground_y.az::<f32>() / scale.factor();
    (painter, (height.az::<i32>() - 27).clamp(0, 14))
}

/// One land's part of the map.
pub struct MapLand {
    pub land: Land,
    pub stars: Stars,
    pub is_reached: bool,
    /// Whether it is the last land reached, where the player's giraffe stands.
    pub is_furthest: bool,
}

impl MapLand {
    /// Renders its stars, its landmark, and the road that winds through it.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, theme: Theme, scale: Scale) {
        let mut painter = poster_painter(area, theme, scale);
        let width = painter.canvas.width();
        let bottom = painter.canvas.height();
        let middle = painter.origin_x;
        let mut scenery = scenery::themed(scenery::of(self.land), theme, 0);
        if !self.is_reached {
            scenery.palette = scenery.palette.map(|colour| colour.blend(Painter::SHADOW, 0.3));
        }
        let horizon = bottom - scale.scaled(8).max(bottom * 3 / 10);
        painter.ground_y = bottom - scale.scaled(1);
        painter.horizon_height = painter.ground_y - horizon;
        scenery.paint(&mut painter, "map");

        let road = horizon.midpoint(bottom) + scale.scaled(1) / 2;
        let size = scale.floor();
        let swing =
            scale.factor() * if (self.land as usize).is_multiple_of(2) { 2.0 } else { -2.0 };
        let road_y = |x: i32| {
            let bend = (x.az::<f32>() / width.az::<f32>() * PI).sin() * swing;
            road - size + bend.round().az::<i32>()
        };
        let road_end = if self.land == Land::Hills { middle } else { width };
        for x in 0..road_end {
            let is_travelled = self.is_reached && (x < middle || !self.is_furthest);
            if is_travelled || (x / size) % 3 == 0 {
                painter.canvas.fill(
                    x..x + 1,
                    road_y(x)..road_y(x) + size,
                    painter.colour(colours::SAND),
                );
            }
        }
        if self.is_furthest {
            let feet = road_y(middle) + 2 * size;
            painter.paint_standing("far giraffe", palette("player"), middle, feet);
        } else if self.land == Land::Hills {
            painter.paint_centred("small heart", palette("player"), middle, road_y(middle));
        }
        let top = (horizon - scale.scaled(20)).max(2) / 2;
        if scale > Scale::ONE {
            paint_stars(&mut painter, scale, self.stars, middle, top);
        }
        painter.render(buffer);
        // Five pixels are too few to draw a star that has not been won.
        if scale == Scale::ONE {
            let centre = painter.canvas.cell_at(middle, top + 2);
            let line =
                self.stars.each().map(|is_won| star(is_won, "", theme)).into_iter().collect();
            Label { theme, centre, line }.render(area, buffer);
        }
    }
}

/// Renders a named giraffe under its home sky, or its silhouette.
pub fn render_portrait(area: Rect, buffer: &mut Buffer, theme: Theme, look: Look, is_known: bool) {
    let scale = Scale::fitting(area, PORTRAIT.0.into(), PORTRAIT.1.into());
    let mut painter = poster_painter(area, theme, scale);
    let bottom = painter.canvas.height();
    let home = scenery::of(look.profile().home);
    paint_sky(&mut painter, Scenery { backdrop: backdrop("posters"), ..home }, "portrait");

    let unknown = palette("not won");
    let silhouette = unknown.map(|_| unknown.colour(colours::GOLD));
    let silhouette = silhouette.with(Palette::OUTLINE, unknown.colour(Palette::OUTLINE));
    let coat = if is_known { palette("herd") } else { &silhouette };
    let hat = Some(look_sprite(look));
    let giraffe = Animal { coat, hat, faces_right: true, ..Animal::new("herd", "awake head") };
    let spare = (bottom - scale.scaled(PORTRAIT.1)) / 3;
    let lips = spare + scale.scaled(if look == Look::BowTie { 7.0 } else { 10.5 });
    let muzzle = painter.origin_x + scale.scaled(6);
    giraffe.paint_bust(&mut painter, muzzle, lips, bottom);
    painter.render(buffer);
}

/// Renders up to three scores, best first, as necks that rise from a podium. Returns the dark
/// cells at the foot of each step, for its score.
pub fn render_podium(area: Rect, buffer: &mut Buffer, theme: Theme, scores: &[u64]) -> [Rect; 3] {
    let scale = Scale::fitting(area, 42.0, 36.0);
    let mut painter = poster_painter(area, theme, scale);
    // In a low picture the steps go on below its edge.
    let bottom = painter.canvas.height().max(painter.scaled(29));
    scenery::paint_still(&mut painter, scenery::at_hour(0.5));
    let width = scale.scaled(14);
    // Each step's place in the ranking, its side of the middle, its height, and its giraffe's coat.
    let steps = [(0, 0, 14, "player"), (1, -1, 12, "herd"), (2, 1, 10, "giant")];
    let feet = steps.map(|(place, across, height, coat): (usize, i32, i32, &str)| {
        let middle = painter.origin_x + across * width;
        let top = bottom - scale.scaled(height);
        if let Some(&score) = scores.get(place) {
            let lowest = bottom - scale.scaled(18);
            let highest = scale.scaled(11);
            let share = score.az::<f32>() / scores[0].max(1).az::<f32>();
            let lips = lerp(lowest, highest, share * [1.0, 0.85, 0.7][place]);
            let faces_right = across < 1;
            let hat = (place == 0).then_some("crown");
            let head = if place == 0 { "happy head" } else { "awake head" };
            let muzzle = middle + scale.scaled(if faces_right { 6 } else { -6 });
            let giraffe = Animal { hat, faces_right, ..Animal::new(coat, head) };
            giraffe.paint_bust(&mut painter, muzzle, lips, top);
        }
        let left = middle - width / 2;
        let letter = [colours::GOLD, colours::STEEL, colours::ORANGE][place];
        let stone = star_colours(false).colour(colours::GOLD);
        painter.canvas.fill(left..left + width, top..bottom, stone);
        painter.canvas.fill(left..left + width, top..top + 1, painter.colour(letter));
        let number = (place + 1).to_string();
        let number = Lettering { outline: None, ..painter.lettering(&number, Font::Small, letter) };
        if bottom == painter.canvas.height() {
            number.paint(&mut painter.canvas, middle, top + scale.scaled(2));
        }
        let corner = painter.canvas.cell_at(left, bottom - scale.scaled(2));
        Rect::new(corner.x, corner.y, width.saturating_as(), 1).intersection(area)
    });
    painter.render(buffer);
    feet
}

/// Paints a land's three stars as a triangle two stars high, with its tip at (`middle`, `top`).
pub fn paint_stars(painter: &mut Painter, scale: Scale, stars: Stars, middle: i32, top: i32) {
    let star = painter.sprites.get("star", scale);
    let across = star.width() / 2 + 1;
    let height = star.height();
    let places = [(-across, 2 * height), (0, height), (across, 2 * height)];
    for (is_won, (x, y)) in stars.each().into_iter().zip(places) {
        let brush = Brush::outlined(star_colours(is_won));
        star.paint_standing(&mut painter.canvas, middle + x, top + y, brush);
    }
}

/// A star as text, with `words` after it: ` ★ No miss ` or ` ☆ No miss `.
pub fn star(is_won: bool, words: &str, theme: Theme) -> Span<'static> {
    let (mark, style) = if is_won { ('★', theme.accent()) } else { ('☆', theme.text()) };
    Span::styled(format!(" {} ", format!("{mark} {words}").trim_end()), style)
}

/// Paints one `section` of `scenery` with the horizon at the bottom.
fn paint_sky(painter: &mut Painter, scenery: Scenery, section: &str) {
    let scenery = scenery::themed(scenery, painter.theme, 0);
    painter.ground_y = painter.canvas.height();
    painter.horizon_height = 0;
    scenery.paint(painter, section);
}

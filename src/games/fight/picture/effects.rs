//! What a fight's picture adds to the fighters: sparks, dust, numbers and banners.

use super::stage::colours::DARK_STEEL;
use crate::{
    art::{Brush, Font, Painter, Palette, Scale, Sprite},
    ui::{Colour, ColourDepth},
};

/// The effects that are thick enough for an outline, which would smother the others.
const SOLID_EFFECTS: [&str; 7] =
    ["cheese", "die tilted", "die square", "barrier", "burst", "slash", "plus"];

/// Paints the sprite `name` of `common.txt`, facing as `side` does. Its centre is `x` right of the
/// middle and `height` above the ground, in the art's pixels.
pub fn paint_effect(painter: &mut Painter, name: &str, side: usize, x: i32, height: i32) {
    paint_effect_at(painter, name, side, painter.point(x, height), painter.scale);
}

/// Like [`paint_effect`], but centred on a pixel of the canvas, at any `scale`.
pub fn paint_effect_at(
    painter: &mut Painter,
    name: &str,
    side: usize,
    (x, y): (i32, i32),
    scale: Scale,
) {
    let sprite = painter.sprites.get(name, scale);
    // In monochrome only an outline sets an effect apart.
    let is_outlined =
        SOLID_EFFECTS.contains(&name) || painter.theme.depth == ColourDepth::Monochrome;
    let brush = Brush { palette: painter.palette, outline: is_outlined.then(|| outline(painter)) };
    paint_facing(painter, sprite, side, (x, y + sprite.height() / 2), brush);
}

/// Paints the icon `name` with an outline, standing on the canvas pixel `point`.
pub fn paint_icon(painter: &mut Painter, name: &str, point: (i32, i32), scale: Scale) {
    let brush = Brush { palette: painter.palette, outline: Some(outline(painter)) };
    paint_facing(painter, painter.sprites.get(name, scale), 0, point, brush);
}

/// Paints `sprite` standing on a pixel of the canvas, facing as `side` does.
pub fn paint_facing(
    painter: &mut Painter,
    sprite: &Sprite,
    side: usize,
    (x, y): (i32, i32),
    brush: Brush,
) {
    let sprite = if side == 0 { sprite } else { &sprite.clone().mirrored() };
    sprite.paint_standing(&mut painter.canvas, x, y, brush);
}

/// Paints capitals or digits in the colour `letter`, centred on `x` and `height`, or as near as
/// keeps them inside the picture.
pub fn paint_words(painter: &mut Painter, words: &str, x: i32, height: i32, letter: u8) {
    let (x, y) = painter.point(x, height);
    let text = painter.lettering(words, Font::Small, letter);
    let half = text.width() / 2 + 2;
    let x = x.min(painter.canvas.width() - half).max(half);
    text.paint(&mut painter.canvas, x, (y - text.height() / 2).max(1));
}

/// Paints `words` across the top, as large as fits over the height `above`.
pub fn paint_banner(painter: &mut Painter, words: &str, above: i32, letter: u8) {
    let (middle, sky) = painter.point(0, above);
    let text = painter.lettering(words, Font::Large, letter);
    let text = text.fitted(painter.canvas.width() - 4, sky.min(painter.scaled(7) + 7));
    text.paint(&mut painter.canvas, middle, ((sky - text.height()) / 2).max(1));
}

/// The colour of the line round fighters and effects.
pub fn outline(painter: &Painter) -> Colour {
    let theme = painter.theme;
    let is_on_black = theme.high_contrast() && theme.depth != ColourDepth::Monochrome;
    painter.colour(if is_on_black { DARK_STEEL } else { Palette::OUTLINE })
}

//! Painting in the stage's own measure: sprite pixels from its middle, and above its ground.

use std::sync::LazyLock;

use az::Az;
use ratatui::layout::Rect;

use super::fighter::{FighterSprites, Pose};
use crate::{
    art::{Brush, Canvas, Font, Lettering, Palette, Sprite, SpriteSheet, expect_valid},
    ui::{Colour, ColourDepth, Theme},
};

/// The least room that a fight needs, in sprite pixels.
pub const MIN_WIDTH: i32 = 60;
pub const MIN_HEIGHT: i32 = 24;

const SOLID_EFFECTS: [&str; 7] =
    ["cheese", "die tilted", "die square", "barrier", "burst", "slash", "plus"];

static COMMON: LazyLock<(SpriteSheet, Palette)> = LazyLock::new(|| {
    let sheet = SpriteSheet::new(include_str!("../../../assets/fight/common.txt"));
    let palette = expect_valid(sheet.palette(&["common colours"]));
    (sheet, palette)
});

/// The colour of a letter in `common.txt`.
pub fn colour(letter: u8) -> Colour {
    COMMON.1.colour(letter)
}

/// The way that a side faces: 1 is right, and −1 is left.
pub fn facing(side: usize) -> i32 {
    if side == 0 { 1 } else { -1 }
}

/// A figure in a pose and a place.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub figure: &'a FighterSprites,
    pub side: usize,
    pub pose: Pose,
    pub x: i32,
    pub height: i32,
    /// One colour for all of it, for a flash or an afterimage.
    pub tint: Option<Colour>,
}

/// The canvas of one frame.
pub struct Painter {
    pub canvas: Canvas,
    pub theme: Theme,
    /// Canvas pixels to a sprite pixel.
    pub scale: i32,
    /// The canvas row under the fighters' feet.
    pub ground: i32,
}

impl Painter {
    /// A blank canvas, at the largest whole scale that fits a scene of some width.
    pub fn new(area: Rect, theme: Theme, min_width: i32) -> Self {
        let canvas = Canvas::new(area);
        let scale = (canvas.width() / min_width).min(canvas.height() / MIN_HEIGHT).max(1);
        let spare = (canvas.height() - MIN_HEIGHT * scale).max(0);
        let ground = canvas.height() - (scale + 1 + spare / 4).min(5 * scale);
        Self { canvas, theme, scale, ground }
    }

    /// The distance from the middle to either edge.
    pub fn half_width(&self) -> i32 {
        self.canvas.width() / 2 / self.scale
    }

    /// The scale of the scenery and the die. It is smaller if the fighters fill the stage.
    pub fn prop_scale(&self) -> i32 {
        if self.half_width() >= 38 { self.scale } else { (self.scale - 1).max(1) }
    }

    /// The canvas row where the ground meets the sky. Smaller scenery stands further back.
    pub fn horizon(&self) -> i32 {
        self.ground - 3 * self.prop_scale() - 6 * (self.scale - self.prop_scale())
    }

    /// The distance from the ground to the top.
    pub fn headroom(&self) -> i32 {
        self.ground / self.scale
    }

    /// Where a side stands.
    pub fn home(&self, side: usize) -> i32 {
        -facing(side) * (self.half_width() / 5 + 8).min(19)
    }

    /// A point on the canvas.
    pub fn point(&self, x: i32, height: i32) -> (i32, i32) {
        (self.canvas.width() / 2 + x * self.scale, self.ground - height * self.scale)
    }

    /// A figure at its side's place.
    pub fn at_home<'a>(&self, figure: &'a FighterSprites, side: usize, pose: Pose) -> Actor<'a> {
        Actor { figure, side, pose, x: self.home(side), height: 0, tint: None }
    }

    /// Paints a figure.
    pub fn actor(&mut self, actor: Actor) {
        let sprite = actor.figure.sprite(actor.pose);
        let sprite = if actor.side == 0 { sprite } else { sprite.mirrored() };
        let palette = actor.figure.palette.map(|own| actor.tint.unwrap_or(own));
        let brush =
            Brush { palette: &palette, scale: self.scale.az(), outline: Some(self.outline()) };
        let (x, y) = self.point(actor.x, actor.height);
        sprite.paint_standing(&mut self.canvas, x, y, brush);
    }

    /// Paints a sprite of `common.txt` centred on a point, facing the way that a side does.
    pub fn effect(&mut self, name: &str, side: usize, x: i32, height: i32) {
        let (x, y) = self.point(x, height);
        self.effect_on_canvas(name, side, (x, y), self.scale);
    }

    /// The same, at a point of the canvas and at any scale.
    pub fn effect_on_canvas(&mut self, name: &str, side: usize, (x, y): (i32, i32), scale: i32) {
        let (sheet, palette) = &*COMMON;
        let sprite: Sprite = expect_valid(sheet.sprite(name, palette));
        let sprite = if side == 0 { sprite } else { sprite.mirrored() };
        // An outline would smother a thin effect, but in monochrome only that sets it apart.
        let is_outlined =
            SOLID_EFFECTS.contains(&name) || self.theme.depth == ColourDepth::Monochrome;
        let brush =
            Brush { palette, scale: scale.az(), outline: is_outlined.then(|| self.outline()) };
        sprite.paint_standing(&mut self.canvas, x, y + sprite.height() * scale / 2, brush);
    }

    /// Writes capitals or digits centred on a point of the canvas, but kept inside it.
    pub fn write(&mut self, words: &str, (x, y): (i32, i32), scale: i32, colour: Colour) {
        let text = Lettering { scale, ..Lettering::new(words, Font::Small, colour) };
        let half = text.width() / 2 + 2;
        let edge = self.canvas.width();
        let x = x.min(edge - half).max(half);
        let top = (y - text.height() / 2).max(1);
        text.outlined(self::colour(b'k')).paint(&mut self.canvas, x, top);
    }

    /// Writes a word across the top, as large as the room above some height allows.
    pub fn banner(&mut self, words: &str, above: i32, colour: Colour) {
        let sky = self.ground - above * self.scale;
        let width = self.canvas.width();
        let text = Lettering::new(words, Font::Large, colour)
            .fitted(width - 4, sky.min(7 * (self.scale + 1)));
        let top = ((sky - text.height()) / 2).max(1);
        text.outlined(self::colour(b'k')).paint(&mut self.canvas, width / 2, top);
    }

    fn outline(&self) -> Colour {
        let is_on_black = self.theme.high_contrast() && self.theme.depth != ColourDepth::Monochrome;
        colour(if is_on_black { b'z' } else { b'k' })
    }
}

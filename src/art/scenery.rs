//! Painting a backdrop, or the way from one to the next.

use az::{Az, SaturatingAs};

use super::{
    Backdrop, Brush, Painter, Palette, SpriteSet,
    backdrop::{Across, Height, Hills, Layer, Prop},
    texture::TextureStyle,
};
use crate::ui::{Colour, ColourDepth};

/// A backdrop at one moment.
pub struct Scenery {
    pub backdrop: &'static Backdrop,
    pub sprites: &'static SpriteSet,
    pub palette: Palette,
    /// The backdrop that is scrolling in, and how far it has come, from 0 to 1.
    pub next: Option<(&'static Backdrop, f32)>,
    /// Drives the wind and the weather, which are still at 0.
    pub tick: u32,
    /// How many pixels of the ground have rushed by.
    pub ground_run: i32,
}

impl Scenery {
    /// A backdrop that stands still.
    pub fn new(backdrop: &'static Backdrop, sprites: &'static SpriteSet, palette: Palette) -> Self {
        Self { backdrop, sprites, palette, next: None, tick: 0, ground_run: 0 }
    }

    /// The backdrop that fills more of the picture, and so decides the weather.
    pub fn nearest(&self) -> &'static Backdrop {
        self.next.filter(|&(_, share)| share > 0.5).map_or(self.backdrop, |(next, _)| next)
    }

    /// Paints one section of the backdrop.
    pub fn paint(&self, painter: &mut Painter, section: &str) {
        let layers = self.backdrop.layers(section);
        let Some((next, share)) = self.next else {
            return layers.iter().for_each(|layer| self.paint_layer(painter, layer, 0));
        };
        // The props of both slide past, in front of hills that grow from one shape to the other.
        let next_layers = next.layers(section);
        let travel = painter.canvas.width() + painter.scaled(40);
        let scroll: i32 = (travel.az::<f32>() * share).az();
        for (index, layer) in self.nearest().layers(section).iter().enumerate() {
            if let (Some(Layer::Hills(from)), Some(Layer::Hills(to))) =
                (layers.get(index), next_layers.get(index))
            {
                let height = from.height + (to.height - from.height) * share;
                let swell = from.swell + (to.swell - from.swell) * share;
                self.paint_hills(painter, Hills { height, swell, ..*from });
            } else if !matches!(layer, Layer::Prop(_)) {
                self.paint_layer(painter, layer, -scroll);
            }
        }
        for (layers, shift) in [(layers, -scroll), (next_layers, travel - scroll)] {
            for layer in layers.iter().filter(|layer| matches!(layer, Layer::Prop(_))) {
                self.paint_layer(painter, layer, shift);
            }
        }
    }

    /// Paints `layer`, `shift` pixels to the right of its place.
    fn paint_layer(&self, painter: &mut Painter, layer: &Layer, shift: i32) {
        let horizon = painter.horizon_y();
        let colour = |letter| self.palette.colour(letter);
        match *layer {
            Layer::Sky(letters) => {
                painter.canvas.gradient(horizon, &letters.bytes().map(colour).collect::<Vec<_>>());
            }
            Layer::Hills(hills) => self.paint_hills(painter, hills),
            Layer::Ground { far, near, drop } => {
                let width = painter.canvas.width();
                let bottom = painter.canvas.height();
                painter.canvas.fill(0..width, horizon..bottom, colour(far));
                painter.canvas.fill(0..width, painter.ground_y + drop..bottom, colour(near));
            }
            Layer::Prop(ref prop) => self.paint_prop(painter, prop, shift),
            Layer::Texture { paint, colour: letter, behind } => {
                let shift = shift - self.ground_run;
                let behind = colour(behind);
                paint(
                    painter,
                    TextureStyle { colour: colour(letter), behind, tick: self.tick, shift },
                );
            }
        }
    }

    fn paint_hills(&self, painter: &mut Painter, hills: Hills) {
        let scale = painter.backdrop_scale;
        let top = painter.horizon_y() - scale.scaled(hills.height);
        let swell = hills.swell * scale.factor();
        let wavelength = hills.wavelength * scale.factor();
        if let Some(crest) = hills.crest {
            painter.canvas.hills(top - 1, swell, wavelength, self.palette.colour(crest));
        }
        painter.canvas.hills(top, swell, wavelength, self.palette.colour(hills.colour));
    }

    fn paint_prop(&self, painter: &mut Painter, prop: &Prop, shift: i32) {
        let scale = painter.backdrop_scale;
        let sprite = self.sprites.get(&prop.sprite, scale);
        let width = painter.canvas.width();
        let horizon = painter.horizon_y();
        let half = sprite.width() / 2;
        // Enlarging rounds the corners, so tiles overlap a little to leave no holes.
        let tile_step = |length: i32| (length - (scale.floor() - 1)).saturating_as();
        let lefts: Vec<i32> = match prop.across {
            Across::Percent(percent) => vec![width * percent / 100 - half],
            Across::FromOrigin(across) => {
                let period = scale.scaled(Backdrop::WIDTH);
                let right = (painter.origin_x + scale.scaled(across) + half).rem_euclid(period);
                (right - 2 * half..width).step_by(period.saturating_as()).collect()
            }
            Across::Tiled => (0..width).step_by(tile_step(sprite.width())).collect(),
        };
        let bottoms: Vec<i32> = match prop.height {
            Height::AboveHorizon(lift) => vec![horizon - scale.scaled(lift)],
            Height::AboveGround(lift) => vec![painter.ground_y - scale.scaled(lift)],
            Height::Percent(percent) => vec![horizon * percent / 100 + sprite.height()],
            Height::Tiled => (1..=horizon).rev().step_by(tile_step(sprite.height())).collect(),
        };
        let is_shaded = prop.is_shaded && painter.theme.depth == ColourDepth::Monochrome;
        let shade = |own: Colour| if own.shows_in_monochrome { own } else { Colour::SHADE };
        let palette = if is_shaded { &self.palette.map(shade) } else { &self.palette };
        for left in lefts {
            for bottom in &bottoms {
                let top = bottom - sprite.height();
                sprite.paint(&mut painter.canvas, left + shift, top, Brush::plain(palette));
            }
        }
    }
}

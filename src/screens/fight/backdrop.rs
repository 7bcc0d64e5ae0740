//! The scenery behind the fighters, read from `assets/fight/backdrops`.

use az::Az;

use super::painter::{self, Painter};
use crate::{
    art::{AssetError, Brush, Palette, Sprite, SpriteSheet, expect_valid},
    ui::{Colour, ColourDepth, Theme},
};

macro_rules! sheets {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/fight/backdrops/", $name, ".txt")))),*]
    };
}

const SHEETS: [(&str, &str); 6] =
    sheets!("field", "mill", "forest", "harbour", "graveyard", "keep");

/// One place, as layers from back to front.
pub struct Backdrop {
    sheet: SpriteSheet<'static>,
    palette: Palette,
    layers: Vec<Layer>,
}

enum Layer {
    /// Points of light in the sky, in the colour of a letter.
    Stars(u8),
    /// Rolling hills in the colour of a letter, with their height.
    Hills(u8, i32),
    Prop(Prop),
}

/// A sprite in its place.
struct Prop {
    sprite: Sprite,
    /// How far across it is, unless it is repeated all the way.
    percent: Option<i32>,
    height: Height,
}

/// Where the bottom of a sprite is.
#[derive(Clone, Copy)]
enum Height {
    AboveHorizon(i32),
    /// It hangs from the top.
    Top,
    /// It is repeated from the horizon to the top.
    Up,
}

impl Backdrop {
    /// The backdrop with a name, or else the field.
    pub fn named(name: &str) -> Self {
        let (_, text) = SHEETS.into_iter().find(|&(known, _)| known == name).unwrap_or(SHEETS[0]);
        expect_valid(Self::parse(SpriteSheet::new(text)))
    }

    fn parse(sheet: SpriteSheet<'static>) -> Result<Self, AssetError> {
        let palette = sheet.palette(&["colours"])?;
        let layers = sheet.lines("layers")?.iter().map(|line| parse_layer(line, &sheet, &palette));
        Ok(Self { layers: layers.collect::<Result<_, _>>()?, palette, sheet })
    }

    /// Its colours a share of the way to those of another section, if it has that one.
    fn palette(&self, light: Option<(&str, f32)>, theme: Theme) -> Palette {
        let changed = light.and_then(|(section, share)| {
            let target = self.sheet.palette(&["colours", section]).ok()?;
            // A few steps look like a fade, and cost far less to send than one for each frame.
            Some(self.palette.blend(&target, ((share * 8.0).floor() / 6.0).min(1.0)))
        });
        let palette = changed.unwrap_or_else(|| self.palette.clone());
        if theme.high_contrast() { palette.map(dark_grey) } else { palette }
    }

    /// Paints it over the whole canvas, in a changing light if one is given.
    pub fn paint(&self, painter: &mut Painter, light: Option<(&str, f32)>) {
        let palette = self.palette(light, painter.theme);
        let scale = painter.prop_scale();
        let horizon = painter.horizon();
        let width = painter.canvas.width();
        let bottom = painter.canvas.height();
        painter.canvas.gradient(horizon, &b"1234".map(|letter| palette.colour(letter)));
        paint_ground(painter, &palette);
        for layer in &self.layers {
            match *layer {
                // A palette hides its stars by day by turning them off for monochrome.
                Layer::Stars(letter) if !palette.colour(letter).shows_in_monochrome => {}
                Layer::Stars(letter) => {
                    for (x, y) in painter.canvas.scatter(width / 6, 0..horizon * 2 / 3) {
                        painter.canvas.set(x, y, palette.colour(letter));
                    }
                }
                Layer::Hills(letter, height) => {
                    let swell = scale.az::<f32>() * 1.5;
                    let wavelength = (scale * (29 + 6 * height)).az();
                    let top = horizon - height * scale;
                    painter.canvas.hills(top, swell, wavelength, palette.colour(letter));
                    paint_ground(painter, &palette);
                }
                Layer::Prop(ref prop) => prop.paint(painter, &palette),
            }
        }
        if painter.theme.depth == ColourDepth::Monochrome {
            // The gap above this line keeps the fighters' feet apart from it.
            let ground = painter.ground;
            painter.canvas.fill(0..width, ground..bottom, Colour::default());
            painter.canvas.fill(0..width, ground + 1..ground + 2, painter::colour(b'w'));
        }
    }
}

fn paint_ground(painter: &mut Painter, palette: &Palette) {
    let width = painter.canvas.width();
    let bottom = painter.canvas.height();
    painter.canvas.fill(0..width, painter.horizon()..bottom, palette.colour(b'5'));
    painter.canvas.fill(0..width, painter.ground + 1..bottom, palette.colour(b'6'));
}

impl Prop {
    fn paint(&self, painter: &mut Painter, palette: &Palette) {
        let scale = painter.prop_scale();
        let horizon = painter.horizon();
        let width = self.sprite.width() * scale;
        let height = self.sprite.height() * scale;
        // Enlarging rounds the corners, so repeats overlap a little to leave no holes.
        let step = |length: i32| (length - (scale - 1)).az();
        let lefts: Vec<i32> = match self.percent {
            Some(percent) => vec![painter.canvas.width() * percent / 100 - width / 2],
            None => (0..painter.canvas.width()).step_by(step(width)).collect(),
        };
        let bottoms: Vec<i32> = match self.height {
            Height::AboveHorizon(above) => vec![horizon - above * scale],
            Height::Top => vec![height],
            Height::Up => (1..=horizon).rev().step_by(step(height)).collect(),
        };
        // Monochrome shades single things, so that they stay behind the fighters, and leaves
        // patterns out.
        let is_shaded = painter.theme.depth == ColourDepth::Monochrome && self.percent.is_some();
        let palette = palette
            .map(|own| if is_shaded && !own.shows_in_monochrome { Colour::SHADE } else { own });
        for &left in &lefts {
            for bottom in &bottoms {
                let brush = Brush::new(&palette, scale.az());
                self.sprite.paint(&mut painter.canvas, left, bottom - height, brush);
            }
        }
    }
}

/// A colour as high contrast shows scenery.
fn dark_grey(colour: Colour) -> Colour {
    let step = colour.rgb.into_iter().map(|channel| channel / 96).sum::<u8>();
    Colour { rgb: [8 + 10 * step; 3], index: 232 + step, ..colour }
}

fn parse_layer(line: &str, sheet: &SpriteSheet, palette: &Palette) -> Result<Layer, AssetError> {
    let error = || AssetError::new("layers", format!("'{line}' should be like 'pine 9 -1'"));
    let number = |word: &str| word.parse::<i32>().map_err(|_| error());
    let letter =
        |word: &str| word.bytes().find(|&byte| palette.get(byte).is_some()).ok_or_else(error);
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["stars", colour] => Ok(Layer::Stars(letter(colour)?)),
        ["hills", colour, height] => Ok(Layer::Hills(letter(colour)?, number(height)?)),
        [name, across, height] => Ok(Layer::Prop(Prop {
            sprite: sheet.sprite(name, palette)?,
            percent: if across == "all" { None } else { Some(number(across)?) },
            height: match height {
                "top" => Height::Top,
                "up" => Height::Up,
                _ => Height::AboveHorizon(number(height)?),
            },
        })),
        _ => Err(error()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::Foe;

    #[test]
    fn the_art_of_every_backdrop_is_whole_and_each_foe_has_its_own() {
        for (name, text) in SHEETS {
            assert!(!Backdrop::parse(SpriteSheet::new(text)).unwrap().layers.is_empty(), "{name}");
        }
        let of_foes = Foe::of_quest().iter().map(|foe| &*foe.backdrop);
        assert!(of_foes.eq(SHEETS[1..].iter().map(|&(name, _)| name)));
        for light in ["dawn", "storm", "night"] {
            Backdrop::named("field").sheet.palette(&[light]).unwrap();
        }
        Backdrop::named("keep").sheet.palette(&["dawn"]).unwrap();
    }
}

//! The scenery behind the fighters, read from `assets/stage/backdrops`.

use az::Az;

use super::painter::Painter;
use crate::ui::{
    AssetError, Brush, Colour, ColourDepth, Palette, Sprite, SpriteSheet, Theme, expect_valid,
};

macro_rules! sheets {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/stage/backdrops/", $name, ".txt")))),*]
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
    /// A sprite some percent of the way across, or else repeated all the way.
    Sprite { sprite: Sprite, percent: Option<i32>, height: Height },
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
        let is_monochrome = painter.theme.depth == ColourDepth::Monochrome;
        let (scale, ground) = (painter.prop_scale(), painter.ground);
        let (canvas, horizon) =
            (&mut painter.canvas, ground - 3 * scale - 6 * (painter.scale - scale));
        let (width, bottom) = (canvas.width(), canvas.height());
        let paint_ground = |canvas: &mut crate::ui::Canvas| {
            canvas.fill(0..width, horizon..bottom, palette.colour(b'5'));
            canvas.fill(0..width, ground + 1..bottom, palette.colour(b'6'));
        };
        canvas.gradient(horizon, &b"1234".map(|letter| palette.colour(letter)));
        paint_ground(canvas);
        for layer in &self.layers {
            match *layer {
                // A palette hides its stars by day by turning them off for monochrome.
                Layer::Stars(letter) if !palette.colour(letter).shows_in_monochrome => {}
                Layer::Stars(letter) => {
                    for (x, y) in canvas.scatter(width / 6, 0..horizon * 2 / 3) {
                        canvas.set(x, y, palette.colour(letter));
                    }
                }
                Layer::Hills(letter, height) => {
                    let [swell, wavelength] =
                        [scale * 3, scale * (29 + 6 * height)].map(Az::az::<f32>);
                    canvas.hills(
                        horizon - height * scale,
                        swell / 2.0,
                        wavelength,
                        palette.colour(letter),
                    );
                    paint_ground(canvas);
                }
                Layer::Sprite { ref sprite, percent, height } => {
                    // Monochrome shows single things as line drawings, and leaves patterns out.
                    let outline = (is_monochrome && percent.is_some()).then_some(LINE);
                    let brush = Brush { palette: &palette, scale: scale.az(), outline };
                    let size = [sprite.width(), sprite.height()].map(|length| length * scale);
                    let lefts: Vec<i32> = match percent {
                        Some(percent) => vec![width * percent / 100 - size[0] / 2],
                        None => (0..width).step_by(size[0].az()).collect(),
                    };
                    let bottoms: Vec<i32> = match height {
                        Height::AboveHorizon(height) => vec![horizon - height * scale],
                        Height::Top => vec![size[1]],
                        Height::Up => (1..=horizon).rev().step_by(size[1].az()).collect(),
                    };
                    for (left, bottom) in
                        lefts.iter().flat_map(|x| bottoms.iter().map(move |y| (x, y)))
                    {
                        sprite.paint(canvas, *left, bottom - size[1], brush);
                    }
                }
            }
        }
        if is_monochrome {
            // The gap above this line keeps the fighters' feet apart from it.
            canvas.fill(0..width, ground..bottom, Colour::default());
            canvas.fill(0..width, ground + 1..ground + 2, LINE);
        }
    }
}

/// The colour of monochrome's lines.
const LINE: Colour = Colour::new(0x00ff_ffff, 231);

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
        [name, across, height] => Ok(Layer::Sprite {
            sprite: sheet.sprite(name, palette)?,
            percent: if across == "all" { None } else { Some(number(across)?) },
            height: match height {
                "top" => Height::Top,
                "up" => Height::Up,
                _ => Height::AboveHorizon(number(height)?),
            },
        }),
        _ => Err(error()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::Foe;

    #[test]
    fn every_backdrop_is_whole_and_each_foe_has_its_own() {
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

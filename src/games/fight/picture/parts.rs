//! Choosing the parts of a fighter from its sheet, and putting each in its place.

use crate::art::{AssetError, Palette, Sprite, SpriteSheet};

/// The size of every pose. A fighter stands on the middle of the bottom edge.
pub const WIDTH: i32 = 52;
pub const HEIGHT: i32 = 26;

/// A fighter's sheet, with the name and the outfit that pick its sections.
pub struct Parts {
    pub sheet: SpriteSheet,
    /// Its hash picks one of `[hat 1]`, `[hat 2]` and so on.
    pub name: String,
    /// With `helm` in it, `[hat with helm]` replaces `[hat]`, and `[hat plus helm]` goes over it.
    pub outfit: Vec<String>,
}

impl Parts {
    /// The colours of the sheet, and those that the name and the outfit choose.
    pub fn palette(&self) -> Result<Palette, AssetError> {
        let mut sections = vec!["common colours".into(), "colours".into()];
        if self.sheet.value("character", "name").is_none() {
            sections.extend(["clothes", "skin", "hair"].map(|kind| self.section(kind)));
        }
        sections.extend(self.worn("colours", "with"));
        self.sheet.palette(&sections.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Draws one `placement` on a blank pose. `sword 5 7 mirror` is the sprite `[sword]`, flipped,
    /// with its left edge 5 pixels right of the fighter's middle and its bottom 7 above the ground.
    pub fn layer<'a>(
        &self,
        placement: &'a str,
        palette: &Palette,
    ) -> Result<(&'a str, Sprite), AssetError> {
        let error = || AssetError::new("poses", format!("'{placement}' should be like 'arm 3 6'"));
        let words: Vec<&str> = placement.split_whitespace().collect();
        let [part, left, bottom, changes @ ..] = &words[..] else { return Err(error()) };
        let left: i32 = left.parse().map_err(|_| error())?;
        let bottom: i32 = bottom.parse().map_err(|_| error())?;
        let usual = self.section(part);
        let usual_width = self.sheet.sprite(&usual, palette)?.width();
        let shown = self.worn(part, "with").last().unwrap_or(usual);
        let mut layer = Sprite::blank(WIDTH, HEIGHT);
        for section in [shown].into_iter().chain(self.worn(part, "plus")) {
            let mut sprite = self.sheet.sprite(&section, palette)?;
            // A longer weapon that points backwards keeps its hilt in the hand.
            let overhang = if changes == ["mirror"] { sprite.width() - usual_width } else { 0 };
            for &change in changes {
                sprite = match change {
                    "mirror" => sprite.mirrored(),
                    "turn" => sprite.turned(),
                    _ => return Err(error()),
                };
            }
            layer.stamp(&sprite, WIDTH / 2 + left - overhang, HEIGHT - bottom - sprite.height());
        }
        Ok((part, layer))
    }

    /// The outfit's sections for `part`: `worn("hat", "with")` may give `hat with helm`.
    pub fn worn(&self, part: &str, joiner: &str) -> impl Iterator<Item = String> {
        let sections = self.outfit.iter().map(move |item| format!("{part} {joiner} {item}"));
        sections.filter(|section| self.sheet.lines(section).is_ok())
    }

    /// The section that draws `part`: `hat`, or else a numbered one such as `hat 3`. Parts that
    /// start with the same word, as `weapon_level` and `weapon_slant` do, get the same number.
    fn section(&self, part: &str) -> String {
        let exists = |section: &String| self.sheet.lines(section).is_ok();
        if exists(&part.into()) {
            return part.into();
        }
        let mut choices: Vec<String> =
            (1..100).map(|number| format!("{part} {number}")).take_while(exists).collect();
        let kind = part.split('_').next().unwrap_or(part);
        match hash(self.name.bytes().chain(kind.bytes())).checked_rem(choices.len()) {
            Some(index) => choices.swap_remove(index),
            None => part.into(),
        }
    }
}

/// The top half of the FNV-1a hash. Unlike the standard hasher, it is the same in every release.
fn hash(bytes: impl Iterator<Item = u8>) -> usize {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    az::cast(bytes.fold(0x811c_9dc5, step) >> 16)
}

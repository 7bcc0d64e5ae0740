//! Colours by letter.

use crate::ui::Colour;

/// The colour of each letter that a sprite may use.
#[derive(Clone, Debug)]
pub struct Palette(pub(super) [Option<Colour>; 128]);

impl Palette {
    /// The letter of the line round sprites and lettering.
    pub const OUTLINE: u8 = b'X';

    pub fn get(&self, letter: u8) -> Option<Colour> {
        self.0.get(usize::from(letter)).copied().flatten()
    }

    /// The colour of a `letter` that code paints with. Debug builds check that it has one.
    pub fn colour(&self, letter: u8) -> Colour {
        debug_assert!(self.get(letter).is_some(), "no colour for {}", char::from(letter));
        self.get(letter).unwrap_or_default()
    }

    pub fn outline(&self) -> Option<Colour> {
        self.get(Self::OUTLINE)
    }

    /// A mix of two palettes: a `share` of 0 gives this one, and 1 gives `other`.
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| Some(self.0[i]?.blend(other.0[i]?, share))))
    }

    /// This palette with `letter` set to `colour`.
    pub fn with(mut self, letter: u8, colour: Colour) -> Self {
        if let Some(slot) = self.0.get_mut(usize::from(letter)) {
            *slot = Some(colour);
        }
        self
    }

    /// This palette with `change` applied to every colour.
    pub fn map(&self, change: impl Fn(Colour) -> Colour) -> Self {
        Self(self.0.map(|colour| colour.map(&change)))
    }
}

//! How much a picture is enlarged.

use az::SaturatingAs;
use ratatui::layout::Rect;

/// How many canvas pixels one pixel of the art covers. It is stored doubled: `Scale(3)` is 1.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub(super) u8);

impl Scale {
    /// The art as it is in the assets.
    pub const ONE: Self = Self(2);
    pub(super) const LARGEST: Self = Self(64);
    /// The scales that pictures use: 1, 1.5, 2, 3, 4 and 6. Faces are drawn specially for 1.5.
    pub const STEPS: [Self; 6] = [Self(2), Self(3), Self(4), Self(6), Self(8), Self(12)];

    /// The scale `factor`, or 1 if that is less.
    pub fn whole(factor: i32) -> Self {
        Self((factor * 2).saturating_as()).clamp(Self::ONE, Self::LARGEST)
    }

    /// The largest step at which `width` by `height` art pixels fit `area`, or 1 if none does.
    pub fn fitting(area: Rect, width: f32, height: f32) -> Self {
        let fit = (f32::from(area.width) / width).min(f32::from(area.height) * 2.0 / height);
        Self::STEPS.into_iter().rfind(|step| step.factor() <= fit).unwrap_or(Self::ONE)
    }

    /// The step below this, unless this is the smallest.
    pub fn smaller(self) -> Self {
        Self::STEPS.into_iter().rfind(|&step| step < self).unwrap_or(Self::ONE)
    }

    /// The scale as a number.
    pub fn factor(self) -> f32 {
        f32::from(self.0) / 2.0
    }

    /// The whole part of the scale, for lettering and dots.
    pub fn floor(self) -> i32 {
        (self.0 / 2).into()
    }

    /// Converts `length` from art pixels to canvas pixels.
    pub fn scaled(self, length: impl Into<f64>) -> i32 {
        (length.into() * f64::from(self.factor())).round().saturating_as()
    }
}

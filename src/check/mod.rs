//! `neck check`: whether someone's rolls fit a weapon, and if not, what went wrong.

mod counts;
mod fit;
pub mod read;
pub mod report;
mod slips;
mod target;
#[cfg(test)]
mod tests;

pub use counts::Counts;
use fit::Fit;
use slips::Slip;
pub use target::Target;

/// Some rolls, judged against a weapon.
pub struct Check<'a> {
    target: &'a Target,
    counts: Counts,
    fit: Fit,
    /// The common mistake that explains rolls which do not fit.
    slip: Option<Slip>,
}

impl<'a> Check<'a> {
    /// Tests the rolls, and if they fail, tests them against each slip.
    pub fn new(target: &'a Target, counts: Counts) -> Self {
        let fit = Fit::new(&counts, &target.damage);
        let slip = if fit.fits() == Some(false) { slips::best(target, &counts) } else { None };
        Self { target, counts, fit, slip }
    }

    /// Whether the rolls fit, unless there are too few to tell.
    pub fn fits(&self) -> Option<bool> {
        self.fit.fits()
    }
}

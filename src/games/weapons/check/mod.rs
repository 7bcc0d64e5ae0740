//! `neck check`: whether someone's rolls fit a weapon, and if not, what went wrong.

pub mod class;
pub mod cli;
mod counts;
mod pearson;
pub mod read;
pub mod report;
mod slips;
mod target;
#[cfg(test)]
mod tests;

pub use counts::Counts;
use counts::Rolled;
use pearson::Pearson;
use read::ReadNote;
use slips::Slip;
pub use target::Target;

/// Some rolls, judged against a weapon.
pub struct Check<'a> {
    target: &'a Target,
    counts: Counts,
    fit: Pearson,
    /// The common mistake that explains rolls which do not fit.
    slip: Option<Slip>,
    /// What was assumed in reading the rolls.
    note: Option<ReadNote>,
}

impl<'a> Check<'a> {
    /// Tests the rolls, and if they fail, tests them against each slip.
    pub fn new(target: &'a Target, counts: Counts, note: Option<ReadNote>) -> Self {
        let fit = Pearson::new(&counts, &target.damage);
        let slip = if fit.fits() == Some(false) { slips::best(target, &counts) } else { None };
        Self { target, counts, fit, slip, note }
    }

    /// Whether the rolls fit, unless there are too few to tell.
    pub fn fits(&self) -> Option<bool> {
        self.fit.fits()
    }

    /// What was assumed in reading the rolls and the weapon.
    fn notes(&self) -> Vec<String> {
        let outside = self.counts.outside(&self.target.damage);
        let is_first_odd = matches!(outside[..], [(_, Rolled { count: 1, first_line: 1 })]);
        let header = (is_first_odd && self.counts.count() > 1)
            .then(|| "Line 1 was read as rolls. If it is a header, give --column.".into());
        let reading = self.note.as_ref().map(ReadNote::to_string).or(header);
        reading.into_iter().chain(self.target.notes.clone()).collect()
    }
}

//! The bins of a histogram, and a histogram as lines of text.

use std::ops::RangeInclusive;

use az::SaturatingAs;

use super::figures;

/// A range of whole numbers cut into equal bins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bins {
    first: i64,
    /// How many values a bin holds.
    pub size: i64,
    /// How many bins there are.
    pub count: usize,
}

impl Bins {
    /// A bin for each of `values` if they fit in `columns`, and otherwise [`spaced`](Self::spaced) bins.
    pub fn covering(values: &RangeInclusive<i64>, columns: u16) -> Self {
        match Self::of_size(values, 1) {
            single if single.count <= columns.into() => single,
            _ => Self::spaced(values, columns),
        }
    }

    /// The finest bins of a round size that have two of the `columns` each: a bar and its mark.
    pub fn spaced(values: &RangeInclusive<i64>, columns: u16) -> Self {
        let mut bins = Self::of_size(values, 1);
        while bins.count > usize::from(columns / 2).max(2) {
            let size = bins.size + 1;
            bins = Self::of_size(values, if size <= 5 { size } else { round_step(size) });
        }
        bins
    }

    fn of_size(values: &RangeInclusive<i64>, size: i64) -> Self {
        let least = *values.start();
        let most = *values.end().max(values.start());
        let first = least - least.rem_euclid(size);
        Self { first, size, count: ((most - first) / size + 1).saturating_as() }
    }

    pub fn values(&self, index: usize) -> RangeInclusive<i64> {
        let least = self.first + self.size * index.saturating_as::<i64>();
        least..=least + self.size - 1
    }

    /// A bin's values as a label: "7", or "10–19".
    pub fn label(&self, index: usize) -> String {
        let (least, most) = self.values(index).into_inner();
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    }

    /// The index of the bin that holds `value`, if any does.
    pub fn index(&self, value: i64) -> Option<usize> {
        let index = usize::try_from((value - self.first).div_euclid(self.size)).ok()?;
        (index < self.count).then_some(index)
    }

    /// For each bin, the sum of the `shares` whose values fall in it.
    pub fn gather(&self, shares: impl IntoIterator<Item = (i64, f64)>) -> Vec<f64> {
        let mut totals = vec![0.0; self.count];
        for (value, share) in shares {
            if let Some(index) = self.index(value) {
                totals[index] += share;
            }
        }
        totals
    }
}

/// The least of 1, 2, 5, 10, 20, 50… that is at least `needed`.
pub fn round_step(needed: i64) -> i64 {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.into_iter().find(|&step| step >= needed).unwrap_or(needed)
}

/// A histogram for a text report, with a row for each bin.
pub struct TextHistogram {
    /// What the bins measure.
    pub heading: &'static str,
    pub bins: Bins,
    pub exact: Vec<f64>,
    /// The shares of the trials, if there were any.
    pub simulated: Option<Vec<f64>>,
    /// The share that gets the longest bar.
    pub tallest: f64,
}

impl TextHistogram {
    /// The heading and the rows. The bars show the trials, or else the exact chances.
    pub fn lines(&self) -> Vec<String> {
        let width = usize::from(super::width(&self.bins.label(self.bins.count - 1))).max(6);
        let line = |label: &str, exact: &str, simulated: Option<String>, bar: &str| {
            let simulated = simulated.map(|share| format!(" {share:>9}")).unwrap_or_default();
            format!("  {label:>width$} {exact:>7}{simulated} {bar}").trim_end().to_string()
        };
        let rows = self.exact.iter().enumerate().map(|(index, &exact)| {
            let simulated = self.simulated.as_ref().map(|shares| shares[index]);
            let length = simulated.unwrap_or(exact) / self.tallest.max(f64::EPSILON) * 40.0;
            let label = self.bins.label(index);
            let bar = "#".repeat(length.round().saturating_as());
            let simulated = simulated.map(|share| figures::percent(share, 2));
            line(&label, &figures::percent(exact, 2), simulated, &bar)
        });
        let simulated = self.simulated.as_ref().map(|_| "Simulated".into());
        [line(self.heading, "Exact", simulated, "")].into_iter().chain(rows).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_narrow_range_is_not_binned() {
        assert_eq!(Bins::covering(&(1..=12), 36), Bins { first: 1, size: 1, count: 12 });
        assert_eq!(Bins::covering(&(1..=100), 36), Bins { first: 0, size: 10, count: 11 });
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn bins_cover_their_range_and_fit(
            least in 0i64..2_000_000_000, span in 0i64..2_000_000_000, columns in 2u16..500,
        ) {
            let bins = Bins::covering(&(least..=least + span), columns);
            prop_assert_eq!(bins.index(least), Some(0));
            prop_assert_eq!(bins.index(least + span), Some(bins.count - 1));
            prop_assert!(bins.count <= columns.into());
        }
    }
}

//! Exact figures shown as fractions, from a known denominator and never by guessing.

use az::{Az, CheckedAs};

use crate::text::figures;

/// Above this, rounding in `f64` could move a numerator to its neighbour.
const MAX_SAFE_NUMERATOR: f64 = 1e12;
/// The longest fraction that is easier to read than a decimal: `1199/144`.
const MAX_FRACTION_LENGTH: usize = 8;

/// A chance or a mean, with the number of equally likely cases that it was counted over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExactNumber {
    pub value: f64,
    pub denominator: Option<u64>,
}

impl ExactNumber {
    /// The figure in lowest terms, if it is a small fraction and not a whole number.
    pub fn fraction(self) -> Option<String> {
        let denominator = self.denominator?;
        if self.value.max(1.0) * denominator.az::<f64>() > MAX_SAFE_NUMERATOR {
            return None;
        }
        let numerator: u64 = (self.value * denominator.az::<f64>()).round().checked_as()?;
        let common = greatest_common_divisor(numerator, denominator);
        let fraction = format!("{}/{}", numerator / common, denominator / common);
        (common < denominator && fraction.len() <= MAX_FRACTION_LENGTH).then_some(fraction)
    }

    /// As a chance: "5/12 = 41.7%".
    pub fn as_chance(self) -> String {
        self.beside(figures::percent(self.value, 1))
    }

    /// As an amount: "101/12 = 8.417".
    pub fn as_amount(self) -> String {
        self.beside(figures::trimmed(self.value, 3))
    }

    fn beside(self, decimal: String) -> String {
        match self.fraction() {
            Some(fraction) => format!("{fraction} = {decimal}"),
            None => decimal,
        }
    }
}

pub fn greatest_common_divisor(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_known_small_fraction_is_shown() {
        let shown = |value, denominator| ExactNumber { value, denominator }.fraction();
        assert_eq!(shown(180.0 / 432.0, Some(432)).as_deref(), Some("5/12"));
        assert_eq!(shown(0.5, None), None);
        assert_eq!(shown(7.0, Some(36)), None);
        assert_eq!(shown(0.5, Some(u64::MAX - 1)), None);
        assert_eq!(shown(15869.0 / 1296.0, Some(1296)), None);
    }
}

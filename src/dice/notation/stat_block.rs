//! Dice as a stat block prints them: `12 (2d8 + 3)`, with their mean in front.

use az::SaturatingAs;

use super::{FormulaParser, ParseError};
use crate::dice::{Expression, exact::quick_mean};

impl FormulaParser<'_> {
    /// Reads the bracketed dice after `stated`, which must be their mean, rounded down.
    pub(super) fn stat_block(
        &mut self,
        stated: i64,
        start: usize,
    ) -> Result<Expression, ParseError> {
        let has_space = self.cursor.next_token().start > self.cursor.start;
        let dice = self.bracketed()?;
        if rounded_mean(&dice) != Some(stated) {
            let message = format!(
                "{stated} is not the mean of these dice, as it would be in a stat block: \
                 write {stated}*({dice}) to multiply, or {dice} alone"
            );
            return Err(self.cursor.error_since(start, message));
        }
        if !has_space {
            let message = format!(
                "{stated}({dice}) has two meanings: write \"{stated}*({dice})\" to multiply, or \
                 \"{dice}\" if {stated} is a stat block's mean"
            );
            return Err(self.cursor.error_since(start, message).with_draft(format!("({dice})")));
        }
        Ok(dice)
    }
}

/// The mean of `dice`, rounded down. `None` if there are only numbers, or it is slow to find.
fn rounded_mean(dice: &Expression) -> Option<i64> {
    let mean = quick_mean(dice)?;
    (!dice.pools().is_empty()).then(|| (mean + 1e-9).floor().saturating_as())
}

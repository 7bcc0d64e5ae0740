//! Telling the rows that sum up a table from its rolls.

use std::collections::BTreeSet;

use az::Az;

use super::{ReadError, ReadNote};
use crate::games::weapons::check::Counts;

/// Labels that no roll has.
const SUMMARY_LABELS: [&str; 13] = [
    "total",
    "totals",
    "grand total",
    "sum",
    "average",
    "mean",
    "count",
    "median",
    "maximum",
    "minimum",
    "mode",
    "variance",
    "stdev",
];
/// Labels that are a pupil's, unless the number beside them is the greatest or the least.
const EXTREME_LABELS: [&str; 2] = ["max", "min"];
/// How many different labels are kept, and how much of each.
const MAX_LABELS: usize = 1000;
const MAX_LABEL_BYTES: usize = 64;
/// A new label stands out where the others have had this many rows each.
const ROWS_PER_LABEL: u64 = 10;

/// Watches for last rows, in any language, whose labels stand out and that start with a statistic
/// of the rolls above.
#[derive(Default)]
pub struct Summary {
    /// The labels so far, with only a mark for any digits, so that `Roll 1` and `Roll 2` are one.
    labels: BTreeSet<Vec<u8>>,
    label: Vec<u8>,
    /// Whether the label of the row above has a digit.
    is_numbered: bool,
    /// The line on which such rows start, unless an ordinary row has followed.
    first_line: Option<u64>,
    /// Whether they are more than one new name or empty label, which an ordinary row may have.
    is_certain: bool,
}

impl Summary {
    /// Looks at a row before its roll is counted.
    pub fn watch(&mut self, line: u64, label: &[u8], roll: i64, above: &Counts) {
        let known = self.labels.len();
        self.label.clear();
        self.label.extend(label.iter().filter(|byte| !byte.is_ascii_digit()).take(MAX_LABEL_BYTES));
        let has_digit = label.iter().any(u8::is_ascii_digit);
        self.label.push(has_digit.into());
        let was_numbered = std::mem::replace(&mut self.is_numbered, has_digit);
        if known == MAX_LABELS || self.labels.contains(&self.label) {
            self.first_line = None;
            return;
        }
        self.labels.insert(self.label.clone());
        let do_labels_repeat = known > 0 && known.az::<u64>() * ROWS_PER_LABEL <= above.count();
        let names_extreme = is_among(label, &EXTREME_LABELS)
            && above.count() >= ROWS_PER_LABEL
            && above.has_extreme(roll);
        let names_statistic =
            names_extreme || label.split(|&byte| byte == b' ').any(is_summary_label);
        if !(names_statistic || do_labels_repeat && !has_digit) {
            self.first_line = None;
        } else if self.first_line.is_some() {
            self.is_certain |= above.has_statistic(roll) || above.of(roll) == 0;
        } else if above.has_statistic(roll) {
            self.first_line = Some(line);
            self.is_certain = names_statistic || was_numbered && !label.is_empty();
        }
    }

    /// Refuses the last rows if they sum up the rolls, and gives a note if they only may.
    pub fn finish(self) -> Result<Option<ReadNote>, ReadError> {
        match self.first_line {
            Some(line) if self.is_certain => Err(ReadError::Summary { line }),
            line => Ok(line.map(|line| ReadNote::MaybeSummary { line })),
        }
    }
}

/// Whether a cell says that its row is no roll.
pub fn is_summary_label(cell: &[u8]) -> bool {
    is_among(cell, &SUMMARY_LABELS)
}

fn is_among(cell: &[u8], labels: &[&str]) -> bool {
    let label = cell.strip_suffix(b":").unwrap_or(cell);
    labels.iter().any(|known| label.eq_ignore_ascii_case(known.as_bytes()))
}

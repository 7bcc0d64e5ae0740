//! Telling the rows that sum up a table from its rolls.
//!
//! `Average,7` is left out at the foot of a table, and is a pupil's roll higher up. So a row with a
//! label that is new is held back, until a later row or the end of the table shows which it is.

use std::{
    borrow::Cow,
    collections::{BTreeSet, VecDeque},
};

use az::{Az, CheckedAs};

use super::messages::{LeftOut, ReadError, ReadNote};
use crate::games::weapons::check::counts::Counts;

const SUMMARY_WORDS: [&str; 14] = [
    "total", "totals", "subtotal", "sum", "average", "avg", "mean", "count", "median", "maximum",
    "minimum", "mode", "variance", "stdev",
];
/// The most rows that can sum up a table.
const MAX_HELD_ROWS: usize = 20;
/// How many different labels are remembered, and how much of each.
const MAX_LABELS: usize = 1000;
const MAX_LABEL_BYTES: usize = 64;
/// Labels repeat if they have had this many rolls each. Fewer rolls give a statistic by chance.
const MANY_ROLLS: u64 = 10;

/// What matters of a row.
pub struct Entry<'a> {
    pub line: u64,
    /// The first cell that says whose roll it is, such as `Ada`, `12` or `Total`.
    pub label: Cow<'a, str>,
    /// The cell in the column of rolls.
    pub cell: Cow<'a, str>,
    /// That cell as a roll, or why it is none.
    pub roll: Result<i64, String>,
}

impl Entry<'_> {
    fn is_possible(&self, counts: &Counts) -> bool {
        self.roll.as_ref().is_ok_and(|&roll| counts.is_possible(roll))
    }

    /// Its cell as any number, such as `7.02` or `7,02`.
    fn value(&self) -> Option<f64> {
        self.cell.replace(',', ".").parse().ok()
    }

    /// Whether its cell is the sum, count, mean, median, least or greatest of the rolls `above`.
    fn is_statistic(&self, above: &Counts) -> bool {
        let Some(value) = self.value() else { return false };
        let Some(whole) = value.checked_as::<i64>() else { return false };
        let lower: u64 =
            above.totals().filter(|&(total, _)| total < whole).map(|(_, count)| count).sum();
        let higher = above.count() - lower - above.of(whole);
        above.sum() == whole.into()
            || above.count().cast_signed() == whole
            || (above.mean() - value).abs() <= 0.5
            || lower.max(higher) <= above.count() / 2
            || self.is_extreme(above)
    }

    fn is_extreme(&self, above: &Counts) -> bool {
        let totals = || above.totals().map(|(total, _)| total);
        let Ok(roll) = self.roll else { return false };
        totals().min() == Some(roll) || totals().max() == Some(roll)
    }

    /// `Max` and `Min` are pupils too, so they are no summary words.
    fn names_extreme(&self) -> bool {
        let label = self.label.trim_end_matches(':');
        label.eq_ignore_ascii_case("max") || label.eq_ignore_ascii_case("min")
    }
}

/// Counts the rows that are rolls, and leaves out those that sum them up.
#[derive(Default)]
pub struct SummaryFilter {
    pub left_out: LeftOut,
    /// The labels so far, with every digit left out and a `#` after those that had one. So `Roll 1`
    /// and `Roll 20` are one label.
    labels: BTreeSet<Vec<u8>>,
    /// The current row's label in that form. It is kept so as not to allocate for each row.
    label: Vec<u8>,
    /// The last rows, all with new labels.
    held: VecDeque<Entry<'static>>,
    /// Whether the last row that was not held has a digit in its label.
    is_numbered: bool,
}

impl SummaryFilter {
    pub fn add(&mut self, entry: Entry, counts: &mut Counts) -> Result<(), ReadError> {
        let has_digit = entry.label.bytes().any(|byte| byte.is_ascii_digit());
        self.label.clear();
        let letters = entry.label.bytes().filter(|byte| !byte.is_ascii_digit());
        self.label.extend(letters.take(MAX_LABEL_BYTES));
        self.label.extend(has_digit.then_some(b'#'));
        if self.labels.contains(&self.label) {
            self.is_numbered = has_digit;
            self.release_all_but(0, counts)?;
            return self.count(&entry, counts);
        }
        if self.labels.len() < MAX_LABELS {
            self.labels.insert(self.label.clone());
        }
        let label = entry.label.into_owned().into();
        let cell = entry.cell.into_owned().into();
        self.held.push_back(Entry { line: entry.line, label, cell, roll: entry.roll });
        self.release_all_but(MAX_HELD_ROWS, counts)
    }

    fn release_all_but(&mut self, kept: usize, counts: &mut Counts) -> Result<(), ReadError> {
        while self.held.len() > kept
            && let Some(entry) = self.held.pop_front()
        {
            self.count(&entry, counts)?;
        }
        Ok(())
    }

    /// Counts a row that stands among the rolls, unless it is a subtotal that can be no roll.
    fn count(&mut self, entry: &Entry, counts: &mut Counts) -> Result<(), ReadError> {
        if !entry.is_possible(counts) {
            let is_sum = entry.roll.as_ref().is_ok_and(|&roll| counts.sum() == roll.into());
            let is_mean = entry.value().is_some_and(|value| (counts.mean() - value).abs() <= 0.05);
            let sums_up = (is_sum || is_mean) && counts.count() >= MANY_ROLLS;
            if has_summary_word(&entry.label) || sums_up {
                self.leave_out(entry);
                return Ok(());
            }
        }
        let roll = entry.roll.as_ref().map_err(|cause| ReadError::at(entry.line, cause))?;
        counts.add(*roll, entry.line);
        Ok(())
    }

    fn leave_out(&mut self, entry: &Entry) {
        let name = if entry.label.is_empty() { &entry.cell } else { &entry.label };
        self.left_out.add(entry.line, name);
    }

    /// Settles the rows that are still held at the end of the table.
    pub fn finish(mut self, counts: &mut Counts) -> Result<Vec<ReadNote>, ReadError> {
        let old_labels = self.labels.len().saturating_sub(self.held.len()).az::<u64>();
        let labels_repeat = old_labels > 0 && old_labels * MANY_ROLLS <= counts.count();
        let mut doubt = None;
        while let Some(entry) = self.held.pop_front() {
            // Where each pupil has one row, a new name with a possible roll is one more pupil.
            let is_pupil = |later: &Entry| {
                let is_name = !has_summary_word(&later.label) && !later.names_extreme();
                !labels_repeat && is_name && later.is_possible(counts)
            };
            if self.sums_up(&entry, counts) && !self.held.iter().any(is_pupil) {
                self.leave_out(&entry);
                while let Some(later) = self.held.pop_front() {
                    self.leave_out(&later);
                }
            } else {
                let has_digit = entry.label.contains(char::is_numeric);
                if labels_repeat && !has_digit && entry.is_statistic(counts) {
                    doubt.get_or_insert(ReadNote::MaybeSummary { line: entry.line });
                }
                self.count(&entry, counts)?;
            }
        }
        let mut notes = self.left_out.into_notes();
        notes.extend(doubt);
        Ok(notes)
    }

    /// Whether `entry` starts the rows that sum up those `above`, by its label or, in any language,
    /// by its value.
    fn sums_up(&self, entry: &Entry, above: &Counts) -> bool {
        let has_many_rolls = above.count() >= MANY_ROLLS;
        let is_word = !entry.label.is_empty() && !entry.label.contains(char::is_numeric);
        let stands_out = !entry.is_possible(above) || (self.is_numbered && is_word);
        is_summary_word(&entry.label)
            || (has_summary_word(&entry.label) && entry.is_statistic(above))
            || (has_many_rolls && entry.names_extreme() && entry.is_extreme(above))
            || (has_many_rolls && stands_out && entry.is_statistic(above))
    }
}

pub fn is_summary_word(cell: &str) -> bool {
    let word = cell.strip_suffix(':').unwrap_or(cell);
    SUMMARY_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// As `Grand total` has.
pub fn has_summary_word(label: &str) -> bool {
    label.split(|character: char| !character.is_alphabetic()).any(is_summary_word)
}

//! Telling the rows that sum up a table from its rolls.
//!
//! ```text
//! Ada,7
//! Average,9    counted: among the rolls, it may be a pupil's name
//! Total,16     left out: no 2d6 deals 16
//! Ada,5
//! Mean,7       left out: it is in the foot, the last rows whose labels are new
//! Spread,1.6   left out: it is under such a row
//! ```

use std::{collections::BTreeSet, io};

use az::{Az, CheckedAs};
use compact_str::CompactString;

use super::{Notes, refuse_line};
use crate::games::weapons::check::counts::Counts;

const SUMMARY_WORDS: [&str; 14] = [
    "total", "totals", "subtotal", "sum", "average", "avg", "mean", "count", "median", "maximum",
    "minimum", "mode", "variance", "stdev",
];
/// What may stand beside one of those in a label that is surely no pupil's name.
const WORDS_BESIDE: [&str; 14] = [
    "all", "class", "damage", "dmg", "grand", "hit", "of", "overall", "per", "roll", "rolls",
    "score", "the", "value",
];
/// With fewer rolls than this, the next may be their sum or mean by chance.
pub const MANY_ROLLS: u64 = 10;

/// A row of a table, reduced to its label and its roll.
pub struct Entry {
    pub line: u64,
    /// The first cell that says whose roll it is, such as `Ada`, `12` or `Total`.
    pub label: CompactString,
    /// The cell in the column of rolls.
    pub cell: CompactString,
    /// That cell as a roll, or why it is none.
    pub roll: Result<i64, String>,
}

impl Entry {
    fn name(&self) -> &str {
        if self.label.is_empty() { &self.cell } else { &self.label }
    }

    fn is_numbered(&self) -> bool {
        self.label.contains(char::is_numeric)
    }

    /// Its label in a form that is the same for `Roll 1` and `Roll 20`.
    fn label_pattern(&self) -> (String, bool) {
        (self.label.replace(char::is_numeric, ""), self.is_numbered())
    }

    /// `Max` and `Min` are pupils too, so they are no summary words.
    fn is_max_or_min(&self) -> bool {
        matches!(self.label.to_lowercase().trim_end_matches(':'), "max" | "min")
    }

    fn is_possible(&self, counts: &Counts) -> bool {
        self.roll.as_ref().is_ok_and(|&roll| counts.is_possible(roll))
    }

    /// Its cell as any number, such as `7.02` or `7,02`.
    fn value(&self) -> Option<f64> {
        self.cell.replace(',', ".").parse().ok()
    }

    fn is_least_or_greatest(&self, above: &Counts) -> bool {
        let totals = || above.totals().map(|(total, _)| total);
        let Ok(roll) = self.roll else { return false };
        totals().min() == Some(roll) || totals().max() == Some(roll)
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
            || self.is_least_or_greatest(above)
    }

    /// Whether it sums up the rolls `above`, by its label or, in any language, by its value.
    fn sums_up(&self, above: &Counts, are_rolls_numbered: bool) -> bool {
        if is_summary_word(&self.label) {
            return true;
        }
        let is_word = !self.label.is_empty() && !self.is_numbered();
        let stands_out = !self.is_possible(above) || (are_rolls_numbered && is_word);
        if has_summary_word(&self.label) && (stands_out || has_no_name(&self.label)) {
            return self.is_statistic(above);
        }
        let is_extreme = self.is_max_or_min() && self.is_least_or_greatest(above);
        above.count() >= MANY_ROLLS && (is_extreme || (stands_out && self.is_statistic(above)))
    }
}

/// Counts a row that stands among the rolls, unless it is a subtotal that can be no roll.
pub fn count_row(entry: &Entry, counts: &mut Counts, notes: &mut Notes) -> io::Result<()> {
    let is_subtotal = || {
        let is_sum = entry.roll.as_ref().is_ok_and(|&roll| counts.sum() == roll.into());
        let is_mean = entry.value().is_some_and(|value| (counts.mean() - value).abs() <= 0.05);
        has_summary_word(&entry.label) || ((is_sum || is_mean) && counts.count() >= MANY_ROLLS)
    };
    match &entry.roll {
        _ if !entry.is_possible(counts) && is_subtotal() => {
            notes.leave_out(entry.line, entry.name());
        }
        Ok(roll) => counts.add(*roll, entry.line),
        Err(cause) => return refuse_line(entry.line, cause),
    }
    Ok(())
}

/// Counts the last `rows` of a table, down to the first row of its foot that sums up the others.
pub fn count_last_rows(rows: &[Entry], counts: &mut Counts, notes: &mut Notes) -> io::Result<()> {
    let (body, foot) = rows.split_at(foot_start(rows, counts));
    for entry in body {
        count_row(entry, counts, notes)?;
    }
    let are_rolls_numbered = body.last().is_some_and(Entry::is_numbered);
    let body_labels: BTreeSet<_> = body.iter().map(Entry::label_pattern).collect();
    // Whether each pupil has many rows, or the rows are numbered. Then a new label is unusual.
    let labels_repeat =
        !body.is_empty() && counts.count() >= MANY_ROLLS * body_labels.len().az::<u64>();
    for (index, entry) in foot.iter().enumerate() {
        // Where each pupil has one row, a new name with a possible roll is one more pupil.
        let is_pupil = |later: &Entry| {
            let is_name = !has_summary_word(&later.label) && !later.is_max_or_min();
            !labels_repeat && is_name && later.is_possible(counts)
        };
        if entry.sums_up(counts, are_rolls_numbered) && !foot[index + 1..].iter().any(is_pupil) {
            for entry in &foot[index..] {
                notes.leave_out(entry.line, entry.name());
            }
            break;
        }
        let is_unusual = has_summary_word(&entry.label) || (labels_repeat && !entry.is_numbered());
        if is_unusual && entry.is_statistic(counts) {
            let line = entry.line;
            let doubt =
                format!("Line {line} was read as a roll. If it sums up the others, remove it.");
            notes.doubt.get_or_insert(doubt);
        }
        count_row(entry, counts, notes)?;
    }
    Ok(())
}

/// The index from which each of `rows` has a label that no row above it has.
fn foot_start(rows: &[Entry], counts: &Counts) -> usize {
    let mut seen = BTreeSet::new();
    let mut start = 0;
    let mut is_under_summary = false;
    for (index, row) in rows.iter().enumerate() {
        // Under a `Total`, `Max` is no longer the pupil of that name.
        let is_new = seen.insert(row.label_pattern()) || (is_under_summary && row.is_max_or_min());
        if !is_new {
            start = index + 1;
            is_under_summary = false;
        }
        if is_summary_word(&row.label) || !row.is_possible(counts) {
            is_under_summary = true;
        }
    }
    start
}

pub fn is_summary_word(cell: &str) -> bool {
    let word = cell.strip_suffix(':').unwrap_or(cell);
    SUMMARY_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Whether `label` is like `Grand total`.
pub fn has_summary_word(label: &str) -> bool {
    words(label).any(is_summary_word)
}

/// Whether `label` is like `Mean damage`, and not like `Mean Joe`.
fn has_no_name(label: &str) -> bool {
    words(&label.to_lowercase()).all(|word| is_summary_word(word) || WORDS_BESIDE.contains(&word))
}

fn words(label: &str) -> impl Iterator<Item = &str> {
    label.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

//! A tally: `7: 166` gives 166 rolls of 7.

use std::{
    collections::BTreeSet,
    io::{self, Read},
};

use super::{Notes, input, list, number, refuse, summary};
use crate::{games::weapons::check::counts::Counts, text::comparable};

pub const OFFER: &str = "each line seems to be a total and its count; read it with --tally";
/// Up to this many rolls, an `f64` holds every count exactly.
const MAX_ROLLS: u64 = 1_000_000_000_000_000;
/// Fewer counts than this may all be different totals by chance.
const MIN_SWAPPED_LINES: usize = 4;

pub fn read(text: impl Read, counts: &mut Counts) -> io::Result<Notes> {
    let mut notes = Notes::default();
    // After `uniq -c` the counts come first. Then the first numbers are impossible or come twice,
    // and the second numbers are all different and possible.
    let mut has_odd_total = false;
    let mut may_be_swapped = true;
    let mut second_numbers = BTreeSet::new();
    // Which of two columns has the counts, once a header has said so.
    let mut counts_column = None;
    input::for_each_line(text, &[], |line, text| {
        let plain = number::folded(text).replace([':', '|', '='], " ");
        let mut words: Vec<&str> = list::words(&plain).collect();
        let Some(first) = words.first() else { return Ok(()) };
        // Rule 1
        let is_at_top = counts_column.is_none() && counts.count() == 0;
        let is_title = is_at_top && !first.starts_with(char::is_numeric);
        let is_text = !plain.contains(char::is_numeric) || summary::has_summary_word(&plain);
        if !number::is_roll(first) && (is_title || is_text) {
            if is_title && words.len() == 2 && !plain.contains(char::is_numeric) {
                counts_column = words.iter().position(|word| names_counts(word));
            }
            notes.leave_out(line, text.trim());
            return Ok(());
        }
        if counts_column == Some(0) && words.len() >= 2 {
            words.swap(0, 1);
        }
        let (total, count) = total_and_count(&words)?;
        if counts.count() + count > MAX_ROLLS {
            return Err("the counts are over the limit of 10^15 rolls".into());
        }
        if count > 0 {
            has_odd_total |= !counts.is_possible(total) || counts.of(total) > 0;
            counts.add_many(total, count, line);
            let second = count.cast_signed();
            if !counts.is_possible(second) || !second_numbers.insert(second) {
                may_be_swapped = false;
            }
        }
        Ok(())
    })?;
    // Rule 3
    if has_odd_total && may_be_swapped && second_numbers.len() >= MIN_SWAPPED_LINES {
        return refuse(
            "the counts seem to come before the totals; put the total first, or the header \
             count,total above",
        );
    }
    Ok(notes)
}

/// Whether a column's `name` is that of a tally's counts.
pub fn names_counts(name: &str) -> bool {
    matches!(comparable(name).as_str(), "count" | "frequency" | "freq" | "times")
}

/// Rule 2. A share or a bar may follow, as in `7 166 16.6% ####`, but no third whole number.
fn total_and_count(words: &[&str]) -> Result<(i64, u64), String> {
    match words {
        [total, count, rest @ ..] if !rest.iter().any(|word| number::is_roll(word)) => {
            let total = number::roll(total)?;
            let count = number::roll(count)?.try_into().map_err(|_| "the count is below 0")?;
            Ok((total, count))
        }
        _ => Err("a tally has two whole numbers on each line: a total, and then its count".into()),
    }
}

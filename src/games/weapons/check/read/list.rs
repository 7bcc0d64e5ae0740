//! Rolls with spaces, line breaks, commas or semicolons between them.

use std::io::BufRead;

use super::{ReadError, input::Input, number};
use crate::games::weapons::check::Counts;

/// No roll is this long, so a longer word is refused before it is all in memory.
const MAX_WORD_BYTES: usize = 4096;
/// No dice count up by one over this many lines.
const LONG_RUN: u64 = 10;
/// A pattern in this many lines or pairs is no chance, if the whole input has it.
const SHORT_RUN: u64 = 5;

/// Counts every roll. One line may hold millions, so this reads by the word.
pub fn read(input: impl BufRead, counts: &mut Counts) -> Result<(), ReadError> {
    let mut input = Input::new(input);
    let mut list = List::default();
    let mut word = Vec::new();
    while let Some(byte) = input.next().transpose()? {
        list.line = input.line;
        let error = |cause| ReadError::Line { line: input.line, cause };
        if is_separator(byte.into()) {
            list.read_word(&word, byte, counts).map_err(error)?;
            word.clear();
        } else if word.len() < MAX_WORD_BYTES {
            word.push(byte);
        } else {
            return Err(error("it has a word too long to be a roll".into()));
        }
        if list.longest_run() >= LONG_RUN {
            return Err(ReadError::Numbered);
        }
    }
    if list.longest_run() >= list.wide_lines.max(SHORT_RUN) {
        return Err(ReadError::Numbered);
    }
    if !list.lacks_decimal_commas && counts.count() >= 2 * SHORT_RUN && counts.mean() != 0.0 {
        return Err(ReadError::DecimalCommas);
    }
    Ok(())
}

/// Brackets and quotes separate too, as they do in a printed array.
fn is_separator(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, ',' | ';' | '[' | ']' | '"')
}

/// What is kept of a list while it is read, to tell its rolls from its other numbers.
#[derive(Default)]
struct List {
    line: u64,
    /// The separator before the word being read.
    before: u8,
    /// A line's first number, written `[26]` or `26.`, until the next shows whether it is a roll.
    marked: Option<i64>,
    /// The first and the last number of the line so far.
    ends: Option<[i64; 2]>,
    /// How many lines have had different numbers at their ends.
    wide_lines: u64,
    /// For each end, its number in the last such line, and over how many lines that has counted up.
    runs: [(i64, u64); 2],
    /// Whether the numbers have been anything but `7,0`, `11,0` and so on.
    lacks_decimal_commas: bool,
}

impl List {
    /// Reads a word, which may be empty, given the separator after it.
    fn read_word(&mut self, word: &[u8], after: u8, counts: &mut Counts) -> Result<(), String> {
        if !word.is_ascii() && str::from_utf8(word).is_ok() {
            // It may hold several rolls, with no-break spaces or full-width commas between them.
            let plain = number::folded(word);
            let mut parts = plain.split(is_separator);
            parts.try_for_each(|part| self.read_number(part.as_bytes(), after, counts))?;
        } else {
            self.read_number(word, after, counts)?;
        }
        self.before = after;
        if after == b'\n' { self.end_line(counts) } else { Ok(()) }
    }

    fn read_number(&mut self, word: &[u8], after: u8, counts: &mut Counts) -> Result<(), String> {
        if word.is_empty() {
            return Ok(());
        }
        if let [b'0', b'0'..=b'9', b'0'..=b'9'] = word {
            let shown = word.escape_ascii();
            return Err(format!(
                "'{shown}' may be the end of a number such as 1,{shown}; write rolls without \
                 thousands marks or leading zeros"
            ));
        }
        let number = number::roll(word)?;
        let is_marked = (self.before == b'[' && after == b']')
            || (word.ends_with(b".") && self.before != b'[' && after.is_ascii_whitespace());
        match self.marked.take() {
            None if is_marked && self.ends.is_none() => {
                self.marked = Some(number);
                return Ok(());
            }
            // All the numbers are written that way, so the first did not number the line.
            Some(first) if is_marked || word.ends_with(b".") => self.count(first, counts)?,
            _ => {}
        }
        let is_second = counts.count() % 2 == 1;
        self.lacks_decimal_commas |= is_second != (self.before == b',') || is_second && number != 0;
        self.count(number, counts)
    }

    fn count(&mut self, roll: i64, counts: &mut Counts) -> Result<(), String> {
        self.ends.get_or_insert([roll; 2])[1] = roll;
        super::count(roll, self.line, counts)
    }

    fn end_line(&mut self, counts: &mut Counts) -> Result<(), String> {
        if let Some(only) = self.marked.take() {
            self.count(only, counts)?;
        }
        let Some(ends) = self.ends.take() else { return Ok(()) };
        // Sorted rolls count up too, but then both ends of a line are alike.
        let is_wide = u64::from(ends[0] != ends[1]);
        self.wide_lines += is_wide;
        for (number, (previous, lines)) in ends.into_iter().zip(&mut self.runs) {
            *lines = is_wide + if previous.checked_add(1) == Some(number) { *lines } else { 0 };
            *previous = number;
        }
        Ok(())
    }

    fn longest_run(&self) -> u64 {
        self.runs[0].1.max(self.runs[1].1)
    }
}

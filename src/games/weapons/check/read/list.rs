//! A list of rolls: `[7, 12, 4]`, `7 12 4` and R's `[1] 7 12 4` all give 7, 12 and 4.

use std::{
    collections::BTreeSet,
    io::{self, Read},
};

use az::Az;

use super::{Notes, header, input, number, refuse, summary::MANY_ROLLS, tally};
use crate::games::weapons::check::counts::{Counts, Rolled};

/// What stands between rolls. A line of millions of rolls is read in pieces that end with one.
const SEPARATORS: &[u8] = b"\n ,;\t\x0c[]\"";
/// Dice do not count up by one over this many lines.
const LONG_PATTERN: usize = 10;
/// This many lines are enough to show a pattern, if every line has it.
const SHORT_PATTERN: usize = 5;
const OTHER_LAYOUTS: &str = "for a program's output, give the text before each roll with --label; \
                             for a total and its count on each line, give --tally";

pub fn read(text: impl Read, head: &str, counts: &mut Counts) -> io::Result<Notes> {
    let result = input::for_each_line(text, SEPARATORS, |line, text| {
        for word in words(without_line_number(&number::folded(text))) {
            counts.add(roll(word, counts)?, line);
        }
        Ok(())
    });
    // A fault before the first roll suggests that this is no list at all.
    if let Err(error) = &result
        && counts.count() == 0
    {
        let Some(header) = header::guess(head) else {
            return refuse(format!("{error}; {OTHER_LAYOUTS}"));
        };
        header.check_encoding()?;
        let advice = format!("choose a column with --column: {}; {OTHER_LAYOUTS}", header.listed());
        return refuse(format!("line {} is a header; {advice}", header.line));
    }
    refuse_other_numbers(&number::folded(head), counts)?;
    result?;
    let may_have_header = counts.count() > 1
        && matches!(counts.impossible()[..], [(_, Rolled { count: 1, first_line: 1 })]);
    let doubt = "Line 1 was read as rolls. If it is a header, give --column.";
    Ok(Notes { doubt: may_have_header.then(|| doubt.into()), ..Notes::default() })
}

/// Rule 1: `26. 7` and `[26] 7` give ` 7`. In `2. 7.` and `[2] [7]` both numbers are rolls.
fn without_line_number(line: &str) -> &str {
    let start = line.trim_ascii_start();
    let after_digits = start.strip_prefix('[').unwrap_or(start);
    let after_digits =
        after_digits.trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = match (start.as_bytes(), after_digits.as_bytes()) {
        ([b'[', ..], [b']', ..]) if !after_digits.contains('[') => &after_digits[1..],
        ([b'0'..=b'9', ..], [b'.', b' ' | b'\t', ..]) => &after_digits[1..],
        _ => return line,
    };
    if words(rest).next().is_some_and(|next| !next.ends_with('.')) { rest } else { line }
}

/// Rule 2: the parts of `line` between separators.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| {
        character.is_ascii_whitespace() || matches!(character, ',' | ';' | '[' | ']' | '"')
    };
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Rule 3: `word` as the roll that follows those in `counts`.
fn roll(word: &str, counts: &Counts) -> Result<i64, String> {
    if let [b'0', b'0'..=b'9', b'0'..=b'9'] = word.as_bytes() {
        return Err(format!(
            "'{word}' may be the end of a number such as 1,{word}; write rolls without thousands \
             marks or leading zeros"
        ));
    }
    let roll = number::roll(word)?;
    let is_sum = counts.sum() == roll.into() && counts.count() >= MANY_ROLLS;
    if is_sum && !counts.is_possible(roll) && counts.of(roll) == 0 {
        return Err("it sums up the rolls and is not one; remove it".into());
    }
    Ok(roll)
}

/// The first and last numbers on one line, and how many it has.
struct Ends {
    first: i64,
    last: i64,
    count: usize,
}

/// Rule 4: refuses a list whose `head` shows that half of its numbers are no rolls.
fn refuse_other_numbers(head: &str, counts: &Counts) -> io::Result<()> {
    let ends = |line| {
        let numbers = words(without_line_number(line)).map(|word| number::roll(word).ok());
        let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
        Some(Ends { first: *numbers.first()?, last: *numbers.last()?, count: numbers.len() })
    };
    let lines: Vec<Ends> = head.lines().filter_map(ends).collect();
    if counts.sum() != 0 && has_decimal_commas(head) {
        refuse("every second number is a 0 after a comma; write 7 or 7.0, and not 7,0")
    } else if counts_up(&lines, |ends| ends.first) || counts_up(&lines, |ends| ends.last) {
        refuse(
            "a number on each line counts up by one, so it is no roll; for a total and its count on \
             each line, give --tally; or else choose the rolls with --column, under a header such \
             as n,roll (under pandas' header ,0 with --column 0)",
        )
    } else if is_tally(&lines, counts) {
        refuse(tally::OFFER)
    } else {
        Ok(())
    }
}

/// Whether the first thousand numbers are all written like `7,0` or `7,00`.
fn has_decimal_commas(head: &str) -> bool {
    let numbers = head.split([' ', '\t', '\n', ';', '"']).filter(|word| !word.is_empty());
    let numbers: Vec<&str> = numbers.take(1000).collect();
    let has_comma = |number: &&str| matches!(number.split_once(','), Some((_, "0" | "00")));
    numbers.len() >= SHORT_PATTERN && numbers.iter().all(has_comma)
}

/// Whether one `end` of the lines numbers them. Sorted rolls count up too, but at both ends alike.
fn counts_up(lines: &[Ends], end: fn(&Ends) -> i64) -> bool {
    let with_unlike_ends =
        |lines: &[Ends]| lines.iter().filter(|ends| ends.first != ends.last).count();
    let enough = with_unlike_ends(lines).clamp(SHORT_PATTERN, LONG_PATTERN);
    let mut stretches =
        lines.chunk_by(|above, below| end(above).checked_add(1) == Some(end(below)));
    stretches.any(|stretch| with_unlike_ends(stretch) >= enough)
}

/// Whether each line is a different total and then a count. Rolls in twos can start with different
/// totals too, so something more must be odd: a count that is no roll, totals in rising order, or
/// more lines than dice would start without a repeat.
fn is_tally(lines: &[Ends], counts: &Counts) -> bool {
    let totals: BTreeSet<i64> = lines.iter().map(|ends| ends.first).collect();
    let are_pairs = lines.iter().all(|ends| ends.count == 2);
    if lines.len() < 2 || !are_pairs || totals.len() < lines.len() {
        return false;
    }
    let chance_of_repeat: f64 = counts.damage.outcomes().iter().map(|(_, p)| p * p).sum();
    let pairs_of_lines = (lines.len() * (lines.len() - 1) / 2).az::<f64>();
    let is_in_order = lines.len() >= SHORT_PATTERN && lines.is_sorted_by_key(|ends| ends.first);
    let are_too_many = (1.0 - chance_of_repeat).powf(pairs_of_lines) < 0.05;
    let are_sorted_rolls = lines.iter().flat_map(|ends| [ends.first, ends.last]).is_sorted();
    lines.iter().any(|ends| !counts.is_possible(ends.last))
        || ((is_in_order || are_too_many) && !are_sorted_rolls)
}

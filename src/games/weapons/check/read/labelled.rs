//! The rolls in a program's output. With the label `Great Sword`, `Great Sword: 9` gives 9, and
//! `Great Sword Wins: 497` gives nothing.

use std::io::{self, Read};

use az::SaturatingAs;

use super::{
    Notes, input,
    number::{self, Number},
    quoted, refuse, refuse_line,
};
use crate::{
    games::weapons::check::counts::Counts,
    text::{comparable, figures::counted},
};

pub fn read(text: impl Read, label: &str, counts: &mut Counts) -> io::Result<Notes> {
    let wanted = comparable(label);
    let mut averages = Averages::default();
    let mut lines = 0;
    let mut undecoded_line = None;
    input::for_each_line(text, &[], |line, text| {
        let text = input::plain_output(text); // Rule 1
        let rolls_before = counts.count();
        for rest in after_each(&wanted, &text) {
            let number = number::after_label(rest)?; // Rules 2 and 3
            if let Some(number) = number
                && !averages.take(number, line)
            {
                counts.add(number.value.saturating_as(), line);
            }
        }
        if counts.count() > rolls_before {
            lines += 1;
        } else {
            averages.read_heading(&text);
            if text.contains(char::REPLACEMENT_CHARACTER) && !label.is_ascii() {
                undecoded_line.get_or_insert(line);
            }
        }
        Ok(())
    })?;
    if let (Some(true), Some(line)) = (averages.rolls_have_points, averages.first_fraction) {
        return refuse_line(line, "rolls such as 7.0 can't be told from this average");
    }
    let after = format!("whole number after {}", quoted(label));
    if lines == 0 {
        return match undecoded_line {
            Some(line) => refuse_line(line, input::NOT_UTF_8),
            None => refuse(format!("no line has a {after}; check --label against the output")),
        };
    }
    let left_out = match averages.count {
        0 => String::new(),
        count => format!(" Left out {}.", counted(count, "average", "averages")),
    };
    let taken = format!("Took the {after} on {}.{left_out}", counted(lines, "line", "lines"));
    Ok(Notes { taken: Some(taken), ..Notes::default() })
}

/// The rest of `line` after each `label`. `Axe` is not in `Pickaxe`, nor `Player 1` in `Player 12`.
fn after_each<'a>(label: &str, line: &'a str) -> impl Iterator<Item = &'a str> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let is_digit = |character: char| character.is_ascii_digit();
    let starts = line.match_indices(label.chars().next().unwrap_or_default());
    starts.filter_map(move |(start, _)| {
        let rest = line[start..].strip_prefix(label)?;
        let is_in_word = line[..start].ends_with(is_letter) && label.starts_with(is_letter);
        let is_in_number = label.ends_with(is_digit) && rest.starts_with(is_digit);
        (!is_in_word && !is_in_number).then_some(rest)
    })
}

/// Rule 4: tells the averages that follow a label from the rolls that do.
#[derive(Default)]
struct Averages {
    count: u64,
    /// Whether the label's next number is under a heading for averages.
    is_under_heading: bool,
    /// Whether the label's last number was an average.
    follows_average: bool,
    /// Whether the first roll was written like `7.0`.
    rolls_have_points: Option<bool>,
    /// The first line with a number such as `7.02` that was under no heading.
    first_fraction: Option<u64>,
}

impl Averages {
    /// Looks at a `line` without a roll. `Barbarian:` after an average heads another one.
    fn read_heading(&mut self, line: &str) {
        if line.contains("weapons test") {
            self.is_under_heading = false;
            self.follows_average = false;
        } else if !line.contains(|character: char| character.is_ascii_digit()) {
            self.is_under_heading |= line.replace(' ', "").contains("avgdamage")
                || line.ends_with("average damage:")
                || (self.follows_average && line.contains("barbarian") && line.ends_with(':'));
        }
    }

    /// Counts the label's next `number` if it is an average, and says whether it is.
    fn take(&mut self, number: Number, line: u64) -> bool {
        let has_point = number.places > 0;
        let is_average = if self.is_under_heading {
            true
        } else if !number.is_whole() || number.places == 3 {
            // Three places may be thousands, as in `1,000`.
            self.first_fraction.get_or_insert(line);
            true
        } else {
            let rolls_have_points = *self.rolls_have_points.get_or_insert(has_point);
            has_point && !rolls_have_points
        };
        self.is_under_heading = false;
        self.follows_average = is_average;
        if is_average {
            self.count += 1;
        }
        is_average
    }
}

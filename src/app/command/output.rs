//! Writing reports and progress.

use std::io::{self, BufWriter, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::text;

/// Fewer trials than this are over before a progress bar could be read.
const WORTH_A_BAR: u64 = 100_000;

/// Standard output, buffered.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut output = stdout();
    lines.into_iter().try_for_each(|line| writeln!(output, "{line}"))?;
    output.flush()
}

/// Prints one JSON object. A character that would steer the terminal, or change the direction of
/// the line, is written as an escape such as `\u202e`, which a JSON reader turns back.
pub fn json(report: &impl Serialize) -> io::Result<()> {
    let mut output = stdout();
    for character in serde_json::to_string(report)?.chars() {
        if text::is_control(character) || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}') {
            write!(output, "\\u{:04x}", u32::from(character))?;
        } else {
            output.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
    }
    writeln!(output)?;
    output.flush()
}

/// The I/O error inside `error`, so that a closed pipe can be recognised.
pub fn csv_cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// A bar on standard error for long work, if that is a terminal. It is wiped when dropped.
pub fn progress(trials: u64) -> ProgressBar {
    if trials < WORTH_A_BAR {
        return ProgressBar::hidden();
    }
    let style =
        ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} trials, {eta} left");
    ProgressBar::new(trials).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Like [`progress`], but hidden if the rows go to the terminal, where the bar would be drawn among
/// them.
pub fn csv_progress(rows: u64) -> ProgressBar {
    progress(if io::stdout().is_terminal() { 0 } else { rows })
}

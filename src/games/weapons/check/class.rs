//! A class's files as one table or one JSON object, for rolls and for the exercise.

use std::{io, path::Path};

use serde_json::{Value, json};

use super::{
    exercise::Mark,
    pearson::Pearson,
    report::{CLOCK_ADVICE, TEXT_COLUMNS},
    target::Target,
    verdict::{Check, Verdict},
};
use crate::text::{
    self,
    figures::{counted, grouped, trimmed},
};

const TABLE_COLUMNS: u16 = 80;
const GAP: u16 = 2;
/// File names are cut to fit the table, but never to less than this.
const MIN_NAME_COLUMNS: u16 = 16;
const FLAT_SWORD: &str =
    "A flat sword, one roll from 2 to 12, cannot be seen in parts 1 to 3. To find \
    it, put 300 runs of each program in a file, and check the folder of those:
  neck check 2d6 --label \"Great Sword\" runs";

/// A file's name, and what was found in it.
pub type Checked<T> = (String, io::Result<T>);

/// `{"files": [...]}`, with what `entry` makes of each file that could be read.
pub fn json<T>(files: &[Checked<T>], entry: impl Fn(&T) -> Value) -> Value {
    let entries = files.iter().map(|(file, found)| {
        let mut entry = match found {
            Ok(found) => entry(found),
            Err(error) => json!({"error": error.to_string()}),
        };
        entry["file"] = json!(file);
        entry
    });
    json!({"files": entries.collect::<Vec<_>>()})
}

pub fn marks_json(marks: &[Mark; 4]) -> Value {
    let parts = marks.map(|Mark { fits, slip, cause, .. }| match fits {
        Some(false) => json!({"fits": fits, "slip": slip, "cause": cause}),
        _ => json!({"fits": fits, "slip": slip}),
    });
    json!({"parts": parts})
}

/// A row for each file's rolls, and then what the slips and doubts in those rows mean.
pub fn rolls_text(target: &Target, files: &[Checked<Check>]) -> Vec<String> {
    let mean = trimmed(target.damage.mean(), 2);
    let mut lines = vec![format!("{}: the exact average is {mean}.", target.name), String::new()];
    lines.extend(table(["     Rolls", "    Mean", "Verdict", "Why"], files, rolls_row));
    let mut notes = Vec::new();
    let mut file_notes = Vec::new();
    for (file, check) in files {
        let Ok(check) = check else { continue };
        match check.verdict {
            Verdict::DoNotFit { slip: Some(slip) }
            | Verdict::TooFew { open_slip: Some(slip), .. } => {
                notes.push(format!("{}: {}", slip.name(), slip.explanation()));
            }
            Verdict::Repeats => notes.push(format!("repeats: {CLOCK_ADVICE}")),
            _ => {}
        }
        let file = text::printable(file);
        file_notes.extend(check.read_notes.warnings().iter().map(|note| format!("{file}: {note}")));
    }
    notes.sort();
    lines.extend([notes, file_notes, target.notes.clone()].into_iter().flat_map(paragraph));
    lines
}

fn rolls_row(check: &Check) -> [String; 4] {
    let (verdict, why) = match check.verdict {
        Verdict::Fit => ("fit", String::new()),
        Verdict::DoNotFit { slip: Some(slip) } => ("do not fit", slip.name().into()),
        Verdict::DoNotFit { .. } if let Pearson::Impossible { rolls } = check.pearson => {
            ("do not fit", counted(rolls, "is impossible", "are impossible"))
        }
        Verdict::DoNotFit { .. } => ("do not fit", "p < 0.001".into()),
        Verdict::TooFew { open_slip, needed } => {
            let doubt = open_slip.map(|slip| format!("maybe {}; ", slip.name()));
            ("can't tell", format!("{}needs {}", doubt.unwrap_or_default(), grouped(needed)))
        }
        Verdict::Repeats => ("can't tell", "repeats".into()),
    };
    let rolls = format!("{:>10}", grouped(check.counts.count()));
    [rolls, format!("{:>8.2}", check.counts.mean()), verdict.into(), why]
}

/// A row for each pupil and a column for each part, and then what the faults in them mean.
pub fn marks_text(files: &[Checked<[Mark; 4]>]) -> Vec<String> {
    let cell = |Mark { fits, label, .. }| match fits {
        Some(false) => format!("✗ {label}"),
        _ => label.into(),
    };
    let headings = ["1 Rolls", "2 Wins", "3 Averages", "4 Barbarian"];
    let mut lines = table(headings, files, |marks| marks.map(cell));
    let pupils = || files.iter().flat_map(|(_, marks)| marks);
    let all_right = pupils().filter(|&&marks| marks == [Mark::RIGHT; 4]).count();
    lines.extend(paragraph(vec![format!(
        "All four parts are right in {all_right} of {}. A ✗ marks a part that is wrong.",
        files.len()
    )]));
    let explained = |mark: &Mark| Some(format!("{}: {}", mark.label, mark.cause?));
    let mut explanations: Vec<String> = pupils().flatten().filter_map(explained).collect();
    explanations.sort();
    lines.extend(paragraph(explanations));
    lines.push(String::new());
    lines.extend(text::wrap(FLAT_SWORD, TEXT_COLUMNS));
    lines
}

/// An empty line and then each of `notes` once, with a hanging indent. Nothing if there are none.
fn paragraph(notes: Vec<String>) -> Vec<String> {
    if notes.is_empty() {
        return Vec::new();
    }
    let notes = text::distinct(notes);
    let wrapped = notes.iter().map(|note| text::wrap(note, TEXT_COLUMNS).join("\n  "));
    [String::new()].into_iter().chain(wrapped).collect()
}

/// Each file's name, and beside it either its `cells` under `headings` or why it can't be read.
fn table<T>(
    headings: [&str; 4],
    files: &[Checked<T>],
    cells: impl Fn(&T) -> [String; 4],
) -> Vec<String> {
    let rows: Vec<_> = files.iter().map(|(_, found)| found.as_ref().map(&cells)).collect();
    let mut widths = headings.map(text::width);
    for row in rows.iter().flatten() {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = text::width(cell).max(*width);
        }
    }
    let room = TABLE_COLUMNS.saturating_sub(widths.iter().map(|width| width + GAP).sum());
    let names = short_names(files, room.max(MIN_NAME_COLUMNS));
    let name_width = names.iter().map(|name| text::width(name)).fold(4, u16::max) + GAP;
    let line = |name: &str, rest: &str| (text::pad(name, name_width) + rest).trim_end().to_owned();
    let joined = |cells: [String; 4]| -> String {
        cells.iter().zip(widths).map(|(cell, width)| text::pad(cell, width + GAP)).collect()
    };

    let mut lines = vec![line("File", &joined(headings.map(String::from)))];
    for (mut name, row) in names.iter().map(String::as_str).zip(rows) {
        match row {
            Ok(cells) => lines.push(line(name, &joined(cells))),
            Err(error) => {
                let message = format!("can't be read: {error}");
                for part in text::wrap(&message, TABLE_COLUMNS - name_width) {
                    lines.push(line(name, &part));
                    name = "";
                }
            }
        }
    }
    lines
}

/// The files' names within `columns`, without a folder that they all share.
fn short_names<T>(files: &[Checked<T>], columns: u16) -> Vec<String> {
    let paths: Vec<&Path> = files.iter().map(|(file, _)| Path::new(file)).collect();
    let shares_folder = paths.iter().all(|path| path.parent() == paths[0].parent());
    let name = |path: &&Path| match path.file_name() {
        Some(name) if shares_folder => text::printable(&name.to_string_lossy()),
        _ => text::printable(&path.to_string_lossy()),
    };
    let names: Vec<String> = paths.iter().map(name).collect();
    if names.iter().all(|name| text::width(name) <= columns) {
        return names;
    }
    text::clip_apart(&names.iter().map(String::as_str).collect::<Vec<_>>(), columns)
}

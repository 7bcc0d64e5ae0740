//! The text of a run file. Every version is read, and the latest is written.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format1;
use crate::giraffe::{RULES_VERSION, Run, Start, Summary};

/// The name that every run file has in it.
pub const FORMAT: &str = "neck-and-neck run";
const VERSION: u32 = 2;

/// Why some text is not a run that can be played back.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RunError {
    #[error("it is not a run of Neck and Neck")]
    NotARun,
    #[error("it is empty")]
    Empty,
    #[error("it is cut short, as by a copy or download that did not finish")]
    CutShort,
    #[error("it is damaged, and no longer reads as a run (at line {line}, column {column})")]
    Garbled { line: usize, column: usize },
    #[error("it is damaged: part of the run is missing or was changed ({0})")]
    Changed(String),
    #[error("it has the newer format version {0}; upgrade neck to open it")]
    NewerFormat(u32),
    #[error("it was played under the newer rules version {0}; upgrade neck to open it")]
    NewerRules(u32),
}

impl From<serde_json::Error> for RunError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            Self::CutShort
        } else if error.is_syntax() {
            Self::Garbled { line: error.line(), column: error.column() }
        } else {
            Self::Changed(error.to_string())
        }
    }
}

/// What says how the rest of the file is to be read.
#[derive(Deserialize)]
struct Header {
    version: u32,
    /// Version 1 has none.
    rules: Option<u32>,
}

/// The file as it is written, version 2.
#[derive(Serialize)]
struct WrittenFile<'a> {
    format: &'a str,
    version: u32,
    rules: u32,
    date: Timestamp,
    /// For people and other programs. The arcade always works the result out anew.
    result: Summary,
    #[serde(flatten)]
    run: &'a Run,
}

/// The fields of version 2 that a run is played back from.
#[derive(Deserialize)]
struct RunFile {
    date: Timestamp,
    #[serde(flatten)]
    run: Run,
}

/// The text of the file for a run that ended at some moment.
pub fn text(run: &Run, date: Timestamp) -> serde_json::Result<String> {
    let result = run.summary();
    let file =
        WrittenFile { format: FORMAT, version: VERSION, rules: RULES_VERSION, date, result, run };
    Ok(serde_json::to_string(&file)? + "\n")
}

/// The run in some text, and when it ended.
pub fn parse(text: &str) -> Result<(Run, Timestamp), RunError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(RunError::Empty);
    }
    if !text.contains(&format!("\"{FORMAT}\"")) {
        let is_cut_short = format!("{{\"format\":\"{FORMAT}").starts_with(text);
        return Err(if is_cut_short { RunError::CutShort } else { RunError::NotARun });
    }
    let header: Header = serde_json::from_str(text)?;
    let (run, date) = match (header.version, header.rules) {
        (1, _) => {
            let file: format1::RunFile = serde_json::from_str(text)?;
            let date = file.date;
            (Run::from(file), date)
        }
        (VERSION, Some(RULES_VERSION)) => {
            let file: RunFile = serde_json::from_str(text)?;
            (file.run, file.date)
        }
        (0, _) => return Err(RunError::Changed("there is no format version 0".into())),
        (VERSION, None | Some(0)) => return Err(RunError::Changed("it names no rules".into())),
        (VERSION, Some(newer)) => return Err(RunError::NewerRules(newer)),
        (newer, _) => return Err(RunError::NewerFormat(newer)),
    };
    if !Start::NECKS.contains(&run.start.neck) || !Start::LIVES.contains(&run.start.lives) {
        let cause = "its start is outside a neck of 0 to 100 and 1 to 99 lives";
        return Err(RunError::Changed(cause.into()));
    }
    Ok((run, date))
}

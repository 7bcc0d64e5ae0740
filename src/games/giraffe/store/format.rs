//! The text of a run file. Every version is read, and the latest is written.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{format1, format2};
use crate::games::giraffe::rules::{Mode, RULES_VERSION, Run, Start};

/// The name that every run file has in it.
const FORMAT: &str = "neck-and-neck run";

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

/// The file as it is written.
#[derive(Serialize)]
struct WrittenFile {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    fields: format2::RunFile,
}

/// The text of the file for a run that ended at some moment.
pub fn text(run: &Run, date: Timestamp) -> serde_json::Result<String> {
    let fields = format2::RunFile::new(run.clone(), date);
    Ok(serde_json::to_string(&WrittenFile { format: FORMAT, version: 2, fields })? + "\n")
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
        (1, _) => serde_json::from_str::<format1::RunFile>(text)?.into_run(),
        (2, Some(1..=RULES_VERSION)) => serde_json::from_str::<format2::RunFile>(text)?.into_run(),
        (0, _) => return Err(RunError::Changed("there is no format version 0".into())),
        (2, None | Some(0)) => return Err(RunError::Changed("it names no rules".into())),
        (2, Some(newer)) => return Err(RunError::NewerRules(newer)),
        (newer, _) => return Err(RunError::NewerFormat(newer)),
    };
    if !Start::NECKS.contains(&run.start.neck) || !Start::LIVES.contains(&run.start.lives) {
        let cause = "its start is outside a neck of 0 to 100 and 1 to 99 lives";
        return Err(RunError::Changed(cause.into()));
    }
    if run.rules > run.mode.latest_rules() {
        return Err(RunError::Changed("its mode has no such rules".into()));
    }
    let can_set_out = run.mode == Mode::Journey && run.rules > 1;
    if !Start::LANDS.contains(&run.start.land) || (run.start.land > 1 && !can_set_out) {
        return Err(RunError::Changed("it starts in a land that it cannot start in".into()));
    }
    Ok((run, date))
}

//! The text of a run file. Every version is read, and the latest is written.
//!
//! ```json
//! {"format":"neck-and-neck run","version":2,"rules":2,"date":"2026-12-25T12:00:00Z","result":{…},
//!  "mode":"journey","seed":7,"start":{"neck":20,"lives":3},"from_land":1,"daily":null,
//!  "tuning":{…},"efforts":"u15 c129 d60"}
//! ```
//!
//! That is a journey on seed 7, in which the neck stretched for 15 ticks, crept for 129 and shrank
//! for 60. `tests/samples/` has a file of each released version.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    dice::Seed,
    games::giraffe::rules::{Mode, RULES_VERSION, Run, Start, run::NeckMoves, tuning::Tuning},
};

/// The name that every run file has in it.
const FORMAT: &str = "neck-and-neck run";
const VERSION: u32 = 2;

/// Why a file is not a run that can be played back.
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

/// The fields that say whether this release can read the rest.
#[derive(Deserialize)]
struct Versions {
    version: u32,
    rules: Option<u32>,
}

/// The fields of a file, in their order. Version 1 has no `rules` or `mode`, and a run of rules 1 has
/// no `from_land`.
#[derive(Serialize, Deserialize)]
struct RunFile {
    format: String,
    version: u32,
    rules: Option<u32>,
    date: Timestamp,
    /// For people and other programs. The arcade always works it out anew.
    #[serde(skip_deserializing)]
    result: Value,
    mode: Option<Mode>,
    seed: Seed,
    start: StartFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_land: Option<u8>,
    daily: Option<Date>,
    tuning: Tuning,
    efforts: NeckMoves,
}

#[derive(Serialize, Deserialize)]
struct StartFields {
    neck: u8,
    lives: u8,
}

/// The text of the file for `run`, which ended at `date`.
pub fn text(run: &Run, date: Timestamp) -> serde_json::Result<String> {
    let summary = run.summary();
    let is_after_rules_1 = run.rules > 1;
    let mut result = json!({
        "score": summary.score, "kisses": summary.kisses, "best_streak": summary.best_streak,
        "level": summary.level, "finished": summary.finished, "misses": summary.misses,
        "leaves": summary.leaves,
    });
    if is_after_rules_1 {
        result["seconds"] = summary.seconds().into();
        result["stampede_kisses"] = summary.stampede_kisses.into();
    }
    let file = RunFile {
        format: FORMAT.into(),
        version: VERSION,
        rules: Some(run.rules),
        date,
        result,
        mode: Some(run.mode),
        seed: run.seed,
        start: StartFields { neck: run.start.neck, lives: run.start.lives },
        from_land: is_after_rules_1.then_some(run.start.land),
        daily: run.daily,
        tuning: run.tuning,
        efforts: run.moves.clone(),
    };
    Ok(serde_json::to_string(&file)? + "\n")
}

/// The run in `text`, and when it ended.
pub fn parse(text: &str) -> Result<(Run, Timestamp), RunError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(RunError::Empty);
    }
    if !text.contains(&format!("\"{FORMAT}\"")) {
        let is_cut_short = format!("{{\"format\":\"{FORMAT}").starts_with(text);
        return Err(if is_cut_short { RunError::CutShort } else { RunError::NotARun });
    }
    let Versions { version, rules } = serde_json::from_str(text)?;
    let rules = match (version, rules) {
        (1, _) => 1,
        (VERSION, Some(rules @ 1..=RULES_VERSION)) => rules,
        (0, _) => return Err(RunError::Changed("there is no format version 0".into())),
        (VERSION, None | Some(0)) => return Err(RunError::Changed("it names no rules".into())),
        (VERSION, Some(newer)) => return Err(RunError::NewerRules(newer)),
        (newer, _) => return Err(RunError::NewerFormat(newer)),
    };
    let file: RunFile = serde_json::from_str(text)?;
    let mode = match (version, file.mode) {
        (1, _) => Mode::Classic,
        (_, Some(mode)) => mode,
        (_, None) => return Err(RunError::Changed("it names no mode".into())),
    };
    let StartFields { neck, lives } = file.start;
    let run = Run {
        rules,
        mode,
        seed: file.seed,
        start: Start { neck, lives, land: file.from_land.unwrap_or(1) },
        daily: file.daily,
        tuning: file.tuning,
        moves: file.efforts,
    };
    check_start(&run)?;
    Ok((run, file.date))
}

fn check_start(run: &Run) -> Result<(), RunError> {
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
    Ok(())
}

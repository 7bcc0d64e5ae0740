//! Version 2 of the run file, which added the rules and the mode. It is released, and never changes:
//! the fields that came with rules 2 are left out of runs under rules 1.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::format1::{StoredStart, StoredTuning};
use crate::{
    dice::Seed,
    games::giraffe::rules::{Mode, Run, Start, Summary, run::NeckMoves, tuning::Tuning},
};

/// The fields that follow the format's name and version, in the order of the file.
#[derive(Serialize, Deserialize)]
pub struct RunFile {
    rules: u32,
    date: Timestamp,
    #[serde(skip_deserializing)]
    result: StoredResult,
    #[serde(with = "StoredMode")]
    mode: Mode,
    seed: Seed,
    #[serde(with = "StoredStart")]
    start: Start,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_land: Option<u8>,
    daily: Option<Date>,
    #[serde(with = "StoredTuning")]
    tuning: Tuning,
    efforts: NeckMoves,
}

impl RunFile {
    /// The file for a run that ended at some moment.
    pub fn new(run: Run, date: Timestamp) -> Self {
        let summary = run.summary();
        let Summary { score, kisses, best_streak, level, finished, misses, leaves, .. } = summary;
        let Run { rules, mode, seed, start, daily, tuning, moves } = run;
        let is_new = rules > 1;
        let result = StoredResult {
            score,
            kisses,
            best_streak,
            level,
            finished,
            misses,
            leaves,
            seconds: is_new.then_some(summary.seconds()),
            stampede_kisses: is_new.then_some(summary.stampede_kisses),
        };
        let from_land = is_new.then_some(start.land);
        Self { rules, date, result, mode, seed, start, from_land, daily, tuning, efforts: moves }
    }

    /// The run, and when it ended.
    pub fn into_run(self) -> (Run, Timestamp) {
        let Self { rules, date, mode, seed, start, from_land, daily, tuning, efforts, .. } = self;
        let start = Start { land: from_land.unwrap_or(start.land), ..start };
        (Run { rules, mode, seed, start, daily, tuning, moves: efforts }, date)
    }
}

/// The result, for people and other programs. The arcade always works it out anew.
#[derive(Default, Serialize)]
struct StoredResult {
    score: u64,
    kisses: u32,
    best_streak: u32,
    level: u32,
    finished: bool,
    misses: u32,
    leaves: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stampede_kisses: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename_all = "lowercase")]
enum StoredMode {
    Journey,
    Daily,
    Classic,
}

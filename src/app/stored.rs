//! What is on disk, as screens see it, and how they ask for it to be loaded or saved.

use std::{collections::HashMap, path::PathBuf};

use jiff::Timestamp;

use super::files::records::{NewRecord, Records};
use crate::games::{
    giraffe::{
        rules::{Run, progress::Progress},
        store::StoredRuns,
    },
    weapons::rules::{Builds, builds::BuildChange},
};

/// What has been loaded so far. After each load, every open screen gets `Event::Loaded`.
pub struct Stored {
    /// Where the settings are saved, if anywhere.
    pub settings_file: Option<PathBuf>,
    /// The list of runs. It is `None` until it has first been loaded.
    pub runs: Option<StoredRuns>,
    /// The runs that have been loaded with all their moves, by file.
    pub replays: HashMap<PathBuf, Run>,
    /// The personal bests.
    pub records: Records,
    pub builds: Builds,
}

impl Stored {
    /// What the runs have earned, which is nothing until they have been loaded.
    pub fn progress(&self) -> &Progress {
        static NOTHING: Progress = Progress { runs: Vec::new() };
        self.runs.as_deref().unwrap_or(&NOTHING)
    }
}

/// A load or a save. One that fails becomes a notice, and the game plays on.
pub enum StoreRequest {
    /// Load the list of runs, off the event loop.
    LoadRuns,
    /// Add to the list the files that have appeared since it was loaded.
    LoadNewRuns,
    /// Load one run with all its moves.
    LoadReplay(PathBuf),
    LoadBuilds,
    /// Save a run that ended at some time, and add it to the list.
    SaveRun(Box<Run>, Timestamp),
    SaveRecord(NewRecord),
    /// Save or remove a build, and load the builds again.
    ChangeBuilds(BuildChange),
}

//! What the giraffe game keeps between screens: the list of stored runs, and the last daily.

use std::path::Path;

use jiff::Timestamp;

use super::{
    rules::{Mode, Run, progress::Progress},
    store::{self, StoredRuns},
};
use crate::app::{Context, Notice, files::Folders};

/// The last run on a daily herd, and when it ended.
pub struct LastDaily(pub Run, pub Timestamp);

/// The stored runs, or `None` while they are first being read.
pub fn runs(context: &Context) -> Option<&StoredRuns> {
    context.state.get()
}

/// What the stored runs have earned, which is nothing until they have been read.
pub fn progress(context: &Context) -> &Progress {
    static NOTHING: Progress = Progress { runs: Vec::new() };
    runs(context).map_or(&NOTHING, |stored| &stored.progress)
}

/// Starts reading every stored run in the background.
pub fn load_runs(context: &mut Context) {
    match context.folders.as_ref().map(store::folder) {
        Some(folder) if folder.exists() => {
            context.state.load(&context.waker, move || StoredRuns::read(&folder));
        }
        _ => context.state.set(StoredRuns::default()),
    }
}

/// Adds the runs whose files have appeared since the list was read.
pub fn load_new_runs(context: &mut Context) {
    match (&context.folders, context.state.take::<StoredRuns>()) {
        (Some(folders), Some(mut stored)) => {
            stored.read_new(&store::folder(folders));
            context.state.set(stored);
        }
        _ => load_runs(context),
    }
}

/// Reads the run at `path` with all its moves, or gives notice that it can't.
pub fn read_run(path: &Path, context: &mut Context) -> Option<Run> {
    match store::read(path) {
        Ok((_, run)) => Some(run),
        Err(error) => {
            context.notify(Notice::EachTime(format!("Can't open {error}")));
            None
        }
    }
}

/// Saves `run` and adds it to the list, or gives notice that it can't.
pub fn save_run(run: &Run, ended: Timestamp, context: &mut Context) {
    let save = |folders: &Folders| store::save(&store::folder(folders), run, ended);
    match context.save("Runs can't be kept", save) {
        Ok(()) => load_new_runs(context),
        Err(error) => context.notify(Notice::EachTime(error)),
    }
}

/// The last daily's lines to share.
pub fn lines_to_share(context: &Context) -> Vec<String> {
    let Some(LastDaily(run, ended)) = context.state.get() else { return Vec::new() };
    // Only the stored runs can tell a first try from practice.
    if run.mode == Mode::Daily && runs(context).is_none() {
        return Vec::new();
    }
    run.lines_to_share(progress(context).daily_try(run, *ended))
}

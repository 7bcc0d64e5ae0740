//! Runs on disk: one small JSON file each.

mod format;

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::de::IgnoredAny;

use format::RunError;

use super::rules::{
    Run, Summary,
    progress::{Progress, StoredRun},
};
use crate::app::files::{
    FileError, Folders, if_present, read_text,
    write::{LockedFolder, ignore_unsupported},
};

pub fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("runs")
}

/// The progress that the runs in a folder make, and the files that were skipped.
#[derive(Clone, Debug, Default)]
pub struct StoredRuns {
    pub progress: Progress,
    pub skipped: Vec<FileError>,
}

impl StoredRuns {
    /// Reads `folder`, which need not exist.
    pub fn read(folder: &Path) -> Self {
        let mut stored = Self::default();
        stored.read_new(folder);
        stored
    }

    /// Adds the runs in `folder` whose files have not been read yet.
    pub fn read_new(&mut self, folder: &Path) {
        self.skipped.clear();
        let listing = match if_present(fs::read_dir(folder)) {
            Ok(Some(listing)) => listing,
            Ok(None) => return,
            Err(error) => return self.skipped.push(FileError::new(folder, error)),
        };
        // Hidden files are writes in progress, or the file manager's.
        let visible =
            listing.flatten().filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
        let mut runs = std::mem::take(&mut self.progress.runs);
        let known: HashSet<&PathBuf> = runs.iter().map(|run| &run.path).collect();
        let mut paths: Vec<PathBuf> =
            visible.map(|file| file.path()).filter(|path| !known.contains(path)).collect();
        paths.sort();
        for run in paths.par_iter().map(|path| read_listed(path)).collect::<Vec<_>>() {
            match run {
                Ok(run) => runs.extend(run),
                Err(error) => self.skipped.push(error),
            }
        }
        self.progress = Progress::new(runs);
    }
}

/// Reads a file from the folder of runs. It returns `None` for one that plainly never was a run, such
/// as `desktop.ini` or another program's JSON, and an error for a damaged run.
fn read_listed(path: &Path) -> Result<Option<StoredRun>, FileError> {
    let has_run_name = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    // Opening a named pipe would wait for ever.
    let text =
        if path.is_file() { read_text(path) } else { Err(io::Error::other("it is not a file")) };
    let text = match text {
        Ok(text) => text,
        Err(_) if !has_run_name => return Ok(None),
        Err(error) => return Err(FileError::new(path, error)),
    };
    match format::parse(&text) {
        Ok((run, played)) => Ok(Some(StoredRun::new(path.into(), played, &run))),
        Err(RunError::NotARun | RunError::Empty) if !has_run_name => Ok(None),
        Err(RunError::NotARun) if serde_json::from_str::<IgnoredAny>(&text).is_ok() => Ok(None),
        Err(cause) => Err(FileError::new(path, cause)),
    }
}

/// Reads one run, which may come from a stranger.
pub fn read(path: &Path) -> Result<(StoredRun, Run), FileError> {
    let text = read_text(path).map_err(|error| FileError::new(path, error))?;
    let (run, played) = format::parse(&text).map_err(|cause| FileError::new(path, cause))?;
    Ok((StoredRun::new(path.into(), played, &run), run))
}

/// The result of the run in `text`, for fuzzing.
pub fn summary_of(text: &str) -> Option<Summary> {
    format::parse(text).ok().map(|(run, _)| run.summary())
}

/// Saves `run` in `folder`, under a name that no other file has. Once this returns, a power cut
/// can't lose it.
pub fn save(folder: &Path, run: &Run, now: Timestamp) -> Result<(), FileError> {
    let date = now.round(jiff::Unit::Second).unwrap_or(now);
    let missing_folders = folder.ancestors().take_while(|folder| !folder.exists()).count();
    let write = || {
        let locked = LockedFolder::lock(folder)?;
        let stem = format!("{}-{}", date.strftime("%Y-%m-%d-%H%M%S"), run.summary().score);
        let mut path = folder.join(format!("{stem}.json"));
        let mut copy = 1;
        // A rename that refuses to replace a file is more than some network shares can do.
        while path.symlink_metadata().is_ok() {
            copy += 1;
            path.set_file_name(format!("{stem}-{copy}.json"));
        }
        locked.write_temporary(&format::text(run, date)?)?.persist(path)?;
        // A name is on the disk only once its folder is, and so is the name of a new folder.
        folder.ancestors().take(missing_folders + 1).try_for_each(sync_folder)
    };
    write().map_err(|error: io::Error| FileError::new(folder, error))
}

/// Flushes `folder`'s list of names to the disk, where that is possible. Windows does not open
/// folders as files, and some network file systems don't sync them.
fn sync_folder(folder: &Path) -> io::Result<()> {
    match fs::File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        result => ignore_unsupported(result),
    }
}

#[cfg(test)]
mod tests;

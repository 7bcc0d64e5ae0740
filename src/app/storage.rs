//! Carries out the screens' loads and saves.

use std::collections::HashMap;

use super::{
    StoreRequest, Stored,
    files::{FileError, Folders, records::Records},
    notices::Notice,
    settings::{self, Change, SettingsFile},
};
use crate::{
    arcade,
    games::{
        giraffe::store::{self as runs, StoredRuns},
        weapons::{rules::Builds, store as builds},
    },
    ui::{Job, Waker},
};

/// The arcade's folders, if it has any, and the loading that is in progress.
pub struct Storage {
    folders: Option<Folders>,
    runs_job: Option<Job<StoredRuns>>,
    /// What was wrong with the settings when they were read, before there was an app to tell.
    pub(super) settings_error: Option<FileError>,
}

impl Storage {
    /// Storage in some folders, or nowhere.
    pub fn new(folders: Option<Folders>) -> Self {
        Self { folders, runs_job: None, settings_error: None }
    }

    /// Reads the settings.
    pub fn load_settings(&mut self) -> SettingsFile {
        let screens = arcade::bindings_by_screen();
        let load = |folders: &Folders| settings::load(&folders.settings_file, &screens);
        let (file, error) = self.folders.as_ref().map(load).unwrap_or_default();
        self.settings_error = error;
        file
    }

    /// Saves a change to the settings.
    pub fn save_settings(&self, change: Change) -> Result<(), Notice> {
        let save = |folders: &Folders| settings::save(&folders.settings_file, change);
        self.write("Settings hold for now, but can't be saved", save).map_err(Notice::Once)
    }

    /// What the first frame needs: the personal bests.
    pub fn load_at_start(&self) -> Stored {
        let folders = self.folders.as_ref();
        Stored {
            settings_file: folders.map(|folders| folders.settings_file.clone()),
            runs: None,
            replays: HashMap::new(),
            records: folders.map(|folders| Records::read(&folders.records)).unwrap_or_default(),
            builds: Builds::NONE,
        }
    }

    /// Carries out a request, and says whether it has loaded anything yet.
    pub fn serve(
        &mut self,
        request: StoreRequest,
        stored: &mut Stored,
        waker: &Waker,
    ) -> Result<bool, Notice> {
        match request {
            StoreRequest::LoadRuns => {
                let folder = self.folders.as_ref().map(|folders| folders.runs.clone());
                let is_quick = folder.as_ref().is_none_or(|folder| !folder.exists());
                self.runs_job = Some(Job::start(waker, is_quick, move |reporter| {
                    reporter.report(folder.as_deref().map(StoredRuns::read).unwrap_or_default());
                }));
                Ok(self.collect(stored))
            }
            StoreRequest::LoadNewRuns => {
                let (Some(folders), Some(runs)) = (&self.folders, &mut stored.runs) else {
                    return self.serve(StoreRequest::LoadRuns, stored, waker);
                };
                // A load that is in progress may have listed the folder before they appeared.
                self.runs_job = None;
                runs.read_new(&folders.runs);
                Ok(true)
            }
            StoreRequest::LoadReplay(path) => {
                stored.replays.remove(&path);
                let (_, run) = runs::read(&path)
                    .map_err(|error| Notice::EachTime(format!("Can't open {error}")))?;
                stored.replays.insert(path, run);
                Ok(true)
            }
            StoreRequest::LoadBuilds => {
                stored.builds = Builds::default();
                if let Some(folders) = &self.folders {
                    stored.builds = builds::load(&folders.builds_file()).map_err(|error| {
                        Notice::Once(format!("Your builds can't be read: {error}"))
                    })?;
                }
                Ok(true)
            }
            StoreRequest::SaveRun(run, ended) => {
                let save = |folders: &Folders| runs::save(&folders.runs, &run, ended);
                self.write("Runs can't be kept", save).map_err(Notice::Once)?;
                self.serve(StoreRequest::LoadNewRuns, stored, waker)
            }
            StoreRequest::SaveRecord(record) => {
                let save = |folders: &Folders| record.save(&folders.records);
                self.write("Your best can't be kept", save).map_err(Notice::Once)?;
                Ok(false)
            }
            StoreRequest::ChangeBuilds(change) => {
                let save = |folders: &Folders| builds::change(&folders.builds_file(), &change);
                self.write("Your builds can't be changed", save).map_err(Notice::EachTime)?;
                self.serve(StoreRequest::LoadBuilds, stored, waker)
            }
        }
    }

    /// Takes in what was loaded off the event loop, and says whether there was anything.
    pub fn collect(&self, stored: &mut Stored) -> bool {
        let Some(runs) = self.runs_job.as_ref().and_then(Job::latest) else { return false };
        stored.runs = Some(runs);
        true
    }

    /// Writes to the folders, or says what follows from a failure, and its cause.
    fn write(
        &self,
        consequence: &str,
        write: impl FnOnce(&Folders) -> Result<(), FileError>,
    ) -> Result<(), String> {
        match &self.folders {
            Some(folders) => write(folders).map_err(|error| format!("{consequence}: {error}")),
            None => Err(format!("{consequence}: there is no home folder; set HOME")),
        }
    }
}

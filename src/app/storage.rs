//! The app's dealings with files. Whatever goes wrong becomes one notice, and the game plays on.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use crate::{
    giraffe::Run,
    screens,
    store::{
        FileError, Folders, builds,
        records::{NewRecord, Records},
        runs::{self, StoredRuns},
        settings::{self, Change, SettingsFile},
    },
    ui::{Job, Waker},
    weapons::{Builds, builds::BuildChange},
};

/// What is printed once the terminal is back.
pub struct ExitMessage {
    daily_result: Option<String>,
    notices: Vec<String>,
}

impl ExitMessage {
    /// Prints the daily result where it can be copied, and any notice that was not dismissed.
    pub fn print(self) -> io::Result<()> {
        self.notices.iter().try_for_each(|notice| writeln!(io::stderr(), "neck: {notice}"))?;
        self.daily_result.map_or(Ok(()), |line| writeln!(io::stdout(), "{line}"))
    }
}

/// The arcade's files, and what has gone wrong with them.
#[derive(Default)]
pub struct Storage {
    folders: Option<Folders>,
    reading: Option<Job<StoredRuns>>,
    /// Every notice so far, and how many of them have been dismissed.
    notices: Vec<String>,
    dismissed: usize,
    daily_result: Option<String>,
}

impl Storage {
    /// Storage in some folders, or nowhere.
    pub fn new(folders: Option<Folders>) -> Self {
        Self { folders, ..Self::default() }
    }

    /// Where the settings are saved.
    pub fn settings_file(&self) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.settings_file.clone())
    }

    /// Reads the settings.
    pub fn load_settings(&mut self) -> SettingsFile {
        let load = |path: PathBuf| settings::load(&path, &screens::bindings_by_screen());
        let (file, error) = self.settings_file().map(load).unwrap_or_default();
        self.notices.extend(error.map(|error| format!("Mend the settings in {error}")));
        file
    }

    /// Saves a change to the settings.
    pub fn save_settings(&mut self, change: Change) {
        let save = |folders: &Folders| settings::save(&folders.settings_file, change);
        self.write("Settings hold for now, but can't be saved", save);
    }

    /// Reads the builds.
    pub fn load_builds(&mut self) -> Builds {
        match self.folders.as_ref().map(|folders| builds::load(&folders.builds_file())) {
            Some(Ok(builds)) => return builds,
            Some(Err(error)) => self.notify(format!("Your builds can't be read: {error}")),
            None => {}
        }
        Builds::default()
    }

    /// Saves or removes a build. Each failure gets a notice, since each loses what was typed.
    pub fn change_builds(&mut self, change: &BuildChange) {
        let change = |folders: &Folders| builds::change(&folders.builds_file(), change);
        self.notices.extend(self.try_write("Your builds can't be changed", change).err());
    }

    /// Stores a run, if it is worth keeping.
    pub fn keep_run(&mut self, run: &Run) {
        if run.daily.is_some() {
            let stored = self.folders.as_ref().map(|folders| StoredRuns::read(&folders.runs));
            let daily_try = stored
                .unwrap_or_default()
                .daily_try(run, runs::day_of_play(run.daily, Timestamp::now()));
            self.daily_result = Some(run.lines_to_share(daily_try).join("\n"));
        }
        if run.is_worth_keeping() {
            self.write("Runs can't be kept", |folders| {
                runs::save(&folders.runs, run, Timestamp::now())
            });
        }
    }

    /// Reads the personal bests.
    pub fn read_records(&self) -> Records {
        self.folders.as_ref().map(|folders| Records::read(&folders.records)).unwrap_or_default()
    }

    /// Saves a personal best.
    pub fn save_record(&mut self, record: &NewRecord) {
        self.write("Your best can't be kept", |folders| record.save(&folders.records));
    }

    /// A stored run, if it can still be read.
    pub fn read_run(&mut self, path: &Path) -> Option<Run> {
        let read =
            runs::read(path).map_err(|error| self.notices.push(format!("Can't open {error}")));
        read.ok().map(|(_, run)| run)
    }

    /// Starts reading the stored runs, off the event loop.
    pub fn start_reading_runs(&mut self, waker: &Waker) {
        let folder = self.folders.as_ref().map(|folders| folders.runs.clone());
        self.reading = Some(Job::start(waker, folder.is_none(), move |reporter| {
            reporter.report(folder.map(|folder| StoredRuns::read(&folder)).unwrap_or_default());
        }));
    }

    /// The stored runs, when they have just been read.
    pub fn take_runs(&mut self) -> Option<StoredRuns> {
        self.reading.as_ref()?.latest()
    }

    /// Adds a notice, unless it has been given before.
    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// The oldest notice that has not been dismissed.
    pub fn notice(&self) -> Option<&str> {
        self.notices.get(self.dismissed).map(String::as_str)
    }

    /// Dismisses that notice.
    pub fn dismiss_notice(&mut self) {
        self.dismissed = self.notices.len().min(self.dismissed + 1);
    }

    /// What is left to say.
    pub fn into_exit_message(mut self) -> ExitMessage {
        ExitMessage {
            daily_result: self.daily_result,
            notices: self.notices.split_off(self.dismissed),
        }
    }

    /// Writes to the folders, and gives notice of a failure and its consequence, once.
    fn write(&mut self, consequence: &str, write: impl FnOnce(&Folders) -> Result<(), FileError>) {
        if let Err(notice) = self.try_write(consequence, write) {
            self.notify(notice);
        }
    }

    fn try_write(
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

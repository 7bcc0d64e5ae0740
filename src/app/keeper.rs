//! The app's dealings with files. Whatever goes wrong becomes one notice, and the game plays on.

use std::{
    io::{self, Write},
    path::Path,
};

use crossterm::event::KeyCode;
use jiff::Timestamp;

use super::Destination;
use crate::{
    giraffe::Run,
    store::{
        Folders,
        runs::{self, StoredRuns},
        settings::{self, Key, Settings},
    },
    text,
    ui::{ColourDepth, Input, Job, Theme, Waker},
};

const NO_HOME: &str = "there is no home folder; set HOME";

/// What is printed once the terminal is back.
pub struct Farewell {
    daily_result: Option<String>,
    notices: Vec<String>,
}

impl Farewell {
    /// Prints the daily result where it can be copied, and any notice that was not dismissed.
    pub fn print(self) -> io::Result<()> {
        self.notices.iter().try_for_each(|notice| writeln!(io::stderr(), "neck: {notice}"))?;
        self.daily_result.map_or(Ok(()), |line| writeln!(io::stdout(), "{line}"))
    }
}

/// The settings in force, the stored runs, and what has gone wrong with either.
pub struct Keeper {
    pub settings: Settings,
    announced_depth: ColourDepth,
    folders: Option<Folders>,
    reading: Option<Job<StoredRuns>>,
    /// Notices waiting to be dismissed, and every one that there has been.
    notices: Vec<String>,
    given: Vec<String>,
    daily_result: Option<String>,
}

impl Keeper {
    /// Loads the settings.
    pub fn new(folders: Option<Folders>, announced_depth: ColourDepth) -> Self {
        let loaded = folders.as_ref().map(|folders| settings::load(&folders.settings_file));
        let (settings, fault) = loaded.unwrap_or_default();
        let notices: Vec<String> =
            fault.iter().map(|fault| format!("Mend the settings in {fault}")).collect();
        Self {
            settings,
            announced_depth,
            folders,
            reading: None,
            given: notices.clone(),
            notices,
            daily_result: None,
        }
    }

    /// How the arcade looks under the settings.
    pub fn theme(&self) -> Theme {
        let depth = match self.settings.colours {
            settings::Colours::Auto => self.announced_depth,
            settings::Colours::True => ColourDepth::TrueColour,
            settings::Colours::Indexed => ColourDepth::Indexed,
        };
        Theme::new(self.settings.theme, depth, self.settings.reduced_motion)
    }

    /// Where the settings are kept, for the player to read.
    pub fn settings_place(&self) -> Option<String> {
        self.folders
            .as_ref()
            .map(|folders| text::printable(&folders.settings_file.to_string_lossy()))
    }

    /// Takes up changed settings, and saves the one that changed.
    pub fn change_setting(&mut self, key: Key, settings: Settings) {
        self.settings = settings;
        let saved = self
            .folders
            .as_ref()
            .map(|folders| settings::save(&folders.settings_file, key, settings));
        self.note_failure("Settings hold for now, but can't be saved", saved);
    }

    /// Keeps a run, if it scored.
    pub fn keep(&mut self, run: &Run) {
        let summary = run.summary();
        self.daily_result = run.line_to_share(summary).or(self.daily_result.take());
        if summary.score > 0 {
            let kept = self
                .folders
                .as_ref()
                .map(|folders| runs::save(&folders.runs, run, Timestamp::now()));
            self.note_failure("Runs can't be kept", kept);
        }
    }

    /// The replay of a stored run, if it can still be read.
    pub fn replay(&mut self, path: &Path) -> Option<Destination> {
        let read =
            runs::read(path).map_err(|error| self.notices.push(format!("Can't open {error}")));
        read.ok().map(|(_, run)| Destination::Replay(run.into()))
    }

    /// Starts reading the stored runs, off the event loop.
    pub fn read_runs(&mut self, waker: &Waker) {
        let folder = self.folders.as_ref().map(|folders| folders.runs.clone());
        self.reading = Some(Job::start(waker, folder.is_none(), move |reporter| {
            reporter.report(folder.map(|folder| StoredRuns::read(&folder)).unwrap_or_default());
        }));
    }

    /// The same, unless they are being read already.
    pub fn read_runs_once(&mut self, waker: &Waker) {
        if self.reading.is_none() {
            self.read_runs(waker);
        }
    }

    /// The stored runs, when they have just been read.
    pub fn take_library(&mut self) -> Option<StoredRuns> {
        let library = self.reading.as_ref()?.latest()?;
        self.reading = None;
        Some(library)
    }

    /// The notice to show, if there is one.
    pub fn notice(&self) -> Option<&str> {
        self.notices.first().map(String::as_str)
    }

    /// Dismisses the notice on show, and says whether there was one. Space does not, since it may
    /// still be held from a game.
    pub fn dismiss_notice(&mut self, input: &Input) -> bool {
        let is_space = matches!(input, Input::Key(key) if key.code == KeyCode::Char(' '));
        !is_space && !self.notices.is_empty() && !self.notices.remove(0).is_empty()
    }

    /// What is left to say.
    pub fn farewell(&mut self) -> Farewell {
        Farewell {
            daily_result: self.daily_result.take(),
            notices: std::mem::take(&mut self.notices),
        }
    }

    fn note_failure(
        &mut self,
        consequence: &str,
        result: Option<Result<(), crate::store::FileError>>,
    ) {
        let notice = match result {
            Some(Ok(())) => return,
            Some(Err(error)) => format!("{consequence}: {error}"),
            None => format!("{consequence}: {NO_HOME}"),
        };
        if !self.given.contains(&notice) {
            self.given.push(notice.clone());
            self.notices.push(notice);
        }
    }
}

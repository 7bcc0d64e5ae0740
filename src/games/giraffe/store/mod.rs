//! Runs on disk: one small JSON file each.

mod format;

use std::{
    collections::HashSet,
    fs, io,
    ops::Deref,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::de::IgnoredAny;

use format::RunError;

pub use super::rules::progress::StoredRun;
use super::rules::{Run, Summary, progress::Progress};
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

impl Deref for StoredRuns {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.progress
    }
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
        let known: HashSet<&PathBuf> = self.runs.iter().map(|run| &run.path).collect();
        let mut paths: Vec<PathBuf> =
            visible.map(|file| file.path()).filter(|path| !known.contains(path)).collect();
        paths.sort();
        let mut runs = std::mem::take(&mut self.progress.runs);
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
mod released;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::giraffe::rules::{Mode, RULES_VERSION, Start};

    const SAMPLE: &str = include_str!("../../../../tests/samples/run-v1.json");
    const JOURNEY: &str = include_str!("../../../../tests/samples/run-v2.json");
    const DAILY: &str = include_str!("../../../../tests/samples/run-v2-daily.json");
    const RULES_2: &str = include_str!("../../../../tests/samples/run-v2-rules-2.json");
    const DAILY_RULES_2: &str = include_str!("../../../../tests/samples/run-v2-rules-2-daily.json");

    /// The result is written anew, so this also pins the rules that the samples were played under.
    #[test]
    fn the_samples_of_format_2_are_written_back_to_the_byte() {
        for sample in [JOURNEY, DAILY, RULES_2, DAILY_RULES_2] {
            let (run, date) = format::parse(sample).unwrap();
            assert!(run.summary().finished);
            assert_eq!(format::text(&run, date).unwrap().trim_end(), sample.trim_end());
        }
    }

    #[test]
    fn no_tuning_has_changed_without_a_new_version_of_the_rules() {
        let samples = [SAMPLE, JOURNEY, DAILY, RULES_2, DAILY_RULES_2];
        let runs = samples.map(|sample| format::parse(sample).unwrap().0);
        for mode in Mode::ALL {
            for rules in 1..=mode.latest_rules() {
                let sample = runs.iter().find(|run| (run.mode, run.rules) == (mode, rules));
                assert_eq!(sample.map(|run| run.tuning), Some(mode.course(rules).tuning));
            }
        }
    }

    #[test]
    fn only_rules_that_are_still_to_come_are_called_newer() {
        let under = |rules| JOURNEY.replace("\"rules\":1", &format!("\"rules\":{rules}"));
        assert_eq!(format::parse(JOURNEY).unwrap().0.rules, 1);
        let next = RULES_VERSION + 1;
        assert_eq!(format::parse(&under(next)), Err(RunError::NewerRules(next)));
    }

    #[test]
    fn only_a_journey_of_rules_2_starts_in_a_later_land() {
        let from = |sample: &str, land: u8| {
            let text = sample.replace("\"from_land\":1,", "");
            format::parse(&text.replace("\"seed\"", &format!("\"from_land\":{land},\"seed\"")))
        };
        assert_eq!(from(RULES_2, 5).unwrap().0.start.land, 5);
        for (sample, land) in [(RULES_2, 0), (RULES_2, 6), (JOURNEY, 2), (DAILY_RULES_2, 2)] {
            assert!(from(sample, land).unwrap_err().to_string().contains("cannot start in"));
        }
    }

    #[test]
    fn runs_that_end_together_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let run = format::parse(SAMPLE).unwrap().0;
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| save(folder.path(), &run, Timestamp::UNIX_EPOCH).unwrap());
            }
        });
        let stored = StoredRuns::read(folder.path());
        assert_eq!((stored.runs.len(), stored.skipped.len()), (8, 0));
        assert_eq!(read(&stored.runs[0].path).unwrap().1, run);
    }

    #[test]
    fn files_that_never_were_runs_are_passed_over_and_damaged_runs_are_named() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
        write("desktop.ini", b"\xff\xfe[\0.\0");
        write("Thumbs.db", b"");
        write("notes.txt", b"Beat Ada's score");
        write("sync.json", br#"{"folder": "runs"}"#);
        fs::create_dir(folder.path().join("old")).unwrap();
        write("renamed.txt", SAMPLE.as_bytes());
        write("empty.json", b"");
        write("seedless.json", SAMPLE.replace("\"seed\"", "\"weed\"").as_bytes());
        write("torn.part", &SAMPLE.as_bytes()[..200]);
        write("zeroed.json", &[0; 100]);

        let stored = StoredRuns::read(folder.path());
        assert_eq!(stored.runs.len(), 1);
        let causes = ["it is empty", "it is damaged", "it is cut short", "it is not a run"];
        assert_eq!(stored.skipped.len(), causes.len(), "{:?}", stored.skipped);
        for (error, cause) in stored.skipped.iter().zip(causes) {
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn a_run_keeps_its_own_tuning() {
        let retuned = SAMPLE.replace("\"kiss_points\":100", "\"kiss_points\":1");
        assert!(summary_of(&retuned).unwrap().score < summary_of(SAMPLE).unwrap().score);
    }

    #[test]
    fn a_write_cut_short_is_never_a_run() {
        let folder = tempfile::tempdir().unwrap();
        let (run, date) = format::parse(SAMPLE).unwrap();
        let text = format::text(&run, date).unwrap();
        // A save that is killed leaves its temporary file behind, with any part of the text in it.
        let locked = LockedFolder::lock(folder.path()).unwrap();
        for length in [0, 1, text.len() / 2, text.len()] {
            assert!(locked.write_temporary(&text[..length]).unwrap().keep().unwrap().1.exists());
        }
        drop(locked);
        let stored = StoredRuns::read(folder.path());
        assert_eq!((stored.runs.len(), stored.skipped.len()), (0, 0));

        save(folder.path(), &run, date).unwrap();
        let stored = StoredRuns::read(folder.path());
        assert_eq!((stored.runs.len(), stored.skipped.len()), (1, 0));
    }

    #[test]
    fn every_beginning_of_a_run_is_said_to_be_cut_short() {
        let whole = SAMPLE.trim_end();
        for length in 1..whole.len() {
            assert_eq!(format::parse(&whole[..length]), Err(RunError::CutShort));
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_tuning_plays_to_an_end(numbers in prop::collection::vec(
            prop_oneof![Just(0u16), Just(1), Just(u16::MAX), any::<u16>(), 0u16..200], 64,
        ), sample in prop::sample::select(&[SAMPLE, JOURNEY, RULES_2][..]), lives in Start::LIVES,
        land in Start::LANDS) {
            let mut file: serde_json::Value = serde_json::from_str(sample).unwrap();
            file["start"]["lives"] = lives.into();
            if sample == RULES_2 {
                file["from_land"] = land.into();
            }
            let mut pending = vec![&mut file["tuning"]];
            let mut numbers = numbers.into_iter();
            while let Some(value) = pending.pop() {
                match value {
                    serde_json::Value::Object(fields) => pending.extend(fields.values_mut()),
                    serde_json::Value::Array(items) => pending.extend(items),
                    number => *number = numbers.next().unwrap().into(),
                }
            }
            let (run, _) = format::parse(&file.to_string()).unwrap();
            let world = run.world_at(u32::MAX);
            prop_assert!(world.best_streak <= world.kisses);
            prop_assert!(world.giraffes_seen(world.tick).iter().all(|seen| seen.distance.is_finite()));
        }
    }
}

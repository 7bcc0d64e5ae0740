//! Personal bests, one small file each. A game keeps one by implementing [`Record`].

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{FileError, if_present, read_text, write::LockedFile};

/// The best result of some game.
pub trait Record: Serialize + DeserializeOwned {
    /// The name of its format, and of its file.
    const NAME: &str;
    /// The version of its format.
    const VERSION: u32;

    /// Whether it should replace another.
    fn is_better_than(&self, other: &Self) -> bool;
}

/// The fields that every record's file starts with.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// A record as it is written. It is read in two passes, since `flatten` would buffer the whole file.
#[derive(Serialize)]
struct RecordFile<R> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    record: R,
}

fn format_of<R: Record>() -> String {
    format!("neck-and-neck {}", R::NAME)
}

fn parse<R: Record>(text: &str) -> Result<R, String> {
    let damaged = |error| format!("it is damaged ({error}); move it away to start anew");
    let text = text.trim_start_matches('\u{feff}');
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    if header.format != format_of::<R>() {
        Err("it is some other kind of file; move it away".into())
    } else if header.version > R::VERSION {
        Err("it is from a later version of the arcade".into())
    } else {
        serde_json::from_str(text).map_err(damaged)
    }
}

/// The text of each record's file, by name.
#[derive(Default)]
pub struct Records(BTreeMap<String, String>);

impl Records {
    /// Reads a folder. What is wrong with a file is told when there is a record to save in it.
    pub fn read(folder: &Path) -> Self {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let named_text = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".json")?;
            Some((name.into(), read_text(&path).unwrap_or_default()))
        };
        // Opening a named pipe would wait for ever.
        Self(paths.filter(|path| path.is_file()).filter_map(named_text).collect())
    }

    /// A game's record, if it has one.
    pub fn get<R: Record>(&self) -> Option<R> {
        parse(self.0.get(R::NAME)?).ok()
    }

    /// Whether a game's record has a file that cannot be understood.
    pub fn is_unreadable<R: Record>(&self) -> bool {
        self.0.contains_key(R::NAME) && self.get::<R>().is_none()
    }

    /// Takes a result as the record if it is the best so far, and gives what there is to save.
    pub fn offer<R: Record>(&mut self, result: &R) -> Option<NewRecord> {
        if self.get().is_some_and(|best| !result.is_better_than(&best)) {
            return None;
        }
        let header = Header { format: format_of::<R>(), version: R::VERSION };
        let file = RecordFile { header, record: result };
        let text = serde_json::to_string(&file).ok()? + "\n";
        self.0.insert(R::NAME.into(), text.clone());
        let beats = |new: &str, old: &str| Ok(parse::<R>(new)?.is_better_than(&parse(old)?));
        Some(NewRecord { name: R::NAME, text, beats })
    }
}

/// A record that has yet to be saved.
pub struct NewRecord {
    name: &'static str,
    text: String,
    /// Compares the texts of a new and an old file.
    beats: fn(&str, &str) -> Result<bool, String>,
}

impl NewRecord {
    /// Saves it in a folder, unless another arcade has saved a better one there meanwhile.
    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        let path = folder.join(format!("{}.json", self.name));
        let save = || {
            let file = LockedFile::lock(&path)?;
            if let Some(old) = if_present(read_text(&path))?
                && !(self.beats)(&self.text, &old).map_err(io::Error::other)?
            {
                return Ok(());
            }
            file.replace(&self.text)
        };
        save().map_err(|error| FileError::new(&path, error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Jump {
        height: u32,
    }

    impl Record for Jump {
        const NAME: &str = "jump";
        const VERSION: u32 = 1;

        fn is_better_than(&self, other: &Self) -> bool {
            self.height > other.height
        }
    }

    /// Saves a result as an arcade would that has seen no record.
    fn save(folder: &Path, height: u32) -> Result<(), FileError> {
        Records::default().offer(&Jump { height }).unwrap().save(folder)
    }

    #[test]
    fn only_a_better_result_replaces_a_record() {
        let folder = tempfile::tempdir().unwrap();
        for height in [3, 5, 4] {
            save(folder.path(), height).unwrap();
        }
        let mut records = Records::read(folder.path());
        assert_eq!(records.get(), Some(Jump { height: 5 }));
        assert!(records.offer(&Jump { height: 5 }).is_none());
    }

    #[test]
    fn a_file_that_is_not_understood_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("jump.json");
        for (text, cause) in [
            (r#"{"format":"neck-and-neck jump","ver"#, "damaged"),
            (r#"{"format":"neck-and-neck jump","version":1,"height":-1}"#, "damaged"),
            (r#"{"format":"neck-and-neck jump","version":2}"#, "later version"),
            (r#"{"format":"shopping","version":1,"height":1}"#, "other kind"),
        ] {
            fs::write(&path, text).unwrap();
            let error = save(folder.path(), 9).unwrap_err().to_string();
            assert!(error.contains("jump.json") && error.contains(cause), "{error}");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

//! Small JSON files that hold one value each, such as a personal best.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{FileError, Folders, if_present, read_text, write::LockedFile};

/// A value that is kept in `records/NAME.json`, after the name and version of its format.
pub trait Record: Serialize + DeserializeOwned {
    const NAME: &str;
    /// A file with a higher version is refused.
    const VERSION: u32;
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
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    if header.format != format_of::<R>() {
        Err("it is some other kind of file; move it away".into())
    } else if header.version > R::VERSION {
        Err("it is from a later version of the arcade".into())
    } else {
        serde_json::from_str(text).map_err(damaged)
    }
}

fn path_of<R: Record>(folders: &Folders) -> PathBuf {
    folders.data.join("records").join(format!("{}.json", R::NAME))
}

/// The stored record, or `None` if it has no file.
pub fn read<R: Record>(folders: &Folders) -> Result<Option<R>, FileError> {
    let path = path_of::<R>(folders);
    // Opening a named pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(FileError::new(&path, "it is not a file; move it away"));
    }
    let text = if_present(read_text(&path)).map_err(|error| FileError::new(&path, error))?;
    text.map(|text| parse(&text)).transpose().map_err(|cause| FileError::new(&path, cause))
}

/// Passes `change` the record that is stored now, which another arcade may have written, and saves
/// what it returns. Returns whether it saved. A file that cannot be read is left as it is.
pub fn update<R: Record>(
    folders: &Folders,
    change: impl FnOnce(Option<R>) -> Option<R>,
) -> Result<bool, FileError> {
    let path = path_of::<R>(folders);
    let failure = |error: io::Error| FileError::new(&path, error);
    let file = LockedFile::lock(&path).map_err(failure)?;
    let Some(record) = change(read(folders)?) else { return Ok(false) };
    let header = Header { format: format_of::<R>(), version: R::VERSION };
    let json = serde_json::to_string(&RecordFile { header, record });
    let json = json.map_err(|error| failure(error.into()))?;
    file.replace(&format!("{json}\n")).map_err(failure)?;
    Ok(true)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Jump {
        height: u32,
    }

    impl Record for Jump {
        const NAME: &str = "jump";
        const VERSION: u32 = 1;
    }

    fn save_if_higher(folders: &Folders, height: u32) -> Result<bool, FileError> {
        update(folders, |stored: Option<Jump>| {
            stored.is_none_or(|stored| height > stored.height).then_some(Jump { height })
        })
    }

    #[test]
    fn a_record_is_replaced_only_if_the_stored_one_allows_it() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path(), home.path());
        let saved = [3, 5, 4].map(|height| save_if_higher(&folders, height).unwrap());
        assert_eq!(saved, [true, true, false]);
        assert_eq!(read(&folders), Ok(Some(Jump { height: 5 })));
    }

    #[test]
    fn a_file_that_is_not_understood_is_named_and_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path(), home.path());
        let path = path_of::<Jump>(&folders);
        save_if_higher(&folders, 1).unwrap();
        for (text, cause) in [
            (r#"{"format":"neck-and-neck jump","ver"#, "damaged"),
            (r#"{"format":"neck-and-neck jump","version":1,"height":-1}"#, "damaged"),
            (r#"{"format":"neck-and-neck jump","version":2}"#, "later version"),
            (r#"{"format":"shopping","version":1,"height":1}"#, "other kind"),
        ] {
            fs::write(&path, text).unwrap();
            let error = save_if_higher(&folders, 9).unwrap_err().to_string();
            assert!(error.contains("jump.json") && error.contains(cause), "{error}");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

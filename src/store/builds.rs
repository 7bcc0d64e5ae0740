//! The player's own builds, in `builds.txt` beside the settings.

use std::{io, path::Path};

use super::{FileError, read_bytes, read_text, replace};
use crate::weapons::{Builds, builds::BuildChange};

/// Every build, and what is wrong with the file or with each line that is left out.
pub fn load(path: &Path) -> (Builds, Vec<FileError>) {
    match empty_if_absent(read_bytes(path)) {
        Ok(bytes) => {
            // Bytes that are not UTF-8 cost only their own line.
            let builds = Builds::with_own(&String::from_utf8_lossy(&bytes));
            let errors =
                builds.problems.iter().map(|problem| FileError::new(path, problem)).collect();
            (builds, errors)
        }
        Err(error) => (Builds::default(), vec![FileError::new(path, error)]),
    }
}

/// Saves or removes one build, and leaves the rest of the file as it was.
pub fn change(path: &Path, change: &BuildChange) -> Result<(), FileError> {
    let text = empty_if_absent(read_text(path));
    text.and_then(|text| replace(path, &change.apply(&text)))
        .map_err(|error| FileError::new(path, error))
}

fn empty_if_absent<T: Default>(read: io::Result<T>) -> io::Result<T> {
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        read => read,
    }
}

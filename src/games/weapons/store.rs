//! The player's own builds, in `builds.txt` beside the settings.

use std::{io, path::Path};

use super::rules::{Builds, builds::BuildChange};
use crate::app::files::{FileError, if_present, read_bytes, read_text, write::LockedFile};

/// The built-in builds and those of a file, if there is one.
pub fn load(path: &Path) -> Result<Builds, FileError> {
    let bytes = if_present(read_bytes(path)).map_err(|error| FileError::new(path, error))?;
    // Bytes that are not UTF-8 cost only their own line.
    Ok(Builds::with_own(&String::from_utf8_lossy(&bytes.unwrap_or_default())))
}

/// Saves or removes one build, and leaves the rest of the file as it was.
pub fn change(path: &Path, change: &BuildChange) -> Result<(), FileError> {
    let save = || {
        let file = LockedFile::lock(path)?;
        let text = if_present(read_text(path))?.unwrap_or_default();
        file.replace(&change.apply(&text).map_err(io::Error::other)?)
    };
    save().map_err(|error| FileError::new(path, error))
}

//! The player's own builds, in `builds.txt` beside the settings.

use std::path::{Path, PathBuf};

use super::rules::{Builds, builds::BuildChange};
use crate::app::{
    Context, Notice,
    files::{FileError, Folders, if_present, read_bytes, read_text, write::LockedFile},
};

pub fn builds_file(folders: &Folders) -> PathBuf {
    folders.config.join("builds.txt")
}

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
        file.replace(&change.apply(&text))
    };
    save().map_err(|error| FileError::new(path, error))
}

/// The builds as `reload` last found them.
pub fn loaded(context: &Context) -> &Builds {
    static NONE: Builds = Builds::NONE;
    context.state.get().unwrap_or(&NONE)
}

/// Reads the builds into the games' state. A file that can't be read gets a notice.
pub fn reload(context: &mut Context) {
    let path = context.folders.as_ref().map(builds_file);
    let builds = path.map(|path| load(&path)).transpose().unwrap_or_else(|error| {
        context.notify(Notice::Once(format!("Your builds can't be read: {error}")));
        None
    });
    context.state.set(builds.unwrap_or_default());
}

/// Makes `build_change` in the file and reloads it, or gives notice that it can't.
pub fn change_and_reload(build_change: &BuildChange, context: &mut Context) {
    let save = |folders: &Folders| change(&builds_file(folders), build_change);
    match context.save("Your builds can't be changed", save) {
        Ok(()) => reload(context),
        Err(error) => context.notify(Notice::EachTime(error)),
    }
}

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

/// The built-in builds, and those in the file at `path` if it exists.
pub fn load(path: &Path) -> Result<Builds, FileError> {
    let bytes = if_present(read_bytes(path)).map_err(|error| FileError::new(path, error))?;
    // Bytes that are not UTF-8 cost only their own line.
    Ok(Builds::with_own(&String::from_utf8_lossy(&bytes.unwrap_or_default())))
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

/// What came of [`change`].
pub enum ChangeOutcome {
    /// The file has been changed, or a notice says why it can't be.
    Finished,
    /// Nothing has been written, because these lines would be lost.
    NeedsConsent(Vec<String>),
}

/// Saves or removes one build, and reloads them all. It takes out no line but those in `agreed`,
/// and checks that under the lock, since another arcade or an editor may have written meanwhile.
pub fn change(change: &BuildChange, agreed: &[String], context: &mut Context) -> ChangeOutcome {
    let write = |path: &Path| {
        let file = LockedFile::lock(path)?;
        let text = if_present(read_text(path))?.unwrap_or_default();
        let lost = change.lost_lines(&text);
        if lost.iter().any(|line| !agreed.contains(line)) {
            return Ok(ChangeOutcome::NeedsConsent(lost));
        }
        file.replace(&change.apply(&text)).map(|()| ChangeOutcome::Finished)
    };
    let outcome = context.save("Your builds can't be changed", |folders| {
        let path = builds_file(folders);
        write(&path).map_err(|error| FileError::new(&path, error))
    });
    reload(context);
    outcome.unwrap_or_else(|error| {
        context.notify(Notice::EachTime(error));
        ChangeOutcome::Finished
    })
}

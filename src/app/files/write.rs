//! Writing files whole or not at all, one arcade at a time.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use tempfile::{Builder, NamedTempFile};

/// How the name of a file starts while it is being written.
const TEMPORARY_PREFIX: &str = ".neck-saving-";
/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;
/// A lock is tried this often and this far apart. The event loop waits meanwhile, so it is a second.
const LOCK_TRIES: u32 = 100;
const LOCK_RETRY_DELAY: Duration = Duration::from_millis(10);

/// A folder in which no other arcade writes until this is dropped.
pub struct LockedFolder {
    path: PathBuf,
    _lock: File,
}

impl LockedFolder {
    /// Makes the folder if need be, waits for its lock, and removes what a killed save left there.
    pub fn lock(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path)?;
        // Windows locks only files.
        let lock = if cfg!(windows) { File::create(path.join(".lock")) } else { File::open(path) }?;
        wait_for_lock(&lock)?;
        for entry in fs::read_dir(path)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Writes `text` to a hidden file in the folder and syncs it. Renaming that file is then
    /// atomic.
    pub fn write_temporary(&self, text: &str) -> io::Result<NamedTempFile> {
        // A temporary file is private, but one opened in the usual way gets the usual permissions.
        let create = |path: &Path| File::create_new(path);
        let file = Builder::new().prefix(TEMPORARY_PREFIX).make_in(&self.path, create);
        // The whole error would name the hidden file, which means nothing to the user.
        let file = file.map_err(|error| error.kind())?;
        file.as_file().write_all(text.as_bytes())?;
        ignore_unsupported(file.as_file().sync_all())?;
        Ok(file)
    }
}

fn wait_for_lock(file: &File) -> io::Result<()> {
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY_DELAY),
            // A network share may have no locks, and is saved to all the same.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
        }
    }
    Err(io::Error::new(io::ErrorKind::TimedOut, "another program has locked its folder"))
}

/// A file that no other arcade changes until this is dropped. Lock it before reading what to change.
pub struct LockedFile {
    folder: LockedFolder,
    target: PathBuf,
}

impl LockedFile {
    /// Locks the file at `path`, following symbolic links. It need not exist.
    pub fn lock(path: &Path) -> io::Result<Self> {
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let links = std::iter::successors(Some(path.to_path_buf()), follow);
        let target = links.take(MAX_LINKS).last().unwrap_or_default();
        Ok(Self { folder: LockedFolder::lock(target.parent().unwrap_or(&target))?, target })
    }

    /// Replaces the file in one step and keeps its permissions, unless it would be too long to read.
    pub fn replace(self, text: &str) -> io::Result<()> {
        if u64::try_from(text.len()).is_ok_and(|length| length > super::MAX_BYTES) {
            return Err(io::Error::other("it would be over the limit of 4 MiB"));
        }
        let temporary = self.folder.write_temporary(text)?;
        match fs::metadata(&self.target).map(|existing| existing.permissions()) {
            Ok(permissions) if permissions.readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            Ok(permissions) => {
                ignore_unsupported(temporary.as_file().set_permissions(permissions))?;
            }
            Err(_) => {}
        }
        temporary.persist(&self.target).map(drop).map_err(io::Error::from)
    }
}

/// Treats "not supported" as success: a network share may have no sync or no permissions.
pub fn ignore_unsupported(result: io::Result<()>) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match result {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        // The standard library has no kind for this one on macOS.
        #[cfg(unix)]
        Err(error) if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) => {
            Ok(())
        }
        result => result,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_not_made_too_long_to_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("builds.txt");
        let replace = |length| LockedFile::lock(&path).unwrap().replace(&"#".repeat(length));
        replace(4 << 20).unwrap();
        assert!(replace((4 << 20) + 1).unwrap_err().to_string().contains("4 MiB"));
        assert_eq!(crate::app::files::read_text(&path).unwrap().len(), 4 << 20);
    }

    #[test]
    fn arcades_that_save_at_once_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("letters.txt");
        fs::write(path, "").unwrap();
        thread::scope(|scope| {
            for letter in 'a'..='h' {
                scope.spawn(move || {
                    // On a starved machine, the wait for the lock may end.
                    let mut tries = std::iter::repeat_with(|| LockedFile::lock(path));
                    let file = tries.find_map(Result::ok).unwrap();
                    file.replace(&format!("{}{letter}", fs::read_to_string(path).unwrap()))
                        .unwrap();
                });
            }
        });
        assert_eq!(fs::read_to_string(path).unwrap().len(), 8);
    }

    #[test]
    fn the_wait_for_a_lock_ends_and_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let _other_program = LockedFolder::lock(folder.path()).unwrap();
        let error = LockedFile::lock(&folder.path().join("settings.toml")).err().unwrap();
        assert_eq!(error.to_string(), "another program has locked its folder");
    }

    #[test]
    fn the_next_save_removes_what_a_killed_one_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join(".tmpOthers");
        fs::write(&other, "").unwrap();
        let cut_short = LockedFolder::lock(folder.path()).unwrap().write_temporary("be").unwrap();
        let (_, left) = cut_short.keep().unwrap();
        LockedFile::lock(&folder.path().join("settings.toml")).unwrap().replace("").unwrap();
        assert!(other.exists() && !left.exists());
    }

    #[cfg(unix)]
    #[test]
    fn a_disk_that_lacks_a_feature_is_no_failure_but_a_failing_one_is() {
        use rustix::io::Errno;
        let is_ignored = |errno: Errno| ignore_unsupported(Err(errno.into())).is_ok();
        assert_eq!([Errno::OPNOTSUPP, Errno::NOTSUP, Errno::INVAL].map(is_ignored), [true; 3]);
        assert_eq!([Errno::IO, Errno::NOSPC].map(is_ignored), [false; 2]);
    }
}

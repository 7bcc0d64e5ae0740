//! Reading and writing files. A file is made only when there is something to keep, is written whole
//! or not at all, and is never changed if it could not be understood.

pub mod records;
pub mod write;

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use etcetera::BaseStrategy;

use crate::text;

const FOLDER: &str = "neck-and-neck";
/// The largest file that is read whole.
const MAX_BYTES: u64 = 4 << 20;

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", text::printable(&format!("{}: {cause}", path.display())))]
pub struct FileError {
    path: PathBuf,
    cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self { path: path.into(), cause: text::clip(&cause.to_string(), 300) }
    }
}

/// Where the arcade's files go.
#[derive(Clone, Debug)]
pub struct Folders {
    /// For files that people edit.
    pub config: PathBuf,
    /// For files that only the arcade writes.
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual places, if the user has a home folder.
    pub fn find() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::under(&base.config_dir(), &base.data_dir()))
    }

    /// The arcade's own folders inside `config` and `data`.
    pub fn under(config: &Path, data: &Path) -> Self {
        Self { config: config.join(FOLDER), data: data.join(FOLDER) }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}

/// Turns "not found" into `None`.
pub fn if_present<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match read {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}

/// `source` as UTF-8. It is UTF-16 if a byte-order mark says so, as PowerShell's `>` writes it. The
/// mark is left out, and bytes that are not UTF-8 come through as they are.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The [`decoded`] contents of a file that is within the limit on size.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8192);
    decoded(File::open(path)?).take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if u64::try_from(bytes.len()).is_ok_and(|length| length > MAX_BYTES) {
        return Err(io::Error::other("it is over the limit of 4 MiB"));
    }
    Ok(bytes)
}

/// Like [`read_bytes`], and refuses what is not text.
pub fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read_bytes(path)?)
        .map_err(|_| io::Error::other("it is not UTF-8 text; save it as UTF-8"))
}

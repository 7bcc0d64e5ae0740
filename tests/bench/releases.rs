//! Earlier releases of the arcade, to measure against.

use std::{path::Path, process::Command};

use crate::{PEERS_FOLDER, output_of};

/// The path of the program at a released commit. It is built from this repository the first time.
pub fn program(commit: &str) -> String {
    let root = format!("{PEERS_FOLDER}/{commit}");
    let program = format!("{root}/bin/neck");
    if !Path::new(&program).exists() {
        let repository = concat!("file://", env!("CARGO_MANIFEST_DIR"));
        let arguments = ["install", "--locked", "--git", repository, "--rev", commit];
        output_of(Command::new(env!("CARGO")).args(arguments).args(["--root", &root]));
    }
    program
}

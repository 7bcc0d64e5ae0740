//! How quickly `neck check` reads rolls, in how much memory, and how often it fails honest ones.

use std::{
    fmt::Write as _,
    fs,
    io::Write as _,
    process::{Child, Command, Stdio},
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{median_ms, pty::NECK, recording::peak_megabytes};

const HONEST_SAMPLES: u32 = 20_000;

pub fn run() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut rolls = |count: usize, before: &str, after: &str| {
        (0..count).fold(String::new(), |mut text, _| {
            let roll = random.random_range(1..=6) + random.random_range(1..=6);
            write!(text, "{before}{roll}{after}").unwrap();
            text
        })
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rolls");
    for count in [100_000, 10_000_000] {
        for (shape, text, flags) in [
            ("a line each", rolls(count, "", "\n"), &[][..]),
            ("on one line", rolls(count, "", ", "), &[]),
            (
                "in a table",
                format!("name,roll\n{}", rolls(count, "Ada,", "\n")),
                &["--column=roll"],
            ),
            ("by a label", rolls(count, "Great Sword: ", "\n"), &["--label=Great Sword"]),
        ] {
            fs::write(&file, &text).unwrap();
            let time = median_ms(5, || {
                let started = Instant::now();
                fits(start(&[flags, &[file.to_str().unwrap()]].concat(), ""));
                started.elapsed()
            });
            // Its input is still open, so it is still there to be measured.
            let reading = start(flags, &text);
            let memory = peak_megabytes(reading.id());
            fits(reading);
            println!("{count:>10} rolls {shape:<12} {time:5.0} ms, {memory:.1} MB");
        }
    }
    for count in [30, 1000] {
        let failures = (0..HONEST_SAMPLES).filter(|_| !fits(start(&[], &rolls(count, "", " "))));
        println!("{} of {HONEST_SAMPLES} honest samples of {count} do not fit", failures.count());
    }
}

/// Starts a check against 2d6, and writes some input to it.
fn start(arguments: &[&str], input: &str) -> Child {
    let mut command = Command::new(NECK);
    command.args(["check", "2d6"]).args(arguments).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn fits(mut check: Child) -> bool {
    let status = check.wait().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{status}");
    status.success()
}

//! How quickly `neck check` reads rolls, in how much memory, and how often it is right.

use std::{
    fmt::Write as _,
    fs,
    io::Write as _,
    process::{Child, Command, Stdio},
    time::Instant,
};

use az::Az;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    median_ms,
    pty::NECK,
    pupils::{self, Style, having},
    recording::peak_megabytes,
};

const EXERCISE_RUNS: usize = 2000;

pub fn speed() {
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
            let time = median_ms(3, || {
                let started = Instant::now();
                finish(start(&[flags, &[file.to_str().unwrap()]].concat(), ""));
                started.elapsed()
            });
            // Its input is still open, so it is still there to be measured.
            let reading = start(flags, &text);
            let memory = peak_megabytes(reading.id());
            finish(reading);
            println!("{count:>10} rolls {shape:<12} {time:5.0} ms, {memory:.1} MB");
        }
    }
}

/// The share of each verdict, for every program and number of rolls. A file that gets "can't tell" is
/// made afresh with the rolls that were said to be needed.
pub fn verdicts() {
    for (weapon, programs) in pupils::WEAPONS {
        println!(
            "{weapon}\n  program     rolls  files      fit  do not fit    named  then settled"
        );
        for &program in programs {
            let (slip, _) = program;
            for rolls in [20, 60, 300, 3000] {
                // With 300 rolls or more, a slip is nowhere near its bound.
                let files = if slip == "right" || rolls < 300 { 10_000 } else { 1000 };
                let reports = pupils::check_rolls(weapon, program, &vec![rolls; files], rolls);
                let needed = reports.iter().filter_map(|report| report["needed"].as_u64());
                let needed: Vec<u64> = needed.take(1000).collect();
                let mut settled = String::new();
                if !needed.is_empty() {
                    let again = pupils::check_rolls(weapon, program, &needed, rolls + 1);
                    settled = share(having(&again, "fits", slip == "right"), again.len());
                }
                println!(
                    "  {slip:<10} {rolls:>6} {files:>6} {:>8} {:>11} {:>8} {settled:>13}",
                    share(having(&reports, "fits", true), files),
                    share(having(&reports, "fits", false), files),
                    share(having(&reports, "slip", slip), files),
                );
            }
        }
    }
}

/// How often each program is marked wrong, and how often its slip is named in each part that shows it.
pub fn exercise() {
    for (places, only_barbarian) in [(3, false), (1, false), (3, true), (1, true)] {
        let style = Style { places, only_barbarian };
        println!("{style:?}");
        for (does, slip, parts) in pupils::EXERCISES {
            let runs = if does == "right" { 10 * EXERCISE_RUNS } else { EXERCISE_RUNS };
            let marks = pupils::mark_exercise(does, style, runs);
            let wrong = marks.iter().filter(|parts| having(parts, "fits", false) > 0).count();
            let named = marks.iter().filter(|parts| having(parts, "slip", slip) > 0).count();
            print!("  {does:<24} wrong {:>7}, named {:>7}", share(wrong, runs), share(named, runs));
            for part in parts {
                let named = marks.iter().filter(|parts| parts[part - 1]["slip"] == slip).count();
                print!(", in part {part} {:>7}", share(named, runs));
            }
            println!();
        }
    }
}

fn share(part: usize, whole: usize) -> String {
    format!("{:.2}%", 100.0 * part.az::<f64>() / whole.az::<f64>())
}

/// Starts a check against 2d6, and writes `input` to it.
fn start(arguments: &[&str], input: &str) -> Child {
    let mut command = Command::new(NECK);
    command.args(["check", "2d6"]).args(arguments).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn finish(mut check: Child) {
    let status = check.wait().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{status}");
}

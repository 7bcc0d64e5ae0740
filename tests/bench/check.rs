//! How quickly `neck check` reads rolls, in how much memory, and how often it is right.

use std::{
    fmt::Write as _,
    fs,
    io::Write as _,
    process::{Child, Command, Stdio},
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    median_ms,
    pty::NECK,
    pupils::{self, Style, Verdicts},
    recording::peak_megabytes,
};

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

/// For each weapon and number of rolls: the verdicts on its right program, and the worst of its slips.
pub fn verdicts() {
    for (weapon, programs) in pupils::WEAPONS {
        println!(
            "{weapon}\n   rolls  right: wrong    right  settled  slips: wrong    right  settled"
        );
        for (rolls, files) in [(20, 2000), (60, 2000), (300, 1000), (3000, 200)] {
            let right = pupils::verdicts(weapon, programs[0], rolls, 10_000);
            let slips =
                programs[1..].iter().map(|&slip| pupils::verdicts(weapon, slip, rolls, files));
            println!(
                "{rolls:>8}     {}     {}",
                worst(&[right]),
                worst(&slips.collect::<Vec<_>>())
            );
        }
    }
}

fn worst(all: &[Verdicts]) -> String {
    let wrong = all.iter().map(|verdicts| verdicts.wrong).reduce(f64::max);
    let right = all.iter().map(|verdicts| verdicts.right).reduce(f64::min);
    let settled = all.iter().filter_map(|verdicts| verdicts.settled).reduce(f64::min);
    [wrong, right, settled].map(|share| share.map_or(" ".repeat(9), percent)).concat()
}

/// How often the right program is marked wrong, and how often each slip is named.
pub fn exercise() {
    for (places, only_barbarian) in [(3, false), (1, false), (3, true), (1, true)] {
        let style = Style { places, only_barbarian };
        println!("{style:?}");
        let [right, slipped @ ..] = pupils::EXERCISES;
        let wrong = pupils::marks(right, style, 20_000).wrong;
        println!("  {:<24} wrong{}", "right", percent(wrong));
        for exercise @ (does, ..) in slipped {
            println!("  {does:<24} named{}", percent(pupils::marks(exercise, style, 1000).named));
        }
    }
}

fn percent(share: f64) -> String {
    format!("{:>8.2}%", 100.0 * share)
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

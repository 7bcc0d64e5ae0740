//! The benchmark: `cargo bench` prints every figure that the docs claim. It reads `/proc`, so it
//! runs on Linux. Name parts to run only those, as in `cargo bench -- dice`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod check;
mod dice;
mod duel;
mod giraffe;
mod null_sink;
mod players;
#[path = "../support/pty.rs"]
mod pty;
#[path = "../support/pupils.rs"]
mod pupils;
mod quest;
mod recording;
mod screen;
#[path = "../support/giraffe/mod.rs"]
mod simulation;
mod sound;
mod turns;

use std::{env, process::Command, time::Duration};

/// Where the peers are installed.
const PEERS_FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/peers");

fn main() {
    if !cfg!(target_os = "linux") {
        return eprintln!("The benchmark reads /proc, so it runs only on Linux.");
    }
    let parts: &[(&str, fn())] = &[
        ("dice", dice::run),
        ("turns", turns::run),
        ("check", check::speed),
        ("verdicts", check::verdicts),
        ("exercise", check::exercise),
        ("duel", duel::run),
        ("quest", quest::tuning),
        ("daily", quest::year_of_dailies),
        ("trials", screen::trials),
        ("journey", giraffe::journey),
        ("match", giraffe::two_players),
        ("latency", screen::latency),
        ("scores", giraffe::scores),
        ("fairness", players::fairness),
        ("players", players::figures),
        ("arrows", players::arrows),
        ("sound", sound::run),
    ];
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            run();
        }
    }
}

/// What a command prints, provided that it succeeds.
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The median of some measurements, in milliseconds.
fn median_ms(count: usize, measure: impl FnMut() -> Duration) -> f64 {
    let mut times: Vec<Duration> = std::iter::repeat_with(measure).take(count).collect();
    times.sort();
    times[count / 2].as_secs_f64() * 1000.0
}

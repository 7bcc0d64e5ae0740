//! The duel: how long the coach takes, and what a fight costs to draw.

use std::{
    io::{self, Write},
    process::Command,
    thread,
    time::Duration,
};

use neck_and_neck::games::duel::Hero;

use crate::{
    dice::process_ms,
    pty::NECK,
    quest,
    recording::{self, END_OF_FRAME, Recording},
};

const AT_THE_LIMITS: &[&str] = &["duel", "A: 40+9", "B: 40", "--seed", "5"];
/// The capacity of a pipe on Linux.
const PIPE_BYTES: usize = 1 << 16;

pub fn run() {
    for hero in Hero::all() {
        let quest = &["duel", "--hero", hero.name(), "--seed", "5"];
        println!(
            "{}'s road: {:.1} ms (target 300), {:.1} MB (target 50)",
            hero.name(),
            process_ms(quest),
            peak_megabytes(quest)
        );
    }
    quest::against_plain_solver();
    println!(
        "two fighters at the limits: {:.1} ms (target 250), {:.1} MB (target 50)",
        process_ms(AT_THE_LIMITS),
        peak_megabytes(AT_THE_LIMITS)
    );
    watched_battle();
}

/// The peak memory of a process whose output goes to a full pipe, so that it waits to be measured.
fn peak_megabytes(arguments: &[&str]) -> f64 {
    let (mut reader, mut writer) = io::pipe().unwrap();
    writer.write_all(&vec![0; PIPE_BYTES]).unwrap();
    let mut process =
        Command::new(NECK).args(arguments).arg("--json").stdout(writer).spawn().unwrap();
    thread::sleep(Duration::from_secs(3));
    let peak = recording::peak_megabytes(process.id());
    io::copy(&mut reader, &mut io::sink()).unwrap();
    assert!(process.wait().unwrap().success());
    peak
}

/// Measures six seconds of blows in the picture that the battle and the duel share.
fn watched_battle() {
    let home = tempfile::tempdir().unwrap();
    let time = Duration::from_secs(6);
    let mut battle = Recording::start(&[NECK, "battle", "--seed", "7"], home.path(), true);
    battle.wait_for("Round 1");
    let before = battle.cpu_time();
    let (output, _) = battle.record_for(time);
    let per_second = |count: usize| az::cast::<_, f64>(count) / time.as_secs_f64();
    println!(
        "the watched battle: {:.1}% of a core, {:.0} frames and {:.0} kB a second",
        battle.cpu_percent(before, time.as_secs_f64()),
        per_second(recording::count(&output, END_OF_FRAME)),
        per_second(output.len()) / 1000.0
    );
}

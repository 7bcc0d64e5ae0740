//! Whole turns: how soon they are answered, and what a held key costs.

use std::{
    io::Write,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    dice::{peer_ms, process_ms},
    median_ms, output_of,
    pty::NECK,
    recording::Recording,
};

/// The heaviest formula of each kind that the limit on work lets through, or nearly.
const NEAR_THE_LIMIT: [&str; 6] = [
    "1000d6dh1",
    "1000d6dl1",
    "1000d100",
    "200d100kh100",
    "100d100, ac 15, to-hit 0, attacks 4",
    "20d100, ac 15, to-hit 0, attacks 8, vex, first-hit 1d6",
];
/// A turn with the rules that no built-in build has.
const POISONER: &str = "shortsword-1, to-hit 7, attacks 2, vex, sneak-attack 3d6, \
                        then 7d6, save-half 15, each-hit, no-evasion, then 3d4+3, auto-hit";
const RIGHT: &[u8] = b"\x1b[C";
const LEFT: &[u8] = b"\x1b[D";
const KEY_REPEAT: Duration = Duration::from_millis(40);
const HELD_PRESSES: usize = 100;

pub fn run() {
    let last_row = include_str!("../cases/turns.tsv").lines().last().unwrap();
    let (turn, flags) = last_row.split('\t').next().unwrap().split_once("' ").unwrap();
    let arguments: Vec<&str> =
        ["weapons", &turn[1..]].into_iter().chain(flags.split(' ')).collect();
    let ours = process_ms(&arguments);
    let theirs = peer_ms("everything");
    println!(
        "the last turn: {ours:.1} ms (target 50), icepool {theirs:.0} ms, {:.0}×",
        theirs / ours
    );

    keystrokes();
    held_key("1000d6dl1", &[], "1,000 trials · seed", b"r");
    held_key("100d100", &["--ac", "15", "--to-hit", "0", "--attacks", "4"], "on average", RIGHT);
    for formula in NEAR_THE_LIMIT {
        let time = process_ms(&["weapons", formula, "--trials", "0"]);
        println!("{formula}: {time:.0} ms (limit about 3,000)");
    }
}

/// From a key that changes the armour class to the last byte of the new figures, for each build.
fn keystrokes() {
    let home = tempfile::tempdir().unwrap();
    let listing = output_of(Command::new(NECK).args(["builds", "--json"]));
    let listing: serde_json::Value = serde_json::from_str(&listing).unwrap();
    let builds = listing["builds"].as_array().unwrap().iter();
    let names = builds.filter(|build| build["built_in"] == true).map(|build| &build["name"]);
    for name in names.map(|name| name.as_str().unwrap()).chain([POISONER]) {
        let mut screen =
            Recording::start(&[NECK, "weapons", name, "Rogue", "--ac", "15"], home.path(), false);
        screen.wait_for("on average");
        screen.record_for(Duration::from_millis(100));
        let mut keys = [RIGHT, LEFT].into_iter().cycle();
        let time = median_ms(21, || {
            let pressed = Instant::now();
            screen.writer.write_all(keys.next().unwrap()).unwrap();
            screen.record_for(Duration::from_millis(100)).1.unwrap() - pressed
        });
        println!("{name} against Rogue: {time:.1} ms from a key (target 16)");
    }
}

/// The wait after one press of a key and after the last press of a held one, with the peak memory.
/// The screen shows `ready` once it has its first answer.
fn held_key(weapon: &str, flags: &[&str], ready: &str, key: &[u8]) {
    let home = tempfile::tempdir().unwrap();
    for presses in [1, HELD_PRESSES] {
        let mut screen =
            Recording::start(&[&[NECK, "weapons", weapon], flags].concat(), home.path(), false);
        screen.wait_for(ready);
        for press in 1..presses {
            // The armour class goes up and down, so that every press has work of the same size.
            screen
                .writer
                .write_all(if key == RIGHT && press % 2 == 0 { LEFT } else { key })
                .unwrap();
            thread::sleep(KEY_REPEAT);
        }
        let pressed = Instant::now();
        screen.writer.write_all(key).unwrap();
        let answered = screen.record_for(Duration::from_secs(5)).1.unwrap();
        let wait = (answered - pressed).as_millis();
        let memory = screen.peak_megabytes();
        println!("{weapon}, {presses} presses: the last answer in {wait} ms, {memory:.1} MB");
    }
}

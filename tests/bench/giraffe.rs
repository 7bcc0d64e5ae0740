//! The giraffe game: what it costs to run, how fair it is, and how simulated players fare.

use std::{
    fs,
    io::Write,
    time::{Duration, Instant},
};

use az::Az;
use neck_and_neck::simulation;

use crate::{
    median_ms,
    null_sink::NullSink,
    pty::NECK,
    recording::{END_OF_FRAME, Recording, count},
    releases,
};

/// The commit of release 0.1.0.
const RELEASE: &str = "2a18f85";
/// The journey is measured in parts that are short enough for each land to have one to itself.
const PART: Duration = Duration::from_secs(15);
const PARTS: u32 = 13;
const SAMPLE: &str = include_str!("../samples/run-v2.json");
/// What the album says once it has the sample's named giraffes.
const SAMPLE_ALBUM: &str = "3/12 met";

/// The autopilot's whole journey, with and without sound, while the released demo runs beside it.
pub fn journey() {
    let released = releases::program(RELEASE);
    let home = tempfile::tempdir().unwrap();
    let sink = NullSink::start(home.path());
    let demo = |program: &str, flags: &[&str]| {
        let words = [&[program, "giraffe", "--demo", "--seed", "7"], flags].concat();
        Recording::start(&words, home.path(), false)
    };
    let mut silent = demo(NECK, &[]);
    let mut before = demo(&released, &[]);
    let with_sound = sink.as_ref().map(|_| demo(NECK, &["--sound"]));

    println!("seconds  frames/s  kB/s  CPU %  released %  ratio   (targets: 60, 250 and 2)");
    for part in 1..=PARTS {
        let began = Instant::now();
        let cpu_so_far = [silent.cpu_time(), before.cpu_time()];
        let (output, _) = silent.record_for(PART);
        before.record_for(Duration::ZERO);
        let seconds = began.elapsed().as_secs_f64();
        let cpu = silent.cpu_percent(cpu_so_far[0], seconds);
        let released_cpu = before.cpu_percent(cpu_so_far[1], seconds);
        println!(
            "{:7}  {:8.1}  {:4.0}  {cpu:5.2}  {released_cpu:10.2}  {:5.2}",
            (PART * part).as_secs(),
            count(&output, END_OF_FRAME).az::<f64>() / seconds,
            output.len().az::<f64>() / 1e3 / seconds,
            cpu / released_cpu,
        );
    }
    println!("memory {:.1} MB (target 12)", silent.peak_megabytes());
    match with_sound {
        Some(demo) => println!("with sound {:.1} MB (target 16)", demo.peak_megabytes()),
        None => println!("with sound: not measured, since pulseaudio did not start"),
    }
}

/// Opening the scores and the album, and the menu's first frame, with many stored journeys.
pub fn scores() {
    for (count, counted) in [(1000, "1,000 runs"), (10_000, "10,000 runs")] {
        let home = tempfile::tempdir().unwrap();
        let runs = home.path().join(".local/share/neck-and-neck/runs");
        fs::create_dir_all(&runs).unwrap();
        for run in 1..=count {
            // Some idle ticks after the end make each one a run of its own, and no copy.
            let text = SAMPLE.replace("\"}\n", &format!(" s{run}\"}}\n"));
            fs::write(runs.join(format!("{run}.json")), text).unwrap();
        }
        let menu = || Recording::start(&[NECK], home.path(), false);
        let first_frame = median_ms(9, || {
            let mut menu = menu();
            menu.wait_for("q quit") - menu.started
        });
        let opening = |keys: &[u8], text: &str| {
            median_ms(9, || {
                let mut menu = menu();
                menu.wait_for("q quit");
                let pressed = Instant::now();
                menu.writer.write_all(keys).unwrap();
                menu.wait_for(text) - pressed
            })
        };
        println!(
            "{counted:>11}: scores open in {:.0} ms, the album in {:.0} ms; first frame {first_frame:.2} ms",
            opening(b"kk\r\t\t", counted),
            opening(b"kk\r\t", SAMPLE_ALBUM),
        );
    }
}

/// Whether every seed can be played without a fault.
pub fn fairness() {
    const SEEDS: u32 = 1000;
    for (mode, faults) in simulation::unfair_seeds(SEEDS) {
        let fair = SEEDS - faults.len().az::<u32>();
        println!(
            "{mode}: {fair} of {SEEDS} seeds finished at 660/40 with every leaf, and no miss or peck"
        );
        assert_eq!(faults.first(), None);
    }
}

/// How the simulated players fare.
pub fn players() {
    println!("{}", simulation::player_figures().join("\n"));
}

//! What the giraffe game costs to run, and how fast its stored runs are read.

use std::{
    fs,
    io::Write,
    time::{Duration, Instant},
};

use az::Az;

use crate::{
    median_ms,
    null_sink::NullSink,
    pty::NECK,
    recording::{END_OF_FRAME, Recording, count},
};

/// The journey is measured in slices this long, each counted by what the screen then says.
const SLICE: Duration = Duration::from_millis(250);
const SAMPLE: &str = include_str!("../samples/run-v2.json");
/// What the album says once it has the sample's named giraffes.
const SAMPLE_ALBUM: &str = "3/12 met";
const HEADINGS: &str = "                     seconds  frames/s  kB/s  CPU %";

/// What some stretches of play cost together.
#[derive(Default)]
struct Cost {
    time: Duration,
    cpu: Duration,
    frames: usize,
    bytes: usize,
}

impl Cost {
    fn add(&mut self, time: Duration, cpu: Duration, output: &[u8]) {
        self.time += time;
        self.cpu += cpu;
        self.frames += count(output, END_OF_FRAME);
        self.bytes += output.len();
    }

    fn print(&self, name: &str) {
        let seconds = self.time.as_secs_f64();
        println!(
            "{name:20} {seconds:7.0}  {:8.1}  {:4.0}  {:5.2}",
            self.frames.az::<f64>() / seconds,
            self.bytes.az::<f64>() / 1e3 / seconds,
            100.0 * self.cpu.div_duration_f64(self.time),
        );
    }
}

/// The autopilot's whole journey, with and without sound.
pub fn journey() {
    let home = tempfile::tempdir().unwrap();
    let sink = NullSink::start(home.path());
    let demo = |flags: &[&str]| {
        let words = [&[NECK, "giraffe", "--demo", "--seed", "7"], flags].concat();
        Recording::start(&words, home.path(), false)
    };
    let mut silent = demo(&[]);
    let with_sound = sink.as_ref().map(|_| demo(&["--sound"]));

    let mut outside = Cost::default();
    let mut inside = Cost::default();
    loop {
        let began = Instant::now();
        let cpu_before = silent.cpu_time();
        let (output, _) = silent.record_for(SLICE);
        let screen = silent.screen_after(&output);
        if screen.contains("Enter skip") {
            break;
        }
        let is_stampede = screen.lines().next().is_some_and(|status| status.contains("Stampede"));
        let cost = if is_stampede { &mut inside } else { &mut outside };
        cost.add(began.elapsed(), silent.cpu_time().saturating_sub(cpu_before), &output);
    }
    println!("{HEADINGS}");
    outside.print("outside stampedes");
    inside.print("in stampedes");
    println!("targets in stampedes: 60 frames/s and 1000 kB/s");
    println!("memory {:.1} MB (target 12)", silent.peak_megabytes());
    match with_sound {
        Some(demo) => println!("with sound {:.1} MB (target 16)", demo.peak_megabytes()),
        None => println!("with sound: not measured, since pulseaudio did not start"),
    }
}

/// A match beside one player on the same course, through the first land and its stampede.
pub fn two_players() {
    const TIME: Duration = Duration::from_secs(35);
    let home = tempfile::tempdir().unwrap();
    println!("{HEADINGS}");
    for (columns, rows) in [(80, 24), (120, 35), (160, 48)] {
        let [one, two] = ["--daily", "--two"].map(|flag| {
            let script =
                format!("stty cols {columns} rows {rows}; exec \"$0\" giraffe --demo {flag}");
            let mut demo = Recording::start(&["sh", "-c", &script, NECK], home.path(), false);
            let (output, _) = demo.record_for(TIME);
            let mut cost = Cost::default();
            cost.add(TIME, demo.cpu_time(), &output);
            cost.print(&format!("{columns}×{rows} {flag}"));
            cost.cpu
        });
        println!("two take {:.2} times the CPU of one (target 2)", two.div_duration_f64(one));
    }
}

/// Opening the scores and the album, and the menu's first frame, with many stored journeys.
pub fn scores() {
    for (count, counted) in [(1000, "1,000 runs"), (10_000, "10,000 runs")] {
        let home = tempfile::tempdir().unwrap();
        let runs = home.path().join(".local/share/neck-and-neck/runs");
        fs::create_dir_all(&runs).unwrap();
        for run in 1..=count {
            // Idle ticks after the end make each a run of its own, and not a copy.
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

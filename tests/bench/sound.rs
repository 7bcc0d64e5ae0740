//! The sound as it is heard: recorded from the null sink of a `pulseaudio` of the benchmark's own.

use std::{
    io::{Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::{
    null_sink::NullSink,
    pty::{self, NECK},
    recording::Recording,
};

const SAMPLE_RATE: u32 = 44_100;
/// A sample louder than this share of full scale is sound.
const AUDIBLE: f32 = 0.005;
/// The tests of the synthesis hold every cue under this fourth difference. More is a click.
const CLICK: f32 = 0.03;

/// Samples, each with the time at which it was recorded.
type Samples = Vec<(Instant, f32)>;

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let sink = NullSink::start(home);
    let Some(recorder) = sink.as_ref().and_then(|_| Recorder::start(home)) else {
        return println!("not measured, since pulseaudio or parec did not start");
    };

    let mut menu = Recording::start(&[NECK], home, false);
    menu.wait_for("quit");
    let mut press_m = || {
        thread::sleep(Duration::from_millis(400));
        menu.writer.write_all(b"m").unwrap();
        Instant::now()
    };
    let presses: Vec<Instant> = (0..40).map(|_| press_m()).collect();
    let switched_on: Vec<Instant> = presses.into_iter().step_by(2).collect();
    drop(menu);
    report("switching on", &recorder.take_samples(), &switched_on);

    // The bell marks the moment of each kiss.
    let arguments = [NECK, "giraffe", "--demo", "--seed", "7", "--sound", "--bell"];
    let mut demo = Recording::start(&arguments, home, false);
    let kisses = demo.times_of(b'\x07', Duration::from_mins(1));
    report("kisses", &recorder.take_samples(), &kisses);
    drop(demo);

    recorder.take_samples();
    let mut battle = Recording::start(&[NECK, "battle", "--seed", "7", "--sound"], home, false);
    battle.wait_for("wins!");
    battle.record_for(Duration::from_secs(2));
    report("a battle", &recorder.take_samples(), &[]);
}

/// Prints the peak, the clicks, and how soon each event that broke a silence was heard.
fn report(name: &str, samples: &Samples, events: &[Instant]) {
    let peak = samples.iter().map(|(_, sample)| sample.abs()).fold(0.0, f32::max);
    let is_click = |five: &[(Instant, f32)]| {
        let weighted = five.iter().zip([1.0, -4.0, 6.0, -4.0, 1.0]);
        weighted.map(|((_, sample), weight)| sample * weight).sum::<f32>().abs() > CLICK
    };
    let clicks = samples.windows(5).step_by(2).filter(|five| is_click(five)).count();
    println!("{name:<14}peak {peak:.2} of full scale, {clicks} clicks");

    let mut latencies = Vec::new();
    let mut unheard = 0;
    for &event in events {
        let from = event.checked_sub(Duration::from_millis(20)).unwrap();
        match samples.iter().find(|&&(at, sample)| at > from && sample.abs() > AUDIBLE) {
            Some((at, _)) => latencies.extend(at.checked_duration_since(event)),
            None => unheard += 1,
        }
    }
    latencies.sort();
    if !events.is_empty() {
        let count = latencies.len();
        let median = latencies.get(count / 2).copied().unwrap_or_default();
        let worst = latencies.last().copied().unwrap_or_default();
        println!(
            "{:14}{count} heard after {median:.0?}, at worst {worst:.0?} (target 100 ms); {unheard} never",
            ""
        );
    }
}

/// A recorder of all that the null sink plays. Dropping it stops it.
struct Recorder {
    process: Child,
    samples: Receiver<Samples>,
}

impl Recorder {
    fn start(home: &Path) -> Option<Self> {
        let mut process = Command::new("parec")
            .env("HOME", home)
            .arg(format!("--server=unix:{}", pty::sound_socket(home).display()))
            .arg(format!("--rate={SAMPLE_RATE}"))
            .args(["-d", "null.monitor", "--channels=1", "--format=float32le", "--latency-msec=5"])
            .stdout(Stdio::piped())
            .spawn()
            .ok()?;
        let mut stream = process.stdout.take().unwrap();
        let (sender, samples) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 256];
            while stream.read_exact(&mut bytes).is_ok() {
                let now = Instant::now();
                let samples =
                    bytes.as_chunks().0.iter().map(|&bytes| (now, f32::from_le_bytes(bytes)));
                let _ = sender.send(samples.collect());
            }
        });
        // The sink sleeps for up to two seconds before it notices the recorder.
        thread::sleep(Duration::from_secs(3));
        let recorder = Self { process, samples };
        recorder.samples.recv().ok().map(|_| recorder)
    }

    /// Everything recorded since this was last asked, once what is on its way has come.
    fn take_samples(&self) -> Samples {
        thread::sleep(Duration::from_millis(300));
        self.samples.try_iter().flatten().collect()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

//! What the screens cost in a pseudo-terminal of 80×24, beside tetro-tui.

use std::{
    fs,
    io::{Read, Write},
    path::Path,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use az::Az;

use crate::{
    PEERS_FOLDER, median_ms, output_of,
    pty::{self, NECK, Process},
};

/// Time enough for ten billion trials on a slow machine.
const TIMEOUT: Duration = Duration::from_mins(30);
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// The query for the terminal's attributes, and a plain answer to it.
const QUERY: (&[u8], &[u8]) = (b"\x1b[c", b"\x1b[?62c");

/// A program whose output is timed as it arrives, before any of it is parsed.
struct Recording {
    process: Process,
    writer: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    answers_queries: bool,
    started: Instant,
}

impl Recording {
    fn start(words: &[&str], home: &Path, answers_queries: bool) -> Self {
        let (command, started) = (pty::command(words, home), Instant::now());
        let (pty::Window { master, mut reader, writer }, process) = pty::spawn(command, TIMEOUT);
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let (_master, mut bytes) = (master, vec![0; 1 << 16]);
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..count].to_vec()));
            }
        });
        Self { process, writer, chunks, screen: pty::screen(80, 24), answers_queries, started }
    }

    /// When the output arrived that put some text on the screen.
    fn wait_for(&mut self, text: &str) -> Instant {
        loop {
            let (at, bytes) = self.chunks.recv().unwrap();
            if self.answers_queries && count(&bytes, QUERY.0) > 0 {
                self.writer.write_all(QUERY.1).unwrap();
            }
            self.screen.process(&bytes);
            if self.screen.screen().contents().contains(text) {
                return at;
            }
        }
    }

    /// Everything that arrives in some time, and when the last of it did.
    fn record_for(&mut self, time: Duration) -> (Vec<u8>, Option<Instant>) {
        thread::sleep(time);
        let chunks: Vec<_> = self.chunks.try_iter().collect();
        (
            chunks.iter().flat_map(|(_, bytes)| bytes).copied().collect(),
            chunks.last().map(|chunk| chunk.0),
        )
    }

    /// From a key to the last byte of its answer.
    fn key_latency(&mut self, key: &[u8]) -> Duration {
        let pressed = Instant::now();
        self.writer.write_all(key).unwrap();
        self.record_for(Duration::from_millis(20)).1.unwrap() - pressed
    }

    /// The processor time of all its threads.
    fn cpu_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let stats = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        stats
            .map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap()))
            .sum()
    }

    fn peak_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
        peak.parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

fn count(bytes: &[u8], sequence: &[u8]) -> usize {
    bytes.windows(sequence.len()).filter(|window| *window == sequence).count()
}

/// The autopilot's first 15 seconds, and the memory of long trials.
pub fn game() {
    let home = tempfile::tempdir().unwrap();
    let mut demo =
        Recording::start(&[NECK, "giraffe", "--demo", "--seed", "7"], home.path(), false);
    let (output, _) = demo.record_for(Duration::from_secs(15));
    println!(
        "frames  {:6.1} a second (target 60)",
        count(&output, END_OF_FRAME).az::<f64>() / 15.0
    );
    println!(
        "CPU     {:6.2}% of one core (target 3)",
        demo.cpu_time().as_secs_f64() / 15.0 * 100.0
    );
    println!("output  {:6.1} kB a second (target 400)", output.len().az::<f64>() / 15e3);
    println!("memory  {:6.1} MB (target 12)", demo.peak_megabytes());
    for trials in ["10,000,000", "10,000,000,000"] {
        let mut weapons =
            Recording::start(&[NECK, "weapons", "--trials", trials], home.path(), false);
        weapons.wait_for(&format!("{trials} trials · seed"));
        let time = weapons.started.elapsed().as_secs_f64();
        println!("{trials} trials on screen: {time:.1} s, {:.1} MB", weapons.peak_megabytes());
    }
}

/// The first frame, a key's answer, the cost of idling and the size of the binary.
pub fn latency() {
    output_of(Command::new(env!("CARGO")).args([
        "install",
        "tetro-tui@3.6.2",
        "--root",
        PEERS_FOLDER,
    ]));
    let tetro = format!("{PEERS_FOLDER}/bin/tetro-tui");
    for (name, program, last_text) in [("neck", NECK, "q quit"), ("tetro-tui", &tetro, "Quit")] {
        let home = tempfile::tempdir().unwrap();
        let first_frame = |answers_queries, count| {
            median_ms(count, || {
                let mut menu = Recording::start(&[program], home.path(), answers_queries);
                menu.wait_for(last_text) - menu.started
            })
        };
        let (answered, unanswered) =
            (first_frame(true, 41), first_frame(false, if name == "neck" { 41 } else { 3 }));
        let mut menu = Recording::start(&[program], home.path(), true);
        menu.wait_for(last_text);
        menu.record_for(Duration::from_millis(500));
        let key = median_ms(61, || menu.key_latency(b"\x1b[B"));
        let before = menu.cpu_time();
        let idle_bytes = menu.record_for(Duration::from_secs(3)).0.len();
        println!(
            "{name:<10} first frame {answered:.2} ms ({unanswered:.2} ms if no query is answered), key {key:.2} ms, \
             3 s idle {} µs and {idle_bytes} bytes, binary {:.2} MB",
            menu.cpu_time().saturating_sub(before).as_micros(),
            fs::metadata(program).unwrap().len().az::<f64>() / 1e6,
        );
    }
}

/// Opening the scores, and the menu's first frame, with many stored runs of three minutes each.
pub fn scores() {
    for count in [1000, 10_000] {
        let home = tempfile::tempdir().unwrap();
        let runs = home.path().join(".local/share/neck-and-neck/runs");
        fs::create_dir_all(&runs).unwrap();
        for run in 0..count {
            fs::write(runs.join(format!("{run}.json")), include_str!("../samples/run-v1.json"))
                .unwrap();
        }
        let mut first_frames = Vec::new();
        let opening = median_ms(5, || {
            let mut menu = Recording::start(&[NECK], home.path(), false);
            first_frames.push(menu.wait_for("q quit") - menu.started);
            let pressed = Instant::now();
            menu.writer.write_all(b"kk\r").unwrap();
            menu.wait_for("Best streak") - pressed
        });
        let first_frame = median_ms(5, || first_frames.pop().unwrap());
        println!(
            "{count:>6} runs: scores open in {opening:.0} ms; first frame {first_frame:.2} ms"
        );
    }
}

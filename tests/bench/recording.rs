//! Running a program in a pseudo-terminal of 80×24, and measuring it.

use std::{
    fs::{self, DirEntry},
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::pty::{self, Process};

/// Time enough for ten billion trials on a slow machine.
const TIMEOUT: Duration = Duration::from_mins(30);
pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// The query for the terminal's attributes, and a plain answer to it.
const QUERY: (&[u8], &[u8]) = (b"\x1b[c", b"\x1b[?62c");

/// A program whose output is timed as it arrives, before any of it is parsed.
pub struct Recording {
    process: Process,
    pub writer: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    answers_queries: bool,
    pub started: Instant,
}

impl Recording {
    pub fn start(words: &[&str], home: &Path, answers_queries: bool) -> Self {
        let command = pty::command(words, home);
        let started = Instant::now();
        let (pty::Window { master, mut reader, writer }, process) = pty::spawn(command, TIMEOUT);
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let _master = master;
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..count].to_vec()));
            }
        });
        Self { process, writer, chunks, screen: pty::screen(80, 24), answers_queries, started }
    }

    /// Waits until the screen shows `text`, and returns when that output arrived.
    pub fn wait_for(&mut self, text: &str) -> Instant {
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

    /// Waits for `time`, and returns the output and when the last of it arrived.
    pub fn record_for(&mut self, time: Duration) -> (Vec<u8>, Option<Instant>) {
        thread::sleep(time);
        let chunks: Vec<_> = self.chunks.try_iter().collect();
        let last_arrival = chunks.last().map(|&(at, _)| at);
        (chunks.into_iter().flat_map(|(_, bytes)| bytes).collect(), last_arrival)
    }

    /// The text on the screen once it has been given `output`.
    pub fn screen_after(&mut self, output: &[u8]) -> String {
        self.screen.process(output);
        self.screen.screen().contents()
    }

    /// Waits for `time`, and returns each moment at which `byte` arrived.
    pub fn times_of(&mut self, byte: u8, time: Duration) -> Vec<Instant> {
        thread::sleep(time);
        let with_byte = self.chunks.try_iter().filter(|(_, bytes)| bytes.contains(&byte));
        with_byte.map(|(at, _)| at).collect()
    }

    /// From a key to the last byte of its answer.
    pub fn key_latency(&mut self, key: &[u8]) -> Duration {
        let pressed = Instant::now();
        self.writer.write_all(key).unwrap();
        self.record_for(Duration::from_millis(20)).1.unwrap() - pressed
    }

    /// The processor time of all its threads.
    pub fn cpu_time(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let stat = |thread: DirEntry| fs::read_to_string(thread.path().join("schedstat")).ok();
        let nanoseconds = |stat: String| stat.split(' ').next().unwrap().parse::<u64>().unwrap();
        Duration::from_nanos(threads.flatten().filter_map(stat).map(nanoseconds).sum())
    }

    /// The percentage of a core that it has used in the `seconds` since `cpu_time` gave `earlier`.
    pub fn cpu_percent(&self, earlier: Duration, seconds: f64) -> f64 {
        100.0 * self.cpu_time().saturating_sub(earlier).as_secs_f64() / seconds
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes(self.process.id())
    }
}

/// The largest that a running process's resident memory has been.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    peak.parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn count(bytes: &[u8], sequence: &[u8]) -> usize {
    bytes.windows(sequence.len()).filter(|window| *window == sequence).count()
}

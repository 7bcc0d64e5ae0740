//! The sound as it is heard: recorded from the null sink of a `pulseaudio` of the benchmark's own.

use std::{
    io::{self, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::{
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
    let server = match Server::start(home) {
        Ok(server) => server,
        Err(error) => return println!("skipped: it needs pulseaudio and parec ({error})"),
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
    report("switching on", &server.take_samples(), &switched_on);

    // The bell marks the moment of each kiss.
    let arguments = [NECK, "giraffe", "--demo", "--seed", "7", "--sound", "--bell"];
    let mut demo = Recording::start(&arguments, home, false);
    let kisses = demo.times_of(b'\x07', Duration::from_mins(1));
    let cpu = demo.cpu_time().as_secs_f64() / 60.0 * 100.0;
    let memory = demo.peak_megabytes();
    report("kisses", &server.take_samples(), &kisses);
    println!("{:14}{cpu:.1}% of one core, {memory:.1} MB (target 16)", "");
    drop(demo);

    server.take_samples();
    let mut battle = Recording::start(&[NECK, "battle", "--seed", "7", "--sound"], home, false);
    battle.wait_for("wins!");
    battle.record_for(Duration::from_secs(2));
    report("a battle", &server.take_samples(), &[]);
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

    let (mut latencies, mut unheard) = (Vec::new(), 0);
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

/// A sound server, and a recorder of all that it plays. Dropping it ends both.
struct Server {
    processes: Vec<Child>,
    samples: Receiver<Samples>,
}

impl Server {
    fn start(home: &Path) -> io::Result<Self> {
        let socket = pty::sound_socket(home);
        let command = |program| {
            let mut command = Command::new(program);
            command.env("HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::null());
            command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
            command
        };
        let (sender, samples) = mpsc::channel();
        let mut server = Self { processes: Vec::new(), samples };
        let listen =
            format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
        let mut pulseaudio = command("pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["-L", "module-null-sink sink_name=null", "-L", &listen])
            .spawn()?;
        while !socket.exists() && pulseaudio.try_wait()?.is_none() {
            thread::sleep(Duration::from_millis(10));
        }
        server.processes.push(pulseaudio);
        let mut recorder = command("parec")
            .arg(format!("--server=unix:{}", socket.display()))
            .arg(format!("--rate={SAMPLE_RATE}"))
            .args(["-d", "null.monitor", "--channels=1", "--format=float32le", "--latency-msec=5"])
            .stdout(Stdio::piped())
            .spawn()?;
        let mut stream = recorder.stdout.take().unwrap();
        server.processes.push(recorder);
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
        server.samples.recv().map_err(io::Error::other)?;
        Ok(server)
    }

    /// Everything recorded since this was last asked, once what is on its way has come.
    fn take_samples(&self) -> Samples {
        thread::sleep(Duration::from_millis(300));
        self.samples.try_iter().flatten().collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

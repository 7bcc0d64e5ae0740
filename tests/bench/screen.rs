//! What the screens cost in a pseudo-terminal of 80×24, beside tetro-tui.

use std::{
    fs,
    io::Write,
    process::Command,
    time::{Duration, Instant},
};

use az::Az;

use crate::{
    PEERS_FOLDER, median_ms, output_of,
    pty::NECK,
    recording::{END_OF_FRAME, Recording, count},
};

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

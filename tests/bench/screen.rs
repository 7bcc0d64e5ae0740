//! What the screens cost in a pseudo-terminal of 80×24, beside tetro-tui.

use std::{fs, process::Command, time::Duration};

use az::Az;

use crate::{PEERS_FOLDER, median_ms, output_of, pty::NECK, recording::Recording};

/// The time and memory of long trials on the weapons screen.
pub fn trials() {
    let home = tempfile::tempdir().unwrap();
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
        let answered = first_frame(true, 41);
        let unanswered = first_frame(false, if name == "neck" { 41 } else { 3 });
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

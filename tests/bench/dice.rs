//! The whole `neck … --json` process against each peer's computation alone.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use crate::{PEERS_FOLDER, median_ms, output_of, pty::NECK};

/// Each piece of work: its name, the peer, the arguments for `neck`, and the ratio to reach.
const COMPARISONS: [(&str, &str, &str, u32); 4] = [
    ("100d100", "icepool", "weapons 100d100", 500),
    ("1000d6", "dyce", "weapons 1000d6", 500),
    ("100d10kh50", "icepool", "weapons 100d10kh50", 100),
    ("trials", "NumPy", "weapons --trials 268435456", 4),
];

/// Pools that drop a few dice of many.
const LARGE_POOLS: [&str; 4] = ["170d100dl1", "140d100dh1", "500d20dl1", "400d20dh2"];

pub fn run() {
    for (work, peer, arguments, target) in COMPARISONS {
        let theirs = peer_ms(work);
        let ours = process_ms(&arguments.split(' ').collect::<Vec<_>>());
        println!(
            "{work:<11} neck {ours:8.2} ms   {peer:<8} {theirs:7.0} ms   {:6.1}× (target {target}×)",
            theirs / ours
        );
    }
    let battle = process_ms(&["battle", "A:9999", "B:9999"]);
    println!("battle at power 9,999: {battle:.1} ms (target 100)");
    for formula in LARGE_POOLS {
        println!("{formula:<11} neck {:6.0} ms", process_ms(&["weapons", formula]));
    }
}

/// How long a peer takes over one piece of work of `peers.py`. It installs the peers first.
pub fn peer_ms(work: &str) -> f64 {
    let python = format!("{PEERS_FOLDER}/python/bin/python");
    output_of(Command::new("python3").args(["-m", "venv", &format!("{PEERS_FOLDER}/python")]));
    let peers = ["icepool==2.1.3", "dyce==0.7.0", "numpy==2.4.*"];
    output_of(Command::new(&python).args(["-m", "pip", "install"]).args(peers));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/peers.py");
    median_ms(3, || {
        let seconds = output_of(Command::new(&python).args([script, work]));
        Duration::from_secs_f64(seconds.trim().parse().unwrap())
    })
}

/// How long the whole process takes to print JSON.
pub fn process_ms(arguments: &[&str]) -> f64 {
    median_ms(11, || {
        let started = Instant::now();
        output_of(Command::new(NECK).args(arguments).arg("--json"));
        started.elapsed()
    })
}

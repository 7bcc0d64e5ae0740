//! What a match costs to run, against one player on the same course.

use std::time::Duration;

use az::Az;

use crate::{
    pty::NECK,
    recording::{END_OF_FRAME, Recording, count},
};

/// Long enough for the first land and its stampede.
const SECONDS: f64 = 30.0;

/// Runs the two demos at the same time, in each size of window.
pub fn run() {
    let home = tempfile::tempdir().unwrap();
    println!("window  frames/s  kB/s  CPU %  one player's  ratio");
    for (columns, rows) in [(80, 24), (120, 35), (160, 48)] {
        let demo = |flag: &str| {
            let script =
                format!("stty cols {columns} rows {rows}; exec \"$0\" giraffe --demo {flag}");
            Recording::start(&["sh", "-c", &script, NECK], home.path(), false)
        };
        let one = demo("--daily");
        let mut two = demo("--two");
        let (output, _) = two.record_for(Duration::from_secs_f64(SECONDS));
        let cpu = two.cpu_percent(Duration::ZERO, SECONDS);
        let cpu_of_one = one.cpu_percent(Duration::ZERO, SECONDS);
        println!(
            "{columns:3}×{rows}  {:8.1}  {:4.0}  {cpu:5.2}  {cpu_of_one:12.2}  {:5.2}",
            count(&output, END_OF_FRAME).az::<f64>() / SECONDS,
            output.len().az::<f64>() / 1e3 / SECONDS,
            cpu / cpu_of_one,
        );
    }
    println!("targets: 60 frames/s, and a ratio of 2 at most");
}

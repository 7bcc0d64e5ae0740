//! How long the most awkward files within the limits take to read, in at most 100 MB.

use std::{fs, process::Command, time::Instant};

use crate::{median_ms, output_of, pty::NECK};

/// Runs a command with a limit on its memory, in units of 1,024 bytes.
const WITHIN_100_MB: &str = r#"ulimit -d 97656 && exec "$0" "$1""#;
const BITE: &str = "Bite. +4 to hit. Hit: 5 (1d6+2) piercing damage. ";

pub fn run() {
    for (shape, text) in [
        ("400 kB of x y", "x y\n".repeat(100_000)),
        ("4 MB of =", "=\n".repeat(2_000_000)),
        ("the same after empty lines", "\n".repeat(4_000_000) + &"=\n".repeat(50_000)),
    ] {
        measure("settings.toml", "keys", shape, &text);
    }
    let name = |number: usize| format!("N{}", format!("{number:03}").repeat(13));
    let lines = |line: &dyn Fn(usize) -> String| (0..1000).map(line).collect::<Vec<_>>().join("\n");
    let each = |text: &str| lines(&|number| format!("B{number}: {text}"));
    let half_unknown = |unknown: &str| {
        lines(&|number| match number {
            ..500 => format!("{}: 1", name(number)),
            _ => format!("B{number}: @{unknown}"),
        })
    };
    let long_comment = "1d6 ".repeat(480);
    let chain = lines(&|number| format!("B{}: @B{number} # {long_comment}", number + 1));
    for (shape, text) in [
        ("long unknown names", half_unknown(&name(999).repeat(48))),
        ("unknown names like known ones", half_unknown(&name(999))),
        ("long formulas", each(&"d6+".repeat(660))),
        ("six lines of 66 dice", each(&vec![["d6"; 66].join("+"); 6].join(", then "))),
        ("six lines of rerolls", each(&vec![["d1000ro>=1"; 18].join("+"); 6].join(", then "))),
        ("comments of many parts", each(&format!("1 # {}", "ab, ".repeat(480)))),
        ("long pasted attacks", each(&format!("+4 to hit, Hit: {}", "5 fire plus ".repeat(160)))),
        ("stat blocks", each(&BITE.repeat(40))),
        ("stat blocks that are too long", each(&BITE.repeat(80))),
        ("long ligatures", each(&"\u{fdfa}".repeat(1300))),
        ("commas and colons", each(&"a,:".repeat(600))),
        ("each from the last, with a note", format!("B0: 1\n{chain}")),
    ] {
        measure("builds.txt", "builds", shape, &text);
    }
}

fn measure(file: &str, subcommand: &str, shape: &str, text: &str) {
    let config = tempfile::tempdir().unwrap();
    let folder = config.path().join("neck-and-neck");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(file), text).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", WITHIN_100_MB, NECK, subcommand]).env("XDG_CONFIG_HOME", config.path());
    let time = median_ms(3, || {
        let started = Instant::now();
        output_of(&mut command);
        started.elapsed()
    });
    println!("{file:<14} {shape:<32} {time:5.0} ms");
}

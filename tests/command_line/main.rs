//! The real binary through pipes: the contract of its commands, formats and exit codes.
#![cfg(test)]

mod battle;
mod builds;
mod check;
mod duel;
mod files;
mod giraffe;
#[path = "../support/pupils.rs"]
mod pupils;
mod questions;
mod weapons;

use std::process::Stdio;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// What a successful command prints. It must say nothing on standard error.
fn text(arguments: &[&str]) -> String {
    let assertion = cargo_bin_cmd!("neck").args(arguments).assert().success().stderr("");
    String::from_utf8(assertion.get_output().stdout.clone()).unwrap()
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&text(&[arguments, &["--json"]].concat())).unwrap()
}

/// What a command that fails with some code says. It must print nothing else, and no escape.
fn error(arguments: &[&str], code: i32) -> String {
    let assertion = cargo_bin_cmd!("neck").args(arguments).assert().code(code).stdout("");
    let message = String::from_utf8(assertion.get_output().stderr.clone()).unwrap();
    assert!(!message.contains(['\x1b', '\x07', '\u{9b}']), "{message:?}");
    message
}

/// The rows of a table of cases, without its heading.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn a_bad_argument_names_its_cause_and_exits_with_2() {
    for (arguments, cause) in [
        ("giraffe --neck 101", "from 0 to 100"),
        ("giraffe --lives 0", "from 1 to 99"),
        ("giraffe --daily --seed 1", "--daily has its own seed"),
        ("battle --seed 9007199254740992", "9,007,199,254,740,991"),
        ("battle --seed -1", "a seed must be"),
        ("battle A:1", "two fighters or none"),
        ("battle A:1 A:2", "rename one"),
        ("battle A:1 B\x1b[2J:2", "control characters"),
        ("battle --json --csv", "cannot be used with"),
        ("weapons --trials 10000000001", "10,000,000,000"),
        ("weapons --advantage", "needs an armour class"),
        ("weapons --ac 100", "from 0 to 99"),
        ("weapons --barbarian --double-from 10", "cannot be used with"),
        ("weapons 1 2 3 4 5", "limit of 4"),
        ("weapons 1d6\u{9b}2J", "control characters"),
        ("weapons 1d6[\x1b]", "control characters"),
        ("--theme \x1b]0;x\x07", "possible values"),
        ("weapons --\x1b]0;x\x07", "unexpected argument"),
        ("weapons Great Sword", "put quotes round them"),
        ("girafe", "giraffe"),
    ] {
        let message = error(&arguments.split(' ').collect::<Vec<_>>(), 2);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_game_without_a_terminal_says_so_and_fails() {
    for arguments in [&[][..], &["giraffe"]] {
        assert!(error(arguments, 1).contains("terminal"));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [
        "weapons --csv --trials 1000000",
        "battle",
        "battle --json",
        "man",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_neck"));
        let output = command
            .args(arguments.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    for arguments in [
        "--help",
        "--version",
        "help battle",
        "weapons -h",
        "weapons --csv",
        "battle --json",
        "completions fish",
        "keys",
        "man",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_neck"));
        let output = command.args(arguments.split(' ')).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space"), "{arguments}");
    }
}

#[test]
fn a_picked_seed_is_short_shown_and_repeats_its_game() {
    for game in ["battle", "weapons"] {
        let first = json(&[game]);
        assert!(first["seed"].as_u64().unwrap() < 1_000_000_000);
        assert_eq!(json(&[game, "--seed", &first["seed"].to_string()]), first);
    }
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    let manual = text(&["man"]);
    let completions = text(&["completions", "bash"]);
    let help = text(&["--help"]);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"duel") && commands.contains(&"man"), "{commands:?}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(text(&[command, "--help"]).contains("Examples:"), "{command}");
        assert!(
            manual.contains(&format!("NECK {}", command.to_uppercase()))
                && completions.contains(command)
        );
    }
    assert!(!manual.contains("(1)"), "it refers to another page");
    assert!(manual.contains(r"savage\-attacker") && completions.contains("--savage-attacker"));
}

#[test]
fn the_weapon_tables_attribution_is_in_the_help_the_manual_and_the_readme() {
    let words = |text: &str| text.replace('#', "").split_whitespace().collect::<Vec<_>>().join(" ");
    let table = words(include_str!("../../assets/weapons.txt"));
    let attribution = &table[table.find("This work").unwrap()..table.find("legalcode").unwrap()];
    for place in [&text(&["--help"]), &text(&["man"]), include_str!("../../README.md")] {
        assert!(words(place).contains(attribution), "{place}");
    }
}

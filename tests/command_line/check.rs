use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::{error, text};

/// The exit code and the report for some rolls on standard input.
fn checked(arguments: &[&str], rolls: &str) -> (i32, Value) {
    let mut neck = cargo_bin_cmd!("neck");
    let output =
        neck.args(["check", "--json"]).args(arguments).write_stdin(rolls).output().unwrap();
    assert_eq!(output.stderr, b"");
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn the_verdict_is_in_the_json_and_the_exit_code() {
    let faces = "1 2 3 4 5 6\n".repeat(100);
    for (weapon, rolls, code, right) in [
        ("1d6", &faces[..], 0, json!([600, 3.5, 1.0, true, null])),
        ("1d7", &faces, 1, json!([600, 3.5, 0.0, false, "short"])),
        ("1d6", "2, 3", 0, json!([2, 2.5, null, null, null])),
    ] {
        let (found, report) = checked(&[weapon], rolls);
        let fields = ["count", "mean", "p_value", "fits", "slip"].map(|name| &report[name]);
        assert_eq!((found, json!(fields)), (code, right));
    }
}

#[test]
fn the_arcades_own_trials_fit_their_weapon() {
    let rules = ["--ac", "15", "--attacks", "2"];
    let trials = text(&[&["weapons", "Axe: 1d12", "--csv", "--seed", "1"], &rules[..]].concat());
    let (code, report) =
        checked(&[&["1d12", "-", "--column", "axe"], &rules[..]].concat(), &trials);
    assert_eq!((code, &report["count"], &report["fits"]), (0, &json!(1000), &json!(true)));
}

#[test]
fn input_that_cannot_be_read_exits_with_2() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rolls.txt");
    let arguments = ["check", "2d6", path.to_str().unwrap()];
    assert!(error(&arguments, 2).contains("rolls.txt: "));
    std::fs::write(&path, "7\nseven\n").unwrap();
    assert!(error(&arguments, 2).contains("rolls.txt: line 2: 'seven'"));
}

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
    let rules = ["--ac", "15", "--to-hit", "0", "--attacks", "2"];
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

#[test]
fn several_files_each_get_an_entry_and_the_highest_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    let [right, wrong, missing] =
        ["right", "wrong", "missing"].map(|name| folder.path().join(name).display().to_string());
    let blows = "Ada does 1 damage\nAda does 2 damage\nAda does 3 damage\n";
    std::fs::write(&right, blows.repeat(50)).unwrap();
    std::fs::write(&wrong, blows.replace('3', "0").repeat(50)).unwrap();
    let marked = |files: &[&str]| {
        checked(&[&["--fighter", "Ada: 0+1", "--label", "ada does"], files].concat(), "")
    };

    let (code, report) = marked(&[&missing, &wrong, &right]);
    let files = &report["files"];
    assert_eq!((code, &files[0]["file"]), (2, &json!(missing)));
    assert!(files[0]["error"].is_string());
    assert_eq!((&files[1]["slip"], &files[2]["fits"]), (&json!("no-bonus"), &json!(true)));
    assert_eq!(files[2]["notes"], json!(["Took the whole number after 'ada does' on 150 lines."]));
    assert_eq!(marked(&[&wrong, &right]).0, 1);
    assert_eq!(marked(&[&right]).1["count"], 150);
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    assert!(error(&["check", "--fighter", "Ada: 3", "--ac", "15"], 2).contains("attack rules"));
    assert!(error(&["check", "2d6", "--label", "a", "--column", "a"], 2).contains("--column"));
    assert!(error(&["check", "2d6", "--label", " "], 2).contains("before each roll"));
}

//! `neck builds`, and builds as weapons.
// Only on Linux does the environment say where the settings are.
#![cfg(target_os = "linux")]

use std::fs;

use super::*;

const SAMPLE: &str = include_str!("../samples/builds-v1.txt");

/// The JSON and the warnings of a command, for a player whose `builds.txt` is `file`.
fn run_with(file: &[u8], arguments: &[&str]) -> (Value, String) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("neck-and-neck")).unwrap();
    fs::write(home.path().join("neck-and-neck/builds.txt"), file).unwrap();
    let mut command = cargo_bin_cmd!("neck");
    command.env("XDG_CONFIG_HOME", home.path()).args(arguments).arg("--json");
    let output = command.assert().success().get_output().clone();
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn means(report: &Value) -> String {
    let weapons = report["weapons"].as_array().unwrap().iter();
    let means = weapons.map(|weapon| format!("{:.3}", weapon["exact"]["mean"].as_f64().unwrap()));
    means.collect::<Vec<_>>().join(" ")
}

/// Every later version must open the sample, and find these means in it.
#[test]
fn the_sample_builds_open_however_they_were_saved() {
    for saved in [
        SAMPLE.into(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', " \r").replace('ë', "e\u{308}").replace(": ", ":\t"),
    ] {
        let arguments = ["weapons", "@brynn", "@ZOË, the quick", "@Rogue"];
        let (report, warnings) = run_with(saved.as_bytes(), &arguments);
        assert_eq!([means(&report), warnings], ["23.205 20.080 23.725", ""]);
    }
}

#[test]
fn a_stored_build_without_a_bonus_takes_the_flags_and_a_bare_name_is_a_build_or_else_a_weapon() {
    let file = b"Brute: 10, attacks 2\nDagger: 100\nBig rogue: @Rogue, first-hit 4d6\n2d6 club: 2d6 # old, vex";
    let arguments = ["weapons", "brute", "Dagger", "@Dagger", "2d6 club", "--ac=11", "--to-hit=0"];
    let (report, warnings) = run_with(file, &arguments);
    assert_eq!([means(&report), warnings], ["10.000 1.375 50.000 3.850", ""]);
    let (report, _) = run_with(file, &["weapons", "Big rogue"]);
    assert!(!report["weapons"][0]["understood"].as_str().unwrap().contains("3d6"));
}

#[test]
fn the_list_names_bad_lines_and_has_all_the_others() {
    let (report, warnings) = run_with(b"Zo\xeb: 1d6\nwizard: 2d6\nOdd: 1d6\x1b[2J\n", &["builds"]);
    assert!(warnings.contains("line 1: it is not UTF-8") && warnings.contains("line 3: control"));
    let builds = report["builds"].as_array().unwrap();
    assert_eq!([&builds[0]["name"], &builds[0]["text"]], ["wizard", "wizard: 2d6"]);
    assert!(builds.len() == 11 && builds.iter().all(|build| build["name"] != "Wizard"));
}

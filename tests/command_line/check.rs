use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::{
    error,
    pupils::{self, Style},
    text,
};

/// The exit code and the report for `rolls` on standard input.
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
        ("1d6", &"4\n".repeat(50), 0, json!([50, 4.0, 0.0, null, null])),
    ] {
        let (found, report) = checked(&[weapon], rolls);
        let fields = ["count", "mean", "p_value", "fits", "slip"].map(|name| &report[name]);
        assert_eq!((found, json!(fields)), (code, right));
    }
}

#[test]
fn the_arcades_own_trials_fit_their_weapon() {
    let rules = ["--ac", "15", "--to-hit", "0", "--attacks", "2"];
    let trials = text(
        &[&["weapons", "Axe: 1d12", "--csv", "--seed=1", "--trials=5000"], &rules[..]].concat(),
    );
    let (code, report) =
        checked(&[&["1d12", "-", "--column", "axe"], &rules[..]].concat(), &trials);
    assert_eq!((code, &report["count"], &report["fits"]), (0, &json!(5000), &json!(true)));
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
    assert!(error(&["check", "--exercise", "--tally"], 2).contains("--tally"));
    assert!(error(&["check", "--exercise", "--ac", "15"], 2).contains("attack rules"));
}

#[test]
fn a_weapon_with_one_total_is_refused() {
    assert!(error(&["check", "Sir Connor: 12+3"], 2).contains("--fighter \"Sir Connor: 12+3\""));
    assert!(error(&["check", "1d1+4"], 2).contains("always deals 5"));
}

#[test]
fn the_help_lists_only_its_own_flags() {
    let help = text(&["check", "--help"]);
    let listed = help.lines().filter(|line| line.trim_start().starts_with('-'));
    let flags = listed.filter_map(|line| line.split(' ').find(|word| word.starts_with("--")));
    let own = ["--exercise", "--fighter", "--label", "--column", "--tally", "--json", "--help"];
    assert_eq!(flags.collect::<Vec<_>>(), own);
    assert!(help.contains("neck weapons --help"));
}

#[test]
fn a_folder_gives_its_files_by_name_and_any_name_is_safe() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["-d.txt", "ada\u{202e}\u{9b}.txt", "Bo.txt"];
    for name in names.into_iter().chain([".DS_Store"]) {
        std::fs::write(folder.path().join(name), "7 8").unwrap();
    }
    let report = |arguments: &[&str]| {
        let mut neck = cargo_bin_cmd!("neck");
        neck.current_dir(folder.path()).args(["check", "2d6", "--json"]).args(arguments);
        let printed = neck.assert().success().get_output().stdout.clone();
        assert!(printed.is_ascii());
        serde_json::from_slice::<Value>(&printed).unwrap()
    };
    let files = report(&["."])["files"].take();
    let found = files.as_array().unwrap().iter().map(|entry| &entry["file"].as_str().unwrap()[2..]);
    assert_eq!(found.collect::<Vec<_>>(), names);
    assert_eq!(report(&["--", "-d.txt"])["count"], 2);
}

#[test]
fn the_arcades_own_exercise_is_right_at_its_own_threshold() {
    let output = text(&["weapons", "--seed", "1"]);
    let (code, report) = checked(&["--exercise"], &output);
    let right = json!({"fits": true, "slip": null});
    let parts = [&right; 4];
    assert_eq!((code, report), (0, json!({"files": [{"parts": parts, "file": "-"}]})));
    let (code, report) = checked(&["--exercise", "--double-from", "10"], &output);
    assert_eq!((code, &report["files"][0]["parts"][3]["slip"]), (1, &json!("threshold")));
    let (code, report) = checked(&["--exercise"], "Axe: 3\nSword: 9");
    assert_eq!((code, report["files"][0]["error"].is_string()), (2, true));
}

/// The benchmark measures the same with far more files.
#[test]
fn verdicts_keep_their_bounds_and_the_rolls_said_to_be_needed_settle_them() {
    for (weapon, programs) in pupils::WEAPONS {
        for &program in programs {
            let (slip, _) = program;
            let (bound, files) = if slip == "right" { (0.002, 500) } else { (0.01, 100) };
            for (rolls, files) in [(20, files), (60, files), (300, 20)] {
                let found = pupils::verdicts(weapon, program, rolls, files);
                let context = format!("{weapon}, {slip}, {rolls} rolls: {found:?}");
                assert!(found.wrong <= bound, "{context}");
                assert!(rolls < 300 || found.right >= 0.95, "{context}");
                assert!(found.settled.is_none_or(|settled| settled >= 0.8), "{context}");
            }
        }
    }
}

#[test]
fn the_exercise_passes_right_programs_and_names_each_slip() {
    let style = Style { places: 2, only_barbarian: false };
    let [right, slipped @ ..] = pupils::EXERCISES;
    assert!(pupils::marks(right, style, 100).wrong <= 0.01);
    for exercise in slipped {
        let found = pupils::marks(exercise, style, 50);
        assert!(found.named >= 0.9, "{exercise:?}: {found:?}");
    }
}

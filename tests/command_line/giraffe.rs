//! `neck giraffe` without a terminal, and the modes in `neck scores`.

use std::fs;

use super::*;

const CLASSIC: &str = include_str!("../samples/run-v1.json");
const CLASSIC_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/run-v1.json");

#[test]
fn the_autopilot_prints_a_finished_course_at_once() {
    for (flags, mode, kisses, lands) in
        [(&["--seed", "7"][..], "journey", 41, 5), (&["--daily"], "daily", 24, 3)]
    {
        let result = json(&[&["giraffe", "--demo"], flags].concat());
        assert_eq!(result["mode"], mode);
        assert_eq!([&result["kisses"], &result["level"], &result["misses"]], [kisses, lands, 0]);
        assert_eq!([&result["finished"], &result["ranked"]], [true, false]);
    }
}

#[test]
fn a_run_says_its_rules_its_first_land_its_length_and_its_stampede_kisses() {
    let hills = json(&["giraffe", "--demo", "--seed", "7", "--land", "5"]);
    let fields = ["rules", "from_land", "kisses", "stampede_kisses", "stars"];
    assert_eq!(fields.map(|field| &hills[field]), [2, 5, 11, 25, 3]);
    assert!((40.0..60.0).contains(&hills["seconds"].as_f64().unwrap()));
    let classic = json(&["replay", CLASSIC_PATH]);
    assert_eq!(["rules", "from_land", "stampede_kisses"].map(|field| &classic[field]), [1, 1, 0]);
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for (flags, cause) in [
        (&["--demo", "--json", "--classic"][..], "never ends"),
        (&["--demo", "--json", "--ghost", CLASSIC_PATH], "never ends"),
        (&["--json"], "--demo"),
        (&["--land", "6"], "from 1 to 5"),
        (&["--land", "1", "--classic"], "cannot be used with"),
        (&["--land", "2", "--daily"], "cannot be used with"),
        (&["--land", "2", "--ghost", CLASSIC_PATH], "cannot be used with"),
        (&["--ghost", CLASSIC_PATH, "--seed", "1"], "--ghost has its own seed"),
        (&["--ghost", CLASSIC_PATH, "--lives", "9"], "cannot be used with"),
        (&["--ghost", CLASSIC_PATH, "--daily"], "cannot be used with"),
    ] {
        let message = error(&[&["giraffe"], flags].concat(), 2);
        assert!(message.contains(cause), "{flags:?}: {message}");
    }
}

#[test]
fn a_ghost_that_cannot_be_raced_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("friend.json");
    for (text, cause) in [
        (CLASSIC[..300].into(), "it is cut short"),
        (CLASSIC.to_string() + &" ".repeat(4 << 20), "4 MiB"),
        (CLASSIC.replace("\"version\":1", "\"version\":3"), "newer format version 3"),
    ] {
        fs::write(&path, &text).unwrap();
        let message = error(&["giraffe", "--ghost", path.to_str().unwrap()], 1);
        assert!(message.contains("friend.json") && message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_and_a_retuned_run_are_listed_and_replay_but_do_not_rank() {
    let data = tempfile::tempdir().unwrap();
    let neck = |arguments: &[&str]| {
        let mut command = cargo_bin_cmd!("neck");
        let ran = command.args(arguments).env("XDG_DATA_HOME", data.path()).assert().stderr("");
        String::from_utf8(ran.success().get_output().stdout.clone()).unwrap()
    };
    let runs = data.path().join("neck-and-neck/runs");
    fs::create_dir_all(&runs).unwrap();
    fs::write(runs.join("run.json"), CLASSIC).unwrap();
    assert!(neck(&["scores"]).starts_with("Rank "));

    fs::write(runs.join("run (copy).json"), CLASSIC).unwrap();
    let retuned = CLASSIC.replace("\"kiss_points\":100", "\"kiss_points\":900");
    fs::write(runs.join("retuned.json"), retuned).unwrap();
    let listed: Value = serde_json::from_str(&neck(&["scores", "--json"])).unwrap();
    let expected = [("retuned.json", false), ("run.json", true), ("run (copy).json", false)];
    for (index, (name, ranked)) in expected.into_iter().enumerate() {
        let run = &listed["scores"][index];
        let path = run["replay"].as_str().unwrap();
        assert!(
            path.ends_with(name) && run["ranked"] == ranked && run["mode"] == "classic",
            "{run}"
        );
        assert_eq!(
            serde_json::from_str::<Value>(&neck(&["replay", path, "--json"])).unwrap(),
            *run
        );
    }
    let plain = neck(&["scores"]);
    let first_words: Vec<&str> =
        plain.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(first_words, ["Rank", "-", "1", "-"]);
}

#[cfg(target_os = "linux")]
#[test]
fn plain_scores_name_each_mode_and_rank_each_mode_and_start_apart() {
    let data = tempfile::tempdir().unwrap();
    let runs = data.path().join("neck-and-neck/runs");
    fs::create_dir_all(&runs).unwrap();
    let two_lives = CLASSIC.replace("\"lives\":9", "\"lives\":2");
    fs::write(runs.join("journey.json"), include_str!("../samples/run-v2-rules-2.json")).unwrap();
    fs::write(runs.join("nine-lives.json"), CLASSIC).unwrap();
    fs::write(runs.join("two-lives.json"), &two_lives).unwrap();
    fs::write(
        runs.join("two-lives-again.json"),
        two_lives.replace("\"efforts\":\"", "\"efforts\":\"d9999 "),
    )
    .unwrap();

    let mut command = cargo_bin_cmd!("neck");
    let ran = command.args(["scores", "--plain"]).env("XDG_DATA_HOME", data.path()).assert();
    let table = String::from_utf8(ran.success().get_output().stdout.clone()).unwrap();
    let rank_lives_mode = table.lines().map(|line| {
        let cells: Vec<&str> = line.split_whitespace().collect();
        [cells[0], cells[5], cells[7]].join(" ")
    });
    assert_eq!(
        rank_lives_mode.collect::<Vec<_>>(),
        ["Rank Lives Mode", "1 3 journey", "1 9 classic", "1 2 classic", "2 2 classic"]
    );
}

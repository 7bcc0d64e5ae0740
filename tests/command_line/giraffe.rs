//! `neck giraffe` without a terminal, `neck replay` and `neck scores`.

use std::fs;

use super::*;

const CLASSIC: &str = include_str!("../samples/run-v1.json");
const JOURNEY: &str = include_str!("../samples/run-v2-rules-2.json");
const CLASSIC_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/run-v1.json");

fn file_holding(text: &str) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&path, text).unwrap();
    path
}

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
fn a_replay_gives_only_flags_that_play_its_herd() {
    let by_ghost = "neck 20, lives 3; --ghost FILE plays that herd";
    let from_land_3 = JOURNEY.replace("\"from_land\":1", "\"from_land\":3");
    let edited = JOURNEY.replace("\"kiss_points\":100", "\"kiss_points\":900");
    for (run, ending) in [
        (CLASSIC, "on 2026-12-25 with --seed 11 --neck 20 --lives 9 --classic"),
        (JOURNEY, "with --seed 5 --neck 20 --lives 3"),
        (&from_land_3, "with --seed 5 --neck 20 --lives 3 --land 3"),
        (&edited, by_ghost),
        (include_str!("../samples/run-v2.json"), by_ghost),
        (include_str!("../samples/run-v2-rules-2-daily.json"), by_ghost),
    ] {
        let result = text(&["replay", file_holding(run).to_str().unwrap(), "--plain"]);
        assert!(result.lines().nth(2).unwrap().ends_with(ending), "{result}");
    }
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for (flags, cause) in [
        (&["--demo", "--json", "--classic"][..], "never ends"),
        (&["--demo", "--json", "--ghost", CLASSIC_PATH], "never ends"),
        (&["--json"], "--demo"),
        (&["--two", "--lives", "9"], "cannot be used with"),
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

/// Every later version must open the sample, and find this result in it.
#[test]
fn the_sample_run_replays_to_its_result_however_it_was_sent_and_whatever_it_claims() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(CLASSIC).unwrap()).unwrap();
    for sent in [
        CLASSIC.into(),
        format!("\u{feff}{}", pretty.replace('\n', "\r\n")),
        CLASSIC.replace("65400", "999999"),
    ] {
        let result = json(&["replay", file_holding(&sent).to_str().unwrap()]);
        assert_eq!(
            [&result["score"], &result["kisses"], &result["best_streak"], &result["level"]],
            [65400, 69, 30, 14]
        );
    }
}

#[test]
fn a_file_that_is_no_run_is_refused_by_name_and_left_as_it_is() {
    for (text, cause) in [
        (String::new(), "it is empty"),
        (CLASSIC[..500].into(), "it is cut short"),
        (r#"{"format": "chess", "version": 1}"#.into(), "not a run"),
        (r#"{"format": "neck-and-neck run", "version": 3}"#.into(), "upgrade neck"),
        (CLASSIC.replace("\"version\":1", "\"version\":3"), "newer format version 3"),
        (CLASSIC.replace("\"version\":1", "\"version\":2,\"rules\":3"), "upgrade neck"),
        (CLASSIC.replace("\"version\":1", "\"version\":2"), "it names no rules"),
        (CLASSIC.replace("\"version\":1", "\"version\":2,\"rules\":1"), "it names no mode"),
        (JOURNEY.replace("\"journey\"", "\"classic\""), "no such rules"),
        (CLASSIC.replace("\"lives\":9", "\"lives\":0"), "1 to 99 lives"),
        (CLASSIC.replace("\"daily\":null", r#""daily":"\u001b]0;x\u0007""#), "it is damaged"),
        (CLASSIC.replace("\"efforts\":\"", "\"efforts\":\"s17280000 "), "24 hours"),
        (CLASSIC.to_string() + &" ".repeat(4 << 20), "4 MiB"),
    ] {
        let file = file_holding(&text);
        let path = file.to_str().unwrap();
        for arguments in [&["replay", path][..], &["giraffe", "--ghost", path]] {
            let message = error(arguments, 1);
            assert!(message.contains(cause) && message.contains(path), "{message}");
        }
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    assert!(error(&["replay", "no\x1b[2Jsuch"], 1).contains(r"no\u{1b}[2Jsuch"));
}

/// Only Linux lets a test choose the folder of runs.
#[cfg(target_os = "linux")]
mod scores {
    use tempfile::TempDir;

    use super::*;

    /// A data folder whose runs are `files`, each a name and a text.
    fn data_with(files: &[(&str, &str)]) -> TempDir {
        let data = tempfile::tempdir().unwrap();
        let runs = data.path().join("neck-and-neck/runs");
        for (name, text) in files {
            fs::create_dir_all(&runs).unwrap();
            fs::write(runs.join(name), text).unwrap();
        }
        data
    }

    /// What a command prints, and what it warns of.
    fn neck(data: &TempDir, arguments: &[&str]) -> [String; 2] {
        let mut command = cargo_bin_cmd!("neck");
        let ran = command.args(arguments).env("XDG_DATA_HOME", data.path()).assert().success();
        let output = ran.get_output().clone();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    }

    #[test]
    fn listing_them_writes_nothing_and_names_a_damaged_file() {
        let data = data_with(&[]);
        assert_eq!(neck(&data, &["scores", "--json"]), ["{\"scores\":[]}\n", ""]);
        assert_eq!(fs::read_dir(&data).unwrap().count(), 0);

        let data = data_with(&[("run.json", CLASSIC), ("torn.json", &CLASSIC[..99])]);
        let [table, warnings] = neck(&data, &["scores"]);
        assert!(table.contains("run.json") && warnings.contains("torn.json"));
        let torn = data.path().join("neck-and-neck/runs/torn.json");
        assert_eq!(fs::read_to_string(torn).unwrap(), CLASSIC[..99]);
    }

    #[test]
    fn each_mode_and_start_ranks_apart_and_a_copy_or_an_edited_run_does_not_rank() {
        let two_lives = CLASSIC.replace("\"lives\":9", "\"lives\":2");
        let best_first = [
            ("retuned.json", &*CLASSIC.replace("\"kiss_points\":100", "\"kiss_points\":900")),
            ("journey.json", JOURNEY),
            ("run.json", CLASSIC),
            ("run (copy).json", CLASSIC),
            ("two-lives.json", &two_lives),
            ("idle.json", &two_lives.replace("\"efforts\":\"", "\"efforts\":\"d9999 ")),
        ];
        let data = data_with(&best_first);
        let [table, warnings] = neck(&data, &["scores", "--plain"]);
        assert_eq!(warnings, "");
        let rows: Vec<Vec<_>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
        let column = |index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>().join(" ");
        assert_eq!(column(0), "Rank - 1 1 - 1 2");
        assert_eq!(column(5), "Lives 9 3 9 9 2 2");
        assert_eq!(column(7), "Mode classic journey classic classic classic classic");

        let json = |command: &[&str]| serde_json::from_str::<Value>(&neck(&data, command)[0]);
        let listed = json(&["scores", "--json"]).unwrap();
        for (index, (name, _)) in best_first.into_iter().enumerate() {
            let run = &listed["scores"][index];
            let row = &rows[index + 1];
            let path = run["replay"].as_str().unwrap();
            assert!(path.ends_with(name) && run["mode"] == row[7], "{run}");
            assert_eq!(run["ranked"], row[0] != "-");
            assert_eq!(json(&["replay", path, "--json"]).unwrap(), *run);
        }
    }
}

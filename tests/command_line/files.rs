//! `neck replay` and `neck scores`.

use std::fs;

use super::*;

const SAMPLE: &str = include_str!("../samples/run-v1.json");

fn file_holding(text: &str) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&path, text).unwrap();
    path
}

/// Every later version must open the sample, and find this result in it.
#[test]
fn the_sample_run_replays_to_its_result_however_it_was_sent_and_whatever_it_claims() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(SAMPLE).unwrap()).unwrap();
    for sent in [
        SAMPLE.into(),
        format!("\u{feff}{}", pretty.replace('\n', "\r\n")),
        SAMPLE.replace("65400", "999999"),
    ] {
        let result = json(&["replay", file_holding(&sent).to_str().unwrap()]);
        assert_eq!(
            [&result["score"], &result["kisses"], &result["best_streak"], &result["level"]],
            [65400, 69, 30, 14]
        );
    }
}

#[test]
fn a_file_that_is_no_run_is_refused_by_name() {
    for (text, cause) in [
        (String::new(), "it is empty"),
        (SAMPLE[..500].into(), "it is cut short"),
        (r#"{"format": "chess", "version": 1}"#.into(), "not a run"),
        (r#"{"format": "neck-and-neck run", "version": 3}"#.into(), "upgrade neck"),
        (SAMPLE.replace("\"version\":1", "\"version\":3"), "upgrade neck"),
        (SAMPLE.replace("\"version\":1", "\"version\":2,\"rules\":3"), "upgrade neck"),
        (SAMPLE.replace("\"lives\":9", "\"lives\":0"), "1 to 99 lives"),
        (SAMPLE.replace("\"daily\":null", r#""daily":"\u001b]0;x\u0007""#), "it is damaged"),
        (SAMPLE.replace("\"efforts\":\"", "\"efforts\":\"s17280000 "), "24 hours"),
        (SAMPLE.to_string() + &" ".repeat(4 << 20), "4 MiB"),
    ] {
        let path = file_holding(&text);
        let message = error(&["replay", path.to_str().unwrap()], 1);
        assert!(message.contains(cause) && message.contains(path.to_str().unwrap()), "{message}");
    }
    assert!(error(&["replay", "no\x1b[2Jsuch"], 1).contains(r"no\u{1b}[2Jsuch"));
}

#[cfg(target_os = "linux")]
#[test]
fn scores_list_every_run_best_first_and_leave_other_files_alone() {
    let data = tempfile::tempdir().unwrap();
    let scores = || {
        cargo_bin_cmd!("neck")
            .args(["scores", "--json"])
            .env("XDG_DATA_HOME", data.path())
            .assert()
            .success()
    };
    scores().stdout("{\"scores\":[]}\n");
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0);

    let runs = data.path().join("neck-and-neck/runs");
    fs::create_dir_all(&runs).unwrap();
    fs::write(runs.join("a.json"), SAMPLE.replace("\"lives\":9", "\"lives\":1")).unwrap();
    fs::write(runs.join("b.json"), SAMPLE).unwrap();
    fs::write(runs.join("torn.json"), &SAMPLE[..99]).unwrap();
    let output = scores().get_output().clone();
    let listed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&listed["scores"][0]["lives"], &listed["scores"][1]["lives"]], [9, 1]);
    assert_eq!(
        json(&["replay", listed["scores"][1]["replay"].as_str().unwrap()]),
        listed["scores"][1]
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains("torn.json"));
    assert_eq!(fs::read_to_string(runs.join("torn.json")).unwrap(), SAMPLE[..99]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_keys_in_force_are_printed_as_settings_that_give_the_same_keys() {
    let config = tempfile::tempdir().unwrap();
    fs::create_dir(config.path().join("neck-and-neck")).unwrap();
    let keys_under = |settings: &str| {
        fs::write(config.path().join("neck-and-neck/settings.toml"), settings).unwrap();
        let mut command = cargo_bin_cmd!("neck");
        let ran = command.arg("keys").env("XDG_CONFIG_HOME", config.path()).assert().stderr("");
        String::from_utf8(ran.success().get_output().stdout.clone()).unwrap()
    };
    let changed = keys_under("[keys]\nstretch = 'W'\npause = ['p', 'F2']");
    assert!(changed.contains("stretch = \"w\"") && changed.contains(r#"pause = ["p", "f2"]"#));
    assert_eq!(keys_under(&changed), changed);
    assert!(keys_under("").contains("stretch = \"space\""));
}

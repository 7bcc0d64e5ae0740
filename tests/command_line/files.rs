//! `neck keys`, and the settings that it reads.
#![cfg(target_os = "linux")]

use std::fs;

use super::*;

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

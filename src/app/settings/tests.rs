use std::{fs, path::PathBuf};

use proptest::prelude::*;
use tempfile::TempDir;

use super::{read::parse, *};
use crate::ui::{
    Keymap,
    actions::{AGAIN, EDIT, PAUSE, STOP},
    bind,
};

const SAMPLE: &str = include_str!("../../../tests/samples/settings-v1.toml");
const KEYS_SAMPLE: &str = include_str!("../../../tests/samples/settings-v1-keys.toml");
const HIGH_CONTRAST: Change = Change::Value(&THEME, "high-contrast");
const SOUND_ON: Change = Change::Value(&SOUND, "on");
const NEW_ACTION: Action = Action::new("new", &["n", "f3"]).optional();

/// The arcade's settings, and two made-up screens.
fn schema() -> Schema {
    let first = [PAUSE, AGAIN, STOP, NEW_ACTION].map(|action| bind(action, "", "")).into();
    Schema { screens: vec![first, vec![bind(EDIT, "", "")]], ..crate::arcade::schema() }
}

fn read(text: &str) -> SettingsFile {
    parse(text, &schema())
}

/// A settings file in a folder of its own, since saving locks the folder.
fn file_holding(contents: impl AsRef<[u8]>) -> (PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, contents).unwrap();
    (path, folder)
}

fn pause_on_w() -> Change {
    Change::Key(PAUSE, "w".parse().unwrap())
}

fn labels(keymap: &Keymap) -> String {
    let keys = [PAUSE, AGAIN, STOP, EDIT].map(|action| keymap.keys(action));
    keys.map(|keys| keys.iter().map(Key::to_string).collect::<Vec<_>>().join("/")).join(" ")
}

fn saved(text: &str, changes: &[Change]) -> String {
    let (path, _folder) = file_holding(text);
    for &change in changes {
        save(&path, change, &schema()).unwrap();
    }
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    let utf_16 = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        SAMPLE.to_string(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.to_uppercase(),
        SAMPLE.replace(' ', "\u{a0}"),
        SAMPLE.replace("high-contrast", "High Contrast").replace("\"256\"", "256"),
        SAMPLE.replace("high-contrast", "High Contrast").replace('"', ""),
        SAMPLE.replace('"', "").replace("true", "on").replace('\n', "\r\n"),
        SAMPLE.replace(" \"", " “").replace('"', "”").replace("true", "Yes"),
        SAMPLE.replace("colours", "colors").replace("reduced_motion", "reduced-motion"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        let (path, _folder) = file_holding(&bytes);
        let (file, error) = load(&path, &schema());
        assert_eq!(error, None, "{}", String::from_utf8_lossy(&bytes));
        let values: Vec<_> = schema().settings.iter().map(|it| file.settings.get(it)).collect();
        assert_eq!(values[..5], ["high-contrast", "256", "toggle", "on", "on"]);
    }
}

#[test]
fn every_choice_of_every_setting_is_saved_and_read_back() {
    for setting in schema().settings {
        for &choice in setting.choices {
            let text = saved("", &[Change::Value(setting, choice)]);
            assert_eq!(read(&text).settings.get(setting), choice);
        }
    }
}

#[test]
fn a_wrong_line_is_named_and_costs_only_itself_and_the_file_is_left_alone() {
    for (line, named) in [
        ("them = 'dark'", "there is no setting 'them'"),
        ("theme = 'pink'", "theme can't be 'pink'; it is one of dark, light"),
        ("theme = ", "theme can't be ''"),
        ("theme light", "expected `=`"),
        ("theme: light", "key"),
        ("theme = \"light", "expected `\"`"),
        ("theme = [\"light\"", "array"),
        ("Colours = 'auto'", "colours is set twice"),
    ] {
        let text = format!("colours = 256\n{line}\nsound = on");
        let (path, _folder) = file_holding(&text);
        let (file, error) = load(&path, &schema());
        let error = error.unwrap().to_string();
        assert!(error.contains("line 2: ") && error.contains(named), "{error}");
        assert_eq!(file.problems.len(), 1, "{error}");
        assert_eq!([&COLOURS, &SOUND].map(|setting| file.settings.get(setting)), ["256", "on"]);
        assert!(save(&path, HIGH_CONTRAST, &schema()).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn keys_are_changed_and_a_wrong_one_keeps_its_default() {
    for (keys, expected, problem) in [
        ("pause = [w, “F2”]\nSTOP = 1", "w/F2 r 1 e", ""),
        ("pause = [\n  w, # Mine\n  f2,\n]\nstop = \"\"\"\n#\"\"\"", "w/F2 r # e", ""),
        ("pause = 'r'\nagain = 'p'", "r p s e", ""),
        ("pause = 'e'", "e r s e", ""),
        ("paws = 'w'\nstop = 'x'", "p r x e", "2 there is no action 'paws'"),
        ("pause = ['w', 'spcae']", "p r s e", "2 there is no key 'spcae'"),
        ("pause = 'ctrl-c'", "p r s e", "2 Ctrl+C can't be given another use"),
        ("pause = []", "p r s e", "2 an action has from 1 to 8 keys"),
        ("sound = true", "p r s e", "2 sound belongs above [keys]"),
        ("edit = 'x'\npause = 'r'", "p r s x", "3 r can't be both pause and again"),
        ("pause = 'w'\nagain = 'w'\nstop = 'p'", "p r s e", "3 w can't be both"),
    ] {
        let file = read(&format!("[Keys]\n{keys}"));
        assert_eq!(labels(&file.keymap), expected, "{keys}");
        let first = file.problems.first().map(|it| format!("{} {}", it.line, it.cause));
        assert_eq!(first.is_none(), problem.is_empty(), "{first:?}");
        assert!(first.unwrap_or_default().starts_with(problem), "{keys}");
    }
}

#[test]
fn a_new_action_does_without_a_key_that_the_player_uses_on_its_screen() {
    for (keys, left) in [("pause = 'n'", 1), ("pause = 'n'\nstop = 'f3'", 0), ("edit = 'n'", 2)] {
        let file = read(&format!("[keys]\n{keys}"));
        assert_eq!((file.keymap.keys(NEW_ACTION).len(), file.problems), (left, vec![]), "{keys}");
        assert!(labels(&file.keymap).contains('n'));
        assert_eq!(read(&keys_table(&file.keymap, &schema().screens).join("\n")).problems, []);
    }
}

#[test]
fn the_printed_keys_read_back_as_they_are() {
    let keymap = read(KEYS_SAMPLE).keymap;
    assert_eq!(labels(&keymap), "p/F2 ц Ctrl+X e");
    let again = read(&keys_table(&keymap, &schema().screens).join("\n"));
    assert_eq!((labels(&again.keymap), again.problems), (labels(&keymap), vec![]));
}

#[test]
fn saving_changes_one_value_and_keeps_comments_and_line_endings() {
    assert_eq!(
        saved("# Mine, ü\r\nTheme = 'Light' # by day\r\n", &[HIGH_CONTRAST, SOUND_ON]),
        "# Mine, ü\r\nTheme = \"high-contrast\" # by day\r\nsound = true\r\n"
    );
    assert_eq!(
        saved("theme = “light” # ü\n", &[SOUND_ON]),
        "theme = \"light\" # ü\nsound = true\n"
    );
    assert_eq!(saved("", &[pause_on_w(), SOUND_ON]), "sound = true\n[keys]\npause = \"w\"\n");
    assert_eq!(
        saved("[keys]\npause = [ # one\n  'p', # two\n  '#' # three\n] # four\n", &[pause_on_w()]),
        "[keys]\npause = [\"w\" # one\n # two\n # three\n] # four\n"
    );
}

#[test]
fn resetting_the_keys_turns_their_lines_into_comments() {
    assert_eq!(
        saved("sound = on\n[KEYS]\n# Mine\npaws = [\n  1] # typo\n", &[Change::ResetKeys]),
        "sound = on\n[KEYS]\n# Mine\n# paws = [\n#   1] # typo\n"
    );
}

#[test]
fn keys_are_saved_and_reset_however_their_table_is_written() {
    for text in [
        "[keys] # Mine\n\nstop = [\n  'x', # or '#'\n]",
        "\u{feff}Keys.stop = 'x'\r\n",
        "keys = { stop = x } # Mine\n",
        "[keys]\nPause = [p, f2]\nstop = x\n",
    ] {
        let file = read(&saved(text, &[pause_on_w(), SOUND_ON]));
        assert_eq!((labels(&file.keymap), file.problems), ("w r x e".into(), vec![]), "{text}");
        assert!(file.settings.is_on(&SOUND));
        let file = read(&saved(text, &[Change::ResetKeys, pause_on_w()]));
        assert_eq!((labels(&file.keymap), file.problems), ("w r s e".into(), vec![]), "{text}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let (path, _folder) = file_holding("#".repeat((64 << 10) + 1));
    assert!(load(&path, &schema()).1.unwrap().to_string().contains("limit of 64 KiB"));
    assert!(save(&path, SOUND_ON, &schema()).is_err());
}

#[cfg(unix)]
#[test]
fn saving_follows_a_dangling_link_and_makes_a_file_with_the_usual_permissions() {
    let (usual, folder) = file_holding("");
    let [link, target] = ["link", "dotfiles/neck.toml"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("dotfiles/neck.toml", &link).unwrap();
    for change in [SOUND_ON, HIGH_CONTRAST] {
        save(&link, change, &schema()).unwrap();
    }
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "sound = true\ntheme = \"high-contrast\"\n");
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(target), permissions(usual));
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn no_line_costs_the_one_before_it(line in r#"(theme|keys|pause|[ =.,#“é\[\]{}"'\\\r]|on){0,12}"#) {
        let file = read(&format!("sound = on\n{line}\n"));
        prop_assert!(file.settings.is_on(&SOUND), "{:?}", file.problems);
    }

    #[test]
    fn a_change_is_saved_with_every_comment_or_the_file_is_left_alone(
        text in r"(keys|\[keys\]\n|pause|stop| = |on\n|[\n.,#é\[\]{}']){0,8}",
        change in prop::sample::select(vec![SOUND_ON, pause_on_w(), Change::ResetKeys]),
    ) {
        let (path, _folder) = file_holding(&text);
        let is_saved = save(&path, change, &schema()).is_ok();
        let after = fs::read_to_string(&path).unwrap();
        if is_saved {
            prop_assert!(read(&after).problems.iter().all(|problem| problem.is_about_keys));
            prop_assert!(after.matches('#').count() >= text.matches('#').count());
        } else {
            prop_assert_eq!(after, text);
        }
    }
}

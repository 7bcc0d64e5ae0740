use std::fs;

use proptest::prelude::*;

use super::{read::parse, *};
use crate::ui::{
    Binding, Keymap,
    actions::{AGAIN, EDIT, PAUSE, STOP},
    bind,
};

const SAMPLE: &str = include_str!("../../../tests/samples/settings-v1.toml");
const KEYS_SAMPLE: &str = include_str!("../../../tests/samples/settings-v1-keys.toml");
const HIGH_CONTRAST: Change = Change::Value(&SETTINGS[0], "high-contrast");
const BELL: Change = Change::Value(&SETTINGS[4], "on");

fn screens() -> Vec<Vec<Binding>> {
    vec![[PAUSE, AGAIN, STOP].map(|action| bind(action, "", "")).into(), vec![bind(EDIT, "", "")]]
}

fn read(text: &str) -> SettingsFile {
    parse(text, Some(&screens()))
}

fn labels(keymap: &Keymap) -> String {
    let keys = [PAUSE, AGAIN, STOP, EDIT].map(|action| keymap.keys(action));
    keys.map(|keys| keys.iter().map(Key::to_string).collect::<Vec<_>>().join("/")).join(" ")
}

fn saved(text: &str, changes: &[Change]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    for &change in changes {
        save(file.path(), change).unwrap();
    }
    fs::read_to_string(&file).unwrap()
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    for text in [
        SAMPLE.to_string(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.to_uppercase(),
        SAMPLE.replace("high-contrast", "High Contrast").replace("\"256\"", "256"),
        SAMPLE.replace('"', "").replace("true", "on"),
        SAMPLE.replace(" \"", " “").replace('"', "”").replace("true", "Yes"),
        SAMPLE.replace("colours", "colors").replace("reduced_motion", "reduced-motion"),
    ] {
        let file = read(&text);
        let values: Vec<_> =
            SETTINGS[..5].iter().map(|setting| file.settings.get(setting)).collect();
        assert_eq!(values, ["high-contrast", "256", "toggle", "on", "on"], "{text}");
        assert_eq!(file.problems, [], "{text}");
    }
}

#[test]
fn no_break_spaces_are_spaces() {
    assert_eq!(saved("bell\u{a0}=\u{a0}false\n", &[BELL]), "bell = true\n");
}

#[test]
fn every_choice_of_every_setting_is_saved_and_read_back() {
    for setting in SETTINGS {
        for &choice in setting.choices {
            assert_eq!(
                read(&saved("", &[Change::Value(setting, choice)])).settings.get(setting),
                choice
            );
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
        ("control = 'hold'", "duplicate key"),
        ("Control = 'hold'", "control is set twice"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let text = format!("control = toggle\n{line}\nbell = on");
        fs::write(&file, &text).unwrap();
        let (contents, error) = load(file.path(), &screens());
        let error = error.unwrap().to_string();
        assert!(error.contains("line 2: ") && error.contains(named), "{error}");
        assert_eq!(contents.problems.len(), 1, "{error}");
        assert!(
            contents.settings.bell && contents.settings.control == ControlMode::Toggle,
            "{line}"
        );
        assert!(save(file.path(), BELL).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn keys_are_changed_and_a_wrong_one_keeps_its_default() {
    for (keys, expected, problem) in [
        ("pause = [w, “F2”]\nSTOP = 1", "w/F2 r 1 e", ""),
        ("pause = 'r'\nagain = 'p'", "r p s e", ""),
        ("pause = 'e'", "e r s e", ""),
        ("paws = 'w'\nstop = 'x'", "p r x e", "2 there is no action 'paws'"),
        ("pause = ['w', 'spcae']", "p r s e", "2 there is no key 'spcae'"),
        ("pause = 'ctrl-c'", "p r s e", "2 Ctrl+C can't be given another use"),
        ("pause = 'shift-/'", "/ r s e", "2 'shift-/' differs by keyboard, and is read as /"),
        ("pause = ['w', 'shift-!']\nstop = 'p'", "w/! r p e", "2 'shift-!' differs"),
        ("pause = 'cmd-w'", "p/Cmd+W r s e", "2 most terminals can't send Cmd+W"),
        ("pause = ['w', 'cmd-w']", "w/Cmd+W r s e", "2 most terminals"),
        ("pause = 'cmd-w'\nstop = 'p'", "Cmd+W r p e", "2 most terminals"),
        ("pause = []", "p r s e", "2 an action has from 1 to 8 keys"),
        ("bell = true", "p r s e", "2 bell belongs above [keys]"),
        ("edit = 'x'\npause = 'r'", "p r s x", "3 r can't be both pause and again"),
        ("pause = 'w'\nagain = 'w'\nstop = 'p'", "p r s e", "3 w can't be both"),
    ] {
        let file = read(&format!("[Keys]\n{keys}"));
        assert_eq!(labels(&file.keymap), expected, "{keys}");
        let first = file.problems.first().map(|(line, problem)| format!("{line} {problem}"));
        assert_eq!(first.is_none(), problem.is_empty(), "{first:?}");
        assert!(first.unwrap_or_default().starts_with(problem), "{keys}");
    }
}

#[test]
fn the_printed_keys_read_back_as_they_are() {
    let keymap = read(KEYS_SAMPLE).keymap;
    assert_eq!(labels(&keymap), "p/F2 ц Ctrl+X e");
    let again = read(&keys_table(&keymap, &screens()).join("\n"));
    assert_eq!((labels(&again.keymap), again.problems), (labels(&keymap), vec![]));
}

#[test]
fn saving_changes_one_value_and_nothing_else() {
    assert_eq!(
        saved("\u{feff}# Mine, ü\r\nTheme = 'Light' # by day\r\n", &[HIGH_CONTRAST, BELL]),
        "\u{feff}# Mine, ü\r\nTheme = \"high-contrast\" # by day\r\nbell = true\r\n"
    );
    assert_eq!(saved("# Mine", &[BELL]), "# Mine\nbell = true\n");
    let pause = Change::Key(PAUSE, "w".parse().unwrap());
    assert_eq!(saved("", &[pause, BELL]), "bell = true\n[keys]\npause = \"w\"\n");
    assert_eq!(saved("[KEYS]\npaws = 1\n", &[Change::ResetKeys, pause]), "[KEYS]\npause = \"w\"\n");
}

#[test]
fn saving_leaves_bare_words_as_they_were_typed() {
    assert_eq!(
        saved("theme = “light” # ü\nbell = OFF\n[keys]\npause = [p, f2]\n", &[BELL]),
        "theme = “light” # ü\nbell = true\n[keys]\npause = [p, f2]\n"
    );
}

#[test]
fn keys_are_saved_and_reset_however_their_table_is_written() {
    let pause = Change::Key(PAUSE, "w".parse().unwrap());
    for text in [
        "[keys] # Mine\n\nstop = [\n  'x', # or '#'\n]",
        "\u{feff}Keys.stop = 'x'\r\n",
        "keys = { stop = 'x' } # Mine\n",
        "[keys]\nPause = [p, f2]\nstop = x\n",
    ] {
        let file = read(&saved(text, &[pause, BELL]));
        assert_eq!((labels(&file.keymap), file.problems), ("w r x e".into(), vec![]), "{text}");
        assert!(file.settings.bell);
        let file = read(&saved(text, &[Change::ResetKeys, pause]));
        assert_eq!((labels(&file.keymap), file.problems), ("w r s e".into(), vec![]), "{text}");
    }
}

#[test]
fn comments_and_empty_lines_do_not_count_towards_the_limit() {
    let padding = "# A comment\n\n".repeat(10_000);
    let comment = "long ".repeat(10_000);
    let file = read(&format!("{padding}[keys] # {comment}\npause = ['\"', \"#\"]\npaws = 1"));
    assert_eq!(labels(&file.keymap), "\"/# r s e");
    assert_eq!(file.problems.iter().map(|problem| problem.0).collect::<Vec<_>>(), [20_003]);

    let file = read(&format!("bell = on\nx = [{}]", "1,".repeat(20_000)));
    assert!(file.settings.bell);
    assert_eq!(file.problems, [(2, statements::OVER_THE_LIMIT.into())]);
}

/// The releases read these, having no limit but the file's size.
#[test]
fn padding_does_not_count_towards_the_limit_and_a_long_string_holds_no_comment() {
    let gap = " ".repeat(40_000);
    let text = format!("{gap}bell{gap}={gap}on\n[keys]\npause = '''\n#''' #{gap}.\nstop = x");
    let file = read(&text);
    assert!(file.settings.bell);
    assert_eq!((labels(&file.keymap), file.problems), ("# r x e".into(), vec![]));
    assert_eq!(saved(&text, &[BELL]), text.replace("on", "true"));
}

#[test]
fn saving_keeps_the_line_endings_of_a_string_of_several_lines() {
    let text = "theme = \"\"\"\r\nlight\"\"\"\r\n";
    assert_eq!(saved(text, &[BELL]), format!("{text}bell = true\r\n"));
    assert_eq!(saved(text, &[HIGH_CONTRAST]), "theme = \"high-contrast\"\r\n");
}

#[cfg(unix)]
#[test]
fn saving_follows_a_dangling_link_and_makes_a_file_with_the_usual_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, usual] =
        ["link", "dotfiles/neck.toml", "usual"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("dotfiles/neck.toml", &link).unwrap();
    fs::write(&usual, "").unwrap();
    for change in [BELL, HIGH_CONTRAST] {
        save(&link, change).unwrap();
    }
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "bell = true\ntheme = \"high-contrast\"\n");
    assert_eq!(
        fs::metadata(target).unwrap().permissions(),
        fs::metadata(usual).unwrap().permissions()
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn no_line_costs_the_one_before_it(line in r#"(theme|keys|pause|[ =.,#“é\[\]{}"'\\\r]|on){0,12}"#) {
        let file = read(&format!("bell = on\n{line}\n"));
        prop_assert!(file.settings.bell, "{:?}", file.problems);
    }

    #[test]
    fn a_change_is_saved_or_the_file_is_left_alone(
        text in r"(keys|\[keys\]\n|pause|stop| = |on\n|[\n.,#é\[\]{}']){0,8}",
        change in prop::sample::select(vec![BELL, Change::ResetKeys]),
    ) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &text).unwrap();
        let is_saved = save(file.path(), change).is_ok();
        let after = fs::read_to_string(&file).unwrap();
        if is_saved {
            prop_assert_eq!(parse(&after, None).problems, []);
        } else {
            prop_assert_eq!(after, text);
        }
    }
}

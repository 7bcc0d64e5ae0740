//! `neck weapons`.

use super::*;

/// The arguments of `neck weapons` and then `typed`, as bash would split them.
pub fn command(typed: &str) -> Vec<String> {
    let mut words = vec!["weapons".into(), String::new()];
    let mut quote = None;
    for character in typed.chars() {
        match (quote, character) {
            (None, '\'' | '"') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            (None, ' ') => words.push(String::new()),
            _ => words.last_mut().unwrap().push(character),
        }
    }
    words
}

pub fn borrowed(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

fn assert_close(found: &Value, right: &str, case: &str) {
    let found = found.as_f64().unwrap();
    let right = right.parse::<f64>().unwrap();
    assert!((found - right).abs() <= 1e-11 * right, "{case}: {found} should be {right}");
}

/// Each row has the mean, the deviation, the least damage and its chance. A turn's also has the
/// mean of a long fight, and the chance to fell 40 health by the third turn.
#[test]
fn every_formula_attack_and_turn_matches_an_independent_library() {
    let formulas =
        rows(include_str!("../cases/dice.tsv")).map(|row| (format!("'{}'", row[0]), row));
    let tables = [
        include_str!("../cases/attacks.tsv"),
        include_str!("../cases/odds.tsv"),
        include_str!("../cases/turns.tsv"),
    ];
    let turns = tables.into_iter().flat_map(rows).map(|row| (row[0].into(), row));
    for (typed, row) in formulas.chain(turns) {
        let report = json(&borrowed(&command(&format!("{typed} --trials=0 --target-hp=40"))));
        let weapon = &report["weapons"][0];
        let figures =
            "mean sd distribution/0/0 distribution/0/1 sustained_mean felled_by_turn/2".split(' ');
        for (figure, right) in figures.zip(&row[1..]) {
            assert_close(weapon.pointer(&format!("/exact/{figure}")).unwrap(), right, &typed);
        }
        let lines = weapon["lines"].as_array().unwrap().iter();
        let of_lines: f64 = lines.map(|line| line["mean"].as_f64().unwrap()).sum();
        assert_close(&of_lines.into(), row[1], &typed);
    }
}

#[test]
fn pasted_attacks_have_their_means_and_notes_in_json_and_in_text() {
    for row in rows(include_str!("../cases/pasted.tsv")) {
        let arguments: Vec<&str> =
            ["weapons", row[0]].into_iter().chain(row[1].split_whitespace()).collect();
        let report = json(&arguments);
        assert_close(&report["weapons"][0]["exact"]["mean"], row[2], row[0]);
        let note = report["notes"][0].as_str().unwrap_or_default();
        assert!(note.contains(row[3]), "{}: {note}", row[0]);
        assert_eq!(note.is_empty(), row[3].is_empty(), "{}: {note}", row[0]);
        assert!(text(&arguments).contains(note));
    }
}

#[test]
fn a_stat_block_may_have_ten_thousand_characters() {
    let actions = "Multiattack. It makes two attacks. Nip. Melee Attack Roll: +1. Hit: 2 damage.";
    let block = |length: usize| format!("{actions:>length$}");
    assert_eq!(json(&["weapons", &block(10_000)])["weapons"][0]["exact"]["mean"], 4.0);
    assert!(error(&["weapons", &block(10_001)], 2).contains("10,000"));
}

#[test]
fn a_refusal_names_its_cause_or_what_to_write_and_shows_the_weapon() {
    let tables = [include_str!("../cases/refused.tsv"), include_str!("../cases/advice.tsv")];
    for row in tables.into_iter().flat_map(rows) {
        let message = error(&["weapons", row[0]], 2);
        let lines: Vec<&str> = message.lines().collect();
        let start: String = row[0].chars().take(60).collect();
        assert!(lines[0].contains(row[1]), "{message}");
        assert!(lines[1].contains(start.trim()), "{message}");
    }
}

#[test]
fn carets_point_at_a_part_of_a_weapon_and_never_at_a_whole_weapon_or_paste() {
    let paste = "Lick. Melee Attack Roll: +3. Hit: 2 (1d4) Acid damage, and its slime deals 7 (2d6) later on.";
    let first_row = format!("  {}…", &paste[..74]);
    for (typed, shown) in [
        ("1d6, vez, ac 9", &["  1d6, vez, ac 9", "       ^^^"][..]),
        ("1d6, vex", &["  1d6, vex"]),
        (paste, &[&first_row]),
        (&format!("1d6, then {paste}, resisted"), &[&first_row]),
    ] {
        let message = error(&["weapons", typed], 2);
        assert_eq!(message.lines().skip(1).collect::<Vec<_>>(), shown);
    }
}

#[test]
fn a_real_turn_leads_with_its_verdict_and_shows_its_lines() {
    let turns = ["weapons", "Rogue", "@Cleric", "Duellist: rapier+6, attacks 2, vex, to-hit 7"];
    let plain = text(&[&turns[..], &["--ac", "16", "--seed", "7"]].concat());
    insta::assert_snapshot!("weapons_turns", plain.split("\nHistogram").next().unwrap());
}

#[test]
fn a_range_of_armour_classes_gives_the_mean_against_each() {
    let arguments = ["weapons", "Rogue", "Axe: 1d12+4, to-hit 5, ac 30", "--ac"];
    let with = |more: &[&'static str]| [&arguments[..], more].concat();
    insta::assert_snapshot!("weapons_by_armour_class", text(&with(&["14–16"])));
    let table = json(&with(&["14-16"]));
    assert_eq!(table["armour_classes"], serde_json::json!([14, 15, 16]));
    assert_close(&table["weapons"][0]["means"][1], "18.048125", "Rogue");
    assert_eq!(
        text(&["weapons", "=A: 2, auto-hit", "--ac=1..2", "--csv"]),
        "ac,'=A\n1,2.0\n2,2.0\n"
    );
    assert!(error(&with(&["14-16", "--distribution"]), 2).contains("one armour class"));
    assert!(error(&with(&["14-100"]), 2).contains("from 0 to 99"));
    assert!(error(&["weapons", "1d6", "--ac=10-20"], 2).contains("to-hit"));
}

#[test]
fn a_dash_reads_a_weapon_from_standard_input() {
    let run = |input: &[u8]| {
        let mut command = cargo_bin_cmd!("neck");
        let output =
            command.args(["weapons", "-", "--trials=0"]).write_stdin(input).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let weapon = "Zoë: 1d6,\r\nattacks 2\r\n";
    let utf16 =
        format!("\u{feff}{weapon}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for input in [weapon.as_bytes(), &utf16] {
        assert!(run(input).contains("Zoë deals 7 on average"));
    }
    assert!(run(b"Zo\xeb: 1d6").contains("not UTF-8"));
    assert!(run(b"\n").contains("is empty"));
    assert!(error(&["weapons", "-", "-"], 2).contains("only once"));
}

#[test]
fn the_distribution_has_a_row_for_each_damage() {
    assert_eq!(
        text(&["weapons", "=A: 1d2*2", "1d4-1", "--distribution"]),
        "damage,'=A exactly,'=A at least,1d4-1 exactly,1d4-1 at least\n\
         0,0.0,1.0,0.25,1.0\n1,0.0,1.0,0.25,0.75\n2,0.5,1.0,0.25,0.5\n3,0.0,0.5,0.25,0.25\n4,0.5,0.5,0.0,0.0\n"
    );
}

/// Answer keys depend on these rolls: a change to a number here breaks a promise.
#[test]
fn a_seed_keeps_its_rolls() {
    insta::assert_snapshot!("weapons_text", text(&["weapons", "--seed", "7"]));
    let arguments = ["weapons", "--seed", "9007199254740991", "--trials", "2050", "--csv"];
    let weapons = [
        "4d6ro1kh3*2, auto-hit",
        "1d8rr1min3!+1d1000/99, auto-hit",
        "2d6+4, ac 14, to-hit 0, advantage, brutal 1, savage-attacker, attacks 2",
    ];
    let table = text(&[&arguments[..], &weapons].concat());
    insta::assert_snapshot!(
        "weapons_rolls",
        table.lines().step_by(128).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn text_json_and_csv_tell_the_same_trials() {
    let arguments =
        ["weapons", "=Axe: 1d12", "2d6", "2d6", "--barbarian", "--seed", "3", "--trials", "2,500"];
    let report = json(&arguments);
    let plain = text(&arguments);
    let table = text(&[&arguments[..], &["--csv"]].concat());
    assert_eq!(table.lines().next(), Some("trial,'=Axe,2d6,2d6 (2),winner"));
    let trials: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let count = |column: usize, cell: &str| {
        trials.iter().filter(|trial| trial[column].trim_start_matches('\'') == cell).count()
    };
    for (column, weapon) in (1..).zip(report["weapons"].as_array().unwrap()) {
        let name = weapon["name"].as_str().unwrap();
        let simulated = &weapon["simulated"];
        assert!(plain.contains(&format!("{name}: {}\n", weapon["single"])));
        assert!(plain.contains(&format!("{name} Wins: {}\n", simulated["wins"])));
        assert_eq!(simulated["wins"], count(4, name));
        for pair in simulated["counts"].as_array().unwrap() {
            assert_eq!(pair[1], count(column, &pair[0].to_string()));
        }
    }
    assert_eq!(report["ties"]["simulated"], count(4, ""));
}

#[test]
fn json_marks_what_is_absent_or_drawn() {
    let report = json(&["weapons", "2d6", "1d13", "--trials", "0", "--target-hp", "13"]);
    assert_eq!(report["best"], serde_json::json!({"by_mean": null, "by_wins": null}));
    assert!(report["weapons"][0]["simulated"].is_null() && report["ties"]["simulated"].is_null());
    assert_eq!(report["weapons"][0]["exact"]["felled_by_turn"][0], 0.0);
    let lone = json(&["weapons", "Great Sword + 1"]);
    assert_eq!(lone["weapons"][0]["dice"], "2d6+1");
    assert_eq!(lone["weapons"][0]["exact"]["wins"], 1.0);
}

#[test]
fn a_formula_may_start_with_a_minus() {
    let report = json(&["weapons", "-1d4+5", "-(d4)+5", "--ac", "1", "--to-hit", "-2"]);
    assert_eq!(report["weapons"][0]["name"], "-1d4+5");
    assert_eq!(report["weapons"][1]["dice"], "-1d4+5");
}

#[test]
fn ties_use_the_classrooms_words() {
    let plain = text(&["weapons", "A: 3", "B: 3"]);
    assert!(plain.contains("Both weapons did the same damage.\nRunning 1000 Tests..."));
    assert!(plain.contains("It was a tie!"));
}

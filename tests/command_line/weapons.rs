//! `neck weapons`.

use super::*;

/// Checks the mean, the deviation, the least damage and its chance against a row's last four cells.
fn check_row(arguments: &[&str], row: &[&str]) {
    let report = json(&[&["weapons", "--trials", "0"], arguments].concat());
    let exact = &report["weapons"][0]["exact"];
    let found =
        [&exact["mean"], &exact["sd"], &exact["distribution"][0][0], &exact["distribution"][0][1]];
    for (found, right) in found.into_iter().zip(&row[1..]) {
        let (found, right) = (found.as_f64().unwrap(), right.parse::<f64>().unwrap());
        assert!((found - right).abs() <= 1e-11 * right, "{}: {found} should be {right}", row[0]);
    }
}

#[test]
fn every_formula_matches_an_independent_library() {
    rows(include_str!("../cases/dice.tsv")).for_each(|row| check_row(&[row[0]], &row));
}

#[test]
fn every_attack_matches_an_independent_library() {
    for row in rows(include_str!("../cases/attacks.tsv")) {
        let mut parts = row[0].split(" --");
        let weapon = parts.next().unwrap().trim_matches('\'').to_string();
        let arguments: Vec<String> =
            [weapon].into_iter().chain(parts.map(|flag| format!("--{flag}"))).collect();
        check_row(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), &row);
    }
}

#[test]
fn every_parse_error_points_at_its_place_and_names_its_cause() {
    for row in rows(include_str!("../cases/refused.tsv")) {
        let message = error(&["weapons", row[0]], 2);
        assert!(
            message.contains(row[1]) && message.contains(row[0]) && message.contains('^'),
            "{message}"
        );
    }
}

/// Answer keys depend on these rolls: a change to a number here breaks a promise.
#[test]
fn a_seed_keeps_its_rolls() {
    insta::assert_snapshot!("weapons_text", text(&["weapons", "--seed", "7"]));
    let weapons = [
        "4d6ro1kh3*2",
        "1d8rr1min3!+1d1000/99",
        "2d6+4, ac 14, advantage, brutal 1, savage-attacker, attacks 2",
    ];
    let arguments =
        [&["weapons", "--seed", "9007199254740991", "--trials", "2050", "--csv"], &weapons[..]]
            .concat();
    let table = text(&arguments);
    insta::assert_snapshot!(
        "weapons_rolls",
        table.lines().step_by(128).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn text_json_and_csv_tell_the_same_trials() {
    let arguments =
        ["weapons", "=Axe: 1d12", "2d6", "2d6", "--barbarian", "--seed", "3", "--trials", "2,500"];
    let (report, plain, table) =
        (json(&arguments), text(&arguments), text(&[&arguments[..], &["--csv"]].concat()));
    assert_eq!(table.lines().next(), Some("trial,'=Axe,2d6,2d6 (2),winner"));
    let trials: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split(',').collect()).collect();
    for (column, weapon) in (1..).zip(report["weapons"].as_array().unwrap()) {
        let (name, simulated) = (weapon["name"].as_str().unwrap(), &weapon["simulated"]);
        assert!(plain.contains(&format!("{name}: {}\n", weapon["single"])));
        assert!(plain.contains(&format!("{name} Wins: {}\n", simulated["wins"])));
        assert_eq!(
            simulated["wins"],
            trials.iter().filter(|trial| trial[4].trim_start_matches('\'') == name).count()
        );
        for pair in simulated["counts"].as_array().unwrap() {
            assert_eq!(
                pair[1],
                trials
                    .iter()
                    .filter(|trial| pair[0] == trial[column].parse::<u64>().unwrap())
                    .count()
            );
        }
    }
    assert_eq!(
        report["ties"]["simulated"],
        trials.iter().filter(|trial| trial[4].is_empty()).count()
    );
}

#[test]
fn json_marks_what_is_absent_or_drawn() {
    let report = json(&["weapons", "2d6", "1d13", "--trials", "0", "--target-hp", "13"]);
    assert_eq!(report["best"], serde_json::json!({"by_mean": null, "by_wins": null}));
    assert!(report["weapons"][0]["simulated"].is_null() && report["ties"]["simulated"].is_null());
    assert_eq!(report["weapons"][0]["exact"]["felled_by_turn"][0], 0.0);
    let lone = json(&["weapons", "Great Sword + 1"]);
    assert_eq!(
        (&lone["weapons"][0]["dice"], &lone["weapons"][0]["exact"]["wins"]),
        (&"2d6+1".into(), &1.0.into())
    );
}

#[test]
fn a_formula_may_start_with_a_minus() {
    let report = json(&["weapons", "-1d4+5", "-(d4)+5", "--ac", "1", "--to-hit", "-2"]);
    assert_eq!(
        [&report["weapons"][0]["name"], &report["weapons"][1]["dice"]],
        ["-1d4+5", "-1d4+5"]
    );
}

#[test]
fn ties_use_the_classrooms_words() {
    let plain = text(&["weapons", "A: 3", "B: 3"]);
    assert!(
        plain.contains("Both weapons did the same damage.\nRunning 1000 Tests...")
            && plain.contains("It was a tie!")
    );
}

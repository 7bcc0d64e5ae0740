//! `neck battle`.

use super::*;

/// Answer keys depend on these blows: a change to a number here breaks a promise.
#[test]
fn a_seed_keeps_its_battles() {
    insta::assert_snapshot!("battle_text", text(&["battle", "--seed", "7", "--trials", "10000"]));
}

#[test]
fn json_and_csv_tell_the_same_battle() {
    let arguments = ["battle", "+竜, \"Zoë\": 20", "B: 9+8", "--seed", "5"];
    let report = json(&arguments);
    let table = text(&[&arguments[..], &["--csv"]].concat());
    let first = serde_json::json!({"name": "+竜, \"Zoë\"", "power": 20, "bonus": 0, "max_damage": 22, "max_health": 50});
    assert_eq!(report["fighters"][0], first);
    assert!((report["exact"]["wins"][0].as_f64().unwrap() - 0.705_265_328_241).abs() < 1e-9);
    assert!(table.starts_with("round,\"'+竜, \"\"Zoë\"\" damage\",B damage,"));
    let rounds = (1..).zip(report["rounds"].as_array().unwrap()).map(|(number, round)| {
        let damage = &round["damage"];
        let health = &round["health"];
        format!("{number},{},{},{},{}", damage[0], damage[1], health[0], health[1])
    });
    assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), rounds.collect::<Vec<_>>());
}

#[test]
fn json_and_csv_tally_the_same_battles() {
    let arguments = ["battle", "--trials", "3000", "--seed", "5"];
    let simulated = json(&arguments)["simulated"].clone();
    let table = text(&[&arguments[..], &["--csv"]].concat());
    let ending_with = |winner| table.lines().filter(|line| line.ends_with(winner)).count();
    assert_eq!(
        simulated["wins"],
        serde_json::json!([ending_with("Sir Connor"), ending_with("Live Yug")])
    );
    assert_eq!(
        (&simulated["both_fall"], &simulated["trials"]),
        (&ending_with(",").into(), &3000.into())
    );
}

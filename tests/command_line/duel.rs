//! `neck duel`.

use super::*;

#[test]
fn the_exact_odds_match_the_known_answers() {
    for row in rows(include_str!("../cases/duels.tsv")) {
        let exact = &json(&["duel", row[0], row[1]])["exact"];
        for (field, right) in [("best_play", row[2]), ("always_strike", row[3])] {
            let error = exact[field].as_f64().unwrap() - right.parse::<f64>().unwrap();
            assert!(error.abs() < 1e-9, "{row:?}: {exact}");
        }
    }
}

#[test]
fn a_seed_keeps_its_duel() {
    let arguments = ["duel", "Sir Connor: 12+3", "Live Yug: 16", "--seed", "7"];
    insta::assert_snapshot!("duel_text", text(&arguments));
}

/// One seed only, since an unoptimised build takes seconds to solve a road.
#[test]
fn the_json_of_a_quest_adds_up_round_by_round() {
    let report = json(&["duel", "--seed", "5"]);
    let you = serde_json::json!({"name": "Sir Connor", "power": 12, "curds": 3, "gear": []});
    assert_eq!((&report["you"], &report["daily"]), (&you, &Value::Null));
    assert_eq!(report["heroes"][3], "Madame Brie");
    assert_eq!(report["foes"][4]["spoils"], serde_json::json!([]));
    let number = |value: &Value| value.as_i64().unwrap();
    let is_best =
        |chosen: &Value, other: &Value| other.as_f64() <= chosen.as_f64().map(|c| c + 1e-9);
    let mut foe = 0;
    let mut health = [34, number(&report["foes"][0]["health"])];
    let mut curds = 3;
    for round in report["rounds"].as_array().unwrap() {
        if health[1] == 0 {
            let picked = &report["picks"][foe];
            let chances = picked["chances"].as_array().unwrap();
            let pick = usize::try_from(number(&picked["pick"])).unwrap();
            assert!(
                picked["foe"] == foe && chances.iter().all(|other| is_best(&chances[pick], other))
            );
            foe += 1;
            let rest = if pick == 2 { 34 } else { number(&report["rest"]) };
            health = [34.min(health[0] + rest), number(&report["foes"][foe]["health"])];
            curds = 3.min(curds + i64::from(pick == 2));
        }
        let chances = round["chances"].as_object().unwrap();
        assert_eq!(chances.contains_key("eat"), curds > 0);
        assert!(
            chances.values().all(|other| is_best(&chances[round["move"].as_str().unwrap()], other))
        );
        if round["move"] == "eat" {
            health[0] = 34.min(health[0] + 14);
            curds -= 1;
        }
        let damage = [0, 1].map(|side| number(&round["damage"][side]));
        assert!(damage[1] <= number(&round["blow"]) && round["roll"].is_u64());
        let rule = &report["foes"][foe]["trait"];
        let amount = number(&rule["amount"]);
        let least = i64::from(rule["kind"] == "stubborn" && damage[0] < amount);
        health = [0.max(health[0] - damage[1]), least.max(health[1] - damage[0])];
        curds = 0.max(curds - i64::from(rule["kind"] == "thief" && damage[1] >= amount));
        let expected = serde_json::json!([foe, health, curds]);
        assert_eq!(serde_json::json!([round["foe"], round["health"], round["curds"]]), expected);
    }
    assert_eq!(report["won"], foe == 4 && health[0] > 0);
}

#[test]
fn a_hero_is_found_by_part_of_the_name_and_has_gear() {
    let you = &json(&["duel", "--hero", "ASTRID", "--seed", "5"])["you"];
    assert_eq!(you["name"], "Big Astrid");
    assert_eq!(
        you["gear"][0],
        serde_json::json!({"name": "Old Axe", "kind": "weapon", "dice": "1d12"})
    );
}

#[test]
fn an_unclear_hero_or_flags_that_clash_are_refused() {
    for (arguments, cause) in [
        ("duel --hero Zed", "Sir Connor, Big Astrid, Don Rapido and Madame Brie"),
        ("duel --hero on", "Sir Connor and Don Rapido; type more"),
        ("duel --hero brie A:1 B:1", "cannot be used with"),
        ("duel --daily --hero brie", "cannot be used with"),
        ("duel --daily --seed 1", "--daily has its own seed"),
    ] {
        let message = error(&arguments.split(' ').collect::<Vec<_>>(), 2);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_fighter_past_a_limit_is_refused_with_the_limit() {
    assert_eq!(json(&["duel", "A: 40+9", "B: 0+9999"])["you"]["curds"], 9);
    assert!(error(&["duel", "A: 1", "B: 41"], 2).contains("power is at most 40, and B has 41"));
    assert!(error(&["duel", "A: 41", "B: 1"], 2).contains("power is at most 40, and A has 41"));
    assert!(error(&["duel", "A: 1+10", "B: 1"], 2).contains("at most 9, and A has 10"));
    assert!(error(&["duel", "A: 1"], 2).contains("two fighters or none"));
}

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

#[test]
fn the_json_of_a_quest_adds_up_round_by_round() {
    for seed in ["1", "2", "3", "4"] {
        let report = json(&["duel", "--seed", seed]);
        assert_eq!(
            report["you"],
            serde_json::json!({"name": "Sir Connor", "power": 12, "curds": 3})
        );
        let number = |value: &Value| value.as_i64().unwrap();
        let full_health = |foe: usize| [34, 10 + 2 * number(&report["foes"][foe]["power"])];
        let mut foe = 0;
        let mut health = full_health(0);
        let mut curds = 3;
        for round in report["rounds"].as_array().unwrap() {
            if health[1] == 0 {
                foe += 1;
                health = full_health(foe);
                curds = 3.min(curds + 1);
            }
            let chances = round["chances"].as_object().unwrap();
            assert_eq!(chances.contains_key("eat"), curds > 0);
            let chosen = chances[round["move"].as_str().unwrap()].as_f64().unwrap();
            assert!(chances.values().all(|other| other.as_f64().unwrap() <= chosen + 1e-9));
            if round["move"] == "eat" {
                health[0] = 34.min(health[0] + 14);
                curds -= 1;
            }
            health = [0, 1].map(|side| 0.max(health[side] - number(&round["damage"][1 - side])));
            let expected = serde_json::json!([foe, health, curds]);
            assert_eq!(
                serde_json::json!([round["foe"], round["health"], round["curds"]]),
                expected
            );
        }
        assert_eq!(report["won"], foe == 4 && health[0] > 0);
    }
}

#[test]
fn a_fighter_past_a_limit_is_refused_with_the_limit() {
    assert!(error(&["duel", "A: 41", "B: 1"], 2).contains("power is at most 40, and A has 41"));
    assert!(error(&["duel", "A: 1+10", "B: 1"], 2).contains("at most 9, and A has 10"));
    assert!(error(&["duel", "A: 1"], 2).contains("two fighters or none"));
}

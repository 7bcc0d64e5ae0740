//! The JSON of `neck weapons`, whose fields `docs/command-line.md` describes.

use serde_json::{Value, json};

use crate::games::weapons::rules::Comparison;

pub fn json(comparison: &Comparison) -> Value {
    let results = &comparison.main;
    let odds = &results.odds;
    let tally = &results.tally;
    let weapons = (0..odds.weapons.len()).map(|weapon| weapon_json(comparison, weapon));
    json!({
        "seed": comparison.seed,
        "trials": tally.trials,
        "question": results.set.question(),
        "weapons": weapons.collect::<Value>(),
        "ties": {"exact": odds.ties.value, "simulated": (tally.trials > 0).then(|| tally.ties())},
        "best": {
            "by_mean": odds.best_by_mean().map(|weapon| results.name(weapon)),
            "by_wins": odds.best_by_wins().map(|weapon| results.name(weapon)),
        },
        "notes": results.set.notes(),
    })
}

fn weapon_json(comparison: &Comparison, position: usize) -> Value {
    let results = &comparison.main;
    let weapon = &results.set.weapons[position];
    let odds = &results.odds.weapons[position];
    let record = &results.tally.records[position];
    let lines = weapon.turn.lines.iter().zip(&odds.lines).map(|(line, odds)| {
        json!({
            "dice": line.dice.to_string(),
            "rules": line.rules.to_strings(),
            "mean": odds.mean,
            "hit_share": odds.hit_share(),
        })
    });
    let mut exact = json!({
        "mean": odds.mean.value,
        "sustained_mean": odds.sustained_mean,
        "sd": odds.deviation,
        "wins": odds.wins.value,
        "distribution": odds.damage.outcomes(),
    });
    if weapon.target_health().is_some() {
        exact["felled_by_turn"] = json!(odds.felled_by_turn);
    }
    let counts: Vec<_> = record.counts().collect();
    let simulated = json!({"mean": record.mean(), "wins": record.wins, "counts": counts});
    json!({
        "name": weapon.name,
        "dice": weapon.dice(),
        "understood": weapon.in_words(),
        "lines": lines.collect::<Value>(),
        "single": comparison.singles[position],
        "exact": exact,
        "simulated": (results.tally.trials > 0).then_some(simulated),
    })
}

//! The JSON of `neck weapons`.

use serde::Serialize;

use crate::{dice::Seed, games::weapons::rules::Comparison};

#[derive(Serialize)]
struct Report<'a> {
    seed: Seed,
    trials: u64,
    question: String,
    weapons: Vec<WeaponJson<'a>>,
    ties: Ties,
    best: Best<'a>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct WeaponJson<'a> {
    name: &'a str,
    dice: String,
    understood: String,
    lines: Vec<LineJson>,
    single: i32,
    exact: ExactJson<'a>,
    simulated: Option<Simulated>,
}

#[derive(Serialize)]
struct LineJson {
    dice: String,
    rules: Vec<String>,
    mean: f64,
    hit_share: Option<f64>,
}

#[derive(Serialize)]
struct ExactJson<'a> {
    mean: f64,
    sustained_mean: f64,
    sd: f64,
    wins: f64,
    distribution: &'a [(i64, f64)],
    #[serde(skip_serializing_if = "Option::is_none")]
    felled_by_turn: Option<&'a [f64]>,
}

#[derive(Serialize)]
struct Simulated {
    mean: f64,
    wins: u64,
    counts: Vec<(i64, u64)>,
}

#[derive(Serialize)]
struct Ties {
    exact: f64,
    simulated: Option<u64>,
}

#[derive(Serialize)]
struct Best<'a> {
    by_mean: Option<&'a str>,
    by_wins: Option<&'a str>,
}

/// A comparison in the shape that the command line promises.
pub fn json(comparison: &Comparison) -> impl Serialize {
    let results = &comparison.main;
    let odds = &results.odds;
    let tally = &results.tally;
    let weapon = |index: usize| {
        let weapon = &results.set.weapons[index];
        let odds = &odds.weapons[index];
        let record = &tally.records[index];
        let line = |position: usize| LineJson {
            dice: weapon.turn.lines[position].dice.to_string(),
            rules: weapon.turn.lines[position].rules.to_strings(),
            mean: odds.lines[position].mean,
            hit_share: odds.lines[position].hit_share(),
        };
        WeaponJson {
            name: &weapon.name,
            dice: weapon.dice(),
            understood: weapon.in_words(),
            lines: (0..odds.lines.len()).map(line).collect(),
            single: comparison.singles[index],
            exact: ExactJson {
                mean: odds.mean.value,
                sustained_mean: odds.sustained_mean,
                sd: odds.deviation,
                wins: odds.wins.value,
                distribution: odds.damage.outcomes(),
                felled_by_turn: weapon.target_health().map(|_| &odds.felled_by_turn[..]),
            },
            simulated: (tally.trials > 0).then(|| Simulated {
                mean: record.mean(),
                wins: record.wins,
                counts: record.counts().collect(),
            }),
        }
    };
    Report {
        seed: comparison.seed,
        trials: tally.trials,
        question: results.set.question(),
        weapons: (0..odds.weapons.len()).map(weapon).collect(),
        ties: Ties { exact: odds.ties.value, simulated: (tally.trials > 0).then(|| tally.ties()) },
        best: Best {
            by_mean: odds.best_by_mean().map(|weapon| results.name(weapon)),
            by_wins: odds.best_by_wins().map(|weapon| results.name(weapon)),
        },
        notes: results.set.notes(),
    }
}

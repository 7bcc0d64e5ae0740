//! Simulated pupils' programs, right and wrong, and what `neck check` makes of their output. They
//! share no code with the checker.

use std::{cmp::Ordering, fmt::Write, fs, ops::RangeInclusive, process::Command};

use az::Az;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;

/// A program that rolls: the slip that it has or `right`, and one roll given a way to roll a range.
pub type Roller = (&'static str, fn(&mut dyn FnMut(RangeInclusive<i32>) -> i32) -> i32);

/// The arguments that name each weapon, with its right program and one for each slip.
pub const WEAPONS: [(&str, &[Roller]); 5] = [
    (
        "1d12",
        &[
            ("right", |roll| roll(1..=12)),
            ("from-zero", |roll| roll(0..=11)),
            ("from-zero", |roll| roll(0..=12)),
            ("short", |roll| roll(1..=11)),
            ("long", |roll| roll(1..=13)),
        ],
    ),
    (
        "1d20",
        &[
            ("right", |roll| roll(1..=20)),
            ("from-zero", |roll| roll(0..=19)),
            ("from-zero", |roll| roll(0..=20)),
            ("short", |roll| roll(1..=19)),
            ("long", |roll| roll(1..=21)),
        ],
    ),
    (
        "2d6",
        &[
            ("right", |roll| roll(1..=6) + roll(1..=6)),
            ("flat", |roll| roll(2..=12)),
            ("multiplied", |roll| roll(1..=6) * 2),
            ("from-zero", |roll| roll(0..=5) + roll(0..=5)),
            ("from-zero", |roll| roll(0..=6) + roll(0..=6)),
            ("short", |roll| roll(1..=5) + roll(1..=5)),
            ("long", |roll| roll(1..=7) + roll(1..=7)),
        ],
    ),
    (
        "--fighter=Sir Connor: 12+3",
        &[
            ("right", |roll| roll(0..=14) + 3),
            ("short", |roll| roll(0..=13) + 3),
            ("long", |roll| roll(0..=15) + 3),
            ("no-bonus", |roll| roll(0..=14)),
            ("from-one", |roll| roll(1..=14) + 3),
            ("from-one", |roll| roll(1..=15) + 3),
        ],
    ),
    (
        "--fighter=Live Yug: 16",
        &[
            ("right", |roll| roll(0..=18)),
            ("short", |roll| roll(0..=17)),
            ("long", |roll| roll(0..=19)),
            ("from-one", |roll| roll(1..=18)),
            ("from-one", |roll| roll(1..=19)),
        ],
    ),
];

/// The report on each of `files`, checked as one folder.
fn reports(argument: &str, files: impl Iterator<Item = String>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    for (index, text) in files.enumerate() {
        fs::write(folder.path().join(index.to_string()), text).unwrap();
    }
    let mut neck = Command::new(env!("CARGO_BIN_EXE_neck"));
    let output = neck.args(["check", "--json", argument]).arg(folder.path()).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    serde_json::from_value(report["files"].take()).unwrap()
}

/// The share of `reports` for which `holds` is true.
fn share(reports: &[Value], holds: impl Fn(&Value) -> bool) -> f64 {
    reports.iter().filter(|report| holds(report)).count().az::<f64>() / reports.len().az::<f64>()
}

/// Shares of the verdicts on one program's files.
#[derive(Debug)]
pub struct Verdicts {
    pub wrong: f64,
    /// The right definite verdict, and for a program with a slip, that slip's name.
    pub right: f64,
    /// Of up to a quarter of the files, which got "can't tell": the right definite verdict on a new
    /// file with the rolls that were said to be needed.
    pub settled: Option<f64>,
}

pub fn verdicts(weapon: &str, (slip, program): Roller, rolls: u64, files: usize) -> Verdicts {
    let mut random = ChaCha8Rng::seed_from_u64(rolls);
    let mut file = |rolls| {
        (0..rolls).fold(String::new(), |mut text, _| {
            writeln!(text, "{}", program(&mut |range| random.random_range(range))).unwrap();
            text
        })
    };
    let should_fit = slip == "right";
    let first = reports(weapon, (0..files).map(|_| file(rolls)));
    let needed = first.iter().filter_map(|report| report["needed"].as_u64());
    let again: Vec<String> = needed.take(files / 4).map(file).collect();
    let again = (!again.is_empty()).then(|| reports(weapon, again.into_iter()));
    Verdicts {
        wrong: share(&first, |report| report["fits"] == !should_fit),
        right: share(&first, |report| {
            if should_fit { report["fits"] == true } else { report["slip"] == slip }
        }),
        settled: again.map(|again| share(&again, |report| report["fits"] == should_fit)),
    }
}

/// A program of the exercise: what it does wrong, the slip's name, and the parts that show it.
pub type Exercise = (&'static str, &'static str, &'static [usize]);

pub const EXERCISES: [Exercise; 12] = [
    ("right", "", &[]),
    ("names the loser", "winner", &[1, 2]),
    ("gives ties to the axe", "ties", &[2]),
    ("gives ties to the sword", "ties", &[2]),
    ("divides whole numbers", "whole-division", &[3, 4]),
    ("rolls from 0", "from-zero", &[3, 4]),
    ("rolls from 0 to the top", "from-zero", &[3, 4]),
    ("never rolls the top", "short", &[3, 4]),
    ("rolls past the top", "long", &[3, 4]),
    ("doubles from 10", "threshold", &[4]),
    ("doubles from 12", "threshold", &[4]),
    ("has a flat sword", "flat", &[4]),
];

/// How a program prints its averages.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub places: usize,
    pub only_barbarian: bool,
}

/// Shares of the marks of one program's runs.
#[derive(Debug)]
pub struct Marks {
    /// Any part is marked wrong.
    pub wrong: f64,
    /// The slip is named, in the part that names it least. With only the barbarian's averages, parts
    /// 3 and 4 count as one.
    pub named: f64,
}

pub fn marks((does, slip, parts): Exercise, style: Style, runs: usize) -> Marks {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let runs = reports("--exercise", (0..runs).map(|_| run_exercise(does, style, &mut random)));
    let has_slip = |run: &Value, part: usize| run["parts"][part - 1]["slip"] == slip;
    let named = parts.iter().map(|&part| match part {
        3 | 4 if style.only_barbarian => share(&runs, |run| has_slip(run, 3) || has_slip(run, 4)),
        _ => share(&runs, |run| has_slip(run, part)),
    });
    Marks {
        wrong: share(&runs, |run| (0..4).any(|part| run["parts"][part]["fits"] == false)),
        named: named.fold(1.0, f64::min),
    }
}

fn run_exercise(does: &str, style: Style, random: &mut ChaCha8Rng) -> String {
    let faces = |sides: i32| match does {
        "rolls from 0" => 0..=sides - 1,
        "rolls from 0 to the top" => 0..=sides,
        "never rolls the top" => 1..=sides - 1,
        "rolls past the top" => 1..=sides + 1,
        _ => 1..=sides,
    };
    let mut roll = |range| random.random_range(range);
    let mut trial = || match does {
        "has a flat sword" => (roll(faces(12)), roll(2..=12)),
        _ => (roll(faces(12)), roll(faces(6)) + roll(faces(6))),
    };
    let sentence = |ranking: Ordering, claim: &str, tie: &str| {
        let said = if does == "names the loser" { ranking.reverse() } else { ranking };
        match said {
            Ordering::Greater => format!("The Great Axe {claim}."),
            Ordering::Less => format!("The Great Sword {claim}."),
            Ordering::Equal => tie.into(),
        }
    };
    let (axe, sword) = trial();
    let (axes, swords): (Vec<i32>, Vec<i32>) = (0..1000).map(|_| trial()).unzip();
    let wins = |rolls: &[i32], others: &[i32], gets_ties: bool| {
        let trials = rolls.iter().zip(others);
        trials.filter(|(roll, other)| roll > other || (gets_ties && roll == other)).count()
    };
    let axe_wins = wins(&axes, &swords, does == "gives ties to the axe");
    let sword_wins = wins(&swords, &axes, does == "gives ties to the sword");
    let averages = |doubles_from: i32| {
        let [axe, sword] = [&axes, &swords].map(|rolls| {
            let damage =
                rolls.iter().map(|&roll| if roll >= doubles_from { 2 * roll } else { roll });
            let average = f64::from(damage.sum::<i32>()) / 1000.0;
            let average = if does == "divides whole numbers" { average.floor() } else { average };
            format!("{average:.*}", style.places)
        });
        format!("AVG Damage:\n-----------\nGreat Axe: {axe}\nGreat Sword: {sword}")
    };
    [
        format!("WEAPONS TEST:\nGreat Axe: {axe}\nGreat Sword: {sword}"),
        sentence(axe.cmp(&sword), "did more damage", "Both weapons did the same damage."),
        format!(
            "Running 1000 Tests...\nGreat Axe Wins: {axe_wins}\nGreat Sword Wins: {sword_wins}"
        ),
        sentence(axe_wins.cmp(&sword_wins), "wins more often", "It was a tie!"),
        if style.only_barbarian { String::new() } else { averages(i32::MAX) },
        averages(does.strip_prefix("doubles from ").map_or(11, |roll| roll.parse().unwrap())),
    ]
    .join("\n")
}

//! The text of `neck weapons`: the classroom's layout, and then an answer key.

use crate::{
    text::{
        self,
        figures::{counted, percent, trimmed},
    },
    ui::histogram::{Bins, TextHistogram},
    weapons::{Comparison, Rule, comparison::Results, rules::MAX_TURNS, verdict},
};

/// A comparison as lines of text.
pub fn plain(comparison: &Comparison) -> Vec<String> {
    let main = &comparison.main;
    let mut lines = vec!["WEAPONS TEST:".into()];
    lines.extend(each(main, |weapon, name| format!("{name}: {}", comparison.singles[weapon])));
    lines.extend(verdict::single_roll(comparison));
    if main.tally.trials > 0 {
        lines.push(format!("Running {} Tests...", main.tally.trials));
        lines.extend(each(main, |weapon, name| {
            format!("{name} Wins: {}", main.tally.records[weapon].wins)
        }));
        lines.push(format!("Ties: {}", main.tally.ties()));
        lines.extend(verdict::trial_wins(main));
        lines.extend(["AVG Damage:".into(), "-----------".into()]);
        lines.extend(each(main, |weapon, name| {
            format!("{name}: {:.2}", main.tally.records[weapon].mean())
        }));
    }
    lines.extend(barbarian(comparison));
    lines.extend(section("EXACT FIGURES:", exact_figures(main)));
    if !main.set.is_barbarian() {
        lines.extend(advice(main));
    }
    lines.extend(main.set.notes());
    if main.tally.trials > 0 {
        lines.extend(section("BY CHANCE ALONE, 95% OF THE TIME:", intervals(main)));
    }
    lines.extend(felling(main));
    lines.extend(histograms(main));
    lines.extend([String::new(), format!("Seed: {}", comparison.seed)]);
    lines
}

/// A line for each weapon, from its position and its name.
fn each(results: &Results, line: impl Fn(usize, &str) -> String) -> Vec<String> {
    (0..results.odds.weapons.len()).map(|weapon| line(weapon, results.name(weapon))).collect()
}

fn section(heading: &str, body: Vec<String>) -> Vec<String> {
    [String::new(), heading.into()].into_iter().chain(body).collect()
}

fn advice(results: &Results) -> Vec<String> {
    [verdict::recommendation(results)].into_iter().chain(verdict::disagreement(results)).collect()
}

fn barbarian(comparison: &Comparison) -> Vec<String> {
    let Some(results) = comparison.barbarian() else {
        return section("BARBARIAN:", vec!["Doubled, this damage would pass a limit.".into()]);
    };
    let mut body = each(results, |weapon, name| {
        let (odds, record) = (&results.odds.weapons[weapon], &results.tally.records[weapon]);
        let from = results.set.weapons[weapon].rules.get(Rule::DoubleFrom).unwrap_or_default();
        let tried = match results.tally.trials {
            0 => String::new(),
            _ => format!("{:.2} with {}; ", record.mean(), counted(record.wins, "win", "wins")),
        };
        format!("{name}: {tried}exactly {}, doubling from {from}", odds.mean.as_amount())
    });
    body.extend(advice(results));
    let said_later = comparison.main.set.notes();
    body.extend(results.set.notes().into_iter().filter(|note| !said_later.contains(note)));
    section("BARBARIAN AVG Damage:", body)
}

fn exact_figures(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    for (weapon, odds) in results.set.weapons.iter().zip(&results.odds.weapons) {
        lines.push(format!("{} is {}", weapon.name, weapon.in_words()));
        let (mean, spread) = (odds.mean.as_amount(), trimmed(odds.deviation, 3));
        lines.push(format!("  mean {mean}, standard deviation {spread}, range {}", weapon.range()));
        let by = odds.margin.map(|margin| format!(", by {} on average", trimmed(margin, 3)));
        lines.push(format!("  wins {}{}", odds.wins.as_chance(), by.unwrap_or_default()));
    }
    lines.push(format!("Ties {}", results.odds.ties.as_chance()));
    lines
}

fn intervals(results: &Results) -> Vec<String> {
    let mut lines = each(results, |weapon, name| {
        let (fewest, most) = results.intervals[weapon];
        let averages = results.mean_range(weapon).map(|(least, most)| {
            let (least, most) = text::figures::told_apart(least, most);
            format!(" and averages {least}–{most}")
        });
        format!("{name} wins {fewest}–{most}{}", averages.unwrap_or_default())
    });
    lines.extend(results.intervals.last().map(|(fewest, most)| format!("Ties {fewest}–{most}")));
    lines
}

fn felling(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    for (weapon, odds) in results.set.weapons.iter().zip(&results.odds.weapons) {
        if let Some(health) = weapon.target_health() {
            let turns = (1..).zip(&odds.felled_by_turn);
            let turns =
                turns.map(|(turn, &chance)| format!("  by turn {turn:>2}: {}", percent(chance, 2)));
            lines.extend(section(
                &format!(
                    "{} fells {health} health (followed for at most {MAX_TURNS} turns):",
                    weapon.name
                ),
                turns.collect(),
            ));
        }
    }
    lines
}

fn histograms(results: &Results) -> Vec<String> {
    let weapons = 0..results.odds.weapons.len();
    let exact = |weapon: usize| results.odds.weapons[weapon].damage.outcomes().iter().copied();
    let bins = Bins::covering(&results.chart_range(), 40);
    let tallest = (weapons.clone())
        .flat_map(|weapon| {
            [bins.gather(exact(weapon)), bins.gather(results.shares(weapon))].concat()
        })
        .fold(0.0, f64::max);
    let chart = |weapon: usize| {
        let histogram = TextHistogram {
            heading: "Damage",
            bins,
            exact: bins.gather(exact(weapon)),
            simulated: (results.tally.trials > 0).then(|| bins.gather(results.shares(weapon))),
            tallest,
        };
        section(&format!("Histogram of {}:", results.name(weapon)), histogram.lines())
    };
    weapons.flat_map(chart).collect()
}

//! The text of `neck weapons`. A real turn starts with the question and the verdict. The exercise
//! has the layout that a class compares its programs with, and then an answer key.

use crate::{
    dice::exact::ExactCalculator,
    games::weapons::rules::{
        Comparison, Rule, WeaponSet,
        comparison::Results,
        odds::{LineOdds, Odds, WeaponOdds},
        rule_table::{BARBARIAN_FROM, MAX_TURNS, Value},
        verdict::{self, Naming},
        weapon::Weapon,
    },
    text::{
        self,
        figures::{counted, percent, trimmed},
        histogram::{Bins, TextHistogram},
    },
};

/// The exercise doubles from 11, but answer keys that double from this roll are common.
const OTHER_KEYS_FROM: i32 = 10;

pub fn plain(comparison: &Comparison) -> Vec<String> {
    let main = &comparison.main;
    let mut lines = if main.set.has_real_turn() { real_turns(main) } else { exercise(comparison) };
    if main.tally.trials > 0 && (shows_wins(main) || main.mean_range(0).is_some()) {
        lines.extend(section("BY CHANCE ALONE, 95% OF THE TIME:", intervals(main)));
    }
    lines.extend(felling(main));
    lines.extend(histograms(main));
    lines.extend([String::new(), format!("Seed: {}", comparison.seed)]);
    lines
}

fn real_turns(results: &Results) -> Vec<String> {
    let mut lines = vec![format!("{}.", results.set.question()), verdict::recommendation(results)];
    lines.extend(results.set.notes());
    lines.extend(section("EXACT FIGURES:", exact_figures(results)));
    let tally = &results.tally;
    if tally.trials == 0 {
        return lines;
    }
    let mut trials = each(results, |weapon, name| {
        let record = &tally.records[weapon];
        let wins =
            if shows_wins(results) { format!(" wins {} and", record.wins) } else { String::new() };
        format!("{name}{wins} averages {:.2}", record.mean())
    });
    if shows_wins(results) {
        trials.push(format!("Ties {}", tally.ties()));
    }
    trials.extend(verdict::disagreement(results));
    lines.extend(section(&format!("IN {}:", counted(tally.trials, "TRIAL", "TRIALS")), trials));
    lines
}

/// A lone turn has nothing to win against, but the exercise keeps its layout.
fn shows_wins(results: &Results) -> bool {
    results.set.weapons.len() > 1 || !results.set.has_real_turn()
}

fn exercise(comparison: &Comparison) -> Vec<String> {
    let main = &comparison.main;
    let mut lines = vec!["WEAPONS TEST:".into()];
    lines.extend(each(main, |weapon, name| format!("{name}: {}", comparison.singles[weapon])));
    lines.extend(verdict::single_roll(comparison, Naming::Classroom));
    if main.tally.trials > 0 {
        lines.push(format!("Running {} Tests...", main.tally.trials));
        lines.extend(each(main, |weapon, name| {
            format!("{name} Wins: {}", main.tally.records[weapon].wins)
        }));
        lines.push(format!("Ties: {}", main.tally.ties()));
        lines.extend(verdict::trial_wins(main, Naming::Classroom));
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
    lines
}

/// A line for each weapon, which `line` makes from the weapon's position and name.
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
        let odds = &results.odds.weapons[weapon];
        let record = &results.tally.records[weapon];
        let from = results.set.weapons[weapon].double_from().unwrap_or(BARBARIAN_FROM);
        let tried = match results.tally.trials {
            0 => String::new(),
            _ => format!("{:.2} with {}; ", record.mean(), counted(record.wins, "win", "wins")),
        };
        format!("{name}: {tried}exactly {}, doubling from {from}", odds.mean.as_amount())
    });
    body.extend(advice(results));
    if results.tally.trials > 0 && !comparison.main.set.is_barbarian() {
        body.push("By chance alone, 95% of the time:".into());
        body.extend(intervals(results).iter().map(|line| format!("  {line}")));
    }
    body.extend(other_answer_keys(results));
    section("BARBARIAN AVG Damage:", body)
}

/// What a class finds in an answer key that doubles from 10, where the exercise says 11.
fn other_answer_keys(results: &Results) -> Option<String> {
    let mut character = results.set.character.clone();
    let doubles_as_usual = |weapon: &Weapon| !weapon.written.lines[0].rules.has(Rule::DoubleFrom);
    if character.number(Rule::DoubleFrom) != Some(BARBARIAN_FROM)
        || !results.set.weapons.iter().all(doubles_as_usual)
    {
        return None;
    }
    character.set(Rule::DoubleFrom, Some(Value::Number(OTHER_KEYS_FROM)));
    let set = results.set.for_character(&character).ok().filter(WeaponSet::is_quick);
    let means =
        set.and_then(|set| Odds::new(&set, &mut ExactCalculator::default()).ok()).map(|odds| {
            let means: Vec<String> =
                odds.weapons.iter().map(|weapon| weapon.mean.as_amount()).collect();
            format!(", and get exactly {}", text::spoken_list(&means))
        });
    Some(format!(
        "Some answer keys double from {OTHER_KEYS_FROM}{}: for those, give --double-from {OTHER_KEYS_FROM}.",
        means.unwrap_or_default()
    ))
}

/// Each line of a turn: what was understood, its part of the damage, and how often it lands.
fn turn_lines(weapon: &Weapon, odds: &WeaponOdds) -> Vec<String> {
    let line = |(position, figures): (usize, &LineOdds)| {
        let share = percent(odds.damage_share(position), 1);
        let is_save = weapon.turn.lines[position].rules.is_save();
        let landing = match figures.hit_share() {
            Some(fails) if is_save => format!("{} of its saves fail", percent(fails, 1)),
            Some(hits) => format!("{} of its attacks hit", percent(hits, 1)),
            None => "it never happens".into(),
        };
        let text = weapon.line_text(position);
        let mean = trimmed(figures.mean, 3);
        format!("  line {}: {text}: mean {mean}, {share} of the damage; {landing}", position + 1)
    };
    odds.lines.iter().enumerate().map(line).collect()
}

fn exact_figures(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    for (weapon, odds) in results.set.weapons.iter().zip(&results.odds.weapons) {
        lines.push(format!("{} is {}", weapon.name, weapon.in_words()));
        let mean = odds.mean.as_amount();
        let spread = trimmed(odds.deviation, 3);
        lines.push(format!("  mean {mean}, standard deviation {spread}, range {}", weapon.range()));
        if shows_wins(results) {
            let by = odds.margin.map(|margin| format!(", by {} on average", trimmed(margin, 3)));
            lines.push(format!("  wins {}{}", odds.wins.as_chance(), by.unwrap_or_default()));
        }
        if odds.gains_in_a_long_fight() {
            lines.push(format!("  in a long fight, mean {}", trimmed(odds.sustained_mean, 3)));
        }
        if weapon.is_real_turn() {
            lines.extend(turn_lines(weapon, odds));
        }
    }
    if shows_wins(results) {
        lines.push(format!("Ties {}", results.odds.ties.as_chance()));
    }
    lines
}

fn intervals(results: &Results) -> Vec<String> {
    let mut lines = each(results, |weapon, name| {
        let (fewest, most) = results.intervals[weapon];
        let wins = shows_wins(results).then(|| format!("wins {fewest}–{most}"));
        let averages = results.mean_range(weapon).map(|(least, most)| {
            let (least, most) = text::figures::told_apart(least, most);
            format!("averages {least}–{most}")
        });
        let ranges: Vec<String> = wins.into_iter().chain(averages).collect();
        format!("{name} {}", text::spoken_list(&ranges))
    });
    if let Some((fewest, most)) = results.intervals.last()
        && shows_wins(results)
    {
        lines.push(format!("Ties {fewest}–{most}"));
    }
    lines
}

fn felling(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    for (weapon, odds) in results.set.weapons.iter().zip(&results.odds.weapons) {
        if let Some(health) = weapon.target_health() {
            let turns = (1..).zip(&odds.felled_by_turn);
            let turns =
                turns.map(|(turn, &chance)| format!("  by turn {turn:>2}: {}", percent(chance, 2)));
            let name = &weapon.name;
            let heading =
                format!("{name} fells {health} health (followed for at most {MAX_TURNS} turns):");
            lines.extend(section(&heading, turns.collect()));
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

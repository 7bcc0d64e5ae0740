//! The text of `neck weapons`: the classroom's layout, and then an answer key.

use crate::{
    text::{
        self,
        figures::{counted, percent, trimmed},
    },
    ui::histogram::{Bins, TextHistogram},
    weapons::{Rule, Study, odds::MOST_TURNS, study::Contest, verdict},
};

/// A study as lines of text.
pub fn plain(study: &Study) -> Vec<String> {
    let main = &study.main;
    let mut lines = vec!["WEAPONS TEST:".into()];
    lines.extend(each(main, |weapon, name| format!("{name}: {}", study.singles[weapon])));
    lines.extend(verdict::single_roll(study));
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
    lines.extend(barbarian(study));
    lines.extend(section("EXACT FIGURES:", exact_figures(main)));
    if !main.lineup.is_barbarian() {
        lines.extend(advice(main));
    }
    lines.extend(main.lineup.notes());
    if main.tally.trials > 0 {
        lines.extend(section("BY CHANCE ALONE, 95% OF THE TIME:", luck(main)));
    }
    lines.extend(felling(main));
    lines.extend(histograms(main));
    lines.extend([String::new(), format!("Seed: {}", study.seed)]);
    lines
}

/// A line for each weapon, from its position and its name.
fn each(contest: &Contest, line: impl Fn(usize, &str) -> String) -> Vec<String> {
    (0..contest.odds.weapons.len()).map(|weapon| line(weapon, contest.name(weapon))).collect()
}

fn section(heading: &str, body: Vec<String>) -> Vec<String> {
    [String::new(), heading.into()].into_iter().chain(body).collect()
}

fn advice(contest: &Contest) -> Vec<String> {
    [verdict::recommendation(contest)].into_iter().chain(verdict::disagreement(contest)).collect()
}

fn barbarian(study: &Study) -> Vec<String> {
    let Some(contest) = study.barbarian() else {
        return section("BARBARIAN:", vec!["Doubled, this damage would pass a limit.".into()]);
    };
    let mut body = each(contest, |weapon, name| {
        let (odds, record) = (&contest.odds.weapons[weapon], &contest.tally.records[weapon]);
        let from = contest.lineup.weapons[weapon].rules.get(Rule::DoubleFrom).unwrap_or_default();
        let tried = match contest.tally.trials {
            0 => String::new(),
            _ => format!("{:.2} with {}; ", record.mean(), counted(record.wins, "win", "wins")),
        };
        format!("{name}: {tried}exactly {}, doubling from {from}", odds.mean.as_amount())
    });
    body.extend(advice(contest));
    let said_later = study.main.lineup.notes();
    body.extend(contest.lineup.notes().into_iter().filter(|note| !said_later.contains(note)));
    section("BARBARIAN AVG Damage:", body)
}

fn exact_figures(contest: &Contest) -> Vec<String> {
    let mut lines = Vec::new();
    for (weapon, odds) in contest.lineup.weapons.iter().zip(&contest.odds.weapons) {
        lines.push(format!("{} is {}", weapon.name, weapon.in_words()));
        let (mean, spread) = (odds.mean.as_amount(), trimmed(odds.deviation, 3));
        lines.push(format!("  mean {mean}, standard deviation {spread}, range {}", weapon.range()));
        let by = odds.margin.map(|margin| format!(", by {} on average", trimmed(margin, 3)));
        lines.push(format!("  wins {}{}", odds.wins.as_chance(), by.unwrap_or_default()));
    }
    lines.push(format!("Ties {}", contest.odds.ties.as_chance()));
    lines
}

fn luck(contest: &Contest) -> Vec<String> {
    let mut lines = each(contest, |weapon, name| {
        let (fewest, most) = contest.luck[weapon];
        let averages = contest.mean_range(weapon).map(|(least, most)| {
            let (least, most) = text::figures::told_apart(least, most);
            format!(" and averages {least}–{most}")
        });
        format!("{name} wins {fewest}–{most}{}", averages.unwrap_or_default())
    });
    lines.extend(contest.luck.last().map(|(fewest, most)| format!("Ties {fewest}–{most}")));
    lines
}

fn felling(contest: &Contest) -> Vec<String> {
    let mut lines = Vec::new();
    for (weapon, odds) in contest.lineup.weapons.iter().zip(&contest.odds.weapons) {
        if let Some(health) = weapon.target_health() {
            let turns = (1..).zip(&odds.felled_by_turn);
            let turns =
                turns.map(|(turn, &chance)| format!("  by turn {turn:>2}: {}", percent(chance, 2)));
            lines.extend(section(
                &format!(
                    "{} fells {health} health (followed for at most {MOST_TURNS} turns):",
                    weapon.name
                ),
                turns.collect(),
            ));
        }
    }
    lines
}

fn histograms(contest: &Contest) -> Vec<String> {
    let weapons = 0..contest.odds.weapons.len();
    let exact = |weapon: usize| contest.odds.weapons[weapon].damage.outcomes().iter().copied();
    let bins = Bins::covering(&contest.chart_range(), 40);
    let tallest = (weapons.clone())
        .flat_map(|weapon| {
            [bins.gather(exact(weapon)), bins.gather(contest.shares(weapon))].concat()
        })
        .fold(0.0, f64::max);
    let chart = |weapon: usize| {
        let histogram = TextHistogram {
            heading: "Damage",
            bins,
            exact: bins.gather(exact(weapon)),
            simulated: (contest.tally.trials > 0).then(|| bins.gather(contest.shares(weapon))),
            tallest,
        };
        section(&format!("Histogram of {}:", contest.name(weapon)), histogram.lines())
    };
    weapons.flat_map(chart).collect()
}

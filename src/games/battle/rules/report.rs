//! A battle as text, JSON or CSV.

use std::io::Write;

use serde::Serialize;
use serde_json::json;

use super::{
    Fight, Simulation, Tally, commentary,
    odds::{self, Odds},
    tally::Intervals,
};
use crate::{
    dice::trials,
    games::fight::{Fighter, Pair},
    text::{
        self,
        figures::percent,
        histogram::{Bins, TextHistogram},
    },
};

/// Lengths rarer than this are left off the end of a histogram.
const MIN_SHOWN_CHANCE: f64 = 5e-5;

/// The arithmetic of one blow, "9 + 3 = 12", padded so that the blows of a fight line up.
pub fn blow(fight: &Fight, round: usize, side: usize) -> String {
    let pair = &fight.pair;
    let digits = |of: fn(&Fighter) -> u16| of(&pair[0]).max(of(&pair[1])).to_string().len();
    let rolls = digits(Fighter::max_damage);
    let bonuses = digits(|fighter| fighter.bonus);
    let totals = digits(|fighter| fighter.max_damage() + fighter.bonus);
    let roll = fight.rounds[round].rolls[side];
    let damage = fight.rounds[round].damage[side];
    match pair[side].bonus {
        0 if pair[1 - side].bonus == 0 => format!("{damage:>totals$}"),
        0 => format!("{:rolls$}   {:bonuses$}   {damage:>totals$}", "", ""),
        bonus => format!("{roll:>rolls$} + {bonus:>bonuses$} = {damage:>totals$}"),
    }
}

/// What a blow did to the other fighter's health: "42 → 30".
pub fn health_change(fight: &Fight, round: usize, side: usize) -> String {
    let digits = fight.pair.full_health().into_iter().max().unwrap_or(0).to_string().len();
    let [before, after] = [round, round + 1].map(|rounds| fight.health_after(rounds)[1 - side]);
    format!("{before:>digits$} → {after:>digits$}")
}

/// The bins and the exact and simulated shares of a histogram of lengths.
pub fn lengths(odds: &Odds, tally: &Tally, columns: u16) -> (Bins, Vec<f64>, Vec<f64>) {
    let longest = (1..).zip(&odds.lengths).filter(|&(_, &chance)| chance > MIN_SHOWN_CHANCE).last();
    let bins = Bins::covering(&(1..=longest.map_or(1, |(rounds, _)| rounds)), columns);
    let simulated = tally.lengths.iter().map(|&count| tally.share(count));
    (bins, bins.gather((1..).zip(odds.lengths.iter().copied())), bins.gather((1..).zip(simulated)))
}

/// A battle as lines of text, followed by any tally of many.
pub fn plain(fight: &Fight, tally: Option<&Tally>) -> Vec<String> {
    let pair = &fight.pair;
    let odds_by_round = odds::by_round(fight);
    let names = commentary::ending_names(pair);
    let odds_line = |endings: [f64; 3], places| {
        let each = [0, 1, 2]
            .map(|ending| format!("{} {}", names[ending], percent(endings[ending], places)));
        format!("Odds: {}", each.join(", "))
    };
    let width = text::width(&pair[0].name).max(text::width(&pair[1].name));
    let name = |side: usize| text::pad(&pair[side].name, width);
    let start = Odds::at_start(pair);

    let mut lines = vec![
        commentary::introduction(pair, 0),
        commentary::introduction(pair, 1),
        format!("{}; {:.5} rounds on average", odds_line(start.endings, 4), start.mean_rounds()),
    ];
    for round in 0..fight.rounds.len() {
        lines.push(String::new());
        lines.push(format!("Round {}: {}", round + 1, commentary::remark(fight, round)));
        for side in [0, 1] {
            let blow = blow(fight, round, side);
            let change = health_change(fight, round, side);
            lines.push(format!("  {} hits for {blow}   {} {change}", name(side), name(1 - side)));
        }
        if round + 1 < fight.rounds.len() {
            lines.push(format!("  {}", odds_line(odds_by_round[round + 1], 1)));
        }
    }
    lines.extend([String::new(), commentary::announcement(fight)]);
    lines.push(commentary::turning_point(fight, &odds_by_round));
    lines.extend(tally.map(|tally| tally_lines(tally, &start, &names)).unwrap_or_default());
    lines.extend([String::new(), format!("Seed: {}", fight.seed)]);
    lines
}

/// `tally` beside the exact `odds`. `names` are those of the endings.
fn tally_lines(tally: &Tally, odds: &Odds, names: &[String; 3]) -> Vec<String> {
    let mut lines = vec![String::new(), format!("{}:", tally.counted())];
    for ((name, count), chance) in names.iter().zip(tally.endings).zip(odds.endings) {
        let share = percent(tally.share(count), 2);
        lines.push(format!("  {name}: {count} ({share}; exactly {})", percent(chance, 4)));
    }
    let means = format!("{:.3} (exactly {:.5})", tally.mean_rounds(), odds.mean_rounds());
    lines.extend([format!("  Rounds on average: {means}"), String::new()]);

    let (bins, exact, simulated) = lengths(odds, tally, 40);
    let tallest = exact.iter().chain(&simulated).copied().fold(0.0, f64::max);
    let simulated = Some(simulated);
    lines.extend(TextHistogram { heading: "Rounds", bins, exact, simulated, tallest }.lines());

    let intervals = Intervals::new(odds, tally.trials());
    lines.extend([String::new(), "By chance alone, 95% of the time:".into()]);
    for (name, (fewest, most)) in names.iter().zip(intervals.endings) {
        lines.push(format!("  {name}: {fewest}–{most}"));
    }
    lines.extend(intervals.mean_rounds_text().map(|range| format!("  Rounds on average: {range}")));
    lines
}

/// A battle as the JSON object documented in `docs/command-line.md`.
pub fn json(fight: &Fight, tally: Option<&Tally>) -> impl Serialize {
    let odds = Odds::at_start(&fight.pair);
    let fighters = fight.pair.fighters().map(|fighter| {
        json!({
            "name": fighter.name,
            "power": fighter.power,
            "bonus": fighter.bonus,
            "max_damage": fighter.max_damage(),
            "max_health": fighter.max_health(),
        })
    });
    let rounds =
        fight.rounds.iter().map(|round| json!({"damage": round.damage, "health": round.health}));
    let mut report = json!({
        "seed": fight.seed,
        "fighters": fighters,
        "rounds": rounds.collect::<Vec<_>>(),
        "winner": fight.ending().winner().map(|side| &fight.pair[side].name),
        "exact": {
            "wins": odds.endings[..2],
            "both_fall": odds.endings[2],
            "mean_rounds": odds.mean_rounds(),
            "lengths": (1..).zip(&odds.lengths).filter(|&(_, &p)| p > 0.0).collect::<Vec<(u32, _)>>(),
        },
    });
    if let Some(tally) = tally {
        report["simulated"] = json!({
            "trials": tally.trials(),
            "wins": tally.endings[..2],
            "both_fall": tally.endings[2],
            "mean_rounds": tally.mean_rounds(),
            "lengths": (1..).zip(&tally.lengths).filter(|&(_, &n)| n > 0).collect::<Vec<(u32, _)>>(),
        });
        let intervals = Intervals::new(&odds, tally.trials());
        report["ranges_95"] = json!({
            "wins": intervals.endings[..2],
            "both_fall": intervals.endings[2],
            "mean_rounds": intervals.mean_rounds,
        });
    }
    report
}

fn headings(pair: &Pair, figure: &str) -> [String; 2] {
    pair.fighters().map(|fighter| text::spreadsheet_safe(&format!("{} {figure}", fighter.name)))
}

/// Writes a row for each round of a battle.
pub fn rounds_csv(fight: &Fight, output: impl Write) -> csv::Result<()> {
    let mut table = csv::Writer::from_writer(output);
    table.serialize(("round", headings(&fight.pair, "damage"), headings(&fight.pair, "health")))?;
    for (number, round) in (1..).zip(&fight.rounds) {
        table.serialize((number, round.damage, round.health))?;
    }
    Ok(table.flush()?)
}

/// Writes a row for each of many battles. `on_progress` receives the number of rows written.
pub fn battles_csv(
    simulation: &Simulation,
    battles: u64,
    output: impl Write,
    mut on_progress: impl FnMut(u64),
) -> csv::Result<()> {
    let names = simulation.pair.fighters().map(|fighter| text::spreadsheet_safe(&fighter.name));
    let mut table = csv::Writer::from_writer(output);
    table.serialize(("battle", "rounds", headings(&simulation.pair, "health"), "winner"))?;
    let mut number = 0;
    for (block, size) in trials::blocks(battles) {
        for (rounds, last) in simulation.outcomes(block, size) {
            number += 1;
            let winner = last.ending().winner().map(|side| &names[side]);
            table.serialize((number, rounds, last.health, winner))?;
        }
        on_progress(number);
    }
    Ok(table.flush()?)
}

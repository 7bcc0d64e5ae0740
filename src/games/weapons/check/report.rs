//! A check as text and as JSON.

use az::{Az, SaturatingAs};
use serde_json::{Value, json};

use super::{Check, pearson::Pearson};
use crate::text::{
    self,
    figures::{counted, grouped, trimmed},
};

const MAX_CHART_ROWS: usize = 24;
const BAR_COLUMNS: f64 = 40.0;
pub(super) const TEXT_COLUMNS: u16 = 78;
/// Fewer rolls than this show only a gross fault.
const FEW_ROLLS: u64 = 100;
const SUGGESTED_RUNS: u64 = 1000;
/// How many different impossible totals are named.
const MAX_NAMED: usize = 10;
/// In a chart with more totals than rows, tails rarer than this join the first and last rows.
const CHART_TAIL: f64 = 0.001;
/// Exact distributions end where their chances grow too small. Past one this small, they may have.
const NEGLIGIBLE_CHANCE: f64 = 1e-12;

/// The check as one JSON object.
pub fn json(check: &Check) -> Value {
    let impossible = check.counts.outside(&check.target.damage).into_iter().map(|(total, rolled)| {
        json!({"roll": total, "count": rolled.count, "first_line": rolled.first_line})
    });
    let mut report = json!({
        "weapon": check.target.name,
        "count": check.counts.count(),
        "mean": check.counts.mean(),
        "p_value": check.fit.p_value(),
        "fits": check.fits(),
        "slip": check.slip.map(super::Slip::name),
        "exact_mean": check.target.damage.mean(),
        "chi_squared": null,
        "degrees_of_freedom": null,
        "needed": null,
        "notes": check.notes(),
        "impossible": impossible.collect::<Vec<_>>(),
    });
    match check.fit {
        Pearson::Tested { chi_squared, degrees_of_freedom, .. } => {
            report["chi_squared"] = chi_squared.into();
            report["degrees_of_freedom"] = degrees_of_freedom.into();
        }
        Pearson::TooFew { needed } => report["needed"] = needed.into(),
        Pearson::Impossible { .. } | Pearson::Constant => {}
    }
    report
}

/// The check as lines of text: a chart of the rolls, and then the verdict.
pub fn plain(check: &Check) -> Vec<String> {
    let heading = format!(
        "{}: {}, averaging {}. The exact average is {}.",
        check.target.name,
        counted(check.counts.count(), "roll", "rolls"),
        trimmed(check.counts.mean(), 2),
        trimmed(check.target.damage.mean(), 2),
    );
    let mut lines = vec![heading, String::new()];
    lines.extend(chart(check));
    lines.push(String::new());
    lines.extend(verdict(check).iter().flat_map(|paragraph| text::wrap(paragraph, TEXT_COLUMNS)));
    lines.extend(how_to_roll_more(check));
    lines
}

/// The shell loop that makes more rolls, if these are too few to be sure of.
pub(super) fn how_to_roll_more(check: &Check) -> Option<String> {
    let runs = match check.fit {
        Pearson::TooFew { needed } => needed.max(SUGGESTED_RUNS),
        Pearson::Tested { .. } if check.counts.count() < FEW_ROLLS => SUGGESTED_RUNS,
        _ => return None,
    };
    Some(format!(
        "For more rolls, run the program many times:\n  \
         for i in $(seq {runs}); do python3 program.py; done > rolls.txt"
    ))
}

fn verdict(check: &Check) -> Vec<String> {
    let name = &check.target.name;
    let mut paragraphs = vec![match check.fit {
        Pearson::TooFew { needed } => {
            format!("Too few rolls to tell: the test needs at least {}.", grouped(needed))
        }
        _ if check.fits() == Some(true) => format!("The rolls fit {name}."),
        _ => format!("The rolls do not fit {name}."),
    }];
    match check.fit {
        Pearson::Impossible { rolls } => paragraphs.extend(impossible(check, rolls)),
        Pearson::Tested { chi_squared, degrees_of_freedom, p_value } => {
            paragraphs.push(format!(
                "Chi-squared is {chi_squared:.2} with {} of freedom, and {}: the chance that \
                 honest rolls stray this far. They fit unless p < 0.001.",
                counted(degrees_of_freedom.az(), "degree", "degrees"),
                p_in_words(p_value),
            ));
            if check.fits() == Some(true) && check.counts.count() < FEW_ROLLS {
                paragraphs.push("So few rolls show only a gross fault.".into());
            }
        }
        Pearson::Constant | Pearson::TooFew { .. } => {}
    }
    paragraphs.extend(check.slip.map(|slip| {
        format!("They do fit a common slip, '{}': {}", slip.name(), slip.explanation())
    }));
    paragraphs.extend(check.notes());
    paragraphs
}

/// A p-value, rounded down so that one under the limit never reads as the limit.
fn p_in_words(p_value: f64) -> String {
    let scale = if p_value < 0.01 { 1e6 } else { 1e3 };
    match (p_value * scale).floor() / scale {
        0.0 => "p < 0.000001".into(),
        rounded => format!("p = {}", trimmed(rounded, 6)),
    }
}

fn impossible(check: &Check, rolls: u64) -> Vec<String> {
    let damage = &check.target.damage;
    let totals = check.counts.outside(damage);
    let may_be_cut = damage.outcomes().iter().any(|&(_, chance)| chance < NEGLIGIBLE_CHANCE);
    let hedge = if may_be_cut { ", or all but" } else { "" };
    let mut lines = vec![format!("{} impossible{hedge}:", counted(rolls, "is", "are"))];
    lines.extend(totals.iter().take(MAX_NAMED).map(|(total, rolled)| match rolled.count {
        1 => format!("  {total}, on line {}", rolled.first_line),
        count => {
            format!("  {total}, {} times, first on line {}", grouped(count), rolled.first_line)
        }
    }));
    if totals.len() > MAX_NAMED {
        lines.push("  and others".into());
    }
    if totals.iter().any(|&(total, _)| total < 0) {
        lines.push("Damage below 0 counts as 0.".into());
    }
    lines
}

/// Some neighbouring totals in the chart.
struct ChartRow {
    label: String,
    rolled: u64,
    expected: f64,
}

fn chart(check: &Check) -> Vec<String> {
    let rows = chart_rows(check);
    let longest = rows.iter().map(|row| row.expected.max(row.rolled.az())).fold(0.0, f64::max);
    let columns = |count: f64| (count / longest * BAR_COLUMNS).round().saturating_as::<usize>();
    let label_width = rows.iter().map(|row| row.label.chars().count()).fold(5, usize::max);
    let width = grouped(check.counts.count()).len().max(7) + 1;
    let mut lines = vec![format!(
        "{:>label_width$} {:>width$}  {:>width$}  █ rolled, | expected",
        "Total", "Rolled", "Expected"
    )];
    for ChartRow { label, rolled, expected } in rows {
        let bar = columns(rolled.az());
        let mark = columns(expected);
        let up_to_mark = "█".repeat(bar.min(mark));
        let past_mark = "█".repeat(bar.saturating_sub(mark));
        let rolled = grouped(rolled);
        let expected = if expected < 1000.0 {
            format!("{expected:.1}")
        } else {
            grouped(expected.round().az())
        };
        lines.push(format!(
            "{label:>label_width$} {rolled:>width$}  {expected:>width$}  {up_to_mark:·<mark$}|{past_mark}"
        ));
    }
    lines
}

fn chart_rows(check: &Check) -> Vec<ChartRow> {
    let damage = &check.target.damage;
    let least = damage.quantile(CHART_TAIL);
    let most = damage.quantile(1.0 - CHART_TAIL);
    let totals_per_row = (most - least) / MAX_CHART_ROWS.az::<i64>() + 1;
    let has_room = damage.outcomes().len() <= MAX_CHART_ROWS;
    let row_of = |total: i64| {
        if has_room { total } else { (total.clamp(least, most) - least) / totals_per_row }
    };
    let row = |outcomes: &[(i64, f64)]| {
        let from = outcomes[0].0;
        let to = outcomes[outcomes.len() - 1].0;
        let chance: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
        ChartRow {
            label: if from == to { from.to_string() } else { format!("{from}–{to}") },
            rolled: outcomes.iter().map(|&(total, _)| check.counts.of(total)).sum(),
            expected: chance * check.counts.count().az::<f64>(),
        }
    };
    damage.outcomes().chunk_by(|a, b| row_of(a.0) == row_of(b.0)).map(row).collect()
}

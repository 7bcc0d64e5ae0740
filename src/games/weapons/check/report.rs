//! A check as text and as JSON.

use az::{Az, SaturatingAs};
use serde_json::{Value, json};

use super::{
    pearson::Pearson,
    slips::Slip,
    verdict::{Check, Verdict},
};
use crate::text::{
    self,
    figures::{counted, grouped, trimmed},
};

const MAX_CHART_ROWS: usize = 24;
const BAR_COLUMNS: f64 = 40.0;
pub const TEXT_COLUMNS: u16 = 78;
pub const CLOCK_ADVICE: &str = "The program seems to seed from the clock, so every run in the \
    same second rolls the same. Have it make all the rolls in one run, or take out its seed.";
/// How many different impossible totals are named.
const MAX_NAMED: usize = 10;
/// In a chart with more totals than rows, tails rarer than this join the first and last rows.
const CHART_TAIL: f64 = 0.001;
/// A distribution with a chance this small may have been cut short, as that of `1d6!` is.
const NEGLIGIBLE_CHANCE: f64 = 1e-12;

pub fn json(check: &Check) -> Value {
    let impossible = check.counts.impossible().into_iter().map(|(total, rolled)| {
        json!({"roll": total, "count": rolled.count, "first_line": rolled.first_line})
    });
    let mut report = json!({
        "weapon": check.target.name,
        "count": check.counts.count(),
        "mean": check.counts.mean(),
        "p_value": check.pearson.p_value(),
        "fits": check.verdict.fits(),
        "slip": check.verdict.slip().map(Slip::name),
        "open_slip": null,
        "exact_mean": check.target.damage.mean(),
        "chi_squared": null,
        "degrees_of_freedom": null,
        "needed": null,
        "notes": notes(check),
        "impossible": impossible.collect::<Vec<_>>(),
    });
    if let Pearson::Tested { chi_squared, degrees_of_freedom, .. } = check.pearson {
        report["chi_squared"] = chi_squared.into();
        report["degrees_of_freedom"] = degrees_of_freedom.into();
    }
    if let Verdict::TooFew { open_slip, needed } = check.verdict {
        report["open_slip"] = open_slip.map(Slip::name).into();
        report["needed"] = needed.into();
    }
    report
}

/// A chart of the rolls, and then the verdict.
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
    lines
}

fn verdict(check: &Check) -> Vec<String> {
    let name = &check.target.name;
    let described = |slip: Slip| format!("'{}': {}", slip.name(), slip.explanation());
    let mut paragraphs = match check.verdict {
        Verdict::Fit => vec![format!("The rolls fit {name}. Every slip is ruled out.")],
        Verdict::DoNotFit { .. } => vec![format!("The rolls do not fit {name}.")],
        Verdict::TooFew { needed, .. } => {
            vec![format!("Can't tell yet. About {} rolls in all would settle it.", grouped(needed))]
        }
        Verdict::Repeats => vec!["Can't tell: the rolls repeat themselves, in long runs.".into()],
    };
    if let Some(slip) = check.verdict.slip() {
        paragraphs.push(format!("They are far likelier from the slip {}", described(slip)));
    } else if let Verdict::TooFew { open_slip: Some(slip), .. } = check.verdict {
        paragraphs.push(format!("They could still come from the slip {}", described(slip)));
    }
    match check.pearson {
        Pearson::Impossible { rolls } => paragraphs.extend(impossible(check, rolls)),
        Pearson::Tested { chi_squared, degrees_of_freedom, p_value } => paragraphs.push(format!(
            "Chi-squared is {chi_squared:.2} with {} of freedom, and {}: the chance that honest \
             rolls stray this far. That test fails at p < 0.001.",
            counted(degrees_of_freedom.az(), "degree", "degrees"),
            p_in_words(p_value),
        )),
        Pearson::TooFew => {}
    }
    paragraphs.extend(notes(check));
    paragraphs
}

/// What was assumed or left out in reading the rolls and the weapon.
fn notes(check: &Check) -> Vec<String> {
    let mut notes = Vec::from_iter(check.read_notes.taken.clone());
    notes.extend(check.read_notes.warnings());
    if check.verdict == Verdict::Repeats {
        notes.push(CLOCK_ADVICE.into());
    }
    notes.extend(check.target.notes.clone());
    notes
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
    let totals = check.counts.impossible();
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

/// One total, or several neighbouring ones where there are too many for a row each.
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
        let (from, _) = outcomes[0];
        let (to, _) = outcomes[outcomes.len() - 1];
        let chance: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
        ChartRow {
            label: if from == to { from.to_string() } else { format!("{from}–{to}") },
            rolled: outcomes.iter().map(|&(total, _)| check.counts.of(total)).sum(),
            expected: chance * check.counts.count().az::<f64>(),
        }
    };
    damage
        .outcomes()
        .chunk_by(|&(left, _), &(right, _)| row_of(left) == row_of(right))
        .map(row)
        .collect()
}

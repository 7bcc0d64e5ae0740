//! A comparison as text, JSON or CSV.

mod armour_table;
mod json;
mod plain;

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

pub use armour_table::ArmourTable;
pub use json::json;
pub use plain::plain;

use super::Comparison;
use crate::{dice::exact::Distribution, text};

/// Writes a row for each trial, with each weapon's damage and the winner, if there is one.
/// `on_progress` is told how many rows are done.
pub fn csv(
    comparison: &Comparison,
    trials: u64,
    output: impl Write,
    mut on_progress: impl FnMut(u64),
) -> csv::Result<()> {
    let weapons = comparison.main.set.weapons.iter();
    let names: Vec<String> = weapons.map(|weapon| text::spreadsheet_safe(&weapon.name)).collect();
    let mut table = csv::Writer::from_writer(output);
    table.serialize(("trial", &names, "winner"))?;
    let mut trial = 0;
    for columns in comparison.damages(trials) {
        for row in 0..columns[0].len() {
            let damages: Vec<i32> = columns.iter().map(|column| column[row]).collect();
            let winner = super::odds::sole_leader(damages.iter().copied().map(f64::from));
            trial += 1;
            table.serialize((trial, damages, winner.map(|winner| &names[winner])))?;
        }
        on_progress(trial);
    }
    table.flush().map_err(io::Error::into)
}

/// Writes a row for each damage that any weapon can deal, with each weapon's exact chance of that
/// damage and of at least that.
pub fn distribution_csv(comparison: &Comparison, output: impl Write) -> csv::Result<()> {
    let set = &comparison.main.set;
    let odds = &comparison.main.odds;
    let headings = set.weapons.iter().flat_map(|weapon| {
        ["exactly", "at least"]
            .map(|chance| text::spreadsheet_safe(&format!("{} {chance}", weapon.name)))
    });
    let mut table = csv::Writer::from_writer(output);
    table.serialize(("damage", headings.collect::<Vec<_>>()))?;

    let distributions = || odds.weapons.iter().map(|weapon| &weapon.damage);
    let damages: BTreeSet<i64> =
        distributions().flat_map(Distribution::outcomes).map(|&(damage, _)| damage).collect();
    let tails: Vec<Vec<f64>> = distributions().map(Distribution::chances_of_at_least).collect();
    for damage in damages {
        let chances = distributions().zip(&tails).flat_map(|(distribution, tail)| {
            let outcomes = distribution.outcomes();
            let next = outcomes.partition_point(|&(total, _)| total < damage);
            let exactly = outcomes.get(next).filter(|&&(total, _)| total == damage);
            [exactly.map_or(0.0, |&(_, chance)| chance), tail.get(next).copied().unwrap_or(0.0)]
        });
        table.serialize((damage, chances.collect::<Vec<_>>()))?;
    }
    table.flush().map_err(io::Error::into)
}

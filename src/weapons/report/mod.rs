//! A comparison as text, JSON or CSV.

mod json;
mod plain;

use std::io::{self, Write};

pub use json::json;
pub use plain::plain;

use super::Comparison;
use crate::text;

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

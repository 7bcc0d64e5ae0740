//! The report of `--ac 10-20`: each weapon's mean damage against each armour class.

use std::{io::Write, ops::RangeInclusive};

use serde_json::json;

use crate::{
    dice::{Cancellation, exact::CalculationError},
    games::weapons::rules::{armour::ArmourCurves, comparison::Results, target, verdict},
    text,
};

/// The widest that a weapon's name makes its column.
const NAME_WIDTH: u16 = 18;

pub struct ArmourTable<'a> {
    results: &'a Results,
    question: String,
    curves: ArmourCurves,
}

impl<'a> ArmourTable<'a> {
    pub fn new(
        results: &'a Results,
        classes: RangeInclusive<i32>,
    ) -> Result<Self, CalculationError> {
        let question = target::question(&results.set.weapons, Some(&classes));
        let curves = ArmourCurves::over(classes, &results.set, Cancellation::NEVER)?;
        Ok(Self { results, question, curves })
    }

    /// Each armour class with every weapon's mean against it.
    fn rows(&self) -> impl Iterator<Item = (i64, Vec<f64>)> {
        let means_at = |row: usize| self.curves.means.iter().map(|means| means[row]).collect();
        self.curves.classes.iter().enumerate().map(move |(row, &class)| (class, means_at(row)))
    }

    pub fn plain(&self) -> Vec<String> {
        let set = &self.results.set;
        let mut lines = vec![format!("{}.", self.question)];
        if set.weapons.len() > 1 {
            lines.push(verdict::armour_leads(self.results, &self.curves));
        }
        lines.extend(set.notes());
        lines.extend([String::new(), "MEAN DAMAGE A TURN:".into()]);

        let names = set.distinct_names(NAME_WIDTH);
        let in_columns = |first: String, cells: Vec<String>| {
            let mut line = format!("{first:>2}");
            for (cell, name) in cells.iter().zip(&names) {
                let padding = text::width(name).max(8).saturating_sub(text::width(cell));
                line += &" ".repeat(usize::from(padding) + 2);
                line += cell;
            }
            line
        };
        lines.push(in_columns("AC".into(), names.clone()));
        for (class, means) in self.rows() {
            let cells = means.iter().map(|mean| format!("{mean:.2}")).collect();
            lines.push(in_columns(class.to_string(), cells));
        }
        lines
    }

    pub fn json(&self) -> serde_json::Value {
        let set = &self.results.set;
        let weapons = set.weapons.iter().zip(&self.curves.means);
        let weapons = weapons.map(|(weapon, means)| json!({"name": weapon.name, "means": means}));
        json!({
            "question": self.question,
            "armour_classes": self.curves.classes,
            "weapons": weapons.collect::<Vec<_>>(),
            "notes": set.notes(),
        })
    }

    pub fn csv(&self, output: impl Write) -> csv::Result<()> {
        let weapons = self.results.set.weapons.iter();
        let names: Vec<_> = weapons.map(|weapon| text::spreadsheet_safe(&weapon.name)).collect();
        let mut table = csv::Writer::from_writer(output);
        table.serialize(("ac", names))?;
        self.rows().try_for_each(|row| table.serialize(row))?;
        Ok(table.flush()?)
    }
}

//! The terms that are more than plain dice: `12 (2d8 + 3)`, `max(1d8, 1d6)` and `8d6cs>=4`.

use az::SaturatingAs;

use super::{FormulaParser, ParseError};
use crate::dice::{Die, Expression, Extreme, Keep, Pool, exact::quick_mean};

impl FormulaParser<'_> {
    /// Reads the bracketed dice after `stated`, which must be their mean, rounded down.
    pub(super) fn stat_block(
        &mut self,
        stated: i64,
        start: usize,
    ) -> Result<Expression, ParseError> {
        let has_space = self.cursor.next_token().start > self.cursor.start;
        let dice = self.in_brackets(Self::sum)?;
        let mean = quick_mean(&dice).map(|mean| (mean + 1e-9).floor().saturating_as());
        if mean != Some(stated) || dice.pools().is_empty() {
            let message = format!(
                "{stated} is not the mean of these dice, as it would be in a stat block: \
                 write {stated}*({dice}) to multiply, or {dice} alone"
            );
            return Err(self.cursor.error_since(start, message));
        }
        if !has_space {
            let message = format!(
                "{stated}({dice}) has two meanings: write \"{stated}*({dice})\" to multiply, or \
                 \"{dice}\" if {stated} is a stat block's mean"
            );
            return Err(self.cursor.error_since(start, message).with_draft(format!("({dice})")));
        }
        Ok(dice)
    }

    /// Reads the brackets after `max` or `min`, which began at `start`.
    pub(super) fn extreme(&mut self, name: &str, start: usize) -> Result<Expression, ParseError> {
        let term = self.terms;
        let had_name = self.first_name.is_some();
        let formulas = self.in_brackets(|parser| {
            let mut formulas = vec![parser.sum()?];
            while parser.cursor.token(&[","]).is_some() {
                formulas.push(parser.sum()?);
            }
            Ok(formulas)
        })?;
        if formulas.len() < 2 || self.terms == term {
            let message =
                format!("{name} needs dice, and two or more formulas: write {name}(1d8, 1d6)");
            return Err(self.cursor.error_since(start, message));
        }
        // All that is inside makes one term.
        self.terms = term + 1;
        if !had_name && let Some(name) = &mut self.first_name {
            name.term = name.term.and(Some(term));
        }
        let which = if name == "max" { Extreme::Highest } else { Extreme::Lowest };
        Ok(Expression::Extreme(which, formulas))
    }

    /// `pool` as a count if a comparison follows, and otherwise as a sum. Its text began at `start`.
    pub(super) fn count_or_sum(
        &mut self,
        pool: Pool,
        start: usize,
    ) -> Result<Expression, ParseError> {
        let is_named = self.cursor.token(&["cs"]).is_some();
        let sign = self.cursor.comparison();
        if !is_named && sign.is_none() {
            return Ok(Expression::Dice(pool));
        }
        let sign = sign.unwrap_or_default();
        let face: Option<u16> = self.cursor.number().map(SaturatingAs::saturating_as);
        let plain =
            Pool { keep: Keep::All, die: Die { explodes: false, ..pool.die.clone() }, ..pool };
        let refuse = |message: String| Err(self.cursor.error_since(start, message));
        let (face, faces) = match (sign, face) {
            (">=", Some(face)) => (face, face..=u16::MAX),
            ("<=", Some(face)) => (face, 1..=face.min(u16::MAX - 1)),
            ("=", Some(face)) => (face, face..=face),
            ("<" | ">", Some(face)) => {
                let next =
                    if sign == ">" { face.saturating_add(1) } else { face.saturating_sub(1) };
                return refuse(format!(
                    "a bare {sign} has two meanings: write {plain}cs{sign}={face} to count the \
                     {face}, or {plain}cs{sign}={next} to leave it out"
                ));
            }
            _ => return refuse(format!("a count needs a sign and a face: write {plain}cs>=4")),
        };
        let spelling = format!("{plain}cs{sign}{face}");
        if plain != pool {
            return refuse(format!(
                "tools differ on a count of dice that explode or are dropped: write {spelling} \
                 to count plain dice, or {pool} for the sum"
            ));
        }
        let can_succeed = pool.die.faces().any(|face| faces.contains(&face.max(pool.die.minimum)));
        let is_in_arithmetic = self.cursor.sees("+-*/")
            || self.cursor.since(0).take(start).text().trim_end().ends_with(['+', '-', '*', '/']);
        if !can_succeed {
            let sides = pool.die.sides;
            return refuse(format!(
                "no face of this d{sides} is {sign}{face}, and {}",
                about_totals("8d6cs>=4")
            ));
        }
        if !is_named && is_in_arithmetic {
            return refuse(about_totals(&spelling));
        }
        if !is_named && pool.count > 1 {
            self.notes.push(format!(
                "{pool}{sign}{face} is read as {spelling}: it counts dice, and does not test their \
                 sum."
            ));
        }
        Ok(Expression::Count(pool, faces))
    }
}

/// What to write in place of a comparison that may be meant for a total.
pub(super) fn about_totals(count: &str) -> String {
    format!(
        "a comparison counts single dice by their faces, as in {count}: for the chance of a total, \
         leave it out and give --distribution, or write an attack, as in \"1, to-hit 5, ac 15\""
    )
}

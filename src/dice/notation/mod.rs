//! Reading dice formulas as people type and paste them.
//!
//! `2d6kh1 + 3 [fire]` becomes `Operation(Dice(2d6kh1), Add, Number(3))`. The parser has a method
//! for each line of this grammar:
//!
//! ```text
//! sum     = product { (+ | -) product }
//! product = signed { (* | /) signed }
//! signed  = { + | - } ( ["floor"] "(" sum ")" | extreme | number | stat block | dice | name )
//! extreme = ( "max" | "min" ) "(" sum "," sum { "," sum } ")"
//! ```

mod modifiers;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;

use az::{Az, SaturatingAs};

pub use tokens::{is_damage_word, without_inline_rolls};
use tokens::{is_digit, is_letter};

use super::{
    Die, Expression, Keep, Operator, Pool,
    exact::{CalculationError, MAX_VALUE},
};
use crate::text::{self, Cursor, ParseError};

const MAX_LENGTH: usize = 200;
const MAX_DICE: i64 = 1000;
const MAX_SIDES: i64 = 1000;
const MAX_DEPTH: usize = 16;
/// English, German and Polish; the Russian letters are simplified to these.
const DIE_LETTERS: [&str; 3] = ["d", "w", "k"];
const CHAT_COMMANDS: [&str; 8] =
    ["/roll", "/r", "/gmroll", "/damage", "!roll", "!r", "!gmroll", "!damage"];

/// A name that stands for dice, as `greataxe` does for `1d12`.
#[derive(Clone, Copy)]
pub struct Named<'a> {
    pub name: &'a str,
    pub dice: &'a Expression,
}

#[derive(Debug)]
pub struct Formula {
    pub expression: Expression,
    /// The first of the names that it uses, if it uses any.
    pub first_name: Option<NameUse>,
    /// Facts about how it was read, such as that `8d6>=4` counts dice.
    pub notes: Vec<String>,
}

/// Where a name stands in a formula.
#[derive(Clone, Copy, Debug)]
pub struct NameUse {
    /// Its index in the `names` that [`parse`] was given.
    pub name: usize,
    /// Its position among the dice terms, unless it stands for a number.
    pub term: Option<usize>,
}

/// Reads the formula `typed`, which may use `names`.
pub fn parse(typed: &str, names: &[Named]) -> Result<Formula, ParseError> {
    let length = typed.trim().chars().count();
    if length > MAX_LENGTH {
        let message = format!("over the limit of {MAX_LENGTH} characters: shorten the formula");
        return Err(ParseError::new(MAX_LENGTH..length, message));
    }
    let simplified = tokens::simplified(typed);
    let cursor = Cursor::new(&simplified);
    let mut parser = FormulaParser {
        cursor,
        names,
        dice: 0,
        terms: 0,
        depth: 0,
        first_name: None,
        notes: Vec::new(),
    };
    parser.cursor.token(&CHAT_COMMANDS);
    let expression = parser.sum()?;
    parser.cursor.token_before(&["."], Cursor::is_blank);
    if !parser.cursor.next_token().is_blank() {
        return Err(parser.unexpected());
    }
    Ok(Formula { expression, first_name: parser.first_name, notes: parser.notes })
}

struct FormulaParser<'a> {
    cursor: Cursor<'a>,
    names: &'a [Named<'a>],
    /// How many dice and dice terms have been read: 3 and 2 after `2d6+1d4`.
    dice: i64,
    terms: usize,
    /// How many brackets are open.
    depth: usize,
    first_name: Option<NameUse>,
    notes: Vec<String>,
}

impl FormulaParser<'_> {
    fn sum(&mut self) -> Result<Expression, ParseError> {
        let mut sum = self.product()?;
        while let Some(sign) = self.cursor.token(&["+", "-"]) {
            let (is_added, term) = match self.product()? {
                Expression::Negated(inner) => (sign == "-", inner),
                term => (sign == "+", term.into()),
            };
            let operator = if is_added { Operator::Add } else { Operator::Subtract };
            sum = Expression::Operation(sum.into(), operator, term);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, ParseError> {
        let mut product = self.signed()?;
        while let Some(sign) = self.cursor.token(&["*", "//", "/"]) {
            let start = self.cursor.next_token().start;
            let factor = self.signed()?;
            if sign != "*" && factor == Expression::Number(0) {
                return Err(self.cursor.error_since(start, CalculationError::DivisionByZero));
            }
            let operator = if sign == "*" { Operator::Multiply } else { Operator::Divide };
            product = Expression::Operation(product.into(), operator, factor.into());
        }
        Ok(product)
    }

    fn signed(&mut self) -> Result<Expression, ParseError> {
        let mut is_negated = false;
        while let Some(sign) = self.cursor.token(&["+", "-"]) {
            is_negated ^= sign == "-";
        }
        Ok(match self.value()? {
            Expression::Negated(inner) if is_negated => *inner,
            value if is_negated => Expression::Negated(value.into()),
            value => value,
        })
    }

    fn value(&mut self) -> Result<Expression, ParseError> {
        let start = self.cursor.next_token().start;
        if self.cursor.sees("(") {
            return self.in_brackets(Self::sum);
        }
        let is_call = |rest: Cursor| rest.strip_symbol("(").is_some();
        match self.cursor.token_before(&["floor", "max", "min"], is_call) {
            Some("floor") => return self.floor(start),
            Some(name) => return self.extreme(name, start),
            None => {}
        }
        let number = self.cursor.number();
        if self.cursor.token_before(&DIE_LETTERS, |rest| !rest.starts_with(is_letter)).is_some() {
            let pool = self.pool(number.unwrap_or(1), start)?;
            return self.modified(pool, start);
        }
        match number {
            Some(number) if self.cursor.sees("(") => self.stat_block(number, start),
            Some(number @ ..=MAX_VALUE) => Ok(Expression::Number(number.az())),
            Some(_) => Err(self.cursor.error_since(start, CalculationError::ValueTooLarge)),
            None if self.cursor.next_token().starts_with(is_letter) => self.name(),
            None if self.cursor.next_token().is_blank() || self.cursor.sees(")*/,") => {
                Err(self.cursor.error_here("something is missing: write dice, such as 2d6, here"))
            }
            None => Err(self.unexpected()),
        }
    }

    fn in_brackets<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let unclosed = self.cursor.error_here("this bracket is not closed: add a )");
        if self.depth == MAX_DEPTH {
            return Err(self.cursor.error_here("over the limit of brackets 16 deep: remove some"));
        }
        self.cursor.token(&["("]);
        self.cursor.token(&CHAT_COMMANDS);
        self.depth += 1;
        let inner = read(self)?;
        self.depth -= 1;
        match self.cursor.token(&[")"]) {
            Some(_) => Ok(inner),
            None if self.cursor.next_token().is_blank() => Err(unclosed),
            None => Err(self.unexpected()),
        }
    }

    /// Reads the brackets of `floor(8d6/2)`. Other tools round once, at the end, so this is only
    /// right where rounding at the division gives the same.
    fn floor(&mut self, start: usize) -> Result<Expression, ParseError> {
        let inner = self.in_brackets(Self::sum)?;
        if rounds_last(&inner) {
            return Ok(inner);
        }
        let message = "floor rounds once, but here each division rounds down: \
                       divide last, as in (8d6*3)/2";
        Err(self.cursor.error_since(start, message))
    }

    /// Reads the sides of a die whose letter has just been taken.
    fn pool(&mut self, count: i64, start: usize) -> Result<Pool, ParseError> {
        let sides = self.cursor.token(&["%"]).and(Some(100)).or_else(|| self.cursor.number());
        let cause = match sides {
            None => "the sides are missing: write them after the d, as in 2d6",
            Some(0) => "a die needs at least one side: write d1 or more",
            Some(sides @ ..=MAX_SIDES) => {
                let die = Die { sides: sides.az(), ..Die::default() };
                return Ok(Pool { count: count.saturating_as(), die, keep: Keep::All });
            }
            Some(_) => "over the limit of 1,000 sides: use a smaller die",
        };
        Err(self.cursor.error_since(start, cause))
    }

    fn modified(&mut self, pool: Pool, start: usize) -> Result<Expression, ParseError> {
        self.terms += 1;
        self.dice += i64::from(pool.count);
        if self.dice > MAX_DICE {
            return Err(self.cursor.error_since(start, "over the limit of 1,000 dice: use fewer"));
        }
        let pool = modifiers::read(&mut self.cursor, pool, start)?;
        self.count_or_sum(pool, start)
    }

    fn name(&mut self) -> Result<Expression, ParseError> {
        let next = self.cursor.next_token();
        let start = next.start;
        let found = self.names.iter().enumerate().find_map(|(index, named)| {
            let after = strip_name(next, named.name)?;
            let is_whole = !after.starts_with(is_letter) || modifiers::is_next(after);
            is_whole.then_some((index, named.dice, after))
        });
        let Some((index, dice, after)) = found else {
            let words = self.cursor.token_of(|c| is_letter(c) || c == ' ').unwrap_or_default();
            let word = words.trim();
            let remedy = match text::likely_meant(word, self.names.iter().map(|named| named.name)) {
                Some(name) => format!("did you mean {name}?"),
                None => "write dice, such as 2d6, or put a colon after a label".into(),
            };
            let message = format!("there is no such weapon as '{word}': {remedy}");
            return Err(ParseError::new(start..start + word.len(), message));
        };
        self.cursor = after;
        let term = matches!(dice, Expression::Dice(_)).then_some(self.terms);
        self.first_name.get_or_insert(NameUse { name: index, term });
        match dice {
            Expression::Dice(pool) => self.modified(pool.clone(), start),
            other => Ok(other.clone()),
        }
    }

    /// The error for a next token that does not fit, with the likeliest remedy.
    fn unexpected(&self) -> ParseError {
        let cursor = self.cursor;
        let next = cursor.next_token();
        let mut after_word = cursor;
        let word = after_word.token_of(is_letter).unwrap_or_default();
        let starts_a_name = self.names.iter().any(|named| strip_name(next, named.name).is_some());
        let message = if word == "x" || word == "xd" {
            "x has two meanings: write * for times, or ! to explode".into()
        } else if next.strip_prefix("d").is_some_and(|sides| sides.trimmed().starts_with(is_digit))
        {
            "an operator is missing: write + to add a die, or dl to drop the lowest".into()
        } else if modifiers::is_next(cursor) {
            "a reroll, minimum, keep or ! belongs straight after a die, as in 4d6kh3".into()
        } else if cursor.since(0).text().ends_with('!') && cursor.sees("0123456789") {
            "a die explodes only on its highest face: write the ! alone".into()
        } else if cursor.sees("<>=≤≥") {
            terms::about_totals("8d6cs>=4")
        } else if starts_a_name || cursor.sees("0123456789(") {
            "an operator is missing: put +, -, * or / before this".into()
        } else if !word.is_empty() {
            let message = format!(
                "'{word}' is not dice notation: a die may be followed by ro, rr, min, !, kh, kl, \
                 dh, dl or cs; a note goes in [brackets], and a rule after a comma"
            );
            return after_word.error_since(next.start, message);
        } else {
            String::from(match next.chars().next() {
                Some(')') => "this bracket was never opened: remove it, or add a (",
                Some('[' | ']') => "a tag needs one [ and one ], as in [fire]",
                Some('.') => "only whole numbers are allowed: for a half, write /2",
                _ => "this character is not dice notation: use digits, d, brackets and + - * /",
            })
        };
        cursor.error_here(message)
    }
}

/// Whether a formula has at most one division, whose result is only added to.
fn rounds_last(formula: &Expression) -> bool {
    match formula {
        Expression::Operation(left, Operator::Divide, right) => !left.divides() && !right.divides(),
        Expression::Operation(left, Operator::Add | Operator::Subtract, right)
            if !right.divides() =>
        {
            rounds_last(left)
        }
        Expression::Operation(left, Operator::Add, right) => !left.divides() && rounds_last(right),
        _ => !formula.divides(),
    }
}

/// What follows `name`, if `text` starts with it. Spaces and hyphens do not count.
fn strip_name<'a>(text: Cursor<'a>, name: &str) -> Option<Cursor<'a>> {
    name.chars().filter(char::is_ascii_alphabetic).try_fold(text, |rest, letter| {
        let rest = rest.skip_while(|c| c == ' ' || c == '-');
        rest.starts_with(|c| c.eq_ignore_ascii_case(&letter)).then(|| rest.skip(1))
    })
}

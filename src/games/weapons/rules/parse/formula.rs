//! Reading the dice of a line, with advice in the game's terms where the notation has none.
//!
//! `2d8+longsword+4` has the dice `2d8+1d8+4`, or `2d8+1d10+4` in two hands, and its second term is
//! the weapon's own.

use std::sync::Arc;

use super::{
    advice::{self, shown, words},
    rule, tag,
};
use crate::{
    dice::notation::{self, Formula},
    games::weapons::rules::{
        catalogue::{self, CATALOGUE},
        rule_table::Rules,
        written::WrittenLine,
    },
    text::{self, Cursor, ParseError},
};

fn parse(typed: &str) -> Result<Formula, ParseError> {
    notation::parse(typed, &catalogue::names(false))
}

pub fn is_formula(cursor: Cursor) -> bool {
    parse(&cursor.text()).is_ok()
}

/// Whether `cursor` is a formula that is more than numbers.
pub fn has_dice(cursor: Cursor) -> bool {
    parse(&cursor.text()).is_ok_and(|formula| !formula.expression.pools().is_empty())
}

/// A line that has this formula and no rules yet, with the notation's notes on it.
pub fn read(cursor: Cursor) -> Result<(WrittenLine, Vec<String>), ParseError> {
    let in_hands = |prefers_two_hands| {
        notation::parse(&cursor.text(), &catalogue::names(prefers_two_hands))
            .map_err(|error| with_advice(cursor, error))
    };
    let Formula { expression, first_name, notes } = in_hands(false)?;
    if let Some(range) = advice::for_range(&expression) {
        return Err(cursor.trimmed().error(range.message).with_draft(range.draft));
    }
    let first_term = (!expression.pools().is_empty()).then_some(0);
    let dice = Arc::new(expression);
    let formula = text::single_spaced(&cursor.text());
    let line = WrittenLine {
        two_handed_dice: match first_name {
            Some(_) => Arc::new(in_hands(true)?.expression),
            None => Arc::clone(&dice),
        },
        dice,
        other_types: Arc::default(),
        named_weapon: first_name.and_then(|used| CATALOGUE.get(used.name)),
        other_named_weapon: None,
        weapon_term: first_name.map_or(first_term, |used| used.term),
        doubtful_tags: tag::doubtful(&formula),
        formula,
        pasted_bonus: None,
        rules: Rules::default(),
    };
    Ok((line, notes))
}

/// The notation's `error` at its place in the whole weapon, with better advice if there is any.
fn with_advice(formula: Cursor, error: ParseError) -> ParseError {
    let before = formula.take(error.place.start);
    let rest = formula.skip(error.place.start);
    let error = error.shifted(formula.start);
    let after_semicolon = rest.strip_symbol(";").unwrap_or(rest);
    let starts_next_part = after_semicolon.strip_word("then").is_some() || rule::is_rule(rest);
    if starts_next_part && !before.is_blank() && !is_d20(before) {
        let next_part = after_semicolon.trimmed().text();
        return rest.error("a comma is missing here").with_draft(format!(", {next_part}"));
    }
    if let Some(bonus) = before.strip_symbol("+").map(Cursor::trimmed)
        && bonus.folded().parse::<u8>().is_ok()
        && is_formula(rest)
    {
        let message = "a magic weapon's bonus goes last, and counts in to-hit as well";
        let draft = format!("{}+{}", rest.trimmed().text(), bonus.text());
        return formula.trimmed().error(message).with_draft(draft);
    }
    match remedy(before, rest) {
        Some(message) => ParseError::new(error.place, message),
        None => error,
    }
}

/// Advice on a formula that reads well in `before`, and goes wrong at the start of `rest`.
fn remedy(before: Cursor, rest: Cursor) -> Option<String> {
    let rest_words = words(&rest.text());
    let word = rest_words.first().map_or("", String::as_str);
    let typed = shown(&rest.text());
    let is_at_word = rest.starts_with(char::is_alphabetic);
    let is_call = is_at_word && rest.skip(word.chars().count()).strip_symbol("(").is_some();
    let has_word = |start: &str| rest_words.iter().any(|word| word.starts_with(start));
    Some(match word {
        _ if rest.strip_symbol("{").is_some() => {
            "braces are not dice notation here: write \"max(2d6, 1d12)\" or \"min(2d6, 1d12)\", \
             or for the feat \"2d6, savage-attacker\""
                .into()
        }
        "ceil" | "round" if is_call => format!(
            "{word}() is not dice notation, and division rounds down: \
             for a half rounded up, add 1 first, as in \"(8d6+1)/2\""
        ),
        _ if is_d20(before) && has_word("adv") => {
            format!("'{typed}' is not dice notation: for the higher of two d20, write \"2d20kh1\"")
        }
        _ if is_d20(before) && has_word("dis") => {
            format!("'{typed}' is not dice notation: for the lower of two d20, write \"2d20kl1\"")
        }
        "then" => {
            "then joins two lines, and needs dice and a comma before it, as in \"1d6, then 1d4\""
                .into()
        }
        _ if rest.strip_symbol("@").is_some() => {
            format!(
                "'{typed}' is a whole turn, and stands alone: write its lines out to add to them"
            )
        }
        _ if rule::is_rule(rest) => format!(
            "'{typed}' is a rule, and goes after dice and a comma, as in \"1d8, attacks 2\""
        ),
        _ if !is_at_word => return None,
        _ if rest.folded().contains(':') => {
            "a label goes only at the start of a turn: leave this one out".into()
        }
        "and" | "or" if !before.is_blank() => format!(
            "'{word}' is not dice notation: write \"1d6+1d4\" for more dice in one hit, \
             or \"1d6, then 1d4\" for another attack"
        ),
        _ => format!("'{typed}' is not dice notation: {}", advice::for_idea(&typed)?),
    })
}

fn is_d20(formula: Cursor) -> bool {
    text::letters(&formula.text()).trim_start_matches('1').starts_with("d20")
}

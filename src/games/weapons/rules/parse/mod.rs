//! Reading one weapon as it is typed or pasted.
//!
//! ```text
//! Thief: shortsword+4, vex, then dagger, sneak-attack 3d6 # level 5
//! └label┘└ first line ────┘      └ second line ──────────┘ └comment┘
//! ```
//!
//! That becomes a [`WrittenWeapon`] with the label "Thief" and two lines. The first has the dice
//! `1d6+4` and the rule `vex`, and the second has `1d4`. `sneak-attack` is a rule of the whole turn,
//! whichever line it stands on.
//!
//! | Part | Example | Read by |
//! |---|---|---|
//! | The label | `Thief:` | [`label`] |
//! | The lines | `shortsword+4, vex, then dagger` | [`line`], with [`formula`], [`rule`] and [`tag`] |
//! | Or a build in their place | `Rogue, advantage` | [`build`] |
//! | A stat block as a line | `Bite. +4 to hit. Hit: 5 (1d6 + 2) damage.` | [`pasted`] |
//!
//! Every part is a [`Cursor`] into the text, so that an error can point at its place.

mod advice;
mod build;
mod formula;
mod label;
mod line;
mod pasted;
mod rule;
mod tag;

pub use build::{after_name, name_key};
pub use rule::read_value;

use super::written::{BuildsByKey, WrittenWeapon};
use crate::text::{self, Cursor, ParseError};

/// The most characters in a weapon, and in one that is pasted from a stat block.
pub const MAX_LENGTH: usize = 2000;
const MAX_PASTED_LENGTH: usize = 10_000;
/// The most drafts that are tried for one weapon. A draft is the text with one fault mended, so a
/// weapon with two faults takes two.
pub const MAX_MENDED: usize = 8;

/// Where the text of a weapon comes from, which decides how strictly it is read.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// A label or a comment that seems to hold a part of the turn is refused.
    Typed,
    /// In `builds.txt` any name and comment will do, so that every stored build opens.
    Stored,
}

/// Reads a weapon, which may name one of `builds`.
pub fn read(typed: &str, builds: &BuildsByKey) -> Result<WrittenWeapon, ParseError> {
    read_from(Source::Typed, typed, builds)
}

/// Reads a line of `builds.txt`. A line such as `Odd: 1-4` is refused with a draft, `Odd: 1d4`. That
/// draft is returned with its `refusal` set, so that the build can still be listed and mended.
pub fn read_stored(line: &str, builds: &BuildsByKey) -> Result<WrittenWeapon, ParseError> {
    let error = match read_from(Source::Stored, line, builds) {
        Ok(weapon) => return Ok(weapon),
        Err(error) => error,
    };
    let mut draft = redrafted(line, &error);
    for _ in 0..MAX_MENDED {
        let Some(text) = draft else { break };
        match read_from(Source::Stored, &text, builds) {
            Ok(weapon) => return Ok(WrittenWeapon { refusal: Some(error.message), ..weapon }),
            Err(next) => draft = redrafted(&text, &next),
        }
    }
    Err(error)
}

/// `typed` on one line, with the draft of `error` in the place that the error points at.
pub fn redrafted(typed: &str, error: &ParseError) -> Option<String> {
    let draft = error.draft.as_ref()?;
    let before: String = typed.chars().take(error.place.start).collect();
    let after: String = typed.chars().skip(error.place.end).collect();
    let before = if draft.starts_with(',') { before.trim_end() } else { &before };
    Some(text::single_spaced(&format!("{before}{draft}{after}")))
}

/// Takes the first of these readings that fits:
///
/// 1. What can only be a paste: `Bite. +4 to hit. Hit: 1d6 damage.`
/// 2. Our notation: `Big Hit: 2d6, attacks 2`.
/// 3. Any other paste, such as a save with no colon in it.
/// 4. Our notation with a colon in its comment: `2d6 # note: big`.
fn read_from(
    source: Source,
    typed: &str,
    builds: &BuildsByKey,
) -> Result<WrittenWeapon, ParseError> {
    let characters: Vec<char> = typed.chars().take(MAX_PASTED_LENGTH + 1).collect();
    let whole = Cursor::new(&characters);
    check_length(whole, typed)?;
    if let Some(at) = characters.iter().position(|&c| text::is_control(c) && !c.is_whitespace()) {
        return Err(ParseError::new(at..at + 1, "control characters are refused: remove this one"));
    }

    // The colon of "Hit: 1d6" could end a label, so text that is plainly a paste goes first.
    if characters.len() > MAX_LENGTH || pasted::has_bonus(whole) || has_paste_for_label(whole) {
        return read_pasted(whole);
    }
    let error = match read_notation(source, whole, builds) {
        Ok(weapon) => return Ok(weapon),
        Err(error) => error,
    };
    if pasted::is_action(whole) {
        return read_pasted(whole);
    }
    // The colon of a comment was taken to end a label. In "Fighter #2: 1d" it does end one, so a
    // number after the # keeps the error.
    if let (before, Some(comment)) = whole.split_comment()
        && comment.folded().contains(':')
        && !comment.starts_with(char::is_numeric)
        && let Ok(weapon) = read_notation(source, before, builds)
    {
        return check_comment(source, comment).map(|()| weapon);
    }
    Err(pasted::advice(whole).map_or(error, |advice| whole.error(advice)))
}

/// Refuses `typed` if it is too long. A paste has the higher limit, and `start`, which is `typed` cut
/// just past that limit, tells whether it is one.
fn check_length(start: Cursor, typed: &str) -> Result<(), ParseError> {
    let length = typed.chars().count();
    if length <= MAX_LENGTH {
        return Ok(());
    }
    let too_long = "over the limit of 2,000 characters for a weapon, or 10,000 for a stat block \
                    with an attack or a save in it: shorten it";
    if !pasted::is_action(start) {
        let message = pasted::advice(start).unwrap_or(too_long.into());
        return Err(ParseError::new(MAX_LENGTH..length, message));
    }
    if length > MAX_PASTED_LENGTH {
        return Err(ParseError::new(MAX_PASTED_LENGTH..length, too_long));
    }
    Ok(())
}

/// Whether the text before the colon is part of a paste and no label, as in "Gust. Strength Saving
/// Throw:" or "Hit: 4 (1d8) damage plus 3 (1d6) fire damage".
fn has_paste_for_label(whole: Cursor) -> bool {
    let Some(label) = label::split(whole).0.map(Cursor::folded) else { return false };
    let last_sentence = label.rsplit('.').next().unwrap_or_default();
    let is_save = label.contains("saving throw")
        || label.contains("dc ")
        || last_sentence.trim() == "failure";
    let has_two_types = last_sentence.trim() == "hit" && whole.folded().contains("damage plus");
    (is_save || has_two_types) && pasted::is_action(whole.split_comment().0)
}

/// Reads a weapon in our own notation: a label, lines or a build, and a comment.
fn read_notation(
    source: Source,
    whole: Cursor,
    builds: &BuildsByKey,
) -> Result<WrittenWeapon, ParseError> {
    let (label, rest) = label::split(whole);
    let name = label.map(label::read).transpose()?;
    let (mut weapon, comment) = if build::is_named(rest, builds) {
        let (body, comment) = build::split_comment(rest, builds);
        (build::read(body, builds)?, comment)
    } else {
        let (body, comment) = rest.split_comment();
        let weapon = line::read_all(&line::split(body))
            .map_err(|error| build::misspelling(body, builds).unwrap_or(error))?;
        (weapon, comment)
    };
    if let Some(label) = label
        && source == Source::Typed
    {
        label::check(label, &weapon)?;
    }
    if let Some(comment) = comment {
        check_comment(source, comment)?;
    }
    weapon.label = name.or(weapon.label);
    Ok(weapon)
}

/// Refuses `1d6 # big, attacks 2`, where the rule may be meant to count. `comment` follows the `#`.
fn check_comment(source: Source, comment: Cursor) -> Result<(), ParseError> {
    if source == Source::Stored {
        return Ok(());
    }
    let parts = comment.split_at_commas();
    let is_rule = |part: &&Cursor| rule::is_rule(**part) || line::is_next_line(**part);
    let Some(&first_rule) = parts[1..].iter().find(is_rule) else { return Ok(()) };
    let message = "a rule after the # would be part of the comment: put it before the #, \
                   or leave out the comma if it is not to count";
    let with_hash = comment.since(comment.start - 1).through(comment);
    let rules = first_rule.through(comment).text();
    Err(with_hash.error(message).with_draft(format!(",{rules}")))
}

/// Reads a weapon with a pasted action in it. Its label is the paste's name, unless it starts in our
/// notation with a label of its own, as in `Mine: 1d4, then Bite. +4 to hit…`.
fn read_pasted(whole: Cursor) -> Result<WrittenWeapon, ParseError> {
    let mut lines = line::split(whole);
    let mut name = None;
    if let Some(first) = lines.first_mut()
        && !pasted::is_action(*first)
    {
        let (label, rest) = label::split(*first);
        name = label.map(label::read).transpose()?;
        *first = rest;
    }
    let weapon = line::read_all(&lines)?;
    Ok(WrittenWeapon { label: name.or(weapon.label), ..weapon })
}

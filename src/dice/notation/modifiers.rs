//! What may follow a die: rerolls, a minimum, explosions, and keeping or dropping.
//!
//! After `4d6`, the text `ro1dl1` makes a pool that rerolls 1 once and keeps its highest three dice.

use std::ops::RangeInclusive;

use az::SaturatingAs;

use super::{
    MAX_SIDES,
    tokens::{is_digit, is_letter},
};
use crate::{
    dice::{Keep, Pool},
    text::{Cursor, ParseError},
};

/// Takes a modifier's name. `e` is Avrae's explosion, which names the face, as in `e6`.
fn next_modifier(cursor: &mut Cursor) -> Option<&'static str> {
    cursor
        .token(&["ro", "rr", "min", "mi", "!", "kh", "kl", "k", "dh", "dl"])
        .or_else(|| cursor.token_before(&["r"], |rest| !rest.starts_with(is_letter)))
        .or_else(|| cursor.token_before(&["e"], |rest| rest.starts_with(is_digit)))
}

pub fn is_next(mut cursor: Cursor) -> bool {
    next_modifier(&mut cursor).is_some()
}

/// Reads every modifier of the term that began at `term_start`.
pub fn read(cursor: &mut Cursor, mut pool: Pool, term_start: usize) -> Result<Pool, ParseError> {
    loop {
        let start = cursor.next_token().start;
        let Some(modifier) = next_modifier(cursor) else { break };
        apply(cursor, modifier, &mut pool).map_err(|cause| cursor.error_since(start, cause))?;
    }
    check(&pool).map_err(|cause| cursor.error_since(term_start, cause))?;
    Ok(pool)
}

fn apply(cursor: &mut Cursor, modifier: &str, pool: &mut Pool) -> Result<(), String> {
    let die = &mut pool.die;
    match modifier {
        "ro" => die.reroll_once.extend(faces(cursor, "ro", die.sides)?),
        "rr" => die.reroll_always.extend(faces(cursor, "rr", die.sides)?),
        "r" => {
            let start = cursor.next_token().start;
            let faces = condition(cursor, "").map_or("1".into(), |_| cursor.since(start).text());
            let faces = faces.replace('≤', "<=").replace('≥', ">=");
            return Err(format!(
                "a bare r has two meanings: write ro{faces} to reroll once, \
                 or rr{faces} to reroll until it stops"
            ));
        }
        "min" | "mi" => match cursor.number().ok_or("the minimum is missing: write min3")? {
            minimum @ ..=MAX_SIDES => die.minimum = die.minimum.max(minimum.saturating_as()),
            _ => return Err("over the limit on faces: a minimum is at most 1,000".into()),
        },
        "!" | "e" if die.explodes => return Err("one ! is enough to explode".into()),
        "!" => die.explodes = true,
        "e" => {
            if cursor.number() != Some(die.sides.into()) {
                return Err("a die explodes only on its highest face: write a ! alone".into());
            }
            die.explodes = true;
        }
        _ if pool.keep != Keep::All => {
            return Err("a term can keep or drop only once: remove one of the two".into());
        }
        "kh" | "kl" | "k" => {
            let kept = dice_to(cursor, "keeps", pool.count)?;
            pool.keep = if modifier == "kl" { Keep::Lowest(kept) } else { Keep::Highest(kept) };
        }
        // `dh` and `dl`.
        _ => {
            let kept = pool.count - dice_to(cursor, "drops", pool.count)?;
            pool.keep = if modifier == "dh" { Keep::Lowest(kept) } else { Keep::Highest(kept) };
        }
    }
    Ok(())
}

fn dice_to(cursor: &mut Cursor, verb: &str, rolled: u16) -> Result<u16, String> {
    let dice: u16 = cursor.number().unwrap_or(1).saturating_as();
    if dice > rolled {
        return Err(format!("this {verb} more dice than it rolls: write at most {rolled}"));
    }
    Ok(dice)
}

/// Reads the faces after `reroll`, such as the `<=2` of `ro<=2`.
fn condition(cursor: &mut Cursor, reroll: &str) -> Result<RangeInclusive<i64>, String> {
    let sign = cursor.comparison();
    let missing = || format!("the face to reroll is missing: write {reroll}1 or {reroll}<=2");
    let face = cursor.number().ok_or_else(missing)?;
    match sign {
        Some("<=") => Ok(1..=face),
        Some(">=") => Ok(face..=i64::MAX),
        Some(bare @ ("<" | ">")) => {
            let without = match (bare, face) {
                ("<", 2) => "1".into(),
                ("<", _) => format!("<={}", (face - 1).max(0)),
                _ => format!(">={}", face.saturating_add(1)),
            };
            Err(format!(
                "a bare {bare} has two meanings: write {reroll}{bare}={face} to include the \
                 {face}, or {reroll}{without} to leave it out"
            ))
        }
        _ => Ok(face..=face),
    }
}

/// The same faces, but only those of a die with these `sides`.
fn faces(cursor: &mut Cursor, reroll: &str, sides: u16) -> Result<Vec<u16>, String> {
    let condition = condition(cursor, reroll)?;
    Ok((1..=sides).filter(|&face| condition.contains(&face.into())).collect())
}

/// Refuses modifiers that make no sense together.
fn check(pool: &Pool) -> Result<(), String> {
    let die = &pool.die;
    let Some(lowest) = die.faces().next() else {
        return Err("this rerolls every face, for ever: leave at least one face out".into());
    };
    if die.explodes && lowest.max(die.minimum) >= die.sides {
        return Err(
            "this would explode for ever, as every roll is the highest: remove the !".into()
        );
    }
    if die.explodes && pool.keep != Keep::All {
        let exploding = Pool { keep: Keep::All, ..pool.clone() };
        return Err(format!(
            "! with keep or drop has two meanings, as an explosion may be added to its die or \
             to the pool: write {exploding} or {pool}"
        ));
    }
    Ok(())
}

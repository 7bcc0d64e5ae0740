//! What may follow a die: rerolls, a minimum, explosions, and keeping or dropping.

use std::{collections::BTreeSet, ops::RangeInclusive};

use az::SaturatingAs;
use winnow::{
    Parser,
    ascii::{alpha1, digit1},
    combinator::{alt, not, peek, terminated},
};

use super::{
    MAX_SIDES, ParseError,
    scanner::{AT_LEAST, AT_MOST, Scanner},
};
use crate::dice::{Keep, Pool};

/// The kinds of modifier.
#[derive(Clone, Copy)]
enum Modifier {
    RerollOnce,
    RerollAlways,
    BareReroll,
    Minimum,
    Explode,
    /// Avrae's `e6`, which names the face.
    ExplodeOn,
    Keep {
        highest: bool,
    },
    Drop {
        highest: bool,
    },
}

fn next_modifier(scanner: &mut Scanner) -> Option<Modifier> {
    let reroll = alt((
        "ro".value(Modifier::RerollOnce),
        "rr".value(Modifier::RerollAlways),
        terminated('r', not(alpha1)).value(Modifier::BareReroll),
    ));
    let keep = alt((
        "kl".value(Modifier::Keep { highest: false }),
        alt(("kh", "k")).value(Modifier::Keep { highest: true }),
        "dh".value(Modifier::Drop { highest: true }),
        "dl".value(Modifier::Drop { highest: false }),
    ));
    let minimum = alt(("min", "mi")).value(Modifier::Minimum);
    let explode = alt((
        '!'.value(Modifier::Explode),
        terminated('e', peek(digit1)).value(Modifier::ExplodeOn),
    ));
    scanner.take(alt((reroll, keep, minimum, explode)))
}

/// Whether a modifier comes next.
pub fn is_next(mut scanner: Scanner) -> bool {
    next_modifier(&mut scanner).is_some()
}

/// Reads every modifier of the term that began at `term_start`.
pub fn read(scanner: &mut Scanner, mut pool: Pool, term_start: usize) -> Result<Pool, ParseError> {
    loop {
        let start = scanner.position();
        let Some(modifier) = next_modifier(scanner) else { break };
        apply(scanner, modifier, &mut pool).map_err(|cause| scanner.error_since(start, cause))?;
    }
    check(&pool).map_err(|cause| scanner.error_since(term_start, cause))?;
    Ok(pool)
}

fn apply(scanner: &mut Scanner, modifier: Modifier, pool: &mut Pool) -> Result<(), String> {
    let die = &mut pool.die;
    match modifier {
        Modifier::RerollOnce => {
            add_faces(&mut die.reroll_once, condition(scanner, "ro")?, die.sides);
        }
        Modifier::RerollAlways => {
            add_faces(&mut die.reroll_always, condition(scanner, "rr")?, die.sides);
        }
        Modifier::BareReroll => {
            let start = scanner.position();
            let faces = condition(scanner, "").map_or("1", |_| scanner.since(start));
            let faces = faces.replace(AT_MOST, "<=").replace(AT_LEAST, ">=");
            return Err(format!(
                "a bare r has two meanings: write ro{faces} to reroll once, \
                 or rr{faces} to reroll until it stops"
            ));
        }
        Modifier::Minimum => match scanner.number().ok_or("the minimum is missing: write min3")? {
            minimum @ ..=MAX_SIDES => die.minimum = die.minimum.max(minimum.saturating_as()),
            _ => return Err("over the limit on faces: a minimum is at most 1,000".into()),
        },
        Modifier::Explode | Modifier::ExplodeOn if die.explodes => {
            return Err("one ! is enough to explode".into());
        }
        Modifier::Explode => die.explodes = true,
        Modifier::ExplodeOn => {
            if scanner.number() != Some(die.sides.into()) {
                return Err("a die explodes only on its highest face: write a ! alone".into());
            }
            die.explodes = true;
        }
        Modifier::Keep { .. } | Modifier::Drop { .. } if pool.keep != Keep::All => {
            return Err("a term can keep or drop only once: remove one of the two".into());
        }
        Modifier::Keep { highest } => {
            let kept = dice_to(scanner, "keeps", pool.count)?;
            pool.keep = if highest { Keep::Highest(kept) } else { Keep::Lowest(kept) };
        }
        Modifier::Drop { highest } => {
            let kept = pool.count - dice_to(scanner, "drops", pool.count)?;
            pool.keep = if highest { Keep::Lowest(kept) } else { Keep::Highest(kept) };
        }
    }
    Ok(())
}

fn dice_to(scanner: &mut Scanner, verb: &str, rolled: u16) -> Result<u16, String> {
    let dice: u16 = scanner.number().unwrap_or(1).saturating_as();
    if dice > rolled {
        return Err(format!("this {verb} more dice than it rolls: write at most {rolled}"));
    }
    Ok(dice)
}

/// Reads which faces a reroll is for.
fn condition(scanner: &mut Scanner, reroll: &str) -> Result<RangeInclusive<i64>, String> {
    let sign = scanner.take(alt(("<=", ">=", AT_MOST, AT_LEAST, "<", ">", "=")));
    let missing = || format!("the face to reroll is missing: write {reroll}1 or {reroll}<=2");
    let face = scanner.number().ok_or_else(missing)?;
    match sign {
        Some("<=" | AT_MOST) => Ok(1..=face),
        Some(">=" | AT_LEAST) => Ok(face..=i64::MAX),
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

fn add_faces(faces: &mut BTreeSet<u16>, condition: RangeInclusive<i64>, sides: u16) {
    faces.extend((1..=sides).filter(move |&face| condition.clone().contains(&face.into())));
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

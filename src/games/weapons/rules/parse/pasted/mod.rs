//! Reading what is pasted from a stat block: an attack, an action with a save, or a whole monster.
//!
//! ```text
//! Multiattack. The owl attacks twice with its claws.
//! Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.
//! ```
//!
//! That is `Owl: 1d6+2, to-hit 4, attacks 2`. The text becomes [`words`], the words become the
//! entries of a [`block`], and [`turn`] picks among those with [`multiattack`].
//!
//! Books word things in endless ways, so the reader does not look for what it should refuse. It
//! lists every word that may change the damage, in [`doubts`], and refuses unless each one is
//! counted by [`attack`] or [`save`], or is plainly [`elsewhere`].

mod amount;
mod attack;
mod block;
mod damage;
mod doubts;
mod elsewhere;
mod multiattack;
mod save;
#[cfg(test)]
mod tests;
mod traits;
mod turn;
mod words;

use amount::{Amount, find_damage};
use turn::PastedTurn;
use words::{Word, has, starts_with};

use crate::{
    games::weapons::rules::Rules,
    text::{Cursor, ParseError},
};

/// One line of a turn.
#[derive(Clone)]
pub struct PastedLine {
    /// The damage of every hit or failed save, in our notation.
    pub formula: String,
    /// The bonus to hit.
    pub bonus: Option<i32>,
    pub rules: Rules,
}

/// What an attack, or an action with a saving throw, is read as.
struct Action<'a> {
    name: String,
    /// The attack or the save, and then any save that each hit forces.
    lines: Vec<PastedLine>,
    /// The words that are no part of this turn's damage.
    left_out: Vec<&'a [Word]>,
    /// The first words that were not understood. With these, `lines` are only a draft.
    unread: Option<&'a [Word]>,
}

/// Whether `typed` has an attack that gives its bonus to hit.
pub fn has_bonus(typed: Cursor) -> bool {
    attack::has_bonus(&words::split(typed))
}

/// Whether `typed` has an attack or an action with a saving throw.
pub fn is_action(typed: Cursor) -> bool {
    let words = words::split(typed);
    attack::is_attack(&words) || save::is_save(&words)
}

pub fn is_attack(typed: Cursor) -> bool {
    attack::is_attack(&words::split(typed))
}

/// Whether `typed` is a whole stat block, or several of its actions.
pub fn is_block(typed: Cursor) -> bool {
    let words = words::split(typed);
    turn::is_block(&words, &block::entries(&words))
}

/// Reads a paste of which [`is_action`] is true. A refusal has what was understood as its draft.
pub fn read(paste: Cursor) -> Result<PastedTurn, ParseError> {
    turn::read(paste, &words::split(paste))
}

/// What to write in place of a spell, or of other prose of the game that has no action to read.
pub fn advice(typed: Cursor) -> Option<String> {
    let words = words::split(typed);
    if block::has_header(&words) {
        return Some("this stat block has no attack or failed save that deals damage".into());
    }
    if starts_with(&words, "multiattack . the") {
        return Some("a Multiattack needs the attacks that it names: paste them with it".into());
    }
    if has(&words, "spell attack against") {
        let dice = Amount::read(&words[find_damage(&words)?..])?.dice;
        return Some(format!(
            "this text gives no bonus to hit: write \"{dice}, no-weapon, to-hit 7, ac 15\", with the caster's bonus"
        ));
    }
    (has(&words, ".") && has(&words, "saving throw")).then(|| {
        "no damage of a failed save was found here: if there is any, write it as in \"8d6, save-half 15\"".into()
    })
}

//! Reading what is pasted from a stat block of either edition: an [`attack`], an action with a
//! [`save`], or a whole [`block`] with its [`multiattack`].

mod attack;
mod block;
mod effect;
mod multiattack;
mod save;
mod words;

use words::words;

use crate::{games::weapons::rules::rules::Rules, text::Cursor};

/// One attack or one action with a saving throw, as a line of a turn.
#[derive(Clone)]
pub struct PastedAction {
    pub name: String,
    /// The bonus to hit.
    pub bonus: Option<i32>,
    /// The damage of every hit or failed save, in dice notation.
    pub formula: String,
    pub rules: Rules,
    pub notes: Vec<String>,
}

/// The turn that some pasted text describes.
pub struct PastedTurn {
    pub name: String,
    pub actions: Vec<PastedAction>,
    pub notes: Vec<String>,
    /// Whether it was more than a lone attack.
    pub is_stat_block: bool,
}

/// Whether some text has an attack that gives its bonus to hit.
pub fn has_bonus(cursor: Cursor) -> bool {
    attack::has_bonus(&words(&cursor.text()))
}

/// Whether some text has an attack or an action with a saving throw.
pub fn is_action(cursor: Cursor) -> bool {
    let words = words(&cursor.text());
    attack::is_attack(&words) || save::read(&words).is_some()
}

/// Whether some text has an attack.
pub fn is_attack(cursor: Cursor) -> bool {
    attack::is_attack(&words(&cursor.text()))
}

/// Whether some text is a whole stat block, or several of its actions.
pub fn is_block(cursor: Cursor) -> bool {
    block::read(&words(&cursor.text())).is_some()
}

/// What to type in place of a spell, or of other prose of the game that cannot be read.
pub fn advice(cursor: Cursor) -> Option<String> {
    let words = words(&cursor.text());
    if block::has_header(&words) {
        return Some("this stat block has no attack or failed save that deals damage".into());
    }
    if words::starts_with(&words, "multiattack . the") {
        return Some("a Multiattack needs the attacks that it names: paste them with it".into());
    }
    save::advice(&words)
}

/// Reads some text that has an action in it.
pub fn read(cursor: Cursor) -> PastedTurn {
    let words = words(&cursor.text());
    block::read(&words).unwrap_or_else(|| {
        let save = save::read(&words).filter(|_| !attack::is_attack(&words));
        let is_stat_block = save.is_some();
        let action = save.unwrap_or_else(|| attack::read(&words));
        PastedTurn {
            name: action.name.clone(),
            notes: action.notes.clone(),
            actions: vec![action],
            is_stat_block,
        }
    })
}

//! What an attack, or an action with a saving throw, is read as.

use super::words::Word;
use crate::games::weapons::rules::rules::Rules;

/// One line of a turn.
#[derive(Clone)]
pub struct PastedLine {
    /// The damage of every hit or failed save, in our notation.
    pub formula: String,
    /// The bonus to hit.
    pub bonus: Option<i32>,
    pub rules: Rules,
}

pub struct Action<'a> {
    pub name: String,
    /// The attack or the save, and then any save that each hit forces.
    pub lines: Vec<PastedLine>,
    /// The words that are no part of this turn's damage.
    pub left_out: Vec<&'a [Word]>,
    /// The first words that were not understood. With these, `lines` are only a draft.
    pub unread: Option<&'a [Word]>,
}

//! What happens in a game.

use super::{
    arrivals::{Giraffe, Item},
    lands::{Land, Stars},
};

/// A kiss, and what it was worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kiss {
    /// All that it added to the score.
    pub points: u64,
    /// The kisses in a row, this one included.
    pub streak: u32,
    /// Whether the heads were on the very same row.
    pub is_perfect: bool,
    pub with_leaf: bool,
    pub gave_life: bool,
}

/// How a meeting went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MeetingOutcome {
    Kiss(Kiss),
    Miss {
        was_too_high: bool,
    },
    /// The first giraffe gave up waiting, which costs nothing.
    WalkedOn,
}

/// A giraffe that has been kissed or has passed, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub giraffe: Giraffe,
    pub tick: u32,
    pub outcome: MeetingOutcome,
}

impl Meeting {
    /// The kiss, if there was one.
    pub fn kiss(&self) -> Option<Kiss> {
        match self.outcome {
            MeetingOutcome::Kiss(kiss) => Some(kiss),
            MeetingOutcome::Miss { .. } | MeetingOutcome::WalkedOn => None,
        }
    }
}

/// A leaf or an ostrich that has been touched or has passed, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemMeeting {
    pub item: Item,
    pub tick: u32,
    /// Whether the leaf was taken, or the ostrich pecked.
    pub was_touched: bool,
}

/// A land that has been crossed, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LandResult {
    pub land: Land,
    pub tick: u32,
    pub stars: Stars,
    /// Whether the interlude after it gave back a life.
    pub gave_life: bool,
}

/// Something that happened in one tick, for a screen to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameEvent {
    Kiss(Kiss),
    Miss,
    Leaf,
    Peck,
    LandDone(LandResult),
    /// The course has been finished. It follows the last land's `LandDone`.
    Finished,
    /// The last life has been lost.
    GameOver,
}

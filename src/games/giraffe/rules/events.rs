//! What happens in a game.

use std::sync::Arc;

use az::SaturatingAs;

use super::{
    arrivals::{Giraffe, Item},
    lands::{Land, Stars},
    stampede::{Head, Stampede},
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

/// A stampede, and how much of it has been met.
#[derive(Clone, Debug, PartialEq)]
pub struct StampedeMeeting {
    pub stampede: Arc<Stampede>,
    /// The land that it ends.
    pub land: Land,
    /// What each of its kisses is worth.
    pub kiss_points: u64,
    /// For each head that has been kissed or has passed, the tick of any kiss.
    pub kissed_at: Vec<Option<u32>>,
    pub is_over: bool,
}

impl StampedeMeeting {
    /// The first head that is still to be met.
    pub fn next_head(&self) -> Option<Head> {
        self.stampede.heads.get(self.kissed_at.len()).copied()
    }

    /// Each head that was kissed, and when.
    pub fn kisses(&self) -> impl Iterator<Item = (Head, u32)> {
        let met = self.stampede.heads.iter().zip(&self.kissed_at);
        met.filter_map(|(&head, &kissed_at)| Some((head, kissed_at?)))
    }

    pub fn kiss_count(&self) -> usize {
        self.kisses().count()
    }

    /// Whether every head was kissed.
    pub fn is_whole(&self) -> bool {
        self.kiss_count() == self.stampede.heads.len()
    }

    /// What it has added to the score. If every head was kissed, that doubles at its end.
    pub fn points(&self) -> u64 {
        let factor = if self.is_over && self.is_whole() { 2 } else { 1 };
        factor * self.kiss_points * self.kiss_count().saturating_as::<u64>()
    }
}

/// A land that has been crossed, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LandResult {
    pub land: Land,
    pub tick: u32,
    pub stars: Stars,
}

/// Something that happened in one tick, for a screen to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameEvent {
    Kiss(Kiss),
    Miss,
    Leaf,
    Peck,
    StampedeNears,
    StampedeKiss {
        row: i32,
    },
    /// A stampede has ended. It `is_whole` if every head was kissed.
    StampedeDone {
        is_whole: bool,
    },
    LandDone(LandResult),
    /// The course has been finished. It follows the last land's `LandDone`.
    Finished,
    /// The last life has been lost.
    GameOver,
}

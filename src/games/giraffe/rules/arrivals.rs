//! What comes towards the player: giraffes, leaves and ostriches. `herd` and `items` place them.

use az::SaturatingAs;

use super::{
    album::Look,
    lands::Land,
    path::{self, QUIRK_SHOWN_BY, Quirk},
    tuning::{TOP_ROW, Tuning},
};

/// What sets a giraffe apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Walker,
    Calf,
    Giant,
    Trotter,
    Bobber,
    /// The second of a close pair.
    Partner,
    /// Gives back a lost life.
    Golden,
    /// Ends the journey, and stays for three kisses.
    Queen,
}

/// One giraffe of the herd. Times are in ticks from the start of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Giraffe {
    /// Its place in the herd, from 1.
    pub number: u32,
    /// Which of the Queen's kisses this is, from 0. It is 0 for any other giraffe.
    pub pose: u32,
    pub kind: Kind,
    /// Who it is, if it has a name.
    pub look: Option<Look>,
    pub quirk: Option<Quirk>,
    /// Its level or, on a course, which of the lands it is in, from 1.
    pub level: u32,
    pub land: Option<Land>,
    /// The row of its head as it arrives.
    pub row: i32,
    /// How long it is in sight before it arrives.
    pub sight: u32,
    /// The first and last ticks at which the muzzles are close.
    pub arrives: u32,
    pub passes: u32,
    /// For how many of those ticks it stands still. Only the first of a course does.
    pub waits: u32,
    /// What comes between the giraffe before and this one, in this order.
    pub leaf: Option<Item>,
    pub ostrich: Option<Item>,
}

impl Giraffe {
    /// Its leaf and its ostrich, in the order in which they come.
    pub fn items(self) -> impl Iterator<Item = Item> {
        self.leaf.into_iter().chain(self.ostrich)
    }

    /// Which of a course's meetings this is, from 1.
    pub fn place(&self) -> usize {
        (self.number + self.pose).saturating_as()
    }

    /// For how long before it arrives a player can tell the row that it will be on.
    pub fn notice(&self) -> u32 {
        if self.quirk.is_some() { QUIRK_SHOWN_BY } else { self.sight }
    }

    /// Cuts any wait short, because it was met at `tick`.
    pub fn stop_waiting(&mut self, tick: u32) {
        let unused = self.passes.saturating_sub(tick).min(self.waits);
        self.waits -= unused;
        self.passes -= unused;
    }

    /// The row of its head at `tick`.
    pub fn row_at(&self, tick: u32, tuning: &Tuning) -> i32 {
        let since_arrival = i64::from(tick) - i64::from(self.arrives);
        let above = match self.quirk {
            Some(quirk) => path::height_at(quirk, since_arrival),
            None if self.kind == Kind::Bobber => bob(since_arrival, tuning),
            None => 0,
        };
        (self.row + above.saturating_as::<i32>()).clamp(0, TOP_ROW)
    }
}

/// How many rows above its `row` a bobber's head is. It goes down and up, a row at each step.
fn bob(since_arrival: i64, tuning: &Tuning) -> i64 {
    let swing = i64::from(tuning.bob_rows);
    let steps = since_arrival.div_euclid(tuning.bob_ticks.max(1).into());
    let one_swing = [(0, 0), (swing, -swing), (3 * swing, swing), (4 * swing, 0)];
    path::height_at(&one_swing, steps.rem_euclid((4 * swing).max(1)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Leaf,
    Ostrich,
}

/// A leaf or an ostrich. Times are in ticks from the start of the game, as for a giraffe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub row: i32,
    pub sight: u32,
    pub arrives: u32,
    pub passes: u32,
}

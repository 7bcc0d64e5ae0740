//! What has happened in one land, and the stars that it earns.

use super::World;
use crate::games::giraffe::rules::{
    arrivals::Item,
    course::Slot,
    events::{Meeting, MeetingOutcome},
    lands::{Land, Stars},
};

/// The perfect kisses that earn the third star of a land without leaves.
pub const PERFECTS_FOR_A_STAR: usize = 3;

impl World {
    pub fn meetings_in(&self, land: Land) -> impl Iterator<Item = &Meeting> {
        self.meetings.iter().filter(move |meeting| meeting.giraffe.land == Some(land))
    }

    /// How many of `land`'s meetings are over, and how many it has.
    pub fn land_progress(&self, land: Land) -> (usize, usize) {
        let next = self.herd().next().map_or(self.plan.len(), |next| next.place() - 1);
        let count = |slots: &[Slot]| slots.iter().filter(|slot| slot.land == land).count();
        (count(&self.plan[..next.min(self.plan.len())]), count(&self.plan))
    }

    /// How many of `land`'s leaves were taken, and how many have come.
    pub fn leaves_in(&self, land: Land) -> (usize, usize) {
        let leaves = || self.meetings_in(land).filter_map(|meeting| meeting.giraffe.leaf);
        (leaves().filter(|&leaf| self.was_touched(leaf)).count(), leaves().count())
    }

    /// How many misses and pecks there have been in `land`.
    pub fn mishaps_in(&self, land: Land) -> usize {
        let is_miss = |meeting: &&Meeting| matches!(meeting.outcome, MeetingOutcome::Miss { .. });
        let ostriches = self.meetings_in(land).filter_map(|meeting| meeting.giraffe.ostrich);
        let pecks = ostriches.filter(|&ostrich| self.was_touched(ostrich)).count();
        self.meetings_in(land).filter(is_miss).count() + pecks
    }

    pub fn perfects_in(&self, land: Land) -> usize {
        let kisses = self.meetings_in(land).filter_map(Meeting::kiss);
        kisses.filter(|kiss| kiss.is_perfect).count()
    }

    /// The stars for `land`, which has just been crossed.
    pub(super) fn stars_earned(&self, land: Land) -> Stars {
        let collected = match self.leaves_in(land) {
            (_, 0) => self.perfects_in(land) >= PERFECTS_FOR_A_STAR,
            (taken, all) => taken == all,
        };
        Stars { got_through: true, flawless: self.mishaps_in(land) == 0, collected }
    }

    fn was_touched(&self, item: Item) -> bool {
        self.item_meetings.iter().any(|meeting| meeting.item == item && meeting.was_touched)
    }
}

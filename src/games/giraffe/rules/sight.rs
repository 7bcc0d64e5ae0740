//! Where everything is at a given tick, for the picture. Nothing here affects the rules.
//!
//! A distance is 1 where a thing comes into sight, 0 at the player's muzzle, and negative behind.

use az::Az;

use super::{
    arrivals::{Giraffe, Item, Kind},
    events::{ItemMeeting, LandResult, Meeting},
    herd::{INTERLUDE, QUEEN_MOVES},
    lands::Land,
    world::World,
};

/// The distances between which things are listed, with room for the widest picture.
const LISTED: std::ops::Range<f32> = -2.0..1.25;
/// How far the Queen steps back between her kisses.
const QUEEN_STEPS_BACK: f32 = 0.25;
/// How long before a stampede's first climb the player sets off.
const RUN_UP: u32 = 380;

/// A giraffe as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenGiraffe {
    pub giraffe: Giraffe,
    pub distance: f32,
    /// The row that its head is on now.
    pub row: i32,
    pub is_standing: bool,
    /// How it was met, once it has been. For the Queen, her latest meeting.
    pub meeting: Option<Meeting>,
}

/// A leaf or an ostrich as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenItem {
    pub item: Item,
    pub distance: f32,
    pub meeting: Option<ItemMeeting>,
}

/// The time after a land in which its stars are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interlude {
    pub done: LandResult,
    pub next: Land,
    /// From 0 to 1.
    pub progress: f32,
}

/// How far the scenery has moved from one land to the next. In the last land, `to` is `from`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub from: Land,
    pub to: Land,
    /// From 0 to 1.
    pub share: f32,
}

impl Giraffe {
    /// The tick at which its muzzle reaches the player's.
    fn meets(&self) -> u32 {
        self.arrives.midpoint(self.passes - self.waits)
    }

    /// The distance that it walks in a tick.
    pub fn pace(&self) -> f32 {
        1.0 / (self.sight + self.meets() - self.arrives).az::<f32>()
    }

    /// Its distance at `tick`.
    pub fn distance(&self, tick: u32) -> f32 {
        let waited = tick.saturating_sub(self.meets()).min(self.waits);
        ticks_between(tick - waited, self.meets()) * self.pace()
    }
}

impl Item {
    /// Its distance at `tick`.
    pub fn distance(&self, tick: u32) -> f32 {
        let meets = self.arrives.midpoint(self.passes);
        ticks_between(tick, meets) / (self.sight + meets - self.arrives).az::<f32>()
    }
}

fn ticks_between(from: u32, to: u32) -> f32 {
    (i64::from(to) - i64::from(from)).az()
}

impl World {
    /// The giraffes in or near the picture, in the herd's order. `tick` is the world's, or later
    /// for a picture that goes on after the game has ended.
    pub fn giraffes_seen(&self, tick: u32) -> Vec<SeenGiraffe> {
        let met = self.meetings.iter().map(|meeting| (meeting.giraffe, Some(*meeting)));
        let coming = self.herd().take(3).map(|giraffe| (giraffe, None));
        let (queen, others): (Vec<_>, Vec<_>) = met
            .chain(coming)
            .map(|(giraffe, meeting)| SeenGiraffe {
                giraffe,
                distance: giraffe.distance(tick),
                row: giraffe.row_at(tick, &self.tuning),
                is_standing: (giraffe.meets()..giraffe.meets() + giraffe.waits).contains(&tick),
                meeting,
            })
            .filter(|seen| seen.giraffe.kind == Kind::Queen || LISTED.contains(&seen.distance))
            .partition(|seen| seen.giraffe.kind == Kind::Queen);
        let queen = queen_seen(&queen, tick).filter(|seen| LISTED.contains(&seen.distance));
        others.into_iter().chain(queen).collect()
    }

    /// The leaves and ostriches in or near the picture, a taken leaf included.
    pub fn items_seen(&self, tick: u32) -> Vec<SeenItem> {
        let met = self.item_meetings.iter().map(|meeting| (meeting.item, Some(*meeting)));
        let later = self.herd().skip(1).take(2).flat_map(Giraffe::items);
        met.chain(self.items_ahead().chain(later).map(|item| (item, None)))
            .map(|(item, meeting)| SeenItem { item, distance: item.distance(tick), meeting })
            .filter(|seen| LISTED.contains(&seen.distance))
            .collect()
    }

    /// The interlude after a land, while it lasts. After a stampede the stars come at once.
    pub fn interlude(&self) -> Option<Interlude> {
        let done = *self.lands_done.last()?;
        let next = self.target.land.filter(|&next| next != done.land)?;
        let skipped = if self.stampedes.is_empty() { 0 } else { INTERLUDE / 4 };
        let progress = (self.tick - done.tick + skipped).az::<f32>() / INTERLUDE.az::<f32>();
        (progress < 1.0).then_some(Interlude { done, next, progress })
    }

    /// The crossing that is under way: in a stampede, or in an interlude under rules 1.
    pub fn crossing(&self) -> Option<Crossing> {
        let (from, share) = if self.stampedes.is_empty() {
            let interlude = self.interlude()?;
            (interlude.done.land, (interlude.progress - 0.2) / 0.75)
        } else {
            let met = self.stampede()?;
            let sets_off = met.stampede.starts - RUN_UP;
            let length = ticks_between(sets_off, met.stampede.ends);
            (met.land, ticks_between(sets_off, self.tick) / length)
        };
        let to = self.target.land?;
        (share > 0.0).then_some(Crossing { from, to, share: share.min(1.0) })
    }
}

/// Merges `poses`, one for each of her kisses, into one Queen. She walks up like any giraffe. After
/// each kiss she steps back, moves her head to its next height, and comes forward again.
fn queen_seen(poses: &[SeenGiraffe], tick: u32) -> Option<SeenGiraffe> {
    let first = *poses.first()?;
    let meeting = poses.iter().rev().find_map(|pose| pose.meeting);
    let reached = poses.iter().take_while(|pose| pose.giraffe.meets() <= tick).count();
    let Some(&last) = poses[..reached].last() else { return Some(first) };
    let standing = SeenGiraffe { distance: 0.0, is_standing: true, meeting, ..last };
    let (Some(next), Some(_)) = (poses.get(reached), last.meeting) else {
        return Some(standing);
    };
    let since_passing = ticks_between(last.giraffe.passes, tick).max(0.0);
    let ticks_away = since_passing.min(ticks_between(tick, next.giraffe.meets()));
    let distance = (ticks_away * first.giraffe.pace()).min(QUEEN_STEPS_BACK);
    let moved = (since_passing / QUEEN_MOVES.az::<f32>()).min(1.0);
    Some(SeenGiraffe {
        giraffe: next.giraffe,
        distance,
        row: last.row + ((next.row - last.row).az::<f32>() * moved).round().az::<i32>(),
        is_standing: distance >= QUEEN_STEPS_BACK,
        meeting,
    })
}

//! The giraffes that a seed sends, each within reach of the one before.
//!
//! Stored runs replay through this code, so what it does with a seed and a tuning must not change.

use std::ops::RangeInclusive;

use az::SaturatingAs;

use super::{
    arrivals::{Giraffe, Kind},
    course::{Slot, pick},
    items, quirks,
    stampede::Stampede,
    tuning::{ROW, TOP_ROW, Tuning},
};
use crate::dice::{Roller, Seed};

/// No tuning brings giraffes faster than this, which bounds the work of a replay.
const SHORTEST_REST: u32 = 40;
/// The longest that the first giraffe of a course waits for its kiss: ten seconds.
const LONGEST_WAIT: u32 = 2000;
/// Without a stampede, from the last meeting of a land until the next land's first giraffe comes into sight.
pub const INTERLUDE: u32 = 600;
/// How long the Queen's head takes to reach its next height.
pub const QUEEN_MOVES: u32 = 100;
/// How far below the first of a course's pair the second is: as far as a neck sinks between them.
const PARTNER_DROP: i32 = 6;

impl Giraffe {
    /// The first of a herd: at a middling height, with time to reach it from anywhere.
    pub fn first(seed: Seed, tuning: &Tuning, slot: Option<&Slot>) -> Self {
        let level = slot.map_or(1, |slot| slot.level);
        let sight = tuning.at(tuning.sight, level).max(1);
        let waits = if slot.is_some() { LONGEST_WAIT } else { 0 };
        Self {
            number: 1,
            pose: 0,
            kind: Kind::Walker,
            look: None,
            quirk: None,
            level,
            land: slot.map(|slot| slot.land),
            row: pick(&mut seed.roller(1), &(TOP_ROW / 2 - 1..=TOP_ROW / 2 + 2)),
            sight,
            arrives: sight,
            passes: sight + tuning.at(tuning.close, level) + waits,
            waits,
            leaf: None,
            ostrich: None,
        }
    }

    /// The giraffe that follows this one: as a course's slot asks, or else as chance has it. It
    /// comes into sight as any stampede between them runs out.
    pub fn next(
        &self,
        seed: Seed,
        tuning: &Tuning,
        slot: Option<&Slot>,
        stampede: Option<&Stampede>,
    ) -> Self {
        let is_staying = self.kind == Kind::Queen;
        let number = self.number + u32::from(!is_staying);
        let pose = self.pose + u32::from(is_staying);
        let level = slot.map_or_else(|| tuning.level_of(number), |slot| slot.level);
        let land = slot.map(|slot| slot.land);
        let mut roller = seed.roller((number + pose).into());

        let kind =
            slot.map_or_else(|| pick_kind(&mut roller, tuning, level), |slot| slot.role.kind);
        let is_unpaired =
            kind == Kind::Partner && matches!(self.kind, Kind::Partner | Kind::Bobber);
        let kind = if is_unpaired { Kind::Walker } else { kind };
        let quirk = slot.and_then(|slot| slot.role.quirk);
        let sight = match kind {
            _ if quirk.is_some() && !is_staying => quirks::SIGHT,
            Kind::Trotter => tuning.at(tuning.sight, level) * u32::from(tuning.trotter_sight) / 100,
            Kind::Partner => self.sight,
            _ => tuning.at(tuning.sight, level),
        };
        let sight = sight.clamp(1, u16::MAX.into());
        let rest = match kind {
            Kind::Partner => tuning.partner_rest.into(),
            _ if let Some(stampede) = stampede => stampede.ends - self.passes + sight,
            _ if land != self.land => INTERLUDE + sight,
            // It must be well out of sight while the giraffe before may still be waiting.
            _ if self.number == 1 && slot.is_some() => sight + sight / 4,
            _ if is_staying => QUEEN_MOVES + sight,
            _ if quirk.is_some() => quirks::REST,
            _ => tuning.at(tuning.rest, level) + roller.below(u32::from(tuning.rest_spread) + 1),
        };
        let mut rest = rest.max(SHORTEST_REST);

        let (kind, row) = match slot.map(|slot| slot.role.rows) {
            Some(_) if kind == Kind::Partner => (kind, (self.row - PARTNER_DROP).max(1)),
            Some(Some((lowest, highest))) => {
                let row = pick(&mut roller, &(lowest..=highest));
                rest = rest.max(u32::from(tuning.reaction) + tuning.ticks_to_move(self.row, row));
                (kind, row)
            }
            _ => {
                let notice = if quirk.is_some() { quirks::SHOWN_BY } else { sight };
                let (kind, rows) = self.rows_in_reach(tuning, kind, level, rest, notice);
                (kind, pick(&mut roller, &rows))
            }
        };
        let arrives = self.passes + rest;
        let mut next = Self {
            number,
            pose,
            kind,
            look: slot.and_then(|slot| slot.look),
            quirk,
            level,
            land,
            row,
            sight,
            arrives,
            passes: arrives + tuning.at(tuning.close, level),
            waits: 0,
            leaf: None,
            ostrich: None,
        };
        if let Some(slot) = slot {
            items::place(slot.role, self, &mut next, tuning, &mut roller);
        }
        next
    }

    /// The Queen as she offers a missed kiss again.
    pub fn offered_again(&self) -> Self {
        let arrives = self.passes + QUEEN_MOVES + self.sight;
        Self { arrives, passes: arrives + (self.passes - self.arrives), ..*self }
    }

    /// The fair rows that suit the next giraffe. A calf or a giant that would be out of reach
    /// becomes a walker.
    fn rows_in_reach(
        &self,
        tuning: &Tuning,
        kind: Kind,
        level: u32,
        rest: u32,
        sight: u32,
    ) -> (Kind, RangeInclusive<i32>) {
        let leap: i32 = tuning.at(tuning.leap, level).saturating_as();
        let fair = self.fair_rows(tuning, kind, rest, sight);
        let fair = overlap(&fair, &(self.row - leap..=self.row + leap)).unwrap_or(fair);
        let lowest = i32::from(tuning.grown_rows.0);
        let highest = i32::from(tuning.grown_rows.1);
        let of_kind = match kind {
            Kind::Calf => overlap(&fair, &(2..=lowest)),
            Kind::Giant => overlap(&fair, &(highest..=TOP_ROW - 1)),
            _ => None,
        };
        let is_out_of_reach = matches!(kind, Kind::Calf | Kind::Giant) && of_kind.is_none();
        let rows = of_kind.or(overlap(&fair, &(lowest..=highest))).unwrap_or(fair);
        (if is_out_of_reach { Kind::Walker } else { kind }, rows)
    }

    /// The rows that a neck level with this giraffe can reach by the next one's arrival, for a
    /// player who only starts once that one is in sight, takes time to react, and has a terminal
    /// that is slow to tell a hold from a tap.
    fn fair_rows(&self, tuning: &Tuning, kind: Kind, rest: u32, sight: u32) -> RangeInclusive<i32> {
        let ticks = |ticks: u32| i64::from(ticks);
        let [stretch, shrink, nudge, delay] =
            [tuning.stretch, tuning.shrink, tuning.nudge, tuning.repeat_delay].map(i64::from);
        let acting = ticks(rest.min(sight).saturating_sub(tuning.reaction.into()));
        let start = i64::from(self.row * ROW);

        let sunk = (start - (ticks(rest) - acting) * shrink).max(0);
        let highest = sunk + (acting.min(nudge) + (acting - delay).max(0)) * stretch;
        // After a press the neck stays up until the repeat delay is over. The second of a pair is
        // met without another press, by sinking on to it.
        let sinking = if kind == Kind::Partner { acting } else { (acting - delay).max(0) };
        let lowest = (start - sinking * shrink).min(highest);
        let row =
            |height: i64| (height / i64::from(ROW)).saturating_as::<i32>().clamp(1, TOP_ROW - 1);
        row(lowest)..=row(highest)
    }
}

fn pick_kind(roller: &mut Roller, tuning: &Tuning, level: u32) -> Kind {
    let rarities = [
        (Kind::Golden, tuning.golden),
        (Kind::Calf, tuning.calf),
        (Kind::Giant, tuning.giant),
        (Kind::Trotter, tuning.trotter),
        (Kind::Bobber, tuning.bobber),
        (Kind::Partner, tuning.partner),
    ];
    let roll = roller.below(100);
    let mut percent_so_far = 0;
    for (kind, rarity) in rarities {
        if level >= rarity.from_level.into() {
            percent_so_far += u32::from(rarity.percent);
            if roll < percent_so_far {
                return kind;
            }
        }
    }
    Kind::Walker
}

fn overlap(a: &RangeInclusive<i32>, b: &RangeInclusive<i32>) -> Option<RangeInclusive<i32>> {
    Some(*a.start().max(b.start())..=*a.end().min(b.end())).filter(|both| !both.is_empty())
}

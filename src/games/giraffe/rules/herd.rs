//! The giraffes that a seed sends, each within reach of the one before.
//!
//! Each giraffe is made from the previous one, by choosing its kind, its row, and the *rest*: the
//! ticks from the previous one passing to this one arriving. In the classic game's first level, say,
//! the previous one passes at tick 632 on row 10:
//!
//! 1. The kind is a walker, since no other has appeared yet.
//! 2. The rest is 420 ticks and a random 0 to 80 more. If that makes 450, it arrives at tick 1082.
//! 3. In that time a slow player can reach rows 1 to 19. The level allows a leap of only 6 rows, so
//!    its row is drawn from 4 to 16.
//!
//! A journey or a daily follows a `Course`, whose `Slot` for the giraffe names the kind, and may
//! name the rows.
//!
//! Stored runs replay through this code, so its results must not change. That includes the order in
//! which it draws random numbers.

use std::ops::RangeInclusive;

use az::SaturatingAs;

use super::{
    arrivals::{Giraffe, Kind},
    course::{Slot, pick},
    items,
    stampede::Stampede,
    tuning::{ROW, TOP_ROW, Tuning},
};
use crate::dice::{Roller, Seed};

/// No tuning brings giraffes faster than this, which bounds the work of a replay.
const SHORTEST_REST: u32 = 40;
/// The longest that the first giraffe of a course waits for its kiss: ten seconds.
const LONGEST_WAIT: u32 = 2000;
/// How long nobody is in sight between two lands that have no stampede between them.
pub const INTERLUDE: u32 = 600;
/// How long the Queen's head takes to reach its next height.
pub const QUEEN_MOVES: u32 = 100;
/// The `sight` of a giraffe with a quirk, and the rest before it.
const QUIRK_SIGHT: u32 = 620;
const QUIRK_REST: u32 = 520;
/// How far below the first of a course's pair the second is. A neck sinks that far between them.
const PARTNER_DROP: i32 = 6;

impl Giraffe {
    /// The first of a herd: at a middling height, with time to reach it from anywhere. `slot` is its
    /// place on a course, and `None` in the classic game.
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

    /// The giraffe that follows this one, after the `stampede` if there is one between them.
    pub fn next(
        &self,
        seed: Seed,
        tuning: &Tuning,
        slot: Option<&Slot>,
        stampede: Option<&Stampede>,
    ) -> Self {
        // The Queen stays for three kisses. Each is a `Giraffe`, with her number and its own `pose`.
        let (number, pose) = match self.kind {
            Kind::Queen => (self.number, self.pose + 1),
            _ => (self.number + 1, 0),
        };
        let level = slot.map_or_else(|| tuning.level_of(number), |slot| slot.level);
        let mut roller = seed.roller((number + pose).into());
        let kind = match slot {
            Some(slot) => slot.role.kind,
            None => pick_kind(&mut roller, tuning, level),
        };
        let can_lead_pair = !matches!(self.kind, Kind::Partner | Kind::Bobber);
        let mut next = Self {
            number,
            pose,
            kind: if kind == Kind::Partner && !can_lead_pair { Kind::Walker } else { kind },
            look: slot.and_then(|slot| slot.look),
            quirk: slot.and_then(|slot| slot.role.quirk),
            level,
            land: slot.map(|slot| slot.land),
            waits: 0,
            leaf: None,
            ostrich: None,
            // Its row and its times are set below.
            ..*self
        };
        next.sight = time_in_sight(self, &next, tuning);

        let mut rest = rest_between(self, &next, stampede, tuning, &mut roller);
        if slot.is_some() && next.kind == Kind::Partner {
            next.row = (self.row - PARTNER_DROP).max(1);
        } else if let Some((lowest, highest)) = slot.and_then(|slot| slot.role.rows) {
            // The course chooses the height, so the rest must be long enough to reach it.
            next.row = pick(&mut roller, &(lowest..=highest));
            rest = rest.max(u32::from(tuning.reaction) + tuning.ticks_to_move(self.row, next.row));
        } else {
            let (kind, rows) = kind_and_rows(self.row, &next, rest, tuning);
            next.kind = kind;
            next.row = pick(&mut roller, &rows);
        }
        next.arrives = self.passes + rest;
        next.passes = next.arrives + tuning.at(tuning.close, level);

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
}

/// For how many ticks `next` is in sight before it arrives.
fn time_in_sight(previous: &Giraffe, next: &Giraffe, tuning: &Tuning) -> u32 {
    let usual = tuning.at(tuning.sight, next.level);
    let ticks = match next.kind {
        // A quirk needs time to show, but the Queen is on screen already after her first kiss.
        _ if next.quirk.is_some() && previous.kind != Kind::Queen => QUIRK_SIGHT,
        Kind::Trotter => usual * u32::from(tuning.trotter_sight) / 100,
        Kind::Partner => previous.sight,
        _ => usual,
    };
    ticks.clamp(1, u16::MAX.into())
}

fn rest_between(
    previous: &Giraffe,
    next: &Giraffe,
    stampede: Option<&Stampede>,
    tuning: &Tuning,
    roller: &mut Roller,
) -> u32 {
    let ticks = if next.kind == Kind::Partner {
        tuning.partner_rest.into()
    } else if let Some(stampede) = stampede {
        // It comes into sight as the stampede ends.
        stampede.ends - previous.passes + next.sight
    } else if next.land != previous.land {
        INTERLUDE + next.sight
    } else if previous.number == 1 && next.land.is_some() {
        // It must be well out of sight while a course's first giraffe waits for its kiss.
        next.sight + next.sight / 4
    } else if previous.kind == Kind::Queen {
        QUEEN_MOVES + next.sight
    } else if next.quirk.is_some() {
        QUIRK_REST
    } else {
        tuning.at(tuning.rest, next.level) + roller.below(u32::from(tuning.rest_spread) + 1)
    };
    ticks.max(SHORTEST_REST)
}

/// The rows to draw `next`'s from, and its kind: a calf or a giant becomes a walker if the rows that
/// suit it are out of reach.
fn kind_and_rows(
    from_row: i32,
    next: &Giraffe,
    rest: u32,
    tuning: &Tuning,
) -> (Kind, RangeInclusive<i32>) {
    let reachable = reachable_rows(from_row, next, rest, tuning);
    let leap: i32 = tuning.at(tuning.leap, next.level).saturating_as();
    let allowed = overlap(&reachable, &(from_row - leap..=from_row + leap)).unwrap_or(reachable);

    let (lowest, highest) = tuning.grown_rows;
    let grown = i32::from(lowest)..=i32::from(highest);
    let grown_allowed = overlap(&allowed, &grown).unwrap_or(allowed.clone());
    let rows_of_kind = match next.kind {
        Kind::Calf => 2..=*grown.start(),
        Kind::Giant => *grown.end()..=TOP_ROW - 1,
        kind => return (kind, grown_allowed),
    };
    match overlap(&allowed, &rows_of_kind) {
        Some(rows) => (next.kind, rows),
        None => (Kind::Walker, grown_allowed),
    }
}

/// The rows that a neck on `from_row` can reach in the `rest` before `next` arrives. This is what
/// makes the game fair, so it assumes the worst: a player who starts only once the row can be seen,
/// takes time to react, and has a terminal that is slow to tell a hold from a tap.
fn reachable_rows(
    from_row: i32,
    next: &Giraffe,
    rest: u32,
    tuning: &Tuning,
) -> RangeInclusive<i32> {
    let stretch_speed = i64::from(tuning.stretch);
    let shrink_speed = i64::from(tuning.shrink);
    let start = i64::from(from_row * ROW);

    // The neck sinks while the player waits and reacts. The ticks after that are the player's.
    let acting = i64::from(rest.min(next.notice()).saturating_sub(tuning.reaction.into()));
    let waiting = i64::from(rest) - acting;
    let after_repeat_delay = (acting - i64::from(tuning.repeat_delay)).max(0);

    // A hold stretches for its nudge, and then not again until the key repeats.
    let stretching = acting.min(tuning.nudge.into()) + after_repeat_delay;
    let highest = (start - waiting * shrink_speed).max(0) + stretching * stretch_speed;

    // After a press the neck stays up for the repeat delay. The second of a pair needs no press.
    let sinking = if next.kind == Kind::Partner { acting } else { after_repeat_delay };
    let lowest = (start - sinking * shrink_speed).min(highest);

    let row = |height: i64| (height / i64::from(ROW)).saturating_as::<i32>().clamp(1, TOP_ROW - 1);
    row(lowest)..=row(highest)
}

/// A random kind for the classic game, among those that have appeared by `level`.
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

/// The rows that are in both `a` and `b`, if there are any.
fn overlap(a: &RangeInclusive<i32>, b: &RangeInclusive<i32>) -> Option<RangeInclusive<i32>> {
    let both = *a.start().max(b.start())..=*a.end().min(b.end());
    (!both.is_empty()).then_some(both)
}

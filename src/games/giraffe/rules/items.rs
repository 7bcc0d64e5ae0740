//! Leaves and ostriches, and where they come between two giraffes.
//!
//! Stored runs replay through this code, so a change to it needs a new `RULES_VERSION`.

use std::ops::RangeInclusive;

use super::{
    arrivals::{Giraffe, Item, ItemKind},
    course::{Detour, Role, pick},
    tuning::{ROW, TOP_ROW, Tuning},
};
use crate::dice::Roller;

/// The fewest ticks between an item and its neighbours. Only a far leaf's giraffe comes sooner.
/// With less, the neck could only be corrected by a tap, which is coarse without key releases.
const SPACING: u32 = 340;
/// How many rows above its giraffe a far leaf hangs.
const FAR_LEAF_ROWS: RangeInclusive<i32> = 9..=11;
/// The ticks that a neck has to spare if it brushes a far leaf from below, as early as can be, and
/// sinks straight on to the giraffe.
const FAR_LEAF_MARGIN: u32 = 56;
/// There is always time to get this many rows away from an ostrich's head.
const DODGE: i32 = 4;
/// The rows that an ostrich's head can be on.
const OSTRICH_ROWS: RangeInclusive<i32> = 1..=14;

/// A row that the neck can be on until `leaves_at`.
#[derive(Clone, Copy)]
struct Waypoint {
    row: i32,
    leaves_at: u32,
}

/// Puts `role`'s leaf and ostrich between `before` and `giraffe`, and delays `giraffe` to leave time
/// for them.
pub fn place(
    role: Role,
    before: &Giraffe,
    giraffe: &mut Giraffe,
    tuning: &Tuning,
    roller: &mut Roller,
) {
    let close = giraffe.passes - giraffe.arrives;
    let arrival = |from: Waypoint, row: i32| {
        let needed = u32::from(tuning.reaction) + tuning.ticks_to_move(from.row, row);
        from.leaves_at + needed.max(SPACING)
    };
    let sight = giraffe.sight;
    let item = |kind, row, arrives| Item { kind, row, sight, arrives, passes: arrives + close };
    // Nothing may be in sight while the first giraffe is still waiting.
    let delay = if before.number == 1 { sight } else { 0 };
    let mut last = Waypoint { row: before.row, leaves_at: before.passes + delay };

    if let Some(detour) = role.leaf {
        let row = match detour {
            // A low leaf would be taken by any neck that is left to sink.
            Detour::Short => {
                before.row.max(giraffe.row).max(TOP_ROW / 2 - 1) + pick(roller, &(-1..=1))
            }
            Detour::Long => giraffe.row + pick(roller, &FAR_LEAF_ROWS),
        };
        let leaf = item(ItemKind::Leaf, row.min(TOP_ROW - 1), arrival(last, row));
        last = Waypoint { row: leaf.row, leaves_at: leaf.passes };
        giraffe.leaf = Some(leaf);
    }
    if role.has_ostrich {
        // The ostrich comes where a lazy neck would be: still on the last row, early on the next
        // giraffe's, or at the bottom.
        let lazy_row = match roller.below(3) {
            0 => last.row,
            1 => giraffe.row,
            _ => 0,
        };
        let row = lazy_row.clamp(*OSTRICH_ROWS.start(), *OSTRICH_ROWS.end());
        let safe_row = safe_row(row, giraffe.row);
        let ostrich = item(ItemKind::Ostrich, row, arrival(last, safe_row));
        last = Waypoint { row: safe_row, leaves_at: ostrich.passes };
        giraffe.ostrich = Some(ostrich);
    }
    match giraffe.items().last() {
        None => {}
        Some(leaf) if leaf.kind == ItemKind::Leaf && role.leaf == Some(Detour::Long) => {
            giraffe.arrives = arrival_after_far_leaf(&leaf, giraffe.row, tuning);
        }
        Some(_) => giraffe.arrives = arrival(last, giraffe.row),
    }
    giraffe.passes = giraffe.arrives + close;
}

/// When the giraffe after a far `leaf` arrives: so soon that a neck can only just sink on to it.
fn arrival_after_far_leaf(leaf: &Item, giraffe_row: i32, tuning: &Tuning) -> u32 {
    let rows_in_reach = 2 * i32::from(tuning.reach) + 1;
    let height = (leaf.row - giraffe_row - rows_in_reach).max(0) * ROW;
    let sinking = height.unsigned_abs() / u32::from(tuning.shrink.max(1));
    let passes = leaf.arrives + sinking + FAR_LEAF_MARGIN;
    passes.saturating_sub(leaf.passes - leaf.arrives).max(leaf.passes + 1)
}

/// The row nearest to `giraffe_row` that is well clear of `ostrich_row`.
pub fn safe_row(ostrich_row: i32, giraffe_row: i32) -> i32 {
    if giraffe_row < ostrich_row && ostrich_row > DODGE {
        giraffe_row.min(ostrich_row - DODGE)
    } else {
        giraffe_row.max(ostrich_row + DODGE)
    }
}

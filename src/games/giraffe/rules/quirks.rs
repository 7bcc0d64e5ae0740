//! The paths that the heads of the named giraffes and the Queen follow as they come.
//!
//! Stored runs replay through these, so a change to a path needs a new `RULES_VERSION`.

use super::{album::Look, path::Point};

/// How long a giraffe with a quirk is in sight before it arrives.
pub const SIGHT: u32 = 620;
/// From the passing of the giraffe before it to its arrival.
pub const REST: u32 = 520;
/// Every quirk shows the row that it will end on at least this long before it arrives.
pub const SHOWN_BY: u32 = 380;

/// What a head does on its way.
#[derive(Debug, PartialEq)]
pub struct Quirk {
    /// What the album says of it.
    pub description: &'static str,
    /// `(-460, 4)` means that 460 ticks before it arrives, its head is 4 rows above its last one.
    pub path: &'static [Point],
}

impl Look {
    /// The quirk of the giraffe that has this look.
    pub fn quirk(self) -> &'static Quirk {
        &QUIRKS[self as usize]
    }
}

/// In the order of [`Look::ALL`].
#[rustfmt::skip]
const QUIRKS: [Quirk; Look::ALL.len()] = [
    Quirk {
        description: "Tries his tiptoes once, and goes up on them again at the last.",
        path: &[(-490, -3), (-460, 0), (-360, 0), (-330, -3), (-80, -3), (-50, 0)],
    },
    Quirk {
        description: "Marches up, down, up, down, and halts on the low step.",
        path: &[
            (-470, 4), (-460, 0), (-370, 0), (-360, 4), (-280, 4), (-270, 0), (-190, 0), (-180, 4),
            (-100, 4), (-90, 0),
        ],
    },
    Quirk {
        description: "Stoops for a look, draws herself up, and stoops again to be sure.",
        path: &[(-520, 4), (-450, 0), (-370, 0), (-320, 4), (-130, 4), (-50, 0)],
    },
    Quirk {
        description: "Leans far back, and takes all the way to slide down again.",
        path: &[(-380, 0), (-330, 5), (-10, 0)],
    },
    Quirk {
        description: "Sways in the breeze, less and less, about the height she began at.",
        path: &[(-380, 0), (-340, 4), (-270, -3), (-200, 2), (-130, -2), (-70, 1), (-30, 0)],
    },
    Quirk {
        description: "Tries the top, tries the bottom, and settles for the middle.",
        path: &[(-380, 0), (-350, 4), (-260, 4), (-210, -4), (-100, -4), (-70, 0)],
    },
    Quirk {
        description: "Rides one great wave, up and down, and ends where she began.",
        path: &[(-380, 0), (-300, 4), (-260, 4), (-140, -4), (-100, -4), (-20, 0)],
    },
    Quirk {
        description: "Dives, holds his breath, and comes up just where he went down.",
        path: &[(-380, 0), (-310, -8), (-110, -8), (-40, 0)],
    },
    Quirk {
        description: "Reaches up for three leaves, and brings each one back down.",
        path: &[
            (-380, 0), (-345, 4), (-310, 0), (-260, 0), (-225, 4), (-190, 0), (-140, 0), (-105, 4),
            (-70, 0),
        ],
    },
    Quirk {
        description: "Is struck by lightning, twice, and each time sinks back as he was.",
        path: &[(-370, 0), (-364, 6), (-330, 6), (-240, 0), (-170, 0), (-164, 6), (-130, 6), (-40, 0)],
    },
    Quirk {
        description: "Now you see him high, now low, and now where he first was.",
        path: &[(-360, 0), (-356, 5), (-230, 5), (-222, -4), (-90, -4), (-86, 0)],
    },
    Quirk {
        description: "Droops, wakes with a start, and droops just as far again.",
        path: &[(-600, 5), (-420, 0), (-330, 0), (-315, 5), (-260, 5), (-20, 0)],
    },
];

/// The Queen's three kisses, in order.
#[rustfmt::skip]
pub const QUEEN: [Quirk; 3] = [
    Quirk {
        description: "Curtsies, and rises again.",
        path: &[(-360, 0), (-280, -5), (-160, -5), (-80, 0)],
    },
    Quirk {
        description: "Puts her nose in the air, and relents.",
        path: &[(-360, 0), (-320, 6), (-150, 6), (-50, 0)],
    },
    Quirk {
        description: "Nods twice.",
        path: &[(-360, 0), (-300, -4), (-240, 0), (-180, 0), (-120, -4), (-60, 0)],
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::giraffe::rules::path::height_at;

    #[test]
    fn every_quirk_shows_its_last_row_early_and_then_leaves_it_out_of_reach() {
        let shown_by = i64::from(SHOWN_BY);
        for quirk in QUIRKS.iter().chain(&QUEEN) {
            let rows = |times: std::ops::Range<i64>| times.map(|time| height_at(quirk.path, time));
            assert!(quirk.path.is_sorted_by_key(|&(time, _)| time), "{quirk:?}");
            assert!(rows(-shown_by - 40..-shown_by).all(|row| row == 0), "{quirk:?}");
            assert!(rows(-shown_by..0).any(|row| row.abs() >= 3), "{quirk:?}");
            assert!(rows(0..200).all(|row| row == 0), "{quirk:?}");
        }
    }
}

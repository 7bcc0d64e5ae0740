//! The courses of rules 2. They are released, and never change.

use super::{
    BOBBER, CALF, Course, FAR_LEAF, GIANT, LEADER, PARTNER, QUEEN, Stage, TROTTER, WALKER, rules1,
};
use crate::games::giraffe::rules::{
    lands::Land,
    path::QUEEN_QUIRKS,
    tuning::{Ramp, Tuning},
};

/// The storm has the top pace, so that the hills and the Queen do not stop a new player.
pub const JOURNEY: Course = Course {
    tuning: Tuning {
        giraffes_a_level: 8,
        top_level: 4,
        rest: Ramp(380, 260),
        rest_spread: 40,
        sight: Ramp(520, 460),
        close: Ramp(100, 40),
        ..rules1::JOURNEY.tuning
    },
    stages: JOURNEY_STAGES,
    named_have_quirks: true,
    queen_must_be_won: true,
    ..rules1::JOURNEY
};

pub const DAILY: Course =
    Course { tuning: Tuning { top_level: 3, ..JOURNEY.tuning }, stages: DAILY_STAGES, ..JOURNEY };

const JOURNEY_STAGES: &[Stage] = &[
    Stage {
        land: Land::Plain,
        opening: &[WALKER, WALKER, CALF],
        shuffled: &[WALKER, WALKER, WALKER],
        closing: &[],
        arches: &[18..=19],
    },
    Stage {
        land: Land::Grove,
        opening: &[WALKER, WALKER.near_leaf(), GIANT],
        shuffled: &[WALKER, WALKER.near_leaf(), FAR_LEAF, CALF, GIANT.near_leaf()],
        closing: &[],
        arches: &[13..=13, 18..=19],
    },
    Stage {
        land: Land::Waterhole,
        opening: &[WALKER, WALKER.ostrich(), BOBBER],
        shuffled: &[WALKER.ostrich(), WALKER.near_leaf(), FAR_LEAF, GIANT.near_leaf(), BOBBER],
        closing: &[],
        arches: &[18..=19, 11..=12],
    },
    Stage {
        land: Land::Storm,
        opening: &[WALKER, TROTTER],
        shuffled: &[WALKER.near_leaf(), WALKER.near_leaf(), FAR_LEAF, TROTTER],
        closing: &[LEADER, PARTNER],
        arches: &[11..=12, 16..=17, 13..=13],
    },
    Stage {
        land: Land::Hills,
        opening: &[WALKER],
        shuffled: &[WALKER.near_leaf(), WALKER.ostrich(), WALKER, FAR_LEAF, CALF, BOBBER],
        closing: &[
            TROTTER,
            QUEEN.on_rows(12, 13).quirk(QUEEN_QUIRKS[0]),
            QUEEN.on_rows(8, 9).quirk(QUEEN_QUIRKS[1]),
            QUEEN.on_rows(15, 16).quirk(QUEEN_QUIRKS[2]),
        ],
        arches: &[14..=15, 11..=12, 18..=19],
    },
];

const DAILY_STAGES: &[Stage] = &[
    Stage { arches: &[18..=19], ..rules1::DAILY_STAGES[0] },
    Stage { arches: &[13..=13, 18..=19], ..rules1::DAILY_STAGES[1] },
    Stage {
        shuffled: &[WALKER.near_leaf(), WALKER.ostrich(), WALKER, BOBBER, TROTTER],
        arches: &[11..=12, 16..=17, 13..=13],
        ..rules1::DAILY_STAGES[2]
    },
];

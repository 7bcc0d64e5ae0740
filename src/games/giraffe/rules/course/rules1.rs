//! The courses of rules 1. They are released, and never change.

use super::{
    BOBBER, CALF, Course, FAR_LEAF, GIANT, LEADER, PARTNER, QUEEN, Stage, TROTTER, WALKER,
};
use crate::games::giraffe::rules::{
    lands::Land,
    tuning::{Ramp, Tuning},
};

pub const CLASSIC: Course = Course {
    tuning: Tuning::CLASSIC,
    stages: &[],
    perfect_percent: 0,
    named_have_quirks: false,
    queen_must_be_won: false,
};

/// Its levels are its lands, and its stages say who comes, not the tuning's rarities.
pub const JOURNEY: Course = Course {
    tuning: Tuning {
        centre_bonus: 0,
        giraffes_a_level: 12,
        top_level: 5,
        rest: Ramp(420, 360),
        sight: Ramp(560, 480),
        close: Ramp(100, 32),
        leap: Ramp(6, 12),
        ..Tuning::CLASSIC
    },
    stages: JOURNEY_STAGES,
    perfect_percent: 50,
    ..CLASSIC
};

/// It goes through the journey's paces in three short lands.
pub const DAILY: Course = Course {
    tuning: Tuning { giraffes_a_level: 8, top_level: 3, ..JOURNEY.tuning },
    stages: DAILY_STAGES,
    ..JOURNEY
};

#[rustfmt::skip]
const JOURNEY_STAGES: &[Stage] = &[
    Stage {
        land: Land::Plain,
        opening: &[WALKER, WALKER, WALKER, CALF],
        shuffled: &[WALKER, WALKER, WALKER, WALKER, WALKER, WALKER, CALF, CALF],
        closing: &[],
        arches: &[],
    },
    Stage {
        land: Land::Grove,
        opening: &[WALKER, WALKER.near_leaf(), GIANT],
        shuffled: &[
            WALKER, WALKER, WALKER, WALKER.near_leaf(), FAR_LEAF, CALF, GIANT, GIANT,
            GIANT.near_leaf(),
        ],
        closing: &[],
        arches: &[],
    },
    Stage {
        land: Land::Waterhole,
        opening: &[WALKER, WALKER.ostrich(), BOBBER],
        shuffled: &[
            WALKER.ostrich(), WALKER.ostrich(), WALKER.near_leaf(), WALKER.near_leaf(), FAR_LEAF,
            GIANT.near_leaf(), BOBBER, BOBBER, BOBBER,
        ],
        closing: &[],
        arches: &[],
    },
    Stage {
        land: Land::Storm,
        opening: &[WALKER, TROTTER, LEADER, PARTNER],
        shuffled: &[
            WALKER.near_leaf(), WALKER.near_leaf(), FAR_LEAF, GIANT.near_leaf(), TROTTER, TROTTER,
        ],
        closing: &[LEADER, PARTNER],
        arches: &[],
    },
    Stage {
        land: Land::Hills,
        opening: &[WALKER],
        shuffled: &[
            WALKER.near_leaf().ostrich(), WALKER.near_leaf(), WALKER.ostrich(), FAR_LEAF, CALF,
            GIANT, BOBBER, TROTTER,
        ],
        closing: &[
            LEADER, PARTNER,
            QUEEN.on_rows(12, 13).near_leaf(), QUEEN.on_rows(8, 9), QUEEN.on_rows(15, 16),
        ],
        arches: &[],
    },
];

pub(super) const DAILY_STAGES: &[Stage] = &[
    Stage {
        land: Land::Grove,
        opening: &[WALKER, WALKER, WALKER.near_leaf()],
        shuffled: &[WALKER, FAR_LEAF, CALF, CALF, GIANT],
        closing: &[],
        arches: &[],
    },
    Stage {
        land: Land::Waterhole,
        opening: &[WALKER, WALKER.ostrich()],
        shuffled: &[WALKER.near_leaf(), FAR_LEAF, CALF.ostrich(), GIANT, BOBBER, BOBBER],
        closing: &[],
        arches: &[],
    },
    Stage {
        land: Land::Hills,
        opening: &[WALKER],
        shuffled: &[WALKER.near_leaf(), WALKER.ostrich(), GIANT.near_leaf(), BOBBER, TROTTER],
        closing: &[LEADER, PARTNER],
        arches: &[],
    },
];

//! The giraffe game's actions, and which of them work in each phase.

use crate::{
    app::KeyTables,
    ui::{
        Action, Binding,
        actions::{AGAIN, BACK, CONFIRM, COPY, NEXT_VIEW, PAUSE, PREVIOUS_VIEW},
        bind,
    },
};

pub const STRETCH: Action = Action::new("stretch", &["space"]).held();
pub const NECK_UP: Action = Action::new("neck_up", &["up"]).held().optional();
pub const NECK_DOWN: Action = Action::new("neck_down", &["down"]).held().optional();
pub const START_OPTIONS: Action = Action::new("start_options", &["o"]).optional();
pub const TWO_PLAYERS: Action = Action::new("two_players", &["t"]).optional();
pub const LONGER_NECK: Action = Action::new("longer_neck", &["up"]);
pub const SHORTER_NECK: Action = Action::new("shorter_neck", &["down"]);
pub const FEWER_LIVES: Action = Action::new("fewer_lives", &["left"]);
pub const MORE_LIVES: Action = Action::new("more_lives", &["right"]);

pub const CONTROLS: &[Binding] = &[
    bind(STRETCH, "or mouse stretch", "Stretch your neck"),
    bind(NECK_UP, "neck", "Stretch, and go on stretching"),
    bind(NECK_DOWN, "neck", "Stop stretching, and shrink"),
];
/// The controls follow their keys even while the neck is still, since one may be held throughout.
pub const UNLISTED_CONTROLS: &[Binding] =
    &[bind(STRETCH, "", ""), bind(NECK_UP, "", ""), bind(NECK_DOWN, "", "")];

pub const WAITING: &[Binding] = &[
    bind(NEXT_VIEW, "mode", "The next mode: journey, daily or classic"),
    bind(PREVIOUS_VIEW, "", "The mode before"),
    bind(START_OPTIONS, "options", "Set the starting neck and lives"),
    bind(TWO_PLAYERS, "", "Race a friend on this keyboard"),
];
pub const OTHER_LAND: &[Binding] =
    &[bind(CONFIRM, "", "Set out from the furthest land that you have reached, or from the first")];
const PAUSING: Binding = bind(PAUSE, "pause", "Pause");
pub const PLAYING: &[Binding] = &[PAUSING.or(&[BACK])];
/// Leaving the demo loses nothing, so Esc does not pause it first.
pub const DEMO_PLAYING: &[Binding] = &[PAUSING];
pub const PAUSED: &[Binding] =
    &[bind(PAUSE, "go on", "Go on, after a moment").or(&[CONFIRM]), bind(STRETCH, "", "")];
pub const CELEBRATING: &[Binding] = &[bind(CONFIRM, "skip", "Skip to the result")];

const NEW_HERD: Binding = bind(STRETCH, "new herd", "Start on a new herd at once");
const SAME_HERD: Binding = bind(AGAIN, "same herd", "Play the same herd again, against your ghost");
const TO_START_CARD: Binding =
    bind(CONFIRM, "options", "Choose the mode and the start of the next game");
pub const OVER: &[Binding] = &[NEW_HERD, SAME_HERD, TO_START_CARD];
pub const JOURNEY_LOST: &[Binding] = &[
    bind(CONFIRM, "retry land", "Set out again from the land where the journey was lost"),
    NEW_HERD,
    SAME_HERD,
];
pub const DAILY_OVER: &[Binding] = &[
    bind(STRETCH, "practise", "Play it again at once, against your ghost"),
    TO_START_CARD.or(&[AGAIN]),
];
pub const SHARING: &[Binding] = &[bind(COPY, "copy", "Copy the lines to share")];

pub const KEYS: KeyTables = &[
    CONTROLS,
    UNLISTED_CONTROLS,
    WAITING,
    OTHER_LAND,
    PLAYING,
    PAUSED,
    CELEBRATING,
    OVER,
    JOURNEY_LOST,
    DAILY_OVER,
    SHARING,
];

/// The options count as a screen of their own, so that they can share the arrows with the neck.
pub const OPTION_KEYS: KeyTables = &[&[
    bind(LONGER_NECK, "neck", "Start with a longer neck"),
    bind(SHORTER_NECK, "neck", "Start with a shorter neck"),
    bind(FEWER_LIVES, "lives", "Start with fewer lives"),
    bind(MORE_LIVES, "lives", "Start with more lives"),
    bind(CONFIRM, "done", "Go back to the start card").or(&[BACK]),
]];

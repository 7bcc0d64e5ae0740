//! The giraffe game's actions, and which of them work in each phase.

use crate::{
    screens::KeyTables,
    ui::{
        Action, Binding,
        actions::{AGAIN, CONFIRM, NEXT_VIEW, PAUSE, PREVIOUS_VIEW},
        bind,
    },
};

pub const STRETCH: Action = Action::new("stretch", &["space"]).held();
pub const LONGER_NECK: Action = Action::new("longer_neck", &["up"]);
pub const SHORTER_NECK: Action = Action::new("shorter_neck", &["down"]);
pub const FEWER_LIVES: Action = Action::new("fewer_lives", &["left"]);
pub const MORE_LIVES: Action = Action::new("more_lives", &["right"]);
pub const COPY: Action = Action::new("copy", &["c"]);

const STRETCHING: Binding = bind(STRETCH, "or mouse stretch", "Stretch your neck");
/// The controls follow the key even while it does nothing, since it may be held throughout.
const TRACK_STRETCH_KEY: Binding = bind(STRETCH, "", "");

pub const WAITING: &[Binding] = &[
    STRETCHING,
    bind(NEXT_VIEW, "mode", "The next mode: journey, daily or classic"),
    bind(PREVIOUS_VIEW, "", "The mode before"),
    bind(LONGER_NECK, "neck", "Start with a longer neck"),
    bind(SHORTER_NECK, "neck", "Start with a shorter neck"),
    bind(FEWER_LIVES, "lives", "Start with fewer lives"),
    bind(MORE_LIVES, "lives", "Start with more lives"),
];
pub const PLAYING: &[Binding] = &[STRETCHING, bind(PAUSE, "pause", "Pause")];
pub const PAUSED: &[Binding] =
    &[bind(PAUSE, "go on", "Go on, after a moment").or(&[CONFIRM]), TRACK_STRETCH_KEY];
pub const LOSING: &[Binding] = &[TRACK_STRETCH_KEY];
pub const CELEBRATING: &[Binding] =
    &[bind(CONFIRM, "skip", "Skip to the result"), TRACK_STRETCH_KEY];
pub const OVER: &[Binding] = &[
    bind(STRETCH, "play on", "Start the next game at once"),
    bind(CONFIRM, "new herd", "Get ready for the next game"),
    bind(AGAIN, "same herd", "Play the same herd again, against your ghost"),
];
pub const SHARING: &[Binding] = &[bind(COPY, "copy", "Copy the lines to share")];

pub const KEYS: KeyTables = &[WAITING, PLAYING, PAUSED, CELEBRATING, OVER, SHARING];

//! The giraffe game's actions, and which of them work in each phase.

use crate::{
    app::KeyTables,
    ui::{
        Action, Binding,
        actions::{AGAIN, CONFIRM, COPY, NEXT_VIEW, PAUSE, PREVIOUS_VIEW},
        bind,
    },
};

pub const STRETCH: Action = Action::new("stretch", &["space"]).held();
pub const LONGER_NECK: Action = Action::new("longer_neck", &["up"]);
pub const SHORTER_NECK: Action = Action::new("shorter_neck", &["down"]);
pub const FEWER_LIVES: Action = Action::new("fewer_lives", &["left"]);
pub const MORE_LIVES: Action = Action::new("more_lives", &["right"]);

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
const NEW_HERD: Binding = bind(STRETCH, "new herd", "Start on a new herd at once");
const SAME_HERD: Binding = bind(AGAIN, "same herd", "Play the same herd again, against your ghost");
const OPTIONS: Binding = bind(CONFIRM, "options", "Choose the mode and the start of the next game");
pub const OVER: &[Binding] = &[NEW_HERD, SAME_HERD, OPTIONS];
pub const JOURNEY_LOST: &[Binding] = &[
    bind(CONFIRM, "retry land", "Set out again from the land where the journey was lost"),
    NEW_HERD,
    SAME_HERD,
];
pub const DAILY_OVER: &[Binding] =
    &[bind(STRETCH, "practise", "Play it again at once, against your ghost"), OPTIONS.or(&[AGAIN])];
pub const SHARING: &[Binding] = &[bind(COPY, "copy", "Copy the lines to share")];

pub const KEYS: KeyTables =
    &[WAITING, PLAYING, PAUSED, CELEBRATING, OVER, JOURNEY_LOST, DAILY_OVER, SHARING];

//! The duel's actions, and the keys of each of its views.

use crate::{
    app::KeyTables,
    ui::{
        Action, Binding,
        actions::{
            AGAIN, BACK, CONFIRM, COPY, DOWN, LEFT, NEXT_VIEW, PREVIOUS_VIEW, RIGHT, TOGGLE, UP,
        },
        bind,
    },
};

pub const HINTS: Action = Action::new("hints", &["h"]);
pub const NEW_QUEST: Action = Action::new("new_quest", &["n"]).optional();
/// The action of each card, from left to right.
pub const CARD_ACTIONS: [Action; 3] =
    [Action::new("strike", &["1"]), Action::new("parry", &["2"]), Action::new("eat", &["3"])];

pub const CHOOSING: &[Binding] = &[
    bind(LEFT, "choose", "Choose the card to the left"),
    bind(RIGHT, "choose", "Choose the card to the right"),
    bind(CONFIRM, "do it", "Play the chosen card (also a click)").or(&[TOGGLE]),
];
pub const HINTING: &[Binding] =
    &[bind(HINTS, "hints", "Show each card's chance; no more foes count for your best")];
pub const RESTARTING: &[Binding] =
    &[bind(NEW_QUEST, "new quest", "Choose a hero, and start another quest")];
pub const SHARING: &[Binding] = &[bind(COPY, "copy", "Copy the lines to share")];
pub const CARDS: &[Binding] = &[
    bind(CARD_ACTIONS[0], "", "Strike, or take the first spoil"),
    bind(CARD_ACTIONS[1], "", "Parry, or take the second spoil"),
    bind(CARD_ACTIONS[2], "", "Eat a curd, or feast"),
];
pub const ANIMATION: &[Binding] =
    &[bind(CONFIRM, "skip", "Skip the animation (also any key)").or(&[TOGGLE])];
pub const TO_ROAD: &[Binding] = &[bind(UP, "road", "Look at the road")];
pub const TO_LOG: &[Binding] =
    &[bind(NEXT_VIEW, "log", "Show or hide the log").or(&[PREVIOUS_VIEW])];
pub const ROAD: &[Binding] = &[
    bind(CONFIRM, "go on", "Go on with the quest").or(&[TOGGLE, DOWN]),
    bind(LEFT, "look ahead", "Look at the foe before"),
    bind(RIGHT, "look ahead", "Look at the next foe"),
];
pub const REVIEW: &[Binding] = &[
    bind(CONFIRM, "play again", "Play another game").or(&[AGAIN]),
    bind(NEXT_VIEW, "view", "The review or the log").or(&[PREVIOUS_VIEW, LEFT, RIGHT]),
];
pub const LOG: &[Binding] =
    &[bind(UP, "scroll", "Scroll the log back"), bind(DOWN, "scroll", "Scroll the log on")];
pub const CLOSE: &[Binding] = &[bind(BACK, "close", "Close the road or the log")];
pub const LEAVE: &[Binding] =
    &[bind(BACK, "leave", "Leave the game; a saved quest will wait for you")];
pub const KEYS: KeyTables = &[
    CHOOSING, CARDS, ANIMATION, TO_ROAD, TO_LOG, ROAD, REVIEW, LOG, CLOSE, LEAVE, HINTING,
    RESTARTING, SHARING,
];

//! The actions that several screens share. An action of one screen alone is declared beside it.

use super::Action;

pub const UP: Action = Action::new("up", &["up", "k"]);
pub const DOWN: Action = Action::new("down", &["down", "j"]);
pub const LEFT: Action = Action::new("left", &["left"]);
pub const RIGHT: Action = Action::new("right", &["right"]);
pub const PAGE_UP: Action = Action::new("page_up", &["pageup"]);
pub const PAGE_DOWN: Action = Action::new("page_down", &["pagedown"]);
pub const NEXT_VIEW: Action = Action::new("next_view", &["tab"]);
pub const PREVIOUS_VIEW: Action = Action::new("previous_view", &["backtab"]);
pub const CONFIRM: Action = Action::new("confirm", &["enter"]);
pub const TOGGLE: Action = Action::new("toggle", &["space"]);
pub const BACK: Action = Action::new("back", &["esc"]);
pub const HELP: Action = Action::new("help", &["?", "f1"]);
pub const QUIT: Action = Action::new("quit", &["q"]);
pub const TOGGLE_SOUND: Action = Action::new("toggle_sound", &["m"]);
pub const PAUSE: Action = Action::new("pause", &["p"]);
pub const AGAIN: Action = Action::new("again", &["r"]);
pub const EDIT: Action = Action::new("edit", &["e"]);
pub const COPY: Action = Action::new("copy", &["c"]);
pub const STOP: Action = Action::new("stop", &["s"]);
pub const INCREASE: Action = Action::new("increase", &["+", "="]);
pub const DECREASE: Action = Action::new("decrease", &["-"]);

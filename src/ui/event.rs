//! What a screen is told.

use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::Action;

/// Something that has happened to a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key of one of its bindings went down, or repeated.
    Action(Action),
    /// Any other key went down, or repeated.
    Key(KeyEvent),
    /// A key came up, with the action that it is bound to. Most terminals never report this.
    KeyUp(Option<Action>),
    /// The left mouse button went down here.
    Click(Position),
    /// The left mouse button came up.
    ClickUp,
    /// Text was pasted.
    Paste(String),
    /// Time has passed, or background work has something to report.
    Tick,
    /// The player can no longer see the screen or type into it, so a running game should pause.
    Interrupted,
    /// The terminal has shown no frame since this time.
    Stalled { since: Duration },
    /// A `GameState::load` has finished. Every open screen gets this.
    Loaded,
}

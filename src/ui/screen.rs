//! What the app asks of a screen, and what it hands to one.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{Theme, keys::Hint};

/// Something that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down, or repeated.
    Key(KeyEvent),
    /// A key came up. Most terminals never say so.
    KeyUp(KeyCode),
    /// The left mouse button went down here.
    Click(Position),
    /// The left mouse button came up.
    ClickUp,
    /// Text was pasted.
    Paste(String),
}

/// When and where an input happened.
#[derive(Clone, Copy)]
pub struct Context {
    /// The time since the arcade started.
    pub now: Duration,
    /// The part of the window that the screen is drawn in.
    pub area: Rect,
}

/// What should happen after a screen has seen an input.
#[derive(Debug, PartialEq)]
pub enum Response<Request = std::convert::Infallible> {
    /// The input meant nothing here, so the keys that work everywhere get a turn.
    Ignored,
    /// The screen used the input, and may look different.
    Used,
    /// The screen wants something that only the app can do.
    Wants(Request),
}

impl<Request> Response<Request> {
    /// Meets any request, which may lead to a request of another kind.
    pub fn then<Next>(self, meet: impl FnOnce(Request) -> Option<Next>) -> Response<Next> {
        match self {
            Self::Ignored => Response::Ignored,
            Self::Used => Response::Used,
            Self::Wants(request) => meet(request).map_or(Response::Used, Response::Wants),
        }
    }
}

/// One full-window view. It has no loop and no clock of its own, and drawing changes nothing.
///
/// Each screen also has a `handle` method, whose [`Response`] carries that screen's own requests.
pub trait Screen {
    /// Draws everything above the footer.
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme);

    /// The keys that work now, for the footer and the help.
    fn hints(&self) -> Vec<Hint>;

    /// A few sentences that open the help.
    fn about(&self) -> &'static str;

    /// Catches up with the clock and with background work, and says whether anything changed.
    fn advance(&mut self, _now: Duration) -> bool {
        false
    }

    /// Whether the screen changes with time alone, and so needs frames.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether letters go into a text field.
    fn is_typing(&self) -> bool {
        false
    }

    /// Tells the screen that the player can no longer see it or reach it.
    fn interrupt(&mut self) {}
}

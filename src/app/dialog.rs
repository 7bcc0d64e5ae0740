//! The one way in which part of a screen takes over its keys.

use std::ops::ControlFlow;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Context, InputMode};
use crate::ui::{Binding, Event};

/// Takes a screen's input while it edits a `Subject` of that screen's. The screen goes on ticking
/// and rendering round it, and so follows each change. What needs no subject is a screen itself.
pub trait Dialog<Subject> {
    /// Acts on an event. It breaks when it is done.
    fn update(
        &mut self,
        event: &Event,
        subject: &mut Subject,
        context: &mut Context,
    ) -> ControlFlow<()>;

    /// Renders it in the area that the screen has left for it.
    fn render(&self, area: Rect, buffer: &mut Buffer, subject: &Subject, context: &Context);

    /// The bindings that work in place of the screen's.
    fn bindings(&self) -> Vec<Binding>;

    /// The rows that it wants, out of some. A list or a field takes about half.
    fn height(&self, available: u16) -> u16 {
        (available / 2 + 1).clamp(13, 18)
    }

    /// How it uses the keyboard.
    fn input_mode(&self) -> InputMode {
        InputMode::Text
    }
}

//! An editor that is part of a screen, and takes over its keys.

use std::ops::ControlFlow;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Context, InputMode};
use crate::ui::{Binding, Event};

/// An editor for a `Subject` that its screen owns, such as the fighters. The screen passes it the
/// input and goes on drawing, so the figures follow each keystroke. A popup that edits nothing is a
/// `Screen` instead.
pub trait Dialog<Subject> {
    /// Returns `Break` when the dialog should close.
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

    /// The rows that it takes, out of `available`. The default is about half.
    fn height(&self, available: u16) -> u16 {
        (available / 2 + 1).clamp(13, 18)
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Text
    }
}

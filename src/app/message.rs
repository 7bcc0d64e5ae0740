//! A message over another screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Context, Request, Screen};
use crate::ui::{
    Binding, Event,
    actions::BACK,
    bind,
    widgets::{self, Popup},
};

/// Says why something can't be done, until any key or click.
pub struct Message {
    pub title: &'static str,
    pub words: String,
}

impl Screen for Message {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if matches!(event, Event::Action(_) | Event::Key(_) | Event::Click(_)) {
            context.request(Request::Close);
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, &Context { theme, .. }: &Context) {
        let words = widgets::wrapped(&self.words, 70, theme.warning());
        Popup::new(theme, self.title, words).render(widgets::below(area, 1), buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![bind(BACK, "close", "Close the message (also any key)")]
    }

    fn about(&self) -> &'static str {
        self.title
    }

    fn is_popup(&self) -> bool {
        true
    }
}

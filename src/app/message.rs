//! A message or a question, over another screen.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{Context, Presses, Request, Screen};
use crate::ui::{
    Binding, Event,
    actions::{BACK, CONFIRM},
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

/// Asks before something is done that the player may regret.
pub struct Confirmation {
    question: &'static str,
    explanation: String,
    verb: &'static str,
    on_confirm: Box<dyn Fn(&mut Context)>,
    presses: Presses,
}

impl Confirmation {
    /// `verb` names what Enter does. `on_confirm` is called after the popup has asked to be closed.
    pub fn new(
        question: &'static str,
        explanation: impl Into<String>,
        verb: &'static str,
        on_confirm: impl Fn(&mut Context) + 'static,
    ) -> Self {
        let on_confirm = Box::new(on_confirm);
        let presses = Presses::new(CONFIRM);
        Self { question, explanation: explanation.into(), verb, on_confirm, presses }
    }

    /// For a question that Enter has opened at `now`. Holding that key does not answer it.
    pub fn opened_by_enter(self, now: Duration) -> Self {
        Self { presses: Presses::after(CONFIRM, now), ..self }
    }
}

impl Screen for Confirmation {
    fn update(&mut self, event: &Event, context: &mut Context) {
        let is_due = self.presses.take_due(event, context.now).is_some();
        let is_press =
            *event == Event::Action(CONFIRM) && self.presses.is_press(CONFIRM, context.now);
        if is_due || is_press {
            context.request(Request::Close);
            (self.on_confirm)(context);
        } else if matches!(event, Event::Action(BACK) | Event::Click(_)) {
            context.request(Request::Close);
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let keys = format!("{} {} · {} cancel", context.key(CONFIRM), self.verb, context.key(BACK));
        let mut lines = widgets::wrapped(&self.explanation, 56, theme.text());
        lines.push(Line::default());
        lines.push(Line::styled(keys, theme.accent()));
        Popup::new(theme, self.question, lines).render(widgets::below(area, 1), buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![bind(CONFIRM, self.verb, "Yes, do it"), bind(BACK, "cancel", "No, go back")]
    }

    fn about(&self) -> &'static str {
        self.question
    }

    fn is_animating(&self) -> bool {
        self.presses.is_waiting()
    }

    fn is_popup(&self) -> bool {
        true
    }
}

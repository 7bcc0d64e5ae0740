//! The help: a list of what can be done on the screen below. Any of it can be run from the list,
//! so no letter key is ever needed.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{Context, Request, Screen};
use crate::{
    text,
    ui::{
        Binding, Event, Key, Theme,
        actions::{BACK, CONFIRM, DOWN, HELP, UP},
        bind, cycle,
        widgets::{self, Panel, SelectList},
    },
};

const WIDTH: u16 = 72;
const KEYS_WIDTH: u16 = 18;
/// The width that is left after the border, its padding, the `▸` and the keys.
const HELP_WIDTH: u16 = WIDTH - 6 - KEYS_WIDTH;

const KEYS: &[Binding] = &[
    bind(UP, "choose", ""),
    bind(DOWN, "choose", ""),
    bind(CONFIRM, "do it", ""),
    bind(BACK, "close", "").or(&[HELP]),
];

/// The help for one screen.
pub struct HelpScreen {
    about: &'static str,
    rows: Vec<(Binding, Vec<Key>)>,
    selected: usize,
}

impl HelpScreen {
    /// `about` describes the screen, and `rows` are its bindings with their keys.
    pub fn new(about: &'static str, mut rows: Vec<(Binding, Vec<Key>)>) -> Self {
        rows.retain(|(binding, _)| !binding.help.is_empty());
        Self { about, rows, selected: 0 }
    }
}

/// One row: the binding's keys beside its help, each wrapped to its column.
fn row_text((binding, keys): &(Binding, Vec<Key>), theme: Theme) -> Text<'static> {
    let keys = keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ");
    let keys = text::wrap(&keys, KEYS_WIDTH - 1);
    let help = text::wrap(binding.help, HELP_WIDTH);
    let line = |row: usize| {
        let keys = text::pad(keys.get(row).map_or("", String::as_str), KEYS_WIDTH);
        let help = help.get(row).cloned().unwrap_or_default();
        Line::from_iter([Span::styled(keys, theme.accent()), help.into()])
    };
    (0..keys.len().max(help.len())).map(line).collect()
}

impl Screen for HelpScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(UP) => self.selected = cycle(self.selected, -1, self.rows.len()),
            Event::Action(DOWN) => self.selected = cycle(self.selected, 1, self.rows.len()),
            Event::Action(CONFIRM) => {
                context.request(Request::Close);
                context.request(Request::Perform(self.rows[self.selected].0.action));
            }
            Event::Action(_) | Event::Key(_) | Event::Click(_) => context.request(Request::Close),
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, &Context { theme, .. }: &Context) {
        let about = Text::from(widgets::wrapped(self.about, WIDTH - 4, theme.text()));
        let about_height = about.height().saturating_as::<u16>() + 1;
        let rows: Vec<Text> = self.rows.iter().map(|row| row_text(row, theme)).collect();
        let rows_height = rows.iter().map(Text::height).sum::<usize>().saturating_as::<u16>();
        let height = about_height + rows_height + 2;
        let area = area.centered(Length(WIDTH), Length(height));
        let position = format!("{} of {}", self.selected + 1, self.rows.len());
        let note = if area.height < height { &position } else { "" };
        widgets::clear(area, buffer, theme);
        let inside = Panel::new(theme, "Help").note(note).render_around(area, buffer);
        let [top, list] = Layout::vertical([Length(about_height), Fill(1)]).areas(inside);
        about.render(top, buffer);
        SelectList::new(theme, rows, Some(self.selected)).render(list, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn about(&self) -> &'static str {
        self.about
    }

    fn is_popup(&self) -> bool {
        true
    }
}

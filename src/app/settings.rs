//! The settings screen. A change shows at once, and is saved at once.

use crossterm::event::KeyCode::{Char, Down, Enter, Left, Right, Up};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
};

use crate::{
    store::settings::{Key, Settings},
    text,
    ui::{
        Input, Response, Screen, Theme, chrome,
        keys::{self, Binding, Hint, bind},
    },
};

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Change(isize),
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    bind("↑↓", "choose", "Choose a setting (also j and k)", &[
        (Up, Action::Move(-1)), (Down, Action::Move(1)), (Char('k'), Action::Move(-1)),
        (Char('j'), Action::Move(1)),
    ]),
    bind("←→", "change", "Change it (also Enter)", &[
        (Left, Action::Change(-1)), (Right, Action::Change(1)), (Enter, Action::Change(1)),
    ]),
];

/// A setting's title, and what it does.
fn description(key: Key) -> (&'static str, &'static str) {
    match key {
        Key::Theme => ("Theme", "In every theme, things differ by shape as well as by colour."),
        Key::Colours => ("Colours", "Auto uses what the terminal announces, and obeys NO_COLOR."),
        Key::Control => {
            ("Space", "Toggle needs no holding: press to stretch, and again to shrink.")
        }
        Key::ReducedMotion => {
            ("Reduced motion", "No wind, drifting clouds, lunges or floating numbers.")
        }
        Key::Bell => ("Bell on a kiss", "Rings the terminal's bell."),
    }
}

/// The settings being changed.
pub struct SettingsScreen {
    settings: Settings,
    /// The file that they are saved in.
    place: Option<String>,
    chosen: Key,
}

impl SettingsScreen {
    /// Opens on the settings in force.
    pub fn new(settings: Settings, place: Option<String>) -> Self {
        Self { settings, place, chosen: Key::Theme }
    }

    /// Acts on an input. It may ask for one changed setting to be taken up.
    pub fn handle(&mut self, input: &Input) -> Response<(Key, Settings)> {
        match keys::action(KEYS, input) {
            None => Response::Ignored,
            Some(Action::Move(steps)) => {
                self.chosen = keys::cycle_among(&Key::ALL, self.chosen, steps);
                Response::Used
            }
            Some(Action::Change(steps)) => {
                let (choices, current) = (self.chosen.choices(), self.settings.get(self.chosen));
                let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
                self.settings.set(self.chosen, keys::cycle_among(&choices, &current, steps));
                Response::Wants((self.chosen, self.settings))
            }
        }
    }

    fn row(&self, key: Key, theme: Theme) -> Line<'static> {
        let choices = key.choices().into_iter().map(|choice| {
            let (mark, style) = if choice == self.settings.get(key) {
                ("●", theme.accent())
            } else {
                ("○", theme.muted())
            };
            let word = match choice.as_str() {
                "true" => "on",
                "false" => "off",
                other => other,
            };
            Span::styled(format!("{mark} {word:<6}  "), style)
        });
        let title = Span::raw(text::pad(description(key).0, 17));
        chrome::list_row([title].into_iter().chain(choices).collect(), key == self.chosen, theme)
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let place = Line::styled(self.place.as_deref().unwrap_or_default(), theme.muted());
        let body = chrome::header(area, buffer, Line::styled("Settings", theme.accent()), place);
        let [preview, list] = Layout::vertical([Fill(1), Length(8)]).areas(body);
        crate::screens::scene::draw_preview(preview, buffer, theme, 0.0);
        let inside = chrome::panel(list, buffer, theme, "", "");
        let note = Line::styled(format!("  {}", description(self.chosen).1), theme.muted());
        chrome::rows(
            inside,
            buffer,
            Key::ALL.map(|key| self.row(key, theme)).into_iter().chain([note]),
        );
    }

    fn hints(&self) -> Vec<Hint> {
        keys::hints(KEYS)
    }

    fn about(&self) -> &'static str {
        "Each change is saved at once, in a TOML file that you may also edit. Flags win over it."
    }
}

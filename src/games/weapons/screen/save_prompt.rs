//! Asking for the name under which to save a weapon as a build.

use std::ops::ControlFlow;

use ratatui::{buffer::Buffer, layout::Rect, text::Text, widgets::Widget};

use super::{OPEN_BUILD, build_list::dependents, model::Model, words};
use crate::{
    app::{Context, Dialog},
    games::weapons::rules::{builds::BuildChange, weapon::Weapon},
    games::weapons::store,
    text,
    ui::{
        Binding, Event, TextField,
        actions::{BACK, CONFIRM},
        bind,
        widgets::{Panel, below},
    },
};

/// The rows that the prompt takes.
const HEIGHT: u16 = 8;

pub const KEYS: &[Binding] = &[
    bind(CONFIRM, "save", "Save the build under this name"),
    bind(BACK, "cancel", "Save nothing"),
];

/// A weapon on its way to the player's builds.
pub struct SavePrompt {
    name: TextField,
    /// Its lines and rules, without a label.
    turn: String,
}

impl SavePrompt {
    /// Offers a weapon's label, if it has one.
    pub fn new(weapon: &Weapon) -> Self {
        let name = TextField::new(weapon.written.label.as_deref().unwrap_or_default());
        Self { name, turn: weapon.spelled_out() }
    }
}

impl Dialog<Model> for SavePrompt {
    fn update(
        &mut self,
        event: &Event,
        _model: &mut Model,
        context: &mut Context,
    ) -> ControlFlow<()> {
        match (event, BuildChange::save(self.name.text(), &self.turn)) {
            (Event::Action(BACK), _) => return ControlFlow::Break(()),
            (Event::Action(CONFIRM), Ok(change)) => {
                store::change_and_reload(&change, context);
                return ControlFlow::Break(());
            }
            _ => self.name.update(event),
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, _model: &Model, context: &Context) {
        let theme = context.theme;
        let name = self.name.text().trim();
        let inside =
            Panel::new(theme, "Save as a build").note("type its name").render_around(area, buffer);
        self.name.render(Rect { height: 1, ..inside }, buffer, theme);
        let outcome =
            match (BuildChange::save(name, &self.turn), store::loaded(context).named(name)) {
                _ if name.is_empty() => ("It needs a name.".into(), theme.muted()),
                (Err(cause), _) => (text::capitalised(&cause), theme.warning()),
                (_, Some(old)) if !old.is_built_in => {
                    let warning = match dependents(name, store::loaded(context)) {
                        Some(others) => {
                            format!("This replaces your {name}, and so changes {others}.")
                        }
                        None => format!("This replaces your {}", old.text),
                    };
                    (warning, theme.warning())
                }
                (_, Some(old)) => (
                    format!("This will stand in place of the built-in {}.", old.name),
                    theme.muted(),
                ),
                (_, None) => {
                    let key = context.key(OPEN_BUILD);
                    (format!("{key} will open it, and so will @{name} as a weapon."), theme.muted())
                }
            };
        let rest = below(inside, 2);
        let turn = (text::clip(&self.turn, rest.width * 3 / 2), theme.text());
        Text::from(words::fit(vec![turn, outcome], rest.width, rest.height)).render(rest, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn height(&self, _available: u16) -> u16 {
        HEIGHT
    }
}

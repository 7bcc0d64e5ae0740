//! Asking for the name under which to save a weapon as a build.

use std::ops::ControlFlow;

use ratatui::{buffer::Buffer, layout::Rect, text::Text, widgets::Widget};

use super::{
    OPEN_BUILD,
    build_list::dependents,
    model::Model,
    words::{self, Paragraph},
};
use crate::{
    app::{Context, Dialog},
    games::weapons::{
        rules::{builds::BuildChange, weapon::Weapon},
        store::{self, ChangeOutcome},
    },
    text,
    ui::{
        Binding, Event, TextField,
        actions::{BACK, CONFIRM},
        bind,
        widgets::{Panel, below},
    },
};

const HEIGHT: u16 = 8;

pub const KEYS: &[Binding] = &[
    bind(CONFIRM, "save", "Save the build under this name"),
    bind(BACK, "cancel", "Save nothing"),
];
pub const REPLACING_KEYS: &[Binding] = &[
    bind(CONFIRM, "replace it", "Replace what the file has under this name"),
    bind(BACK, "keep it", "Choose another name"),
];

pub struct SavePrompt {
    name: TextField,
    /// The weapon's lines and rules, without a label.
    turn: String,
    /// The lines of `builds.txt` that saving would replace, while the player is asked about them.
    replaced: Vec<String>,
}

impl SavePrompt {
    /// Offers the weapon's label as the name.
    pub fn new(weapon: &Weapon, context: &mut Context) -> Self {
        store::reload(context);
        let name = TextField::new(weapon.written.label.as_deref().unwrap_or_default());
        Self { name, turn: weapon.spelled_out(), replaced: Vec::new() }
    }

    /// What Enter would do, or why it would do nothing.
    fn outcome(&self, context: &Context) -> Paragraph {
        let theme = context.theme;
        let builds = store::loaded(context);
        let name = self.name.text().trim();
        if !self.replaced.is_empty() {
            let others = dependents(name, builds).map(|others| format!(" That changes {others}."));
            let lines = self.replaced.join("\n");
            let question = format!("Replace your {name}?{}\n{lines}", others.unwrap_or_default());
            return (question, theme.warning());
        }
        let open = context.key(OPEN_BUILD);
        let hint = match (BuildChange::save(name, &self.turn), builds.named(name)) {
            _ if name.is_empty() => "It needs a name.".into(),
            (Err(cause), _) => return (text::capitalised(&cause), theme.warning()),
            (_, Some(old)) if old.is_built_in => {
                format!("This will stand in place of the built-in {}.", old.name)
            }
            (_, Some(old)) => format!("You already have a build called {}.", old.name),
            (_, None) => format!("{open} will open it, and so will its name as a weapon."),
        };
        (hint, theme.muted())
    }
}

impl Dialog<Model> for SavePrompt {
    fn update(&mut self, event: &Event, _: &mut Model, context: &mut Context) -> ControlFlow<()> {
        match (event, BuildChange::save(self.name.text(), &self.turn)) {
            (Event::Action(BACK), _) if self.replaced.is_empty() => return ControlFlow::Break(()),
            (Event::Action(CONFIRM), Ok(change)) => {
                match store::change(&change, &self.replaced, context) {
                    ChangeOutcome::Finished => return ControlFlow::Break(()),
                    ChangeOutcome::NeedsConsent(lines) => self.replaced = lines,
                }
            }
            (Event::Action(BACK) | Event::Key(_) | Event::Paste(_), _) => {
                self.replaced.clear();
                self.name.update(event);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, _model: &Model, context: &Context) {
        let theme = context.theme;
        let inside =
            Panel::new(theme, "Save as a build").note("type its name").render_around(area, buffer);
        self.name.render(Rect { height: 1, ..inside }, buffer, theme);
        let rest = below(inside, 1);
        let turn = (text::clip(&self.turn, rest.width * 3 / 2), theme.text());
        let lines = words::fit(vec![turn, self.outcome(context)], rest.width, rest.height);
        Text::from(lines).render(rest, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.replaced.is_empty() { KEYS } else { REPLACING_KEYS }.into()
    }

    fn height(&self, _available: u16) -> u16 {
        HEIGHT
    }
}

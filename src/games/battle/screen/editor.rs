//! The form in which fighters are changed.

use std::ops::ControlFlow;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Position, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{Areas, Context, Dialog};
use crate::{
    games::fight::{Fighter, Pair, fighter::MAX_STAT},
    text,
    ui::{
        Binding, Event, TextField, Theme,
        actions::{BACK, CONFIRM, DOWN, LEFT, NEXT_VIEW, PREVIOUS_VIEW, RIGHT, UP},
        bind, cycle,
        widgets::{self, Panel},
    },
};

const LABELS: [&str; 3] = ["Name", "Power", "Bonus"];
const LABEL_WIDTH: u16 = 9;
const PANEL_HEIGHT: u16 = 6;
const FORMULAS: &str =
    "Health is 10 + 2 × power, rolls go to 2 + power, and a name chooses its look.";

pub const KEYS: &[Binding] = &[
    bind(UP, "field", "Choose the field above").or(&[PREVIOUS_VIEW]),
    bind(DOWN, "field", "Choose the field below").or(&[NEXT_VIEW]),
    bind(CONFIRM, "fight", "Fight with these two"),
    bind(BACK, "cancel", "Undo the changes"),
];
pub const NUMBER_KEYS: &[Binding] =
    &[bind(LEFT, "change", "One less"), bind(RIGHT, "change", "One more")];

/// A name, a power and a bonus for each fighter.
pub struct Editor {
    before: Pair,
    fields: Vec<TextField>,
    chosen: usize,
}

impl Editor {
    pub fn new(pair: &Pair) -> Self {
        let values = |fighter: &Fighter| {
            [fighter.name.to_string(), fighter.power.to_string(), fighter.bonus.to_string()]
        };
        let values = pair.fighters().into_iter().flat_map(values);
        let fields = values.map(|value| TextField::new(&value)).collect();
        Self { before: pair.clone(), fields, chosen: 0 }
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        // A fresh `TextField` has its text selected, so that typing replaces it.
        self.fields[index] = TextField::new(self.fields[index].text());
    }

    fn fighter(&self, side: usize) -> Result<Fighter, String> {
        let [name, power, bonus] =
            [0, 1, 2].map(|row| self.fields[side * LABELS.len() + row].text());
        Fighter::from_parts(name, power, if bonus.trim().is_empty() { "0" } else { bonus })
    }

    fn pair(&self) -> Result<Pair, String> {
        Pair::new(self.fighter(0)?, self.fighter(1)?)
    }

    fn render_field(&self, index: usize, row: Rect, buffer: &mut Buffer, theme: Theme) {
        let [label, value] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(row);
        let name = LABELS[index % LABELS.len()];
        let field = &self.fields[index];
        if index == self.chosen {
            let spans = [widgets::selection_marker(theme), Span::styled(name, theme.accent())];
            Line::from_iter(spans).render(label, buffer);
            field.render(value, buffer, theme);
        } else {
            Line::styled(format!("  {name}"), theme.muted()).render(label, buffer);
            Line::raw(text::clip(field.text(), value.width)).render(value, buffer);
        }
    }
}

impl Dialog<Pair> for Editor {
    /// The pair follows the form, except while a field is wrong.
    fn update(&mut self, event: &Event, pair: &mut Pair, context: &mut Context) -> ControlFlow<()> {
        match *event {
            Event::Action(BACK) => {
                pair.clone_from(&self.before);
                return ControlFlow::Break(());
            }
            Event::Action(CONFIRM) if self.pair().is_ok() => return ControlFlow::Break(()),
            Event::Action(UP) => self.choose(cycle(self.chosen, -1, self.fields.len())),
            Event::Action(DOWN) => self.choose(cycle(self.chosen, 1, self.fields.len())),
            Event::Click(position) => {
                if let Some(index) = field_at(Areas::new(context.area).bottom, position) {
                    self.choose(index);
                }
            }
            Event::Action(action @ (LEFT | RIGHT)) => {
                let field = &mut self.fields[self.chosen];
                let number = text::whole_number(field.text(), "", 0..=MAX_STAT).unwrap_or(0);
                let number = number.saturating_add_signed(if action == LEFT { -1 } else { 1 });
                *field = TextField::new(&number.min(MAX_STAT).to_string());
            }
            _ => self.fields[self.chosen].update(event),
        }
        if let Ok(edited) = self.pair() {
            *pair = edited;
        }
        ControlFlow::Continue(())
    }

    /// Renders a panel under each fighter, and then what is wrong, if anything is.
    fn render(&self, area: Rect, buffer: &mut Buffer, _: &Pair, &Context { theme, .. }: &Context) {
        for (side, panel) in panels(area).into_iter().enumerate() {
            let title = format!("{} Strikes {}", Theme::mark(side), ["first", "second"][side]);
            let inside = Panel::new(theme, &title).render_around(panel, buffer);
            for (index, row) in (side * LABELS.len()..).zip(inside.rows().take(LABELS.len())) {
                self.render_field(index, row, buffer, theme);
            }
            if let Ok(fighter) = self.fighter(side) {
                let figures =
                    format!("  {} health, blows of {}", fighter.max_health(), fighter.blows());
                Line::styled(figures, theme.series(side)).render(widgets::below(inside, 3), buffer);
            }
        }
        let note = match self.pair() {
            Ok(_) => Line::styled(FORMULAS, theme.muted()),
            Err(cause) => Line::styled(text::capitalised(&cause), theme.warning()),
        };
        note.render(widgets::below(area, PANEL_HEIGHT).inner(Margin::new(1, 0)), buffer);
    }

    /// In a name, the arrows move the cursor.
    fn bindings(&self) -> Vec<Binding> {
        let is_name = self.chosen.is_multiple_of(LABELS.len());
        [KEYS, if is_name { &[] } else { NUMBER_KEYS }].concat()
    }
}

/// Where each fighter's panel is.
fn panels(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Fill(1); 2]).areas(Rect { height: PANEL_HEIGHT, ..area }.intersection(area))
}

/// The index of the field at `position`.
fn field_at(area: Rect, position: Position) -> Option<usize> {
    let side = panels(area).iter().position(|panel| panel.contains(position))?;
    let row = usize::from(position.y.checked_sub(area.y + 1)?);
    (row < LABELS.len()).then_some(side * LABELS.len() + row)
}

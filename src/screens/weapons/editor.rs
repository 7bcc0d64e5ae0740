//! Typing a weapon or picking one from the table, with the charts following each key.

use std::ops::ControlFlow;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::model::Model;
use crate::{
    screens::Context,
    text,
    ui::{
        Binding, Event, TextField, Theme,
        actions::{BACK, CONFIRM, DOWN, UP},
        bind, cycle,
        widgets::{Panel, SelectList, below, wrapped},
    },
    weapons::{
        Rule,
        catalogue::{CATALOGUE, NamedWeapon},
    },
};

/// The rows that the editor takes.
pub const HEIGHT: u16 = 9;
const LIST_WIDTH: u16 = 26;

pub const KEYS: &[Binding] = &[
    bind(UP, "pick from the list", "Pick the weapon above in the list"),
    bind(DOWN, "pick from the list", "Pick the weapon below in the list"),
    bind(CONFIRM, "keep", "Keep this weapon"),
    bind(BACK, "cancel", "Put back what there was"),
];

/// One weapon being changed or added.
pub struct Editor {
    /// Every weapon as it was typed before.
    before: Vec<String>,
    /// Which of them is being changed; one past the last when adding.
    position: usize,
    field: TextField,
    /// The weapons of the table that match what was typed, and which of them was picked.
    matches: Vec<&'static NamedWeapon>,
    picked: Option<usize>,
}

impl Editor {
    /// Starts on the weapon at a position.
    pub fn new(before: Vec<String>, position: usize) -> Self {
        let typed = before.get(position).map_or("", String::as_str);
        let field = TextField::new(&typed.replace(text::is_control, " "));
        Self { before, position, field, matches: search(""), picked: None }
    }

    /// Acts on an event, and passes any change on to the model. It breaks when it is done.
    pub fn update(&mut self, event: &Event, model: &mut Model) -> ControlFlow<()> {
        match *event {
            Event::Action(UP) => self.pick(-1, model),
            Event::Action(DOWN) => self.pick(1, model),
            Event::Action(CONFIRM) => {
                if model.error.is_some() && !self.field.text().trim().is_empty() {
                    self.pick(1, model);
                }
                if model.error.is_none() {
                    return ControlFlow::Break(());
                }
            }
            Event::Action(BACK) => {
                model.set_weapons(&self.before, &crate::weapons::Builds::default());
                return ControlFlow::Break(());
            }
            _ => {
                let earlier = self.field.text().to_string();
                self.field.update(event);
                if self.field.text() != earlier {
                    (self.matches, self.picked) = (search(self.field.text()), None);
                    self.apply(model);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn pick(&mut self, steps: isize, model: &mut Model) {
        let count = self.matches.len();
        let first = if steps > 0 { 0 } else { count.saturating_sub(1) };
        let picked = self.picked.map_or(first, |picked| cycle(picked, steps, count));
        if let Some(named_weapon) = self.matches.get(picked) {
            (self.field, self.picked) = (TextField::new(named_weapon.name), Some(picked));
            self.apply(model);
        }
    }

    fn apply(&self, model: &mut Model) {
        let mut typed = self.before.clone();
        typed.resize(typed.len().max(self.position + 1), String::new());
        typed[self.position] = self.field.text().into();
        model.set_weapons(&typed, &crate::weapons::Builds::default());
    }

    /// Draws the field with what was understood of it, beside the list.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, context: &Context, model: &Model) {
        let theme = context.theme;
        let [typing, list] = Layout::horizontal([Fill(1), Length(LIST_WIDTH)]).areas(area);
        let title = format!("{} Dice or a name", Theme::mark(self.position));
        let inside = Panel::new(theme, &title).render_around(typing, buffer);
        let scrolled = self.field.draw(Rect { height: 1, ..inside }, buffer, theme);

        let is_empty = self.field.text().trim().is_empty();
        let (pointer, words, style) = match (&model.error, model.set.weapons.get(self.position)) {
            (None, Some(weapon)) => (String::new(), weapon.in_words(), theme.series(self.position)),
            (Some(_), _) if !is_empty && !self.matches.is_empty() => {
                let offer = format!("{} takes the {}.", context.key(CONFIRM), self.matches[0].name);
                (String::new(), offer, theme.muted())
            }
            (Some(error), _) if !is_empty => {
                let pointer = error.error.pointer(self.field.text());
                let pointer = pointer.chars().skip(scrolled.into()).collect();
                (pointer, error.error.message.clone(), theme.warning())
            }
            _ => (String::new(), "Type dice, or a few letters of a name.".into(), theme.muted()),
        };
        let mut lines = vec![Line::styled(pointer, theme.warning())];
        lines.extend(wrapped(&words, inside.width, style));
        if lines.len() < 5 {
            lines.resize(5, Line::default());
            let examples = "Try 2d6+4, 4d6kh3, or Rogue: dagger+3, attacks 2";
            lines.push(Line::styled(examples, theme.muted()));
        }
        Text::from(lines).render(below(inside, 1), buffer);
        self.draw_list(list, buffer, theme, model.set.character.has(Rule::TwoHanded));
    }

    fn draw_list(&self, area: Rect, buffer: &mut Buffer, theme: Theme, is_two_handed: bool) {
        let inside = Panel::new(theme, "Weapons")
            .note(&self.matches.len().to_string())
            .render_around(area, buffer);
        let rows = self.matches.iter().map(|weapon| {
            let dice = Span::styled(weapon.dice(is_two_handed).to_string(), theme.muted());
            Line::from_iter([text::pad(weapon.name, 16).into(), dice])
        });
        SelectList::new(theme, rows, self.picked).render(inside, buffer);
    }
}

/// The weapons whose names hold what was typed, with those that start with it first.
fn search(typed: &str) -> Vec<&'static NamedWeapon> {
    let letters =
        |text: &str| text.chars().map(text::fold).filter(|&c| c != ' ').collect::<String>();
    let typed = letters(typed);
    let found = |named_weapon: &NamedWeapon| letters(named_weapon.name).find(&typed);
    let mut matches: Vec<&NamedWeapon> =
        CATALOGUE.iter().filter(|named_weapon| found(named_weapon).is_some()).collect();
    matches.sort_by_key(|named_weapon| found(named_weapon) != Some(0));
    matches
}

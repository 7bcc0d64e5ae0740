//! Typing or pasting a weapon, with completions, and with the charts following each key.

use std::{ops::ControlFlow, sync::Arc};

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    CHARACTER,
    model::Model,
    unsaved::{self, BeingTyped},
    words,
};
use crate::{
    app::{Context, Dialog},
    games::weapons::rules::{
        Rule, WeaponSet, completion::Completions, parse, rules::USUAL_ARMOUR_CLASS, weapon::Weapon,
    },
    games::weapons::store,
    text,
    ui::{
        Binding, Event, TextField, Theme,
        actions::{BACK, CONFIRM, DOWN, NEXT_VIEW, PREVIOUS_VIEW, UP},
        bind, cycle,
        widgets::{ListScroll, Panel, SelectList, below, divider},
    },
};

/// The most rows of the field, and the fewest that say what was understood.
const FIELD_ROWS: u16 = 4;
const MESSAGE_ROWS: u16 = 2;
const OFFER_WIDTH: u16 = 16;

pub const KEYS: &[Binding] = &[
    bind(NEXT_VIEW, "complete", "Take the next completion"),
    bind(UP, "pick from the list", "Take the completion above").or(&[PREVIOUS_VIEW]),
    bind(DOWN, "pick from the list", "Take the completion below"),
    bind(CONFIRM, "keep", "Keep this weapon"),
    bind(BACK, "cancel", "Put back what there was"),
];

/// One weapon being changed or added.
pub struct Editor {
    /// The weapons as they were before.
    before: Arc<WeaponSet>,
    /// Which of them is being changed; one past the last when adding.
    position: usize,
    field: TextField,
    /// The completions of the text before the cursor, the text after it, and the one picked.
    completions: Completions,
    after_cursor: String,
    picked: Option<usize>,
    scroll: ListScroll,
}

impl Editor {
    /// Starts on the weapon at a position. A build is written out, to be read and changed.
    pub fn new(before: Arc<WeaponSet>, position: usize, context: &Context) -> Self {
        let typed = before.weapons.get(position).map(Weapon::written_out).unwrap_or_default();
        let completions =
            Completions::of("", store::loaded(context), before.character.has(Rule::TwoHanded));
        let field = TextField::new(&typed);
        Self {
            before,
            position,
            field,
            completions,
            after_cursor: String::new(),
            picked: None,
            scroll: ListScroll::default(),
        }
    }

    fn edit(&mut self, event: &Event, model: &mut Model, context: &Context) {
        if matches!(event, Event::Key(key) if matches!(key.code, KeyCode::Char(',' | '+'))) {
            // These add to a weapon, so they do not replace the selected one.
            self.field.deselect();
        }
        let earlier = self.field.text().to_string();
        self.field.update(event);
        let (before_cursor, after_cursor) = self.field.split_at_cursor();
        let is_at_a_break = after_cursor.is_empty() || after_cursor.starts_with([',', '+']);
        self.completions = if is_at_a_break {
            Completions::of(
                before_cursor,
                store::loaded(context),
                self.before.character.has(Rule::TwoHanded),
            )
        } else {
            Completions::default()
        };
        self.after_cursor = after_cursor.into();
        self.scroll = ListScroll::default();
        self.picked = None;
        if self.field.text() != earlier {
            self.apply(model, context);
        }
    }

    /// Puts the turn of a paste in place of the weapon. The figures and notes are the paste's own,
    /// and the field has it in our notation.
    fn rewrite(&mut self, pasted: &str, model: &mut Model, context: &Context) {
        let builds = store::loaded(context);
        let armoured = self.before.character.with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS);
        let set = self.before.with_weapon(self.position, pasted, builds).and_then(|set| {
            let weapon = &set.weapons[self.position];
            // Written out, its bonus to hit needs an armour class.
            if weapon.turn.has_attack() { set.for_character(&armoured) } else { Ok(set) }
        });
        self.field = match &set {
            Ok(set) => TextField::around_cursor(&set.weapons[self.position].written_out(), ""),
            Err(_) => {
                TextField::new(&text::clip(&pasted.trim().replace(text::is_control, " "), 60))
            }
        };
        self.completions = Completions::default();
        self.picked = None;
        model.change(set);
    }

    fn is_word_unfinished(&self) -> bool {
        self.picked.is_none()
            && self.completions.finish_a_word
            && !self.completions.offers.is_empty()
    }

    /// Takes the completion that is `steps` further down the list.
    fn pick_next(&mut self, steps: isize, model: &mut Model, context: &Context) {
        let count = self.completions.offers.len();
        let first = if steps > 0 { 0 } else { count.saturating_sub(1) };
        self.pick(self.picked.map_or(first, |picked| cycle(picked, steps, count)), model, context);
    }

    fn pick(&mut self, picked: usize, model: &mut Model, context: &Context) {
        let Completions { stem, offers, .. } = &self.completions;
        if let Some(offer) = offers.get(picked) {
            self.field =
                TextField::around_cursor(&format!("{stem}{}", offer.text), &self.after_cursor);
            self.picked = Some(picked);
            self.apply(model, context);
        }
    }

    /// Tries what is typed. If it cannot do without an armour class, the character gets one.
    fn apply(&self, model: &mut Model, context: &Context) {
        let with_weapon = |set: &WeaponSet| {
            set.with_weapon(self.position, self.field.text(), store::loaded(context))
        };
        let armoured = self.before.character.with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS);
        let set =
            with_weapon(&self.before).or_else(|error| match self.before.for_character(&armoured) {
                Ok(set) => with_weapon(&set),
                Err(_) => Err(error),
            });
        model.change(set);
    }

    /// What was understood with any notes on it, or else what is wrong.
    fn message(&self, model: &Model, context: &Context) -> Vec<(String, Style)> {
        let theme = context.theme;
        let hint = |words: String| vec![(words, theme.muted())];
        match (&model.error, model.set.weapons.get(self.position)) {
            (None, Some(weapon)) => {
                let mut understood = weapon.in_words();
                if model.set.character != self.before.character {
                    let key = context.key(CHARACTER);
                    understood =
                        format!("{understood} (on the dashboard, {key} changes the armour class)");
                }
                let notes =
                    weapon.notes.iter().map(|note| (note.clone(), theme.accent().not_bold()));
                [(understood, theme.series(self.position))].into_iter().chain(notes).collect()
            }
            (Some(_), _) if self.is_word_unfinished() => hint(format!(
                "{} takes {}.",
                context.keymap.keys_in_field(NEXT_VIEW)[0],
                self.completions.offers[0].text.trim()
            )),
            (Some(error), _) if !self.field.text().trim().is_empty() => {
                vec![(error.error.message.clone(), theme.warning())]
            }
            _ => {
                hint("Try 2d6+4, or Rogue: shortsword+4, vex, then scimitar, first-hit 3d6".into())
            }
        }
    }
}

/// Whether a paste is a stat block, or is too long to be edited as it is.
fn is_for_rewriting(pasted: &str) -> bool {
    pasted.chars().count() > parse::MAX_LENGTH
        || parse::read(pasted, &[]).is_ok_and(|weapon| weapon.is_stat_block)
}

impl Dialog<Model> for Editor {
    fn update(
        &mut self,
        event: &Event,
        model: &mut Model,
        context: &mut Context,
    ) -> ControlFlow<()> {
        let earlier = self.field.text().to_string();
        match *event {
            Event::Action(UP) => self.pick_next(-1, model, context),
            Event::Action(DOWN | NEXT_VIEW) => self.pick_next(1, model, context),
            Event::Click(position) => {
                if let Some(row) = self.scroll.row_at(position) {
                    self.pick(row, model, context);
                }
            }
            Event::Action(CONFIRM) => {
                if model.error.is_some() && self.is_word_unfinished() {
                    self.pick_next(1, model, context);
                }
                if model.error.is_none() {
                    model.chosen = self.position;
                    if context.state.take::<BeingTyped>().is_some() {
                        unsaved::remember(&model.set.weapons[self.position].written, context);
                    }
                    return ControlFlow::Break(());
                }
            }
            Event::Action(BACK) => {
                model.restore(&self.before);
                context.state.take::<BeingTyped>();
                return ControlFlow::Break(());
            }
            Event::Paste(ref pasted) if is_for_rewriting(pasted) => {
                self.rewrite(pasted, model, context);
            }
            Event::Key(_) | Event::Paste(_) => self.edit(event, model, context),
            _ => {}
        }
        if self.field.text() != earlier {
            context.state.set(BeingTyped(self.field.text().into()));
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, model: &Model, context: &Context) {
        let theme = context.theme;
        let title =
            format!("{} Dice, a name, or a pasted attack or monster", Theme::mark(self.position));
        let inside =
            Panel::new(theme, &title).note("a comma adds a rule").render_around(area, buffer);
        let is_wrong = !self.is_word_unfinished() && !self.field.text().trim().is_empty();
        let error = model.error.as_ref().filter(|_| is_wrong);
        let wrong_part = error.map_or(0..0, |error| error.error.place.clone());
        let field_rows = self.field.render_wrapped(
            Rect { height: FIELD_ROWS, ..inside },
            buffer,
            theme,
            wrong_part,
        );

        let rest = below(inside, field_rows);
        let paragraphs = self.message(model, context);
        let has_notes = paragraphs.len() > 1;
        let is_list_shown =
            !self.completions.offers.is_empty() && (self.completions.finish_a_word || !has_notes);
        let list_rows = if is_list_shown {
            rest.height.saturating_sub(MESSAGE_ROWS.max(rest.height / 4))
        } else {
            0
        };
        let [message, list] = Layout::vertical([Fill(1), Length(list_rows)]).areas(rest);
        Text::from(words::fit(paragraphs, message.width, message.height)).render(message, buffer);

        let list = divider(list, buffer, theme);
        let widths = self.completions.offers.iter().map(|offer| text::width(&offer.text) + 1);
        let name_width = widths.max().unwrap_or(0).min(list.width / 3).max(OFFER_WIDTH);
        let help_width = list.width.saturating_sub(name_width + 2);
        let rows = self.completions.offers.iter().map(|offer| {
            let help = Span::styled(text::clip(&offer.help, help_width), theme.muted());
            Line::from_iter([text::pad(&offer.text, name_width).into(), help])
        });
        SelectList::new(theme, rows, self.picked).render_scrolled(list, buffer, &self.scroll);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }
}

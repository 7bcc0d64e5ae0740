//! Typing or pasting a weapon, with completions, and with the charts following each key.
//!
//! Each change is tried at once in place of the weapon being edited, and Esc puts the old one back.
//! A refused weapon may come with a *draft*: the part that was understood, for the player to finish.

use std::ops::ControlFlow;

use az::SaturatingAs;
use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    model::Model,
    unsaved::{self, BeingTyped},
    words::{self, Paragraph},
};
use crate::{
    app::{Context, Dialog},
    games::weapons::{
        rules::{
            Question, Rule,
            completion::Completions,
            parse,
            rule_table::USUAL_ARMOUR_CLASS,
            weapon::{Weapon, WeaponError},
        },
        store,
    },
    text,
    ui::{
        Binding, Event, TextField, Theme,
        actions::{BACK, CONFIRM, DOWN, NEXT_VIEW, PREVIOUS_VIEW, UP},
        bind, cycle,
        widgets::{ListScroll, Panel, SelectList, below, divider},
    },
};

const MAX_FIELD_ROWS: u16 = 4;
/// The message keeps this many rows, so that the list under it seldom moves.
const MIN_MESSAGE_ROWS: u16 = 2;
/// The list is left out if it would get fewer rows than this, its divider included.
const MIN_LIST_ROWS: u16 = 4;
const OFFER_WIDTH: u16 = 16;
const EXAMPLE: &str = "Try 2d6+4, or Sly: shortsword+4, to-hit 7, vex, then scimitar";

pub const COMPLETION_KEYS: &[Binding] = &[
    bind(NEXT_VIEW, "complete", "Take the next completion"),
    bind(UP, "pick from the list", "Take the completion above").or(&[PREVIOUS_VIEW]),
    bind(DOWN, "pick from the list", "Take the completion below"),
];
const CANCEL: Binding = bind(BACK, "cancel", "Put back what there was");
pub const KEYS: &[Binding] = &[bind(CONFIRM, "keep", "Keep this weapon"), CANCEL];
pub const DRAFT_KEYS: &[Binding] = &[bind(CONFIRM, "try it", "Try the draft as it is"), CANCEL];

/// One weapon being changed or added.
pub struct Editor {
    /// What Esc goes back to.
    before: Question,
    /// The weapon being changed, or one past the last when adding.
    position: usize,
    field: TextField,
    /// The completions of the text before the cursor.
    completions: Completions,
    /// The text that stays after a completion.
    after_cursor: String,
    /// The completion that is in the field.
    picked: Option<usize>,
    scroll: ListScroll,
    /// Why the field holds a draft. It stays in view while the player finishes that.
    refusal: Option<String>,
}

impl Editor {
    /// Starts on the weapon at `position`. A build is written out, to be read and changed.
    pub fn new(before: Question, position: usize, context: &Context) -> Self {
        let typed = before.set.weapons.get(position).map(Weapon::written_out).unwrap_or_default();
        Self {
            completions: completions_of("", &before, context),
            before,
            position,
            field: TextField::new(&typed),
            after_cursor: String::new(),
            picked: None,
            scroll: ListScroll::default(),
            refusal: None,
        }
    }

    fn offer_completions(&mut self, context: &Context) {
        let (before_cursor, after_cursor) = self.field.split_at_cursor();
        self.completions = match after_cursor.chars().next() {
            None | Some(',' | '+') => completions_of(before_cursor, &self.before, context),
            Some(_) => Completions::default(),
        };
        self.after_cursor = after_cursor.into();
        self.picked = None;
        self.scroll = ListScroll::default();
    }

    /// Replaces all that the field holds with `text`, without trying it.
    fn fill(&mut self, text: &str, context: &Context) {
        self.field = TextField::around_cursor(text, "");
        self.offer_completions(context);
        self.refusal = None;
    }

    fn edit(&mut self, event: &Event, model: &mut Model, context: &Context) {
        if matches!(event, Event::Key(key) if matches!(key.code, KeyCode::Char(',' | '+'))) {
            // These add to a weapon, so they do not replace the selected one.
            self.field.deselect();
        }
        let earlier = self.field.text().to_string();
        self.field.update(event);
        self.offer_completions(context);
        if self.field.text().is_empty() {
            self.refusal = None;
        }
        if self.field.text() != earlier {
            self.apply(model, context);
        }
    }

    /// A stat block takes the whole field, in our notation. Anything shorter goes in at the cursor.
    fn paste(&mut self, pasted: &str, model: &mut Model, context: &Context) {
        let is_long =
            pasted.chars().count() > parse::MAX_LENGTH || pasted.trim().lines().count() > 4;
        match self.before.with_weapon(self.position, pasted, store::loaded(context)) {
            Ok(question)
                if is_long || question.set.weapons[self.position].written.is_stat_block =>
            {
                let weapon = &question.set.weapons[self.position];
                self.fill(&weapon.written_out(), context);
                let mut character = question.character();
                // Written out, its bonus to hit needs an armour class.
                if weapon.turn.rolls_to_hit() && !question.has_own(Rule::ArmourClass) {
                    character = character.with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS);
                }
                model.change(question.for_character(character));
            }
            Err(error)
                if error.draft.is_some() && (is_long || self.field.is_replaced_by_typing()) =>
            {
                self.take_draft(&error, model, context);
            }
            Err(error) if is_long => {
                // Nobody could mend it in the field, which shows only how it starts.
                self.field =
                    TextField::new(&text::clip(&pasted.trim().replace(text::is_control, " "), 60));
                self.completions = Completions::default();
                self.refusal = None;
                model.change(Err(error));
            }
            _ => self.edit(&Event::Paste(pasted.into()), model, context),
        }
    }

    /// Puts the draft of `error` in the field. Something is missing from it, so it is not tried yet.
    fn take_draft(&mut self, error: &WeaponError, model: &mut Model, context: &Context) {
        self.fill(error.draft.as_deref().unwrap_or_default(), context);
        self.refusal = Some(text::capitalised(&text::printable(&error.error.message)));
        model.restore(&self.before);
        model.awaits_draft = true;
    }

    /// Whether the text ends in half a word that the list can finish, which is no error yet.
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
                TextField::around_cursor(&(stem.clone() + &offer.text), &self.after_cursor);
            self.picked = Some(picked);
            self.apply(model, context);
        }
    }

    /// Tries what is typed.
    fn apply(&mut self, model: &mut Model, context: &Context) {
        let builds = store::loaded(context);
        let question = self.before.with_weapon(self.position, self.field.text(), builds);
        model.change(question.map(Question::with_usual_armour_class));
    }

    /// The error, if it is in this weapon. What is typed here can also make another one wrong.
    fn own_error<'a>(&self, model: &'a Model) -> Option<&'a WeaponError> {
        model.error.as_ref().filter(|error| error.typed == self.field.text())
    }

    /// Keeps the weapon if it is right, and otherwise takes one step towards that.
    fn confirm(&mut self, model: &mut Model, context: &mut Context) -> ControlFlow<()> {
        if model.awaits_draft {
            self.apply(model, context);
            return ControlFlow::Continue(());
        }
        if model.error.is_some() && self.is_word_unfinished() {
            self.pick_next(1, model, context);
        } else if let Some(error) = self.own_error(model).filter(|error| error.draft.is_some()) {
            self.take_draft(&error.clone(), model, context);
            return ControlFlow::Continue(());
        }
        match (&model.error, model.question.set.weapons.get(self.position)) {
            (None, Some(weapon)) => {
                unsaved::remember(&weapon.written, context);
                model.chosen = self.position;
                ControlFlow::Break(())
            }
            // The text is wrong, or nothing has been typed for a new weapon.
            _ => ControlFlow::Continue(()),
        }
    }

    /// What was understood with any notes on it, or else what is wrong.
    fn message(&self, model: &Model, context: &Context) -> Vec<Paragraph> {
        let theme = context.theme;
        let question = &model.question;
        let enter = context.key(CONFIRM);
        let refusal = self.refusal.clone().map(|refusal| (refusal, theme.warning()));
        let mut paragraphs = Vec::new();
        match (&model.error, question.set.weapons.get(self.position)) {
            _ if model.awaits_draft => {
                let hint =
                    format!("This is a draft. Finish it, or press {enter} to try it as it is.");
                return refusal.into_iter().chain([(hint, theme.accent())]).collect();
            }
            (None, Some(weapon)) if question.is_unknown(weapon) => {
                let example = question.missing[0].example();
                let hint =
                    format!("Add \", {example}\", or press {enter} and give one number for all.");
                paragraphs.push((hint, theme.accent()));
            }
            (None, Some(weapon)) => {
                paragraphs.push((weapon.in_words(), theme.series(self.position)));
                paragraphs.extend(weapon.notes.iter().map(|note| (note.clone(), theme.muted())));
            }
            (Some(_), _) if self.is_word_unfinished() => {
                let tab = context.keymap.keys_in_field(NEXT_VIEW)[0];
                let offer = self.completions.offers[0].text.trim();
                paragraphs.push((format!("{tab} takes {offer}."), theme.muted()));
            }
            (Some(error), _) if !self.field.text().trim().is_empty() => {
                paragraphs.push((words::error(error, &self.before.set), theme.warning()));
                let draft = self.own_error(model).and_then(|error| error.draft.as_ref());
                let offer = draft.map(|draft| format!("{enter} starts from {draft}"));
                paragraphs.extend(offer.map(|offer| (offer, theme.muted())));
            }
            _ => paragraphs.push((EXAMPLE.into(), theme.muted())),
        }
        paragraphs.extend(refusal);
        paragraphs
    }

    fn render_completions(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let list = divider(area, buffer, theme);
        let widths = self.completions.offers.iter().map(|offer| text::width(&offer.text) + 1);
        let name_width = widths.max().unwrap_or(0).min(list.width / 3).max(OFFER_WIDTH);
        let help_width = list.width.saturating_sub(name_width + 2);
        let rows = self.completions.offers.iter().map(|offer| {
            let help = Span::styled(text::clip(&offer.help, help_width), theme.muted());
            Line::from_iter([text::pad(&offer.text, name_width).into(), help])
        });
        SelectList::new(theme, rows, self.picked).render_scrolled(list, buffer, &self.scroll);
    }
}

fn completions_of(typed: &str, question: &Question, context: &Context) -> Completions {
    Completions::of(typed, store::loaded(context), question.set.character.has(Rule::TwoHanded))
}

impl Dialog<Model> for Editor {
    fn update(
        &mut self,
        event: &Event,
        model: &mut Model,
        context: &mut Context,
    ) -> ControlFlow<()> {
        let earlier = self.field.text().to_string();
        let was_draft = model.awaits_draft;
        match *event {
            Event::Action(UP) => self.pick_next(-1, model, context),
            Event::Action(DOWN | NEXT_VIEW) => self.pick_next(1, model, context),
            Event::Click(position) => {
                if let Some(row) = self.scroll.row_at(position) {
                    self.pick(row, model, context);
                }
            }
            Event::Action(CONFIRM) => self.confirm(model, context)?,
            Event::Action(BACK) => {
                model.restore(&self.before);
                context.state.take::<BeingTyped>();
                return ControlFlow::Break(());
            }
            Event::Paste(ref pasted) => self.paste(pasted, model, context),
            Event::Key(_) => self.edit(event, model, context),
            _ => {}
        }
        // A draft that is tried as it is counts as typed, though its text has not changed.
        if self.field.text() != earlier || (was_draft && !model.awaits_draft) {
            let edited = self.before.set.weapons.get(self.position).map(|old| old.written.clone());
            let text = self.field.text().into();
            context.state.set(BeingTyped { text, is_draft: model.awaits_draft, edited });
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, model: &Model, context: &Context) {
        let theme = context.theme;
        let title =
            format!("{} Dice, a name, or a pasted attack or monster", Theme::mark(self.position));
        let inside =
            Panel::new(theme, &title).note("a comma adds a rule").render_around(area, buffer);
        let wrong_part = match self.own_error(model) {
            Some(error) if !self.is_word_unfinished() => error.error.place.clone(),
            _ => 0..0,
        };
        let field = Rect { height: MAX_FIELD_ROWS, ..inside };
        let rest = below(inside, self.field.render_wrapped(field, buffer, theme, wrong_part));

        // The list gives way to the message, unless the player is in the middle of using it.
        let is_choosing = self.is_word_unfinished() || self.picked.is_some();
        let room = rest.height.saturating_sub(if is_choosing { MIN_LIST_ROWS } else { 0 });
        let message = words::fit(self.message(model, context), rest.width, room);
        let mut list = below(rest, message.len().saturating_as::<u16>().max(MIN_MESSAGE_ROWS));
        Text::from(message).render(rest, buffer);
        if list.height < MIN_LIST_ROWS || self.completions.offers.is_empty() {
            list.height = 0;
        }
        self.render_completions(list, buffer, theme);
    }

    fn bindings(&self) -> Vec<Binding> {
        [COMPLETION_KEYS, KEYS].concat()
    }
}

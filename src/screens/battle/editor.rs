//! The form in which fighters are changed.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    battle::{Fighter, Pair, fighter::MAX_STAT},
    text,
    ui::{
        Binding, Event, TextField, Theme,
        actions::{BACK, CONFIRM, DOWN, LEFT, NEXT_VIEW, PREVIOUS_VIEW, RIGHT, UP},
        bind, chrome, cycle,
    },
};

const LABELS: [&str; 3] = ["Name", "Power", "Bonus"];
const LABEL_WIDTH: u16 = 11;

pub const KEYS: &[Binding] = &[
    bind(UP, "field", "Choose the field above").or(&[PREVIOUS_VIEW]),
    bind(DOWN, "field", "Choose the field below").or(&[NEXT_VIEW]),
    bind(CONFIRM, "fight", "Fight with these two"),
    bind(BACK, "cancel", "Put back who there was"),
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
    /// A form that holds a pair.
    pub fn new(pair: &Pair) -> Self {
        let values = |fighter: &Fighter| {
            [fighter.name.to_string(), fighter.power.to_string(), fighter.bonus.to_string()]
        };
        let fields = pair
            .fighters()
            .into_iter()
            .flat_map(values)
            .map(|value| TextField::new(&value))
            .collect();
        Self { before: pair.clone(), fields, chosen: 0 }
    }

    /// The bindings of the chosen field. In a name, the arrows move the cursor.
    pub fn bindings(&self) -> Vec<Binding> {
        let is_name = self.chosen.is_multiple_of(LABELS.len());
        [KEYS, if is_name { &[] } else { NUMBER_KEYS }].concat()
    }

    /// Acts on an event, and gives the pair to show, unless a field is wrong.
    pub fn update(&mut self, event: &Event) -> Option<Pair> {
        let field = &mut self.fields[self.chosen];
        match *event {
            Event::Action(BACK) => return Some(self.before.clone()),
            Event::Action(action @ (UP | DOWN)) => {
                *field = TextField::new(field.text());
                self.chosen =
                    cycle(self.chosen, if action == UP { -1 } else { 1 }, self.fields.len());
            }
            Event::Action(action @ (LEFT | RIGHT)) => {
                let number = text::whole_number(field.text(), "", 0..=MAX_STAT).unwrap_or(0);
                let number = number.saturating_add_signed(if action == LEFT { -1 } else { 1 });
                *field = TextField::new(&number.min(MAX_STAT).to_string());
            }
            _ => field.update(event),
        }
        self.pair().ok()
    }

    fn pair(&self) -> Result<Pair, String> {
        let fighter = |at: usize| {
            let [name, power, bonus] = [0, 1, 2].map(|field| self.fields[at + field].text());
            Fighter::from_parts(name, power, if bonus.trim().is_empty() { "0" } else { bonus })
        };
        Pair::new(fighter(0)?, fighter(LABELS.len())?)
    }

    /// Draws the form, with what is wrong with it, if anything is.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let inside = chrome::panel(area, buffer, theme, "Your own fighters", "");
        for (index, (field, row)) in self.fields.iter().zip(inside.rows()).enumerate() {
            let (side, label) = (index / LABELS.len(), LABELS[index % LABELS.len()]);
            let mut spans = vec![chrome::series_name(
                side,
                &text::pad(label, LABEL_WIDTH - 4),
                LABEL_WIDTH,
                theme,
            )];
            spans.extend((index != self.chosen).then(|| Span::raw(field.text())));
            let label_area =
                if index == self.chosen { Rect { width: LABEL_WIDTH - 1, ..row } } else { row };
            chrome::rows(
                label_area,
                buffer,
                [chrome::list_row(spans, index == self.chosen, theme)],
            );
            if index == self.chosen {
                let width = row.width.saturating_sub(LABEL_WIDTH);
                field.draw(Rect { x: row.x + LABEL_WIDTH, width, ..row }, buffer, theme);
            }
        }
        let note = match self.pair() {
            Ok(_) => vec![
                Line::default(),
                Line::styled("Health is 10 + 2 × power; rolls go to 2 + power.", theme.muted()),
            ],
            Err(cause) => chrome::prose(&text::capitalised(&cause), inside.width, theme.warning()),
        };
        chrome::rows(chrome::below(inside, 6), buffer, note);
    }
}

//! The form in which fighters are changed.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Esc, Left, Right, Tab, Up};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    battle::{Fighter, Pair, fighter::MAX_STAT},
    text,
    ui::{
        Input, Response, TextField, Theme, chrome,
        keys::{self, Binding, bind},
    },
};

const LABELS: [&str; 3] = ["Name", "Power", "Bonus"];
const LABEL_WIDTH: u16 = 11;

#[derive(Clone, Copy)]
pub enum Action {
    Select(isize),
    Adjust(i16),
    Keep,
    Cancel,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Action>] = &[
    bind("↑↓", "field", "Choose a field (also Tab)", &[
        (Up, Action::Select(-1)), (Down, Action::Select(1)), (BackTab, Action::Select(-1)),
        (Tab, Action::Select(1)),
    ]),
    bind("←→", "change", "Change a number by one", &[
        (Left, Action::Adjust(-1)), (Right, Action::Adjust(1)),
    ]),
    bind("Enter", "fight", "Fight with these two", &[(Enter, Action::Keep)]),
    bind("Esc", "cancel", "Put back who there was", &[(Esc, Action::Cancel)]),
];

/// What the form asks of the screen.
pub enum Request {
    /// Show the odds of this pair, and keep the form open.
    Show(Pair),
    /// Close the form, and fight with this pair.
    Fight(Pair),
}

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

    /// Acts on an input.
    pub fn handle(&mut self, input: &Input) -> Response<Request> {
        let field = &mut self.fields[self.chosen];
        let is_number = !self.chosen.is_multiple_of(LABELS.len());
        match keys::action(KEYS, input) {
            Some(Action::Cancel) => return Response::Wants(Request::Fight(self.before.clone())),
            Some(Action::Keep) => {
                return self
                    .pair()
                    .map_or(Response::Used, |pair| Response::Wants(Request::Fight(pair)));
            }
            Some(Action::Select(steps)) => {
                *field = TextField::new(field.text());
                self.chosen = keys::cycle(self.chosen, steps, self.fields.len());
            }
            Some(Action::Adjust(steps)) if is_number => {
                let number = text::whole_number(field.text(), "", 0..=MAX_STAT).unwrap_or(0);
                *field =
                    TextField::new(&number.saturating_add_signed(steps).min(MAX_STAT).to_string());
            }
            _ if field.handle(input) => {}
            _ => return Response::Ignored,
        }
        self.pair().map_or(Response::Used, |pair| Response::Wants(Request::Show(pair)))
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

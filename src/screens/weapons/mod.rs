//! The weapons dashboard.

mod character;
mod charts;
mod dashboard;
mod editor;
mod model;
mod tables;
mod words;

use std::time::Duration;

use crossterm::event::KeyCode::{BackTab, Char, Delete, Down, Enter, Esc, Left, Right, Tab, Up};
use ratatui::{buffer::Buffer, layout::Rect};

use character::CharacterPanel;
pub use charts::draw_preview;
use editor::Editor;
use model::Model;

use crate::weapons::{Comparison, MAX_WEAPONS, Rule};
use crate::{
    dice::trials,
    ui::{
        Context, Input, Response, Screen, Theme, Waker,
        keys::{self, Binding, Hint, bind},
    },
};

/// The parts of the exercise.
const PARTS: u8 = 4;

#[derive(Clone, Copy)]
enum Action {
    Turn(isize),
    Select(isize),
    Cursor(i64),
    Edit,
    Add,
    Remove,
    Character,
    Reroll,
    Trials { more: bool },
    Barbarian,
    Lesson,
    Reveal,
    Stop,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    bind("r", "reroll", "Roll again with a new seed", &[(Char('r'), Action::Reroll)]),
    bind("+ -", "trials", "Ten times more or fewer trials", &[
        (Char('+'), Action::Trials { more: true }), (Char('='), Action::Trials { more: true }),
        (Char('-'), Action::Trials { more: false }),
    ]),
    bind("b", "barbarian", "Switch the barbarian on or off", &[(Char('b'), Action::Barbarian)]),
    bind("e", "edit", "Change the chosen weapon (also Enter)", &[
        (Char('e'), Action::Edit), (Enter, Action::Edit),
    ]),
    bind("c", "character", "Set the attack rules", &[(Char('c'), Action::Character)]),
    bind("Tab", "view", "The next view", &[(Tab, Action::Turn(1)), (BackTab, Action::Turn(-1))]),
    bind("a x", "add, remove", "Add a weapon, or remove the chosen one", &[
        (Char('a'), Action::Add), (Char('x'), Action::Remove), (Delete, Action::Remove),
    ]),
    bind("↑↓", "weapon", "Choose a weapon", &[(Up, Action::Select(-1)), (Down, Action::Select(1))]),
    bind("←→", "cursor", "Read figures off the chart", &[
        (Left, Action::Cursor(-1)), (Right, Action::Cursor(1)),
    ]),
    bind("l", "lesson", "Reveal the four parts one at a time", &[(Char('l'), Action::Lesson)]),
];
#[rustfmt::skip]
const LESSON_KEYS: &[Binding<Action>] = &[
    bind("Enter", "reveal", "Reveal the next part (also Space)", &[
        (Enter, Action::Reveal), (Char(' '), Action::Reveal),
    ]),
];
#[rustfmt::skip]
const RUNNING_KEYS: &[Binding<Action>] = &[
    bind("s", "stop", "Stop the trials here (also Esc)", &[
        (Char('s'), Action::Stop), (Esc, Action::Stop),
    ]),
];

/// What the dashboard opens on.
pub struct Setup {
    pub comparison: Comparison,
    pub trials: u64,
    pub is_lesson: bool,
}

/// The ways to look at a comparison.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Exercise,
    Odds,
    Armour,
    Turns,
}

impl View {
    const ALL: [Self; 4] = [Self::Exercise, Self::Odds, Self::Armour, Self::Turns];
    const NAMES: [&str; 4] = ["Exercise", "Odds", "Armour", "Turns"];
}

/// What is open under the chart in place of the figures.
enum OpenPanel {
    Editor(Editor),
    Character(CharacterPanel),
}

/// The dashboard.
pub struct WeaponsScreen {
    model: Model,
    view: View,
    panel: Option<OpenPanel>,
    chosen: usize,
    /// The damage, armour class or turn that the cursor is on, once it has been moved.
    cursor: Option<i64>,
    /// How many parts of the exercise are shown; fewer than all during a lesson.
    revealed: u8,
}

impl WeaponsScreen {
    /// Opens the dashboard and starts the trials.
    pub fn new(setup: Setup, waker: Waker) -> Self {
        Self {
            model: Model::new(setup.comparison, setup.trials, waker),
            view: View::Exercise,
            panel: None,
            chosen: 0,
            cursor: None,
            revealed: if setup.is_lesson { 0 } else { PARTS },
        }
    }

    /// What has been compared.
    pub fn into_comparison(self) -> Comparison {
        self.model.comparison
    }

    /// Acts on an input.
    pub fn handle(&mut self, input: &Input, context: Context) -> Response {
        let response = match &mut self.panel {
            Some(OpenPanel::Editor(editor)) => editor.handle(input, &mut self.model),
            Some(OpenPanel::Character(panel)) => panel.handle(input, &mut self.model),
            None => match self.tables().find_map(|table| keys::action(table, input)) {
                Some(action) => {
                    self.act(action, context.area);
                    Response::Used
                }
                None => Response::Ignored,
            },
        };
        self.chosen = self.chosen.min(self.model.set.weapons.len() - 1);
        match response {
            Response::Ignored => return Response::Ignored,
            Response::Wants(Close) => self.panel = None,
            Response::Used => {}
        }
        Response::Used
    }

    fn tables(&self) -> impl Iterator<Item = &'static [Binding<Action>]> + use<> {
        let lesson = (self.revealed < PARTS).then_some(LESSON_KEYS);
        let running = self.model.is_running().then_some(RUNNING_KEYS);
        running.into_iter().chain(lesson).chain([KEYS])
    }

    fn act(&mut self, action: Action, area: Rect) {
        let model = &mut self.model;
        let (mut typed, mut character) = (model.set.typed(), model.set.character.clone());
        model.error = None;
        match action {
            // The other views would give a lesson's answers away.
            Action::Turn(_) | Action::Cursor(_) if self.revealed < PARTS => {}
            Action::Turn(steps) => {
                (self.view, self.cursor) = (keys::cycle_among(&View::ALL, self.view, steps), None);
            }
            Action::Select(steps) => self.chosen = keys::cycle(self.chosen, steps, typed.len()),
            Action::Cursor(steps) if self.view != View::Exercise => {
                self.cursor = Some(self.cursor_moved(steps, area));
            }
            Action::Cursor(_) => (self.view, self.cursor) = (View::Odds, None),
            Action::Edit => self.panel = Some(OpenPanel::Editor(Editor::new(typed, self.chosen))),
            Action::Add if typed.len() < MAX_WEAPONS => {
                let position = typed.len();
                self.panel = Some(OpenPanel::Editor(Editor::new(typed, position)));
            }
            Action::Remove if typed.len() > 1 => {
                typed.remove(self.chosen.min(typed.len() - 1));
                model.change(&typed, &character);
            }
            Action::Add | Action::Remove => {}
            Action::Character => self.panel = Some(OpenPanel::Character(CharacterPanel::default())),
            Action::Reroll => model.reroll(),
            Action::Trials { more } => {
                model.set_trials(trials::tenfold(model.trials, more));
            }
            Action::Barbarian => {
                character::toggle(&mut character, Rule::DoubleFrom);
                model.change(&typed, &character);
            }
            Action::Lesson => {
                self.view = View::Exercise;
                self.revealed = if self.revealed < PARTS { PARTS } else { 0 };
            }
            Action::Reveal => self.revealed += 1,
            Action::Stop => model.stop(),
        }
    }
}

/// A panel's request to be closed.
struct Close;

impl Screen for WeaponsScreen {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        self.draw_dashboard(area, buffer, theme);
    }

    fn hints(&self) -> Vec<Hint> {
        match self.panel {
            Some(OpenPanel::Editor(_)) => keys::hints(editor::KEYS),
            Some(OpenPanel::Character(_)) => keys::hints(character::KEYS),
            None => self.tables().flat_map(keys::hints).collect(),
        }
    }

    fn about(&self) -> &'static str {
        "Which weapon deals more? Bars are trials, really rolled; the lines beside them are exact. \
         A figure outside its 95% range happens one time in twenty."
    }

    fn advance(&mut self, _now: Duration) -> bool {
        self.model.collect(self.view == View::Armour)
    }

    fn is_typing(&self) -> bool {
        matches!(self.panel, Some(OpenPanel::Editor(_)))
    }
}

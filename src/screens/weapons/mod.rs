//! The weapons dashboard.

mod character;
mod charts;
mod dashboard;
mod editor;
mod model;
mod tables;
mod words;

use ratatui::{buffer::Buffer, layout::Rect};

use character::CharacterPanel;
pub use charts::draw_preview;
use editor::Editor;
use model::Model;

use super::{Context, InputMode, KeyTables, Screen, Session};
use crate::{
    dice::trials,
    ui::{
        Action, Binding, Event,
        actions::{
            AGAIN, BACK, CONFIRM, DECREASE, DOWN, EDIT, INCREASE, LEFT, NEXT_VIEW, PREVIOUS_VIEW,
            RIGHT, STOP, TOGGLE, UP,
        },
        bind, cycle, cycle_among,
    },
    weapons::{CLASSIC_TRIALS, Comparison, MAX_WEAPONS, Rule},
};

/// The parts of the exercise.
const PARTS: u8 = 4;

const BARBARIAN: Action = Action::new("barbarian", &["b"]);
const CHARACTER: Action = Action::new("character", &["c"]);
const ADD: Action = Action::new("add", &["a"]);
const REMOVE: Action = Action::new("remove", &["x", "delete"]);
const LESSON: Action = Action::new("lesson", &["l"]);

const COMMON_KEYS: &[Binding] = &[
    bind(AGAIN, "reroll", "Roll again with a new seed"),
    bind(INCREASE, "trials", "Ten times more trials"),
    bind(DECREASE, "trials", "Ten times fewer trials"),
    bind(BARBARIAN, "barbarian", "Switch the barbarian on or off"),
    bind(EDIT, "edit", "Change the chosen weapon").or(&[CONFIRM]),
    bind(CHARACTER, "character", "Set the attack rules"),
    bind(NEXT_VIEW, "view", "The next view"),
    bind(PREVIOUS_VIEW, "", "The view before"),
    bind(ADD, "add, remove", "Add a weapon"),
    bind(REMOVE, "add, remove", "Remove the chosen weapon"),
    bind(UP, "weapon", "Choose the weapon above"),
    bind(DOWN, "weapon", "Choose the weapon below"),
    bind(LEFT, "cursor", "Read the chart further left"),
    bind(RIGHT, "cursor", "Read the chart further right"),
    bind(LESSON, "lesson", "Reveal the four parts one at a time"),
];
const LESSON_KEYS: &[Binding] = &[bind(CONFIRM, "reveal", "Reveal the next part").or(&[TOGGLE])];
const RUNNING_KEYS: &[Binding] = &[bind(STOP, "stop", "Stop the trials here").or(&[BACK])];
pub const KEYS: KeyTables =
    &[COMMON_KEYS, LESSON_KEYS, RUNNING_KEYS, editor::KEYS, character::KEYS];

/// What the dashboard opens on.
pub struct Setup {
    pub comparison: Comparison,
    pub trials: u64,
    pub is_lesson: bool,
}

impl Setup {
    /// The weapons that the player last had, or else those of the exercise.
    pub fn resume(session: &mut Session) -> Option<Self> {
        let comparison = session.weapons.take().or_else(|| Comparison::classic(session.seed()))?;
        Some(Self { comparison, trials: CLASSIC_TRIALS, is_lesson: false })
    }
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
    pub fn new(setup: Setup, context: &Context) -> Self {
        Self {
            model: Model::new(setup.comparison, setup.trials, &context.waker),
            view: View::Exercise,
            panel: None,
            chosen: 0,
            cursor: None,
            revealed: if setup.is_lesson { 0 } else { PARTS },
        }
    }

    fn act(&mut self, action: Action, area: Rect) {
        let model = &mut self.model;
        let (mut typed, mut character) = (model.set.typed(), model.set.character.clone());
        model.error = None;
        let steps = if matches!(action, UP | LEFT | PREVIOUS_VIEW) { -1 } else { 1 };
        match action {
            // The other views would give a lesson's answers away.
            NEXT_VIEW | PREVIOUS_VIEW | LEFT | RIGHT if self.revealed < PARTS => {}
            NEXT_VIEW | PREVIOUS_VIEW => self.open(cycle_among(&View::ALL, self.view, steps)),
            UP | DOWN => self.chosen = cycle(self.chosen, steps, typed.len()),
            LEFT | RIGHT if self.view == View::Exercise => self.open(View::Odds),
            LEFT | RIGHT => self.cursor = Some(self.cursor_moved(az::cast(steps), area)),
            EDIT => self.panel = Some(OpenPanel::Editor(Editor::new(typed, self.chosen))),
            ADD if typed.len() < MAX_WEAPONS => {
                let position = typed.len();
                self.panel = Some(OpenPanel::Editor(Editor::new(typed, position)));
            }
            REMOVE if typed.len() > 1 => {
                typed.remove(self.chosen.min(typed.len() - 1));
                model.set_weapons(&typed, &crate::weapons::Builds::default());
            }
            CHARACTER => self.panel = Some(OpenPanel::Character(CharacterPanel::default())),
            AGAIN => model.reroll(),
            INCREASE | DECREASE => {
                model.set_trials(trials::tenfold(model.trials, action == INCREASE));
            }
            BARBARIAN => {
                character::toggle(&mut character, Rule::DoubleFrom);
                model.set_character(&character);
            }
            LESSON => {
                self.view = View::Exercise;
                self.revealed = if self.revealed < PARTS { PARTS } else { 0 };
            }
            CONFIRM => self.revealed += 1,
            STOP => model.stop(),
            _ => {}
        }
    }

    fn open(&mut self, view: View) {
        self.view = view;
        self.cursor = None;
    }
}

impl Screen for WeaponsScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match (event, &mut self.panel) {
            (Event::Tick, _) => self.model.collect(self.view == View::Armour),
            (&Event::Action(action), None) => self.act(action, context.area),
            (&Event::Action(CONFIRM), Some(OpenPanel::Character(_))) => self.panel = None,
            (&Event::Action(action), Some(OpenPanel::Character(panel))) => {
                panel.act(action, &mut self.model);
            }
            (_, Some(OpenPanel::Editor(editor))) => {
                let flow = editor.update(event, &mut self.model);
                self.panel.take_if(|_| flow.is_break());
            }
            _ => {}
        }
        self.model.show_exercise(self.view == View::Exercise);
        self.chosen = self.chosen.min(self.model.set.weapons.len() - 1);
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_dashboard(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        let running = if self.model.is_running() { RUNNING_KEYS } else { &[] };
        let lesson = if self.revealed < PARTS { LESSON_KEYS } else { &[] };
        match self.panel {
            Some(OpenPanel::Editor(_)) => editor::KEYS.into(),
            Some(OpenPanel::Character(_)) => character::KEYS.into(),
            None => [running, lesson, COMMON_KEYS].concat(),
        }
    }

    fn about(&self) -> &'static str {
        "Which weapon deals more? Bars are trials, really rolled; the lines beside them are exact. \
         A figure outside its 95% range happens one time in twenty."
    }

    fn input_mode(&self) -> InputMode {
        match self.panel {
            Some(OpenPanel::Editor(_)) => InputMode::Text,
            _ => InputMode::Presses,
        }
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.session.weapons = Some(self.model.comparison);
    }
}

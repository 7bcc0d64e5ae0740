//! The weapons dashboard.

mod build_list;
mod character;
mod charts;
mod dashboard;
mod editor;
mod exercise;
mod lesson;
mod model;
mod save_prompt;
mod tables;
mod turn_lines;
mod unsaved;
mod verdict_view;
mod words;

use std::sync::Arc;

use ratatui::{buffer::Buffer, layout::Rect};

use build_list::BuildList;
use character::CharacterPanel;
pub use charts::render_preview;
use editor::Editor;
use model::Model;
use save_prompt::SavePrompt;
pub use unsaved::lines_on_exit;

use super::rules::{CLASSIC_TRIALS, Comparison, MAX_WEAPONS, Question, Rule, WeaponSet};
use crate::{
    app::{Context, Dialog, InputMode, KeyTables, Message, Screen},
    dice::trials,
    games::weapons::store,
    ui::{
        Action, Binding, Event,
        actions::{
            AGAIN, BACK, CONFIRM, DECREASE, DOWN, EDIT, INCREASE, LEFT, NEXT_VIEW, PREVIOUS_VIEW,
            RIGHT, STOP, TOGGLE, UP,
        },
        bind, cycle, cycle_among,
    },
};

/// The exercise has four parts: one roll, the wins, the averages and the barbarian.
const PARTS: u8 = 4;

const BARBARIAN: Action = Action::new("barbarian", &["b"]);
const CHARACTER: Action = Action::new("character", &["c"]);
const ADD: Action = Action::new("add", &["a"]);
const REMOVE: Action = Action::new("remove", &["x", "delete"]);
const LESSON: Action = Action::new("lesson", &["l"]);
const OPEN_BUILD: Action = Action::new("open_build", &["o"]);
const SAVE_BUILD: Action = Action::new("save_build", &["w"]);
const NOTES: Action = Action::new("notes", &["n"]).optional();

const WEAPON_KEYS: &[Binding] = &[
    bind(EDIT, "edit", "Change the chosen weapon, or paste an attack").or(&[CONFIRM]),
    bind(OPEN_BUILD, "builds", "Open a build in place of the chosen weapon"),
    bind(CHARACTER, "character", "Set the rules for every weapon"),
    bind(NEXT_VIEW, "view", "The next view"),
    bind(PREVIOUS_VIEW, "", "The view before"),
];
const TRIAL_KEYS: &[Binding] = &[
    bind(LESSON, "lesson", "Reveal the four parts one at a time"),
    bind(AGAIN, "reroll", "Roll again with a new seed"),
    bind(INCREASE, "trials", "Ten times more trials"),
    bind(DECREASE, "trials", "Ten times fewer trials"),
    bind(BARBARIAN, "barbarian", "Switch the barbarian on or off"),
];
const SET_KEYS: &[Binding] = &[
    bind(UP, "weapon", "Choose the weapon above"),
    bind(DOWN, "weapon", "Choose the weapon below"),
    bind(ADD, "add, remove", "Add a weapon"),
    bind(REMOVE, "add, remove", "Remove the chosen weapon"),
    bind(SAVE_BUILD, "save", "Save the chosen weapon as a build"),
];
const NOTE_KEYS: &[Binding] = &[bind(NOTES, "", "Read every note on these weapons")];
const CURSOR_KEYS: &[Binding] = &[
    bind(LEFT, "cursor", "Read the chart further left"),
    bind(RIGHT, "cursor", "Read the chart further right"),
];
const ARMOUR_KEYS: &[Binding] = &[
    bind(LEFT, "armour", "Lower the armour class"),
    bind(RIGHT, "armour", "Raise the armour class"),
];
const MISSING_KEYS: &[Binding] = &[
    bind(LEFT, "set it", "Set the missing number, which you can also type"),
    bind(RIGHT, "set it", ""),
    bind(CHARACTER, "", "Set the rules for every weapon").or(&[CONFIRM]),
];
const LESSON_KEYS: &[Binding] = &[bind(CONFIRM, "reveal", "Reveal the next part").or(&[TOGGLE])];
const RUNNING_KEYS: &[Binding] = &[bind(STOP, "stop", "Stop the trials here").or(&[BACK])];
pub const KEYS: KeyTables = &[
    WEAPON_KEYS,
    TRIAL_KEYS,
    SET_KEYS,
    NOTE_KEYS,
    CURSOR_KEYS,
    ARMOUR_KEYS,
    MISSING_KEYS,
    LESSON_KEYS,
    RUNNING_KEYS,
    editor::KEYS,
    character::KEYS,
    build_list::KEYS,
    build_list::REMOVAL_KEYS,
    save_prompt::KEYS,
    save_prompt::REPLACING_KEYS,
];

/// What the dashboard opens on.
pub struct Setup {
    pub question: Question,
    /// The exact figures of `question`.
    pub comparison: Comparison,
    pub trials: u64,
    pub is_lesson: bool,
}

impl Setup {
    /// The weapons that the player last had, or else those of the exercise.
    pub fn resume(context: &mut Context) -> Option<Self> {
        let (comparison, missing) = match context.state.take() {
            Some(LastComparison { comparison, missing }) => (comparison, missing),
            None => (Comparison::classic(context.session.seed())?, Vec::new()),
        };
        let question = Question { set: Arc::clone(&comparison.main.set), missing };
        Some(Self { question, comparison, trials: CLASSIC_TRIALS, is_lesson: false })
    }
}

/// The weapons as the player left them.
struct LastComparison {
    comparison: Comparison,
    missing: Vec<Rule>,
}

/// One tab of the dashboard.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Verdict,
    Exercise,
    Odds,
    Armour,
    Turns,
}

impl View {
    /// The tabs for `set`. Real turns open on the verdict, and plain dice on the exercise.
    fn all_for(set: &WeaponSet) -> &'static [Self] {
        if set.has_real_turn() {
            &[Self::Verdict, Self::Odds, Self::Armour, Self::Turns, Self::Exercise]
        } else {
            &[Self::Exercise, Self::Odds, Self::Armour, Self::Turns]
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Verdict => "Verdict",
            Self::Exercise => "Exercise",
            Self::Odds => "Odds",
            Self::Armour => "Armour",
            Self::Turns => "Turns",
        }
    }
}

pub struct WeaponsScreen {
    model: Model,
    /// The index of the open view. On tab 0, the exercise turns into the verdict when a rule is set.
    tab: usize,
    /// What is open under the chart in place of the figures.
    dialog: Option<Box<dyn Dialog<Model>>>,
    /// The damage, armour class or turn that the cursor is on, once it has been moved.
    cursor: Option<i64>,
    /// How many parts of the exercise are shown; fewer than all during a lesson.
    revealed: u8,
}

impl WeaponsScreen {
    /// Opens the dashboard and starts the trials.
    pub fn new(setup: Setup, context: &mut Context) -> Self {
        store::reload(context);
        let mut screen = Self {
            model: Model::new(setup.question, setup.comparison, setup.trials, &context.waker),
            tab: 0,
            dialog: None,
            cursor: None,
            revealed: PARTS,
        };
        if setup.is_lesson {
            screen.start_lesson();
        }
        screen
    }

    /// The views of the figures on screen.
    fn views(&self) -> &'static [View] {
        View::all_for(&self.model.comparison.main.set)
    }

    fn view(&self) -> View {
        let views = self.views();
        if self.revealed < PARTS {
            View::Exercise
        } else {
            *views.get(self.tab).unwrap_or(&views[0])
        }
    }

    /// The rule whose number the open view cannot do without, if nobody has given it.
    fn missing_number(&self) -> Option<Rule> {
        let Model { question, answered, .. } = &self.model;
        let lacks_bonus = || answered.set.weapons.iter().any(|weapon| answered.lacks_bonus(weapon));
        let for_curves = (self.view() == View::Armour && lacks_bonus()).then_some(Rule::ToHit);
        question.missing.first().or(answered.missing.first()).copied().or(for_curves)
    }

    /// Opens the dialog that `event` is meant for, if it is meant for one: the editor for a paste,
    /// and the character panel for a key that gives a missing number.
    fn open_dialog_for(&mut self, event: &Event, context: &Context) {
        let is_a_step = matches!(event, Event::Action(LEFT | RIGHT));
        if let Event::Paste(_) = event {
            let editor = Editor::new(self.model.question.clone(), self.model.chosen, context);
            self.dialog = Some(Box::new(editor));
        } else if let Some(rule) = self.missing_number()
            && (is_a_step || character::starts_a_value(event))
        {
            self.dialog = Some(Box::new(CharacterPanel::on(rule)));
        }
    }

    fn open(&mut self, view: View) {
        self.tab = self.views().iter().position(|&other| other == view).unwrap_or(0);
        self.cursor = None;
    }

    fn start_lesson(&mut self) {
        self.open(View::Exercise);
        self.revealed = 0;
        self.model.set_in_lesson(true);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let view = self.view();
        let question = self.model.question.clone();
        let set = Arc::clone(&question.set);
        let steps: i8 = if matches!(action, UP | LEFT | PREVIOUS_VIEW) { -1 } else { 1 };
        self.model.error = None;
        match action {
            // The other views would give a lesson's answers away.
            NEXT_VIEW | PREVIOUS_VIEW | LEFT | RIGHT if self.revealed < PARTS => {}
            NEXT_VIEW | PREVIOUS_VIEW => self.open(cycle_among(self.views(), view, steps.into())),
            UP | DOWN => {
                self.model.chosen = cycle(self.model.chosen, steps.into(), set.weapons.len());
            }
            LEFT | RIGHT if view == View::Exercise => self.open(View::Odds),
            LEFT | RIGHT if view == View::Verdict => {
                self.model.set_character(character::stepped(
                    &question,
                    Rule::ArmourClass,
                    steps.into(),
                ));
            }
            LEFT | RIGHT => self.cursor = Some(self.cursor_moved(steps.into(), context.area)),
            EDIT => self.dialog = Some(Box::new(Editor::new(question, self.model.chosen, context))),
            ADD if set.weapons.len() < MAX_WEAPONS => {
                let position = set.weapons.len();
                self.dialog = Some(Box::new(Editor::new(question, position, context)));
            }
            REMOVE if set.weapons.len() > 1 => {
                self.model.change(question.without(self.model.chosen));
            }
            OPEN_BUILD => {
                store::reload(context);
                self.dialog = Some(Box::new(BuildList::new(question, self.model.chosen)));
            }
            SAVE_BUILD => {
                store::reload(context);
                self.dialog = Some(Box::new(SavePrompt::new(&set.weapons[self.model.chosen])));
            }
            CHARACTER => {
                let panel = self.missing_number().map(CharacterPanel::on).unwrap_or_default();
                self.dialog = Some(Box::new(panel));
            }
            NOTES => {
                let notes = self.model.comparison.main.set.notes();
                let words =
                    if notes.is_empty() { "There are none.".into() } else { notes.join("\n") };
                context.open(|_| Message { title: "Notes", words });
            }
            AGAIN => {
                self.open(View::Exercise);
                self.model.reroll();
            }
            INCREASE | DECREASE => {
                self.open(View::Exercise);
                self.model.set_trials(trials::tenfold(self.model.trials, action == INCREASE));
            }
            BARBARIAN => {
                let mut character = question.character();
                character::toggle(&mut character, Rule::DoubleFrom);
                self.model.set_character(character);
            }
            LESSON if self.revealed < PARTS => self.revealed = PARTS,
            LESSON => self.start_lesson(),
            CONFIRM => self.revealed += 1,
            STOP => self.model.stop(),
            _ => {}
        }
    }
}

impl Screen for WeaponsScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if self.dialog.is_none() {
            self.open_dialog_for(event, context);
        }
        match (event, &mut self.dialog) {
            (Event::Tick, _) => {
                self.model.collect(self.view() == View::Armour && self.missing_number().is_none());
            }
            (&Event::Action(action), None) => self.act(action, context),
            (&Event::Click(position), None) if self.revealed == PARTS => {
                if let Some(tab) = self.header(context.theme).tab_at(context.area, position) {
                    self.open(self.views()[tab]);
                }
            }
            (_, Some(dialog)) => {
                let flow = dialog.update(event, &mut self.model, context);
                if flow.is_break() {
                    self.dialog = None;
                }
            }
            _ => {}
        }
        // A finished lesson keeps its barbarian until a dialog opens to change the weapons.
        if self.revealed < PARTS || self.dialog.is_some() {
            self.model.set_in_lesson(self.revealed < PARTS);
        }
        self.model.chosen = self.model.chosen.min(self.model.question.set.weapons.len() - 1);
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_dashboard(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        if let Some(dialog) = &self.dialog {
            return dialog.bindings();
        }
        if self.missing_number().is_some() {
            return [MISSING_KEYS, SET_KEYS, WEAPON_KEYS].concat();
        }
        let running = if self.model.is_running() { RUNNING_KEYS } else { &[] };
        let lesson = if self.revealed < PARTS { LESSON_KEYS } else { &[] };
        let for_view = match self.view() {
            View::Verdict => [ARMOUR_KEYS, SET_KEYS, TRIAL_KEYS],
            View::Exercise => [TRIAL_KEYS, SET_KEYS, CURSOR_KEYS],
            View::Odds | View::Armour | View::Turns => [CURSOR_KEYS, SET_KEYS, TRIAL_KEYS],
        };
        [running, lesson, WEAPON_KEYS, &for_view.concat(), NOTE_KEYS].concat()
    }

    fn about(&self) -> &'static str {
        "Which weapon deals more? The figures are exact. In the exercise the bars are trials, really \
         rolled, and a figure outside its 95% range happens one time in twenty."
    }

    fn input_mode(&self) -> InputMode {
        self.dialog.as_ref().map_or(InputMode::Presses, |dialog| dialog.input_mode())
    }

    fn close(self: Box<Self>, context: &mut Context) {
        let Model { comparison, answered, .. } = self.model;
        context.state.set(LastComparison { comparison, missing: answered.missing });
    }
}

//! The weapons dashboard.
//!
//! A key changes the [`Model`]'s question, and the model works out the answer. `dashboard` lays
//! that out in the open [`View`]. One of four dialogs may be open under the chart:
//! the [`Editor`], the [`CharacterPanel`], the [`BuildList`] and the [`SavePrompt`].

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
mod unsaved;
mod verdict;
mod words;

use ratatui::{buffer::Buffer, layout::Rect};

use build_list::BuildList;
use character::CharacterPanel;
pub use charts::render_preview;
use editor::Editor;
use model::Model;
use save_prompt::SavePrompt;
pub use unsaved::lines_on_exit;

use super::rules::{CLASSIC_TRIALS, Comparison, MAX_WEAPONS, Question, Rule};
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
    editor::COMPLETION_KEYS,
    editor::KEYS,
    editor::DRAFT_KEYS,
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
        context.state.take().or_else(|| {
            let comparison = Comparison::classic(context.session.seed())?;
            let question = Question { set: comparison.main.set.clone(), missing: Vec::new() };
            Some(Self { question, comparison, trials: CLASSIC_TRIALS, is_lesson: false })
        })
    }
}

/// One tab of the dashboard.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
enum View {
    Verdict,
    Exercise,
    Odds,
    Armour,
    Turns,
}

pub struct WeaponsScreen {
    model: Model,
    /// An index into [`Self::views`], so that the first tab stays open when a rule changes it from
    /// the exercise to the verdict.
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

    /// The tabs. Real turns open on the verdict, and plain dice on the exercise.
    fn views(&self) -> &'static [View] {
        if self.model.comparison.main.set.has_real_turn() {
            &[View::Verdict, View::Odds, View::Armour, View::Turns, View::Exercise]
        } else {
            &[View::Exercise, View::Odds, View::Armour, View::Turns]
        }
    }

    /// Whether a lesson still hides part of the exercise.
    fn is_in_lesson(&self) -> bool {
        self.revealed < PARTS
    }

    fn view(&self) -> View {
        let views = self.views();
        if self.is_in_lesson() { View::Exercise } else { *views.get(self.tab).unwrap_or(&views[0]) }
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
            self.show(Editor::new(self.model.question.clone(), self.model.chosen, context));
        } else if let Some(rule) = self.missing_number()
            && (is_a_step || character::starts_a_value(event))
        {
            self.show(CharacterPanel::new(Some(rule)));
        }
    }

    fn show(&mut self, dialog: impl Dialog<Model> + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    fn open(&mut self, view: View) {
        self.tab = self.views().iter().position(|&other| other == view).unwrap_or(0);
        self.cursor = None;
    }

    fn start_lesson(&mut self) {
        self.open(View::Exercise);
        self.revealed = 0;
        self.model.add_lesson_barbarian();
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let view = self.view();
        let question = self.model.question.clone();
        let weapons = question.set.weapons.len();
        let chosen = self.model.chosen;
        let steps: i8 = if matches!(action, UP | LEFT | PREVIOUS_VIEW) { -1 } else { 1 };
        self.model.error = None;
        match action {
            // The other views would give a lesson's answers away.
            NEXT_VIEW | PREVIOUS_VIEW | LEFT | RIGHT if self.is_in_lesson() => {}
            NEXT_VIEW | PREVIOUS_VIEW => self.open(cycle_among(self.views(), view, steps.into())),
            UP | DOWN => self.model.chosen = cycle(chosen, steps.into(), weapons),
            LEFT | RIGHT if view == View::Exercise => self.open(View::Odds),
            // The arrows cannot move a weapon's own armour class, so they lead to the view of all.
            LEFT | RIGHT if view == View::Verdict && question.has_own(Rule::ArmourClass) => {
                self.open(View::Armour);
            }
            LEFT | RIGHT if view == View::Verdict => {
                let character = character::stepped(&question, Rule::ArmourClass, steps.into());
                self.model.change(question.for_character(character));
            }
            LEFT | RIGHT => self.cursor = Some(self.cursor_moved(steps.into(), context.area)),
            EDIT => self.show(Editor::new(question, chosen, context)),
            ADD if weapons < MAX_WEAPONS => self.show(Editor::new(question, weapons, context)),
            REMOVE if weapons > 1 => self.model.change(question.without(chosen)),
            OPEN_BUILD => self.show(BuildList::new(question, chosen, context)),
            SAVE_BUILD => self.show(SavePrompt::new(&question.set.weapons[chosen], context)),
            CHARACTER => self.show(CharacterPanel::new(self.missing_number())),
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
                self.model.change(question.for_character(character));
            }
            LESSON if self.is_in_lesson() => self.revealed = PARTS,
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
                self.dialog.take_if(|_| flow.is_break());
            }
            _ => {}
        }
        // A finished lesson keeps its barbarian until a dialog opens to change the weapons.
        if self.dialog.is_some() && !self.is_in_lesson() {
            self.model.has_lesson_barbarian = false;
        }
        self.model.chosen = self.model.chosen.min(self.model.question.set.weapons.len() - 1);
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_dashboard(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.model.awaits_draft {
            return [editor::COMPLETION_KEYS, editor::DRAFT_KEYS].concat();
        }
        if let Some(dialog) = &self.dialog {
            return dialog.bindings();
        }
        if self.missing_number().is_some() {
            return [MISSING_KEYS, SET_KEYS, WEAPON_KEYS].concat();
        }
        let running = if self.model.is_running() { RUNNING_KEYS } else { &[] };
        let lesson = if self.is_in_lesson() { LESSON_KEYS } else { &[] };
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
        let Model { comparison, answered: question, .. } = self.model;
        context.state.set(Setup { question, comparison, trials: CLASSIC_TRIALS, is_lesson: false });
    }
}

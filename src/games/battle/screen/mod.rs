//! The battle screen.

mod analysis;
mod editor;
mod layout;
mod panels;
mod playback;

use std::{ops::RangeInclusive, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use analysis::Analysis;
use editor::Editor;
use layout::Areas;

use super::rules::Fight;
use crate::{
    app::{Context, Dialog, InputMode, KeyTables, Message, Request, Screen},
    dice::{Seed, trials},
    games::{
        duel::{
            rules::{Attempt, Quest},
            screen::DuelScreen,
        },
        fight::{
            Pair,
            picture::{self, Animation, FightPicture, Pose, Script},
        },
    },
    text,
    ui::{
        Action, Binding, Event, Waker,
        actions::{
            AGAIN, BACK, CONFIRM, DECREASE, DOWN, EDIT, INCREASE, LEFT, NEXT_VIEW, PAUSE,
            PREVIOUS_VIEW, RIGHT, STOP, TOGGLE, UP,
        },
        bind, cycle_among,
    },
};

/// The battles that are tallied unless another number is asked for.
const DEFAULT_TRIALS: u64 = 10_000;
/// The fewest and the most blows a second.
const PACES: RangeInclusive<f64> = 0.25..=4.0;

const SKIP: Action = Action::new("skip", &["end"]);
const MANY_BATTLES: Action = Action::new("many_battles", &["t"]);
const DUEL: Action = Action::new("duel", &["d"]);
const CHEESE: Action = Action::new("cheese", &["c"]);

const FIGHT_KEYS: &[Binding] = &[
    bind(PAUSE, "pause", "Pause or go on").or(&[TOGGLE]),
    bind(LEFT, "step", "One round back"),
    bind(RIGHT, "step", "One round on"),
    bind(CONFIRM, "skip", "Skip to the end").or(&[SKIP]),
];
const LOG_KEYS: &[Binding] = &[
    bind(INCREASE, "pace", "Faster"),
    bind(DECREASE, "pace", "Slower"),
    bind(UP, "scroll", "Scroll the log back"),
    bind(DOWN, "scroll", "Scroll the log on"),
];
const MANY_KEYS: &[Binding] = &[
    bind(INCREASE, "trials", "Ten times more battles"),
    bind(DECREASE, "trials", "Ten times fewer battles"),
];
const RUNNING_KEYS: &[Binding] = &[bind(STOP, "stop", "Stop the trials here").or(&[BACK])];
const CHART_KEYS: &[Binding] = &[bind(BACK, "back", "Go back to the fight")];
const COMMON_KEYS: &[Binding] = &[
    bind(AGAIN, "again", "Fight again with a new seed"),
    bind(DUEL, "duel", "Fight this one yourself, as the first fighter"),
    bind(EDIT, "edit", "Change the fighters"),
    bind(NEXT_VIEW, "view", "The next view"),
    bind(PREVIOUS_VIEW, "", "The view before"),
    bind(MANY_BATTLES, "", "Ten thousand battles"),
    bind(CHEESE, "", "What the cheese or a bonus is worth"),
];
pub const KEYS: KeyTables = &[
    FIGHT_KEYS,
    LOG_KEYS,
    MANY_KEYS,
    RUNNING_KEYS,
    COMMON_KEYS,
    editor::KEYS,
    editor::NUMBER_KEYS,
];

/// What the screen opens on.
pub struct Setup {
    pub pair: Pair,
    pub seed: Seed,
    /// A number of battles to start simulating when the screen opens.
    pub trials: Option<u64>,
}

/// The fighters as the player left them.
struct LastFighters(Pair);

/// The fighters that the player last had, or else Sir Connor and Live Yug.
pub fn last_fighters(context: &Context) -> Pair {
    context.state.get().map_or_else(Pair::classic, |LastFighters(pair)| pair.clone())
}

/// Renders the fighters that the player last had, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let animation = Animation::Still([Pose::Guard; 2]);
    picture_of(&last_fighters(context)).frame(context.theme, animation, 0.0).render(area, buffer);
}

fn picture_of(pair: &Pair) -> FightPicture {
    FightPicture::new(pair.fighters().map(|fighter| &*fighter.name), picture::FIELD)
}

/// The ways to look at a battle.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Fight,
    Many,
    Cheese,
}

const VIEWS: [View; 3] = [View::Fight, View::Many, View::Cheese];

/// Plays back a battle, and shows its statistics.
pub struct BattleScreen {
    fight: Fight,
    picture: FightPicture,
    script: Script,
    analysis: Analysis,
    view: View,
    dialog: Option<Box<dyn Dialog<Pair>>>,
    battles: u64,
    /// How many lines the log is scrolled back by.
    scroll: usize,
    waker: Waker,
}

impl BattleScreen {
    pub fn new(setup: Setup, context: &Context) -> Self {
        let waker = context.waker.clone();
        let fight = Fight::new(setup.pair, setup.seed);
        let mut screen = Self {
            picture: picture_of(&fight.pair),
            script: Script::new(playback::steps(&fight), context.now),
            analysis: Analysis::new(&fight, &waker),
            view: View::Fight,
            dialog: None,
            battles: setup.trials.unwrap_or(DEFAULT_TRIALS),
            scroll: 0,
            fight,
            waker,
        };
        screen.open(if setup.trials.is_some() { View::Many } else { View::Fight });
        screen
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if !matches!(action, UP | DOWN) {
            self.scroll = 0;
        }
        let steps = if matches!(action, LEFT | DOWN | DECREASE | PREVIOUS_VIEW) { -1 } else { 1 };
        match action {
            PAUSE => self.script.timeline.is_paused = !self.script.timeline.is_paused,
            LEFT | RIGHT => playback::step_rounds(&mut self.script, &self.fight, steps),
            CONFIRM => self.script.timeline.seek(Duration::MAX),
            INCREASE | DECREASE if self.view == View::Fight => {
                self.script.timeline.change_pace(action == INCREASE, PACES);
            }
            INCREASE | DECREASE => {
                self.battles = trials::tenfold(self.battles, action == INCREASE);
                self.analysis.start_tally(&self.fight, self.battles, &self.waker);
            }
            UP | DOWN => {
                let area = Areas::new(context.area).log_lines();
                self.scroll = self.log(area, context.theme).scroll_after(steps, area);
                self.script.timeline.is_paused |= self.scroll > 0;
            }
            AGAIN => self.restart(Fight::new(self.fight.pair.clone(), self.fight.seed.next())),
            DUEL => {
                self.script.timeline.is_paused |= self.is_animating();
                self.open_duel(context);
            }
            EDIT => {
                self.view = View::Fight;
                self.dialog = Some(Box::new(Editor::new(&self.fight.pair)));
                self.script.restart(playback::steps(&self.fight));
            }
            NEXT_VIEW | PREVIOUS_VIEW => self.open(cycle_among(&VIEWS, self.view, steps)),
            MANY_BATTLES if self.view != View::Many => self.open(View::Many),
            CHEESE if self.view != View::Cheese => self.open(View::Cheese),
            MANY_BATTLES | CHEESE | BACK => self.open(View::Fight),
            STOP => self.analysis.stop(),
            _ => {}
        }
    }

    /// Opens a duel between these fighters, or a message that says why they can't have one.
    fn open_duel(&self, context: &mut Context) {
        match Quest::single(&self.fight.pair) {
            Ok(quest) => {
                let game = Attempt::new(quest, self.fight.seed);
                context.open(|context| DuelScreen::unsaved(game, context));
            }
            Err(limit) => {
                let words = format!("{}.", text::capitalised(&limit));
                context.open(|_| Message { title: "These two can't duel", words });
            }
        }
    }

    /// Advances the script to `context.now`, and plays the sound of any blow or ending it passes.
    fn advance(&mut self, context: &mut Context) {
        let position = self.script.timeline.position();
        if self.is_fight_visible() {
            self.script.timeline.advance(context.now);
        } else {
            self.script.timeline.wait(context.now);
        }
        context.requests.extend(self.script.cue_since(position).map(Request::Play));
    }

    fn restart(&mut self, fight: Fight) {
        self.script.restart(playback::steps(&fight));
        self.analysis = Analysis::new(&fight, &self.waker);
        self.picture = picture_of(&fight.pair);
        self.fight = fight;
        self.open(self.view);
    }

    fn open(&mut self, view: View) {
        self.view = view;
        match view {
            View::Many if self.analysis.tally.is_none() => {
                self.analysis.start_tally(&self.fight, self.battles, &self.waker);
            }
            View::Cheese => self.analysis.calculate_by_bonus(&self.fight, &self.waker),
            _ => {}
        }
    }

    fn is_fight_visible(&self) -> bool {
        self.view == View::Fight && self.dialog.is_none()
    }
}

impl Screen for BattleScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if *event == Event::Interrupted {
            self.script.timeline.is_paused |= self.is_animating();
        }
        self.advance(context);
        match (event, &mut self.dialog) {
            (Event::Tick, _) => self.analysis.collect(),
            (&Event::Action(action), None) => self.act(action, context),
            (_, Some(dialog)) => {
                let mut pair = self.fight.pair.clone();
                let flow = dialog.update(event, &mut pair, context);
                self.dialog.take_if(|_| flow.is_break());
                if pair != self.fight.pair {
                    self.restart(Fight::new(pair, self.fight.seed));
                }
            }
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_view(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        match (&self.dialog, self.view) {
            (Some(dialog), _) => dialog.bindings(),
            (None, View::Fight) => [FIGHT_KEYS, COMMON_KEYS, LOG_KEYS].concat(),
            (None, View::Many) if self.analysis.is_running() => {
                [RUNNING_KEYS, MANY_KEYS, COMMON_KEYS].concat()
            }
            (None, View::Many) => [MANY_KEYS, COMMON_KEYS, CHART_KEYS].concat(),
            (None, View::Cheese) => [COMMON_KEYS, CHART_KEYS].concat(),
        }
    }

    fn about(&self) -> &'static str {
        "Each round both fighters strike, even one who has just been felled. A blow is a roll from \
         0 to 2 + power, plus any bonus. The odds are exact, from the healths as they stand."
    }

    fn is_animating(&self) -> bool {
        self.is_fight_visible() && self.script.timeline.is_playing()
    }

    fn input_mode(&self) -> InputMode {
        self.dialog.as_ref().map_or(InputMode::Presses, |dialog| dialog.input_mode())
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.state.set(LastFighters(self.fight.pair));
    }
}

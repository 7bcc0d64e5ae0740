//! The battle screen.

mod analysis;
mod art;
mod editor;
mod layout;
mod log;
mod panels;
mod playback;
mod stage;

use std::time::Duration;

use crossterm::event::KeyCode::{BackTab, Char, Down, End, Enter, Esc, Left, Right, Tab, Up};
use ratatui::{buffer::Buffer, layout::Rect};

use analysis::Analysis;
use editor::{Editor, Request};
use playback::Playback;
pub use stage::draw_preview;

use crate::battle::{Fight, Pair};
use crate::{
    dice::{Seed, trials},
    ui::{
        Context, Input, Response, Screen, Theme, Waker,
        keys::{self, Binding, Hint, bind},
    },
};

/// The battles that are tallied unless another number is asked for.
const DEFAULT_TRIALS: u64 = 10_000;

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Step(isize),
    Skip,
    Pace(isize),
    Scroll(isize),
    Again,
    Edit,
    Turn(isize),
    Open(View),
    Trials { more: bool },
    Stop,
}

#[rustfmt::skip]
const FIGHT_KEYS: &[Binding<Action>] = &[
    bind("p", "pause", "Pause or go on (also Space)", &[
        (Char('p'), Action::Pause), (Char(' '), Action::Pause),
    ]),
    bind("←→", "step", "One round back or on", &[
        (Left, Action::Step(-1)), (Right, Action::Step(1)),
    ]),
    bind("Enter", "skip", "Skip to the end", &[(Enter, Action::Skip), (End, Action::Skip)]),
];
#[rustfmt::skip]
const LOG_KEYS: &[Binding<Action>] = &[
    bind("+ -", "pace", "Faster or slower", &[
        (Char('+'), Action::Pace(1)), (Char('='), Action::Pace(1)), (Char('-'), Action::Pace(-1)),
    ]),
    bind("↑↓", "scroll", "Scroll the log", &[
        (Up, Action::Scroll(1)), (Down, Action::Scroll(-1)), (Char('k'), Action::Scroll(1)),
        (Char('j'), Action::Scroll(-1)),
    ]),
];
#[rustfmt::skip]
const MANY_KEYS: &[Binding<Action>] = &[
    bind("+ -", "trials", "Ten times more or fewer battles", &[
        (Char('+'), Action::Trials { more: true }), (Char('='), Action::Trials { more: true }),
        (Char('-'), Action::Trials { more: false }),
    ]),
];
#[rustfmt::skip]
const RUNNING_KEYS: &[Binding<Action>] = &[
    bind("s", "stop", "Stop the trials here (also Esc)", &[
        (Char('s'), Action::Stop), (Esc, Action::Stop),
    ]),
];
#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    bind("r", "again", "Fight again with a new seed", &[(Char('r'), Action::Again)]),
    bind("e", "edit", "Change the fighters", &[(Char('e'), Action::Edit)]),
    bind("Tab", "view", "The next view", &[(Tab, Action::Turn(1)), (BackTab, Action::Turn(-1))]),
    bind("t", "", "Ten thousand battles", &[(Char('t'), Action::Open(View::Many))]),
    bind("c", "", "What the cheese is worth", &[(Char('c'), Action::Open(View::Cheese))]),
];

/// What the screen opens on.
pub struct Setup {
    pub pair: Pair,
    pub seed: Seed,
    /// A number of battles to start simulating when the screen opens.
    pub trials: Option<u64>,
}

/// The ways to look at a battle.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Fight,
    Many,
    Cheese,
}

impl View {
    const ALL: [Self; 3] = [Self::Fight, Self::Many, Self::Cheese];
    const NAMES: [&str; 3] = ["Fight", "Many battles", "Cheese"];
}

/// Plays back a battle, and shows its statistics.
pub struct BattleScreen {
    fight: Fight,
    playback: Playback,
    analysis: Analysis,
    view: View,
    editor: Option<Editor>,
    battles: u64,
    /// How many lines the log is scrolled back by.
    scroll: usize,
    waker: Waker,
}

impl BattleScreen {
    /// Starts a battle.
    pub fn new(setup: Setup, waker: Waker) -> Self {
        let fight = Fight::new(setup.pair, setup.seed);
        let mut screen = Self {
            playback: Playback::new(fight.rounds.len()),
            analysis: Analysis::new(&fight, &waker),
            view: View::Fight,
            editor: None,
            battles: setup.trials.unwrap_or(DEFAULT_TRIALS),
            scroll: 0,
            fight,
            waker,
        };
        screen.open(if setup.trials.is_some() { View::Many } else { View::Fight });
        screen
    }

    /// The fighters, with any changes made in the editor.
    pub fn into_pair(self) -> Pair {
        self.fight.pair
    }

    /// Acts on an input.
    pub fn handle(&mut self, input: &Input, context: Context) -> Response {
        if let Some(editor) = &mut self.editor {
            match editor.handle(input) {
                Response::Ignored => return Response::Ignored,
                Response::Used => {}
                Response::Wants(Request::Show(pair)) => self.change_to(pair),
                Response::Wants(Request::Fight(pair)) => {
                    self.editor = None;
                    self.change_to(pair);
                }
            }
        } else if let Some(action) = self.tables().find_map(|table| keys::action(table, input)) {
            self.act(action, context.area);
        } else if self.view != View::Fight && matches!(input, Input::Key(key) if key.code == Esc) {
            self.open(View::Fight);
        } else {
            return Response::Ignored;
        }
        Response::Used
    }

    fn tables(&self) -> impl Iterator<Item = &'static [Binding<Action>]> + use<> {
        let tables: &[_] = match self.view {
            View::Fight => &[FIGHT_KEYS, KEYS, LOG_KEYS],
            View::Many if self.analysis.is_running() => &[RUNNING_KEYS, MANY_KEYS, KEYS],
            View::Many => &[MANY_KEYS, KEYS],
            View::Cheese => &[KEYS],
        };
        tables.iter().copied()
    }

    fn act(&mut self, action: Action, area: Rect) {
        let scroll = std::mem::take(&mut self.scroll);
        match action {
            Action::Pause => self.playback.is_paused ^= true,
            Action::Step(steps) => self.playback.step(steps),
            Action::Skip => self.playback.skip(),
            Action::Pace(steps) => self.playback.change_pace(steps),
            Action::Scroll(lines) => {
                self.scroll = scroll.saturating_add_signed(lines).min(self.hidden_lines(area));
                self.playback.is_paused |= self.scroll > 0;
            }
            Action::Again => {
                self.restart(Fight::new(self.fight.pair.clone(), self.fight.seed.next()));
            }
            Action::Edit => {
                self.view = View::Fight;
                self.editor = Some(Editor::new(&self.fight.pair));
                self.playback.restart(self.fight.rounds.len());
            }
            Action::Turn(steps) => self.open(keys::cycle_among(&View::ALL, self.view, steps)),
            Action::Open(view) => self.open(if view == self.view { View::Fight } else { view }),
            Action::Trials { more } => {
                self.battles = trials::tenfold(self.battles, more);
                self.analysis.start_tally(&self.fight, self.battles, &self.waker);
            }
            Action::Stop => self.analysis.stop(),
        }
    }

    fn change_to(&mut self, pair: Pair) {
        if pair != self.fight.pair {
            self.restart(Fight::new(pair, self.fight.seed));
        }
    }

    fn restart(&mut self, fight: Fight) {
        self.playback.restart(fight.rounds.len());
        self.analysis = Analysis::new(&fight, &self.waker);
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

    fn is_stage_shown(&self) -> bool {
        self.view == View::Fight && self.editor.is_none()
    }
}

impl Screen for BattleScreen {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        self.draw_view(area, buffer, theme);
    }

    fn hints(&self) -> Vec<Hint> {
        match self.editor {
            Some(_) => keys::hints(editor::KEYS),
            None => self.tables().flat_map(keys::hints).collect(),
        }
    }

    fn about(&self) -> &'static str {
        "Each round both fighters strike, even one who has just been felled. A blow is a roll from \
         0 to 2 + power, plus any bonus. The odds are exact, from the healths as they stand."
    }

    fn advance(&mut self, now: Duration) -> bool {
        let was_moving = self.is_moving();
        self.playback.advance(now, self.is_stage_shown());
        self.analysis.collect() || was_moving
    }

    fn is_moving(&self) -> bool {
        self.is_stage_shown() && self.playback.is_playing()
    }

    fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    fn interrupt(&mut self) {
        self.playback.is_paused |= self.is_moving();
    }
}

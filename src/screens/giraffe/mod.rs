//! The giraffe game's screen: its phases, and the clock that turns into ticks.

mod overlays;
pub mod status;

use std::{collections::BTreeMap, time::Duration};

use az::SaturatingAs;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Context, Destination, InputMode, KeyTables, Request, Screen, scene::Scene};
use crate::{
    giraffe::{
        ControlMode, Game, Run, Start, autopilot,
        controls::{ControlEvent, Controls},
        tuning::TICK,
    },
    ui::{
        Action, Binding, Event,
        actions::{AGAIN, CONFIRM, PAUSE},
        bind,
    },
};

pub const STRETCH: Action = Action::new("stretch", &["space"]);
const LONGER_NECK: Action = Action::new("longer_neck", &["up"]);
const SHORTER_NECK: Action = Action::new("shorter_neck", &["down"]);
const FEWER_LIVES: Action = Action::new("fewer_lives", &["left"]);
const MORE_LIVES: Action = Action::new("more_lives", &["right"]);

const STRETCHING: Binding = bind(STRETCH, "or mouse stretch", "Stretch your neck");
/// The controls follow the key even while it does nothing, since it may be held throughout.
const FOLLOWING: Binding = bind(STRETCH, "", "");
const WAITING_KEYS: &[Binding] = &[
    STRETCHING,
    bind(LONGER_NECK, "neck", "Start with a longer neck"),
    bind(SHORTER_NECK, "neck", "Start with a shorter neck"),
    bind(FEWER_LIVES, "lives", "Start with fewer lives"),
    bind(MORE_LIVES, "lives", "Start with more lives"),
];
const PLAYING_KEYS: &[Binding] = &[STRETCHING, bind(PAUSE, "pause", "Pause")];
const PAUSED_KEYS: &[Binding] =
    &[bind(PAUSE, "go on", "Go on, after a moment").or(&[CONFIRM]), FOLLOWING];
const OVER_KEYS: &[Binding] = &[
    bind(CONFIRM, "new herd", "Play a new herd"),
    bind(AGAIN, "same herd", "Play the same herd again"),
    FOLLOWING,
];
pub const KEYS: KeyTables = &[WAITING_KEYS, PLAYING_KEYS, PAUSED_KEYS, OVER_KEYS];

/// The moment to get ready after a pause.
const READY: Duration = Duration::from_millis(1500);
/// From the last miss to the result. It outlasts the time in which a stuck terminal is noticed.
const ENDING: Duration = Duration::from_millis(1200);
/// A longer gap between frames is a stall, and is not played.
const STALL: Duration = Duration::from_millis(250);

/// What the screen opens on.
pub struct Setup {
    /// The herd and the start.
    pub run: Run,
    /// A run on that herd to race, in place of the player's own best.
    #[allow(dead_code, reason = "the screens do not draw the ghost yet")]
    pub ghost: Option<Run>,
    pub is_demo: bool,
}

/// The game, for the player.
pub fn play(run: Run) -> Destination {
    Destination::Giraffe(Setup { run, ghost: None, is_demo: false }.into())
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Waiting,
    Playing,
    Paused,
    Ready { since: Duration },
    Ending { since: Duration },
    Over,
}

/// The game being played.
pub struct GiraffeScreen {
    game: Game,
    controls: Controls,
    phase: Phase,
    /// The time that has been played up to.
    clock: Duration,
    is_demo: bool,
    /// The best score before this game, for each start.
    best_scores: BTreeMap<Start, u64>,
}

impl GiraffeScreen {
    /// A game that waits for the first press, unless the autopilot plays it.
    pub fn new(setup: &Setup, context: &Context) -> Self {
        let mode = if setup.is_demo { ControlMode::Hold } else { context.settings.control };
        let mut screen = Self {
            game: Game::new(setup.run.unplayed()),
            controls: Controls::new(mode, context.now),
            phase: if setup.is_demo { Phase::Playing } else { Phase::Waiting },
            clock: context.now,
            is_demo: setup.is_demo,
            best_scores: BTreeMap::new(),
        };
        screen.note_stored_scores(context);
        screen
    }

    /// Catches up with the clock.
    fn advance(&mut self, context: &mut Context) {
        let now = context.now;
        let has_stalled = now.saturating_sub(self.clock) > STALL;
        match self.phase {
            Phase::Playing | Phase::Ready { .. } if has_stalled => self.get_ready(now),
            Phase::Playing => self.play_until_now(context),
            Phase::Ready { since } if now >= since + READY => self.enter(Phase::Playing, now),
            Phase::Ending { since } if now >= since + ENDING => self.finish(context),
            _ => self.clock = self.clock.max(now),
        }
    }

    fn enter(&mut self, phase: Phase, now: Duration) {
        self.phase = phase;
        self.clock = now;
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (Start { neck, lives }, now) = (self.game.run().start, context.now);
        match (action, self.phase) {
            (STRETCH, Phase::Waiting) => self.enter(Phase::Playing, now),
            (LONGER_NECK, _) => self.set_start(neck + 5, lives),
            (SHORTER_NECK, _) => self.set_start(neck.saturating_sub(5), lives),
            (MORE_LIVES, _) => self.set_start(neck, lives + 1),
            (FEWER_LIVES, _) => self.set_start(neck, lives - 1),
            (PAUSE, Phase::Paused) => self.get_ready(now),
            (PAUSE, _) => self.interrupt(context),
            (CONFIRM | AGAIN, _) => self.play_again(action == AGAIN, now),
            _ => {}
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.controls.release_all();
        match self.phase {
            Phase::Playing | Phase::Ready { .. } => self.phase = Phase::Paused,
            Phase::Ending { .. } => self.finish(context),
            _ => {}
        }
    }

    /// Takes back what was played since the terminal stopped taking frames, and waits for it.
    fn stall(&mut self, unseen_since: Duration, now: Duration) {
        let ended = match self.phase {
            Phase::Ending { since } if since > unseen_since => since,
            Phase::Playing if !self.is_demo => self.clock,
            Phase::Ready { .. } => unseen_since,
            _ => return,
        };
        let unseen = ticks_in(ended.saturating_sub(unseen_since));
        self.game.rewind_to(self.game.world().tick.saturating_sub(unseen));
        self.get_ready(now);
    }

    fn note_stored_scores(&mut self, context: &Context) {
        for run in context.runs.iter().flat_map(|stored| &stored.runs) {
            self.note_score(run.start, run.summary.score);
        }
    }

    fn note_score(&mut self, start: Start, score: u64) {
        let best = self.best_scores.entry(start).or_default();
        *best = score.max(*best);
    }

    /// Ends the run where it is, and has it kept.
    fn finish(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Waiting | Phase::Over) && !self.is_demo {
            context.request(Request::KeepRun(self.game.run().clone().into()));
        }
        self.phase = Phase::Over;
    }

    fn set_start(&mut self, neck: u8, lives: u8) {
        let within = |value: u8, allowed: std::ops::RangeInclusive<u8>| {
            value.clamp(*allowed.start(), *allowed.end())
        };
        let mut run = self.game.run().unplayed();
        run.start = Start { neck: within(neck, Start::NECKS), lives: within(lives, Start::LIVES) };
        self.game = Game::new(run);
    }

    fn get_ready(&mut self, now: Duration) {
        self.enter(Phase::Ready { since: now }, now);
        if self.controls.mode == ControlMode::Toggle {
            self.controls.release_all();
        }
    }

    fn play_again(&mut self, same_herd: bool, now: Duration) {
        let last = self.game.run().unplayed();
        self.note_score(last.start, self.game.world().score);
        self.game = Game::new(if same_herd {
            last
        } else {
            Run::new(last.mode, last.seed.next(), last.start)
        });
        self.enter(if self.is_demo { Phase::Playing } else { Phase::Waiting }, now);
        self.controls.release_all();
    }

    fn play_until_now(&mut self, context: &mut Context) {
        let kisses = self.game.world().kisses;
        while self.clock + TICK <= context.now && !self.game.world().is_over() {
            if self.is_demo {
                self.controls.handle(
                    ControlEvent::MouseButton { is_down: autopilot::holds(self.game.world()) },
                    self.clock,
                );
            }
            self.game.step(self.controls.neck_move(self.clock));
            self.clock += TICK;
        }
        if self.game.world().kisses > kisses && context.settings.bell {
            context.request(Request::RingBell);
        }
        if self.game.world().is_over() {
            self.phase = Phase::Ending { since: self.clock };
        }
    }

    fn best_so_far(&self) -> Option<u64> {
        self.best_scores.get(&self.game.run().start).copied().filter(|&best| best > 0)
    }

    fn is_new_best(&self) -> bool {
        !self.is_demo && self.game.world().score > self.best_so_far().unwrap_or(0)
    }
}

/// The whole ticks in some time.
pub fn ticks_in(time: Duration) -> u32 {
    (time.as_micros() / TICK.as_micros()).saturating_as()
}

/// What an event means to the controls.
fn control_event(event: &Event) -> Option<ControlEvent> {
    Some(match *event {
        Event::Action(STRETCH) => ControlEvent::KeyDown,
        Event::KeyUp(Some(STRETCH)) => ControlEvent::KeyUp,
        Event::Action(_) | Event::Key(_) => ControlEvent::OtherKeyDown,
        Event::KeyUp(_) => ControlEvent::OtherKeyUp,
        Event::Click(_) => ControlEvent::MouseButton { is_down: true },
        Event::ClickUp => ControlEvent::MouseButton { is_down: false },
        _ => return None,
    })
}

impl Screen for GiraffeScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Interrupted => return self.interrupt(context),
            Event::Stalled { since } => return self.stall(since, context.now),
            // Once the game is over, the stored runs include it.
            Event::RunsRead if self.phase != Phase::Over => self.note_stored_scores(context),
            _ => self.advance(context),
        }
        if let Some(event) = control_event(event).filter(|_| !self.is_demo) {
            // Timed to its tick, a tap lasts the same number of ticks wherever it falls in one.
            self.controls.handle(event, self.clock);
        }
        match *event {
            Event::Action(action) => self.act(action, context),
            Event::Click(_) => self.act(STRETCH, context),
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let afterwards = match self.phase {
            Phase::Ending { since } => self.clock.saturating_sub(since),
            Phase::Over => ENDING,
            _ => Duration::ZERO,
        };
        let body = status::draw(area, buffer, theme, self.game.world(), self.note(theme));
        let picture =
            Scene { world: self.game.world(), tick: self.game.world().tick + ticks_in(afterwards) }
                .draw(body, buffer, theme);
        self.draw_overlay(picture, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        let table = match self.phase {
            Phase::Waiting => WAITING_KEYS,
            Phase::Playing | Phase::Ready { .. } => PLAYING_KEYS,
            Phase::Paused => PAUSED_KEYS,
            Phase::Ending { .. } => &[FOLLOWING],
            Phase::Over => OVER_KEYS,
        };
        table.iter().copied().filter(|binding| !self.is_demo || binding.action != STRETCH).collect()
    }

    fn about(&self) -> &'static str {
        "Be level with each giraffe as your muzzles meet. Kisses in a row are worth 100, 200, 300 \
         and so on, with a bonus at dead centre; a miss costs a life. Five taps a second hover."
    }

    fn is_animating(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Ready { .. } | Phase::Ending { .. })
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Holds
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.finish(context);
    }
}

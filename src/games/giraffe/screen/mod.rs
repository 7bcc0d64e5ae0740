//! The giraffe game's screen: its phases, and the clock that turns into ticks.

mod bindings;
pub mod caption;
mod cards;
mod cues;
mod goal;
mod meter;
mod next_game;
pub mod picture;
mod previous_bests;
pub mod progress;
mod render;
pub mod replay;
pub mod result;
pub mod status;

use std::time::Duration;

use az::SaturatingAs;
use jiff::Timestamp;
use ratatui::{buffer::Buffer, layout::Rect};

use bindings::{FEWER_LIVES, LONGER_NECK, MORE_LIVES, SHORTER_NECK};
pub use bindings::{KEYS, STRETCH};
use picture::ENDING_TICKS;
use previous_bests::PreviousBests;

use super::menu;
use super::rules::{
    ControlMode, Ghost, Mode, RecordedGame, Run, Start, autopilot,
    controls::{ControlEvent, Controls},
    events::GameEvent,
    tuning::TICK,
};
use crate::{
    app::{Context, InputMode, MenuRow, Request, Screen, command::FirstScreen},
    games::giraffe::settings::control_mode,
    games::giraffe::state,
    ui::{
        Action, Binding, Event,
        actions::{AGAIN, CONFIRM, COPY, NEXT_VIEW, PAUSE, PREVIOUS_VIEW},
    },
};

/// The moment to get ready after a pause.
const GET_READY: Duration = Duration::from_millis(1500);
/// From the last miss to the result. It outlasts the time in which a stuck terminal is noticed.
const LOSING: Duration = Duration::from_millis(1200);
/// The time in which the result's score counts up, and the stretch key starts no game.
const SCORE_COUNT_UP: Duration = Duration::from_millis(600);
/// A longer gap between frames is a stall, and is not played.
const MAX_FRAME_GAP: Duration = Duration::from_millis(250);
/// A key that arrives again sooner than this is still being held.
const KEY_REPEAT_GAP: Duration = Duration::from_millis(250);

/// What the screen opens on.
pub struct Setup {
    /// The mode, the herd and the start.
    pub run: Run,
    /// A run on that herd to race, in place of the player's own best.
    pub ghost: Option<Run>,
    pub is_demo: bool,
}

impl Setup {
    /// The player plays `run`, against their own best.
    pub fn new(run: Run) -> Self {
        Self { run, ghost: None, is_demo: false }
    }

    /// Opens the game over the current screen.
    pub fn open(self, context: &mut Context) {
        context.open(|context| GiraffeScreen::new(self, context));
    }

    /// The game as the screen that the arcade starts on.
    pub fn first_screen(self) -> FirstScreen {
        let row =
            if self.run.mode == Mode::Daily { MenuRow::DAILY_TITLE } else { menu::JOURNEY.title };
        FirstScreen::new(row, |context| GiraffeScreen::new(self, context))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Waiting,
    Playing,
    Paused,
    Ready {
        since: Duration,
    },
    /// The last life is gone, and the picture goes on for a moment.
    Losing {
        since: Duration,
    },
    /// The course is finished, and the ending plays.
    Celebrating {
        since: Duration,
    },
    Over {
        since: Duration,
    },
}

/// The game being played.
pub struct GiraffeScreen {
    game: RecordedGame,
    controls: Controls,
    phase: Phase,
    /// The time that has been played up to.
    clock: Duration,
    is_demo: bool,
    bests: PreviousBests,
    /// The run that was given to race, which holds for as long as its herd is played.
    given_ghost: Option<Run>,
    ghost: Option<Ghost>,
    /// When the stretch key last arrived, unless it has come up since.
    stretched_at: Option<Duration>,
    has_copied: bool,
    /// When the run ended, once it has been kept.
    ended: Option<Timestamp>,
}

impl GiraffeScreen {
    /// A game that waits for the first press, unless the autopilot plays it.
    pub fn new(setup: Setup, context: &mut Context) -> Self {
        let mode = if setup.is_demo { ControlMode::Hold } else { control_mode(&context.settings) };
        let mut screen = Self {
            game: RecordedGame::new(setup.run.unplayed()),
            controls: Controls::new(mode, context.now),
            phase: if setup.is_demo { Phase::Playing } else { Phase::Waiting },
            clock: context.now,
            is_demo: setup.is_demo,
            bests: PreviousBests::before(&setup.run, context),
            given_ghost: setup.ghost,
            ghost: None,
            stretched_at: None,
            has_copied: false,
            ended: None,
        };
        // The keyboard's repeat delay is learnt once, for every game.
        screen.controls.hold = context.state.get().cloned().unwrap_or_default();
        screen.look_up_bests(context);
        screen
    }

    fn enter(&mut self, phase: Phase, now: Duration) {
        self.phase = phase;
        self.clock = now;
    }

    /// Catches up with the clock.
    fn advance(&mut self, context: &mut Context) {
        let now = context.now;
        let has_stalled = now.saturating_sub(self.clock) > MAX_FRAME_GAP;
        match self.phase {
            Phase::Playing | Phase::Ready { .. } if has_stalled => self.get_ready(now),
            Phase::Playing => self.play_until_now(context),
            Phase::Ready { since } if now >= since + GET_READY => self.enter(Phase::Playing, now),
            Phase::Losing { since } if now >= since + LOSING => self.finish(context),
            Phase::Celebrating { since } if now >= since + TICK * ENDING_TICKS => {
                self.finish(context);
            }
            _ => self.clock = self.clock.max(now),
        }
    }

    fn play_until_now(&mut self, context: &mut Context) {
        while self.clock + TICK <= context.now && !self.game.world().is_over() {
            if self.is_demo {
                let is_down = autopilot::holds(self.game.world());
                self.controls.handle(ControlEvent::MouseButton { is_down }, self.clock);
            }
            for event in self.game.step(self.controls.neck_move(self.clock)) {
                if event == GameEvent::StampedeNears {
                    self.controls.toggle_off();
                }
                cues::request(event, self.game.world().is_finished, context);
            }
            // After a skipped press, a toggled neck would otherwise go against every later mark.
            let world = self.game.world();
            if world.stampedes.last().is_some_and(|met| met.stampede.ends_an_arch(world.tick)) {
                self.controls.toggle_off();
            }
            self.clock += TICK;
        }
        if self.game.world().is_finished {
            self.keep_run(context);
            self.phase = Phase::Celebrating { since: self.clock };
        } else if self.game.world().is_over() {
            self.phase = Phase::Losing { since: self.clock };
        }
    }

    /// Acts on the stretch key or the mouse button going down.
    fn stretch(&mut self, is_new_press: bool, context: &mut Context) {
        let has_waited = |since| is_new_press && context.now >= since + SCORE_COUNT_UP;
        match self.phase {
            Phase::Waiting => self.begin(context),
            Phase::Celebrating { since } if has_waited(since + LOSING) => self.finish(context),
            Phase::Over { since } if has_waited(since) => {
                self.set_up(self.next_run(), context);
                self.begin(context);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let run = self.game.run().unplayed();
        let Start { neck, lives, .. } = run.start;
        match (action, self.phase) {
            (STRETCH, _) => {
                let last = self.stretched_at.replace(context.now);
                self.stretch(last.is_none_or(|last| context.now > last + KEY_REPEAT_GAP), context);
            }
            (LONGER_NECK, _) => self.set_start(neck + 5, lives, context),
            (SHORTER_NECK, _) => self.set_start(neck.saturating_sub(5), lives, context),
            (MORE_LIVES, _) => self.set_start(neck, lives + 1, context),
            (FEWER_LIVES, _) => self.set_start(neck, lives - 1, context),
            (NEXT_VIEW, _) => self.change_mode(1, context),
            (PREVIOUS_VIEW, _) => self.change_mode(-1, context),
            (PAUSE, Phase::Paused) => self.get_ready(context.now),
            (PAUSE, _) => self.interrupt(context),
            (CONFIRM, Phase::Celebrating { .. }) => self.finish(context),
            (CONFIRM, _) => self.set_up(self.lost_land().unwrap_or(self.next_run()), context),
            (AGAIN, _) => self.set_up(run, context),
            (COPY, _) => {
                let lines = self.game.run().lines_to_share(self.bests.daily_try);
                context.request(Request::Copy(lines.join("\n")));
                self.has_copied = true;
            }
            _ => {}
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.controls.release_all();
        match self.phase {
            Phase::Playing | Phase::Ready { .. } => self.phase = Phase::Paused,
            Phase::Losing { .. } => self.finish(context),
            _ => {}
        }
    }

    /// Takes back what was played since the terminal stopped taking frames, and waits for it.
    fn rewind_unseen(&mut self, unseen_since: Duration, now: Duration) {
        let ended = match self.phase {
            Phase::Losing { since } if since > unseen_since => since,
            Phase::Playing if !self.is_demo => self.clock,
            Phase::Ready { .. } => unseen_since,
            _ => return,
        };
        let unseen = ticks_in(ended.saturating_sub(unseen_since));
        self.game.rewind_to(self.game.world().tick.saturating_sub(unseen));
        self.get_ready(now);
    }

    fn get_ready(&mut self, now: Duration) {
        self.enter(Phase::Ready { since: now }, now);
        self.controls.toggle_off();
    }

    /// Ends the run where it is, and has it kept unless it already has been.
    fn finish(&mut self, context: &mut Context) {
        if self.phase != Phase::Waiting && self.ended.is_none() {
            self.keep_run(context);
        }
        self.enter(Phase::Over { since: context.now }, context.now);
    }

    fn keep_run(&mut self, context: &mut Context) {
        let ended = *self.ended.insert(context.session.timestamp());
        if self.is_demo {
            return;
        }
        let run = self.game.run();
        if run.daily.is_some() {
            context.state.set(state::LastDaily(run.clone(), ended));
        }
        if run.is_worth_keeping() {
            state::save_run(run, ended, context);
        }
        self.look_up_daily_try(context);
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
        let phase_before = self.phase;
        match *event {
            Event::Interrupted => return self.interrupt(context),
            Event::Stalled { since } => return self.rewind_unseen(since, context.now),
            // Once the game is kept, the stored runs include it.
            Event::Loaded if self.ended.is_none() => self.look_up_bests(context),
            _ => self.advance(context),
        }
        match *event {
            Event::Action(action) => self.act(action, context),
            Event::Click(_) => self.stretch(true, context),
            Event::KeyUp(Some(STRETCH)) => self.stretched_at = None,
            _ => {}
        }
        if let Some(event) = control_event(event).filter(|_| !self.is_demo) {
            // Timed to its tick, a tap lasts the same number of ticks wherever it falls in one.
            self.controls.handle(event, self.clock);
        }
        if self.phase != phase_before || *event == Event::Loaded {
            self.look_up_daily_try(context);
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_game(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        let tables: &[&[Binding]] = match self.phase {
            Phase::Waiting => &[bindings::WAITING],
            Phase::Playing | Phase::Ready { .. } => &[bindings::PLAYING],
            Phase::Paused => &[bindings::PAUSED],
            Phase::Losing { .. } => &[bindings::LOSING],
            Phase::Celebrating { .. } => &[bindings::CELEBRATING],
            Phase::Over { .. } if self.game.run().mode == Mode::Daily => {
                &[bindings::SHARING, bindings::DAILY_OVER]
            }
            Phase::Over { .. } if self.game.run().daily.is_some() => {
                &[bindings::SHARING, bindings::OVER]
            }
            Phase::Over { .. } if self.lost_land().is_some() => &[bindings::JOURNEY_LOST],
            Phase::Over { .. } => &[bindings::OVER],
        };
        let mut bindings = tables.concat();
        bindings.retain(|binding| !self.is_demo || binding.action != STRETCH);
        bindings
    }

    fn about(&self) -> &'static str {
        "Be level with each giraffe as your muzzles meet. Kisses in a row are worth 100, 200, 300 \
         and so on, and more on the very same row; a miss costs a life. A leaf triples your next \
         kiss, and an ostrich's peck ends the streak. In a stampede, follow the arrows: each \
         perfect kiss of the land before it adds to its worth. Five taps a second hover."
    }

    fn is_animating(&self) -> bool {
        match self.phase {
            Phase::Waiting | Phase::Paused => false,
            Phase::Over { since } => self.clock < since + SCORE_COUNT_UP,
            _ => true,
        }
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Holds
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.finish(context);
        self.controls.release_all();
        context.state.set(self.controls.hold);
    }
}

//! The screen for one player. It owns a game, turns the clock into ticks and the keys into moves of
//! the neck, and keeps the run when it ends. `render` draws it.
//!
//! ```text
//! Options ⇄ Waiting → Playing → Losing or Celebrating → Over → Waiting or Playing
//!                     Playing → Paused → Ready → Playing
//! ```

mod bindings;
pub mod caption;
mod cues;
pub mod picture;
mod previous_bests;
pub mod progress;
mod render;
pub mod replay;
pub mod result;
mod start_card;
pub mod status;
pub mod two_players;

use std::time::Duration;

use az::SaturatingAs;
use jiff::Timestamp;
use ratatui::{buffer::Buffer, layout::Rect};

use bindings::{
    CONTROLS, FEWER_LIVES, LONGER_NECK, MORE_LIVES, NECK_DOWN, NECK_UP, SHORTER_NECK,
    START_OPTIONS, TWO_PLAYERS, UNLISTED_CONTROLS,
};
pub use bindings::{KEYS, OPTION_KEYS, STRETCH};
use picture::ENDING_TICKS;
use previous_bests::PreviousBests;

use super::{
    rules::{
        ControlMode, Ghost, Mode, RecordedGame, Run, Start, autopilot,
        controls::{ControlEvent, Controls},
        events::{GameEvent, MeetingOutcome},
        tuning::TICK,
        world::NeckMove,
    },
    settings::control_mode,
    state,
};
use crate::{
    app::{Context, InputMode, MenuRow, Request, Screen, command::FirstScreen},
    ui::{
        Action, Binding, Event,
        actions::{AGAIN, CONFIRM, COPY, NEXT_VIEW, PAUSE, PREVIOUS_VIEW},
        cycle_among,
    },
};

/// The row of the menu that opens this screen.
pub const MENU_TITLE: &str = "Giraffe";
/// How long the count of three after a pause takes.
const GET_READY: Duration = Duration::from_millis(1500);
/// From the last miss to the result. A stuck terminal is noticed within this time, so a loss that
/// the player could not see can still be taken back.
const LOSING: Duration = Duration::from_millis(1200);
/// How long the result's score counts up. Until it is done, stretching starts no new game.
const SCORE_COUNT_UP: Duration = Duration::from_millis(600);
/// After a longer gap between frames, the lost time is not played, and the player is counted in.
const MAX_FRAME_GAP: Duration = Duration::from_millis(250);
/// How much one key press changes the starting neck.
const NECK_STEP: u8 = 5;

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
        let row = if self.run.mode == Mode::Daily { MenuRow::DAILY_TITLE } else { MENU_TITLE };
        FirstScreen::new(row, |context| GiraffeScreen::new(self, context))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// The start card waits for the first press.
    Waiting,
    /// The start card shows the starting neck and lives.
    Options,
    Playing,
    Paused,
    /// The count of three after a pause.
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
    /// The result card.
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
    /// The setup's ghost. It is raced again in each game on its herd.
    given_ghost: Option<Run>,
    ghost: Option<Ghost>,
    /// Whether, since the last giraffe, the neck has moved slowly while it waited for a key to repeat.
    has_crept: bool,
    /// The tick of the last miss that the repeat delay caused. Its caption teaches the arrows.
    repeat_delay_miss: Option<u32>,
    has_copied: bool,
    /// When the run ended, once it has been kept.
    ended: Option<Timestamp>,
}

impl GiraffeScreen {
    /// A game that waits for the first press, unless the autopilot plays it.
    pub fn new(setup: Setup, context: &mut Context) -> Self {
        let mut screen = Self {
            game: RecordedGame::new(setup.run.unplayed()),
            controls: if setup.is_demo { Controls::default() } else { player_controls(context) },
            phase: if setup.is_demo { Phase::Playing } else { Phase::Waiting },
            clock: context.now,
            is_demo: setup.is_demo,
            bests: PreviousBests::before(&setup.run, context),
            given_ghost: setup.ghost,
            ghost: None,
            has_crept: false,
            repeat_delay_miss: None,
            has_copied: false,
            ended: None,
        };
        screen.look_up_bests(context);
        screen
    }

    /// Replaces the game with `run`, which waits for the first press.
    fn set_up(&mut self, run: Run, context: &mut Context) {
        self.game = RecordedGame::new(run);
        self.enter(if self.is_demo { Phase::Playing } else { Phase::Waiting }, context.now);
        self.controls.release_all();
        self.has_crept = false;
        self.repeat_delay_miss = None;
        self.has_copied = false;
        self.ended = None;
        self.look_up_bests(context);
    }

    fn set_start(&mut self, neck: u8, lives: u8, context: &mut Context) {
        let mut run = self.game.run().unplayed();
        run.start.neck = neck.min(*Start::NECKS.end());
        run.start.lives = lives.clamp(*Start::LIVES.start(), *Start::LIVES.end());
        self.set_up(run, context);
        self.phase = Phase::Options;
    }

    fn change_mode(&mut self, steps: isize, context: &mut Context) {
        let last = self.game.run();
        let start = Start { land: 1, ..last.start };
        let run = match cycle_among(&Mode::ALL, last.mode, steps) {
            Mode::Daily => Run::daily(Mode::Daily, context.session.today(), start),
            mode => Run::new(mode, context.session.seed(), start),
        };
        self.set_up(run, context);
    }

    /// Starts the game that is set up.
    fn begin(&mut self, context: &mut Context) {
        let run = self.game.run();
        if run.mode == Mode::Daily {
            // The card said that this try counts, so past midnight it must be the new day's daily.
            if !self.bests.is_practice(run) && self.run_to_race().is_none() {
                self.set_up(Run::daily(Mode::Daily, context.session.today(), run.start), context);
            }
            // Another arcade may have had the first try meanwhile.
            state::load_new_runs(context);
            self.look_up_bests(context);
        }
        self.enter(Phase::Playing, context.now);
    }

    /// Finds the bests that this game is up against, and reads its ghost.
    fn look_up_bests(&mut self, context: &mut Context) {
        let run = self.game.run();
        self.bests = PreviousBests::before(run, context);
        let best_on_herd = state::progress(context).best_on_herd(run).map(|best| best.path.clone());
        self.ghost = match (self.run_to_race(), best_on_herd) {
            (Some(given), _) => Some(Ghost::new(given)),
            (None, Some(path)) if !self.is_demo => {
                state::read_run(&path, context).as_ref().map(Ghost::new)
            }
            (None, _) => None,
        };
    }

    /// The run that was given to race, if this game is on its herd.
    fn run_to_race(&self) -> Option<&Run> {
        self.given_ghost.as_ref().filter(|given| given.unplayed() == self.game.run().unplayed())
    }

    /// Finds whether this try at the daily counts, or would if it ended now.
    fn look_up_daily_try(&mut self, context: &Context) {
        let ended = self.ended.unwrap_or_else(|| context.session.timestamp());
        self.bests.daily_try = state::progress(context).daily_try(self.game.run(), ended);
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
            self.play_tick(context);
            self.clock += TICK;
        }
        if self.game.world().is_finished {
            self.keep_run(context);
            self.phase = Phase::Celebrating { since: self.clock };
        } else if self.game.world().is_over() {
            self.phase = Phase::Losing { since: self.clock };
        }
    }

    fn play_tick(&mut self, context: &mut Context) {
        let neck_move = if self.is_demo {
            autopilot::neck_move(self.game.world())
        } else {
            self.controls.neck_move(self.clock)
        };
        self.has_crept |= neck_move == NeckMove::Creep;
        for event in self.game.step(neck_move) {
            if event == GameEvent::StampedeNears {
                self.controls.toggle_off();
            }
            cues::request(event, self.game.world().is_finished, context);
        }
        // Otherwise one skipped press would leave a toggled neck the wrong way at every later mark.
        let world = self.game.world();
        if world.stampedes.last().is_some_and(|met| met.stampede.ends_an_arch(world.tick)) {
            self.controls.toggle_off();
        }
        if let Some(meeting) = world.meetings.back().filter(|last| last.tick == world.tick) {
            // The repeat delay makes any hold rise late, and a tap stay up too long. A neck that is
            // too high after the key has repeated is the player's own doing.
            if let MeetingOutcome::Miss { was_too_high } = meeting.outcome
                && self.has_crept
                && !(was_too_high && self.controls.has_key_repeated())
            {
                self.repeat_delay_miss = Some(world.tick);
            }
            self.has_crept = false;
        }
    }

    fn steer(&mut self, event: ControlEvent, context: &mut Context) {
        if matches!(event, ControlEvent::KeyDown | ControlEvent::ArrowUp | ControlEvent::MouseDown)
        {
            self.start_or_skip(self.controls.is_repeat(event, self.clock), context);
        }
        if !self.is_demo {
            // `clock` is a whole tick, so equal taps last an equal number of ticks.
            self.controls.handle(event, self.clock);
        }
    }

    /// A press that stretches the neck also starts a game, or skips the ending. So that the result
    /// is seen, a key that is still held from the last game does not, nor one pressed just after it.
    fn start_or_skip(&mut self, is_repeat: bool, context: &mut Context) {
        let has_waited = |since| !is_repeat && context.now >= since + SCORE_COUNT_UP;
        match self.phase {
            Phase::Waiting => self.begin(context),
            Phase::Celebrating { since } if has_waited(since + LOSING) => self.finish(context),
            Phase::Over { since } if has_waited(since) => {
                self.set_up(self.game.next_run(), context);
                self.begin(context);
            }
            _ => {}
        }
    }

    /// Does what `action` meant in `phase`, the phase on screen when its key was pressed.
    fn act(&mut self, action: Action, phase: Phase, context: &mut Context) {
        let Start { neck, lives, .. } = self.game.run().start;
        match (action, phase) {
            (START_OPTIONS, _) => self.phase = Phase::Options,
            (TWO_PLAYERS, _) => two_players::open(context),
            (LONGER_NECK, _) => self.set_start(neck + NECK_STEP, lives, context),
            (SHORTER_NECK, _) => self.set_start(neck.saturating_sub(NECK_STEP), lives, context),
            (MORE_LIVES, _) => self.set_start(neck, lives + 1, context),
            (FEWER_LIVES, _) => self.set_start(neck, lives - 1, context),
            (NEXT_VIEW, _) => self.change_mode(1, context),
            (PREVIOUS_VIEW, _) => self.change_mode(-1, context),
            (PAUSE, Phase::Paused) => self.get_ready(context.now),
            (PAUSE, _) => self.interrupt(context),
            (CONFIRM, Phase::Options) => self.phase = Phase::Waiting,
            (CONFIRM, Phase::Waiting) => {
                if let Some(land) = self.bests.other_land(self.game.run()) {
                    self.set_up(self.game.run().journey_from(land.number()), context);
                }
            }
            (CONFIRM, Phase::Celebrating { .. }) => self.finish(context),
            (CONFIRM, _) => {
                let run = self.game.retry_of_lost_land().unwrap_or_else(|| self.game.next_run());
                self.set_up(run, context);
            }
            (AGAIN, _) => self.set_up(self.game.run().unplayed(), context),
            (COPY, _) => {
                let lines = self.game.run().lines_to_share(self.bests.daily_try);
                context.request(Request::Copy(lines.join("\n")));
                self.has_copied = true;
            }
            _ => {}
        }
    }

    /// Pauses the game, or shows its result if it is already lost.
    fn interrupt(&mut self, context: &mut Context) {
        self.controls.release_all();
        match self.phase {
            Phase::Playing | Phase::Ready { .. } => self.phase = Phase::Paused,
            Phase::Losing { .. } => self.finish(context),
            _ => {}
        }
    }

    /// Takes back the ticks that the player could not see, because the terminal has shown no frame
    /// since `unseen_since`, and counts them in again.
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

    /// Ends the run where it is, and keeps it unless that has been done.
    fn finish(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Waiting | Phase::Options) && self.ended.is_none() {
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
        if run.daily.is_some() && self.game.world().met > 0 {
            context.state.set(state::LastDaily(run.clone(), ended));
        }
        if run.is_worth_keeping() {
            state::save_run(run, ended, context);
        }
        self.look_up_daily_try(context);
    }
}

/// The whole ticks in `time`.
pub fn ticks_in(time: Duration) -> u32 {
    (time.as_micros() / TICK.as_micros()).saturating_as()
}

/// The controls that the last game left, which have learnt whether the terminal reports releases
/// and how long its repeat delay is. The first game gets new ones.
fn player_controls(context: &mut Context) -> Controls {
    let mut controls = context.state.take().unwrap_or_else(|| {
        let mut first = Controls::new(ControlMode::Hold, context.now);
        if context.session.expects_releases {
            first.expect_releases();
        }
        first
    });
    controls.mode = control_mode(&context.settings);
    // The key that opened this screen has ended any repeat.
    controls.handle(ControlEvent::OtherKeyDown, context.now);
    controls
}

fn control_event(event: &Event) -> Option<ControlEvent> {
    Some(match *event {
        Event::Action(STRETCH) => ControlEvent::KeyDown,
        Event::KeyUp(Some(STRETCH)) => ControlEvent::KeyUp,
        Event::Action(NECK_UP) => ControlEvent::ArrowUp,
        Event::Action(NECK_DOWN) => ControlEvent::ArrowDown,
        Event::Action(_) | Event::Key(_) => ControlEvent::OtherKeyDown,
        Event::KeyUp(_) => ControlEvent::OtherKeyUp,
        Event::Click(_) => ControlEvent::MouseDown,
        Event::ClickUp => ControlEvent::MouseUp,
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
        if let Event::Action(action) = *event {
            self.act(action, phase_before, context);
        }
        if let Some(event) = control_event(event) {
            self.steer(event, context);
        }
        if self.phase != phase_before || *event == Event::Loaded {
            self.look_up_daily_try(context);
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_game(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        let run = self.game.run();
        let tables: &[&[Binding]] = match self.phase {
            Phase::Waiting if self.bests.other_land(run).is_some() => {
                &[CONTROLS, bindings::WAITING, bindings::OTHER_LAND]
            }
            Phase::Waiting => &[CONTROLS, bindings::WAITING],
            Phase::Options => OPTION_KEYS,
            Phase::Playing | Phase::Ready { .. } if self.is_demo => &[bindings::DEMO_PLAYING],
            Phase::Playing | Phase::Ready { .. } => &[CONTROLS, bindings::PLAYING],
            Phase::Paused => &[bindings::PAUSED],
            Phase::Losing { .. } => &[UNLISTED_CONTROLS],
            Phase::Celebrating { .. } => &[bindings::CELEBRATING, UNLISTED_CONTROLS],
            Phase::Over { .. } if run.mode == Mode::Daily => {
                &[bindings::SHARING, bindings::DAILY_OVER, UNLISTED_CONTROLS]
            }
            Phase::Over { .. } if run.daily.is_some() => {
                &[bindings::SHARING, bindings::OVER, UNLISTED_CONTROLS]
            }
            Phase::Over { .. } if self.game.retry_of_lost_land().is_some() => {
                &[bindings::JOURNEY_LOST, UNLISTED_CONTROLS]
            }
            Phase::Over { .. } => &[bindings::OVER, UNLISTED_CONTROLS],
        };
        let mut bindings = tables.concat();
        if self.is_demo {
            bindings.retain(|binding| !binding.action.is_held);
        }
        bindings
    }

    fn about(&self) -> &'static str {
        "Be level with each giraffe as your muzzles meet. Kisses in a row are worth 100, 200, 300 \
         and so on, and more on the very same row; a miss costs a life. A leaf triples your next \
         kiss, and an ostrich's peck ends the streak. In a stampede, follow the marks: each \
         perfect kiss of the land before it adds to its worth. Five taps a second hover."
    }

    fn is_animating(&self) -> bool {
        match self.phase {
            Phase::Waiting | Phase::Options | Phase::Paused => false,
            Phase::Over { since } => self.clock < since + SCORE_COUNT_UP,
            _ => true,
        }
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Holds
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.finish(context);
        if !self.is_demo {
            self.controls.release_all();
            context.state.set(self.controls);
        }
    }
}

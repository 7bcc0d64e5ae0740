//! The giraffe game's screen: its phases, and the clock that turns into ticks.

mod bindings;
mod overlays;
mod replay;
mod status;

use std::{collections::BTreeMap, time::Duration};

use az::SaturatingAs;
use ratatui::{buffer::Buffer, layout::Rect};

use bindings::Action;
pub use replay::ReplayScreen;

use crate::giraffe::{
    ControlMode, Game, Run, Start, autopilot,
    controls::{ControlEvent, Controls},
    tuning::TICK,
};
use crate::screens::scene::Scene;
use crate::ui::{
    Context, Input, Response, Screen, Theme,
    keys::{self, Hint},
};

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
    pub is_demo: bool,
}

/// Something that the app should act on.
#[derive(Debug, PartialEq)]
pub enum News {
    Kiss,
    /// A run of the player's own has ended.
    Finished(Box<Run>),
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
    news: Vec<News>,
}

impl GiraffeScreen {
    /// A game that waits for the first press, unless the autopilot plays it.
    pub fn new(setup: &Setup, style: ControlMode, now: Duration) -> Self {
        Self {
            game: Game::new(setup.run.unplayed()),
            controls: Controls::new(if setup.is_demo { ControlMode::Hold } else { style }, now),
            phase: if setup.is_demo { Phase::Playing } else { Phase::Waiting },
            clock: now,
            is_demo: setup.is_demo,
            best_scores: BTreeMap::new(),
            news: Vec::new(),
        }
    }

    /// Acts on an input, once the world has caught up with the moment it happened.
    pub fn handle(&mut self, input: &Input, Context { now, .. }: Context) -> Response {
        self.advance(now);
        let touch = bindings::touch(input).filter(|_| !self.is_demo);
        if let Some(touch) = touch {
            // Timed to its tick, a tap lasts the same number of ticks wherever it falls in one.
            self.controls.handle(touch, self.clock);
        }
        let click = matches!(input, Input::Click(_)).then_some(Action::Stretch);
        let Start { neck, lives } = self.game.run().start;
        match click.or(keys::action(bindings::table(self.phase), input)) {
            Some(Action::Stretch) if self.phase == Phase::Waiting => {
                (self.phase, self.clock) = (Phase::Playing, now);
            }
            Some(Action::Stretch) => {}
            Some(Action::Neck(step)) => self.set_start(neck.saturating_add_signed(step), lives),
            Some(Action::Lives(step)) => self.set_start(neck, lives.saturating_add_signed(step)),
            Some(Action::Pause) => self.interrupt(),
            Some(Action::Resume) => self.get_ready(now),
            Some(Action::Again { same_herd }) => self.play_again(same_herd, now),
            None if touch == Some(ControlEvent::OtherKeyUp) => {}
            None => return Response::Ignored,
        }
        Response::Used
    }

    /// Takes back what was played since the terminal stopped taking frames, and waits for it.
    pub fn stall(&mut self, unseen_since: Duration, now: Duration) {
        let ended = match self.phase {
            Phase::Ending { since } if since > unseen_since => since,
            Phase::Playing if !self.is_demo => self.clock,
            Phase::Ready { .. } => unseen_since,
            _ => return,
        };
        self.game.rewind_to(
            self.game.world().tick.saturating_sub(ticks_in(ended.saturating_sub(unseen_since))),
        );
        self.get_ready(now);
    }

    /// Tells the game of a score that was made before it.
    pub fn note_score(&mut self, start: Start, score: u64) {
        let best = self.best_scores.entry(start).or_default();
        *best = score.max(*best);
    }

    /// Ends the run where it is, because the player is leaving.
    pub fn finish(&mut self) {
        if !matches!(self.phase, Phase::Waiting | Phase::Over) && !self.is_demo {
            self.news.push(News::Finished(self.game.run().clone().into()));
        }
        self.phase = Phase::Over;
    }

    /// What has happened since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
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
        (self.phase, self.clock) = (Phase::Ready { since: now }, now);
        if self.controls.mode == ControlMode::Toggle {
            self.controls.release_all();
        }
    }

    fn play_again(&mut self, same_herd: bool, now: Duration) {
        let last = self.game.run().unplayed();
        self.note_score(last.start, self.game.world().score);
        self.game =
            Game::new(if same_herd { last } else { Run::new(last.seed.next(), last.start) });
        (self.phase, self.clock) =
            (if self.is_demo { Phase::Playing } else { Phase::Waiting }, now);
        self.controls.release_all();
    }

    fn play_until(&mut self, now: Duration) {
        let kisses = self.game.world().kisses;
        while self.clock + TICK <= now && !self.game.world().is_over() {
            if self.is_demo {
                self.controls.handle(
                    ControlEvent::MouseButton { is_down: autopilot::holds(self.game.world()) },
                    self.clock,
                );
            }
            self.game.step(self.controls.neck_move(self.clock));
            self.clock += TICK;
        }
        self.news.extend((self.game.world().kisses > kisses).then_some(News::Kiss));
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

fn ticks_in(time: Duration) -> u32 {
    (time.as_micros() / TICK.as_micros()).saturating_as()
}

impl Screen for GiraffeScreen {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let afterwards = match self.phase {
            Phase::Ending { since } => self.clock.saturating_sub(since),
            Phase::Over => ENDING,
            _ => Duration::ZERO,
        };
        let body = status::draw(area, buffer, theme, self.game.world(), self.note(theme));
        let picture =
            Scene { world: self.game.world(), tick: self.game.world().tick + ticks_in(afterwards) }
                .draw(body, buffer, theme);
        self.draw_overlay(picture, buffer, theme);
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = keys::hints(bindings::table(self.phase));
        hints.retain(|hint| !self.is_demo || hint.brief != "stretch");
        hints
    }

    fn about(&self) -> &'static str {
        "Be level with each giraffe as your muzzles meet. Kisses in a row are worth 100, 200, 300 \
         and so on, with a bonus at dead centre; a miss costs a life. Five taps a second hover."
    }

    fn advance(&mut self, now: Duration) -> bool {
        let was_moving = self.is_moving();
        let has_stalled = now.saturating_sub(self.clock) > STALL;
        match self.phase {
            Phase::Playing | Phase::Ready { .. } if has_stalled => self.get_ready(now),
            Phase::Playing => self.play_until(now),
            Phase::Ready { since } if now >= since + READY => {
                (self.phase, self.clock) = (Phase::Playing, now);
            }
            Phase::Ending { since } if now >= since + ENDING => self.finish(),
            _ => self.clock = self.clock.max(now),
        }
        was_moving
    }

    fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Ready { .. } | Phase::Ending { .. })
    }

    fn interrupt(&mut self) {
        self.controls.release_all();
        match self.phase {
            Phase::Playing | Phase::Ready { .. } => self.phase = Phase::Paused,
            Phase::Ending { .. } => self.finish(),
            _ => {}
        }
    }
}

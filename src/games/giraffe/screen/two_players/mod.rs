//! The screen for two players: its keys, its phases, and the matches that each has won.

mod render;

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{MAX_FRAME_GAP, cues, picture::ENDING_TICKS};
use crate::{
    app::{Context, InputMode, KeyTables, Screen},
    dice::Seed,
    games::giraffe::rules::{
        autopilot,
        tuning::TICK,
        two_players::{Match, Side},
        world::NeckMove,
    },
    ui::{
        Action, Binding, Event,
        actions::{BACK, CONFIRM, PAUSE, QUIT},
        bind,
    },
};

pub const LEFT_STRETCH: Action = Action::new("left_stretch", &["w"]).optional();
pub const LEFT_SHRINK: Action = Action::new("left_shrink", &["s"]).optional();
pub const RIGHT_STRETCH: Action = Action::new("right_stretch", &["up"]).optional();
pub const RIGHT_SHRINK: Action = Action::new("right_shrink", &["down"]).optional();

const NECKS: &[Binding] = &[
    bind(LEFT_STRETCH, "Mango", "The left player stretches"),
    bind(LEFT_SHRINK, "Mango", "The left player shrinks"),
    bind(RIGHT_STRETCH, "Indigo", "The right player stretches"),
    bind(RIGHT_SHRINK, "Indigo", "The right player shrinks"),
];
/// Quitting only pauses at first, since Q is next to the left player's W.
const PLAYING: &[Binding] = &[bind(PAUSE, "pause", "Pause").or(&[BACK, QUIT])];
const PAUSED: &[Binding] = &[bind(PAUSE, "go on", "Go on, after a count of three").or(&[CONFIRM])];
const OVER: &[Binding] = &[bind(CONFIRM, "play again", "Play another match, on a new herd")];
pub const KEYS: KeyTables = &[NECKS, PLAYING, PAUSED, OVER];

/// How long the count of three takes.
const COUNT_IN: Duration = Duration::from_millis(2100);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    CountingIn { since: Duration },
    Playing,
    Paused,
    Over { since: Duration },
}

/// One match after another. None is stored.
pub struct MatchScreen {
    game: Match,
    phase: Phase,
    /// The time that has been played up to.
    clock: Duration,
    /// The winner of each match so far. A draw has none.
    winners: Vec<Side>,
    /// Whether the autopilot plays both sides.
    is_demo: bool,
}

/// Opens a match on a fresh seed, over the current screen.
pub fn open(context: &mut Context) {
    context.open(|context| MatchScreen::new(context.session.seed(), false, context));
}

impl MatchScreen {
    /// A match that waits for either player's key, unless it is a demo.
    pub fn new(seed: Seed, is_demo: bool, context: &Context) -> Self {
        let phase = if is_demo { Phase::Playing } else { Phase::Waiting };
        Self { game: Match::new(seed), phase, clock: context.now, winners: Vec::new(), is_demo }
    }

    fn count_in(&mut self, now: Duration) {
        self.phase = Phase::CountingIn { since: now };
        self.clock = now;
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::CountingIn { .. })
    }

    /// Catches up with the clock.
    fn advance(&mut self, context: &mut Context) {
        let now = context.now;
        if self.is_running() && now.saturating_sub(self.clock) > MAX_FRAME_GAP {
            self.count_in(now);
        } else if self.phase == Phase::Playing {
            self.play_until_now(context);
        } else {
            self.clock = now;
            if matches!(self.phase, Phase::CountingIn { since } if now >= since + COUNT_IN) {
                self.phase = Phase::Playing;
            }
        }
    }

    fn play_until_now(&mut self, context: &mut Context) {
        while self.clock + TICK <= context.now && !self.game.is_over() {
            if self.is_demo {
                self.steer_by_autopilot();
            }
            for event in self.game.step() {
                cues::request(event, self.game.is_over(), context);
            }
            self.clock += TICK;
        }
        if self.game.is_over() {
            self.winners.extend(self.game.leader());
            self.phase = Phase::Over { since: self.clock };
        }
    }

    /// Each side reacts only every so many ticks, or the demo would always be a draw.
    fn steer_by_autopilot(&mut self) {
        for (side, ticks) in [(Side::Left, 11), (Side::Right, 13)] {
            let world = self.game.world(side);
            if world.tick.is_multiple_of(ticks) {
                self.game.steer(side, autopilot::neck_move(world));
            }
        }
    }

    fn steer(&mut self, side: Side, neck_move: NeckMove, now: Duration) {
        self.game.steer(side, neck_move);
        if self.phase == Phase::Waiting {
            self.count_in(now);
        }
    }

    fn act(&mut self, action: Action, now: Duration) {
        match action {
            LEFT_STRETCH => self.steer(Side::Left, NeckMove::Stretch, now),
            LEFT_SHRINK => self.steer(Side::Left, NeckMove::Shrink, now),
            RIGHT_STRETCH => self.steer(Side::Right, NeckMove::Stretch, now),
            RIGHT_SHRINK => self.steer(Side::Right, NeckMove::Shrink, now),
            PAUSE if self.phase == Phase::Paused => self.count_in(now),
            PAUSE => self.phase = Phase::Paused,
            CONFIRM => {
                self.game = Match::new(self.game.world(Side::Left).seed.next());
                self.count_in(now);
            }
            _ => {}
        }
    }
}

impl Screen for MatchScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Interrupted if self.is_running() => self.phase = Phase::Paused,
            Event::Stalled { .. } if self.is_running() => self.count_in(context.now),
            _ => self.advance(context),
        }
        // The match may just have ended, and then a key that was meant for it does nothing.
        if let Event::Action(action) = *event
            && self.bindings().iter().any(|binding| binding.action == action)
        {
            self.act(action, context.now);
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_match(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        match self.phase {
            Phase::Waiting => NECKS.into(),
            Phase::Playing | Phase::CountingIn { .. } if self.is_demo => PLAYING.into(),
            Phase::Playing | Phase::CountingIn { .. } => [NECKS, PLAYING].concat(),
            Phase::Paused => [PAUSED, NECKS].concat(),
            Phase::Over { .. } => OVER.into(),
        }
    }

    fn about(&self) -> &'static str {
        "You both meet the same herd, and the higher score wins. Press one of your keys to stretch \
         and the other to shrink: there is no need to hold them. Be level with each giraffe to \
         kiss it. Kisses in a row are worth more and more, and whoever leads wears the crown."
    }

    fn is_animating(&self) -> bool {
        match self.phase {
            Phase::Waiting | Phase::Paused => false,
            Phase::CountingIn { .. } | Phase::Playing => true,
            Phase::Over { since } => self.clock < since + TICK * ENDING_TICKS,
        }
    }

    fn input_mode(&self) -> InputMode {
        // No key is held, but this mode pauses the match when the window loses focus.
        InputMode::Holds
    }
}

//! Watching a run.

use std::time::Duration;

use crossterm::event::KeyCode::{Char, Enter, Left, Right};
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{status, ticks_in};
use crate::{
    giraffe::{
        Run,
        world::{LAST_TICK, World},
    },
    screens::scene::Scene,
    ui::{
        Input, Response, Screen, Theme, chrome,
        keys::{self, Binding, Hint, bind},
    },
};

const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
/// How long the picture goes on after the last tick.
const AFTERWARDS: u32 = 240;
const LEAP: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Speed(isize),
    Leap { forward: bool },
    Again,
    Play,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    bind("p", "pause", "Pause or go on (also Space)", &[
        (Char('p'), Action::Pause), (Char(' '), Action::Pause),
    ]),
    bind("+ -", "pace", "Faster or slower", &[
        (Char('+'), Action::Speed(1)), (Char('='), Action::Speed(1)),
        (Char('-'), Action::Speed(-1)),
    ]),
    bind("Enter", "play this herd", "Play the same herd yourself", &[(Enter, Action::Play)]),
    bind("r", "again", "Watch from the start", &[(Char('r'), Action::Again)]),
    bind("←→", "step", "Five seconds back or on", &[
        (Left, Action::Leap { forward: false }), (Right, Action::Leap { forward: true }),
    ]),
];

/// A run being played back.
pub struct ReplayScreen {
    run: Run,
    last_tick: u32,
    world: World,
    /// How far into the run the picture is.
    position: Duration,
    speed: usize,
    is_paused: bool,
    clock: Duration,
}

impl ReplayScreen {
    /// Starts a run from its beginning.
    pub fn new(run: Run, now: Duration) -> Self {
        let (last_tick, world) = (run.world_at(LAST_TICK).tick, run.world_at(0));
        Self {
            run,
            last_tick,
            world,
            position: Duration::ZERO,
            speed: 0,
            is_paused: false,
            clock: now,
        }
    }

    /// Acts on an input. It may ask for the run's herd to be played.
    pub fn handle(&mut self, input: &Input, now: Duration) -> Response<Box<Run>> {
        self.advance(now);
        match keys::action(KEYS, input) {
            None => return Response::Ignored,
            Some(Action::Play) => return Response::Wants(self.run.unplayed().into()),
            Some(Action::Pause) => self.is_paused ^= true,
            Some(Action::Speed(steps)) => {
                self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
            }
            Some(Action::Leap { forward: true }) => self.seek(self.position + LEAP),
            Some(Action::Leap { forward: false }) => self.seek(self.position.saturating_sub(LEAP)),
            Some(Action::Again) => {
                self.is_paused = false;
                self.seek(Duration::ZERO);
            }
        }
        Response::Used
    }

    fn seek(&mut self, position: Duration) {
        self.position = position.min(crate::giraffe::tuning::TICK * (self.last_tick + AFTERWARDS));
        let tick = ticks_in(self.position);
        if tick < self.world.tick {
            self.world = self.run.world_at(0);
        }
        self.run.play_on(&mut self.world, tick);
    }

    fn is_finished(&self) -> bool {
        ticks_in(self.position) >= self.last_tick + AFTERWARDS
    }
}

impl Screen for ReplayScreen {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let note = if self.is_paused {
            "Paused".into()
        } else {
            format!("Replay ×{}", SPEEDS[self.speed])
        };
        let body =
            status::draw(area, buffer, theme, &self.world, Line::styled(note, theme.muted()));
        // A run that was quit has no aftermath: its giraffes stop where they were.
        let tick = if self.world.is_over() { ticks_in(self.position) } else { self.world.tick };
        let picture = Scene { world: &self.world, tick }.draw(body, buffer, theme);
        if self.is_finished() {
            chrome::card(
                status::card_area(picture),
                buffer,
                theme,
                "Game over",
                status::result(&self.world, theme),
            );
        }
    }

    fn hints(&self) -> Vec<Hint> {
        keys::hints(KEYS)
    }

    fn about(&self) -> &'static str {
        "A run played back from its seed and the efforts of its neck. The score is worked out anew."
    }

    fn advance(&mut self, now: Duration) -> bool {
        let (was_moving, elapsed) = (self.is_moving(), now.saturating_sub(self.clock));
        self.clock += elapsed;
        if was_moving {
            self.seek(self.position + elapsed * SPEEDS[self.speed]);
        }
        was_moving
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }

    fn interrupt(&mut self) {
        self.is_paused |= self.is_moving();
    }
}

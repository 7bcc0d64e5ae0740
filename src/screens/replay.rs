//! Watching a run.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{
    Context, Destination, KeyTables, Request, Screen,
    giraffe::picture::{ENDING_TICKS, WorldPicture},
    giraffe::{Setup, caption, result::ResultCard, status, ticks_in},
};
use crate::{
    giraffe::{
        Run,
        tuning::TICK,
        world::{LAST_TICK, World},
    },
    ui::{
        Action, Binding, Event,
        actions::{AGAIN, CONFIRM, DECREASE, INCREASE, LEFT, PAUSE, RIGHT, TOGGLE},
        bind,
    },
};

const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
/// How long the picture goes on after the last tick of a run that was not finished.
const AFTERWARDS: u32 = 240;
const SEEK_STEP: Duration = Duration::from_secs(5);

pub const KEYS: KeyTables = &[&[
    bind(PAUSE, "pause", "Pause or go on").or(&[TOGGLE]),
    bind(INCREASE, "pace", "Faster"),
    bind(DECREASE, "pace", "Slower"),
    bind(CONFIRM, "race it", "Play the same herd yourself, against this run"),
    bind(AGAIN, "again", "Watch from the start"),
    bind(LEFT, "step", "Five seconds back"),
    bind(RIGHT, "step", "Five seconds on"),
]];

/// A run being played back.
pub struct ReplayScreen {
    run: Run,
    /// The tick at which the result is shown.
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
    pub fn new(run: Run, context: &Context) -> Self {
        let end = run.world_at(LAST_TICK);
        let world = run.world_at(0);
        let last_tick = end.tick + if end.is_finished { ENDING_TICKS } else { AFTERWARDS };
        Self {
            run,
            last_tick,
            world,
            position: Duration::ZERO,
            speed: 0,
            is_paused: false,
            clock: context.now,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            CONFIRM => {
                context.request(Request::Close);
                let setup = Setup {
                    run: self.run.unplayed(),
                    ghost: Some(self.run.clone()),
                    is_demo: false,
                };
                context.request(Request::Open(Destination::Giraffe(setup.into())));
            }
            PAUSE => self.is_paused ^= true,
            INCREASE => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            DECREASE => self.speed = self.speed.saturating_sub(1),
            RIGHT => self.seek(self.position + SEEK_STEP),
            LEFT => self.seek(self.position.saturating_sub(SEEK_STEP)),
            AGAIN => {
                self.is_paused = false;
                self.seek(Duration::ZERO);
            }
            _ => {}
        }
    }

    fn seek(&mut self, position: Duration) {
        self.position = position.min(TICK * self.last_tick);
        let tick = ticks_in(self.position);
        if tick < self.world.tick {
            self.world = self.run.world_at(0);
        }
        self.run.play_on(&mut self.world, tick);
    }

    fn is_finished(&self) -> bool {
        ticks_in(self.position) >= self.last_tick
    }
}

impl Screen for ReplayScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if *event == Event::Interrupted {
            self.is_paused |= self.is_animating();
        }
        let elapsed = context.now.saturating_sub(self.clock);
        self.clock += elapsed;
        if self.is_animating() {
            self.seek(self.position + elapsed * SPEEDS[self.speed]);
        }
        if let Event::Action(action) = *event {
            self.act(action, context);
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, &Context { theme, .. }: &Context) {
        let note = if self.is_paused {
            "Paused".into()
        } else {
            format!("Replay ×{}", SPEEDS[self.speed])
        };
        let body =
            status::render(area, buffer, theme, &self.world, Line::styled(note, theme.muted()));
        // A run that was quit has no aftermath: its giraffes stop where they were.
        let tick = if self.world.is_over() { ticks_in(self.position) } else { self.world.tick };
        let scene = WorldPicture { world: &self.world, tick, ghost_row: None };
        if self.is_finished() {
            return ResultCard::new(scene, theme).render(body, buffer);
        }
        let picture = scene.paint(body, theme);
        picture.show(buffer);
        if let Some(line) = caption::news(scene, theme) {
            caption::render(&picture, buffer, line);
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "A run played back from its seed and the moves of its neck. The score is worked out anew."
    }

    fn is_animating(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }
}

//! Watching a run.

use std::{ops::RangeInclusive, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{
    Setup,
    caption::{self, News},
    picture::{ENDING_TICKS, WorldPicture},
    result::ResultCard,
    status, ticks_in,
};
use crate::{
    app::{Context, KeyTables, Request, Screen, command::FirstScreen},
    games::giraffe::rules::{
        Run,
        tuning::TICK,
        world::{LAST_TICK, World},
    },
    ui::{
        Action, Binding, Event, Timeline,
        actions::{AGAIN, CONFIRM, DECREASE, INCREASE, LEFT, PAUSE, RIGHT, TOGGLE},
        bind,
    },
};

/// The row of the menu through which replays are reached.
pub const MENU_TITLE: &str = "Progress";
const PACES: RangeInclusive<f64> = 1.0..=16.0;
/// How long the replay goes on after a run that was lost or quit.
const AFTERMATH_TICKS: u32 = 240;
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
    world: World,
    timeline: Timeline,
}

impl ReplayScreen {
    pub fn new(run: Run, context: &Context) -> Self {
        let end = run.world_at(LAST_TICK);
        let world = run.world_at(0);
        let last_tick = end.tick + if end.is_finished { ENDING_TICKS } else { AFTERMATH_TICKS };
        Self { run, world, timeline: Timeline::new(TICK * last_tick, context.now) }
    }

    /// The replay of `run` as the screen that the arcade starts on.
    pub fn first_screen(run: Run) -> FirstScreen {
        FirstScreen::new(MENU_TITLE, |context| Self::new(run, context))
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let timeline = &mut self.timeline;
        match action {
            CONFIRM => {
                context.request(Request::Close);
                let ghost = Some(self.run.clone());
                Setup { ghost, ..Setup::new(self.run.unplayed()) }.open(context);
            }
            PAUSE => timeline.is_paused = !timeline.is_paused,
            INCREASE | DECREASE => timeline.change_pace(action == INCREASE, PACES),
            RIGHT => timeline.seek(timeline.position() + SEEK_STEP),
            LEFT => timeline.seek(timeline.position().saturating_sub(SEEK_STEP)),
            AGAIN => timeline.restart(timeline.length()),
            _ => {}
        }
    }
}

impl Screen for ReplayScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if *event == Event::Interrupted && self.is_animating() {
            self.timeline.is_paused = true;
        }
        self.timeline.advance(context.now);
        if let Event::Action(action) = *event {
            self.act(action, context);
        }
        let tick = ticks_in(self.timeline.position());
        if tick < self.world.tick {
            self.world = self.run.world_at(0);
        }
        self.run.play_on(&mut self.world, tick);
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, &Context { theme, .. }: &Context) {
        let note = if self.timeline.is_paused {
            "Paused".into()
        } else {
            format!("Replay ×{}", self.timeline.pace())
        };
        let body =
            status::render(area, buffer, theme, &self.world, Line::styled(note, theme.muted()));
        // A run that was quit has no aftermath: its giraffes stop where they were.
        let tick =
            if self.world.is_over() { ticks_in(self.timeline.position()) } else { self.world.tick };
        let picture = WorldPicture::new(&self.world, tick);
        if self.timeline.is_finished() {
            return ResultCard::new(picture, theme).render(body, buffer);
        }
        let painter = picture.paint(body, theme);
        painter.render(buffer);
        caption::render(picture, &painter, buffer, News::of(picture, theme).for_the_lane());
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "A run played back from its seed and the moves of its neck. The score is worked out anew."
    }

    fn is_animating(&self) -> bool {
        self.timeline.is_playing()
    }
}

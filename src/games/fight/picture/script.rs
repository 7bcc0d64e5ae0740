//! Animations played one after another.

use std::time::Duration;

use super::Animation;
use crate::{sound::Cue, ui::Timeline};

/// One animation, the healths before it, and how long it takes.
#[derive(Clone, Copy)]
pub struct Step {
    pub animation: Animation,
    pub health: [u16; 2],
    pub duration: Duration,
}

/// Steps that play in order, on a timeline that can be paused or skipped.
pub struct Script {
    steps: Vec<Step>,
    pub timeline: Timeline,
}

impl Script {
    /// Starts playing at the app's time `now`.
    pub fn new(steps: Vec<Step>, now: Duration) -> Self {
        Self { timeline: Timeline::new(length(&steps), now), steps }
    }

    /// Starts playing `steps` in place of these, at the same pace.
    pub fn restart(&mut self, steps: Vec<Step>) {
        self.timeline.restart(length(&steps));
        self.steps = steps;
    }

    /// Each step, and how far through it the script is, from 0 to 1.
    pub fn progress(&self) -> impl Iterator<Item = (Step, f32)> {
        self.progress_at(self.timeline.position())
    }

    /// The step being played and how far through it is, unless the script is over.
    pub fn current(&self) -> Option<(Step, f32)> {
        self.progress().find(|&(_, progress)| progress < 1.0)
    }

    /// Whether `animation` is being played.
    pub fn is_at(&self, animation: Animation) -> bool {
        self.current().is_some_and(|(step, _)| step.animation == animation)
    }

    /// The latest sound that has come due since the timeline was at `position`.
    pub fn cue_since(&self, position: Duration) -> Option<Cue> {
        let both = self.progress_at(position).zip(self.progress());
        let passed =
            both.filter(|&((step, from), (_, to))| step.animation.sounds_between(from, to));
        passed.last().and_then(|((step, _), _)| step.animation.cue())
    }

    fn progress_at(&self, position: Duration) -> impl Iterator<Item = (Step, f32)> {
        self.steps.iter().scan(position, |since_start, &step| {
            let progress = since_start.div_duration_f32(step.duration).min(1.0);
            *since_start = since_start.saturating_sub(step.duration);
            Some((step, progress))
        })
    }
}

fn length(steps: &[Step]) -> Duration {
    steps.iter().map(|step| step.duration).sum()
}

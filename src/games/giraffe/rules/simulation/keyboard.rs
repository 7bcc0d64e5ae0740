//! A simulated space bar, whose presses go through the real controls.

use crate::games::giraffe::rules::{
    ControlMode,
    controls::{ControlEvent, Controls},
    tuning::TICK,
    world::World,
};

/// A terminal's key repeat, in ticks; `None` for one that reports releases.
pub type Repeat = Option<(u32, u32)>;
/// 660 ms and 40 ms, as under X11.
pub const SLOWEST_REPEAT: Repeat = Some((132, 8));

/// A space bar, as a terminal reports it to the controls.
#[derive(Clone)]
pub struct Keyboard {
    pub controls: Controls,
    repeat: Repeat,
    down_since: Option<u32>,
}

impl Keyboard {
    pub fn new(repeat: Repeat) -> Self {
        let mut controls = Controls::new(ControlMode::Hold, std::time::Duration::ZERO);
        if repeat.is_none() {
            controls.handle(ControlEvent::OtherKeyUp, TICK * 100);
        }
        Self { controls, repeat, down_since: None }
    }

    /// Plays one tick with the key up or down.
    pub fn play(&mut self, world: &mut World, is_down: bool) {
        let tick = world.tick;
        let now = TICK * world.tick;
        match (self.down_since, is_down, self.repeat) {
            (None, true, _) => self.controls.handle(ControlEvent::KeyDown, now),
            (Some(_), false, None) => self.controls.handle(ControlEvent::KeyUp, now),
            (Some(since), true, Some((delay, interval)))
                if tick >= since + delay && (tick - since - delay).is_multiple_of(interval) =>
            {
                self.controls.handle(ControlEvent::KeyDown, now);
            }
            _ => {}
        }
        self.down_since = is_down.then(|| self.down_since.unwrap_or(tick));
        world.advance(self.controls.neck_move(now), 1);
    }
}

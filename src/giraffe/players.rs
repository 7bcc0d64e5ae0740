//! Simulated players, against whom the game is tuned. Their keys go through the real controls.

use std::collections::VecDeque;

use az::{Az, SaturatingAs};

use super::{
    ControlMode, Mode, Start,
    controls::{ControlEvent, Controls},
    events::Outcome,
    tuning::{ROW, TICK, Tuning},
    world::World,
};
use crate::dice::{Roller, Seed};

/// The mean and deviation of the time to react, in ticks.
const REACTION: (f64, f64) = (50.0, 8.0);
/// The ticks over which a speed is judged.
const GLANCE: usize = 10;
/// The deviations of a player's sense of a giraffe's height, in thousandths of a unit, and of its
/// arrival, in ticks.
const HEIGHT_ERROR: f64 = 4000.0;
const TIMING_ERROR: f64 = 24.0;
/// How far the aim moves each time that the game says "Too high" or "Too low".
const CORRECTION: f64 = 3000.0;

/// A terminal's key repeat, in ticks; `None` for one that reports releases.
pub type Repeat = Option<(u32, u32)>;
/// 660 ms and 40 ms, as under X11.
pub const SLOWEST_REPEAT: Repeat = Some((132, 8));

/// A space bar, as a terminal reports it to the controls.
#[derive(Clone)]
pub struct Keyboard {
    controls: Controls,
    repeat: Repeat,
    down_since: Option<u32>,
}

impl Keyboard {
    pub fn new(repeat: Repeat) -> Self {
        let mut controls = Controls::new(ControlMode::Hold, std::time::Duration::ZERO);
        controls.sees_releases = repeat.is_none();
        Self { controls, repeat, down_since: None }
    }

    /// Plays one tick with the key up or down.
    pub fn play(&mut self, world: &mut World, is_down: bool) {
        let (tick, now) = (world.tick, TICK * world.tick);
        match (self.down_since, is_down, self.repeat) {
            (None, true, _) => self.controls.handle(ControlEvent::KeyDown, now),
            (Some(_), false, None) => self.controls.handle(ControlEvent::KeyUp, now),
            (Some(since), true, Some((delay, interval)))
                if tick >= since + delay && (tick - since - delay) % interval == 0 =>
            {
                self.controls.handle(ControlEvent::KeyDown, now);
            }
            _ => {}
        }
        self.down_since = is_down.then(|| self.down_since.unwrap_or(tick));
        world.advance(self.controls.neck_move(now), 1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Holds,
    Taps,
}

/// What a player believes about the giraffe to kiss next.
#[derive(Clone, Copy, Default)]
struct Belief {
    number: u32,
    /// When it is noticed, and how stale the player's sight of the neck is.
    noticed: u32,
    lag: usize,
    height: f64,
    arrival: f64,
}

struct Player {
    habit: Habit,
    noise: Roller,
    belief: Belief,
    /// How far off the giraffe's height the player has learnt to aim, from the misses so far.
    aim: f64,
    /// The neck's height and whether the key was down, at each recent tick, newest first.
    memory: VecDeque<(f64, bool)>,
    is_down: bool,
    /// The finger cannot move again before this tick.
    busy_until: u32,
    last_press: u32,
}

impl Player {
    fn new(habit: Habit, seed: Seed) -> Self {
        let (noise, belief) = (seed.roller(0), Belief::default());
        Self {
            habit,
            noise,
            belief,
            aim: 0.0,
            memory: VecDeque::new(),
            is_down: false,
            busy_until: 0,
            last_press: 0,
        }
    }

    fn normal(&mut self, mean: f64, deviation: f64) -> f64 {
        let sum: u32 = (0..12).map(|_| self.noise.below(1001)).sum();
        mean + (f64::from(sum) / 1000.0 - 6.0) * deviation
    }

    fn size_up(&mut self, world: &World) {
        let target = world.target;
        if let Some(Outcome::Miss { was_too_high }) = world.meetings.back().map(|last| last.outcome)
        {
            self.aim += if was_too_high { -CORRECTION } else { CORRECTION };
        }
        let reaction = self.normal(REACTION.0, REACTION.1);
        self.belief = Belief {
            number: target.number,
            noticed: world.tick.max(target.arrives - target.sight)
                + reaction.saturating_as::<u32>(),
            lag: reaction.saturating_as(),
            height: self.normal(f64::from(target.row * ROW) + self.aim, HEIGHT_ERROR),
            arrival: self.normal(target.arrives.midpoint(target.passes).into(), TIMING_ERROR),
        };
    }

    /// Where the neck seems to be. It was last seen a reaction ago; it is taken to have kept the
    /// speed that it had then until the finger moved, and to have followed the finger since.
    fn sensed_neck(&self, tuning: &Tuning) -> f64 {
        let oldest = self.memory.len() - 1;
        let lag = self.belief.lag.min(oldest);
        let (seen, was_down) = self.memory[lag];
        let glance = &self.memory[(lag + GLANCE).min(oldest)];
        let mut seen_speed = (glance.1 == was_down).then(|| (seen - glance.0) / GLANCE.az::<f64>());
        self.memory.iter().take(lag).rev().fold(seen, |neck, &(_, is_down)| {
            seen_speed = seen_speed.filter(|_| is_down == was_down);
            let speed = if is_down { f64::from(tuning.stretch) } else { -f64::from(tuning.shrink) };
            (neck + seen_speed.unwrap_or(speed)).clamp(0.0, 100_000.0)
        })
    }

    /// Whether the key is down in this tick.
    fn decide(&mut self, world: &World) -> bool {
        if self.belief.number != world.target.number {
            self.size_up(world);
        }
        self.memory.push_front((world.neck.into(), self.is_down));
        self.memory.truncate(100);
        if world.tick < self.busy_until {
            return self.is_down;
        }
        let (neck, time_left) = (
            self.sensed_neck(&world.tuning),
            (self.belief.arrival - f64::from(world.tick)).max(0.0),
        );
        let short_by = self.belief.height - neck;
        let wants_down = world.tick >= self.belief.noticed
            && match self.habit {
                // Goes up in one hold, to the height from which the neck will sink on to the giraffe.
                Habit::Holds => {
                    let falls_short = short_by + time_left * f64::from(world.tuning.shrink);
                    falls_short > if self.is_down { 0.0 } else { 7000.0 }
                }
                // Taps eight times a second to climb, five to hover, and not at all to sink.
                Habit::Taps => {
                    let period = if short_by > 3000.0 { 25 } else { 40 };
                    !self.is_down && short_by > -5000.0 && world.tick >= self.last_press + period
                }
            };
        if wants_down != self.is_down {
            let length = if self.habit == Habit::Taps && !wants_down { 9.0 } else { 15.0 };
            self.busy_until = world.tick + self.normal(length, 2.0).saturating_as::<u32>();
            self.last_press = if wants_down { world.tick } else { self.last_press };
            self.is_down = wants_down;
        }
        self.is_down
    }
}

/// Plays until the game is over or some giraffes have been met.
fn play(habit: Habit, repeat: Repeat, seed: u32, lives: u8, giraffes: u32) -> World {
    let mut world =
        World::new(Mode::Classic, seed.into(), Start { lives, ..Start::STANDARD }, Tuning::CLASSIC);
    let (mut player, mut keyboard) = (Player::new(habit, seed.into()), Keyboard::new(repeat));
    while !world.is_over() && world.target.number <= giraffes {
        let is_down = player.decide(&world);
        keyboard.play(&mut world, is_down);
    }
    world
}

#[test]
fn simulated_players_last_one_to_three_minutes_and_lose_little_without_releases() {
    const SEEDS: u32 = 101;
    const GIRAFFES: u32 = 60;
    for habit in [Habit::Holds, Habit::Taps] {
        let [(exact_share, exact_seconds), (share, seconds)] =
            [None, SLOWEST_REPEAT].map(|repeat| {
                let kisses: u32 =
                    (0..SEEDS).map(|seed| play(habit, repeat, seed, 99, GIRAFFES).kisses).sum();
                let mut ticks: Vec<u32> =
                    (0..SEEDS).map(|seed| play(habit, repeat, seed, 3, 1000).tick).collect();
                ticks.sort_unstable();
                (
                    f64::from(kisses) / f64::from(SEEDS * GIRAFFES),
                    (TICK * ticks[SEEDS.az::<usize>() / 2]).as_secs(),
                )
            });
        println!(
            "{habit:?}: kisses {:.1}% with releases and {:.1}% at 660/40, a ratio of {:.1}%; \
             median run {exact_seconds} s and {seconds} s",
            exact_share * 100.0,
            share * 100.0,
            share / exact_share * 100.0,
        );
        assert!(share >= 0.9 * exact_share);
        assert!((60..=180).contains(&exact_seconds) && (60..=180).contains(&seconds));
    }
}

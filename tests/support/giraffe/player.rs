//! A simulated player, who is slow to react and misjudges heights and times.

use std::collections::VecDeque;

use az::{Az, SaturatingAs};
use neck_and_neck::games::giraffe::{
    Item, ItemKind, MarkTiming, MeetingOutcome, ROW, Roller, Stampede, Tuning, World, safe_row,
};

use super::keyboard::{Keyboard, Keys};

/// The ticks over which a speed is judged.
const SPEED_JUDGED_OVER: usize = 10;
/// How far the aim moves each time that the game says "Too high" or "Too low".
const CORRECTION: f64 = 3000.0;

/// How good a player is. Times are in ticks, and heights in thousandths of a unit.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The mean and the deviation of the time to react.
    reaction: (f64, f64),
    /// The deviations of the player's sense of a height, and of a time of arrival.
    height_error: f64,
    timing_error: f64,
}

impl Skill {
    pub const NEW: Self = Self { reaction: (70.0, 16.0), height_error: 6000.0, timing_error: 40.0 };
    pub const MIDDLING: Self =
        Self { reaction: (50.0, 8.0), height_error: 4000.0, timing_error: 24.0 };
    pub const EXPERT: Self =
        Self { reaction: (40.0, 5.0), height_error: 2000.0, timing_error: 12.0 };
}

/// How a player works the key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Holds,
    Taps,
}

/// Which leaves a player goes for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leaves {
    None,
    /// Those that leave plenty of time to get to the giraffe.
    Easy,
    All,
}

/// All that sets one simulated player apart from another.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub skill: Skill,
    pub habit: Habit,
    pub leaves: Leaves,
}

impl Profile {
    /// One who holds the key, and picks leaves by their difficulty.
    pub const fn holder(skill: Skill) -> Self {
        Self { skill, habit: Habit::Holds, leaves: Leaves::Easy }
    }

    /// Plays until the game is over or `giraffes` have been met. Each try has its own errors.
    pub fn play(self, mut world: World, keys: Keys, giraffes: u32, tries_before: u64) -> World {
        let mut player = Player {
            profile: self,
            roller: world.seed.roller(tries_before << 40),
            belief: Belief::default(),
            aim: 0.0,
            memory: VecDeque::new(),
            is_down: false,
            busy_until: 0,
            last_press: 0,
            mark_errors: Vec::new(),
        };
        let mut keyboard = Keyboard::new(keys);
        while !world.is_over() && world.target.number <= giraffes {
            let is_down = player.decide(&world, keyboard.controls.mark_timing());
            keyboard.play(&mut world, is_down);
        }
        world
    }
}

/// A row to be on while a giraffe, a leaf or an ostrich is close.
#[derive(Clone, Copy, PartialEq)]
struct Goal {
    row: i32,
    in_sight: u32,
    closest: u32,
}

/// What a player believes about the next goal.
#[derive(Clone, Copy, Default)]
struct Belief {
    goal: Option<Goal>,
    /// The meetings that there had been when it was sized up.
    met: u32,
    /// When it is noticed, and how stale the player's sight of the neck is.
    noticed: u32,
    lag: usize,
    height: f64,
    arrival: f64,
}

struct Player {
    profile: Profile,
    roller: Roller,
    belief: Belief,
    /// How far off the giraffe's height the player has learnt to aim, from the misses so far.
    aim: f64,
    /// The neck's height and whether the key was down, at each recent tick, newest first.
    memory: VecDeque<(f64, bool)>,
    is_down: bool,
    /// The finger cannot move again before this tick.
    busy_until: u32,
    last_press: u32,
    /// The ticks by which each press and release of the present stampede will miss its mark.
    mark_errors: Vec<[f64; 2]>,
}

impl Player {
    /// A sum of twelve even draws, which is close to a normal distribution.
    fn normal(&mut self, mean: f64, deviation: f64) -> f64 {
        let sum: u32 = (0..12).map(|_| self.roller.below(1001)).sum();
        mean + (f64::from(sum) / 1000.0 - 6.0) * deviation
    }

    /// What the player is making for: the next ostrich or wanted leaf, or else the giraffe.
    fn goal(&self, world: &World) -> Goal {
        let target = &world.target;
        let item = world.items_ahead().find(|item| self.heeds(item, world));
        let (row, sight, arrives, passes) = match item {
            Some(Item { kind, row, sight, arrives, passes }) => {
                let row = if kind == ItemKind::Ostrich { safe_row(row, target.row) } else { row };
                (row, sight, arrives, passes)
            }
            None => (target.row, target.sight, target.arrives, target.passes - target.waits),
        };
        Goal { row, in_sight: arrives - sight, closest: arrives.midpoint(passes) }
    }

    fn heeds(&self, item: &Item, world: &World) -> bool {
        match (item.kind, self.profile.leaves) {
            (ItemKind::Ostrich, _) | (ItemKind::Leaf, Leaves::All) => true,
            (ItemKind::Leaf, Leaves::None) => false,
            (ItemKind::Leaf, Leaves::Easy) => {
                let needed = world.tuning.ticks_to_move(item.row, world.target.row);
                item.passes + needed <= world.target.arrives
            }
        }
    }

    fn size_up(&mut self, goal: Goal, world: &World) {
        if world.met > self.belief.met
            && let Some(last) = world.meetings.back()
            && let MeetingOutcome::Miss { was_too_high } = last.outcome
        {
            self.aim += if was_too_high { -CORRECTION } else { CORRECTION };
        }
        let skill = self.profile.skill;
        let (mean, deviation) = skill.reaction;
        let reaction = self.normal(mean, deviation);
        self.belief = Belief {
            goal: Some(goal),
            met: world.met,
            noticed: world.tick.max(goal.in_sight) + reaction.saturating_as::<u32>(),
            lag: reaction.saturating_as(),
            height: self.normal(f64::from(goal.row * ROW) + self.aim, skill.height_error),
            arrival: self.normal(goal.closest.into(), skill.timing_error),
        };
    }

    /// Where the neck seems to be. It was last seen a reaction ago; it is taken to have kept the
    /// speed that it had then until the finger moved, and to have followed the finger since.
    fn sensed_neck(&self, tuning: &Tuning) -> f64 {
        let oldest = self.memory.len() - 1;
        let lag = self.belief.lag.min(oldest);
        let (seen, was_down) = self.memory[lag];
        let (earlier, was_down_earlier) = self.memory[(lag + SPEED_JUDGED_OVER).min(oldest)];
        let mut seen_speed = (was_down_earlier == was_down)
            .then(|| (seen - earlier) / SPEED_JUDGED_OVER.az::<f64>());
        self.memory.iter().take(lag).rev().fold(seen, |neck, &(_, is_down)| {
            if is_down != was_down {
                seen_speed = None;
            }
            let speed = if is_down { f64::from(tuning.stretch) } else { -f64::from(tuning.shrink) };
            (neck + seen_speed.unwrap_or(speed)).clamp(0.0, 100_000.0)
        })
    }

    /// Whether the key is down at `tick` of `stampede`.
    fn follow_marks(&mut self, stampede: &Stampede, tick: u32, timing: MarkTiming) -> bool {
        if self.mark_errors.is_empty() {
            for _ in stampede.marks(timing) {
                let errors = [(); 2].map(|()| self.normal(0.0, self.profile.skill.timing_error));
                self.mark_errors.push(errors);
            }
        }
        stampede.marks(timing).zip(&self.mark_errors).any(|(hold, [press, release])| {
            (f64::from(hold.start) + press..f64::from(hold.end) + release).contains(&tick.into())
        })
    }

    /// Whether the key is down in this tick.
    fn decide(&mut self, world: &World, timing: MarkTiming) -> bool {
        let goal = self.goal(world);
        if self.belief.goal != Some(goal) {
            self.size_up(goal, world);
        }
        self.memory.push_front((world.neck.into(), self.is_down));
        self.memory.truncate(200);
        if let Some(met) = world.stampede() {
            self.is_down = self.follow_marks(&met.stampede, world.tick, timing);
            return self.is_down;
        }
        self.mark_errors.clear();
        if world.tick < self.busy_until {
            return self.is_down;
        }
        let neck = self.sensed_neck(&world.tuning);
        let time_left = (self.belief.arrival - f64::from(world.tick)).max(0.0);
        let short_by = self.belief.height - neck;
        let wants_down = world.tick >= self.belief.noticed
            && match self.profile.habit {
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
            let length = if self.profile.habit == Habit::Taps && !wants_down { 9.0 } else { 15.0 };
            self.busy_until = world.tick + self.normal(length, 2.0).saturating_as::<u32>();
            if wants_down {
                self.last_press = world.tick;
            }
            self.is_down = wants_down;
        }
        self.is_down
    }
}

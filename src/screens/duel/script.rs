//! The animations that follow a move or open a fight, as a list of timed scenes.

use std::time::Duration;

use crate::{
    battle::fight::Ending,
    duel::{Attempt, Intent, Move, Round, Status},
    screens::fight::{Animation, Blow, BlowKind, Pose},
};

/// One scene, and the healths before it.
#[derive(Clone, Copy)]
pub struct Step {
    pub animation: Animation,
    pub health: [u16; 2],
    seconds: f32,
}

/// Some steps being played.
pub struct Script {
    steps: Vec<Step>,
    last_tick: Duration,
    /// The seconds played so far.
    position: f32,
}

/// The pose in which the foe shows an intent.
pub fn pose_of(intent: Intent) -> Pose {
    match intent {
        Intent::Strike => Pose::WindUp,
        Intent::Smash => Pose::Raise,
        Intent::Taunt => Pose::Taunt,
    }
}

/// The scene that stays on show while a game waits for the player.
pub fn resting_scene(game: &Attempt) -> Animation {
    match Ending::of(game.state().health) {
        Some(_) if game.status() == Status::Won && !game.quest().is_single() => Animation::Feast,
        Some(ending) => Animation::Ending(ending),
        None if game.state().has_riposte => Animation::Riposte(pose_of(game.intent())),
        None => Animation::Still([Pose::Guard, pose_of(game.intent())]),
    }
}

impl Script {
    /// The foe's entrance.
    pub fn entrance(game: &Attempt, now: Duration) -> Self {
        let step =
            Step { animation: Animation::Entrance, health: game.state().health, seconds: 2.2 };
        Self { steps: vec![step], last_tick: now, position: 0.0 }
    }

    /// A round that a game has just played, and any ending that it led to.
    pub fn round(game: &Attempt, round: &Round, now: Duration) -> Self {
        let mut steps: Vec<Step> = your_step(round).into_iter().collect();
        steps.push(foes_step(round, game.foe().fighter.bonus));
        let health = game.state().health;
        if let Some(ending) = Ending::of(health) {
            let has_feast = resting_scene(game) == Animation::Feast;
            let seconds = if has_feast { 3.0 } else { 1.3 };
            steps.push(Step { animation: Animation::Ending(ending), health, seconds });
            steps.extend(has_feast.then_some(Step {
                animation: Animation::Feast,
                health,
                seconds: 8.0,
            }));
        }
        Self { steps, last_tick: now, position: 0.0 }
    }

    /// The step being played and how far through it is, unless the script is over.
    pub fn current(&self) -> Option<(Step, f32)> {
        let mut steps = self.progress_at(self.position);
        steps.find(|&(_, progress)| progress < 1.0)
    }

    /// Whether a scene is being played.
    pub fn is_at(&self, animation: Animation) -> bool {
        self.current().is_some_and(|(step, _)| step.animation == animation)
    }

    /// Moves on to a time, and gives the last scene whose climax came on the way.
    pub fn advance(&mut self, now: Duration) -> Option<Animation> {
        let passed = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        self.seek(self.position + passed.as_secs_f32())
    }

    /// The same, but to the end. The feast is skipped only once it has begun.
    pub fn skip(&mut self) -> Option<Animation> {
        let feast =
            self.progress_at(self.position).find(|(step, _)| step.animation == Animation::Feast);
        self.seek(match feast {
            Some((step, progress @ ..0.0)) => self.position + (0.01 - progress) * step.seconds,
            _ => f32::INFINITY,
        })
    }

    fn seek(&mut self, position: f32) -> Option<Animation> {
        let before = std::mem::replace(&mut self.position, position);
        let both = self.progress_at(before).zip(self.progress_at(position));
        let passed =
            both.filter(|&((step, from), (_, to))| step.animation.climaxes_between(from, to));
        passed.last().map(|((step, _), _)| step.animation)
    }

    /// Each step's progress at a position: below 0 before it starts, and above 1 after it ends.
    fn progress_at(&self, position: f32) -> impl Iterator<Item = (Step, f32)> {
        self.steps.iter().scan(position, |since_start, &step| {
            let progress = *since_start / step.seconds;
            *since_start -= step.seconds;
            Some((step, progress))
        })
    }
}

/// The player's half of a round. A parry shows only in the foe's half.
fn your_step(round: &Round) -> Option<Step> {
    let foe = pose_of(round.intent);
    let animation = match round.choice {
        Move::Parry => return None,
        Move::Eat => Animation::Eat { healed: round.outcome.healed, foe },
        Move::Strike => Animation::Blow(Blow {
            side: 0,
            kind: if round.before.has_riposte { BlowKind::Riposte } else { BlowKind::Strike },
            roll: round.rolls[0],
            bonus: round.before.curds,
            damage: round.outcome.damage[0],
            defender: foe,
            is_dying: false,
        }),
    };
    Some(Step { animation, health: round.before.health, seconds: 0.95 })
}

fn foes_step(round: &Round, bonus: u16) -> Step {
    let health = [round.before.health[0] + round.outcome.healed, round.outcome.after.health[1]];
    let defender = if round.choice == Move::Parry { Pose::Parry } else { Pose::Guard };
    let blow = |kind| {
        let roll = round.rolls[1];
        let damage = round.outcome.damage[1];
        Animation::Blow(Blow {
            side: 1,
            kind,
            roll,
            bonus,
            damage,
            defender,
            is_dying: health[1] == 0,
        })
    };
    let (animation, seconds) = match round.intent {
        Intent::Strike => (blow(BlowKind::Strike), 0.95),
        Intent::Smash => (blow(BlowKind::Smash), 1.15),
        Intent::Taunt if health[1] == 0 => (Animation::Still([defender, Pose::Hurt]), 0.2),
        Intent::Taunt => (Animation::Taunt(defender), 0.55),
    };
    Step { animation, health, seconds }
}

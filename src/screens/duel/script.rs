//! The animations that follow a move or open a fight, as scripts.

use std::time::Duration;

use crate::{
    battle::fight::Ending,
    duel::{Attempt, Intent, Move, Round, Status},
    screens::fight::{Animation, Blow, BlowKind, Pose, Script, Step},
};

const ENTRANCE: Duration = Duration::from_millis(2200);
const MOVE: Duration = Duration::from_millis(950);
const FEAST: Duration = Duration::from_secs(8);

/// The pose in which the foe shows an intent.
pub fn pose_of(intent: Intent) -> Pose {
    match intent {
        Intent::Strike => Pose::WindUp,
        Intent::Smash => Pose::Raise,
        Intent::Taunt => Pose::Taunt,
    }
}

/// The animation that stays on the screen while a game waits for the player.
pub fn resting_animation(game: &Attempt) -> Animation {
    match Ending::of(game.state().health) {
        Some(_) if game.status() == Status::Won && !game.quest().is_single() => Animation::Feast,
        Some(ending) => Animation::Ending(ending),
        None if game.state().has_riposte => Animation::Riposte(pose_of(game.intent())),
        None => Animation::Still([Pose::Guard, pose_of(game.intent())]),
    }
}

/// The foe's entrance.
pub fn entrance(game: &Attempt, now: Duration) -> Script {
    let health = game.state().health;
    Script::new(vec![Step { animation: Animation::Entrance, health, duration: ENTRANCE }], now)
}

/// A round that a game has just played, and any ending that it led to.
pub fn round(game: &Attempt, round: &Round, now: Duration) -> Script {
    let mut steps: Vec<Step> = your_step(round).into_iter().collect();
    steps.push(foes_step(round, game.foe().fighter.bonus));
    let health = game.state().health;
    if let Some(ending) = Ending::of(health) {
        let has_feast = resting_animation(game) == Animation::Feast;
        let duration = Duration::from_millis(if has_feast { 3000 } else { 1300 });
        steps.push(Step { animation: Animation::Ending(ending), health, duration });
        if has_feast {
            steps.push(Step { animation: Animation::Feast, health, duration: FEAST });
        }
    }
    Script::new(steps, now)
}

/// Goes to the end of a script, or just into a feast that has yet to begin.
pub fn skip(script: &mut Script, game: &Attempt) {
    let timeline = &mut script.timeline;
    let feast_start = timeline.length().saturating_sub(FEAST);
    let awaits_feast =
        resting_animation(game) == Animation::Feast && timeline.position() < feast_start;
    timeline.seek(if awaits_feast { feast_start + FEAST / 100 } else { Duration::MAX });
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
            roll: Some(round.rolls[0]),
            bonus: round.before.curds,
            damage: round.outcome.damage[0],
            defender: foe,
            is_dying: false,
            blunted_by: None,
        }),
    };
    Some(Step { animation, health: round.before.health, duration: MOVE })
}

fn foes_step(round: &Round, bonus: u16) -> Step {
    let health = [round.before.health[0] + round.outcome.healed, round.outcome.after.health[1]];
    let defender = if round.choice == Move::Parry { Pose::Parry } else { Pose::Guard };
    let blow = |kind| {
        let roll = Some(round.rolls[1]);
        let damage = round.outcome.damage[1];
        Animation::Blow(Blow {
            side: 1,
            kind,
            roll,
            bonus,
            damage,
            defender,
            is_dying: health[1] == 0,
            blunted_by: None,
        })
    };
    let (animation, duration) = match round.intent {
        Intent::Strike => (blow(BlowKind::Strike), MOVE),
        Intent::Smash => (blow(BlowKind::Smash), Duration::from_millis(1150)),
        Intent::Taunt if health[1] == 0 => {
            (Animation::Still([defender, Pose::Hurt]), Duration::from_millis(200))
        }
        Intent::Taunt => (Animation::Taunt(defender), Duration::from_millis(550)),
    };
    Step { animation, health, duration }
}

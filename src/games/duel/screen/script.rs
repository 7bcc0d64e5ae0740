//! The animations that follow a move or open a fight, as scripts.

use std::time::Duration;

use crate::games::{
    duel::rules::{Attempt, Intent, Move, Round, Sides, Status, Trait},
    fight::{
        Ending,
        picture::{Animation, Blow, BlowKind, Pose, Script, Step},
    },
};

const FEAST: Duration = Duration::from_secs(8);

fn step(animation: Animation, health: Sides, milliseconds: u64) -> Step {
    Step { animation, health: health.into(), duration: Duration::from_millis(milliseconds) }
}

/// The pose in which the foe shows `intent`.
fn pose_of(intent: Intent) -> Pose {
    match intent {
        Intent::Strike => Pose::WindUp,
        Intent::Smash => Pose::Raise,
        Intent::Taunt => Pose::Taunt,
    }
}

/// What stays on the screen while a game waits for the player.
pub fn resting_step(game: &Attempt) -> Step {
    let state = game.state();
    let foe = pose_of(game.next_round().intent);
    let animation = match Ending::of(state.health.into()) {
        Some(_) if game.status() == Status::Won && !game.quest().is_single() => Animation::Feast,
        Some(ending) => Animation::Ending(ending),
        None if state.has_riposte => Animation::Riposte(foe),
        None => Animation::Still([Pose::Guard, foe]),
    };
    Step { animation, health: state.health.into(), duration: FEAST }
}

/// The foe's entrance, and in the quest the first throw of the dice.
pub fn entrance(game: &Attempt, now: Duration) -> Script {
    let mut steps = vec![step(Animation::Entrance, game.state().health, 2000)];
    steps.extend((!game.quest().is_single()).then(|| throw(&game.next_round())));
    Script::new(steps, now)
}

/// The `round` that `game` has just played, and then the throw or the ending that follows it.
pub fn round(game: &Attempt, round: &Round, now: Duration) -> Script {
    let is_single = game.quest().is_single();
    let mut steps = Vec::new();
    steps.extend(is_single.then(|| throw(round)));
    steps.extend(round_steps(round));
    let resting = resting_step(game);
    let health = game.state().health;
    match Ending::of(health.into()) {
        Some(ending) => steps.push(step(Animation::Ending(ending), health, 2200)),
        None if is_single => {}
        None => steps.push(throw(&game.next_round())),
    }
    // This entrance is the hero's own walk along the road to the spoils.
    let walk = step(Animation::Entrance, health, 700);
    steps.extend((game.status() == Status::FightWon).then_some(walk));
    steps.extend((resting.animation == Animation::Feast).then_some(resting));
    Script::new(steps, now)
}

/// Skips to the end of `script`. If the feast is still to come, it skips only to its start.
pub fn skip(script: &mut Script, game: &Attempt) {
    let timeline = &mut script.timeline;
    let feast_start = timeline.length().saturating_sub(FEAST);
    let awaits_feast =
        resting_step(game).animation == Animation::Feast && timeline.position() < feast_start;
    timeline.seek(if awaits_feast { feast_start + FEAST / 100 } else { Duration::MAX });
}

fn throw(round: &Round) -> Step {
    step(Animation::Throw(pose_of(round.intent)), round.before.health, 500)
}

/// The player's move, the foe's, and whatever a trait or the spikes make of them.
fn round_steps(round: &Round) -> Vec<Step> {
    let before = round.before.health;
    let after = round.outcome.after.health;
    let damage = round.outcome.damage.yours;
    let healed = round.outcome.healed;
    let foe = pose_of(round.intent);
    let revival = |health| round.is_revival().then(|| step(Animation::Revival, health, 1300));
    let mut steps = Vec::new();
    match round.choice {
        Move::Strike => {
            let struck = Sides { foes: after.foes, ..before };
            steps.push(step(Animation::Blow(your_blow(round)), before, 750));
            steps.extend(revival(struck));
            steps.push(foes_step(round, struck));
        }
        Move::Parry => {
            steps.push(foes_step(round, before));
            let parried = Sides { yours: after.yours, ..before };
            let recoil = step(Animation::Recoil { damage }, parried, 600);
            steps.extend((damage > 0).then_some(recoil));
            steps.extend(revival(after));
        }
        Move::Eat => {
            steps.push(step(Animation::Eat { healed, foe }, before, 750));
            steps.push(foes_step(round, Sides { yours: before.yours + healed, ..before }));
        }
    }
    let shows_theft = round.is_theft() && after.yours > 0;
    steps.extend(shows_theft.then(|| step(Animation::Theft, after, 1500)));
    steps.extend(round.begins_rage().then(|| step(Animation::Rage, after, 1400)));
    steps
}

fn your_blow(round: &Round) -> Blow {
    let blunted_by = match round.trait_at_work() {
        Some(Trait::Armour(_)) => Some("ARMOUR!"),
        Some(Trait::Cap(_)) => Some("TOO NIMBLE!"),
        _ => None,
    };
    Blow {
        side: 0,
        kind: if round.before.has_riposte { BlowKind::Riposte } else { BlowKind::Strike },
        roll: None,
        bonus: round.before.curds,
        damage: round.outcome.damage.yours,
        defender: if blunted_by.is_some() { Pose::Parry } else { pose_of(round.intent) },
        is_dying: false,
        blunted_by,
    }
}

fn foes_step(round: &Round, health: Sides) -> Step {
    let defender = if round.choice == Move::Parry { Pose::Parry } else { Pose::Guard };
    let blow = |kind| {
        Animation::Blow(Blow {
            side: 1,
            kind,
            roll: None,
            bonus: round.matchup.foe_bonus,
            damage: round.outcome.damage.foes,
            defender,
            is_dying: health.foes == 0,
            blunted_by: None,
        })
    };
    match round.intent {
        Intent::Strike => step(blow(BlowKind::Strike), health, 750),
        Intent::Smash => step(blow(BlowKind::Smash), health, 950),
        Intent::Taunt if health.foes == 0 => {
            step(Animation::Still([defender, Pose::Hurt]), health, 200)
        }
        Intent::Taunt => step(Animation::Taunt(defender), health, 450),
    }
}

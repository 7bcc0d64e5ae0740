//! A battle as a script: a pause, each blow, and the ending.

use std::time::Duration;

use az::SaturatingAs;

use crate::games::{
    battle::rules::Fight,
    fight::picture::{Animation, Blow, BlowKind, IMPACT, Pose, Script, Step},
};

const OPENING: Duration = Duration::from_millis(1200);
const BLOW: Duration = Duration::from_secs(1);
const ENDING: Duration = Duration::from_millis(1200);

/// The steps of a whole battle.
pub fn steps(fight: &Fight) -> Vec<Step> {
    let animation = Animation::Still([Pose::Guard; 2]);
    let mut steps = vec![Step { animation, health: fight.health_after(0), duration: OPENING }];
    for round in 0..fight.rounds.len() {
        steps.extend([0, 1].map(|side| blow(fight, round, side)));
    }
    steps.push(ending(fight));
    steps
}

/// The last step, which stays on the screen once it is over.
pub fn ending(fight: &Fight) -> Step {
    let health = fight.health_after(fight.rounds.len());
    Step { animation: Animation::Ending(fight.ending()), health, duration: ENDING }
}

fn blow(fight: &Fight, round: usize, side: usize) -> Step {
    let played = fight.rounds[round];
    let mut health = fight.health_after(round);
    if side == 1 {
        health[1] = played.health[1];
    }
    let blow = Blow {
        side,
        kind: BlowKind::Strike,
        roll: Some(played.rolls[side]),
        bonus: fight.pair[side].bonus,
        damage: played.damage[side],
        defender: Pose::Guard,
        is_dying: health[side] == 0,
        blunted_by: None,
    };
    Step { animation: Animation::Blow(blow), health, duration: BLOW }
}

/// How many blows have landed. Each round has two.
pub fn blows_landed(script: &Script) -> usize {
    let blows = script.progress().filter(|(step, _)| matches!(step.animation, Animation::Blow(_)));
    blows.filter(|&(_, progress)| progress >= IMPACT).count()
}

/// Moves on by `steps` rounds, or back if negative, and pauses just before that round ends.
/// The last round brings the ending.
pub fn step_rounds(script: &mut Script, fight: &Fight, steps: isize) {
    let rounds = (blows_landed(script) / 2).saturating_add_signed(steps);
    let round_end = OPENING + BLOW * (2 * rounds).saturating_as();
    let is_last = rounds >= fight.rounds.len();
    script.timeline.seek(if is_last {
        Duration::MAX
    } else {
        round_end.saturating_sub(BLOW / 100)
    });
    script.timeline.is_paused = true;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::fight::Pair;

    #[test]
    fn steps_go_round_by_round_to_the_ending_and_back() {
        let fight = Fight::new(Pair::classic(), 7.into());
        let blows = 2 * fight.rounds.len();
        let mut script = Script::new(steps(&fight), Duration::ZERO);
        let after = [-1, 1, 1, 99, 1, -1].map(|steps| {
            step_rounds(&mut script, &fight, steps);
            (blows_landed(&script), script.timeline.is_finished())
        });
        let end = (blows, true);
        assert_eq!(after, [(0, false), (2, false), (4, false), end, end, (blows - 2, false)]);
    }
}

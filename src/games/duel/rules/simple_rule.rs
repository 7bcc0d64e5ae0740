//! A way to play by rule of thumb, without the coach. The quest is tuned so that it usually loses.

use az::Az;

use super::{Attempt, Intent, Move, Pick, Quest};
use crate::dice::Seed;

/// At about this much health, the rule looks for food.
const LOW_HEALTH: u16 = 12;

/// Plays `quest` to its end with the dice of `seed`.
pub fn play(quest: Quest, seed: Seed) -> Attempt {
    Attempt::new(quest, seed).play_out(choose_move, choose_pick)
}

/// Strikes to win, at a taunt, or to use a riposte against a plain strike. Otherwise it parries. It
/// eats at a taunt when it is badly hurt, and never makes a fatal move if another would survive.
pub fn choose_move(game: &Attempt) -> Move {
    let round = game.next_round();
    let state = round.before;
    let usual = match round.intent {
        _ if round.outcome.after.is_won() == Some(true) => Move::Strike,
        Intent::Taunt if state.health.yours <= LOW_HEALTH && state.curds > 0 => Move::Eat,
        Intent::Taunt => Move::Strike,
        Intent::Strike if state.has_riposte => Move::Strike,
        Intent::Strike | Intent::Smash => Move::Parry,
    };
    let survives = |&choice: &Move| {
        round.with_move(choice).is_some_and(|round| round.outcome.after.health.yours > 0)
    };
    [usual, Move::Parry, Move::Eat].into_iter().find(survives).unwrap_or(usual)
}

/// The feast when badly hurt, and otherwise either spoil by the toss of a seeded coin.
pub fn choose_pick(game: &Attempt) -> Pick {
    if game.state().health.yours < LOW_HEALTH {
        return Pick::Feast;
    }
    let coin = game.seed().roller(u64::MAX - game.fight().az::<u64>()).below(2);
    if coin == 0 { Pick::First } else { Pick::Second }
}

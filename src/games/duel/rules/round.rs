//! One round with its dice, and what came of it.

use super::{FightState, Intent, Matchup, Move, RoundResult, Sides, Standing, Trait};

/// A round, as it went or as it would go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The fight that it belongs to, counted from 0.
    pub fight: usize,
    /// Its number within that fight, counted from 1.
    pub number: u32,
    pub matchup: Matchup,
    pub before: FightState,
    pub intent: Intent,
    pub choice: Move,
    /// Each side's dice as they fell, whether or not the round used them.
    pub rolls: Sides,
    pub outcome: RoundResult,
}

impl Round {
    /// The player's roll, after any horn.
    pub fn roll(&self) -> u16 {
        self.matchup.roll(self.rolls.yours)
    }

    /// The foe's blow, after any rage, smash, helm and mail.
    pub fn blow(&self) -> u16 {
        let is_raging = self.matchup.is_raging(self.before.health.foes);
        self.matchup.blow(self.intent, self.rolls.foes, is_raging)
    }

    /// The same round with `choice` as its move, if that can be made.
    pub fn with_move(&self, choice: Move) -> Option<Self> {
        self.before.allows(choice).then(|| {
            let outcome = self.matchup.resolve(self.before, self.intent, choice, self.rolls);
            Self { choice, outcome, ..*self }
        })
    }

    /// Where it leaves the attempt.
    pub fn after(&self) -> Standing {
        Standing { fight: self.fight, gear: self.matchup.gear, state: self.outcome.after }
    }

    /// Whether it takes the foe into its rage, in a fight that goes on.
    pub fn begins_rage(&self) -> bool {
        let is_raging = |state: FightState| self.matchup.is_raging(state.health.foes);
        let after = self.outcome.after;
        after.is_won().is_none() && is_raging(after) && !is_raging(self.before)
    }

    /// Whether the foe steals a curd.
    pub fn is_theft(&self) -> bool {
        let eaten = self.choice.curds_eaten();
        self.outcome.after.curds + eaten < self.before.curds
    }

    /// Whether the foe takes all its health in damage, and yet stands.
    pub fn is_revival(&self) -> bool {
        self.outcome.damage.yours >= self.before.health.foes && self.outcome.after.health.foes > 0
    }

    /// The foe's trait, if it made a difference.
    pub fn trait_at_work(&self) -> Option<Trait> {
        let without = Matchup { foe_trait: None, ..self.matchup };
        if self.differs_under(without) { self.matchup.foe_trait } else { None }
    }

    /// Whether it would have gone differently under `rules`.
    pub(super) fn differs_under(&self, rules: Matchup) -> bool {
        rules.resolve(self.before, self.intent, self.choice, self.rolls) != self.outcome
    }
}

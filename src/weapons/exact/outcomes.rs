//! The states of a turn, and how one attack or save leads from one to the next.

use super::d20::{self, AttackCases, AttackDice};
use crate::{
    dice::{
        Expression,
        exact::{CalculationError, Calculator, Distribution, Estimator, ExactCalculator},
    },
    weapons::turn::{Attack, Condition, Delivery, Line, Turn},
};

/// All that the rest of a turn needs to know of how it has gone. A hit or a critical hit is
/// remembered only if some rule asks, so a plain turn has one state.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "these are four independent facts")]
pub struct TurnState {
    pub advantage_waits: bool,
    is_target_down: bool,
    has_hit: bool,
    has_crit: bool,
}

impl TurnState {
    /// The state before a turn's first attack.
    pub fn start(advantage_waits: bool) -> Self {
        Self { advantage_waits, ..Self::default() }
    }

    /// Whether a line with some condition happens from here.
    pub fn meets(self, condition: Condition) -> bool {
        (self.has_hit || !condition.needs_hit)
            && condition.needs_crit.is_none_or(|needed| needed == self.has_crit)
    }
}

/// One attack or save that has come out in one way. It decides the damage dealt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResolvedAttack {
    pub line: usize,
    pub landing: Landing,
}

/// How an attack or a save came out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landing {
    Hit { is_first: bool },
    Critical { is_first_hit: bool, is_first_crit: bool },
    Miss,
    FailedSave,
    Saved,
}

/// How the attacks or saves of one line can come out, from any state.
pub struct LineRolls<'a> {
    turn: &'a Turn,
    pub position: usize,
    bonus: Distribution,
    bonus_denominator: Option<u64>,
    remembers_hit: bool,
    remembers_crit: bool,
}

/// One way for an attack or a save to come out.
pub struct AttackOutcome {
    pub weight: f64,
    pub landing: Landing,
    pub next: TurnState,
}

impl<'a> LineRolls<'a> {
    /// The rolls of the line at a position in a turn.
    pub fn new(turn: &'a Turn, position: usize) -> Result<Self, CalculationError> {
        let no_bonus = Expression::Number(0);
        let bonus = turn.lines[position].attack().map_or(&no_bonus, |attack| &attack.bonus);
        let conditions = || turn.lines.iter().map(|line| line.condition);
        Ok(Self {
            turn,
            position,
            bonus_denominator: Estimator::default().evaluate(bonus)?.denominator,
            bonus: ExactCalculator::default().evaluate(bonus)?,
            remembers_hit: turn.feats.savage_attacker
                || turn.first_hit.is_some()
                || conditions().any(|condition| condition.needs_hit),
            remembers_crit: turn.first_crit.is_some()
                || conditions().any(|condition| condition.needs_crit.is_some()),
        })
    }

    /// The line itself.
    pub fn line(&self) -> &'a Line {
        &self.turn.lines[self.position]
    }

    /// Every way that one attack or save can come out from a state. A weight may be 0.
    pub fn outcomes(&self, state: TurnState) -> Vec<AttackOutcome> {
        match &self.line().delivery {
            Delivery::Attack(attack) => self.attack_outcomes(attack, state),
            Delivery::Save(save) => {
                let failing = d20::failing_faces(save.dc, self.turn.target_save);
                vec![
                    AttackOutcome { weight: failing, landing: Landing::FailedSave, next: state },
                    AttackOutcome { weight: 20.0 - failing, landing: Landing::Saved, next: state },
                ]
            }
        }
    }

    fn attack_outcomes(&self, attack: &Attack, state: TurnState) -> Vec<AttackOutcome> {
        let turn = self.turn;
        let cases = match turn.armour_class {
            Some(class) => self.dice(attack, state).cases(attack.crit_from, &self.bonus, class),
            None => AttackCases { miss: 0.0, hit: 1.0, critical: 0.0 },
        };
        let is_first_hit = self.remembers_hit && !state.has_hit;
        let is_first_crit = self.remembers_crit && !state.has_crit;
        let after_hit =
            TurnState { advantage_waits: attack.has_vex, has_hit: self.remembers_hit, ..state };
        let after_crit = TurnState { has_crit: self.remembers_crit, ..after_hit };
        let falls =
            attack.topple_dc.map_or(0.0, |dc| d20::failing_faces(dc, turn.target_save) / 20.0);

        let mut outcomes = Vec::new();
        for (weight, landing, next) in [
            (cases.hit, Landing::Hit { is_first: is_first_hit }, after_hit),
            (cases.critical, Landing::Critical { is_first_hit, is_first_crit }, after_crit),
        ] {
            let fallen = TurnState { is_target_down: true, ..next };
            outcomes.push(AttackOutcome { weight: weight * (1.0 - falls), landing, next });
            outcomes.push(AttackOutcome { weight: weight * falls, landing, next: fallen });
        }
        let next = TurnState { advantage_waits: turn.feats.studied_attacks, ..state };
        outcomes.push(AttackOutcome { weight: cases.miss, landing: Landing::Miss, next });
        outcomes
    }

    fn dice(&self, attack: &Attack, state: TurnState) -> AttackDice {
        AttackDice::new(attack, self.turn.feats, state.advantage_waits || state.is_target_down)
    }

    /// The equally likely cases of one attack or save from a state. Those of other states divide
    /// the greatest.
    pub fn denominator(&self, state: TurnState) -> Option<u64> {
        let Some(attack) = self.line().attack() else { return Some(20) };
        if self.turn.armour_class.is_none() {
            return Some(1);
        }
        let save = if attack.topple_dc.is_some() { 20 } else { 1 };
        self.bonus_denominator?.checked_mul(self.dice(attack, state).ways() * save)
    }
}

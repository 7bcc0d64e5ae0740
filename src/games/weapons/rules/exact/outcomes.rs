//! The states of a turn, and how one attack or save leads from one to the next.

use super::d20::{Cases, D20Roll};
use crate::{
    dice::{
        Expression,
        exact::{CalculationError, Calculator, Distribution, Estimator, ExactCalculator},
    },
    games::weapons::rules::turn::{Attack, Condition, Delivery, Line, Save, Turn},
};

/// All that the rest of a turn needs to know of how it has gone. A hit or a critical hit is
/// remembered only if a rule asks, so a plain turn has one state.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "these facts are independent")]
pub struct TurnState {
    pub advantage_waits: bool,
    is_target_down: bool,
    has_hit: bool,
    has_crit: bool,
    has_used_savage: bool,
    has_used_sneak: bool,
    /// Whether the last attack hit, for the `each-hit` saves that follow it.
    pub has_just_hit: bool,
}

impl TurnState {
    /// The state before a turn's first attack.
    pub fn start(advantage_waits: bool) -> Self {
        Self { advantage_waits, ..Self::default() }
    }

    /// Whether a line with `condition` happens from here.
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
    /// On a line with `vex`, only a hit that deals damage.
    Hit(Hit),
    /// A hit for 0 on a line with `vex`.
    Harmless,
    Miss,
    /// The target takes so many halves of the damage.
    FailedSave {
        halves: u8,
    },
    Saved {
        halves: u8,
    },
}

/// What sets one hit apart from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "these facts are independent")]
pub struct Hit {
    pub is_critical: bool,
    pub is_first: bool,
    pub is_first_crit: bool,
    pub is_savage: bool,
    pub is_sneak: bool,
    pub adds_advantage_dice: bool,
}

/// How the attacks or saves of one line can come out, from any state.
pub struct LineRolls<'a> {
    turn: &'a Turn,
    pub position: usize,
    bonus: Distribution,
    bonus_denominator: Option<u64>,
    remembers_hit: bool,
    remembers_crit: bool,
    /// Whether the next line has `each-hit`.
    forces_saves: bool,
}

/// One way for an attack or a save to come out.
pub struct AttackOutcome {
    pub weight: f64,
    pub landing: Landing,
    pub next: TurnState,
}

impl<'a> LineRolls<'a> {
    /// The rolls of the line at `position` in `turn`.
    pub fn new(turn: &'a Turn, position: usize) -> Result<Self, CalculationError> {
        let no_bonus = Expression::Number(0);
        let bonus = turn.lines[position].attack().map_or(&no_bonus, |attack| &attack.bonus);
        let conditions = || turn.lines.iter().map(|line| line.condition);
        Ok(Self {
            turn,
            position,
            bonus_denominator: Estimator::default().evaluate(bonus)?.denominator,
            bonus: ExactCalculator::default().evaluate(bonus)?,
            remembers_hit: turn.first_hit.is_some()
                || conditions().any(|condition| condition.needs_hit),
            remembers_crit: turn.first_crit.is_some()
                || conditions().any(|condition| condition.needs_crit.is_some()),
            forces_saves: turn.lines.get(position + 1).is_some_and(Line::follows_each_hit),
        })
    }

    pub fn line(&self) -> &'a Line {
        &self.turn.lines[self.position]
    }

    /// Every way that one attack or save can come out from `state`. A weight may be 0.
    pub fn outcomes(&self, state: TurnState) -> Vec<AttackOutcome> {
        match &self.line().delivery {
            Delivery::Attack(attack) => self.attack_outcomes(attack, state),
            Delivery::Save(save) => self.save_outcomes(*save, state),
        }
    }

    fn save_outcomes(&self, save: Save, next: TurnState) -> Vec<AttackOutcome> {
        let cases = self.save_cases(save.dc);
        let evades = save.takes_half && save.allows_evasion && self.turn.target_save.has_evasion;
        let (on_failure, on_success) = match (save.takes_half, evades) {
            (_, true) => (1, 0),
            (true, false) => (2, 1),
            (false, false) => (2, 0),
        };
        let outcomes = [
            (cases.critical_failure, Landing::FailedSave { halves: 4 }),
            (cases.failure, Landing::FailedSave { halves: on_failure }),
            (cases.success, Landing::Saved { halves: on_success }),
            (cases.critical_success, Landing::Saved { halves: 0 }),
        ];
        outcomes.map(|(weight, landing)| AttackOutcome { weight, landing, next }).into()
    }

    fn save_cases(&self, dc: i32) -> Cases {
        let save = self.turn.target_save;
        let dice = D20Roll::of_save(save);
        if self.turn.has_degrees {
            dice.degree_cases(&[(save.bonus.into(), 1.0)], dc)
        } else {
            dice.save_cases(save.bonus, dc)
        }
    }

    fn attack_outcomes(&self, attack: &Attack, state: TurnState) -> Vec<AttackOutcome> {
        let turn = self.turn;
        let dice = self.dice(attack, state);
        let cases = match turn.armour_class_for(attack) {
            Some(class) if turn.has_degrees => dice.degree_cases(self.bonus.outcomes(), class),
            Some(class) => dice.attack_cases(attack, &self.bonus, class),
            None => Cases { success: 1.0, ..Cases::default() },
        };
        let is_rolled = turn.armour_class_for(attack).is_some();
        let hit = Hit {
            is_critical: false,
            is_first: self.remembers_hit && !state.has_hit,
            is_first_crit: false,
            is_savage: turn.feats.savage_attacker && attack.has_weapon && !state.has_used_savage,
            is_sneak: turn.sneak_attack.is_some()
                && !state.has_used_sneak
                && !dice.has_disadvantage(),
            adds_advantage_dice: attack.on_advantage.is_some() && is_rolled && dice.has_advantage(),
        };
        let critical =
            Hit { is_critical: true, is_first_crit: self.remembers_crit && !state.has_crit, ..hit };
        let after_hit = TurnState {
            advantage_waits: if is_rolled { attack.has_vex } else { state.advantage_waits },
            has_hit: self.remembers_hit,
            has_used_savage: state.has_used_savage || hit.is_savage,
            has_used_sneak: state.has_used_sneak || hit.is_sneak,
            has_just_hit: self.forces_saves,
            ..state
        };
        let after_crit = TurnState { has_crit: self.remembers_crit, ..after_hit };
        let topple = attack.topple_dc.map(|dc| self.save_cases(dc));
        let falls = topple.map_or(0.0, |save| save.failure / (save.failure + save.success));

        let mut outcomes = Vec::new();
        for (weight, landing, next) in [
            (cases.success, Landing::Hit(hit), after_hit),
            (cases.critical_success, Landing::Hit(critical), after_crit),
        ] {
            let fallen = TurnState { is_target_down: true, ..next };
            outcomes.push(AttackOutcome { weight: weight * (1.0 - falls), landing, next });
            outcomes.push(AttackOutcome { weight: weight * falls, landing, next: fallen });
        }
        let next =
            TurnState { advantage_waits: turn.feats.studied_attacks, has_just_hit: false, ..state };
        let weight = cases.failure + cases.critical_failure;
        outcomes.push(AttackOutcome { weight, landing: Landing::Miss, next });
        outcomes
    }

    fn dice(&self, attack: &Attack, state: TurnState) -> D20Roll {
        D20Roll::of_attack(attack, self.turn.feats, state.advantage_waits || state.is_target_down)
    }

    /// The equally likely cases of one attack or save from `state`. Those of other states divide
    /// the greatest.
    pub fn denominator(&self, state: TurnState) -> Option<u64> {
        let save_ways = D20Roll::of_save(self.turn.target_save).ways();
        let Some(attack) = self.line().attack() else { return Some(save_ways) };
        if self.turn.armour_class_for(attack).is_none() {
            return Some(1);
        }
        let save = if attack.topple_dc.is_some() { save_ways } else { 1 };
        self.bonus_denominator?.checked_mul(self.dice(attack, state).ways() * save)
    }
}

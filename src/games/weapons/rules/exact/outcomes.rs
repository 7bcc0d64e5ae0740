//! The states of a turn, and how one attack or save leads from one to the next.

use super::d20::{Cases, D20Roll};
use crate::{
    dice::{
        Expression,
        exact::{CalculationError, Calculator, Distribution, Estimator, ExactCalculator},
    },
    games::weapons::rules::{
        rule_table::{Rule, Rules},
        turn::Turn,
    },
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
    /// Whether the current line's condition failed when the line began.
    pub skips_line: bool,
}

impl TurnState {
    /// The state before a turn's first attack.
    pub fn start(advantage_waits: bool) -> Self {
        Self { advantage_waits, ..Self::default() }
    }

    /// Whether a line with these `rules` happens from here.
    pub fn meets(self, rules: &Rules) -> bool {
        (self.has_hit || !rules.has(Rule::IfHit))
            && !rules.has(if self.has_crit { Rule::IfNoCrit } else { Rule::IfCrit })
    }
}

/// How an attack or a save came out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landing {
    /// On a line with `vex`, only a hit that deals damage.
    Hit(Hit),
    /// A hit for 0 on a line with `vex`.
    Harmless,
    Miss,
    /// It was not made: its condition failed, or there was no hit for `each-hit`.
    Skipped,
    /// `halves` is 2 for all of the damage, 1 for half, and 4 for double.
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

/// One way for an attack or a save to come out.
pub struct Outcome {
    pub weight: f64,
    pub landing: Landing,
    pub next: TurnState,
}

/// How the attacks or saves of one line can come out, from any state.
pub struct LineRolls<'a> {
    turn: &'a Turn,
    pub position: usize,
    pub rules: &'a Rules,
    /// `None` if the line hits without a roll.
    armour_class: Option<i32>,
    bonus: Distribution,
    bonus_denominator: Option<u64>,
}

impl<'a> LineRolls<'a> {
    pub fn new(
        turn: &'a Turn,
        position: usize,
        armour_class: Option<i32>,
    ) -> Result<Self, CalculationError> {
        let rules = &turn.lines[position].rules;
        // Only a line that rolls no attack gets this far without a bonus.
        let bonus = rules.formula(Rule::ToHit).unwrap_or(Expression::Number(0));
        Ok(Self {
            turn,
            position,
            rules,
            armour_class: armour_class.filter(|_| rules.rolls_to_hit()),
            bonus_denominator: Estimator::default().evaluate(&bonus)?.denominator,
            bonus: ExactCalculator::default().evaluate(&bonus)?,
        })
    }

    /// Every way that one attack or save can come out from `state`. A weight may be 0.
    pub fn outcomes(&self, state: TurnState) -> Vec<Outcome> {
        match self.rules.save_dc() {
            Some(dc) => self.save_outcomes(dc, state),
            None => self.attack_outcomes(state),
        }
    }

    /// Whether the turn or any of its lines has `rule`.
    fn is_in_turn(&self, rule: Rule) -> bool {
        self.turn.rules.has(rule) || self.turn.lines.iter().any(|line| line.rules.has(rule))
    }

    fn save_outcomes(&self, dc: i32, next: TurnState) -> Vec<Outcome> {
        let cases = self.save_cases(dc);
        let evades = self.is_in_turn(Rule::Evasion) && !self.rules.has(Rule::NoEvasion);
        let (on_failure, on_success) = match (self.rules.has(Rule::SaveHalf), evades) {
            (true, true) => (1, 0),
            (true, false) => (2, 1),
            (false, _) => (2, 0),
        };
        let outcomes = [
            (cases.critical_failure, Landing::FailedSave { halves: 4 }),
            (cases.failure, Landing::FailedSave { halves: on_failure }),
            (cases.success, Landing::Saved { halves: on_success }),
            (cases.critical_success, Landing::Saved { halves: 0 }),
        ];
        outcomes.map(|(weight, landing)| Outcome { weight, landing, next }).into()
    }

    fn save_cases(&self, dc: i32) -> Cases {
        let dice = D20Roll::of_save(&self.turn.rules);
        let bonus = self.turn.target_save();
        if self.is_in_turn(Rule::Pathfinder) {
            dice.degree_cases(&[(bonus.into(), 1.0)], dc)
        } else {
            dice.save_cases(bonus, dc)
        }
    }

    fn attack_outcomes(&self, state: TurnState) -> Vec<Outcome> {
        let has = |rule| self.is_in_turn(rule);
        let dice = self.dice(state);
        let cases = match self.armour_class {
            Some(class) if has(Rule::Pathfinder) => dice.degree_cases(self.bonus.outcomes(), class),
            Some(class) => dice.attack_cases(self.rules, &self.bonus, class),
            None => Cases { success: 1.0, ..Cases::default() },
        };
        let is_rolled = self.armour_class.is_some();
        let remembers_hit = has(Rule::FirstHit) || has(Rule::IfHit);
        let remembers_crit = has(Rule::FirstCrit) || has(Rule::IfCrit) || has(Rule::IfNoCrit);
        let has_weapon = !self.rules.has(Rule::NoWeapon);
        let hit = Hit {
            is_critical: false,
            is_first: remembers_hit && !state.has_hit,
            is_first_crit: false,
            is_savage: has(Rule::SavageAttacker) && has_weapon && !state.has_used_savage,
            is_sneak: has(Rule::SneakAttack) && !state.has_used_sneak && !dice.takes_lowest,
            adds_advantage_dice: self.rules.has(Rule::OnAdvantage)
                && is_rolled
                && dice.has_advantage(),
        };
        let critical =
            Hit { is_critical: true, is_first_crit: remembers_crit && !state.has_crit, ..hit };
        let next_line = self.turn.lines.get(self.position + 1);
        let after_hit = TurnState {
            advantage_waits: if is_rolled {
                self.rules.has(Rule::Vex)
            } else {
                state.advantage_waits
            },
            has_hit: remembers_hit,
            has_used_savage: state.has_used_savage || hit.is_savage,
            has_used_sneak: state.has_used_sneak || hit.is_sneak,
            has_just_hit: next_line.is_some_and(|line| line.rules.has(Rule::EachHit)),
            ..state
        };
        let after_crit = TurnState { has_crit: remembers_crit, ..after_hit };
        let topple = self.rules.number(Rule::Topple).map(|dc| self.save_cases(dc));
        let falls = topple.map_or(0.0, |save| save.failure / (save.failure + save.success));

        let mut outcomes = Vec::new();
        for (weight, landing, next) in [
            (cases.success, Landing::Hit(hit), after_hit),
            (cases.critical_success, Landing::Hit(critical), after_crit),
        ] {
            let fallen = TurnState { is_target_down: true, ..next };
            outcomes.push(Outcome { weight: weight * (1.0 - falls), landing, next });
            outcomes.push(Outcome { weight: weight * falls, landing, next: fallen });
        }
        let next =
            TurnState { advantage_waits: has(Rule::StudiedAttacks), has_just_hit: false, ..state };
        let weight = cases.failure + cases.critical_failure;
        outcomes.push(Outcome { weight, landing: Landing::Miss, next });
        outcomes
    }

    fn dice(&self, state: TurnState) -> D20Roll {
        let gains_advantage = state.advantage_waits || state.is_target_down;
        D20Roll::of_attack(self.rules, &self.turn.rules, gains_advantage)
    }

    /// The equally likely cases of one attack or save from `state`. Those of other states divide
    /// the greatest.
    pub fn denominator(&self, state: TurnState) -> Option<u64> {
        let save_ways = D20Roll::of_save(&self.turn.rules).ways();
        if self.armour_class.is_none() {
            return Some(if self.rules.is_save() { save_ways } else { 1 });
        }
        let topple_ways = if self.rules.has(Rule::Topple) { save_ways } else { 1 };
        self.bonus_denominator?.checked_mul(self.dice(state).ways() * topple_ways)
    }
}

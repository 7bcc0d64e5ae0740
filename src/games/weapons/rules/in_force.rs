//! The rules in force on each line of a written weapon, and the turn that they make.

use az::SaturatingAs;

use super::{
    rules::{EDITIONS, Reach, Rule, Rules, USUAL_ARMOUR_CLASS, Value},
    turn::{Attack, Condition, Delivery, Feats, Line, MAX_ATTACKS, Save, TargetSave, Turn},
    written::{WrittenLine, WrittenWeapon},
};
use crate::dice::Expression;

/// The rules that have no meaning with degrees of success.
#[rustfmt::skip]
const NOT_IN_PATHFINDER: [Rule; 7] = [
    Rule::CritFrom, Rule::AutoCrit, Rule::Brutal, Rule::Graze, Rule::FirstCrit, Rule::Topple,
    Rule::Evasion,
];

/// The rules that hold for a weapon in a character's hands.
#[derive(Clone, Debug)]
pub struct RulesInForce {
    pub turn: Rules,
    pub lines: Vec<Rules>,
    /// Whether the armour class is the usual one, taken because a build needs one.
    pub assumes_armour_class: bool,
    /// Whether the target's save is a built-in build's guess.
    pub assumes_save: bool,
}

/// Why a weapon and a character make no turn.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TurnError {
    #[error("{} needs an armour class: add ', ac 15', or give --ac 15", .0.name())]
    NoArmourClass(Rule),
    #[error("{0} attacks are over the limit of {MAX_ATTACKS} in a turn: make fewer")]
    TooManyAttacks(u32),
    #[error("{} changes the weapon's dice, which are inside a max, min or count here: remove it", .0.name())]
    NoPlainDice(Rule),
    #[error("{} is not a rule of pf2e, where the degree of success decides: remove one of the two", .0.name())]
    NotInPathfinder(Rule),
}

impl RulesInForce {
    /// Lays a weapon's own rules over a character's.
    pub fn new(weapon: &WrittenWeapon, character: &Rules) -> Result<Self, TurnError> {
        let reaching =
            |rules: &Rules, reach| rules.filtered(|rule| rule.description().reach == reach);
        let mut turn =
            reaching(character, Reach::Turn).overridden_by(&weapon.turn_rules_beside(character));
        let mut inherited = character.clone();
        let mut lines = Vec::new();
        for (position, line) in weapon.lines.iter().enumerate() {
            lines.push(line.reached_by(&inherited, position).overridden_by(&line.rules));
            inherited = inherited.overridden_by(&reaching(&line.rules, Reach::Onward));
        }

        let is_set = |&rule: &Rule| turn.has(rule) || lines.iter().any(|line| line.has(rule));
        if let Some(rule) = NOT_IN_PATHFINDER.into_iter().find(is_set)
            && turn.has(Rule::Pathfinder)
        {
            return Err(TurnError::NotInPathfinder(rule));
        }
        let has_attack = weapon.lines.iter().any(|line| !line.is_save());
        let for_attacks = lines.iter().chain(has_attack.then_some(&turn)).flat_map(Rules::rules);
        let unmet = for_attacks.filter(|rule| rule.needs_armour_class()).min();
        let unmet = unmet.filter(|_| !turn.has(Rule::ArmourClass));
        match unmet {
            Some(rule) if weapon.build.is_none() => return Err(TurnError::NoArmourClass(rule)),
            Some(_) => turn = turn.with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS),
            None => {}
        }
        let attacks = lines.iter().map(|rules| u32::from(count(rules))).sum();
        if attacks > MAX_ATTACKS {
            return Err(TurnError::TooManyAttacks(attacks));
        }
        for (line, rules) in weapon.lines.iter().zip(&lines) {
            check_weapon_dice(line, &rules.overridden_by(&turn))?;
        }
        apply_pasted_bonuses(weapon, &mut lines);
        let assumes_save = weapon.is_save_a_guess && !character.has(Rule::TargetSave);
        Ok(Self { turn, lines, assumes_armour_class: unmet.is_some(), assumes_save })
    }

    /// The turn that a weapon makes under these rules.
    pub fn turn_of(&self, weapon: &WrittenWeapon) -> Turn {
        let rules = &self.turn;
        Turn {
            lines: weapon.lines.iter().zip(&self.lines).map(|(w, rules)| line(w, rules)).collect(),
            armour_class: rules.number(Rule::ArmourClass),
            target_save: TargetSave {
                bonus: rules.number(Rule::TargetSave).unwrap_or_default(),
                has_advantage: rules.has(Rule::SaveAdvantage) && !rules.has(Rule::SaveDisadvantage),
                has_disadvantage: rules.has(Rule::SaveDisadvantage)
                    && !rules.has(Rule::SaveAdvantage),
                has_evasion: rules.has(Rule::Evasion),
            },
            has_degrees: rules.has(Rule::Pathfinder),
            first_hit: rules.formula(Rule::FirstHit),
            first_crit: rules.formula(Rule::FirstCrit),
            feats: Feats {
                savage_attacker: rules.has(Rule::SavageAttacker),
                studied_attacks: rules.has(Rule::StudiedAttacks),
                elven_accuracy: rules.has(Rule::ElvenAccuracy),
                halfling_luck: rules.has(Rule::HalflingLuck),
            },
        }
    }

    /// Every rule that holds anywhere in the turn. Of two values, the earlier line's is given.
    pub fn all(&self) -> Rules {
        self.lines.iter().fold(self.turn.clone(), |all, line| line.overridden_by(&all))
    }
}

/// Refuses a rule that changes the weapon's dice, where they are no plain sum.
fn check_weapon_dice(line: &WrittenLine, rules: &Rules) -> Result<(), TurnError> {
    let is_inside =
        |term: usize| matches!(line.dice.as_ref().clone().sums_mut().get(term), Some(None));
    let changes = [Rule::GreatWeaponFighting, Rule::Brutal, Rule::SavageAttacker];
    let applies = |&rule: &Rule| rules.has(rule) && !line.is_save() && can_use(rule, line, rules);
    match changes.into_iter().find(applies) {
        Some(rule) if line.weapon_term.is_some_and(is_inside) => Err(TurnError::NoPlainDice(rule)),
        _ => Ok(()),
    }
}

/// A pasted bonus reaches as a written `to-hit` does, and gives way to one on its own line.
fn apply_pasted_bonuses(weapon: &WrittenWeapon, lines: &mut [Rules]) {
    let mut bonus = None;
    for (line, rules) in weapon.lines.iter().zip(lines) {
        bonus = line.pasted_bonus.or(bonus).filter(|_| !line.rules.has(Rule::ToHit));
        if let Some(bonus) = bonus.filter(|_| !line.is_save()) {
            rules.set(Rule::ToHit, Some(Value::Number(bonus)));
        }
    }
}

/// Whether a line has what a rule needs: a weapon for Savage Attacker, and for Great Weapon
/// Fighting one that is melee and, if it is named, in two hands.
pub fn can_use(rule: Rule, line: &WrittenLine, rules: &Rules) -> bool {
    let has_weapon = !rules.has(Rule::NoWeapon);
    let is_two_handed = rules.has(Rule::TwoHanded);
    match rule {
        Rule::SavageAttacker => has_weapon,
        Rule::GreatWeaponFighting => {
            has_weapon
                && !rules.has(Rule::Ranged)
                && line.named_weapon.is_none_or(|weapon| weapon.is_in_two_hands(is_two_handed))
        }
        _ => true,
    }
}

fn count(rules: &Rules) -> u8 {
    rules.number(Rule::Attacks).unwrap_or(1).saturating_as()
}

fn line(written: &WrittenLine, rules: &Rules) -> Line {
    let dice = if rules.has(Rule::TwoHanded) { &written.two_handed_dice } else { &written.dice };
    let save = |rule, takes_half| rules.number(rule).map(|dc| Save { dc, takes_half });
    let needs_crit = rules.has(Rule::IfCrit);
    Line {
        dice: dice.as_ref().clone(),
        damage: with_fighting_style(dice.as_ref().clone(), written, rules),
        count: count(rules),
        condition: Condition {
            needs_hit: rules.has(Rule::IfHit),
            needs_crit: (needs_crit || rules.has(Rule::IfNoCrit)).then_some(needs_crit),
        },
        is_resisted: rules.has(Rule::Resisted),
        delivery: match save(Rule::SaveHalf, true).or(save(Rule::SaveNone, false)) {
            Some(save) => Delivery::Save(save),
            None => Delivery::Attack(attack(written, rules)),
        },
    }
}

fn attack(written: &WrittenLine, rules: &Rules) -> Attack {
    let number = |rule| rules.number(rule).unwrap_or_default();
    Attack {
        bonus: rules.formula(Rule::ToHit).unwrap_or(Expression::Number(0)),
        has_advantage: rules.has(Rule::Advantage),
        has_disadvantage: rules.has(Rule::Disadvantage),
        crit_from: number(Rule::CritFrom),
        is_always_critical: rules.has(Rule::AutoCrit),
        has_weapon: can_use(Rule::SavageAttacker, written, rules),
        weapon_term: written.weapon_term,
        brutal_dice: number(Rule::Brutal).saturating_as(),
        graze: number(Rule::Graze),
        has_vex: rules.has(Rule::Vex),
        topple_dc: rules.number(Rule::Topple),
        double_from: rules.number(Rule::DoubleFrom),
    }
}

fn with_fighting_style(mut damage: Expression, written: &WrittenLine, rules: &Rules) -> Expression {
    let term = written.weapon_term.filter(|_| can_use(Rule::GreatWeaponFighting, written, rules));
    let pool = term.and_then(|term| damage.sums_mut().into_iter().nth(term)?);
    if let (Some(pool), Some(edition)) = (pool, rules.number(Rule::GreatWeaponFighting)) {
        let die = &mut pool.die;
        if edition == EDITIONS[0] {
            die.reroll_once.extend(1..=die.sides.min(2));
        } else {
            die.minimum = die.minimum.max(3);
        }
    }
    damage
}

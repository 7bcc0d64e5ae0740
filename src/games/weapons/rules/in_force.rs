//! The rules in force on each line of a written weapon, and the turn that they make.
//!
//! With the flags `--ac 15 --to-hit 7 --attacks 2`, the weapon `glaive+4, gwf 2024, then 1d4+4` has
//! `ac 15` for the turn, `to-hit 7, attacks 2, gwf 2024` on its first line, and `to-hit 7, gwf 2024`
//! on its second.

use az::SaturatingAs;

use super::{
    rules::{EDITIONS, Reach, Rule, Rules, Value},
    turn::{Attack, Condition, Delivery, Feats, Line, Save, TargetSave, Turn},
    written::{WrittenLine, WrittenWeapon},
};
use crate::dice::{Expression, Operator};

/// The rules that hold for a weapon in a character's hands.
#[derive(Clone, Debug)]
pub struct RulesInForce {
    pub turn: Rules,
    pub lines: Vec<Rules>,
    /// Whether the armour class is the usual one, taken because a build needs one.
    pub assumes_armour_class: bool,
    /// Whether the target's save is a built-in build's usual one.
    pub assumes_save: bool,
    /// The first rule that asks for an armour class, if any does.
    pub asks_for_armour_class: Option<Rule>,
}

impl RulesInForce {
    /// Lays a weapon's own rules over a character's.
    pub fn new(weapon: &WrittenWeapon, character: &Rules) -> Self {
        let mut turn = character.reaching(Reach::Turn);
        if weapon.build.is_some() && weapon.turn_rules.has(Rule::SneakAttack) {
            // The flag is for the other weapons: these are the build's own dice for a first hit.
            turn.set(Rule::FirstHit, None);
        }
        let turn = turn.overridden_by(&weapon.turn_rules);
        let mut inherited = character.clone();
        let mut lines = Vec::new();
        for (position, line) in weapon.lines.iter().enumerate() {
            lines.push(line.reached_by(&inherited, position).overridden_by(&line.rules));
            inherited = inherited.overridden_by(&line.rules.reaching(Reach::Onward));
        }

        let rolls_to_hit = weapon.lines.iter().any(WrittenLine::rolls_to_hit);
        let rules = lines.iter().chain([&turn]).flat_map(Rules::rules);
        let asks_for_armour_class =
            rules.filter(|rule| rolls_to_hit && rule.needs_armour_class()).min();
        apply_pasted_bonuses(weapon, &mut lines);
        Self {
            turn,
            lines,
            assumes_armour_class: false,
            assumes_save: false,
            asks_for_armour_class,
        }
    }

    /// The turn that `weapon` makes under these rules.
    pub fn turn_of(&self, weapon: &WrittenWeapon) -> Turn {
        let rules = &self.turn;
        let lines = weapon.lines.iter().zip(&self.lines);
        Turn {
            lines: lines.map(|(written, rules)| line(written, rules)).collect(),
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
            sneak_attack: rules.formula(Rule::SneakAttack),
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

    /// Each value that `rule` has anywhere in the turn.
    pub fn values(&self, rule: Rule) -> impl Iterator<Item = &Value> {
        self.lines.iter().chain([&self.turn]).filter_map(move |rules| rules.get(rule))
    }
}

/// A pasted bonus reaches as a written `to-hit` does, and gives way to one on its own line.
fn apply_pasted_bonuses(weapon: &WrittenWeapon, lines: &mut [Rules]) {
    let mut bonus = None;
    for (line, rules) in weapon.lines.iter().zip(lines) {
        bonus = if line.rules.has(Rule::ToHit) { None } else { line.pasted_bonus.or(bonus) };
        if bonus.is_some() && line.rolls_to_hit() {
            rules.set(Rule::ToHit, bonus.map(Value::Number));
        }
    }
}

/// Whether `line` has what `rule` needs: a weapon for Savage Attacker, and for Great Weapon
/// Fighting one that is melee and, if it is named, in two hands.
pub fn can_use(rule: Rule, line: &WrittenLine, rules: &Rules) -> bool {
    let has_weapon = !rules.has(Rule::NoWeapon);
    let is_two_handed = rules.has(Rule::TwoHanded);
    match rule {
        Rule::SavageAttacker => has_weapon,
        Rule::GreatWeaponFighting => {
            has_weapon
                && !line.is_ranged()
                && line.named_weapon.is_none_or(|weapon| weapon.is_in_two_hands(is_two_handed))
        }
        _ => true,
    }
}

/// How many attacks or saves a line with these `rules` makes.
pub fn count(rules: &Rules) -> u8 {
    rules.number(Rule::Attacks).unwrap_or(1).saturating_as()
}

fn line(written: &WrittenLine, rules: &Rules) -> Line {
    let first_type =
        if rules.has(Rule::TwoHanded) { &written.two_handed_dice } else { &written.dice };
    let with_other_types = |first_type| {
        let add = |sum: Expression, other: &Expression| {
            Expression::Operation(sum.into(), Operator::Add, other.clone().into())
        };
        written.other_types.iter().fold(first_type, add)
    };
    let styled = with_fighting_style(first_type.as_ref().clone(), written, rules);
    let is_resisted = rules.has(Rule::Resisted);
    let (damage, other_types) = if is_resisted {
        (styled, written.other_types.to_vec())
    } else {
        (with_other_types(styled), Vec::new())
    };
    let needs_crit = rules.has(Rule::IfCrit);
    Line {
        dice: with_other_types(first_type.as_ref().clone()),
        damage,
        other_types,
        count: count(rules),
        condition: Condition {
            needs_hit: rules.has(Rule::IfHit),
            needs_crit: (needs_crit || rules.has(Rule::IfNoCrit)).then_some(needs_crit),
        },
        is_resisted,
        delivery: match save(rules) {
            Some(save) => Delivery::Save(save),
            None => Delivery::Attack(attack(written, rules)),
        },
    }
}

fn save(rules: &Rules) -> Option<Save> {
    Some(Save {
        dc: rules.number(Rule::SaveHalf).or(rules.number(Rule::SaveNone))?,
        takes_half: rules.has(Rule::SaveHalf),
        allows_evasion: !rules.has(Rule::NoEvasion),
        follows_each_hit: rules.has(Rule::EachHit),
    })
}

fn attack(written: &WrittenLine, rules: &Rules) -> Attack {
    let number = |rule| rules.number(rule).unwrap_or_default();
    Attack {
        is_automatic: rules.has(Rule::AutoHit),
        // Only an attack that is never rolled gets this far without a bonus.
        bonus: rules.formula(Rule::ToHit).unwrap_or(Expression::Number(0)),
        has_advantage: rules.has(Rule::Advantage),
        has_disadvantage: rules.has(Rule::Disadvantage),
        crit_from: number(Rule::CritFrom),
        is_always_critical: rules.has(Rule::AutoCrit),
        has_weapon: can_use(Rule::SavageAttacker, written, rules),
        weapon_term: written.weapon_term,
        brutal_dice: number(Rule::Brutal).saturating_as(),
        on_advantage: rules.formula(Rule::OnAdvantage),
        graze: number(Rule::Graze),
        has_vex: rules.has(Rule::Vex),
        topple_dc: rules.number(Rule::Topple),
        double_from: rules.number(Rule::DoubleFrom),
    }
}

fn with_fighting_style(mut damage: Expression, written: &WrittenLine, rules: &Rules) -> Expression {
    if let Some(edition) = rules.number(Rule::GreatWeaponFighting)
        && can_use(Rule::GreatWeaponFighting, written, rules)
        && let Some(term) = written.weapon_term
        && let Some(Some(pool)) = damage.sums_mut().into_iter().nth(term)
    {
        let die = &mut pool.die;
        if edition == EDITIONS[0] {
            die.reroll_once.extend(1..=die.sides.min(2));
        } else {
            die.minimum = die.minimum.max(3);
        }
    }
    damage
}

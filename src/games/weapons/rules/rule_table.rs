//! The table of rules. It feeds the flags, the rules after a comma, the character panel and the
//! editor's completions.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use az::SaturatingAs;

use crate::dice::Expression;

pub const ARMOUR_CLASSES: RangeInclusive<i32> = 0..=99;
/// The armour class that is taken when one is needed and none is given.
pub const USUAL_ARMOUR_CLASS: i32 = 15;
/// The bonus to hit in examples and drafts. It is never assumed.
pub const USUAL_BONUS: i32 = 7;
/// The health of the target when no rule gives one.
pub const DEFAULT_TARGET_HEALTH: u16 = 30;
/// The most turns for which the chance to fell a target is given.
pub const MAX_TURNS: u16 = 50;
/// The barbarian of the exercise doubles a roll from this number up.
pub const BARBARIAN_FROM: i32 = 11;
/// The editions that have a Great Weapon Fighting of their own.
pub const EDITIONS: [i32; 2] = [2014, 2024];

/// Which lines of a turn a rule is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The whole turn, wherever it is written.
    Turn,
    /// Its line and the later ones, until it is given again. As a flag, from the first line.
    Onward,
    /// Its own line. As a flag, every line.
    Line,
    /// Its own line. As a flag, the first line.
    FirstLine,
    /// Its own line. It has no flag.
    WrittenLine,
}

/// The kind of value that a rule takes, with the one to offer first.
#[derive(Clone, PartialEq)]
pub enum Takes {
    /// None: the rule is on or off.
    Nothing,
    Number(RangeInclusive<i32>, i32),
    /// One of the [`EDITIONS`].
    Edition,
    /// A number, or a small formula with dice in it.
    Bonus,
    Dice(&'static str),
}

/// How a line's damage reaches the target.
#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    AttackRoll,
    AutoHit,
    Save,
}

/// The kind of line that a rule has any effect on.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    /// A line that can hit, with a roll or without.
    Attack,
    /// A line that rolls to hit, and so an armour class too.
    AttackRoll,
    Save,
}

/// A rule's row of the table.
pub struct Description {
    /// How it is typed after a comma, and as a flag without the dashes.
    pub name: &'static str,
    pub title: &'static str,
    pub reach: Reach,
    pub needs: Needs,
    pub takes: Takes,
    pub help: &'static str,
}

/// Makes [`Rule`] from a table, whose columns are the fields of a [`Description`].
macro_rules! rules {
    ($($rule:ident: $name:expr, $title:expr, $reach:ident, $needs:ident, $takes:expr, $help:expr;)*) => {
        /// One thing that can be said about a turn. Rules are always listed in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rule { $($rule),* }

        impl Rule {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$rule),*];

            pub fn description(self) -> Description {
                use Takes::{Bonus, Dice, Edition, Nothing, Number};
                let (name, title, reach, needs, takes, help) = match self {
                    $(Self::$rule => ($name, $title, Reach::$reach, Needs::$needs, $takes, $help)),*
                };
                Description { name, title, reach, needs, takes, help }
            }
        }
    };
}

rules! {
    ArmourClass: "ac", "Armour class", Turn, Nothing, Number(ARMOUR_CLASSES, USUAL_ARMOUR_CLASS),
        "The armour class; without it, every attack hits";
    ToHit: "to-hit", "To hit", Onward, AttackRoll, Bonus,
        "Added to the d20, with any dice: 7+1d4 for Bless";
    Advantage: "advantage", "Advantage", Line, AttackRoll, Nothing,
        "Attack with the higher of two d20";
    Disadvantage: "disadvantage", "Disadvantage", Line, AttackRoll, Nothing,
        "Attack with the lower of two d20; it cancels advantage";
    CritFrom: "crit-from", "Critical from", Onward, AttackRoll, Number(2..=20, 19),
        "The least natural roll that is a critical hit";
    AutoHit: "auto-hit", "Always hits", WrittenLine, Attack, Nothing,
        "An ordinary hit with no attack roll: Magic Missile";
    AutoCrit: "auto-crit", "Always critical", Line, AttackRoll, Nothing,
        "Every hit is a critical hit, as on a paralysed target";
    Brutal: "brutal", "Brutal dice", Onward, AttackRoll, Number(0..=10, 1),
        "Extra dice of the weapon's size on a critical hit";
    Graze: "graze", "Graze", Line, AttackRoll, Number(0..=99, 4),
        "The damage that a miss still deals";
    Attacks: "attacks", "Attacks", FirstLine, Nothing, Number(1..=10, 2),
        "The attacks of a line; as a flag, of the first line";
    GreatWeaponFighting: "gwf", "Great weapon", Onward, Attack, Edition,
        "Great Weapon Fighting: reroll 1 and 2; in 2024, count 3";
    SavageAttacker: "savage-attacker", "Savage Attacker", Turn, Attack, Nothing,
        "The first hit rolls the weapon twice and keeps the best";
    TwoHanded: "two-handed", "Two-handed", Onward, Attack, Nothing,
        "A versatile weapon uses its larger die";
    NoWeapon: "no-weapon", "No weapon", WrittenLine, Nothing, Nothing,
        "A spell or a fist: no gwf, and no savage-attacker";
    Ranged: "ranged", "Ranged", WrittenLine, Attack, Nothing,
        "A ranged attack: no gwf, and no topple before it";
    FirstHit: "first-hit", "First hit adds", Turn, Attack, Dice("2d8"),
        "Dice added to a turn's first hit: a smite";
    SneakAttack: "sneak-attack", "Sneak Attack", Turn, Attack, Dice("3d6"),
        "Dice added to the first hit without disadvantage";
    FirstCrit: "first-crit", "First crit adds", Turn, AttackRoll, Dice("2d8"),
        "Dice added to the first critical hit: a saved smite";
    OnAdvantage: "on-advantage", "Advantage adds", WrittenLine, Attack, Dice("1d6"),
        "Dice added to each hit that was rolled with advantage";
    Vex: "vex", "Vex", Line, AttackRoll, Nothing,
        "After a hit that deals damage, the next has advantage";
    Topple: "topple", "Topple DC", Line, AttackRoll, Number(0..=99, 15),
        "A hit forces this save, or later attacks have advantage";
    StudiedAttacks: "studied-attacks", "Studied Attacks", Turn, AttackRoll, Nothing,
        "After a miss, the next attack roll has advantage";
    ElvenAccuracy: "elven-accuracy", "Elven Accuracy", Turn, AttackRoll, Nothing,
        "Advantage is the highest of three d20";
    HalflingLuck: "halfling-luck", "Halfling Luck", Turn, AttackRoll, Nothing,
        "Reroll one d20 of an attack that shows 1";
    IfHit: "if-hit", "After a hit", WrittenLine, Nothing, Nothing,
        "Only if the lines before had a hit: Cleave";
    IfCrit: "if-crit", "After a critical", WrittenLine, Nothing, Nothing,
        "Only if the lines before had a critical hit: Hew";
    IfNoCrit: "if-no-crit", "After no critical", WrittenLine, Nothing, Nothing,
        "Only if the lines before had no critical hit";
    SaveHalf: "save-half", "Save for half", WrittenLine, Nothing, Number(0..=99, 15),
        "No attack: a save against this DC halves it: Fireball";
    SaveNone: "save-none", "Save for none", WrittenLine, Nothing, Number(0..=99, 15),
        "No attack: a save against this DC stops it: a cantrip";
    EachHit: "each-hit", "For each hit", WrittenLine, Save, Nothing,
        "A save for each hit of the line before: poison";
    NoEvasion: "no-evasion", "No evasion", WrittenLine, Save, Nothing,
        "Not a Dexterity save, so evasion does not help";
    Resisted: "resisted", "Resisted", Line, Nothing, Nothing,
        "The target resists: each damage is halved, rounded down";
    DoubleFrom: "double-from", "Double from", Onward, Attack, Number(0..=1_000_000_000, BARBARIAN_FROM),
        "The classroom's barbarian: double a hit of this or more";
    TargetSave: "target-save", "Target's save", Turn, Nothing, Number(-99..=99, 2),
        "The target's bonus to its saving throws";
    SaveAdvantage: "save-advantage", "Save advantage", Turn, Nothing, Nothing,
        "The target saves with the higher of two d20";
    SaveDisadvantage: "save-disadvantage", "Save disadv.", Turn, Nothing, Nothing,
        "The target saves with the lower of two d20";
    Evasion: "evasion", "Evasion", Turn, Nothing, Nothing,
        "A save for half takes none, and half if it fails";
    Pathfinder: "pf2e", "Pathfinder 2e", Turn, Nothing, Nothing,
        "Pathfinder's degrees of success: 10 over is critical";
    TargetHealth: "target-hp", "Target's health", Turn, Nothing, Number(1..=9999, DEFAULT_TARGET_HEALTH.into()),
        "Also give the chance to fell such a target by each turn";
}

impl Rule {
    /// How it is typed.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// The rules that can be set for every weapon, by a flag or in the character panel.
    pub fn flags() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|rule| rule.description().reach != Reach::WrittenLine)
    }

    /// Whether the rule means nothing without an armour class.
    pub fn needs_armour_class(self) -> bool {
        self.description().needs == Needs::AttackRoll
            || matches!(self, Self::IfCrit | Self::IfNoCrit)
    }

    /// Whether it can stand on a line of this `kind`.
    pub fn suits(self, kind: LineKind) -> bool {
        let Description { reach, needs, .. } = self.description();
        match needs {
            _ if reach == Reach::Turn => true,
            Needs::Nothing => true,
            Needs::Attack => kind != LineKind::Save,
            Needs::AttackRoll => kind == LineKind::AttackRoll,
            Needs::Save => kind == LineKind::Save,
        }
    }

    /// The number that is the same as not setting the rule, if there is one.
    pub fn neutral(self) -> Option<i32> {
        match self {
            Self::Brutal | Self::Graze | Self::TargetSave => Some(0),
            Self::CritFrom => Some(20),
            Self::Attacks => Some(1),
            _ => None,
        }
    }

    /// The value to offer first, as it is typed; empty for a rule that takes none.
    pub fn usual_value(self) -> String {
        match self.description().takes {
            Takes::Nothing => String::new(),
            Takes::Number(_, usual) => usual.to_string(),
            Takes::Edition => EDITIONS[0].to_string(),
            Takes::Bonus => USUAL_BONUS.to_string(),
            Takes::Dice(usual) => usual.into(),
        }
    }

    /// The rule with that value: "attacks 2".
    pub fn example(self) -> String {
        format!("{} {}", self.name(), self.usual_value()).trim_end().into()
    }
}

/// What a rule has been set to.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    On,
    Number(i32),
    Dice(Expression),
    /// Dice that were written with the name of a weapon, which `pf2e` refuses: `first-hit dagger`.
    NamedDice(Expression, &'static str),
}

/// Rules with their values, as they were given: by flags, or for one line or turn.
#[derive(Clone, Default, PartialEq)]
pub struct Rules(BTreeMap<Rule, Value>);

impl Rules {
    pub fn get(&self, rule: Rule) -> Option<&Value> {
        self.0.get(&rule)
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.0.contains_key(&rule)
    }

    /// The number that `rule` is set to, or else its [neutral](Rule::neutral) one.
    pub fn number(&self, rule: Rule) -> Option<i32> {
        match self.get(rule) {
            Some(&Value::Number(number)) => Some(number),
            Some(_) => None,
            None => rule.neutral(),
        }
    }

    /// The dice or the number that `rule` is set to, as a formula.
    pub fn formula(&self, rule: Rule) -> Option<Expression> {
        match self.get(rule) {
            Some(Value::Dice(dice) | Value::NamedDice(dice, _)) => Some(dice.clone()),
            _ => self.number(rule).map(Expression::Number),
        }
    }

    /// The first weapon that is named in the value of a rule.
    pub fn named_weapon(&self) -> Option<&'static str> {
        self.0.values().find_map(|value| match value {
            Value::NamedDice(_, name) => Some(*name),
            _ => None,
        })
    }

    /// `None` clears the rule.
    pub fn set(&mut self, rule: Rule, value: Option<Value>) {
        match value {
            Some(value) => self.0.insert(rule, value),
            None => self.0.remove(&rule),
        };
    }

    /// The rules that are set.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.0.keys().copied()
    }

    /// Those of these rules for which `is_kept` is true.
    pub fn filtered(&self, is_kept: impl Fn(Rule) -> bool) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|&rule, _| is_kept(rule));
        kept
    }

    /// Those of these rules that have this `reach`.
    pub fn reaching(&self, reach: Reach) -> Self {
        self.filtered(|rule| rule.description().reach == reach)
    }

    /// These rules and `others`. Where both have a rule, `others` wins.
    pub fn overridden_by(&self, others: &Self) -> Self {
        let mut both = self.clone();
        both.0.extend(others.0.clone());
        both
    }

    /// These rules, with `rule` set to `number` unless it is set already.
    pub fn with_default(&self, rule: Rule, number: i32) -> Self {
        Self([(rule, Value::Number(number))].into()).overridden_by(self)
    }

    /// These rules for a barbarian, who keeps a threshold that is already set.
    pub fn for_barbarian(&self) -> Self {
        self.with_default(Rule::DoubleFrom, BARBARIAN_FROM)
    }

    /// Each rule as it would be typed after a comma.
    pub fn to_strings(&self) -> Vec<String> {
        let spell = |(rule, value): (&Rule, &Value)| match value {
            Value::On => rule.name().into(),
            _ => format!("{} {value}", rule.name()),
        };
        self.0.iter().map(spell).collect()
    }

    /// `start` and then these rules, as in "1d8+3, to-hit 5, vex".
    pub fn after(&self, start: &str) -> String {
        [vec![start.into()], self.to_strings()].concat().join(", ")
    }
}

/// What the rules of one line make of it.
impl Rules {
    pub fn kind(&self) -> LineKind {
        if self.is_save() {
            LineKind::Save
        } else if self.has(Rule::AutoHit) {
            LineKind::AutoHit
        } else {
            LineKind::AttackRoll
        }
    }

    pub fn save_dc(&self) -> Option<i32> {
        self.number(Rule::SaveHalf).or(self.number(Rule::SaveNone))
    }

    pub fn is_save(&self) -> bool {
        self.save_dc().is_some()
    }

    pub fn rolls_to_hit(&self) -> bool {
        self.kind() == LineKind::AttackRoll
    }

    /// How many attacks or saves the line makes.
    pub fn count(&self) -> u8 {
        self.number(Rule::Attacks).unwrap_or(1).saturating_as()
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_strings().fmt(formatter)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On => formatter.write_str("on"),
            Self::Number(number) => number.fmt(formatter),
            Self::Dice(dice) | Self::NamedDice(dice, _) => dice.fmt(formatter),
        }
    }
}

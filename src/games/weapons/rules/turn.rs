//! A turn with its rules applied: all that the exact side and the trials are both given.

use crate::dice::{Expression, Keep, Pool};

/// The most lines in a turn.
pub const MAX_LINES: usize = 6;
/// The most attacks and saves in a turn.
pub const MAX_ATTACKS: u32 = 20;

/// What a character does to one target in one turn.
#[derive(Clone, Debug)]
pub struct Turn {
    pub lines: Vec<Line>,
    /// `None` when every attack is an ordinary hit.
    pub armour_class: Option<i32>,
    pub target_save: TargetSave,
    /// Whether attacks and saves have the four degrees of success of Pathfinder's second edition.
    pub has_degrees: bool,
    /// Added to the first hit.
    pub first_hit: Option<Expression>,
    /// Added to the first hit that was not rolled with disadvantage.
    pub sneak_attack: Option<Expression>,
    /// Added to the first critical hit.
    pub first_crit: Option<Expression>,
    pub feats: Feats,
}

/// How the target makes its saving throws.
#[derive(Clone, Copy, Debug)]
pub struct TargetSave {
    pub bonus: i32,
    /// It never has both.
    pub has_advantage: bool,
    pub has_disadvantage: bool,
    pub has_evasion: bool,
}

/// The abilities that hold for a whole turn.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "a character may have any of them")]
pub struct Feats {
    pub savage_attacker: bool,
    pub studied_attacks: bool,
    pub elven_accuracy: bool,
    pub halfling_luck: bool,
}

/// One attack or save, which is made `count` times.
#[derive(Clone, Debug)]
pub struct Line {
    /// The formula, before any rule changes it.
    pub dice: Expression,
    /// The formula with any fighting style worked into the weapon's dice.
    pub damage: Expression,
    /// Damage of further types, where resistance rounds each by itself. Without resistance they
    /// are part of `damage`, and this is empty.
    pub other_types: Vec<Expression>,
    /// How many attacks or saves there are.
    pub count: u8,
    pub condition: Condition,
    pub is_resisted: bool,
    pub delivery: Delivery,
}

/// What the lines before a line must have had, for it to happen.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub needs_hit: bool,
    /// Whether there must have been a critical hit, or must have been none.
    pub needs_crit: Option<bool>,
}

/// How a line's damage reaches the target.
#[derive(Clone, Debug)]
pub enum Delivery {
    Attack(Attack),
    Save(Save),
}

/// A roll against the armour class, and what follows from it.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "an attack may have any of them")]
pub struct Attack {
    /// Whether it is an ordinary hit without any roll.
    pub is_automatic: bool,
    /// Added to the d20.
    pub bonus: Expression,
    pub has_advantage: bool,
    pub has_disadvantage: bool,
    /// The least natural roll that is a critical hit.
    pub crit_from: i32,
    pub is_always_critical: bool,
    /// Whether it is made with a weapon, and so can use Savage Attacker.
    pub has_weapon: bool,
    /// Which dice term of the damage is the weapon's own, if any is.
    pub weapon_term: Option<usize>,
    pub brutal_dice: u16,
    /// Added to each hit that was rolled with advantage.
    pub on_advantage: Option<Expression>,
    pub graze: i32,
    pub has_vex: bool,
    /// The DC of the save that the target must make after a hit, or fall.
    pub topple_dc: Option<i32>,
    pub double_from: Option<i32>,
}

/// A saving throw by the target.
#[derive(Clone, Copy, Debug)]
pub struct Save {
    pub dc: i32,
    /// Whether a success still takes half of the damage.
    pub takes_half: bool,
    /// Whether it is a Dexterity save, the only kind that Evasion helps against.
    pub allows_evasion: bool,
    /// Whether it is made once for each hit of the last line of attacks before it.
    pub follows_each_hit: bool,
}

impl Turn {
    /// Whether any of its lines is an attack, and not a save.
    pub fn has_attack(&self) -> bool {
        self.lines.iter().any(|line| line.attack().is_some())
    }

    /// Whether an armour class matters to it.
    pub fn rolls_to_hit(&self) -> bool {
        self.lines.iter().filter_map(Line::attack).any(|attack| !attack.is_automatic)
    }

    /// Whether the target's bonus to saves matters to it.
    pub fn forces_a_save(&self) -> bool {
        self.lines.iter().any(|line| line.attack().is_none_or(|attack| attack.topple_dc.is_some()))
    }

    /// The armour class that `attack` is rolled against, or `None` if it hits without a roll.
    pub fn armour_class_for(&self, attack: &Attack) -> Option<i32> {
        if attack.is_automatic { None } else { self.armour_class }
    }
}

impl Line {
    /// Its attack, unless it is a save.
    pub fn attack(&self) -> Option<&Attack> {
        match &self.delivery {
            Delivery::Attack(attack) => Some(attack),
            Delivery::Save(_) => None,
        }
    }

    /// Whether it has the rule `each-hit`.
    pub fn follows_each_hit(&self) -> bool {
        matches!(self.delivery, Delivery::Save(Save { follows_each_hit: true, .. }))
    }
}

impl Attack {
    /// The extra dice that a critical hit adds to the weapon's own.
    pub fn brutal_pool(&self, weapon_dice: &Pool) -> Pool {
        Pool { count: self.brutal_dice, die: weapon_dice.die.clone(), keep: Keep::All }
    }
}

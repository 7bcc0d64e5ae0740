//! The rules of a round. The quest, the single duel and both solvers play by these and no others.

use super::{
    FightState, Foe, Gear, Intent, Move, RoundResult, Sides, Trait, WeaponDice, moves::Temper,
};
use crate::games::fight::Fighter;

/// Every number that the rounds of one fight depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matchup {
    pub max_health: Sides,
    /// The highest roll of the player's own blade, which is also what a curd heals.
    pub blade: u16,
    pub gear: Gear,
    pub foe_max_roll: u16,
    pub foe_bonus: u16,
    pub temper: Temper,
    pub foe_trait: Option<Trait>,
}

impl Matchup {
    pub fn new(you: &Fighter, gear: Gear, foe: &Foe) -> Self {
        Self {
            max_health: Sides { yours: you.max_health(), foes: foe.health },
            blade: you.max_damage(),
            gear,
            foe_max_roll: foe.fighter.max_damage(),
            foe_bonus: foe.fighter.bonus,
            temper: foe.temper,
            foe_trait: foe.foe_trait,
        }
    }

    /// The weapon in the player's hand.
    pub fn weapon(&self) -> WeaponDice {
        self.gear.weapon.unwrap_or(WeaponDice::blade(self.blade))
    }

    /// The highest roll of each side, before any horn.
    pub fn max_rolls(&self) -> Sides {
        Sides { yours: self.weapon().most(), foes: self.foe_max_roll }
    }

    /// The player's roll when the weapon's dice show `total`: the same, unless a horn doubles it.
    pub fn roll(&self, total: u16) -> u16 {
        if total + self.gear.horn > self.weapon().most() { 2 * total } else { total }
    }

    /// Each roll that the player can have, lowest first, with its chance.
    pub fn roll_chances(&self) -> Vec<(u16, f64)> {
        let ways = self.weapon().ways();
        let all: f64 = ways.iter().map(|(_, ways)| ways).sum();
        ways.into_iter().map(|(total, ways)| (self.roll(total), ways / all)).collect()
    }

    /// Whether a blow can cost the player a curd.
    pub fn can_steal(&self) -> bool {
        matches!(self.foe_trait, Some(Trait::Thief(_)))
    }

    /// Whether the foe rages in a round that it starts with `foe_health`.
    pub fn is_raging(&self, foe_health: u16) -> bool {
        matches!(self.foe_trait, Some(Trait::Rage(_))) && 2 * foe_health <= self.max_health.foes
    }

    /// The foe's blow when its die shows `roll`, after any rage, smash, helm and mail.
    pub fn blow(&self, intent: Intent, roll: u16, is_raging: bool) -> u16 {
        let rage = match self.foe_trait {
            Some(Trait::Rage(amount)) if is_raging => amount,
            _ => 0,
        };
        let plain = roll + self.foe_bonus + rage;
        let blow = match intent {
            Intent::Strike => plain,
            Intent::Smash if self.gear.has_helm => plain + plain / 2,
            Intent::Smash => 2 * plain,
            Intent::Taunt => 0,
        };
        blow.saturating_sub(self.gear.mail)
    }

    /// What holding `curds` adds to a strike.
    pub fn bonus(&self, curds: u16) -> u16 {
        curds * self.gear.cheddar.unwrap_or(1)
    }

    /// What the player's strike deals when the weapon's dice show `total`.
    pub fn strike(&self, state: FightState, total: u16) -> u16 {
        let plain = self.roll(total) + self.bonus(state.curds);
        let damage = if state.has_riposte { 2 * plain } else { plain };
        match self.foe_trait {
            Some(Trait::Armour(amount)) => damage.saturating_sub(amount),
            Some(Trait::Cap(amount)) => damage.min(amount),
            _ => damage,
        }
    }

    /// What the spikes deal when the player parries `intent`.
    pub fn parry(&self, intent: Intent) -> u16 {
        if intent == Intent::Taunt { 0 } else { self.gear.spikes }
    }

    /// The foe's `health` after `damage`. A stubborn foe keeps 1 unless the hit is big enough.
    pub fn foe_health_after(&self, health: u16, damage: u16) -> u16 {
        let left = health.saturating_sub(damage);
        match self.foe_trait {
            Some(Trait::Stubborn(amount)) if damage < amount => left.max(1),
            _ => left,
        }
    }

    pub fn health_after_eating(&self, health: u16) -> u16 {
        (health + self.blade).min(self.max_health.yours)
    }

    /// What the player takes from `blow` after making `choice`.
    pub fn taken(&self, choice: Move, blow: u16) -> u16 {
        match choice {
            Move::Parry => (blow / 2).saturating_sub(self.gear.shield),
            Move::Eat if self.gear.has_fondue => blow / 2,
            Move::Strike | Move::Eat => blow,
        }
    }

    /// Plays a round with a move that `before` allows. `rolls` are each side's dice as they fell.
    pub fn resolve(
        &self,
        before: FightState,
        intent: Intent,
        choice: Move,
        rolls: Sides,
    ) -> RoundResult {
        let dealt = match choice {
            Move::Strike => self.strike(before, rolls.yours),
            Move::Parry => self.parry(intent),
            Move::Eat => 0,
        };
        let Sides { yours, foes } = before.health;
        let blow = self.blow(intent, rolls.foes, self.is_raging(foes));
        let wounded = FightState {
            health: Sides { yours, foes: self.foe_health_after(foes, dealt) },
            ..before
        };
        let result = self.finish_round(wounded, intent, choice, blow);
        RoundResult { damage: Sides { yours: dealt, foes: result.damage.foes }, ..result }
    }

    /// What a round does to the player, once the foe has taken its damage.
    pub fn finish_round(
        &self,
        state: FightState,
        intent: Intent,
        choice: Move,
        blow: u16,
    ) -> RoundResult {
        let Sides { yours, foes } = state.health;
        let eats = choice == Move::Eat;
        let healed = if eats { self.health_after_eating(yours) - yours } else { 0 };
        let taken = if foes == 0 && self.gear.has_boots { 0 } else { self.taken(choice, blow) };
        let stolen = match self.foe_trait {
            Some(Trait::Thief(amount)) if taken >= amount => 1,
            _ => 0,
        };
        let after = FightState {
            health: Sides { yours: (yours + healed).saturating_sub(taken), foes },
            curds: (state.curds - choice.curds_eaten()).saturating_sub(stolen),
            has_riposte: choice.readies_riposte(intent),
        };
        RoundResult { damage: Sides { yours: 0, foes: taken }, healed, after }
    }
}

//! Rolling every die of a turn, for many trials at once. No chance is ever calculated here.
//!
//! Each roll is a column with one value for each trial. For `1d6, to-hit 0, ac 11` and three trials,
//! the d20 may be `[4, 20, 13]`, the d6 `[5, 2, 6]` and the d6 for critical hits `[1, 3, 1]`. Every
//! die is rolled in every trial, and those that do not count become 0, so the damage is `[0, 5, 6]`.
//!
//! A seed's rolls depend on the order in which columns are drawn, so a new rule must draw only in
//! turns that have it.

use std::cmp::Ordering;

use super::turn::{Attack, Delivery, Line, Save, Turn};
use crate::dice::{
    Cancellation, Cancelled, Expression, Pool, Roller,
    rolling::{self, Column, add, map, roll_pool, zip},
};

/// How one trial's turn has gone so far.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "these facts are independent")]
struct TurnSoFar {
    has_advantage: bool,
    has_toppled: bool,
    has_hit: bool,
    has_weapon_hit: bool,
    has_crit: bool,
    has_sneaked: bool,
    /// The hits of the last line of attacks.
    hits_of_line: u8,
}

impl TurnSoFar {
    /// `Greater` if `attack` is rolled with advantage now, and `Less` if with disadvantage.
    fn edge(self, attack: &Attack) -> Ordering {
        let has_advantage = attack.has_advantage || self.has_advantage || self.has_toppled;
        has_advantage.cmp(&attack.has_disadvantage)
    }
}

/// How an attack roll came out.
#[derive(Clone, Copy, PartialEq)]
enum AttackResult {
    Miss,
    Hit,
    Critical,
}

/// A degree of success in Pathfinder, from 0 for a critical failure to 3 for a critical success.
fn degree(natural: i32, bonus: i32, dc: i32) -> i32 {
    let by_total: i32 = match natural + bonus - dc {
        ..=-10 => 0,
        -9..0 => 1,
        0..10 => 2,
        10.. => 3,
    };
    match natural {
        1 => (by_total - 1).max(0),
        20 => (by_total + 1).min(3),
        _ => by_total,
    }
}

/// Rolls a fight's first turn `trials` times, and gives the damage of each.
pub fn roll_turns(
    turn: &Turn,
    trials: usize,
    roller: &mut Roller,
    cancellation: Cancellation,
) -> Result<Column, Cancelled> {
    let mut rolls =
        TurnRolls { turn, trials, roller, progress: vec![TurnSoFar::default(); trials] };
    let mut total: Option<Column> = None;
    let mut most_hits = 1;
    for (position, line) in turn.lines.iter().enumerate() {
        let mut takes_part = rolls.who_takes_part(line);
        if line.attack().is_some() {
            most_hits = line.count;
            rolls.progress.iter_mut().for_each(|so_far| so_far.hits_of_line = 0);
        }
        let repeats = if line.follows_each_hit() { most_hits } else { 1 };
        for number in 0..line.count * repeats {
            cancellation.check()?;
            if line.follows_each_hit() {
                let has_enough_hits =
                    |so_far: &TurnSoFar| number < so_far.hits_of_line * line.count;
                takes_part = Some(rolls.progress.iter().map(has_enough_hits).collect());
            }
            let mut damage = match &line.delivery {
                Delivery::Save(save) => rolls.save_damage(line, *save),
                Delivery::Attack(attack) => {
                    let armour_class = turn.armour_class_for(attack);
                    let results = armour_class.map(|class| rolls.roll_to_hit(attack, class));
                    let damage = rolls.attack_damage(line, attack, results.as_deref());
                    let is_last = position + 1 == turn.lines.len() && number + 1 == line.count;
                    if !is_last {
                        rolls.record(attack, results.as_deref(), &damage, takes_part.as_deref());
                    }
                    damage
                }
            };
            if let Some(takes_part) = &takes_part {
                damage = only_where(damage, takes_part, |takes_part| takes_part);
            }
            total = Some(match total {
                Some(total) => add(total, &damage),
                None => damage,
            });
        }
    }
    Ok(total.unwrap_or_default())
}

/// Roughly how much work a turn is, in plain dice.
pub fn dice_per_turn(turn: &Turn) -> u64 {
    let cost = |formula: &Expression| -> u64 {
        let of_pool = |pool: &&Pool| {
            let is_plain = pool.kept() == pool.count && pool.die.reroll_once.is_empty();
            u64::from(pool.count) * if is_plain && !pool.die.explodes { 1 } else { 12 }
        };
        formula.pools().iter().map(of_pool).sum()
    };
    let extras = [&turn.first_hit, &turn.sneak_attack, &turn.first_crit];
    let extras: u64 = extras.into_iter().flatten().map(cost).sum();
    let for_crits = if turn.armour_class.is_some() { 2 } else { 1 };
    let for_savage = if turn.feats.savage_attacker { 2 } else { 1 };
    let mut dice = 0;
    let mut count = 1;
    for line in &turn.lines {
        let on_advantage = line.attack().and_then(|attack| attack.on_advantage.as_ref());
        let formulas = line.other_types.iter().chain([&line.damage]).chain(on_advantage);
        let of_one = (formulas.map(cost).sum::<u64>() + extras + 1) * for_crits * for_savage;
        count = u64::from(line.count) * if line.follows_each_hit() { count } else { 1 };
        dice += of_one * count;
    }
    dice
}

/// `column` with 0 for each of the `trials` for which `holds` is false.
fn only_where<T: Copy>(column: Column, trials: &[T], holds: impl Fn(T) -> bool) -> Column {
    zip(column, trials, |value, trial| if holds(trial) { value } else { 0 })
}

/// A turn being rolled.
struct TurnRolls<'a> {
    turn: &'a Turn,
    trials: usize,
    roller: &'a mut Roller,
    progress: Vec<TurnSoFar>,
}

impl TurnRolls<'_> {
    /// Whether each trial meets a line's condition, if it has one.
    fn who_takes_part(&self, line: &Line) -> Option<Vec<bool>> {
        let needs_hit = line.condition.needs_hit;
        let needs_crit = line.condition.needs_crit;
        let takes_part = |so_far: &TurnSoFar| {
            let lacks_hit = needs_hit && !so_far.has_hit;
            !lacks_hit && needs_crit != Some(!so_far.has_crit)
        };
        (needs_hit || needs_crit.is_some()).then(|| self.progress.iter().map(takes_part).collect())
    }

    fn d20(&mut self) -> Column {
        self.roller.roll_many(20, self.trials)
    }

    fn formula(&mut self, formula: &Expression) -> Column {
        rolling::roll(formula, self.trials, self.roller)
    }

    /// The natural roll of a save by the target, in each trial.
    fn save_rolls(&mut self) -> Column {
        let save = self.turn.target_save;
        let first = self.d20();
        match (save.has_advantage, save.has_disadvantage) {
            (true, _) => zip(first, &self.d20(), i32::max),
            (_, true) => zip(first, &self.d20(), i32::min),
            _ => first,
        }
    }

    fn save_damage(&mut self, line: &Line, save: Save) -> Column {
        let turn = self.turn;
        let target = turn.target_save;
        let evades = save.takes_half && save.allows_evasion && target.has_evasion;
        let naturals = self.save_rolls();
        let mut of_type = |formula| {
            let rolled = map(self.formula(formula), |damage| damage.max(0));
            let taken = zip(rolled, &naturals, |damage, natural| {
                let degree = if turn.has_degrees {
                    degree(natural, target.bonus, save.dc)
                } else if natural + target.bonus >= save.dc {
                    2
                } else {
                    1
                };
                // Evasion makes a save for half one degree better.
                match if evades { degree + 1 } else { degree } {
                    0 => damage.wrapping_mul(2),
                    1 => damage,
                    2 if save.takes_half => damage / 2,
                    _ => 0,
                }
            });
            if line.is_resisted { map(taken, |damage| damage / 2) } else { taken }
        };
        let first_type = of_type(&line.damage);
        line.other_types.iter().fold(first_type, |total, other| add(total, &of_type(other)))
    }

    fn natural_rolls(&mut self, attack: &Attack) -> Column {
        let feats = self.turn.feats;
        let gives_advantage = |attack: &Attack| attack.has_vex || attack.topple_dc.is_some();
        let may_gain_advantage = feats.studied_attacks
            || self.turn.lines.iter().filter_map(Line::attack).any(gives_advantage);
        let may_need_two = may_gain_advantage || attack.has_advantage != attack.has_disadvantage;
        let most_dice = match (may_need_two, feats.elven_accuracy) {
            (false, _) => 1,
            (true, false) => 2,
            (true, true) => 3,
        };
        let columns: Vec<Column> = (0..most_dice).map(|_| self.d20()).collect();
        let rerolls = feats.halfling_luck.then(|| self.d20());

        let natural = |(trial, so_far): (usize, &TurnSoFar)| {
            let edge = so_far.edge(attack);
            let count = match edge {
                Ordering::Greater => most_dice,
                Ordering::Less => 2,
                Ordering::Equal => 1,
            };
            let mut reroll = rerolls.as_ref().map(|rerolls| rerolls[trial]);
            let faces = columns[..count].iter().map(|column| match column[trial] {
                1 => reroll.take().unwrap_or(1),
                face => face,
            });
            if edge.is_gt() { faces.max() } else { faces.min() }.unwrap_or(1)
        };
        self.progress.iter().enumerate().map(natural).collect()
    }

    fn roll_to_hit(&mut self, attack: &Attack, armour_class: i32) -> Vec<AttackResult> {
        let naturals = self.natural_rolls(attack);
        let bonuses = self.formula(&attack.bonus);
        let result = |(natural, bonus): (i32, i32)| match natural {
            _ if self.turn.has_degrees => match degree(natural, bonus, armour_class) {
                3 => AttackResult::Critical,
                2 => AttackResult::Hit,
                _ => AttackResult::Miss,
            },
            1 => AttackResult::Miss,
            _ if natural >= attack.crit_from => AttackResult::Critical,
            _ if natural + bonus < armour_class => AttackResult::Miss,
            _ if attack.is_always_critical => AttackResult::Critical,
            _ => AttackResult::Hit,
        };
        naturals.into_iter().zip(bonuses).map(result).collect()
    }

    /// Rolls a dice term, and for a critical hit rolls it again with any brutal dice.
    fn term(
        &mut self,
        term: &Expression,
        brutal: Option<&Pool>,
        results: Option<&[AttackResult]>,
    ) -> Column {
        let once = self.formula(term);
        let Some(results) = results.filter(|_| !self.turn.has_degrees) else { return once };
        let mut again = self.formula(term);
        if let Some(brutal) = brutal {
            again = add(again, &roll_pool(brutal, self.trials, self.roller));
        }
        add(once, &only_where(again, results, |result| result == AttackResult::Critical))
    }

    /// Rolls a formula that has none of the weapon's own dice.
    fn extra(&mut self, formula: &Expression, results: Option<&[AttackResult]>) -> Column {
        rolling::evaluate(formula, self.trials, &mut |term| self.term(term, None, results))
    }

    /// What the target takes of `rolled`, which is one type of a hit's damage.
    fn taken(&self, rolled: Column, line: &Line, results: Option<&[AttackResult]>) -> Column {
        let mut damage = map(rolled, |damage| damage.max(0));
        if let Some(results) = results
            && self.turn.has_degrees
        {
            let again =
                only_where(damage.clone(), results, |result| result == AttackResult::Critical);
            damage = add(damage, &again);
        }
        if line.is_resisted { map(damage, |damage| damage / 2) } else { damage }
    }

    /// The damage of an attack in each trial. Without results, every one is an ordinary hit.
    fn attack_damage(
        &mut self,
        line: &Line,
        attack: &Attack,
        results: Option<&[AttackResult]>,
    ) -> Column {
        let turn = self.turn;
        let trials = self.trials;
        let mut terms = 0..;
        let mut damage = rolling::evaluate(&line.damage, trials, &mut |term| {
            let is_weapon = terms.next() == attack.weapon_term;
            let brutal = match term {
                Expression::Dice(pool) if is_weapon && attack.brutal_dice > 0 => {
                    Some(attack.brutal_pool(pool))
                }
                _ => None,
            };
            let dice = self.term(term, brutal.as_ref(), results);
            if !(is_weapon && attack.has_weapon && turn.feats.savage_attacker) {
                return dice;
            }
            let second_try = self.term(term, brutal.as_ref(), results);
            zip(
                dice,
                &only_where(second_try, &self.progress, |so_far| !so_far.has_weapon_hit),
                i32::max,
            )
        });
        if let Some(extra) = &turn.first_hit {
            let extra = self.extra(extra, results);
            damage = add(damage, &only_where(extra, &self.progress, |so_far| !so_far.has_hit));
        }
        if let Some(extra) = &turn.sneak_attack {
            let extra = self.extra(extra, results);
            let sneaks = |so_far: TurnSoFar| !so_far.has_sneaked && so_far.edge(attack).is_ge();
            damage = add(damage, &only_where(extra, &self.progress, sneaks));
        }
        if let (Some(extra), Some(each)) = (&turn.first_crit, results) {
            let extra = self.extra(extra, results);
            let extra = only_where(extra, each, |result| result == AttackResult::Critical);
            damage = add(damage, &only_where(extra, &self.progress, |so_far| !so_far.has_crit));
        }
        if let (Some(extra), Some(_)) = (&attack.on_advantage, results) {
            let extra = self.extra(extra, results);
            let has_advantage = |so_far: TurnSoFar| so_far.edge(attack).is_gt();
            damage = add(damage, &only_where(extra, &self.progress, has_advantage));
        }

        if turn.has_degrees {
            damage = map(damage, |damage| damage.max(1));
        }
        damage = self.taken(damage, line, results);
        for other in &line.other_types {
            let other = self.extra(other, results);
            damage = add(damage, &self.taken(other, line, results));
        }
        let graze = if line.is_resisted { attack.graze / 2 } else { attack.graze };
        if let Some(least) = attack.double_from {
            damage =
                map(damage, |damage| if damage >= least { damage.wrapping_mul(2) } else { damage });
        }
        match results {
            Some(results) => {
                zip(
                    damage,
                    results,
                    |hit, result| if result == AttackResult::Miss { graze } else { hit },
                )
            }
            None => damage,
        }
    }

    /// Notes what an attack has done, for the attacks after it.
    fn record(
        &mut self,
        attack: &Attack,
        results: Option<&[AttackResult]>,
        damage: &[i32],
        takes_part: Option<&[bool]>,
    ) {
        let saves =
            attack.topple_dc.map(|dc| (self.save_rolls(), dc - self.turn.target_save.bonus));
        for (trial, so_far) in self.progress.iter_mut().enumerate() {
            if takes_part.is_some_and(|takes_part| !takes_part[trial]) {
                continue;
            }
            let result = results.map_or(AttackResult::Hit, |results| results[trial]);
            let is_hit = result != AttackResult::Miss;
            so_far.has_sneaked |= is_hit && so_far.edge(attack).is_ge();
            if !is_hit {
                so_far.has_advantage = self.turn.feats.studied_attacks;
            } else if results.is_some() {
                so_far.has_advantage = attack.has_vex && damage[trial] > 0;
            }
            if is_hit {
                so_far.hits_of_line += 1;
            }
            so_far.has_toppled |=
                is_hit && saves.as_ref().is_some_and(|(rolls, needed)| rolls[trial] < *needed);
            so_far.has_hit |= is_hit;
            so_far.has_weapon_hit |= is_hit && attack.has_weapon;
            so_far.has_crit |= result == AttackResult::Critical;
        }
    }
}

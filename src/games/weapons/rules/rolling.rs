//! Rolling every die of a turn, for many trials at once. No chance is ever calculated here.
//!
//! Each roll is a column with one value for each trial. For `1d6, to-hit 0, ac 11` and three trials,
//! the d20 may be `[4, 20, 13]`, the d6 `[5, 2, 6]` and the d6 for critical hits `[1, 3, 1]`. Every
//! die is rolled in every trial, and those that do not count become 0, so the damage is `[0, 5, 6]`.
//!
//! A seed's rolls depend on the order in which columns are drawn, so a new rule must draw only in
//! turns that have it.

use std::cmp::Ordering;

use super::{
    rule_table::{Rule, Rules},
    turn::{Line, Turn},
};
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
        let rules = &line.rules;
        let count = rules.count();
        let follows_each_hit = rules.has(Rule::EachHit);
        let mut takes_part = rolls.who_takes_part(rules);
        if !rules.is_save() {
            most_hits = count;
            rolls.progress.iter_mut().for_each(|so_far| so_far.hits_of_line = 0);
        }
        let times = if follows_each_hit { count * most_hits } else { count };
        for number in 0..times {
            cancellation.check()?;
            if follows_each_hit {
                let has_enough_hits = |so_far: &TurnSoFar| number < so_far.hits_of_line * count;
                takes_part = Some(rolls.progress.iter().map(has_enough_hits).collect());
            }
            let mut damage = if let Some(dc) = rules.save_dc() {
                rolls.save_damage(line, dc)
            } else {
                let results = rolls.roll_to_hit(rules);
                let damage = rolls.attack_damage(line, results.as_deref());
                let is_last = position + 1 == turn.lines.len() && number + 1 == count;
                if !is_last {
                    rolls.record(rules, results.as_deref(), &damage, takes_part.as_deref());
                }
                damage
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
    let for_crits = if turn.armour_class().is_some() { 2 } else { 1 };
    let for_savage = if turn.rules.has(Rule::SavageAttacker) { 2 } else { 1 };
    let mut dice = 0;
    let mut count = 1;
    for line in &turn.lines {
        let rules = line.rules.overridden_by(&turn.rules);
        let extras = [Rule::FirstHit, Rule::SneakAttack, Rule::FirstCrit, Rule::OnAdvantage];
        let extras: u64 = extras.map(|rule| rules.formula(rule)).iter().flatten().map(cost).sum();
        let own: u64 = line.other_types.iter().chain([&line.damage]).map(cost).sum();
        count = u64::from(rules.count()) * if rules.has(Rule::EachHit) { count } else { 1 };
        dice += (own + extras + 1) * for_crits * for_savage * count;
    }
    dice
}

/// `column` with 0 for each of the `trials` for which `holds` is false.
fn only_where<T: Copy>(column: Column, trials: &[T], holds: impl Fn(T) -> bool) -> Column {
    zip(column, trials, |value, trial| if holds(trial) { value } else { 0 })
}

fn after_resistance(damage: Column, line: &Line) -> Column {
    if line.rules.has(Rule::Resisted) { map(damage, |damage| damage / 2) } else { damage }
}

/// For an attack with these `rules`: `Greater` in a trial that rolls it with advantage, and `Less`
/// in one that rolls it with disadvantage.
fn edge_of(rules: &Rules) -> impl Fn(TurnSoFar) -> Ordering + use<> {
    let has_own = rules.has(Rule::Advantage);
    let has_disadvantage = rules.has(Rule::Disadvantage);
    move |so_far| (has_own || so_far.has_advantage || so_far.has_toppled).cmp(&has_disadvantage)
}

/// A turn being rolled.
struct TurnRolls<'a> {
    turn: &'a Turn,
    trials: usize,
    roller: &'a mut Roller,
    progress: Vec<TurnSoFar>,
}

impl TurnRolls<'_> {
    /// Whether each trial meets the condition among a line's `rules`, if there is one.
    fn who_takes_part(&self, rules: &Rules) -> Option<Vec<bool>> {
        let [if_hit, if_crit, if_no_crit] =
            [Rule::IfHit, Rule::IfCrit, Rule::IfNoCrit].map(|rule| rules.has(rule));
        let takes_part = |so_far: &TurnSoFar| {
            let is_barred = if so_far.has_crit { if_no_crit } else { if_crit };
            !is_barred && (so_far.has_hit || !if_hit)
        };
        (if_hit || if_crit || if_no_crit).then(|| self.progress.iter().map(takes_part).collect())
    }

    fn d20(&mut self) -> Column {
        self.roller.roll_many(20, self.trials)
    }

    fn formula(&mut self, formula: &Expression) -> Column {
        rolling::roll(formula, self.trials, self.roller)
    }

    /// The natural roll of a save by the target, in each trial.
    fn save_rolls(&mut self) -> Column {
        let rules = &self.turn.rules;
        let first = self.d20();
        match (rules.has(Rule::SaveAdvantage), rules.has(Rule::SaveDisadvantage)) {
            (true, false) => zip(first, &self.d20(), i32::max),
            (false, true) => zip(first, &self.d20(), i32::min),
            _ => first,
        }
    }

    fn save_damage(&mut self, line: &Line, dc: i32) -> Column {
        let rules = &self.turn.rules;
        let bonus = self.turn.target_save();
        let has_degrees = rules.has(Rule::Pathfinder);
        let takes_half = line.rules.has(Rule::SaveHalf);
        let evades = takes_half && rules.has(Rule::Evasion) && !line.rules.has(Rule::NoEvasion);
        let naturals = self.save_rolls();
        let mut of_type = |formula| {
            let rolled = map(self.formula(formula), |damage| damage.max(0));
            let taken = zip(rolled, &naturals, |damage, natural| {
                let degree = if has_degrees {
                    degree(natural, bonus, dc)
                } else if natural + bonus >= dc {
                    2
                } else {
                    1
                };
                // Evasion makes a save for half one degree better.
                match if evades { degree + 1 } else { degree } {
                    0 => damage.wrapping_mul(2),
                    1 => damage,
                    2 if takes_half => damage / 2,
                    _ => 0,
                }
            });
            after_resistance(taken, line)
        };
        let first_type = of_type(&line.damage);
        line.other_types.iter().fold(first_type, |total, other| add(total, &of_type(other)))
    }

    fn natural_rolls(&mut self, rules: &Rules) -> Column {
        let all = self.turn.all_rules();
        let edge = edge_of(rules);
        let may_gain_advantage =
            all.has(Rule::StudiedAttacks) || all.has(Rule::Vex) || all.has(Rule::Topple);
        let may_need_two = may_gain_advantage || edge(TurnSoFar::default()).is_ne();
        let most_dice = match (may_need_two, all.has(Rule::ElvenAccuracy)) {
            (false, _) => 1,
            (true, false) => 2,
            (true, true) => 3,
        };
        let columns: Vec<Column> = (0..most_dice).map(|_| self.d20()).collect();
        let rerolls = all.has(Rule::HalflingLuck).then(|| self.d20());

        let natural = |(trial, so_far): (usize, &TurnSoFar)| {
            let edge = edge(*so_far);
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

    /// `None` if the attack needs no roll, and is an ordinary hit in every trial.
    fn roll_to_hit(&mut self, rules: &Rules) -> Option<Vec<AttackResult>> {
        let armour_class = self.turn.armour_class()?;
        let bonus = rules.formula(Rule::ToHit)?;
        let crit_from = rules.number(Rule::CritFrom).unwrap_or(20);
        let is_always_critical = rules.has(Rule::AutoCrit);
        let has_degrees = self.turn.rules.has(Rule::Pathfinder);
        let naturals = self.natural_rolls(rules);
        let bonuses = self.formula(&bonus);
        let result = |(natural, bonus): (i32, i32)| match natural {
            _ if has_degrees => match degree(natural, bonus, armour_class) {
                3 => AttackResult::Critical,
                2 => AttackResult::Hit,
                _ => AttackResult::Miss,
            },
            1 => AttackResult::Miss,
            _ if natural >= crit_from => AttackResult::Critical,
            _ if natural + bonus < armour_class => AttackResult::Miss,
            _ if is_always_critical => AttackResult::Critical,
            _ => AttackResult::Hit,
        };
        Some(naturals.into_iter().zip(bonuses).map(result).collect())
    }

    /// Rolls a dice term, and for a critical hit rolls it again with any brutal dice.
    fn term(
        &mut self,
        term: &Expression,
        brutal: Option<&Pool>,
        results: Option<&[AttackResult]>,
    ) -> Column {
        let once = self.formula(term);
        let Some(results) = results else { return once };
        // In Pathfinder a critical hit doubles the total, and rolls no more dice.
        if self.turn.rules.has(Rule::Pathfinder) {
            return once;
        }
        let mut again = self.formula(term);
        if let Some(brutal) = brutal.filter(|brutal| brutal.count > 0) {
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
            && self.turn.rules.has(Rule::Pathfinder)
        {
            let again =
                only_where(damage.clone(), results, |result| result == AttackResult::Critical);
            damage = add(damage, &again);
        }
        after_resistance(damage, line)
    }

    /// The damage of an attack in each trial. Without results, every one is an ordinary hit.
    fn attack_damage(&mut self, line: &Line, results: Option<&[AttackResult]>) -> Column {
        let turn = &self.turn.rules;
        let rules = &line.rules;
        let edge = edge_of(rules);
        let is_savage = turn.has(Rule::SavageAttacker) && !rules.has(Rule::NoWeapon);
        let mut terms = 0..;
        let mut damage = rolling::evaluate(&line.damage, self.trials, &mut |term| {
            let is_weapon = terms.next() == line.weapon_term;
            let brutal = match term {
                Expression::Dice(pool) if is_weapon => Some(line.brutal_pool(pool)),
                _ => None,
            };
            let dice = self.term(term, brutal.as_ref(), results);
            if !(is_weapon && is_savage) {
                return dice;
            }
            let second_try = self.term(term, brutal.as_ref(), results);
            let if_first = only_where(second_try, &self.progress, |so_far| !so_far.has_weapon_hit);
            zip(dice, &if_first, i32::max)
        });
        if let Some(extra) = &turn.formula(Rule::FirstHit) {
            let extra = self.extra(extra, results);
            damage = add(damage, &only_where(extra, &self.progress, |so_far| !so_far.has_hit));
        }
        if let Some(extra) = &turn.formula(Rule::SneakAttack) {
            let extra = self.extra(extra, results);
            let sneaks = |so_far: TurnSoFar| !so_far.has_sneaked && edge(so_far).is_ge();
            damage = add(damage, &only_where(extra, &self.progress, sneaks));
        }
        if let (Some(extra), Some(each)) = (&turn.formula(Rule::FirstCrit), results) {
            let extra = self.extra(extra, results);
            let extra = only_where(extra, each, |result| result == AttackResult::Critical);
            damage = add(damage, &only_where(extra, &self.progress, |so_far| !so_far.has_crit));
        }
        if let (Some(extra), Some(_)) = (&rules.formula(Rule::OnAdvantage), results) {
            let extra = self.extra(extra, results);
            let has_advantage = |so_far: TurnSoFar| edge(so_far).is_gt();
            damage = add(damage, &only_where(extra, &self.progress, has_advantage));
        }

        if turn.has(Rule::Pathfinder) {
            damage = map(damage, |damage| damage.max(1));
        }
        damage = self.taken(damage, line, results);
        for other in &line.other_types {
            let other = self.extra(other, results);
            damage = add(damage, &self.taken(other, line, results));
        }
        if let Some(least) = rules.number(Rule::DoubleFrom) {
            damage =
                map(damage, |damage| if damage >= least { damage.wrapping_mul(2) } else { damage });
        }
        let Some(results) = results else { return damage };
        let graze = rules.number(Rule::Graze).unwrap_or(0);
        let graze = if rules.has(Rule::Resisted) { graze / 2 } else { graze };
        zip(damage, results, |hit, result| if result == AttackResult::Miss { graze } else { hit })
    }

    /// Notes what an attack has done, for the attacks after it.
    fn record(
        &mut self,
        rules: &Rules,
        results: Option<&[AttackResult]>,
        damage: &[i32],
        takes_part: Option<&[bool]>,
    ) {
        let edge = edge_of(rules);
        let has_vex = rules.has(Rule::Vex);
        let has_weapon = !rules.has(Rule::NoWeapon);
        let has_studied = self.turn.rules.has(Rule::StudiedAttacks);
        let topple_dc = rules.number(Rule::Topple);
        let saves = topple_dc.map(|dc| (self.save_rolls(), dc - self.turn.target_save()));
        for (trial, so_far) in self.progress.iter_mut().enumerate() {
            if takes_part.is_some_and(|takes_part| !takes_part[trial]) {
                continue;
            }
            let result = results.map_or(AttackResult::Hit, |results| results[trial]);
            let is_hit = result != AttackResult::Miss;
            so_far.has_sneaked |= is_hit && edge(*so_far).is_ge();
            if !is_hit {
                so_far.has_advantage = has_studied;
            } else if results.is_some() {
                so_far.has_advantage = has_vex && damage[trial] > 0;
            }
            if is_hit {
                so_far.hits_of_line += 1;
            }
            so_far.has_toppled |=
                is_hit && saves.as_ref().is_some_and(|(rolls, needed)| rolls[trial] < *needed);
            so_far.has_hit |= is_hit;
            so_far.has_weapon_hit |= is_hit && has_weapon;
            so_far.has_crit |= result == AttackResult::Critical;
        }
    }
}

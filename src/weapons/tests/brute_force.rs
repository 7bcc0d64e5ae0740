//! The exact side against a count of every way that the dice can fall, and against the trials.

use std::collections::BTreeMap;

use az::Az;
use proptest::prelude::*;

use super::{results, try_comparison};
use crate::{
    dice::{Die, Expression, Keep, Pool},
    testing,
    weapons::attack::Attack,
};

/// Every way that something can come out, with its chance.
type Ways<T> = Vec<(T, f64)>;

fn then<A: Clone, B: Ord>(ways: &Ways<A>, next: impl Fn(A) -> Ways<B>) -> Ways<B> {
    let mut merged = BTreeMap::new();
    for (first, chance) in ways {
        for (second, further) in next(first.clone()) {
            *merged.entry(second).or_insert(0.0) += chance * further;
        }
    }
    merged.into_iter().collect()
}

fn both(a: &Ways<i64>, b: &Ways<i64>, combine: impl Fn(i64, i64) -> i64) -> Ways<i64> {
    then(a, |a| b.iter().map(|&(b, chance)| (combine(a, b), chance)).collect())
}

fn die_ways(die: &Die) -> Ways<i64> {
    let faces: Ways<u16> =
        die.faces().map(|face| (face, 1.0 / die.faces().count().az::<f64>())).collect();
    let rolled = then(&faces, |face| {
        if die.reroll_once.contains(&face) { faces.clone() } else { vec![(face, 1.0)] }
    });
    let roll_on = |later: Ways<i64>, _| {
        then(&rolled, |face| {
            let counted = vec![(face.max(die.minimum).into(), 1.0)];
            if die.explodes && face == die.sides {
                both(&counted, &later, |a, b| a + b)
            } else {
                counted
            }
        })
    };
    (0..if die.explodes { 45 } else { 1 }).fold(vec![(0, 1.0)], roll_on)
}

fn pool_ways(pool: &Pool) -> Ways<i64> {
    let die = die_ways(&pool.die);
    let hands = (0..pool.count).fold(vec![(Vec::new(), 1.0)], |hands, _| {
        then(&hands, |hand| {
            die.iter().map(|&(face, chance)| ([&hand[..], &[face]].concat(), chance)).collect()
        })
    });
    then(&hands, |mut hand| {
        hand.sort_by_key(|&face| if matches!(pool.keep, Keep::Highest(_)) { -face } else { face });
        vec![(hand.iter().take(pool.kept().into()).sum(), 1.0)]
    })
}

fn formula_ways(formula: &Expression, term: &mut impl FnMut(&Pool) -> Ways<i64>) -> Ways<i64> {
    match formula {
        Expression::Number(number) => vec![((*number).into(), 1.0)],
        Expression::Dice(pool) => term(pool),
        Expression::Negated(inner) => then(&formula_ways(inner, term), |value| vec![(-value, 1.0)]),
        Expression::Operation(left, operator, right) => {
            both(&formula_ways(left, term), &formula_ways(right, term), |a, b| {
                operator.apply(a, b).unwrap()
            })
        }
    }
}

/// A turn played forwards, one natural roll at a time.
fn turn_ways(attack: &Attack) -> Ways<i64> {
    let hit_damage = |is_critical: bool, is_first_hit: bool| {
        let mut is_weapon = true;
        let totals = formula_ways(&attack.damage, &mut |pool| {
            let (mut dice, is_weapon) = (pool_ways(pool), std::mem::take(&mut is_weapon));
            if is_critical {
                dice = both(&dice, &dice, |a, b| a + b);
                for _ in 0..attack.brutal_dice * u16::from(is_weapon) {
                    dice = both(&dice, &die_ways(&pool.die), |a, b| a + b);
                }
            }
            if is_weapon && is_first_hit && attack.is_savage {
                both(&dice, &dice, i64::max)
            } else {
                dice
            }
        });
        let doubles =
            |total: i64| attack.double_from.is_some_and(|from| total.max(0) >= from.into());
        then(&totals, |total| vec![(total.max(0) * if doubles(total) { 2 } else { 1 }, 1.0)])
    };
    let hit_damages =
        [false, true].map(|critical| [false, true].map(|first| hit_damage(critical, first)));
    let d20: Ways<i64> = (1..=20).map(|face| (face, 0.05)).collect();
    // `None` is a miss; otherwise, whether the hit is critical.
    let results = attack.roll.map_or(vec![(Some(false), 1.0)], |roll| {
        let naturals = both(&d20, &d20, |a, b| {
            [a.min(b), a, a.max(b)][(roll.advantage as i8 + 1).az::<usize>()]
        });
        then(&naturals, |natural| {
            let is_critical = natural >= roll.crit_from.into();
            vec![(
                (is_critical || natural > 1 && natural >= roll.reaches_from.into())
                    .then_some(is_critical),
                1.0,
            )]
        })
    });
    let turn = (0..attack.attacks).fold(vec![((0, false), 1.0)], |so_far, _| {
        then(&so_far, |(total, has_hit)| {
            then(&results, |result| match result {
                None => vec![((total + i64::from(attack.graze), has_hit), 1.0)],
                Some(critical) => {
                    then(&hit_damages[usize::from(critical)][usize::from(!has_hit)], |damage| {
                        vec![((total + damage, true), 1.0)]
                    })
                }
            })
        })
    });
    then(&turn, |(total, _)| vec![(total, 1.0)])
}

const TERM: &str = "([1-3]d[3-6](ro1|ro>=3|rr2|rr2ro1)?(min2)?(kh1|kl1|dl1|dh1)?|1d4(ro4|min2)?!)";
const RULES: &str = "(, ac (2|12|25)(, to-hit -?3)?(, advantage)?(, disadvantage)?(, crit-from 17)?(, brutal 1)?(, graze 2)?)?\
                     (, attacks [23])?(, gwf 20[12]4)?(, savage-attacker)?(, double-from 6)?";

fn any_weapon() -> impl Strategy<Value = String> {
    prop::string::string_regex(&format!(r"(9-|-)?{TERM}([-+*/](2|1d3|2d2kl1))?(-2)?{RULES}"))
        .unwrap()
}

proptest! {
    #![proptest_config(testing::seeded(150))]

    #[test]
    fn exact_figures_match_brute_force(typed in any_weapon()) {
        let results = results(&[&typed]);
        let mut difference: BTreeMap<i64, f64> = turn_ways(&results.set.weapons[0].attack).into_iter().collect();
        for &(total, chance) in results.odds.weapons[0].damage.outcomes() {
            *difference.entry(total).or_default() -= chance;
        }
        prop_assert!(difference.values().all(|chance| chance.abs() < 1e-12));
    }

    #[test]
    fn wins_ties_and_margins_match_brute_force(typed in prop::collection::vec("[12]d[1-6]([-+*]2)?", 2..=4)) {
        let results = results(&typed.iter().map(String::as_str).collect::<Vec<_>>());
        let (weapons, mut won) = (&results.odds.weapons, 0.0);
        for (index, weapon) in weapons.iter().enumerate() {
            let rivals = weapons.iter().enumerate().filter(|&(other, _)| other != index);
            let best = rivals.fold(vec![(0, 1.0)], |best, (_, rival)| both(&best, &rival.damage.outcomes().into(), i64::max));
            let mut leads = both(&weapon.damage.outcomes().into(), &best, |own, best| own - best);
            leads.retain(|&(lead, _)| lead > 0);
            let (wins, margins) = leads.iter().fold((0.0, 0.0), |(w, m), &(lead, p)| (w + p, m + p * lead.az::<f64>()));
            prop_assert!((weapon.wins.value - wins).abs() < 1e-12);
            prop_assert!((weapon.margin.unwrap_or(0.0) * wins - margins).abs() < 1e-12);
            won += wins;
        }
        prop_assert!((results.odds.ties.value + won - 1.0).abs() < 1e-12);
    }

    #[test]
    fn trials_settle_on_the_exact_figures(first in any_weapon(), second in any_weapon()) {
        let results = try_comparison(&[&first, &second]).unwrap().run(20_000, |_, _| true).main;
        for (weapon, odds) in results.odds.weapons.iter().enumerate() {
            let mut tried = 0.0;
            for (damage, share) in results.shares(weapon) {
                tried += share;
                prop_assert!(odds.damage.chance(|total| total == damage) > 0.0);
                prop_assert!((tried - odds.damage.chance(|total| total <= damage)).abs() < 0.018);
            }
            let wins = results.tally.records[weapon].wins.az::<f64>() / 20_000.0;
            prop_assert!((wins - odds.wins.value).abs() < 0.018);
        }
    }
}

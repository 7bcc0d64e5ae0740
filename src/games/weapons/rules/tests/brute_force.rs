//! The exact side against a count of every way that the dice can fall, and against the trials.

use std::{collections::BTreeMap, sync::LazyLock};

use az::Az;
use proptest::prelude::*;

use super::{results, try_comparison};
use crate::{
    dice::{Die, Expression, Extreme, Keep, Pool},
    games::weapons::rules::{
        Rule,
        turn::{Line, Turn},
    },
    testing,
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
        if die.reroll_once.contains(face) { faces.clone() } else { vec![(face, 1.0)] }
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

fn plain_ways(formula: &Expression) -> Ways<i64> {
    match formula {
        Expression::Dice(pool) => pool_ways(pool),
        Expression::Count(pool, faces) => (0..pool.count).fold(vec![(0, 1.0)], |counts, _| {
            both(&counts, &die_ways(&pool.die), |count, face| {
                count + i64::from(faces.contains(&face.az()))
            })
        }),
        Expression::Extreme(which, formulas) => {
            let pick = if *which == Extreme::Highest { i64::max } else { i64::min };
            formulas.iter().map(plain_ways).reduce(|a, b| both(&a, &b, pick)).unwrap()
        }
        _ => formula_ways(formula, &mut plain_ways),
    }
}

fn formula_ways(
    formula: &Expression,
    term: &mut impl FnMut(&Expression) -> Ways<i64>,
) -> Ways<i64> {
    match formula {
        Expression::Number(number) => vec![((*number).into(), 1.0)],
        Expression::Dice(_) | Expression::Count(..) | Expression::Extreme(..) => term(formula),
        Expression::Negated(inner) => then(&formula_ways(inner, term), |value| vec![(-value, 1.0)]),
        Expression::Operation(left, operator, right) => {
            both(&formula_ways(left, term), &formula_ways(right, term), |a, b| {
                operator.apply(a, b).unwrap()
            })
        }
    }
}

/// The natural roll of each way to roll an attack: by how many d20, whether the lowest counts, and
/// whether a 1 is rerolled.
static NATURALS: LazyLock<BTreeMap<(usize, bool, bool), Ways<i64>>> = LazyLock::new(|| {
    let roll_one = |hands: &Ways<Vec<i64>>| {
        then(hands, |hand| {
            let with = |face| {
                let mut hand = [&hand[..], &[face]].concat();
                hand.sort_unstable();
                (hand, 0.05)
            };
            (1..=20).map(with).collect()
        })
    };
    let mut naturals = BTreeMap::new();
    for (count, takes_lowest) in [(1, false), (2, false), (2, true), (3, false)] {
        let hands = (0..count).fold(vec![(Vec::new(), 1.0)], |hands, _| roll_one(&hands));
        let lucky = then(&hands, |hand| match hand[0] {
            1 => roll_one(&vec![(hand[1..].to_vec(), 1.0)]),
            _ => vec![(hand, 1.0)],
        });
        for (is_lucky, hands) in [(false, hands), (true, lucky)] {
            let natural =
                then(&hands, |hand| vec![(hand[if takes_lowest { 0 } else { count - 1 }], 1.0)]);
            naturals.insert((count, takes_lowest, is_lucky), natural);
        }
    }
    naturals
});

/// All that has happened in a turn so far, but for its damage.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct History {
    hits: u8,
    weapon_hits: u8,
    crits: u8,
    falls: u8,
    sneaks: u8,
    /// The hits of the last line of attacks.
    hits_of_line: u8,
    has_advantage: bool,
}

/// A degree of success.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Degree {
    Fumble,
    Failure,
    Success,
    Triumph,
}

fn pathfinder_degree(natural: i64, total: i64, dc: i32) -> Degree {
    let all = [Degree::Fumble, Degree::Failure, Degree::Success, Degree::Triumph];
    let dc = i64::from(dc);
    let step =
        usize::from(total > dc - 10) + usize::from(total >= dc) + usize::from(total >= dc + 10);
    match natural {
        1 => all[step.max(1) - 1],
        20 => all[step.min(2) + 1],
        _ => all[step],
    }
}

/// How the target's save comes out.
fn save_ways(turn: &Turn, dc: i32) -> Ways<Degree> {
    let dice = match (turn.rules.has(Rule::SaveAdvantage), turn.rules.has(Rule::SaveDisadvantage)) {
        (true, false) => (2, false, false),
        (false, true) => (2, true, false),
        _ => (1, false, false),
    };
    let has_degrees = turn.rules.has(Rule::Pathfinder);
    then(&NATURALS[&dice], |natural| {
        let total = natural + i64::from(turn.target_save());
        let plain = if total >= dc.into() { Degree::Success } else { Degree::Failure };
        vec![(if has_degrees { pathfinder_degree(natural, total, dc) } else { plain }, 1.0)]
    })
}

/// 1 if an attack of `line` is rolled with advantage, -1 if with disadvantage, and otherwise 0.
fn edge(line: &Line, history: History) -> i32 {
    let has_advantage =
        line.rules.has(Rule::Advantage) || history.has_advantage || history.falls > 0;
    if line.rules.has(Rule::AutoHit) {
        0
    } else {
        i32::from(has_advantage) - i32::from(line.rules.has(Rule::Disadvantage))
    }
}

/// `None` is a miss; otherwise, whether the hit is critical.
fn roll_ways(turn: &Turn, line: &Line, history: History) -> Ways<Option<bool>> {
    let (Some(armour_class), false) = (turn.armour_class(), line.rules.has(Rule::AutoHit)) else {
        return vec![(Some(false), 1.0)];
    };
    let (count, takes_lowest) = match edge(line, history) {
        1 => (2 + usize::from(turn.rules.has(Rule::ElvenAccuracy)), false),
        0 => (1, false),
        _ => (2, true),
    };
    let bonuses = plain_ways(&line.rules.formula(Rule::ToHit).unwrap());
    then(&NATURALS[&(count, takes_lowest, turn.rules.has(Rule::HalflingLuck))], |natural| {
        let is_critical = natural >= line.rules.number(Rule::CritFrom).unwrap().into();
        let lands = |bonus| is_critical || natural > 1 && natural + bonus >= armour_class.into();
        let result = |bonus| match pathfinder_degree(natural, natural + bonus, armour_class) {
            degree if turn.rules.has(Rule::Pathfinder) => {
                (degree >= Degree::Success).then_some(degree == Degree::Triumph)
            }
            _ => lands(bonus).then_some(is_critical || line.rules.has(Rule::AutoCrit)),
        };
        bonuses.iter().map(|&(bonus, chance)| (result(bonus), chance)).collect()
    })
}

fn hit_ways(turn: &Turn, line: &Line, history: History, is_critical: bool) -> Ways<i64> {
    let rules = line.rules.overridden_by(&turn.rules);
    let has_degrees = rules.has(Rule::Pathfinder);
    let is_savage = rules.has(Rule::SavageAttacker) && !rules.has(Rule::NoWeapon);
    let sum = |a: &Ways<i64>, b: &Ways<i64>| both(a, b, |a, b| a + b);
    let mut term = |term: &Expression| {
        if is_critical && !has_degrees {
            sum(&plain_ways(term), &plain_ways(term))
        } else {
            plain_ways(term)
        }
    };
    let mut terms = 0..;
    let mut totals = formula_ways(&line.damage, &mut |formula| {
        let mut dice = term(formula);
        if let (Expression::Dice(pool), true) = (formula, terms.next() == line.weapon_term) {
            for _ in 0..rules.number(Rule::Brutal).unwrap() * i32::from(is_critical) {
                dice = sum(&dice, &die_ways(&pool.die));
            }
            if is_savage && history.weapon_hits == 0 {
                dice = both(&dice, &dice, i64::max);
            }
        }
        dice
    });
    for (extra, counts) in [
        (Rule::FirstHit, history.hits == 0),
        (Rule::FirstCrit, is_critical && history.crits == 0),
        (Rule::SneakAttack, history.sneaks == 0 && edge(line, history) >= 0),
        (Rule::OnAdvantage, edge(line, history) > 0),
    ] {
        if let (Some(extra), true) = (&rules.formula(extra), counts) {
            totals = sum(&totals, &formula_ways(extra, &mut term));
        }
    }
    let taken = |totals: &Ways<i64>, least: i64| {
        let times = 1 + i64::from(is_critical && has_degrees);
        then(totals, |total| {
            vec![(total.max(least) * times / (1 + i64::from(rules.has(Rule::Resisted))), 1.0)]
        })
    };
    let mut damages = taken(&totals, has_degrees.into());
    for other in &line.other_types {
        damages = sum(&damages, &taken(&formula_ways(other, &mut term), 0));
    }
    then(&damages, |damage| {
        let doubles = rules.number(Rule::DoubleFrom).is_some_and(|from| damage >= from.into());
        vec![(damage * (1 + i64::from(doubles)), 1.0)]
    })
}

/// What one attack or save of a line deals, and the history after it.
fn step_ways(turn: &Turn, line: &Line, history: History) -> Ways<(i64, History)> {
    let rules = line.rules.overridden_by(&turn.rules);
    let resistance = 1 + i64::from(rules.has(Rule::Resisted));
    if let Some(dc) = rules.save_dc() {
        let evades = rules.has(Rule::Evasion) && !rules.has(Rule::NoEvasion);
        return then(&save_ways(turn, dc), |degree| {
            let taken = |whole: i64| match (degree, rules.has(Rule::SaveHalf), evades) {
                (Degree::Fumble, ..) => whole * 2,
                (Degree::Failure, true, true) | (Degree::Success, true, false) => whole / 2,
                (Degree::Failure, ..) => whole,
                _ => 0,
            };
            let mut totals = vec![(0, 1.0)];
            for formula in line.other_types.iter().chain([&line.damage]) {
                let add = |total, rolled: i64| total + taken(rolled.max(0)) / resistance;
                totals = both(&totals, &plain_ways(formula), add);
            }
            then(&totals, |total| vec![((total, history), 1.0)])
        });
    }
    then(&roll_ways(turn, line, history), |result| {
        let Some(is_critical) = result else {
            let after = History { has_advantage: rules.has(Rule::StudiedAttacks), ..history };
            return vec![(
                (i64::from(rules.number(Rule::Graze).unwrap()) / resistance, after),
                1.0,
            )];
        };
        let saves = rules
            .number(Rule::Topple)
            .map_or(vec![(Degree::Success, 1.0)], |dc| save_ways(turn, dc));
        let damages = hit_ways(turn, line, history, is_critical);
        then(&saves, |save| {
            let after = History {
                hits: 1,
                weapon_hits: history.weapon_hits.max((!rules.has(Rule::NoWeapon)).into()),
                crits: history.crits.max(is_critical.into()),
                falls: history.falls.max((save == Degree::Failure).into()),
                sneaks: history.sneaks.max((edge(line, history) >= 0).into()),
                hits_of_line: history.hits_of_line + 1,
                has_advantage: rules.has(Rule::AutoHit) && history.has_advantage,
            };
            then(&damages, |damage| {
                let has_advantage = after.has_advantage || rules.has(Rule::Vex) && damage > 0;
                vec![((damage, History { has_advantage, ..after }), 1.0)]
            })
        })
    })
}

/// The same, but once for each hit if `line` has `each-hit`.
fn repeated_step_ways(turn: &Turn, line: &Line, history: History) -> Ways<(i64, History)> {
    let once = step_ways(turn, line, history);
    if !line.rules.has(Rule::EachHit) {
        return once;
    }
    let damages = then(&once, |(damage, _)| vec![(damage, 1.0)]);
    let add_one = |totals, _| both(&totals, &damages, |total, damage| total + damage);
    let totals = (0..history.hits_of_line).fold(vec![(0, 1.0)], add_one);
    then(&totals, |total| vec![((total, history), 1.0)])
}

/// The total and the history after each line of a turn that is played forwards.
fn turn_ways(turn: &Turn, has_advantage: bool) -> Vec<Ways<(i64, History)>> {
    let mut so_far = vec![((0, History { has_advantage, ..History::default() }), 1.0)];
    let mut after_lines = Vec::new();
    for line in &turn.lines {
        if !line.rules.is_save() {
            so_far = then(&so_far, |(total, history)| {
                vec![((total, History { hits_of_line: 0, ..history }), 1.0)]
            });
        }
        let (mut playing, skipping): (Ways<_>, Ways<_>) =
            so_far.into_iter().partition(|((_, history), _)| {
                history.hits >= line.rules.has(Rule::IfHit).into()
                    && !line.rules.has([Rule::IfCrit, Rule::IfNoCrit][usize::from(history.crits)])
            });
        for _ in 0..line.rules.count() {
            let mut steps = BTreeMap::new();
            for &((_, history), _) in &playing {
                steps.entry(history).or_insert_with(|| repeated_step_ways(turn, line, history));
            }
            playing = then(&playing, |(total, history)| {
                steps[&history]
                    .iter()
                    .map(|&((damage, after), chance)| ((total + damage, after), chance))
                    .collect()
            });
        }
        so_far = [playing, skipping].concat();
        after_lines.push(so_far.clone());
    }
    after_lines
}

fn mean(ways: &Ways<(i64, History)>) -> f64 {
    ways.iter().map(|&((total, _), chance)| total.az::<f64>() * chance).sum()
}

const TERM: &str = "([1-3]d[3-6](ro1|ro>=3|rr2|rr2ro1)?(min2)?(kh1|kl1|dl1|dh1)?|1d4(ro4|min2)?!)";
const RULES: &str = "(, ac (2|12|25), to-hit (0|-?3)(, advantage)?(, disadvantage)?(, crit-from 17)?(, brutal 1)?(, graze 2)?)?\
                     (, attacks [23])?(, gwf 20[12]4)?(, savage-attacker)?(, double-from 6)?";

/// One line of any dice.
fn any_weapon() -> impl Strategy<Value = String> {
    let other = format!(
        r"m(ax|in)\({TERM}(, (3|1d4-2|2\*1d3)){{1,2}}\)|[1-4]d[4-6](ro1|rr2|min2)?cs(>=|<=|=)[34]"
    );
    let dice = format!(r"(9-|-)?{TERM}([-+*/](2|1d3|2d2kl1))?(-2)?|({other})[-+]dagger");
    prop::string::string_regex(&format!("({dice}){RULES}")).unwrap()
}

/// Up to three lines of small dice, each with any saves for its hits, and with any rules.
fn any_turn() -> impl Strategy<Value = String> {
    let roll = ", to-hit (0|3|2[-+]1d4)(, advantage|, disadvantage){0,2}(, crit-from 15)?(, brutal 1)?(, graze 3)?\
                (, auto-crit)?(, vex)?(, topple 12)?";
    let attack = format!(
        "({roll}|{roll}|{roll}|, auto-hit)(, on-advantage 1d2)?(, no-weapon)?(, double-from 4)?"
    );
    let dice = r"(1d3|1d3-2|1d2\+dagger|2)(, plus 1d3)?(, attacks 2)?(, resisted)?";
    let save = ", save-(half|none) (1|12|30)(, no-evasion)?";
    let each_hit = format!("(||, then 1d3(, attacks 2)?{save}, each-hit)");
    let line = |condition| {
        let attacks = format!("{attack}{condition}{each_hit}");
        format!("{dice}({attacks}|{attacks}|{save}{condition})")
    };
    let later = format!("(, then {}){{0,2}}", line("(, if-hit)?(, if-crit|, if-no-crit)?"));
    let line = line("");
    let turn = ", ac (2|12|30)(, savage-attacker)?(, first-hit 1d2(-3)?)?(, first-crit 1d2)?(, studied-attacks)?\
                (, elven-accuracy)?(, halfling-luck)?(, target-save -?3)?(, save-advantage)?(, save-disadvantage)?\
                (, evasion)?(, sneak-attack 1d2)?, target-hp 7";
    let with_degrees = |typed: String| {
        let refused = "crit-from auto-crit brutal graze first-crit topple evasion attacks";
        let is_refused = |part: &str| refused.split(' ').any(|rule| part.starts_with(rule));
        let kept = typed.split(", ").filter(|part| !is_refused(part));
        kept.chain(["pf2e"]).collect::<Vec<_>>().join(", ").replace("dagger", "1d4")
    };
    let turns = || prop::string::string_regex(&format!("{line}{later}{turn}")).unwrap();
    prop_oneof![2 => turns(), 1 => turns().prop_map(with_degrees)]
}

proptest! {
    #![proptest_config(testing::seeded(150))]

    #[test]
    fn exact_figures_match_brute_force(typed in prop_oneof![1 => any_weapon(), 2 => any_turn()]) {
        let results = results(&[&typed]);
        let weapon = &results.set.weapons[0];
        let odds = &results.odds.weapons[0];
        let after_lines = turn_ways(&weapon.turn, false);
        let totals = then(after_lines.last().unwrap(), |(total, _)| vec![(total, 1.0)]);
        let mut difference: BTreeMap<i64, f64> = totals.iter().copied().collect();
        for &(total, chance) in odds.damage.outcomes() {
            *difference.entry(total).or_default() -= chance;
        }
        prop_assert!(difference.values().all(|chance| chance.abs() < 1e-12));

        let mut mean_so_far = 0.0;
        for (line, after) in odds.lines.iter().zip(&after_lines) {
            mean_so_far += line.mean;
            prop_assert!((mean_so_far - mean(after)).abs() < 1e-9);
        }
        if let Some(cases) = odds.mean.denominator.filter(|&cases| cases < 1 << 36) {
            let counts = totals.iter().map(|(_, chance)| chance * cases.az::<f64>());
            prop_assert!(counts.into_iter().all(|count| (count - count.round()).abs() < 0.01));
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn a_long_fight_matches_brute_force(typed in any_turn()) {
        let results = results(&[&typed]);
        let turn = &results.set.weapons[0].turn;
        let odds = &results.odds.weapons[0];
        let turns = [false, true].map(|has_advantage| {
            let ways = turn_ways(turn, has_advantage).pop().unwrap();
            (mean(&ways), then(&ways, |(damage, history)| vec![((damage, history.has_advantage), 1.0)]))
        });
        let mut fight = vec![((0, false), 1.0)];
        for felled in &odds.felled_by_turn[..4] {
            fight = then(&fight, |(dealt, has_advantage)| {
                let ways = turns[usize::from(has_advantage)].1.iter();
                ways.map(|&((damage, next), chance)| (((dealt + damage).min(7), next), chance)).collect()
            });
            let fallen: f64 = fight.iter().filter(|((dealt, _), _)| *dealt == 7).map(|(_, chance)| chance).sum();
            prop_assert!((felled - fallen).abs() < 1e-12);
        }
        let keeps = turns.each_ref().map(|(_, ways)| ways.iter().filter(|((_, next), _)| *next).map(|way| way.1).sum::<f64>());
        let share = (0..20_000).fold(0.0, |share, _| (1.0 - share) * keeps[0] + share * keeps[1]);
        prop_assert!((odds.sustained_mean - (1.0 - share) * turns[0].0 - share * turns[1].0).abs() < 1e-9);
    }

    #[test]
    fn wins_ties_and_margins_match_brute_force(typed in prop::collection::vec("[12]d[1-6]([-+*]2)?", 2..=4)) {
        let results = results(&typed.iter().map(String::as_str).collect::<Vec<_>>());
        let weapons = &results.odds.weapons;
        let mut won = 0.0;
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
    fn trials_approach_the_exact_figures(first in any_weapon(), second in any_turn()) {
        // Otherwise it would face the second's armour class.
        let first = if first.contains(", ac ") { first } else { format!("{first}, auto-hit") };
        let results = try_comparison(&[&first, &second]).unwrap().run(20_000).main;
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

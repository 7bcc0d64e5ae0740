//! The engine against right answers, against brute force, and against its own trials.

use std::collections::BTreeMap;

use az::Az;
use proptest::prelude::*;

use super::{armour::ArmourCurves, attack::Attack, study::Contest, verdict, *};
use crate::{
    dice::{Die, Expression, Keep, Pool},
    testing,
};

fn try_study(typed: &[&str]) -> Result<Study, lineup::Refusal> {
    Study::new(Lineup::new(typed, &Rules::default())?, 7.into())
}

fn contest(typed: &[&str]) -> Contest {
    try_study(typed).unwrap().main
}

fn assert_near(found: f64, right: f64) {
    assert!((found - right).abs() < 5e-4, "{found} should be {right}");
}

#[test]
fn the_exercise_has_its_right_answers() {
    let study = Study::classic(7.into()).unwrap().with_barbarian();
    for (contest, means, margins) in [
        (&study.main, ["13/2 = 6.5", "7"], [3.583, 3.986]),
        (study.barbarian().unwrap(), ["101/12 = 8.417", "143/18 = 7.944"], [7.811, 5.565]),
    ] {
        for (weapon, odds) in contest.odds.weapons.iter().enumerate() {
            assert_eq!(odds.mean.as_amount(), means[weapon]);
            assert_eq!(odds.wins.fraction().unwrap(), ["5/12", "1/2"][weapon]);
            assert_near(odds.margin.unwrap(), margins[weapon]);
        }
        assert_eq!(contest.odds.ties.fraction().unwrap(), "1/12");
    }
}

#[test]
fn verdicts_are_true_for_any_weapons() {
    for (typed, verdict) in [
        (&["1d6"][..], "The 1d6 deals 3.5 on average, with a range of 1–6."),
        (
            &["2d6", "1d13"],
            "It is a draw: the 2d6 and the 1d13 each deal 7 on average. The 2d6 varies least.",
        ),
        (&["1d6", "1d6"], "It is a draw: the 1d6 and the 1d6 (2) each deal 3.5 on average."),
        (
            &["1", "The Best: 3", "2"],
            "Take The Best: it deals the most on average (3 to 2) and wins the most often (100% to 0%).",
        ),
        (
            &["A: 1d4/4*20", "B: 2"],
            "Take the A: it deals more on average (5 to 2). The B wins more often (75.0% to 25.0%), \
             but the A wins by more (18 to 2).",
        ),
    ] {
        assert_eq!(verdict::recommendation(&contest(typed)), verdict);
    }
}

#[test]
fn unlucky_trials_are_called_luck_about_one_time_in_twenty_five() {
    let is_upset = |seed: &u32| {
        let study = Study::classic((*seed).into()).unwrap().with_barbarian().run(1000, |_, _| true);
        verdict::disagreement(study.barbarian().unwrap())
            .is_some_and(|words| words.contains("Sword happened to average"))
    };
    assert!((20..=60).contains(&(0..1000).filter(is_upset).count()));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    for (typed, cause) in [
        ("1000d101", "100,000 possible totals"),
        ("500d150+500d150", "100,000 possible totals"),
        ("1d1000*1d1000", "100,000 possible totals"),
        ("1d1000*1000*1000*1000", "±1,000,000,000"),
        ("1000000000, attacks 2", "±1,000,000,000"),
        ("1000d100kh999", "about a second"),
        ("400d100*400d100/400d100", "limit"),
        ("1d6/(1d3-2)", "division by zero"),
        ("1d6/(2*1d3-4)", "division by zero"),
        ("1/(1000d6-1001)", "division by zero"),
    ] {
        let message = try_study(&[typed]).unwrap_err().fault.message;
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

#[test]
fn sparse_huge_and_endless_dice_have_true_means_and_ranges() {
    for (typed, mean, range) in [
        ("1d1000*1000000", 500_500_000.0, "1000000–1000000000"),
        ("1000d6", 3500.0, "1000–6000"),
        ("100d6!", 420.0, "100 and up"),
        ("6/(2*1d2-3)", 3.0, "0–6"),
        ("3-1d6!", 0.5, "0–2"),
        ("1d6rr6!", 3.0, "1–5"),
        ("300d300kl1", 1.5786, "1–300"),
    ] {
        let contest = contest(&[typed]);
        assert_near(contest.odds.weapons[0].mean.value, mean);
        assert_eq!(contest.lineup.weapons[0].range(), range);
    }
}

#[test]
fn only_a_certain_win_reads_as_certain() {
    let wins = |typed| contest(&[typed, "10d6"]).odds.weapons[0].wins.as_chance();
    assert_eq!([wins("40d6"), wins("61d6"), wins("1d3-9")], [">99.9%", "100%", "0%"]);
}

#[test]
fn a_target_falls_by_the_right_turns() {
    let contest = contest(&["1d2, target-hp 4"]);
    let chances = contest.odds.weapons[0].felled_by_turn.as_ref().unwrap();
    assert_eq!(chances[..5], [0.0, 0.25, 0.875, 1.0, 1.0]);
}

#[test]
fn the_armour_curve_agrees_with_whole_turns() {
    let rules =
        "to-hit 5, attacks 3, savage-attacker, graze 2, brutal 1, advantage, double-from 14";
    let at = |class| contest(&[&format!("2d6+3, ac {class}, {rules}")]);
    let curves = ArmourCurves::new(&at(15).lineup).unwrap();
    for (class, mean) in curves.classes.iter().zip(&curves.means[0]) {
        assert!((mean - at(*class).odds.weapons[0].mean.value).abs() < 1e-9, "{class}");
    }
}

#[test]
fn the_lead_changes_hands_where_brutal_criticals_take_over() {
    let contest = contest(&["1d12, ac 15, to-hit 5, brutal 1", "2d6, ac 15, to-hit 5, brutal 1"]);
    let leads = ArmourCurves::new(&contest.lineup).unwrap().leads();
    assert_eq!(leads, [(5, Some(1)), (21, None), (22, Some(0))]);
}

#[test]
fn a_fighting_style_that_does_not_apply_is_noted() {
    let notes = |typed| contest(&[typed]).lineup.notes().concat();
    assert!(notes("longsword, gwf 2024").contains("does not apply"));
    assert_eq!(notes("longsword, gwf 2024, two-handed"), "");
    assert!(notes("1d6, attacks 2, barbarian").contains("not the game's Rage"));
}

#[test]
fn counts_do_not_depend_on_threads_or_on_how_many_trials_follow() {
    let study = try_study(&["2d6!", "4d6kh3, ac 12, attacks 2"]).unwrap();
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| study.run(50_000, |_, _| true).main.tally)
    };
    assert_eq!(on_threads(1), on_threads(5));
    let first = |trials| study.damages(trials).next().unwrap()[1][..10].to_vec();
    assert_eq!(first(10), first(5000));
}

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
    let blow = |is_critical: bool, is_first_hit: bool| {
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
    let blows = [false, true].map(|critical| [false, true].map(|first| blow(critical, first)));
    let d20: Ways<i64> = (1..=20).map(|face| (face, 0.05)).collect();
    // `None` is a miss; otherwise, whether the hit is critical.
    let landings = attack.roll.map_or(vec![(Some(false), 1.0)], |roll| {
        let naturals =
            both(&d20, &d20, |a, b| [a.min(b), a, a.max(b)][(roll.edge as i8 + 1).az::<usize>()]);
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
            then(&landings, |landing| match landing {
                None => vec![((total + i64::from(attack.graze), has_hit), 1.0)],
                Some(critical) => {
                    then(&blows[usize::from(critical)][usize::from(!has_hit)], |damage| {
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
        let contest = contest(&[&typed]);
        let mut difference: BTreeMap<i64, f64> = turn_ways(&contest.lineup.weapons[0].attack).into_iter().collect();
        for &(total, chance) in contest.odds.weapons[0].damage.outcomes() {
            *difference.entry(total).or_default() -= chance;
        }
        prop_assert!(difference.values().all(|chance| chance.abs() < 1e-12));
    }

    #[test]
    fn wins_ties_and_margins_match_brute_force(typed in prop::collection::vec("[12]d[1-6]([-+*]2)?", 2..=4)) {
        let contest = contest(&typed.iter().map(String::as_str).collect::<Vec<_>>());
        let (weapons, mut won) = (&contest.odds.weapons, 0.0);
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
        prop_assert!((contest.odds.ties.value + won - 1.0).abs() < 1e-12);
    }

    #[test]
    fn trials_settle_on_the_exact_figures(first in any_weapon(), second in any_weapon()) {
        let contest = try_study(&[&first, &second]).unwrap().run(20_000, |_, _| true).main;
        for (weapon, odds) in contest.odds.weapons.iter().enumerate() {
            let mut tried = 0.0;
            for (damage, share) in contest.shares(weapon) {
                tried += share;
                prop_assert!(odds.damage.chance(|total| total == damage) > 0.0);
                prop_assert!((tried - odds.damage.chance(|total| total <= damage)).abs() < 0.018);
            }
            let wins = contest.tally.records[weapon].wins.az::<f64>() / 20_000.0;
            prop_assert!((wins - odds.wins.value).abs() < 0.018);
        }
    }
}

use super::*;
use crate::{
    dice::Seed,
    games::weapons::rules::{Rules, WeaponSet},
};

pub fn target(weapon: &str) -> Target {
    Target::new(&WeaponSet::new(&[weapon], &Rules::default()).unwrap()).unwrap()
}

fn check(target: &Target, rolls: impl IntoIterator<Item = i64>) -> Check<'_> {
    let mut counts = Counts::new(&target.damage);
    (1..).zip(rolls).for_each(|(line, roll)| counts.add(roll, line));
    Check::new(target, counts, None)
}

/// A student's program, given a way to roll a die with some sides.
type Program = fn(&mut dyn FnMut(u32) -> i64) -> i64;

fn rolls(program: Program, count: usize, sample: u64) -> Vec<i64> {
    let mut roller = Seed::from(7).roller(sample);
    let mut die = |sides| i64::from(roller.below(sides)) + 1;
    (0..count).map(|_| program(&mut die)).collect()
}

/// The right answers are from `scipy.stats.chisquare`.
#[test]
fn the_p_value_is_that_of_the_pooled_totals() {
    let cases: [(&str, i64, &[usize], f64); 3] = [
        ("1d6", 1, &[5, 8, 9, 8, 10, 20], 0.019_905_220_335),
        ("1d2", 1, &[35, 65], 0.002_699_796_063),
        // Of 36 rolls, these are pooled: 2–4, 5–6, 7, 8 and 9–12.
        ("2d6", 2, &[0, 1, 1, 3, 4, 12, 5, 4, 3, 2, 1], 0.058_381_447_030),
    ];
    for (weapon, least, counts, right) in cases {
        let rolls = (least..).zip(counts).flat_map(|(total, &count)| vec![total; count]);
        let p_value = check(&target(weapon), rolls).fit.p_value().unwrap();
        assert!((p_value - right).abs() < 1e-10, "{weapon}: {p_value}");
    }
}

#[test]
fn honest_rolls_fail_about_once_in_a_thousand() {
    let target = target("2d6");
    let fails = |&sample: &u64| {
        check(&target, rolls(|die| die(6) + die(6), 200, sample)).fits() == Some(false)
    };
    let failures = (0..10_000).filter(fails).count();
    assert!((3..=22).contains(&failures), "{failures} in 10,000");
}

#[test]
fn each_slip_is_named_from_a_thousand_rolls() {
    fn doubled(roll: i64) -> i64 {
        if roll >= 11 { roll * 2 } else { roll }
    }
    let programs: [(&str, Program, Option<&str>); 17] = [
        ("2d6", |die| die(11) + 1, Some("flat")),
        ("2d6", |die| die(6) * 2, Some("multiplied")),
        ("2d6", |die| die(6) + die(6) - 2, Some("from-zero")),
        ("2d6", |die| die(7) + die(7) - 2, Some("from-zero")),
        ("2d6", |die| die(5) + die(5), Some("short")),
        ("2d6", |die| die(6).max(die(6)) + die(6), None),
        ("greatsword+3", |die| die(6) * 2 + 3, Some("multiplied")),
        ("2d6, double-from 11", |die| doubled(die(11) + 1), Some("flat")),
        ("1d8+2d6", |die| die(18) + 2, Some("flat")),
        ("1d8+2d6", |die| die(8) + die(11) + 1, Some("flat")),
        ("2d6kh1", |die| die(5).max(die(5)), Some("short")),
        ("greatsword+3", |die| die(6) + die(6), Some("no-bonus")),
        ("3+1d8+1d6", |die| die(8) + die(6), Some("no-bonus")),
        ("1d8-1", |die| die(8), Some("no-bonus")),
        ("1d19-1", |die| die(18), Some("from-one")),
        ("1d12, double-from 12", |die| doubled(die(12)), Some("threshold")),
        ("1d12, double-from 10", |die| doubled(die(12)), Some("threshold")),
    ];
    for (weapon, program, slip) in programs {
        let target = target(weapon);
        let checks = [0, 1, 2, 3, 4].map(|sample| check(&target, rolls(program, 1000, sample)));
        assert!(checks.iter().all(|check| check.fits() == Some(false)), "{weapon}");
        // A slip's own rolls fail its test once in a thousand, and one of these samples does.
        let named: Vec<&str> = checks.iter().filter_map(|check| Some(check.slip?.name())).collect();
        assert!(named.iter().all(|&name| Some(name) == slip), "{weapon}: {named:?}");
        assert!(slip.is_none() || named.len() >= 4, "{weapon}");
    }
}

#[test]
fn a_fighters_blows_have_slips_of_their_own() {
    let programs: [(&str, Program, Option<&str>); 7] = [
        ("Sir Connor: 12+3", |die| die(15) + 2, None),
        ("Sir Connor: 12+3", |die| die(14) + 3, Some("from-one")),
        ("Sir Connor: 12+3", |die| die(15) + 3, Some("from-one")),
        ("Sir Connor: 12+3", |die| die(15) - 1, Some("no-bonus")),
        ("Sir Connor: 12+3", |die| die(14) + 2, Some("short")),
        ("Live Yug: 16", |die| die(19), Some("from-one")),
        ("Giant: 9999+9999", |die| die(10_002) + 9998, None),
    ];
    for (fighter, program, slip) in programs {
        let target = Target::fighter(&fighter.parse().unwrap()).unwrap();
        let check = check(&target, rolls(program, 2000, 0));
        assert_eq!((check.fits(), check.slip.map(Slip::name)), (Some(slip.is_none()), slip));
    }
}

#[test]
fn a_constant_that_looks_like_something_else_gets_the_right_spelling() {
    for (weapon, advice) in [
        ("Sir Connor: 12+3", "the constant 15. For a fighter's blows, put --fighter before it."),
        ("0-18", "the constant 0. One roll from 0 to 18 is 1d19-1."),
        ("Blow: 3–17", "One roll from 3 to 17 is 1d15+2."),
    ] {
        assert!(target(weapon).notes.iter().any(|note| note.ends_with(advice)), "{weapon}");
    }
    assert!(target("18-3").notes.is_empty() && target("Axe: 1d12").notes.is_empty());
}

#[test]
fn a_class_has_a_row_for_each_file() {
    let target = target("2d6");
    let files = [
        ("ada.txt", Ok(check(&target, rolls(|die| die(6) + die(6), 1000, 0)))),
        ("bo.txt", Ok(check(&target, rolls(|die| die(11) + 1, 300, 0)))),
        ("cy\x1b.txt", Err("there are no rolls in it".into())),
        ("竜.txt", Ok(check(&target, [7]))),
    ];
    let files = files.map(|(file, check)| (file.into(), check));
    insta::assert_snapshot!(class::plain(&target, &files).join("\n"));
}

#[test]
fn slips_are_tried_on_any_turn_without_harm() {
    for weapon in [
        "1d1",
        "1d4-9",
        "1d6!",
        "1d6/1d2",
        "1d1000*100",
        "4d6kh3",
        "greatsword+1d6, ac 15, brutal 2, savage-attacker, gwf 2024",
        "1d8+3, ac 15, attacks 2, then 2d6",
    ] {
        let target = target(weapon);
        let check = check(&target, [-1; 100]);
        assert_eq!((check.fits(), check.slip), (Some(false), None), "{weapon}");
    }
}

#[test]
fn one_impossible_roll_is_enough() {
    let target = target("2d6");
    let check = check(&target, [7, 13]);
    assert_eq!((check.fits(), check.fit.p_value(), check.slip), (Some(false), Some(0.0), None));
    assert!(report::plain(&check).contains(&"  13, on line 2".into()));
}

#[test]
fn impossible_totals_past_the_limit_are_still_counted() {
    let target = target("2d6");
    let check = check(&target, (100..20_100).chain([7]));
    assert_eq!((check.fit, check.counts.of(7)), (Pearson::Impossible { rolls: 20_000 }, 1));
    assert_eq!(check.counts.outside(&target.damage).len(), 10_000);
}

#[test]
fn the_rolls_said_to_be_needed_are_just_enough() {
    for (weapon, roll, needed) in [("2d6", 7, 12), ("1d20", 7, 10), ("1d20/20", 0, 100)] {
        let target = target(weapon);
        assert_eq!(
            check(&target, vec![roll; needed - 1]).fit,
            Pearson::TooFew { needed: needed as u64 }
        );
        assert!(check(&target, vec![roll; needed]).fits().is_some(), "{weapon}");
    }
    assert_eq!(check(&target("5"), [5]).fits(), Some(true));
}

#[test]
fn the_text_charts_the_rolls_and_gives_the_verdict() {
    let cases: [(&str, Program); 3] = [
        ("2d6", |die| die(11) + 1),
        ("2d6", |die| die(6) + die(6) - 2),
        ("3d100", |die| die(100) + die(100) + die(100)),
    ];
    let texts = cases.map(|(weapon, program)| {
        report::plain(&check(&target(weapon), rolls(program, 1000, 0))).join("\n")
    });
    insta::assert_snapshot!(texts.join("\n\n\n"));
}

use std::io;

use super::{
    class,
    counts::Counts,
    exercise::{AnswerKey, Mark},
    pearson::Pearson,
    read::{self, Layout, Notes},
    report,
    slips::Slip,
    target::Target,
    verdict::{Check, Verdict},
};
use crate::{
    dice::Seed,
    games::weapons::rules::{Rules, WeaponSet},
};

pub fn target(weapon: &str) -> Target {
    Target::weapon(&WeaponSet::new(&[weapon], &Rules::default()).unwrap()).unwrap()
}

fn check(target: &Target, rolls: impl IntoIterator<Item = i64>) -> Check<'_> {
    let mut counts = Counts::new(&target.damage);
    (1..).zip(rolls).for_each(|(line, roll)| counts.add(roll, line));
    Check::new(target, counts, Notes::default())
}

/// A pupil's program, given a way to roll a die of any number of sides.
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
        let p_value = check(&target(weapon), rolls).pearson.p_value().unwrap();
        assert!((p_value - right).abs() < 1e-10, "{weapon}: {p_value}");
    }
}

/// A d12 from 0 to 12 is ruled out at (13/12)⁵⁸ = 104, and one without its 12 is convicted at
/// (12/11)¹¹⁴ = 20,320, which is over 5,000 for each of the four slips.
#[test]
fn a_verdict_waits_for_its_likelihood_ratio() {
    let target = target("1d12");
    let verdict = |top: i64, count: usize| check(&target, (1..=top).cycle().take(count)).verdict;
    let open = |slip, needed| Verdict::TooFew { open_slip: Some(slip), needed };
    assert_eq!(verdict(12, 57), open(Slip::FromZeroToTop, 90));
    assert_eq!(verdict(12, 58), Verdict::Fit);
    assert_eq!(verdict(11, 113), open(Slip::Short, 170));
    assert_eq!(verdict(11, 114), Verdict::DoNotFit { slip: Some(Slip::Short) });
}

#[test]
fn rolls_that_repeat_as_from_the_clock_get_no_verdict_but_sorted_ones_do() {
    let target = target("2d6");
    let mut honest = rolls(|die| die(6) + die(6), 300, 0);
    for run in [6, 50, 150, 300] {
        let repeated = honest.iter().flat_map(|&roll| vec![roll; run]).take(300);
        assert_eq!(check(&target, repeated).verdict, Verdict::Repeats, "{run}");
    }
    assert_eq!(check(&target, [13; 300]).verdict.fits(), Some(false));
    honest.sort_unstable();
    assert_eq!(check(&target, honest).verdict, Verdict::Fit);
    let mut flat = rolls(|die| die(11) + 1, 300, 0);
    flat.sort_unstable();
    assert_eq!(check(&target, flat).verdict.slip(), Some(Slip::Flat));
}

#[test]
fn battles_that_repeat_as_from_the_clock_get_no_verdict_but_wrong_blows_do() {
    let target = Target::fighter(&"Live Yug: 16".parse().unwrap()).unwrap();
    let verdict = |blows: Vec<i64>| {
        let lines: Vec<String> = blows.iter().map(|blow| format!("does {blow}")).collect();
        let mut counts = Counts::new(&target.damage);
        let notes = read::rolls(lines.join("\n").as_bytes(), Layout::Label("does"), &mut counts);
        Check::new(&target, counts, notes.unwrap()).verdict
    };
    let honest = rolls(|die| die(19) - 1, 400, 0);
    for copies in [5, 30, 100] {
        let battles = honest.chunks(4).flat_map(|battle| battle.repeat(copies));
        assert_eq!(verdict(battles.take(400).collect()), Verdict::Repeats, "{copies}");
    }
    let two_dice = rolls(|die| die(10) + die(10) - 2, 400, 0);
    assert_eq!(verdict(two_dice), Verdict::DoNotFit { slip: None });
}

#[test]
fn each_slip_is_named_from_a_thousand_rolls() {
    fn doubled(roll: i64) -> i64 {
        if roll >= 11 { roll * 2 } else { roll }
    }
    let programs: [(&str, Program, Option<&str>); 12] = [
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
        assert!(checks.iter().all(|check| check.verdict.fits() == Some(false)), "{weapon}");
        // A slip's own rolls fail its test once in a thousand, and one of these samples does.
        let named: Vec<&str> =
            checks.iter().filter_map(|check| Some(check.verdict.slip()?.name())).collect();
        assert!(named.iter().all(|&name| Some(name) == slip), "{weapon}: {named:?}");
        assert!(slip.is_none() || named.len() >= 4, "{weapon}");
    }
}

#[test]
fn the_largest_fighter_can_be_checked() {
    let target = Target::fighter(&"Giant: 9999+9999".parse().unwrap()).unwrap();
    let verdict = check(&target, rolls(|die| die(10_002) + 9998, 2000, 0)).verdict;
    assert!(matches!(verdict, Verdict::TooFew { needed: 50_000..200_000, .. }), "{verdict:?}");
}

#[test]
fn a_class_has_a_row_for_each_file() {
    let target = target("2d6");
    let files = [
        ("ada.txt", Ok(check(&target, rolls(|die| die(6) + die(6), 1000, 0)))),
        ("bo.txt", Ok(check(&target, rolls(|die| die(11) + 1, 300, 0)))),
        ("cy\x1b.txt", Err(io::Error::other("there are no rolls in it"))),
        ("di.txt", Ok(check(&target, [[4; 40], [9; 40]].concat()))),
        ("ed.txt", Ok(check(&target, [7, 40]))),
        ("竜.txt", Ok(check(&target, [7]))),
    ];
    let files = files.map(|(file, check)| (file.into(), check));
    insta::assert_snapshot!(class::rolls_text(&target, &files).join("\n"));
}

#[test]
fn slips_are_tried_on_any_turn_without_harm() {
    for weapon in [
        "1d2",
        "1d4-3",
        "1d6!",
        "1d6/1d2",
        "1d1000*100",
        "4d6kh3",
        "greatsword+1d6, ac 15, to-hit 5, brutal 2, savage-attacker, gwf 2024",
        "1d8+3, ac 15, to-hit 5, attacks 2, then 2d6",
    ] {
        let target = target(weapon);
        let check = check(&target, [-1; 100]);
        assert_eq!(check.verdict, Verdict::DoNotFit { slip: None }, "{weapon}");
    }
}

#[test]
fn one_impossible_roll_is_enough_and_any_number_are_counted() {
    let target = target("2d6");
    let one = check(&target, [7, 13]);
    assert_eq!(one.verdict, Verdict::DoNotFit { slip: None });
    assert_eq!(one.pearson.p_value(), Some(0.0));
    assert!(report::plain(&one).contains(&"  13, on line 2".into()));
    let many = check(&target, (100..20_100).chain([7]));
    assert_eq!((many.pearson, many.counts.of(7)), (Pearson::Impossible { rolls: 20_000 }, 1));
    assert_eq!(many.counts.impossible().len(), 10_000);
}

#[test]
fn pearsons_test_needs_two_groups() {
    for (weapon, roll, needed) in [("2d6", 7, 12), ("1d20", 7, 10), ("1d20/20", 0, 100)] {
        let target = target(weapon);
        assert_eq!(check(&target, vec![roll; needed - 1]).pearson, Pearson::TooFew);
        assert!(check(&target, vec![roll; needed]).pearson.passes().is_some(), "{weapon}");
    }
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

const RIGHT_RUN: &str = "WEAPONS TEST:
Great Axe: 3
Great Sword: 9
The Great Sword did more damage.
Running 1000 Tests...
Great Axe Wins: 421
Great Sword Wins: 497
Ties: 82
The Great Sword wins more often.
AVG Damage:
-----------
Great Axe: 6.47
Great Sword: 7.02
Barbarian:
Great Axe: 8.39
Great Sword: 7.91
The Great Axe did more damage on average.";

/// The marks of [`RIGHT_RUN`] after `edits`, each written `old>new`, with `|` between them.
fn marks(key: &AnswerKey, edits: &str) -> io::Result<[Mark; 4]> {
    let mut output = RIGHT_RUN.to_owned();
    for (old, new) in edits.split('|').filter_map(|edit| edit.split_once('>')) {
        assert!(output.contains(old), "{old}");
        output = output.replace(old, new);
    }
    Ok(key.mark(&read::exercise::read(output.as_bytes())?))
}

#[test]
fn the_exercise_is_right_however_it_is_printed() {
    let key = AnswerKey::new(&Rules::default()).unwrap();
    for edits in [
        "",
        "Great Axe>GREATAXE|Great Sword>  great   sword|:> :\t|\n>\r\n\r\n",
        "Ties: 82\n>",
        "Running 1000 Tests...\n>|421>4,210|497>4,970|82>820",
        "1000>10,000|421>4210|497>4970|Ties: 82>",
        "6.47>6.5|7.02>7|8.39>8.0|7.91>8.0",
        "6.47>6,47|7.02>7,02",
        "Sword: 9>Sword: 4 + 5 = 9|Axe: 3\n>Axe: 3   ",
        "Sword: 9>Sword: 22|Ties>\x1b[1mTies\x1b[0m",
        "Sword: 9>Sword: 3|The Great Sword did more>Both weapons did the same",
        "Barbarian:>Barbarian:\nGreat Axe: 22\nGreat Sword: 5\n",
        "6.47>x|7.02>y|8.39>6.47|7.91>7.02|: x>: 8.39|: y>: 7.91",
    ] {
        assert_eq!(marks(&key, edits).unwrap(), [Mark::RIGHT; 4], "{edits}");
    }
}

#[test]
fn the_exercise_has_a_row_for_each_pupil() {
    let key = AnswerKey::new(&Rules::default()).unwrap();
    let pupils = [
        ("right", ""),
        ("only the barbarian", "Great Axe: 6.47\nGreat Sword: 7.02\n>"),
        ("never doubles", "8.39>6.55|7.91>6.96"),
        ("other words", "did more damage.>hit harder.|Wins:>won"),
        ("backwards", "The Great Sword>The Great Axe"),
        ("ties", "497>579"),
        ("whole", "6.47>6|7.02>7|8.39>8|7.91>7"),
        ("from zero", "Axe: 3>Axe: 0|421>503|497>412|6.47>5.5|7.02>5.1|8.39>6.4|7.91>5.0"),
        ("short axe", "6.47>6.02|8.39>7.05"),
        ("doubles from 12", "Great Axe: 6.47\nGreat Sword: 7.02\n>|8.39>7.4|7.91>7.3"),
        ("flat sword", "7.91>9.12"),
        ("sums", "6.47>6470|7.02>7020|8.39>8390|7.91>7910"),
        ("no labels", "WEAPONS>|Great>|Ties>|AVG>|Running>"),
    ];
    let files = pupils.map(|(name, edits)| (format!("class/{name}"), marks(&key, edits)));
    insta::assert_snapshot!(class::marks_text(&files).join("\n"));
}

//! The engine against right answers.

mod brute_force;
mod reading;

use std::sync::atomic::{AtomicU32, Ordering};

use super::{
    armour::ArmourCurves,
    comparison::{Barbarian, Results},
    verdict, *,
};
use crate::dice::Cancellation;

fn try_comparison(typed: &[&str]) -> Result<Comparison, weapon::WeaponError> {
    let set = WeaponSet::new(typed, &Rules::default())?;
    Comparison::new(set, 7.into(), Barbarian::LeftOut, Cancellation::NEVER)
}

fn results(typed: &[&str]) -> Results {
    try_comparison(typed).unwrap().main
}

fn assert_near(found: f64, right: f64) {
    assert!((found - right).abs() < 5e-4, "{found} should be {right}");
}

#[test]
fn the_exercise_has_its_right_answers() {
    let comparison = Comparison::classic(7.into()).unwrap();
    for (results, means, margins) in [
        (&comparison.main, ["13/2 = 6.5", "7"], [3.583, 3.986]),
        (comparison.barbarian().unwrap(), ["101/12 = 8.417", "143/18 = 7.944"], [7.811, 5.565]),
    ] {
        for (weapon, odds) in results.odds.weapons.iter().enumerate() {
            assert_eq!(odds.mean.as_amount(), means[weapon]);
            assert_eq!(odds.wins.fraction().unwrap(), ["5/12", "1/2"][weapon]);
            assert_near(odds.margin.unwrap(), margins[weapon]);
        }
        assert_eq!(results.odds.ties.fraction().unwrap(), "1/12");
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
            "Take A: it deals more on average (5 to 2). B wins more often (75.0% to 25.0%), \
             but A wins by more (18 to 2).",
        ),
        (&["iAxe: 1d6"], "iAxe deals 3.5 on average, with a range of 1–6."),
        (
            &["A: 10, ac 11, to-hit 0, vex", "B: 11, to-hit 0"],
            "Take B: it deals more on average (5.5 to 5) and wins more often (50.0% to 25.0%). \
             In a long fight, where advantage carries over from turn to turn, take A (6.67 to 5.5).",
        ),
    ] {
        assert_eq!(verdict::recommendation(&results(typed)), verdict);
    }
}

#[test]
fn unlucky_trials_are_called_luck_about_one_time_in_twenty_five() {
    let is_upset = |seed: &u32| {
        let comparison = Comparison::classic((*seed).into()).unwrap().run(1000);
        verdict::disagreement(comparison.barbarian().unwrap())
            .is_some_and(|words| words.contains("Sword happened to average"))
    };
    assert!((20..=60).contains(&(0..1000).filter(is_upset).count()));
}

#[test]
fn what_a_release_answered_or_takes_about_a_second_is_within_the_limit() {
    let released = ["170d100dl1", "140d100dh1", "500d20dl1", "400d20dh2", "999d100kh167"];
    let slow = [
        "1000d6dh1",
        "1000d1000kh1",
        "1000d100",
        "600d100!",
        "100d100, ac 15, to-hit 0, attacks 4",
    ];
    for typed in [released, slow].concat() {
        assert!(WeaponSet::new(&[typed], &Rules::default()).is_ok(), "{typed}");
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
        ("1000d2kl1", 1.0, "1–2"),
        ("400d2kh200", 396.0131, "200–400"),
        ("300d300kl1", 1.5786, "1–300"),
    ] {
        let results = results(&[typed]);
        assert_near(results.odds.weapons[0].mean.value, mean);
        assert_eq!(results.set.weapons[0].range(), range);
    }
}

#[test]
fn only_a_certain_win_reads_as_certain() {
    let wins = |typed| results(&[typed, "10d6"]).odds.weapons[0].wins.as_chance();
    assert_eq!([wins("40d6"), wins("61d6"), wins("1d3-9")], [">99.9%", "100%", "0%"]);
}

#[test]
fn a_target_falls_by_the_right_turns() {
    let results = results(&["1d2, target-hp 4"]);
    let chances = &results.odds.weapons[0].felled_by_turn;
    assert_eq!(chances[..5], [0.0, 0.25, 0.875, 1.0, 1.0]);
}

#[test]
fn the_armour_curve_agrees_with_whole_turns() {
    let rules = "to-hit 5+1d4, attacks 3, savage-attacker, graze 2, brutal 1, vex, double-from 14, then 1d4, if-crit, first-crit 1d8";
    let at = |class| results(&[&format!("2d6+3, ac {class}, {rules}")]);
    let curves = ArmourCurves::new(&at(15).set, Cancellation::NEVER).unwrap();
    for (class, mean) in curves.classes.iter().zip(&curves.means[0]) {
        assert!((mean - at(*class).odds.weapons[0].mean.value).abs() < 1e-9, "{class}");
    }
}

#[test]
fn the_lead_changes_hands_where_brutal_criticals_take_over() {
    let results = results(&["1d12, ac 15, to-hit 5, brutal 1", "2d6, ac 15, to-hit 5, brutal 1"]);
    let leads = ArmourCurves::new(&results.set, Cancellation::NEVER).unwrap().leads();
    assert_eq!(leads, [(5, Some(1)), (21, None), (22, Some(0))]);
}

#[test]
fn a_line_says_what_share_of_its_attacks_hit() {
    let results =
        results(&["1, ac 11, to-hit 0, vex, then 1, then 1, save-half 6, then 1, if-crit"]);
    let shares = results.odds.weapons[0].lines.iter().map(|line| line.hit_share().unwrap());
    shares.zip([0.5, 0.625, 0.25, 0.5]).for_each(|(found, right)| assert_near(found, right));
}

#[test]
fn every_kind_of_long_work_stops_soon_after_it_is_cancelled() {
    for typed in [
        "1000d100",
        "1000d6dl1",
        "1d1000*1d1000/1000",
        "100d100, ac 15, to-hit 0, attacks 4",
        "1d1000, target-hp 9999",
    ] {
        let checks = AtomicU32::new(0);
        let is_cancelled = || checks.fetch_add(1, Ordering::Relaxed) >= 100;
        let set = WeaponSet::new(&[typed], &Rules::default()).unwrap();
        let result =
            Comparison::new(set, 7.into(), Barbarian::LeftOut, Cancellation::when(&is_cancelled));
        assert!(result.unwrap_err().error.message.contains("stopped"), "{typed}");
        assert!(checks.into_inner() < 105, "{typed}");
    }
    let comparison = try_comparison(&["1d6"]).unwrap();
    let trials =
        comparison.run_with_progress(1 << 20, Cancellation::when(&|| true), |_, _| panic!());
    assert!(trials.is_err());
}

#[test]
fn counts_do_not_depend_on_threads_or_on_how_many_trials_follow() {
    let comparison =
        try_comparison(&["2d6!, auto-hit", "4d6kh3, ac 12, to-hit 0, attacks 2"]).unwrap();
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| comparison.run(50_000).main.tally)
    };
    assert_eq!(on_threads(1), on_threads(5));
    let first = |trials| comparison.damages(trials).next().unwrap()[1][..10].to_vec();
    assert_eq!(first(10), first(5000));
}

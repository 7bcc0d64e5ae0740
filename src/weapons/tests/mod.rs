//! The engine against right answers.

mod brute_force;

use super::{armour::ArmourCurves, comparison::Results, verdict, *};

fn try_comparison(typed: &[&str]) -> Result<Comparison, weapon::WeaponError> {
    Comparison::new(WeaponSet::new(typed, &Rules::default())?, 7.into())
}

fn results(typed: &[&str]) -> Results {
    try_comparison(typed).unwrap().main
}

fn assert_near(found: f64, right: f64) {
    assert!((found - right).abs() < 5e-4, "{found} should be {right}");
}

#[test]
fn the_exercise_has_its_right_answers() {
    let comparison = Comparison::classic(7.into()).unwrap().with_barbarian();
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
            "Take the A: it deals more on average (5 to 2). The B wins more often (75.0% to 25.0%), \
             but the A wins by more (18 to 2).",
        ),
    ] {
        assert_eq!(verdict::recommendation(&results(typed)), verdict);
    }
}

#[test]
fn unlucky_trials_are_called_luck_about_one_time_in_twenty_five() {
    let is_upset = |seed: &u32| {
        let comparison =
            Comparison::classic((*seed).into()).unwrap().with_barbarian().run(1000, |_, _| true);
        verdict::disagreement(comparison.barbarian().unwrap())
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
        let message = try_comparison(&[typed]).unwrap_err().error.message;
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
    let rules =
        "to-hit 5, attacks 3, savage-attacker, graze 2, brutal 1, advantage, double-from 14";
    let at = |class| results(&[&format!("2d6+3, ac {class}, {rules}")]);
    let curves = ArmourCurves::new(&at(15).set).unwrap();
    for (class, mean) in curves.classes.iter().zip(&curves.means[0]) {
        assert!((mean - at(*class).odds.weapons[0].mean.value).abs() < 1e-9, "{class}");
    }
}

#[test]
fn the_lead_changes_hands_where_brutal_criticals_take_over() {
    let results = results(&["1d12, ac 15, to-hit 5, brutal 1", "2d6, ac 15, to-hit 5, brutal 1"]);
    let leads = ArmourCurves::new(&results.set).unwrap().leads();
    assert_eq!(leads, [(5, Some(1)), (21, None), (22, Some(0))]);
}

#[test]
fn a_fighting_style_that_does_not_apply_is_noted() {
    let notes = |typed| results(&[typed]).set.notes().concat();
    assert!(notes("longsword, gwf 2024").contains("does not apply"));
    assert_eq!(notes("longsword, gwf 2024, two-handed"), "");
    assert!(notes("1d6, attacks 2, barbarian").contains("not the game's Rage"));
}

#[test]
fn counts_do_not_depend_on_threads_or_on_how_many_trials_follow() {
    let comparison = try_comparison(&["2d6!", "4d6kh3, ac 12, attacks 2"]).unwrap();
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| comparison.run(50_000, |_, _| true).main.tally)
    };
    assert_eq!(on_threads(1), on_threads(5));
    let first = |trials| comparison.damages(trials).next().unwrap()[1][..10].to_vec();
    assert_eq!(first(10), first(5000));
}

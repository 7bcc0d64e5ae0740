//! Every question gets its own answer, or a refusal with text that is accepted.

#[path = "../support/weapon_checks.rs"]
mod weapon_checks;

use neck_and_neck::games::weapons::Rule;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    weapons::{borrowed, command},
    *,
};

const TRIALS: u32 = 20_000;

#[test]
fn each_question_has_its_means_exactly_and_in_the_trials_or_is_refused() {
    let without_spaces = |text: &str| text.replace(' ', "");
    for row in rows(include_str!("../cases/questions.tsv")) {
        let [question, answer] = row[..] else { panic!("{row:?}") };
        let words = command(&format!("--seed=1 --trials={TRIALS} {question}"));
        let arguments = borrowed(&words);
        if let Some(advice) = answer.strip_prefix("refused: ") {
            let message = error(&arguments, 2);
            let first_line = without_spaces(message.lines().next().unwrap());
            assert!(first_line.contains(&without_spaces(advice)), "{question}: {message}");
            continue;
        }
        let report = json(&arguments);
        let weapons = report["weapons"].as_array().unwrap();
        assert_eq!(weapons.len(), answer.split(' ').count());
        for (weapon, right) in weapons.iter().zip(answer.split(' ')) {
            let right: f64 = right.parse().unwrap();
            let [exact, deviation, tried] =
                [&weapon["exact"]["mean"], &weapon["exact"]["sd"], &weapon["simulated"]["mean"]]
                    .map(|figure| figure.as_f64().unwrap());
            assert!((exact - right).abs() < 1e-9, "{question}: {exact} should be {right}");
            let luck = 4.0 * deviation / f64::from(TRIALS).sqrt();
            assert!((tried - right).abs() <= luck, "{question}: the trials gave {tried}");
        }
    }
}

#[test]
fn the_text_of_a_real_turn_opens_with_its_question() {
    for (arguments, question) in [
        ("Rogue Wizard", "Against armour class 15, saving at +2."),
        ("Rogue --ac=18", "Against armour class 18."),
        ("Wizard --target-save=-1", "Against a target saving at -1."),
        ("'1d8, ac 12' '1d8, ac 18' --to-hit=5", "Against armour classes 12 and 18."),
        ("'1d8, attacks 2'", "Against a target that every attack hits."),
        ("Knight --ac=10-20", "Against armour classes 10 to 20, saving at +2."),
    ] {
        let report = text(&borrowed(&command(arguments)));
        assert_eq!(report.lines().next(), Some(question));
        assert!(!report.contains("WEAPONS TEST") && !report.contains("BARBARIAN"), "{report}");
    }
}

/// Turns made of the notation's own parts, with the slips that people make in them.
fn nearly_a_weapon() -> impl Strategy<Value = String> {
    let dice = r"1d6|2d6\+3|1d4-2|longbow\+4|maul|1d8, plus 1d4|3\(1d4\+1\)|[0-3]-(4|7|12)|\+1 mace|1d8\+2d6\[(fire|smite|sneak|once|crit|dc 12|adv|half|x2)\]|max\(1d6, 2\)|\{2d6\}|d20 adv|ceil\(1d6\)";
    let ideas = "gwm|cleave|sneak|smite|once|bless|bane|poison|magic missile|paralysed|resist|vulnerable|dc|pam|nick|hex|rage|\
                 sharpshooter|archery|twice|champion|on crit|adv|dis|versatile|hp|armor|dagger";
    let rules = Rule::ALL.map(Rule::example).join("|");
    let rule = format!(
        r"(, |, |, |, | )({rules}|{rules}|pf2e|attacks [34]|to-hit (-2|1d4)|first-hit (dagger|2d8\[(crit|once)\])|{ideas})"
    );
    let line = format!("({dice})({rule}){{0,2}}");
    let label = r"(|||A: |Main: 1d6 Off: |Big 3d6: |Nip \+4 to hit: )";
    let build = format!("@?(Rogue|Knight|Cleric|Champion|Ranger)({rule}){{0,2}}(, then 1d4)?");
    let weapon = format!("{label}({line}(, then {line}){{0,2}}|{build})( # big(, vex)?)?");
    prop::string::string_regex(&weapon).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_a_refusal_says_to_write_is_accepted(typed in nearly_a_weapon()) {
        weapon_checks::check(&typed);
    }
}

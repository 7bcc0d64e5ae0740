//! What is read from typed and pasted weapons, and what is said of those that cannot be.

use crate::games::weapons::rules::{
    Builds, Rule, Rules, WeaponSet, rule_table::LineKind, weapon::Weapon,
};

/// The flags for `typed`, which has rules as they stand after a comma.
fn flags(typed: &str) -> Rules {
    let weapon = Builds::NONE.read(&format!("1, {typed}")).unwrap();
    weapon.turn_rules.overridden_by(&weapon.lines[0].rules)
}

/// A weapon's name, each line with the rules in force for it, and the rules for the turn.
fn summary(typed: &str, character: &str) -> String {
    let set = WeaponSet::new(&[typed], &flags(character)).unwrap_or_else(|error| panic!("{error}"));
    let weapon = &set.weapons[0];
    let name = if weapon.is_labelled() { &weapon.name } else { "-" };
    let lines: Vec<String> =
        (0..weapon.turn.lines.len()).map(|line| weapon.line_text(line)).collect();
    let for_turn = weapon.turn.rules.to_strings().join(", ");
    format!("{name} | {} | {for_turn}", lines.join(" / ")).trim().into()
}

fn notes(typed: &str) -> String {
    WeaponSet::new(&[typed], &Rules::default()).unwrap().notes().join(" ")
}

fn refusal(typed: &str) -> String {
    WeaponSet::new(&[typed], &Rules::default()).map(drop).expect_err(typed).advice()
}

#[test]
fn labels_dice_rules_and_comments_are_told_apart() {
    for (typed, expected) in [
        ("Axe, the great: 1d12", "Axe, the great | 1d12 |"),
        ("A: 1d8[type: fire, hot], Attacks=2,", "A | 1d8, attacks 2 |"),
        ("A: spear, Two Handed, AC: 15, --to-hit −1", "A | 1d8, to-hit -1, two-handed | ac 15"),
        (" 1d6, barbarian\n", "- | 1d6, double-from 11 |"),
        ("Fighter, Vex: shortsword+4", "Fighter, Vex | 1d6+4 |"),
        ("Fighter, Graze: 1d6", "Fighter, Graze | 1d6 |"),
        ("2d6 # note: 1d4", "- | 2d6 |"),
        ("1d6 # plus 1d4 at night", "- | 1d6 |"),
        ("1d6+1d4[holy], plus 2", "- | 1d6+1d4+2 |"),
        ("wizard, target-save: 3", "Wizard | 8d6, save-half 15 | target-save 3"),
        ("@Rogue: 1d6", "@Rogue | 1d6 |"),
        ("Fighter #1: 1d6 # the first", "Fighter #1 | 1d6 |"),
        ("Axe, then sword: 1d6", "Axe, then sword | 1d6 |"),
        ("Big Hit: 2d6, attacks 2", "Big Hit | 2d6, attacks 2 |"),
        ("2d6 # note: big", "- | 2d6 |"),
        ("1d6,THEN d4, and then 2, First Hit: d8", "- | 1d6 / 1d4 / 2 | first-hit 1d8"),
        ("1d6, to hit: +7 + D4, ac15, topple DC 13", "- | 1d6, to-hit 7+1d4, topple 13 | ac 15"),
    ] {
        assert_eq!(summary(typed, ""), expected);
    }
}

#[test]
fn a_rule_reaches_as_far_as_its_row_says() {
    for (typed, character, expected) in [
        (
            "1, graze 1, to-hit 1, then 2, then 3, to-hit 3, ac 9, then 4, auto-hit, then 5",
            "",
            "- | 1, to-hit 1, graze 1 / 2, to-hit 1 / 3, to-hit 3 / 4, auto-hit / 5, to-hit 3 | ac 9",
        ),
        (
            "1, then 2, to-hit 3",
            "ac 9, to-hit 7, attacks 2, vex",
            "- | 1, to-hit 7, attacks 2, vex / 2, to-hit 3, vex | ac 9",
        ),
        (
            "1, save-half 9, then 2",
            "ac 9, to-hit 0, attacks 2, advantage, resisted, brutal 1",
            "- | 1, save-half 9, resisted / 2, to-hit 0, advantage, brutal 1, resisted | ac 9",
        ),
        (
            "1, to-hit 1, then 2, save-none 9, attacks 2, then 3",
            "ac 9",
            "- | 1, to-hit 1 / 2, attacks 2, save-none 9 / 3, to-hit 1 | ac 9",
        ),
        ("1, save-half 9", "to-hit 7, elven-accuracy", "- | 1, save-half 9 | elven-accuracy"),
        (
            "@rOGUE, to-hit 9, attacks 2, first-hit 1",
            "ac 9, to-hit 1",
            "Rogue | 1d6+4, to-hit 9, attacks 2, vex / 1d6, to-hit 9 | ac 9, first-hit 1",
        ),
        ("Mine: @Wizard, advantage # hot", "", "Mine | 8d6, save-half 15 | target-save 2"),
        (
            "@Warlock",
            "to-hit 1",
            "Warlock | 1d10+4+1d6, to-hit 7, attacks 2, no-weapon, ranged | ac 15",
        ),
    ] {
        assert_eq!(summary(typed, character), expected);
    }
}

#[test]
fn a_build_is_found_by_any_name_that_a_label_can_have() {
    let builds = Builds::with_own("Fighter: 1\nFighter #1: 2\nAxe, the great: 3\nZoë: 4");
    let typed = ["@fighter #1, attacks 2", "@Fighter # one", "@axe, the  great", "＠ ZOE\u{308}"];
    let set = WeaponSet::with_builds(&typed, &Rules::default(), &builds).unwrap();
    assert_eq!(set.weapons.iter().map(Weapon::range).collect::<Vec<_>>(), ["4", "1", "3", "4"]);
    let twins =
        WeaponSet::new(&["@Rogue", "@Rogue, advantage", "@Rogue"], &Rules::default()).unwrap();
    assert_eq!(twins.distinct_names(40), ["Rogue", "Rogue, advantage", "Rogue (2)"]);
}

#[test]
fn a_note_is_a_fact_about_the_question() {
    for (typed, note) in [
        ("@Rogue", "No armour class is set, so it is 15."),
        ("@Wizard", "the target saves at +2."),
        ("@Wizard, target-save 7", "Wizard assumes a level 3 slot"),
        ("@Cleric", "cast before this turn"),
        ("8d6, save-half 15", "saves at +0"),
        ("8d6, save-half 15, target-save 0", ""),
        ("1d6, attacks 2, barbarian", "not the game's Rage"),
        ("1d20+7-(1d20+2)", "count as 0. Without that, the mean of 1d20+7-(1d20+2) is 5."),
        ("4d3-8", "4d3-8 is 0."),
        ("1d4-2, pf2e", "under 1 count as 1"),
        ("1d4-1", ""),
        ("8d6>=4", "it counts dice"),
        ("[[1d6[Fire] + 1d6[cold damage]]] # big", ""),
        ("Droid 6: 3 (1d4+1)", ""),
        ("greatsword+2d8, gwf 2014, evasion", ""),
    ] {
        let notes = notes(typed);
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{typed}: {notes}");
    }
    let set = WeaponSet::new(&["Rogue", "1d6"], &flags("ac 9, to-hit 9")).unwrap();
    assert_eq!(set.notes()[0], "Rogue keeps its own to-hit 7.");
}

#[test]
fn a_refusal_names_the_number_that_is_missing() {
    for (typed, missing) in [
        (&["1d6, ac 15"][..], Some(Rule::ToHit)),
        (&["1d6, vex"], Some(Rule::ArmourClass)),
        (&["1, target-save 1", "1, target-save 2", "@Wizard"], Some(Rule::TargetSave)),
        (&["1d"], None),
    ] {
        assert_eq!(WeaponSet::new(typed, &Rules::default()).unwrap_err().missing, missing);
    }
}

#[test]
fn a_stored_build_with_two_meanings_is_kept_and_refused_with_a_draft() {
    let builds = Builds::with_own(
        "Odd: 3(1d4+1), then 1-4\nBlessed: @Rogue, to-hit 1d4\nRogue, sneak-attack: 4d6\n\
         Smite: 1d8, first-hit 2d8[crit]",
    );
    assert!(builds.named("Rogue, sneak-attack").is_some());
    assert_eq!(builds.problems.len(), 3);
    for (name, draft) in
        [("Odd", "Odd: (1d4+1), then 1d4"), ("Blessed", "to-hit 7+1d4"), ("Smite", "first-hit 2d8")]
    {
        let error = WeaponSet::with_builds(&[name], &Rules::default(), &builds).unwrap_err();
        assert!(error.error.message.contains("two meanings"));
        assert!(error.draft.unwrap().contains(draft));
    }
}

#[test]
fn only_a_built_in_builds_save_gives_way_to_the_flag() {
    let builds = Builds::with_own("Own: 8d6, save-half 15, target-save 2\nHeir: @Wizard");
    let typed = ["@Wizard", "@Heir", "@Own", "@Wizard, target-save 2"];
    let set = WeaponSet::with_builds(&typed, &flags("target-save 7"), &builds).unwrap();
    let saves: Vec<i32> = set.weapons.iter().map(|weapon| weapon.turn.target_save()).collect();
    assert_eq!(saves, [7, 7, 2, 2]);
    assert_eq!(set.weapons[0].written_out(), "Wizard: 8d6, save-half 15");
}

#[test]
fn a_refusal_guesses_only_at_a_name_that_is_close() {
    for typed in ["fireball", "sword", "1d6, grapple", "1d6, hex", "1d6, sap", "@Nobody"] {
        assert!(!refusal(typed).contains("did you mean"), "{}", refusal(typed));
    }
}

#[test]
fn limits_hold_to_the_last_unit() {
    let is_read = |typed: &str| WeaponSet::new(&[typed], &Rules::default()).is_ok();
    assert!(is_read(&["1"; 6].join(", then ")));
    assert!(refusal(&["1"; 7].join(", then ")).contains("6 lines"));
    assert!(is_read("1, attacks 10, then 1, attacks 10"));
    assert!(refusal("1, attacks 10, then 1, attacks 10, then 1").contains("limit of 20"));
    assert!(is_read(&format!("{:<2000}", "1 #")));
    assert!(refusal(&format!("{:<2001}", "1 #")).contains("2,000"));
}

#[test]
fn a_pasted_attack_that_is_made_a_save_reads_back() {
    let typed = "Dart. Ranged Attack Roll: +4. Hit: 2 (1d4) damage., save-half 15, then 1d6";
    assert_eq!(
        Builds::NONE.read(typed).unwrap().spelled_out(),
        "1d4, save-half 15, then 1d6, to-hit 4"
    );
}

#[test]
fn every_rule_reads_back_from_its_example() {
    for rule in Rule::ALL {
        let save = if rule.suits(LineKind::AttackRoll) { "" } else { "save-half 9, " };
        let typed = format!("1, then 1, {save}{}", rule.example());
        assert_eq!(Builds::NONE.read(&typed).unwrap().spelled_out(), typed);
    }
}

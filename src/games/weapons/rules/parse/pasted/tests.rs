use proptest::prelude::*;

use crate::{
    games::weapons::rules::{Builds, Rule, Rules, WeaponSet},
    testing,
};

/// The attacks that the table's `{claw}` and the like stand for.
#[rustfmt::skip]
const ATTACKS: [(&str, &str); 6] = [
    ("{bite}", "Bite. {hit} 8 (1d10 + 3) piercing damage."),
    ("{claw}", "Claw. {hit} 6 (1d6 + 3) slashing damage."),
    ("{spit}", "Spit. Ranged Weapon Attack: +4 to hit, range 30 ft., one target. Hit: 7 (2d6) acid damage."),
    ("{rock}", "Rock (Recharge 6). Ranged Attack Roll: +5, range 30 ft. Hit: 31 (9d6) Bludgeoning damage."),
    ("{hit}", "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit:"),
    ("\\n", "\n"),
];

fn expanded(row: &str) -> String {
    ATTACKS.iter().fold(row.into(), |text, (short, long)| text.replace(short, long))
}

fn target() -> Rules {
    Rules::default().with_default(Rule::ArmourClass, 15).with_default(Rule::TargetSave, 2)
}

/// The turn in our notation, or else the refusal with its draft.
fn read(pasted: &str) -> Result<String, String> {
    match WeaponSet::new(&[pasted], &target()) {
        Ok(set) => Ok(set.weapons[0].written.spelled_out()),
        Err(error) => Err(error.advice()),
    }
}

fn notes(pasted: &str) -> String {
    WeaponSet::new(&[expanded(pasted)], &target()).unwrap().notes().join(" ")
}

#[test]
fn a_block_is_read_rightly_or_refused_however_its_lines_are_broken() {
    let table = include_str!("../../../../../../tests/cases/blocks.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let (block, expected) = row.split_once('\t').unwrap();
        let block = expanded(block);
        let words: Vec<&str> = block.split(' ').collect();
        let narrow: Vec<String> = words.chunks(5).map(|line| line.join(" ")).collect();
        for spelling in [&block, &block.replace('\n', " "), &narrow.join("\r\n")] {
            match (read(spelling), expected.strip_prefix("refused: ")) {
                (Err(refusal), Some(quote)) => assert!(refusal.contains(quote), "{refusal}"),
                (turn, _) => assert_eq!(turn.as_deref(), Ok(expected), "{block}"),
            }
        }
    }
}

#[test]
fn a_refusal_drafts_what_was_understood() {
    let mantis = "Multiattack. The mantis makes two Claw attacks. Then it preys. {claw}";
    for (pasted, draft) in [
        (mantis, "Mantis: 1d6+3, to-hit 5, attacks 2"),
        ("Multiattack. The ox makes some Spit attacks. {claw} {spit}", "Ox: 2d6, to-hit 4, ranged"),
        ("Nip. {hit} 7 (2d6) damage if it is dry., advantage", "Nip: 2d6, to-hit 5, advantage"),
        (
            "Pack: 1d8, to-hit 1, then Nip. {hit} 2 damage twice.",
            "Pack: 1d8, to-hit 1, then 2, to-hit 5",
        ),
        ("Failure: 9 (2d8) Cold damage. Success: Half damage.", "Save: 2d8, save-half 15"),
    ] {
        let error = WeaponSet::new(&[expanded(pasted)], &target()).unwrap_err();
        assert_eq!(error.draft.as_deref(), Some(draft));
    }
}

#[test]
fn notes_say_what_the_turn_is_and_what_is_no_part_of_it() {
    for (pasted, note) in [
        (
            "Multiattack. It makes two attacks. {claw} {bite}",
            "2 × Bite, the choice that deals the most",
        ),
        (
            "Multiattack. It makes two Claw attacks and uses Hoot. {claw}",
            "Left out of it: \"uses Hoot\"",
        ),
        ("{claw} {bite} {rock}", "its first attack, Claw. Not counted: Bite and Rock."),
        (
            "Club. {hit} 3 (1d6) damage, or 4 (1d8) damage in two hands.",
            "\"or 4 (1d8) damage in two hands\"",
        ),
    ] {
        assert!(notes(pasted).contains(note), "{}", notes(pasted));
    }
    assert_eq!(notes("{claw}"), "");
    let long = format!("{{claw}} It is {}cursed for 1d4 days.", "very ".repeat(40));
    assert!(notes(&long).ends_with("…\", with 1d4."), "{}", notes(&long));
}

#[test]
fn the_label_is_the_monsters_name() {
    for (top, name) in [
        ("Owl, Night Form Actions", "Owl, Night Form"),
        ("Huge Owl\nHuge beast, unaligned\nActions", "Huge Owl"),
        ("Barn Owl. Armor Class 11. Actions.", "Barn Owl"),
        ("Tiny beast, unaligned Actions", "Owl"),
        ("", "Owl"),
    ] {
        let block = expanded(&format!("{top} Multiattack. The owl makes two attacks. {{claw}}"));
        assert_eq!(Builds::NONE.read(&block).unwrap().label.as_deref(), Some(name));
    }
}

#[test]
fn a_trait_that_needs_advantage_is_refused_only_where_there_may_be_some() {
    let spy = expanded(
        "Sly Cut. The spy deals an extra 7 (2d6) damage when it hits with advantage. Actions {claw}",
    );
    assert_eq!(read(&spy).as_deref(), Ok("1d6+3, to-hit 5"));
    for rule in ["advantage", "vex", "topple 13", "studied-attacks"] {
        assert!(read(&format!("{spy}, {rule}")).unwrap_err().contains("Sly Cut"));
    }
    assert!(read(&format!("{spy}, advantage, sneak-attack 2d6")).is_ok());
}

proptest! {
    #![proptest_config(testing::seeded(500))]

    /// None of these words puts damage in another turn or situation.
    #[test]
    fn every_die_of_a_hit_is_counted_or_the_paste_is_refused(
        words in prop::collection::vec(
            "1d[1-9]|1d[1-9] fire damage|plus|or|and|if|then|[,.;—()]|the target|takes|half|\
             must succeed on a DC 12 saving throw or take|on a failed save|is prone",
            0..12,
        ),
    ) {
        // Each die is given a number of sides of its own, so that it can be looked for.
        let numbered = |(tens, word): (u32, String)| word.replace("1d", &format!("1d{tens}"));
        let words: Vec<String> = (10..).zip(words).map(numbered).collect();
        let pasted = format!("Nip. +4 to hit. Hit: 1d4 damage {}", words.join(" "));
        if let Ok(turn) = read(&pasted) {
            for die in words.iter().filter(|word| word.starts_with("1d")) {
                prop_assert!(turn.contains(&die[..5]), "{pasted}: {turn}");
            }
        }
    }
}

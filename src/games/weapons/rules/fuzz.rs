//! What must hold of any text at all, for the fuzzer to try.

use super::{
    Builds, Comparison, Rule, Rules, WeaponSet, builds::BuildChange, comparison::Barbarian,
    completion::Completions, parse, report, rules::USUAL_ARMOUR_CLASS,
};
use crate::{dice::Cancellation, text};

/// A stat block that ends in the middle of its Multiattack.
const BLOCK: &str = "Owl\nActions\nBeak. Melee Attack Roll: +5. Hit: 5 (1d6 + 2) Piercing damage.\n\
                     Shed Quill. Ranged Weapon Attack: +3 to hit. Hit: 2d4 damage.\n\
                     Multiattack. The owl makes ";
/// An action that ends in the middle of its saving throw.
const SAVE: &str = "Gust. Each creature must make a DC 13 Strength saving throw, taking ";

/// Reads some text as a weapon, as the start of one, as the end of a stat block or of an action,
/// and as a file of builds, and checks the results.
///
/// # Panics
/// If a check fails, which is how the fuzzer learns of it.
pub fn check(typed: &str) {
    let builds = Builds::with_own(typed);
    let removed = BuildChange::Remove { name: "\0".into() }.apply(typed);
    assert!(removed == typed || typed.contains('\0'), "removing no build changed the file");
    assert!(Completions::of(typed, &builds, false).offers.len() < 2000);

    let armoured = Rules::default().with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS);
    let plain = Rules::default();
    for (start, character) in [("", &plain), ("", &armoured), (BLOCK, &armoured), (SAVE, &plain)] {
        match WeaponSet::new(&[&format!("{start}{typed}"), "1d6"], character) {
            Ok(set) => {
                let notes = set.notes();
                assert!(notes.iter().all(|note| note.chars().count() <= 300));
                assert!(start != BLOCK || notes[0].contains("Its Multiattack"), "{notes:?}");
                check_weapon(set);
            }
            Err(error) => assert_eq!(error.to_string().lines().count(), 3),
        }
    }
}

fn check_weapon(set: WeaponSet) {
    let weapon = &set.weapons[0];
    // Saving a build spells it out, which must not change it.
    let spelled = format!("A: {}", weapon.written.spelled_out());
    if spelled.chars().count() <= parse::MAX_LENGTH {
        let again = parse::read(&spelled, &[]).map(|again| format!("A: {}", again.spelled_out()));
        assert_eq!(again.as_ref(), Ok(&spelled));
    }
    if !set.is_quick() {
        return;
    }
    let Ok(comparison) = Comparison::new(set, 1.into(), Barbarian::LeftOut, Cancellation::NEVER)
    else {
        return;
    };
    assert!(!report::plain(&comparison).concat().contains(text::is_control));
    let odds = &comparison.main.odds.weapons[0];
    let of_lines: f64 = odds.lines.iter().map(|line| line.mean).sum();
    assert!((of_lines - odds.mean.value).abs() <= 1e-9 * odds.mean.value.max(1.0));
    let rolled = i64::from(comparison.singles[0]);
    assert!(odds.damage.chance(|damage| damage == rolled) > 0.0, "{rolled} was rolled");
}

//! What must hold of any text at all, for the fuzzer to try.

use super::{
    Builds, Comparison, Rule, Rules, WeaponSet, builds::BuildChange, comparison::Barbarian,
    completion::Completions, parse, report, rules::USUAL_ARMOUR_CLASS,
};
use crate::{dice::Cancellation, text};

/// Reads some text as a weapon, as the start of one and as a file of builds, and checks the results.
///
/// # Panics
/// If a check fails, which is how the fuzzer learns of it.
pub fn check(typed: &str) {
    let builds = Builds::with_own(typed);
    let removed = BuildChange::Remove { name: "\0".into() }.apply(typed);
    assert!(
        removed.as_deref() == Ok(typed) || typed.contains('\0'),
        "removing no build changed the file"
    );
    assert!(Completions::of(typed, &builds, false).offers.len() < 2000);

    let character = Rules::default().with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS);
    for character in [Rules::default(), character] {
        match WeaponSet::new(&[typed, "1d6"], &character) {
            Ok(set) => check_weapon(set),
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

//! What must hold of any text that is given as a weapon. The fuzzer and a property test try it.

use neck_and_neck::games::weapons::{
    Barbarian, BuildChange, Builds, Cancellation, Comparison, Completions, Rule, Rules, WeaponSet,
    plain,
};

/// A stat block that ends in the middle of its Multiattack.
const BLOCK: &str = "Owl\nActions\nBeak. Melee Attack Roll: +5. Hit: 5 (1d6 + 2) Piercing damage.\n\
                     Shed Quill. Ranged Weapon Attack: +3 to hit. Hit: 2d4 damage.\n\
                     Multiattack. The owl makes ";
/// An action that ends in the middle of its saving throw.
const SAVE: &str = "Gust. Each creature must make a DC 13 Strength saving throw, taking ";

/// Reads `typed` as a weapon, as the start of one, as the end of a stat block or of an action, and
/// as a file of builds. It panics if a check fails.
pub fn check(typed: &str) {
    let builds = Builds::with_own(typed);
    let removed = BuildChange::Remove { name: "\0".into() }.apply(typed);
    assert!(removed == typed || typed.contains('\0'), "removing no build changed the file");
    assert!(Completions::of(typed, &builds, false).offers.len() < 2000);

    let no_flags = Rules::default();
    let armoured = no_flags.with_default(Rule::ArmourClass, 15);
    let armed = armoured.with_default(Rule::ToHit, 5);
    for (start, flags) in
        [("", &no_flags), ("", &armoured), ("", &armed), (BLOCK, &armoured), (SAVE, &no_flags)]
    {
        let weapon = format!("{start}{typed}");
        match WeaponSet::new(&[&weapon], flags) {
            Ok(set) => {
                if let Some(draft) = set.check_flags().err().and_then(|error| error.draft) {
                    let mended = WeaponSet::new(&[draft], flags);
                    assert_eq!(mended.and_then(|set| set.check_flags()), Ok(()));
                }
                check_spelling(&set);
                check_figures(set);
            }
            Err(error) => {
                assert!(matches!(error.to_string().lines().count(), 2 | 3), "{error}");
                if let Some(draft) = &error.draft {
                    assert_accepted(draft, flags, &error.advice());
                }
                if !weapon.contains('"') {
                    check_examples(&error.error.message, &armed);
                }
            }
        }
    }
}

fn assert_accepted(weapon: &str, flags: &Rules, advice: &str) {
    assert_eq!(WeaponSet::new(&[weapon], flags).map(drop), Ok(()), "{advice}");
}

/// What a message has in double quotes is text to write: a weapon, or the end of one.
fn check_examples(message: &str, flags: &Rules) {
    for example in message.split('"').skip(1).step_by(2) {
        let start = if example.starts_with(',') { "greatsword" } else { "" };
        assert_accepted(&format!("{start}{example}"), flags, message);
    }
}

/// Saving a build spells it out, which must not change its turn.
fn check_spelling(set: &WeaponSet) {
    let weapon = &set.weapons[0];
    let spelled = format!("A: {}", weapon.spelled_out());
    // Spelled out, a pasted bonus is a to-hit, which needs an armour class.
    if spelled.chars().count() > 2000 || weapon.turn.armour_class().is_none() {
        return;
    }
    let flags = set.character.with_default(Rule::ArmourClass, 15);
    let again = WeaponSet::new(&[&spelled], &flags);
    let turn = |set: &WeaponSet| {
        let turn = &set.weapons[0].turn;
        format!("{:?} {:?}", turn.lines, turn.rules)
    };
    assert_eq!(again.as_ref().map(turn), Ok(turn(set)), "{spelled}");
}

fn check_figures(set: WeaponSet) {
    assert!(set.notes().iter().all(|note| note.chars().count() <= 300));
    if !set.is_quick() {
        return;
    }
    let Ok(comparison) = Comparison::new(set, 1.into(), Barbarian::LeftOut, Cancellation::NEVER)
    else {
        return;
    };
    assert!(!plain(&comparison).concat().contains(char::is_control));
    let odds = &comparison.main.odds.weapons[0];
    let of_lines: f64 = odds.lines.iter().map(|line| line.mean).sum();
    assert!((of_lines - odds.mean.value).abs() <= 1e-9 * odds.mean.value.max(1.0));
    let rolled = i64::from(comparison.singles[0]);
    assert!(odds.damage.chance(|damage| damage == rolled) > 0.0, "{rolled} was rolled");
}

//! The notes that say what a figure takes for granted, and which rules change nothing.

use super::{
    in_force::{self, RulesInForce},
    parse::UNREAD_MULTIATTACK,
    rules::{Rule, USUAL_ARMOUR_CLASS},
    set::WeaponSet,
    turn::{Line, Turn},
    weapon::Weapon,
    written::{WrittenLine, WrittenWeapon},
};
use crate::{
    dice::{
        Expression,
        exact::{Calculator, Estimator, quick_mean},
    },
    text::{self, figures},
};

/// The most characters in a note.
pub const MAX_NOTE_LENGTH: usize = 300;

/// The notes on one weapon, first those on how it was read.
pub fn of_weapon(written: &WrittenWeapon, rules: &RulesInForce, turn: &Turn) -> Vec<String> {
    let mut notes = written.notes.clone();
    for line in &turn.lines {
        notes.extend(of_line(line, turn));
    }
    if rules.turn.has(Rule::FirstHit) && rules.all().has(Rule::Disadvantage) {
        notes.push(
            "Here first-hit counts on a roll with disadvantage too, which Sneak Attack does not."
                .into(),
        );
    }
    if rules.all().has(Rule::Topple) && (turn.lines.len() > 1 || rules.all().has(Rule::Ranged)) {
        notes.push("Here every attack on a toppled target is made from within 5 feet.".into());
    }
    text::distinct(notes)
}

/// Where a line's figures may not be those of the game.
fn of_line(line: &Line, turn: &Turn) -> Vec<String> {
    let least = Estimator::default().evaluate(&line.damage).map_or(0, |range| range.least);
    let mut notes = Vec::from_iter((least < 0).then(|| on_totals_under_zero(&line.damage)));
    let Some(attack) = line.attack() else { return notes };
    let has_extras =
        line.dice.pools().len() > 1 || turn.first_hit.is_some() || turn.first_crit.is_some();
    let caveats = [
        (
            attack.has_vex && least < 1,
            "Here vex follows any hit, though the game's needs one that deals damage.",
        ),
        (
            has_extras && line.damage != line.dice,
            "Here gwf changes the weapon's own dice, and no others.",
        ),
        (
            turn.has_degrees && turn.armour_class.is_none(),
            "Without an armour class every attack is an ordinary hit, in pf2e too.",
        ),
        (
            turn.has_degrees && line.count > 1,
            "Here pf2e has no multiple attack penalty: give each Strike a line and a to-hit.",
        ),
        (turn.has_degrees && least < 1, "Here pf2e has no least damage of 1."),
    ];
    notes.extend(caveats.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.into()));
    notes
}

fn on_totals_under_zero(formula: &Expression) -> String {
    let shown = text::clip(&formula.to_string(), 80);
    match quick_mean(formula) {
        Some(mean) => {
            // Adding 0 turns the -0 of a rounding error into 0.
            let mean = figures::trimmed((mean * 1e4).round() / 1e4 + 0.0, 4);
            format!("Totals under 0 count as 0. Without that, the mean of {shown} is {mean}.")
        }
        None => format!("Totals of {shown} under 0 count as 0."),
    }
}

/// Every note on a set: each weapon's own, those that they share, and what builds assume.
pub fn of_set(set: &WeaponSet) -> Vec<String> {
    let mut notes = Vec::new();
    for weapon in &set.weapons {
        let is_name_needed = set.weapons.len() > 1 && weapon.is_labelled();
        let name = if is_name_needed { format!("{}: ", weapon.name) } else { String::new() };
        notes.extend(weapon.notes.iter().map(|note| format!("{name}{note}")));
    }
    notes.sort_by_key(|note| !note.contains(UNREAD_MULTIATTACK));
    notes.extend(on_missing_numbers(set));
    for (rule, title, need) in [
        (Rule::GreatWeaponFighting, "Great Weapon Fighting", "a melee weapon in two hands"),
        (Rule::SavageAttacker, "Savage Attacker", "a weapon"),
    ] {
        let places = set.weapons.iter().flat_map(|weapon| places_that_lack(rule, weapon));
        notes.extend(
            listed(places)
                .map(|places| format!("{title} does not apply to {places}: it needs {need}.")),
        );
    }
    notes.extend(Rule::ALL.into_iter().filter_map(|rule| on_idle_rule(rule, set)));
    if set.weapons.iter().any(|weapon| weapon.double_from().is_some() && weapon.is_real_turn()) {
        notes.push("Doubling is the classroom's barbarian, not the game's Rage.".into());
    }
    notes.extend(set.weapons.iter().filter_map(|weapon| weapon.written.assumption.clone()));
    text::distinct(notes.iter().map(|note| shortened(note)))
}

fn shortened(note: &str) -> String {
    if note.chars().count() <= MAX_NOTE_LENGTH {
        return note.into();
    }
    note.chars().take(MAX_NOTE_LENGTH - 1).chain(['…']).collect()
}

/// Some names as a list in a sentence, if there are any.
fn listed(names: impl Iterator<Item = String>) -> Option<String> {
    let names: Vec<String> = names.collect();
    (!names.is_empty()).then(|| text::spoken_list(&names))
}

/// The weapons of which something holds, if there are any.
fn names_where(set: &WeaponSet, holds: impl Fn(&Weapon) -> bool) -> Option<String> {
    listed(set.weapons.iter().filter(|weapon| holds(weapon)).map(Weapon::short_name))
}

/// What is taken for an armour class, a bonus to hit or a save that was not given.
fn on_missing_numbers(set: &WeaponSet) -> Vec<String> {
    let rolls_to_hit =
        |weapon: &Weapon| weapon.turn.armour_class.is_some() && weapon.turn.has_attack();
    let mut armour = Vec::new();
    armour.extend(names_where(set, |weapon| weapon.rules.assumes_armour_class).map(|names| {
        format!("No armour class is set, so it is {USUAL_ARMOUR_CLASS} for {names}.")
    }));
    if set.weapons.iter().any(|weapon| rolls_to_hit(weapon) || weapon.written.is_stat_block) {
        armour.extend(
            names_where(set, |weapon| weapon.turn.has_attack() && !rolls_to_hit(weapon))
                .map(|names| format!("Without an armour class, every attack of {names} hits.")),
        );
    }
    let lacks_bonus = |weapon: &Weapon| {
        let mut lines = weapon.written.lines.iter().zip(&weapon.rules.lines);
        rolls_to_hit(weapon)
            && lines.any(|(line, rules)| !line.is_save() && !rules.has(Rule::ToHit))
    };
    let lacks_save =
        |weapon: &Weapon| asks_for_a_save(weapon) && !weapon.rules.turn.has(Rule::TargetSave);
    let guessing = set.weapons.iter().find(|weapon| weapon.rules.assumes_save);
    let guess = guessing.map_or(0, |weapon| weapon.turn.target_save.bonus);
    let on_save = |bonus: i32, names| {
        format!("No target-save is set, so the target saves at {bonus:+} against {names}.")
    };
    let others = [
        names_where(set, lacks_bonus)
            .map(|names| format!("No bonus to hit is given, so to-hit is +0 for {names}.")),
        names_where(set, |weapon| weapon.rules.assumes_save).map(|names| on_save(guess, names)),
        names_where(set, lacks_save).map(|names| on_save(0, names)),
    ];
    armour.into_iter().chain(others.into_iter().flatten()).collect()
}

fn asks_for_a_save(weapon: &Weapon) -> bool {
    weapon.written.lines.iter().any(WrittenLine::is_save) || weapon.rules.all().has(Rule::Topple)
}

/// Where a feat is set and cannot apply: a weapon, or some of its lines.
fn places_that_lack(feat: Rule, weapon: &Weapon) -> Vec<String> {
    let lines = (1..).zip(weapon.written.lines.iter().zip(&weapon.rules.lines));
    let lacking = lines.filter(|(_, (line, rules))| {
        let is_set = rules.has(feat) || weapon.rules.turn.has(feat) && !line.is_save();
        is_set && !in_force::can_use(feat, line, rules)
    });
    let place = |(number, _): (u8, _)| match weapon.turn.lines.len() {
        1 => weapon.short_name(),
        _ => format!("line {number} of {}", weapon.short_name()),
    };
    lacking.map(place).collect()
}

/// A note on a rule that changes nothing: for a weapon that has it, or as a flag for any weapon.
fn on_idle_rule(rule: Rule, set: &WeaponSet) -> Option<String> {
    let name = rule.name();
    let Some(flag) = set.character.get(rule) else {
        let mut holders = set.weapons.iter().filter(|weapon| weapon.rules.all().has(rule));
        return holders.find_map(|weapon| {
            let cause = why_idle(rule, weapon)?;
            Some(format!("For {}, {name} adds nothing, as {cause}.", weapon.short_name()))
        });
    };
    let cause = |weapon: &Weapon| {
        let mut rules = weapon.rules.lines.iter().chain([&weapon.rules.turn]);
        let is_pasted = weapon.written.lines.iter().any(|line| line.pasted_bonus.is_some());
        if rules.any(|rules| rules.get(rule) == Some(flag)) || rule == Rule::ToHit && is_pasted {
            why_idle(rule, weapon)
        } else if weapon.rules.all().has(rule) {
            Some("a weapon's own rule wins over it; after a build's name and a comma, it would win")
        } else {
            Some("it does not reach a save")
        }
    };
    let causes: Vec<&str> = set.weapons.iter().map(cause).collect::<Option<_>>()?;
    Some(format!("The rule {name} changes nothing here, as {}.", causes.first()?))
}

/// Why a rule that is in force would have no effect on a weapon, if it would have none.
fn why_idle(rule: Rule, weapon: &Weapon) -> Option<&'static str> {
    let rules = weapon.rules.all();
    let lines = &weapon.written.lines;
    let sources = [Rule::Advantage, Rule::Vex, Rule::Topple, Rule::StudiedAttacks];
    let (is_idle, cause) = match rule {
        Rule::FirstHit | Rule::FirstCrit | Rule::SavageAttacker => {
            (!weapon.turn.has_attack(), "a save is no hit")
        }
        Rule::TargetSave if rules.has(Rule::ArmourClass) => return None,
        Rule::TargetSave | Rule::SaveAdvantage | Rule::SaveDisadvantage => {
            (!asks_for_a_save(weapon), "there is no save-half, save-none or topple")
        }
        Rule::Evasion => (!rules.has(Rule::SaveHalf), "there is no save-half"),
        Rule::ElvenAccuracy => {
            (!sources.into_iter().any(|rule| rules.has(rule)), "nothing gives advantage")
        }
        Rule::TwoHanded => (
            lines.iter().all(|line| line.dice == line.two_handed_dice),
            "only a named weapon that is versatile has a larger die",
        ),
        _ => return None,
    };
    is_idle.then_some(cause)
}

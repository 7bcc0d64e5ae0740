//! The notes beside the figures. Each is a fact about the question, such as what a build spends.
//! What would make a figure wrong is no note, but one of the [`refusals`](super::refusals).

use super::{
    rule_table::{Rule, Rules, USUAL_ARMOUR_CLASS},
    turn::{Line, Turn},
    weapon::Weapon,
    written::WrittenWeapon,
};
use crate::{
    dice::exact::{Calculator, Estimator, quick_mean},
    text::{self, figures},
};

/// The most characters in a note.
const MAX_LENGTH: usize = 300;

/// The notes on one weapon, first those on how it was read.
pub fn of_weapon(written: &WrittenWeapon, turn: &Turn) -> Vec<String> {
    let under_zero = turn.lines.iter().filter_map(|line| on_totals_under_zero(line, turn));
    text::distinct(written.notes.iter().cloned().chain(under_zero))
}

fn on_totals_under_zero(line: &Line, turn: &Turn) -> Option<String> {
    if Estimator::default().evaluate(&line.damage).ok()?.least >= 0 {
        return None;
    }
    let least = if turn.rules.has(Rule::Pathfinder) && !line.rules.is_save() { "1" } else { "0" };
    let shown = text::clip(&line.damage.to_string(), 80);
    let Some(mean) = quick_mean(&line.damage) else {
        return Some(format!("Totals of {shown} under {least} count as {least}."));
    };
    // Adding 0 turns the -0 of a rounding error into 0.
    let mean = figures::trimmed((mean * 1e4).round() / 1e4 + 0.0, 4);
    Some(format!(
        "Totals under {least} count as {least}. Without that, the mean of {shown} is {mean}."
    ))
}

/// Every note on a comparison: each weapon's own, those on the target, and what builds assume.
pub fn of_comparison(weapons: &[Weapon], character: &Rules) -> Vec<String> {
    let mut notes = Vec::new();
    for weapon in weapons {
        let is_name_needed = weapons.len() > 1 && weapon.is_labelled();
        let name = if is_name_needed { format!("{}: ", weapon.name) } else { String::new() };
        notes.extend(weapon.notes.iter().map(|note| format!("{name}{note}")));
        notes.extend(on_own_rules(weapon, character));
    }
    notes.extend(weapons.iter().flat_map(on_target));
    if weapons.iter().any(|weapon| weapon.double_from().is_some() && weapon.is_real_turn()) {
        notes.push("Doubling is the classroom's barbarian, not the game's Rage.".into());
    }
    notes.extend(weapons.iter().filter_map(|weapon| weapon.written.assumption.clone()));
    text::distinct(notes.into_iter().map(shortened))
}

/// "Rogue keeps its own to-hit 7." A build's rules are out of sight, unlike those that were typed.
fn on_own_rules(weapon: &Weapon, character: &Rules) -> Option<String> {
    weapon.written.build.as_ref()?;
    let kept: Vec<_> =
        character.rules().filter_map(|flag| weapon.kept_against(flag, character)).collect();
    let kept = weapon.turn.all_rules().filtered(|rule| kept.contains(&rule)).to_strings();
    (!kept.is_empty())
        .then(|| format!("{} keeps its own {}.", weapon.short_name(), text::spoken_list(&kept)))
}

/// What was taken for an armour class or a save that nobody gave.
fn on_target(weapon: &Weapon) -> Vec<String> {
    let Weapon { written, turn, .. } = weapon;
    let mut notes = Vec::new();
    if turn.assumed.contains(&Rule::ArmourClass) {
        notes.push(format!("No armour class is set, so it is {USUAL_ARMOUR_CLASS}."));
    }
    if written.is_stat_block && turn.rolls_to_hit() && turn.armour_class().is_none() {
        notes.push("Without an armour class, every attack hits.".into());
    }
    let lacks_save = turn.forces_a_save() && !turn.rules.has(Rule::TargetSave);
    if lacks_save || turn.assumed.contains(&Rule::TargetSave) {
        let bonus = turn.target_save();
        notes.push(format!("No target-save is set, so the target saves at {bonus:+}."));
    }
    notes
}

fn shortened(note: String) -> String {
    if note.chars().count() <= MAX_LENGTH {
        return note;
    }
    note.chars().take(MAX_LENGTH - 1).chain(['…']).collect()
}

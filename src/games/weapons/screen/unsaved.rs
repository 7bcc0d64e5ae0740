//! The weapons that were typed and not saved, which are printed when the arcade quits.

use crate::{
    app::Context,
    games::weapons::{
        rules::{builds::BuildChange, parse, written::WrittenWeapon},
        store,
    },
    text,
};

/// Every weapon that the editor has kept, oldest first.
#[derive(Default)]
struct Kept(Vec<WrittenWeapon>);

/// The editor's text, from its first change until the editor closes.
pub struct BeingTyped {
    pub text: String,
    /// Whether it is a draft that the player has not finished.
    pub is_draft: bool,
    /// The weapon that the editor started on.
    pub edited: Option<WrittenWeapon>,
}

/// Remembers `weapon`, which the editor is keeping, if anything was typed.
pub fn remember(weapon: &WrittenWeapon, context: &mut Context) {
    if let Some(BeingTyped { edited, .. }) = context.state.take() {
        let Kept(mut weapons) = context.state.take().unwrap_or_default();
        add(&mut weapons, weapon.clone(), edited.as_ref());
        context.state.set(Kept(weapons));
    }
}

/// Adds `weapon` to `weapons`, once. It replaces `edited` if it is a new version of that: one with
/// the same label or, if they have none, the same first dice.
fn add(weapons: &mut Vec<WrittenWeapon>, weapon: WrittenWeapon, edited: Option<&WrittenWeapon>) {
    let identity = |weapon: &WrittenWeapon| {
        weapon.label.clone().or_else(|| Some(weapon.lines.first()?.formula.clone()))
    };
    let earlier = edited.filter(|edited| identity(edited) == identity(&weapon));
    for replaced in earlier.into_iter().chain([&weapon]).map(WrittenWeapon::with_label) {
        weapons.retain(|kept| kept.with_label() != replaced);
    }
    weapons.push(weapon);
}

/// A line for `builds.txt` for each typed weapon that is no build yet, under a name that is free.
/// What cannot be read as a weapon becomes a comment.
pub fn lines_on_exit(context: &Context) -> Vec<String> {
    let builds = store::loaded(context);
    let mut weapons = context.state.get().map(|Kept(kept)| kept.clone()).unwrap_or_default();
    let mut unfinished = None;
    if let Some(BeingTyped { text, is_draft, edited }) = context.state.get() {
        match builds.read(text) {
            Ok(weapon) if !is_draft => add(&mut weapons, weapon, edited.as_ref()),
            _ if text.trim().is_empty() => {}
            _ => unfinished = Some(format!("# Unfinished: {}", text::printable(text))),
        }
    }

    let mut lines = Vec::new();
    let mut taken: Vec<String> = builds.all().into_iter().map(|build| build.key.clone()).collect();
    for weapon in weapons {
        let turn = weapon.spelled_out();
        let is_only_a_name = turn.chars().all(|c| c.is_alphabetic() || c == ' ');
        if is_only_a_name
            || builds.all().into_iter().any(|build| build.weapon.spelled_out() == turn)
        {
            continue;
        }
        let label = weapon.label.unwrap_or_else(|| "Weapon".into());
        let mut name = label.clone();
        let mut number = 1;
        while taken.contains(&parse::name_key(&name)) {
            number += 1;
            name = format!("{label} {number}");
        }
        taken.push(parse::name_key(&name));
        lines.push(match BuildChange::save(&name, &turn) {
            Ok(_) => format!("{name}: {turn}"),
            Err(_) => format!("# {name}: {turn}"),
        });
    }
    lines.extend(unfinished);
    if !lines.is_empty() {
        let file = context.folders.as_ref().map_or("builds.txt".into(), store::builds_file);
        let heading = format!("# Weapons that you did not save, as lines for {}", file.display());
        lines.insert(0, text::printable(&heading));
    }
    lines
}

//! The sentences beside the dashboard's figures.

use ratatui::{style::Style, text::Line};

use super::{PARTS, View, model::Model};
use crate::{
    games::weapons::rules::{
        WeaponSet,
        verdict::{self, Naming},
        weapon::WeaponError,
    },
    text,
    ui::{Theme, widgets::wrapped},
};

/// Words that start on a new row, and their style.
pub type Paragraph = (String, Style);

/// The bug that a pupil's figures cannot show.
const FLAT_ROLL: &str = "One flat roll from 2 to 12 has the same average and wins as 2d6, so these \
                         figures can't show that bug. \"neck check 2d6\" can.";

/// The answer that `view` gives, after any error. `revealed` counts the parts of the exercise.
pub fn paragraphs(model: &Model, view: View, revealed: u8, theme: Theme) -> Vec<Paragraph> {
    let main = &model.comparison.main;
    let mut said = Vec::new();
    if let Some(error) = &model.error {
        said.push((self::error(error, &main.set), theme.warning()));
    }
    if main.set.has_real_turn() && view != View::Armour {
        said.push((main.set.question(), theme.accent()));
    }
    match view {
        View::Exercise => said.extend(exercise(model, revealed, theme)),
        View::Verdict | View::Odds => said.push((verdict::recommendation(main), theme.strong())),
        View::Turns => said.push((verdict::turns_needed(main), theme.strong())),
        View::Armour => {
            if let Some(Ok(curves)) = &model.curves
                && main.set.weapons.len() > 1
            {
                said.push((verdict::armour_leads(main, curves), theme.strong()));
            }
        }
    }
    let has_target = main.set.weapons.iter().any(|weapon| weapon.target_health().is_some());
    if view == View::Verdict && has_target {
        said.push((verdict::turns_needed(main), theme.text()));
    }
    let character = main.set.character.to_strings();
    if character.len() > 1 && !matches!(view, View::Verdict | View::Exercise) {
        said.push((format!("Character: {}", character.join(", ")), theme.muted()));
    }
    said
}

/// The message of `error`, after the name of its weapon if that is one of `set`.
pub fn error(error: &WeaponError, set: &WeaponSet) -> String {
    let message = text::printable(&error.error.message);
    match set.weapons.iter().find(|weapon| weapon.typed == error.typed) {
        Some(weapon) => format!("{}: {message}", text::clip(&weapon.name, 20)),
        None => text::capitalised(&message),
    }
}

/// The results of the parts of the exercise that have been revealed.
fn exercise(model: &Model, revealed: u8, theme: Theme) -> Vec<Paragraph> {
    let comparison = &model.comparison;
    let main = &comparison.main;
    let results = [
        verdict::single_roll(comparison, Naming::Natural),
        verdict::trial_wins(main, Naming::Natural),
    ];
    let results: Vec<String> = results.into_iter().take(revealed.into()).flatten().collect();
    let mut said = vec![(results.join(" "), theme.muted())];
    if revealed < PARTS - 1 {
        return said;
    }
    let barbarian = if revealed == PARTS { model.barbarian_results() } else { None };
    let mut surprises = Vec::new();
    if barbarian.is_none() || !main.set.is_barbarian() {
        said.push((verdict::recommendation(main), theme.text()));
        surprises.extend(verdict::disagreement(main));
    }
    if revealed == PARTS - 1 && main.set.has_axe_and_sword() && !main.set.is_barbarian() {
        said.push((FLAT_ROLL.into(), theme.accent().not_bold()));
    }
    if let Some(barbarian) = barbarian {
        let introduced = |mut sentence: String| {
            let weapons = &barbarian.set.weapons;
            let starts_with_label = weapons.len() == 1 && weapons[0].is_labelled();
            if !starts_with_label && let Some(first) = sentence.get_mut(..1) {
                first.make_ascii_lowercase();
            }
            format!("For a barbarian, {sentence}")
        };
        said.push((introduced(verdict::recommendation(barbarian)), theme.accent().not_bold()));
        surprises.extend(verdict::disagreement(barbarian).map(introduced));
    }
    said.extend(surprises.into_iter().map(|surprise| (surprise, theme.warning())));
    said
}

/// Wraps `paragraphs` to `width`. If they need more than `height` lines, the last ends in an ellipsis.
pub fn fit(paragraphs: Vec<Paragraph>, width: u16, height: u16) -> Vec<Line<'static>> {
    let paragraphs = paragraphs.into_iter().filter(|(words, _)| !words.is_empty());
    let mut lines: Vec<Line> =
        paragraphs.flat_map(|(words, style)| wrapped(&words, width, style)).collect();
    if lines.len() > height.into() {
        lines.truncate(height.into());
        if let Some(last) = lines.last_mut() {
            // A figure is shown whole or not at all, so whole words make way.
            let kept = text::wrap(&last.to_string(), width.saturating_sub(2)).swap_remove(0);
            *last = Line::styled(format!("{kept} …"), last.style);
        }
    }
    lines
}

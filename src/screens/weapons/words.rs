//! The sentences under the dashboard's table, and a lesson's questions.

use ratatui::{style::Style, text::Line};

use super::{PARTS, View, model::Model};
use crate::{
    text::{self, figures::counted},
    ui::{Theme, widgets::wrapped},
    weapons::{
        Rule,
        verdict::{self, Naming},
    },
};

/// What there is to say in a view.
pub fn paragraphs(model: &Model, view: View, revealed: u8, theme: Theme) -> Vec<(String, Style)> {
    let (comparison, main) = (&model.comparison, &model.comparison.main);
    let mut said = Vec::new();
    if let Some(error) = &model.error {
        said.push((text::capitalised(&error.error.message), theme.warning()));
    }
    let mut surprises = vec![verdict::disagreement(main)];
    match view {
        View::Exercise => {
            let results = [
                verdict::single_roll(comparison, Naming::Natural),
                verdict::trial_wins(main, Naming::Natural),
            ];
            let results: Vec<String> =
                results.into_iter().take(revealed.into()).flatten().collect();
            said.push((results.join(" "), theme.muted()));
            if revealed < PARTS - 1 {
                return said;
            }
            let barbarian = comparison.barbarian().filter(|_| revealed == PARTS);
            if barbarian.is_none() || !main.set.is_barbarian() {
                said.push((verdict::recommendation(main), theme.text()));
            } else {
                surprises.clear();
            }
            if let Some(barbarian) = barbarian {
                let named = |sentence: String| {
                    let mut letters = sentence.chars();
                    let first = letters.next().unwrap_or_default().to_ascii_lowercase();
                    format!("For a barbarian, {first}{}", letters.as_str())
                };
                said.push((named(verdict::recommendation(barbarian)), theme.accent().not_bold()));
                surprises.push(verdict::disagreement(barbarian).map(named));
            }
        }
        View::Armour => {
            surprises.clear();
            if let Some(Ok(curves)) = model.curves.as_ref().filter(|_| comparison.singles.len() > 1)
            {
                said.push((verdict::armour_leads(main, curves), theme.text()));
            }
        }
        View::Odds => said.push((verdict::recommendation(main), theme.text())),
        View::Turns => said.push((verdict::turns_needed(main), theme.text())),
    }
    said.extend(surprises.into_iter().flatten().map(|surprise| (surprise, theme.warning())));
    let character = main.set.character.to_strings();
    said.extend(
        (character.len() > 1)
            .then(|| (format!("Character: {}", character.join(", ")), theme.muted())),
    );
    said.extend(main.set.notes().into_iter().map(|note| (note, theme.muted())));
    said
}

/// Breaks paragraphs into lines. Those that there is no room for are left out whole, and it says so.
pub fn fit(
    paragraphs: Vec<(String, Style)>,
    width: u16,
    height: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let paragraphs = paragraphs.into_iter().filter(|(words, _)| !words.is_empty());
    let mut paragraphs: Vec<_> =
        paragraphs.map(|(words, style)| wrapped(&words, width, style)).collect();
    let mut notice = None;
    while paragraphs.iter().map(Vec::len).sum::<usize>() + notice.iter().len() > height.into()
        && paragraphs.pop().is_some()
    {
        notice = Some(Line::styled("A larger window has more to say.", theme.muted()));
    }
    paragraphs.into_iter().flatten().chain(notice).collect()
}

/// The title and the words of the question that the next part of the exercise answers.
pub fn question(model: &Model, revealed: u8) -> (String, String) {
    let comparison = &model.comparison;
    let weapons = comparison.main.set.weapons.iter();
    let dice: Vec<String> = weapons.map(|weapon| text::clip(&weapon.dice(), 24)).collect();
    let barbarian = comparison.main.set.weapons[0].rules.all().for_barbarian();
    let words = match revealed {
        0 => format!("One roll of {}. Which will do more damage?", text::spoken_list(&dice)),
        1 => format!(
            "Now {}. Which will win more often, and how many will be ties?",
            counted(model.trials, "trial", "trials")
        ),
        2 => "What will each weapon average over those trials?".into(),
        _ => format!(
            "A barbarian doubles damage of {} or more. Which weapon should a barbarian take?",
            barbarian.number(Rule::DoubleFrom).unwrap_or_default()
        ),
    };
    (format!("Part {} of {PARTS}", revealed + 1), words)
}

//! The sentences under the dashboard's table, and a lesson's questions.

use ratatui::{style::Style, text::Line};

use super::{PARTS, View, workbench::Workbench};
use crate::{
    text::{self, figures::counted},
    ui::{Theme, chrome},
    weapons::{Rule, verdict},
};

/// What there is to say in a view.
pub fn paragraphs(
    workbench: &Workbench,
    view: View,
    revealed: u8,
    theme: Theme,
) -> Vec<(String, Style)> {
    let (study, main) = (&workbench.study, &workbench.study.main);
    let mut said = Vec::new();
    if let Some(refusal) = &workbench.refusal {
        said.push((text::capitalised(&refusal.fault.message), theme.warning()));
    }
    let mut upsets = vec![verdict::disagreement(main)];
    match view {
        View::Exercise => {
            let results = [verdict::single_roll(study), verdict::trial_wins(main)];
            let results: Vec<String> =
                results.into_iter().take(revealed.into()).flatten().collect();
            said.push((results.join(" "), theme.muted()));
            if revealed < PARTS - 1 {
                return said;
            }
            let barbarian = study.barbarian().filter(|_| revealed == PARTS);
            if barbarian.is_none() || !main.lineup.is_barbarian() {
                said.push((verdict::recommendation(main), theme.text()));
            } else {
                upsets.clear();
            }
            if let Some(barbarian) = barbarian {
                let named = |sentence: String| {
                    let mut letters = sentence.chars();
                    let first = letters.next().unwrap_or_default().to_ascii_lowercase();
                    format!("For a barbarian, {first}{}", letters.as_str())
                };
                said.push((named(verdict::recommendation(barbarian)), theme.accent().not_bold()));
                upsets.push(verdict::disagreement(barbarian).map(named));
            }
        }
        View::Armour => {
            upsets.clear();
            if let Some(Ok(curves)) = workbench.curves.as_ref().filter(|_| study.singles.len() > 1)
            {
                said.push((verdict::armour_leads(main, curves), theme.text()));
            }
        }
        View::Odds => said.push((verdict::recommendation(main), theme.text())),
        View::Turns => said.push((verdict::turns_needed(main), theme.text())),
    }
    said.extend(upsets.into_iter().flatten().map(|upset| (upset, theme.warning())));
    let character = main.lineup.character.spelled();
    said.extend(
        (character.len() > 1)
            .then(|| (format!("Character: {}", character.join(", ")), theme.muted())),
    );
    said.extend(main.lineup.notes().into_iter().map(|note| (note, theme.muted())));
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
        paragraphs.map(|(words, style)| chrome::prose(&words, width, style)).collect();
    let mut apology = None;
    while paragraphs.iter().map(Vec::len).sum::<usize>() + apology.iter().len() > height.into()
        && paragraphs.pop().is_some()
    {
        apology = Some(Line::styled("A larger window has more to say.", theme.muted()));
    }
    paragraphs.into_iter().flatten().chain(apology).collect()
}

/// The title and the words of the question that the next part of the exercise answers.
pub fn question(workbench: &Workbench, revealed: u8) -> (String, String) {
    let study = &workbench.study;
    let weapons = study.main.lineup.weapons.iter();
    let dice: Vec<String> =
        weapons.map(|weapon| text::clip(&weapon.dice.to_string(), 24)).collect();
    let barbarian = study.main.lineup.weapons[0].rules.for_barbarian();
    let words = match revealed {
        0 => format!("One roll of {}. Which will do more damage?", text::spoken_list(&dice)),
        1 => format!(
            "Now {}. Which will win more often, and how many will be ties?",
            counted(workbench.trials, "trial", "trials")
        ),
        2 => "What will each weapon average over those trials?".into(),
        _ => format!(
            "A barbarian doubles damage of {} or more. Which weapon should a barbarian take?",
            barbarian.get(Rule::DoubleFrom).unwrap_or_default()
        ),
    };
    (format!("Part {} of {PARTS}", revealed + 1), words)
}

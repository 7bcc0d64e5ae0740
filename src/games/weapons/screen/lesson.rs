//! A lesson: the next part's question, over a picture of the last part's answer.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Text,
    widgets::Widget,
};

use super::{
    PARTS,
    charts::{Histograms, LargeFigure},
    model::Model,
};
use crate::{
    app::Context,
    art::{Font, Lettering},
    games::weapons::rules::{Rule, comparison::Results},
    text::{
        self,
        figures::{counted, grouped},
    },
    ui::{
        actions::CONFIRM,
        widgets::{Panel, below, series_name, wrapped},
    },
};

/// The longest formula that is drawn in large letters.
const LONGEST_FORMULA: usize = 7;
/// From this height on, there are rows to spare round the question.
const ROOMY: u16 = 20;

/// A lesson, after `revealed` of its parts.
pub struct Lesson<'a> {
    pub context: &'a Context,
    pub model: &'a Model,
    pub revealed: u8,
}

impl Widget for Lesson<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.context.theme;
        let margin = if area.height >= ROOMY { 1 } else { 0 };
        let question = wrapped(&self.question(), area.width.saturating_sub(4), theme.strong());
        let height = question.len().saturating_as::<u16>() + 2 + 2 * margin;
        let [top, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let title = format!("Part {} of {PARTS}", self.revealed + 1);
        let prompt = format!("Make your guess, then press {}", self.context.key(CONFIRM));
        let inside = Panel::new(theme, &title).note(&prompt).render_around(top, buffer);
        Text::from(question).centered().render(below(inside, margin), buffer);

        match self.figures() {
            Some(figures) => self.render_figures(&figures, rest, buffer),
            None => Histograms::of_trials(theme, &self.model.comparison.main).render(rest, buffer),
        }
    }
}

impl Lesson<'_> {
    /// The question that the next part of the exercise answers.
    fn question(&self) -> String {
        let set = &self.model.comparison.main.set;
        let weapons = &set.weapons;
        let clipped_dice = || weapons.iter().map(|weapon| text::clip(&weapon.dice(), 24)).collect();
        let dice = if set.has_real_turn() { set.distinct_names(24) } else { clipped_dice() };
        let barbarian = weapons[0].turn.all_rules().for_barbarian();
        match self.revealed {
            0 => format!("One roll of {}. Which will do more damage?", text::spoken_list(&dice)),
            1 => format!(
                "Now {}. Which will win more often, and how many will be ties?",
                counted(self.model.trials, "trial", "trials")
            ),
            2 => "What will each weapon average over those trials?".into(),
            _ => format!(
                "A barbarian doubles damage of {} or more. Which weapon should a barbarian take?",
                barbarian.number(Rule::DoubleFrom).unwrap_or_default()
            ),
        }
    }

    /// What is known so far of each weapon, with a caption. `None` once the averages are out,
    /// since the histograms then give nothing away.
    fn figures(&self) -> Option<Vec<(String, String)>> {
        let comparison = &self.model.comparison;
        let Results { set, tally, .. } = &comparison.main;
        let figure = |weapon: usize| {
            let dice = set.weapons[weapon].dice();
            let is_plain =
                dice.len() <= LONGEST_FORMULA && dice.chars().all(|c| "0123456789d+-".contains(c));
            let wins = tally.records[weapon].wins;
            Some(match self.revealed {
                0 if is_plain && !set.has_real_turn() => (dice.to_uppercase(), String::new()),
                0 => ("?".into(), dice),
                1 => (comparison.singles[weapon].to_string(), format!("on one roll of {dice}")),
                2 => (grouped(wins), format!("wins in {}", grouped(tally.trials))),
                _ => return None,
            })
        };
        (0..set.weapons.len()).map(figure).collect()
    }

    /// Renders each weapon's figure as large as the longest can be, between its name and its caption.
    fn render_figures(&self, figures: &[(String, String)], area: Rect, buffer: &mut Buffer) {
        let theme = self.context.theme;
        let cards = Layout::horizontal(figures.iter().map(|_| Fill(1))).split(area);
        let longest = figures.iter().map(|(figure, _)| &**figure).max_by_key(|text| text.len());
        let width = i32::from(cards[0].width) * 15 / 16;
        let height = i32::from(area.height.saturating_sub(4)) * 3 / 2;
        let size = Lettering::new(longest.unwrap_or_default(), Font::Large, theme.series_colour(0))
            .fitted(width, height.max(7));
        let names = self.model.comparison.main.set.distinct_names(cards[0].width.saturating_sub(3));
        for (index, ((text, caption), &card)) in figures.iter().zip(&*cards).enumerate() {
            let heading = series_name(index, &names[index], card.width, theme).into();
            let figure = Lettering { text, colour: theme.series_colour(index), ..size };
            LargeFigure { theme, heading, figure, caption }.render(card, buffer);
        }
    }
}

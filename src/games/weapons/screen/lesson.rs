//! A lesson: the next part's question, over a picture of the last part's answer.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    PARTS,
    charts::{self, Histograms},
    model::Model,
};
use crate::{
    app::Context,
    art::{Font, Lettering},
    games::weapons::rules::{Rule, weapon::Weapon},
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
        let [top, chart_area] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let title = format!("Part {} of {PARTS}", self.revealed + 1);
        let prompt = format!("Make your guess, then press {}", self.context.key(CONFIRM));
        let inside = Panel::new(theme, &title).note(&prompt).render_around(top, buffer);
        Text::from(question).centered().render(below(inside, margin), buffer);

        match self.figures() {
            Some(figures) => self.render_figures(&figures, chart_area, buffer),
            None => Histograms::new(theme, &self.model.comparison.main)
                .with_trials()
                .render(chart_area, buffer),
        }
    }
}

impl Lesson<'_> {
    /// The question that the next part of the exercise answers.
    fn question(&self) -> String {
        let weapons = &self.model.comparison.main.set.weapons;
        let set = &self.model.comparison.main.set;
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

    /// What is known so far of each weapon, with a caption. Once the averages are out, the
    /// histograms give nothing away, and stand in its place.
    fn figures(&self) -> Option<Vec<(String, String)>> {
        let comparison = &self.model.comparison;
        let figure = |(index, weapon): (usize, &Weapon)| {
            let dice = weapon.dice();
            let tally = &comparison.main.tally;
            let is_plain =
                dice.len() <= LONGEST_FORMULA && dice.chars().all(|c| "0123456789d+-".contains(c));
            match self.revealed {
                0 if is_plain && !comparison.main.set.has_real_turn() => {
                    Some((dice.to_uppercase(), String::new()))
                }
                0 => Some(("?".into(), dice)),
                1 => {
                    Some((comparison.singles[index].to_string(), format!("on one roll of {dice}")))
                }
                2 => Some((
                    grouped(tally.records[index].wins),
                    format!("wins in {}", grouped(tally.trials)),
                )),
                _ => None,
            }
        };
        comparison.main.set.weapons.iter().enumerate().map(figure).collect()
    }

    /// Renders each weapon's figure as large as the longest can be, between its name and its caption.
    fn render_figures(&self, figures: &[(String, String)], area: Rect, buffer: &mut Buffer) {
        let theme = self.context.theme;
        let cards = Layout::horizontal(figures.iter().map(|_| Fill(1))).split(area);
        let longest = figures.iter().map(|(figure, _)| figure).max_by_key(|figure| figure.len());
        let width = i32::from(cards[0].width) * 15 / 16;
        let height = i32::from(area.height.saturating_sub(4)) * 3 / 2;
        let size =
            Lettering::new(longest.map_or("", String::as_str), Font::Large, theme.series_colour(0))
                .fitted(width, height.max(7));
        let rows = ((size.height() + 1) / 2).saturating_as::<u16>();
        let gap = if area.height >= rows + 4 { 1 } else { 0 };
        let names = self.model.comparison.main.set.distinct_names(cards[0].width.saturating_sub(3));

        for (index, ((figure, caption), &card)) in figures.iter().zip(&*cards).enumerate() {
            let [_, name, letters, words, _] = Layout::vertical([
                Fill(1),
                Length(1 + gap),
                Length(rows + gap),
                Length(1),
                Fill(1),
            ])
            .areas(card);
            Line::from(series_name(index, &names[index], card.width, theme))
                .centered()
                .render(name, buffer);
            if size.width() <= card.width.into() {
                let lettering =
                    Lettering { text: figure, colour: theme.series_colour(index), ..size };
                charts::render_lettering(&lettering, letters, buffer, theme);
            } else {
                Line::styled(figure, theme.strong())
                    .centered()
                    .render(below(letters, rows / 2), buffer);
            }
            Line::styled(text::clip(caption, card.width), theme.muted())
                .centered()
                .render(words, buffer);
        }
    }
}

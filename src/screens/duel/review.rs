//! The coach's review of a finished game: a chart of the chance by round, and what moved it.

use az::Az;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Text},
    widgets::{Row, Table, Widget},
};

use crate::{
    duel::{Attempt, Review, wording},
    text::figures::percent,
    ui::{
        Theme,
        plot::{Measure, Plot},
        widgets::{self, Panel},
    },
};

/// The rows that the review needs.
pub const MIN_HEIGHT: u16 = 9;

/// The review of a game that is over.
pub struct ReviewPanels<'a> {
    pub theme: Theme,
    pub game: &'a Attempt,
    /// A word or two on how the result counts.
    pub note: &'a str,
}

impl Widget for ReviewPanels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let review = Review::new(self.game);
        let [chart, skill_and_luck] =
            Layout::horizontal([Fill(1), Length((area.width * 2 / 5).clamp(42, 56))]).areas(area);
        self.render_chart(&review, chart, buffer);
        self.render_skill_and_luck(&review, skill_and_luck, buffer);
    }
}

impl ReviewPanels<'_> {
    fn render_chart(&self, review: &Review, area: Rect, buffer: &mut Buffer) {
        let xs: Vec<i64> = (0..review.chances.len().az()).collect();
        let firsts = (0..).zip(self.game.rounds()).filter(|(_, round)| round.number == 1);
        let new_foes: Vec<i64> = firsts.skip(1).map(|(index, _)| index).collect();
        let cursor = review.costliest.map(|(index, _)| index.az());
        let note = match (cursor.is_some(), new_foes.is_empty() || area.width < 50) {
            (true, true) => "↑ costliest",
            (true, false) => "↑ costliest  ┊ next foe",
            (false, _) if new_foes.is_empty() => "",
            (false, _) => "┊ next foe",
        };
        let inside =
            Panel::new(self.theme, "Chance by round").note(note).render_around(area, buffer);
        Plot {
            theme: self.theme,
            xs: &xs,
            lines: std::slice::from_ref(&review.chances),
            measure: Measure::Chance,
            markers: &new_foes,
            cursor,
        }
        .render(inside, buffer);
    }

    fn render_skill_and_luck(&self, review: &Review, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let inside =
            Panel::new(theme, "Skill and luck").note(self.note).render_around(area, buffer);
        let signed = |difference: f64| {
            let points = wording::points(difference);
            match difference {
                _ if difference < 0.0 => Line::styled(format!("−{points} points"), theme.warning()),
                _ if difference > 0.0 => {
                    Line::styled(format!("+{points} points"), theme.series(3).bold())
                }
                _ => Line::styled("nothing", theme.series(3).bold()),
            }
        };
        let chance = |chance: f64| Line::styled(percent(chance, 1), theme.strong());
        let rows = [
            ("Your first chance", chance(review.start)),
            ("Your choices gave away", signed(-review.given_away)),
            (
                if review.luck < 0.0 { "The dice took" } else { "The dice gave" },
                signed(review.luck),
            ),
            (if review.is_won { "You won" } else { "You lost" }, chance(review.is_won.into())),
        ];
        let rows = rows.map(|(label, figure)| Row::new([Line::raw(label), figure.right_aligned()]));
        let costliest = wording::costliest_move(self.game.quest(), review);
        let costliest = widgets::wrapped(&costliest, inside.width, theme.muted());
        let has_room = usize::from(inside.height) > rows.len() + costliest.len();
        let [table, words] =
            Layout::vertical([Length(4), Fill(1)]).spacing(u16::from(has_room)).areas(inside);
        Table::new(rows, [Fill(1), Length(14)]).render(table, buffer);
        Text::from(costliest).render(words, buffer);
    }
}

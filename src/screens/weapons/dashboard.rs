//! Laying out the dashboard: a chart, with figures and words or a panel under it.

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

use super::{OpenPanel, PARTS, View, WeaponsScreen, character, charts, editor, tables, words};
use crate::{
    screens::Context,
    ui::{
        Theme,
        widgets::{Header, Panel},
    },
    weapons::comparison::Results,
};

/// The fewest rows that make a chart.
const MIN_CHART_HEIGHT: u16 = 6;
/// From this height on, there are rows to spare for frames and a second table.
const TALL: u16 = 34;

impl WeaponsScreen {
    pub(super) fn draw_dashboard(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let (model, comparison) = (&self.model, &self.model.comparison);
        let running_to = model.is_running().then_some(model.trials);
        let body = Header::new(theme, "Weapons")
            .tabs(&View::NAMES, self.view as usize)
            .trials(comparison.main.tally.trials, running_to, comparison.seed)
            .render_above(area, buffer);

        let cursor = self.cursor_moved(0, area);
        let chart = match &self.panel {
            Some(OpenPanel::Editor(editor)) => {
                let [chart, panel] =
                    Layout::vertical([Fill(1), Length(editor::HEIGHT)]).areas(body);
                editor.draw(panel, buffer, context, model);
                chart
            }
            Some(OpenPanel::Character(panel)) => {
                let [chart, below] =
                    Layout::vertical([Fill(1), Length(character::HEIGHT)]).areas(body);
                panel.draw(below, buffer, theme, model);
                chart
            }
            None => self.draw_figures(body, buffer, theme, cursor),
        };
        match self.view {
            View::Exercise if self.revealed < PARTS => {
                charts::question(chart, buffer, context, &words::question(model, self.revealed));
            }
            View::Exercise => {
                match comparison.barbarian().filter(|_| !comparison.main.set.is_barbarian()) {
                    Some(barbarian) if chart.height >= 20 => {
                        let [upper, lower] = Layout::vertical([Fill(1); 2]).areas(chart);
                        charts::histograms(upper, buffer, theme, &comparison.main, None);
                        charts::histograms(lower, buffer, theme, barbarian, None);
                    }
                    _ => charts::histograms(chart, buffer, theme, &comparison.main, None),
                }
            }
            View::Odds => charts::histograms(chart, buffer, theme, &comparison.main, Some(cursor)),
            View::Armour => charts::armour(chart, buffer, theme, model, cursor),
            View::Turns => charts::turns(chart, buffer, theme, &comparison.main, cursor),
        }
    }

    /// Draws the table and the words at the bottom, and gives the area left for the chart.
    fn draw_figures(&self, body: Rect, buffer: &mut Buffer, theme: Theme, cursor: i64) -> Rect {
        let (model, comparison) = (&self.model, &self.model.comparison);
        let is_tall = body.height >= TALL;
        let has_ties = matches!(self.view, View::Exercise | View::Odds);
        let table_height =
            comparison.singles.len().saturating_as::<u16>() + 3 + u16::from(has_ties);
        let frame_height = if is_tall { 2 } else { 0 };
        let room = body.height.saturating_sub(table_height + MIN_CHART_HEIGHT + frame_height);
        let paragraphs = words::paragraphs(model, self.view, self.revealed, theme);
        let lines = words::fit(paragraphs, body.width.saturating_sub(4), room, theme);

        let words_height = lines.len().saturating_as::<u16>().max(1) + frame_height;
        let [chart, table, words] =
            Layout::vertical([Fill(1), Length(table_height), Length(words_height)]).areas(body);
        let names = tables::Names { results: &comparison.main, chosen: self.chosen };
        match self.view {
            View::Exercise => {
                tables::exercise(table, buffer, theme, names, comparison, self.revealed);
            }
            View::Odds => {
                let bins = charts::bins(&comparison.main, body.width);
                tables::odds(
                    table,
                    buffer,
                    theme,
                    names,
                    &bins.label(bins.index(cursor).unwrap_or(0)),
                );
            }
            View::Armour => {
                let curves = model.curves.as_ref().and_then(|curves| curves.as_ref().ok());
                tables::armour(table, buffer, theme, names, curves, cursor);
            }
            View::Turns => tables::turns(table, buffer, theme, names, cursor),
        }
        let words = if is_tall && !lines.is_empty() {
            Panel::new(theme, "Verdict").render_around(words, buffer)
        } else {
            Rect { x: words.x + 2, width: words.width.saturating_sub(4), ..words }
        };
        Text::from(lines).render(words, buffer);
        chart
    }

    /// Where the cursor is after some steps along the chart of the open view.
    pub(super) fn cursor_moved(&self, steps: i64, area: Rect) -> i64 {
        let results: &Results = &self.model.comparison.main;
        let (start, least, most) = match self.view {
            View::Exercise | View::Odds => {
                let bins = charts::bins(results, area.width);
                let middle = results.odds.weapons[0].damage.quantile(0.5);
                let index = [self.cursor.unwrap_or(middle), middle].map(|value| bins.index(value));
                let index = index[0].or(index[1]).unwrap_or(0);
                let moved = index.saturating_add_signed(steps.saturating_as()).min(bins.count - 1);
                return *bins.values(moved).start();
            }
            View::Armour => {
                let given = results.set.weapons[0].turn.armour_class;
                let classes = crate::weapons::armour::classes(&results.set);
                (given.unwrap_or(15).into(), (*classes.start()).into(), (*classes.end()).into())
            }
            View::Turns => (charts::turn_of_even_odds(results), 1, charts::turns_charted(results)),
        };
        (self.cursor.unwrap_or(start).clamp(least, most) + steps).clamp(least, most)
    }
}

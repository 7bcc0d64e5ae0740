//! Laying out the dashboard: a chart, with figures and words or a dialog under it.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Span, Text},
    widgets::Widget,
};

use super::{
    PARTS, View, WeaponsScreen,
    charts::{self, Histograms},
    exercise::ExerciseTable,
    lesson::Lesson,
    tables,
    verdict_view::VerdictView,
    words,
};
use crate::{
    app::Context,
    games::weapons::rules::{armour, comparison::Results, rules::USUAL_ARMOUR_CLASS},
    ui::{
        Theme,
        widgets::{Header, Panel},
    },
};

/// From this height on, there are rows to spare for a frame round the words.
const TALL: u16 = 34;
/// From this height on, a chart has room for the barbarian's under it.
const TWO_CHARTS: u16 = 20;

impl WeaponsScreen {
    pub(super) fn render_dashboard(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let model = &self.model;
        let view = self.view();
        let body = self.header(theme).render_above(area, buffer);
        let dialog_height = self.dialog.as_ref().map_or(0, |dialog| dialog.height(body.height));
        let [figures, bottom] = Layout::vertical([Fill(1), Length(dialog_height)]).areas(body);
        let cursor = self.cursor_moved(0, area);
        if self.dialog.is_some() {
            self.render_chart(figures, buffer, context, cursor);
        } else if view == View::Verdict {
            let paragraphs = words::paragraphs(model, view, self.revealed, theme);
            VerdictView { theme, names: self.names(), paragraphs }.render(figures, buffer);
        } else {
            let chart = self.render_figures(figures, buffer, theme, cursor);
            self.render_chart(chart, buffer, context, cursor);
        }
        if model.is_old && !model.has_exact_figures() {
            fade(figures, buffer, theme);
        }
        if let Some(dialog) = &self.dialog {
            dialog.render(bottom, buffer, model, context);
        }
    }

    fn header(&self, theme: Theme) -> Header<'static> {
        let model = &self.model;
        let views = self.views();
        let names: Vec<&str> = views.iter().map(|view| view.name()).collect();
        let open = views.iter().position(|&view| view == self.view()).unwrap_or(0);
        let header = Header::new(theme, "Weapons").tabs(&names, open);
        if model.is_old {
            let what = if model.has_exact_figures() {
                "Old trials · rolling…"
            } else {
                "Old figures · calculating…"
            };
            return header.status(Span::styled(what, theme.warning()));
        }
        let running_to = model.is_running().then_some(model.trials);
        header.trials(model.comparison.main.tally.trials, running_to, model.comparison.seed)
    }

    fn names(&self) -> tables::Names<'_> {
        let results = &self.model.comparison.main;
        // The figures may be of fewer weapons than have since been asked for.
        tables::Names { results, chosen: self.model.chosen.min(results.set.weapons.len() - 1) }
    }

    fn render_chart(&self, area: Rect, buffer: &mut Buffer, context: &Context, cursor: i64) {
        let theme = context.theme;
        let model = &self.model;
        let main = &self.model.comparison.main;
        let barbarian = model.barbarian_results().filter(|_| !main.set.is_barbarian());
        let histograms =
            |results| Histograms::new(theme, results).with_means(self.dialog.is_some());
        match (self.view(), barbarian) {
            (View::Exercise, _) if self.revealed < PARTS => {
                Lesson { context, model, revealed: self.revealed }.render(area, buffer);
            }
            (View::Exercise, Some(barbarian)) if area.height >= TWO_CHARTS => {
                let [upper, lower] = Layout::vertical([Fill(1); 2]).areas(area);
                histograms(main).with_trials().render(upper, buffer);
                histograms(barbarian).with_trials().render(lower, buffer);
            }
            (View::Exercise, _) => histograms(main).with_trials().render(area, buffer),
            (View::Verdict, _) => histograms(main).render(area, buffer),
            (View::Odds, _) => histograms(main).with_cursor(cursor).render(area, buffer),
            (View::Armour, _) => charts::armour(area, buffer, theme, model, cursor),
            (View::Turns, _) => charts::turns(area, buffer, theme, main, cursor),
        }
    }

    /// Renders the table and the words at the bottom, and gives the area left for the chart.
    fn render_figures(&self, body: Rect, buffer: &mut Buffer, theme: Theme, cursor: i64) -> Rect {
        let model = &self.model;
        let comparison = &self.model.comparison;
        let is_tall = body.height >= TALL;
        let has_ties = matches!(self.view(), View::Exercise | View::Odds);
        let table_height = comparison.singles.len().saturating_as::<u16>()
            + tables::TABLE_FRAME
            + u16::from(has_ties);
        let frame_height = if is_tall { 2 } else { 0 };
        let room = body.height.saturating_sub(table_height + charts::MIN_HEIGHT + frame_height);
        let names = self.names();
        let has_barbarian = model.shows_barbarian();
        let exercise =
            ExerciseTable { theme, names, comparison, revealed: self.revealed, has_barbarian };
        let mut paragraphs = words::paragraphs(model, self.view(), self.revealed, theme);
        if self.view() == View::Exercise {
            paragraphs
                .extend(exercise.ranges_left_out(body.width).map(|said| (said, theme.muted())));
        }
        let lines = words::fit(paragraphs, body.width.saturating_sub(4), room);

        let words_height = lines.len().saturating_as::<u16>().max(1) + frame_height;
        let [chart, table, words] =
            Layout::vertical([Fill(1), Length(table_height), Length(words_height)]).areas(body);
        match self.view() {
            View::Exercise => exercise.render(table, buffer),
            View::Odds | View::Verdict => tables::odds(table, buffer, theme, names, cursor),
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
        let (start, least, most) = match self.view() {
            View::Verdict | View::Exercise | View::Odds => {
                let bins = charts::bins(results, area.width);
                let middle = results.odds.weapons[0].damage.quantile(0.5);
                let index = [self.cursor.unwrap_or(middle), middle].map(|value| bins.index(value));
                let index = index[0].or(index[1]).unwrap_or(0);
                let moved = index.saturating_add_signed(steps.saturating_as()).min(bins.count - 1);
                return *bins.values(moved).start();
            }
            View::Armour => {
                let given = results.set.weapons[0].turn.armour_class;
                let classes = armour::classes(&results.set);
                (
                    given.unwrap_or(USUAL_ARMOUR_CLASS).into(),
                    (*classes.start()).into(),
                    (*classes.end()).into(),
                )
            }
            View::Turns => (charts::turn_of_even_odds(results), 1, charts::turns_charted(results)),
        };
        (self.cursor.unwrap_or(start).clamp(least, most) + steps).clamp(least, most)
    }
}

/// Greys out figures that no longer answer what is asked.
fn fade(area: Rect, buffer: &mut Buffer, theme: Theme) {
    buffer.set_style(area, theme.background().patch(theme.border()).not_bold().dim());
}

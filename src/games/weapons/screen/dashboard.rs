//! Laying out the dashboard: the answer, a chart, a table and the notes, or a chart over a dialog.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    NOTES, View, WeaponsScreen,
    character::CharacterPanel,
    charts::{self, Histograms},
    exercise::ExerciseTable,
    lesson::Lesson,
    tables::{self, Tables},
    verdict, words,
};
use crate::{
    app::Context,
    games::weapons::rules::{Rule, armour, rule_table::USUAL_ARMOUR_CLASS},
    text::{self, figures::counted},
    ui::{
        Theme,
        widgets::{Header, below},
    },
};

/// From this height on, there are rows to spare round the words.
const TALL: u16 = 30;
/// Text outside a panel lines up with the text inside one.
const TEXT_MARGIN: Margin = Margin::new(2, 0);
/// From this height on, a chart has room for the barbarian's under it.
const TWO_CHARTS: u16 = 20;

impl WeaponsScreen {
    pub(super) fn render_dashboard(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let model = &self.model;
        let body = self.header(theme).render_above(area, buffer);
        let missing = self.missing_number();
        // The panel that asks for a number is drawn at once, but takes the keys only once opened.
        let waiting_panel = missing.map(|_| CharacterPanel::new(missing));
        let dialog = self.dialog.as_deref().or(waiting_panel.as_ref().map(|panel| panel as _));
        let dialog_height = dialog.map_or(0, |dialog| dialog.height(body.height));
        let [figures, bottom] = Layout::vertical([Fill(1), Length(dialog_height)]).areas(body);
        let set = &model.comparison.main.set;
        if let Some(rule) = missing {
            self.render_request(rule, figures, buffer, theme);
        } else if dialog.is_some() && set.has_real_turn() && self.view() != View::Armour {
            Line::styled(set.question(), theme.accent()).render(figures.inner(TEXT_MARGIN), buffer);
            self.render_chart(below(figures, 1), buffer, context);
        } else if dialog.is_some() {
            self.render_chart(figures, buffer, context);
        } else {
            let above_notes = self.render_notes(figures, buffer, context);
            self.render_view(above_notes, buffer, context);
        }
        if model.awaits_draft || (model.is_old && !model.has_exact_figures()) {
            // Figures that no longer answer what is asked are greyed out.
            buffer.set_style(figures, theme.background().patch(theme.border()).not_bold().dim());
        }
        if let Some(dialog) = dialog {
            dialog.render(bottom, buffer, model, context);
        }
    }

    pub(super) fn header(&self, theme: Theme) -> Header<'static> {
        let model = &self.model;
        let views = self.views();
        let names: Vec<&str> = views.iter().map(Into::into).collect();
        let open = views.iter().position(|&view| view == self.view()).unwrap_or(0);
        let header = Header::new(theme, "Weapons").tabs(&names, open);
        let warning = match self.missing_number() {
            _ if model.awaits_draft => Some("no figures for a draft"),
            _ if model.is_old && model.has_exact_figures() => Some("Old trials · rolling…"),
            _ if model.is_old => Some("Old figures · calculating…"),
            missing => missing.map(|_| "a number is missing"),
        };
        if let Some(warning) = warning {
            return header.status(Span::styled(warning, theme.warning()));
        }
        if !model.is_running() && self.view() != View::Exercise {
            return header.status("exact figures");
        }
        let running_to = model.is_running().then_some(model.trials);
        header.trials(model.comparison.main.tally.trials, running_to, model.comparison.seed)
    }

    fn render_chart(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let model = &self.model;
        let main = &model.comparison.main;
        let cursor = self.cursor_moved(0, area);
        let shows_means = self.dialog.is_some();
        let exact = Histograms { shows_means, ..Histograms::new(theme, main) };
        let tried = |results| Histograms { shows_means, ..Histograms::of_trials(theme, results) };
        match (self.view(), model.barbarian_results()) {
            _ if self.is_in_lesson() => {
                Lesson { context, model, revealed: self.revealed }.render(area, buffer);
            }
            (View::Exercise, Some(barbarian))
                if area.height >= TWO_CHARTS && !main.set.is_barbarian() =>
            {
                let [upper, lower] = Layout::vertical([Fill(1); 2]).areas(area);
                tried(main).render(upper, buffer);
                tried(barbarian).render(lower, buffer);
            }
            (View::Exercise, _) => tried(main).render(area, buffer),
            (View::Verdict, _) => exact.render(area, buffer),
            (View::Odds, _) => Histograms { cursor: Some(cursor), ..exact }.render(area, buffer),
            (View::Armour, _) => charts::armour(area, buffer, theme, model, cursor),
            (View::Turns, _) => charts::turns(area, buffer, theme, main, cursor),
        }
    }

    /// Asks for the number of `rule`, over the charts that do not depend on it.
    fn render_request(&self, rule: Rule, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let answered = &self.model.answered;
        let set = &answered.set;
        // With nothing missing from the question, it is the view by armour class that asks.
        let is_unknown = |&index: &usize| {
            answered.missing.is_empty() || answered.is_unknown(&set.weapons[index])
        };
        let unknown = &(0..set.weapons.len()).filter(is_unknown).collect::<Vec<_>>();
        let request = match rule {
            Rule::ArmourClass => "What is the target's armour class?",
            Rule::TargetSave => "What is the target's bonus to its saves?",
            _ => "What is your bonus to hit?",
        };
        let mut heading = Line::styled(request, theme.strong());
        if answered.missing == [Rule::ToHit] {
            heading.spans.insert(0, Span::styled(format!("{}. ", set.question()), theme.accent()));
        }
        let area = if area.height >= TWO_CHARTS { below(area, 1) } else { area };
        heading.render(area.inner(TEXT_MARGIN), buffer);
        let exact = Histograms::new(theme, &self.model.comparison.main);
        Histograms { shows_means: true, unknown, chosen: Some(self.model.chosen), ..exact }
            .render(below(area, 1), buffer);
    }

    /// Renders the notes in a strip at the bottom of `area`, and returns the rest. The window alone
    /// sets the strip's height, so that no note takes a row from the chart.
    fn render_notes(&self, area: Rect, buffer: &mut Buffer, context: &Context) -> Rect {
        let theme = context.theme;
        let set = &self.model.comparison.main.set;
        let notes = set.notes();
        if notes.is_empty() && !set.has_real_turn() {
            return area;
        }
        let [rest, strip] = Layout::vertical([Fill(1), Length(area.height / 15)]).areas(area);
        let strip = strip.inner(TEXT_MARGIN);
        let paragraphs = || notes.iter().map(|note| (note.clone(), theme.muted())).collect();
        let mut lines = words::fit(paragraphs(), strip.width, u16::MAX);
        if lines.len() > strip.height.into() {
            let count = counted(notes.len().saturating_as(), "note", "notes");
            let more = format!("{} read {count}", context.key(NOTES));
            let width = strip.width.saturating_sub(text::width(&more) + 1);
            lines = words::fit(paragraphs(), width, strip.height);
            let last_row = below(strip, strip.height.saturating_sub(1));
            Span::styled(more, theme.accent()).into_right_aligned_line().render(last_row, buffer);
        }
        Text::from(lines).render(strip, buffer);
        rest
    }

    /// Renders the words, the chart and the table of the open view.
    fn render_view(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let model = &self.model;
        let comparison = &model.comparison;
        let view = self.view();
        let results = &comparison.main;
        // The figures may be of fewer weapons than have since been asked for.
        let tables =
            Tables { theme, results, chosen: model.chosen.min(results.set.weapons.len() - 1) };
        let has_barbarian = model.shows_barbarian();
        let exercise = ExerciseTable { tables, comparison, revealed: self.revealed, has_barbarian };
        let mut paragraphs = words::paragraphs(model, view, self.revealed, theme);
        if view == View::Exercise {
            let ranges = exercise.ranges_left_out(area.width);
            paragraphs.extend(ranges.map(|ranges| (ranges, theme.muted())));
        }

        let ties_height = if matches!(view, View::Exercise | View::Odds) { 1 } else { 0 };
        let table_height =
            comparison.singles.len().saturating_as::<u16>() + tables::FRAME_ROWS + ties_height;
        let margin = Margin { vertical: if area.height >= TALL { 1 } else { 0 }, ..TEXT_MARGIN };
        let room =
            area.height.saturating_sub(table_height + charts::MIN_HEIGHT + 2 * margin.vertical);
        let lines = words::fit(paragraphs, area.inner(margin).width, room);
        let words_height = lines.len().saturating_as::<u16>() + 2 * margin.vertical;
        // The exercise reaches its answer last. Every other view opens with it.
        let (words, rest) = if view == View::Exercise {
            let [rest, words] = Layout::vertical([Fill(1), Length(words_height)]).areas(area);
            (words, rest)
        } else {
            Layout::vertical([Length(words_height), Fill(1)]).areas::<2>(area).into()
        };
        Text::from(lines).render(words.inner(margin), buffer);

        let [chart, table] = Layout::vertical([Fill(1), Length(table_height)]).areas(rest);
        let cursor = self.cursor_moved(0, area);
        match view {
            View::Verdict => return verdict::render(tables, rest, buffer),
            View::Exercise => exercise.render(table, buffer),
            View::Odds => tables.render_odds(cursor, table, buffer),
            View::Armour => {
                let curves = model.curves.iter().flatten();
                let columns = curves.flat_map(|all| tables.armour_columns(all, cursor, area.width));
                tables.render("Mean damage a turn", columns.collect(), table, buffer);
            }
            View::Turns => {
                tables.render("Felled by", tables.turn_columns(cursor, area.width), table, buffer);
            }
        }
        self.render_chart(chart, buffer, context);
    }

    /// The damage, armour class or turn that is `steps` to the right of the cursor.
    pub(super) fn cursor_moved(&self, steps: i64, area: Rect) -> i64 {
        let results = &self.model.comparison.main;
        let (start, least, most) = match self.view() {
            View::Verdict | View::Exercise | View::Odds => {
                let bins = charts::bins(results, area.width);
                let middle = results.odds.weapons[0].damage.quantile(0.5);
                let at_cursor = self.cursor.and_then(|cursor| bins.index(cursor));
                let index = at_cursor.or(bins.index(middle)).unwrap_or(0);
                let moved = index.saturating_add_signed(steps.saturating_as()).min(bins.count - 1);
                return *bins.values(moved).start();
            }
            View::Armour => {
                let given = results.set.weapons[0].turn.armour_class();
                let (least, most) = armour::classes(&results.set).into_inner();
                (given.unwrap_or(USUAL_ARMOUR_CLASS).into(), least.into(), most.into())
            }
            View::Turns => (charts::turn_of_even_odds(results), 1, charts::turns_charted(results)),
        };
        (self.cursor.unwrap_or(start).clamp(least, most) + steps).clamp(least, most)
    }
}

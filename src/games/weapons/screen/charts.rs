//! The dashboard's charts.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::model::Model;
use crate::{
    art::{Canvas, Font, Lettering},
    games::weapons::rules::{
        CLASSIC_TRIALS, Comparison, Rule, armour::ArmourCurves, comparison::Results,
    },
    text::{self, histogram::Bins},
    ui::{
        Theme,
        histogram::{AXIS_WIDTH, Bars, Histogram, LEGEND, Scale, ShareAxis},
        plot::{Measure, Plot},
        widgets::{Panel, below, series_name, wrapped},
    },
};

/// The fewest rows that make a chart.
pub const MIN_HEIGHT: u16 = 6;
/// A chart this high can spare a blank row above it.
const ROOMY_HEIGHT: u16 = 14;

/// The finest bins that the exact histograms of all weapons can share in `width` columns.
pub fn bins(results: &Results, width: u16) -> Bins {
    // `spaced` gives each bin two columns, and a bar without a mark needs only one.
    Bins::spaced(&results.chart_range(), columns_each(results, width).saturating_mul(2))
}

/// Like [`bins`], but leaves a column for each exact mark unless there are few bars.
fn trial_bins(results: &Results, width: u16) -> Bins {
    let columns = columns_each(results, width);
    let finest = Bins::covering(&results.chart_range(), columns);
    if finest.count <= 30 { finest } else { Bins::spaced(&results.chart_range(), columns) }
}

fn columns_each(results: &Results, width: u16) -> u16 {
    let weapons: u16 = results.odds.weapons.len().saturating_as();
    (width.saturating_sub(AXIS_WIDTH) / weapons).saturating_sub(1)
}

/// Renders the axe and the sword, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, theme: Theme) {
    if let Some(comparison) = Comparison::classic(1.into()) {
        let results = comparison.run(CLASSIC_TRIALS).main;
        Histograms::of_trials(theme, &results).render(area, buffer);
    }
}

/// A histogram for each weapon, side by side on one scale.
pub struct Histograms<'a> {
    pub theme: Theme,
    pub results: &'a Results,
    /// The damage that the cursor is on.
    pub cursor: Option<i64>,
    /// Whether the titles have the means, for when no table gives them.
    pub shows_means: bool,
    /// Whether the bars are the trials, with the exact chances marked beside them.
    pub shows_trials: bool,
    /// The weapons whose figures wait for a number. Each gets a question mark for a chart.
    pub unknown: &'a [usize],
    /// The weapon whose name is highlighted.
    pub chosen: Option<usize>,
}

impl<'a> Histograms<'a> {
    /// Histograms whose bars are the exact chances.
    pub fn new(theme: Theme, results: &'a Results) -> Self {
        Self {
            theme,
            results,
            cursor: None,
            shows_means: false,
            shows_trials: false,
            unknown: &[],
            chosen: None,
        }
    }

    /// Histograms whose bars are the trials, once there are any.
    pub fn of_trials(theme: Theme, results: &'a Results) -> Self {
        Self { shows_trials: results.tally.trials > 0, ..Self::new(theme, results) }
    }

    /// Renders a large question mark over the dice of the weapon at `index`.
    fn render_unknown(&self, index: usize, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let inside = Panel::new(theme, "").render_around(area, buffer);
        let pixels_high = i32::from(inside.height.saturating_sub(1)) * 3 / 2;
        let figure = Lettering::new("?", Font::Large, theme.series_colour(index))
            .fitted(inside.width.into(), pixels_high.clamp(7, 28));
        let caption = &self.results.set.weapons[index].dice();
        LargeFigure { theme, heading: Text::default(), figure, caption }.render(inside, buffer);
    }

    /// "● Great Axe  mean 6.50", or without the mean "● Great Axe 1d12". A real turn has too many
    /// dice and rules to list here.
    fn title(&self, index: usize, width: u16) -> Line<'static> {
        let Self { theme, results: Results { set, odds, .. }, .. } = *self;
        let mean = format!("  mean {:.2}", odds.weapons[index].mean.value);
        let is_mean_shown = self.shows_means && !self.unknown.contains(&index);
        let mean = (is_mean_shown && text::width(&mean) + 8 <= width).then_some(mean);
        let name_width = width - mean.as_deref().map_or(0, text::width);
        let names = set.distinct_names(name_width.saturating_sub(2));
        let mut name = series_name(index, &names[index], name_width, theme);
        if self.chosen == Some(index) {
            name = name.patch_style(theme.selected());
        }

        let weapon = &set.weapons[index];
        let details = [weapon.dice()].into_iter().chain(weapon.turn.all_rules().to_strings());
        let details: Vec<String> = details.filter(|detail| !weapon.name.contains(detail)).collect();
        let room = width.saturating_sub(text::width(&name.content));
        let details = (room > 4 && !set.has_real_turn())
            .then(|| text::clip(format!(" {}", details.join(", ")).trim_end(), room));
        Line::from_iter([name, Span::styled(mean.or(details).unwrap_or_default(), theme.muted())])
    }
}

impl Widget for Histograms<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, results, shows_trials, unknown, .. } = self;
        let bins =
            if shows_trials { trial_bins(results, area.width) } else { bins(results, area.width) };
        let bars = |weapon: usize| Bars {
            exact: bins.gather(results.odds.weapons[weapon].damage.outcomes().iter().copied()),
            trials: shows_trials.then(|| bins.gather(results.shares(weapon))),
            style: theme.series(weapon),
        };
        let charts: Vec<Bars> = (0..results.odds.weapons.len()).map(bars).collect();
        let known = (0..charts.len()).filter(|weapon| !unknown.contains(weapon));
        let known: Vec<&Bars> = known.map(|weapon| &charts[weapon]).collect();
        let scale = if shows_trials {
            Scale::fitting(bins, known.iter().copied())
        } else {
            Scale::fitting_all_but_first(bins, &known)
        };
        let cursor = self.cursor.and_then(|damage| bins.index(damage));

        let area = if area.height >= ROOMY_HEIGHT { below(area, 1) } else { area };
        let [axis, rest] = Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]).areas(area);
        let width = columns_each(results, area.width);
        let columns =
            Layout::horizontal(charts.iter().map(|_| Length(width))).spacing(1).split(rest);
        let legend = match bins.size {
            _ if shows_trials => LEGEND.into(),
            1 => String::new(),
            size => format!("bars of {size} totals"),
        };
        for (weapon, (bars, &column)) in charts.iter().zip(&*columns).enumerate() {
            let title = self.title(weapon, column.width);
            let has_room = title.width() + usize::from(text::width(&legend)) < column.width.into();
            if has_room && weapon + 1 == charts.len() {
                Line::styled(&legend, theme.muted()).right_aligned().render(column, buffer);
            }
            Text::from(title).render(column, buffer);
            if unknown.contains(&weapon) {
                self.render_unknown(weapon, below(column, 1), buffer);
            } else {
                Histogram { theme, scale: &scale, bars, cursor }.render(below(column, 1), buffer);
            }
        }
        if !known.is_empty() {
            ShareAxis { theme, scale: &scale, unit: "dmg" }.render(below(axis, 1), buffer);
        }
    }
}

/// A figure in large letters, in the middle of its area, between a heading and a caption.
pub struct LargeFigure<'a> {
    pub theme: Theme,
    pub heading: Text<'a>,
    pub figure: Lettering<'a>,
    pub caption: &'a str,
}

impl Widget for LargeFigure<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, heading, figure, caption } = self;
        let rows = ((figure.height() + 1) / 2).saturating_as::<u16>();
        let gap = if area.height >= rows + 4 { 1 } else { 0 };
        let heights = [heading.height().saturating_as(), rows, 1];
        let [top, middle, bottom] =
            Layout::vertical(heights).flex(Flex::Center).spacing(gap).areas(area);
        heading.centered().render(top, buffer);
        if figure.width() <= area.width.into() {
            let mut canvas = Canvas::new(middle);
            canvas.fill(0..canvas.width(), 0..canvas.height(), theme.background_colour());
            figure.paint(&mut canvas, i32::from(area.width / 2), 0);
            canvas.render(buffer, theme.depth);
        } else {
            let small = Line::styled(figure.text, theme.strong());
            small.centered().render(below(middle, rows / 2), buffer);
        }
        let caption = Line::styled(text::clip(caption, area.width), theme.muted());
        caption.centered().render(bottom, buffer);
    }
}

/// Renders mean damage against armour class, with a vertical line wherever the lead changes hands.
pub fn armour(area: Rect, buffer: &mut Buffer, theme: Theme, model: &Model, cursor: i64) {
    let turns = || model.comparison.main.set.weapons.iter().map(|weapon| &weapon.turn);
    let saves = turns().filter(|turn| turn.forces_a_save());
    let saves = text::distinct(saves.map(|turn| format!("{:+}", turn.target_save())));
    let bonuses =
        turns().flat_map(|turn| &turn.lines).filter_map(|line| line.rules.get(Rule::ToHit));
    let bonuses = text::distinct(bonuses.map(ToString::to_string));
    let mut facts = Vec::new();
    if let [bonus] = &bonuses[..] {
        facts.push(format!("to-hit {bonus}"));
    }
    if !saves.is_empty() {
        facts.push(format!("saving at {}", text::spoken_list(&saves)));
    }
    let note = facts.join(", ");
    let inside =
        Panel::new(theme, "Mean damage by armour class").note(&note).render_around(area, buffer);
    match &model.curves {
        Some(Ok(curves)) => {
            let changes = curves.leads().into_iter().skip(1).map(|(class, _)| class);
            let markers = &changes.collect::<Vec<_>>();
            let ArmourCurves { classes: xs, means: lines, .. } = curves;
            Plot { theme, xs, lines, measure: Measure::Amount, markers, cursor: Some(cursor) }
                .render(inside, buffer);
        }
        Some(Err(cause)) => {
            let words = format!("A critical hit with these dice is {cause}.");
            Text::from(wrapped(&words, inside.width, theme.warning())).render(inside, buffer);
        }
        None => Line::styled("Calculating…", theme.muted()).render(inside, buffer),
    }
}

/// For each weapon, the chance to have felled the target by turn 1, 2, 3…
pub fn felling(results: &Results) -> impl Iterator<Item = &[f64]> {
    results.odds.weapons.iter().map(|odds| &odds.felled_by_turn[..])
}

/// How many turns it takes for the chart of felling to level off.
pub fn turns_charted(results: &Results) -> i64 {
    let turns_to_level =
        |chances: &[f64]| (chances.partition_point(|&c| c < 0.999) + 1).min(chances.len());
    felling(results).map(turns_to_level).max().unwrap_or(0).max(5).saturating_as()
}

/// The first turn by which the fastest weapon has more likely than not felled the target.
pub fn turn_of_even_odds(results: &Results) -> i64 {
    let turn = |chances: &[f64]| chances.partition_point(|&chance| chance < 0.5) + 1;
    felling(results).map(turn).min().unwrap_or(1).saturating_as()
}

/// Renders the chance to have felled the target by each turn.
pub fn turns(area: Rect, buffer: &mut Buffer, theme: Theme, results: &Results, cursor: i64) {
    let mut healths: Vec<String> =
        results.set.weapons.iter().map(|weapon| weapon.health_to_fell().to_string()).collect();
    healths.dedup();
    let note = format!("{} health", text::spoken_list(&healths));
    let panel = Panel::new(theme, "Chance to fell the target, by turn").note(&note);
    let xs = &(1..=turns_charted(results)).collect::<Vec<_>>();
    let lines = &felling(results).map(<[f64]>::to_vec).collect::<Vec<_>>();
    Plot { theme, xs, lines, measure: Measure::Chance, markers: &[], cursor: Some(cursor) }
        .render(panel.render_around(area, buffer), buffer);
}

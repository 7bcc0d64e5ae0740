//! The dashboard's charts.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::model::Model;
use crate::{
    games::weapons::rules::{CLASSIC_TRIALS, Comparison, comparison::Results},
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
        Histograms::new(theme, &results).with_trials().render(area, buffer);
    }
}

/// A histogram for each weapon, side by side on one scale.
pub struct Histograms<'a> {
    theme: Theme,
    results: &'a Results,
    cursor: Option<i64>,
    shows_means: bool,
    shows_trials: bool,
}

impl<'a> Histograms<'a> {
    /// Histograms whose bars are the exact chances.
    pub fn new(theme: Theme, results: &'a Results) -> Self {
        Self { theme, results, cursor: None, shows_means: false, shows_trials: false }
    }

    /// Makes the trials the bars, if there are any, and marks the exact chances beside them.
    pub fn with_trials(self) -> Self {
        Self { shows_trials: self.results.tally.trials > 0, ..self }
    }

    pub fn with_cursor(self, damage: i64) -> Self {
        Self { cursor: Some(damage), ..self }
    }

    /// Puts each mean in its title, for when no table gives it.
    pub fn with_means(self, shows_means: bool) -> Self {
        Self { shows_means, ..self }
    }

    /// A weapon's name, followed by its mean, or by any of the classroom's dice and rules that the
    /// name does not give.
    fn title(&self, index: usize, width: u16) -> Line<'static> {
        let set = &self.results.set;
        let theme = self.theme;
        let mean = format!("  mean {:.2}", self.results.odds.weapons[index].mean.value);
        let mean = (self.shows_means && text::width(&mean) + 8 <= width).then_some(mean);
        let name_width = width - mean.as_deref().map_or(0, text::width);
        let name = series_name(
            index,
            &set.distinct_names(name_width.saturating_sub(2))[index],
            name_width,
            theme,
        );

        let weapon = &set.weapons[index];
        let details = [weapon.dice()].into_iter().chain(weapon.rules.all().to_strings());
        let details: Vec<String> = details.filter(|detail| !weapon.name.contains(detail)).collect();
        let room = width.saturating_sub(text::width(&name.content));
        let details = (room > 4 && !set.has_real_turn())
            .then(|| text::clip(format!(" {}", details.join(", ")).trim_end(), room));
        Line::from_iter([name, Span::styled(mean.or(details).unwrap_or_default(), theme.muted())])
    }
}

impl Widget for Histograms<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, results, shows_trials, .. } = self;
        let bins =
            if shows_trials { trial_bins(results, area.width) } else { bins(results, area.width) };
        let bars = |weapon: usize| Bars {
            exact: bins.gather(results.odds.weapons[weapon].damage.outcomes().iter().copied()),
            trials: shows_trials.then(|| bins.gather(results.shares(weapon))),
            style: theme.series(weapon),
        };
        let charts: Vec<Bars> = (0..results.odds.weapons.len()).map(bars).collect();
        let scale = Scale::fitting(bins, &charts);
        let cursor = self.cursor.and_then(|damage| bins.index(damage));

        let area = if area.height >= ROOMY_HEIGHT { below(area, 1) } else { area };
        let [axis, rest] = Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]).areas(area);
        ShareAxis { theme, scale: &scale, unit: "dmg" }.render(below(axis, 1), buffer);
        let width = columns_each(results, area.width);
        let columns =
            Layout::horizontal(charts.iter().map(|_| Length(width))).spacing(1).split(rest);
        for (weapon, (bars, &column)) in charts.iter().zip(&*columns).enumerate() {
            let title = self.title(weapon, column.width);
            let has_room = title.width() + usize::from(text::width(LEGEND)) < column.width.into();
            if shows_trials && has_room && weapon + 1 == charts.len() {
                Line::styled(LEGEND, theme.muted()).right_aligned().render(column, buffer);
            }
            Text::from(title).render(column, buffer);
            Histogram { theme, scale: &scale, bars, cursor }.render(below(column, 1), buffer);
        }
    }
}

/// Renders mean damage against armour class, with a rule wherever the lead changes hands.
pub fn armour(area: Rect, buffer: &mut Buffer, theme: Theme, model: &Model, cursor: i64) {
    let lines = model.comparison.main.set.weapons.iter().flat_map(|weapon| &weapon.turn.lines);
    let mut bonuses: Vec<String> =
        lines.filter_map(|line| Some(line.attack()?.bonus.to_string())).collect();
    bonuses.dedup();
    let note = match &bonuses[..] {
        [bonus] if bonus.starts_with('-') => format!("{bonus} to hit"),
        [bonus] => format!("+{bonus} to hit"),
        _ => String::new(),
    };
    let inside =
        Panel::new(theme, "Mean damage by armour class").note(&note).render_around(area, buffer);
    match &model.curves {
        Some(Ok(curves)) => {
            let changes: Vec<i64> = curves.leads().iter().skip(1).map(|lead| lead.0).collect();
            let xs = &curves.classes;
            let lines = &curves.means;
            Plot {
                theme,
                xs,
                lines,
                measure: Measure::Amount,
                markers: &changes,
                cursor: Some(cursor),
            }
            .render(inside, buffer);
        }
        Some(Err(cause)) => {
            let words = format!("A critical hit with these dice is {cause}.");
            Text::from(wrapped(&words, inside.width, theme.warning())).render(inside, buffer);
        }
        None => Line::styled("Calculating…", theme.muted()).render(inside, buffer),
    }
}

fn felling(results: &Results) -> impl Iterator<Item = &[f64]> {
    results.odds.weapons.iter().map(|odds| &odds.felled_by_turn[..])
}

/// How many turns it takes for the chart of felling to level off.
pub fn turns_charted(results: &Results) -> i64 {
    let turns_to_level =
        |chances: &[f64]| (chances.partition_point(|&c| c < 0.999) + 1).min(chances.len());
    felling(results).map(turns_to_level).max().unwrap_or(0).max(5).saturating_as()
}

/// The first turn by which some weapon has more likely than not felled the target.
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
    let inside = Panel::new(theme, "Chance to fell the target, by turn")
        .note(&note)
        .render_around(area, buffer);
    let xs: Vec<i64> = (1..=turns_charted(results)).collect();
    let lines: Vec<Vec<f64>> = felling(results).map(<[f64]>::to_vec).collect();
    Plot {
        theme,
        xs: &xs,
        lines: &lines,
        measure: Measure::Chance,
        markers: &[],
        cursor: Some(cursor),
    }
    .render(inside, buffer);
}

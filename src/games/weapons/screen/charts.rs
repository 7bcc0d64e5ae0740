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
    dice::exact::ExactNumber,
    games::weapons::rules::{CLASSIC_TRIALS, Comparison, comparison::Results},
    text::{self, figures::percent, histogram::Bins},
    ui::{
        Theme,
        histogram::{AXIS_WIDTH, Bars, Histogram, LEGEND, Scale, ShareAxis},
        plot::{Measure, Plot},
        widgets::{Panel, below, series_name, wrapped},
    },
};

/// The fewest rows that make a chart.
pub const MIN_HEIGHT: u16 = 6;

/// Without a cursor to read them, more bars than this are not drawn touching.
const MAX_TOUCHING_BARS: usize = 30;

/// The finest bins that every weapon's histogram can share in a window of some width.
pub fn bins(results: &Results, width: u16) -> Bins {
    Bins::covering(&results.chart_range(), columns_each(results, width))
}

fn columns_each(results: &Results, width: u16) -> u16 {
    let weapons: u16 = results.odds.weapons.len().saturating_as();
    (width.saturating_sub(AXIS_WIDTH) / weapons).saturating_sub(1)
}

/// Renders the axe and the sword, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, theme: Theme) {
    if let Some(comparison) = Comparison::classic(1.into()) {
        Histograms::new(theme, &comparison.run(CLASSIC_TRIALS).main).render(area, buffer);
    }
}

/// A histogram for each weapon, side by side on one scale.
pub struct Histograms<'a> {
    theme: Theme,
    results: &'a Results,
    cursor: Option<i64>,
    shows_means: bool,
}

impl<'a> Histograms<'a> {
    /// The histograms of some results.
    pub fn new(theme: Theme, results: &'a Results) -> Self {
        Self { theme, results, cursor: None, shows_means: false }
    }

    /// Adds a cursor on some damage.
    pub fn cursor(self, damage: i64) -> Self {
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
        let mean = Some(mean).filter(|mean| self.shows_means && text::width(mean) + 8 <= width);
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
        let Self { theme, results, cursor, .. } = self;
        let mut bins = bins(results, area.width);
        if cursor.is_none() && bins.count > MAX_TOUCHING_BARS {
            bins = Bins::spaced(&results.chart_range(), columns_each(results, area.width));
        }
        let bars = |weapon: usize| {
            let exact = bins.gather(results.odds.weapons[weapon].damage.outcomes().iter().copied());
            let simulated = (results.tally.trials > 0).then(|| bins.gather(results.shares(weapon)));
            let simulated = simulated.unwrap_or_else(|| exact.clone());
            Bars { exact, simulated, style: theme.series(weapon) }
        };
        let charts: Vec<Bars> = (0..results.odds.weapons.len()).map(bars).collect();
        let scale = Scale::fitting(bins, &charts);
        let cursor = cursor.and_then(|damage| bins.index(damage));
        let top_margin = u16::from(area.height >= 14);
        let heading_rows = if cursor.is_some() { 2 } else { 1 };

        let area = below(area, top_margin);
        let [axis, rest] = Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]).areas(area);
        ShareAxis { theme, scale: &scale, unit: "dmg" }.render(below(axis, heading_rows), buffer);
        let width = rest.width / charts.len().saturating_as::<u16>();
        for ((weapon, bars), x) in
            charts.iter().enumerate().zip((rest.x..).step_by(width.max(1).into()))
        {
            let column = Rect { x, width: width.saturating_sub(1), ..rest }.intersection(rest);
            let title = self.title(weapon, column.width);
            let has_room = title.width() + usize::from(text::width(LEGEND)) < column.width.into();
            if has_room && weapon + 1 == charts.len() && results.tally.trials > 0 {
                Line::styled(LEGEND, theme.muted()).right_aligned().render(column, buffer);
            }
            let reading = cursor.map(|bin| reading(results, weapon, bins, bin, column.width));
            [title]
                .into_iter()
                .chain(reading.map(Line::from))
                .collect::<Text>()
                .render(column, buffer);
            Histogram { theme, scale: &scale, bars, cursor }
                .render(below(column, heading_rows), buffer);
        }
    }
}

/// What the cursor reads off one weapon's chart, as fully as there is room for.
fn reading(results: &Results, weapon: usize, bins: Bins, bin: usize, width: u16) -> String {
    let values = bins.values(bin);
    let label = bins.label(bin);
    let odds = &results.odds.weapons[weapon];
    let figure = |value| ExactNumber { value, denominator: odds.mean.denominator };
    let exactly = figure(odds.damage.chance(|damage| values.contains(&damage)));
    let at_least = figure(odds.damage.chance(|damage| damage >= *values.start()));
    let from = values.start();
    let short = |chance: ExactNumber| percent(chance.value, 1);
    [
        format!(
            "exactly {label}: {} · at least {from}: {}",
            exactly.as_chance(),
            at_least.as_chance()
        ),
        format!("exactly {label}: {} · at least: {}", short(exactly), short(at_least)),
        format!("={label} {} ≥ {}", short(exactly), short(at_least)),
        format!("={} ≥{}", short(exactly), short(at_least)),
    ]
    .into_iter()
    .find(|line| text::width(line) <= width)
    .unwrap_or_default()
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

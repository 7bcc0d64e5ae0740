//! The histograms of a hero's roll.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    style::Style,
    text::Line,
    widgets::{Sparkline, Widget},
};

use crate::{
    games::duel::rules::Matchup,
    text::histogram::Bins,
    ui::{Theme, widgets},
};

/// Every fifth bar has a number under it.
const TICK_SPACING: usize = 5;

/// One histogram, under a line such as `2d6+5: average 12.0`.
pub struct RollChart {
    label: String,
    style: Style,
    /// Each total, with its chance.
    chances: Vec<(i64, f64)>,
}

impl RollChart {
    pub fn new(name: &str, matchup: Matchup, style: Style) -> Self {
        let rolls = matchup.roll_chances().into_iter();
        let chances: Vec<(i64, f64)> =
            rolls.map(|(total, chance)| (total.into(), chance)).collect();
        let mean: f64 = chances.iter().map(|&(total, chance)| total.az::<f64>() * chance).sum();
        Self { label: format!("{name}: average {mean:.1}"), style, chances }
    }
}

/// Histograms one above another, to one scale and over one axis.
pub struct RollCharts<'a> {
    pub theme: Theme,
    pub charts: &'a [RollChart],
}

impl Widget for RollCharts<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, charts } = self;
        let totals = charts.iter().flat_map(|chart| &chart.chances).map(|&(total, _)| total);
        let bins = Bins::covering(&(0..=totals.max().unwrap_or(0)), area.width);
        let slot = (usize::from(area.width) / bins.count).clamp(1, 4);
        // A bar with more than one column gives the last to a gap.
        let bar_width = (slot - 1).max(1);
        let shares_of = |chart: &RollChart| bins.gather(chart.chances.iter().copied());
        let tallest = charts.iter().flat_map(shares_of).fold(0.0, f64::max);
        let [all, axis] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let height = all.height / charts.len().saturating_as::<u16>();
        let places =
            Layout::vertical(vec![Length(height); charts.len()]).flex(Flex::End).split(all);
        for (chart, &place) in charts.iter().zip(places.iter()) {
            Line::styled(&chart.label, chart.style).render(place, buffer);
            let columns = shares_of(chart).into_iter().flat_map(|share| {
                // The tallest bar stops short of the label above it.
                let percent: u64 = (share / tallest * 90.0).round().saturating_as();
                (0..slot).map(move |column| if column < bar_width { percent } else { 0 })
            });
            let bars = Sparkline::default().data(columns).max(100).style(chart.style);
            bars.render(widgets::below(place, 1), buffer);
        }
        let mut ticks = String::new();
        for bin in (0..bins.count).step_by(TICK_SPACING) {
            let tick = format!("{ticks:0$}{1}", bin * slot, bins.values(bin).start());
            if tick.len() <= area.width.into() {
                ticks = tick;
            }
        }
        Line::styled(ticks, theme.muted()).render(axis, buffer);
    }
}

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

/// Renders a histogram for each of `charts`, one above another, to one scale and over one axis.
/// Each is under its name and mean, such as `2d6+5: average 12.0`.
pub fn render(charts: &[(&str, Matchup, Style)], area: Rect, buffer: &mut Buffer, theme: Theme) {
    let chances = |matchup: &Matchup| {
        matchup.roll_chances().into_iter().map(|(total, chance)| (i64::from(total), chance))
    };
    let totals = charts.iter().flat_map(|(_, matchup, _)| chances(matchup)).map(|(total, _)| total);
    let bins = Bins::covering(&(0..=totals.max().unwrap_or(0)), area.width);
    let slot = (usize::from(area.width) / bins.count).clamp(1, 4);
    // A bar with more than one column gives the last to a gap.
    let bar_width = (slot - 1).max(1);
    let shares = charts.iter().flat_map(|(_, matchup, _)| bins.gather(chances(matchup)));
    let tallest = shares.fold(0.0, f64::max);
    let [all, axis] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let height = all.height / charts.len().saturating_as::<u16>();
    let places = Layout::vertical(vec![Length(height); charts.len()]).flex(Flex::End).split(all);
    for (&(name, matchup, style), &place) in charts.iter().zip(places.iter()) {
        let mean: f64 = chances(&matchup).map(|(total, chance)| total.az::<f64>() * chance).sum();
        Line::styled(format!("{name}: average {mean:.1}"), style).render(place, buffer);
        let columns = bins.gather(chances(&matchup)).into_iter().flat_map(|share| {
            // The tallest bar stops short of the label above it.
            let percent: u64 = (share / tallest * 90.0).round().saturating_as();
            (0..slot).map(move |column| if column < bar_width { percent } else { 0 })
        });
        let bars = Sparkline::default().data(columns).max(100).style(style);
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

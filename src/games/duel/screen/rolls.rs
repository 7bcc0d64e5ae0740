//! The histograms of the weapon in hand and of one on offer, over one axis.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Text},
    widgets::{Sparkline, Widget},
};

use crate::{
    text::histogram::Bins,
    ui::{Theme, widgets},
};

const LABEL_WIDTH: u16 = 9;

/// Each total of two rolls with its chance: the one in hand, and then the one on offer.
pub struct RollCharts {
    pub theme: Theme,
    pub rolls: [Vec<(u16, f64)>; 2],
}

impl Widget for RollCharts {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, rolls } = self;
        let rolls: [Vec<(i64, f64)>; 2] = rolls
            .map(|roll| roll.into_iter().map(|(total, share)| (total.into(), share)).collect());
        let [labels, charts] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(area);
        let highest = rolls.iter().flatten().map(|&(total, _)| total).max().unwrap_or(0);
        let bins = Bins::covering(&(0..=highest), charts.width);
        let slot = (usize::from(charts.width) / bins.count).clamp(1, 3);
        let shares = rolls.each_ref().map(|roll| bins.gather(roll.iter().copied()));
        let tallest = shares.iter().flatten().copied().fold(0.0, f64::max);
        let height = Length(area.height.saturating_sub(1) / 2);
        let rows: [Rect; 3] = Layout::vertical([height, height, Length(1)]).areas(area);
        let looks = [("in hand", theme.muted()), ("with it", theme.series(0))];
        for (index, (name, style)) in looks.into_iter().enumerate() {
            let mean: f64 =
                rolls[index].iter().map(|&(total, share)| total.az::<f64>() * share).sum();
            let label = Text::styled(format!("{name}\navg {mean:.1}"), style);
            let baseline = widgets::below(rows[index], rows[index].height.saturating_sub(2));
            label.render(labels.intersection(baseline), buffer);
            // The tallest bar stops short of the chart above it.
            let height = |share: f64| (share / tallest * 90.0).round().saturating_as::<u64>();
            let bars = shares[index].iter().flat_map(|&share| {
                (0..slot).map(
                    move |column| if column > 0 && column + 1 == slot { 0 } else { height(share) },
                )
            });
            let chart = Sparkline::default().data(bars).max(100).style(style);
            chart.render(charts.intersection(rows[index]), buffer);
        }
        let tick = |bin| format!("{:<1$}", bins.values(bin).start(), 5 * slot);
        let axis: String = (0..bins.count).step_by(5).map(tick).collect();
        Line::styled(axis, theme.muted()).render(charts.intersection(rows[2]), buffer);
    }
}

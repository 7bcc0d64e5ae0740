//! Histograms of exact chances, or of trials with the exact chances marked beside them.

use az::SaturatingAs;
use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use super::{
    Theme,
    axes::{self, XAxis, YAxis},
};
use crate::text::{
    self,
    histogram::{Bins, round_step},
};

/// What the bars and marks mean, for the edge of a chart's panel.
pub const LEGEND: &str = "█ trials ─ exact";
/// The columns that the vertical axis and its labels take.
pub const AXIS_WIDTH: u16 = 5;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The shares of one histogram, bin by bin.
pub struct Bars {
    pub exact: Vec<f64>,
    /// With trials, the bars are their shares and `exact` is a mark beside each. Without, the bars
    /// are `exact`.
    pub trials: Option<Vec<f64>>,
    pub style: Style,
}

/// `row_height` is in thousandths: 4 rows of 25 are a whole 10%, and 3 rows are not.
fn is_whole_percent(rows: u16, row_height: u16) -> bool {
    (u32::from(rows) * u32::from(row_height)).is_multiple_of(10)
}

/// The scale that histograms share, so that they can be compared.
pub struct Scale {
    bins: Bins,
    /// The share that the tallest bar or mark stands for.
    tallest: f64,
}

impl Scale {
    /// A scale that fits every bar and mark.
    pub fn fitting<'a>(bins: Bins, charts: impl IntoIterator<Item = &'a Bars>) -> Self {
        let shares = charts
            .into_iter()
            .flat_map(|bars| bars.exact.iter().chain(bars.trials.iter().flatten()));
        Self { bins, tallest: shares.copied().fold(0.0, f64::max) }
    }

    /// Like [`Self::fitting`], but cuts off the first bar if it would dwarf the others, as the chance
    /// to miss does. That bar is labelled with its share.
    pub fn fitting_all_but_first(bins: Bins, charts: &[&Bars]) -> Self {
        let whole = Self::fitting(bins, charts.iter().copied());
        let others = charts.iter().flat_map(|bars| bars.exact.iter().skip(1));
        let next_tallest = others.copied().fold(0.0, f64::max);
        if next_tallest > 0.0 && whole.tallest > 2.0 * next_tallest {
            // The headroom is for the label.
            Self { bins, tallest: 1.25 * next_tallest }
        } else {
            whole
        }
    }

    /// The round number of thousandths that a row stands for, in a chart `rows` high. At least one
    /// row ends on a whole percentage, so that it can be labelled.
    fn row_height(&self, rows: u16) -> u16 {
        let round =
            [1, 2, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 125, 150, 200, 250, 500];
        let fits = |&height: &u16| {
            f64::from(height) * f64::from(rows) >= self.tallest * 1000.0
                && (1..=rows).any(|row| is_whole_percent(row, height))
        };
        round.into_iter().find(fits).unwrap_or(1000)
    }
}

/// The vertical axis that histograms share, with the `unit` of their horizontal one under it.
pub struct ShareAxis<'a> {
    pub theme: Theme,
    pub scale: &'a Scale,
    pub unit: &'a str,
}

impl Widget for ShareAxis<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, scale, unit } = self;
        let rows = area.height.saturating_sub(2).max(1);
        let row_height = scale.row_height(rows);
        let is_whole = |&apart: &u16| is_whole_percent(apart, row_height);
        let apart = ((rows / 5).max(2)..rows).find(is_whole).unwrap_or(rows);
        let labels: Vec<(u16, String)> = (0..=rows)
            .step_by(apart.into())
            .map(|level| (rows - level, u32::from(level) * u32::from(row_height) / 10))
            .filter(|&(_, percent)| percent <= 100)
            .map(|(row, percent)| (row, format!("{percent}%")))
            .collect();
        YAxis { theme, labels: &labels }.render(area, buffer);
        axes::write(area, buffer, area.x + 1, area.y + rows + 1, unit, theme.muted());
    }
}

/// One histogram with its horizontal axis, and a cursor on one bin.
pub struct Histogram<'a> {
    pub theme: Theme,
    pub scale: &'a Scale,
    pub bars: &'a Bars,
    pub cursor: Option<usize>,
}

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, scale, bars, cursor } = self;
        let bins = scale.bins;
        let rows = area.height.saturating_sub(2);
        let slot = (area.width / bins.count.saturating_as::<u16>().max(1)).clamp(1, 8);
        // Narrow bars touch, unless the column between them is needed for a mark.
        let has_gaps = slot > 2 || (slot == 2 && bars.trials.is_some());
        let thickness = if has_gaps { slot - 1 } else { slot };
        let margin = area.width.saturating_sub(slot * bins.count.saturating_as::<u16>()) / 2;
        let offset = |index: usize| margin + slot * index.saturating_as::<u16>();

        // Bars that touch are read as one shape, along which a bin's first value is label enough.
        let label = |index: usize| {
            if has_gaps { bins.label(index) } else { bins.values(index).start().to_string() }
        };
        let widest = text::width(&label(bins.count - 1)) + 1;
        let every = round_step(widest.div_ceil(slot).into()) * bins.size;
        let middle = |index: usize| offset(index) + thickness / 2;
        let labels: Vec<(u16, String)> = (0..bins.count)
            .filter(|&index| bins.values(index).start() % every == 0 || bins.count < 4)
            .map(|index| (middle(index), label(index)))
            .collect();
        XAxis { theme, labels: &labels }.render(area, buffer);

        // Heights are in eighths of a row from the foot of the axis's row. The axis and its ticks
        // run through the middle of their rows, so a share of 0 is at 4.
        let eighths = |share: f64| -> u16 {
            (share * 1000.0 / f64::from(scale.row_height(rows)) * 8.0 + 4.0).round().saturating_as()
        };
        let mut write = |x: u16, level: u16, glyph: &str, style: Style| {
            axes::write(
                area,
                buffer,
                area.x + x,
                (area.y + rows).saturating_sub(level),
                glyph,
                style,
            );
        };
        let shares = bars.trials.as_ref().unwrap_or(&bars.exact);
        for (index, (&exact, &share)) in bars.exact.iter().zip(shares).enumerate() {
            let style = if cursor == Some(index) { theme.text() } else { bars.style };
            let height = if share > 0.0 { eighths(share) } else { 0 };
            let mark = eighths(exact);
            for level in 0..height.div_ceil(8).min(rows + 1) {
                let block = match (level, height) {
                    (0, ..=6) => "━",
                    (0, _) => "▀",
                    _ => EIGHTHS[usize::from((height - level * 8).min(8))],
                };
                // A background of the same colour hides the gaps that many fonts leave round a full block.
                let background = if block == "█" { style.fg } else { None };
                write(
                    offset(index),
                    level,
                    &block.repeat(thickness.into()),
                    Style { bg: background, ..style },
                );
            }
            // A bar one column wide carries its own mark, unless that would hide all of it.
            if bars.trials.is_some() && exact > 0.0 && (slot > 1 || mark >= 8) {
                let glyph = ["▁", "▁", "▁", "─", "─", "─", "▔", "▔"][usize::from(mark % 8)];
                let is_on_bar = slot == 1 && height >= mark / 8 * 8 + 4;
                let style = if is_on_bar {
                    theme.background().patch(style).reversed()
                } else {
                    theme.background()
                };
                write(offset(index) + slot - 1, mark / 8, glyph, style);
            }
        }
        if let Some(&first) = shares.first()
            && eighths(first) > 8 * (rows + 1)
        {
            write(
                offset(0),
                rows,
                &"▲".repeat(thickness.into()),
                theme.background().patch(bars.style),
            );
            let label = text::figures::percent(first, 0);
            write(offset(0) + thickness + 1, rows, &label, theme.background().patch(bars.style));
        }
        if let Some(index) = cursor {
            // The arrow takes the whole foot of its bar, so as not to cut a notch in it.
            write(offset(index), 0, &" ".repeat(thickness.into()), theme.background());
            write(middle(index), 0, "↑", theme.accent());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_bar_that_dwarfs_the_others_is_cut_off_and_labelled() {
        let theme =
            Theme::new(crate::ui::ThemeName::Dark, crate::ui::ColourDepth::TrueColour, false);
        let bars = Bars { exact: vec![0.7, 0.1, 0.1, 0.1], trials: None, style: Style::new() };
        let scale = Scale::fitting_all_but_first(Bins::covering(&(0..=3), 4), &[&bars]);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 7));
        Histogram { theme, scale: &scale, bars: &bars, cursor: None }
            .render(buffer.area, &mut buffer);
        let row = |y| (0..8).map(|x| buffer[(x, y)].symbol()).collect::<String>();
        assert_eq!([row(0), row(3)], ["▲▲ 70%  ", "████████"]);
    }

    #[test]
    fn a_low_chart_of_rare_totals_reaches_a_whole_percentage() {
        let scale = Scale { bins: Bins::covering(&(1..=200), 400), tallest: 0.005 };
        assert_eq!([2, 4, 8, 10].map(|rows| scale.row_height(rows)), [5, 5, 2, 1]);
    }
}

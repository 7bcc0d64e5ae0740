//! Histograms of exact chances, or of trials with the exact chances marked beside them.

use az::SaturatingAs;
use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use super::{
    Theme,
    axes::{self, XAxis, YAxis},
};
use crate::text::{
    self,
    figures::percent,
    histogram::{Bins, round_step},
};

/// What the bars and marks mean, for the edge of a chart's panel.
pub const LEGEND: &str = "█ trials ─ exact";
/// The columns that the vertical axis and its labels take.
pub const AXIS_WIDTH: u16 = 5;

const EIGHTHS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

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
        let columns = BarColumns::new(area.width, scale.bins.count, bars.trials.is_some());
        XAxis { theme, labels: &columns.labels(scale.bins) }.render(area, buffer);

        let rows = area.height.saturating_sub(2);
        // Heights are in eighths of a row from the foot of the axis's row. The axis and its ticks
        // run through the middle of their rows, so a share of 0 is at 4.
        let eighths = |share: f64| -> u16 {
            (share * 1000.0 / f64::from(scale.row_height(rows)) * 8.0 + 4.0).round().saturating_as()
        };
        // `level` counts rows upwards from the axis.
        let mut write = |x: u16, level: u16, symbols: &str, style: Style| {
            let y = (area.y + rows).saturating_sub(level);
            axes::write(area, buffer, area.x + x, y, symbols, theme.background().patch(style));
        };
        let shares = bars.trials.as_ref().unwrap_or(&bars.exact);
        for (index, (&exact, &share)) in bars.exact.iter().zip(shares).enumerate() {
            let style = if cursor == Some(index) { theme.text() } else { bars.style };
            let (left, thickness) = columns.of(index);
            let height = if share > 0.0 { eighths(share) } else { 0 };
            for level in 0..height.div_ceil(8).min(rows + 1) {
                // Many fonts leave a gap along the top of a block, which a background has not.
                let (block, style) = match (level, height - level * 8) {
                    (0, ..=6) => ("━", style),
                    (0, _) => ("▄", style.not_bold().reversed()),
                    (_, 8..) => ("█", Style { bg: style.fg, ..style }),
                    (_, part) => (EIGHTHS[usize::from(part)], style),
                };
                write(left, level, &block.repeat(thickness.into()), style);
            }
            let mark = eighths(exact);
            // A bar without a gap beside it carries its own mark, unless that would hide all of it.
            if bars.trials.is_some() && exact > 0.0 && (columns.gap > 0 || mark >= 8) {
                let dash = ["▁", "▁", "▁", "─", "─", "─", "▔", "▔"][usize::from(mark % 8)];
                let is_on_bar = columns.gap == 0 && height >= mark / 8 * 8 + 4;
                let style = if is_on_bar { style.reversed() } else { Style::new() };
                write(left + thickness + columns.gap - 1, mark / 8, dash, style);
            }
        }
        if let Some(&first) = shares.first()
            && eighths(first) > 8 * (rows + 1)
        {
            let (left, thickness) = columns.of(0);
            let label = format!("{} {}", "▲".repeat(thickness.into()), percent(first, 0));
            write(left, rows, &label, bars.style);
        }
        if let Some(index) = cursor {
            // The arrow takes the whole foot of its bar, so as not to cut a notch in it.
            let (left, thickness) = columns.of(index);
            write(left, 0, &" ".repeat(thickness.into()), Style::new().not_reversed());
            write(left + thickness / 2, 0, "↑", theme.accent());
        }
    }
}

/// How the bars of a histogram share its width.
struct BarColumns {
    margin: u16,
    /// The columns that all the bars and their gaps take.
    span: u16,
    count: u16,
    /// The columns after each bar: 1 or 0.
    gap: u16,
}

impl BarColumns {
    /// Bars with marks are all alike, with a gap for the mark. Narrow bars without marks touch, and
    /// stretch to fill `width` as one shape.
    fn new(width: u16, count: usize, has_marks: bool) -> Self {
        let count = count.saturating_as::<u16>().max(1);
        let each = (width / count).clamp(1, 8);
        let is_one_shape = !has_marks && each <= 2;
        let span = if is_one_shape { width.max(count) } else { each * count };
        let gap = if is_one_shape || each == 1 { 0 } else { 1 };
        Self { margin: width.saturating_sub(span) / 2, span, count, gap }
    }

    /// The first column and the thickness of the bar at `index`.
    fn of(&self, index: usize) -> (u16, u16) {
        let start = |index: usize| {
            (index * usize::from(self.span) / usize::from(self.count)).saturating_as::<u16>()
        };
        (self.margin + start(index), start(index + 1) - start(index) - self.gap)
    }

    /// Labels for the bins that start at round numbers, each with the middle column of its bar.
    fn labels(&self, bins: Bins) -> Vec<(u16, String)> {
        let start = |index: usize| *bins.values(index).start();
        // Along bars that touch, a bin's first value is label enough.
        let label = |index| if self.gap > 0 { bins.label(index) } else { start(index).to_string() };
        let widest = text::width(&label(bins.count - 1)) + 1;
        let every = round_step(widest.div_ceil(self.span / self.count).into()) * bins.size;
        let labelled = (0..bins.count).filter(|&index| start(index) % every == 0 || bins.count < 4);
        labelled
            .map(|index| {
                let (left, thickness) = self.of(index);
                (left + thickness / 2, label(index))
            })
            .collect()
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

//! The battle's charts and tables: the odds by round, many battles, and what a bonus is worth.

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

use crate::{
    games::{
        battle::rules::{
            Tally, commentary,
            odds::{Odds, OddsByBonus},
            report,
            tally::Intervals,
        },
        fight::{Pair, picture::OddsBar},
    },
    text::{
        self,
        figures::{grouped, percent},
    },
    ui::{
        Theme,
        histogram::{AXIS_WIDTH, Bars, Histogram, LEGEND, Scale, ShareAxis},
        plot::{Measure, Plot},
        table::{self, Column, FigureTable},
        widgets::{self, Panel},
    },
};

/// Renders a row for each ending, with `columns` of figures beside it.
fn render_endings(
    pair: &Pair,
    columns: Vec<Column>,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let names = commentary::ending_names(pair);
    let longest = names.iter().map(|name| text::width(name)).max().unwrap_or(0) + 3;
    let width = area.width.saturating_sub(table::width(&columns) + 1).min(longest);
    let [left, right] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
    let rows = [0, 1, 2].map(|ending| widgets::series_name(ending, &names[ending], width, theme));
    Text::from_iter(rows).render(widgets::below(left, 1), buffer);
    FigureTable { theme, columns }.render(right, buffer);
}

fn chances(heading: &str, chances: [f64; 3], places: u8) -> Column {
    Column::new(heading, chances.map(|chance| percent(chance, places).into()))
}

/// Renders a bar of `odds` for the start and for each round so far, or for the last that fit.
pub fn render_rounds(odds: &[[f64; 3]], area: Rect, buffer: &mut Buffer, theme: Theme) {
    let hidden = odds.len().saturating_sub(area.height.into());
    for ((round, &chances), row) in odds.iter().enumerate().skip(hidden).zip(area.rows()) {
        let mut labels = [Line::styled(format!("{round:>2}"), theme.muted()), Line::default()];
        if area.width >= 40 {
            let [first, second] = [0, 1].map(|side| percent(chances[side], 1));
            labels[0].push_span(Span::styled(format!(" {first:>6}"), theme.series(0)));
            labels[1].push_span(Span::styled(format!("{second:<6}"), theme.series(1)));
        }
        OddsBar { theme, chances, labels }.render(row, buffer);
    }
}

/// Renders `tally` beside the exact `odds`.
pub fn render_tally(
    pair: &Pair,
    odds: &Odds,
    tally: &Tally,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let intervals = Intervals::new(odds, tally.trials());
    let [endings, lengths] = Layout::vertical([Length(6), Fill(1)]).areas(area);
    let title = format!("How {} ended", tally.counted());
    let range = |(fewest, most)| format!("{}–{}", grouped(fewest), grouped(most)).into();
    let columns = vec![
        Column::new("battles", tally.endings.map(|count| grouped(count).into())),
        Column::new("95% range", intervals.endings.map(range)),
        chances("tried", tally.endings.map(|count| tally.share(count)), 2),
        chances("exact", odds.endings, 4),
    ];
    let inside = Panel::new(theme, &title).render_around(endings, buffer);
    render_endings(pair, columns, inside, buffer, theme);

    let range = intervals.mean_rounds_text().map(|range| format!(", 95% range {range}"));
    let means = format!("{:.3} on average, exactly {:.3}", tally.mean_rounds(), odds.mean_rounds());
    let title = format!("Rounds: {means}{}", range.unwrap_or_default());
    let inside = Panel::new(theme, &title).render_around(lengths, buffer);
    let [axis, chart] = Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]).areas(inside);
    let (bins, exact, simulated) = report::lengths(odds, tally, chart.width);
    let bars = Bars { exact, trials: Some(simulated), style: theme.series(3) };
    let scale = Scale::fitting(bins, [&bars]);
    ShareAxis { theme, scale: &scale, unit: "rds" }.render(axis, buffer);
    Histogram { theme, scale: &scale, bars: &bars, cursor: None }.render(chart, buffer);
    let bottom_border =
        widgets::below(lengths, lengths.height.saturating_sub(1)).inner(Margin::new(1, 0));
    let legend = Span::styled(format!(" {LEGEND} "), theme.muted());
    legend.into_right_aligned_line().render(bottom_border, buffer);
}

/// Renders the three chances against the first fighter's bonus.
pub fn render_bonuses(
    pair: &Pair,
    by_bonus: &OddsByBonus,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let verdict = commentary::bonus_verdict(pair, by_bonus);
    let verdict = widgets::wrapped(&verdict, area.width.saturating_sub(4), theme.strong());
    let [chart, figures, words] =
        Layout::vertical([Fill(1), Length(6), Length(verdict.len().saturating_as())]).areas(area);
    let title =
        if pair.has_curds(0) { "What the cheese is worth" } else { "What a bonus is worth" };
    let panel = Panel::new(theme, title).note("↑ bonus now  ┊ favourite from here");
    let xs = &by_bonus.bonuses.iter().copied().map(i64::from).collect::<Vec<_>>();
    let lines = &[0, 1, 2].map(|ending| by_bonus.endings.iter().map(|row| row[ending]).collect());
    let markers = by_bonus.favourite_from.map(i64::from);
    let cursor = Some(pair[0].bonus.into());
    Plot { theme, xs, lines, measure: Measure::Chance, markers: markers.as_slice(), cursor }
        .render(panel.render_around(chart, buffer), buffer);

    let is_notable =
        |bonus: u16| bonus == 0 || bonus == pair[0].bonus || Some(bonus) == by_bonus.favourite_from;
    let notable =
        by_bonus.bonuses.iter().zip(&by_bonus.endings).filter(|&(&bonus, _)| is_notable(bonus));
    let columns = notable.map(|(bonus, &endings)| chances(&format!("bonus +{bonus}"), endings, 2));
    let inside = Panel::new(theme, "Exact odds").render_around(figures, buffer);
    render_endings(pair, columns.collect(), inside, buffer, theme);
    Text::from(verdict).render(words.inner(Margin::new(2, 0)), buffer);
}

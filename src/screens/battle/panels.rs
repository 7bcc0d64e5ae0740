//! The battle's figures: health, live odds, many battles, and what a bonus is worth.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::playback::{IMPACT, Phase, Playback};
use crate::{
    battle::{
        Fight, Pair, Tally, commentary,
        odds::{Odds, OddsByBonus},
        report,
    },
    text::{
        self,
        figures::{grouped, percent},
    },
    ui::{
        Theme, chrome,
        histogram::{AXIS_WIDTH, Bars, Histogram, LEGEND, Scale, ShareAxis},
        plot::{Measure, Plot},
        table::{self, Column},
    },
};

/// Draws both health bars on one row. A bar drains for a moment after a blow lands.
pub fn health(area: Rect, buffer: &mut Buffer, theme: Theme, fight: &Fight, playback: &Playback) {
    let halves: [Rect; 2] =
        Layout::horizontal([Fill(1); 2]).spacing(3).areas(area.inner(Margin::new(1, 0)));
    for (side, half) in halves.into_iter().enumerate() {
        // The second fighter is struck first in each round.
        let left = fight.health_after(usize::midpoint(playback.blows_landed(), side))[side];
        let shown = match playback.phase() {
            Phase::Blow { round, side: striker, progress }
                if striker != side && !theme.reduced_motion =>
            {
                let drained = f64::from((progress - IMPACT) * 2.5).clamp(0.0, 1.0);
                f64::from(left)
                    + f64::from(fight.health_after(round)[side] - left) * (1.0 - drained)
            }
            _ => left.into(),
        };
        let full = fight.pair[side].max_health();
        let count = format!(" {left:>0$}/{full}", full.to_string().len());
        let name = chrome::series_name(side, &fight.pair[side].name, half.width * 2 / 5, theme);
        let width = half.width.saturating_sub(text::width(&name.content) + text::width(&count) + 1);
        let [filled, rest] =
            chrome::meter(shown / f64::from(full), width, theme.series(side), theme);
        let line =
            Line::from_iter([name, " ".into(), filled, rest, Span::styled(count, theme.strong())]);
        chrome::rows(half, buffer, [line]);
    }
}

/// Draws a row for each ending, with some columns of figures beside it.
fn endings_table(
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
    names: [&str; 3],
    columns: Vec<Column>,
) {
    let longest = names.map(text::width).into_iter().max().unwrap_or(0) + 3;
    let width = area.width.saturating_sub(table::width(&columns) + 1).min(longest);
    let rows =
        [0, 1, 2].map(|ending| chrome::series_name(ending, names[ending], width, theme).into());
    chrome::rows(chrome::below(area, 1), buffer, rows);
    ratatui::widgets::Widget::render(
        table::FigureTable { theme, columns },
        Rect { x: area.x + width, width: area.width - width, ..area },
        buffer,
    );
}

fn chances(heading: &str, chances: [f64; 3], places: u8) -> Column {
    Column::new(heading, chances.map(|chance| percent(chance, places).into()))
}

fn lines_of(endings: &[[f64; 3]]) -> [Vec<f64>; 3] {
    [0, 1, 2].map(|ending| endings.iter().map(|chances| chances[ending]).collect())
}

/// Draws the odds after the last of some rounds, over a chart of the odds by round.
pub fn live_odds(
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
    pair: &Pair,
    odds_by_round: &[[f64; 3]],
) {
    let when = match odds_by_round.len() {
        0 => "calculating…".into(),
        1 => "at the start".into(),
        count => format!("after round {}", count - 1),
    };
    let inside = chrome::panel(area, buffer, theme, "Odds", &when);
    let Some(&now) = odds_by_round.last() else { return };
    for (ending, (name, row)) in
        [&pair[0].name, &pair[1].name, "Both fall"].into_iter().zip(inside.rows()).enumerate()
    {
        let chance = Line::styled(percent(now[ending], 1), theme.strong()).right_aligned();
        chrome::rows(row, buffer, [chance]);
        chrome::rows(
            row,
            buffer,
            [chrome::series_name(ending, name, row.width.saturating_sub(7), theme).into()],
        );
    }
    if inside.height < 14 {
        return round_bars(chrome::below(inside, 3), buffer, theme, odds_by_round);
    }
    // The axis must not give away how long the fight will be.
    let xs: Vec<i64> = (0..odds_by_round.len().saturating_as::<i64>().max(5)).collect();
    Plot {
        theme,
        xs: &xs,
        lines: &lines_of(odds_by_round),
        measure: Measure::Chance,
        markers: &[],
        cursor: None,
    }
    .render(chrome::below(inside, 4), buffer);
}

/// Draws the odds after each of the last rounds as a tug of war, with both falling in the middle.
fn round_bars(area: Rect, buffer: &mut Buffer, theme: Theme, odds_by_round: &[[f64; 3]]) {
    let width = f64::from(area.width.saturating_sub(3));
    let bar = |(round, chances): (usize, &[f64; 3])| {
        let [first_ends, both_ends, whole] = [chances[0], chances[0] + chances[2], 1.0]
            .map(|share| (share.min(1.0) * width).round().saturating_as::<usize>());
        let parts = [(0, first_ends), (2, both_ends - first_ends), (1, whole - both_ends)];
        let parts = parts.map(|(ending, length)| {
            Span::styled(Theme::mark(ending).repeat(length), theme.series(ending))
        });
        [Span::styled(format!("{round:<3}"), theme.muted())].into_iter().chain(parts).collect()
    };
    let hidden = odds_by_round.len().saturating_sub(area.height.into());
    chrome::rows(area, buffer, odds_by_round.iter().enumerate().skip(hidden).map(bar));
}

/// Draws a tally of many battles beside the exact figures.
pub fn many(
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
    pair: &Pair,
    odds: &Odds,
    tally: &Tally,
) {
    let [endings, lengths] = Layout::vertical([Length(6), Fill(1)]).areas(area);
    let title = format!("How {} ended", commentary::battles(tally.trials()));
    let inside = chrome::panel(endings, buffer, theme, &title, "");
    let columns = vec![
        Column::new("battles", tally.endings.map(|count| grouped(count).into())),
        chances("tried", tally.endings.map(|count| tally.share(count)), 2),
        chances("exact", odds.endings, 4),
    ];
    endings_table(
        inside,
        buffer,
        theme,
        commentary::ending_names(pair).each_ref().map(String::as_str),
        columns,
    );

    let title =
        format!("Rounds: {:.3} on average, exactly {:.3}", tally.mean_rounds(), odds.mean_rounds());
    let inside = chrome::panel(lengths, buffer, theme, &title, LEGEND);
    let [axis, chart] = Layout::horizontal([Length(AXIS_WIDTH), Fill(1)]).areas(inside);
    let (bins, exact, simulated) = report::lengths(odds, tally, chart.width);
    let bars = Bars { exact, simulated, style: theme.series(3) };
    let scale = Scale::fitting(bins, [&bars]);
    ShareAxis { theme, scale: &scale, unit: "rds" }.render(axis, buffer);
    Histogram { theme, scale: &scale, bars: &bars, cursor: None }.render(chart, buffer);
}

/// Draws the three chances against the first fighter's bonus.
pub fn bonus(area: Rect, buffer: &mut Buffer, theme: Theme, pair: &Pair, by_bonus: &OddsByBonus) {
    let verdict = chrome::prose(
        &commentary::bonus_verdict(pair, by_bonus),
        area.width.saturating_sub(4),
        theme.strong(),
    );
    let [chart, figures, words] =
        Layout::vertical([Fill(1), Length(6), Length(verdict.len().saturating_as())]).areas(area);
    let title =
        if pair.has_curds(0) { "What the cheese is worth" } else { "What a bonus is worth" };
    let inside = chrome::panel(chart, buffer, theme, title, "↑ bonus now  ┊ favourite from here");
    let xs: Vec<i64> = by_bonus.bonuses.iter().map(|&bonus| bonus.into()).collect();
    let rules: Vec<i64> = by_bonus.favourite_from.into_iter().map(i64::from).collect();
    let cursor = Some(pair[0].bonus.az());
    Plot {
        xs: &xs,
        lines: &lines_of(&by_bonus.endings),
        measure: Measure::Chance,
        theme,
        markers: &rules,
        cursor,
    }
    .render(inside, buffer);

    let is_notable =
        |bonus: u16| bonus == 0 || bonus == pair[0].bonus || Some(bonus) == by_bonus.favourite_from;
    let notable =
        by_bonus.bonuses.iter().zip(&by_bonus.endings).filter(|&(&bonus, _)| is_notable(bonus));
    let columns = notable.map(|(bonus, &endings)| chances(&format!("bonus +{bonus}"), endings, 2));
    let inside = chrome::panel(figures, buffer, theme, "Exact odds", "");
    endings_table(
        inside,
        buffer,
        theme,
        commentary::ending_names(pair).each_ref().map(String::as_str),
        columns.collect(),
    );
    chrome::rows(words.inner(Margin::new(2, 0)), buffer, verdict);
}

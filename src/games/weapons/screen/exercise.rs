//! The table of the exercise: its four parts side by side.

use az::Az;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::tables::{MIN_NAME_WIDTH, Names, muted, ranked};
use crate::{
    dice::exact::ExactNumber,
    games::weapons::rules::{Comparison, comparison::Results, tally::WeaponTally},
    text::{
        self,
        figures::{grouped, percent, told_apart, trimmed},
    },
    ui::{
        Theme,
        table::{self, Column, FigureTable},
        widgets::Panel,
    },
};

const TITLES: [&str; 4] = ["1 One roll", "2 Wins", "3 Average", "4 Barbarian"];
/// The columns that a panel's frame and padding take.
const FRAME: u16 = 4;
/// More detail is shown only if names up to this wide still fit.
const ROOMY_NAME_WIDTH: u16 = 22;

/// Only with full detail is a longer fraction than this shown.
const SHORT_FRACTION: usize = 6;

/// How much room the figures take, from the most to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Full,
    /// The headings are short, and so are the fractions that are shown.
    Ranges,
    /// Only the wins have their ranges.
    WinRanges,
    NoRanges,
    /// Counts become percentages, for when they run to many digits, and there are no fractions.
    Shares,
}

impl Detail {
    fn range_heading(self) -> &'static str {
        if self == Self::Full { "95% by luck" } else { "95%" }
    }
}

/// The four parts, with those not yet revealed hidden.
pub struct ExerciseTable<'a> {
    pub theme: Theme,
    pub names: Names<'a>,
    pub comparison: &'a Comparison,
    pub revealed: u8,
    pub has_barbarian: bool,
}

/// The width of each part's panel, with `gap` between its columns. The first also holds the names.
fn widths(parts: &[Vec<Column>], name_width: u16, gap: u16) -> Vec<u16> {
    let width = |(part, title): (&Vec<Column>, &str)| {
        table::spaced_width(part, gap).max(text::width(title)) + FRAME
    };
    let first = table::width(&parts[0]) + name_width + gap + FRAME;
    [first].into_iter().chain(parts.iter().zip(TITLES).skip(1).map(width)).collect()
}

fn fits(parts: &[Vec<Column>], name_width: u16, gap: u16, width: u16) -> bool {
    widths(parts, name_width, gap).iter().sum::<u16>() <= width
}

impl ExerciseTable<'_> {
    /// The 95% ranges of the wins as a sentence, if a table `width` wide has no room for them.
    pub fn ranges_left_out(&self, width: u16) -> Option<String> {
        let main = &self.comparison.main;
        let ranges: Vec<String> = main.intervals.iter().map(|&range| span(range)).collect();
        let (ties, wins) = ranges.split_last()?;
        let wins = text::spoken_list(wins);
        (self.revealed > 1 && main.tally.trials > 0 && self.detail(width) == Detail::NoRanges)
            .then(|| format!("By luck, 95% of runs give {wins} wins, and {ties} ties."))
    }

    /// The most detail that fits in `width`.
    fn detail(&self, width: u16) -> Detail {
        let roomy = self.names.width().min(ROOMY_NAME_WIDTH);
        let layouts = [
            (Detail::Full, roomy, 2),
            (Detail::Ranges, roomy, 2),
            (Detail::WinRanges, MIN_NAME_WIDTH + 3, 1),
            (Detail::NoRanges, MIN_NAME_WIDTH + 3, 1),
        ];
        let mut fitting = (layouts.into_iter())
            .filter(|&(detail, name_width, gap)| fits(&self.parts(detail), name_width, gap, width));
        fitting.next().map_or(Detail::Shares, |(detail, ..)| detail)
    }

    fn parts(&self, detail: Detail) -> Vec<Vec<Column>> {
        let Self { comparison, theme, .. } = *self;
        let rolls = comparison.singles.iter().map(|&roll| (roll.into(), roll.to_string()));
        let mut parts = vec![
            vec![ranked("", rolls, comparison.singles.len(), theme)],
            wins(&comparison.main, detail, theme),
            averages(&comparison.main, detail, theme),
        ];
        if self.has_barbarian {
            let barbarian = comparison.barbarian().map(|results| averages(results, detail, theme));
            parts.push(barbarian.unwrap_or_else(|| vec![Column::new("too large", [])]));
        }
        parts
    }

    /// The columns of each part, as detailed as `width` allows.
    fn fitting_parts(&self, width: u16) -> Vec<Vec<Column>> {
        let mut parts = self.parts(self.detail(width));
        // Where damage runs to many digits, the exact figures are the last to go.
        let barbarian_tried = (3, 0);
        let range_of_wins = (1, 2);
        let average_tried = (2, 0);
        for (part, column) in [barbarian_tried, range_of_wins, average_tried] {
            if !fits(&parts, MIN_NAME_WIDTH, 1, width)
                && parts.get(part).is_some_and(|columns| columns.len() > 1)
            {
                parts[part].remove(column);
            }
        }
        parts
    }
}

impl Widget for ExerciseTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let parts = self.fitting_parts(area.width);
        // The columns stand apart first, then the names get their room, and all share what is left.
        let name_width = self.names.width().min(ROOMY_NAME_WIDTH);
        let gap = if fits(&parts, name_width, 2, area.width) { 2 } else { 1 };
        let widths = widths(&parts, self.names.width(), gap);
        let spare = area.width.saturating_sub(widths.iter().sum());
        let count: u16 = parts.len().az();
        let others =
            (0..).zip(widths).skip(1).map(|(part, least)| Length(least + (spare + part) / count));
        let areas = Layout::horizontal([Fill(1)].into_iter().chain(others)).split(area);
        for (part, mut columns) in parts.into_iter().enumerate() {
            if part >= self.revealed.into() {
                columns =
                    vec![muted("", self.comparison.singles.iter().map(|_| "?".into()), theme)];
            }
            if part == 0 {
                self.names.render(areas[0], buffer, theme, TITLES[0], columns);
            } else {
                let inside = Panel::new(theme, TITLES[part]).render_around(areas[part], buffer);
                FigureTable { theme, columns }.render(inside, buffer);
            }
        }
    }
}

/// Each of `figures` as a fraction, or as nothing if it has none that `detail` leaves room for.
fn fractions(figures: &[ExactNumber], detail: Detail) -> Vec<String> {
    let is_shown = |fraction: &String| {
        detail == Detail::Full || (detail < Detail::Shares && fraction.len() <= SHORT_FRACTION)
    };
    figures.iter().map(|figure| figure.fraction().filter(is_shown).unwrap_or_default()).collect()
}

/// A column of figures such as `6.50 (13/2)`.
fn exact_column(
    figures: &[ExactNumber],
    write: impl Fn(f64) -> String,
    weapons: usize,
    detail: Detail,
    theme: Theme,
) -> Column {
    let cells = figures.iter().map(|figure| (figure.value, write(figure.value)));
    ranked("exact", cells, weapons, theme).with_remarks(&fractions(figures, detail), theme.muted())
}

fn span((fewest, most): (u64, u64)) -> String {
    format!("{}–{}", grouped(fewest), grouped(most))
}

fn wins(results: &Results, detail: Detail, theme: Theme) -> Vec<Column> {
    let tally = &results.tally;
    let odds = &results.odds;
    let weapons = odds.weapons.len();
    let chances: Vec<_> =
        odds.weapons.iter().map(|weapon| weapon.wins).chain([odds.ties]).collect();
    if tally.trials == 0 {
        let write = |chance| percent(chance, 1);
        return vec![exact_column(&chances, write, weapons, detail, theme)];
    }
    let places: u8 = (tally.trials.ilog10() / 2).clamp(2, 4).az::<u8>() - 1;
    let share = |count: f64| percent(count / tally.trials.az::<f64>(), places);
    let write = |count: f64| match detail {
        Detail::Shares => share(count),
        _ if count < 10.0 => trimmed(count, 1),
        _ => grouped(count.round().az()),
    };
    let counts = tally.records.iter().map(|record| record.wins).chain([tally.ties()]);
    let tried =
        ranked("tried", counts.map(|count| (count.az(), write(count.az()))), weapons, theme);
    let heading = match detail {
        Detail::Shares => "exact",
        Detail::NoRanges => "expect",
        _ => "expected",
    };
    let expected = chances.iter().map(|chance| chance.value * tally.trials.az::<f64>());
    let expected = ranked(heading, expected.map(|count| (count, write(count))), weapons, theme);
    let mut columns = vec![tried, expected];
    let fractions = fractions(&chances, detail);
    if detail <= Detail::Ranges && fractions.iter().any(|fraction| !fraction.is_empty()) {
        columns.push(muted("chance", fractions.into_iter(), theme));
    }
    if detail != Detail::NoRanges {
        let ranges = results.intervals.iter().map(|&(fewest, most)| match detail {
            Detail::Shares => format!("±{}", share((most - fewest).az::<f64>() / 2.0)),
            _ => span((fewest, most)),
        });
        columns.push(muted(detail.range_heading(), ranges, theme));
    }
    columns
}

fn averages(results: &Results, detail: Detail, theme: Theme) -> Vec<Column> {
    let weapons = results.odds.weapons.len();
    let write = |mean: f64| format!("{mean:.*}", if mean < 100.0 { 2 } else { 1 });
    let means: Vec<_> = results.odds.weapons.iter().map(|weapon| weapon.mean).collect();
    let exact = exact_column(&means, write, weapons, detail, theme);
    if results.tally.trials == 0 {
        return vec![exact];
    }
    let tried = results.tally.records.iter().map(WeaponTally::mean).map(|mean| (mean, write(mean)));
    let mut columns = vec![ranked("tried", tried, weapons, theme), exact];
    if detail <= Detail::Ranges {
        let ranges = (0..weapons).filter_map(|weapon| results.mean_range(weapon));
        let ranges = ranges.map(|(least, most)| told_apart(least, most));
        columns.push(muted(detail.range_heading(), ranges.map(|(a, b)| format!("{a}–{b}")), theme));
    }
    columns
}

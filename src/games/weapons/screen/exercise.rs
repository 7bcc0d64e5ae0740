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

use super::tables::{FRAME_COLUMNS, MIN_NAME_WIDTH, Tables};
use crate::{
    dice::exact::ExactNumber,
    games::weapons::rules::{Comparison, comparison::Results},
    text::{
        self,
        figures::{grouped, percent, told_apart, trimmed},
    },
    ui::{
        table::{self, Column, FigureTable},
        widgets::Panel,
    },
};

const TITLES: [&str; 4] = ["1 One roll", "2 Wins", "3 Average", "4 Barbarian"];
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

    /// `figure` as a fraction, or nothing if it has none that there is room for.
    fn fraction(self, figure: ExactNumber) -> String {
        let is_shown = |fraction: &String| {
            self == Self::Full || (self < Self::Shares && fraction.len() <= SHORT_FRACTION)
        };
        figure.fraction().filter(is_shown).unwrap_or_default()
    }
}

/// The four parts, with those not yet revealed hidden.
pub struct ExerciseTable<'a> {
    pub tables: Tables<'a>,
    pub comparison: &'a Comparison,
    pub revealed: u8,
    pub has_barbarian: bool,
}

/// The width of each part's panel, with `gap` between its columns. The first also holds the names.
fn widths(parts: &[Vec<Column>], name_width: u16, gap: u16) -> Vec<u16> {
    let width = |(part, title): (&Vec<Column>, &str)| {
        table::spaced_width(part, gap).max(text::width(title)) + FRAME_COLUMNS
    };
    let first = table::width(&parts[0]) + name_width + gap + FRAME_COLUMNS;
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
        let roomy = self.tables.name_width().min(ROOMY_NAME_WIDTH);
        let is_fitting = |&detail: &Detail| match detail {
            Detail::Full | Detail::Ranges => fits(&self.parts(detail), roomy, 2, width),
            _ => fits(&self.parts(detail), MIN_NAME_WIDTH + 3, 1, width),
        };
        let details = [Detail::Full, Detail::Ranges, Detail::WinRanges, Detail::NoRanges];
        details.into_iter().find(is_fitting).unwrap_or(Detail::Shares)
    }

    /// The columns of each part.
    fn parts(&self, detail: Detail) -> Vec<Vec<Column>> {
        let comparison = self.comparison;
        let rolls = comparison.singles.iter().map(|&roll| (roll.into(), roll.to_string()));
        let one_roll = vec![self.tables.ranked("", rolls)];
        let mut parts = vec![one_roll, self.wins(detail), self.averages(&comparison.main, detail)];
        if self.has_barbarian {
            let barbarian = comparison.barbarian().map(|results| self.averages(results, detail));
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

    fn wins(&self, detail: Detail) -> Vec<Column> {
        let tables = self.tables;
        let Results { tally, odds, intervals, .. } = &self.comparison.main;
        let chances = || odds.weapons.iter().map(|weapon| weapon.wins).chain([odds.ties]);
        if tally.trials == 0 {
            return vec![self.exact(chances(), |chance| percent(chance, 1), detail)];
        }
        let trials: f64 = tally.trials.az();
        let places: u8 = (tally.trials.ilog10() / 2).clamp(2, 4).az::<u8>() - 1;
        let share = |count: f64| percent(count / trials, places);
        let cell = |count: f64| match detail {
            Detail::Shares => (count, share(count)),
            _ if count < 10.0 => (count, trimmed(count, 1)),
            _ => (count, grouped(count.round().az())),
        };
        let counts = tally.records.iter().map(|record| record.wins).chain([tally.ties()]);
        let heading = match detail {
            Detail::Shares => "exact",
            Detail::NoRanges => "expect",
            _ => "expected",
        };
        let mut columns = vec![
            tables.ranked("tried", counts.map(|count| cell(count.az()))),
            tables.ranked(heading, chances().map(|chance| cell(chance.value * trials))),
        ];
        let fractions = || chances().map(|chance| detail.fraction(chance));
        if detail <= Detail::Ranges && fractions().any(|fraction| !fraction.is_empty()) {
            columns.push(tables.muted("chance", fractions()));
        }
        if detail != Detail::NoRanges {
            let ranges = intervals.iter().map(|&(fewest, most)| match detail {
                Detail::Shares => format!("±{}", share((most - fewest).az::<f64>() / 2.0)),
                _ => span((fewest, most)),
            });
            columns.push(tables.muted(detail.range_heading(), ranges));
        }
        columns
    }

    fn averages(&self, results: &Results, detail: Detail) -> Vec<Column> {
        let write = |mean: f64| format!("{mean:.*}", if mean < 100.0 { 2 } else { 1 });
        let exact = self.exact(results.odds.weapons.iter().map(|odds| odds.mean), write, detail);
        if results.tally.trials == 0 {
            return vec![exact];
        }
        let tried =
            results.tally.records.iter().map(|record| (record.mean(), write(record.mean())));
        let mut columns = vec![self.tables.ranked("tried", tried), exact];
        if detail <= Detail::Ranges {
            let ranges = (0..results.odds.weapons.len()).filter_map(|weapon| {
                let (least, most) = results.mean_range(weapon)?;
                let (least, most) = told_apart(least, most);
                Some(format!("{least}–{most}"))
            });
            columns.push(self.tables.muted(detail.range_heading(), ranges));
        }
        columns
    }

    /// A column of figures such as `6.50 (13/2)`, where `write` gives the `6.50`.
    fn exact(
        &self,
        figures: impl Iterator<Item = ExactNumber> + Clone,
        write: fn(f64) -> String,
        detail: Detail,
    ) -> Column {
        let fractions: Vec<String> =
            figures.clone().map(|figure| detail.fraction(figure)).collect();
        let cells = figures.map(|figure| (figure.value, write(figure.value)));
        self.tables.ranked("exact", cells).with_remarks(&fractions, self.tables.theme.muted())
    }
}

impl Widget for ExerciseTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tables @ Tables { theme, .. } = self.tables;
        let parts = self.fitting_parts(area.width);
        // The columns stand apart first, then the names get their room, and all share what is left.
        let name_width = self.tables.name_width().min(ROOMY_NAME_WIDTH);
        let gap = if fits(&parts, name_width, 2, area.width) { 2 } else { 1 };
        let widths = widths(&parts, self.tables.name_width(), gap);
        let spare = area.width.saturating_sub(widths.iter().sum());
        let count: u16 = parts.len().az();
        let others =
            (0..).zip(widths).skip(1).map(|(part, least)| Length(least + (spare + part) / count));
        let areas = Layout::horizontal([Fill(1)].into_iter().chain(others)).split(area);
        for (part, mut columns) in parts.into_iter().enumerate() {
            if part >= self.revealed.into() {
                columns =
                    vec![tables.muted("", self.comparison.singles.iter().map(|_| "?".into()))];
            }
            if part == 0 {
                tables.render(TITLES[0], columns, areas[0], buffer);
            } else {
                let inside = Panel::new(theme, TITLES[part]).render_around(areas[part], buffer);
                FigureTable { theme, columns }.render(inside, buffer);
            }
        }
    }
}

fn span((fewest, most): (u64, u64)) -> String {
    format!("{}–{}", grouped(fewest), grouped(most))
}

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
    text::{
        self,
        figures::{grouped, percent, told_apart, trimmed},
    },
    ui::{
        Theme,
        table::{self, Column, FigureTable},
        widgets::Panel,
    },
    weapons::{Comparison, comparison::Results, tally::WeaponTally},
};

const TITLES: [&str; 4] = ["1 One roll", "2 Wins", "3 Average", "4 Barbarian"];
/// The columns that a panel's frame and padding take.
const FRAME: u16 = 4;
/// More detail is shown only if names up to this wide still fit.
const ROOMY_NAME_WIDTH: u16 = 22;

/// How much room the figures take.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// An exact figure is both a fraction and a decimal.
    Full,
    /// It is one or the other, and every average still has its range.
    Ranges,
    Brief,
    /// Counts become percentages, for when they run to many digits.
    Shares,
}

impl Detail {
    fn has_all_ranges(self) -> bool {
        matches!(self, Self::Full | Self::Ranges)
    }
}

/// The four parts, with those not yet revealed hidden.
pub struct ExerciseTable<'a> {
    pub theme: Theme,
    pub names: Names<'a>,
    pub comparison: &'a Comparison,
    pub revealed: u8,
}

/// The width of each part, with names of some width and some gap between the columns.
fn widths(parts: &[Vec<Column>; 4], name_width: u16, gap: u16) -> [u16; 4] {
    let width =
        |part: usize| table::spaced_width(&parts[part], gap).max(text::width(TITLES[part])) + FRAME;
    [table::width(&parts[0]) + name_width + gap + FRAME, width(1), width(2), width(3)]
}

impl ExerciseTable<'_> {
    /// The most detailed figures that fit some columns.
    fn fitting_parts(&self, width: u16) -> [Vec<Column>; 4] {
        let fits = |parts: &_, name_width, gap| {
            widths(parts, name_width, gap).iter().sum::<u16>() <= width
        };
        let parts_in = |detail| parts(self.comparison, detail, self.theme);
        let name_width = self.names.width().min(ROOMY_NAME_WIDTH);
        let mut roomy = [Detail::Full, Detail::Ranges].into_iter().map(parts_in);
        let mut parts = (roomy.find(|parts| fits(parts, name_width, 2)))
            .or_else(|| {
                Some(parts_in(Detail::Brief)).filter(|parts| fits(parts, MIN_NAME_WIDTH, 1))
            })
            .unwrap_or_else(|| parts_in(Detail::Shares));
        // Where damage runs to many digits, the exact figures are the last to go.
        for (part, column) in [(3, 0), (1, 2), (2, 0)] {
            if !fits(&parts, MIN_NAME_WIDTH, 1) && parts[part].len() > 1 {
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
        let total = |widths: [u16; 4]| widths.iter().sum::<u16>();
        let name_width = self.names.width().min(ROOMY_NAME_WIDTH);
        let gap = if total(widths(&parts, name_width, 2)) <= area.width { 2 } else { 1 };
        let spare = area.width.saturating_sub(total(widths(&parts, self.names.width(), gap)));
        let least = widths(&parts, MIN_NAME_WIDTH, gap);
        let width = |part: u16| Length(least[usize::from(part)] + (spare + part) / 4);
        let areas: [Rect; 4] =
            Layout::horizontal([Fill(1), width(1), width(2), width(3)]).areas(area);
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

fn parts(comparison: &Comparison, detail: Detail, theme: Theme) -> [Vec<Column>; 4] {
    let rolls = comparison.singles.iter().map(|&roll| (roll.into(), roll.to_string()));
    let barbarian = comparison.barbarian().map(|results| averages(results, detail, theme));
    [
        vec![ranked("", rolls, comparison.singles.len(), theme)],
        wins(&comparison.main, detail, theme),
        averages(&comparison.main, detail, theme),
        barbarian.unwrap_or_else(|| vec![Column::new("too large", [])]),
    ]
}

fn wins(results: &Results, detail: Detail, theme: Theme) -> Vec<Column> {
    let tally = &results.tally;
    let odds = &results.odds;
    let exact = odds.weapons.iter().map(|weapon| weapon.wins).chain([odds.ties]).map(|chance| {
        let brief = chance.fraction().filter(|fraction| fraction.len() <= 5);
        let brief = brief.unwrap_or_else(|| percent(chance.value, 1));
        (chance.value, if detail == Detail::Full { chance.as_chance() } else { brief })
    });
    let exact = ranked("exact", exact, odds.weapons.len(), theme);
    if tally.trials == 0 {
        return vec![exact];
    }
    let places: u8 = (tally.trials.ilog10() / 2).clamp(2, 4).az::<u8>() - 1;
    let share = |count: f64| percent(count / tally.trials.az::<f64>(), places);
    let counts = tally.records.iter().map(|record| record.wins).chain([tally.ties()]);
    let counts = counts.map(|count| match detail {
        Detail::Shares => (count.az(), share(count.az())),
        _ => (count.az(), grouped(count)),
    });
    let ranges = results.intervals.iter().map(|&(fewest, most)| match detail {
        Detail::Shares => format!("±{}", share((most - fewest).az::<f64>() / 2.0)),
        _ => format!("{}–{}", grouped(fewest), grouped(most)),
    });
    let heading = if detail.has_all_ranges() { "95% by luck" } else { "95%" };
    vec![ranked("tried", counts, odds.weapons.len(), theme), exact, muted(heading, ranges, theme)]
}

fn averages(results: &Results, detail: Detail, theme: Theme) -> Vec<Column> {
    let weapons = results.odds.weapons.len();
    let brief = |mean: ExactNumber| {
        let fraction = mean.fraction().filter(|fraction| fraction.len() <= 6);
        fraction.unwrap_or_else(|| trimmed(mean.value, if mean.value < 1000.0 { 2 } else { 1 }))
    };
    let exact = results.odds.weapons.iter().map(|weapon| {
        let mean = weapon.mean;
        (mean.value, if detail == Detail::Full { mean.as_amount() } else { brief(mean) })
    });
    let exact = ranked("exact", exact, weapons, theme);
    if results.tally.trials == 0 {
        return vec![exact];
    }
    let tried = results.tally.records.iter().map(WeaponTally::mean);
    let tried = tried.map(|mean| (mean, format!("{mean:.*}", if mean < 100.0 { 2 } else { 1 })));
    let mut columns = vec![ranked("tried", tried, weapons, theme), exact];
    if detail.has_all_ranges() {
        let ranges = (0..weapons).filter_map(|weapon| results.mean_range(weapon));
        let ranges = ranges.map(|(least, most)| told_apart(least, most));
        columns.push(muted("95% by luck", ranges.map(|(a, b)| format!("{a}–{b}")), theme));
    }
    columns
}

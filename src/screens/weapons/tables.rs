//! The dashboard's tables, each with a row for every weapon.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use crate::{
    dice::exact::ExactNumber,
    text::{
        self,
        figures::{grouped, percent, told_apart, trimmed},
    },
    ui::{
        Theme,
        table::{self, Column, FigureTable},
        widgets::{Panel, below, series_name},
    },
    weapons::{
        Comparison, armour::ArmourCurves, comparison::Results, odds::sole_leader,
        tally::WeaponTally,
    },
};

/// The columns that a panel's frame and padding take.
const FRAME: u16 = 4;
/// Names may be cut down to this, to make room for figures.
const MIN_NAME_WIDTH: u16 = 10;

/// The first column of every table.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub results: &'a Results,
    pub chosen: usize,
}

impl Names<'_> {
    fn width(self) -> u16 {
        let names = self.results.set.weapons.iter().map(|weapon| text::width(&weapon.name));
        names.max().unwrap_or(0).clamp(4, 40) + 2
    }

    /// Draws a panel of the names with some columns beside them.
    fn draw(
        self,
        area: Rect,
        buffer: &mut Buffer,
        theme: Theme,
        title: &str,
        columns: Vec<Column>,
    ) {
        let inside = Panel::new(theme, title).render_around(area, buffer);
        let spare = inside.width.saturating_sub(table::width(&columns) + 1);
        // A very long name gives up some room, so that the columns stand apart.
        let roomy = spare.saturating_sub(columns.len().saturating_as()).max(spare.min(20));
        let width = self.width().min(roomy.max(MIN_NAME_WIDTH));
        let [names, figures] =
            Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(inside);
        let rows = (0..self.results.odds.weapons.len()).map(|weapon| {
            let name = series_name(weapon, self.results.name(weapon), width, theme);
            Line::from(if weapon == self.chosen {
                name.patch_style(theme.selected())
            } else {
                name
            })
        });
        let ties = Line::styled("  Ties", theme.muted());
        rows.chain([ties]).collect::<Text>().render(below(names, 1), buffer);
        FigureTable { theme, columns }.render(figures, buffer);
    }
}

/// A column in which the sole highest of the weapons' figures stands out.
fn ranked(
    heading: &str,
    cells: impl Iterator<Item = (f64, String)>,
    weapons: usize,
    theme: Theme,
) -> Column {
    let cells: Vec<(f64, String)> = cells.collect();
    let best = sole_leader(cells.iter().take(weapons).map(|cell| cell.0)).filter(|_| weapons > 1);
    let style = |row| if best == Some(row) { theme.accent() } else { theme.text() };
    let cells =
        cells.into_iter().enumerate().map(|(row, (_, text))| Span::styled(text, style(row)));
    Column::new(heading, cells)
}

fn muted(heading: &str, cells: impl Iterator<Item = String>, theme: Theme) -> Column {
    Column::new(heading, cells.map(|text| Span::styled(text, theme.muted())))
}

/// How much room the figures of the exercise take.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    Brief,
    /// Counts become percentages, for when they run to many digits.
    Shares,
}

/// Draws the four parts of the exercise side by side, hiding those not yet revealed.
pub fn exercise(
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
    names: Names,
    comparison: &Comparison,
    revealed: u8,
) {
    let titles = ["1 One roll", "2 Wins", "3 Average", "4 Barbarian"];
    let widths = |parts: &[Vec<Column>; 4]| {
        let width = |part: usize| table::width(&parts[part]).max(text::width(titles[part])) + FRAME;
        [table::width(&parts[0]) + MIN_NAME_WIDTH + 1 + FRAME, width(1), width(2), width(3)]
    };
    let fits = |parts: &[Vec<Column>; 4]| widths(parts).iter().sum::<u16>() <= area.width;
    let roomy = [Detail::Full, Detail::Brief].map(|detail| parts(comparison, detail, theme));
    let mut parts =
        roomy.into_iter().find(fits).unwrap_or_else(|| parts(comparison, Detail::Shares, theme));
    // Where damage runs to many digits, the exact figures are the last to go.
    for (part, column) in [(3, 0), (1, 2), (2, 0)] {
        if !fits(&parts) && parts[part].len() > 1 {
            parts[part].remove(column);
        }
    }

    let mut widths = widths(&parts);
    let spare = area.width.saturating_sub(widths.iter().sum());
    let for_names = spare.min(names.width().saturating_sub(MIN_NAME_WIDTH));
    // What is left over goes to the last parts first, since theirs are the tightest columns.
    widths =
        [0, 1, 2, 3].map(|part: u16| widths[usize::from(part)] + (spare - for_names + part) / 4);
    let areas: [Rect; 4] =
        Layout::horizontal([Fill(1), Length(widths[1]), Length(widths[2]), Length(widths[3])])
            .areas(area);
    for (part, mut columns) in parts.into_iter().enumerate() {
        if part >= revealed.into() {
            columns = vec![muted("", comparison.singles.iter().map(|_| "?".into()), theme)];
        }
        if part == 0 {
            names.draw(areas[0], buffer, theme, titles[0], columns);
        } else {
            let inside = Panel::new(theme, titles[part]).render_around(areas[part], buffer);
            FigureTable { theme, columns }.render(inside, buffer);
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
    let (tally, odds) = (&results.tally, &results.odds);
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
    let heading = if detail == Detail::Full { "95% by luck" } else { "95%" };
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
    if detail == Detail::Full {
        let ranges = (0..weapons).filter_map(|weapon| results.mean_range(weapon));
        let ranges = ranges.map(|(least, most)| told_apart(least, most));
        columns.push(muted("95% by luck", ranges.map(|(a, b)| format!("{a}–{b}")), theme));
    }
    columns
}

/// Draws each weapon's exact figures, and says which damage the cursor is on.
pub fn odds(area: Rect, buffer: &mut Buffer, theme: Theme, names: Names, cursor: &str) {
    let (odds, set) = (&names.results.odds, &names.results.set);
    let (each, weapons) = (|| odds.weapons.iter(), odds.weapons.len());
    let wins = each().map(|weapon| weapon.wins).chain([odds.ties]);
    let margins = each().map(|weapon| weapon.margin.map_or("–".into(), |by| trimmed(by, 2)));
    let columns = vec![
        ranked("mean", each().map(|w| (w.mean.value, w.mean.as_amount())), weapons, theme),
        Column::new("spread", each().map(|weapon| trimmed(weapon.deviation, 2).into())),
        Column::new("range", set.weapons.iter().map(|weapon| weapon.range().into())),
        ranked("wins", wins.map(|chance| (chance.value, chance.as_chance())), weapons, theme),
        Column::new("wins by", margins.map(Into::into)),
    ];
    names.draw(area, buffer, theme, &format!("Exact figures · cursor on {cursor}"), columns);
}

/// The positions around the cursor that a table of some width has room for.
fn around(cursor: i64, first: i64, last: i64, width: u16) -> std::ops::RangeInclusive<i64> {
    let reach = i64::from(width / 30).max(1);
    let start = (cursor - reach).min(last - 2 * reach).max(first);
    start..=last.min(start + 2 * reach)
}

fn heading_at(label: &str, position: i64, cursor: i64) -> String {
    format!("{}{label} {position}", if position == cursor { "▸ " } else { "" })
}

/// Draws the mean damage against the armour classes around the cursor.
pub fn armour(
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
    names: Names,
    curves: Option<&ArmourCurves>,
    cursor: i64,
) {
    let columns = curves.into_iter().flat_map(|curves| {
        let first = curves.classes[0];
        let last = first + curves.classes.len().saturating_as::<i64>() - 1;
        around(cursor, first, last, area.width).map(move |class| {
            let means = curves.means.iter().map(|means| means[(class - first).az::<usize>()]);
            let cells = means.map(|mean| (mean, format!("{mean:.2}")));
            ranked(&heading_at("AC", class, cursor), cells, curves.means.len(), theme)
        })
    });
    names.draw(area, buffer, theme, "Mean damage a turn", columns.collect());
}

/// Draws the chance to have felled the target by the turns around the cursor.
pub fn turns(area: Rect, buffer: &mut Buffer, theme: Theme, names: Names, cursor: i64) {
    let weapons = &names.results.odds.weapons;
    let last = super::charts::turns_charted(names.results);
    let columns = around(cursor, 1, last, area.width).map(|turn| {
        let cells = weapons.iter().map(|weapon| {
            // A list ends early only once it has passed what one decimal place can show.
            let chances = &weapon.felled_by_turn;
            let chance = chances.get((turn - 1).az::<usize>()).or(chances.last());
            chance.map_or((0.0, "–".into()), |&chance| (chance, percent(chance, 1)))
        });
        ranked(&heading_at("turn", turn, cursor), cells, weapons.len(), theme)
    });
    names.draw(area, buffer, theme, "Felled by", columns.collect());
}

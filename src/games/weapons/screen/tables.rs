//! The dashboard's tables, each with a row for every weapon.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::charts;
use crate::{
    dice::exact::ExactNumber,
    games::weapons::rules::{armour::ArmourCurves, comparison::Results, odds::sole_leader},
    text::{
        self,
        figures::{percent, trimmed},
    },
    ui::{
        Theme,
        table::{self, Column, FigureTable},
        widgets::{Panel, below, series_name},
    },
};

/// Names may be cut down to this, to make room for figures.
pub const MIN_NAME_WIDTH: u16 = 10;

/// The rows that a table takes for its frame and its headings.
pub const TABLE_FRAME: u16 = 3;

/// From this width on, the chances at the cursor are also written as fractions.
const WIDE: u16 = 120;
/// Room for `25/216 = 11.6%`.
const CHANCE_WIDTH: u16 = 15;

/// The first column of every table.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub results: &'a Results,
    pub chosen: usize,
}

impl Names<'_> {
    /// The width of the longest name, up to 40 columns, plus its mark.
    pub fn width(self) -> u16 {
        let names = self.results.set.weapons.iter().map(|weapon| text::width(&weapon.name));
        names.max().unwrap_or(0).clamp(4, 40) + 2
    }

    /// Renders a panel of the names, with `columns` beside them.
    pub fn render(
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
        let shown = self.results.set.distinct_names(width.saturating_sub(2));
        let rows = (0..self.results.odds.weapons.len()).map(|weapon| {
            let name = series_name(weapon, &shown[weapon], width, theme);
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

/// A column whose highest figure stands out, unless it is tied. Only the first `weapons` cells
/// compete, since a row for ties may follow.
pub fn ranked(
    heading: &str,
    cells: impl Iterator<Item = (f64, String)>,
    weapons: usize,
    theme: Theme,
) -> Column {
    let cells: Vec<(f64, String)> = cells.collect();
    let figures = cells.iter().take(weapons).map(|&(figure, _)| figure);
    let best = if weapons > 1 { sole_leader(figures) } else { None };
    let style = |row| if best == Some(row) { theme.accent() } else { theme.text() };
    let cells =
        cells.into_iter().enumerate().map(|(row, (_, text))| Span::styled(text, style(row)));
    Column::new(heading, cells)
}

/// A column of figures that matter less.
pub fn muted(heading: &str, cells: impl Iterator<Item = String>, theme: Theme) -> Column {
    Column::new(heading, cells.map(|text| Span::styled(text, theme.muted())))
}

/// A bar that fills `share` of `width`, to the nearest half column.
pub fn bar(share: f64, width: u16, style: Style) -> Span<'static> {
    let halves: usize = (share * f64::from(width) * 2.0).round().saturating_as();
    let bar = "━".repeat(halves / 2) + if halves % 2 == 1 { "╸" } else { "" };
    Span::styled(text::pad(&bar, width), style)
}

/// Renders each weapon's exact figures, beside its chances of the damage that the cursor is on.
pub fn odds(area: Rect, buffer: &mut Buffer, theme: Theme, names: Names, cursor: i64) {
    let odds = &names.results.odds;
    let set = &names.results.set;
    let each = || odds.weapons.iter();
    let weapons = odds.weapons.len();

    let bins = charts::bins(names.results, area.width);
    let bin = bins.index(cursor).unwrap_or(0);
    let (least, most) = bins.values(bin).into_inner();
    let is_wide = area.width >= WIDE;
    let chances_up_to = |heading: &str, most: i64| {
        let cells = each().enumerate().map(|(index, weapon)| {
            let value = weapon.damage.chance(|damage| (least..=most).contains(&damage));
            let with_fraction =
                ExactNumber { value, denominator: weapon.mean.denominator }.as_chance();
            let fits = is_wide && text::width(&with_fraction) <= CHANCE_WIDTH;
            Span::styled(if fits { with_fraction } else { percent(value, 1) }, theme.series(index))
        });
        Column::new(heading, cells)
    };
    let exactly = if is_wide && least == most { "exactly " } else { "" };
    let chances = vec![
        chances_up_to(&format!("{exactly}{}", bins.label(bin)), most),
        chances_up_to(&format!("{least} or more"), i64::MAX),
    ];
    // The panel keeps its width as the cursor moves, unless the damage runs to many digits.
    let usual_width = if is_wide { 2 * CHANCE_WIDTH + 2 } else { CHANCE_WIDTH + 2 };
    let width = table::spaced_width(&chances, 2).max(usual_width) + 4;
    let [left, right] = Layout::horizontal([Fill(1), Length(width)]).areas(area);
    let inside = Panel::new(theme, "Chance to deal").render_around(right, buffer);
    FigureTable { theme, columns: chances }.render(inside, buffer);

    let wins = each().map(|weapon| weapon.wins).chain([odds.ties]);
    let margins = each().map(|weapon| weapon.margin.map_or("–".into(), |by| trimmed(by, 2)));
    let means = each().map(|weapon| (weapon.mean.value, weapon.mean.as_amount()));
    let mut columns = vec![
        ranked("mean", means, weapons, theme),
        ranked("wins", wins.map(|chance| (chance.value, chance.as_chance())), weapons, theme),
        Column::new("spread", each().map(|weapon| trimmed(weapon.deviation, 2).into())),
        Column::new("range", set.weapons.iter().map(|weapon| weapon.range().into())),
        Column::new("wins by", margins.map(Into::into)),
    ];
    // The last columns make way for the names, and for gaps between the rest.
    let room = left.width.saturating_sub(names.width().min(16) + 5);
    while columns.len() > 2 && table::spaced_width(&columns, 2) > room {
        columns.pop();
    }
    names.render(left, buffer, theme, "Exact figures", columns);
}

/// The numbers around `cursor`, between `first` and `last`, that a table `width` wide can list.
fn around(cursor: i64, first: i64, last: i64, width: u16) -> std::ops::RangeInclusive<i64> {
    let reach = i64::from(width / 30).max(1);
    let start = (cursor - reach).min(last - 2 * reach).max(first);
    start..=last.min(start + 2 * reach)
}

fn heading_at(label: &str, position: i64, cursor: i64) -> String {
    format!("{}{label} {position}", if position == cursor { "▸ " } else { "" })
}

/// Renders the mean damage against the armour classes around the cursor.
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
    names.render(area, buffer, theme, "Mean damage a turn", columns.collect());
}

/// Renders the chance to have felled the target by the turns around the cursor.
pub fn turns(area: Rect, buffer: &mut Buffer, theme: Theme, names: Names, cursor: i64) {
    let weapons = &names.results.odds.weapons;
    let last = charts::turns_charted(names.results);
    let columns = around(cursor, 1, last, area.width).map(|turn| {
        let cells = weapons.iter().map(|weapon| {
            // A list ends early only once it has passed what one decimal place can show.
            let chances = &weapon.felled_by_turn;
            let chance = chances.get((turn - 1).az::<usize>()).or(chances.last());
            chance.map_or((0.0, "–".into()), |&chance| (chance, percent(chance, 1)))
        });
        ranked(&heading_at("turn", turn, cursor), cells, weapons.len(), theme)
    });
    names.render(area, buffer, theme, "Felled by", columns.collect());
}

//! The dashboard's tables, each with a row for every weapon.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Span, Text},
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
pub const FRAME_ROWS: u16 = 3;
/// The columns that its frame and padding take.
pub const FRAME_COLUMNS: u16 = 4;

/// From this width on, the chances at the cursor are also written as fractions.
const WIDE: u16 = 120;
/// Room for `25/216 = 11.6%`.
const CHANCE_WIDTH: u16 = 15;

/// Makes and renders the tables of `results`.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub theme: Theme,
    pub results: &'a Results,
    /// The weapon whose name is highlighted.
    pub chosen: usize,
}

impl Tables<'_> {
    /// The width of the longest name, up to 40 columns, plus its mark.
    pub fn name_width(self) -> u16 {
        let names = self.results.set.weapons.iter().map(|weapon| text::width(&weapon.name));
        names.max().unwrap_or(0).clamp(4, 40) + 2
    }

    /// Renders a panel of the names, with `columns` beside them.
    pub fn render(self, title: &str, columns: Vec<Column>, area: Rect, buffer: &mut Buffer) {
        let Self { theme, results, chosen } = self;
        let inside = Panel::new(theme, title).render_around(area, buffer);
        let spare = inside.width.saturating_sub(table::width(&columns) + 1);
        // A very long name gives up some room, so that the columns stand apart.
        let roomy = spare.saturating_sub(columns.len().saturating_as()).max(spare.min(20));
        let width = self.name_width().min(roomy.max(MIN_NAME_WIDTH));
        let [left, right] = Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(inside);
        let names = results.set.distinct_names(width.saturating_sub(2));
        let rows = names.iter().enumerate().map(|(weapon, name)| {
            let name = series_name(weapon, name, width, theme);
            if weapon == chosen { name.patch_style(theme.selected()) } else { name }
        });
        let ties = Span::styled("  Ties", theme.muted());
        rows.chain([ties]).collect::<Text>().render(below(left, 1), buffer);
        FigureTable { theme, columns }.render(right, buffer);
    }

    /// A column in which the weapon with the highest figure stands out, unless it is tied. Each of
    /// `cells` is a figure and its text. One for the ties may follow those of the weapons.
    pub fn ranked(self, heading: &str, cells: impl Iterator<Item = (f64, String)>) -> Column {
        let (figures, texts): (Vec<f64>, Vec<String>) = cells.unzip();
        let weapons = self.results.set.weapons.len();
        let best = if weapons > 1 { sole_leader(figures.into_iter().take(weapons)) } else { None };
        let style = |row| if best == Some(row) { self.theme.accent() } else { self.theme.text() };
        let cells = texts.into_iter().enumerate().map(|(row, text)| Span::styled(text, style(row)));
        Column::new(heading, cells)
    }

    /// A column of figures that matter less.
    pub fn muted(self, heading: &str, cells: impl Iterator<Item = String>) -> Column {
        Column::new(heading, cells.map(|text| Span::styled(text, self.theme.muted())))
    }

    /// Renders each weapon's exact figures, beside its chances of the damage at `cursor`.
    pub fn render_odds(self, cursor: i64, area: Rect, buffer: &mut Buffer) {
        let Self { theme, results, .. } = self;
        let each = || results.odds.weapons.iter();
        let bins = charts::bins(results, area.width);
        let bin = bins.index(cursor).unwrap_or(0);
        let (least, most) = bins.values(bin).into_inner();
        let is_wide = area.width >= WIDE;
        let chances_up_to = |heading: &str, most: i64| {
            let cells = each().enumerate().map(|(index, weapon)| {
                let value = weapon.damage.chance(|damage| (least..=most).contains(&damage));
                let long = ExactNumber { value, denominator: weapon.mean.denominator }.as_chance();
                let fits = is_wide && text::width(&long) <= CHANCE_WIDTH;
                Span::styled(if fits { long } else { percent(value, 1) }, theme.series(index))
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
        let width = table::spaced_width(&chances, 2).max(usual_width) + FRAME_COLUMNS;
        let [left, right] = Layout::horizontal([Fill(1), Length(width)]).areas(area);
        let inside = Panel::new(theme, "Chance to deal").render_around(right, buffer);
        FigureTable { theme, columns: chances }.render(inside, buffer);

        let wins = each().map(|weapon| weapon.wins).chain([results.odds.ties]);
        let margins = each().map(|weapon| weapon.margin.map_or("–".into(), |by| trimmed(by, 2)));
        let mut columns = vec![
            self.ranked("mean", each().map(|weapon| (weapon.mean.value, weapon.mean.as_amount()))),
            self.ranked("wins", wins.map(|chance| (chance.value, chance.as_chance()))),
            Column::new("spread", each().map(|weapon| trimmed(weapon.deviation, 2).into())),
            Column::new("range", results.set.weapons.iter().map(|weapon| weapon.range().into())),
            Column::new("wins by", margins.map(Into::into)),
        ];
        // The last columns make way for the names, and for gaps between the rest.
        let room = left.width.saturating_sub(self.name_width().min(16) + 5);
        while columns.len() > 2 && table::spaced_width(&columns, 2) > room {
            columns.pop();
        }
        self.render("Exact figures", columns, left, buffer);
    }

    /// The mean damage against the armour classes round `cursor`, in a table `width` wide.
    pub fn armour_columns(self, curves: &ArmourCurves, cursor: i64, width: u16) -> Vec<Column> {
        let first = curves.classes[0];
        let last = curves.classes[curves.classes.len() - 1];
        let columns = around(cursor, first, last, width).map(|(class, mark)| {
            let means = curves.means.iter().map(|means| means[(class - first).az::<usize>()]);
            let cells = means.map(|mean| (mean, format!("{mean:.2}")));
            self.ranked(&format!("{mark}AC {class}"), cells)
        });
        columns.collect()
    }

    /// The chance to have felled the target by the turns round `cursor`, in a table `width` wide.
    pub fn turn_columns(self, cursor: i64, width: u16) -> Vec<Column> {
        let last = charts::turns_charted(self.results);
        let columns = around(cursor, 1, last, width).map(|(turn, mark)| {
            let cells = charts::felling(self.results).map(|chances| {
                // A list ends early only once it has passed what one decimal place can show.
                let chance = chances.get((turn - 1).az::<usize>()).or(chances.last());
                chance.map_or((0.0, "–".into()), |&chance| (chance, percent(chance, 1)))
            });
            self.ranked(&format!("{mark}turn {turn}"), cells)
        });
        columns.collect()
    }
}

/// The numbers round `cursor`, from `first` to `last`, that a table `width` wide can list. Each
/// comes with the mark for its heading.
fn around(
    cursor: i64,
    first: i64,
    last: i64,
    width: u16,
) -> impl Iterator<Item = (i64, &'static str)> {
    let reach = i64::from(width / 30).max(1);
    let start = (cursor - reach).min(last - 2 * reach).max(first);
    let numbers = start..=last.min(start + 2 * reach);
    numbers.map(move |number| (number, if number == cursor { "▸ " } else { "" }))
}

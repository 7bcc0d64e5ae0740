//! The first view of real turns: each weapon's mean, and where its damage comes from.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};

use super::{
    charts::{self, Histograms},
    tables::{FRAME_COLUMNS, FRAME_ROWS, Tables},
};
use crate::{
    games::weapons::rules::{Rule, odds::WeaponOdds, weapon::Weapon},
    text::{self, figures::percent},
    ui::{
        Theme,
        table::{self, Column},
        widgets::Panel,
    },
};

/// From this width for each weapon, all their lines are shown side by side.
const LINES_WIDTH: u16 = 58;
const GOOD_CHART_HEIGHT: u16 = 9;
/// The columns before a line, for its number.
const NUMBER_WIDTH: u16 = 2;
const GAP: u16 = 2;
const MIN_BAR_WIDTH: u16 = 6;
const MAX_BAR_WIDTH: u16 = 20;

/// Renders everything under the answer: the means, a chart if there is room, and the lines.
pub fn render(tables: Tables, area: Rect, buffer: &mut Buffer) {
    let Tables { theme, results, chosen } = tables;
    let weapons: u16 = results.set.weapons.len().saturating_as();
    let is_side_by_side = area.width / weapons >= LINES_WIDTH;
    let lines_width = if is_side_by_side { area.width / weapons } else { area.width };
    let lines_of = |weapon, wraps| line_table(tables, weapon, lines_width, wraps);
    // The tallest of all sets the height, so that choosing another weapon moves nothing.
    let lines_height =
        |wraps| (0..weapons.into()).map(|weapon| lines_of(weapon, wraps).1).max().unwrap_or(0);
    let means_height = weapons + FRAME_ROWS;

    // Long lines are wrapped, unless the chart needs those rows or there are none.
    let chart_height = |wraps| area.height.checked_sub(means_height + lines_height(wraps));
    let has_chart = |wraps| chart_height(wraps) >= Some(charts::MIN_HEIGHT);
    let wraps = chart_height(true) >= Some(if has_chart(false) { GOOD_CHART_HEIGHT } else { 0 });
    let heights = [Length(means_height), Fill(1), Length(lines_height(wraps))];
    let [means, chart, mut lines] = Layout::vertical(heights).areas(area);

    render_means(tables, means, buffer);
    if has_chart(wraps) {
        Histograms::new(theme, results).render(chart, buffer);
    } else {
        lines = lines.union(chart);
    }
    let names = results.set.distinct_names(lines_width / 2);
    let shown = if is_side_by_side { 0..weapons.into() } else { chosen..chosen + 1 };
    let columns = Layout::horizontal(shown.clone().map(|_| Fill(1))).split(lines);
    for (weapon, &area) in shown.zip(&*columns) {
        let title = format!("{} {}, line by line", Theme::mark(weapon), names[weapon]);
        let (table, _) = lines_of(weapon, wraps);
        table.render(Panel::new(theme, &title).render_around(area, buffer), buffer);
    }
}

/// Renders each weapon's mean as a bar, beside its other figures.
fn render_means(tables: Tables, area: Rect, buffer: &mut Buffer) {
    let each = || tables.results.odds.weapons.iter();
    let amount = |figure: f64| (figure, format!("{figure:.2}"));
    let mut columns = vec![tables.ranked("mean", each().map(|weapon| amount(weapon.mean.value)))];
    if each().any(WeaponOdds::gains_in_a_long_fight) {
        let means = each().map(|weapon| amount(weapon.sustained_mean));
        columns.push(tables.ranked("long fight", means));
    }
    if each().len() > 1 {
        let wins = each().map(|weapon| (weapon.wins.value, percent(weapon.wins.value, 1)));
        columns.push(tables.ranked("wins", wins));
    }
    let nothing = each().map(|weapon| percent(weapon.damage.chance(|damage| damage == 0), 1));
    columns.push(tables.muted("no damage", nothing));
    columns.push(tables.muted("range", tables.results.set.weapons.iter().map(Weapon::range)));

    let taken = table::spaced_width(&columns, 3) + tables.name_width() + 8;
    let width = area.width.saturating_sub(taken);
    if width >= 8 {
        let highest = each().map(|weapon| weapon.mean.value).fold(f64::MIN_POSITIVE, f64::max);
        let bars = each().enumerate().map(|(index, weapon)| {
            Span::styled(bar(weapon.mean.value / highest, width), tables.theme.series(index))
        });
        columns.insert(0, Column::new("", bars));
    }
    tables.render("Damage a turn", columns, area, buffer);
}

/// The table of one weapon's lines, with how often each lands and its share of the damage, and the
/// height of a panel `width` wide round it. A long line is wrapped if `wraps`, and otherwise cut.
fn line_table(tables: Tables, index: usize, width: u16, wraps: bool) -> (Table<'static>, u16) {
    let Tables { theme, results, .. } = tables;
    let weapon = &results.set.weapons[index];
    let odds = &results.odds.weapons[index];
    let has_saves = weapon.turn.lines.iter().any(|line| line.rules.is_save());
    let landing = match (weapon.turn.has_attack(), has_saves) {
        (true, false) => "hits",
        (false, _) => "save fails",
        (true, true) => "lands",
    };

    // The first row has the rules for the whole turn beside the headings. Each line has a row.
    let rules = weapon.turn.rules.filtered(|rule| rule != Rule::ArmourClass).to_strings();
    let lead = if rules.is_empty() { "" } else { "for the turn: " };
    let mut texts = vec![format!("{lead}{}", rules.join(", "))];
    let mut figures = vec![[landing, "mean", "share"].map(String::from)];
    for (position, line) in odds.lines.iter().enumerate() {
        let hits = line.hit_share().map_or("never".into(), |share| percent(share, 1));
        texts.push(weapon.line_text(position));
        figures.push([hits, format!("{:.2}", line.mean), percent(odds.damage_share(position), 0)]);
    }
    let widest = |column: usize| figures.iter().map(|row| text::width(&row[column])).max();
    let mut widths: Vec<u16> = (0..3).filter_map(widest).collect();
    let taken = FRAME_COLUMNS + NUMBER_WIDTH + widths.iter().map(|width| width + GAP).sum::<u16>();
    let room = width.saturating_sub(taken);
    let longest = texts.iter().map(|text| text::width(text)).max().unwrap_or(0);
    let bar_width = room.saturating_sub(longest + GAP).min(MAX_BAR_WIDTH);
    if bar_width >= MIN_BAR_WIDTH && odds.lines.len() > 1 {
        widths.push(bar_width);
    }

    let mut height = 2;
    let mut rows = Vec::new();
    for (number, (text, figures)) in texts.iter().zip(figures).enumerate() {
        let wrapped = if wraps { text::wrap(text, room) } else { vec![text::clip(text, room)] };
        let row_height = wrapped.len().saturating_as();
        let mut cells = figures.map(|figure| Text::from(figure).right_aligned()).to_vec();
        let row = if number == 0 {
            cells.insert(0, Text::from_iter(wrapped));
            Row::new(cells).style(theme.muted())
        } else {
            cells.insert(0, numbered(number, &wrapped, index, theme));
            let share = bar(odds.damage_share(number - 1), bar_width);
            cells.push(Span::styled(share, theme.series(index)).into());
            Row::new(cells)
        };
        rows.push(row.height(row_height));
        height += row_height;
    }
    let widths = [Fill(1)].into_iter().chain(widths.into_iter().map(Length));
    (Table::new(rows, widths).column_spacing(GAP), height)
}

/// The `rows` of one line after its `number`, with its dice in the colour of `weapon`.
fn numbered(number: usize, rows: &[String], weapon: usize, theme: Theme) -> Text<'static> {
    let (dice, rules) = rows[0].split_at(rows[0].find(',').unwrap_or(rows[0].len()));
    let first = Line::from_iter([
        Span::styled(format!("{number} "), theme.muted()),
        Span::styled(dice.to_string(), theme.series(weapon)),
        Span::raw(rules.to_string()),
    ]);
    [first].into_iter().chain(rows[1..].iter().map(|row| format!("  {row}").into())).collect()
}

/// A bar that fills `share` of `width`, to the nearest half column.
fn bar(share: f64, width: u16) -> String {
    let halves: usize = (share * f64::from(width) * 2.0).round().saturating_as();
    text::pad(&("━".repeat(halves / 2) + &"╸".repeat(halves % 2)), width)
}

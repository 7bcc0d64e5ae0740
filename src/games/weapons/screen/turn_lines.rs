//! The table of one weapon's lines: what was understood of each, how often it lands, and its share
//! of the damage.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::tables::bar;
use crate::{
    games::weapons::rules::{Rule, comparison::Results},
    text::{self, figures::percent},
    ui::{
        Theme,
        table::{self, Column, FigureTable},
        widgets::Panel,
    },
};

/// The columns that a panel's frame and padding take.
const FRAME: u16 = 4;
const NUMBER_WIDTH: u16 = 2;
const GAP: u16 = 2;
/// The narrowest and the widest bar of a share.
const BAR_WIDTHS: (u16, u16) = (6, 20);

pub struct TurnLines {
    theme: Theme,
    title: String,
    /// The rules for the whole turn, level with the headings, and then the lines.
    words: Vec<Line<'static>>,
    columns: Vec<Column>,
}

impl TurnLines {
    /// Lays out the weapon at `index` for `width`. A long line is wrapped if `wraps`, and else cut.
    pub fn new(theme: Theme, results: &Results, index: usize, width: u16, wraps: bool) -> Self {
        let weapon = &results.set.weapons[index];
        let odds = &results.odds.weapons[index];
        let has_saves = weapon.turn.lines.iter().any(|line| line.rules.is_save());
        let landing = match (weapon.turn.has_attack(), has_saves) {
            (true, false) => "hits",
            (false, _) => "save fails",
            (true, true) => "lands",
        };
        let positions = || 0..odds.lines.len();
        let hits = |line: usize| {
            odds.lines[line].hit_share().map_or("never".into(), |share| percent(share, 1))
        };
        let mut cells: Vec<(&str, Vec<Span>)> = vec![
            (landing, positions().map(|line| hits(line).into()).collect()),
            ("mean", odds.lines.iter().map(|line| format!("{:.2}", line.mean).into()).collect()),
            ("share", positions().map(|line| percent(odds.damage_share(line), 0).into()).collect()),
        ];
        let figures: Vec<Column> =
            cells.iter().map(|(heading, cells)| Column::new(heading, cells.clone())).collect();
        let room =
            width.saturating_sub(FRAME + NUMBER_WIDTH + GAP + table::spaced_width(&figures, GAP));

        let texts: Vec<String> = positions().map(|line| weapon.line_text(line)).collect();
        let turn_rules = match weapon
            .turn
            .rules
            .filtered(|rule| rule != Rule::ArmourClass)
            .to_strings()
            .join(", ")
        {
            rules if rules.is_empty() => rules,
            rules => format!("for the turn: {rules}"),
        };
        let widest =
            texts.iter().chain([&turn_rules]).map(|text| text::width(text)).max().unwrap_or(0);
        let spare = room.saturating_sub(widest).saturating_sub(GAP).min(BAR_WIDTHS.1);
        if spare >= BAR_WIDTHS.0 && texts.len() > 1 {
            let bars =
                positions().map(|line| bar(odds.damage_share(line), spare, theme.series(index)));
            cells.push(("", bars.collect()));
        }

        let rows_of =
            |text: &str| if wraps { text::wrap(text, room) } else { vec![text::clip(text, room)] };
        let heading_rows = rows_of(&turn_rules);
        let line_rows: Vec<Vec<String>> = texts.iter().map(|text| rows_of(text)).collect();
        let column = |(heading, cells): (&str, Vec<Span<'static>>)| {
            // A figure stands level with the first row of its line.
            let blanks = |rows: &[String]| vec![Span::default(); rows.len() - 1];
            let spaced = cells
                .into_iter()
                .zip(&line_rows)
                .flat_map(|(cell, rows)| [vec![cell], blanks(rows)].concat());
            Column::new(heading, blanks(&heading_rows).into_iter().chain(spaced))
        };
        let columns = cells.into_iter().map(column).collect();
        let mut words: Vec<Line> =
            heading_rows.into_iter().map(|row| Line::styled(row, theme.muted())).collect();
        for (number, rows) in (1_u8..).zip(line_rows) {
            let (dice, rules) = rows[0].split_at(rows[0].find(',').unwrap_or(rows[0].len()));
            words.push(Line::from_iter([
                Span::styled(format!("{number} "), theme.muted()),
                Span::styled(dice.to_string(), theme.series(index)),
                Span::raw(rules.to_string()),
            ]));
            words.extend(rows[1..].iter().map(|row| Line::raw(format!("  {row}"))));
        }
        let name = &results.set.distinct_names(width / 2)[index];
        Self {
            theme,
            title: format!("{} {name}, line by line", Theme::mark(index)),
            words,
            columns,
        }
    }

    /// The rows that it takes, with its frame.
    pub fn height(&self) -> u16 {
        self.words.len().saturating_as::<u16>() + 2
    }
}

impl Widget for TurnLines {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, title, words, columns } = self;
        let inside = Panel::new(theme, &title).render_around(area, buffer);
        let widths = [Fill(1), Length(table::spaced_width(&columns, GAP))];
        let [left, right] = Layout::horizontal(widths).spacing(GAP).areas(inside);
        Text::from(words).render(left, buffer);
        FigureTable { theme, columns }.render(right, buffer);
    }
}

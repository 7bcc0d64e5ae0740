//! The first view of real turns: each weapon's mean, and where its damage comes from.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::{
    charts::{self, Histograms},
    tables::{Names, TABLE_FRAME, bar, muted, ranked},
    turn_lines::TurnLines,
};
use crate::{
    games::weapons::rules::{odds::WeaponOdds, weapon::Weapon},
    text::figures::percent,
    ui::{
        Theme,
        table::{self, Column},
    },
};

/// From this width for each weapon, all their lines are shown side by side.
const LINES_WIDTH: u16 = 58;
const GOOD_CHART_HEIGHT: u16 = 9;

/// Everything under the answer: the means, a chart if there is room, and the lines.
pub struct VerdictView<'a> {
    pub theme: Theme,
    pub names: Names<'a>,
}

impl Widget for VerdictView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, names } = self;
        let results = names.results;
        let weapons: u16 = results.set.weapons.len().saturating_as();
        let is_side_by_side = area.width / weapons >= LINES_WIDTH;
        let lines_width = if is_side_by_side { area.width / weapons } else { area.width };
        let lines_of = |weapon, wraps| TurnLines::new(theme, results, weapon, lines_width, wraps);
        // The tallest of all sets the height, so that choosing another weapon moves nothing.
        let lines_height = |wraps| {
            (0..weapons.into()).map(|weapon| lines_of(weapon, wraps).height()).max().unwrap_or(0)
        };
        let means_height = weapons + TABLE_FRAME;

        // Long lines are wrapped, unless the chart needs those rows or there are none.
        let chart_height = |wraps| area.height.checked_sub(means_height + lines_height(wraps));
        let has_chart = |wraps| chart_height(wraps) >= Some(charts::MIN_HEIGHT);
        let wraps = if has_chart(false) {
            chart_height(true) >= Some(GOOD_CHART_HEIGHT)
        } else {
            chart_height(true).is_some()
        };
        let heights = [Length(means_height), Fill(1), Length(lines_height(wraps))];
        let [means, chart, mut lines] = Layout::vertical(heights).areas(area);

        Means { theme, names }.render(means, buffer);
        if has_chart(wraps) {
            Histograms::new(theme, results).render(chart, buffer);
        } else {
            lines = lines.union(chart);
        }
        let shown =
            if is_side_by_side { 0..weapons.into() } else { names.chosen..names.chosen + 1 };
        let columns = Layout::horizontal(shown.clone().map(|_| Fill(1))).split(lines);
        for (weapon, &area) in shown.zip(&*columns) {
            lines_of(weapon, wraps).render(area, buffer);
        }
    }
}

/// Each weapon's mean as a bar, beside its other figures.
struct Means<'a> {
    theme: Theme,
    names: Names<'a>,
}

impl Widget for Means<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, names } = self;
        let set = &names.results.set;
        let odds = &names.results.odds;
        let each = || odds.weapons.iter();
        let count = odds.weapons.len();
        let amount = |figure: f64| (figure, format!("{figure:.2}"));
        let mut columns =
            vec![ranked("mean", each().map(|weapon| amount(weapon.mean.value)), count, theme)];
        if each().any(WeaponOdds::gains_in_a_long_fight) {
            columns.push(ranked(
                "long fight",
                each().map(|weapon| amount(weapon.sustained_mean)),
                count,
                theme,
            ));
        }
        if count > 1 {
            let wins = each().map(|weapon| (weapon.wins.value, percent(weapon.wins.value, 1)));
            columns.push(ranked("wins", wins, count, theme));
        }
        let nothing = each().map(|weapon| percent(weapon.damage.chance(|damage| damage == 0), 1));
        columns.push(muted("no damage", nothing, theme));
        columns.push(muted("range", set.weapons.iter().map(Weapon::range), theme));

        let taken = table::spaced_width(&columns, 3) + names.width() + 8;
        let width = area.width.saturating_sub(taken);
        if width >= 8 {
            let highest = each().map(|weapon| weapon.mean.value).fold(f64::MIN_POSITIVE, f64::max);
            let bars = each().enumerate().map(|(index, weapon)| {
                bar(weapon.mean.value / highest, width, theme.series(index))
            });
            columns.insert(0, Column::new("", bars));
        }
        names.render(area, buffer, theme, "Damage a turn", columns);
    }
}

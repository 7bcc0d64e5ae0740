//! The health bars above the fighters, and the bar of odds below them.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{Animation, IMPACT};
use crate::{
    text,
    ui::{ColourDepth, Theme, widgets},
};

/// One side's health, and what it was before the blow that is landing.
#[derive(Clone, Copy)]
pub struct Health {
    now: u16,
    /// The end of the hollow part of the bar, which shrinks to `now` after a blow.
    trail: f64,
}

impl Health {
    /// Both healths at `progress` through `animation`, given those `before` it.
    pub fn during(animation: Animation, progress: f32, before: [u16; 2]) -> [Self; 2] {
        let mut healths = before.map(|now| Self { now, trail: 0.0 });
        match animation {
            Animation::Blow(blow) if progress >= IMPACT => {
                let before = before[1 - blow.side];
                let now = before.saturating_sub(blow.damage);
                let undrained = f64::from((0.95 - progress) * 4.0).clamp(0.0, 1.0);
                let trail = f64::from(now) + f64::from(before - now) * undrained;
                healths[1 - blow.side] = Self { now, trail };
            }
            Animation::Recoil { damage } => healths[1].now = before[1].saturating_sub(damage),
            Animation::Eat { healed, .. } => healths[0].now += healed,
            _ => {}
        }
        healths
    }
}

/// Two bars of equal length on one row, which empty towards the fighters' names.
pub struct HealthBars<'a> {
    pub theme: Theme,
    pub names: [&'a str; 2],
    /// The health that fills each bar.
    pub full: [u16; 2],
    pub healths: [Health; 2],
}

impl Widget for HealthBars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, names, full, healths } = self;
        let half = area.width.saturating_sub(4) / 2;
        let name_width = (text::width(names[0]).max(text::width(names[1])) + 2).min(half * 2 / 5);
        let digits = text::width(&full[0].max(full[1]).to_string());
        let bar_width = half.saturating_sub(name_width + 2 * digits + 3);
        let halves: [Rect; 2] =
            Layout::horizontal([Fill(1); 2]).horizontal_margin(1).spacing(2).areas(area);
        for (side, half) in halves.into_iter().enumerate() {
            let Health { now, trail } = healths[side];
            let full = full[side];
            // Any health above 0 shows.
            let cells = |health: f64| -> usize {
                (health * f64::from(bar_width) / f64::from(full)).ceil().saturating_as()
            };
            let filled = cells(now.into());
            let draining = cells(trail).saturating_sub(filled);
            let empty = usize::from(bar_width).saturating_sub(filled + draining);
            let name = widgets::series_name(side, names[side], name_width, theme);
            let padding = usize::from(name_width).saturating_sub(name.width()) + 1;
            let count_style = if now <= full / 4 { theme.warning() } else { theme.strong() };
            let mut spans = vec![
                name,
                " ".repeat(padding).into(),
                Span::styled("■".repeat(filled), theme.series(side)),
                Span::styled("□".repeat(draining), theme.warning()),
                Span::styled("·".repeat(empty), theme.border()),
                " ".into(),
                Span::styled(format!("{now:>0$}/{full}", usize::from(digits)), count_style),
            ];
            if side == 0 {
                Line::from(spans).render(half, buffer);
            } else {
                spans.reverse();
                Line::from(spans).right_aligned().render(half, buffer);
            }
        }
    }
}

/// The odds as one bar that the sides share, between two labels.
pub struct OddsBar<'a> {
    pub theme: Theme,
    /// The chance that the first side wins, that the second does, and that both fall.
    pub chances: [f64; 3],
    pub labels: [Line<'a>; 2],
}

impl OddsBar<'_> {
    /// This bar as it slides from the chances `before`, at `progress` through a blow.
    pub fn animated_from(mut self, before: [f64; 3], progress: f32) -> Self {
        if !self.theme.reduced_motion {
            let share = f64::from((progress - IMPACT) / (0.9 - IMPACT)).clamp(0.0, 1.0);
            for (chance, before) in self.chances.iter_mut().zip(before) {
                *chance = before + (*chance - before) * share;
            }
        }
        self
    }
}

impl Widget for OddsBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, chances, labels } = self;
        let [left_width, right_width] =
            labels.each_ref().map(|label| Length(label.width().saturating_as()));
        let [left, bar, right] =
            Layout::horizontal([left_width, Fill(1), right_width]).spacing(1).areas(area);
        let cells = |share: f64| (share.min(1.0) * f64::from(bar.width)).round().saturating_as();
        let [first_wins, _, both_fall] = chances;
        let first: usize = cells(first_wins);
        let both: usize = cells(first_wins + both_fall);
        // Both ends of the bar are solid in colour. In monochrome only the first is.
        let is_monochrome = theme.depth == ColourDepth::Monochrome;
        let second_style = if is_monochrome { theme.series(1) } else { theme.series(1).reversed() };
        Line::from_iter([
            Span::styled("«".repeat(first), theme.series(0).reversed()),
            Span::styled("═".repeat(both - first), theme.series(2)),
            Span::styled("»".repeat(usize::from(bar.width) - both), second_style),
        ])
        .render(bar, buffer);
        for (label, area) in labels.into_iter().zip([left, right]) {
            label.render(area, buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::ThemeName;

    #[test]
    fn the_bars_are_equally_long_whatever_the_names_and_powers() {
        let theme = Theme::new(ThemeName::Dark, ColourDepth::Monochrome, false);
        let names = ["A", &"竜".repeat(40)];
        let full = [12, 20008];
        for width in 80..90 {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, 1));
            let healths = Health::during(Animation::Entrance, 0.0, full);
            HealthBars { theme, names, full, healths }.render(buffer.area, &mut buffer);
            let (left, right) = buffer.content.split_at(usize::from(width / 2));
            let [left, right] =
                [left, right].map(|half| half.iter().filter(|cell| cell.symbol() == "■").count());
            assert!(left == right && left >= 10, "{left} and {right} in {width}");
        }
    }
}

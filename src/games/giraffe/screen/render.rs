//! Drawing the game in each phase: the card before it, the picture, and the result.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{
    GET_READY, GiraffeScreen, LOSING, Phase, STRETCH, caption,
    picture::{Marks, WorldPicture, colours, lane},
    status, ticks_in,
};
use crate::{
    app::Context,
    art::Font,
    games::giraffe::rules::ControlMode,
    games::giraffe::settings::worn_look,
    ui::{Theme, actions::PAUSE, widgets::Popup},
};

/// The kisses for which the player is coached.
const COACHED_KISSES: u32 = 2;

impl GiraffeScreen {
    pub(super) fn render_game(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let world = self.game.world();
        let afterwards = match self.phase {
            Phase::Losing { since } | Phase::Celebrating { since } => {
                self.clock.saturating_sub(since)
            }
            Phase::Over { .. } => LOSING,
            _ => Duration::ZERO,
        };
        let ghost_row = self.ghost.as_ref().and_then(|ghost| ghost.row(world));
        let tick = world.tick + ticks_in(afterwards);
        let worn = worn_look(&context.settings);
        let marks = Some(Marks { timing: self.controls.mark_timing(), mode: self.controls.mode });
        let picture = WorldPicture { ghost_row, worn, marks, ..WorldPicture::new(world, tick) };
        let body = status::render(area, buffer, theme, world, self.note(theme));
        if let Phase::Over { since } = self.phase {
            return self
                .result(picture, self.clock.saturating_sub(since), context)
                .render(body, buffer);
        }
        let mut painter = picture.paint(body, theme);
        match self.phase {
            Phase::Waiting => self.render_start(painter, buffer, context),
            Phase::Paused => {
                painter.render(buffer);
                let words = format!("Press {} to go on.", context.key(PAUSE));
                Popup::new(theme, "Paused", words)
                    .render(Rect { height: 5, ..lane(&painter) }, buffer);
            }
            Phase::Ready { since } => {
                let left = GET_READY.saturating_sub(self.clock.saturating_sub(since));
                let count = (1 + left.as_millis().saturating_sub(1) * 3 / GET_READY.as_millis())
                    .to_string();
                let x = painter.origin_x - painter.scaled(20);
                let y = painter.scaled(3);
                painter.lettering(&count, Font::Large, colours::GOLD).paint(
                    &mut painter.canvas,
                    x,
                    y,
                );
                painter.render(buffer);
                let line = Line::styled(format!("Get ready… {count}"), theme.accent());
                caption::render(picture, &painter, buffer, line);
            }
            _ => {
                painter.render(buffer);
                let coaching = self.coaching(&context.key(STRETCH));
                let advice = coaching.map(|words| Line::styled(words, theme.strong()));
                caption::render_all(picture, &painter, buffer, advice);
            }
        }
    }

    /// The right end of the status line.
    fn note(&self, theme: Theme) -> Line<'static> {
        let lead = self.ghost.as_ref().map(|ghost| ghost.points_ahead(self.game.world()));
        match (lead, self.bests.best) {
            (None | Some(0), _) if !self.is_demo && self.bests.is_practice(self.game.run()) => {
                Line::styled("Practice", theme.muted())
            }
            (Some(0), _) => Line::styled("Level with Ghost", theme.muted()),
            (Some(lead @ 1..), _) => {
                Line::styled(format!("{lead} ahead of Ghost"), theme.series(3))
            }
            (Some(lead), _) => Line::styled(format!("{} behind Ghost", -lead), theme.warning()),
            _ if self.is_demo => Line::styled("Autopilot", theme.muted()),
            (_, Some(_)) if self.is_new_best() => Line::styled("★ New best", theme.accent()),
            (_, Some(best)) => Line::styled(format!("Best {best}"), theme.muted()),
            (_, None) => Line::default(),
        }
    }

    pub(super) fn is_new_best(&self) -> bool {
        !self.is_demo && self.bests.is_beaten_by(self.game.run(), self.game.world().score)
    }

    /// What a newcomer should do about the giraffe or the stampede in sight.
    fn coaching(&self, key: &str) -> Option<String> {
        let world = self.game.world();
        if let Some(met) = world.stampede() {
            let words = match self.controls.mode {
                ControlMode::Toggle => format!("Press {key} as each arrow reaches your lips"),
                ControlMode::Hold => format!("Hold {key} at ▲, and let go at ▼"),
            };
            let is_coming = world.crossing().is_some() && world.tick < met.stampede.starts;
            return (is_coming && !self.is_demo).then_some(words);
        }
        let is_in_sight = world.tick + world.target.sight >= world.target.arrives;
        let is_next = is_in_sight && world.items_ahead().next().is_none() && !world.is_over();
        if self.is_demo || world.kisses >= COACHED_KISSES || !is_next {
            return None;
        }
        let above = world.row() - world.target.row_at(world.tick, &world.tuning);
        let reach = i32::from(world.tuning.reach);
        let words = match self.controls.mode {
            _ if above.abs() <= reach => "♥ This is the height",
            ControlMode::Toggle if above < 0 => "▲ Stretch up to the dots",
            ControlMode::Toggle => "▼ Sink down to the dots",
            ControlMode::Hold if above < 0 => &format!("▲ Hold {key} to reach the dots"),
            ControlMode::Hold => "▼ Let go to sink to the dots",
        };
        Some(words.into())
    }
}

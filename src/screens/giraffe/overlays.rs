//! The words over the picture: how to start, coaching, pauses and the result.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{GiraffeScreen, Phase, READY, STRETCH, status};
use crate::{
    giraffe::{ControlMode, DailyTry},
    screens::Context,
    ui::{
        Theme,
        actions::{AGAIN, CONFIRM, PAUSE},
        widgets::{Label, Popup},
    },
};

/// The kisses for which the player is coached.
const COACHED_KISSES: u32 = 2;
/// The ticks for which a new level is announced.
const ANNOUNCED: u32 = 260;

impl GiraffeScreen {
    /// The right end of the status line.
    pub(super) fn note(&self, theme: Theme) -> Line<'static> {
        match self.best_so_far() {
            _ if self.is_demo => Line::styled("Autopilot", theme.muted()),
            Some(_) if self.is_new_best() => Line::styled("★ New best", theme.accent()),
            Some(best) => Line::styled(format!("Best {best}"), theme.muted()),
            None => Line::default(),
        }
    }

    pub(super) fn draw_overlay(&self, picture: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let card = status::card_area(picture);
        match self.phase {
            Phase::Waiting => {
                let title = self
                    .game
                    .run()
                    .daily
                    .map_or("Giraffe".into(), |date| format!("Daily herd, {date}"));
                let sky = Rect { height: (picture.height * 2 / 5).max(7), ..card };
                Popup::new(theme, &title, self.instructions(&context.key(STRETCH), theme))
                    .render(sky, buffer);
            }
            Phase::Playing => {
                if let Some(words) =
                    self.coaching(&context.key(STRETCH)).or_else(|| self.announcement())
                {
                    let foot =
                        Position::new(card.x + card.width / 2, picture.bottom().saturating_sub(1));
                    Label { theme, centre: foot, line: Line::styled(words, theme.strong()) }
                        .render(picture, buffer);
                }
            }
            Phase::Paused => {
                Popup::new(theme, "Paused", format!("Press {} to go on.", context.key(PAUSE)))
                    .render(card, buffer);
            }
            Phase::Ready { since } => {
                let left = READY.saturating_sub(self.clock.saturating_sub(since));
                let count = 1 + left.as_millis().saturating_sub(1) * 3 / READY.as_millis();
                let top = Position::new(card.x + card.width / 2, picture.y + 1);
                Label {
                    theme,
                    centre: top,
                    line: Line::styled(format!("Get ready… {count}"), theme.accent()),
                }
                .render(picture, buffer);
            }
            Phase::Ending { .. } => {}
            Phase::Over => self.draw_result(picture, buffer, context),
        }
    }

    fn instructions(&self, key: &str, theme: Theme) -> Vec<Line<'static>> {
        let (verb, rest, third) = match self.controls.mode {
            ControlMode::Toggle => ("Press", " to stretch, again to shrink.", None),
            ControlMode::Hold => {
                let mouse = "The mouse button works too, and is exact.";
                (
                    "Hold",
                    " to stretch, let go to shrink.",
                    Some(mouse).filter(|_| !self.controls.sees_releases),
                )
            }
        };
        let mut lines = vec![
            Line::from_iter([Span::styled(format!("{verb} {key}"), theme.accent()), rest.into()]),
            Line::raw("Be level with each giraffe, and kiss."),
        ];
        lines.extend(third.map(|words| Line::styled(words, theme.muted())));
        lines.push(
            Line::styled(format!("seed {}", self.game.world().seed), theme.muted()).right_aligned(),
        );
        lines
    }

    /// What a newcomer should do about the giraffe in sight.
    fn coaching(&self, key: &str) -> Option<String> {
        let game = self.game.world();
        let is_in_sight = game.tick + game.target.sight >= game.target.arrives;
        if self.is_demo || game.kisses >= COACHED_KISSES || !is_in_sight {
            return None;
        }
        let (above, reach) = (game.row() - game.target.row, i32::from(game.tuning.reach));
        let words = match self.controls.mode {
            _ if above.abs() <= reach => "♥ This is the height",
            ControlMode::Toggle if above < 0 => "▲ Stretch up to the dots",
            ControlMode::Toggle => "▼ Sink down to the dots",
            ControlMode::Hold if above < 0 => &format!("▲ Hold {key} to reach the dots"),
            ControlMode::Hold => "▼ Let go to sink to the dots",
        };
        Some(words.into())
    }

    fn announcement(&self) -> Option<String> {
        let (game, level) = (self.game.world(), self.game.world().level());
        let last = game.meetings.back().filter(|last| game.tick - last.tick < ANNOUNCED)?;
        let tuning = &game.tuning;
        let newcomers = [
            (tuning.calf, ": calves"),
            (tuning.giant, ": giants, and a golden one gives a life back"),
            (tuning.trotter, ": trotters"),
            (tuning.bobber, ": some bob their heads"),
            (tuning.partner, ": close pairs"),
        ];
        let news = newcomers.iter().find(|(rarity, _)| u32::from(rarity.from_level) == level);
        (tuning.level_of(last.giraffe.number) < level)
            .then(|| format!("Level {level}{}", news.map_or("", |(_, words)| words)))
    }

    fn draw_result(&self, picture: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let mut lines = status::result(self.game.world(), theme);
        if self.is_new_best() {
            lines.insert(1, Line::styled("★ ★ ★  A new best!  ★ ★ ★", theme.warning()).centered());
        }
        let shared = self.game.run().lines_to_share(DailyTry::Practice).into_iter().next();
        let beside = status::card_area(picture);
        let area =
            if shared.is_some() { Rect { height: beside.height, ..picture } } else { beside };
        lines.extend(
            shared
                .into_iter()
                .flat_map(|line| [Line::default(), Line::styled(line, theme.strong())]),
        );
        let key = |action| Span::styled(context.key(action), theme.accent());
        let offer =
            Line::from_iter([key(CONFIRM), " new herd   ".into(), key(AGAIN), " same herd".into()]);
        lines.extend([Line::default(), offer.centered()]);
        Popup::new(theme, "Game over", lines).render(area, buffer);
    }
}

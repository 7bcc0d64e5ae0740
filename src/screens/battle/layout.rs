//! Laying out the battle's views.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use super::{BattleScreen, View, log, panels, playback::Phase, stage};
use crate::ui::{ColourDepth, Theme, ThemeName, chrome};

/// Where the health bars, the stage, the log and the odds go.
fn fight_areas(body: Rect) -> [Rect; 4] {
    let stage_height = (body.height / 2).saturating_sub(1).clamp(10, (body.width / 5).max(10))
        + u16::from(body.height > 30);
    let [health, stage, below] =
        Layout::vertical([Length(1), Length(stage_height), Fill(1)]).areas(body);
    let odds_width = (body.width * 2 / 5).saturating_sub(5).max(27);
    let [log, odds] = Layout::horizontal([Fill(1), Length(odds_width)]).areas(below);
    [health, stage, log, odds]
}

impl BattleScreen {
    pub(super) fn draw_view(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let tabs = chrome::tabs("Battle", &View::NAMES, self.view as usize, theme);
        let body = chrome::header(area, buffer, tabs, self.status(theme));
        let (pair, analysis) = (&self.fight.pair, &self.analysis);
        match (self.view, &analysis.exact, &analysis.tally, &analysis.by_bonus) {
            (View::Fight, ..) => self.draw_fight(body, buffer, theme),
            (View::Many, Some(exact), Some(tally), _) => {
                panels::many(body, buffer, theme, pair, &exact.start, tally);
            }
            (View::Cheese, _, _, Some(by_bonus)) => {
                panels::bonus(body, buffer, theme, pair, by_bonus);
            }
            _ => chrome::card(
                body,
                buffer,
                theme,
                "",
                vec![Line::styled("Calculating…", theme.muted())],
            ),
        }
    }

    fn status(&self, theme: Theme) -> Line<'static> {
        let seed = self.fight.seed.to_string();
        if self.view == View::Many {
            let done = self.analysis.tally.as_ref().map_or(0, crate::battle::Tally::trials);
            let running_to = self.analysis.is_running().then_some(self.battles);
            return chrome::trials_status(done, running_to, &seed, theme);
        }
        let state = match self.playback.phase() {
            _ if !self.is_stage_shown() => String::new(),
            Phase::Closing(1.0..) => String::new(),
            _ if self.playback.is_paused => "Paused · ".into(),
            _ => format!("pace ×{} · ", self.playback.pace()),
        };
        Line::styled(format!("{state}seed {seed}"), theme.muted())
    }

    fn draw_fight(&self, body: Rect, buffer: &mut Buffer, theme: Theme) {
        let [health, stage, log, odds] = fight_areas(body);
        panels::health(health, buffer, theme, &self.fight, &self.playback);
        stage::draw(stage, buffer, theme, &self.fight, self.playback.phase());
        let odds_by_round = self
            .odds_by_round()
            .map(|odds_by_round| &odds_by_round[..=self.playback.rounds_finished()]);
        panels::live_odds(odds, buffer, theme, &self.fight.pair, odds_by_round.unwrap_or_default());
        if let Some(editor) = &self.editor {
            return editor.draw(log, buffer, theme);
        }
        let skipped = self.hidden_lines_in(log).saturating_sub(self.scroll);
        let note = [(skipped > 0, "↑"), (self.scroll > 0, "↓")]
            .map(|(more, arrow)| if more { arrow } else { "" });
        let inside = chrome::panel(log, buffer, theme, "Log", &note.concat());
        let lines =
            log::lines(&self.fight, &self.playback, self.odds_by_round(), inside.width, theme);
        chrome::rows(inside, buffer, lines.into_iter().skip(skipped));
    }

    fn odds_by_round(&self) -> Option<&[[f64; 3]]> {
        self.analysis.exact.as_ref().map(|exact| exact.odds_by_round.as_slice())
    }

    /// How many lines of the log do not fit in a window.
    pub(super) fn hidden_lines(&self, area: Rect) -> usize {
        self.hidden_lines_in(fight_areas(chrome::below(area, 1))[2])
    }

    fn hidden_lines_in(&self, log: Rect) -> usize {
        let any_theme = Theme::new(ThemeName::Monochrome, ColourDepth::Monochrome, false);
        let lines = log::lines(
            &self.fight,
            &self.playback,
            self.odds_by_round(),
            log.width.saturating_sub(4),
            any_theme,
        );
        lines.len().saturating_sub(log.height.saturating_sub(2).into())
    }
}

//! The bottom row: the chance with best play, and the coach's word on the last choice.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{DuelScreen, View, log};
use crate::{
    games::{
        duel::rules::{Coach, Decision, Status},
        fight::picture::{Animation, OddsBar},
    },
    text::figures::percent,
    ui::Theme,
};

/// The columns for the longest verdict.
const VERDICT_WIDTH: u16 = 39;

impl DuelScreen {
    /// The moves and picks whose results the player has seen.
    pub(super) fn seen_decisions(&self) -> Vec<Decision> {
        let mut decisions = self.game.decisions();
        decisions.truncate(decisions.len() - usize::from(self.animated_round().is_some()));
        decisions
    }

    /// The chance with best play, knowing what is on the screen.
    fn chance(&self, coach: &Coach) -> f64 {
        let game = &self.game;
        let is_to_come =
            matches!(self.step().0.animation, Animation::Entrance | Animation::Throw(_));
        match self.animated_round() {
            Some(round) => coach.advise(round).best_chance(),
            None if game.status() == Status::Fighting && self.has_entered && !is_to_come => {
                coach.advise(&game.next_round()).best_chance()
            }
            None => coach.chance(game.standing()),
        }
    }

    pub(super) fn render_odds(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let [bar, words] = Layout::horizontal([Fill(1), Length(VERDICT_WIDTH)])
            .horizontal_margin(1)
            .spacing(1)
            .areas(area);
        let Some(coach) = &self.coach else {
            return Line::styled("The coach is thinking…", theme.muted()).render(bar, buffer);
        };
        let quest = self.game.quest();
        let chance = self.chance(coach);
        let label = if quest.is_single() { "Chance to win " } else { "Chance to finish " };
        let label = Line::from_iter([
            Span::styled(label, theme.muted()),
            Span::styled(format!("{:>6}", percent(chance, 1)), theme.series(0).bold()),
        ]);
        let chances = [chance, 1.0 - chance, 0.0];
        OddsBar { theme, chances, labels: [label, Line::default()] }.render(bar, buffer);
        let verdict = match self.seen_decisions().last() {
            Some(decision) => log::verdict(quest, coach, decision, theme),
            None if self.view() == View::Fight => {
                Span::styled("Each card says what it will do.", theme.accent())
            }
            None => Span::styled("Wounds last. Each win earns a pick.", theme.accent()),
        };
        Line::from(verdict).right_aligned().render(words, buffer);
    }
}

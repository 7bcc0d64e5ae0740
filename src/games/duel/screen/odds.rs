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

use super::{log, scene::Scene};
use crate::{
    games::{
        duel::rules::{Coach, Decision, Status},
        fight::picture::{Animation, OddsBar},
    },
    text::figures::percent,
};

/// The columns for the longest verdict: `Last pick: ✗ Great Sword was better by 12.3 points`.
const VERDICT_WIDTH: u16 = 50;

pub struct OddsRow<'a> {
    pub scene: Scene<'a>,
    /// What stands in place of a verdict until the first choice.
    pub welcome: &'a str,
}

impl OddsRow<'_> {
    /// The chance with best play, knowing what is on the screen.
    fn chance(&self, coach: &Coach) -> f64 {
        let game = self.scene.game;
        let is_to_come =
            matches!(self.scene.step().0.animation, Animation::Entrance | Animation::Throw(_));
        match self.scene.animated_round() {
            Some(round) => coach.advise(round).best_chance(),
            None if game.status() == Status::Fighting && self.scene.has_entered && !is_to_come => {
                coach.advise(&game.next_round()).best_chance()
            }
            None => coach.chance(game.standing()),
        }
    }
}

impl Widget for OddsRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.scene.context.theme;
        // A single duel has no picks, whose names are the longest.
        let verdict_width = VERDICT_WIDTH - if self.scene.game.quest().is_single() { 5 } else { 0 };
        let [bar, words] = Layout::horizontal([Fill(1), Length(verdict_width)])
            .horizontal_margin(1)
            .spacing(1)
            .areas(area);
        let Some(coach) = self.scene.coach else {
            return Line::styled("The coach is thinking…", theme.muted()).render(bar, buffer);
        };
        let quest = self.scene.game.quest();
        let chance = self.chance(coach);
        let label = match (quest.is_single(), area.width) {
            (true, _) => "Chance to win ",
            (false, ..90) => "To finish ",
            (false, _) => "Chance to finish ",
        };
        let label = Line::from_iter([
            Span::styled(label, theme.muted()),
            Span::styled(format!("{:>6}", percent(chance, 1)), theme.series(0).bold()),
        ]);
        let chances = [chance, 1.0 - chance, 0.0];
        OddsBar { theme, chances, labels: [label, Line::default()] }.render(bar, buffer);
        let verdict = match self.scene.seen_decisions().last() {
            Some(decision) => {
                let lead = match decision {
                    Decision::Move(_) => "Last move: ",
                    Decision::Pick(_) => "Last pick: ",
                };
                Line::from_iter([
                    Span::styled(lead, theme.muted()),
                    log::verdict(quest, coach, decision, theme),
                ])
            }
            None => Line::styled(self.welcome, theme.accent()),
        };
        verdict.right_aligned().render(words, buffer);
    }
}

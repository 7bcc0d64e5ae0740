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
    ui::Theme,
};

/// The columns for the longest verdict: `Last pick: ✗ Great Sword was better by 12.3 points`.
const VERDICT_WIDTH: u16 = 50;

pub fn render(scene: &Scene, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let quest = scene.game.quest();
    // A single duel has no picks, whose names are the longest.
    let verdict_width = VERDICT_WIDTH - if quest.is_single() { 5 } else { 0 };
    let layout = Layout::horizontal([Fill(1), Length(verdict_width)]);
    let [bar, words] = layout.horizontal_margin(1).spacing(1).areas(area);
    let Some(coach) = &scene.coach else {
        return Line::styled("The coach is thinking…", theme.muted()).render(bar, buffer);
    };
    let chance = chance(scene, coach);
    let label = match (quest.is_single(), area.width) {
        (true, _) => "Chance to win ",
        (false, ..90) => "To finish ",
        (false, _) => "Chance to finish ",
    };
    let label = Span::styled(label, theme.muted())
        + Span::styled(format!("{:>6}", percent(chance, 1)), theme.series(0).bold());
    let chances = [chance, 1.0 - chance, 0.0];
    OddsBar { theme, chances, labels: [label, Line::default()] }.render(bar, buffer);
    let verdict = match scene.seen_decisions().last() {
        Some(decision) => {
            let lead = if let Decision::Move(_) = decision { "Last move: " } else { "Last pick: " };
            Span::styled(lead, theme.muted()) + log::verdict(quest, coach, decision, theme)
        }
        None => Line::styled("Each card says what it will do.", theme.accent()),
    };
    verdict.right_aligned().render(words, buffer);
}

/// The chance with best play, knowing what is on the screen.
fn chance(scene: &Scene, coach: &Coach) -> f64 {
    let game = &scene.game;
    let (step, _) = scene.step();
    let awaits_dice = matches!(step.animation, Animation::Entrance | Animation::Throw(_));
    match scene.animated_round() {
        Some(round) => coach.advise(round).best_chance(),
        None if game.status() == Status::Fighting && scene.has_entered && !awaits_dice => {
            coach.advise(&game.next_round()).best_chance()
        }
        None => coach.chance(game.standing()),
    }
}

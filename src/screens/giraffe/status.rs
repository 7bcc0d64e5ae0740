//! The status line and the result, which the game and its replay share.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    giraffe::{Summary, world::World},
    text::figures::counted,
    ui::{Theme, widgets::Header},
};

/// Draws the status line, with a note at its right end, and gives the area below it.
pub fn draw(area: Rect, buffer: &mut Buffer, theme: Theme, world: &World, note: Line) -> Rect {
    let hearts = "♥".repeat(if world.lives > 5 { 1 } else { world.lives.into() });
    let status = Line::from_iter([
        Span::styled(format!("{:<12} ", format!("Score {}", world.score)), theme.accent()),
        Span::styled(format!("Lives {} ", world.lives), theme.strong()),
        Span::styled(format!("{hearts:<4} "), theme.warning()),
        Span::raw(format!(
            "Neck {:<4}Streak {:<3} Level {:<2}",
            world.neck_units(),
            world.streak,
            world.level()
        )),
    ]);
    Header::new(theme, status.style(theme.text())).status(note).render_above(area, buffer)
}

/// The lines that tell how a game ended.
pub fn result(world: &World, theme: Theme) -> Vec<Line<'static>> {
    let Summary { score, kisses, best_streak, level, .. } = Summary::of(world);
    let kisses = counted(kisses.into(), "kiss", "kisses");
    vec![
        Line::styled(format!("Score {score}"), theme.accent()).centered(),
        Line::raw(format!("{kisses} · best streak {best_streak} · level {level}")).centered(),
        Line::styled(format!("seed {}", world.seed), theme.muted()).centered(),
    ]
}

/// The part of the picture where a card hides neither the player nor the giraffe in sight.
pub fn card_area(picture: Rect) -> Rect {
    let x = picture.x + picture.width * 33 / 100;
    Rect { x, width: picture.right() - x, height: picture.height * 3 / 5, ..picture }
}

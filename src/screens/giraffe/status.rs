//! The status line, which the game and its replay share.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    giraffe::world::World,
    screens::scene::poster::short_name,
    ui::{Theme, widgets::Header},
};

/// From this width on, there is room for a mark for each giraffe of the land.
const WIDE: u16 = 110;

/// Draws the status line, with a note at its right end, and gives the area below it.
pub fn render(area: Rect, buffer: &mut Buffer, theme: Theme, world: &World, note: Line) -> Rect {
    let hearts = "♥".repeat(if world.lives > 5 { 1 } else { world.lives.into() });
    let (met, all) = world.land_progress();
    let progress = match world.land() {
        None => format!("Level {}", world.level()),
        Some(land) if area.width < WIDE => format!("{} {met}/{all}", short_name(land)),
        Some(land) => format!("{} {}{}", land.name(), "●".repeat(met), "·".repeat(all - met)),
    };
    let status = Line::from_iter([
        Span::styled(format!("{:<12} ", format!("Score {}", world.score)), theme.accent()),
        Span::styled(format!("Lives {} ", world.lives), theme.strong()),
        Span::styled(format!("{hearts:<3} "), theme.warning()),
        Span::raw(format!("Neck {:<4}Streak {:<2}", world.neck_units(), world.streak)),
        Span::styled(if world.has_leaf { "×3 " } else { "   " }, theme.series(3)),
        Span::styled(progress, theme.muted()),
    ]);
    Header::new(theme, status.style(theme.text())).status(note).render_above(area, buffer)
}

//! The status line, which the game and its replay share.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    games::giraffe::rules::world::World,
    text,
    ui::{Theme, widgets::Header},
};

/// Renders the status line, with `note` at its right end, and returns the area below it.
pub fn render(area: Rect, buffer: &mut Buffer, theme: Theme, world: &World, note: Line) -> Rect {
    let hearts = "♥".repeat(if world.lives > 5 { 1 } else { world.lives.into() });
    let mut status = Line::from_iter([
        Span::styled(format!("{:<12} ", format!("Score {}", world.score)), theme.accent()),
        Span::styled(format!("Lives {} ", world.lives), theme.strong()),
        Span::styled(format!("{hearts:<3} "), theme.warning()),
        Span::raw(format!("Neck {:<4}Streak {:<2}", world.neck_units(), world.streak)),
        Span::styled(if world.has_leaf { "×3 " } else { "   " }, theme.series(3)),
    ]);
    let room = usize::from(area.width).saturating_sub(status.width() + note.width() + 3);
    status.push_span(Span::styled(progress(world, room), theme.muted()));
    Header::new(theme, status.style(theme.text())).status(note).render_above(area, buffer)
}

/// How far the game has come, in as many words as fit `columns`.
pub fn progress(world: &World, columns: usize) -> String {
    let fits = |words: &String| usize::from(text::width(words)) <= columns;
    progress_wordings(world).into_iter().find(fits).unwrap_or_default()
}

/// Ways to say how far the game has come, the longest first.
fn progress_wordings(world: &World) -> Vec<String> {
    let Some(land) = world.land() else { return vec![format!("Level {}", world.level())] };
    if let Some(met) = world.stampede() {
        let count = format!("{}/{}", met.kiss_count(), met.stampede.heads.len());
        let worth = format!("Stampede {count}, {} a kiss", met.kiss_points);
        return vec![worth, format!("Stampede {count}"), count];
    }
    let (met, all) = world.land_progress(land);
    vec![
        format!("{} {}{}", land.name(), "●".repeat(met), "·".repeat(all - met)),
        format!("{} {met}/{all}", land.short_name()),
        format!("{met}/{all}"),
    ]
}

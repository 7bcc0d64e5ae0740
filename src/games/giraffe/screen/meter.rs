//! The meter of what each kiss of the coming stampede is worth.

use ratatui::{
    buffer::Buffer,
    layout::Position,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{art::Painter, games::giraffe::rules::world::World, ui::widgets::Label};

/// Renders it in the corner behind the player, with a cell for each giraffe of the land, lit for
/// each perfect kiss.
pub fn render(world: &World, painter: &Painter, buffer: &mut Buffer) {
    // The meter means nothing until a stampede has been met, and a land's stars need its corner.
    if world.stampedes.is_empty() || world.stampede().is_some() || world.interlude().is_some() {
        return;
    }
    let Some(meter) = world.stampede_meter() else { return };
    let theme = painter.theme;
    let area = painter.canvas.area();
    let title = Line::from_iter([
        Span::styled("Stampede ", theme.muted()),
        Span::styled(format!("×{}", 1 + meter.perfects), theme.accent()),
    ]);
    let cells = Line::from_iter([
        Span::styled("♥".repeat(meter.perfects), theme.accent()),
        Span::styled("·".repeat(meter.giraffes.saturating_sub(meter.perfects)), theme.muted()),
        Span::raw(" ".repeat(title.width().saturating_sub(meter.giraffes))),
    ]);
    for (y, line) in (area.y..).zip([title, cells]) {
        Label { theme, centre: Position::new(area.x, y), line }.render(area, buffer);
    }
}

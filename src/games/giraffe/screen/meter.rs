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
    let Some(meter) = world.stampede_meter().filter(|_| world.stampede().is_none()) else { return };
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

//! The bottom line, which shows the keys in force.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::GLOBAL_KEYS;
use crate::ui::{Binding, Key, Theme, actions::HELP};

/// The global keys at the right, and as many of the screen's own as fit at the left.
pub struct Footer {
    pub theme: Theme,
    pub bindings: Vec<(Binding, Vec<Key>)>,
}

impl Footer {
    /// A hint such as `p pause` for each binding that `is_wanted`. Neighbours with the same words
    /// share one hint: `↑↓ choose`.
    fn hints(&self, is_wanted: impl Fn(&Binding) -> bool) -> Vec<Line<'static>> {
        let shown = self
            .bindings
            .iter()
            .filter(|(binding, _)| !binding.footer.is_empty() && is_wanted(binding));
        let shown: Vec<_> =
            shown.filter_map(|(binding, keys)| Some((binding.footer, keys.first()?))).collect();
        let hint = |group: &[(&str, &Key)]| {
            let keys: Vec<String> = group.iter().map(|(_, key)| key.to_string()).collect();
            let are_arrows = keys.iter().all(|key| "←↑↓→".contains(key));
            Line::from_iter([
                Span::styled(keys.join(if are_arrows { "" } else { " " }), self.theme.accent()),
                Span::styled(format!(" {}  ", group[0].0), self.theme.muted()),
            ])
        };
        shown.chunk_by(|a, b| a.0 == b.0).map(hint).collect()
    }
}

impl Widget for Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // The gap after the last hint needs no room.
        let area = Rect { width: area.width + 2, ..area };
        let width = |hints: &[Line]| hints.iter().map(Line::width).sum::<usize>();
        let is_global = |binding: &Binding| GLOBAL_KEYS.contains(binding);
        let mut own = self.hints(|binding| !is_global(binding));
        let mut global = self.hints(is_global);
        if width(&own) + width(&global) > area.width.into() {
            global = self.hints(|binding| binding.action == HELP);
        }
        while !own.is_empty() && width(&own) + width(&global) > area.width.into() {
            own.pop();
        }
        let padding = usize::from(area.width).saturating_sub(width(&own) + width(&global));
        let hints = own.into_iter().chain([Line::raw(" ".repeat(padding))]).chain(global);
        hints.flatten().collect::<Line>().render(area, buffer);
    }
}

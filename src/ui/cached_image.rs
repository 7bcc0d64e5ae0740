//! Pictures that never change, drawn once and then copied.

use std::cell::RefCell;

use ratatui::{buffer::Buffer, layout::Rect};

use super::Theme;

/// The last drawing of a picture that depends only on its area and the theme.
#[derive(Default)]
pub struct CachedImage(RefCell<Option<(Theme, Buffer)>>);

impl CachedImage {
    /// Puts the picture in a frame, calling `draw` only if the area or the theme is new.
    pub fn show(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        theme: Theme,
        draw: impl FnOnce(&mut Buffer),
    ) {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(kept_theme, picture)| *kept_theme != theme || picture.area != area);
        let (_, picture) = kept.get_or_insert_with(|| {
            let mut picture = Buffer::empty(area);
            picture.set_style(area, theme.background());
            draw(&mut picture);
            (theme, picture)
        });
        for (y, row) in (area.y..).zip(picture.content.chunks(area.width.max(1).into())) {
            let start = buffer.index_of(area.x, y);
            buffer.content[start..start + row.len()].clone_from_slice(row);
        }
    }
}

//! The frame of a card: a move or a pick that the player can choose.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};

use crate::{
    games::duel::rules::{Advice, Grade},
    text::figures::percent,
    ui::Theme,
};

/// The coach's chance after a choice, and whether no other choice has a better one.
#[derive(Clone, Copy)]
pub struct Hint {
    chance: f64,
    is_best: bool,
}

impl Hint {
    /// The hint for `choice`, unless it cannot be played.
    pub fn of<Choice: Copy + PartialEq>(advice: Advice<Choice>, choice: Choice) -> Option<Self> {
        Some(Self { chance: advice.chance(choice)?, is_best: advice.grade(choice) == Grade::Best })
    }
}

/// A border with a title, which is thick while it is selected.
pub struct Card<'a> {
    pub theme: Theme,
    pub title: Span<'a>,
    /// The key that plays it, such as `1`.
    pub key: &'a str,
    pub is_selected: bool,
    pub hint: Option<Hint>,
    /// Words for the bottom edge, if a hint leaves room.
    pub footnote: Option<Line<'a>>,
}

impl<'a> Card<'a> {
    /// A card with nothing but a title.
    pub fn new(theme: Theme, title: Span<'a>) -> Self {
        Self { theme, title, key: "", is_selected: false, hint: None, footnote: None }
    }

    /// Renders it round the edge of `area`, and returns the part inside.
    pub fn render_around(self, area: Rect, buffer: &mut Buffer) -> Rect {
        let Self { theme, title, key, is_selected, hint, footnote } = self;
        let (border, border_style, words) = if is_selected {
            (
                BorderType::Thick,
                theme.accent(),
                Span::styled(format!(" ▸ {title} "), theme.accent()),
            )
        } else {
            (BorderType::Rounded, theme.border(), Span::styled(format!(" {title} "), title.style))
        };
        let mut block =
            Block::bordered().border_type(border).border_style(border_style).title(words);
        if !key.is_empty() && title.width() + key.len() + 9 <= area.width.into() {
            block = block.title(Line::styled(format!(" {key} "), theme.muted()).right_aligned());
        }
        if let Some(Hint { chance, is_best }) = hint {
            let chance = percent(chance, 2);
            block = block.title_bottom(if is_best {
                Line::styled(format!(" ★ {chance} "), theme.series(3).bold())
            } else {
                Line::styled(format!(" {chance} "), theme.text())
            });
        }
        if let Some(footnote) = footnote
            && (hint.is_none() || area.width >= 28)
        {
            block = block.title_bottom(footnote.right_aligned());
        }
        (&block).render(area, buffer);
        block.inner(area)
    }
}

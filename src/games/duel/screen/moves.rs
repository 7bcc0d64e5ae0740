//! The card of a move, which says what the move will do.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Block, Borders, Widget},
};

use super::card::{Card, Hint};
use crate::{
    art::{Canvas, Font, Lettering},
    games::duel::rules::{
        Advice, Attempt, Move, Round,
        forecast::{self, Figure, Tone},
    },
    ui::{Theme, widgets},
};

/// The least columns inside a card for two large numbers.
const LARGE_WIDTH: u16 = 18;

/// One move in a round.
pub struct MoveCard<'a> {
    pub theme: Theme,
    pub game: &'a Attempt,
    pub round: &'a Round,
    pub choice: Move,
    /// The key that plays it, such as `1`.
    pub key: String,
    pub is_selected: bool,
    /// Whether the dice are at rest, so that its figures may show.
    pub has_landed: bool,
    /// The chances, if the player has asked for them.
    pub advice: Option<Advice>,
}

impl Widget for MoveCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, game, choice, .. } = self;
        let round = self.round.with_move(choice);
        let before = self.round.before;
        let title = match choice {
            Move::Strike if before.has_riposte => "Riposte".into(),
            Move::Eat if before.curds > 3 => format!("Eat ●×{}", before.curds),
            Move::Eat => format!("Eat {}", "●".repeat(before.curds.into())),
            Move::Strike | Move::Parry => choice.name().into(),
        };
        let style = if round.is_some() { theme.strong() } else { theme.muted() };
        let card = Card {
            key: &self.key,
            is_selected: self.is_selected,
            hint: self.advice.and_then(|advice| Hint::of(advice, choice)),
            ..Card::new(theme, Span::styled(title.trim_end(), style))
        };
        let inside = card.render_around(area, buffer);
        let Some(round) = round else {
            let words = Line::styled("no curds", theme.muted()).centered();
            return words.render(inside.centered_vertically(Length(1)), buffer);
        };
        if !self.has_landed {
            return;
        }
        let figures = forecast::figures(game.quest(), &round);
        let rest = if inside.width >= LARGE_WIDTH && !game.quest().is_single() {
            render_large(&figures, inside, buffer, theme)
        } else {
            render_small(&figures, inside, buffer, theme)
        };
        let notes = forecast::notes(game, &round).into_iter().map(|(words, tone)| {
            let style = match tone {
                Tone::Win => theme.series(3).bold().reversed(),
                Tone::Loss => theme.warning().bold().reversed(),
                Tone::Warning => theme.warning(),
                Tone::Plain => theme.muted(),
            };
            Span::styled(words, style)
        });
        fit(notes, rest, theme).centered().render(rest, buffer);
    }
}

/// The index of a figure's colour among the theme's series.
fn series(figure: &Figure) -> usize {
    match figure {
        Figure::Deal(_) => 0,
        Figure::Take(_) => 1,
        Figure::Heal(_) => 3,
    }
}

/// Renders each figure on a line, and gives the rows that are left.
fn render_small(figures: &[Figure], area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    let lines = figures.iter().flat_map(|figure| {
        let (verb, amount) = figure.words();
        widgets::wrapped(
            &format!("{verb} {amount}"),
            area.width,
            theme.series(series(figure)).bold(),
        )
    });
    let text = lines.collect::<Text>().centered();
    let rows = text.height().max(2).saturating_as::<u16>();
    let top = area.height.saturating_sub(rows + 3) / 2;
    text.render(widgets::below(area, top), buffer);
    widgets::below(area, top + rows)
}

/// Renders the figures side by side in the pixel font, and gives the rows that are left.
fn render_large(figures: &[Figure], area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    let rows = match (area.width, area.height) {
        (32.., 9..) => 5,
        (28.., 7..) => 4,
        _ => 3,
    };
    let area = widgets::below(area, area.height.saturating_sub(rows + 3) / 2);
    let [left, rule, right] = Layout::horizontal([Fill(1), Length(1), Fill(1)]).areas(area);
    let divider = Block::new().borders(Borders::LEFT).border_style(theme.border());
    divider.render(Rect { height: rows + 1, ..rule }, buffer);
    for (figure, column) in figures.iter().zip([left, right]) {
        let (verb, amount) = figure.words();
        Line::styled(verb, theme.series(series(figure))).centered().render(column, buffer);
        let mut canvas = Canvas::new(Rect { height: rows, ..widgets::below(column, 1) });
        let height = canvas.height();
        canvas.fill(0..canvas.width(), 0..height, theme.background_colour());
        let ink = theme.series_colour(series(figure));
        let digits = Lettering::new(amount, if rows == 4 { Font::Large } else { Font::Small }, ink);
        let digits = Lettering { scale: if rows == 5 { 2 } else { 1 }, ..digits };
        let middle = canvas.width() / 2;
        digits.paint(&mut canvas, middle, 0);
        canvas.render(buffer, theme.depth);
    }
    widgets::below(area, rows + if rows == 5 { 2 } else { 1 })
}

/// Puts `notes` on a line each, or several to a line if `area` is too low for that.
fn fit<'a>(notes: impl ExactSizeIterator<Item = Span<'a>>, area: Rect, theme: Theme) -> Text<'a> {
    let must_share = notes.len() > area.height.into();
    let mut lines: Vec<Line> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if must_share && line.width() + 2 + note.width() <= area.width.into() => {
                line.extend([Span::styled(", ", theme.muted()), note]);
            }
            _ => lines.push(note.into()),
        }
    }
    lines.into()
}

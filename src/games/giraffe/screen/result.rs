//! The card that ends a game: the score in big digits, the stars, and who was met.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Margin, Rect,
    },
    text::{Line, Text},
    widgets::Widget,
};

use super::picture::{
    WorldPicture, colours, lane,
    poster::{self, PORTRAIT},
};
use crate::{
    art::{Font, Lettering, Painter, Scale},
    games::giraffe::rules::{Summary, album::Look},
    text::{
        self,
        figures::{counted, grouped},
    },
    ui::{
        Theme,
        widgets::{self, Label},
    },
};

/// How a game ended, beside the player. Its lines are in the theme's colours for dark ground.
pub struct ResultCard<'a> {
    pub picture: WorldPicture<'a>,
    pub theme: Theme,
    /// What names the herd: its seed or its date.
    pub herd: String,
    /// How the score compares with the best.
    pub standing: Option<Line<'static>>,
    /// Each land's line to share. They take the place of the stars.
    pub shared: Vec<String>,
    /// Whether each named giraffe was in the album before.
    pub album: [bool; Look::ALL.len()],
    /// The last lines: what to play for next, and the keys to do so.
    pub closing: Text<'static>,
    /// How far the score has counted up, from 0 to 1.
    pub count_up: f32,
}

impl<'a> ResultCard<'a> {
    /// A card with the result alone.
    pub fn new(picture: WorldPicture<'a>, theme: Theme) -> Self {
        Self {
            picture,
            theme,
            herd: format!("seed {}", picture.world.seed),
            standing: None,
            shared: Vec::new(),
            album: [true; Look::ALL.len()],
            closing: Text::default(),
            count_up: 1.0,
        }
    }

    /// The lines under the score, such as `31 + 60 kisses · best streak 12 · 4 leaves`.
    fn figures(&self, summary: &Summary) -> Vec<Line<'static>> {
        let theme = self.theme.on_dark();
        let world = self.picture.world;
        let mut lines = Vec::from_iter(self.standing.clone());
        let leaves_or_level = match world.land() {
            Some(_) => counted(summary.leaves.into(), "leaf", "leaves"),
            None => format!("level {}", summary.level),
        };
        let kisses = match summary.stampede_kisses {
            0 => counted(summary.kisses.into(), "kiss", "kisses"),
            more => format!("{} + {more} kisses", summary.kisses),
        };
        let figures = format!("{kisses} · best streak {} · {leaves_or_level}", summary.best_streak);
        lines.push(Line::styled(figures, theme.text()));
        let width = self.shared.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let padded = self.shared.iter().map(|line| format!("{line:width$}"));
        lines.extend(padded.map(|line| Line::styled(line, theme.strong())));
        lines
    }

    /// Paints each land's stars where they fit as pixels, and returns the text to go under them.
    fn paint_stars(
        &self,
        painter: &mut Painter,
        area: Rect,
        summary: &Summary,
    ) -> Vec<(Rect, Text<'a>)> {
        let theme = self.theme.on_dark();
        let lands = self.picture.world.mode.lands();
        let columns = Layout::horizontal(vec![Fill(1); lands.len()]).split(area);
        let each = lands.zip(columns.iter()).map(|(land, &column)| {
            let stars = summary.stars[land as usize];
            let style = if stars.got_through { theme.text() } else { theme.muted() };
            let name = Line::styled(land.short_name(), style);
            if area.height > 2 {
                let (middle, top) = painter.canvas.top_middle(column);
                poster::paint_stars(painter, painter.scale.smaller(), stars, middle, top + 1);
                (widgets::below(column, area.height - 1), Text::from(name).centered())
            } else {
                let marks = stars.each().map(|is_won| if is_won { "★" } else { "☆" }).join(" ");
                let marks =
                    Line::styled(marks, if stars.got_through { theme.accent() } else { style });
                (column, Text::from(vec![marks, name]).centered())
            }
        });
        each.collect()
    }

    /// Renders a portrait `width` columns wide of each named giraffe that was `met`.
    fn render_met(&self, area: Rect, buffer: &mut Buffer, met: &[Look], width: u16) {
        let theme = self.theme.on_dark();
        let columns = Layout::horizontal(vec![Length(width + 1); met.len()])
            .flex(Flex::SpaceEvenly)
            .split(area);
        for (&look, &column) in met.iter().zip(columns.iter()) {
            let [portrait, name] = Layout::vertical([Fill(1), Length(1)]).areas(column);
            let portrait = Rect { width, ..portrait }.intersection(column);
            poster::render_portrait(portrait, buffer, theme, look, true);
            let is_new = !self.album[look as usize];
            let style = if is_new { theme.accent() } else { theme.text() };
            let words = Line::styled(text::clip(look.profile().name, name.width), style);
            words.centered().render(name, buffer);
            if is_new {
                let centre = (portrait.right(), portrait.y).into();
                let line = Line::styled("new", theme.warning());
                Label { theme, centre, line }.render(portrait, buffer);
            }
        }
    }
}

impl Widget for ResultCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme.on_dark();
        let world = self.picture.world;
        let mut painter = self.picture.paint_alone(area, self.theme);
        let summary = Summary::of(world);
        let lane = lane(&painter).inner(Margin::new(painter.scaled(1).saturating_as(), 0));
        let final_score = grouped(summary.score);
        let digits = painter.lettering(&final_score, Font::Large, colours::GOLD);
        let digits = digits.fitted(i32::from(lane.width) - 2, painter.scaled(10));
        let figures = Text::from(self.figures(&summary)).centered();
        let met: Vec<Look> = summary.named_kissed().collect();

        let star_rows = match world.land() {
            Some(_) if !self.shared.is_empty() => 0,
            Some(_) if painter.scale > Scale::ONE => {
                painter.sprites.get("star", painter.scale.smaller()).height() + 2
            }
            Some(_) => 2,
            None => 0,
        };
        let (portrait_width, portrait_height) = PORTRAIT;
        let portrait_rows =
            if met.is_empty() { 0 } else { painter.scaled(portrait_height) / 2 + 2 };
        let heights = [
            1,
            (digits.height() + 1) / 2 + 1,
            figures.height().saturating_as(),
            star_rows,
            portrait_rows,
            self.closing.height().saturating_as(),
        ];
        let (card, [title, score, middle, stars, portraits, closing]) = stack(lane, heights);

        painter.darken(card);
        let so_far =
            grouped((summary.score.az::<f64>() * f64::from(self.count_up)).saturating_as());
        let (x, y) = painter.canvas.top_middle(score);
        Lettering { text: &so_far, ..digits }.paint(&mut painter.canvas, x, y + 1);
        let words = if stars.height > 0 {
            self.paint_stars(&mut painter, stars, &summary)
        } else {
            Vec::new()
        };
        painter.render(buffer);

        let heading = if world.is_finished { "Finished!" } else { "Game over" };
        let herd = Line::styled(format!("{} ", self.herd), theme.muted());
        if herd.width() + 6 <= usize::from(title.width / 2) {
            herd.right_aligned().render(title, buffer);
        }
        Line::styled(heading, theme.strong()).centered().render(title, buffer);
        figures.render(middle, buffer);
        for (area, text) in words {
            text.render(area, buffer);
        }
        self.render_met(portraits, buffer, &met, painter.scaled(portrait_width).saturating_as());
        self.closing.centered().render(closing, buffer);
    }
}

/// Stacks parts with `heights` in the middle of `area`, with blank rows between them if there is
/// room. Returns the area of the whole stack, and that of each part.
fn stack<const N: usize>(area: Rect, heights: [i32; N]) -> (Rect, [Rect; N]) {
    let heights = heights.map(SaturatingAs::saturating_as::<u16>);
    let needed: u16 = heights.iter().sum();
    let gaps = heights.iter().filter(|&&height| height > 0).count().saturating_as::<u16>() + 1;
    let mut spare = area.height.saturating_sub(needed).min(gaps);
    let whole = area.centered_vertically(Length(needed + spare));
    let mut rest = whole;
    let parts = heights.map(|height| {
        let gap = if height > 0 { spare.min(1) } else { 0 };
        spare -= gap;
        let part = Rect { height, ..widgets::below(rest, gap) }.intersection(whole);
        rest = widgets::below(rest, gap + height);
        part
    });
    (whole, parts)
}

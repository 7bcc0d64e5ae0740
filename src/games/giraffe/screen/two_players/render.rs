//! Drawing a match: a status line and a picture for each side, and at the end the ceremony.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Block, Borders, Widget},
};

use super::{COUNT_IN, LEFT_SHRINK, LEFT_STRETCH, MatchScreen, Phase, RIGHT_SHRINK, RIGHT_STRETCH};
use crate::{
    app::Context,
    art::{Font, Lettering, Painter},
    games::giraffe::{
        rules::{ControlMode, stampede::MarkTiming, two_players::Side},
        screen::{
            caption::{self, News, count_of_three, get_ready},
            picture::{Ceremony, Marks, WorldPicture, colours, free_sky, lane, side_colour},
            status, ticks_in,
        },
    },
    text::figures::counted,
    ui::{
        Action, Theme,
        actions::{BACK, CONFIRM, PAUSE},
        widgets::{self, Header, Label, Popup},
    },
};

/// How long the two pictures stay after the last stampede, to show how it went.
const TICKS_TO_CEREMONY: u32 = 300;

impl MatchScreen {
    pub(super) fn render_match(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let width = Length((area.width - 1) / 2);
        let [left, divider, right] = Layout::horizontal([width, Fill(1), width]).areas(area);
        let halves = [(Side::Left, left), (Side::Right, right)];
        for (side, half) in halves {
            self.render_status(side, half, buffer, theme);
        }
        let body = widgets::below(area, 1);
        if let Some(age) = self.ticks_since_the_end().checked_sub(TICKS_TO_CEREMONY) {
            return self.render_ceremony(age, body, buffer, context);
        }
        for (side, half) in halves {
            self.render_half(side, widgets::below(half, 1), buffer, context);
        }
        let lines = Block::new().borders(Borders::LEFT | Borders::RIGHT);
        lines.border_style(theme.border()).render(divider, buffer);
        if self.phase == Phase::Waiting {
            let words = "Same herd, higher score wins. Press any of your keys to start.";
            caption::render_on_ground(Line::styled(words, theme.strong()), body, buffer, theme);
        } else if let Some(line) = News::of(self.picture(Side::Left), theme).new_land() {
            caption::render_on_ground(line, body, buffer, theme);
        }
        if self.phase == Phase::Paused {
            let words =
                format!("{} goes on, and {} leaves.", context.key(PAUSE), context.key(BACK));
            Popup::new(theme, "Paused", words).render(Rect { height: 5, ..body }, buffer);
        }
    }

    fn ticks_since_the_end(&self) -> u32 {
        match self.phase {
            Phase::Over { since } => ticks_in(self.clock.saturating_sub(since)),
            _ => 0,
        }
    }

    fn picture(&self, side: Side) -> WorldPicture<'_> {
        let world = self.game.world(side);
        WorldPicture {
            side: Some(side),
            leader: self.game.leader(),
            marks: Some(Marks { timing: MarkTiming::EXACT, mode: ControlMode::Arrows }),
            ..WorldPicture::new(world, world.tick + self.ticks_since_the_end())
        }
    }

    /// How `side` stands, such as `1200 ahead`.
    fn standing(&self, side: Side) -> String {
        let lead = self.game.lead();
        match self.game.leader() {
            Some(leader) if leader == side => format!("{lead} ahead"),
            Some(_) => format!("{lead} behind"),
            None => "neck and neck".into(),
        }
    }

    fn render_status(&self, side: Side, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let world = self.game.world(side);
        let mut line = Line::from_iter([
            Span::styled(format!("Score {:<7}", world.score), side_style(side, theme)),
            Span::raw(format!("Neck {:<3}", world.neck_units())),
        ]);
        if area.width >= 52 {
            line.push_span(format!(" Streak {:<2}", world.streak));
        }
        if area.width >= 70 {
            let progress = status::progress(world, 18);
            line.push_span(Span::styled(format!("  {progress}"), theme.muted()));
        }
        let standing = Line::styled(self.standing(side), theme.strong());
        Header::new(theme, line.style(theme.text())).status(standing).render_above(area, buffer);
    }

    fn render_half(&self, side: Side, area: Rect, buffer: &mut Buffer, context: &Context) {
        let picture = self.picture(side);
        let mut painter = picture.paint(area, context.theme);
        if self.phase == Phase::Waiting {
            return render_start(side, painter, buffer, context);
        }
        self.paint_score(side, &mut painter);
        if let Phase::CountingIn { since } = self.phase {
            let count = count_of_three(self.clock.saturating_sub(since), COUNT_IN);
            return render_count(count, picture, painter, buffer);
        }
        painter.render(buffer);
        caption::render_half(picture, &painter, buffer);
    }

    /// Paints the score and the lead in the sky, if there is room over the tallest giraffe.
    fn paint_score(&self, side: Side, painter: &mut Painter) {
        let score = self.game.world(side).score.to_string();
        let standing = self.standing(side);
        let letter = if self.game.leader() == Some(side) { colours::LEAF } else { colours::WHITE };
        let small = painter.lettering(&standing, Font::Small, letter);
        let large =
            Lettering { text: &score, font: Font::Large, colour: side_colour(side), ..small };
        let width = painter.canvas.width();
        let gap = 2 * small.scale;
        let bottom = gap + large.height() + gap + small.height();
        if bottom > free_sky(painter) {
            return;
        }
        large.fitted(width, large.height()).paint(&mut painter.canvas, width / 2, gap);
        // A figure that is cut short would read as another. The status line has it too.
        if small.width() <= width {
            small.paint(&mut painter.canvas, width / 2, bottom - small.height());
        }
    }

    fn render_ceremony(&self, age: u32, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let wins = |side| self.winners.iter().filter(|&&winner| winner == side).count();
        let tally = format!("{}-{}", wins(Side::Left), wins(Side::Right));
        let winner = self.game.leader();
        let painter = Ceremony { winner, tally: &tally, age }.paint(area, theme);
        painter.render(buffer);
        let won = |side: Side| {
            let matches = counted(wins(side).saturating_as(), "match", "matches");
            Line::styled(format!("{}: {matches} won", side.name()), side_style(side, theme))
        };
        let key = Span::styled(context.key(CONFIRM), theme.accent());
        let again = key + Span::styled(" plays again", theme.text());
        for (across, line) in [(-28, won(Side::Left)), (0, again), (28, won(Side::Right))] {
            let (x, ground) = painter.point(across, 0);
            let centre = painter.canvas.cell_at(x, ground + 3);
            Label { theme, centre, line }.render(area, buffer);
        }
    }
}

/// Renders a half before the first match, with its giraffe's name and its two keys.
fn render_start(side: Side, mut painter: Painter, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme.on_dark();
    let name = painter.lettering(side.name(), Font::Large, colours::WHITE);
    let name = Lettering { colour: side_colour(side), ..name };
    let name = name.fitted(painter.canvas.width() - 2, painter.scaled(10));
    let middle = painter.canvas.width() / 2;
    let top = (free_sky(&painter) / 2).max(2);
    name.paint(&mut painter.canvas, middle, top);

    let (stretch, shrink) = match side {
        Side::Left => (LEFT_STRETCH, LEFT_SHRINK),
        Side::Right => (RIGHT_STRETCH, RIGHT_SHRINK),
    };
    let key_line = |action: Action, words: &'static str| {
        let key = context.key(action).to_uppercase();
        let key = if key.is_empty() { "No key".into() } else { key };
        let cap = Span::styled(format!(" {key} "), side_style(side, theme).reversed());
        cap + Span::styled(words, theme.strong())
    };
    let keys = key_line(stretch, " stretch") + Line::default() + key_line(shrink, " shrink");
    let (x, y) = painter.point(0, 26);
    let room = Rect { y: painter.canvas.cell_at(x, y).y, height: 5, ..lane(&painter) };
    let card = room.centered_horizontally(Length((keys.width() + 4).saturating_as()));
    painter.darken(card);
    painter.render(buffer);
    keys.render(card.inner(Margin::new(2, 1)), buffer);
}

/// Renders a half during the count of three.
fn render_count(count: &str, picture: WorldPicture, mut painter: Painter, buffer: &mut Buffer) {
    let line = get_ready(count, painter.theme);
    if picture.tick > 0 {
        // After a pause, a large digit would hide whoever is in the lane.
        painter.render(buffer);
        return caption::render_in_lane(picture, &painter, buffer, line);
    }
    let digit = painter.lettering(count, Font::Large, colours::GOLD);
    let digit = digit.fitted(painter.canvas.width(), painter.scaled(14));
    let (middle, top) = painter.point(12, 36);
    digit.paint(&mut painter.canvas, middle, top);
    painter.render(buffer);
    let centre = painter.canvas.cell_at(middle, top + digit.height() + 3);
    Label { theme: painter.theme, centre, line }.render(painter.canvas.area(), buffer);
}

/// Bold text in the colour of `side`. A coat is too pale for a light theme, which has its own.
fn side_style(side: Side, theme: Theme) -> Style {
    if theme == theme.on_dark() {
        Style::new().fg(side_colour(side).at_depth(theme.depth)).bold()
    } else {
        theme.series(side as usize).bold()
    }
}

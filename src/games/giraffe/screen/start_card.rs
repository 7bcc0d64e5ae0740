//! The card before a game: how to play, the mode, and what is at stake.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Layout, Margin, Rect},
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    bindings::{
        FEWER_LIVES, LONGER_NECK, MORE_LIVES, NECK_DOWN, NECK_UP, SHORTER_NECK, STRETCH,
        TWO_PLAYERS,
    },
    picture::{colours, lane},
    previous_bests::PreviousBests,
};
use crate::{
    app::{Context, settings::SOUND},
    art::{Font, Painter},
    games::giraffe::{
        rules::{ControlMode, DailyTry, Mode, RecordedGame, controls::Controls, lands::Stars},
        state,
    },
    ui::{
        Action, Theme,
        actions::{CONFIRM, NEXT_VIEW, TOGGLE_SOUND},
    },
};

/// The card's width in the smallest picture.
const WIDTH: i32 = 44;

pub struct StartCard<'a> {
    pub game: &'a RecordedGame,
    pub controls: &'a Controls,
    pub bests: &'a PreviousBests,
    /// Whether it shows the starting neck and lives, in place of the instructions.
    pub shows_options: bool,
    pub context: &'a Context,
}

impl StartCard<'_> {
    /// Renders `painter`'s picture, with the card between the player and the first giraffe.
    pub fn render(&self, mut painter: Painter, buffer: &mut Buffer) {
        let lines = if self.shows_options { self.options() } else { self.instructions() };
        let text = Text::from(lines).centered();
        let title = painter.lettering(self.game.run().mode.name(), Font::Large, colours::GOLD);
        let title = title.fitted(painter.scaled(48), painter.scaled(10));

        let lane = lane(&painter);
        let lane = Rect { width: painter.scaled(46).saturating_as(), ..lane }.intersection(lane);
        let title_rows = title.height() / 2 + 2;
        let card_rows = text.height().saturating_as::<i32>() + 2;
        let margin = (i32::from(lane.height) - title_rows - card_rows) / 4;
        let rows = [margin, title_rows, card_rows].map(|rows| Length(rows.saturating_as()));
        let [_, heading, card] = Layout::vertical(rows).areas(lane);
        let card =
            card.centered_horizontally(Length(painter.scaled(WIDTH).min(64).saturating_as()));

        let (middle, top) = painter.canvas.top_middle(heading);
        title.paint(&mut painter.canvas, middle, top + 1);
        painter.darken(card);
        painter.render(buffer);
        text.render(card.inner(Margin::new(1, 1)), buffer);
    }

    fn instructions(&self) -> Vec<Line<'static>> {
        let theme = self.context.theme.on_dark();
        let run = self.game.run();
        let (verb, rest) = if self.controls.mode == ControlMode::Toggle {
            ("Press ", " to stretch, again to shrink.")
        } else {
            ("Hold ", " to stretch, let go to shrink.")
        };
        let verb = Span::styled(verb, theme.accent());
        let mut lines = vec![verb + self.key(STRETCH) + self.words(rest)];
        if !self.controls.has_seen_release() {
            lines.push(exact_control(self.context, theme));
        }
        lines.push(self.words("Be level with each giraffe, and kiss.").into());
        lines.push(Line::default());

        let modes = Mode::ALL.map(|mode| {
            if mode == run.mode {
                Span::styled(format!(" ● {}", mode.name()), theme.strong())
            } else {
                Span::styled(format!(" ○ {}", mode.name()), theme.muted())
            }
        });
        lines.push([self.key(NEXT_VIEW)].into_iter().chain(modes).collect());
        lines.push(self.words(self.stakes()).into());
        if let Some(land) = self.bests.other_land(run) {
            let offer = format!(" start at {}", land.name().to_lowercase());
            lines.push(self.key(CONFIRM) + self.words(offer));
        }
        if !self.context.keymap.keys(TWO_PLAYERS).is_empty() {
            lines.push(self.key(TWO_PLAYERS) + self.words(" two players"));
        }
        let sound = if self.context.settings.is_on(&SOUND) { "on" } else { "off" };
        let last = Span::styled(format!(" sound is {sound} · seed {}", run.seed), theme.muted());
        lines.push(self.key(TOGGLE_SOUND) + last);
        lines
    }

    fn options(&self) -> Vec<Line<'static>> {
        let start = self.game.run().start;
        let row = |name: &str, value: u8, less, more| {
            let value = self.words(format!(" {name:<6}{value:>3} "));
            self.key(less) + value + self.key(more)
        };
        vec![
            self.words("How do you want to start?").into(),
            Line::default(),
            row("Neck", start.neck, SHORTER_NECK, LONGER_NECK),
            row("Lives", start.lives, FEWER_LIVES, MORE_LIVES),
            Line::default(),
            self.words(self.stakes()).into(),
            self.key(CONFIRM) + self.words(" done"),
        ]
    }

    /// What there is to play for.
    fn stakes(&self) -> String {
        let run = self.game.run();
        let stars = Stars::total(&self.bests.stars);
        match (run.mode, run.daily, self.bests.daily_try) {
            (Mode::Journey, ..) if !run.wins_stars() => "This start wins no stars".into(),
            (Mode::Journey, ..)
                if let (2.., Some(land)) = (run.start.land, self.game.world().land()) =>
            {
                format!("From {}", land.name().to_lowercase())
            }
            (Mode::Journey, ..) if stars == 0 => "Five lands, and then the Queen".into(),
            (Mode::Journey, ..) => format!("★ {stars} of 15 stars so far"),
            (Mode::Daily, ..) if state::runs(self.context).is_none() => "Reading your runs…".into(),
            (Mode::Daily, Some(date), DailyTry::First { .. }) => format!("{date}: this try counts"),
            (Mode::Daily, ..) => "Practice: only the first try counts".into(),
            (Mode::Classic, Some(date), _) => format!("The endless herd of {date}"),
            (Mode::Classic, None, _) => "An endless herd".into(),
        }
    }

    fn key(&self, action: Action) -> Span<'static> {
        Span::styled(self.context.key(action), self.context.theme.on_dark().accent())
    }

    fn words(&self, words: impl Into<String>) -> Span<'static> {
        Span::styled(words.into(), self.context.theme.on_dark().text())
    }
}

/// A line that teaches the arrows, or the mouse if the player's own keys have taken an arrow.
pub fn exact_control(context: &Context, theme: Theme) -> Line<'static> {
    let up = context.key(NECK_UP);
    let down = context.key(NECK_DOWN);
    if up.is_empty() || down.is_empty() {
        return Line::styled("The mouse button works too, and is exact.", theme.text());
    }
    let [up, down] = [up, down].map(|key| Span::styled(key, theme.accent()));
    let words = |words| Span::styled(words, theme.text());
    words("Always exact: ") + up + words(" stretches, ") + down + words(" shrinks.")
}

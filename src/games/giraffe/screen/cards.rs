//! What the cards before and after a game say.

use std::time::Duration;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Layout, Margin, Rect},
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    GiraffeScreen, SCORE_COUNT_UP, STRETCH, goal,
    picture::{WorldPicture, colours, lane},
    result::ResultCard,
};
use crate::{
    app::settings::SOUND,
    app::{Context, Screen},
    art::{Font, Painter},
    games::giraffe::rules::{ControlMode, DailyTry, Mode, lands::Stars},
    games::giraffe::state,
    text::figures::grouped,
    ui::actions::{NEXT_VIEW, TOGGLE_SOUND},
};

/// The width of the card before a game, in the smallest picture.
const CARD_WIDTH: i32 = 44;

impl GiraffeScreen {
    /// Draws the picture with a card between the player and the first giraffe.
    pub(super) fn render_start(
        &self,
        mut painter: Painter,
        buffer: &mut Buffer,
        context: &Context,
    ) {
        let lane = lane(&painter);
        let mode = self.game.run().mode;
        let width = painter.scaled(CARD_WIDTH).min(64);
        let title = painter.lettering(mode.name(), Font::Large, colours::GOLD);
        let title = title.fitted(painter.scaled(48), painter.scaled(10));
        let text = Text::from(self.instructions(context)).centered();
        let heights = [title.height() / 2 + 2, text.height().saturating_as::<i32>() + 2];
        let lane = Rect { width: painter.scaled(46).saturating_as(), ..lane }.intersection(lane);
        let top = (i32::from(lane.height) - heights[0] - heights[1]) / 4;
        let rows = [top, heights[0], heights[1]].map(|rows| Length(rows.saturating_as()));
        let [_, heading, card] = Layout::vertical(rows).areas(lane);
        let card = card.centered_horizontally(Length(width.saturating_as()));
        let (middle, top) = painter.canvas.top_middle(heading);
        title.paint(&mut painter.canvas, middle, top + 1);
        painter.darken(card);
        painter.render(buffer);
        text.render(card.inner(Margin::new(1, 1)), buffer);
    }

    fn instructions(&self, context: &Context) -> Vec<Line<'static>> {
        let theme = context.theme.on_dark();
        let run = self.game.run();
        let (verb, rest) = match self.controls.mode {
            ControlMode::Toggle => ("Press", " to stretch, again to shrink."),
            ControlMode::Hold => ("Hold", " to stretch, let go to shrink."),
        };
        let key = Span::styled(format!("{verb} {}", context.key(STRETCH)), theme.accent());
        let mut lines = vec![
            Line::from_iter([key, Span::styled(rest, theme.text())]),
            Line::styled("Be level with each giraffe, and kiss.", theme.text()),
        ];
        if self.controls.mode == ControlMode::Hold && !self.controls.sees_releases {
            lines.push(Line::styled("The mouse button works too, and is exact.", theme.muted()));
        }
        let modes = Mode::ALL.map(|mode| {
            if mode == run.mode {
                Span::styled(format!(" ● {}", mode.name()), theme.strong())
            } else {
                Span::styled(format!(" ○ {}", mode.name()), theme.muted())
            }
        });
        let key = |action| Span::styled(context.key(action), theme.accent());
        let sound = if context.settings.is_on(&SOUND) { "on" } else { "off" };
        let last = format!(" sound is {sound} · seed {}", run.seed);
        lines.extend([
            Line::default(),
            [key(NEXT_VIEW)].into_iter().chain(modes).collect(),
            Line::styled(self.stakes(context), theme.text()),
            Line::from_iter([key(TOGGLE_SOUND), Span::styled(last, theme.muted())]),
        ]);
        lines
    }

    /// What there is to play for.
    fn stakes(&self, context: &Context) -> String {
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
            (Mode::Daily, ..) if state::runs(context).is_none() => "Reading your runs…".into(),
            (Mode::Daily, Some(date), DailyTry::First { .. }) => format!("{date}: this try counts"),
            (Mode::Daily, ..) => "Practice: only the first try counts".into(),
            (Mode::Classic, Some(date), _) => format!("The endless herd of {date}"),
            (Mode::Classic, None, _) => "An endless herd".into(),
        }
    }

    /// The card after a game, once it has been shown for some time.
    pub(super) fn result<'a>(
        &self,
        picture: WorldPicture<'a>,
        shown_for: Duration,
        context: &Context,
    ) -> ResultCard<'a> {
        let theme = context.theme.on_dark();
        let run = self.game.run();
        let standing = match self.bests.best {
            _ if self.bests.is_practice(run) => Line::styled("Practice", theme.muted()),
            _ if let DailyTry::First { days_in_a_row: days @ 2.. } = self.bests.daily_try => {
                let best = if self.is_new_best() { ", and a new best" } else { "" };
                Line::styled(format!("★ {days} days in a row{best} ★"), theme.warning())
            }
            _ if self.is_new_best() => Line::styled("★ A new best! ★", theme.warning()),
            Some(best) => Line::styled(format!("Your best is {}", grouped(best)), theme.muted()),
            None => Line::default(),
        };
        // The card repeats the footer's first offers, in the same words.
        let offers = self.bindings().into_iter().take(2).flat_map(|binding| {
            let key = Span::styled(format!("  {}", context.key(binding.action)), theme.accent());
            [key, Span::styled(format!(" {}  ", binding.footer), theme.text())]
        });
        let prompt = match self.has_copied {
            _ if self.is_demo => Line::default(),
            true => Line::styled("Copied, if allowed. Quitting prints it too.", theme.text()),
            false => offers.collect(),
        };
        let goal = goal::next(run, self.game.world(), &self.bests).filter(|_| !self.is_demo);
        let counted =
            if theme.reduced_motion { 1.0 } else { shown_for.div_duration_f32(SCORE_COUNT_UP) };
        let card = ResultCard::new(picture, context.theme);
        ResultCard {
            herd: run.daily.map_or(card.herd, |date| date.to_string()),
            standing,
            shared: run.lines_to_share(self.bests.daily_try).into_iter().skip(1).collect(),
            goal: goal.map(|goal| Line::styled(goal, theme.accent())),
            album: self.bests.album.map(|is_known| is_known || self.is_demo),
            prompt,
            counted: counted.min(1.0),
            ..card
        }
    }
}

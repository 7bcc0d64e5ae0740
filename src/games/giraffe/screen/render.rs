//! Drawing the game in each phase: the card before it, the picture, and the result.

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    GET_READY, GiraffeScreen, LOSING, Phase, SCORE_COUNT_UP,
    bindings::{NECK_DOWN, NECK_UP, STRETCH},
    caption::{self, News, count_of_three, get_ready},
    picture::{Marks, WorldPicture, colours, lane},
    result::ResultCard,
    start_card::{StartCard, exact_control},
    status, ticks_in,
};
use crate::{
    app::{Context, Screen},
    art::Font,
    games::giraffe::{
        rules::{ControlMode, DailyTry, events::MeetingOutcome, stampede::MarkTiming},
        settings::worn_look,
    },
    text::figures::grouped,
    ui::{
        Theme,
        actions::{BACK, PAUSE},
        widgets::Popup,
    },
};

/// The player is coached until this many kisses.
const COACHED_KISSES: u32 = 2;

impl GiraffeScreen {
    pub(super) fn render_game(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let picture = self.picture(context);
        let body = status::render(area, buffer, theme, picture.world, self.status_note(theme));
        if let Phase::Over { since } = self.phase {
            let card = self.result_card(picture, self.clock.saturating_sub(since), context);
            return card.render(body, buffer);
        }
        let mut painter = picture.paint(body, theme);
        match self.phase {
            Phase::Waiting | Phase::Options => {
                let Self { game, controls, bests, .. } = self;
                let shows_options = self.phase == Phase::Options;
                StartCard { game, controls, bests, shows_options, context }.render(painter, buffer);
            }
            Phase::Paused => {
                painter.render(buffer);
                let go_on = context.key(PAUSE);
                let words = format!("Press {go_on} to go on, or {} to leave.", context.key(BACK));
                let area = Rect { height: 5, ..lane(&painter) };
                Popup::new(theme, "Paused", words).render(area, buffer);
            }
            Phase::Ready { since } => {
                let count = count_of_three(self.clock.saturating_sub(since), GET_READY);
                let (x, y) = (painter.origin_x - painter.scaled(20), painter.scaled(3));
                let digit = painter.lettering(count, Font::Large, colours::GOLD);
                digit.paint(&mut painter.canvas, x, y);
                painter.render(buffer);
                caption::render_in_lane(picture, &painter, buffer, get_ready(count, theme));
            }
            _ => {
                painter.render(buffer);
                let lane_caption = self
                    .arrows_lesson(context)
                    .or_else(|| News::of(picture, theme).for_the_lane())
                    .or_else(|| Some(Line::styled(self.coaching(context)?, theme.strong())));
                caption::render(picture, &painter, buffer, lane_caption);
            }
        }
    }

    fn picture(&self, context: &Context) -> WorldPicture<'_> {
        let world = self.game.world();
        let since_end = match self.phase {
            Phase::Losing { since } | Phase::Celebrating { since } => {
                self.clock.saturating_sub(since)
            }
            Phase::Over { .. } => LOSING,
            _ => Duration::ZERO,
        };
        let timing = if self.is_demo { MarkTiming::EXACT } else { self.controls.mark_timing() };
        WorldPicture {
            ghost_row: self.ghost.as_ref().and_then(|ghost| ghost.row(world)),
            worn: worn_look(&context.settings),
            marks: Some(Marks { timing, mode: self.controls.last_used() }),
            ..WorldPicture::new(world, world.tick + ticks_in(since_end))
        }
    }

    /// The right end of the status line.
    fn status_note(&self, theme: Theme) -> Line<'static> {
        let lead = self.ghost.as_ref().map(|ghost| ghost.points_ahead(self.game.world()));
        match (lead, self.bests.best) {
            (None | Some(0), _) if !self.is_demo && self.bests.is_practice(self.game.run()) => {
                Line::styled("Practice", theme.muted())
            }
            (Some(0), _) => Line::styled("Level with Ghost", theme.muted()),
            (Some(lead @ 1..), _) => {
                Line::styled(format!("{lead} ahead of Ghost"), theme.series(3))
            }
            (Some(lead), _) => Line::styled(format!("{} behind Ghost", -lead), theme.warning()),
            _ if self.is_demo => Line::styled("Autopilot", theme.muted()),
            (_, Some(_)) if self.is_new_best() => Line::styled("★ New best", theme.accent()),
            (_, Some(best)) => Line::styled(format!("Best {best}"), theme.muted()),
            (_, None) => Line::default(),
        }
    }

    fn is_new_best(&self) -> bool {
        !self.is_demo && self.bests.is_beaten_by(self.game.run(), self.game.world().score)
    }

    /// The caption after a miss that the repeat delay caused, until the player takes its advice.
    fn arrows_lesson(&self, context: &Context) -> Option<Line<'static>> {
        let world = self.game.world();
        let meeting = world.meetings.back()?;
        let MeetingOutcome::Miss { was_too_high } = meeting.outcome else { return None };
        let is_due = self.repeat_delay_miss == Some(meeting.tick)
            && world.tick < meeting.tick + caption::SENTENCE_TICKS
            && self.controls.last_used() == ControlMode::Hold;
        if !is_due {
            return None;
        }
        let miss = [caption::miss(was_too_high, context.theme), Span::raw("  ")];
        Some(miss.into_iter().chain(exact_control(context, context.theme)).collect())
    }

    /// What a newcomer should do about the giraffe or the stampede in sight.
    fn coaching(&self, context: &Context) -> Option<String> {
        if self.is_demo {
            return None;
        }
        let world = self.game.world();
        let [key, up, down] = [STRETCH, NECK_UP, NECK_DOWN].map(|action| context.key(action));
        let control = self.controls.last_used();
        if let Some(met) = world.stampede() {
            let is_coming = world.crossing().is_some() && world.tick < met.stampede.starts;
            return is_coming.then(|| match control {
                ControlMode::Hold => format!("Hold {key} at ▲, and let go at ▼"),
                ControlMode::Toggle => format!("Press {key} as each arrow reaches your lips"),
                ControlMode::Arrows => format!("Press {up} at ▲, and {down} at ▼"),
            });
        }
        let is_in_sight = world.tick + world.target.sight >= world.target.arrives;
        let is_next = is_in_sight && world.items_ahead().next().is_none() && !world.is_over();
        if world.kisses >= COACHED_KISSES || !is_next {
            return None;
        }
        let above = world.row() - world.target.row_at(world.tick, &world.tuning);
        Some(match control {
            _ if above.abs() <= world.tuning.reach.into() => "♥ This is the height".into(),
            ControlMode::Hold if above < 0 => format!("▲ Hold {key} to reach the dots"),
            ControlMode::Hold => "▼ Let go to sink to the dots".into(),
            ControlMode::Toggle if above < 0 => "▲ Stretch up to the dots".into(),
            ControlMode::Toggle => "▼ Sink down to the dots".into(),
            ControlMode::Arrows if above < 0 => format!("▲ Press {up} to reach the dots"),
            ControlMode::Arrows => format!("▼ Press {down} to sink to the dots"),
        })
    }

    fn result_card<'a>(
        &self,
        picture: WorldPicture<'a>,
        shown_for: Duration,
        context: &Context,
    ) -> ResultCard<'a> {
        let theme = context.theme.on_dark();
        let run = self.game.run();
        let goal = if self.is_demo { None } else { self.bests.next_goal(run, picture.world) };
        let goal = goal.map(|goal| Line::styled(goal, theme.accent()));
        let count_up =
            if theme.reduced_motion { 1.0 } else { shown_for.div_duration_f32(SCORE_COUNT_UP) };
        let card = ResultCard::new(picture, context.theme);
        ResultCard {
            herd: run.daily.map_or(card.herd, |date| date.to_string()),
            standing: self.standing(theme),
            shared: run.lines_to_share(self.bests.daily_try).into_iter().skip(1).collect(),
            closing: goal.into_iter().chain(self.result_prompt(theme, context)).collect(),
            album: self.bests.album.map(|is_known| is_known || self.is_demo),
            count_up: count_up.min(1.0),
            ..card
        }
    }

    /// How the result compares with earlier ones.
    fn standing(&self, theme: Theme) -> Option<Line<'static>> {
        Some(if self.bests.is_practice(self.game.run()) {
            Line::styled("Practice", theme.muted())
        } else if let DailyTry::First { days_in_a_row: days @ 2.. } = self.bests.daily_try {
            let best = if self.is_new_best() { ", and a new best" } else { "" };
            Line::styled(format!("★ {days} days in a row{best} ★"), theme.warning())
        } else if self.is_new_best() {
            Line::styled("★ A new best! ★", theme.warning())
        } else {
            Line::styled(format!("Your best is {}", grouped(self.bests.best?)), theme.muted())
        })
    }

    /// The footer's first two offers again, in the same words.
    fn result_prompt(&self, theme: Theme, context: &Context) -> Option<Line<'static>> {
        if self.is_demo {
            return None;
        }
        if self.has_copied {
            return Some(Line::styled("Copied, if allowed. Quitting prints it too.", theme.text()));
        }
        let mut line = Line::default();
        for binding in self.bindings().into_iter().take(2) {
            let key = context.key(binding.action);
            line.push_span(Span::styled(format!("  {key}"), theme.accent()));
            line.push_span(Span::styled(format!(" {}  ", binding.footer), theme.text()));
        }
        Some(line)
    }
}

//! The coach's review of a finished game: a chart of the chance after each choice, and what moved it.

use az::Az;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};

use super::{log, scene::Scene};
use crate::{
    games::{
        duel::rules::{Attempt, Coach, Decision, Review, wording},
        fight::picture::FightPicture,
    },
    ui::{
        Theme,
        actions::{CONFIRM, COPY},
        plot::{Measure, Plot},
        widgets::{self, Panel},
    },
};

/// The rows that the review needs.
const MIN_HEIGHT: u16 = 9;

/// Where the picture and the review go.
fn areas(area: Rect) -> [Rect; 2] {
    let body = widgets::below(area, 1);
    Layout::vertical([Length(FightPicture::rows(body, MIN_HEIGHT)), Fill(1)]).areas(body)
}

/// Where the log is when it shows, in place of the review.
pub fn log_area(area: Rect) -> Rect {
    let [_, panels] = areas(area);
    panels.inner(Margin::new(1, 0))
}

/// The last picture of a game, over its review or its log.
pub struct ReviewView<'a> {
    pub scene: Scene<'a>,
    /// How the result counts, such as `★ your best quest`.
    pub note: &'a str,
    /// What Enter does, such as `play again`.
    pub prompt: &'a str,
    /// The daily's lines to share, which take the chart's place. Any other game has none.
    pub share: &'a [String],
    pub has_copied: bool,
}

impl Widget for ReviewView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { scene, note, prompt, share, has_copied } = self;
        let Scene { context, game, .. } = scene;
        let theme = context.theme;
        let [picture, panels] = areas(area);
        let shows_log = scene.log_scroll.is_some();
        let header = scene.header(&wording::fight_result(game, 12));
        header.tabs(&["Review", "Log"], shows_log.into()).render_above(area, buffer);
        let (step, _) = scene.step();
        let frame = scene.picture.frame(theme, step.animation, 1.0).speech(scene.speech());
        let prompt = format!("▸ {}: {prompt}", context.key(CONFIRM));
        frame.caption(Some(prompt)).render(picture, buffer);
        match scene.coach {
            Some(coach) if !shows_log => {
                let copy = if has_copied {
                    "Copied".into()
                } else {
                    format!("{}: copy", context.key(COPY))
                };
                ReviewPanels { theme, game, coach, note, share, copy }.render(panels, buffer);
            }
            _ => log::of(scene, log_area(area)).render(log_area(area), buffer),
        }
    }
}

/// The review of a game that is over.
struct ReviewPanels<'a> {
    theme: Theme,
    game: &'a Attempt,
    coach: &'a Coach,
    /// A word or two on how the result counts.
    note: &'a str,
    share: &'a [String],
    /// How to copy `share`, or that it has been copied.
    copy: String,
}

impl Widget for ReviewPanels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let review = Review::new(self.game, self.coach);
        let [chart, skill_and_luck] =
            Layout::horizontal([Fill(1), Length((area.width * 2 / 5).clamp(42, 56))]).areas(area);
        match self.share.split_first() {
            // The header already has what the first line says.
            Some((_, lines)) => {
                let inside = Panel::new(self.theme, "To share")
                    .note(&self.copy)
                    .render_around(chart, buffer);
                let lines = lines.iter().map(|line| coloured(line, self.theme));
                lines.collect::<Text>().render(inside, buffer);
            }
            None => self.render_chart(&review, chart, buffer),
        }
        self.render_skill_and_luck(&review, skill_and_luck, buffer);
    }
}

/// A line to share, with each mark in the colour that its verdict has in the log.
fn coloured(line: &str, theme: Theme) -> Line<'static> {
    let style = |letter| match letter {
        '★' | '✓' => theme.series(3),
        '✗' => theme.warning(),
        _ => theme.text(),
    };
    line.chars().map(|letter| Span::styled(letter.to_string(), style(letter))).collect()
}

impl ReviewPanels<'_> {
    fn render_chart(&self, review: &Review, area: Rect, buffer: &mut Buffer) {
        let xs: Vec<i64> = (0..review.chances.len().az()).collect();
        let decisions = (1..).zip(self.game.decisions());
        let picks = decisions.filter(|(_, decision)| matches!(decision, Decision::Pick(_)));
        let new_foes: Vec<i64> = picks.map(|(index, _)| index).collect();
        let cursor = review.costliest.map(|(index, _)| index.az());
        let note = match (cursor.is_some(), new_foes.is_empty() || area.width < 50) {
            (true, true) => "↑ costliest",
            (true, false) => "↑ costliest  ┊ next foe",
            (false, _) if new_foes.is_empty() => "",
            (false, _) => "┊ next foe",
        };
        let inside =
            Panel::new(self.theme, "Chance over time").note(note).render_around(area, buffer);
        Plot {
            theme: self.theme,
            xs: &xs,
            lines: std::slice::from_ref(&review.chances),
            measure: Measure::Chance,
            markers: &new_foes,
            cursor,
        }
        .render(inside, buffer);
    }

    fn render_skill_and_luck(&self, review: &Review, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let inside =
            Panel::new(theme, "Skill and luck").note(self.note).render_around(area, buffer);
        let rows = wording::account(review).map(|(label, figure)| {
            let style = match figure.chars().next() {
                Some('−') => theme.warning(),
                Some('+') => theme.series(3).bold(),
                _ => theme.strong(),
            };
            Row::new([Line::raw(label), Line::styled(figure, style).right_aligned()])
        });
        let costliest = wording::costliest(self.game.quest(), self.coach, review);
        let costliest = widgets::wrapped(&costliest, inside.width, theme.muted());
        let has_room = usize::from(inside.height) > rows.len() + costliest.len();
        let [table, words] =
            Layout::vertical([Length(4), Fill(1)]).spacing(u16::from(has_room)).areas(inside);
        Table::new(rows, [Fill(1), Length(14)]).render(table, buffer);
        Text::from(costliest).render(words, buffer);
    }
}

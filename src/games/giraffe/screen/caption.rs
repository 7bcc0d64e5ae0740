//! The text over the picture, which the game, its replay and a match share. There are three places:
//!
//! | Place | For | Example |
//! |---|---|---|
//! | The lane, near the heads but over none | A few words about the last moment | `▲ Too low` |
//! | The ground | A sentence, to read at leisure | `Slim: The weather up here? Cool.` |
//! | The top left corner | The meter: the next stampede's multiplier | `Stampede ×3` |
//!
//! The lane is the space to the right of the player, through which the herd comes.
//!
//! Nothing is stored. In each frame, [`News`] looks at how long ago things happened in the world.

use std::time::Duration;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::picture::{WorldPicture, lane, poster::star};
use crate::{
    art::Painter,
    games::giraffe::rules::{
        arrivals::{ItemKind, Kind},
        events::{LandResult, MeetingOutcome},
        world::World,
    },
    ui::{Theme, widgets::Label},
};

/// How long a word or two stays on screen, and how long a whole sentence does.
const WORD_TICKS: u32 = 190;
pub const SENTENCE_TICKS: u32 = 520;
/// Once a land is done, its stars are named until this age.
const STARS_TICKS: u32 = 380;
/// Then the next land is introduced, until this age.
const INTRODUCTION_TICKS: u32 = 1150;
/// The columns that a [`Label`] adds to its line.
const PADDING: usize = 2;

/// Renders one player's captions. The caller chooses `lane_caption`, since it may have advice to give.
pub fn render(
    picture: WorldPicture,
    painter: &Painter,
    buffer: &mut Buffer,
    lane_caption: Option<Line>,
) {
    render_meter(picture.world, painter, buffer);
    if let Some(line) = News::of(picture, painter.theme).for_the_ground() {
        render_on_ground(line, painter.canvas.area(), buffer, painter.theme);
    }
    if let Some(line) = lane_caption {
        render_in_lane(picture, painter, buffer, line);
    }
}

/// Renders the captions for one half of a match: a stampede's count, and short news that fits a row.
pub fn render_half(picture: WorldPicture, painter: &Painter, buffer: &mut Buffer) {
    let news = News::of(picture, painter.theme);
    if let Some(line) = news.stampede_count(STARS_TICKS) {
        render_on_ground(line, painter.canvas.area(), buffer, painter.theme);
    }
    let fits = |line: &Line| line.width() + PADDING <= lane(painter).width.into();
    if let Some(line) = news.for_the_lane().filter(fits) {
        render_in_lane(picture, painter, buffer, line);
    }
}

/// Renders `line` at the foot of `area`, where even a long one hides no giraffe.
pub fn render_on_ground(line: Line, area: Rect, buffer: &mut Buffer, theme: Theme) {
    // Only a tall picture has a row to spare under the caption.
    let margin = area.height / 30;
    let centre = Position::new(area.x + area.width / 2, area.bottom() - 1 - margin);
    Label { theme, centre, line }.render(area, buffer);
}

/// Renders `line` ahead of the player. If it is too long, it is broken between its spans.
pub fn render_in_lane(picture: WorldPicture, painter: &Painter, buffer: &mut Buffer, line: Line) {
    let room = lane(painter);
    let columns = usize::from(room.width).saturating_sub(PADDING);
    let mut rows: Vec<Line> = Vec::new();
    for span in line.spans {
        match rows.last_mut() {
            Some(row) if row.width() + span.width() <= columns => row.push_span(span),
            _ => rows.push(Line::from(span).style(line.style)),
        }
    }
    let top = picture.row_for_words(painter, rows.len().saturating_as());
    for (y, line) in (top..).zip(rows) {
        let centre = Position::new(room.x + room.width / 2, y);
        Label { theme: painter.theme, centre, line }.render(painter.canvas.area(), buffer);
    }
}

/// Renders the meter. In a land of eight giraffes, after two perfect kisses, it is:
///
/// ```text
/// Stampede ×3
/// ♥♥······
/// ```
fn render_meter(world: &World, painter: &Painter, buffer: &mut Buffer) {
    // The meter means nothing until a stampede has been met, and a land's stars need its corner.
    if world.stampedes.is_empty() || world.stampede().is_some() || world.interlude().is_some() {
        return;
    }
    let Some(meter) = world.stampede_meter() else { return };
    let theme = painter.theme;
    let area = painter.canvas.area();
    let multiplier = Span::styled(format!("×{}", 1 + meter.perfects), theme.accent());
    let title = Span::styled("Stampede ", theme.muted()) + multiplier;
    let hearts = Line::from_iter([
        Span::styled("♥".repeat(meter.perfects), theme.accent()),
        Span::styled("·".repeat(meter.giraffes.saturating_sub(meter.perfects)), theme.muted()),
        Span::raw(" ".repeat(title.width().saturating_sub(meter.giraffes))),
    ]);
    for (y, line) in (area.y..).zip([title, hearts]) {
        // A label is moved until it fits `area`, so this one ends up against the left edge.
        Label { theme, centre: Position::new(area.x, y), line }.render(area, buffer);
    }
}

/// What there is to say about a picture. Each method gives one kind of caption, or `None` unless
/// its event is recent.
pub struct News<'a> {
    picture: WorldPicture<'a>,
    world: &'a World,
    theme: Theme,
}

impl<'a> News<'a> {
    pub fn of(picture: WorldPicture<'a>, theme: Theme) -> Self {
        Self { picture, world: picture.world, theme }
    }

    /// The most important of the longer news.
    fn for_the_ground(&self) -> Option<Line<'static>> {
        if self.world.is_finished {
            // The daily ends on a stampede, whose count is all that the ending needs.
            return self.stampede_count(SENTENCE_TICKS);
        }
        self.stars_won()
            .or_else(|| self.stampede_count(WORD_TICKS))
            .or_else(|| self.new_land())
            .or_else(|| self.named_giraffe())
    }

    /// The most important of the short news.
    pub fn for_the_lane(&self) -> Option<Line<'static>> {
        if self.world.is_finished {
            return None;
        }
        self.peck()
            .or_else(|| self.miss())
            .or_else(|| self.leaf())
            .or_else(|| self.queen())
            .or_else(|| self.kiss_bonuses())
            .or_else(|| self.new_level())
    }

    /// `11 of 18 kissed  +1 ♥  ★ Get through  ☆ No miss or peck  ★ Every leaf`
    fn stars_won(&self) -> Option<Line<'static>> {
        let done = self.land_done_within(STARS_TICKS)?;
        let mut line = self.rewards_at(done.tick);
        let goals = done.stars.each().into_iter().zip(done.land.goals());
        line.extend(goals.map(|(is_won, goal)| star(is_won, goal, self.theme)));
        Some(line)
    }

    /// `All 25: double!`, for `ticks` after a stampede has ended.
    fn stampede_count(&self, ticks: u32) -> Option<Line<'static>> {
        let met = self.world.stampedes.last()?;
        let ends = met.stampede.ends;
        (met.is_over && self.picture.age_of(ends) < ticks).then(|| self.rewards_at(ends))
    }

    fn peck(&self) -> Option<Line<'static>> {
        let line = Line::styled("Pecked! The streak is over", self.theme.warning());
        self.picture.has_touched_within(WORD_TICKS, ItemKind::Ostrich).then_some(line)
    }

    fn miss(&self) -> Option<Line<'static>> {
        match self.picture.meeting_within(WORD_TICKS)?.outcome {
            MeetingOutcome::Miss { was_too_high } => Some(miss(was_too_high, self.theme).into()),
            MeetingOutcome::Kiss(_) | MeetingOutcome::WalkedOn => None,
        }
    }

    /// `The storm: Trotters come fast, …`
    pub fn new_land(&self) -> Option<Line<'static>> {
        let done = self.land_done_within(INTRODUCTION_TICKS)?;
        let land = self.world.land()?;
        let is_due = self.picture.age_of(done.tick) >= STARS_TICKS;
        is_due.then(|| self.speech(land.name(), land.advice()))
    }

    /// `Slim: The weather up here? Cool.`
    fn named_giraffe(&self) -> Option<Line<'static>> {
        let meeting = self.picture.meeting_within(SENTENCE_TICKS)?;
        let profile = meeting.giraffe.look?.profile();
        meeting.kiss().is_some().then(|| self.speech(profile.name, profile.line))
    }

    fn leaf(&self) -> Option<Line<'static>> {
        let line = Line::styled("A leaf! The next kiss is worth triple", self.theme.series(3));
        self.picture.has_touched_within(WORD_TICKS, ItemKind::Leaf).then_some(line)
    }

    /// What the Queen says as she offers each kiss.
    fn queen(&self) -> Option<Line<'static>> {
        let target = &self.world.target;
        let is_in_sight = target.distance(self.picture.tick) < 1.0;
        if target.kind != Kind::Queen || !is_in_sight || self.world.is_over() {
            return None;
        }
        // She moves on to her next pose only after a kiss.
        let was_missed = self.world.meetings.back()?.giraffe.place() == target.place();
        let words = match target.pose {
            _ if was_missed => "That was no kiss. Once more.",
            0 => "Three kisses, if you please.",
            1 => "Again. Over here.",
            _ => "And one for the crown.",
        };
        Some(self.speech("The Queen", words))
    }

    /// `Perfect!  Leaf ×3  +1 ♥`, or whichever of those the last kiss earned.
    fn kiss_bonuses(&self) -> Option<Line<'static>> {
        let kiss = self.picture.meeting_within(WORD_TICKS)?.kiss()?;
        let mut line = Line::default();
        if kiss.is_perfect {
            line.push_span(Span::styled(" Perfect! ", self.theme.accent()));
        }
        if kiss.with_leaf {
            line.push_span(Span::styled(" Leaf ×3 ", self.theme.series(3)));
        }
        if kiss.gave_life {
            line.push_span(self.life_back());
        }
        (line.width() > 0).then_some(line)
    }

    /// `Level 4: trotters`, in the classic game.
    fn new_level(&self) -> Option<Line<'static>> {
        let level = self.world.level();
        let level_before = self.picture.meeting_within(SENTENCE_TICKS)?.giraffe.level;
        if self.world.land().is_some() || level == level_before {
            return None;
        }
        let tuning = &self.world.tuning;
        let newcomers = [
            (tuning.calf, "calves"),
            (tuning.giant, "giants, and a golden one gives a life back"),
            (tuning.trotter, "trotters"),
            (tuning.bobber, "some bob their heads"),
            (tuning.partner, "close pairs"),
        ];
        let words = match newcomers.iter().find(|(kind, _)| u32::from(kind.from_level) == level) {
            Some((_, who)) => format!("Level {level}: {who}"),
            None => format!("Level {level}"),
        };
        Some(Line::styled(words, self.theme.strong()))
    }

    /// `11 of 18 kissed  +1 ♥`: the count of any stampede that ended at `tick`, and any life that
    /// was given back then.
    fn rewards_at(&self, tick: u32) -> Line<'static> {
        let mut line = Line::default();
        if let Some(met) = self.world.stampedes.last().filter(|met| met.stampede.ends == tick) {
            let all = met.stampede.heads.len();
            line.push_span(if met.is_whole() {
                Span::styled(format!(" All {all}: double! "), self.theme.accent())
            } else {
                Span::styled(format!(" {} of {all} kissed ", met.kiss_count()), self.theme.text())
            });
        }
        if self.world.life_given_at == Some(tick) {
            line.push_span(self.life_back());
        }
        line
    }

    fn life_back(&self) -> Span<'static> {
        Span::styled(" +1 ♥ ", self.theme.warning())
    }

    fn speech(&self, speaker: &str, words: &'static str) -> Line<'static> {
        let speaker = Span::styled(format!("{speaker}: "), self.theme.accent());
        speaker + Span::styled(words, self.theme.text())
    }

    /// The last land, if it was done less than `ticks` ago.
    fn land_done_within(&self, ticks: u32) -> Option<&LandResult> {
        self.world.lands_done.last().filter(|done| self.picture.age_of(done.tick) < ticks)
    }
}

/// What was wrong with the neck at a miss. The arrow points the way that it should have gone.
pub fn miss(was_too_high: bool, theme: Theme) -> Span<'static> {
    Span::styled(if was_too_high { "▼ Too high" } else { "▲ Too low" }, theme.warning())
}

/// The number that shows once `elapsed` has passed, in a count of three that takes `length`.
pub fn count_of_three(elapsed: Duration, length: Duration) -> &'static str {
    match elapsed {
        _ if elapsed < length / 3 => "3",
        _ if elapsed < length * 2 / 3 => "2",
        _ => "1",
    }
}

pub fn get_ready(count: &str, theme: Theme) -> Line<'static> {
    Line::styled(format!("Get ready… {count}"), theme.accent())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::giraffe::rules::{Mode, Run, Start, autopilot, world::NeckMove},
        ui::{ColourDepth, ThemeName},
    };

    #[test]
    fn the_queen_asks_again_only_while_there_is_a_life_left() {
        let hills = Run::new(Mode::Journey, 7.into(), Start { lives: 2, land: 5, neck: 20 });
        let game = autopilot::play_run(&hills, u32::MAX);
        let mut world = game.run().world_at(game.world().stampedes[0].stampede.ends);
        let theme = Theme::new(ThemeName::Dark, ColourDepth::TrueColour, false);
        for expected in [Some("The Queen: That was no kiss. Once more."), None] {
            world.advance(NeckMove::Shrink, world.target.passes - world.tick);
            let picture = WorldPicture::new(&world, world.tick + WORD_TICKS);
            let said = News::of(picture, theme).for_the_lane();
            assert_eq!(said.map(|line| line.to_string()).as_deref(), expected);
        }
    }

    #[test]
    fn the_stampede_that_ends_the_daily_is_counted() {
        let game = autopilot::play(Mode::Daily, 7.into(), u32::MAX);
        let theme = Theme::new(ThemeName::Dark, ColourDepth::TrueColour, false);
        let picture = WorldPicture::new(game.world(), game.world().tick + WORD_TICKS);
        let said = News::of(picture, theme).for_the_ground().unwrap();
        assert_eq!(said.to_string(), " All 22: double! ");
    }
}

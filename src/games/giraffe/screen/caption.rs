//! The words in the picture, close to the heads but over none. The game and its replay share them.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::Position,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    meter,
    picture::{WorldPicture, lane},
};
use crate::{
    art::Painter,
    games::giraffe::rules::{
        arrivals::{ItemKind, Kind},
        events::{Kiss, LandResult, MeetingOutcome},
        world::World,
    },
    ui::{Theme, widgets::Label},
};

/// The ticks for which a word or two stays, and a whole sentence.
const WORD_TICKS: u32 = 190;
const SENTENCE_TICKS: u32 = 520;
/// The ticks after a land is crossed in which its stars are named, and then the next is introduced.
const STARS_TICKS: u32 = 380;
const INTRODUCTION_TICKS: u32 = 1150;

/// Renders the stampede's meter, and the news or else some advice.
pub fn render_all(
    picture: WorldPicture,
    painter: &Painter,
    buffer: &mut Buffer,
    advice: Option<Line<'static>>,
) {
    meter::render(picture.world, painter, buffer);
    if let Some(line) = news(picture, painter.theme).or(advice) {
        render(picture, painter, buffer, line);
    }
}

/// Renders a line in a picture's lane. One that is too long is broken between its spans.
pub fn render(picture: WorldPicture, painter: &Painter, buffer: &mut Buffer, line: Line) {
    let room = lane(painter);
    let mut rows: Vec<Line> = Vec::new();
    for span in line.spans {
        match rows.last_mut() {
            Some(row) if row.width() + span.width() + 2 <= room.width.into() => row.push_span(span),
            _ => rows.push(Line::from(span).style(line.style)),
        }
    }
    let top = picture.row_for_words(painter, rows.len().saturating_as());
    for (y, line) in (top..).zip(rows) {
        let centre = Position::new(room.x + room.width / 2, y);
        Label { theme: painter.theme, centre, line }.render(painter.canvas.area(), buffer);
    }
}

/// What there is to say about the moment, most pressing first.
fn news(picture: WorldPicture, theme: Theme) -> Option<Line<'static>> {
    let world = picture.world;
    let age = |tick: u32| picture.tick.saturating_sub(tick);
    let has_touched = |kind| picture.since_touch(kind).is_some_and(|age| age < WORD_TICKS);
    let last = world.meetings.back().filter(|_| !world.is_finished)?;
    let crossed = world.lands_done.last().filter(|done| age(done.tick) < INTRODUCTION_TICKS);
    let stampede_ended =
        world.stampedes.last().filter(|met| met.is_over).map(|met| met.stampede.ends);
    let speaker =
        last.giraffe.look.filter(|_| last.kiss().is_some() && age(last.tick) < SENTENCE_TICKS);
    let says = |who: &str, words: &str| {
        Line::from_iter([
            Span::styled(format!("{who}: "), theme.accent()),
            Span::styled(words.to_string(), theme.text()),
        ])
    };
    let outcome = Some(last.outcome).filter(|_| age(last.tick) < WORD_TICKS);
    let is_queen_offering = world.target.kind == Kind::Queen
        && world.target.distance(picture.tick) < 1.0
        && !world.is_over();
    Some(match (crossed, speaker, outcome) {
        (Some(done), ..) if age(done.tick) < STARS_TICKS => stars_won(*done, world, theme),
        _ if let Some(ended) = stampede_ended.filter(|&ended| age(ended) < WORD_TICKS) => {
            Line::from(stampede_result(world, ended, theme))
        }
        _ if has_touched(ItemKind::Ostrich) => {
            Line::styled("Pecked! The streak is over", theme.warning())
        }
        (.., Some(MeetingOutcome::Miss { was_too_high: true })) => {
            Line::styled("▼ Too high", theme.warning())
        }
        (.., Some(MeetingOutcome::Miss { was_too_high: false })) => {
            Line::styled("▲ Too low", theme.warning())
        }
        (Some(_), ..) => world.land().map(|land| says(land.name(), land.advice()))?,
        (_, Some(look), _) => says(look.profile().name, look.profile().line),
        _ if has_touched(ItemKind::Leaf) => {
            Line::styled("A leaf! The next kiss is worth triple", theme.series(3))
        }
        _ if is_queen_offering => {
            let words =
                ["Three kisses, if you please.", "Again. Over here.", "And one for the crown."];
            let is_again = last.giraffe.place() == world.target.place();
            let words = words.get(az::cast::<_, usize>(world.target.pose))?;
            says("The Queen", if is_again { "That was no kiss. Once more." } else { words })
        }
        (.., Some(MeetingOutcome::Kiss(kiss)))
            if kiss.is_perfect || kiss.with_leaf || kiss.gave_life =>
        {
            bonuses(kiss, theme)
        }
        _ => Line::styled(
            new_level(world).filter(|_| age(last.tick) < SENTENCE_TICKS)?,
            theme.strong(),
        ),
    })
}

fn stars_won(done: LandResult, world: &World, theme: Theme) -> Line<'static> {
    let stars = done.stars.each().into_iter().zip(done.land.goals()).map(|(is_won, goal)| {
        if is_won {
            Span::styled(format!(" ★ {goal} "), theme.accent())
        } else {
            Span::styled(format!(" ☆ {goal} "), theme.muted())
        }
    });
    stampede_result(world, done.tick, theme).into_iter().chain(stars).collect()
}

/// What a stampede or a land that ended at some tick gave besides stars.
fn stampede_result(world: &World, tick: u32, theme: Theme) -> Vec<Span<'static>> {
    let stampede = world.stampedes.last().filter(|met| met.stampede.ends == tick);
    let count = stampede.map(|met| match met.stampede.heads.len() {
        all if met.is_whole() => Span::styled(format!(" All {all}: double! "), theme.accent()),
        all => Span::styled(format!(" {} of {all} kissed ", met.kiss_count()), theme.text()),
    });
    let gave_life = world.life_given_at == Some(tick);
    count.into_iter().chain(gave_life.then(|| Span::styled(" +1 ♥ ", theme.warning()))).collect()
}

fn bonuses(kiss: Kiss, theme: Theme) -> Line<'static> {
    let perfect = kiss.is_perfect.then(|| Span::styled(" Perfect! ", theme.accent()));
    let leaf = kiss.with_leaf.then(|| Span::styled(" Leaf ×3 ", theme.series(3)));
    let life = kiss.gave_life.then(|| Span::styled(" +1 ♥ ", theme.warning()));
    [perfect, leaf, life].into_iter().flatten().collect()
}

/// In the classic game, the level that the last meeting began, and what is new in it.
fn new_level(world: &World) -> Option<String> {
    let level = world.level();
    let tuning = &world.tuning;
    let newcomers = [
        (tuning.calf, ": calves"),
        (tuning.giant, ": giants, and a golden one gives a life back"),
        (tuning.trotter, ": trotters"),
        (tuning.bobber, ": some bob their heads"),
        (tuning.partner, ": close pairs"),
    ];
    let news = newcomers.iter().find(|(rarity, _)| u32::from(rarity.from_level) == level);
    let is_new = world.land().is_none() && world.meetings.back()?.giraffe.level < level;
    is_new.then(|| format!("Level {level}{}", news.map_or("", |(_, words)| words)))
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
            let said = news(WorldPicture::new(&world, world.tick + WORD_TICKS), theme);
            assert_eq!(said.map(|line| line.to_string()).as_deref(), expected);
        }
    }
}

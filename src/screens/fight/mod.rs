//! The picture that the battle and the duel share, and the bars and log round it.

mod animation;
mod assets;
mod bars;
mod blow;
mod effects;
mod fighter;
mod layout;
mod log;
mod parts;
mod place;
mod pose;
mod script;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    text::{Line, Text},
    widgets::Widget,
};

pub use animation::Animation;
pub use bars::{Health, HealthBars, OddsBar};
pub use blow::{Blow, BlowKind, IMPACT};
use fighter::FighterSprites;
pub use pose::Pose;
use layout::{MIN_HEIGHT, MIN_WIDTH, fight_painter, home};
pub use log::Log;
use place::Place;
pub use script::{Script, Step};

use crate::{
    art::Painter,
    ui::{
        Theme,
        widgets::{self, Label},
    },
};

/// The backdrop for fighters who have none of their own.
pub const FIELD: &str = "field";

/// The sprite pixels that five fighters need side by side.
const FEAST_WIDTH: i32 = 78;

/// Two fighters and the place where they meet.
pub struct FightPicture {
    fighters: [FighterSprites; 2],
    place: &'static Place,
}

impl FightPicture {
    /// A picture of two fighters, whose names choose their looks, before a backdrop.
    pub fn new(names: [&str; 2], backdrop: &str) -> Self {
        Self { fighters: names.map(FighterSprites::named), place: Place::named(backdrop) }
    }

    /// One frame of an animation, some way through it, from 0 to 1.
    pub fn frame(&self, theme: Theme, animation: Animation, progress: f32) -> FightFrame<'_> {
        FightFrame { picture: self, theme, animation, progress, speech: None, caption: None }
    }

    /// The rows for the picture out of those that it shares with a log, which needs at least some.
    /// It takes about four fifths, or more if that lets the fighters be larger.
    pub fn rows(shared: Rect, log_rows: u16) -> u16 {
        let most = shared.height.saturating_sub(log_rows);
        let scale = (i32::from(most) * 2 / MIN_HEIGHT).min(i32::from(shared.width) / MIN_WIDTH);
        let wanted = scale.max(1) * (MIN_HEIGHT / 2 + 2);
        (shared.height / 5 * 4).max(wanted.saturating_as()).min(most)
    }
}

/// What the second side says, in a bubble.
pub struct Speech<'a> {
    pub title: String,
    pub words: &'a str,
    /// The colour behind the title.
    pub style: Style,
}

/// One frame of a [`FightPicture`].
pub struct FightFrame<'a> {
    picture: &'a FightPicture,
    theme: Theme,
    animation: Animation,
    progress: f32,
    speech: Option<Speech<'a>>,
    caption: Option<String>,
}

impl<'a> FightFrame<'a> {
    /// Adds a speech bubble.
    pub fn speech(self, speech: Option<Speech<'a>>) -> Self {
        Self { speech, ..self }
    }

    /// Adds a line on the ground in front of the fighters.
    pub fn caption(self, caption: Option<String>) -> Self {
        Self { caption, ..self }
    }
}

impl Widget for FightFrame<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { picture, theme, animation, progress, speech, caption } = self;
        let min_width = if animation == Animation::Feast { FEAST_WIDTH } else { MIN_WIDTH };
        let mut painter = fight_painter(area, theme, min_width);
        picture.paint(&mut painter, animation, progress);
        painter.render(buffer);
        if let Animation::Blow(blow) = animation
            && let Some(sum) = blow.sum(progress)
        {
            let (x, y) = blow.die_position(&painter);
            let centre = painter.canvas.cell_at(x, y - 4 * painter.backdrop_scale.floor() - 2);
            Label { theme, centre, line: Line::styled(sum, theme.strong()) }.render(area, buffer);
        }
        if let Some(caption) = caption {
            let centre = Position::new(area.x + area.width / 2, area.bottom());
            Label { theme, centre, line: Line::styled(caption, theme.accent()) }
                .render(area, buffer);
        }
        if let Some(speech) = speech {
            render_speech(&speech, &painter, area, buffer);
        }
    }
}

/// Renders a bubble above the fighters, with its tail towards the second side's head.
fn render_speech(speech: &Speech, painter: &Painter, area: Rect, buffer: &mut Buffer) {
    let theme = painter.theme;
    let text = Text::from_iter([
        Line::styled(speech.title.as_str(), speech.style.bold().reversed()),
        Line::styled(format!("“{}”", speech.words), theme.text().reversed()),
    ]);
    let width = (text.width() + 2).saturating_as::<u16>();
    let (x, y) = painter.point(home(painter, 1) - 7, 21);
    let tip = painter.canvas.cell_at(x, y);
    let bubble =
        Rect::new(tip.x.saturating_sub(width), tip.y.saturating_sub(2), width, 2).clamp(area);
    widgets::clear(bubble, buffer, theme);
    text.centered().render(bubble, buffer);
    let tail = Position::new(bubble.right().saturating_sub(1), bubble.bottom());
    if let Some(cell) = buffer.cell_mut(tail) {
        cell.set_symbol("◥").set_style(theme.text().not_reversed());
    }
}

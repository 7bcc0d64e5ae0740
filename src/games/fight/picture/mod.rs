//! The picture that the battle and the duel share, and the bars and log round it.
//!
//! A screen keeps a [`FightPicture`], and a [`Script`] of [`Animation`]s. For each frame it asks the
//! script which animation is playing, and renders `picture.frame(theme, animation, progress)`.
//!
//! A `side` is 0 for the fighter on the left, and 1 for the one on the right. A `progress` runs
//! from 0 to 1 through an animation.

mod animation;
mod bars;
mod blow;
mod die;
mod effects;
mod fighter;
mod log;
mod place;
mod portraits;
mod road;
mod script;
mod stage;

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
pub use die::{DiceTable, DieColour};
use effects::paint_icon;
pub use fighter::{FighterSprites, Pose};
pub use log::Log;
use place::Place;
pub use portraits::{Portrait, Portraits};
pub use road::{RoadPicture, SpoilIcon, Stop};
pub use script::{Script, Step};
use stage::{MIN_HEIGHT, MIN_WIDTH, fight_painter, home};

use crate::{
    art::{Canvas, Painter},
    ui::{
        Theme,
        widgets::{self, Label},
    },
};

/// The backdrop for fighters who have none of their own.
pub const FIELD: &str = "field";

/// The feast has five fighters side by side. This is their width in the art's pixels.
const FEAST_WIDTH: i32 = 78;

/// Two fighters and the place where they meet.
pub struct FightPicture {
    fighters: [FighterSprites; 2],
    place: &'static Place,
}

impl FightPicture {
    /// `names` choose the looks, and `backdrop` is a file in `assets/fight/backdrops`.
    pub fn new(names: [&str; 2], backdrop: &str) -> Self {
        Self { fighters: names.map(FighterSprites::named), place: Place::named(backdrop) }
    }

    /// Puts `outfit` on `side`, such as `["helm", "axe"]`.
    pub fn dress(&mut self, side: usize, outfit: &[&str]) {
        self.fighters[side].dress(outfit);
    }

    /// The frame of `animation` at `progress`.
    pub fn frame(&self, theme: Theme, animation: Animation, progress: f32) -> FightFrame<'_> {
        FightFrame {
            picture: self,
            theme,
            animation,
            progress,
            speech: None,
            caption: None,
            dice: None,
            spoils_at_work: Vec::new(),
        }
    }

    /// The picture's height in `area`, leaving at least `reserved` rows. It takes about four
    /// fifths, or more if that lets the fighters be larger.
    pub fn rows(area: Rect, reserved: u16) -> u16 {
        let least = Self::least_rows(area, reserved);
        let with_sky = least + least / 6;
        (area.height / 5 * 4).max(with_sky).min(area.height.saturating_sub(reserved))
    }

    /// The fighters grow by whole numbers. This is the height that they need at the largest scale
    /// that fits in `area` and leaves `reserved` rows.
    pub fn least_rows(area: Rect, reserved: u16) -> u16 {
        // A row is two pixels high.
        let most = i32::from(area.height.saturating_sub(reserved));
        let scale = (most * 2 / MIN_HEIGHT).min(i32::from(area.width) / MIN_WIDTH);
        (scale.max(1) * MIN_HEIGHT / 2).saturating_as()
    }
}

/// One frame of a [`FightPicture`].
pub struct FightFrame<'a> {
    picture: &'a FightPicture,
    theme: Theme,
    animation: Animation,
    progress: f32,
    speech: Option<&'a str>,
    caption: Option<String>,
    dice: Option<DiceTable>,
    spoils_at_work: Vec<&'a str>,
}

impl<'a> FightFrame<'a> {
    /// Adds what the second side says, in a bubble.
    pub fn speech(self, speech: Option<&'a str>) -> Self {
        Self { speech, ..self }
    }

    /// Adds both dice, under the picture.
    pub fn dice(self, dice: Option<DiceTable>) -> Self {
        Self { dice, ..self }
    }

    /// Adds the icons named in `spoils_at_work`, in the top left corner.
    pub fn spoils_at_work(self, spoils_at_work: Vec<&'a str>) -> Self {
        Self { spoils_at_work, ..self }
    }

    /// Adds a line on the ground in front of the fighters.
    pub fn caption(self, caption: Option<String>) -> Self {
        Self { caption, ..self }
    }
}

impl Widget for FightFrame<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { picture, theme, animation, progress, speech, caption, dice, spoils_at_work } =
            self;
        let min_width = if animation == Animation::Feast { FEAST_WIDTH } else { MIN_WIDTH };
        let mut painter = fight_painter(area, theme, min_width);
        if let Some(dice) = dice {
            // The dice lie under the picture, and may reach up into it.
            painter.canvas = Canvas::new(area.union(dice.area));
        }
        picture.paint(&mut painter, animation, progress);
        paint_spoils(&mut painter, &spoils_at_work);
        if let Some(dice) = dice {
            dice.paint(&mut painter);
        }
        painter.render(buffer);
        if let Animation::Blow(blow) = animation
            && let Some(die) = blow.die(&painter)
            && let Some(bonus) = blow.bonus_label(progress)
        {
            let (x, y) = die.centre;
            let centre = painter.canvas.cell_at(x, y - 4 * die.scale - 2);
            Label { theme, centre, line: Line::styled(bonus, theme.strong()) }.render(area, buffer);
        }
        if let Some(caption) = caption {
            let centre = Position::new(area.x + area.width / 2, area.bottom());
            Label { theme, centre, line: Line::styled(caption, theme.accent()) }
                .render(area, buffer);
        }
        if let Some(speech) = speech {
            render_speech(speech, &painter, area, buffer);
        }
    }
}

/// Paints the icons of `spoils` in a row from the top left corner.
fn paint_spoils(painter: &mut Painter, spoils: &[&str]) {
    let scale = painter.scale.smaller();
    let mut left = 2;
    for spoil in spoils {
        let sprite = painter.sprites.get(spoil, scale);
        let bottom = sprite.height() + 2;
        paint_icon(painter, spoil, (left + sprite.width() / 2, bottom), scale);
        left += sprite.width() + 2;
    }
}

/// Renders a bubble in the second side's half of the picture, with its tail towards that side.
fn render_speech(words: &str, painter: &Painter, area: Rect, buffer: &mut Buffer) {
    let theme = painter.theme;
    let half = Rect { x: area.x + area.width / 2, width: area.width / 2, ..area };
    let lines = widgets::wrapped(words, half.width.saturating_sub(2), Style::new());
    let text = Text::from(lines).style(theme.text().reversed());
    let width = (text.width() + 2).saturating_as::<u16>();
    let height = text.height().saturating_as();
    let (x, y) = painter.point(home(painter, 1) - 10, 22);
    let tip = painter.canvas.cell_at(x, y);
    let bubble = Rect::new(tip.x, tip.y.saturating_sub(height), width, height).clamp(half);
    widgets::clear(bubble, buffer, theme);
    text.centered().render(bubble, buffer);
    if let Some(cell) = buffer.cell_mut(Position::new(tip.x, bubble.bottom())) {
        cell.set_symbol("◥").set_style(theme.text().not_reversed());
    }
}

//! The two endings, both under fireworks. A journey ends on its last kiss, in the middle of the
//! picture. A match ends with a ceremony, in which the winner is crowned and the other cries.

use ratatui::layout::Rect;

use super::{
    WorldPicture,
    animals::animal_of,
    assets::{colours, look_sprite, palette, side_coat, side_colour},
    body::Animal,
    effects::paint_fireworks,
    layout::{WIDTH, free_sky, lips_y, world_painter},
    lerp, parade, scenery, share_of,
};
use crate::{
    art::{Brush, Font, Lettering, Painter},
    games::giraffe::rules::{lands::Land, two_players::Side},
    ui::Theme,
};

/// How long the ending lasts.
pub const ENDING_TICKS: u32 = 1300;
/// The ticks in which the couple comes to the middle, and then those in which the crown falls.
const GATHERING_TICKS: u32 = 220;
const CROWNING_TICKS: u32 = 200;
/// The row on which their heads end.
const COUPLES_ROW: i32 = 4;
/// With reduced motion, an ending stands still at this age.
const STILL_AGE: u32 = 600;

/// Paints the end of a finished course. The couple comes to the middle, and any crown is put on.
pub fn paint(picture: WorldPicture, painter: &mut Painter) {
    let world = picture.world;
    let theme = painter.theme;
    let age =
        if theme.reduced_motion { STILL_AGE } else { picture.tick.saturating_sub(world.tick) };
    let gathered = share_of(age, 0, GATHERING_TICKS);
    painter.origin_x = lerp(painter.origin_x, painter.canvas.width() / 2, gathered);
    let muzzle = painter.origin_x;
    let row = lerp(world.row(), COUPLES_ROW, gathered);

    let scenery = picture.scenery(theme);
    scenery::paint_distance(painter, &scenery);
    parade::paint_ranks(picture, painter, &scenery, world.kisses, 0);
    scenery::paint_near(painter, &scenery);
    if age > GATHERING_TICKS {
        paint_fireworks(painter, age - GATHERING_TICKS);
    }
    let is_large = age > GATHERING_TICKS && (age / 50).is_multiple_of(2);
    let heart = if is_large { "heart" } else { "small heart" };
    painter.paint_centred(heart, palette("player"), muzzle, lips_y(painter, row + 8));

    let head = if age / 200 % 3 == 2 { "happy head" } else { "kissing head" };
    animal_of(&world.target, head).paint(painter, muzzle, row);
    let player = Animal { head, ..picture.player(theme) };
    let ticks_to_crown = (GATHERING_TICKS + CROWNING_TICKS).saturating_sub(age);
    let hat = if ticks_to_crown == 0 { player.hat } else { picture.worn.map(look_sprite) };
    Animal { hat, ..player }.paint(painter, muzzle, row);
    if picture.is_crowned() && (1..CROWNING_TICKS).contains(&ticks_to_crown) {
        let top = lips_y(painter, row + 10) - painter.scaled(ticks_to_crown / 8);
        let brush = Brush::outlined(player.coat);
        let left = muzzle - painter.scaled(14);
        painter.sprite("crown").paint(&mut painter.canvas, left, top, brush);
    }
    if ticks_to_crown == 0 {
        let words = painter.lettering("Hooray!", Font::Large, colours::GOLD);
        let words = words.fitted(painter.canvas.width() - 4, painter.scaled(10));
        let top = ((lips_y(painter, COUPLES_ROW + 12) - words.height()) / 2).max(2);
        words.paint(&mut painter.canvas, muzzle, top);
    }
}

/// The ticks in which the winner's neck rises and the other's droops.
const RISING_TICKS: u32 = 120;
/// The rows on which both heads start, and on which each ends.
const LEVEL_ROW: i32 = 4;
const WINNERS_ROW: i32 = 7;
const LOSERS_ROW: i32 = 2;
/// How far each muzzle is from the middle of the picture.
const APART: i32 = 16;

/// One moment of the ceremony.
#[derive(Clone, Copy)]
pub struct Ceremony<'a> {
    /// In a draw there is none, and both are crowned.
    pub winner: Option<Side>,
    /// The matches that each has won, such as `2-1`.
    pub tally: &'a str,
    /// The ticks since it began.
    pub age: u32,
}

impl Ceremony<'_> {
    pub fn paint(mut self, area: Rect, theme: Theme) -> Painter {
        if theme.reduced_motion {
            self.age = STILL_AGE;
        }
        let mut painter = world_painter(area, theme, WIDTH);
        painter.origin_x = painter.canvas.width() / 2;
        let hills = scenery::themed(scenery::of(Land::Hills), theme, 0);
        for section in ["moonless sky", "far", "plain", "near", "front"] {
            hills.paint(&mut painter, section);
        }
        paint_fireworks(&mut painter, self.age);
        for side in Side::BOTH {
            self.paint_giraffe(&mut painter, side);
        }

        let words = match self.winner {
            Some(side) => format!("{} wins!", side.name()),
            None => "Neck and neck!".into(),
        };
        let title = painter.lettering(&words, Font::Large, colours::GOLD);
        let title = Lettering { colour: self.winner.map_or(title.colour, side_colour), ..title };
        let title = title.fitted(painter.canvas.width() - 4, painter.scaled(7));
        let top = (free_sky(&painter) / 2).max(0) + painter.scaled(2);
        title.paint(&mut painter.canvas, painter.origin_x, top);

        let tally = painter.lettering(self.tally, Font::Large, colours::WHITE);
        let tally = tally.fitted(painter.scaled(2 * APART), painter.scaled(10));
        let (middle, top) = painter.point(0, 18);
        tally.paint(&mut painter.canvas, middle, top);
        painter
    }

    fn paint_giraffe(self, painter: &mut Painter, side: Side) {
        let has_lost = self.winner == Some(side.other());
        let forwards = if side == Side::Left { 1 } else { -1 };
        let muzzle = painter.origin_x - forwards * painter.scaled(APART);
        let last_row = if has_lost { LOSERS_ROW } else { WINNERS_ROW };
        let row = lerp(LEVEL_ROW, last_row, share_of(self.age, 0, RISING_TICKS));
        let head = if has_lost { "sad head" } else { "happy head" };
        let giraffe = Animal {
            coat: side_coat(side),
            hat: (!has_lost).then_some("crown"),
            faces_right: side == Side::Left,
            ..Animal::player(head, None)
        };
        giraffe.paint(painter, muzzle, row);
        if has_lost {
            let cheek = muzzle - forwards * painter.scaled(6);
            paint_tears(painter, cheek, lips_y(painter, row - 4), forwards, self.age);
        }
    }
}

/// Paints tears that arc from the cheek at (`x`, `y`) into a puddle. `forwards` is 1 for a giraffe
/// that faces right, and -1 for one that faces left.
fn paint_tears(painter: &mut Painter, x: i32, y: i32, forwards: i32, age: u32) {
    const FALL_TICKS: u32 = 150;
    const DROPS: u32 = 3;
    let lands = x + forwards * painter.scaled(7);
    let ground = painter.ground_y;
    let water = palette("waterhole");
    painter.paint_standing("puddle", water, lands, ground + painter.scaled(1));
    for drop in 0..DROPS {
        let share = share_of((age + drop * FALL_TICKS / DROPS) % FALL_TICKS, 0, FALL_TICKS);
        let x = lerp(x, lands, share.sqrt());
        let y = lerp(y, ground, share);
        let brush = Brush::plain(painter.palette);
        painter.sprite("tear").paint_standing(&mut painter.canvas, x, y, brush);
    }
}

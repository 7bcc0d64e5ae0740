//! A giraffe or an ostrich, put together from its parts with a neck of any length.

use az::{Az, SaturatingAs};

use super::{
    assets::{colours, look_sprite, palette},
    layout::lips_y,
};
use crate::{
    art::{Brush, Painter, Palette, Sprite},
    games::giraffe::rules::album::Look,
};

/// The room for a hat on each side of a head, and above it.
pub const MARGIN: i32 = 2;
const HEADROOM: i32 = 4;
/// How far the lips are below the top of the hat.
pub const HAT_TO_LIPS: i32 = 10;

/// A kind of body.
#[derive(Clone, Copy)]
pub struct BodyShape {
    trunk: &'static str,
    neck: &'static str,
    leg_length: i32,
    /// How far each near leg is from the tail.
    hips: &'static [i32],
}

impl BodyShape {
    pub const GROWN: Self = Self { trunk: "body", neck: "neck", leg_length: 5, hips: &[2, 11] };
    pub const CALF: Self = Self { trunk: "calf body", neck: "neck", leg_length: 4, hips: &[2, 7] };
    pub const GIANT: Self =
        Self { trunk: "giant body", neck: "neck", leg_length: 8, hips: &[2, 14] };
    pub const QUEEN: Self = Self { trunk: "queen body", leg_length: 6, ..Self::GIANT };
    pub const OSTRICH: Self =
        Self { trunk: "ostrich body", neck: "ostrich neck", leg_length: 6, hips: &[3] };
}

/// How an animal moves, and how many paces it has made.
#[derive(Clone, Copy)]
pub enum Gait {
    Standing,
    Walking(u32),
    Galloping(u32),
}

impl Gait {
    /// The sprites of the hind leg and the foreleg on the far side, or the near one. At a walk, a
    /// giraffe moves both legs of one side together.
    fn legs(self, is_far: bool) -> [&'static str; 2] {
        const WALK: [&str; 4] = ["leg", "leg back", "leg lifted", "leg forward"];
        const GALLOP: [[&str; 2]; 4] = [
            ["leg kicking", "leg reaching"],
            ["leg back", "leg forward"],
            ["leg reaching", "leg kicking"],
            ["leg forward", "leg lifted"],
        ];
        // The far legs are a pace or two ahead of the near ones.
        let (walk_lead, gallop_lead) = if is_far { (2, 1) } else { (0, 0) };
        match self {
            Self::Standing => ["leg"; 2],
            Self::Walking(paces) => [WALK[((paces + walk_lead) % 4).az::<usize>()]; 2],
            Self::Galloping(paces) => GALLOP[((paces + gallop_lead) % 4).az::<usize>()],
        }
    }

    /// How far it is off the ground.
    fn lift(self) -> i32 {
        match self {
            Self::Galloping(paces) if paces % 4 < 2 => 1,
            _ => 0,
        }
    }
}

/// An animal in a pose. Its parts are named as in the assets.
#[derive(Clone, Copy)]
pub struct Animal<'a> {
    pub coat: &'a Palette,
    pub shape: BodyShape,
    pub head: &'static str,
    pub hat: Option<&'static str>,
    pub scarf: Option<&'static str>,
    pub faces_right: bool,
    pub gait: Gait,
}

impl Animal<'_> {
    /// A grown giraffe that stands facing left.
    pub fn new(coat: &str, head: &'static str) -> Self {
        let coat = palette(coat);
        let shape = BodyShape::GROWN;
        Self { coat, shape, head, hat: None, scarf: None, faces_right: false, gait: Gait::Standing }
    }

    /// The player, who faces right and wears a scarf, and perhaps a named giraffe's look.
    pub fn player(head: &'static str, worn: Option<Look>) -> Self {
        let hat = worn.map(look_sprite);
        Self { hat, scarf: Some("scarf"), faces_right: true, ..Self::new("player", head) }
    }

    /// Paints it on the ground, with the tip of its muzzle in column `muzzle` and its head on `row`.
    pub fn paint(&self, painter: &mut Painter, muzzle: i32, row: i32) {
        let top = lips_y(painter, row) - painter.scaled(HAT_TO_LIPS);
        let body = self.body(painter, row);
        let hips = top + body.height();
        // Legs have no outline, which would fill the gaps between them.
        let legs = self.legs(painter, body.width());
        self.paint_part(painter, body, muzzle, top, Brush::outlined(self.coat));
        self.paint_part(painter, legs, muzzle, hips, Brush::plain(self.coat));
    }

    /// All of it as one sprite, with its head on `row`.
    pub fn whole(&self, painter: &Painter, row: i32) -> Sprite {
        let body = self.body(painter, row);
        let legs = self.legs(painter, body.width());
        let mut whole = Sprite::blank(body.width(), body.height() + legs.height());
        whole.stamp(&body, 0, 0);
        whole.stamp(&legs, 0, body.height());
        if self.faces_right { whole } else { whole.mirrored() }
    }

    /// All but its legs, facing right.
    fn body(&self, painter: &Painter, row: i32) -> Sprite {
        let trunk = painter.sprite(self.shape.trunk);
        let hips = painter.ground_y - painter.scaled(self.shape.leg_length);
        let top = lips_y(painter, row) - painter.scaled(HAT_TO_LIPS);
        let height = hips - painter.scaled(self.gait.lift()) - top;
        let upper = self.head_and_neck(painter, height - trunk.height() + 1);
        let neck_left = painter.scaled(MARGIN) + painter.scaled(1);
        let head_left = trunk.width() - neck_left - painter.sprite(self.shape.neck).width();

        let mut body = Sprite::blank(head_left + upper.width(), height);
        body.stamp(trunk, 0, height - trunk.height());
        body.stamp(&upper, head_left, 0);
        if let Some(scarf) = self.scarf.map(|name| painter.sprite(name)) {
            let left = trunk.width() + painter.scaled(1) - scarf.width();
            body.stamp(scarf, left, height - trunk.height());
        }
        body
    }

    /// Paints only its head, with the lips at (`muzzle`, `lips`), and its neck down to `bottom`.
    pub fn paint_bust(&self, painter: &mut Painter, muzzle: i32, lips: i32, bottom: i32) {
        let top = lips - painter.scaled(HAT_TO_LIPS);
        let bust = self.head_and_neck(painter, bottom - top);
        self.paint_part(painter, bust, muzzle, top, Brush::outlined(self.coat));
    }

    fn paint_part(&self, painter: &mut Painter, part: Sprite, muzzle: i32, top: i32, brush: Brush) {
        let margin = painter.scaled(MARGIN);
        if self.faces_right {
            part.paint(&mut painter.canvas, muzzle + margin - part.width(), top, brush);
        } else {
            part.mirrored().paint(&mut painter.canvas, muzzle - margin, top, brush);
        }
    }

    fn head_and_neck(&self, painter: &Painter, height: i32) -> Sprite {
        let head = painter.sprite(self.head);
        let neck = painter.sprite(self.shape.neck);
        let margin = painter.scaled(MARGIN);
        let headroom = painter.scaled(HEADROOM);
        let chin = headroom + head.height();
        let mut sprite = Sprite::blank(head.width() + 2 * margin, height.max(chin));
        for top in (chin..height).step_by(neck.height().saturating_as()) {
            sprite.stamp(neck, margin + painter.scaled(1), top);
        }
        sprite.stamp(head, margin, headroom);
        if let Some(hat) = self.hat {
            sprite.stamp(painter.sprite(hat), 0, 0);
        }
        sprite
    }

    /// The far legs, in shade, and then the near ones.
    fn legs(&self, painter: &Painter, width: i32) -> Sprite {
        let height = painter.scaled(self.shape.leg_length);
        let mut legs = Sprite::blank(width, height);
        for (is_far, shade) in [(true, colours::SHADED_COAT), (false, colours::COAT)] {
            let poses = self.gait.legs(is_far);
            for ((&hip, inwards), pose) in self.shape.hips.iter().zip([2, -2]).zip(poses) {
                let leg = painter.sprite(pose).clone().recoloured(colours::COAT, shade);
                let left = painter.scaled(hip) + if is_far { painter.scaled(inwards) } else { 0 };
                // A wider sprite has room on both sides for a longer stride.
                let overhang = (leg.width() - painter.sprite("leg").width()) / 2;
                legs.stamp(&leg, left - overhang, height - leg.height());
            }
        }
        legs
    }
}

//! A giraffe or an ostrich, put together from its parts with a neck of any length.

use az::SaturatingAs;

use super::{
    assets::{colours, palette},
    layout::lips_y,
};
use crate::{
    art::{Brush, Painter, Palette, Sprite},
    giraffe::album::Look,
};

/// The room round a head for what it wears, and how far below that room's top the lips are.
const MARGIN: i32 = 2;
const HEADROOM: i32 = 4;
const LIPS: i32 = 10;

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
    pub const CALF: Self = Self { trunk: "calf body", leg_length: 4, hips: &[2, 7], neck: "neck" };
    pub const GIANT: Self =
        Self { trunk: "giant body", leg_length: 8, hips: &[2, 14], neck: "neck" };
    pub const QUEEN: Self = Self { trunk: "queen body", leg_length: 6, ..Self::GIANT };
    pub const OSTRICH: Self =
        Self { trunk: "ostrich body", neck: "ostrich neck", leg_length: 6, hips: &[3] };
}

/// An animal in a pose. Its parts are named as in the assets.
#[derive(Clone, Copy)]
pub struct Animal<'a> {
    pub coat: &'a Palette,
    pub build: BodyShape,
    pub head: &'static str,
    pub hat: Option<&'static str>,
    pub scarf: Option<&'static str>,
    pub faces_right: bool,
    /// How many paces it has walked, or `None` if it stands.
    pub paces: Option<u32>,
}

/// The sprite of a named giraffe's look.
pub fn look_sprite(look: Look) -> &'static str {
    match look {
        Look::TopHat => "top hat",
        Look::Moustache => "moustache",
        Look::Monocle => "monocle",
        Look::Sunglasses => "sunglasses",
        Look::Flower => "flower",
        Look::BowTie => "bow tie",
        Look::Eyepatch => "eyepatch",
        Look::Snorkel => "snorkel",
        Look::ChefHat => "chef hat",
        Look::VikingHelmet => "viking helmet",
        Look::WizardHat => "wizard hat",
        Look::Nightcap => "nightcap",
    }
}

impl Animal<'_> {
    /// A grown giraffe that stands facing left.
    pub fn new(coat: &str, head: &'static str) -> Self {
        let coat = palette(coat);
        let build = BodyShape::GROWN;
        Self { coat, build, head, hat: None, scarf: None, faces_right: false, paces: None }
    }

    /// The player, who faces right and wears a scarf, and perhaps a named giraffe's look.
    pub fn player(head: &'static str, worn: Option<Look>) -> Self {
        let hat = worn.map(look_sprite);
        Self { hat, scarf: Some("scarf"), faces_right: true, ..Self::new("player", head) }
    }

    /// Paints it on the ground, with the tip of its muzzle at a column and its head on a row.
    pub fn paint(&self, painter: &mut Painter, muzzle: i32, row: i32) {
        let trunk = painter.sprite(self.build.trunk);
        let legs = painter.scaled(self.build.leg_length);
        let top = lips_y(painter, row) - painter.scaled(LIPS);
        let height = painter.ground_y - legs - top;
        let upper = self.head_and_neck(painter, height - trunk.height() + 1);
        let neck_right =
            painter.scaled(MARGIN) + painter.scaled(1) + painter.sprite(self.build.neck).width();
        let head_left = trunk.width() - neck_right;

        let mut body = Sprite::blank(head_left + upper.width(), height);
        body.stamp(trunk, 0, height - trunk.height());
        body.stamp(&upper, head_left, 0);
        if let Some(scarf) = self.scarf.map(|name| painter.sprite(name)) {
            let left = trunk.width() + painter.scaled(1) - scarf.width();
            body.stamp(scarf, left, height - trunk.height());
        }
        // Legs have no outline, which would fill the gaps between them.
        let legs = self.legs(painter, body.width(), legs);
        self.paint_part(painter, body, muzzle, top, true);
        self.paint_part(painter, legs, muzzle, top + height, false);
    }

    /// Paints its head with its lips at a point, and its neck down to some row.
    pub fn paint_bust(&self, painter: &mut Painter, muzzle: i32, lips: i32, bottom: i32) {
        let top = lips - painter.scaled(LIPS);
        self.paint_part(painter, self.head_and_neck(painter, bottom - top), muzzle, top, true);
    }

    fn paint_part(
        &self,
        painter: &mut Painter,
        part: Sprite,
        muzzle: i32,
        top: i32,
        is_outlined: bool,
    ) {
        let margin = painter.scaled(MARGIN);
        let (left, part) = if self.faces_right {
            (muzzle + margin - part.width(), part)
        } else {
            (muzzle - margin, part.mirrored())
        };
        let outline = self.coat.outline().filter(|_| is_outlined);
        part.paint(&mut painter.canvas, left, top, Brush { palette: self.coat, outline });
    }

    fn head_and_neck(&self, painter: &Painter, height: i32) -> Sprite {
        let head = painter.sprite(self.head);
        let neck = painter.sprite(self.build.neck);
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

    /// The far legs, in shade, and then the near ones. A giraffe moves both of one side together.
    fn legs(&self, painter: &Painter, width: i32, height: i32) -> Sprite {
        let mut legs = Sprite::blank(width, height);
        for (is_far, lag, shade) in [(true, 2, colours::SHADED_COAT), (false, 0, colours::COAT)] {
            let pose = self.paces.map_or(0, |paces| (paces + lag) % 4);
            let name =
                ["leg", "leg back", "leg lifted", "leg forward"][pose.saturating_as::<usize>()];
            let leg = painter.sprite(name).clone().recoloured(colours::COAT, shade);
            for (&hip, inwards) in self.build.hips.iter().zip([2, -2]) {
                let left = painter.scaled(hip) + if is_far { painter.scaled(inwards) } else { 0 };
                legs.stamp(&leg, left, height - leg.height());
            }
        }
        legs
    }
}

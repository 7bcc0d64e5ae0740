//! One giraffe, put together from its parts with a neck of any length.

use az::SaturatingAs;

use super::art::ART;
use crate::ui::{Brush, Canvas, Sprite};

/// How far above the ground the bottom of a head on row 0 is, in the sprites' pixels.
const LOWEST_CHIN: i32 = 13;
/// How far above the bottom of a head the lips are.
const LIPS: i32 = 2;
/// The column of a head under which the neck begins.
const NAPE: i32 = 1;

/// The coats, in the order of the art.
#[derive(Clone, Copy, PartialEq)]
pub enum Coat {
    Player,
    Herd,
    Giant,
    Golden,
}

/// The faces, in the order of the art.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Awake,
    Blinking,
    Kissing,
    Sad,
}

/// The bodies, in the order of the art.
#[derive(Clone, Copy)]
pub enum Build {
    Grown,
    Calf,
    Giant,
}

/// How far above the ground the lips of a head on some row are, in the sprites' pixels.
pub fn lips_height(row: i32) -> i32 {
    LOWEST_CHIN + LIPS + row
}

/// A giraffe in a pose. The player's faces right and wears a scarf; all others face left.
#[derive(Clone, Copy)]
pub struct Figure {
    pub coat: Coat,
    pub build: Build,
    pub face: Face,
    pub row: i32,
    /// How many paces it has walked, or `None` if it stands.
    pub paces: Option<u32>,
    pub is_scarf_blowing: bool,
}

impl Figure {
    /// A grown giraffe, standing.
    pub fn standing(coat: Coat, face: Face, row: i32) -> Self {
        Self { coat, build: Build::Grown, face, row, paces: None, is_scarf_blowing: false }
    }

    /// Paints it with the tip of its muzzle at a column of the canvas and its feet on a row.
    ///
    /// The neck hangs from the head and the body stands on the ground, so that neither shimmers
    /// at a fractional scale as the other moves.
    pub fn paint(&self, canvas: &mut Canvas, muzzle: i32, ground: i32, brush: Brush) {
        let (body, head) = (self.body(), &ART.heads[self.face as usize]);
        let height = LOWEST_CHIN + self.row + head.height();
        let mut upper =
            Sprite::blank(head.width(), (height - body.height() + 1).max(head.height()));
        for top in (head.height()..upper.height()).step_by(ART.neck.height().saturating_as()) {
            upper.stamp(&ART.neck, NAPE, top);
        }
        upper.stamp(head, 0, 0);

        let mut parts =
            [(ground - brush.scaled(height), upper), (ground - brush.scaled(body.height()), body)];
        if self.coat != Coat::Player {
            parts = parts.map(|(top, part)| (top, part.mirrored()));
        }
        // The second pass covers the outline where the parts meet.
        for outline in brush.outline.map(Some).into_iter().chain([None]) {
            for (top, part) in &parts {
                let left = if self.coat == Coat::Player {
                    muzzle - brush.scaled(part.width())
                } else {
                    muzzle
                };
                part.paint(canvas, left, *top, Brush { outline, ..brush });
            }
        }
    }

    /// The body on its legs, as wide as from its tail to the tip of the muzzle.
    fn body(&self) -> Sprite {
        let trunk = &ART.bodies[self.build as usize];
        let legs = match self.build {
            Build::Grown => 5,
            Build::Calf => 4,
            Build::Giant => 8,
        };
        let width = trunk.width() - ART.neck.width() - NAPE + ART.heads[0].width();
        // An even width is a whole number of pixels at every scale, which keeps the neck in line.
        let tail = width % 2;
        let mut body = Sprite::blank(tail + width, trunk.height() + legs);

        // A giraffe moves both legs of one side together.
        let (hind, fore) = (tail + 2, tail + trunk.width() - 5);
        for (hips, lag, shade) in [([hind + 2, fore - 2], 2, b'd'), ([hind, fore], 0, b'c')] {
            let pose = self.paces.map_or(0, |paces| (paces + lag) % 4);
            let leg = ART.legs[pose.saturating_as::<usize>()].clone().recoloured(b'c', shade);
            let mut cut = Sprite::blank(leg.width(), legs + 1);
            cut.stamp(&leg, 0, legs + 1 - leg.height());
            for x in hips {
                body.stamp(&cut, x, trunk.height() - 1);
            }
        }
        body.stamp(trunk, tail, 0);
        if self.coat == Coat::Player {
            let scarf = &ART.scarves[usize::from(self.is_scarf_blowing)];
            body.stamp(scarf, tail + trunk.width() + 1 - scarf.width(), 0);
        }
        body
    }
}

//! The second side's traits, and the first side's spikes, acted out.

use std::f32::consts::PI;

use az::Az;

use super::{
    FightPicture,
    assets::colours,
    effects::{paint_banner, paint_effect, paint_words},
    fighter::PosedFighter,
    layout::{half_width, headroom, home},
    motion::{between, hop, part_of},
    pose::Pose,
};
use crate::art::Painter;

impl FightPicture {
    /// The second side snatches a curd, runs out of the picture with it, and strolls back.
    pub(super) fn paint_theft(&self, painter: &mut Painter, progress: f32) {
        let has_curd = progress >= 0.2;
        self.posed(painter, 0, if has_curd { Pose::Hurt } else { Pose::Guard }).paint(painter);
        let mut thief = self.posed(painter, 1, Pose::Attack);
        let victim = home(painter, 0) + 20;
        let outside = half_width(painter) + 16;
        let (from, to, share) = match progress {
            ..0.2 => (thief.x, victim, between(0.0, 0.2, progress)),
            ..0.8 => (victim, outside, between(0.3, 0.8, progress)),
            _ => (outside, thief.x, between(0.8, 1.0, progress)),
        };
        thief.x = from + part_of(to - from, share);
        thief.height = hop(10.0, progress);
        if progress >= 0.8 {
            thief.pose = Pose::Guard;
        } else if has_curd {
            thief.pose = Pose::Carry;
            thief.side = 0;
            paint_effect(painter, "dust", 0, thief.x - 13, 2);
        }
        thief.paint(painter);
        if has_curd {
            paint_banner(painter, "STOLEN!", 21, colours::GOLD);
        }
    }

    /// The second side falls to bits, which fly back together, the head last.
    pub(super) fn paint_revival(&self, painter: &mut Painter, progress: f32) {
        self.posed(painter, 0, Pose::Guard).paint(painter);
        let pose = match progress {
            ..0.35 => Pose::Fallen,
            ..0.8 => Pose::Headless,
            _ => Pose::Cheer,
        };
        let body = self.posed(painter, 1, pose);
        body.paint(painter);
        let apart = (between(0.0, 0.7, progress) * PI).sin();
        for (across, up) in [(-13, 6), (12, 9), (-8, 14), (7, 16), (16, 2)] {
            if progress < 0.7 {
                let x = body.x + part_of(across, apart);
                paint_effect(painter, "bone", 1, x, 4 + part_of(up, apart));
            }
        }
        if pose == Pose::Headless {
            let flight = between(0.35, 0.8, progress);
            let arc = (flight * PI).sin();
            let height = part_of(6, arc) - part_of(9, 1.0 - flight);
            PosedFighter { pose: Pose::Head, x: body.x + part_of(9, arc), height, ..body }
                .paint(painter);
        }
        if progress >= 0.35 {
            paint_banner(painter, "NOT YET!", 21, colours::BONE);
        }
    }

    /// Lightning strikes the second side, which rises in its rage.
    pub(super) fn paint_rage(&self, painter: &mut Painter, progress: f32) {
        self.posed(painter, 0, Pose::Guard).paint(painter);
        let mut raging = self.posed(painter, 1, Pose::Cheer);
        let bolt_height = headroom(painter) - 6;
        if progress < 0.25 {
            raging.tint = Some(painter.colour(colours::WHITE));
            paint_effect(painter, "burst", 0, raging.x, 12);
        }
        raging.x += (progress * 16.0).az::<i32>() % 2;
        for across in [-17, 17] {
            paint_effect(painter, "lightning", 0, raging.x + across, bolt_height);
        }
        raging.paint(painter);
        paint_banner(painter, "RAGE!", 21, colours::FIRE);
    }

    /// The second side hops back from the spikes that it has struck.
    pub(super) fn paint_recoil(&self, painter: &mut Painter, damage: u16, progress: f32) {
        let defender = self.posed(painter, 0, Pose::Parry);
        let mut pricked = self.posed(painter, 1, Pose::Hurt);
        let away = between(0.0, 0.6, progress);
        let number_x = pricked.x + part_of(14, away);
        pricked.x += part_of(defender.x + 20 - pricked.x, 1.0 - away);
        pricked.height = 2 * hop(1.0, away);
        defender.paint(painter);
        pricked.paint(painter);
        paint_effect(painter, "spark", 0, defender.x + 15, 8);
        paint_words(painter, &format!("-{damage}"), number_x, 12 + part_of(8, away), colours::GOLD);
        paint_banner(painter, defender.sprites.recoil_banner(), 21, colours::STEEL);
    }
}

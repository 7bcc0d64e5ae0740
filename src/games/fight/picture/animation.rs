//! What can happen in a fight, and how each thing is painted.

use std::{f32::consts::PI, sync::LazyLock};

use az::Az;

use super::{
    FightPicture,
    blow::{Blow, IMPACT},
    effects::{paint_banner, paint_effect, paint_effect_at, paint_words},
    fighter::{FighterSprites, Pose, PosedFighter, Victory},
    stage::{between, colours, facing, half_width, headroom, home, hop, part_of, remaining},
};
use crate::{art::Painter, games::fight::Ending, sound::Cue};

/// How far through an ending the loser hits the ground.
const FALLS: f32 = 0.3;
const CONFETTI: [u8; 5] =
    [colours::GOLD, colours::PINK, colours::ICE, colours::RED, colours::HEALING];

/// Who comes to the feast.
static GUESTS: LazyLock<[FighterSprites; 4]> = LazyLock::new(FighterSprites::guests);

/// One short animation. Its last frame can be left on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    /// Both hold a pose.
    Still([Pose; 2]),
    /// The first side's blade glints, since a riposte is ready, and the second holds a pose.
    Riposte(Pose),
    /// The dice tumble, while the second side holds a pose.
    Throw(Pose),
    /// The second side comes in.
    Entrance,
    Blow(Blow),
    /// The first side eats a curd, while the second holds a pose.
    Eat {
        healed: u16,
        foe: Pose,
    },
    /// The second side taunts, while the first holds a pose.
    Taunt(Pose),
    /// The second side runs off with a curd.
    Theft,
    /// The second side puts itself back together.
    Revival,
    /// The second side's rage begins.
    Rage,
    /// The second side is hurt by the first side's spikes.
    Recoil {
        damage: u16,
    },
    Ending(Ending),
    /// The end of the quest: the foes of the road come back to share the curds.
    Feast,
}

impl Animation {
    /// Whether its sound, such as that of a blow landing, is due after progress `from` and by `to`.
    pub fn sounds_between(self, from: f32, to: f32) -> bool {
        let moment = match self {
            Self::Blow(_) => IMPACT,
            Self::Ending(_) => FALLS,
            _ => 0.01,
        };
        from < moment && moment <= to
    }

    /// Its sound. An ending is a win or a loss as the first side sees it.
    pub fn cue(self) -> Option<Cue> {
        match self {
            Self::Blow(blow) if blow.defender == Pose::Parry => Some(Cue::Parry),
            Self::Blow(blow) => (blow.damage > 0).then_some(Cue::Blow),
            Self::Eat { .. } | Self::Theft => Some(Cue::Curd),
            Self::Revival | Self::Rage | Self::Recoil { .. } => Some(Cue::Blow),
            Self::Ending(Ending::FirstWins) | Self::Feast => Some(Cue::Win),
            Self::Ending(_) => Some(Cue::Loss),
            _ => None,
        }
    }
}

impl FightPicture {
    /// Paints the backdrop, and then `animation` at `progress`.
    pub(super) fn paint(&self, painter: &mut Painter, animation: Animation, progress: f32) {
        let is_moving = !painter.theme.reduced_motion;
        // With reduced motion, every animation but a blow holds one frame.
        let progress = match animation {
            _ if is_moving => progress,
            Animation::Blow(_) => progress,
            Animation::Theft | Animation::Revival => 0.45,
            _ => 1.0,
        };
        let light = match animation {
            Animation::Ending(ending) => {
                let winner = ending.winner().map(|side| &self.fighters[side]);
                Some((winner.map_or("night", FighterSprites::victory_light), progress))
            }
            Animation::Feast => Some(("dawn", 1.0)),
            _ => None,
        };
        if let Animation::Blow(blow) = animation
            && is_moving
        {
            painter.ground_y += painter.scaled(blow.shake(progress));
        }
        self.place.paint(painter, self.fighters[1].light(), light);
        match animation {
            Animation::Still(poses) => self.paint_pair(painter, poses, 0, 0),
            Animation::Throw(foe) => self.paint_pair(painter, [Pose::Guard, foe], 0, 0),
            Animation::Riposte(foe) => {
                self.paint_pair(painter, [Pose::Guard, foe], 0, 0);
                paint_effect(painter, "glint", 0, home(painter, 0) + 13, 14);
            }
            Animation::Entrance => {
                let behind = remaining(half_width(painter), progress * 2.0);
                let height = hop(4.0, (progress * 2.0).min(1.0));
                self.paint_pair(painter, [Pose::Guard; 2], behind, height);
            }
            Animation::Blow(blow) => blow.paint(painter, self, progress),
            Animation::Eat { healed, foe } => self.paint_eating(painter, healed, foe, progress),
            Animation::Taunt(you) => {
                self.paint_pair(painter, [you, Pose::Taunt], 0, hop(3.0, progress));
            }
            Animation::Theft => self.paint_theft(painter, progress),
            Animation::Revival => self.paint_revival(painter, progress),
            Animation::Rage => self.paint_rage(painter, progress),
            Animation::Recoil { damage } => self.paint_recoil(painter, damage, progress),
            Animation::Ending(ending) => self.paint_ending(painter, ending, progress),
            Animation::Feast => self.paint_feast(painter, progress),
        }
    }

    /// The fighter of `side` in `pose`, where it usually stands.
    pub(super) fn posed(&self, painter: &Painter, side: usize, pose: Pose) -> PosedFighter<'_> {
        let sprites = &self.fighters[side];
        PosedFighter { sprites, side, pose, x: home(painter, side), height: 0, tint: None }
    }

    /// Paints both fighters, the second `behind` pixels back and `height` pixels off the ground.
    fn paint_pair(&self, painter: &mut Painter, poses: [Pose; 2], behind: i32, height: i32) {
        let [first, second] = [0, 1].map(|side| self.posed(painter, side, poses[side]));
        PosedFighter { x: second.x + behind, height, ..second }.paint(painter);
        first.paint(painter);
    }

    fn paint_eating(&self, painter: &mut Painter, healed: u16, foe: Pose, progress: f32) {
        let is_chewing = (progress * 6.0).az::<i32>() % 2 == 1;
        self.paint_pair(painter, [if is_chewing { Pose::Guard } else { Pose::Eat }, foe], 0, 0);
        let home = home(painter, 0);
        let rise = 8 - remaining(8, progress);
        for (x, height) in [(-9, 2), (10, 5), (-3, 0), (7, 10)] {
            paint_effect(painter, "plus", 0, home + x, height + rise);
        }
        paint_words(painter, &format!("+{healed}"), home - 14, 12 + rise, colours::HEALING);
    }

    fn paint_ending(&self, painter: &mut Painter, ending: Ending, progress: f32) {
        let winner = ending.winner();
        if progress > FALLS {
            match winner.and_then(|side| self.fighters[side].victory()) {
                None if winner.is_some() => {}
                None => {
                    let behind = remaining(30, progress);
                    for (x, height) in [(-18, 16), (-4, 12), (9, 18)] {
                        paint_effect(painter, "crow flying", 0, x - behind, height);
                    }
                }
                Some(Victory::Lightning) => {
                    for x in [-27, 2, 29] {
                        paint_effect(painter, "lightning", 0, x, headroom(painter) - 6);
                    }
                }
                Some(Victory::Curds) => paint_shower(painter, progress, true),
                Some(Victory::Confetti) => paint_shower(painter, progress, false),
            }
        }
        for side in if winner == Some(0) { [1, 0] } else { [0, 1] } {
            let mut fighter = self.posed(painter, side, Pose::Guard);
            let falling = (progress / FALLS).min(1.0);
            if winner != Some(side) {
                fighter.pose = if progress > FALLS { Pose::Fallen } else { Pose::Hurt };
                fighter.x -= facing(side) * (2 - remaining(2, falling));
                fighter.height = 2 * hop(1.0, falling);
            } else if progress > FALLS {
                fighter.pose = Pose::Cheer;
                fighter.height = hop(2.0, (progress - FALLS) / (1.0 - FALLS));
            }
            fighter.paint(painter);
        }
        if winner.is_none() && progress > 0.9 {
            paint_effect(painter, "crow", 1, home(painter, 1) - 13, 3);
        }
    }

    fn paint_feast(&self, painter: &mut Painter, progress: f32) {
        paint_shower(painter, progress * 1.5, true);
        let arriving = remaining(half_width(painter), progress * 3.0);
        let spread = half_width(painter).min(50);
        // Each guest's index, its side, and how far out it stands.
        for (guest, side, percent) in [(1, 0, 78), (2, 0, 39), (3, 1, 82), (0, 1, 45)] {
            let sprites = &GUESTS[guest];
            let x = -facing(side) * (spread * percent / 100 + arriving);
            let height = hop(10.0 + guest.az::<f32>(), progress);
            PosedFighter { sprites, side, pose: Pose::Feast, x, height, tint: None }.paint(painter);
        }
        let mut host = PosedFighter { x: 0, ..self.posed(painter, 0, Pose::Feast) };
        // With room to spare, the host stands on a cheese under a banner.
        if headroom(painter) >= 34 {
            paint_effect(painter, "cheese", 0, 0, 5);
            host.height = 8;
            paint_banner(painter, "VICTORY!", 28, colours::GOLD);
        }
        host.paint(painter);
    }

    /// The second side snatches a curd, runs out of the picture with it, and strolls back.
    fn paint_theft(&self, painter: &mut Painter, progress: f32) {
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
    fn paint_revival(&self, painter: &mut Painter, progress: f32) {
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
    fn paint_rage(&self, painter: &mut Painter, progress: f32) {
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
    fn paint_recoil(&self, painter: &mut Painter, damage: u16, progress: f32) {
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

/// Paints curds, or else confetti, falling to rest all over the sky.
fn paint_shower(painter: &mut Painter, progress: f32, are_curds: bool) {
    let sky = painter.ground_y - painter.scaled(5);
    let count = if are_curds { half_width(painter) / 2 } else { half_width(painter) };
    let points = painter.canvas.scatter(count, 0..sky);
    for ((x, y), letter) in points.into_iter().zip(CONFETTI.into_iter().cycle()) {
        let y = y - remaining(sky, progress);
        if are_curds {
            paint_effect_at(painter, "small curd", 0, (x, y), painter.backdrop_scale);
        } else {
            painter.paint_dot(x, y, painter.colour(letter));
        }
    }
}

//! What can happen on the stage, and how each thing is painted.

use std::f32::consts::PI;

use az::Az;

use super::{
    FightPicture,
    blow::{Blow, IMPACT},
    fighter::{FighterSprites, Pose},
    painter::{Actor, Painter, colour, facing},
};
use crate::{battle::fight::Ending, duel::Foe, sound::Cue};

/// How far through an ending the loser hits the ground.
const FALLS: f32 = 0.3;

/// One short animation. Its last frame can be left on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    /// Both hold a pose.
    Still([Pose; 2]),
    /// The first side's blade glints, since a riposte is ready, and the second holds a pose.
    Riposte(Pose),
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
    Ending(Ending),
    /// The end of the quest: the foes of the road come back to share the curds.
    Feast,
}

impl Animation {
    /// Whether its climax, such as a blow landing, comes after one progress and by another.
    pub fn climaxes_between(self, from: f32, to: f32) -> bool {
        let climax = match self {
            Self::Blow(_) => IMPACT,
            Self::Ending(_) => FALLS,
            _ => 0.01,
        };
        from < climax && climax <= to
    }

    /// The sound of its climax. An ending is heard from the first side.
    pub fn cue(self) -> Option<Cue> {
        match self {
            Self::Blow(blow) if blow.defender == Pose::Parry => Some(Cue::Parry),
            Self::Blow(blow) => (blow.damage > 0).then_some(Cue::Blow),
            Self::Eat { .. } => Some(Cue::Curd),
            Self::Ending(Ending::FirstWins) | Self::Feast => Some(Cue::Win),
            Self::Ending(_) => Some(Cue::Loss),
            Self::Still(_) | Self::Riposte(_) | Self::Entrance | Self::Taunt(_) => None,
        }
    }
}

/// The height of a hop, in a number of hops.
fn hop(hops: f32, progress: f32) -> i32 {
    ((progress * hops * PI).sin().abs() * 2.0).round().az()
}

/// What is left of a distance that is crossed as `progress` goes to 1.
fn remaining(distance: i32, progress: f32) -> i32 {
    (distance.az::<f32>() * (1.0 - progress.min(1.0))).round().az()
}

impl FightPicture {
    /// Paints a scene some way through, from 0 to 1.
    pub(super) fn paint(&self, painter: &mut Painter, animation: Animation, progress: f32) {
        let is_moving = !painter.theme.reduced_motion;
        let progress =
            if is_moving || matches!(animation, Animation::Blow(_)) { progress } else { 1.0 };
        let light = match animation {
            Animation::Ending(ending) => Some((self.light(ending), progress)),
            Animation::Feast => Some(("dawn", 1.0)),
            _ => None,
        };
        if let Animation::Blow(blow) = animation
            && is_moving
        {
            painter.ground += blow.shake(progress) * painter.scale;
        }
        self.backdrop.paint(painter, light);
        match animation {
            Animation::Still(poses) => self.paint_pair(painter, poses, 0, 0),
            Animation::Riposte(foe) => {
                self.paint_pair(painter, [Pose::Guard, foe], 0, 0);
                painter.effect("glint", 0, painter.home(0) + 13, 14);
            }
            Animation::Entrance => {
                let behind = remaining(painter.half_width(), progress * 2.0);
                let height = hop(4.0, (progress * 2.0).min(1.0));
                self.paint_pair(painter, [Pose::Guard; 2], behind, height);
            }
            Animation::Blow(blow) => blow.paint(painter, &self.figures, progress),
            Animation::Eat { healed, foe } => self.paint_eating(painter, healed, foe, progress),
            Animation::Taunt(you) => {
                self.paint_pair(painter, [you, Pose::Taunt], 0, hop(3.0, progress));
            }
            Animation::Ending(ending) => self.paint_ending(painter, ending, progress),
            Animation::Feast => self.paint_feast(painter, progress),
        }
    }

    /// The section of the backdrop's colours for an ending.
    fn light(&self, ending: Ending) -> &'static str {
        match ending.winner().map(|side| self.figures[side].file) {
            None => "night",
            Some(Some("yug")) => "storm",
            Some(_) => "dawn",
        }
    }

    /// Paints both fighters, with the second some way behind its place and off the ground.
    fn paint_pair(&self, painter: &mut Painter, poses: [Pose; 2], behind: i32, height: i32) {
        let [first, second] =
            [0, 1].map(|side| painter.at_home(&self.figures[side], side, poses[side]));
        painter.actor(Actor { x: second.x + behind, height, ..second });
        painter.actor(first);
    }

    fn paint_eating(&self, painter: &mut Painter, healed: u16, foe: Pose, progress: f32) {
        let is_chewing = (progress * 6.0).az::<i32>() % 2 == 1;
        self.paint_pair(painter, [if is_chewing { Pose::Guard } else { Pose::Eat }, foe], 0, 0);
        let home = painter.home(0);
        let rise = 8 - remaining(8, progress);
        for (x, height) in [(-9, 2), (10, 5), (-3, 0), (7, 10)] {
            painter.effect("plus", 0, home + x, height + rise);
        }
        let point = painter.point(home - 14, 12 + rise);
        painter.write(&format!("+{healed}"), point, painter.scale, colour(b'l'));
    }

    fn paint_ending(&self, painter: &mut Painter, ending: Ending, progress: f32) {
        let winner = ending.winner();
        if progress > FALLS {
            match winner.map(|side| self.figures[side].file) {
                None => paint_crows(painter, progress),
                Some(Some("yug")) => {
                    for x in [-27, 2, 29] {
                        painter.effect("lightning", 0, x, painter.headroom() - 6);
                    }
                }
                Some(Some("knight")) => paint_shower(painter, progress, true),
                Some(None) => paint_shower(painter, progress, false),
                Some(Some(_)) => {}
            }
        }
        for side in if winner == Some(0) { [1, 0] } else { [0, 1] } {
            let mut actor = painter.at_home(&self.figures[side], side, Pose::Guard);
            let falling = (progress / FALLS).min(1.0);
            if winner != Some(side) {
                actor.pose = if progress > FALLS { Pose::Fallen } else { Pose::Hurt };
                actor.x -= facing(side) * (2 - remaining(2, falling));
                actor.height = 2 * hop(1.0, falling);
            } else if progress > FALLS {
                actor.pose = Pose::Cheer;
                actor.height = hop(2.0, (progress - FALLS) / (1.0 - FALLS));
            }
            painter.actor(actor);
        }
        if winner.is_none() && progress > 0.9 {
            painter.effect("crow", 1, painter.home(1) - 13, 3);
        }
    }

    fn paint_feast(&self, painter: &mut Painter, progress: f32) {
        paint_shower(painter, progress * 1.5, true);
        let arriving = remaining(painter.half_width(), progress * 3.0);
        let spread = painter.half_width().min(50);
        // Each guest's place in the quest, its side, and how far out it stands.
        for (guest, side, percent) in [(1, 0, 78), (2, 0, 39), (3, 1, 82), (0, 1, 45)] {
            let Some(foe) = Foe::of_quest().get(guest) else { continue };
            let figure = &FighterSprites::named(&foe.fighter.name);
            let x = -facing(side) * (spread * percent / 100 + arriving);
            let height = hop(10.0 + guest.az::<f32>(), progress);
            painter.actor(Actor { figure, side, pose: Pose::Feast, x, height, tint: None });
        }
        let mut knight = Actor { x: 0, ..painter.at_home(&self.figures[0], 0, Pose::Feast) };
        // With room to spare, the knight stands on a cheese under a banner.
        if painter.headroom() >= 34 {
            painter.effect("cheese", 0, 0, 5);
            knight.height = 8;
            painter.banner("VICTORY!", 28, colour(b'g'));
        }
        painter.actor(knight);
    }
}

/// Paints curds, or else confetti, falling to rest all over the sky.
fn paint_shower(painter: &mut Painter, progress: f32, are_curds: bool) {
    let scale = painter.scale;
    let sky = painter.ground - 5 * painter.scale;
    let count = painter.half_width() * if are_curds { 1 } else { 2 } / 2;
    let colours = b"gperl".map(colour).into_iter().cycle();
    for ((x, y), colour) in painter.canvas.scatter(count, 0..sky).into_iter().zip(colours) {
        let y = y - remaining(sky, progress);
        if are_curds {
            painter.effect_on_canvas("small curd", 0, (x, y), painter.prop_scale());
        } else {
            painter.canvas.fill(x..x + scale, y..y + scale, colour);
        }
    }
}

fn paint_crows(painter: &mut Painter, progress: f32) {
    for (x, height) in [(-18, 16), (-4, 12), (9, 18)] {
        painter.effect("crow flying", 0, x - remaining(30, progress), height);
    }
}

//! The animation of one blow: a die tumbles, the attacker lunges, and the blow lands.

use std::f32::consts::PI;

use az::Az;

use super::{
    fighter::{FighterSprites, Pose},
    painter::{Actor, Painter, colour, facing},
};
use crate::art::{Font, Lettering};

/// The moments of a blow, as shares of its duration.
const DIE_RESTS: f32 = 0.3;
const LUNGE: f32 = 0.37;
pub const IMPACT: f32 = 0.45;
const FLASH_ENDS: f32 = 0.54;
const RETREAT: f32 = 0.7;
const HOME: f32 = 0.88;

/// How far apart the fighters are as a blow lands.
const REACH: i32 = 22;

/// The ways that a blow can look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlowKind {
    Strike,
    Smash,
    Riposte,
}

/// One blow to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// The side that deals it.
    pub side: usize,
    pub kind: BlowKind,
    pub roll: u16,
    /// What is added to the roll, before any doubling or halving.
    pub bonus: u16,
    pub damage: u16,
    /// How the other side awaits it. [`Pose::Parry`] makes it a parried blow.
    pub defender: Pose,
    /// Whether the attacker has just been felled.
    pub is_dying: bool,
}

/// How far a moment is from one to another, from 0 to 1.
fn between(from: f32, to: f32, progress: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

/// A share of a length, in whole pixels.
fn part_of(length: i32, share: f32) -> i32 {
    (length.az::<f32>() * share).round().az()
}

impl Blow {
    fn is_parried(self) -> bool {
        self.defender == Pose::Parry
    }

    /// How far the whole picture is jolted down, in sprite pixels.
    pub(super) fn shake(self, progress: f32) -> i32 {
        let is_heavy = self.kind != BlowKind::Strike && self.damage > 0 && !self.is_parried();
        let jolts = (between(IMPACT, RETREAT, progress) * 6.0).ceil().az::<i32>();
        if is_heavy && progress < RETREAT { jolts % 2 } else { 0 }
    }

    /// The sum that turns the roll into the damage, once the die is at rest and if there is one.
    pub(super) fn sum(self, progress: f32) -> Option<String> {
        let is_doubled = self.kind != BlowKind::Strike;
        let steps = [
            (self.bonus > 0).then(|| format!("+{}", self.bonus)),
            is_doubled.then(|| "×2".into()),
            self.is_parried().then(|| "÷2".into()),
        ];
        let steps: Vec<String> = steps.into_iter().flatten().collect();
        (progress >= DIE_RESTS && !steps.is_empty()).then(|| steps.join(" "))
    }

    /// Where the die comes to rest on the canvas: on the ground behind the attacker.
    pub(super) fn die_position(self, painter: &Painter) -> (i32, i32) {
        let margin =
            (3 + 2 * self.roll.to_string().len().max(2).az::<i32>()) * painter.prop_scale();
        let (x, y) = painter.point(painter.home(self.side) - 17 * facing(self.side), 0);
        let right = (painter.canvas.width() - margin).max(margin);
        (x.clamp(margin, right), y - 4 * painter.prop_scale())
    }

    pub(super) fn paint(self, painter: &mut Painter, figures: &[FighterSprites; 2], progress: f32) {
        let attacker = self.attacker(painter, &figures[self.side], progress);
        let defender = self.defender(painter, &figures[1 - self.side], progress);
        let is_moving = !painter.theme.reduced_motion;
        painter.actor(defender);
        if self.kind == BlowKind::Riposte && is_moving && (LUNGE..RETREAT).contains(&progress) {
            for (behind, letter) in [(12, b'G'), (6, b'g')] {
                let x = attacker.x - behind * facing(self.side);
                painter.actor(Actor { x, tint: Some(colour(letter)), ..attacker });
            }
        }
        painter.actor(attacker);
        self.paint_die(painter, if is_moving { between(0.0, DIE_RESTS, progress) } else { 1.0 });
        if (IMPACT..RETREAT).contains(&progress) {
            self.paint_impact(painter, defender.x, between(IMPACT, RETREAT, progress));
        }
        let has_curds = attacker.figure.file == Some("knight") && self.bonus > 0;
        if has_curds && is_moving && (IMPACT..HOME).contains(&progress) {
            self.paint_flying_curds(painter, between(IMPACT, HOME, progress));
        }
        if progress >= IMPACT {
            let flight = if is_moving { between(IMPACT, HOME, progress) } else { 1.0 };
            self.paint_damage(painter, flight);
        }
        if let Some((words, letter)) = self.banner(progress) {
            painter.banner(words, 21, colour(letter));
        }
    }

    fn banner(self, progress: f32) -> Option<(&'static str, u8)> {
        match self.kind {
            _ if self.is_dying => Some(("DYING BLOW", b'h')),
            _ if self.is_parried() && progress >= IMPACT => Some(("PARRY!", b'e')),
            BlowKind::Smash => Some(("SMASH!", b'o')),
            BlowKind::Riposte => Some(("RIPOSTE!", b'g')),
            BlowKind::Strike => None,
        }
    }

    fn attacker<'a>(
        self,
        painter: &Painter,
        figure: &'a FighterSprites,
        progress: f32,
    ) -> Actor<'a> {
        let is_smash = self.kind == BlowKind::Smash;
        let pose = match progress {
            ..IMPACT if is_smash => Pose::Raise,
            ..LUNGE => Pose::WindUp,
            ..RETREAT => Pose::Attack,
            _ if self.is_dying => Pose::Hurt,
            _ => Pose::Guard,
        };
        let mut actor = painter.at_home(figure, self.side, pose);
        if !painter.theme.reduced_motion {
            // A smash is a leap, which starts sooner than a lunge.
            let out = between(if is_smash { DIE_RESTS } else { LUNGE }, IMPACT, progress);
            let back = between(RETREAT, HOME, progress);
            let lean = part_of(2, between(0.0, DIE_RESTS, progress) * (1.0 - out));
            let distance = 2 * actor.x.abs() - REACH - if self.is_parried() { 5 } else { 0 };
            actor.x += facing(self.side) * (part_of(distance, out - back) - lean);
            actor.height = part_of(if is_smash { 4 } else { 0 }, (out * PI).sin());
            actor.height += part_of(2, (back * PI).sin());
        }
        actor
    }

    fn defender<'a>(
        self,
        painter: &Painter,
        figure: &'a FighterSprites,
        progress: f32,
    ) -> Actor<'a> {
        let is_hurt = self.damage > 0 && !self.is_parried();
        let is_reeling = is_hurt && (IMPACT..HOME).contains(&progress);
        let pose = if is_reeling { Pose::Hurt } else { self.defender };
        let mut actor = painter.at_home(figure, 1 - self.side, pose);
        if !painter.theme.reduced_motion {
            let (start, distance) = match self.kind {
                _ if self.is_parried() => (IMPACT, 2),
                // A miss is dodged before it lands.
                _ if !is_hurt => (LUNGE, 6),
                BlowKind::Strike => (IMPACT, 3),
                BlowKind::Smash | BlowKind::Riposte => (IMPACT, 6),
            };
            let away = between(start, start + 0.1, progress) - between(RETREAT, 1.0, progress);
            actor.x += facing(self.side) * part_of(distance, away);
            actor.tint = (is_reeling && progress < FLASH_ENDS).then(|| colour(b'w'));
        }
        actor
    }

    fn paint_die(self, painter: &mut Painter, flight: f32) {
        let (x, y) = self.die_position(painter);
        let scale = painter.prop_scale();
        if flight < 1.0 {
            let (hand, _) = painter.point(painter.home(self.side), 0);
            let bounce = (flight * 2.5 * PI).cos().abs() * (1.0 - flight);
            let point = (
                x + part_of(hand - x, (1.0 - flight).powi(2)),
                y - part_of(20 * painter.scale, bounce),
            );
            let is_tilted = (flight * 7.0).az::<i32>() % 2 == 0;
            let name = if is_tilted { "die tilted" } else { "die square" };
            return painter.effect_on_canvas(name, self.side, point, scale);
        }
        let face = self.roll.to_string();
        let half = 2 * face.len().max(2).az::<i32>();
        // Two overlapping rectangles make one with rounded corners.
        let mut rounded = |border: i32, letter: u8, bottom: i32| {
            for (wider, taller) in [(0, 1), (1, 0)] {
                let [across, up] =
                    [(half - 1 + wider) * scale + border, (2 + taller) * scale + border];
                let columns = x - across..x + across + scale;
                painter.canvas.fill(columns, y - up..y + up + scale + bottom, colour(letter));
            }
        };
        rounded(1, b'k', 1);
        rounded(0, b'S', 1);
        rounded(0, b'w', 0);
        let digits = Lettering { scale, ..Lettering::new(&face, Font::Small, colour(b'K')) };
        digits.paint(&mut painter.canvas, x + scale / 2, y - 2 * scale);
    }

    /// Paints what flies from the point of impact, some way through its flight.
    fn paint_impact(self, painter: &mut Painter, defender: i32, flight: f32) {
        let side = self.side;
        let forward = facing(self.side);
        let front = defender - 6 * forward;
        let spread = if painter.theme.reduced_motion { 0.6 } else { flight };
        match self.kind {
            _ if self.is_parried() => {
                painter.effect("barrier", 1 - side, front - 4 * forward, 8);
                for (back, up) in [(9, 8), (12, -3), (2, 11)] {
                    let x = front - forward * (6 + part_of(back, spread));
                    painter.effect("glint", side, x, 9 + part_of(up, spread));
                }
            }
            _ if self.damage == 0 => {}
            BlowKind::Strike if flight < 0.4 => painter.effect("spark", side, front, 8),
            BlowKind::Strike => painter.effect("slash", side, front, 9),
            BlowKind::Smash => {
                for away in [-18, -11, 8, 15] {
                    painter.effect("dust", side, front + forward * part_of(away, 0.4 + spread), 2);
                }
                if flight < 0.7 {
                    painter.effect("burst", side, front - 2 * forward, 7);
                }
            }
            BlowKind::Riposte => {
                painter.effect("streak", side, defender + forward * part_of(10, spread), 8);
                painter.effect("spark", side, front, 8);
            }
        }
    }

    /// Paints up to three of Sir Connor's curds, some way through their bounce off the defender.
    fn paint_flying_curds(self, painter: &mut Painter, flight: f32) {
        let start = painter.home(1 - self.side) - 6 * facing(self.side);
        for (away, up) in [(-7, 12), (5, 15), (-15, 8)].into_iter().take(self.bonus.into()) {
            let x = start + facing(self.side) * part_of(away, flight);
            let height = part_of(8, 1.0 - flight) + part_of(up, (flight * PI).sin());
            painter.effect("small curd", self.side, x, height + 1);
        }
    }

    /// Paints the number that flies from the defender.
    fn paint_damage(self, painter: &mut Painter, flight: f32) {
        let (words, letter) = match self.damage {
            0 if self.is_parried() => ("0".into(), b'e'),
            0 => ("MISS".into(), b's'),
            damage if self.is_parried() => (format!("-{damage}"), b'e'),
            damage if self.side == 0 => (format!("-{damage}"), b'g'),
            damage => (format!("-{damage}"), b'p'),
        };
        let eased = 1.0 - (1.0 - flight).powi(3);
        let x = painter.home(1 - self.side) + facing(self.side) * part_of(16, eased);
        let point = painter.point(x, 12 + part_of(8, eased));
        painter.write(&words, point, painter.scale, colour(letter));
    }
}

//! The animation of one blow: a die tumbles, the attacker lunges, and the blow lands.

use std::f32::consts::PI;

use az::Az;

use super::{
    FightPicture,
    die::{Die, DieColour},
    effects::{paint_banner, paint_effect, paint_words},
    fighter::{Pose, PosedFighter},
    stage::{between, colours, facing, home, part_of},
};
use crate::art::{Font, Painter};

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

/// One blow to animate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    /// The side that deals it.
    pub side: usize,
    pub kind: BlowKind,
    /// What its die shows, unless that lies on the table.
    pub roll: Option<u16>,
    /// What is added to the roll.
    pub bonus: u16,
    pub damage: u16,
    /// How the other side awaits it. [`Pose::Parry`] makes it a parried blow.
    pub defender: Pose,
    /// Whether the attacker has just been felled.
    pub is_dying: bool,
    /// The banner of a trait that weakens it, such as `ARMOUR!`.
    pub blunted_by: Option<&'static str>,
}

impl Blow {
    fn is_parried(self) -> bool {
        self.defender == Pose::Parry
    }

    /// How far the whole picture is jolted down, in the art's pixels.
    pub(super) fn shake(self, progress: f32) -> i32 {
        let is_heavy = self.kind != BlowKind::Strike && self.damage > 0 && !self.is_parried();
        let jolts = (between(IMPACT, RETREAT, progress) * 6.0).ceil().az::<i32>();
        if is_heavy && progress < RETREAT { jolts % 2 } else { 0 }
    }

    /// The bonus as it stands over the die, once that is at rest and if there is one.
    pub(super) fn bonus_label(self, progress: f32) -> Option<String> {
        (progress >= DIE_RESTS && self.bonus > 0).then(|| format!("+{}", self.bonus))
    }

    pub(super) fn paint(self, painter: &mut Painter, picture: &FightPicture, progress: f32) {
        let mut attacker = picture.posed(painter, self.side, Pose::Guard);
        let mut defender = picture.posed(painter, 1 - self.side, Pose::Guard);
        self.move_attacker(&mut attacker, painter, progress);
        self.move_defender(&mut defender, painter, progress);
        let is_moving = !painter.theme.reduced_motion;
        defender.paint(painter);
        if self.kind == BlowKind::Riposte && is_moving && (LUNGE..RETREAT).contains(&progress) {
            for (behind, letter) in [(12, colours::SHADED_GOLD), (6, colours::GOLD)] {
                let x = attacker.x - behind * facing(self.side);
                PosedFighter { x, tint: Some(painter.colour(letter)), ..attacker }.paint(painter);
            }
        }
        attacker.paint(painter);
        if let Some(die) = self.die(painter) {
            die.paint(painter, between(0.0, DIE_RESTS, progress));
        }
        if (IMPACT..RETREAT).contains(&progress) {
            self.paint_impact(painter, defender.x, between(IMPACT, RETREAT, progress));
        }
        if let Some(effect) = attacker.sprites.bonus_effect()
            && is_moving
            && (IMPACT..HOME).contains(&progress)
        {
            self.paint_bonus(painter, effect, between(IMPACT, HOME, progress));
        }
        if progress >= IMPACT {
            let flight = if is_moving { between(IMPACT, HOME, progress) } else { 1.0 };
            self.paint_damage(painter, flight);
        }
        if let Some((words, letter)) = self.banner(progress) {
            paint_banner(painter, words, 21, letter);
        }
    }

    fn banner(self, progress: f32) -> Option<(&'static str, u8)> {
        match self.kind {
            _ if self.blunted_by.is_some() && progress >= IMPACT => {
                self.blunted_by.map(|words| (words, colours::ICE))
            }
            _ if self.is_dying => Some(("DYING BLOW", colours::BONE)),
            _ if self.is_parried() && progress >= IMPACT => Some(("PARRY!", colours::ICE)),
            BlowKind::Smash => Some(("SMASH!", colours::FIRE)),
            BlowKind::Riposte => Some(("RIPOSTE!", colours::GOLD)),
            BlowKind::Strike => None,
        }
    }

    /// Moves `fighter` from its place through the wind-up, the lunge and the retreat.
    fn move_attacker(self, fighter: &mut PosedFighter, painter: &Painter, progress: f32) {
        let is_smash = self.kind == BlowKind::Smash;
        fighter.pose = match progress {
            ..IMPACT if is_smash => Pose::Raise,
            ..LUNGE => Pose::WindUp,
            ..RETREAT => Pose::Attack,
            _ if self.is_dying => Pose::Hurt,
            _ => Pose::Guard,
        };
        if !painter.theme.reduced_motion {
            // A smash is a leap, which starts sooner than a lunge.
            let out = between(if is_smash { DIE_RESTS } else { LUNGE }, IMPACT, progress);
            let back = between(RETREAT, HOME, progress);
            let lean = part_of(2, between(0.0, DIE_RESTS, progress) * (1.0 - out));
            let distance = 2 * fighter.x.abs() - REACH - if self.is_parried() { 5 } else { 0 };
            fighter.x += facing(self.side) * (part_of(distance, out - back) - lean);
            fighter.height = part_of(if is_smash { 4 } else { 0 }, (out * PI).sin());
            fighter.height += part_of(2, (back * PI).sin());
        }
    }

    /// Moves `fighter` from its place as it dodges, parries or reels.
    fn move_defender(self, fighter: &mut PosedFighter, painter: &Painter, progress: f32) {
        let is_hurt = self.damage > 0 && !self.is_parried();
        let is_reeling = is_hurt && (IMPACT..HOME).contains(&progress);
        fighter.pose = if is_reeling { Pose::Hurt } else { self.defender };
        if !painter.theme.reduced_motion {
            let (start, distance) = match self.kind {
                _ if self.is_parried() => (IMPACT, 2),
                // A miss is dodged before it lands.
                _ if !is_hurt => (LUNGE, 6),
                BlowKind::Strike => (IMPACT, 3),
                BlowKind::Smash | BlowKind::Riposte => (IMPACT, 6),
            };
            let away = between(start, start + 0.1, progress) - between(RETREAT, 1.0, progress);
            fighter.x += facing(self.side) * part_of(distance, away);
            fighter.tint =
                (is_reeling && progress < FLASH_ENDS).then(|| painter.colour(colours::WHITE));
        }
    }

    /// The die, which comes to rest on the ground behind the attacker, if this blow throws one.
    pub(super) fn die(self, painter: &Painter) -> Option<Die> {
        let face = self.roll?;
        let scale = painter.backdrop_scale.floor();
        let margin = (3 + 2 * face.to_string().len().max(2).az::<i32>()) * scale;
        let (x, y) = painter.point(home(painter, self.side) - 17 * facing(self.side), 0);
        let right = (painter.canvas.width() - margin).max(margin);
        let centre = (x.clamp(margin, right), y - 4 * scale);
        let colour = DieColour::White;
        Some(Die { side: self.side, face: Some(face), colour, centre, font: Font::Small, scale })
    }

    /// Paints the sparks or dust of the impact. `flight` runs from 0 to 1 as they spread.
    fn paint_impact(self, painter: &mut Painter, defender: i32, flight: f32) {
        let side = self.side;
        let forward = facing(self.side);
        let front = defender - 6 * forward;
        let spread = if painter.theme.reduced_motion { 0.6 } else { flight };
        match self.kind {
            _ if self.is_parried() => {
                paint_effect(painter, "barrier", 1 - side, front - 4 * forward, 8);
                for (back, up) in [(9, 8), (12, -3), (2, 11)] {
                    let x = front - forward * (6 + part_of(back, spread));
                    paint_effect(painter, "glint", side, x, 9 + part_of(up, spread));
                }
            }
            _ if self.damage == 0 => {}
            BlowKind::Strike if flight < 0.4 => paint_effect(painter, "spark", side, front, 8),
            BlowKind::Strike => paint_effect(painter, "slash", side, front, 9),
            BlowKind::Smash => {
                for away in [-18, -11, 8, 15] {
                    let x = front + forward * part_of(away, 0.4 + spread);
                    paint_effect(painter, "dust", side, x, 2);
                }
                if flight < 0.7 {
                    paint_effect(painter, "burst", side, front - 2 * forward, 7);
                }
            }
            BlowKind::Riposte => {
                paint_effect(painter, "streak", side, defender + forward * part_of(10, spread), 8);
                paint_effect(painter, "spark", side, front, 8);
            }
        }
    }

    /// Paints `effect` once for each point of bonus, up to three, as they bounce off the defender.
    fn paint_bonus(self, painter: &mut Painter, effect: &str, flight: f32) {
        let start = home(painter, 1 - self.side) - 6 * facing(self.side);
        for (away, up) in [(-7, 12), (5, 15), (-15, 8)].into_iter().take(self.bonus.into()) {
            let x = start + facing(self.side) * part_of(away, flight);
            let height = part_of(8, 1.0 - flight) + part_of(up, (flight * PI).sin());
            paint_effect(painter, effect, self.side, x, height + 1);
        }
    }

    /// Paints the number that flies from the defender.
    fn paint_damage(self, painter: &mut Painter, flight: f32) {
        let (words, letter) = match self.damage {
            0 if self.is_parried() => ("0".into(), colours::ICE),
            0 => ("MISS".into(), colours::STEEL),
            damage if self.is_parried() => (format!("-{damage}"), colours::ICE),
            damage if self.side == 0 => (format!("-{damage}"), colours::GOLD),
            damage => (format!("-{damage}"), colours::PINK),
        };
        let eased = 1.0 - (1.0 - flight).powi(3);
        let x = home(painter, 1 - self.side) + facing(self.side) * part_of(16, eased);
        paint_words(painter, &words, x, 12 + part_of(8, eased), letter);
    }
}

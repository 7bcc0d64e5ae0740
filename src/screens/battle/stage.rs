//! The stage: the animated fighters and their scenery.

use az::{Az, SaturatingAs};
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{
    art::{ART, StagePalettes},
    playback::{IMPACT, Phase},
};
use crate::{
    battle::{Fight, fight::Ending},
    ui::{Brush, Canvas, Colour, ColourDepth, Sprite, Theme, chrome},
};

/// The room that the stage wants, in the sprites' pixels, and what the fighters need of its height.
const SIZE: (f32, f32) = (62.0, 22.0);
const FIGHTER_HEIGHT: f32 = 20.0;
/// From the middle of the stage to the middle of a fighter's sprite, and how far he lunges.
const STANCE: i32 = 11;
const LUNGE: f32 = 9.0;

/// Draws the two fighters on guard, for the menu.
pub fn draw_preview(area: Rect, buffer: &mut Buffer, theme: Theme) {
    let mut stage = Stage::new(area, theme, &ART.evening, 0.0);
    stage.fighters([0, 1].map(|side| (&ART.fighters[side].on_guard, 0)), 0);
    stage.canvas.show(buffer, theme.depth);
}

/// Draws one frame of a fight.
pub fn draw(area: Rect, buffer: &mut Buffer, theme: Theme, fight: &Fight, phase: Phase) {
    match phase {
        Phase::Opening => draw_preview(area, buffer, theme),
        Phase::Blow { round, side, progress } => {
            let mut stage = Stage::new(area, theme, &ART.evening, 0.0);
            let damage = fight.rounds[round].damage[side];
            stage.blow(side, progress, damage > 0, fight.pair.has_curds(side));
            stage.canvas.show(buffer, theme.depth);
            if progress >= IMPACT {
                let rise = if theme.reduced_motion { 6.0 } else { (progress - IMPACT) * 12.0 };
                let x = stage.x(1 - side, 17);
                let y = stage.ground - stage.scaled(10) - (rise * stage.scale).az::<i32>();
                let words = if damage > 0 { format!("−{damage}") } else { "miss".into() };
                let words = Line::styled(words, theme.series(side).bold());
                chrome::label(area, buffer, theme, stage.canvas.cell_at(x, y), words);
            }
        }
        Phase::Closing(progress) => {
            let progress = if theme.reduced_motion { 1.0 } else { progress };
            let mut stage =
                Stage::new(area, theme, &ART.endings[fight.ending() as usize], progress);
            stage.ending(fight, progress);
            stage.canvas.show(buffer, theme.depth);
        }
    }
}

/// A canvas with the scenery on it, ready for the fighters.
struct Stage {
    canvas: Canvas,
    palette: crate::ui::Palette,
    scale: f32,
    ground: i32,
    outline: Option<Colour>,
    reduced_motion: bool,
}

impl Stage {
    /// Paints the scenery, with the evening a share of the way to another sky.
    fn new(area: Rect, theme: Theme, sky: &StagePalettes, share: f32) -> Self {
        let canvas = Canvas::new(area);
        let scale = Brush::scale_to_fit(area, SIZE.0, SIZE.1);
        // A few steps of sky look like a fade, and cost far less to send than one for each frame.
        let share = ((share * 8.0).floor() / 6.0).min(1.0);
        let palette = if theme.high_contrast() {
            sky.high_contrast.clone()
        } else {
            ART.evening.normal.blend(&sky.normal, share)
        };
        let outline = match theme.depth {
            ColourDepth::Monochrome => Some(Colour::default()),
            _ if theme.high_contrast() => Some(palette.colour(b'S')),
            _ => (scale > 1.0).then(|| palette.colour(b'k')),
        };
        let headroom = canvas.height() - (FIGHTER_HEIGHT * scale).az::<i32>();
        let ground = canvas.height() - (scale.az::<i32>() + headroom / 3).max(1);
        let mut set =
            Self { canvas, palette, scale, ground, outline, reduced_motion: theme.reduced_motion };
        set.scenery();
        set
    }

    fn scenery(&mut self) {
        let brush = Brush::new(&self.palette, self.scale);
        let (canvas, colour) = (&mut self.canvas, |letter| brush.palette.colour(letter));
        let (width, horizon) = (canvas.width(), self.ground - brush.scaled(3));
        canvas.gradient(horizon, &b"1234".map(colour));
        for (x, y) in canvas.scatter(width / 6, 0..horizon / 2) {
            // By day the stars have the colour of the sky at one height only.
            if colour(b'Z').shows_in_monochrome {
                canvas.set(x, y, colour(b'Z'));
            }
        }
        // On a narrow stage the sun and the castle keep out from behind the fighters.
        let aside = (width * 3 / 8).max(brush.scaled(29));
        canvas.disc(width / 2 - aside, horizon - brush.scaled(10), brush.scaled(3), colour(b'O'));
        canvas.hills(horizon - brush.scaled(2), self.scale * 1.6, self.scale * 47.0, colour(b'H'));
        ART.castle.paint_standing(canvas, width / 2 + aside, horizon + brush.scaled(1), brush);
        for (x, sink) in [(3, 1), (9, 3), (15, 2)] {
            ART.pine.paint_standing(canvas, brush.scaled(x), horizon + brush.scaled(sink), brush);
        }
        let field = Colour { shows_in_monochrome: false, ..colour(b'J') };
        canvas.fill(0..width, horizon + brush.scaled(1)..canvas.height(), field);
        canvas.fill(
            0..width,
            self.ground..canvas.height(),
            Colour { shows_in_monochrome: false, ..colour(b'G') },
        );
        canvas.fill(0..width, self.ground..self.ground + 1, colour(b'G'));
    }

    fn scaled(&self, length: i32) -> i32 {
        Brush::new(&self.palette, self.scale).scaled(length)
    }

    /// The column some way behind a fighter's place.
    fn x(&self, side: usize, behind: i32) -> i32 {
        self.canvas.width() / 2 + self.scaled(STANCE + behind) * if side == 0 { -1 } else { 1 }
    }

    fn put(&mut self, sprite: &Sprite, x: i32, height: i32) {
        let ground = self.ground - self.scaled(height);
        let brush = Brush { palette: &self.palette, scale: self.scale, outline: self.outline };
        sprite.paint_standing(&mut self.canvas, x, ground, brush);
    }

    /// Paints both fighters, each in a pose and some way behind his place, with one in front.
    fn fighters(&mut self, poses: [(&Sprite, i32); 2], in_front: usize) {
        for side in [1 - in_front, in_front] {
            self.put(poses[side].0, self.x(side, poses[side].1), 0);
        }
    }

    fn blow(&mut self, side: usize, progress: f32, is_hit: bool, has_curds: bool) {
        let after = (progress - IMPACT) / (1.0 - IMPACT);
        let reach = match progress / IMPACT {
            _ if self.reduced_motion => 0.0,
            wind_up @ ..0.6 => -wind_up * 0.4,
            thrust @ ..1.0 => (thrust - 0.6) / 0.4,
            _ => (1.6 - after * 2.0).clamp(0.0, 1.0),
        };
        let is_striking = (IMPACT * 0.6..0.7).contains(&progress);
        let is_struck = (0.0..0.45).contains(&after);
        let recoil = if is_struck && !self.reduced_motion { if is_hit { 3 } else { 6 } } else { 0 };

        let own = &ART.fighters[side];
        let mut poses = [(&ART.fighters[1 - side].on_guard, recoil); 2];
        poses[side] = (
            if is_striking { &own.striking } else { &own.on_guard },
            -(reach * LUNGE).az::<i32>() * 3 / 2,
        );
        self.fighters(poses, side);
        if is_hit && (0.0..0.25).contains(&after) {
            self.put(&ART.spark, self.x(1 - side, recoil + 1), 5);
        }
        if has_curds && is_struck && !self.reduced_motion {
            for (away, up) in [(14.0, 18.0), (4.0, 24.0), (-8.0, 20.0)] {
                let x = self.x(1 - side, (away * after * 2.0).az());
                self.put(&ART.curd, x, 9 + (up * after * (1.6 - after * 2.0)).az::<i32>());
            }
        }
    }

    fn ending(&mut self, fight: &Fight, progress: f32) {
        let ending = fight.ending();
        let has_fallen = progress > 0.3;
        let poses = [0, 1].map(|side| match (ending.winner() == Some(side), has_fallen) {
            (true, true) => (&ART.fighters[side].cheering, -2),
            (false, true) => (&ART.fighters[side].fallen, 2),
            (wins, false) => {
                (&ART.fighters[side].on_guard, if wins { 0 } else { (progress * 8.0).az() })
            }
        });
        if has_fallen {
            self.ending_effects(ending, progress);
        }
        self.fighters(poses, ending.winner().unwrap_or(0));
        if ending == Ending::BothFall && progress > 0.8 {
            self.put(&ART.crow, self.x(1, 0), 6);
        }
    }

    /// Fills the sky for an ending: a shower of curds, lightning, or crows.
    fn ending_effects(&mut self, ending: Ending, progress: f32) {
        let still_to_come = ((1.0 - progress) * 14.0).saturating_as::<i32>();
        match ending {
            Ending::FirstWins => {
                for (x, height) in self.canvas.scatter(14, 7..18) {
                    self.put(&ART.curd, x, height + still_to_come);
                }
            }
            Ending::SecondWins => {
                self.put(&ART.lightning, self.x(1, 15), 11);
                self.put(&ART.lightning, self.x(0, 0), 11);
            }
            Ending::BothFall => {
                for (behind, height) in [(6, 14), (-6, 11), (-17, 15)] {
                    self.put(&ART.crow_flying, self.x(0, behind + still_to_come), height);
                }
            }
        }
    }
}

//! What the picture adds to the giraffes: the height guide, hearts, dust, sparkles and labels.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{ART, Coat, Frame, LANE, Scene, brush_for};
use crate::{
    giraffe::{
        events::{Kiss, Outcome},
        herd::{Giraffe, Kind},
    },
    ui::{Brush, Canvas, widgets::Label},
};

/// The ticks for which a heart and its label show.
const SHOWN: u32 = 190;
/// The guide has faded after so many more kisses than twice the misses.
const GUIDE_KISSES: u32 = 10;

impl Scene<'_> {
    fn brush(frame: Frame) -> Brush<'static> {
        brush_for(&ART.coats[Coat::Player as usize], frame.scale, frame.theme)
    }

    /// Paints a dotted line at the height to reach. It thins out as the player improves, and turns
    /// to the colour of a heart when the head is level with it.
    pub(super) fn paint_guide(self, canvas: &mut Canvas, frame: Frame) {
        let world = self.world;
        let misses = world.target.number - 1 - world.kisses;
        let skill = world.kisses.saturating_sub(misses * 2);
        let distance = self.distance(&world.target);
        if skill >= GUIDE_KISSES || distance >= LANE || world.is_over() {
            return;
        }
        let row = world.target.row_at(self.tick, &world.tuning);
        let is_level = (world.row() - row).abs() <= world.tuning.reach.into();
        let colour = Self::brush(frame).palette.colour(if is_level { b'h' } else { b'W' });
        let (dot, y) = (frame.scale.az::<i32>(), frame.lips(row));
        let spacing = frame.scaled((3 + skill).az());
        for x in (frame.muzzle + dot..frame.muzzle + frame.scaled(distance - 2.0))
            .step_by(spacing.saturating_as())
        {
            canvas.fill(x..x + dot * (1 + i32::from(is_level)), y..y + dot, colour);
        }
    }

    /// Paints what marks out a kind: a golden one's sparkles, and a trotter's dust.
    pub(super) fn paint_flourish(
        self,
        canvas: &mut Canvas,
        frame: Frame,
        giraffe: &Giraffe,
        muzzle: i32,
    ) {
        let brush = Brush { outline: None, ..Self::brush(frame) };
        let beat: usize =
            if frame.theme.reduced_motion { 0 } else { (self.tick / 30).saturating_as() };
        match giraffe.kind {
            Kind::Golden => {
                let places = [(1, 6), (15, 2), (2, -5), (17, -4), (14, 7)];
                for (behind, above) in [0, 2].map(|offset| places[(beat + offset) % places.len()]) {
                    ART.sparkle.paint_standing(
                        canvas,
                        muzzle + brush.scaled(behind),
                        frame.lips(giraffe.row + above),
                        brush,
                    );
                }
            }
            Kind::Trotter => {
                for (puff, behind) in [24, 28, 33].into_iter().enumerate() {
                    let radius = brush.scaled(((beat + puff) % 2).az());
                    let y = frame.ground - brush.scaled(2 + puff.az::<i32>());
                    canvas.disc(
                        muzzle + brush.scaled(behind),
                        y,
                        radius,
                        brush.palette.colour(b'n'),
                    );
                }
            }
            _ => {}
        }
    }

    /// How far what marks the last meeting has floated up, in the sprites' pixels.
    fn float(frame: Frame, age: u32) -> i32 {
        if frame.theme.reduced_motion { 0 } else { frame.scaled(age.az::<f32>().sqrt() * 0.55) }
    }

    /// Paints the heart that rises from a kiss, or the broken one that sinks from a miss.
    pub(super) fn paint_heart(self, canvas: &mut Canvas, frame: Frame) {
        let Some((meeting, age)) = self.recent(SHOWN) else { return };
        let (brush, lips) = (Self::brush(frame), frame.lips(meeting.giraffe.row));
        let Outcome::Kiss(kiss) = meeting.outcome else {
            let bottom = lips + brush.scaled(2) + Self::float(frame, age);
            return ART.broken_heart.paint_standing(
                canvas,
                frame.muzzle + brush.scaled(11),
                bottom,
                brush,
            );
        };
        let bottom = (lips - brush.scaled(3) - Self::float(frame, age)).max(brush.scaled(6));
        let heart = if age < 12 { &ART.small_heart } else { &ART.heart };
        heart.paint_standing(canvas, frame.muzzle, bottom, brush);
        if kiss.is_perfect && age < SHOWN / 2 {
            let spread = brush.scaled(5) + Self::float(frame, age);
            for x in [frame.muzzle - spread, frame.muzzle + spread] {
                ART.sparkle.paint_standing(
                    canvas,
                    x,
                    bottom - brush.scaled(4),
                    Brush { outline: None, ..brush },
                );
            }
        }
    }

    /// Draws the points of a kiss, or which way a miss went.
    pub(super) fn draw_labels(
        self,
        area: Rect,
        buffer: &mut Buffer,
        canvas: &Canvas,
        frame: Frame,
    ) {
        let Some((meeting, age)) = self.recent(SHOWN) else { return };
        let theme = frame.theme;
        let line = match meeting.outcome {
            Outcome::Miss { was_too_high: true } => Line::styled("▼ Too high", theme.warning()),
            Outcome::Miss { was_too_high: false } => Line::styled("▲ Too low", theme.warning()),
            Outcome::WalkedOn => return,
            Outcome::Kiss(Kiss { points, is_perfect, gave_life, .. }) => {
                let bonus = u64::from(self.world.tuning.centre_bonus) * u64::from(is_perfect);
                let points = points - bonus;
                let points = Span::styled(format!("+{points}"), theme.accent());
                let bonus = (bonus > 0).then(|| Span::raw(format!("  +{bonus} perfect")));
                let life = gave_life.then(|| Span::styled("  +1 ♥", theme.warning()));
                [points].into_iter().chain(bonus).chain(life).collect()
            }
        };
        let x = frame.muzzle + frame.scaled(7.0) + line.width().saturating_as::<i32>() / 2;
        let y = frame.lips(meeting.giraffe.row + 8) - Self::float(frame, age);
        Label { theme, centre: canvas.cell_at(x, y), line }.render(area, buffer);
    }
}

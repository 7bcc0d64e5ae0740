//! Who is in the picture, and how each one looks: the player, the ghost, the herd and the items.

use az::{Az, SaturatingAs};

use super::{
    STILLNESS_TICKS, WorldPicture,
    assets::{colours, palette},
    body::{Animal, BodyShape, look_sprite},
    effects::paint_sparkle,
    layout::{SIGHT, column_at, lips_y},
    lerp,
};
use crate::{
    art::Painter,
    giraffe::{
        events::{Meeting, MeetingOutcome},
        herd::{Giraffe, Kind},
        items::ItemKind,
        sight::{SeenGiraffe, SeenItem},
    },
    ui::Theme,
};

/// The ticks for which a kiss is held, and for which the player's face shows a mishap.
const KISS_TICKS: u32 = 70;
const UPSET_TICKS: u32 = 160;
/// The ticks in which a missed giraffe's neck droops, and by how many rows.
const DROOP_TICKS: f32 = 120.0;
const DROOP_ROWS: i32 = 5;

/// A giraffe of the herd, standing.
pub fn animal_of(giraffe: &Giraffe, head: &'static str) -> Animal<'static> {
    let (coat, build) = match giraffe.kind {
        Kind::Calf => ("herd", BodyShape::CALF),
        Kind::Giant => ("giant", BodyShape::GIANT),
        Kind::Golden => ("golden", BodyShape::GROWN),
        Kind::Queen => ("queen", BodyShape::QUEEN),
        _ => ("herd", BodyShape::GROWN),
    };
    let crown = (giraffe.kind == Kind::Queen).then_some("crown");
    Animal { build, hat: crown.or(giraffe.look.map(look_sprite)), ..Animal::new(coat, head) }
}

/// How many paces an animal has walked to come to some distance.
fn paces_at(distance: f32) -> u32 {
    ((2.0 - distance) * SIGHT / 2.5).saturating_as()
}

impl WorldPicture<'_> {
    /// Paints them from the least to the most important, so that the next to arrive is in front.
    pub(super) fn paint_animals(self, painter: &mut Painter) {
        if let Some(row) = self.ghost_row {
            let ghost = Animal { faces_right: true, ..Animal::new("ghost", "awake head") };
            let muzzle = painter.origin_x - painter.scaled(4);
            let shoulders = lips_y(painter, -5);
            ghost.paint_bust(painter, muzzle, lips_y(painter, row), shoulders);
        }
        let giraffes = self.world.giraffes_seen(self.tick);
        let is_met =
            |seen: &&SeenGiraffe| seen.giraffe.kind != Kind::Queen && seen.meeting.is_some();
        for seen in giraffes.iter().filter(is_met) {
            self.paint_met(painter, seen);
        }
        for seen in giraffes.iter().rev().filter(|seen| !is_met(seen)) {
            self.paint_coming(painter, seen);
        }
        for seen in self.world.items_seen(self.tick).iter().rev() {
            match seen.item.kind {
                ItemKind::Leaf => self.paint_leaf(painter, seen),
                ItemKind::Ostrich => self.paint_ostrich(painter, seen),
            }
        }
        let muzzle = painter.origin_x;
        let row = self.player_row();
        self.player(painter.theme).paint(painter, muzzle, row);
        if self.world.has_leaf {
            let x = muzzle + painter.scaled(1);
            let y = lips_y(painter, row + 1);
            painter.paint_centred("leaf", palette("player"), x, y);
        }
    }

    /// The player, with the face of the moment.
    pub(super) fn player(self, theme: Theme) -> Animal<'static> {
        let is_pecked = self.since_touch(ItemKind::Ostrich).is_some_and(|age| age < UPSET_TICKS);
        let head = match self.last_meeting().map(|(meeting, age)| (meeting.outcome, age)) {
            _ if self.world.is_finished => "happy head",
            _ if self.world.lives == 0 => "sad head",
            Some((MeetingOutcome::Kiss(_), ..KISS_TICKS)) => "kissing head",
            _ if is_pecked => "startled head",
            Some((MeetingOutcome::Miss { .. }, ..UPSET_TICKS)) => "sad head",
            Some((MeetingOutcome::Kiss(_), ..UPSET_TICKS)) => "happy head",
            _ => self.idle_head(0),
        };
        let is_walking = self.world.interlude().is_some_and(|interlude| interlude.progress > 0.2);
        let is_gusty = !theme.reduced_motion && self.tick / 60 % 2 == 1;
        Animal {
            scarf: Some(if is_gusty { "scarf blowing" } else { "scarf" }),
            hat: self.is_crowned().then_some("crown").or(self.worn.map(look_sprite)),
            paces: (is_walking && !theme.reduced_motion).then_some(self.tick / 16),
            ..Animal::player(head, self.worn)
        }
    }

    /// Whether the player has won the Queen's crown.
    pub(super) fn is_crowned(self) -> bool {
        self.world.is_finished && self.world.target.kind == Kind::Queen
    }

    /// The row that the player's head is painted on. At a kiss it stays for a beat where it met.
    fn player_row(self) -> i32 {
        match self.last_meeting().filter(|(meeting, _)| meeting.kiss().is_some()) {
            Some((meeting, age)) => {
                let met_on = meeting.giraffe.row_at(meeting.tick, &self.world.tuning);
                lerp(met_on, self.world.row(), age.az::<f32>() / (3 * STILLNESS_TICKS).az::<f32>())
            }
            None => self.world.row(),
        }
    }

    /// An open-eyed head that blinks now and then, each animal in its own time.
    fn idle_head(self, number: u32) -> &'static str {
        if (self.tick % 700 + number % 7 * 100) % 700 >= 670 {
            "blinking head"
        } else {
            "awake head"
        }
    }

    fn paint_coming(self, painter: &mut Painter, seen: &SeenGiraffe) {
        let since = |meeting: Meeting| (meeting.outcome, self.tick.saturating_sub(meeting.tick));
        let head = match seen.meeting.map(since) {
            Some((MeetingOutcome::Kiss(_), ..KISS_TICKS)) => "kissing head",
            Some((MeetingOutcome::Miss { .. }, ..UPSET_TICKS)) => "sad head",
            _ => self.idle_head(seen.giraffe.number),
        };
        let paces = (!seen.is_standing).then(|| paces_at(seen.distance));
        let muzzle = column_at(painter, seen.distance);
        self.paint_flourish(painter, seen, muzzle);
        Animal { paces, ..animal_of(&seen.giraffe, head) }.paint(painter, muzzle, seen.row);
    }

    /// Paints a giraffe that has been met. The kissed walk on happy, and the missed droop.
    fn paint_met(self, painter: &mut Painter, seen: &SeenGiraffe) {
        let Some(meeting) = seen.meeting else { return };
        let giraffe = &seen.giraffe;
        let age = self.tick.saturating_sub(meeting.tick);
        let walking =
            |distance, head| Animal { paces: Some(paces_at(distance)), ..animal_of(giraffe, head) };
        let muzzle = column_at(painter, seen.distance);
        match meeting.outcome {
            // Its head follows the player's for as long as the kiss lasts.
            MeetingOutcome::Kiss(_) if age < KISS_TICKS => {
                let muzzle = painter.origin_x;
                let row = self.player_row();
                animal_of(giraffe, "kissing head").paint(painter, muzzle, row);
            }
            MeetingOutcome::Kiss(_) => {
                let leaving = (age - KISS_TICKS).az::<f32>();
                let distance = -leaving * giraffe.pace() * 1.3;
                let is_hopping = !painter.theme.reduced_motion && paces_at(distance) % 2 == 1;
                let row = lerp(self.player_row(), seen.row, leaving / 25.0) + i32::from(is_hopping);
                let muzzle = column_at(painter, distance);
                let x = muzzle - painter.scaled(2);
                let y = lips_y(painter, row + 7);
                painter.paint_centred("small heart", palette("player"), x, y);
                walking(distance, "happy head").paint(painter, muzzle, row);
            }
            MeetingOutcome::Miss { .. } => {
                let lowest = if giraffe.kind == Kind::Giant { 4 } else { 0 };
                let drooped = (seen.row - DROOP_ROWS).max(lowest).min(seen.row);
                let row = lerp(seen.row, drooped, age.az::<f32>() / DROOP_TICKS);
                let sad = Animal { coat: palette("missed"), ..walking(seen.distance, "sad head") };
                sad.paint(painter, muzzle, row);
            }
            MeetingOutcome::WalkedOn => {
                walking(seen.distance, "awake head").paint(painter, muzzle, seen.row);
            }
        }
    }

    /// Paints what marks out a kind: the sparkles of a golden one or the Queen, a trotter's dust.
    fn paint_flourish(self, painter: &mut Painter, seen: &SeenGiraffe, muzzle: i32) {
        let beat: usize =
            if painter.theme.reduced_motion { 0 } else { (self.tick / 30).saturating_as() };
        match seen.giraffe.kind {
            Kind::Golden | Kind::Queen => {
                let places = [(1, 8), (16, 4), (3, -5), (17, -3), (15, 9)];
                for (behind, above) in [0, 2].map(|offset| places[(beat + offset) % places.len()]) {
                    paint_sparkle(
                        painter,
                        muzzle + painter.scaled(behind),
                        lips_y(painter, seen.row + above),
                    );
                }
            }
            Kind::Trotter => {
                for (puff, behind) in (0_u8..).zip([25, 29, 34]) {
                    let radius = painter.scaled(u8::from((beat + usize::from(puff)) % 2 == 1));
                    let x = muzzle + painter.scaled(behind);
                    let y = painter.ground_y - painter.scaled(2 + puff);
                    painter.canvas.disc(x, y, radius, painter.colour(colours::SAND));
                }
            }
            _ => {}
        }
    }

    /// Paints a bird, with the leaf that it carries until that is taken.
    fn paint_leaf(self, painter: &mut Painter, seen: &SeenItem) {
        let colours = palette("player");
        let taken = seen.meeting.filter(|meeting| meeting.was_touched);
        let fled = taken.map_or(0, |meeting| self.tick.saturating_sub(meeting.tick) / 4);
        let x = column_at(painter, seen.distance) + painter.scaled(2);
        let y = lips_y(painter, seen.item.row);
        let is_flapping = !painter.theme.reduced_motion && self.tick / 24 % 2 == 1;
        let bird = if is_flapping { "bird flapping" } else { "bird" };
        let claws = y - painter.scaled(3) - painter.scaled(fled);
        painter.paint_standing(bird, colours, x + painter.scaled(3), claws);
        if taken.is_none() {
            painter.paint_centred("leaf", colours, x, y);
        }
    }

    fn paint_ostrich(self, painter: &mut Painter, seen: &SeenItem) {
        let peck = seen.meeting.filter(|meeting| meeting.was_touched);
        let is_pecking = peck.is_some_and(|meeting| self.tick < meeting.tick + UPSET_TICKS);
        let head = if is_pecking { "pecking ostrich head" } else { "ostrich head" };
        let paces = Some(paces_at(seen.distance) * 3 / 2);
        let ostrich = Animal { build: BodyShape::OSTRICH, paces, ..Animal::new("ostrich", head) };
        ostrich.paint(painter, column_at(painter, seen.distance), seen.item.row);
    }
}

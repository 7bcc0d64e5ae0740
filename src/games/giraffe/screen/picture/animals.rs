//! Paints the player, the ghost, the herd, the birds with their leaves, and the ostriches.
//!
//! The rules say where each one is. This chooses its face, coat and gait, and `body` puts it together.
//! A `muzzle` is a column of the canvas, a `row` is a head's height in the rules, and an `age` is the
//! ticks since something happened.

use az::SaturatingAs;

use super::{
    STILLNESS_TICKS, WorldPicture,
    assets::{colours, look_sprite, palette, side_coat},
    body::{Animal, BodyShape, Gait},
    effects::paint_sparkle,
    layout::{column_at, lips_y},
    lerp,
    parade::{KISS_TICKS, LEAVING_TICKS, Leaving, PARADE_START},
    share_of,
    stampede::StampedePicture,
};
use crate::{
    art::{Painter, Scenery},
    games::giraffe::rules::{
        arrivals::{Giraffe, ItemKind, Kind},
        events::{Meeting, MeetingOutcome},
        sight::{SeenGiraffe, SeenItem},
    },
    ui::Theme,
};

/// The ticks for which the player's face shows a mishap.
const UPSET_TICKS: u32 = 160;
/// The rows by which a missed giraffe's neck droops.
const DROOP_ROWS: i32 = 5;
/// The gap between the player's muzzle and a missed giraffe, or an ostrich that does not peck.
const CLEARANCE: i32 = 4;
/// Where those who were not kissed reach the horizon, in art pixels right of the origin.
const VANISHING_POINT: i32 = 44;

/// A giraffe of the herd, standing.
pub fn animal_of(giraffe: &Giraffe, head: &'static str) -> Animal<'static> {
    let (coat, shape) = match giraffe.kind {
        Kind::Calf => ("herd", BodyShape::CALF),
        Kind::Giant => ("giant", BodyShape::GIANT),
        Kind::Golden => ("golden", BodyShape::GROWN),
        Kind::Queen => ("queen", BodyShape::QUEEN),
        _ => ("herd", BodyShape::GROWN),
    };
    let crown = (giraffe.kind == Kind::Queen).then_some("crown");
    Animal { shape, hat: crown.or(giraffe.look.map(look_sprite)), ..Animal::new(coat, head) }
}

/// How many paces an animal has walked when it is at `distance`.
fn paces_at(distance: f32) -> u32 {
    const PACES_IN_SIGHT: f32 = 19.6;
    ((2.0 - distance) * PACES_IN_SIGHT).saturating_as()
}

impl WorldPicture<'_> {
    /// Paints the animals from back to front, so that nobody hides the next to arrive.
    pub(super) fn paint_animals(self, painter: &mut Painter, scenery: &Scenery) {
        if let Some(row) = self.ghost_row {
            let ghost = Animal { faces_right: true, ..Animal::new("ghost", "awake head") };
            let muzzle = painter.origin_x - painter.scaled(4);
            let shoulders = lips_y(painter, -5);
            ghost.paint_bust(painter, muzzle, lips_y(painter, row), shoulders);
        }
        let giraffes = self.world.giraffes_seen(self.tick);
        // The Queen stays after a kiss, so she is painted like those who are still coming.
        let is_leaving =
            |seen: &SeenGiraffe| seen.meeting.is_some() && seen.giraffe.kind != Kind::Queen;
        let (leaving, coming): (Vec<_>, Vec<_>) = giraffes.into_iter().partition(is_leaving);
        for meeting in leaving.iter().filter_map(|seen| seen.meeting) {
            self.paint_met(painter, scenery, meeting);
        }
        for seen in coming.iter().rev() {
            self.paint_coming(painter, seen);
        }
        for seen in self.world.items_seen(self.tick).iter().rev() {
            match seen.item.kind {
                ItemKind::Leaf => self.paint_leaf(painter, seen),
                ItemKind::Ostrich => self.paint_ostrich(painter, scenery, seen),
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

    /// The player, with a face that shows what has just happened.
    pub(super) fn player(self, theme: Theme) -> Animal<'static> {
        let is_pecked = self.has_touched_within(UPSET_TICKS, ItemKind::Ostrich);
        let head = match self.last_meeting().map(|(meeting, age)| (meeting.outcome, age)) {
            _ if self.world.is_finished => "happy head",
            _ if self.world.lives == 0 => "sad head",
            _ if let Some(head) = self.stampede().and_then(StampedePicture::players_face) => head,
            Some((MeetingOutcome::Kiss(_), ..KISS_TICKS)) => "kissing head",
            _ if is_pecked => "startled head",
            Some((MeetingOutcome::Miss { .. }, ..UPSET_TICKS)) => "sad head",
            Some((MeetingOutcome::Kiss(_), ..UPSET_TICKS)) => "happy head",
            _ => self.idle_head(0),
        };
        let gait = match self.world.crossing() {
            Some(_) if theme.reduced_motion => Gait::Standing,
            Some(_) if self.is_galloping() => Gait::Galloping(self.tick / 12),
            Some(_) => Gait::Walking(self.tick / 16),
            None => Gait::Standing,
        };
        let is_gusty = !theme.reduced_motion && self.tick / 60 % 2 == 1;
        Animal {
            coat: self.side.map_or(palette("player"), side_coat),
            scarf: Some(if is_gusty { "scarf blowing" } else { "scarf" }),
            hat: if self.is_crowned() { Some("crown") } else { self.worn.map(look_sprite) },
            gait,
            ..Animal::player(head, self.worn)
        }
    }

    /// Whether the player leads a match, or has won the Queen's crown.
    pub(super) fn is_crowned(self) -> bool {
        let is_leading = self.side.is_some() && self.side == self.leader;
        is_leading || (self.world.is_finished && self.world.target.kind == Kind::Queen)
    }

    /// The row that the player's head is painted on. A kiss pulls it to the other's row, from where
    /// it slides back to its own.
    fn player_row(self) -> i32 {
        match self.last_meeting() {
            Some((meeting, age)) if meeting.kiss().is_some() => {
                let share = share_of(age, 0, 3 * STILLNESS_TICKS);
                lerp(self.row_met_on(meeting), self.world.row(), share)
            }
            _ => self.world.row(),
        }
    }

    /// The row that a giraffe's head was on at its `meeting`.
    pub(super) fn row_met_on(self, meeting: Meeting) -> i32 {
        meeting.giraffe.row_at(meeting.tick, &self.world.tuning)
    }

    /// An open-eyed head that blinks now and then, at a time that depends on `number`.
    fn idle_head(self, number: u32) -> &'static str {
        let is_blinking = (self.tick + number % 7 * 100) % 700 >= 670;
        if is_blinking { "blinking head" } else { "awake head" }
    }

    fn paint_coming(self, painter: &mut Painter, seen: &SeenGiraffe) {
        let head = match seen.meeting.map(|met| (met.outcome, self.age_of(met.tick))) {
            Some((MeetingOutcome::Kiss(_), ..KISS_TICKS)) => "kissing head",
            Some((MeetingOutcome::Miss { .. }, ..UPSET_TICKS)) => "sad head",
            _ => self.idle_head(seen.giraffe.number),
        };
        let distance = seen.distance.max(0.0);
        let gait =
            if seen.is_standing { Gait::Standing } else { Gait::Walking(paces_at(distance)) };
        let muzzle = column_at(painter, distance);
        self.paint_sparkles_or_dust(painter, seen, muzzle);
        Animal { gait, ..animal_of(&seen.giraffe, head) }.paint(painter, muzzle, seen.row);
    }

    /// Paints a giraffe that has been met. The kissed join the parade, and the missed droop and go.
    fn paint_met(self, painter: &mut Painter, scenery: &Scenery, meeting: Meeting) {
        let giraffe = &meeting.giraffe;
        let age = self.age_of(meeting.tick);
        let row = self.row_met_on(meeting);
        let muzzle = painter.origin_x;
        if meeting.kiss().is_none() {
            let head =
                if meeting.outcome == MeetingOutcome::WalkedOn { "awake head" } else { "sad head" };
            let sad = Animal { coat: palette("missed"), ..animal_of(giraffe, head) };
            let shortest_neck = if giraffe.kind == Kind::Giant { 4 } else { 0 };
            let lowest = (row - DROOP_ROWS).max(shortest_neck).min(row);
            let drooped = share_of(age, 0, KISS_TICKS);
            let row = lerp(row, lowest, drooped);
            let muzzle = lerp(muzzle, muzzle + painter.scaled(CLEARANCE), drooped * 2.0);
            if age < KISS_TICKS {
                sad.paint(painter, muzzle, row);
            }
            self.turn_away(sad, muzzle, row, age).paint(painter, scenery);
        } else if age < KISS_TICKS {
            // Its head follows the player's for as long as the kiss lasts.
            animal_of(giraffe, "kissing head").paint(painter, muzzle, self.player_row());
        } else {
            let happy = self.turn_away(animal_of(giraffe, "happy head"), muzzle, row, age);
            Leaving { destination: PARADE_START, ..happy }.paint(painter, scenery);
        }
    }

    /// `animal` on its way to the horizon. It sets off once `age` reaches [`KISS_TICKS`].
    fn turn_away(self, animal: Animal<'static>, muzzle: i32, row: i32, age: u32) -> Leaving {
        let animal = Animal { faces_right: true, gait: Gait::Galloping(self.tick / 14), ..animal };
        let share = share_of(age, KISS_TICKS, LEAVING_TICKS);
        Leaving { animal, row, muzzle, destination: VANISHING_POINT, share }
    }

    /// Paints sparkles round a golden giraffe or the Queen, and dust behind a trotter.
    fn paint_sparkles_or_dust(self, painter: &mut Painter, seen: &SeenGiraffe, muzzle: i32) {
        let beat: usize =
            if painter.theme.reduced_motion { 0 } else { (self.tick / 30).saturating_as() };
        match seen.giraffe.kind {
            Kind::Golden | Kind::Queen => {
                // Two of these places sparkle at a time: behind the muzzle, and above it.
                let places = [(1, 8), (16, 4), (3, -5), (17, -3), (15, 9)];
                for (behind, above) in [0, 2].map(|offset| places[(beat + offset) % places.len()]) {
                    let y = lips_y(painter, seen.row + above);
                    paint_sparkle(painter, muzzle + painter.scaled(behind), y);
                }
            }
            Kind::Trotter => {
                for (puff, behind) in (0_u8..).zip([25, 29, 34]) {
                    let is_swollen = (beat + usize::from(puff)) % 2 == 1;
                    let radius = if is_swollen { painter.scaled(1) } else { 0 };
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
        let flown_up = taken.map_or(0, |meeting| self.age_of(meeting.tick) / 4);
        let x = column_at(painter, seen.distance) + painter.scaled(2);
        let y = lips_y(painter, seen.item.row);
        let is_flapping = !painter.theme.reduced_motion && self.tick / 24 % 2 == 1;
        let bird = if is_flapping { "bird flapping" } else { "bird" };
        let claws = y - painter.scaled(3) - painter.scaled(flown_up);
        painter.paint_standing(bird, colours, x + painter.scaled(3), claws);
        if taken.is_none() {
            painter.paint_centred("leaf", colours, x, y);
        }
    }

    /// Paints an ostrich. Its beak reaches the player only in a peck.
    fn paint_ostrich(self, painter: &mut Painter, scenery: &Scenery, seen: &SeenItem) {
        let age = seen.meeting.map_or(0, |meeting| self.age_of(meeting.tick));
        let has_pecked = seen.meeting.is_some_and(|meeting| meeting.was_touched);
        let head = if has_pecked { "pecking ostrich head" } else { "ostrich head" };
        let nearest = painter.origin_x + painter.scaled(if has_pecked { -1 } else { CLEARANCE });
        let beak =
            if has_pecked { nearest } else { column_at(painter, seen.distance).max(nearest) };
        let gait = if beak > nearest {
            Gait::Walking(paces_at(seen.distance) * 3 / 2)
        } else {
            Gait::Standing
        };
        let ostrich = Animal { shape: BodyShape::OSTRICH, gait, ..Animal::new("ostrich", head) };
        // One that pecked stays as long as a kiss lasts, and one that was dodged leaves at once.
        let age = if seen.meeting.is_some() && !has_pecked { age + KISS_TICKS } else { age };
        if age < KISS_TICKS {
            ostrich.paint(painter, beak, seen.item.row);
        }
        self.turn_away(ostrich, beak, seen.item.row, age).paint(painter, scenery);
    }
}

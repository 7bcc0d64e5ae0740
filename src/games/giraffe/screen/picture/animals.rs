//! Who is in the picture, and how each one looks: the player, the ghost, the herd and the items.

use az::SaturatingAs;

use super::{
    STILLNESS_TICKS, WorldPicture,
    assets::{colours, palette, side_coat},
    body::{Animal, BodyShape, Gait, look_sprite},
    effects::paint_sparkle,
    layout::{column_at, lips_y},
    leaving::{KISS_TICKS, LEAVING_TICKS, Leaving, share_of},
    lerp,
    parade::PARADE_START,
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
/// How far from the player's muzzle an ostrich stays unless it pecks, and a missed giraffe shrinks.
const CLEARANCE: i32 = 4;
/// Where on the horizon those who were not kissed vanish.
const VANISHING_POINT: i32 = 44;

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
        let is_met =
            |seen: &&SeenGiraffe| seen.giraffe.kind != Kind::Queen && seen.meeting.is_some();
        for seen in giraffes.iter().filter(is_met) {
            self.paint_met(painter, scenery, seen);
        }
        for seen in giraffes.iter().rev().filter(|seen| !is_met(seen)) {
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
        let is_pecked = self.since_touch(ItemKind::Ostrich).is_some_and(|age| age < UPSET_TICKS);
        let head = match self.last_meeting().map(|(meeting, age)| (meeting.outcome, age)) {
            _ if self.world.is_finished => "happy head",
            _ if self.world.lives == 0 => "sad head",
            _ if let Some(head) = self.stampede_head() => head,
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
            hat: self.is_crowned().then_some("crown").or(self.worn.map(look_sprite)),
            gait,
            ..Animal::player(head, self.worn)
        }
    }

    /// Whether the player leads a match, or has won the Queen's crown.
    pub(super) fn is_crowned(self) -> bool {
        self.is_leading || (self.world.is_finished && self.world.target.kind == Kind::Queen)
    }

    /// The row that the player's head is painted on. At a kiss it stays for a beat where it met.
    pub(super) fn player_row(self) -> i32 {
        match self.last_meeting().filter(|(meeting, _)| meeting.kiss().is_some()) {
            Some((meeting, age)) => {
                let met_on = meeting.giraffe.row_at(meeting.tick, &self.world.tuning);
                lerp(met_on, self.world.row(), share_of(age, 0, 3 * STILLNESS_TICKS))
            }
            None => self.world.row(),
        }
    }

    /// An open-eyed head that blinks now and then, at a time that depends on `number`.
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
        let distance = seen.distance.max(0.0);
        let gait =
            if seen.is_standing { Gait::Standing } else { Gait::Walking(paces_at(distance)) };
        let muzzle = column_at(painter, distance);
        self.paint_flourish(painter, seen, muzzle);
        Animal { gait, ..animal_of(&seen.giraffe, head) }.paint(painter, muzzle, seen.row);
    }

    /// Paints a giraffe that has been met. The kissed join the parade, and the missed droop and go.
    fn paint_met(self, painter: &mut Painter, scenery: &Scenery, seen: &SeenGiraffe) {
        let Some(meeting) = seen.meeting else { return };
        let giraffe = &seen.giraffe;
        let age = self.tick.saturating_sub(meeting.tick);
        let met_on = giraffe.row_at(meeting.tick, &self.world.tuning);
        let origin = painter.origin_x;
        if meeting.kiss().is_none() {
            let head =
                if meeting.outcome == MeetingOutcome::WalkedOn { "awake head" } else { "sad head" };
            let sad = Animal { coat: palette("missed"), ..animal_of(giraffe, head) };
            let lowest = if giraffe.kind == Kind::Giant { 4 } else { 0 };
            let drooped = share_of(age, 0, KISS_TICKS);
            let row = lerp(met_on, (met_on - DROOP_ROWS).max(lowest).min(met_on), drooped);
            let muzzle = lerp(origin, origin + painter.scaled(CLEARANCE), drooped * 2.0);
            self.turn_away(painter, sad, muzzle, row, age, VANISHING_POINT).paint(painter, scenery);
            if age < KISS_TICKS {
                sad.paint(painter, muzzle, row);
            }
        } else if age < KISS_TICKS {
            // Its head follows the player's for as long as the kiss lasts.
            animal_of(giraffe, "kissing head").paint(painter, origin, self.player_row());
        } else {
            let happy = animal_of(giraffe, "happy head");
            self.turn_away(painter, happy, origin, met_on, age, PARADE_START)
                .paint(painter, scenery);
        }
    }

    /// `animal`, `age` ticks after it was met, heading for the horizon `across` from the origin.
    fn turn_away(
        self,
        painter: &Painter,
        animal: Animal<'static>,
        muzzle: i32,
        row: i32,
        age: u32,
        across: i32,
    ) -> Leaving {
        Leaving {
            animal: Animal { faces_right: true, gait: Gait::Galloping(self.tick / 14), ..animal },
            row,
            muzzle,
            destination: painter.origin_x + painter.scaled(across),
            share: share_of(age, KISS_TICKS, LEAVING_TICKS),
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

    /// Paints an ostrich. Its beak reaches the player only in a peck.
    fn paint_ostrich(self, painter: &mut Painter, scenery: &Scenery, seen: &SeenItem) {
        let age = seen.meeting.map_or(0, |meeting| self.tick.saturating_sub(meeting.tick));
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
        let ostrich = Animal { build: BodyShape::OSTRICH, gait, ..Animal::new("ostrich", head) };
        // One that was dodged has nothing to stay for.
        let age = if seen.meeting.is_some() && !has_pecked { age + KISS_TICKS } else { age };
        if age < KISS_TICKS {
            ostrich.paint(painter, beak, seen.item.row);
        }
        self.turn_away(painter, ostrich, beak, seen.item.row, age, VANISHING_POINT)
            .paint(painter, scenery);
    }
}

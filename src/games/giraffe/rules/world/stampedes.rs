//! What a stampede does to a world. It is a reward: it costs no life, and leaves the streak alone.

use az::SaturatingAs;

use super::World;
use crate::games::giraffe::rules::{
    arrivals::Giraffe,
    events::{GameEvent, StampedeMeeting},
    stampede::{REACH_TICKS, Stampede},
};

/// What a kiss in a stampede is worth. Each perfect kiss in the land before it adds as much again.
const KISS_POINTS: u64 = 150;
/// How long before its start a stampede is heard. The neck can sink all the way in that time.
const WARNING_TICKS: u32 = 450;

/// How many of the giraffes before a stampede have been kissed perfectly, which raises its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StampedeMeter {
    pub perfects: usize,
    pub giraffes: usize,
}

impl World {
    /// The stampede that is coming or going by, once the land's last giraffe has been met.
    pub fn stampede(&self) -> Option<&StampedeMeeting> {
        self.stampedes.last().filter(|last| !last.is_over)
    }

    pub fn stampede_kisses(&self) -> u32 {
        self.stampedes.iter().map(StampedeMeeting::kiss_count).sum::<usize>().saturating_as()
    }

    /// The meter of the present land's stampede, unless there is none to come.
    pub fn stampede_meter(&self) -> Option<StampedeMeter> {
        let land = self.land()?;
        let mut slots = self.plan.iter().filter(|slot| slot.land == land);
        let giraffes = 1 + slots.position(|slot| !slot.arches.is_empty())?;
        let is_past = self.stampedes.iter().any(|met| met.land == land && met.is_over);
        (!is_past).then(|| StampedeMeter { perfects: self.perfects_in(land), giraffes })
    }

    /// The stampede that follows `giraffe`, if one does.
    pub(super) fn stampede_after(&self, giraffe: &Giraffe) -> Option<Stampede> {
        let slot = self.plan.get(giraffe.place() - 1).filter(|slot| !slot.arches.is_empty())?;
        Some(Stampede::new(giraffe.passes, &slot.arches, &self.tuning))
    }

    /// The stampede that follows the target, if one does, before any of it has been met.
    pub(super) fn next_stampede(&self) -> Option<StampedeMeeting> {
        Some(StampedeMeeting {
            stampede: self.stampede_after(&self.target)?.into(),
            land: self.target.land?,
            kiss_points: KISS_POINTS * (1 + self.stampede_meter()?.perfects.saturating_as::<u64>()),
            kissed_at: Vec::new(),
            is_over: false,
        })
    }

    /// The next tick at which a stampede that is under way has anything to judge.
    pub(super) fn next_stampede_tick(&self) -> Option<u32> {
        let met = self.stampede()?;
        Some(met.next_head().map_or(met.stampede.ends, |head| head.tick - REACH_TICKS))
    }

    /// Judges the head that is in reach or, after the last, ends the stampede.
    pub(super) fn judge_stampede(&mut self) {
        let row = self.row();
        let Some(met) = self.stampedes.last_mut() else { return };
        match met.next_head() {
            Some(head) if (row - head.row).abs() <= self.tuning.reach.into() => {
                met.kissed_at.push(Some(self.tick));
                self.score += met.kiss_points;
            }
            Some(head) if self.tick >= head.tick + REACH_TICKS => met.kissed_at.push(None),
            Some(_) => return,
            None => {
                let undoubled = met.points();
                met.is_over = true;
                self.score += met.points() - undoubled;
                let land = met.land;
                self.leave(land);
            }
        }
        self.passed += 1;
    }

    /// What a stampede did in the latest tick.
    pub(super) fn stampede_event(&self) -> Option<GameEvent> {
        let met = self.stampedes.last()?;
        if self.tick + WARNING_TICKS == met.stampede.starts {
            return Some(GameEvent::StampedeNears);
        }
        if met.is_over {
            let is_whole = met.is_whole();
            return (self.tick == met.stampede.ends)
                .then_some(GameEvent::StampedeDone { is_whole });
        }
        let (head, _) = met.kisses().last().filter(|&(_, tick)| tick == self.tick)?;
        Some(GameEvent::StampedeKiss { row: head.row })
    }
}

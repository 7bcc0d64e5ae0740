//! Version 1 of the run file, as release 0.1.0 wrote it. It is only read, and never changes.

use jiff::{Timestamp, civil::Date};
use serde::Deserialize;

use crate::{
    dice::Seed,
    giraffe::{self, Run, tuning},
};

/// The fields that a run is played back from.
#[derive(Deserialize)]
pub struct RunFile {
    pub date: Timestamp,
    seed: Seed,
    start: Start,
    daily: Option<Date>,
    tuning: Tuning,
    efforts: giraffe::run::NeckMoves,
}

#[derive(Deserialize)]
struct Start {
    neck: u8,
    lives: u8,
}

#[derive(Deserialize)]
struct Rarity {
    from_level: u16,
    percent: u16,
}

#[derive(Deserialize)]
struct Tuning {
    stretch: u16,
    creep: u16,
    shrink: u16,
    reach: u16,
    kiss_points: u16,
    centre_bonus: u16,
    giraffes_a_level: u16,
    top_level: u16,
    rest: (u16, u16),
    rest_spread: u16,
    sight: (u16, u16),
    close: (u16, u16),
    leap: (u16, u16),
    grown_rows: (u16, u16),
    reaction: u16,
    nudge: u16,
    repeat_delay: u16,
    calf: Rarity,
    giant: Rarity,
    trotter: Rarity,
    bobber: Rarity,
    partner: Rarity,
    golden: Rarity,
    trotter_sight: u16,
    bob_rows: u16,
    bob_ticks: u16,
    partner_rest: u16,
}

impl From<RunFile> for Run {
    fn from(file: RunFile) -> Self {
        Self {
            mode: giraffe::Mode::Classic,
            seed: file.seed,
            start: giraffe::Start { neck: file.start.neck, lives: file.start.lives },
            daily: file.daily,
            tuning: file.tuning.into(),
            moves: file.efforts,
        }
    }
}

impl From<Tuning> for tuning::Tuning {
    fn from(old: Tuning) -> Self {
        let ramp = |(first, last)| tuning::Ramp(first, last);
        let rarity = |Rarity { from_level, percent }| tuning::Rarity { from_level, percent };
        Self {
            stretch: old.stretch,
            creep: old.creep,
            shrink: old.shrink,
            reach: old.reach,
            kiss_points: old.kiss_points,
            centre_bonus: old.centre_bonus,
            giraffes_a_level: old.giraffes_a_level,
            top_level: old.top_level,
            rest: ramp(old.rest),
            rest_spread: old.rest_spread,
            sight: ramp(old.sight),
            close: ramp(old.close),
            leap: ramp(old.leap),
            grown_rows: old.grown_rows,
            reaction: old.reaction,
            nudge: old.nudge,
            repeat_delay: old.repeat_delay,
            calf: rarity(old.calf),
            giant: rarity(old.giant),
            trotter: rarity(old.trotter),
            bobber: rarity(old.bobber),
            partner: rarity(old.partner),
            golden: rarity(old.golden),
            trotter_sight: old.trotter_sight,
            bob_rows: old.bob_rows,
            bob_ticks: old.bob_ticks,
            partner_rest: old.partner_rest,
        }
    }
}

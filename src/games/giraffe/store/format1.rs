//! Version 1 of the run file, as release 0.1.0 wrote it. It is only read, and never changes.
//!
//! Each `Stored` type fixes how a type of the rules is spelt in a file. If that type gains or loses
//! a field, this no longer compiles: give the field a value here, and leave the spelling alone.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    dice::Seed,
    games::giraffe::rules::{
        Mode, Run, Start,
        run::NeckMoves,
        tuning::{Ramp, Rarity, Tuning},
    },
};

/// The fields that a run is played back from.
#[derive(Deserialize)]
pub struct RunFile {
    date: Timestamp,
    seed: Seed,
    #[serde(with = "StoredStart")]
    start: Start,
    daily: Option<Date>,
    #[serde(with = "StoredTuning")]
    tuning: Tuning,
    efforts: NeckMoves,
}

impl RunFile {
    /// The run, and when it ended.
    pub fn into_run(self) -> (Run, Timestamp) {
        let Self { date, seed, start, daily, tuning, efforts } = self;
        (Run { rules: 1, mode: Mode::Classic, seed, start, daily, tuning, moves: efforts }, date)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ramp")]
struct StoredRamp(u16, u16);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Start")]
pub struct StoredStart {
    neck: u8,
    lives: u8,
    #[serde(skip, default = "first_land")]
    land: u8,
}

fn first_land() -> u8 {
    Start::STANDARD.land
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rarity")]
struct StoredRarity {
    from_level: u16,
    percent: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tuning")]
pub struct StoredTuning {
    stretch: u16,
    creep: u16,
    shrink: u16,
    reach: u16,
    kiss_points: u16,
    centre_bonus: u16,
    giraffes_a_level: u16,
    top_level: u16,
    #[serde(with = "StoredRamp")]
    rest: Ramp,
    rest_spread: u16,
    #[serde(with = "StoredRamp")]
    sight: Ramp,
    #[serde(with = "StoredRamp")]
    close: Ramp,
    #[serde(with = "StoredRamp")]
    leap: Ramp,
    grown_rows: (u16, u16),
    reaction: u16,
    nudge: u16,
    repeat_delay: u16,
    #[serde(with = "StoredRarity")]
    calf: Rarity,
    #[serde(with = "StoredRarity")]
    giant: Rarity,
    #[serde(with = "StoredRarity")]
    trotter: Rarity,
    #[serde(with = "StoredRarity")]
    bobber: Rarity,
    #[serde(with = "StoredRarity")]
    partner: Rarity,
    #[serde(with = "StoredRarity")]
    golden: Rarity,
    trotter_sight: u16,
    bob_rows: u16,
    bob_ticks: u16,
    partner_rest: u16,
}

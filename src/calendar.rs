//! Dates for the daily games. They are in UTC, so that everyone has the same day.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

use crate::dice::Seed;

pub fn utc_date(moment: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(moment).date()
}

/// The date's digits as a seed: 20261225 for 2026-12-25.
pub fn seed_of(date: Date) -> Seed {
    let year_and_month = i32::from(date.year()) * 100 + i32::from(date.month());
    (year_and_month * 100 + i32::from(date.day())).unsigned_abs().into()
}

/// The day that a game counts for: the day on which it `ended`, except that yesterday's `daily`
/// still counts for yesterday until an hour after midnight.
pub fn day_of_play(daily: Option<Date>, ended: Timestamp) -> Date {
    let hour_before = ended.checked_sub(SignedDuration::from_hours(1)).map(utc_date).ok();
    daily.filter(|&day| Some(day) == hour_before).unwrap_or(utc_date(ended))
}

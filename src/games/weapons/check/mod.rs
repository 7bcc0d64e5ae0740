//! `neck check`: whether someone's rolls fit a weapon, and marking the weapons exercise.
//!
//! [`read`] turns a file into [`counts`]. A [`target`] is a weapon's exact damage, and its damage
//! under each of the [`slips`]. The [`verdict`] compares the counts with both, and [`report`] prints
//! it. [`exercise`] marks one run of a pupil's program, and [`class`] prints a row for each file.

mod class;
pub mod cli;
mod counts;
mod exercise;
mod pearson;
mod read;
mod report;
mod slips;
mod target;
#[cfg(test)]
mod tests;
mod verdict;

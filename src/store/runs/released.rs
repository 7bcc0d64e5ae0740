//! Runs that version 0.1.0 played, and every meeting in them. They must replay alike for ever.

use std::collections::BTreeSet;

use super::*;
use crate::{giraffe::events::MeetingOutcome, testing::rows};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/runs-0.1.0");
const MEETINGS: &str = include_str!("../../../tests/cases/meetings-0.1.0.tsv");

/// Each meeting of a run, as a row of the table without the run's name.
fn meetings(run: &Run) -> Vec<String> {
    let mut world = run.world_at(0);
    let mut rows = Vec::new();
    for tick in 1..=run.world_at(u32::MAX).tick {
        run.play_on(&mut world, tick);
        let Some(meeting) = world.meetings.back().filter(|last| last.tick == tick) else {
            continue;
        };
        let outcome = match meeting.outcome {
            MeetingOutcome::Miss { was_too_high: true } => "too high",
            MeetingOutcome::Miss { was_too_high: false } => "too low",
            MeetingOutcome::Kiss(kiss) if kiss.is_perfect => "perfect",
            MeetingOutcome::Kiss(_) => "kiss",
            MeetingOutcome::WalkedOn => "walked on",
        };
        let giraffe = meeting.giraffe;
        rows.push(format!(
            "{tick}\t{:?}\t{}\t{outcome}\t{}\t{}",
            giraffe.kind, giraffe.row, world.score, world.lives
        ));
    }
    rows
}

#[test]
fn every_meeting_has_the_tick_and_outcome_that_it_had() {
    let table = rows(MEETINGS);
    let names: BTreeSet<&str> = table.iter().map(|row| row[0]).collect();
    assert_eq!(names.len(), fs::read_dir(FOLDER).unwrap().count());
    for name in names {
        let (_, run) = read(&Path::new(FOLDER).join(name)).unwrap();
        let expected = table.iter().filter(|row| row[0] == name).map(|row| row[1..].join("\t"));
        assert_eq!(meetings(&run), expected.collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn they_meet_every_kind_of_giraffe_and_every_outcome() {
    let table = rows(MEETINGS);
    let distinct = |column: usize| table.iter().map(|row| row[column]).collect::<BTreeSet<_>>();
    assert_eq!(distinct(2).len(), 7);
    assert_eq!(distinct(4).len(), 4);
}

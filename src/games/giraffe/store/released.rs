//! Runs under released rules, with all that happens in them and all that they earn. No later
//! version may change any of it.

use std::collections::BTreeSet;

use jiff::civil::date;

use super::*;
use crate::{
    games::giraffe::rules::{
        Mode, Start, events::MeetingOutcome, lands::Stars, progress::Category,
    },
    testing::rows,
};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
const CLASSIC_MEETINGS: &str = include_str!("../../../../tests/cases/meetings-0.1.0.tsv");
const COURSE_MEETINGS: &str = include_str!("../../../../tests/cases/meetings-rules-1.tsv");
const COURSE_RESULTS: &str = include_str!("../../../../tests/cases/results-rules-1.tsv");

/// Each of `run`'s meetings with a giraffe, a leaf or an ostrich, as a row without the run's name.
fn meetings(run: &Run) -> Vec<String> {
    let mut world = run.world_at(0);
    let mut rows = Vec::new();
    for (tick, neck_move) in (1..).zip(run.moves.each_tick()) {
        world.advance(neck_move, 1);
        let standing = || format!("{}\t{}", world.score, world.lives);
        if let Some(meeting) = world.item_meetings.last().filter(|last| last.tick == tick) {
            let outcome = if meeting.was_touched { "touched" } else { "passed" };
            let item = meeting.item;
            rows.push(format!("{tick}\t{:?}\t{}\t{outcome}\t{}", item.kind, item.row, standing()));
        }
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
            "{tick}\t{:?}\t{}\t{outcome}\t{}",
            giraffe.kind,
            giraffe.row,
            standing()
        ));
    }
    rows
}

/// The stars of each land, as in `*** *-* ---`.
fn star_marks(lands: &[Stars]) -> String {
    let marks = |stars: &Stars| stars.each().map(|is_won| if is_won { "*" } else { "-" }).concat();
    lands.iter().map(marks).collect::<Vec<_>>().join(" ")
}

/// What `run` has earned, as a row of the table of results.
fn result(run: &StoredRun) -> String {
    let name = run.path.file_name().unwrap().display();
    let Summary { score, finished, stars, .. } = run.summary;
    let named: Vec<_> = run.summary.named_kissed().collect();
    let stars = star_marks(&stars);
    format!("{name}\t{score}\t{finished}\t{stars}\t{named:?}\t{}\t{}", run.ranked, run.is_practice)
}

#[test]
fn every_meeting_has_the_tick_and_outcome_that_it_had() {
    for (folder, table) in [("runs-0.1.0", CLASSIC_MEETINGS), ("runs-rules-1", COURSE_MEETINGS)] {
        let folder = Path::new(SAMPLES).join(folder);
        let table = rows(table);
        let names: BTreeSet<&str> = table.iter().map(|row| row[0]).collect();
        assert_eq!(names.len(), fs::read_dir(&folder).unwrap().count());
        for name in names {
            let (_, run) = read(&folder.join(name)).unwrap();
            let expected = table.iter().filter(|row| row[0] == name).map(|row| row[1..].join("\t"));
            assert_eq!(meetings(&run), expected.collect::<Vec<_>>(), "{name}");
        }
    }
}

#[test]
fn they_meet_every_kind_and_every_outcome() {
    let table = [rows(CLASSIC_MEETINGS), rows(COURSE_MEETINGS)].concat();
    let distinct = |column: usize| table.iter().map(|row| row[column]).collect::<BTreeSet<_>>();
    assert_eq!(distinct(2).len(), 10);
    assert_eq!(distinct(4).len(), 7);
}

#[test]
fn runs_of_rules_1_keep_their_ranks_stars_album_pages_and_days_in_a_row() {
    let progress = StoredRuns::read(&Path::new(SAMPLES).join("runs-rules-1")).progress;
    let results: Vec<String> = progress.runs.iter().map(result).collect();
    assert_eq!(results, COURSE_RESULTS.lines().skip(1).collect::<Vec<_>>());
    assert_eq!(star_marks(&progress.stars()), "*** *** *** *-- ***");
    assert_eq!(progress.album(), [1, 1, 0, 1, 1, 0, 1, 2, 3, 1, 2, 0]);
    let days = [25, 26, 27, 28].map(|day| progress.days_in_a_row(date(2026, 12, day)));
    assert_eq!(days, [2, 3, 3, 0]);
    let best =
        progress.best(Category { mode: Mode::Journey, rules: 1, start: Start::STANDARD }).unwrap();
    assert!(best.path.ends_with("journey-finished.json"));
}

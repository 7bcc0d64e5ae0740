//! Reading and saving runs. The samples were played under released rules, so no later version may
//! change what happens in them or what they earn.

use std::collections::BTreeSet;

use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::{
    games::giraffe::rules::{
        Category, Mode, Start, arrivals::Giraffe, events::MeetingOutcome, lands::Stars,
    },
    testing::rows,
};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
const CLASSIC_MEETINGS: &str = include_str!("../../../../tests/cases/meetings-0.1.0.tsv");
const COURSE_MEETINGS: &str = include_str!("../../../../tests/cases/meetings-rules-1.tsv");
const COURSE_RESULTS: &str = include_str!("../../../../tests/cases/results-rules-1.tsv");
const SAMPLE: &str = include_str!("../../../../tests/samples/run-v1.json");
const JOURNEY: &str = include_str!("../../../../tests/samples/run-v2.json");
const DAILY: &str = include_str!("../../../../tests/samples/run-v2-daily.json");
const RULES_2: &str = include_str!("../../../../tests/samples/run-v2-rules-2.json");
const DAILY_RULES_2: &str = include_str!("../../../../tests/samples/run-v2-rules-2-daily.json");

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
        let Giraffe { kind, row, .. } = meeting.giraffe;
        rows.push(format!("{tick}\t{kind:?}\t{row}\t{outcome}\t{}", standing()));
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

/// How many files in `folder` are read as runs, and how many are skipped as damaged.
fn read_and_skipped(folder: &Path) -> (usize, usize) {
    let stored = StoredRuns::read(folder);
    (stored.progress.runs.len(), stored.skipped.len())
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
    // The samples meet every kind of thing, with every outcome.
    let table = [rows(CLASSIC_MEETINGS), rows(COURSE_MEETINGS)].concat();
    let distinct = |column: usize| table.iter().map(|row| row[column]).collect::<BTreeSet<_>>();
    assert_eq!((distinct(2).len(), distinct(4).len()), (10, 7));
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

/// The result is written anew, so this also pins the rules that the samples were played under.
#[test]
fn the_samples_of_format_2_are_written_back_to_the_byte() {
    for sample in [JOURNEY, DAILY, RULES_2, DAILY_RULES_2] {
        let (run, date) = format::parse(sample).unwrap();
        assert!(run.summary().finished);
        assert_eq!(format::text(&run, date).unwrap().trim_end(), sample.trim_end());
    }
}

#[test]
fn no_tuning_has_changed_without_a_new_version_of_the_rules() {
    let samples = [SAMPLE, JOURNEY, DAILY, RULES_2, DAILY_RULES_2];
    let runs = samples.map(|sample| format::parse(sample).unwrap().0);
    for mode in Mode::ALL {
        for rules in 1..=mode.latest_rules() {
            let sample = runs.iter().find(|run| (run.mode, run.rules) == (mode, rules));
            assert_eq!(sample.map(|run| run.tuning), Some(mode.course(rules).tuning));
        }
    }
}

#[test]
fn only_a_journey_of_rules_2_starts_in_a_later_land() {
    let from = |sample: &str, land: u8| {
        let text = sample.replace("\"from_land\":1,", "");
        format::parse(&text.replace("\"seed\"", &format!("\"from_land\":{land},\"seed\"")))
    };
    assert_eq!(from(RULES_2, 5).unwrap().0.start.land, 5);
    for (sample, land) in [(RULES_2, 0), (RULES_2, 6), (JOURNEY, 2), (DAILY_RULES_2, 2)] {
        assert!(from(sample, land).unwrap_err().to_string().contains("cannot start in"));
    }
}

#[test]
fn runs_that_end_together_are_all_kept() {
    let folder = tempfile::tempdir().unwrap();
    let run = format::parse(SAMPLE).unwrap().0;
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| save(folder.path(), &run, Timestamp::UNIX_EPOCH).unwrap());
        }
    });
    assert_eq!(read_and_skipped(folder.path()), (8, 0));
    assert_eq!(read(&StoredRuns::read(folder.path()).progress.runs[0].path).unwrap().1, run);
}

#[test]
fn files_that_never_were_runs_are_passed_over_and_damaged_runs_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    write("desktop.ini", b"\xff\xfe[\0.\0");
    write("Thumbs.db", b"");
    write("notes.txt", b"Beat Ada's score");
    write("sync.json", br#"{"folder": "runs"}"#);
    fs::create_dir(folder.path().join("old")).unwrap();
    write("renamed.txt", SAMPLE.as_bytes());
    write("empty.json", b"");
    write("seedless.json", SAMPLE.replace("\"seed\"", "\"weed\"").as_bytes());
    write("torn.part", &SAMPLE.as_bytes()[..200]);
    write("zeroed.json", &[0; 100]);

    let stored = StoredRuns::read(folder.path());
    assert_eq!(stored.progress.runs.len(), 1);
    let causes = ["it is empty", "it is damaged", "it is cut short", "it is not a run"];
    assert_eq!(stored.skipped.len(), causes.len(), "{:?}", stored.skipped);
    for (error, cause) in stored.skipped.iter().zip(causes) {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_write_cut_short_is_never_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let (run, date) = format::parse(SAMPLE).unwrap();
    let text = format::text(&run, date).unwrap();
    // A save that is killed leaves its temporary file behind, with any part of the text in it.
    let locked = LockedFolder::lock(folder.path()).unwrap();
    for length in [0, 1, text.len() / 2, text.len()] {
        assert!(locked.write_temporary(&text[..length]).unwrap().keep().unwrap().1.exists());
    }
    drop(locked);
    assert_eq!(read_and_skipped(folder.path()), (0, 0));
    save(folder.path(), &run, date).unwrap();
    assert_eq!(read_and_skipped(folder.path()), (1, 0));
}

#[test]
fn every_beginning_of_a_run_is_said_to_be_cut_short() {
    let whole = SAMPLE.trim_end();
    for length in 1..whole.len() {
        assert_eq!(format::parse(&whole[..length]), Err(RunError::CutShort));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn any_tuning_plays_to_an_end(numbers in prop::collection::vec(
        prop_oneof![Just(0u16), Just(1), Just(u16::MAX), any::<u16>(), 0u16..200], 64,
    ), sample in prop::sample::select(&[SAMPLE, JOURNEY, RULES_2][..]), lives in Start::LIVES,
    land in Start::LANDS) {
        let mut file: serde_json::Value = serde_json::from_str(sample).unwrap();
        file["start"]["lives"] = lives.into();
        if sample == RULES_2 {
            file["from_land"] = land.into();
        }
        let mut pending = vec![&mut file["tuning"]];
        let mut numbers = numbers.into_iter();
        while let Some(value) = pending.pop() {
            match value {
                serde_json::Value::Object(fields) => pending.extend(fields.values_mut()),
                serde_json::Value::Array(items) => pending.extend(items),
                number => *number = numbers.next().unwrap().into(),
            }
        }
        let (run, _) = format::parse(&file.to_string()).unwrap();
        let world = run.world_at(u32::MAX);
        prop_assert!(world.best_streak <= world.kisses);
        prop_assert!(world.giraffes_seen(world.tick).iter().all(|seen| seen.distance.is_finite()));
    }
}

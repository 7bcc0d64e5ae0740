use jiff::civil::date;

use super::{DailyTry::*, *};
use crate::games::giraffe::rules::{autopilot, world::LAST_TICK};

const TODAY: Date = date(2026, 3, 9);
const NINE_LIVES: Start = Start { lives: 9, ..Start::STANDARD };

/// Half past a UTC hour on a day of March.
fn half_past(day: i8, hour: i8) -> Timestamp {
    format!("2026-03-{day:02}T{hour:02}:30Z").parse().unwrap()
}

/// The progress that `runs` make. Each comes with the day of March and the UTC hour when it ended.
fn stored(runs: &[(&Run, i8, i8)]) -> Progress {
    let store = |&(run, day, hour): &(&Run, i8, i8)| {
        let name = format!("{day}-{hour}-{}.json", run.summary().score);
        StoredRun::new(name.into(), half_past(day, hour), run)
    };
    Progress::new(runs.iter().map(store).collect())
}

fn played(run: &Run, ticks: u32) -> Run {
    autopilot::play_run(run, ticks).run().clone()
}

fn journey(seed: u32, start: Start) -> Run {
    Run::new(Mode::Journey, seed.into(), start)
}

fn daily(day: i8, ticks: u32) -> Run {
    played(&Run::daily(Mode::Daily, date(2026, 3, day), Start::STANDARD), ticks)
}

#[test]
fn stars_need_the_standard_start_but_the_album_and_the_furthest_land_do_not() {
    let easy = played(&journey(1, NINE_LIVES), LAST_TICK);
    let progress = stored(&[(&easy, 1, 0), (&easy, 2, 0)]);
    assert_eq!(progress.album().iter().sum::<usize>(), 3);
    assert_eq!(progress.furthest_land(), Land::Hills);

    let one_land = played(&journey(2, Start::STANDARD), 8000);
    let progress = stored(&[(&easy, 1, 0), (&one_land, 2, 0), (&daily(9, LAST_TICK), 9, 0)]);
    assert_eq!(progress.stars().map(Stars::count), [3, 0, 0, 0, 0]);
}

#[test]
fn a_retuned_run_counts_for_nothing() {
    let mut run = journey(1, Start::STANDARD);
    run.tuning.kiss_points = 999;
    let progress = stored(&[(&played(&run, LAST_TICK), 1, 0)]);
    assert_eq!((progress.stars().map(Stars::count), progress.album()), ([0; 5], [0; 12]));
    assert_eq!(progress.best(run.category()), None);
}

#[test]
fn the_ghost_is_the_best_run_with_the_same_seed_mode_and_start() {
    let herd = journey(1, Start::STANDARD);
    let others = [
        journey(2, Start::STANDARD),
        Run::new(Mode::Classic, 1.into(), Start::STANDARD),
        journey(1, NINE_LIVES),
    ];
    let runs = [played(&herd, 1000), played(&herd, 2000)];
    let others = others.map(|run| played(&run, 4000));
    let all: Vec<_> = runs.iter().chain(&others).zip(1..).map(|(run, day)| (run, day, 0)).collect();
    assert_eq!(stored(&all).best_on_herd(&herd).unwrap().summary, runs[1].summary());
    assert_eq!(stored(&all[2..]).best_on_herd(&herd), None);
}

#[test]
fn the_first_stored_try_counts_even_if_it_scored_nothing_and_later_ones_are_practice() {
    let [first, second] = [daily(9, 100), daily(9, 3000)];
    assert_eq!(first.summary().score, 0);
    assert_eq!(stored(&[]).daily_try(&first, half_past(9, 8)), First { days_in_a_row: 1 });
    assert_eq!(stored(&[(&first, 9, 8)]).daily_try(&second, half_past(9, 9)), Practice);

    let progress = stored(&[(&second, 9, 9), (&first, 9, 8)]);
    assert!(progress.runs.iter().map(|run| run.is_practice).eq([true, false]));
    assert_eq!(progress.first_try(TODAY).unwrap().summary.score, 0);
    assert_eq!(progress.best(first.category()).unwrap().summary.score, 0);
}

#[test]
fn a_daily_from_another_start_or_on_another_day_is_practice() {
    let easy = played(&Run::daily(Mode::Daily, TODAY, NINE_LIVES), 1000);
    for run in [easy, daily(8, 1000)] {
        assert_eq!(stored(&[]).daily_try(&run, half_past(9, 12)), Practice);
        let progress = stored(&[(&run, 9, 12)]);
        assert!(progress.runs[0].is_practice);
        assert_eq!(progress.days_in_a_row(TODAY), 0);
    }
}

#[test]
fn a_try_counts_alike_before_and_after_it_is_stored() {
    let earlier = daily(8, 3000);
    for (run, day, hour) in [8, 9].map(|day| daily(day, 100)).iter().flat_map(|run| {
        [(8, 22), (8, 23), (9, 0), (9, 1), (10, 0), (10, 1)].map(|(day, hour)| (run, day, hour))
    }) {
        for before in [&[][..], &[(&earlier, 8, 22)]] {
            let said = stored(before).daily_try(run, half_past(day, hour));
            let after = stored(&[before, &[(run, day, hour)]].concat());
            let kept = after.runs.iter().find(|kept| kept.summary == run.summary()).unwrap();
            assert_eq!(kept.is_practice, said == Practice, "{day} {hour}");
            assert_eq!(after.daily_try(run, half_past(day, hour)), said);
        }
    }
}

#[test]
fn days_in_a_row_survive_midnight_and_end_at_a_day_left_out() {
    let runs = [4, 6, 7, 8].map(|day| daily(day, 100));
    // The daily of the 7th ended half an hour into the 8th.
    let progress =
        stored(&[(&runs[0], 4, 9), (&runs[1], 6, 9), (&runs[2], 8, 0), (&runs[3], 8, 9)]);
    let days = [8, 9, 10].map(|day| progress.days_in_a_row(date(2026, 3, day)));
    assert_eq!(days, [3, 3, 0]);
    assert_eq!(progress.daily_try(&daily(9, 0), half_past(9, 12)), First { days_in_a_row: 4 });
}

#[test]
fn later_starts_and_earlier_rules_rank_apart_and_win_stars() {
    let storm = journey(1, Start { land: 4, ..Start::STANDARD });
    let old = Run::under_rules(1, Mode::Journey, 1.into(), Start::STANDARD);
    let progress = stored(&[(&played(&storm, 9000), 1, 1), (&played(&old, 8000), 1, 2)]);
    let titles: Vec<String> = progress.categories().into_iter().map(Category::title).collect();
    assert_eq!(titles, ["Journey from land 4", "Journey, rules 1"]);
    assert_eq!(progress.stars().map(Stars::count), [3, 0, 0, 3, 0]);
    assert_eq!(progress.furthest_land(), Land::Hills);
    assert_eq!(progress.best_on_herd(&journey(1, Start::STANDARD)), None);
}

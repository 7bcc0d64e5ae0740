//! The journey's screens: its ending, the ghost, the map and the album.

use super::*;
use crate::{
    games::giraffe::{
        rules::{autopilot, stampede::MarkTiming, tuning::TICK, world::NeckMove},
        screen::replay::ReplayScreen,
    },
    sound::Cue,
};

/// A home folder that holds the autopilot's run of the tests' herd, for `ticks`.
fn home_with_run(ticks: u32) -> (tempfile::TempDir, Run) {
    let home = tempfile::tempdir().unwrap();
    let game = autopilot::play_run(&journey(), ticks);
    store::save(&runs_folder(home.path()), game.run(), jiff::Timestamp::UNIX_EPOCH).unwrap();
    (home, game.run().clone())
}

impl Arcade {
    /// Plays a run with the mouse as the autopilot would, to its end.
    fn play_by_mouse(&mut self, run: &Run) -> &mut Self {
        let mut world = run.world_at(0);
        let click = |is_down| if is_down { MouseEventKind::Down } else { MouseEventKind::Up }(MouseButton::Left);
        let mut was_down = true;
        self.mouse(click(true), 0, 0);
        while !world.is_over() {
            let is_down = autopilot::holds(&world);
            if is_down != was_down {
                self.mouse(click(is_down), 0, 0);
                was_down = is_down;
            }
            world.advance(autopilot::neck_move(&world), 4);
            self.pass(20);
        }
        self
    }
}

#[test]
fn skipping_the_ending_just_as_it_runs_out_still_shows_the_result() {
    let mut arcade = Arcade::new(None);
    arcade.open("Giraffe").play_by_mouse(&journey()).shows("Enter skip");
    arcade.now += std::time::Duration::from_secs(8);
    arcade.press("Enter").shows("Finished!");
}

#[test]
fn a_finished_journey_is_kept_before_its_ending_and_fills_the_map_and_the_album() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.press("m").open("Giraffe").play_by_mouse(&journey()).shows("Enter skip");
    let summary = stored_runs(home.path())[0].summary;
    assert!(summary.finished);
    let cues = arcade.take_cues();
    assert_eq!(cues.iter().filter(|&&cue| cue == Cue::NewLand).count(), 4);
    assert_eq!(cues.last(), Some(&Cue::Ending));

    let met = summary.named_kissed().next().unwrap().profile();
    arcade.pass(8000).shows("Finished!").shows("A new best").shows(met.name).shows("new");
    assert!(!arcade.top().is_animating());
    arcade.press("Esc").finish_work().shows(&format!("★ {}/15", summary.star_count()));
    arcade.open("Progress").shows("▸ Hills").shows("★ Get through").shows("3/12 met");
    assert_eq!(stored_runs(home.path()).len(), 1);
}

#[test]
fn a_herd_that_was_played_before_has_a_ghost_and_a_friends_run_takes_its_place() {
    let (home, own) = home_with_run(3000);
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open("Giraffe").finish_work().shows("Level with Ghost");
    arcade.press("o Up").lacks("Ghost").press("Down Enter");
    let first_kiss = own.world_at(3000).meetings[0].kiss().unwrap().points;
    arcade.press("Space").pass(14_000).shows(&format!("{first_kiss} behind Ghost"));

    let idle = Setup { run: journey(), ghost: Some(journey()), is_demo: false };
    let mut arcade = opened_on(idle, Some(home.path()));
    arcade.finish_work().press("Space").pass(14_000).shows("Level with Ghost");
}

#[test]
fn a_lost_land_is_named_as_the_next_goal_and_one_key_tries_it_again() {
    let mut arcade = opened_on(Setup::new(journey().journey_from(3)), None);
    arcade.shows("From the waterhole").press("o Up").shows("wins no stars");
    arcade.press("Down Enter Space").play_until("Game over");
    arcade.shows("Waterhole: get through (4 of 8 met)").shows("Enter retry land  ");
    arcade.press("Enter").shows("From the waterhole").shows("Lives 3");
}

#[test]
fn the_map_sets_out_from_any_land_that_has_been_reached() {
    let (home, _) = home_with_run(6000);
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.finish_work().open("Progress").shows("▸ Grove").press("Right Enter");
    arcade.shows("Not reached yet").press("Left Enter").shows("From the acacia grove");
}

#[test]
fn the_start_card_offers_the_furthest_land_and_then_the_first_again() {
    Arcade::new(None).open("Giraffe").lacks("start at").press("Enter").shows("Five lands");
    let (home, _) = home_with_run(6000);
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open("Giraffe").finish_work().shows("Enter start at the acacia grove");
    arcade.press("Enter").shows("From the acacia grove").shows("Enter start at the plain");
    arcade.press("Enter").shows("3 of 15 stars").press("Tab").lacks("start at");
}

#[test]
fn a_toggled_neck_is_switched_off_as_a_stampede_nears_and_kisses_it_all_despite_a_stall() {
    let mut arcade = toggling();
    arcade.press("Space");
    let mut world = Run { start: Start { lives: 6, ..Start::STANDARD }, ..journey() }.world_at(0);
    while world.stampede().is_none() {
        world.advance(NeckMove::Stretch, 20);
        arcade.pass(100);
    }
    let stampede = &world.stampedes[0].stampede;
    let hold = stampede.marks(MarkTiming::EXACT).next().unwrap();
    let ms = |from: u32, to: u32| u64::from(to - from) * 5;
    arcade.pass(ms(world.tick, hold.start)).shows("Neck 0").press("Space");
    let stuck_since = arcade.now;
    arcade.pass(1000).lacks("0/11").take_cues();
    arcade.dispatch(&crate::ui::Event::Stalled { since: stuck_since });
    arcade.shows("0/11").press("p").pass(9000).shows("Neck 0").press("p Space").pass(1500);
    arcade.pass(ms(hold.start, hold.end)).press("Space");
    arcade.pass(ms(hold.end, stampede.ends + 20)).shows("All 11: double!");
    let row_of = |cue| if let Cue::StampedeKiss { row } = cue { Some(row) } else { None };
    let heard = arcade.take_cues().into_iter().filter_map(row_of);
    assert!(heard.eq(stampede.heads.iter().map(|head| head.row)));
}

#[test]
fn a_toggled_neck_that_was_left_on_is_switched_off_after_the_arch() {
    let mut arcade = toggling();
    arcade.press("Space").play_until("as each arrow").press("Space").pass(2000).shows("Neck 100");
    while arcade.text().contains("/11") {
        arcade.pass(500);
    }
    arcade.pass(300).lacks("Neck 100");
}

#[test]
fn the_mode_is_chosen_before_the_first_press() {
    let mut arcade = Arcade::new(None);
    arcade.open("Giraffe").shows("● Journey").shows("m sound is off");
    arcade.press("m").shows("sound is on");
    arcade.press("Tab").shows("2026-12-25: this try counts").press("o Up").shows("Practice");
    arcade.press("Enter Tab").shows("Level 1").press("Tab Space Tab").shows("The plain at dawn");
}

#[test]
fn a_screen_says_so_until_the_runs_have_been_read() {
    let (home, _) = home_with_run(u32::MAX);
    for (title, once_read) in
        [("Scores", "Standard start"), ("Map", "▸ Hills"), ("Album", "3/12 met")]
    {
        let mut arcade = Arcade::new(Some(home.path()));
        arcade.lacks("0/15").open_tab(title).lacks("0/12").shows("Reading").lacks("Nothing here");
        arcade.finish_work().lacks("Reading").shows(once_read);
    }
}

#[test]
fn each_mode_has_its_own_scores() {
    let (home, run) = home_with_run(9000);
    let score = crate::text::figures::grouped(run.summary().score);
    let classic = autopilot::play(Mode::Classic, 7.into(), 2000);
    store::save(&runs_folder(home.path()), classic.run(), jiff::Timestamp::UNIX_EPOCH).unwrap();
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.finish_work().select("Daily").shows(&format!("best {score}"));
    arcade.open_tab("Scores").shows(&score).shows("Stars");
    arcade.press("Right").lacks(&score).shows("Classic").click("2 of 2").shows(&score);
    arcade.click("1970").shows("Replay ×1");
}

#[test]
fn every_land_and_the_ending_look_as_they_did() {
    let run = autopilot::play_run(&journey(), u32::MAX).run().clone();
    let end = run.world_at(u32::MAX);
    let replay = ReplayScreen::first_screen(run);
    let mut arcade = Arcade::launch(Some(replay), None, ColourDepth::TrueColour);
    let lands = end.lands_done.iter().map(|done| done.tick - 300);
    let frames = lands.chain([end.tick + 500, end.tick + 2000]).map(|tick| {
        arcade.tick_at(TICK * tick);
        arcade.text_with_colours()
    });
    insta::assert_snapshot!("journey", frames.collect::<Vec<_>>().join("\n\n"));
}

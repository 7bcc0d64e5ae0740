//! The giraffe game's phases.

use super::*;
use crate::games::giraffe::settings::BELL;

fn playing() -> Arcade {
    let mut arcade = Arcade::new(None);
    arcade.open_classic().press("Space").pass(1000);
    arcade
}

fn status(arcade: &Arcade) -> String {
    arcade.text().lines().next().unwrap().into()
}

#[test]
fn it_waits_for_the_first_press_and_the_start_is_set_one_key_away() {
    let mut arcade = Arcade::new(None);
    arcade.open_classic().press("o Up Up Left Space Esc").pass(9000);
    arcade.shows("Lives 2").shows("Neck 30").shows("mouse");
    assert!(!arcade.top().is_animating());
    arcade.press("Space").pass(100).shows("Neck 35").press("o Right").shows("Lives 2");
}

#[test]
fn it_pauses_when_the_player_cannot_play_and_gives_a_moment_to_get_ready() {
    let control_z = Event::Key(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL));
    let [p, escape] = [KeyCode::Char('p'), KeyCode::Esc].map(|code| Event::Key(code.into()));
    for event in [Event::FocusLost, Event::Resize(20, 5), control_z, p, escape] {
        let mut arcade = playing();
        let before = status(&arcade);
        arcade.send(&event).pass(60_000).send(&Event::Resize(80, 24)).shows("Paused");
        arcade.press("p").pass(1400).shows("Get ready");
        assert_eq!(status(&arcade), before);
        assert_ne!(status(arcade.pass(300).lacks("Get ready")), before);
    }
}

#[test]
fn five_taps_a_second_hover_wherever_they_fall_between_ticks() {
    let mut arcade = Arcade::new(None);
    arcade.open_classic().press("o").press(&["Right"; 30].join(" ")).press("Enter");
    let necks = (0..150).map(|tap| {
        arcade.now = Duration::from_micros(200_000 * tap + tap * 3701 % 6000);
        let status = status(arcade.press("Space"));
        let (_, from_neck) = status.split_once("Neck ").unwrap();
        from_neck.split(' ').next().unwrap().parse::<u8>().unwrap()
    });
    let necks: Vec<u8> = necks.collect();
    assert!(necks.iter().all(|neck| (20..=36).contains(neck)), "{necks:?}");
}

#[test]
fn a_stalled_process_loses_no_life() {
    let mut arcade = playing();
    arcade.now += Duration::from_secs(30);
    arcade.pass(20).shows("Lives 3").shows("Get ready");
}

#[test]
fn a_life_lost_behind_a_stuck_terminal_is_given_back() {
    let mut arcade = Arcade::new(None);
    arcade.open_classic().press("o Left Left Enter Space").pass(2500);
    let stuck_since = arcade.now;
    arcade.pass(1000).shows("Lives 0");
    arcade.dispatch(&crate::ui::Event::Stalled { since: stuck_since });
    arcade.shows("Lives 1").shows("Get ready");
}

#[test]
fn a_miss_says_which_way_and_a_held_space_does_not_dismiss_the_result() {
    let mut arcade = playing();
    arcade.pass(2300).shows("Too low").repeat("Space", 16_000);
    arcade.shows("Game over").shows("seed 7").press("r").shows("seed 7").shows("Lives 3");
    arcade.press("Space").pass(20_000).press("Enter").shows("Hold Space").lacks("seed 7");
}

#[test]
fn a_key_that_stretches_starts_the_next_game_unless_it_is_too_soon_or_still_held() {
    for key in ["Space", "Up"] {
        let mut arcade = playing();
        arcade.play_until("Game over").repeat(key, 2000).shows("Game over");
        arcade.pass(400).press(key).lacks("Game over").lacks("Hold Space to stretch");
        arcade.shows("Lives 3").shows("Neck 20").pass(60).shows("Neck 24");
    }
}

#[test]
fn the_game_is_the_same_at_any_size_and_frame_rate() {
    let result = |(columns, rows), frame: u64| {
        let run = Run::new(Mode::Classic, 3.into(), Start::STANDARD);
        let mut arcade = opened_on(Setup { run, ghost: None, is_demo: true }, None);
        arcade.send(&Event::Resize(columns, rows));
        (1..=120_000 / frame).for_each(|step| arcade.tick_at(Duration::from_millis(step * frame)));
        status(arcade.send(&Event::Resize(80, 24)))
    };
    assert_eq!(result((80, 24), 16), result((200, 55), 200));
    assert!(result((80, 24), 50).contains("Lives 3"));
}

#[test]
fn the_bell_rings_on_a_kiss_only_when_asked_to() {
    for is_wanted in [false, true] {
        let mut arcade = Arcade::new(None);
        arcade.context().settings.set(&BELL, if is_wanted { "on" } else { "off" });
        assert_eq!(arcade.kiss_one().has_rung_bell(), is_wanted);
    }
}

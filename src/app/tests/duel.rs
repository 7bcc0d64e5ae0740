//! The duel, played through the whole app.

use std::fs;

use super::*;
use crate::{
    dice::Seed,
    duel::{Attempt, Coach, Move, Quest, Status},
    screens::duel::Setup,
    sound::Cue,
};

/// The first seed with which the coach's quest has some status at the end, and the coach's moves.
fn coached_quest(status: Status) -> (Seed, Vec<Move>) {
    let coach = std::rc::Rc::new(Coach::new(Quest::standard()));
    let played = |seed: u32| {
        let mut game = Attempt::new(coach.clone(), seed.into());
        game.play_out(|game| game.advice().best_move());
        game
    };
    let game = (0..100).map(played).find(|game| game.status() == status).unwrap();
    (game.seed(), game.rounds().iter().map(|round| round.choice).collect())
}

impl Arcade {
    /// The quest with a seed that counts as the arcade's own choice, past its first animation.
    fn quest(seed: Seed, home: Option<&Path>) -> Self {
        let first = Destination::Duel(Setup { quest: Quest::standard(), seed });
        let mut arcade = Self::launch(Some(first), home, ColourDepth::Monochrome);
        arcade.app.context.session.fixed_seed = None;
        arcade.press("x");
        arcade
    }

    /// Makes some moves by their own keys, skipping every animation and going on to each new foe.
    fn make_moves(&mut self, moves: &[Move]) -> &mut Self {
        for &choice in moves {
            if self.text().contains("Enter: next foe") {
                self.press("Enter x");
            }
            self.press(["1 x", "2 x", "3 x"][choice as usize]);
        }
        self
    }

    /// Opens a single duel between the battle's own fighters.
    fn classic_duel(&mut self) -> &mut Self {
        self.open("Battle").press("d x")
    }
}

#[test]
fn the_duel_looks_as_it_did() {
    let mut arcade = Arcade::new(None);
    insta::assert_snapshot!("duel_first_round", arcade.open("Duel").press("x").text());
    insta::assert_snapshot!("duel_parry", arcade.classic_duel().press("h 2").pass(660).text());
    insta::assert_snapshot!("duel_review", arcade.press("x 1 x 1 x 1 x 1 x").text());
}

#[test]
fn a_round_shows_its_result_only_once_it_is_played_out_or_skipped() {
    let mut arcade = Arcade::new(None);
    arcade.classic_duel().shows("Live Yug will SMASH for 0–36").shows("deal 3–17, take 0–36");
    assert!(!arcade.app.top().is_animating());
    arcade.press("Right Enter").shows("34/34").lacks("Parry vs smash");
    arcade.pass(1200).shows("32/34").shows("Parry vs smash").shows("★ best").shows("Riposte ×2");
    arcade.click("deal 6–34").lacks("Strike vs smash").press("Enter");
    arcade.shows("✗ Parry was best: −3.7 points").shows("Round 3");
}

#[test]
fn hints_show_each_chance_and_mark_the_game() {
    let mut arcade = Arcade::new(None);
    arcade.classic_duel().lacks("48.5").lacks("coached");
    arcade.press("h").shows("48.5").shows("★ best 62.0").press("h").lacks("48.5").shows("coached");
}

#[test]
fn enter_alone_plays_to_a_review_and_starts_again() {
    let mut arcade = Arcade::new(None);
    arcade.open("Duel");
    let presses = (0..200).take_while(|_| !arcade.press("Enter").text().contains("You lost"));
    assert!(presses.count() < 200);
    arcade.shows("Costliest: Strike against").press("Tab").shows("Strike vs");
    arcade.press("Enter").shows("Foe 1 of 5").lacks("seed 7");
}

#[test]
fn blows_parries_and_curds_are_heard_as_they_land() {
    let mut arcade = Arcade::new(None);
    arcade.classic_duel().press("m").take_cues();
    assert_eq!(arcade.press("2").pass(200).take_cues(), []);
    assert_eq!(arcade.pass(2000).take_cues(), [Cue::Parry]);
    assert_eq!(arcade.press("3").pass(2500).take_cues(), [Cue::Curd, Cue::Blow]);
    let watched = arcade.open("Battle").press("+ +").pass(4000).take_cues();
    assert_eq!((watched.first(), watched.last()), (Some(&Cue::Blow), Some(&Cue::Loss)));
}

#[test]
fn the_battle_screen_names_the_limit_that_keeps_its_fighters_from_a_duel() {
    let mut arcade = Arcade::new(None);
    arcade.open("Battle").press("e Down 41 Enter d").shows("at most 40, and Sir Connor has 41");
    arcade.press("Esc").lacks("at most 40").press("e Down 40 Enter d x").shows("Chance to win");
}

#[test]
fn a_won_quest_has_an_ending_and_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let (seed, moves) = coached_quest(Status::Won);
    let (last, earlier) = moves.split_last().unwrap();
    let mut arcade = Arcade::quest(seed, Some(home.path()));
    arcade.make_moves(earlier).press(["1", "2", "3"][*last as usize]);
    arcade.pass(3000).shows("Sir Connor beats Live Yug!").press("x").shows("curds for all");
    arcade.pass(8000).shows("Every move was the best").shows("your best quest");
    Arcade::new(Some(home.path())).select("Duel").shows("5 of 5 foes");
}

#[test]
fn a_quest_with_hints_or_a_given_seed_is_not_kept_but_one_that_is_left_is() {
    let home = tempfile::tempdir().unwrap();
    let (seed, moves) = coached_quest(Status::Lost);
    let file = home.path().join("neck-and-neck/records/best-quest.json");
    Arcade::quest(seed, Some(home.path())).press("h h").make_moves(&moves).shows("You lost");
    let mut arcade = Arcade::quest(seed, Some(home.path()));
    arcade.app.context.session.fixed_seed = Some(seed);
    arcade.make_moves(&moves).shows("You lost");
    assert!(!file.exists());
    let mut arcade = Arcade::quest(seed, Some(home.path()));
    for choice in moves.chunks(1) {
        if arcade.make_moves(choice).text().contains("Enter: next foe") {
            break;
        }
    }
    arcade.press("Esc");
    assert!(fs::read_to_string(file).unwrap().contains(r#""foes_beaten":1,"given_away":0.0"#));
}

#[test]
fn the_sample_of_a_best_quest_shows_on_the_menu() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("neck-and-neck/records");
    fs::create_dir_all(&folder).unwrap();
    let sample = include_str!("../../../tests/samples/best-quest-v1.json");
    fs::write(folder.join("best-quest.json"), sample).unwrap();
    Arcade::new(Some(home.path())).select("Duel").shows("3 of 5 foes").shows("4.2");
    fs::write(folder.join("best-quest.json"), &sample[..40]).unwrap();
    Arcade::new(Some(home.path())).select("Duel").shows("best-quest.json can't be read");
}

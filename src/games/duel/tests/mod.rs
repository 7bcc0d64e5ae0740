//! The duel, played through the whole app.

mod best;
mod daily;
mod saving;

use std::{fs, path::PathBuf, sync::LazyLock};

use super::{
    rules::{Attempt, Coach, Decision, Hero, Quest, Round, Sides, Status},
    screen::DuelScreen,
    store::{self, GameKind, SavedQuest, Saver},
};
use crate::{app::harness::*, sound::Cue};

static COACH: LazyLock<Coach> = LazyLock::new(|| Coach::new(Quest::short_road()));

/// The coach's first game that `is_wanted`.
fn coached_game(is_wanted: impl Fn(&Attempt) -> bool) -> Attempt {
    (0..500).map(|seed| COACH.play(seed.into())).find(is_wanted).unwrap()
}

fn won_game() -> Attempt {
    coached_game(|game| game.status() == Status::Won)
}

fn rounds_of_first_fight(game: &Attempt) -> usize {
    game.rounds().filter(|round| round.fight == 0).count()
}

/// The path of the record called `name`. Its folder is made.
fn record_file(home: &Path, name: &str) -> PathBuf {
    let folder = home.join("neck-and-neck/records");
    fs::create_dir_all(&folder).unwrap();
    folder.join(format!("{name}.json"))
}

fn stored(home: &Path, name: &str) -> String {
    fs::read_to_string(record_file(home, name)).unwrap()
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/samples/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn key_of(decision: &Decision) -> &'static str {
    ["1", "2", "3"][decision.choice()]
}

impl Arcade {
    /// The first round of the road and dice of `game`. It is saved if there is a `home`.
    fn quest(game: &Attempt, home: Option<&Path>) -> Self {
        let game = Attempt::new(game.quest().clone(), game.seed());
        let kind = if home.is_some() { GameKind::Quest } else { GameKind::Unsaved };
        let first = FirstScreen::new("Duel", move |context| {
            context.session.fixed_seed = None;
            let last_seen = store::reload::<SavedQuest>(context).cloned();
            DuelScreen::new(game, Saver { kind, last_seen }, None, context)
        });
        let mut arcade = Self::launch(Some(first), home, ColourDepth::Monochrome);
        arcade.pass(1000).press("x");
        arcade
    }

    /// The menu, as it is without `--seed`.
    fn unseeded(home: &Path) -> Self {
        let mut arcade = Self::new(Some(home));
        arcade.context().session.fixed_seed = None;
        arcade
    }

    /// Makes `decisions` by their number keys, skipping every animation.
    fn decide(&mut self, decisions: &[Decision]) -> &mut Self {
        for decision in decisions {
            self.press(key_of(decision)).press("x");
            if matches!(decision, Decision::Pick(_)) {
                self.press("Enter x");
            }
        }
        self
    }

    /// Opens a single duel between the battle's own fighters.
    fn classic_duel(&mut self) -> &mut Self {
        self.open("Battle").press("d x").finish_work()
    }

    /// Holds `key` down, with `delay` milliseconds before its first repeat and 40 between the others.
    fn hold(&mut self, key: &str, delay: u64, repeats: usize) -> &mut Self {
        self.press(key).pass(delay);
        (0..repeats).fold(self, |arcade, _| arcade.press(key).pass(40)).pass(3000)
    }
}

#[test]
fn the_duel_looks_as_it_did() {
    let mut arcade = Arcade::new(None);
    arcade.open("Duel").press("Enter x");
    insta::assert_snapshot!("duel_first_round", arcade.text());
    insta::assert_snapshot!("duel_road", arcade.press("Up").text());
    insta::assert_snapshot!("duel_parry", arcade.classic_duel().press("h 2").pass(1060).text());
    insta::assert_snapshot!("duel_review", arcade.press("x 1 x 1 x 1 x 1 x").text());
}

#[test]
fn each_hero_is_described_in_full_at_every_size() {
    for (_, mut arcade) in in_three_sizes() {
        arcade.open("Duel").shows("Rolls 0–14").shows("Rolls 1d12").shows("Rolls 2d6");
        for hero in Hero::all() {
            arcade.shows(&format!("▸ {}", hero.name())).shows(&hero.about).press("Right");
        }
    }
}

#[test]
fn one_click_selects_a_hero_and_a_second_sets_out() {
    for (_, mut arcade) in in_three_sizes() {
        arcade.open("Duel").click("Madame Brie").shows("the cheesemonger");
        arcade.click("Madame Brie").shows("Foe 1 of 5").shows("Madame Brie");
    }
}

#[test]
fn a_round_shows_its_result_only_once_it_is_played_out_or_skipped() {
    let mut arcade = Arcade::new(None);
    arcade.classic_duel().shows("will SMASH").shows("deal 3–17").shows("take 0–36");
    assert!(!arcade.top().is_animating());
    arcade.press("Right Enter").shows("34/34").lacks("was best");
    arcade.pass(1500).shows("32/34").shows("★ Parry was best").shows("▸ Riposte");
    arcade.click("deal 6–34").lacks("was better").press("Enter");
    arcade.shows("✗ Parry was better by 3.7 points").shows("Round 3");
    arcade.press("Tab").shows("Parry vs smash").shows("Strike vs smash");
}

#[test]
fn hints_show_each_chance_and_mark_the_game() {
    let mut arcade = Arcade::new(None);
    arcade.classic_duel().lacks("48.5").lacks("coached");
    arcade.press("h").shows("48.5").shows("★ 62.0").press("h").lacks("48.5").shows("coached");
}

#[test]
fn a_move_made_before_the_coach_is_ready_is_judged() {
    let game = won_game();
    let mut arcade = Arcade::quest(&game, None);
    arcade.shows("The coach is thinking").decide(&game.decisions()[..1]).lacks("was best");
    arcade.finish_work().shows("was best").shows("To finish");
}

#[test]
fn a_held_key_plays_one_move() {
    for (key, delay) in [("Enter", 240), ("Enter", 660), ("Space", 500), ("1", 660)] {
        Arcade::new(None).classic_duel().hold(key, delay, 200).shows("Round 2");
    }
    let mut arcade = Arcade::new(None);
    arcade.open("Duel").hold("Enter", 660, 200).shows("round 1").shows("26/26");
}

#[test]
fn enter_alone_plays_to_a_review_and_starts_again() {
    let home = tempfile::tempdir().unwrap();
    let game = coached_game(|game| game.status() == Status::Lost);
    let mut arcade = Arcade::quest(&game, Some(home.path()));
    arcade.finish_work();
    let is_playing = |_: &u32| !arcade.press("Enter").pass(300).text().contains("Skill and luck");
    assert!((0..200).take_while(is_playing).count() < 200);
    arcade.shows("Costliest: ").shows("You lost │").press("Tab").shows("Strike vs");
    arcade.press("Enter").shows("Choose your hero");
}

#[test]
fn the_road_is_read_and_a_spoil_picked_with_the_arrows_or_the_mouse() {
    let game = won_game();
    let first_fight = rounds_of_first_fight(&game);
    let mut arcade = Arcade::quest(&game, None);
    arcade.press("Up Right").shows("Stubborn: only a hit of").press("Down").shows("Your roll");
    arcade.decide(&game.decisions()[..first_fight]).finish_work().press("h");
    insta::assert_snapshot!("duel_pick", arcade.text());
    arcade.click("Live Yug").shows("hits 2–28").shows("He stays calm");
    arcade.click("Esc: back to the spoils").shows("In hand");
    arcade.click("Feast").shows("34/34 health").shows("✓ Feast").shows("Enter: fight King Rattle");
}

#[test]
fn a_narrow_road_shows_three_foes_and_follows_the_one_that_is_inspected() {
    let mut arcade = Arcade::new(None);
    arcade.open("Duel").press("Enter x Up").shows("2 more →").lacks("Live Yug");
    arcade.press("Left").shows("2 more ←").lacks("Toll Goose");
    arcade.click("King Rattle").shows("King Rattle · 54 health");
    arcade.send(&Event::Resize(120, 35)).shows("Toll Goose").shows("Live Yug");
}

#[test]
fn a_quest_starts_at_the_goose_who_has_a_word_for_the_hero() {
    let mut arcade = Arcade::new(None);
    arcade.open("Duel").press("Right Enter").pass(1500).shows("bars the way").shows("Wide loads");
}

#[test]
fn escape_closes_the_road_or_the_log_before_it_leaves_the_quest() {
    let mut arcade = Arcade::quest(&won_game(), None);
    arcade.shows("Esc leave").press("Up").shows("Esc close").press("Esc").shows("Your roll");
    arcade.press("Tab").shows("Temper").press("Esc").lacks("Temper").shows("Your roll");
    arcade.press("Tab 2 Esc").lacks("Temper").shows("Your roll").press("Esc Enter").shows("▸ Duel");
}

#[test]
fn each_card_warns_of_what_follows_from_it() {
    type IsKind = fn(&Round) -> bool;
    let kinds: [(IsKind, &str); 5] = [
        (|round| matches!(round.outcome.after.health, Sides { yours: 0, foes: 1.. }), "YOU FALL"),
        (|round| round.after().state.is_won() == Some(true) && !round.is_theft(), "YOU WIN"),
        (|round| round.is_theft() && round.after().state.is_won().is_none(), "curd stolen"),
        (|round| round.is_revival() && round.after().state.is_won().is_none(), "he gets up"),
        (Round::begins_rage, "rage begins"),
    ];
    for (is_kind, words) in kinds {
        let game = coached_game(|game| game.rounds().any(is_kind));
        let is_it = |decision: &_| matches!(decision, Decision::Move(round) if is_kind(round));
        let before = game.decisions().split(is_it).next().unwrap();
        Arcade::quest(&game, None).decide(before).shows(words);
    }
}

#[test]
fn each_view_of_a_quest_is_drawn_at_every_size() {
    let game = won_game();
    let decisions = game.decisions();
    let first_fight = rounds_of_first_fight(&game);
    let mut arcade = Arcade::quest(&game, None);
    let shows_at_every_size = |arcade: &mut Arcade, words| {
        for (columns, rows) in [(500, 200), (500, 23), (80, 200), (80, 24)] {
            arcade.send(&Event::Resize(0, 0)).frame();
            arcade.send(&Event::Resize(columns, rows)).shows(words);
        }
    };
    shows_at_every_size(&mut arcade, "Your roll");
    shows_at_every_size(arcade.decide(&decisions[..first_fight]), "In hand");
    shows_at_every_size(arcade.decide(&decisions[first_fight..]).finish_work(), "Live Yug");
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
    arcade.press("Esc").lacks("at most 40").press("e Down 40 Enter d x").shows("Your roll");
}

//! Each hero's best quest.

use super::*;
use crate::games::duel::rules::Foe;

#[test]
fn a_won_quest_has_an_ending_and_is_kept_with_the_best_of_version_1() {
    let home = tempfile::tempdir().unwrap();
    let file = record_file(home.path(), "best-quest");
    fs::write(&file, sample("best-quest-v1")).unwrap();
    let game = won_game();
    let (last, earlier) = game.decisions().split_last().unwrap();
    let mut arcade = Arcade::quest(&game, Some(home.path()));
    arcade.decide(earlier).press(key_of(last)).pass(2500).shows("Sir Connor beats Live Yug!");
    arcade.press("x").shows("curds for all").pass(8000).finish_work();
    arcade.shows("Every choice was the best").shows("your best quest");
    assert_eq!(fs::read_to_string(file).unwrap(), sample("best-quest-v2"));
}

#[test]
fn only_the_foes_beaten_before_a_hint_count_even_after_leaving() {
    let home = tempfile::tempdir().unwrap();
    let file = record_file(home.path(), "best-quest");
    let game = won_game();
    let decisions = game.decisions();
    Arcade::quest(&game, Some(home.path())).press("h h").decide(decisions).finish_work();
    assert!(!file.exists());

    let (first_fight, rest) = decisions.split_at(rounds_of_first_fight(&game));
    Arcade::quest(&game, Some(home.path())).decide(first_fight).press("h");
    Arcade::unseeded(home.path()).open("Duel").decide(rest).finish_work().shows("coached");
    let stored = fs::read_to_string(file).unwrap();
    assert!(stored.contains(r#""version":2,"foes_beaten":1,"given_away":0.0"#), "{stored}");
}

#[test]
fn a_quest_that_is_given_up_before_its_coach_is_ready_still_counts() {
    let home = tempfile::tempdir().unwrap();
    let game = won_game();
    let mut arcade = Arcade::quest(&game, Some(home.path()));
    arcade.decide(&game.decisions()[..rounds_of_first_fight(&game)]);
    assert!(!record_file(home.path(), "best-quest").exists());
    arcade.press("n Enter").pass(2000).press("Enter");
    assert!(stored(home.path(), "best-quest").contains(r#""foes_beaten":1,"#));
}

#[test]
fn another_heros_best_is_kept_apart_from_sir_connors() {
    let home = tempfile::tempdir().unwrap();
    let mut foes = Foe::of_quest()[..2].to_vec();
    for foe in &mut foes {
        foe.health = 5;
    }
    let mail = Hero::sir_connor().spoils.iter().find(|spoil| spoil.name == "Mail").unwrap();
    for name in ["Big Astrid", "Don Rapido"] {
        let hero = Hero { spoils: vec![mail.clone(); 2], ..Hero::named(name).unwrap().clone() };
        let game = Coach::new(Quest::dealt(&hero, foes.clone(), 1.into())).play(1.into());
        Arcade::quest(&game, Some(home.path())).finish_work().decide(game.decisions());
    }
    assert_eq!(stored(home.path(), "best-heroes"), sample("best-heroes-v1"));
    assert!(!record_file(home.path(), "best-quest").exists());
    Arcade::new(Some(home.path())).open("Duel").lacks("Best:").press("Right").shows("Best: 2 foes");
}

#[test]
fn the_menu_shows_each_version_of_a_best_quest_but_none_that_is_damaged_or_impossible() {
    let home = tempfile::tempdir().unwrap();
    let menu_with = |text: String| {
        fs::write(record_file(home.path(), "best-quest"), text).unwrap();
        Arcade::new(Some(home.path()))
    };
    menu_with(sample("best-quest-v1")).select("Duel").shows("3 of 5 foes, 4.2 points");
    menu_with(sample("best-quest-v2")).select("Duel").shows("3 of 5 foes, 0 points");
    for (old, new) in [("}", ""), (":3,", ":99,"), ("0.04213", "-0.5"), ("0.04213", "1e300")] {
        let mut arcade = menu_with(sample("best-quest-v1").replace(old, new));
        arcade.select("Duel").shows("best-quest.json can't be read").lacks("/5");
    }
}

//! A quest is never lost.

use super::*;
use crate::games::duel::rules::Pick;

/// Dropping an arcade runs none of its closing code, so it is like a kill.
#[test]
fn a_quest_that_is_killed_after_every_choice_ends_with_the_same_review() {
    let game = won_game();
    // With a mistake in it, the review has something to say.
    let mut mistaken = Attempt::new(game.quest().clone(), game.seed());
    mistaken.choose(2);
    let best_move = |game: &Attempt| COACH.advise(&game.next_round()).best();
    let mistaken = mistaken.play_out(best_move, |_| Pick::First);

    let [straight, killed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut unbroken = Arcade::quest(&game, Some(straight.path()));
    drop(Arcade::quest(&game, Some(killed.path())));
    for decision in mistaken.decisions() {
        let mut arcade = Arcade::unseeded(killed.path());
        arcade.open("Duel").press("x");
        if matches!(decision, Decision::Move(round) if round.fight > 0 && round.number == 1) {
            arcade.shows("Enter: fight").pass(1100).press("Enter x");
        }
        assert_eq!(arcade.text(), unbroken.text());
        arcade.press(key_of(decision));
        unbroken.decide(std::slice::from_ref(decision));
    }
    let review = unbroken.pass(9000).finish_work().shows("Costliest").text();
    assert_eq!(Arcade::unseeded(killed.path()).open("Duel").finish_work().text(), review);
}

#[test]
fn the_menu_says_where_the_quest_stands_and_leaving_asks_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::quest(&won_game(), Some(home.path()));
    arcade.press("2 Esc");
    arcade.shows("Go on with Sir Connor's quest: round 2");
    arcade.press("Up").shows("at foe 1 of 3").press("Down");
    assert!(arcade.press("Enter").shows("round 2").press("q").has_quit());
}

#[test]
fn starting_over_an_unfinished_quest_asks_first_and_a_held_key_is_no_answer() {
    let home = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::quest(&won_game(), Some(home.path()));
    arcade.press("2 x");
    let saved = stored(home.path(), "quest");
    arcade
        .press("n Right")
        .hold("Enter", 500, 20)
        .shows("Sir Connor's quest would be lost")
        .press("Esc");
    assert_eq!(stored(home.path(), "quest"), saved);
    arcade.press("Enter").pass(300).press("Enter").pass(200).shows("Big Astrid");
    arcade.press("Esc").shows("Big Astrid's quest");
}

#[test]
fn a_seeded_quest_and_a_single_duel_leave_the_saved_one_alone_and_ask_before_they_are_left() {
    let home = tempfile::tempdir().unwrap();
    Arcade::quest(&won_game(), Some(home.path())).press("2");
    let saved = stored(home.path(), "quest");
    let mut arcade = Arcade::new(Some(home.path()));
    arcade.open("Duel").press("Enter x 2 Esc").shows("not saved").press("Esc").shows("round 2");
    arcade.classic_duel().press("2 x q").shows("not saved");
    assert!(!arcade.has_quit() && arcade.press("Enter").has_quit());
    assert_eq!(stored(home.path(), "quest"), saved);
}

#[test]
fn of_two_arcades_the_one_that_saves_second_is_told_and_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Arcade::quest(&won_game(), Some(home.path()));
    let mut second = Arcade::unseeded(home.path());
    second.open("Duel").press("x");
    first.press("2 x");
    let saved = stored(home.path(), "quest");
    second.press("1 x").shows("Another arcade").press("2 x Esc").shows("not saved");
    assert_eq!(stored(home.path(), "quest"), saved);
    first.press("1 x").lacks("Another arcade");
    assert_ne!(stored(home.path(), "quest"), saved);
}

#[test]
fn a_save_that_failed_is_tried_again_on_leaving() {
    let home = tempfile::tempdir().unwrap();
    let file = record_file(home.path(), "quest");
    let mut arcade = Arcade::quest(&won_game(), Some(home.path()));
    fs::write(&file, "").unwrap();
    arcade.press("2 x").shows("can't be saved");
    fs::remove_file(file).unwrap();
    arcade.close();
    assert!(stored(home.path(), "quest").contains(r#""choices":[1]"#));
}

#[test]
fn a_file_that_is_damaged_or_later_is_named_and_kept() {
    let home = tempfile::tempdir().unwrap();
    for (old, new, cause) in [
        ("}\n", "", "damaged"),
        (r#""version":1"#, r#""version":2"#, "later version"),
        (r#""choices":["#, r#""choices":[7,"#, "choice 1"),
        (r#""health":26"#, r#""health":0"#, "figures"),
        (r#""amount":6"#, r#""amount":65535"#, "figures"),
        (r#""curds":1"#, r#""curds":9999"#, "figures"),
        ("Fury", r"\u001b[2J", "figures"),
    ] {
        let text = sample("quest-v1").replace(old, new);
        fs::write(record_file(home.path(), "quest"), &text).unwrap();
        let mut arcade = Arcade::unseeded(home.path());
        // The message has a long path in it, and must not be wrapped.
        arcade.send(&Event::Resize(200, 24)).select("Duel").shows("quest.json can't be read");
        arcade.press("Enter").shows(cause).press("Enter x").shows("can't be saved");
        arcade.press("2 x Esc").shows("not saved");
        assert_eq!(stored(home.path(), "quest"), text);
    }
}

#[test]
fn the_sample_opens_with_its_own_figures_and_is_written_back_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let retuned = sample("quest-v1").replace(r#""health":66"#, r#""health":77"#);
    fs::write(record_file(home.path(), "quest"), &retuned).unwrap();
    let mut arcade = Arcade::unseeded(home.path());
    arcade.open("Duel").shows("Big Astrid").press("Up Left Left").shows("77 health");
    // King Rattle guards Boots, which is not in her deck today.
    arcade.press("Left Left").shows("Boots").press("Esc h");
    let hinted = retuned.replace(r#""foes_before_hints":null"#, r#""foes_before_hints":1"#);
    assert_eq!(stored(home.path(), "quest"), hinted);
}

#[test]
fn a_quest_goes_on_whatever_its_hero_foes_and_spoils_are_called() {
    let game = won_game();
    for (old, new) in [
        (r#""name":""#, r#""name":"Ex-"#),
        ("Sir Connor", "Toll Goose"),
        ("King Rattle", "Big Astrid"),
    ] {
        let home = tempfile::tempdir().unwrap();
        drop(Arcade::quest(&game, Some(home.path())));
        let renamed = stored(home.path(), "quest").replace(old, new);
        fs::write(record_file(home.path(), "quest"), renamed).unwrap();
        let mut arcade = Arcade::unseeded(home.path());
        let (first_fight, rest) = game.decisions().split_at(rounds_of_first_fight(&game));
        arcade.open("Duel").press("x").decide(first_fight).shows("Mail");
        arcade.send(&Event::Resize(160, 48)).shows("Great Axe").press("Up").shows("War Horn");
        arcade.press("Esc").decide(rest).pass(9000).finish_work().shows("You won");
    }
}

#[test]
fn every_heros_road_is_the_same_after_saving_and_loading() {
    for hero in Hero::all() {
        let game = Attempt::new(Quest::road(hero, 3.into()), 3.into());
        let loaded: Attempt = serde_json::from_value(serde_json::json!(game)).unwrap();
        assert_eq!(loaded.quest(), game.quest());
    }
}

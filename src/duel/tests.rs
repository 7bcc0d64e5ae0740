//! The rules, the solver and the coach, checked against each other and against known answers.

use std::{collections::HashMap, rc::Rc};

use az::Az;
use proptest::prelude::*;

use super::*;
use crate::{battle::Pair, testing, text::figures::percent};

fn single(you: &str, foe: &str) -> Result<Quest, String> {
    Quest::single(&Pair::new(you.parse().unwrap(), foe.parse().unwrap()).unwrap())
}

fn coach(you: &str, foe: &str) -> Rc<Coach> {
    Rc::new(Coach::new(single(you, foe).unwrap()))
}

fn played(coach: &Rc<Coach>, seed: u32, player: impl FnMut(&Attempt) -> Move) -> Attempt {
    let mut game = Attempt::new(Rc::clone(coach), seed.into());
    game.play_out(player);
    game
}

fn best_move(game: &Attempt) -> Move {
    game.advice().best_move()
}

#[test]
fn the_odds_match_the_known_answers() {
    for row in testing::rows(include_str!("../../tests/cases/duels.tsv")) {
        let coach = coach(row[0], row[1]);
        testing::assert_close(coach.best_play(), row[2], row[0]);
        testing::assert_close(coach.always_strike(), row[3], row[0]);
    }
}

#[test]
fn each_move_does_what_the_rules_say() {
    let quest = single("A: 12+3", "B: 16+1").unwrap();
    let ready = FightState { health: [25, 20], curds: 2, has_riposte: true };
    let resolve = |intent, choice| {
        let outcome = quest.matchup(0).resolve(ready, intent, choice, [9, 6]);
        (outcome.damage, outcome.after.health, outcome.after.curds, outcome.after.has_riposte)
    };
    assert_eq!(resolve(Intent::Smash, Move::Strike), ([22, 14], [11, 0], 2, false));
    assert_eq!(resolve(Intent::Strike, Move::Parry), ([0, 3], [22, 20], 2, true));
    assert_eq!(resolve(Intent::Taunt, Move::Parry), ([0, 0], [25, 20], 2, false));
    assert_eq!(resolve(Intent::Strike, Move::Eat), ([0, 7], [27, 20], 1, false));
    let forecast = |choice| wording::forecast(quest.matchup(0), ready, Intent::Smash, choice);
    assert_eq!(
        Move::ALL.map(forecast),
        ["deal 4–32, take 2–38", "take 1–19, then deal ×2", "heal 9, take 2–38"]
    );
}

#[test]
fn simulated_wins_agree_with_the_exact_odds() {
    for (quest, games) in [(single("A: 12+3", "B: 16").unwrap(), 5000), (Quest::standard(), 1500)] {
        let coach = Rc::new(Coach::new(quest));
        let assert_agrees = |exact: f64, player: fn(&Attempt) -> Move| {
            let wins = (0..games).filter(|&s| played(&coach, s, player).status() == Status::Won);
            let share = wins.count().az::<f64>() / f64::from(games);
            let standard_error = (exact * (1.0 - exact) / f64::from(games)).sqrt();
            assert!((share - exact).abs() < 3.0 * standard_error, "{share} for {exact}");
        };
        assert_agrees(coach.best_play(), best_move);
        assert_agrees(coach.always_strike(), |_| Move::Strike);
    }
}

#[test]
fn the_quest_is_tuned_as_promised() {
    let quest = Quest::standard();
    assert_eq!(quest.foes().len(), 5);
    assert_eq!(quest.foes()[4].fighter, Pair::classic()[1]);
    assert!(Coach::new(quest.only_fight(0)).best_play() > 0.99);
    let coach = Coach::new(quest);
    assert!((0.45..=0.60).contains(&coach.best_play()), "{}", coach.best_play());
    assert!(coach.always_strike() < 0.15, "{}", coach.always_strike());
}

#[test]
fn every_foe_has_a_line_for_every_intent() {
    let stranger = Foe::custom("Ada: 1".parse().unwrap(), &Pair::classic()[0]);
    for foe in Foe::of_quest().iter().chain([&stranger]) {
        for intent in Intent::ALL {
            assert_ne!(foe.voice.line(intent, 0), foe.voice.line(intent, 1), "{foe:?}");
        }
    }
}

#[test]
fn only_a_certain_win_reads_as_certain() {
    let shown = |you, foe| percent(coach(you, foe).best_play(), 1);
    assert_eq!(shown("A: 20+9", "B: 0"), "100%");
    assert_eq!(shown("A: 40", "B: 0"), ">99.9%");
    assert_eq!(shown("A: 0", "B: 40+9999"), "<0.1%");
}

#[test]
fn fighters_past_a_limit_are_refused() {
    assert!(single("A: 40+9", "B: 40+9999").is_ok());
    assert!(single("A: 1", "B: 41").unwrap_err().contains("power is at most 40, and B has 41"));
    assert!(single("A: 1+10", "B: 1").unwrap_err().contains("at most 9, and A has 10"));
}

#[test]
fn a_seed_gives_the_same_dice_whatever_is_chosen() {
    let coach = Rc::new(Coach::new(Quest::standard()));
    let dice = |game: &Attempt| -> HashMap<_, _> {
        game.rounds().iter().map(|r| ((r.fight, r.number), (r.intent, r.rolls))).collect()
    };
    let best = played(&coach, 3, best_move);
    let striking = played(&coach, 3, |_| Move::Strike);
    let best = dice(&best);
    let striking = dice(&striking);
    let shared: Vec<_> = best.keys().filter(|round| striking.contains_key(round)).collect();
    assert!(best != striking && shared.iter().any(|(fight, _)| *fight > 0));
    for round in shared {
        assert_eq!(best[round], striking[round]);
    }
}

#[test]
fn a_win_restores_health_and_one_curd() {
    let quest = Quest::standard();
    let after = [0, 2, 3].map(|curds| quest.start_after_win(0, curds));
    assert_eq!(after.map(|state| (state.health[0], state.curds)), [(34, 1), (34, 3), (34, 3)]);
}

#[test]
fn among_equal_moves_the_coach_strikes() {
    let hopeless = FightState { health: [1, 10], curds: 1, has_riposte: false };
    let advice = coach("A: 0+1", "B: 0+99").advise(0, hopeless, Intent::Smash);
    assert_eq!(Move::ALL.map(|choice| advice.grade(choice)), [Grade::Best; 3]);
    assert_eq!(advice.best_move(), Move::Strike);
}

#[test]
fn the_review_accounts_for_every_round() {
    let coach = Rc::new(Coach::new(Quest::standard()));
    for seed in 0..20 {
        let game = played(&coach, seed, |_| Move::Strike);
        let review = Review::new(&game);
        // Each round's luck is the intent that was drawn, and then the dice that were rolled.
        let luck = game.rounds().iter().zip(review.chances.windows(2)).map(|(round, chances)| {
            let chosen = round.advice.chance(round.choice).unwrap();
            (round.advice.best_chance() - chances[0]) + (chances[1] - chosen)
        });
        assert!((luck.sum::<f64>() - review.luck).abs() < 1e-7);
        let most = review.costliest.unwrap().1.cost();
        assert!(game.rounds().iter().all(|round| round.cost() <= most));
        assert!(Review::new(&played(&coach, seed, best_move)).costliest.is_none());
    }
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    /// The advice comes from playing out every pair of rolls, which the solver never does.
    #[test]
    fn every_solved_state_is_the_average_of_its_best_moves(
        powers in [0..6_u16, 0..6_u16], curds in 0..3_u16, bonus in 0..4_u16, has_riposte: bool,
    ) {
        let coach = coach(&format!("A: {}+{curds}", powers[0]), &format!("B: {}+{bonus}", powers[1]));
        let [yours, foes] = coach.quest().start().health;
        for health in (1..=yours).flat_map(|yours| (1..=foes).map(move |foes| [yours, foes])) {
            let state = FightState { health, curds, has_riposte };
            let [strike, smash, taunt] =
                Intent::ALL.map(|intent| coach.advise(0, state, intent).best_chance());
            let average = 0.5 * strike + 0.25 * smash + 0.25 * taunt;
            prop_assert!((coach.chance(0, state) - average).abs() < 1e-13, "{state:?}");
        }
    }
}

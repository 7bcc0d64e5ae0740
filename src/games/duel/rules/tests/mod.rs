//! The rules, the solver and the coach, checked against each other and against known answers.

mod road;

use std::collections::{HashMap, HashSet};

use az::Az;
use proptest::prelude::*;

use super::*;
use crate::{dice::Seed, games::fight::Pair, testing, text::figures::percent};

fn single(you: &str, foe: &str) -> Quest {
    Quest::single(&Pair::new(you.parse().unwrap(), foe.parse().unwrap()).unwrap()).unwrap()
}

/// A state with no riposte.
fn state(yours: u16, foes: u16, curds: u16) -> FightState {
    FightState { health: Sides { yours, foes }, curds, has_riposte: false }
}

fn always_striking(quest: &Quest, seed: Seed) -> Attempt {
    Attempt::new(quest.clone(), seed).play_out(|_| Move::Strike, |_| Pick::First)
}

/// The first round of `quest`, but from `before` and against `intent`.
fn round_from(quest: &Quest, before: FightState, intent: Intent) -> Round {
    Round { before, intent, ..Attempt::new(quest.clone(), 1.into()).next_round() }
}

#[track_caller]
fn assert_wins_agree(exact: f64, games: u32, play: impl Fn(Seed) -> Attempt) {
    let wins = (0..games).filter(|&seed| play(seed.into()).status() == Status::Won);
    let share = wins.count().az::<f64>() / f64::from(games);
    let standard_error = (exact * (1.0 - exact) / f64::from(games)).sqrt();
    assert!((share - exact).abs() < 3.0 * standard_error, "{share} for {exact}");
}

#[test]
fn each_move_does_what_the_rules_say() {
    let matchup = single("A: 12+3", "B: 16+1").matchup(0, Gear::default());
    let ready = FightState { has_riposte: true, ..state(25, 20, 2) };
    let resolve = |intent, choice| {
        let rolls = Sides { yours: 9, foes: 6 };
        let RoundResult { damage, after, .. } = matchup.resolve(ready, intent, choice, rolls);
        (damage.into(), after.health.into(), after.curds, after.has_riposte)
    };
    assert_eq!(resolve(Intent::Smash, Move::Strike), ([22, 14], [11, 0], 2, false));
    assert_eq!(resolve(Intent::Strike, Move::Parry), ([0, 3], [22, 20], 2, true));
    assert_eq!(resolve(Intent::Taunt, Move::Parry), ([0, 0], [25, 20], 2, false));
    assert_eq!(resolve(Intent::Strike, Move::Eat), ([0, 7], [27, 20], 1, false));
}

#[test]
fn simulated_wins_agree_with_the_exact_odds() {
    let quest = single("A: 12+3", "B: 16");
    let coach = Coach::new(quest.clone());
    assert_wins_agree(coach.best_play(), 400, |seed| coach.play(seed));
    assert_wins_agree(coach.always_strike(), 5000, |seed| always_striking(&quest, seed));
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
fn each_foe_has_its_own_words_for_each_hero() {
    let usual = format!("{:?}", Foe::of_quest());
    for hero in &Hero::all()[1..] {
        for line in hero.lines.keys() {
            assert!(usual.contains(&format!("{line:?}")), "no foe says {line}");
        }
        for foe in Quest::road(hero, 1.into()).foes() {
            assert!(!usual.contains(&foe.voice.greeting), "{}", foe.voice.greeting);
        }
    }
}

#[test]
fn only_a_certain_win_reads_as_certain() {
    let shown = |you, foe| percent(Coach::new(single(you, foe)).best_play(), 1);
    assert_eq!(shown("A: 20+9", "B: 0"), "100%");
    assert_eq!(shown("A: 40", "B: 0"), ">99.9%");
    assert_eq!(shown("A: 0", "B: 40+9999"), "<0.1%");
}

#[test]
fn among_equal_moves_the_coach_strikes() {
    let hopeless = state(1, 10, 1);
    let quest = single("A: 0+1", "B: 0+99");
    let advice = Coach::new(quest.clone()).advise(&round_from(&quest, hopeless, Intent::Smash));
    assert_eq!(Move::ALL.map(|choice| advice.grade(choice)), [Grade::Best; 3]);
    assert_eq!(advice.best(), Move::Strike);
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    /// The advice comes from playing out every pair of rolls, which the solver never does.
    #[test]
    fn every_solved_state_is_the_average_of_its_best_moves(
        powers in [0..6_u16, 0..6_u16], curds in 0..3_u16, bonus in 0..4_u16, has_riposte: bool,
    ) {
        let quest = single(&format!("A: {}+{curds}", powers[0]), &format!("B: {}+{bonus}", powers[1]));
        let coach = Coach::new(quest.clone());
        let Sides { yours, foes } = quest.start().state.health;
        for health in (1..=yours).flat_map(|yours| (1..=foes).map(move |foes| Sides { yours, foes })) {
            let state = FightState { health, curds, has_riposte };
            let [strike, smash, taunt] =
                Intent::ALL.map(|intent| coach.advise(&round_from(&quest, state, intent)).best_chance());
            let average = 0.5 * strike + 0.25 * smash + 0.25 * taunt;
            prop_assert!((coach.chance(Standing { state, ..quest.start() }) - average).abs() < 1e-13, "{state:?}");
        }
    }
}

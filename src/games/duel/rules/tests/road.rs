//! The quest's road: its rules, its odds and its tips.

#[path = "../../../../../tests/support/plain_solver.rs"]
mod plain_solver;

use serde_json::Value;

use self::plain_solver::PlainSolver;
use super::*;
use crate::games::duel::rules::{chance::Chance, solver::FightTable};

fn cases() -> Value {
    serde_json::from_str(include_str!("../../../../../tests/cases/quest.json")).unwrap()
}

fn foe_of(case: &Value) -> Foe {
    Foe {
        fighter: format!("Foe: {}+{}", case["power"], case["bonus"]).parse().unwrap(),
        health: serde_json::from_value(case["health"].clone()).unwrap(),
        temper: serde_json::from_value(case["temper"].clone()).unwrap(),
        foe_trait: serde_json::from_value(case["trait"].clone()).unwrap(),
        ..Foe::of_quest()[0].clone()
    }
}

fn spoils_of(case: &Value) -> Vec<Spoil> {
    let effects: Vec<Effect> = serde_json::from_value(case["spoils"].clone()).unwrap();
    effects.into_iter().map(spoil).collect()
}

fn spoil(effect: Effect) -> Spoil {
    Spoil { name: format!("{effect:?}"), sprite: String::new(), effect }
}

#[test]
fn each_fight_matches_its_known_answer() {
    for case in cases()["fights"].as_array().unwrap() {
        let foe = foe_of(&case["foe"]);
        let matchup = Matchup::new(&Pair::classic()[0], spoils_of(case).iter().collect(), &foe);
        let [health, curds] = ["health", "curds"].map(|field| case[field].as_u64().unwrap().az());
        let table = FightTable::solve(&matchup, curds, &Move::ALL, |_| Chance::WON);
        let chance = table.get(state(health, foe.health, curds)).to_win();
        assert!((chance - case["best_play"].as_f64().unwrap()).abs() < 1e-9, "{chance} for {case}");
    }
}

#[test]
fn a_whole_road_matches_its_known_answer_and_the_coachs_own_wins() {
    let case = &cases()["quest"];
    let foes = case["foes"].as_array().unwrap();
    let coach = Coach::new(Quest {
        you: Pair::classic()[0].clone(),
        gear: Vec::new(),
        foes: foes.iter().map(foe_of).collect(),
        spoils: foes.iter().filter_map(|foe| spoils_of(foe).try_into().ok()).collect(),
        rest: case["rest"].as_u64().unwrap().az(),
    });
    assert!((coach.best_play() - case["best_play"].as_f64().unwrap()).abs() < 1e-9);
    assert_wins_agree(coach.best_play(), 1000, |seed| coach.play(seed));
}

#[test]
fn always_striking_wins_as_often_as_its_odds_say() {
    let quest = Quest::short_road();
    let exact = Coach::new(quest.clone()).always_strike();
    assert_wins_agree(exact, 1000, |seed| always_striking(&quest, seed));
}

#[test]
fn a_road_has_the_goose_first_yug_last_and_no_spoil_twice() {
    let mut orders = HashSet::new();
    for seed in 0..60 {
        let quest = Quest::road(Hero::sir_connor(), seed.into());
        let foes: Vec<_> = quest.foes().iter().map(|foe| foe.fighter.name.to_string()).collect();
        assert_eq!([&foes[0], &foes[4]], ["Toll Goose", "Live Yug"]);
        let spoils = (0..5).flat_map(|fight| quest.spoils(fight)).map(|spoil| &spoil.name);
        assert_eq!(spoils.collect::<HashSet<_>>().len(), 8);
        orders.insert(foes);
    }
    assert_eq!(orders.len(), 6);
}

#[test]
fn wounds_and_curds_carry_over_but_a_riposte_does_not() {
    let quest = Quest::road(Hero::sir_connor(), 1.into());
    let after = |health, curds, pick| {
        let state = FightState { has_riposte: true, ..state(health, 0, curds) };
        let next = quest.after_pick(Standing { state, ..quest.start() }, pick).state;
        assert!(!next.has_riposte);
        (next.health.yours, next.curds)
    };
    assert_eq!(after(5, 1, Pick::First), (5 + quest.rest(), 1));
    assert_eq!(after(33, 1, Pick::Second), (34, 1));
    assert_eq!([after(5, 1, Pick::Feast), after(5, 3, Pick::Feast)], [(34, 2), (34, 3)]);
}

#[test]
fn a_spoil_replaces_starting_gear_of_its_kind() {
    let road = Quest::short_road();
    let gear = Hero::named("Big Astrid").unwrap().gear.clone();
    let game = always_striking(&Quest { gear, ..road }, 3.into());
    let names = |fight| game.carried(fight).iter().map(|spoil| &*spoil.name).collect::<Vec<_>>();
    assert_eq!(names(0), ["Old Axe", "Fury", "Charge"]);
    assert_eq!(names(1), ["Fury", "Charge", "Great Axe"]);
}

#[test]
fn playing_out_a_fight_in_which_nobody_can_be_hurt_stops() {
    let mut quest =
        Quest { gear: vec![spoil(Effect::Mail { amount: 200 })], ..Quest::short_road() };
    quest.foes[0].foe_trait = Some(Trait::Armour(200));
    assert_eq!(always_striking(&quest, 1.into()).status(), Status::Fighting);
}

#[test]
fn a_seed_gives_the_same_dice_whatever_is_chosen() {
    let quest = Quest::short_road();
    let mover = |game: &Attempt| Move::ALL[usize::from(game.round_number() == 1)];
    let parrying = Attempt::new(quest.clone(), 3.into()).play_out(mover, |_| Pick::Feast);
    let mut shared = 0;
    for round in always_striking(&quest, 3.into()).rounds() {
        let is_same = |other: &&Round| (other.fight, other.number) == (round.fight, round.number);
        if let Some(other) = parrying.rounds().find(is_same) {
            assert_eq!((round.intent, round.rolls.foes), (other.intent, other.rolls.foes));
            let is_same_weapon = round.matchup.weapon() == other.matchup.weapon();
            assert!(!is_same_weapon || round.rolls.yours == other.rolls.yours);
            shared += usize::from(round.fight > 0);
        }
    }
    assert!(shared > 0);
}

#[test]
fn the_review_accounts_for_every_move_and_pick() {
    let quest = Quest::short_road();
    let coach = Coach::new(quest.clone());
    for seed in 0..20 {
        let game = always_striking(&quest, seed.into());
        let review = coach.review(&game);
        let decisions = game.decisions();
        // All the luck is in the dice, which fall before a move.
        let luck = |(decision, before): (&Decision, &f64)| match decision {
            Decision::Move(round) => coach.advise(round).best_chance() - before,
            Decision::Pick(_) => 0.0,
        };
        let luck: f64 = decisions.iter().zip(&review.chances).map(luck).sum();
        assert!((luck - review.luck).abs() < 1e-7);
        let most = review.costliest.map_or(0.0, |index| coach.cost(&decisions[index]));
        assert!(decisions.iter().all(|decision| coach.cost(decision) <= most));
        assert!(coach.review(&coach.play(seed.into())).costliest.is_none());
    }
}

#[test]
fn rage_begins_once_and_only_if_the_fight_goes_on() {
    let quest = Quest::road(Hero::sir_connor(), 1.into());
    let matchup = quest.matchup(4, Gear::default());
    // A strike of 12 against a blow of 5, from Live Yug with 66 health at most.
    let begins = |[yours, foes]: [u16; 2]| {
        let round = round_from(&quest, state(yours, foes, 3), Intent::Strike);
        let round = Round { matchup, rolls: Sides { yours: 9, foes: 4 }, ..round };
        round.with_move(Move::Strike).unwrap().begins_rage()
    };
    assert_eq!([[6, 45], [5, 45], [34, 46], [34, 33]].map(begins), [true, false, false, false]);
}

/// A new or reworded tip fails here until its claim has a check.
#[test]
fn every_tip_is_true() {
    for foe in Foe::of_quest() {
        let matchup = Matchup::new(&Pair::classic()[0], Gear::default(), foe);
        let percent = |intent| foe.temper.percent(intent);
        let plain = state(34, foe.health, 3);
        let riposte = FightState { has_riposte: true, ..plain };
        let is_true = match foe.tip.as_deref().unwrap() {
            "A parry halves the blow, which is often enough to save a curd." => {
                let play =
                    |choice| matchup.resolve(plain, Intent::Strike, choice, matchup.max_rolls());
                play(Move::Parry).after.curds > play(Move::Strike).after.curds
            }
            "He smashes more than he strikes. A riposte doubles before armour counts." => {
                percent(Intent::Smash) > percent(Intent::Strike)
                    && matchup.strike(riposte, 5) > 2 * matchup.strike(plain, 5)
            }
            "She seldom taunts, and a riposte is wasted on a high roll." => {
                percent(Intent::Taunt) <= 10
                    && matchup.strike(riposte, 11) == matchup.strike(plain, 11)
            }
            "Small hits wear him down, but only a big one ends him. A riposte helps." => {
                let left = |state| matchup.foe_health_after(5, matchup.strike(state, 9));
                [left(plain), left(riposte)] == [1, 0]
            }
            "He stays calm above half health. One big hit can skip much of his rage." => {
                !matchup.is_raging(foe.health / 2 + 1)
                    && matchup.strike(riposte, 14) > foe.health / 4
            }
            _ => false,
        };
        assert!(is_true, "{:?}", foe.tip);
    }
}

fn any_foe() -> impl Strategy<Value = Foe> {
    let kinds: [fn(u16) -> Trait; 5] =
        [Trait::Thief, Trait::Armour, Trait::Cap, Trait::Stubborn, Trait::Rage];
    let temper = prop::sample::select(vec![[50, 25, 25], [100, 0, 0], [0, 40, 60], [20, 70, 10]]);
    let figures = (0..3, 0..4, 1..7_u16, temper, 0..5_usize, 1..6_u16);
    figures.prop_map(move |(power, bonus, health, temper, kind, amount)| Foe {
        fighter: format!("Foe: {power}+{bonus}").parse().unwrap(),
        health,
        temper: temper.try_into().unwrap(),
        foe_trait: Some(kinds[kind](amount)),
        ..Foe::of_quest()[0].clone()
    })
}

fn any_spoil() -> impl Strategy<Value = Spoil> {
    (0..9_usize, 1..4_u16, "[12]d[23]\\+[01]").prop_map(|(kind, amount, dice)| {
        let effects = [
            Effect::Weapon { dice: dice.try_into().unwrap() },
            Effect::Horn { amount },
            Effect::Shield { amount },
            Effect::Spikes { amount },
            Effect::Helm,
            Effect::Mail { amount },
            Effect::Cheddar { amount },
            Effect::Fondue,
            Effect::Boots,
        ];
        spoil(effects[kind])
    })
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn the_coach_agrees_with_a_plain_solver_on_every_state(
        foes in [any_foe(), any_foe(), any_foe()],
        spoils in [[any_spoil(), any_spoil()], [any_spoil(), any_spoil()]],
        gear in prop::collection::vec(any_spoil(), 0..4),
        curds in 0..3,
        rest in 0..4_u16,
    ) {
        let you = format!("You: 0+{curds}").parse().unwrap();
        let quest = Quest { you, gear, foes: foes.into(), spoils: spoils.into(), rest };
        let coach = Coach::new(quest.clone());
        let mut plain = PlainSolver { quest: &quest, chances: HashMap::new() };
        plain.chance(quest.start());
        for (standing, chance) in plain.chances {
            let fast = coach.chance(standing);
            prop_assert!((fast - chance).abs() < 1e-9, "{fast} for {chance} at {standing:?}");
        }
    }
}

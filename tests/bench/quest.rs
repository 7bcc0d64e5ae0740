//! The quest's tuning by simulated players, a year of dailies, and the coach's speed against a plain
//! solver.

#[path = "../support/plain_solver.rs"]
mod plain_solver;

use std::{
    collections::{BTreeMap, HashMap},
    time::Instant,
};

use jiff::{ToSpan, civil::date};
use neck_and_neck::games::duel::{
    Attempt, Cancellation, Coach, FightState, Foe, Hero, Intent, Move, Pick, Quest, Sides,
    Standing, Status, daily, pick_name, simple_rule,
};
use plain_solver::PlainSolver;

const ROADS: u32 = 200;
/// The quests that each simulated player plays on each road.
const GAMES: u32 = 200;

/// For each name, how often it happened, and how often it could have.
#[derive(Default)]
struct Shares(BTreeMap<String, (u32, u32)>);

impl Shares {
    fn count(&mut self, name: &str, has_happened: bool) {
        let (happened, possible) = self.0.entry(name.into()).or_default();
        *happened += u32::from(has_happened);
        *possible += 1;
    }

    fn print(&self, title: &str) {
        let each = self.0.iter().map(|(name, &(happened, possible))| {
            format!("{name} {:.1}%", f64::from(happened) / f64::from(possible) * 100.0)
        });
        println!("  {title}: {}", each.collect::<Vec<_>>().join(", "));
    }
}

pub fn tuning() {
    println!("quests finished on {ROADS} roads, by simulated players in {GAMES} games on each");
    Hero::all().iter().for_each(print_tuning);
}

fn print_tuning(hero: &Hero) {
    let mut best = Vec::new();
    let mut rounds = 0;
    let [mut wins, mut moves, mut picks] = <[Shares; 3]>::default();
    for road in 0..ROADS {
        let quest = Quest::road(hero, road.into());
        let coach = Coach::new(quest.clone());
        best.push(coach.best_play() * 100.0);
        for seed in road * GAMES..(road + 1) * GAMES {
            let mut play = |name, mover: &dyn Fn(&Attempt) -> Move| {
                let game = Attempt::new(quest.clone(), seed.into());
                wins.count(
                    name,
                    game.play_out(mover, simple_rule::choose_pick).status() == Status::Won,
                );
            };
            play("best moves", &|game| coach.advise(&game.next_round()).best());
            play("the simple rule (target under 40)", &simple_rule::choose_move);
            play("always striking", &|_| Move::Strike);
            let game = coach.play(seed.into());
            for round in game.rounds() {
                rounds += 1;
                for choice in Move::ALL {
                    moves.count(choice.name(), choice == round.choice);
                }
            }
            for picked in game.picks() {
                for pick in Pick::ALL {
                    picks.count(pick_name(&quest, picked.won.fight, pick), pick == picked.pick);
                }
            }
        }
    }
    best.sort_by(f64::total_cmp);
    let mean = best.iter().sum::<f64>() / f64::from(ROADS);
    println!("{}:", hero.name());
    println!("  best play (exact): {mean:.1}% (target 70–90)");
    println!("  by road: {:.1}–{:.1}%", best[0], best[best.len() - 1]);
    wins.print("with the simple rule's picks");
    moves.print(&format!(
        "best play lasts {:.1} rounds",
        f64::from(rounds) / f64::from(ROADS * GAMES)
    ));
    picks.print("it takes (target 10–70%)");
}

/// Finds the daily of each date in 2027, and plays it as the coach and by the simple rule.
pub fn year_of_dailies() {
    let mut searches = Vec::new();
    let mut days_by_hero: BTreeMap<String, u32> = BTreeMap::new();
    let mut wins = Shares::default();
    for day in date(2027, 1, 1).series(1.day()).take(365) {
        let mut tries = 0;
        let started = Instant::now();
        let (game, coach) = daily::find(day, Cancellation::NEVER, |number| tries = number).unwrap();
        searches.push((started.elapsed(), day, tries));
        *days_by_hero.entry(game.quest().you().name.to_string()).or_default() += 1;
        wins.count("the coach", coach.play(game.seed()).status() == Status::Won);
        let simple = simple_rule::play(game.quest().clone(), game.seed());
        wins.count("the simple rule", simple.status() == Status::Won);
    }
    println!("365 days: {days_by_hero:?}");
    wins.print("won");
    searches.sort();
    let (median, ..) = searches[searches.len() / 2];
    let in_a_second = searches.iter().filter(|(time, ..)| time.as_secs() < 1).count();
    let (longest, day, tries) = searches[searches.len() - 1];
    println!("the search takes {median:.0?} (median), and under a second on {in_a_second} days");
    println!("the worst day is {day}: {longest:.0?}, for {tries} seeds");
}

/// Times both solvers on one core, on a road of the first foe and the last. The plain one would
/// take minutes on a whole road.
pub fn against_plain_solver() {
    let mut foes = Foe::of_quest().to_vec();
    foes.drain(1..4);
    let quest = Quest::dealt(Hero::sir_connor(), foes, 5.into());
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let started = Instant::now();
    let chance = one_core.install(|| Coach::new(quest.clone())).best_play();
    let fast = started.elapsed();
    let started = Instant::now();
    let plain_chance = PlainSolver { quest: &quest, chances: HashMap::new() }.chance(quest.start());
    let plain = started.elapsed();
    assert!((chance - plain_chance).abs() < 1e-9);
    let ratio = plain.div_duration_f64(fast);
    println!("a road of two foes: {fast:.1?}, and {plain:.1?} with a plain solver ({ratio:.0}×)");
}

//! The quest's tuning by simulated players, a year of dailies, and the coach's speed against a plain
//! solver.

#[path = "../support/plain_solver.rs"]
mod plain_solver;

use std::{
    collections::{BTreeMap, HashMap},
    time::Instant,
};

use az::Az;
use jiff::{ToSpan, civil::date};
use neck_and_neck::games::duel::{
    Attempt, Cancellation, Coach, FightState, Foe, Hero, Intent, Move, Pick, Quest, Sides,
    Standing, Status, daily, pick_name, simple_rule,
};
use plain_solver::PlainSolver;

const ROADS: u32 = 200;
/// The quests that each simulated player plays on each road.
const GAMES: u32 = 200;

/// How often something happened, out of how often it could have.
#[derive(Default)]
struct Share {
    happened: u32,
    possible: u32,
}

impl Share {
    fn count(&mut self, has_happened: bool) {
        self.happened += u32::from(has_happened);
        self.possible += 1;
    }

    fn percent(&self) -> f64 {
        f64::from(self.happened) / f64::from(self.possible) * 100.0
    }
}

/// What the games of one hero add up to.
#[derive(Default)]
struct Tally {
    /// The exact chance with best play on each road, in percent.
    best: Vec<f64>,
    /// The wins of three ways to move, each with the simple rule's picks.
    best_moves: Share,
    simple_moves: Share,
    strikes: Share,
    /// Best play's rounds, moves and picks.
    rounds: usize,
    moves: BTreeMap<&'static str, Share>,
    picks: BTreeMap<String, Share>,
}

impl Tally {
    fn add_road(&mut self, hero: &Hero, road: u32) {
        let quest = Quest::road(hero, road.into());
        let coach = Coach::new(quest.clone());
        self.best.push(coach.best_play() * 100.0);
        for seed in road * GAMES..(road + 1) * GAMES {
            let wins = |mover: &dyn Fn(&Attempt) -> Move| {
                let mut game = Attempt::new(quest.clone(), seed.into());
                game.play_out(mover, simple_rule::choose_pick);
                game.status() == Status::Won
            };
            self.best_moves.count(wins(&|game| coach.advise(&game.next_round()).best()));
            self.simple_moves.count(wins(&simple_rule::choose_move));
            self.strikes.count(wins(&|_| Move::Strike));
            self.add_best_game(&coach.play(seed.into()));
        }
    }

    fn add_best_game(&mut self, game: &Attempt) {
        self.rounds += game.rounds().len();
        for round in game.rounds() {
            for choice in Move::ALL {
                self.moves.entry(choice.name()).or_default().count(choice == round.choice);
            }
        }
        for (fight, picked) in game.picks().iter().enumerate() {
            for pick in Pick::ALL {
                let name = pick_name(game.quest(), fight, pick);
                self.picks.entry(name.into()).or_default().count(pick == picked.pick);
            }
        }
    }

    fn print(mut self) {
        self.best.sort_by(f64::total_cmp);
        println!(
            "  best play (exact): {:.1}% (target 70–90), {:.1}–{:.1}% by road",
            self.best.iter().sum::<f64>() / f64::from(ROADS),
            self.best[0],
            self.best[self.best.len() - 1]
        );
        println!("  best moves, simple picks: {:.1}%", self.best_moves.percent());
        println!("  the simple rule: {:.1}% (target under 40)", self.simple_moves.percent());
        println!(
            "  always striking, simple picks: {:.1}% (target under 5)",
            self.strikes.percent()
        );
        let rounds = self.rounds.az::<f64>() / f64::from(ROADS * GAMES);
        println!("  best play lasts {rounds:.1} rounds: {}", percents(&self.moves));
        println!("  it takes (target 10–70%): {}", percents(&self.picks));
    }
}

fn percents(shares: &BTreeMap<impl std::fmt::Display, Share>) -> String {
    let each = shares.iter().map(|(name, share)| format!("{name} {:.1}%", share.percent()));
    each.collect::<Vec<_>>().join(", ")
}

pub fn tuning() {
    println!("quests finished on {ROADS} roads, by simulated players in {GAMES} games on each");
    for hero in Hero::all() {
        println!("{}:", hero.name());
        let mut tally = Tally::default();
        for road in 0..ROADS {
            tally.add_road(hero, road);
        }
        tally.print();
    }
}

/// Finds the daily of each date in 2027, and plays it as the coach and by the simple rule.
pub fn year_of_dailies() {
    let mut searches = Vec::new();
    let mut days_by_hero: BTreeMap<String, u32> = BTreeMap::new();
    let mut coach_wins = Share::default();
    let mut simple_wins = Share::default();
    for day in date(2027, 1, 1).series(1.day()).take(365) {
        let mut tries = 0;
        let started = Instant::now();
        let (game, coach) = daily::find(day, Cancellation::NEVER, |number| tries = number).unwrap();
        searches.push((started.elapsed(), day, tries));
        *days_by_hero.entry(game.quest().you().name.to_string()).or_default() += 1;
        coach_wins.count(coach.play(game.seed()).status() == Status::Won);
        let simple = simple_rule::play(game.quest().clone(), game.seed());
        simple_wins.count(simple.status() == Status::Won);
    }
    println!(
        "of 365 days, the coach wins {} and the simple rule {}; days by hero: {days_by_hero:?}",
        coach_wins.happened, simple_wins.happened
    );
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

//! The quest's tuning, by simulated players, and the coach's speed against a plain solver.

#[path = "../support/plain_solver.rs"]
mod plain_solver;

use std::{
    collections::{BTreeMap, HashMap},
    time::Instant,
};

use az::Az;
use neck_and_neck::games::duel::{
    Attempt, Coach, FightState, Foe, Hero, Intent, Move, Pick, Quest, Sides, Standing, Status,
    pick_name, simple_rule,
};
use plain_solver::PlainSolver;

const ROADS: u32 = 200;
/// The quests that each simulated player plays on each road.
const GAMES: u32 = 200;

pub fn tuning() {
    let mut best = Vec::new();
    let mut wins = [0_u32; 3];
    let mut rounds = 0;
    // How often best play took each pick, and how often it was offered.
    let mut picks: BTreeMap<String, [u32; 2]> = BTreeMap::new();
    for road in 0..ROADS {
        let quest = Quest::road(Hero::sir_connor(), road.into());
        let coach = Coach::new(quest.clone());
        best.push(coach.best_play() * 100.0);
        let best_move = |game: &Attempt| coach.advise(&game.next_round()).best();
        let movers: [&dyn Fn(&Attempt) -> Move; 3] =
            [&best_move, &simple_rule::choose_move, &|_| Move::Strike];
        for seed in road * GAMES..(road + 1) * GAMES {
            for (mover, wins) in movers.iter().zip(&mut wins) {
                let mut game = Attempt::new(quest.clone(), seed.into());
                game.play_out(mover, simple_rule::choose_pick);
                *wins += u32::from(game.status() == Status::Won);
            }
            let game = coach.play(seed.into());
            rounds += game.rounds().len();
            for (fight, picked) in game.picks().iter().enumerate() {
                for pick in Pick::ALL {
                    let counts = picks.entry(pick_name(&quest, fight, pick).into()).or_default();
                    counts[0] += u32::from(pick == picked.pick);
                    counts[1] += 1;
                }
            }
        }
    }
    best.sort_by(f64::total_cmp);
    let games = f64::from(ROADS * GAMES);
    let [picking_simply, simple, striking] = wins.map(|wins| f64::from(wins) / games * 100.0);
    println!("quests finished on {ROADS} roads, by simulated players in {GAMES} games on each:");
    println!(
        "  best play (exact): {:.1}% (target 78–90), {:.1}–{:.1}% by road (target at least 60)",
        best.iter().sum::<f64>() / f64::from(ROADS),
        best[0],
        best[best.len() - 1]
    );
    println!("  best moves, simple picks: {picking_simply:.1}% (target 7 points under the best)");
    println!("  the simple rule: {simple:.1}% (target under 40)");
    println!("  always striking, simple picks: {striking:.1}% (target under 5)");
    println!(
        "best play lasts {:.1} rounds, and takes (target 10–70%):",
        rounds.az::<f64>() / games
    );
    for (name, [taken, offered]) in picks {
        println!("  {name}: {:.0}%", f64::from(taken) / f64::from(offered) * 100.0);
    }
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

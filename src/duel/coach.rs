//! The coach, which knows the exact chance after every move.

use super::{
    Quest,
    chance::Chance,
    rules::{FightState, Intent, Move},
    solver::Table,
};

/// Moves whose chances are this close are equally good.
const TIE: f64 = 1e-9;
/// A move that gives away no more than this is fine.
const FINE: f64 = 0.005;

/// The chance to finish a quest with best play, from any state of any of its fights.
pub struct Coach {
    quest: Quest,
    /// By fight, and then by curds left.
    tables: Vec<Vec<Table>>,
}

impl Coach {
    /// Solves a quest, last fight first: winning a fight is worth the chance in the next.
    pub fn new(quest: Quest) -> Self {
        let mut tables: Vec<Vec<Table>> = Vec::new();
        for fight in (0..quest.foes().len()).rev() {
            let mut by_curds = Vec::new();
            for curds in 0..=quest.max_curds() {
                let prize = tables.first().map_or(Chance::WON, |next_fight| {
                    lookup(next_fight, quest.start_after_win(fight, curds))
                });
                let matchup = quest.matchup(fight);
                by_curds.push(Table::solve(matchup, curds, true, prize, by_curds.last()));
            }
            tables.insert(0, by_curds);
        }
        Self { quest, tables }
    }

    /// The quest that it has solved.
    pub fn quest(&self) -> &Quest {
        &self.quest
    }

    /// The chance before the first round.
    pub fn best_play(&self) -> f64 {
        self.chance(0, self.quest.start())
    }

    /// The chance of a player who only ever strikes, and so keeps every curd.
    pub fn always_strike(&self) -> f64 {
        let curds = self.quest.max_curds();
        let from_fight = |prize, fight| {
            let matchup = self.quest.matchup(fight);
            let table = Table::solve(matchup, curds, false, prize, None);
            table.get(matchup.start(curds).health, false)
        };
        (0..self.tables.len()).rev().fold(Chance::WON, from_fight).to_win()
    }

    /// The chance between rounds, before the foe shows its intent.
    pub fn chance(&self, fight: usize, state: FightState) -> f64 {
        lookup(&self.tables[fight], state).to_win()
    }

    /// The chance after each move, once the foe has shown its intent.
    pub fn advise(&self, fight: usize, state: FightState, intent: Intent) -> Advice {
        let matchup = self.quest.matchup(fight);
        let after = |choice| {
            let [yours, foes] = matchup.max_rolls();
            // A roll that the round does not use need not be averaged over.
            let yours = if choice == Move::Strike { yours } else { 0 };
            let foes = if intent == Intent::Taunt { 0 } else { foes };
            Chance::average(yours, |your_roll| {
                Chance::average(foes, |foe_roll| {
                    let outcome = matchup.resolve(state, intent, choice, [your_roll, foe_roll]);
                    lookup(&self.tables[fight], outcome.after)
                })
            })
        };
        Advice(Move::ALL.map(|choice| state.allows(choice).then(|| after(choice))))
    }
}

fn lookup(by_curds: &[Table], state: FightState) -> Chance {
    by_curds[usize::from(state.curds)].get(state.health, state.has_riposte)
}

/// The chance after each move that is available in one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice([Option<Chance>; 3]);

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Best,
    /// Within half a point of the best.
    Fine,
    Mistake,
}

impl Advice {
    /// The chance after a move, if it is available.
    pub fn chance(self, choice: Move) -> Option<f64> {
        self.0[choice as usize].map(Chance::to_win)
    }

    /// The chance with best play.
    pub fn best_chance(self) -> f64 {
        Chance::best(self.0.into_iter().flatten()).to_win()
    }

    /// The move that the coach would make.
    pub fn best_move(self) -> Move {
        let is_best = |&choice: &Move| self.grade(choice) == Grade::Best;
        Move::ALL.into_iter().find(is_best).unwrap_or(Move::Strike)
    }

    /// The chance that a move gives away, which is 0 for any that ties with the best.
    pub fn cost(self, choice: Move) -> f64 {
        let cost = self.best_chance() - self.chance(choice).unwrap_or(0.0);
        if cost > TIE { cost } else { 0.0 }
    }

    /// How good a move is.
    pub fn grade(self, choice: Move) -> Grade {
        match self.cost(choice) {
            ..=0.0 => Grade::Best,
            ..=FINE => Grade::Fine,
            _ => Grade::Mistake,
        }
    }
}

//! The exact chance to win from every state of a fight.
//!
//! Curds and the foe's health only go down, and the player's health only goes up when a curd is
//! eaten. So states are solved in rising order of curds, own health and foe's health, each from
//! those before it. The exception is a round in which nobody is hurt: it leads back to the same
//! healths, with or without a riposte. Those two states are solved together, by policy iteration.

use super::{
    chance::Chance,
    rules::{Intent, Matchup, Move, State},
};

/// Policy iteration settles in two or three steps. This stops it if rounding upsets a tie.
const MAX_ITERATIONS: usize = 16;

/// The chances with one number of curds, by both healths, without and with a riposte.
pub struct Table {
    columns: usize,
    chances: Vec<[Chance; 2]>,
}

impl Table {
    /// Solves every state with some curds. `moves` are those that the player may choose from,
    /// `prize` is the chance once the fight is won, and `after_eating` the table for one curd less.
    pub fn solve(
        matchup: Matchup,
        curds: u16,
        moves: &[Move],
        prize: Chance,
        after_eating: Option<&Self>,
    ) -> Self {
        let [your_max, foe_max] = matchup.start(curds).health;
        let columns = usize::from(foe_max) + 1;
        // Unsolved states are zero, so a sum over a round's outcomes leaves out those that loop.
        let mut chances = vec![[Chance::default(); 2]; columns * (usize::from(your_max) + 1)];
        for foe_has_fallen in chances.iter_mut().step_by(columns) {
            *foe_has_fallen = [prize; 2];
        }
        chances[..columns].fill([Chance::LOST; 2]);
        let mut solver = Solver::new(matchup, curds, Self { columns, chances }, after_eating);
        for yours in 1..=your_max {
            solver.solve_row(yours, foe_max, moves);
        }
        solver.table
    }

    /// The chance before the foe shows its intent.
    pub fn get(&self, health: [u16; 2], has_riposte: bool) -> Chance {
        self.chances[self.index(health)][usize::from(has_riposte)]
    }

    fn index(&self, [yours, foes]: [u16; 2]) -> usize {
        usize::from(yours) * self.columns + usize::from(foes)
    }
}

/// A chance that depends on the two unknown ones at the same healths.
#[derive(Clone, Copy, Default, PartialEq)]
struct Equation {
    /// The part from rounds that lead to solved states.
    known: Chance,
    /// How likely the round is to lead back to these healths, without and with a riposte.
    loops: [f64; 2],
}

impl Equation {
    fn evaluate(self, unknowns: [Chance; 2]) -> Chance {
        self.known + unknowns[0] * self.loops[0] + unknowns[1] * self.loops[1]
    }

    fn add_weighted(self, other: Self, weight: f64) -> Self {
        let loops = [0, 1].map(|index| self.loops[index] + other.loops[index] * weight);
        Self { known: self.known + other.known * weight, loops }
    }

    /// Solves the equations of both unknowns, by Cramer's rule.
    fn solve([first, second]: [Self; 2]) -> [Chance; 2] {
        let leaves = [1.0 - first.loops[0], 1.0 - second.loops[1]];
        let scale = (leaves[0] * leaves[1] - first.loops[1] * second.loops[0]).recip();
        [
            (first.known * leaves[1] + second.known * first.loops[1]) * scale,
            (second.known * leaves[0] + first.known * second.loops[0]) * scale,
        ]
    }
}

/// A [`Table`] being filled in. Arrays of three are indexed by [`Intent`].
struct Solver<'a> {
    matchup: Matchup<'a>,
    curds: u16,
    table: Table,
    after_eating: Option<&'a Table>,
    /// How likely the foe's blow is to do no harm, when taken in full and when parried.
    harmless: [f64; 3],
    harmless_parried: [f64; 3],
    /// For the current row, by foe's health: the chance just before its blow lands in full.
    before_blow: Vec<[Chance; 3]>,
}

impl<'a> Solver<'a> {
    fn new(
        matchup: Matchup<'a>,
        curds: u16,
        table: Table,
        after_eating: Option<&'a Table>,
    ) -> Self {
        let max_roll = matchup.foe.max_damage();
        let share_below = |limit: u16| {
            Intent::ALL.map(|intent| {
                let is_below = |roll| f64::from(intent.blow(matchup.foe, roll) < limit);
                (0..=max_roll).map(is_below).sum::<f64>() / f64::from(max_roll + 1)
            })
        };
        let before_blow = vec![[Chance::default(); 3]; table.columns];
        let (harmless, harmless_parried) = (share_below(1), share_below(2));
        Self { matchup, curds, table, after_eating, harmless, harmless_parried, before_blow }
    }

    /// Solves the states in which the player has some health.
    fn solve_row(&mut self, yours: u16, foe_max: u16, moves: &[Move]) {
        for foes in 0..=foe_max {
            let health = [yours, foes];
            let column = usize::from(foes);
            self.before_blow[column] =
                Intent::ALL.map(|intent| self.after_blow(&self.table, health, intent, false));
            if foes == 0 {
                continue;
            }
            let solved = self.solve_pair(health, moves);
            let index = self.table.index(health);
            self.table.chances[index] = solved;
            for (chance, harmless) in self.before_blow[column].iter_mut().zip(self.harmless) {
                *chance = *chance + solved[0] * harmless;
            }
        }
    }

    /// The chances at some healths, without and with a riposte.
    fn solve_pair(&self, health: [u16; 2], moves: &[Move]) -> [Chance; 2] {
        let options = Intent::ALL.map(|intent| self.equations(health, intent, moves));
        let mut chances = [Chance::LOST; 2];
        let mut policy = [Equation::default(); 2];
        for _ in 0..MAX_ITERATIONS {
            let improved = [0, 1].map(|riposte| {
                Intent::ALL.into_iter().fold(Equation::default(), |sum, intent| {
                    let best = best_equation(&options[intent as usize], riposte, chances);
                    sum.add_weighted(best, f64::from(self.matchup.temper.percent(intent)) / 100.0)
                })
            });
            if improved == policy {
                break;
            }
            policy = improved;
            chances = Equation::solve(policy);
        }
        chances
    }

    /// The equations of each available move against an intent, without and with a riposte.
    fn equations(&self, health: [u16; 2], intent: Intent, moves: &[Move]) -> MoveEquations {
        Move::ALL.map(|choice| match choice {
            _ if !moves.contains(&choice) => None,
            Move::Strike => Some([false, true].map(|riposte| self.strike(health, intent, riposte))),
            Move::Parry => {
                let mut loops = [0.0; 2];
                loops[usize::from(intent != Intent::Taunt)] =
                    self.harmless_parried[intent as usize];
                let known = self.after_blow(&self.table, health, intent, true);
                Some([Equation { known, loops }; 2])
            }
            Move::Eat => self.after_eating.map(|table| {
                let healed = [self.matchup.health_after_eating(health[0]), health[1]];
                let known = self.after_blow(table, healed, intent, false);
                [Equation { known, loops: [0.0; 2] }; 2]
            }),
        })
    }

    fn strike(&self, health: [u16; 2], intent: Intent, has_riposte: bool) -> Equation {
        let state = State { health, curds: self.curds, has_riposte };
        let max_roll = self.matchup.you.max_damage();
        let known = Chance::average(max_roll, |roll| {
            let foes = health[1].saturating_sub(state.strike(roll));
            self.before_blow[usize::from(foes)][intent as usize]
        });
        let misses = f64::from(state.strike(0) == 0) / f64::from(max_roll + 1);
        Equation { known, loops: [misses * self.harmless[intent as usize], 0.0] }
    }

    /// Averages a table over the healths that the foe's blow can leave.
    fn after_blow(&self, table: &Table, health: [u16; 2], intent: Intent, parried: bool) -> Chance {
        if intent == Intent::Taunt {
            return table.get(health, false);
        }
        Chance::average(self.matchup.foe.max_damage(), |roll| {
            let blow = intent.blow(self.matchup.foe, roll);
            let taken = if parried { blow / 2 } else { blow };
            table.get([health[0].saturating_sub(taken), health[1]], parried)
        })
    }
}

/// For each [`Move`] that is available, its equation without and with a riposte.
type MoveEquations = [Option<[Equation; 2]>; 3];

/// The equation of the move that is best if the unknown chances are `guess`.
fn best_equation(options: &MoveEquations, riposte: usize, guess: [Chance; 2]) -> Equation {
    let better = |best: Equation, next: Equation| {
        if next.evaluate(guess).is_better_than(best.evaluate(guess)) { next } else { best }
    };
    options.iter().flatten().map(|both| both[riposte]).reduce(better).unwrap_or_default()
}

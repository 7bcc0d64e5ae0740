//! The coach, which knows the exact chance after every move and every pick.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::{
    Advice, Attempt, Decision, FightState, Gear, Intent, Move, Pick, Quest, Round, Sides, Standing,
    Status,
    chance::Chance,
    solver::{DuelTable, FightTable},
};
use crate::dice::{Cancellation, Cancelled, Seed};

/// The chance to finish a quest, from wherever an attempt can stand.
pub struct Coach {
    quest: Quest,
    tables: Tables,
}

enum Tables {
    /// By curds left.
    Single(Vec<DuelTable>),
    /// By fight and gear.
    Road(HashMap<(usize, Gear), FightTable>),
}

/// The coach's account of a finished game: `result = start - given_away + luck`.
pub struct Review {
    /// The chance with best play before the first round.
    pub start: f64,
    /// What the player's moves and picks gave away, summed.
    pub given_away: f64,
    /// What the foes' intents and both sides' rolls added, or took if it is negative.
    pub luck: f64,
    /// The chance at the start and after each of [`Attempt::decisions`].
    pub chances: Vec<f64>,
    /// The index of the decision that gave most away, unless all were the best.
    pub costliest: Option<usize>,
}

/// The way of playing to solve for.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    Best,
    /// Always strike, and always take the first spoil.
    AlwaysStrike,
}

impl Coach {
    /// Solves `quest` for best play, on every core.
    pub fn new(quest: Quest) -> Self {
        Self::uncancelled(Play::Best, quest)
    }

    /// Like [`Self::new`], but it can be stopped.
    pub fn solve(quest: Quest, cancellation: Cancellation) -> Result<Self, Cancelled> {
        Self::solve_for(Play::Best, quest, cancellation)
    }

    #[expect(clippy::expect_used, reason = "nothing cancels it")]
    fn uncancelled(play: Play, quest: Quest) -> Self {
        Self::solve_for(play, quest, Cancellation::NEVER).expect("never cancelled")
    }

    fn solve_for(play: Play, quest: Quest, cancellation: Cancellation) -> Result<Self, Cancelled> {
        let tables = if quest.is_single() {
            Tables::Single(solve_single(play, &quest))
        } else {
            Tables::Road(solve_road(play, &quest, cancellation)?)
        };
        Ok(Self { quest, tables })
    }

    /// The chance before the first round.
    pub fn best_play(&self) -> f64 {
        self.chance(self.quest.start())
    }

    /// The chance of a player who always strikes, and always takes the first spoil.
    pub fn always_strike(&self) -> f64 {
        Self::uncancelled(Play::AlwaysStrike, self.quest.clone()).chance(self.quest.start())
    }

    /// The chance between rounds, before the foe shows its intent.
    pub fn chance(&self, standing: Standing) -> f64 {
        self.lookup(standing).to_win()
    }

    /// The chance after each move of `round`, from what the player could see before choosing.
    pub fn advise(&self, round: &Round) -> Advice {
        Advice::new(Move::ALL, |choice| {
            let round = round.with_move(choice)?;
            Some(match self.tables {
                Tables::Single(_) => self.average_over_dice(&round),
                Tables::Road(_) => self.lookup(round.after()),
            })
        })
    }

    /// The chance after each pick, for a player who has won any fight but the last.
    pub fn advise_pick(&self, won: Standing) -> Advice<Pick> {
        Advice::new(Pick::ALL, |pick| Some(self.lookup(self.quest.after_pick(won, pick))))
    }

    /// The chance that `decision` gave away.
    pub fn cost(&self, decision: &Decision) -> f64 {
        match decision {
            Decision::Move(round) => self.advise(round).cost(round.choice),
            Decision::Pick(picked) => self.advise_pick(picked.won).cost(picked.pick),
        }
    }

    /// Plays the quest as well as it can be played, with the dice of `seed`.
    pub fn play(&self, seed: Seed) -> Attempt {
        Attempt::new(self.quest.clone(), seed).play_out(
            |game| self.advise(&game.next_round()).best(),
            |game| self.advise_pick(game.standing()).best(),
        )
    }

    /// How much of the result of `game` was skill, and how much was luck.
    pub fn review(&self, game: &Attempt) -> Review {
        let start = self.best_play();
        let decisions = game.decisions();
        let costs: Vec<f64> = decisions.iter().map(|decision| self.cost(decision)).collect();
        // An empty `sum` would be -0.
        let given_away = costs.iter().fold(0.0, |sum, cost| sum + cost);
        let mistakes = (0..costs.len()).filter(|&index| costs[index] > 0.0);
        let later = decisions.iter().map(|decision| self.chance(decision.after()));
        Review {
            start,
            given_away,
            luck: f64::from(game.status() == Status::Won) - start + given_away,
            chances: [start].into_iter().chain(later).collect(),
            costliest: mistakes.max_by(|&a, &b| costs[a].total_cmp(&costs[b])),
        }
    }

    fn average_over_dice(&self, round: &Round) -> Chance {
        let Round { matchup, before, intent, choice, .. } = *round;
        let Sides { yours, foes } = matchup.max_rolls();
        // A roll that the round does not use need not be averaged over.
        let yours = if choice == Move::Strike { yours } else { 0 };
        let foes = if intent == Intent::Taunt { 0 } else { foes };
        Chance::average(yours, |your_roll| {
            Chance::average(foes, |foe_roll| {
                let state = matchup
                    .resolve(before, intent, choice, Sides { yours: your_roll, foes: foe_roll })
                    .after;
                self.lookup(Standing { state, ..round.after() })
            })
        })
    }

    fn lookup(&self, Standing { fight, gear, state }: Standing) -> Chance {
        match &self.tables {
            Tables::Single(tables) => {
                tables[usize::from(state.curds)].get(state.health, state.has_riposte)
            }
            Tables::Road(tables) => tables[&(fight, gear)].get(state),
        }
    }
}

fn solve_single(play: Play, quest: &Quest) -> Vec<DuelTable> {
    let matchup = quest.matchup(0, Gear::default());
    let is_best = play == Play::Best;
    let mut tables = Vec::new();
    for curds in 0..=quest.max_curds() {
        let after_eating = if is_best { tables.last() } else { None };
        tables.push(DuelTable::solve(matchup, curds, is_best, after_eating));
    }
    tables
}

/// Solves each fight with each gear that can be brought to it, last fight first: a win is worth
/// the chance at the start of the next fight, after the best pick.
fn solve_road(
    play: Play,
    quest: &Quest,
    cancellation: Cancellation,
) -> Result<HashMap<(usize, Gear), FightTable>, Cancelled> {
    let (moves, picks): (&[Move], &[Pick]) = match play {
        Play::Best => (&Move::ALL, &Pick::ALL),
        Play::AlwaysStrike => (&[Move::Strike], &[Pick::First]),
    };
    let last = quest.foes().len() - 1;
    let mut tables: HashMap<_, FightTable> = HashMap::new();
    for fight in (0..=last).rev() {
        let solve = |gear| {
            let prize = |state: FightState| {
                if fight == last {
                    return Chance::WON;
                }
                Chance::best(picks.iter().map(|&pick| {
                    let next = quest.after_pick(Standing { fight, gear, state }, pick);
                    tables[&(next.fight, next.gear)].get(next.state)
                }))
            };
            cancellation.check()?;
            let matchup = quest.matchup(fight, gear);
            Ok(((fight, gear), FightTable::solve(&matchup, quest.max_curds(), moves, prize)))
        };
        let solved: Result<Vec<_>, _> =
            possible_gear(quest, fight, picks).into_par_iter().map(solve).collect();
        tables.extend(solved?);
    }
    Ok(tables)
}

/// Every gear that a player who chooses among `picks` can bring to `fight`.
fn possible_gear(quest: &Quest, fight: usize, picks: &[Pick]) -> HashSet<Gear> {
    let mut possible = HashSet::from([quest.start().gear]);
    for won in 0..fight {
        let after = |gear| picks.iter().map(move |&pick| quest.gear_after(won, gear, pick));
        possible = possible.into_iter().flat_map(after).collect();
    }
    possible
}

//! The figures of a fight, calculated on another thread when that is slow.

use crate::{
    games::battle::rules::{
        Fight, Simulation, Tally,
        odds::{self, Odds, OddsByBonus},
    },
    ui::{Job, Waker},
};

/// Up to this power, every exact figure takes less than a frame.
const MAX_INLINE_POWER: u16 = 200;

pub struct FightOdds {
    pub start: Odds,
    /// The chance of each ending before the fight and after each round.
    pub odds_by_round: Vec<[f64; 3]>,
}

/// What is known so far about one fight and its fighters.
pub struct Analysis {
    pub exact: Option<FightOdds>,
    pub by_bonus: Option<OddsByBonus>,
    pub tally: Option<Tally>,
    exact_job: Job<FightOdds>,
    by_bonus_job: Option<Job<OddsByBonus>>,
    /// Reports a tally so far, and whether it is finished.
    tally_job: Option<Job<(Tally, bool)>>,
}

impl Analysis {
    /// Starts calculating the odds of a fight.
    pub fn new(fight: &Fight, waker: &Waker) -> Self {
        let copy = fight.clone();
        let exact_job = Job::start(waker, is_quick(fight), move |reporter| {
            reporter.report(FightOdds {
                start: Odds::at_start(&copy.pair),
                odds_by_round: odds::by_round(&copy),
            });
        });
        Self {
            exact: exact_job.latest(),
            by_bonus: None,
            tally: None,
            exact_job,
            by_bonus_job: None,
            tally_job: None,
        }
    }

    /// Starts calculating the odds at each bonus, unless that has been done.
    pub fn calculate_by_bonus(&mut self, fight: &Fight, waker: &Waker) {
        let pair = fight.pair.clone();
        self.by_bonus_job.get_or_insert_with(|| {
            Job::start(waker, is_quick(fight), move |reporter| {
                reporter.report(OddsByBonus::new(&pair));
            })
        });
    }

    /// Starts simulating `battles` battles, replacing any simulation in progress.
    pub fn start_tally(&mut self, fight: &Fight, battles: u64, waker: &Waker) {
        let simulation = Simulation { pair: fight.pair.clone(), seed: fight.seed };
        self.tally_job = Some(Job::start(waker, simulation.is_quick(battles), move |reporter| {
            let tally = simulation.run(battles, |so_far| {
                reporter.report((so_far.clone(), false));
                !reporter.is_cancelled()
            });
            reporter.report((tally, true));
        }));
    }

    /// Whether battles are still being tallied.
    pub fn is_running(&self) -> bool {
        self.tally_job.is_some()
    }

    /// Stops the tally where it is.
    pub fn stop(&mut self) {
        self.tally_job = None;
        self.tally.get_or_insert_default();
    }

    /// Stores the jobs' latest results.
    pub fn collect(&mut self) {
        let exact = self.exact_job.latest();
        let by_bonus = self.by_bonus_job.as_ref().and_then(Job::latest);
        let tally = self.tally_job.as_ref().and_then(Job::latest);
        self.exact = exact.or(self.exact.take());
        self.by_bonus = by_bonus.or(self.by_bonus.take());
        if let Some((tally, is_finished)) = tally {
            self.tally = Some(tally);
            self.tally_job.take_if(|_| is_finished);
        }
    }
}

fn is_quick(fight: &Fight) -> bool {
    fight.pair.fighters().iter().all(|fighter| fighter.power <= MAX_INLINE_POWER)
}

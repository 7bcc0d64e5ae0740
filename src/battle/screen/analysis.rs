//! The figures of a fight, worked out off the event loop when they are slow.

use crate::{
    battle::{
        Fight, Simulation, Tally,
        odds::{self, BonusWorth, Odds},
    },
    ui::{Job, Waker},
};

/// Up to this power, every exact figure takes less than a frame.
const QUICK_POWER: u16 = 200;

/// The exact figures of a fight.
pub struct Exact {
    pub start: Odds,
    /// The chance of each ending before the fight and after each round.
    pub swings: Vec<[f64; 3]>,
}

/// What is known so far about one fight and its fighters.
pub struct Analysis {
    pub exact: Option<Exact>,
    pub worth: Option<BonusWorth>,
    pub tally: Option<Tally>,
    exact_job: Job<Exact>,
    worth_job: Option<Job<BonusWorth>>,
    /// Reports a tally so far, and whether it is finished.
    tally_job: Option<Job<(Tally, bool)>>,
}

impl Analysis {
    /// Starts on the odds of a fight.
    pub fn new(fight: &Fight, waker: &Waker) -> Self {
        let own = fight.clone();
        let exact_job = Job::start(waker, is_quick(fight), move |reporter| {
            reporter.report(Exact { start: Odds::at_start(&own.pair), swings: odds::swings(&own) });
        });
        Self {
            exact: exact_job.latest(),
            worth: None,
            tally: None,
            exact_job,
            worth_job: None,
            tally_job: None,
        }
    }

    /// Starts on what a bonus is worth, unless that has been done.
    pub fn find_worth(&mut self, fight: &Fight, waker: &Waker) {
        let pair = fight.pair.clone();
        self.worth_job.get_or_insert_with(|| {
            Job::start(waker, is_quick(fight), move |reporter| {
                reporter.report(BonusWorth::new(&pair));
            })
        });
    }

    /// Starts on a tally of some battles, in place of any other.
    pub fn fight_many(&mut self, fight: &Fight, battles: u64, waker: &Waker) {
        let simulation = Simulation { pair: fight.pair.clone(), seed: fight.seed };
        self.tally_job = Some(Job::start(waker, simulation.is_quick(battles), move |reporter| {
            let tally = simulation.run(battles, |so_far| {
                reporter.report((so_far.clone(), false));
                reporter.is_wanted()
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

    /// Takes in what the work has found, and says whether there was anything.
    pub fn collect(&mut self) -> bool {
        let exact = self.exact_job.latest();
        let worth = self.worth_job.as_ref().and_then(Job::latest);
        let tally = self.tally_job.as_ref().and_then(Job::latest);
        let has_news = exact.is_some() || worth.is_some() || tally.is_some();
        self.exact = exact.or(self.exact.take());
        self.worth = worth.or(self.worth.take());
        if let Some((tally, is_finished)) = tally {
            self.tally = Some(tally);
            self.tally_job.take_if(|_| is_finished);
        }
        has_news
    }
}

fn is_quick(fight: &Fight) -> bool {
    fight.pair.iter().all(|fighter| fighter.power <= QUICK_POWER)
}

//! The figures of a fight, calculated on another thread when that is slow.

use crate::{
    dice::trials::{self, Experiment},
    games::battle::rules::{
        Fight, Simulation, Tally,
        odds::{self, Odds, OddsByBonus},
    },
    ui::{Job, Waker},
};

/// Up to this power, every exact figure takes less than a frame.
const MAX_INLINE_POWER: u16 = 200;

/// What is known so far about one fight and its fighters.
pub struct Analysis {
    /// The odds before the first blow.
    pub start: Option<Odds>,
    /// The chance of each ending before the fight and after each round. It is empty until known.
    pub by_round: Vec<[f64; 3]>,
    pub by_bonus: Option<OddsByBonus>,
    pub tally: Option<Tally>,
    odds_job: Job<(Odds, Vec<[f64; 3]>)>,
    by_bonus_job: Option<Job<OddsByBonus>>,
    /// Reports a tally so far, and whether it is finished.
    tally_job: Option<Job<(Tally, bool)>>,
}

impl Analysis {
    /// Starts calculating the odds of `fight`.
    pub fn new(fight: &Fight, waker: &Waker) -> Self {
        let copy = fight.clone();
        let odds_job = Job::start(waker, is_quick(fight), move |reporter| {
            reporter.report((Odds::at_start(&copy.pair), odds::by_round(&copy)));
        });
        let (start, by_round) = odds_job.latest().unzip();
        let by_round = by_round.unwrap_or_default();
        Self {
            start,
            by_round,
            by_bonus: None,
            tally: None,
            odds_job,
            by_bonus_job: None,
            tally_job: None,
        }
    }

    /// Starts calculating the odds at each bonus, unless that has been done.
    pub fn calculate_by_bonus(&mut self, fight: &Fight, waker: &Waker) {
        let pair = fight.pair.clone();
        self.by_bonus_job.get_or_insert_with(|| {
            Job::start(waker, is_quick(fight), move |job| job.report(OddsByBonus::new(&pair)))
        });
    }

    /// Starts simulating `battles` battles, replacing any simulation in progress.
    pub fn start_tally(&mut self, fight: &Fight, battles: u64, waker: &Waker) {
        let simulation = Simulation { pair: fight.pair.clone(), seed: fight.seed };
        let is_quick = trials::is_quick(battles, simulation.dice_per_trial());
        self.tally_job = Some(Job::start(waker, is_quick, move |reporter| {
            let tally = trials::run(&simulation, battles, |so_far| {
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
        if let Some((start, by_round)) = self.odds_job.latest() {
            self.start = Some(start);
            self.by_round = by_round;
        }
        if let Some(by_bonus) = self.by_bonus_job.as_ref().and_then(Job::latest) {
            self.by_bonus = Some(by_bonus);
        }
        if let Some((tally, is_finished)) = self.tally_job.as_ref().and_then(Job::latest) {
            self.tally = Some(tally);
            self.tally_job.take_if(|_| is_finished);
        }
    }
}

fn is_quick(fight: &Fight) -> bool {
    fight.pair.fighters().iter().all(|fighter| fighter.power <= MAX_INLINE_POWER)
}

//! Keeping a study up to date with what the player asks for, off the event loop when it is slow.

use std::sync::Arc;

use crate::{
    dice::{Seed, exact::Impossible},
    ui::{Job, Waker},
    weapons::{Lineup, Rules, Study, armour::ArmourCurves, lineup::Refusal},
};

/// A study so far, and whether it is finished.
type Progress = Result<(Study, bool), Refusal>;

/// What has been asked for, and the last good answer.
pub struct Workbench {
    pub lineup: Arc<Lineup>,
    pub trials: u64,
    seed: Seed,
    pub study: Study,
    /// Why the last change could not be made.
    pub refusal: Option<Refusal>,
    /// The armour curves of the study's weapons, once they have been asked for and found.
    pub curves: Option<Result<ArmourCurves, Impossible>>,
    study_job: Option<Job<Progress>>,
    curves_job: Option<Job<Result<ArmourCurves, Impossible>>>,
    waker: Waker,
}

impl Workbench {
    /// Starts the trials of a study.
    pub fn new(study: Study, trials: u64, waker: Waker) -> Self {
        let mut workbench = Self {
            lineup: Arc::clone(&study.main.lineup),
            trials,
            seed: study.seed,
            study,
            refusal: None,
            curves: None,
            study_job: None,
            curves_job: None,
            waker,
        };
        workbench.restart();
        workbench
    }

    /// Changes the weapons or the character; or notes why not, and keeps what there is.
    pub fn change(&mut self, typed: &[String], character: &Rules) {
        match Lineup::new(typed, character) {
            Ok(lineup) => {
                self.lineup = lineup.into();
                self.restart();
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// Rolls everything again with another seed.
    pub fn reroll(&mut self) {
        self.seed = self.seed.next();
        self.restart();
    }

    /// Runs another number of trials.
    pub fn set_trials(&mut self, trials: u64) {
        self.trials = trials;
        self.restart();
    }

    /// Whether the study is still being worked on.
    pub fn is_running(&self) -> bool {
        self.study_job.is_some()
    }

    /// Stops the work, and keeps the study as far as it has come.
    pub fn stop(&mut self) {
        self.study_job = None;
        self.lineup = Arc::clone(&self.study.main.lineup);
    }

    /// Takes in what the work has found, and says whether there was anything.
    pub fn collect(&mut self, wants_curves: bool) -> bool {
        let progress = self.study_job.as_ref().and_then(Job::latest);
        let has_progress = progress.is_some();
        match progress {
            Some(Ok((study, is_finished))) => {
                if !Arc::ptr_eq(&study.main.lineup, &self.study.main.lineup) {
                    (self.curves, self.curves_job) = (None, None);
                }
                self.study = study;
                self.study_job.take_if(|_| is_finished);
            }
            Some(Err(refusal)) => {
                self.refusal = Some(refusal);
                self.stop();
            }
            None => {}
        }
        if wants_curves && self.curves_job.is_none() {
            let lineup = Arc::clone(&self.study.main.lineup);
            let is_quick = ArmourCurves::estimate(&lineup).unwrap_or(true);
            self.curves_job = Some(Job::start(&self.waker, is_quick, move |reporter| {
                reporter.report(ArmourCurves::new(&lineup));
            }));
        }
        let Some(curves) = self.curves_job.as_ref().and_then(Job::latest) else {
            return has_progress;
        };
        self.curves = Some(curves);
        true
    }

    fn restart(&mut self) {
        let (lineup, seed, trials) = (Lineup::clone(&self.lineup), self.seed, self.trials);
        let is_quick = Study::is_quick(&lineup, trials);
        self.refusal = None;
        self.study_job = Some(Job::start(&self.waker, is_quick, move |reporter| {
            let finished = Study::new(lineup, seed).map(|study| {
                let study = study.with_barbarian().run(trials, |_, so_far| {
                    reporter.report(Ok((so_far(), false)));
                    reporter.is_wanted()
                });
                (study, true)
            });
            reporter.report(finished);
        }));
        self.collect(false);
    }
}

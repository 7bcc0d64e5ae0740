//! Keeping a comparison up to date with what the player asks for, off the event loop when it is slow.

use std::sync::Arc;

use crate::{
    dice::{Seed, exact::CalculationError},
    ui::{Job, Waker},
    weapons::{Comparison, Rules, WeaponSet, armour::ArmourCurves, weapon::WeaponError},
};

/// A comparison so far, and whether it is finished.
type Progress = Result<(Comparison, bool), WeaponError>;

/// What has been asked for, and the last good answer.
pub struct Model {
    pub set: Arc<WeaponSet>,
    pub trials: u64,
    seed: Seed,
    pub comparison: Comparison,
    /// Why the last change could not be made.
    pub error: Option<WeaponError>,
    /// The armour curves of the comparison's weapons, once they have been asked for and found.
    pub curves: Option<Result<ArmourCurves, CalculationError>>,
    comparison_job: Option<Job<Progress>>,
    curves_job: Option<Job<Result<ArmourCurves, CalculationError>>>,
    waker: Waker,
}

impl Model {
    /// Starts the trials of a comparison.
    pub fn new(comparison: Comparison, trials: u64, waker: Waker) -> Self {
        let mut model = Self {
            set: Arc::clone(&comparison.main.set),
            trials,
            seed: comparison.seed,
            comparison,
            error: None,
            curves: None,
            comparison_job: None,
            curves_job: None,
            waker,
        };
        model.restart();
        model
    }

    /// Changes the weapons or the character; or notes why not, and keeps what there is.
    pub fn change(&mut self, typed: &[String], character: &Rules) {
        match WeaponSet::new(typed, character) {
            Ok(set) => {
                self.set = set.into();
                self.restart();
            }
            Err(error) => self.error = Some(error),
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

    /// Whether the comparison is still being worked on.
    pub fn is_running(&self) -> bool {
        self.comparison_job.is_some()
    }

    /// Stops the work, and keeps the comparison as far as it has come.
    pub fn stop(&mut self) {
        self.comparison_job = None;
        self.set = Arc::clone(&self.comparison.main.set);
    }

    /// Takes in what the work has found, and says whether there was anything.
    pub fn collect(&mut self, wants_curves: bool) {
        let progress = self.comparison_job.as_ref().and_then(Job::latest);
        match progress {
            Some(Ok((comparison, is_finished))) => {
                if !Arc::ptr_eq(&comparison.main.set, &self.comparison.main.set) {
                    (self.curves, self.curves_job) = (None, None);
                }
                self.comparison = comparison;
                self.comparison_job.take_if(|_| is_finished);
            }
            Some(Err(error)) => {
                self.error = Some(error);
                self.stop();
            }
            None => {}
        }
        if wants_curves && self.curves_job.is_none() {
            let set = Arc::clone(&self.comparison.main.set);
            let is_quick = ArmourCurves::estimate(&set).unwrap_or(true);
            self.curves_job = Some(Job::start(&self.waker, is_quick, move |reporter| {
                reporter.report(ArmourCurves::new(&set));
            }));
        }
        if let Some(curves) = self.curves_job.as_ref().and_then(Job::latest) {
            self.curves = Some(curves);
        }
    }

    fn restart(&mut self) {
        let (set, seed, trials) = (WeaponSet::clone(&self.set), self.seed, self.trials);
        let is_quick = Comparison::is_quick(&set, trials);
        self.error = None;
        self.comparison_job = Some(Job::start(&self.waker, is_quick, move |reporter| {
            let finished = Comparison::new(set, seed).map(|comparison| {
                let comparison = comparison.with_barbarian().run(trials, |_, so_far| {
                    reporter.report(Ok((so_far(), false)));
                    reporter.is_wanted()
                });
                (comparison, true)
            });
            reporter.report(finished);
        }));
        self.collect(false);
    }
}

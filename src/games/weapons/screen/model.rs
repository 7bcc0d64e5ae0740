//! Keeping a comparison up to date with what the player asks for, off the event loop when it is slow.

use std::sync::Arc;

use crate::{
    dice::{Cancellation, Seed, exact::CalculationError},
    games::weapons::rules::{
        Comparison, Question,
        armour::ArmourCurves,
        comparison::{Barbarian, Results},
        weapon::WeaponError,
    },
    ui::{Job, Waker, Worker},
};

/// The comparison so far, and whether its trials are finished.
type Report = Result<(Comparison, bool), WeaponError>;

/// What has been asked for, and the last good answer.
pub struct Model {
    pub question: Question,
    /// The position of the weapon that the keys act on.
    pub chosen: usize,
    pub trials: u64,
    seed: Seed,
    /// Whether a lesson needs a barbarian's figures for its last part.
    pub has_lesson_barbarian: bool,
    pub comparison: Comparison,
    /// The question that `comparison` answers. It lags behind `question` during slow work.
    pub answered: Question,
    /// Whether `comparison` is about to be replaced, by new figures or only by new trials.
    pub is_old: bool,
    /// Why the last change could not be made.
    pub error: Option<WeaponError>,
    /// Whether the editor holds a draft that has not been tried. `question` is from before it.
    pub awaits_draft: bool,
    /// The armour curves of the comparison's weapons, once they have been asked for and found.
    pub curves: Option<Result<ArmourCurves, CalculationError>>,
    comparison_job: Option<Job<Report>>,
    curves_job: Option<Job<Result<ArmourCurves, CalculationError>>>,
    /// There are two workers, so that the curves never wait behind long trials.
    comparison_worker: Worker,
    curves_worker: Worker,
}

impl Model {
    /// Starts the trials of `comparison`, which has the exact figures of `question`.
    pub fn new(question: Question, comparison: Comparison, trials: u64, waker: &Waker) -> Self {
        let mut model = Self {
            answered: question.clone(),
            question,
            chosen: 0,
            trials,
            seed: comparison.seed,
            has_lesson_barbarian: false,
            comparison,
            is_old: false,
            error: None,
            awaits_draft: false,
            curves: None,
            comparison_job: None,
            curves_job: None,
            comparison_worker: Worker::new(waker),
            curves_worker: Worker::new(waker),
        };
        model.restart();
        model.is_old = false;
        model
    }

    /// Goes back to an earlier question.
    pub fn restore(&mut self, question: &Question) {
        self.error = None;
        self.awaits_draft = false;
        if !Arc::ptr_eq(&question.set, &self.question.set) {
            self.change(Ok(question.clone()));
        }
    }

    /// Starts on a new question, or else notes its error and keeps the old one.
    pub fn change(&mut self, question: Result<Question, WeaponError>) {
        self.awaits_draft = false;
        match question {
            Ok(question) => {
                self.question = question;
                self.restart();
            }
            Err(error) => self.error = Some(error),
        }
    }

    pub fn reroll(&mut self) {
        self.seed = self.seed.next();
        self.restart();
    }

    pub fn set_trials(&mut self, trials: u64) {
        self.trials = trials;
        self.restart();
    }

    /// Adds the barbarian that a lesson ends with, and calculates its figures if need be.
    pub fn add_lesson_barbarian(&mut self) {
        self.has_lesson_barbarian = true;
        if !self.has_exact_figures() {
            self.restart();
        }
    }

    /// Whether the figures on screen include a barbarian's: for the axe and the sword, or if asked.
    pub fn shows_barbarian(&self) -> bool {
        let set = &self.comparison.main.set;
        self.has_lesson_barbarian || set.has_axe_and_sword() || set.is_barbarian()
    }

    /// `None` unless [`Self::shows_barbarian`].
    pub fn barbarian_results(&self) -> Option<&Results> {
        if self.shows_barbarian() { self.comparison.barbarian() } else { None }
    }

    pub fn is_running(&self) -> bool {
        self.comparison_job.is_some()
    }

    /// Whether `comparison` has the exact figures of `question`. Its trials may still be old.
    pub fn has_exact_figures(&self) -> bool {
        Arc::ptr_eq(&self.question.set, &self.comparison.main.set)
            && (self.barbarian() == Barbarian::LeftOut
                || self.comparison.asked_for == Barbarian::Added)
    }

    /// Stops the work, and keeps the comparison as far as it has come.
    pub fn stop(&mut self) {
        self.comparison_job = None;
        self.is_old = false;
        self.question = self.answered.clone();
    }

    /// Takes the jobs' latest results, and starts on the armour curves if `wants_curves`.
    pub fn collect(&mut self, wants_curves: bool) {
        match self.comparison_job.as_ref().and_then(Job::latest) {
            Some(Ok((comparison, is_finished))) => {
                if !Arc::ptr_eq(&comparison.main.set, &self.comparison.main.set) {
                    self.curves = None;
                }
                self.comparison = comparison;
                self.answered = self.question.clone();
                self.is_old = false;
                self.comparison_job.take_if(|_| is_finished);
            }
            Some(Err(error)) => {
                self.error = Some(error);
                self.stop();
            }
            None => {}
        }
        if !wants_curves || self.curves.is_some() {
            self.curves_job = None;
            return;
        }
        if self.curves_job.is_none() && self.has_exact_figures() {
            let set = Arc::clone(&self.question.set);
            let is_quick = ArmourCurves::estimate(&set).unwrap_or(true);
            self.curves_job = Some(self.curves_worker.start(is_quick, move |reporter| {
                let is_cancelled = || reporter.is_cancelled();
                reporter.report(ArmourCurves::new(&set, Cancellation::when(&is_cancelled)));
            }));
        }
        self.curves = self.curves_job.as_ref().and_then(Job::latest);
    }

    fn barbarian(&self) -> Barbarian {
        if self.has_lesson_barbarian || self.question.set.has_axe_and_sword() {
            Barbarian::Added
        } else {
            Barbarian::LeftOut
        }
    }

    /// Stops any work, and starts on what is asked for now. Exact figures that still hold are kept.
    fn restart(&mut self) {
        self.comparison_job = None;
        self.curves_job = None;
        self.error = None;
        self.is_old = true;
        let set = Arc::clone(&self.question.set);
        let Self { seed, trials, .. } = *self;
        let barbarian = self.barbarian();
        let known = self.has_exact_figures().then(|| self.comparison.reseeded(seed));
        let is_quick =
            (known.is_some() || set.is_quick()) && Comparison::are_trials_quick(&set, trials);
        self.comparison_job = Some(self.comparison_worker.start(is_quick, move |reporter| {
            let is_cancelled = || reporter.is_cancelled();
            let cancellation = Cancellation::when(&is_cancelled);
            let new = || Comparison::new(set, seed, barbarian, cancellation);
            let comparison = match known.map_or_else(new, Ok) {
                Ok(comparison) => comparison,
                Err(error) => return reporter.report(Err(error)),
            };
            let finished = comparison.run_with_progress(trials, cancellation, |_, so_far| {
                reporter.report(Ok((so_far(), false)));
            });
            if let Ok(comparison) = finished {
                reporter.report(Ok((comparison, true)));
            }
        }));
        self.collect(false);
    }
}

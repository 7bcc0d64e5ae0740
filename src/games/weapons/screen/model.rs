//! Keeping a comparison up to date with what the player asks for, off the event loop when it is slow.

use std::sync::Arc;

use crate::{
    dice::{Cancellation, Seed, exact::CalculationError},
    games::weapons::rules::{
        Comparison, Question, Rules,
        armour::ArmourCurves,
        comparison::{Barbarian, Results},
        weapon::WeaponError,
    },
    ui::{Job, Waker, Worker},
};

/// What the background job sends back.
enum Report {
    SoFar(Comparison),
    Finished(Comparison),
    Failed(WeaponError),
}

/// What has been asked for, and the last good answer.
pub struct Model {
    pub question: Question,
    /// The position of the weapon that the keys act on.
    pub chosen: usize,
    pub trials: u64,
    seed: Seed,
    /// Whether these are the weapons of a lesson, whose last part is the barbarian.
    is_in_lesson: bool,
    pub comparison: Comparison,
    /// The question that `comparison` answers. It lags behind `question` during slow work.
    pub answered: Question,
    /// Whether `comparison` is about to be replaced, by new figures or only by new trials.
    pub is_old: bool,
    /// Why the last change could not be made.
    pub error: Option<WeaponError>,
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
            is_in_lesson: false,
            comparison,
            is_old: false,
            error: None,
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
        if !Arc::ptr_eq(&question.set, &self.question.set) {
            self.change(Ok(question.clone()));
        }
    }

    pub fn set_character(&mut self, character: Rules) {
        self.change(self.question.for_character(character));
    }

    /// Starts on a new question, or else notes its error and keeps the old one.
    pub fn change(&mut self, question: Result<Question, WeaponError>) {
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

    /// A lesson ends with the barbarian, so starting one calculates those figures if need be.
    pub fn set_in_lesson(&mut self, is_in_lesson: bool) {
        let was_in_lesson = std::mem::replace(&mut self.is_in_lesson, is_in_lesson);
        if is_in_lesson && !was_in_lesson && !self.has_exact_figures() {
            self.restart();
        }
    }

    /// Whether the figures on screen include a barbarian's: for the axe and the sword, or if asked.
    pub fn shows_barbarian(&self) -> bool {
        let set = &self.comparison.main.set;
        self.is_in_lesson || set.has_axe_and_sword() || set.is_barbarian()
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
            Some(Report::SoFar(comparison)) => self.accept(comparison),
            Some(Report::Finished(comparison)) => {
                self.accept(comparison);
                self.comparison_job = None;
            }
            Some(Report::Failed(error)) => {
                self.error = Some(error);
                self.stop();
            }
            None => {}
        }
        if wants_curves
            && self.curves.is_none()
            && self.curves_job.is_none()
            && self.has_exact_figures()
        {
            let set = Arc::clone(&self.question.set);
            let is_quick = ArmourCurves::estimate(&set).unwrap_or(true);
            self.curves_job = Some(self.curves_worker.start(is_quick, move |reporter| {
                reporter.report(ArmourCurves::new(
                    &set,
                    Cancellation::when(&|| reporter.is_cancelled()),
                ));
            }));
        }
        if let Some(curves) = self.curves_job.as_ref().and_then(Job::latest) {
            self.curves = Some(curves);
        }
        if !wants_curves || self.curves.is_some() {
            self.curves_job = None;
        }
    }

    fn accept(&mut self, comparison: Comparison) {
        if !Arc::ptr_eq(&comparison.main.set, &self.comparison.main.set) {
            self.curves = None;
        }
        self.comparison = comparison;
        self.answered = self.question.clone();
        self.is_old = false;
    }

    fn barbarian(&self) -> Barbarian {
        if self.is_in_lesson || self.question.set.has_axe_and_sword() {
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
        let seed = self.seed;
        let trials = self.trials;
        let barbarian = self.barbarian();
        let known = self.has_exact_figures().then(|| self.comparison.reseeded(seed));
        let is_quick =
            (known.is_some() || set.is_quick()) && Comparison::are_trials_quick(&set, trials);
        self.comparison_job = Some(self.comparison_worker.start(is_quick, move |reporter| {
            let is_cancelled = || reporter.is_cancelled();
            let cancellation = Cancellation::when(&is_cancelled);
            match known.map_or_else(|| Comparison::new(set, seed, barbarian, cancellation), Ok) {
                Ok(comparison) => {
                    let finished =
                        comparison.run_with_progress(trials, cancellation, |_, so_far| {
                            reporter.report(Report::SoFar(so_far()));
                        });
                    if let Ok(comparison) = finished {
                        reporter.report(Report::Finished(comparison));
                    }
                }
                Err(error) => reporter.report(Report::Failed(error)),
            }
        }));
        self.collect(false);
    }
}

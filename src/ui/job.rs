//! Work that runs off the event loop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    /// A waker that calls `wake`.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    /// Wakes the loop.
    pub fn wake(&self) {
        (self.0)();
    }
}

/// Work in progress on its own thread. Dropping the job tells the work to stop.
pub struct Job<Report> {
    reports: Receiver<Report>,
    is_wanted: Arc<AtomicBool>,
}

/// The working side of a [`Job`].
pub struct Reporter<Report> {
    reports: Sender<Report>,
    is_wanted: Arc<AtomicBool>,
    waker: Waker,
}

impl<Report: Send + 'static> Job<Report> {
    /// Starts some work. Work that is quick is done on the spot, in time for the next frame.
    pub fn start(
        waker: &Waker,
        is_quick: bool,
        work: impl FnOnce(&Reporter<Report>) + Send + 'static,
    ) -> Self {
        let (sender, reports) = mpsc::channel();
        let is_wanted = Arc::new(AtomicBool::new(true));
        let reporter =
            Reporter { reports: sender, is_wanted: Arc::clone(&is_wanted), waker: waker.clone() };
        if is_quick {
            work(&reporter);
        } else {
            thread::spawn(move || work(&reporter));
        }
        Self { reports, is_wanted }
    }

    /// The newest report since the last call, if there is one.
    pub fn latest(&self) -> Option<Report> {
        self.reports.try_iter().last()
    }
}

impl<Report> Drop for Job<Report> {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}

impl<Report> Reporter<Report> {
    /// Hands a report to the screen, and wakes the loop to show it.
    pub fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.waker.wake();
        }
    }

    /// Whether anyone still waits for this work.
    pub fn is_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_reports_and_stops_when_dropped() {
        let (wake, woken) = mpsc::channel();
        let (stop, stopped) = mpsc::channel();
        let job = Job::start(&Waker::new(move || wake.send(()).unwrap()), false, move |reporter| {
            reporter.report(7);
            while reporter.is_wanted() {
                thread::yield_now();
            }
            stop.send("stopped").unwrap();
        });
        woken.recv().unwrap();
        assert_eq!(job.latest(), Some(7));
        drop(job);
        assert_eq!(stopped.recv(), Ok("stopped"));
    }
}

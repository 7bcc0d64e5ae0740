//! Work that runs off the event loop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

/// Slow work that has yet to be done.
pub type Task = Box<dyn FnOnce() + Send>;

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Set in tests: jobs wait in this queue and start no thread.
    queue: Option<Sender<Task>>,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), queue: None }
    }

    /// A waker whose slow jobs start no thread, but wait in a queue for a test to do them.
    #[cfg(test)]
    pub fn with_queue(queue: Sender<Task>) -> Self {
        Self { wake: Arc::new(|| {}), queue: Some(queue) }
    }

    pub fn wake(&self) {
        (self.wake)();
    }
}

/// Work in progress on its own thread. Dropping the job tells the work to stop.
pub struct Job<Report> {
    reports: Receiver<Report>,
    is_cancelled: Arc<AtomicBool>,
}

/// The working side of a [`Job`].
pub struct Reporter<Report> {
    reports: Sender<Report>,
    is_cancelled: Arc<AtomicBool>,
    waker: Waker,
}

impl<Report: Send + 'static> Job<Report> {
    /// Runs `work` on a new thread. If `is_quick`, it runs before this returns, in time for the
    /// next frame.
    pub fn start(
        waker: &Waker,
        is_quick: bool,
        work: impl FnOnce(&Reporter<Report>) + Send + 'static,
    ) -> Self {
        Worker::new(waker).start(is_quick, work)
    }

    /// The newest report since the last call, if there is one.
    pub fn latest(&self) -> Option<Report> {
        self.reports.try_iter().last()
    }
}

impl<Report> Drop for Job<Report> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl<Report> Reporter<Report> {
    /// Hands a report to the screen, and wakes the loop to show it.
    pub fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.waker.wake();
        }
    }

    /// Whether the job has been dropped, so that the work should stop.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// One thread for jobs that replace each other, such as one for each keystroke. However fast they
/// are started, only one runs at a time.
pub struct Worker {
    /// Sends tasks to the thread, once that is started. The thread ends when this is dropped.
    queue: Option<Sender<Task>>,
    waker: Waker,
}

impl Worker {
    /// A worker that has no thread until it needs one.
    pub fn new(waker: &Waker) -> Self {
        Self { queue: waker.queue.clone(), waker: waker.clone() }
    }

    /// Like [`Job::start`], but slow work waits for the work before it, and is skipped if its job
    /// is dropped meanwhile.
    pub fn start<Report: Send + 'static>(
        &mut self,
        is_quick: bool,
        work: impl FnOnce(&Reporter<Report>) + Send + 'static,
    ) -> Job<Report> {
        let (sender, reports) = mpsc::channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let job = Job { reports, is_cancelled: Arc::clone(&is_cancelled) };
        let reporter = Reporter { reports: sender, is_cancelled, waker: self.waker.clone() };
        if is_quick {
            work(&reporter);
            return job;
        }
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, tasks) = mpsc::channel::<Task>();
            thread::spawn(move || tasks.into_iter().for_each(|task| task()));
            queue
        });
        // The thread outlives the queue, so this cannot fail.
        let _ = queue.send(Box::new(move || {
            if !reporter.is_cancelled() {
                work(&reporter);
            }
        }));
        job
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_does_one_job_at_a_time_and_skips_those_that_were_dropped() {
        let mut worker = Worker::new(&Waker::new(|| {}));
        let (log, logged) = mpsc::channel();
        let (release, released) = mpsc::channel::<()>();
        let first_log = log.clone();
        let _first = worker.start::<()>(false, move |_| {
            released.recv().unwrap();
            first_log.send(0).unwrap();
        });
        let mut start = |number| {
            let log = log.clone();
            worker.start::<()>(false, move |_| log.send(number).unwrap())
        };
        (1..9).for_each(|number| drop(start(number)));
        let _last = start(9);
        release.send(()).unwrap();
        assert_eq!(logged.iter().take(2).collect::<Vec<_>>(), [0, 9]);
    }

    #[test]
    fn work_reports_and_stops_when_dropped() {
        let (wake, woken) = mpsc::channel();
        let (stop, stopped) = mpsc::channel();
        let job = Job::start(&Waker::new(move || wake.send(()).unwrap()), false, move |reporter| {
            reporter.report(7);
            while !reporter.is_cancelled() {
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

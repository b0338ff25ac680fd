//! A triangle's rows, cut into tasks that threads take in order. A task waits for those that it may need.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::primitives::partition::wait_until;
use respar_runtime::{Result, Workers, fallible};

pub(crate) struct Tasks {
    tasks: Vec<Task>,
    /// As many as find work.
    pub(super) threads: usize,
}

struct Task {
    positions: Range<usize>,
    /// It needs none but the first so many tasks, which come before it.
    after: usize,
}

/// Some rows, and when they would be solved if threads were unlimited. Time is counted in entries and rows.
pub(super) struct Timed {
    pub rows: Range<usize>,
    /// It starts no earlier than the end of those that it needs, and is not empty.
    pub time: Range<usize>,
}

/// The work of all the tasks, and that of their longest chain.
pub(super) fn work_and_span(timed: &[Timed]) -> (usize, usize) {
    (timed.iter().map(|task| task.time.len()).sum(), timed.iter().map(|task| task.time.end).max().unwrap_or(1))
}

impl Tasks {
    /// `timed` is sorted by start. Its rows get their positions in that order.
    pub(super) fn new(timed: &[Timed]) -> Result<Self> {
        let mut ends = fallible::collect(timed.iter().enumerate().map(|(at, task)| (task.time.end, at)))?;
        ends.sort_unstable();
        let (mut ends, mut after, mut position) = (ends.into_iter().peekable(), 0, 0);
        let tasks = fallible::collect(timed.iter().map(|task| {
            while let Some((_, ended)) = ends.next_if(|&(end, _)| end <= task.time.start) {
                after = after.max(ended + 1);
            }
            position += task.rows.len();
            Task { positions: position - task.rows.len()..position, after }
        }))?;
        // A thread that would mostly wait costs more, in traffic between the caches, than it gains.
        let (work, span) = work_and_span(timed);
        Ok(Self { tasks, threads: (work + span * 2 / 3) / span })
    }

    /// Calls `work` with each task's positions, after it has returned for all that they need.
    pub fn run(&self, workers: &Workers, work: &(dyn Fn(Range<usize>) + Sync)) {
        let threads = self.threads.min(workers.count());
        if threads <= 1 {
            return work(0..self.tasks.last().map_or(0, |task| task.positions.end));
        }
        let (next, done) = (AtomicUsize::new(0), Vec::from_iter(self.tasks.iter().map(|_| AtomicBool::new(false))));
        // Whatever a task waits for was taken before it, by a thread that is running. So none waits for ever.
        workers.for_each(0..threads, |_| {
            let mut seen = 0;
            loop {
                let at = next.fetch_add(1, Ordering::Relaxed);
                let Some(task) = self.tasks.get(at) else { return };
                done[seen..task.after].iter().for_each(|done| wait_until(&|| done.load(Ordering::Acquire)));
                seen = task.after;
                let _done = SetOnDrop(&done[at]);
                work(task.positions.clone());
            }
        });
    }
}

/// Even a panic lets the other threads go on.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Release);
    }
}

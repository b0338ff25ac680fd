//! Sharing a CPU kernel's work between threads.

use std::marker::PhantomData;
use std::ops::Range;

use respar_runtime::{Result, Workers, fallible};

use crate::numeric::Index;

/// Less work than this, in entries and rows, does not repay waking a thread.
const LEAST_TASK: usize = 16 << 10;
/// Several tasks for each thread even out their speeds.
const TASKS_PER_THREAD: usize = 8;

/// The work that one task should have, out of `total`.
pub(crate) fn task_size(workers: &Workers, total: usize) -> usize {
    total.div_ceil(workers.count() * TASKS_PER_THREAD).max(LEAST_TASK)
}

/// The first row at which the rows from `first` on reach `work`, counting entries and rows.
pub(crate) fn end_of_task<I: Index>(offsets: &[I], first: usize, work: usize) -> usize {
    let wanted = offsets[first].as_position() + first + work;
    let (mut low, mut high) = (first + 1, offsets.len() - 1);
    while low < high {
        let middle = low.midpoint(high);
        if offsets[middle].as_position() + middle < wanted {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    high
}

/// Cuts the rows into tasks of about equal work, where an entry or a row costs `cost`.
pub(crate) fn row_tasks<I: Index>(workers: &Workers, offsets: &[I], cost: usize) -> Vec<Range<usize>> {
    let rows = offsets.len() - 1;
    let work = task_size(workers, (offsets[rows].as_position() + rows).saturating_mul(cost)).div_ceil(cost.max(1));
    let after = |first: usize| (first < rows).then(|| first..end_of_task(offsets, first, work));
    std::iter::successors(after(0), |task| after(task.end)).collect()
}

/// A row's entries.
#[inline(always)]
pub(crate) fn span<I: Index>(offsets: &[I], row: usize) -> Range<usize> {
    offsets[row].as_position()..offsets[row + 1].as_position()
}

/// Calls `work` in parallel with the parts of `output`, and their positions.
pub(crate) fn for_each_part<T: Send>(
    workers: &Workers,
    output: &mut [T],
    work: impl Fn(Range<usize>, &mut [T]) + Sync,
) {
    let size = task_size(workers, output.len());
    let parts = output.chunks_mut(size).enumerate();
    workers.for_each(parts, |(at, part)| work(at * size..at * size + part.len(), part));
}

/// Sets each element of `output`, in parallel, from its position and itself.
pub(crate) fn update_each<T: Send>(workers: &Workers, output: &mut [T], update: impl Fn(usize, &mut T) + Sync) {
    for_each_part(workers, output, |positions, part| positions.zip(part).for_each(|(at, item)| update(at, item)));
}

/// What `work` returns for each task, in parallel, or its first error.
pub(crate) fn try_map<T: Send, R: Send>(
    workers: &Workers,
    tasks: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let mut slots = fallible::collect((0..tasks.len()).map(|_| None))?;
    workers.for_each(tasks.zip(&mut slots), |(task, slot)| *slot = Some(work(task)));
    let mut results = fallible::with_capacity(slots.len())?;
    for result in slots.into_iter().flatten() {
        results.push(result?);
    }
    Ok(results)
}

/// Waits for what a task that is running on another thread will soon do.
pub(crate) fn wait_until(is_done: &dyn Fn() -> bool) {
    /// After about a task's time, the thread that is awaited may need this core.
    const SPINS: usize = 500;
    let mut spins = 0..SPINS;
    while !is_done() {
        if spins.next().is_some() { std::hint::spin_loop() } else { std::thread::yield_now() }
    }
}

/// An output whose tasks write interleaved parts, which no split of a slice can give them.
#[derive(Clone, Copy)]
pub(crate) struct Disjoint<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

// SAFETY: `part` leaves it to its callers that threads touch different elements.
unsafe impl<T: Send> Sync for Disjoint<'_, T> {}

impl<'a, T> Disjoint<'a, T> {
    pub fn new(output: &'a mut [T]) -> Self {
        Self { start: output.as_mut_ptr(), len: output.len(), borrow: PhantomData }
    }

    pub fn as_ptr(&self) -> *const T {
        self.start
    }

    /// The same output, without its first elements.
    pub fn skipping(&self, count: usize) -> Self {
        assert!(count <= self.len);
        Self { start: self.start.wrapping_add(count), len: self.len - count, borrow: PhantomData }
    }

    /// # Safety
    /// Nothing else uses these elements while the result lives.
    #[inline(always)]
    pub unsafe fn part(&self, first: usize, len: usize) -> &'a mut [T] {
        assert!(first <= self.len && len <= self.len - first);
        // SAFETY: the part is within the output, and the caller's alone.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(first), len) }
    }

    /// # Safety
    /// Nothing writes these elements while the result lives.
    #[inline(always)]
    pub unsafe fn finished(&self, elements: Range<usize>) -> &'a [T]
    where
        T: Sync,
    {
        assert!(elements.start <= elements.end && elements.end <= self.len);
        // SAFETY: the part is within the output, and is only read.
        unsafe { std::slice::from_raw_parts(self.start.add(elements.start), elements.len()) }
    }
}

//! Running the kernels of the set-up, most of which take a row at a time.

use respar_runtime::{Argument, Bound, Declared, DeviceKind, EntryPoint, Fits, Result, Workers};

use crate::handle::Handle;
use crate::numeric::Index;
use crate::numeric::sums::take;
use crate::primitives::grid::threads;
use crate::primitives::partition::{row_tasks, span};

/// Enqueues `kernel` with `count` threads, which it takes before the arguments, or else `on_cpu` once.
///
/// # Safety
/// As for [`Batch::launch`](respar_runtime::Batch::launch).
pub(super) unsafe fn run<P: Declared, A: Argument>(
    h: &mut Handle,
    kernel: EntryPoint<P>,
    count: usize,
    arguments: A,
    on_cpu: impl for<'s> Fn(&Workers, <A::Bound as Bound>::OnCpu<'s>) + Send + Sync + 'static,
) -> Result<()>
where
    (usize, A): Fits<P>,
{
    h.enqueue("multigrid", |batch| match batch.device().kind() {
        DeviceKind::Cpu => batch.run_on_cpu(arguments, on_cpu),
        // SAFETY: the caller's promise.
        _ => unsafe { batch.launch(kernel, threads(count), (count, arguments)) },
    })
}

/// Calls `work` in parallel with each row's number, its part of `entries` and its item.
pub(super) fn update_rows<I: Index, E: Send, R: Send>(
    workers: &Workers,
    offsets: &[I],
    (mut entries, mut items): (&mut [E], &mut [R]),
    work: impl Fn(usize, &mut [E], &mut R) + Sync,
) {
    let tasks = row_tasks(workers, offsets, 1).into_iter().map(|rows| {
        let count = offsets[rows.end].as_position() - offsets[rows.start].as_position();
        (take(&mut entries, count), take(&mut items, rows.len()), rows)
    });
    workers.for_each(tasks, |(mut entries, items, rows)| {
        rows.zip(items).for_each(|(row, item)| work(row, take(&mut entries, span(offsets, row).len()), item));
    });
}

/// As [`update_rows`], with no items.
pub(super) fn update_entries<I: Index, E: Send>(
    workers: &Workers,
    offsets: &[I],
    entries: &mut [E],
    work: impl Fn(usize, &mut [E]) + Sync,
) {
    update_rows(workers, offsets, (entries, &mut vec![(); offsets.len() - 1]), |row, entries, ()| work(row, entries));
}

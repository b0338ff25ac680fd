//! Tiny operations whose effects show when, and how often, they ran.

use std::{thread, time::Duration};

use respar::{Buffer, DeviceKind, Result, Stream};
use respar_runtime::{Argument, Batch, Bound, Grid, Program, Scratch, Source, Workers};

static SOURCE: Source = Source { name: "tests", files: &[("kernels.cu", include_str!("kernels.cu"))] };

fn enqueue<A: Argument>(
    stream: &Stream,
    (name, threads): (&'static str, usize),
    arguments: A,
    on_cpu: impl for<'s> Fn(&Workers, <A::Bound as Bound>::OnCpu<'s>) + Send + Sync + 'static,
) -> Result<()> {
    let mut batch = Batch::new(stream, name);
    if stream.device().kind() == DeviceKind::Cpu {
        batch.run_on_cpu(arguments, on_cpu)?;
    } else {
        let kernel = Program { source: &SOURCE, defines: ["A=0", "B=0"] }.kernel(stream.device(), name)?;
        // SAFETY: each caller passes what its kernel takes.
        unsafe { batch.launch(kernel, Grid::covering(threads, 1), arguments) }?;
    }
    batch.submit()
}

/// Keeps a stream busy for about this many milliseconds.
pub fn delay(stream: &Stream, milliseconds: usize) -> Result<()> {
    let sleep = move |_: &Workers, _| thread::sleep(Duration::from_millis(milliseconds as u64));
    enqueue(stream, ("spin", 1), milliseconds * 2_000_000, sleep)
}

/// Adds one to each counter.
pub fn increment(stream: &Stream, counters: &mut Buffer<u32>) -> Result<()> {
    let add = |_: &Workers, (_, counters): (usize, &mut [u32])| counters.iter_mut().for_each(|count| *count += 1);
    enqueue(stream, ("increment", counters.len()), (counters.len(), counters), add)
}

/// Broken on purpose: its output is the number of times that it has run, which it keeps in scratch.
pub fn count_runs(stream: &Stream, state: &Scratch<u32>, output: &mut Buffer<u32>) -> Result<()> {
    enqueue(stream, ("count_runs", 1), (state, output), |_, (state, output)| {
        state[0] += 1;
        output[0] = state[0];
    })
}

//! The ceiling that sparse kernels are measured against.

use std::{hint::black_box, time::Duration};

use anyhow::Result;
use respar::{Buffer, Stream};
use respar_runtime::{Batch, transfer};

use super::stopwatch::race;

/// Far more than any cache holds, except in a debug build, whose times mean nothing.
const MOST_WORDS: u64 = if cfg!(debug_assertions) { 1 << 14 } else { 64 << 20 };

/// In bytes a microsecond: of a copy on a GPU, and of reading with all threads on the CPU.
pub(super) fn measure(stream: &Stream) -> Result<f64> {
    let device = stream.device();
    let words = (device.memory() / 64).min(MOST_WORDS) as usize;
    let (mut from, mut to) = (Buffer::<u64>::zeros(device, words)?, None);
    let mut batch = Batch::new(stream, "bandwidth");
    if device.threads().is_some() {
        // Pages that were never written all map to one.
        batch.run_on_cpu(&mut from, |_, words| words.fill(1))?;
        batch.submit()?;
    } else {
        to = Some(Buffer::zeros(device, words)?);
    }
    let bytes = words * size_of::<u64>() * if to.is_some() { 2 } else { 1 };
    let mut call = || {
        if let Some(to) = &mut to {
            return Ok(transfer::copy(stream, from.view(), to.view_mut())?);
        }
        batch.run_on_cpu(&from, |workers, words| workers.for_each(words.chunks(250_000), read))?;
        Ok(batch.submit()?)
    };
    Ok(bytes as f64 / race(&mut [(stream, &mut call)], Duration::ZERO)?[0])
}

/// Reads four streams at once, which a core does faster than one.
fn read(words: &[u64]) {
    let (lines, mut all) = (words.as_chunks::<8>().0, [0; 8]);
    let stream_len = lines.len() / 4;
    for line in (0..stream_len).flat_map(|at| [0, 1, 2, 3].map(|stream| &lines[stream * stream_len + at])) {
        all = std::array::from_fn(|word| all[word] ^ line[word]);
    }
    black_box(all);
}

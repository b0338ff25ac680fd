//! Copies values through a map of positions.

use respar_runtime::{Batch, DeviceKind, Result, View, ViewMut};

use crate::gpu::{MAPPED, threads};
use crate::sums::sweep;
use crate::{Index, Value};

/// In a map, marks a zero. It is common.cuh's `NONE`.
pub(crate) fn absent<I: Index>() -> I {
    I::from_position(usize::MAX)
}

/// `to[k] = from[sources[k]]`, or zero if that is past the end. With no sources, `to[k] = from[k]`.
pub(crate) fn gather<T: Value, I: Index>(
    batch: &mut Batch,
    sources: Option<View<'_, I>>,
    from: View<'_, T>,
    conjugate: bool,
    to: ViewMut<'_, T>,
) -> Result<()> {
    let count = to.len();
    assert!(sources.is_none_or(|sources| sources.len() == count));
    if batch.device().kind() == DeviceKind::Cpu {
        return batch.run_on_cpu((sources, from, to), move |workers, (sources, from, to)| {
            sweep(workers, count, [to], &mut [], |slots, [to]| {
                for (slot, to) in slots.zip(to) {
                    let source = sources.map_or(slot, |sources| sources[slot].as_position());
                    *to = from.get(source).map_or(T::ZERO, |value| value.conjugate_if(conjugate));
                }
                []
            })
        });
    }
    let kernel = MAPPED.kernel::<T, I>(batch.device(), "gather")?;
    // SAFETY: there is a source for each slot, and the kernel checks it.
    unsafe { batch.launch(kernel, threads(count), (count, sources, from.len(), from, conjugate, to)) }
}

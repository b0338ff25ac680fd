//! Copies and sums values through maps of positions.

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Buffer, DeviceKind, Result, Scalar, View, ViewMut};

use crate::numeric::{Index, Scaling, Value};
use crate::primitives::grid::threads;
use crate::primitives::module::kernels;
use crate::primitives::partition::{span, update_each};

kernels! {
    GatherKernels<T: Value, I: Index> = ["numeric/arithmetic.cuh", "matrix/gather.cu"];

    gather: fn(count: usize, sources: *const I, available: usize, from: *const T, conjugate: bool, to: *mut T);
    sum_groups: fn(
        count: usize, bounds: *const I, members: *const I, unit: usize, from: *const T, beta: Coefficient<T>,
        to: *mut T,
    );
}

/// As in gather.cu.
const SLOTS_PER_THREAD: usize = 4;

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
        batch.overwrites(&to);
        return batch.run_on_cpu((sources, from, to), move |workers, (sources, from, to)| {
            update_each(workers, to, |slot, to| {
                let source = sources.map_or(slot, |sources| sources[slot].as_position());
                *to = from.get(source).map_or(T::ZERO, |value| value.conjugate_if(conjugate));
            });
        });
    }
    let (kernel, grid) = (GatherKernels::gather(), threads(count.div_ceil(SLOTS_PER_THREAD)));
    // SAFETY: there is a source for each slot, and the kernel checks it.
    unsafe { batch.launch(kernel, grid, (count, sources, from.len(), from, conjugate, to)) }
}

/// The inputs that each output is the sum of.
pub(crate) struct Groups<I> {
    /// Each output's part of `members`.
    pub bounds: Buffer<I>,
    /// Positions below `inputs`, rising within a group.
    pub members: Buffer<I>,
    pub inputs: usize,
    /// The values that one input or output has.
    pub unit: usize,
}

impl<I: Index> Groups<I> {
    pub fn outputs(&self) -> usize {
        self.bounds.len() - 1
    }

    /// `to = sums + beta·to`. A sum starts from its first member, and is zero with none.
    pub fn sum<T: Value>(
        &self,
        batch: &mut Batch,
        from: View<'_, T>,
        beta: Scalar<'_, T>,
        to: ViewMut<'_, T>,
    ) -> Result<()> {
        let (count, unit) = (to.len(), self.unit);
        assert_eq!((from.len(), count), (self.inputs * unit, self.outputs() * unit));
        batch.overwrites_if_zero(&to, beta);
        let arguments = (&self.bounds, &self.members, unit, from, beta, to);
        if batch.device().kind() == DeviceKind::Cpu {
            return batch.run_on_cpu(arguments, |workers, (bounds, members, unit, from, beta, to)| {
                update_each(workers, to, |slot, to| {
                    let (group, part) = if unit == 1 { (slot, 0) } else { (slot / unit, slot % unit) };
                    let terms = members[span(bounds, group)].iter().map(|at| from[at.as_position() * unit + part]);
                    Scaling { alpha: T::ONE, beta }.store(to, terms.reduce(T::plus).unwrap_or(T::ZERO));
                });
            });
        }
        let kernel = GatherKernels::sum_groups();
        // SAFETY: the lengths are as asserted, and the members are inputs.
        unsafe { batch.launch(kernel, threads(count), (count, arguments)) }
    }
}

//! The product of two sparse matrices. Its pattern is planned, and its values replay.

mod cpu_pattern;
mod cpu_values;
pub(crate) mod gpu;

use std::sync::Arc;

use respar_runtime::{Buffer, Device, ErrorKind, Planner, Result, Scalar, Scope, ViewMut, ensure, error};

use crate::handle::Handle;
use crate::matrix::{Bsr, Csr, CsrView, Identity, Pattern, SparseMut, SparseView, check_batches};
use crate::numeric::{Index, Value};
use crate::primitives::indexing;

/// How to compute the values of a product. It is kept with the product's pattern.
struct ProductPlan<I> {
    /// The factors' patterns, and whether each was transposed.
    factors: [(Identity, bool); 2],
    numeric: NumericPlan<I>,
}

/// What the numeric phase needs beyond the three patterns.
enum NumericPlan<I> {
    Cpu(cpu_values::Plan),
    Gpu(gpu::Plan<I>),
}

/// The arguments of the numeric phase. C is the product's pattern.
struct Operands<'a, T: Value, I: Index> {
    alpha: Scalar<'a, T>,
    a: SparseView<'a, T, I>,
    b: SparseView<'a, T, I>,
    beta: Scalar<'a, T>,
    c: &'a Pattern<I>,
    values: ViewMut<'a, T>,
}

impl Handle {
    /// Makes a matrix of zeros with the pattern of A·B, for [`spgemm`](Self::spgemm) to fill. It has an entry
    /// wherever a product of two entries falls, whatever their values.
    ///
    /// This runs on the device and blocks, so it is an error inside a capture or a graph-testing bracket. A
    /// result that overflows the index type is refused before it is allocated.
    #[track_caller]
    pub fn plan_spgemm<'a, T: Value, I: Index>(
        &mut self,
        a: impl Into<CsrView<'a, T, I>>,
        b: impl Into<CsrView<'a, T, I>>,
    ) -> Result<Csr<T, I>> {
        self.plan_spgemm_within(a.into(), b.into(), usize::MAX)
    }

    /// As `plan_spgemm`, where more than `most_entries` overflow too.
    #[track_caller]
    pub(crate) fn plan_spgemm_within<T: Value, I: Index>(
        &mut self,
        a: CsrView<'_, T, I>,
        b: CsrView<'_, T, I>,
        most_entries: usize,
    ) -> Result<Csr<T, I>> {
        let (pattern, values) = self.plan_product("plan_spgemm", a.into(), b.into(), most_entries)?;
        Ok(Csr { pattern, values, derivation: None })
    }

    /// As [`plan_spgemm`](Self::plan_spgemm), for two [`Bsr`] matrices with one block size.
    #[track_caller]
    pub fn plan_block_spgemm<'a, T: Value, I: Index>(
        &mut self,
        a: impl Into<SparseView<'a, T, I>>,
        b: impl Into<SparseView<'a, T, I>>,
    ) -> Result<Bsr<T, I>> {
        let a = a.into();
        let (pattern, values) = self.plan_product("plan_block_spgemm", a, b.into(), usize::MAX)?;
        Ok(Bsr { pattern, block_size: a.block_size, values, derivation: None })
    }

    #[track_caller]
    fn plan_product<T: Value, I: Index>(
        &self,
        call: &'static str,
        a: SparseView<'_, T, I>,
        b: SparseView<'_, T, I>,
        most_entries: usize,
    ) -> Result<(Arc<Pattern<I>>, Buffer<T>)> {
        Scope::check_may_read(call, Some(self.stream()))?;
        self.check_device(call, "a", a.pattern.device())?;
        self.check_device(call, "b", b.pattern.device())?;
        let (inner, other, size) = (a.cols(), b.rows(), a.block_size);
        ensure!(inner == other, InvalidArgument, "{call}: a has {inner} columns, but b has {other} rows");
        ensure!(size == b.block_size, InvalidArgument, "{call}: a has blocks of {size}, but b of {}", b.block_size);
        let limit = Limit::of::<T, I>(self.device(), size, most_entries);
        let (left, right) = (a.entries()?.pattern, b.entries()?.pattern);
        Planner::run(self.device(), call, |planner| {
            let (pattern, numeric) = plan(planner, left, right, limit)?;
            pattern.plans.keep(ProductPlan { factors: [a.signature(), b.signature()], numeric });
            let values = planner.zeros(pattern.nnz() * size * size)?;
            Ok((pattern, values))
        })
    }

    /// Enqueues `C = alpha·A·B + beta·C`, where `c` was [planned](Self::plan_spgemm) from these patterns. The
    /// coefficients behave as in [`spmv`](Self::spmv).
    ///
    /// # Order of summation
    /// The products `A[i][k]·B[k][j]` are rounded and added by rising `k`, from zero.
    #[track_caller]
    pub fn spgemm<'a, T: Value, I: Index>(
        &mut self,
        alpha: impl Into<Scalar<'a, T>>,
        a: impl Into<SparseView<'a, T, I>>,
        b: impl Into<SparseView<'a, T, I>>,
        beta: impl Into<Scalar<'a, T>>,
        c: impl Into<SparseMut<'a, T, I>>,
    ) -> Result<()> {
        let (alpha, a, b, beta, c) = (alpha.into(), a.into(), b.into(), beta.into(), c.into());
        for (name, pattern, count) in
            [("a", a.pattern, a.batches), ("b", b.pattern, b.batches), ("c", c.pattern, c.batches)]
        {
            self.check_device("spgemm", name, pattern.device())?;
            check_batches(("spgemm", name), count, 1)?;
        }
        self.check_scalar(("spgemm", "alpha"), alpha)?;
        self.check_scalar(("spgemm", "beta"), beta)?;
        let plan =
            c.pattern.plans.get::<ProductPlan<I>>().filter(|plan| plan.factors == [a.signature(), b.signature()]);
        let Some(plan) = plan else {
            return Err(error!(InvalidArgument, "spgemm: c was not made by plan_spgemm from the patterns of a and b"));
        };
        let values = c.values.slice(..c.pattern.nnz() * c.block_size * c.block_size)?;
        let operands = Operands { alpha, a, b, beta, c: c.pattern, values };
        self.enqueue("spgemm", |batch| match &plan.numeric {
            NumericPlan::Cpu(plan) => plan.multiply(batch, operands),
            NumericPlan::Gpu(plan) => plan.multiply(batch, operands),
        })
    }
}

fn plan<I: Index>(
    planner: &Planner,
    a: &Pattern<I>,
    b: &Pattern<I>,
    limit: Limit,
) -> Result<(Arc<Pattern<I>>, NumericPlan<I>)> {
    if indexing::is_cpu(planner) { cpu_pattern::plan(planner, a, b, limit) } else { gpu::plan(planner, a, b, limit) }
}

/// The pattern of A·B, or `None` if it would have more than `most` entries.
pub(crate) fn product_pattern<I: Index>(
    planner: &Planner,
    a: &Pattern<I>,
    b: &Pattern<I>,
    most: u64,
) -> Result<Option<Arc<Pattern<I>>>> {
    assert_eq!(a.cols, b.rows());
    let limit = Limit {
        values_per_entry: 1,
        index_bits: 8 * size_of::<I>(),
        by_index: most.min(I::LIMIT),
        by_memory: u64::MAX,
    };
    match plan(planner, a, b, limit) {
        Err(error) if error.kind() == ErrorKind::Overflow => Ok(None),
        planned => planned.map(|(pattern, _)| Some(pattern)),
    }
}

/// The most entries that a product may have.
#[derive(Clone, Copy)]
struct Limit {
    values_per_entry: u64,
    index_bits: usize,
    by_index: u64,
    by_memory: u64,
}

impl Limit {
    fn of<T, I: Index>(device: &Device, block_size: usize, most_entries: usize) -> Self {
        let values_per_entry = (block_size * block_size) as u64;
        let by_memory = device.memory() / (values_per_entry * size_of::<T>() as u64 + size_of::<I>() as u64);
        let by_index = (I::LIMIT / values_per_entry).min(most_entries as u64);
        Self { values_per_entry, index_bits: 8 * size_of::<I>(), by_index, by_memory }
    }

    /// The product has this many entries or more.
    fn check(self, entries: u64) -> Result<()> {
        let (count, bits) = (entries.saturating_mul(self.values_per_entry), self.index_bits);
        ensure!(
            entries <= self.by_index,
            Overflow,
            "the product has {count} entries or more, which overflow {bits}-bit indices"
        );
        ensure!(
            entries <= self.by_memory,
            OutOfMemory,
            "the product has {count} entries or more, too many for the device's memory"
        );
        Ok(())
    }
}

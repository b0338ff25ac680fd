//! The planned product behind SpGEMM's many steps.

use std::ffi::c_void;

use respar::{Index, Result, Value, foreign::Canonical};

use respar_runtime::fallible;

use crate::call::Call;
use crate::descriptors::{Layout, WRITE};
use crate::enums::resparOperation_t;

/// A and B, each with its operation.
pub(super) type Factors = [(resparOperation_t, Layout); 2];

pub(super) trait Planned {
    fn nnz(&self) -> usize;
    unsafe fn write_indices(&self, call: &Call, c: &Layout) -> Result<()>;
    unsafe fn multiply(
        &mut self, call: &mut Call, coefficients: [*const c_void; 2], factors: &Factors, c: &Layout,
    ) -> Result<()>;
}

struct Plan<T, I> {
    a: Canonical<T, I>,
    b: Canonical<T, I>,
    c: Canonical<T, I>,
}

pub(super) unsafe fn plan<T: Value, I: Index>(call: &mut Call, factors: &Factors) -> Result<Box<dyn Planned>> {
    let [(op_a, a), (op_b, b)] = factors;
    let ((a, left), (b, right)) = (a.canonical::<T, I>(call)?, b.canonical::<T, I>(call)?);
    let c = Canonical::of(&call.handle.plan_spgemm(op_a.on_csr(&left), op_b.on_csr(&right))?);
    Ok(Box::new(Plan { a, b, c }))
}

/// The products of two entries that the result is the sum of.
pub(super) unsafe fn count_terms<T: Value, I: Index>(call: &mut Call, factors: &Factors) -> Result<i64> {
    // The entries that a factor has at each inner index.
    let mut lengths = |a: &Layout, is_by_columns: bool| -> Result<Vec<i64>> {
        let (_, a) = a.canonical::<T, I>(call)?;
        let transposed = is_by_columns.then(|| call.handle.transpose(&a)).transpose()?;
        let offsets = call.handle.download(transposed.as_ref().unwrap_or(&a).row_offsets())?;
        fallible::collect(offsets.windows(2).map(|row| row[1].into() - row[0].into()))
    };
    let [(op_a, a), (op_b, b)] = factors;
    let (left, right) = (lengths(a, !op_a.transposes())?, lengths(b, op_b.transposes())?);
    Ok(left.iter().zip(right).map(|(left, right)| left.saturating_mul(right)).fold(0, i64::saturating_add))
}

impl<T: Value, I: Index> Planned for Plan<T, I> {
    fn nnz(&self) -> usize {
        self.c.nnz()
    }

    unsafe fn write_indices(&self, call: &Call, c: &Layout) -> Result<()> {
        c.export(call, &self.c)
    }

    unsafe fn multiply(
        &mut self, call: &mut Call, [alpha, beta]: [*const c_void; 2], factors: &Factors, c: &Layout,
    ) -> Result<()> {
        let ([(op_a, a), (op_b, b)], values) = (factors, c.values::<T>(call, 0, WRITE)?);
        let (alpha, beta) = (call.scalar::<T>(alpha)?, call.scalar::<T>(beta)?);
        let (a, b, mut c) = (a.csr(call, &mut self.a)?, b.csr(call, &mut self.b)?, self.c.with(call.handle, values)?);
        call.handle.spgemm(&alpha, op_a.on_csr(&a), op_b.on_csr(&b), &beta, &mut c)
    }
}

//! Keeping the large elements of a dense or a sparse matrix, and the way back to a dense one.

use respar::foreign::steps;
use respar::fused::{Expr, Formula};
use respar::{Buffer, Value};
use respar_dynamic::Typed;
use respar_runtime::ensure;

use super::matrices::Target;
use super::parameters::*;
use crate::descriptors::{Layout, READ, State, resparDnMatDescr};
use crate::enums::resparDirection_t::RESPAR_DIRECTION_ROW;
use crate::ops::dense::to_dense;
use crate::selection::{Selection, nowhere, number};
use crate::vendor;
use {Cut::*, Source::*};

calls! {
    call;
    /// Counts the elements that are not zero, in each row or column and in all.
    blocks [S D C Z] nnz(direction: Direction, m: Size, n: Size, descr: MatDescr, a: In<T>, lda: Size, counts: Out<Int>, total: Total) => {
        let a = descr.check_general().and(a.matrix((m, n), lda))?;
        Filter::<T>(Dense(if direction == RESPAR_DIRECTION_ROW { a } else { a.transposed() }), Zeros).count(call, counts, total)
    };
    enqueues [S D C Z] dense2csr(
        m: Size, n: Size, descr: MatDescr, a: In<T>, lda: Size, counts: In<Int>, values: Out<T>, offsets: Out<Int>, columns: Out<Int>,
    ) => Filter(Dense(counts.given(m.min(n)).and(a.matrix((m, n), lda))?), Zeros).write(call, descr.target(m, (values, offsets, columns))?, true);
    enqueues [S D C Z] dense2csc(
        m: Size, n: Size, descr: MatDescr, a: In<T>, lda: Size, counts: In<Int>, values: Out<T>, rows: Out<Int>, offsets: Out<Int>,
    ) => {
        let a = counts.given(m.min(n)).and(a.matrix((m, n), lda))?;
        Filter(Dense(a.transposed()), Zeros).write(call, descr.target(n, (values, offsets, rows))?, true)
    };
    enqueues [S D C Z] csr2dense(m: Size, n: Size, descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>, a: Out<T>, lda: Size)
        => spread::<T>(call, descr.csr([m, n, 0], (values, offsets, columns))?, a.matrix((m, n), lda)?);
    enqueues [S D C Z] csc2dense(m: Size, n: Size, descr: MatDescr, values: In<T>, rows: In<Int>, offsets: In<Int>, a: Out<T>, lda: Size)
        => spread::<T>(call, descr.csr([n, m, 0], (values, offsets, rows))?, a.matrix((m, n), lda)?.transposed());

    /// Counts the entries whose modulus exceeds the tolerance's real part.
    blocks [S D C Z] nnz_compress(m: Size, descr: MatDescr, values: In<T>, offsets: In<Int>, counts: Out<Int>, total: Total, tolerance: T) => {
        let (a, cut) = (descr.csr([m, 1, 0], (values, offsets, Array::absent()))?, up_to(tolerance)?);
        Filter(Sparse(counts.given(m).and_then(|_| a.counted(call))?), cut).count(call, counts, total)
    };
    enqueues [S D C Z] csr2csr_compress(
        m: Size, n: Size, descr: MatDescr, values_a: In<T>, columns_a: In<Int>, offsets_a: In<Int>, nnz: Size, counts: In<Int>,
        values_c: Out<T>, columns_c: Out<Int>, offsets_c: Out<Int>, tolerance: T,
    ) => {
        let a = counts.given(m).and(descr.csr([m, n, nnz], (values_a, offsets_a, columns_a)))?;
        Filter(Sparse(a), up_to(tolerance)?).write(call, descr.target(m, (values_c, offsets_c, columns_c))?, true)
    };

    sizes [H S D] pruneDense2csr_bufferSize<usize>, pruneDense2csr_bufferSizeExt<usize>(
        m: Size, n: Size, a: In<T>, lda: Size, threshold: In<T>, descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>,
    ) => a.matrix((m, n), lda);
    /// Counts the elements whose modulus exceeds the threshold.
    blocks [H S D] pruneDense2csrNnz(
        m: Size, n: Size, a: In<T>, lda: Size, threshold: Scalar<T>, descr: MatDescr, offsets: Out<Int>, total: Total, buffer: Work,
    ) => Filter(Dense(a.matrix((m, n), lda)?), Threshold(threshold)).give_offsets(call, descr, (offsets, total));
    enqueues [H S D] pruneDense2csr(
        m: Size, n: Size, a: In<T>, lda: Size, threshold: Scalar<T>, descr: MatDescr, values: Out<T>, offsets: In<Int>,
        columns: Out<Int>, buffer: Work,
    ) => Filter(Dense(a.matrix((m, n), lda)?), Threshold(threshold)).write(call, descr.target(m, (values, offsets, columns))?, false);

    sizes [H S D] pruneDense2csrByPercentage_bufferSize<usize>, pruneDense2csrByPercentage_bufferSizeExt<usize>(
        m: Size, n: Size, a: In<T>, lda: Size, percentage: f64, descr: MatDescr, values: In<T>, offsets: In<Int>,
        columns: In<Int>, info: Info,
    ) => smallest::<T>(percentage).and(a.matrix((m, n), lda));
    /// The threshold is the least modulus that this percentage of the elements do not exceed.
    blocks [H S D] pruneDense2csrNnzByPercentage(
        m: Size, n: Size, a: In<T>, lda: Size, percentage: f64, descr: MatDescr, offsets: Out<Int>, total: Total,
        info: Info, buffer: Work,
    ) => Filter::<T>(Dense(a.matrix((m, n), lda)?), smallest(percentage)?).give_offsets(call, descr, (offsets, total));
    enqueues [H S D] pruneDense2csrByPercentage(
        m: Size, n: Size, a: In<T>, lda: Size, percentage: f64, descr: MatDescr, values: Out<T>, offsets: In<Int>,
        columns: Out<Int>, info: Info, buffer: Work,
    ) => Filter(Dense(a.matrix((m, n), lda)?), smallest(percentage)?).write(call, descr.target(m, (values, offsets, columns))?, false);

    sizes [H S D] pruneCsr2csr_bufferSize<usize>, pruneCsr2csr_bufferSizeExt<usize>(
        m: Size, n: Size, nnz: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        threshold: In<T>, descr_c: MatDescr, values_c: In<T>, offsets_c: In<Int>, columns_c: In<Int>,
    ) => descr_a.csr([m, n, nnz], (values_a, offsets_a, columns_a));
    blocks [H S D] pruneCsr2csrNnz(
        m: Size, n: Size, nnz: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        threshold: Scalar<T>, descr_c: MatDescr, offsets_c: Out<Int>, total: Total, buffer: Work,
    ) => {
        let a = descr_a.csr([m, n, nnz], (values_a, offsets_a, columns_a))?;
        Filter(Sparse(a), Threshold(threshold)).give_offsets(call, descr_c, (offsets_c, total))
    };
    enqueues [H S D] pruneCsr2csr(
        m: Size, n: Size, nnz: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        threshold: Scalar<T>, descr_c: MatDescr, values_c: Out<T>, offsets_c: In<Int>, columns_c: Out<Int>, buffer: Work,
    ) => {
        let a = descr_a.csr([m, n, nnz], (values_a, offsets_a, columns_a))?;
        Filter(Sparse(a), Threshold(threshold)).write(call, descr_c.target(m, (values_c, offsets_c, columns_c))?, false)
    };

    sizes [H S D] pruneCsr2csrByPercentage_bufferSize<usize>, pruneCsr2csrByPercentage_bufferSizeExt<usize>(
        m: Size, n: Size, nnz: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        percentage: f64, descr_c: MatDescr, values_c: In<T>, offsets_c: In<Int>, columns_c: In<Int>, info: Info,
    ) => smallest::<T>(percentage).and(descr_a.csr([m, n, nnz], (values_a, offsets_a, columns_a)));
    blocks [H S D] pruneCsr2csrNnzByPercentage(
        m: Size, n: Size, nnz: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        percentage: f64, descr_c: MatDescr, offsets_c: Out<Int>, total: Total, info: Info, buffer: Work,
    ) => {
        let a = descr_a.csr([m, n, nnz], (values_a, offsets_a, columns_a))?;
        Filter::<T>(Sparse(a.counted(call)?), smallest(percentage)?).give_offsets(call, descr_c, (offsets_c, total))
    };
    enqueues [H S D] pruneCsr2csrByPercentage(
        m: Size, n: Size, nnz: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        percentage: f64, descr_c: MatDescr, values_c: Out<T>, offsets_c: In<Int>, columns_c: Out<Int>, info: Info, buffer: Work,
    ) => {
        let a = descr_a.csr([m, n, nnz], (values_a, offsets_a, columns_a))?;
        Filter(Sparse(a.counted(call)?), smallest(percentage)?).write(call, descr_c.target(m, (values_c, offsets_c, columns_c))?, false)
    };
}

unsafe fn spread<T: Value + Typed>(call: &mut Call, a: Layout, dense: resparDnMatDescr) -> Result<()> {
    let mut a = State::for_one_call(a.counted(call)?);
    to_dense::<T, Int>(call, &mut a, &dense)
}

enum Source {
    Dense(resparDnMatDescr),
    Sparse(Layout),
}

/// What is left out.
enum Cut<T> {
    Zeros,
    UpTo(f64),
    Threshold(Scalar<T>),
    /// A fraction of all.
    Smallest(f64),
}

fn up_to<T: Value>(tolerance: T) -> Result<Cut<T>> {
    let tolerance: f64 = tolerance.real_part().into();
    ensure!(tolerance >= 0.0, InvalidArgument, "tolerance is {tolerance}, but must be zero or more");
    Ok(UpTo(tolerance))
}

fn smallest<T>(percentage: f64) -> Result<Cut<T>> {
    ensure!(
        (0.0..=100.0).contains(&percentage),
        InvalidArgument,
        "percentage is {percentage}, but must be from 0 to 100"
    );
    Ok(Smallest(percentage / 100.0))
}

/// A matrix's elements, which count as one list by rows.
struct Filter<T>(Source, Cut<T>);

struct Kept {
    selection: Selection<Int>,
    offsets: Buffer<Int>,
}

fn modulus<T: Typed>(value: Expr<'_, T>) -> Expr<'_, f64> {
    value.cast::<T::Sum>().abs().cast()
}

impl<T: Typed> Filter<T> {
    fn rows(&self) -> usize {
        match &self.0 {
            Dense(a) => a.shape.0,
            Sparse(a) => a.blocks.0,
        }
    }

    /// The array of values, and the length of the list.
    unsafe fn values(&self, call: &Call) -> Result<(Buffer<T>, usize)> {
        match &self.0 {
            Dense(a @ resparDnMatDescr { shape: (rows, cols), .. }) => {
                ensure!(
                    rows * cols <= Int::MAX as usize,
                    Overflow,
                    "the matrix is {rows} × {cols}, but may have only 2^31 - 1 elements"
                );
                Ok((a.borrow(call, None, READ)?.0, rows * cols))
            }
            Sparse(a) => Ok((a.values(call, 0, READ)?, a.nnz)),
        }
    }

    fn value<'f>(&self, f: &'f Formula, values: &Buffer<T>) -> Expr<'f, T> {
        let Dense(a) = &self.0 else { return f.load(values) };
        let cols = f.value(a.shape.1 as u64);
        f.gather(values, a.place(f.index() / cols, f.index() % cols))
    }

    /// One element, which is read on the device.
    unsafe fn threshold(&self, call: &mut Call, (values, len): &(Buffer<T>, usize)) -> Result<Buffer<f64>> {
        let mut threshold = steps::scratch::<f64>(call.handle, 1)?;
        match self.1 {
            Zeros => {}
            UpTo(tolerance) => call.handle.fill(tolerance, &mut threshold)?,
            Threshold(given) if call.has_device_scalars => {
                let given = call.borrow::<T>((given.pointer(), "threshold"), 0, 1, READ)?;
                call.handle.on_scalars("widen", |f| f.store(&mut threshold, f.scalar(&given).cast::<f64>()))?;
            }
            Threshold(given) => {
                let given = given.pointer().cast::<T>().read_unaligned();
                call.handle.on_scalars("widen", |f| f.store(&mut threshold, f.value(given).cast::<f64>()))?;
            }
            Smallest(_) if *len == 0 => {}
            Smallest(fraction) => {
                let mut moduli = steps::scratch::<f64>(call.handle, *len)?;
                call.handle.for_each("find moduli", *len, |f| f.store(&mut moduli, modulus(self.value(f, values))))?;
                // Numbers that are not negative have the order of their bits.
                let sorted = steps::sort::<i64>(call.handle, moduli.view().reinterpret(), 1 << 63)?.keys;
                let rank = ((*len as f64 * fraction).ceil() as usize).clamp(1, *len) - 1;
                call.handle.copy(sorted.slice(rank..=rank)?.reinterpret::<f64>(), &mut threshold)?;
            }
        }
        Ok(threshold)
    }

    unsafe fn select(&self, call: &mut Call) -> Result<Kept> {
        let list = self.values(call)?;
        let threshold = self.threshold(call, &list)?;
        // hipSPARSE drops what would be subnormal in single precision from a sparse matrix.
        let least = if vendor::is_hipsparse() && matches!(self.0, Sparse(_)) {
            f32::MIN_POSITIVE.into()
        } else {
            f64::NEG_INFINITY
        };
        let selection = Selection::new(call.handle, list.1, &|f| match (&self.1, modulus(self.value(f, &list.0))) {
            (Zeros, size) => !size.is_zero(),
            (_, size) => size.gt(f.scalar(&threshold).max(f.value(least))),
        })?;
        let offsets = match &self.0 {
            Dense(a) => selection.offsets(call.handle, a.shape.0, &|f, row| row * number(f, a.shape.1)),
            Sparse(a) => {
                let starts = a.indices::<Int>(call, 0, 0)?;
                selection.offsets(call.handle, a.blocks.0, &|f, _| f.load(&starts) - number(f, a.base as usize))
            }
        }?;
        Ok(Kept { selection, offsets })
    }

    /// Writes how many each row keeps.
    unsafe fn count(&self, call: &mut Call, counts: Array<Int>, total: Total) -> Result<()> {
        let rows = self.rows();
        total.deliver(call, &|call| {
            let (mut counts, offsets) = (counts.write(call, rows)?, self.select(call)?.offsets);
            let (starts, ends) = (offsets.slice(..rows)?, offsets.slice(1..)?);
            call.handle.for_each("count entries", rows, |f| f.store(&mut counts, f.load(ends) - f.load(starts)))?;
            Ok(offsets)
        })
    }

    unsafe fn give_offsets(&self, call: &mut Call, descr: MatDescr, outputs: (Array<Int>, Total)) -> Result<()> {
        outputs.0.given(self.rows())?;
        descr.give_offsets(call, outputs, &|call| Ok(self.select(call)?.offsets))
    }

    unsafe fn write(&self, call: &mut Call, to: Target<T>, writes_offsets: bool) -> Result<()> {
        let (Kept { selection, offsets }, count) = call.counting(&|call| self.select(call), |kept| &kept.offsets)?;
        let ((from, len), mut values, mut columns) =
            (self.values(call)?, to.values.write(call, count)?, to.columns.write(call, count)?);
        if writes_offsets {
            to.offsets.store_offsets(call, offsets.view(), to.base)?;
        }
        if count == 0 {
            return Ok(());
        }
        // The caller has made room for what an earlier call counted, and the values may have changed since.
        let stated = to.offsets.read(call, self.rows() + 1)?;
        let end = stated.slice(self.rows()..)?;
        let given = if let Sparse(a) = &self.0 { Some((a.indices::<Int>(call, 1, 0)?, a.base as usize)) } else { None };
        call.handle.for_each("keep entries", len, |f| {
            let column = match &given {
                Some((columns, base)) => f.load(columns) - number(f, *base),
                None => f.index().cast::<Int>() % number(f, len / self.rows().max(1)),
            };
            let (base, place) = (number(f, to.base as usize), selection.place(f));
            let place = (place + base).lt(f.scalar(end)).select(place, nowhere(f));
            steps::scatter(f, columns.view_mut(), place, column + base);
            steps::scatter(f, values.view_mut(), place, self.value(f, &from));
        })
    }
}

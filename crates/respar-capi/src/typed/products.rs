//! A sparse matrix times a dense vector or matrix.

use respar::foreign::steps;
use respar::{Buffer, Value};
use respar_dynamic::Typed;
use respar_runtime::{ensure, error};

use super::matrices::Target;
use super::objects::Hybrid;
use super::parameters::*;
use crate::descriptors::{Layout, READ, Rows, Snapshot, State, WRITE, resparDnMatDescr};
use crate::enums::resparIndexBase_t::RESPAR_INDEX_BASE_ZERO;
use crate::enums::resparOperation_t::RESPAR_OPERATION_NON_TRANSPOSE as PLAIN;
use crate::ops::{spmm::SpMM, spmv::SpMV};
use crate::selection::{nowhere, number, tabulate};

calls! {
    call;
    /// y = alpha * op(A) * x + beta * y
    enqueues [S D C Z] csrmv(
        op: Operation, m: Size, n: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr, values: In<T>, offsets: In<Int>,
        columns: In<Int>, x: In<T>, beta: Scalar<T>, y: Out<T>,
    ) => by_vector(call, [alpha, beta], (op, descr.csr([m, n, nnz], (values, offsets, columns))?), [x, y]);
    enqueues [S D C Z] bsrmv(
        direction: Direction, op: Operation, mb: Size, nb: Size, nnzb: Size, alpha: Scalar<T>, descr: MatDescr, values: In<T>,
        offsets: In<Int>, columns: In<Int>, block_dim: Size, x: In<T>, beta: Scalar<T>, y: Out<T>,
    ) => {
        let a = descr.bsr([mb, nb, nnzb], direction.block(block_dim, block_dim), (values, offsets, columns))?;
        by_vector(call, [alpha, beta], (op, a), [x, y])
    };
    /// As bsrmv, for only the rows of blocks that the mask lists. Each has its own start and end, and they share no block.
    enqueues [S D C Z] bsrxmv(
        direction: Direction, op: Operation, mask_size: Size, mb: Size, nb: Size, nnzb: Size, alpha: Scalar<T>,
        descr: MatDescr, values: In<T>, mask: In<Int>, starts: In<Int>, ends: In<Int>, columns: In<Int>, block_dim: Size,
        x: In<T>, beta: Scalar<T>, y: Out<T>,
    ) => {
        let a = descr.bsr([mb, nb, nnzb], direction.block(block_dim, block_dim), (values, starts, columns))?;
        by_vector_in_part(call, [alpha, beta], (op, a), (mask_size, [mask, starts, ends]), [x, y])
    };

    /// C = alpha * op(A) * B + beta * C. A has m rows and k columns, and the dense matrices are stored by columns.
    enqueues [S D C Z] csrmm(
        op: Operation, m: Size, n: Size, k: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr, values: In<T>,
        offsets: In<Int>, columns: In<Int>, b: In<T>, ldb: Size, beta: Scalar<T>, c: Out<T>, ldc: Size,
    ) => by_matrix(call, [alpha, beta], [op, PLAIN], descr.csr([m, k, nnz], (values, offsets, columns))?, n, [(b, ldb), (c, ldc)]);
    enqueues [S D C Z] csrmm2(
        op_a: Operation, op_b: Operation, m: Size, n: Size, k: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr,
        values: In<T>, offsets: In<Int>, columns: In<Int>, b: In<T>, ldb: Size, beta: Scalar<T>, c: Out<T>, ldc: Size,
    ) => by_matrix(call, [alpha, beta], [op_a, op_b], descr.csr([m, k, nnz], (values, offsets, columns))?, n, [(b, ldb), (c, ldc)]);
    enqueues [S D C Z] bsrmm(
        direction: Direction, op_a: Operation, op_b: Operation, mb: Size, n: Size, kb: Size, nnzb: Size, alpha: Scalar<T>,
        descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>, block_dim: Size, b: In<T>, ldb: Size,
        beta: Scalar<T>, c: Out<T>, ldc: Size,
    ) => {
        let a = descr.bsr([mb, kb, nnzb], direction.block(block_dim, block_dim), (values, offsets, columns))?;
        by_matrix(call, [alpha, beta], [op_a, op_b], a, n, [(b, ldb), (c, ldc)])
    };
    /// C = alpha * A * B + beta * C, for a dense A, and a B of compressed columns that count from zero
    enqueues [S D C Z] gemmi(
        m: Size, n: Size, k: Size, nnz: Size, alpha: Scalar<T>, a: In<T>, lda: Size, values: In<T>, offsets: In<Int>,
        rows: In<Int>, beta: Scalar<T>, c: Out<T>, ldc: Size,
    ) => {
        let transposed = MatDescr::general(RESPAR_INDEX_BASE_ZERO).csr([n, k, nnz], (values, offsets, rows))?;
        let dense = [a.matrix((m, k), lda)?, c.matrix((m, n), ldc)?].map(resparDnMatDescr::transposed);
        multiply(call, [alpha, beta], [PLAIN; 2], transposed, dense)
    };

    /// Packs a copy of the matrix. It blocks. The partition makes no difference.
    blocks [S D C Z] csr2hyb(
        m: Size, n: Size, descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>, hyb: HybMat, width: Int,
        partition: HybPartition,
    ) => {
        let is_valid = width >= 0 || partition != HybPartition::RESPAR_HYB_PARTITION_USER;
        ensure!(is_valid, InvalidArgument, "width is {width}, but cannot be negative");
        let a = descr.csr([m, n, 0], (values, offsets, columns))?.counted(call)?;
        call.plan(|call| Hybrid::pack::<T>(call, a)).map(|packed| hyb.0.matrix = Some(packed))
    };
    enqueues [S D C Z] hybmv(op: Operation, alpha: Scalar<T>, descr: MatDescr, hyb: HybMat, x: In<T>, beta: Scalar<T>, y: Out<T>)
        => descr.check_general().and(Hybrid::of(hyb))?.multiply(call, [alpha, beta], op, [x, y]);
    enqueues [S D C Z] hyb2csr(descr: MatDescr, hyb: HybMat, values: Out<T>, offsets: Out<Int>, columns: Out<Int>)
        => Hybrid::of(hyb)?.unpack(call, descr.target(0, (values, offsets, columns))?);
}

unsafe fn by_vector<T: Typed>(
    call: &mut Call, [alpha, beta]: [Scalar<T>; 2], (op, a): (Operation, Layout), [x, y]: [Array<T>; 2],
) -> Result<()> {
    let ((rows, cols), alpha, beta) = (op.on_shape(a.shape()), alpha.pointer(), beta.pointer());
    SpMV { op, alpha, beta, x: x.vector(cols)?, y: y.vector(rows)? }.enqueue(call, &mut State::for_one_call(a))
}

unsafe fn by_matrix<T: Typed>(
    call: &mut Call, coefficients: [Scalar<T>; 2], ops: [Operation; 2], a: Layout, cols: usize,
    [(b, ldb), (c, ldc)]: [(Array<T>, usize); 2],
) -> Result<()> {
    let (rows, inner) = ops[0].on_shape(a.shape());
    multiply(call, coefficients, ops, a, [b.matrix(ops[1].on_shape((inner, cols)), ldb)?, c.matrix((rows, cols), ldc)?])
}

unsafe fn multiply<T>(
    call: &mut Call, [alpha, beta]: [Scalar<T>; 2], [op_a, op_b]: [Operation; 2], a: Layout,
    [b, c]: [resparDnMatDescr; 2],
) -> Result<()> {
    SpMM { op_a, op_b, alpha: alpha.pointer(), beta: beta.pointer(), b, c }.enqueue(call, &mut State::for_one_call(a))
}

/// Copies the chosen rows into a matrix of their own, and their part of y into a vector.
unsafe fn by_vector_in_part<T: Value + Typed>(
    call: &mut Call, [alpha, beta]: [Scalar<T>; 2], (op, a): (Operation, Layout),
    (count, [mask, starts, ends]): (usize, [Array<Int>; 3]), [x, y]: [Array<T>; 2],
) -> Result<()> {
    let (base, size, area, (rows, cols)) = (a.base as usize, a.block.rows, a.block.area(), a.shape());
    ensure!(op == PLAIN, Unsupported, "op must be NON_TRANSPOSE");
    ensure!(count <= a.blocks.0, InvalidArgument, "the mask has {count} rows, but the matrix only {}", a.blocks.0);
    let (alpha, beta) = (call.scalar::<T>(alpha.pointer())?, call.scalar::<T>(beta.pointer())?);
    let (mask, starts, ends) = (mask.read(call, count)?, starts.read(call, a.blocks.0)?, ends.read(call, a.blocks.0)?);
    let (columns, values) = (a.indices::<Int>(call, 1, 0)?, a.values::<T>(call, 0, READ)?);
    let (x, mut y, handle) = (x.read(call, cols)?, y.write(call, rows)?, &mut *call.handle);
    if count == 0 {
        return Ok(());
    }
    let chosen = tabulate::<Int>(handle, "choose rows", count, &|f, _| f.load(&mask) - number(f, base))?;
    let mut offsets = tabulate::<Int>(handle, "measure rows", count + 1, &|f, at| {
        f.gather(&ends, f.gather(&chosen, at)) - f.gather(&starts, f.gather(&chosen, at))
    })?;
    steps::scan(handle, &mut offsets)?;
    let places = steps::expand(handle, offsets.view(), a.nnz)?;
    let blocks = tabulate::<Int>(handle, "find blocks", a.nnz, &|f, at| {
        let (place, end) = (f.load(&places), f.gather(&offsets, number::<Int>(f, count)));
        let block = f.gather(&starts, f.gather(&chosen, place)) - number(f, base) + at - f.gather(&offsets, place);
        at.lt(end).select(block, nowhere(f))
    })?;
    let columns =
        tabulate::<Int>(handle, "find columns", a.nnz, &|f, _| f.gather(&columns, f.load(&blocks)) - number(f, base))?;
    let Rows { offsets, columns, sources } = Rows::of_blocks(handle, [offsets, columns], a.block)?;
    let sources = tabulate::<Int>(handle, "find values", values.len(), &|f, at| {
        let (source, area) = (sources.as_ref().map_or(at, |sources| f.load(sources)), number(f, area));
        source.lt(0).select(source, f.gather(&blocks, source / area) * area + source % area)
    })?;
    let part = Rows { offsets, columns, sources: Some(sources) }.into_structure((count * size, cols), values.len())?;

    let elements = tabulate::<Int>(handle, "find elements", count * size, &|f, at| {
        f.gather(&chosen, at / number(f, size)) * number(f, size) + at % number(f, size)
    })?;
    let mut own = steps::scratch::<T>(handle, elements.len())?;
    handle.for_each("pick elements", elements.len(), |f| f.store(&mut own, f.gather(&y, f.load(&elements))))?;
    handle.spmv(
        &alpha,
        part.live_rows(handle.stream(), false, false)?.with(values.view(), false)?,
        &x,
        &beta,
        &mut own,
    )?;
    handle.for_each("put elements back", elements.len(), |f| {
        steps::scatter(f, y.view_mut(), f.load(&elements), f.load(&own))
    })
}

impl Hybrid {
    fn of(hyb: HybMat<'_>) -> Result<&Self> {
        hyb.0.matrix.as_ref().ok_or_else(|| error!(InvalidArgument, "hyb has not been through csr2hyb"))
    }

    unsafe fn pack<T: Value + Typed>(call: &mut Call, a: Layout) -> Result<Self> {
        let mut pattern = a.pattern(call)?;
        let (a, mut values) = (a.matrix(call, &mut *pattern)?, steps::scratch::<T>(call.handle, pattern.nnz())?);
        call.handle.copy(a.typed::<T, Int>()?.values(), &mut values)?;
        Ok(Self {
            snapshot: Snapshot { packed: a.pack(call.handle, PLAIN.into())?, pattern },
            values: Box::new(values),
        })
    }

    unsafe fn multiply<T: Typed>(
        &self, call: &mut Call, coefficients: [Scalar<T>; 2], op: Operation, [x, y]: [Array<T>; 2],
    ) -> Result<()> {
        ensure!(op == PLAIN, Unsupported, "op must be NON_TRANSPOSE");
        let (coefficients, (rows, cols)) =
            (call.coefficients(T::TYPE, coefficients.map(|it| it.pointer().into()))?, self.snapshot.packed.shape());
        let (x, mut y) = (x.vector(cols)?.array(call, READ)?, y.vector(rows)?.array(call, WRITE)?);
        self.snapshot.packed.multiply(call.handle, &coefficients, &x, &mut y)
    }

    unsafe fn unpack<T: Typed>(&self, call: &mut Call, to: Target<T>) -> Result<()> {
        let values = self
            .values
            .downcast_ref::<Buffer<T>>()
            .ok_or_else(|| error!(InvalidArgument, "hyb has values of another type"))?;
        let ([offsets, columns], mut out) =
            (self.snapshot.pattern.index_bytes().map(respar::View::reinterpret), to.values.write(call, values.len())?);
        to.columns.given(values.len())?;
        to.offsets.store_offsets(call, offsets, to.base)?;
        to.columns.store(call, columns, to.base)?;
        call.handle.copy(values, &mut out)
    }
}

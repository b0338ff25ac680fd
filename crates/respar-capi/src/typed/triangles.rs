//! Triangular solves. Each takes the matrix's current values.

use respar::Value;
use respar_dynamic::Typed;
use respar_runtime::ensure;

use super::matrices::Arrays;
use super::objects::give_zero_pivot;
use super::parameters::*;
use crate::descriptors::{Layout, WRITE, resparDnMatDescr};
use crate::enums::resparOperation_t::RESPAR_OPERATION_NON_TRANSPOSE as PLAIN;
use crate::ops::triangular_plan::{Analysis, System};

calls! {
    call;
    /// The lowest row, or row of blocks, whose diagonal is missing, or was zero in the last solve. It blocks.
    blocks [X] csrsv2_zeroPivot, csrsm2_zeroPivot, bsrsv2_zeroPivot, bsrsm2_zeroPivot(info: Info, position: Answer<Int>)
        => give_zero_pivot(call, position, &|call| info.triangles.last().map_or(Ok(None), |it| {
            Ok(it.zero_pivot(call)?.map(|row| row / it.a.block.rows + it.a.base as usize))
        }));

    sizes [S D C Z] csrsv2_bufferSize<Int>, csrsv2_bufferSizeExt<usize>(
        op: Operation, m: Size, nnz: Size, descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>, info: Info,
    ) => csr(descr, [m, nnz], (values, offsets, columns));
    blocks [S D C Z] csrsv2_analysis(
        op: Operation, m: Size, nnz: Size, descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>, info: Info,
        policy: SolvePolicy, buffer: Work,
    ) => analyse(call, info, op, &csr(descr, [m, nnz], (values.unread(), offsets, columns))?);
    /// Solves op(A) * x = alpha * b.
    enqueues [S D C Z] csrsv2_solve(
        op: Operation, m: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr, values: In<T>, offsets: In<Int>,
        columns: In<Int>, info: Info, b: In<T>, x: Out<T>, policy: SolvePolicy, buffer: Work,
    ) => solve(call, info, [op, PLAIN], alpha, csr(descr, [m, nnz], (values, offsets, columns))?, 1, [(b, m), (x, m)]);

    sizes [S D C Z] csrsm2_bufferSizeExt<usize>(
        algorithm: Int, op_a: Operation, op_b: Operation, m: Size, n: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr,
        values: In<T>, offsets: In<Int>, columns: In<Int>, b: In<T>, ldb: Size, info: Info, policy: SolvePolicy,
    ) => b.matrix(op_b.on_shape((m, n)), ldb).and(csr(descr, [m, nnz], (values, offsets, columns)));
    blocks [S D C Z] csrsm2_analysis(
        algorithm: Int, op_a: Operation, op_b: Operation, m: Size, n: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr,
        values: In<T>, offsets: In<Int>, columns: In<Int>, b: In<T>, ldb: Size, info: Info, policy: SolvePolicy, buffer: Work,
    ) => analyse(call, info, op_a, &b.matrix(op_b.on_shape((m, n)), ldb).and(csr(descr, [m, nnz], (values.unread(), offsets, columns)))?);
    /// Solves op(A) * op(X) = alpha * op(B), and leaves X in B.
    enqueues [S D C Z] csrsm2_solve(
        algorithm: Int, op_a: Operation, op_b: Operation, m: Size, n: Size, nnz: Size, alpha: Scalar<T>, descr: MatDescr,
        values: In<T>, offsets: In<Int>, columns: In<Int>, b: Out<T>, ldb: Size, info: Info, policy: SolvePolicy, buffer: Work,
    ) => solve(call, info, [op_a, op_b], alpha, csr(descr, [m, nnz], (values, offsets, columns))?, n, [(b, ldb); 2]);

    sizes [S D C Z] bsrsv2_bufferSize<Int>, bsrsv2_bufferSizeExt<usize>(
        direction: Direction, op: Operation, mb: Size, nnzb: Size, descr: MatDescr, values: In<T>, offsets: In<Int>,
        columns: In<Int>, block_dim: Size, info: Info,
    ) => bsr(descr, direction, [mb, nnzb, block_dim], (values, offsets, columns));
    blocks [S D C Z] bsrsv2_analysis(
        direction: Direction, op: Operation, mb: Size, nnzb: Size, descr: MatDescr, values: In<T>, offsets: In<Int>,
        columns: In<Int>, block_dim: Size, info: Info, policy: SolvePolicy, buffer: Work,
    ) => analyse(call, info, op, &bsr(descr, direction, [mb, nnzb, block_dim], (values.unread(), offsets, columns))?);
    enqueues [S D C Z] bsrsv2_solve(
        direction: Direction, op: Operation, mb: Size, nnzb: Size, alpha: Scalar<T>, descr: MatDescr, values: In<T>,
        offsets: In<Int>, columns: In<Int>, block_dim: Size, info: Info, b: In<T>, x: Out<T>, policy: SolvePolicy, buffer: Work,
    ) => {
        let a = bsr(descr, direction, [mb, nnzb, block_dim], (values, offsets, columns))?;
        solve(call, info, [op, PLAIN], alpha, a, 1, [(b, a.shape().0), (x, a.shape().0)])
    };

    sizes [S D C Z] bsrsm2_bufferSize<Int>, bsrsm2_bufferSizeExt<usize>(
        direction: Direction, op_a: Operation, op_x: Operation, mb: Size, n: Size, nnzb: Size, descr: MatDescr, values: In<T>,
        offsets: In<Int>, columns: In<Int>, block_dim: Size, info: Info,
    ) => bsr(descr, direction, [mb, nnzb, block_dim], (values, offsets, columns));
    blocks [S D C Z] bsrsm2_analysis(
        direction: Direction, op_a: Operation, op_x: Operation, mb: Size, n: Size, nnzb: Size, descr: MatDescr, values: In<T>,
        offsets: In<Int>, columns: In<Int>, block_dim: Size, info: Info, policy: SolvePolicy, buffer: Work,
    ) => analyse(call, info, op_a, &bsr(descr, direction, [mb, nnzb, block_dim], (values.unread(), offsets, columns))?);
    /// Solves op(A) * op(X) = alpha * op(B).
    enqueues [S D C Z] bsrsm2_solve(
        direction: Direction, op_a: Operation, op_x: Operation, mb: Size, n: Size, nnzb: Size, alpha: Scalar<T>,
        descr: MatDescr, values: In<T>, offsets: In<Int>, columns: In<Int>, block_dim: Size, info: Info, b: In<T>, ldb: Size,
        x: Out<T>, ldx: Size, policy: SolvePolicy, buffer: Work,
    ) => {
        let a = bsr(descr, direction, [mb, nnzb, block_dim], (values, offsets, columns))?;
        solve(call, info, [op_a, op_x], alpha, a, n, [(b, ldb), (x, ldx)])
    };
}

fn csr<T: Typed>(descr: MatDescr, [rows, nnz]: [usize; 2], arrays: Arrays<T>) -> Result<Layout> {
    descr.or_triangular().csr([rows, rows, nnz], arrays)
}

fn bsr<T: Typed>(
    descr: MatDescr, direction: Direction, [rows, nnz, size]: [usize; 3], arrays: Arrays<T>,
) -> Result<Layout> {
    descr.or_triangular().bsr([rows, rows, nnz], direction.block(size, size), arrays)
}

unsafe fn analyse(call: &Call, info: Info, op: Operation, a: &Layout) -> Result<()> {
    let new = Analysis::of_pattern(call, op, a)?;
    info.triangles.retain(|old| !old.serves(op, a) && old.a.check_like("", a).is_ok());
    info.triangles.push(new);
    Ok(())
}

unsafe fn solve<T: Value + Typed>(
    call: &mut Call, info: Info, [op_a, op_x]: [Operation; 2], alpha: Scalar<T>, a: Layout, cols: usize,
    operands: [(Array<T>, usize); 2],
) -> Result<()> {
    let [b, x] = operands.map(|(array, leading)| array.matrix(op_x.on_shape((a.shape().0, cols)), leading));
    let [b, x] = [b?, x?].map(|stored| if op_x.transposes() { stored.transposed() } else { stored });
    ensure!(!info.triangles.is_empty() || a.blocks.0 == 0, InvalidArgument, "info has not been through an analysis");
    // The vendors' analyses hold for either kind of diagonal, so a program may change that afterwards.
    match info.triangles.iter().position(|it| it.serves(op_a, &a)) {
        Some(at) => info.triangles[at..].rotate_left(1),
        None => analyse(call, info, op_a, &a)?,
    }
    let (analysis, alpha) = (info.triangles.last_mut().expect("one serves"), alpha.pointer());
    if !(op_x.conjugates() && T::TYPE.is_complex()) {
        return analysis.solve(call, &System { op_a, op_b: PLAIN, alpha, a, b, x });
    }
    conjugate::<T>(call, &b, &x)?;
    analysis.solve(call, &System { op_a, op_b: PLAIN, alpha, a, b: x, x })?;
    conjugate::<T>(call, &x, &x)
}

unsafe fn conjugate<T: Value>(call: &mut Call, from: &resparDnMatDescr, to: &resparDnMatDescr) -> Result<()> {
    let mut out = to.borrow::<T>(call, None, WRITE)?;
    let (given, (rows, cols)) =
        (from.borrow::<T>(call, None, crate::descriptors::READ)?.apart_from(call, &out)?, to.shape);
    call.handle.for_each("conjugate", rows * cols, |f| {
        let (row, column) = (f.index() / f.value(cols as u64), f.index() % f.value(cols as u64));
        let element = f.gather(&given.0, from.place(row, column)).conj();
        respar::foreign::steps::scatter(f, out.0.view_mut(), to.place(row, column).cast::<i64>(), element);
    })
}

//! Conversions between blocks of any two shapes. CSR has blocks of one element.

use respar::foreign::steps::{self, Sorted};
use respar::{Buffer, Value};
use respar_dynamic::Typed;

use super::matrices::Target;
use super::parameters::*;
use crate::descriptors::{Block, Layout, READ, Rows};
use crate::selection::{Selection, capped, number, tabulate};

calls! {
    call;
    blocks [X] csr2bsrNnz(
        direction: Direction, m: Size, n: Size, descr_a: MatDescr, offsets_a: In<Int>, columns_a: In<Int>, block_dim: Size,
        descr_c: MatDescr, offsets_c: Out<Int>, total: Total,
    ) => {
        let (a, block) = (descr_a.csr::<T>([m, n, 0], (Array::absent(), offsets_a, columns_a))?, direction.block(block_dim, block_dim)?);
        count_blocks(call, a, block, descr_c, (offsets_c, total))
    };
    /// The last row and column of blocks are filled up with zeros.
    enqueues [S D C Z] csr2bsr(
        direction: Direction, m: Size, n: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        block_dim: Size, descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>, columns_c: Out<Int>,
    ) => {
        let (a, c) = (descr_a.csr([m, n, 0], (values_a, offsets_a, columns_a))?, descr_c.target(m, (values_c, offsets_c, columns_c))?);
        into_blocks(call, a, direction.block(block_dim, block_dim)?, c)
    };

    sizes [S D C Z] csr2gebsr_bufferSize<Int>, csr2gebsr_bufferSizeExt<usize>(
        direction: Direction, m: Size, n: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        block_rows: Size, block_cols: Size,
    ) => direction.block(block_rows, block_cols).and(descr_a.csr([m, n, 0], (values_a, offsets_a, columns_a)));
    blocks [X] csr2gebsrNnz(
        direction: Direction, m: Size, n: Size, descr_a: MatDescr, offsets_a: In<Int>, columns_a: In<Int>, descr_c: MatDescr,
        offsets_c: Out<Int>, block_rows: Size, block_cols: Size, total: Total, buffer: Work,
    ) => {
        let (a, block) = (descr_a.csr::<T>([m, n, 0], (Array::absent(), offsets_a, columns_a))?, direction.block(block_rows, block_cols)?);
        count_blocks(call, a, block, descr_c, (offsets_c, total))
    };
    enqueues [S D C Z] csr2gebsr(
        direction: Direction, m: Size, n: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>, columns_c: Out<Int>, block_rows: Size, block_cols: Size,
        buffer: Work,
    ) => {
        let (a, c) = (descr_a.csr([m, n, 0], (values_a, offsets_a, columns_a))?, descr_c.target(m, (values_c, offsets_c, columns_c))?);
        into_blocks(call, a, direction.block(block_rows, block_cols)?, c)
    };

    sizes [S D C Z] gebsr2gebsr_bufferSize<Int>, gebsr2gebsr_bufferSizeExt<usize>(
        direction: Direction, mb: Size, nb: Size, nnzb: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>,
        columns_a: In<Int>, block_rows_a: Size, block_cols_a: Size, block_rows_c: Size, block_cols_c: Size,
    ) => {
        direction.block(block_rows_c, block_cols_c)?;
        descr_a.bsr([mb, nb, nnzb], direction.block(block_rows_a, block_cols_a), (values_a, offsets_a, columns_a))
    };
    blocks [X] gebsr2gebsrNnz(
        direction: Direction, mb: Size, nb: Size, nnzb: Size, descr_a: MatDescr, offsets_a: In<Int>, columns_a: In<Int>,
        block_rows_a: Size, block_cols_a: Size, descr_c: MatDescr, offsets_c: Out<Int>, block_rows_c: Size,
        block_cols_c: Size, total: Total, buffer: Work,
    ) => {
        let a = descr_a.bsr::<T>([mb, nb, nnzb], direction.block(block_rows_a, block_cols_a), (Array::absent(), offsets_a, columns_a))?;
        count_blocks(call, a, direction.block(block_rows_c, block_cols_c)?, descr_c, (offsets_c, total))
    };
    enqueues [S D C Z] gebsr2gebsr(
        direction: Direction, mb: Size, nb: Size, nnzb: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>,
        columns_a: In<Int>, block_rows_a: Size, block_cols_a: Size, descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>,
        columns_c: Out<Int>, block_rows_c: Size, block_cols_c: Size, buffer: Work,
    ) => {
        let a = descr_a.bsr([mb, nb, nnzb], direction.block(block_rows_a, block_cols_a), (values_a, offsets_a, columns_a))?;
        into_blocks(call, a, direction.block(block_rows_c, block_cols_c)?, descr_c.target(mb, (values_c, offsets_c, columns_c))?)
    };

    /// The blocks' zeros become entries.
    enqueues [S D C Z] bsr2csr(
        direction: Direction, mb: Size, nb: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        block_dim: Size, descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>, columns_c: Out<Int>,
    ) => {
        let a = descr_a.bsr([mb, nb, 0], direction.block(block_dim, block_dim), (values_a, offsets_a, columns_a))?;
        out_of_blocks(call, a, descr_c.target(mb, (values_c, offsets_c, columns_c))?, true)
    };
    enqueues [S D C Z] gebsr2csr(
        direction: Direction, mb: Size, nb: Size, descr_a: MatDescr, values_a: In<T>, offsets_a: In<Int>, columns_a: In<Int>,
        block_rows: Size, block_cols: Size, descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>, columns_c: Out<Int>,
    ) => {
        let a = descr_a.bsr([mb, nb, 0], direction.block(block_rows, block_cols), (values_a, offsets_a, columns_a))?;
        out_of_blocks(call, a, descr_c.target(mb, (values_c, offsets_c, columns_c))?, true)
    };
    enqueues [X] gebsr2csr(
        direction: Direction, mb: Size, nb: Size, descr_a: MatDescr, offsets_a: In<Int>, columns_a: In<Int>, block_rows: Size,
        block_cols: Size, descr_c: MatDescr, offsets_c: Out<Int>, columns_c: Out<Int>,
    ) => {
        let a = descr_a.bsr::<T>([mb, nb, 0], direction.block(block_rows, block_cols), (Array::absent(), offsets_a, columns_a))?;
        out_of_blocks::<T>(call, a, descr_c.target(mb, (Array::absent(), offsets_c, columns_c))?, false)
    };
}

unsafe fn out_of_blocks<T: Typed>(call: &mut Call, a: Layout, c: Target<T>, has_values: bool) -> Result<()> {
    let a = a.counted(call)?;
    let moved =
        has_values.then(|| Ok((a.values::<T>(call, 0, READ)?, c.values.write(call, a.value_count())?))).transpose()?;
    let Rows { offsets, columns, sources } = a.rows::<Int>(call, 0)?;
    c.columns.store(call, columns.view(), c.base)?;
    c.offsets.store_offsets(call, offsets.view(), c.base)?;
    match (moved, sources) {
        (None, _) => Ok(()),
        (Some((from, mut to)), None) => call.handle.copy(&from, &mut to),
        (Some((from, mut to)), Some(sources)) => {
            call.handle.for_each("move values", from.len(), |f| f.store(&mut to, f.gather(&from, f.load(&sources))))
        }
    }
}

/// A matrix's entries, sorted into new blocks.
struct Grouping {
    entries: Rows<Int>,
    entry_rows: Buffer<Int>,
    /// For each sorted entry, its place before and the column of its block.
    origins: Buffer<Int>,
    block_columns: Buffer<Int>,
    /// The sorted entries that begin a block.
    firsts: Selection<Int>,
    offsets: Buffer<Int>,
}

impl Grouping {
    unsafe fn new(call: &mut Call, a: &Layout, block: Block) -> Result<Self> {
        let (entries, nnz, handle) = (a.rows::<Int>(call, 0)?, a.value_count(), &mut *call.handle);
        let shape = (a.shape().0.div_ceil(block.rows), a.shape().1.div_ceil(block.cols));
        let entry_rows = steps::expand(handle, entries.offsets.view(), nnz)?;
        let mut divide = |indices: &Buffer<Int>, by, blocks: usize| {
            tabulate::<Int>(handle, "find blocks", nnz, &|f, _| {
                capped(f, f.load(indices) / number(f, by), blocks.saturating_sub(1))
            })
        };
        let (down, across) =
            (divide(&entry_rows, block.rows, shape.0)?, divide(&entries.columns, block.cols, shape.1)?);
        let Sorted { keys: block_rows, origins } = steps::sort_pairs(handle, [down.view(), across.view()], shape)?;
        let block_columns = tabulate::<Int>(handle, "sort columns", nnz, &|f, _| f.gather(&across, f.load(&origins)))?;
        // Before the first entry, a gather gives −1.
        let firsts = Selection::new(handle, nnz, &|f| {
            let [row, column] =
                [&block_rows, &block_columns].map(|keys| f.load(keys).ne(f.gather(keys, f.index().cast::<Int>() - 1)));
            row | column
        })?;
        let starts = steps::offsets_of(handle, block_rows.view(), shape.0)?;
        let offsets = firsts.offsets(handle, shape.0, &|f, _| f.load(&starts))?;
        Ok(Self { entries, entry_rows, origins, block_columns, firsts, offsets })
    }
}

unsafe fn count_blocks(
    call: &mut Call, a: Layout, block: Block, descr: MatDescr, outputs: (Array<Int>, Total),
) -> Result<()> {
    outputs.0.given(a.blocks.0)?;
    let a = a.counted(call)?;
    descr.give_offsets(call, outputs, &|call| Ok(Grouping::new(call, &a, block)?.offsets))
}

unsafe fn into_blocks<T: Value>(call: &mut Call, a: Layout, block: Block, c: Target<T>) -> Result<()> {
    let a = a.counted(call)?;
    c.values.given(a.nnz).and(c.columns.given(a.nnz))?;
    let from = a.values::<T>(call, 0, READ)?;
    let (it, count) = call.counting(&|call| Grouping::new(call, &a, block), |it| &it.offsets)?;
    let (mut columns, mut values) =
        (c.columns.write(call, count)?, c.values.write(call, count.saturating_mul(block.area()))?);
    let numbers = it.firsts.before.slice(1..)?;
    c.offsets.store_offsets(call, it.offsets.view(), c.base)?;
    call.handle.fill(T::ZERO, &mut values)?;
    call.handle.for_each("fill blocks", from.len(), |f| {
        let origin = f.load(&it.origins);
        let source = it.entries.sources.as_ref().map_or(origin, |sources| f.gather(sources, origin));
        let row = f.gather(&it.entry_rows, origin) % number(f, block.rows);
        let column = f.gather(&it.entries.columns, origin) % number(f, block.cols);
        let place =
            (f.load(numbers) - 1).cast::<i64>() * number(f, block.area()) + block.place(row.cast(), column.cast());
        steps::scatter(f, values.view_mut(), place, f.gather(&from, source));
        steps::scatter(
            f,
            columns.view_mut(),
            it.firsts.place(f),
            f.load(&it.block_columns) + number(f, c.base as usize),
        );
    })
}

//! Calls that put entries in another order, or list their rows in another way. None of them waits.

use respar::foreign::steps::{self, Sorted};
use respar::{Buffer, Element, Handle};
use respar_dynamic::{Typed, with_storage};
use respar_runtime::{ensure, error};

use super::matrices::Arrays;
use super::parameters::*;
use crate::descriptors::{Layout, READ};
use crate::enums::resparAction_t::RESPAR_ACTION_NUMERIC;
use crate::enums::resparDirection_t::RESPAR_DIRECTION_ROW;
use crate::selection::{capped, from_zero, number, tabulate};
use crate::types::value_type_of;

calls! {
    call;
    enqueues [] CreateIdentityPermutation(n: Size, p: Out<Int>) => {
        let mut p = p.write(call, n)?;
        call.handle.for_each("count up", n, |f| f.store(&mut p, f.index().cast::<Int>()))
    };
    /// The rows are sorted.
    enqueues [X] coo2csr(rows: In<Int>, nnz: Size, m: Size, offsets: Out<Int>, base: IndexBase) => {
        let starts = steps::offsets_of(call.handle, rows.read(call, nnz)?.view(), m + base as usize)?;
        offsets.store_offsets(call, starts.slice(base as usize..)?, base)
    };
    enqueues [X] csr2coo(offsets: In<Int>, nnz: Size, m: Size, rows: Out<Int>, base: IndexBase) => {
        let a = MatDescr::general(base).csr::<T>([m, 1, nnz], (Array::absent(), offsets, rows))?;
        let starts = offsets_from_zero(call, &a)?;
        let listed = steps::expand(call.handle, starts.view(), nnz)?;
        rows.store(call, listed.view(), base)
    };

    sizes [X] coosort_bufferSizeExt<usize>(m: Size, n: Size, nnz: Size, rows: In<Int>, columns: In<Int>)
        => rows.given(nnz).and(columns.given(nnz));
    /// Sorts by row and then by column, and moves the elements of p along, unless that is null.
    enqueues [X] coosortByRow(m: Size, n: Size, nnz: Size, rows: Out<Int>, columns: Out<Int>, p: Out<Int>, buffer: Work)
        => sort_triplets(call, [m, n, nnz], [rows, columns], p);
    enqueues [X] coosortByColumn(m: Size, n: Size, nnz: Size, rows: Out<Int>, columns: Out<Int>, p: Out<Int>, buffer: Work)
        => sort_triplets(call, [n, m, nnz], [columns, rows], p);
    sizes [X] csrsort_bufferSizeExt<usize>, cscsort_bufferSizeExt<usize>(m: Size, n: Size, nnz: Size, offsets: In<Int>, indices: In<Int>)
        => offsets.given(nnz).and(indices.given(nnz));
    enqueues [X] csrsort(m: Size, n: Size, nnz: Size, descr: MatDescr, offsets: In<Int>, columns: Out<Int>, p: Out<Int>, buffer: Work)
        => sort_rows(call, MatDescr::general(descr.base).csr::<T>([m, n, nnz], (Array::absent(), offsets, columns))?, columns, p);
    enqueues [X] cscsort(m: Size, n: Size, nnz: Size, descr: MatDescr, offsets: In<Int>, rows: Out<Int>, p: Out<Int>, buffer: Work)
        => sort_rows(call, MatDescr::general(descr.base).csr::<T>([n, m, nnz], (Array::absent(), offsets, rows))?, rows, p);

    sizes [S D C Z] csru2csr_bufferSizeExt<usize>(m: Size, n: Size, nnz: Size, values: In<T>, offsets: In<Int>, columns: In<Int>, info: Info)
        => MatDescr::default().csr([m, n, nnz], (values, offsets, columns));
    /// Sorts each row with its values, and has info keep the way back.
    enqueues [S D C Z] csru2csr(
        m: Size, n: Size, nnz: Size, descr: MatDescr, values: Out<T>, offsets: In<Int>, columns: Out<Int>, info: Info, buffer: Work,
    ) => {
        let origins = sort_rows(call, descr.csr([m, n, nnz], (values, offsets, columns))?, columns, Array::absent())?;
        permute(call, info.origins.insert(origins), values)
    };
    enqueues [S D C Z] csr2csru(
        m: Size, n: Size, nnz: Size, descr: MatDescr, values: Out<T>, offsets: In<Int>, columns: Out<Int>, info: Info, buffer: Work,
    ) => {
        descr.csr([m, n, nnz], (values, offsets, columns))?;
        let places = places(call.handle, info, nnz)?;
        permute(call, &places, columns).and_then(|()| permute(call, &places, values))
    };

    sizes [] Csr2cscEx2_bufferSize<usize>(
        m: Size, n: Size, nnz: Size, values: In<Void>, offsets: In<Int>, columns: In<Int>, new_values: In<Void>,
        new_offsets: In<Int>, rows: In<Int>, value_type: DataType, action: Action, base: IndexBase, algorithm: Csr2CscAlg,
    ) => {
        value_type_of(value_type, "valueType")?;
        MatDescr::general(base).csr::<T>([m, n, nnz], (Array::absent(), offsets, columns))
    };
    enqueues [] Csr2cscEx2(
        m: Size, n: Size, nnz: Size, values: In<Void>, offsets: In<Int>, columns: In<Int>, new_values: Out<Void>,
        new_offsets: Out<Int>, rows: Out<Int>, value_type: DataType, action: Action, base: IndexBase, algorithm: Csr2CscAlg,
        buffer: Work,
    ) => with_storage!(
        value_type_of(value_type, "valueType")?,
        transpose(call, [m, n, nnz, 1, 1], (action, base), (values.cast(), offsets, columns), (new_values.cast(), new_offsets, rows))
    );
    enqueues [S D C Z] csr2csc(
        m: Size, n: Size, nnz: Size, values: In<T>, offsets: In<Int>, columns: In<Int>, new_values: Out<T>, rows: Out<Int>,
        new_offsets: Out<Int>, action: Action, base: IndexBase,
    ) => transpose(call, [m, n, nnz, 1, 1], (action, base), (values, offsets, columns), (new_values, new_offsets, rows));
    sizes [S D C Z] gebsr2gebsc_bufferSize<Int>, gebsr2gebsc_bufferSizeExt<usize>(
        mb: Size, nb: Size, nnzb: Size, values: In<T>, offsets: In<Int>, columns: In<Int>, block_rows: Size, block_cols: Size,
    ) => MatDescr::default().bsr([mb, nb, nnzb], RESPAR_DIRECTION_ROW.block(block_rows, block_cols), (values, offsets, columns));
    /// Each block is copied as it is.
    enqueues [S D C Z] gebsr2gebsc(
        mb: Size, nb: Size, nnzb: Size, values: In<T>, offsets: In<Int>, columns: In<Int>, block_rows: Size, block_cols: Size,
        new_values: Out<T>, rows: Out<Int>, new_offsets: Out<Int>, action: Action, base: IndexBase, buffer: Work,
    ) => transpose(call, [mb, nb, nnzb, block_rows, block_cols], (action, base), (values, offsets, columns), (new_values, new_offsets, rows));
}

unsafe fn offsets_from_zero(call: &mut Call, a: &Layout) -> Result<Buffer<Int>> {
    let offsets = a.indices(call, 0, 0)?;
    from_zero(call.handle, offsets, a.base as usize)
}

/// Has element k be what element `origins[k]` was. The array may be null.
unsafe fn permute<T: Element + respar::fused::Term>(
    call: &mut Call, origins: &Buffer<Int>, array: Array<T>,
) -> Result<()> {
    if array.is_null() {
        return Ok(());
    }
    let (mut elements, mut before) = (array.write(call, origins.len())?, steps::scratch(call.handle, origins.len())?);
    call.handle.copy(&elements, &mut before)?;
    call.handle.for_each("permute", origins.len(), |f| f.store(&mut elements, f.gather(&before, f.load(origins))))
}

/// The inverse of the last sort.
fn places(handle: &mut Handle, info: Info, nnz: usize) -> Result<Buffer<Int>> {
    let mut places = steps::scratch(handle, nnz)?;
    let Some(origins) = info.origins.as_ref().filter(|origins| origins.len() == nnz) else {
        return if nnz == 0 {
            Ok(places)
        } else {
            Err(error!(InvalidArgument, "info has not been through csru2csr with this matrix"))
        };
    };
    // SAFETY: the origins are a permutation.
    handle.for_each("invert", nnz, |f| unsafe {
        steps::scatter(f, places.view_mut(), f.load(origins), f.index().cast::<Int>())
    })?;
    Ok(places)
}

/// The indices may count from one.
unsafe fn sort_triplets(
    call: &mut Call, [lines, len, nnz]: [usize; 3], [major, minor]: [Array<Int>; 2], p: Array<Int>,
) -> Result<()> {
    ensure!(nnz == 0 || lines.min(len) > 0, InvalidArgument, "an empty matrix cannot have {nnz} entries");
    let mut keys_of = |indices: Array<Int>, bound| {
        let given = indices.write(call, nnz)?;
        tabulate(call.handle, "cap keys", nnz, &|f, _| capped(f, f.load(&given), bound))
    };
    let keys = [keys_of(major, lines)?, keys_of(minor, len)?];
    let origins = steps::sort_pairs(call.handle, keys.each_ref().map(Buffer::view), (lines + 1, len + 1))?.origins;
    [major, minor, p].into_iter().try_for_each(|array| permute(call, &origins, array))
}

/// Each entry's index less `base`, as a key up to `bound`. Entries past the last offset have that, and so keep their places.
fn keys(
    handle: &mut Handle, offsets: &Buffer<Int>, (indices, base): (&Buffer<Int>, usize), bound: usize,
) -> Result<Buffer<Int>> {
    let end = offsets.slice(offsets.len() - 1..)?;
    tabulate(handle, "find keys", indices.len(), &|f, at| {
        at.lt(f.scalar(end)).select(capped(f, f.load(indices) - number(f, base), bound), number(f, bound))
    })
}

/// Returns where each entry was before.
unsafe fn sort_rows(call: &mut Call, a: Layout, columns: Array<Int>, p: Array<Int>) -> Result<Buffer<Int>> {
    let ((rows, cols), offsets, given) = (a.blocks, offsets_from_zero(call, &a)?, columns.write(call, a.nnz)?);
    let entry_rows = steps::expand(call.handle, offsets.view(), a.nnz)?;
    let keys = [
        keys(call.handle, &offsets, (&entry_rows, 0), rows)?,
        keys(call.handle, &offsets, (&given, a.base as usize), cols)?,
    ];
    let origins = steps::sort_pairs(call.handle, keys.each_ref().map(Buffer::view), (rows + 1, cols + 1))?.origins;
    permute(call, &origins, columns)?;
    permute(call, &origins, p).map(|()| origins)
}

unsafe fn transpose<T: Typed>(
    call: &mut Call, [rows, cols, nnz, block_rows, block_cols]: [usize; 5], (action, base): (Action, IndexBase),
    (values, offsets, columns): Arrays<T>, to: Arrays<T>,
) -> Result<()> {
    let (descr, is_numeric) = (MatDescr::general(base), action == RESPAR_ACTION_NUMERIC);
    let values = if is_numeric { values } else { Array::absent() };
    let a =
        descr.bsr([rows, cols, nnz], RESPAR_DIRECTION_ROW.block(block_rows, block_cols), (values, offsets, columns))?;
    let to = descr.target(cols, to)?;
    let moved =
        is_numeric.then(|| Ok((a.values::<T>(call, 0, READ)?, to.values.write(call, a.value_count())?))).transpose()?;
    to.columns.given(nnz)?;

    let (offsets, given) = (offsets_from_zero(call, &a)?, columns.read(call, nnz)?);
    let unsorted = keys(call.handle, &offsets, (&given, base as usize), cols)?;
    let Sorted { keys, origins } = steps::sort(call.handle, unsorted.view(), cols + 1)?;
    let (starts, rows) = (
        steps::offsets_of(call.handle, keys.view(), cols + 1)?,
        steps::rows_at(call.handle, offsets.view(), origins.view())?,
    );
    to.offsets.store_offsets(call, starts.slice(..=cols)?, base)?;
    to.columns.store(call, rows.view(), base)?;
    let Some((from, mut out)) = moved else { return Ok(()) };
    let sources = match a.block.area() {
        1 => origins,
        area => tabulate(call.handle, "find values", from.len(), &|f, at| {
            f.gather(&origins, at / number(f, area)) * number(f, area) + at % number(f, area)
        })?,
    };
    call.handle.for_each("move values", from.len(), |f| f.store(&mut out, f.gather(&from, f.load(&sources))))
}

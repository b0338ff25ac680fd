//! Checks of users' indices on the device. Each works on a copy, which no graph can still be writing.

use respar_runtime::{Buffer, Planner, Result, View, ensure, error};

use super::indexing::{IndexingKernels, Lowest, read_item, run};
use super::sort::sort;
use crate::numeric::{Index, IndexBase, absent};

/// Copies indices, counted from zero. The last argument is the axis's length and what it consists of.
pub(crate) fn checked_indices<I: Index>(
    planner: &Planner,
    indices: View<'_, I>,
    base: IndexBase,
    axis: (usize, &str),
) -> Result<Buffer<I>> {
    check(planner, indices, base, axis, false)
}

/// As `checked_indices`, where −1 is padding and stays.
pub(crate) fn checked_slots<I: Index>(
    planner: &Planner,
    indices: View<'_, I>,
    base: IndexBase,
    cols: usize,
) -> Result<Buffer<I>> {
    check(planner, indices, base, (cols, "column"), true)
}

fn check<I: Index>(
    planner: &Planner,
    indices: View<'_, I>,
    base: IndexBase,
    (extent, axis): (usize, &str),
    has_padding: bool,
) -> Result<Buffer<I>> {
    let (copy, bad) = rebased(planner, indices, base, extent, has_padding)?;
    let Some(at) = bad else { return Ok(copy) };
    let (index, base) = (read_item(planner, indices, at)?, base as usize);
    Err(error!(
        InvalidArgument,
        "the {axis} index at position {at} is {index}, but there are {extent} {axis}s, numbered from {base}"
    ))
}

/// The copy, and the first position whose item is not below `bound` there.
fn rebased<I: Index>(
    planner: &Planner,
    items: View<'_, I>,
    base: IndexBase,
    bound: usize,
    has_padding: bool,
) -> Result<(Buffer<I>, Option<usize>)> {
    let (mut copy, mut bad) = (planner.unfilled::<I>(items.len())?, Lowest::<I>::new(planner)?);
    let arguments = (items, (base as usize, bound, has_padding), &mut copy, &mut bad.0);
    // SAFETY: the copy has the items' length.
    unsafe {
        run(
            planner,
            IndexingKernels::rebase(),
            items.len(),
            arguments,
            |(items, (base, bound, has_padding), copy, bad)| {
                for (at, (&item, copy)) in items.iter().zip(copy).enumerate() {
                    let (is_padding, position) =
                        (has_padding && item == absent(), item.as_position().wrapping_sub(base));
                    *copy = if is_padding { item } else { I::from_position(position) };
                    if !is_padding && (item.into() < 0 || position >= bound) {
                        Lowest::lower(bad, at);
                    }
                }
            },
        )
    }?;
    Ok((copy, bad.read(planner)?))
}

/// Copies the offsets of a compressed axis, counted from zero. There is at least one.
pub(crate) fn checked_offsets<I: Index>(
    planner: &Planner,
    offsets: View<'_, I>,
    base: IndexBase,
    (entries, axis): (usize, &str),
) -> Result<Buffer<I>> {
    let (copy, outside) = rebased(planner, offsets, base, entries + 1, false)?;
    let (last_at, base) = (copy.len() - 1, base as i128);
    let given = |at| read_item(planner, offsets, at).map(|offset| i128::from(offset.into()));
    let (first, last, end) = (given(0)?, given(last_at)?, entries as i128 + base);
    ensure!(first == base, InvalidArgument, "the first {axis} offset is {first}, but the base is {base}");
    ensure!(last == end, InvalidArgument, "the last {axis} offset is {last}, but {entries} indices make it {end}");
    if let Some(at) = outside {
        let offset = given(at)?;
        return Err(error!(InvalidArgument, "the {axis} offset at position {at} is {offset}, outside {base} to {end}"));
    }
    let Some(at) = first_not_rising(planner, copy.view(), true)? else { return Ok(copy) };
    Err(error!(InvalidArgument, "the {axis} offsets fall from {} to {} at position {at}", given(at - 1)?, given(at)?))
}

/// The lowest index that is there twice.
pub(crate) fn first_repeated<I: Index>(planner: &Planner, indices: View<'_, I>, bound: usize) -> Result<Option<usize>> {
    let sorted = sort(planner, indices, bound)?.keys;
    let at = first_not_rising(planner, sorted.view(), false)?;
    at.map(|at| Ok(read_item(planner, sorted.view(), at)?.as_position())).transpose()
}

pub(crate) fn first_not_rising<I: Index>(
    planner: &Planner,
    items: View<'_, I>,
    may_repeat: bool,
) -> Result<Option<usize>> {
    let mut found = Lowest::<I>::new(planner)?;
    // SAFETY: there is a thread for each item.
    unsafe {
        run(
            planner,
            IndexingKernels::find_fall(),
            items.len(),
            (items, may_repeat, &mut found.0),
            |(items, may_repeat, found)| {
                let falls = |pair: &[I]| pair[1] < pair[0] || (pair[1] == pair[0] && !may_repeat);
                items.windows(2).position(falls).into_iter().for_each(|at| Lowest::lower(found, at + 1));
            },
        )
    }?;
    found.read(planner)
}

//! The pattern of ILU(k), from sparse products on any device.
//!
//! The given entries have level 0. An entry of L at level p times one of U at level q makes fill at level p + q + 1, and
//! an entry's level is the lowest at which it is made. So each level follows from products of the levels below it.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result, ensure, error};

use super::Room;
use crate::matrix::{Oriented, Pattern, find_entry};
use crate::numeric::{Index, Value};
use crate::ops::extract::select;
use crate::ops::spadd::merge;
use crate::ops::spgemm::product_pattern;
use crate::precondition::FactorPlanKernels;
use crate::primitives::grid::threads;
use crate::primitives::indexing::is_cpu;
use crate::primitives::partition::update_each;

/// The number of products grows as its square.
const HIGHEST_LEVEL: usize = 32;
/// No useful factors have more entries than this for each given one, so planning stops long before memory runs out.
const MOST_GROWTH: u64 = 32;
/// This many entries are allowed whatever the growth.
const SMALL_FACTORS: u64 = 1 << 22;

/// The entries of one level, on each side of the diagonal.
struct Level<I> {
    lower: Arc<Pattern<I>>,
    upper: Arc<Pattern<I>>,
}

pub(in crate::precondition) fn up_to_level<T: Value, I: Index>(
    planner: &Planner,
    given: &Oriented<I>,
    highest: usize,
) -> Result<Oriented<I>> {
    ensure!(
        highest <= HIGHEST_LEVEL,
        InvalidArgument,
        "plan_preconditioner: the level of fill is {highest}, but must be from 0 to {HIGHEST_LEVEL}"
    );
    let (rows, room) = (given.pattern.rows(), Room::on::<T, I>(planner.device()));
    let by_growth = (given.pattern.nnz() as u64).saturating_mul(MOST_GROWTH).max(SMALL_FACTORS);
    let most = by_growth.min(room.entries());

    // `made` has all that the last level's products made, and `known` all that is below that level.
    let mut known = Pattern::new(rows, planner.zeros(rows + 1)?, planner.zeros(0)?, 0);
    let (mut made, mut factors, mut levels) = (given.pattern.clone(), given.clone(), Vec::new());
    for level in 1..=highest {
        levels.push(Level::of(planner, &made, &known)?);
        known = factors.pattern.clone();
        let Some(next) = next_level(planner, &levels, most)? else { return refuse(room, most, level) };
        made = next;
        factors = unite(planner, factors, &made)?;
        if factors.pattern.nnz() as u64 > most {
            return refuse(room, most, level);
        }
    }
    Ok(factors)
}

fn refuse<R>(room: Room, most: u64, level: usize) -> Result<R> {
    room.check(most + 1)?;
    Err(error!(
        InvalidArgument,
        "plan_preconditioner: the fill is too large: at level {level} the factors have more than {most} entries, which is over \
         {MOST_GROWTH} times the matrix's. Choose a lower level, or a threshold ILU"
    ))
}

/// All that the products at the next level make, or `None` if that is more than `most` entries.
fn next_level<I: Index>(planner: &Planner, levels: &[Level<I>], most: u64) -> Result<Option<Arc<Pattern<I>>>> {
    let mut made: Option<Arc<Pattern<I>>> = None;
    for (left, right) in levels.iter().zip(levels.iter().rev()) {
        // The first product is kept even if it is empty, as the start of the union.
        if made.is_some() && (left.lower.nnz() == 0 || right.upper.nnz() == 0) {
            continue;
        }
        let Some(product) = product_pattern(planner, &left.lower, &right.upper, most)? else { return Ok(None) };
        let united = match made {
            Some(pattern) => unite(planner, Oriented { pattern, sources: None }, &product)?.pattern,
            None => product,
        };
        if united.nnz() as u64 > most {
            return Ok(None);
        }
        made = Some(united);
    }
    Ok(made)
}

/// The entries that only `more` has get no source.
fn unite<I: Index>(planner: &Planner, with_sources: Oriented<I>, more: &Arc<Pattern<I>>) -> Result<Oriented<I>> {
    let (pattern, [sources, _]) = merge(planner, &[with_sources, Oriented { pattern: more.clone(), sources: None }])?;
    Ok(Oriented { pattern, sources: Some(Arc::new(sources)) })
}

impl<I: Index> Level<I> {
    /// What `made` has and `known` lacks.
    fn of(planner: &Planner, made: &Pattern<I>, known: &Pattern<I>) -> Result<Self> {
        let entry_rows = made.expand(planner)?;
        let side = |is_lower| {
            let flags = flag_new(planner, (made, &entry_rows), is_lower, known)?;
            select(planner, made, flags).map(|(pattern, _)| pattern)
        };
        Ok(Self { lower: side(true)?, upper: side(false)? })
    }
}

/// Flags for [`select`], as in plan.cu.
fn flag_new<I: Index>(
    planner: &Planner,
    (made, entry_rows): (&Pattern<I>, &Buffer<I>),
    is_lower: bool,
    known: &Pattern<I>,
) -> Result<Buffer<I>> {
    let (count, mut flags) = (made.nnz(), planner.zeros::<I>(made.nnz() + 1)?);
    let arguments = (entry_rows, &made.columns, is_lower, known.as_argument(), flags.slice_mut(..count)?);
    if is_cpu(planner) {
        planner.run_on_cpu(arguments, |workers, (rows, columns, is_lower, known, flags)| {
            update_each(workers, flags, |at, flag| {
                let (row, column) = (rows[at].as_position(), columns[at].as_position());
                let is_on_side = if is_lower { column < row } else { column > row };
                *flag = I::from_position((is_on_side && find_entry(known, row, column).is_none()).into());
            });
        })?;
    } else {
        // SAFETY: each entry has a row, a column and a flag, and the two patterns have one shape.
        unsafe { planner.launch(FactorPlanKernels::flag_new(), threads(count), (count, arguments)) }?;
    }
    Ok(flags)
}

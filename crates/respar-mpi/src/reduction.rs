//! Reductions over all ranks, in the order of one device.
//!
//! That order is a tree: 256 terms make a chunk's result, 256 of those make one of the next level, and so on. The ranks'
//! lists of results, end to end, are one level of it. While that is long, the rank where a chunk begins gets the rest
//! of it from the next ranks, and reduces it. Then every rank gets the whole of the short list, and takes its total.

use std::any::Any;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use respar::foreign::spanning::{self, CHUNK, Partials, Team, Type};
use respar::fused::{Reduction, ReductionKind};
use respar::{Complex32, Complex64, Handle, Norm, Result, Value, View, ViewMut};
use respar_runtime::sync::Mutex;
use respar_runtime::{Claim, Scope};

use crate::communicator::Communicator;
use crate::exchange::Exchange;
use crate::route::{Route, shares};
use crate::transport::Delivery;

/// The most results of one list that every rank is sent.
const LONGEST_SHARED: usize = 4 * CHUNK;
const MOST_PLANS: usize = 256;

impl Communicator {
    /// Enqueues what `record` does as one operation, in which every reduction is over all ranks. That goes for
    /// [`Handle::sum`] and its kin, and for the sums, norms and extremes of your own formulas.
    ///
    /// `record` follows the rules of [a loop's body](Handle::repeat_while). It may call this crate's operations.
    #[track_caller]
    pub fn across(&self, handle: &mut Handle, record: impl FnOnce(&mut Handle) -> Result<()>) -> Result<()> {
        self.reduce(handle, "across", record)
    }

    /// As [`Handle::dot`], over all ranks' parts. Every rank gets the result.
    #[track_caller]
    pub fn dot<'a, T: Value>(
        &self,
        handle: &mut Handle,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.reduce(handle, "dot", |h| h.dot(x, y, result))
    }

    /// As [`Handle::conjugate_dot`], over all ranks' parts. Every rank gets the result.
    #[track_caller]
    pub fn conjugate_dot<'a, T: Value>(
        &self,
        handle: &mut Handle,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.reduce(handle, "conjugate_dot", |h| h.conjugate_dot(x, y, result))
    }

    /// As [`Handle::norm`], over all ranks' parts. Every rank gets the result.
    #[track_caller]
    pub fn norm<'a, T: Value>(
        &self,
        handle: &mut Handle,
        norm: Norm,
        x: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T::Real>>,
    ) -> Result<()> {
        self.reduce(handle, "norm", |h| h.norm(norm, x, result))
    }

    #[track_caller]
    pub(crate) fn reduce(
        &self,
        h: &mut Handle,
        call: &'static str,
        record: impl FnOnce(&mut Handle) -> Result<()>,
    ) -> Result<()> {
        let team = (self.ranks() > 1).then(|| Arc::new(AllRanks(self.clone())) as _);
        self.operate(h, call, |h| spanning::with_team(h, team, record))
    }
}

/// The plans of recent reductions. Making one is a rank's own affair, so the ranks need not keep the same ones.
#[derive(Default)]
pub(crate) struct Plans(Mutex<HashMap<Vec<Shape>, Arc<Plan>>>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Shape {
    element: Type,
    kind: ReductionKind,
    lists: usize,
    /// Where each rank's part of a list begins, and then the list's length.
    starts: Vec<usize>,
}

/// For all of one formula's totals, which share the last exchange.
struct Plan {
    /// A `Tree` for each, and its elements in the exchange.
    trees: Vec<(Box<dyn Any + Send + Sync>, Range<usize>)>,
    /// The widest type aligns them all.
    exchange: Exchange<Complex64>,
}

macro_rules! with_value {
    ($element:expr, $function:ident($($argument:expr),*)) => {
        match $element {
            Type::F32 => $function::<f32>($($argument),*),
            Type::F64 => $function::<f64>($($argument),*),
            Type::Complex32 => $function::<Complex32>($($argument),*),
            Type::Complex64 => $function::<Complex64>($($argument),*),
            other => unreachable!("{other:?} is no type of values"),
        }
    };
}

struct AllRanks(Communicator);

impl Team for AllRanks {
    fn check_same(&self, settings: &str) -> Result<()> {
        self.0.0.agreement.meet(settings)
    }

    fn combine(&self, h: &mut Handle, name: &str, reductions: &mut [Partials]) -> Result<()> {
        let plan = self.plan_for(name, reductions)?;
        let mut outgoing = plan.exchange.outgoing();
        for (partials, (tree, place)) in reductions.iter_mut().zip(&plan.trees) {
            let to = outgoing.slice_mut(place.clone())?;
            partials.len = with_value!(partials.element, climb(h, &**tree, &partials.claim, to))?;
            partials.claim = Claim::reading(plan.exchange.incoming().slice(place.clone())?);
        }
        plan.exchange.run(h)
    }
}

impl AllRanks {
    fn plan_for(&self, name: &str, reductions: &[Partials]) -> Result<Arc<Plan>> {
        let comm = &self.0;
        let shape_of = |&Partials { element, kind, lists, len, .. }: &Partials| {
            let purpose = format!("the totals of {name:?}, with {lists} × {kind:?} in {element:?}");
            let lengths = comm.0.agreement.gather(&purpose, len)?;
            let starts = lengths.into_iter().chain([0]).scan(0, |end, len| Some(std::mem::replace(end, *end + len)));
            Ok(Shape { element, kind, lists, starts: starts.collect() })
        };
        let shapes = reductions.iter().map(shape_of).collect::<Result<Vec<_>>>()?;
        let mut plans = comm.0.reductions.0.lock();
        if let Some(plan) = plans.get(&shapes) {
            return Ok(plan.clone());
        }
        if plans.len() == MOST_PLANS {
            plans.clear();
        }
        let plan = Arc::new(Scope::exempt(|| Plan::new(comm, &shapes))?);
        Ok(plans.entry(shapes).or_insert(plan).clone())
    }
}

impl Plan {
    fn new(comm: &Communicator, shapes: &[Shape]) -> Result<Self> {
        let (mut trees, mut len) = (Vec::new(), 0);
        for shape in shapes {
            let (tree, bytes) = with_value!(shape.element, plan_tree(comm, shape))?;
            // Never empty, so that two totals never have one address.
            let end = len + bytes.div_ceil(size_of::<Complex64>()).max(1);
            trees.push((tree, len..end));
            len = end;
        }
        let words = len * size_of::<Complex64>() / size_of::<u32>();
        // SAFETY: each buffer has so many words.
        let exchange = unsafe { Exchange::new(comm, (len, len), |from, to| Delivery::Merge { from, to, words }) }?;
        Ok(Self { trees, exchange })
    }
}

struct Tree<T> {
    lists: usize,
    /// This rank's results in each list at first.
    len: usize,
    levels: Vec<Level<T>>,
    /// This rank's place in the last level, and that level's length.
    top: Range<usize>,
    top_len: usize,
}

struct Level<T> {
    /// The first results of each list, which end an earlier rank's chunk.
    given_away: usize,
    /// With those that it is given.
    items: usize,
    /// `None` if no chunk is split anywhere. An item has a result of each list.
    exchange: Option<Exchange<T>>,
    next: Reduction<T>,
}

/// Also returns the bytes of its last level.
fn plan_tree<T: Value>(comm: &Communicator, shape: &Shape) -> Result<(Box<dyn Any + Send + Sync>, usize)> {
    let (rank, ranks, lists) = (comm.rank(), comm.ranks(), shape.lists);
    let (mut starts, mut levels) = (shape.starts.clone(), Vec::<Level<T>>::new());
    while starts[ranks] > LONGEST_SHARED {
        let held = |rank: usize| starts[rank]..starts[rank + 1];
        let reduced = |rank: usize| {
            let [start, end] = [starts[rank], starts[rank + 1]].map(|at| at.next_multiple_of(CHUNK).min(starts[ranks]));
            start..end
        };
        let moved = |from: usize, to: usize| match from == to {
            true => 0,
            false => held(from).end.min(reduced(to).end).saturating_sub(held(from).start.max(reduced(to).start)),
        };
        let route = Route {
            sends: shares((0..ranks).map(|to| moved(rank, to))),
            receives: shares((0..ranks).map(|from| moved(from, rank))),
            ..Route::default()
        };
        let is_split = (0..ranks).any(|rank| held(rank).start != reduced(rank).start);
        levels.push(Level {
            given_away: route.lengths().0,
            items: reduced(rank).len(),
            exchange: is_split.then(|| route.exchange(comm, lists)).transpose()?,
            next: Reduction::several(comm.device(), shape.kind, reduced(rank).len(), lists)?,
        });
        starts.iter_mut().for_each(|start| *start = start.div_ceil(CHUNK));
    }
    let len = shape.starts[rank + 1] - shape.starts[rank];
    let tree = Tree { lists, len, levels, top: starts[rank]..starts[rank + 1], top_len: starts[ranks] };
    Ok((Box::new(Mutex::new(tree)), lists * starts[ranks] * size_of::<T>()))
}

/// Enqueues what makes the last level, with zeros in the other ranks' places. Returns that level's length.
fn climb<T: Value>(h: &mut Handle, tree: &dyn Any, partials: &Claim, to: ViewMut<'_, Complex64>) -> Result<usize> {
    let Tree { lists, len, levels, top, top_len } =
        &mut *tree.downcast_ref::<Mutex<Tree<T>>>().expect("it was planned for T").lock();
    let (lists, mut len) = (*lists as u64, *len as u64);
    let mut results = partials.bytes().slice(..(lists * len) as usize * size_of::<T>())?.reinterpret::<T>();
    for Level { given_away, items, exchange, next } in levels {
        if let Some(exchange) = exchange {
            let mut outgoing = exchange.outgoing();
            h.for_each("reduce: give away", outgoing.len(), |f| {
                let (at, list) = (f.index() / f.value(lists), f.index() % f.value(lists));
                f.store(&mut outgoing, f.gather(results, list * f.value(len) + at));
            })?;
            exchange.run(h)?;
        }
        h.for_each("reduce: a level", *items, |f| {
            let (at, len) = (f.index() + f.value(*given_away as u64), f.value(len));
            f.repeat(f.value(lists), |list| {
                let own = f.gather(results, list * len + at);
                let given = exchange.as_ref().map(|it| f.gather(it.incoming(), (at - len) * f.value(lists) + list));
                f.accumulate_at(next, list, given.map_or(own, |given| at.lt(len).select(own, given)));
            });
        })?;
        results = spanning::partials(next);
        len = items.div_ceil(CHUNK) as u64;
    }
    let to = to.reinterpret::<T>().slice(..lists as usize * *top_len)?;
    h.for_each("reduce: share", to.len(), |f| {
        let (list, at) = (f.index() / f.value(*top_len as u64), f.index() % f.value(*top_len as u64));
        let (at, len) = (at - f.value(top.start as u64), f.value(len));
        f.store(to, at.lt(len).select(f.gather(results, list * len + at), T::ZERO));
    })?;
    Ok(*top_len)
}

//! Arithmetic that is written once, and runs as one pass over memory on any device, with the same bits.
//!
//! A closure describes what happens to one item. [`Handle::for_each`] records it as a [`Formula`] and enqueues it:
//!
//! ```
//! use respar::{Buffer, Device, Handle};
//!
//! let device = Device::default()?;
//! let mut handle = Handle::new(&device)?;
//! let x = Buffer::from_vec(&device, vec![0.0, 0.0, f64::NEG_INFINITY])?;
//! let z = Buffer::from_vec(&device, vec![2.0, 3.0, 4.0])?;
//! let (mut y, mut total) = (Buffer::zeros(&device, 3)?, Buffer::zeros(&device, 1)?);
//!
//! handle.for_each("damp", 3, |f| {
//!     let damped = f.load(&x).exp() * f.load(&z);
//!     f.store(&mut y, damped);
//!     f.sum(damped, &mut total);
//! })?;
//! assert_eq!(handle.download(&y)?, [2.0, 3.0, 0.0]);
//! assert_eq!(handle.download(&total)?, [5.0]);
//! # Ok::<(), respar::Error>(())
//! ```
//!
//! [`Handle::on_scalars`] does the same for logic that runs once, such as the test that ends a loop.

mod blocks;
mod cpu;
mod elementary;
mod embedded;
mod expr;
mod formula;
mod gpu;
mod kernel;
mod listing;
mod memory;
mod reduction;
mod spanning;

pub use blocks::Variable;
pub(crate) use embedded::{Embedded, HostKernel};
pub use expr::{Expr, IntoExpr};
pub use formula::Formula;
pub(crate) use gpu::KernelSource;
pub(crate) use kernel::recorded_sources;
pub use reduction::Reduction;
pub(crate) use reduction::norm_from_squares;
use respar_runtime::Result;
use smallvec::SmallVec;

use crate::handle::Handle;
pub use crate::numeric::{Integer, Number, ReductionKind, Term};
use formula::Trace;

impl Handle {
    /// Enqueues a formula for each of `items` items, as one pass over memory. `name` appears in errors and graphs.
    ///
    /// `describe` runs once, now, to record the formula. A mistake in it, such as a vector of the wrong length, is an
    /// error that gives its line, and then nothing is enqueued. It can be captured. A GPU compiles each new formula on
    /// its first call.
    #[track_caller]
    pub fn for_each(&mut self, name: &'static str, items: usize, describe: impl FnOnce(&Formula)) -> Result<()> {
        let recorded = self.record_formula(name, Some(items), describe)?;
        self.enqueue_formulas(name, &mut [Some(recorded)])
    }

    /// Enqueues a formula that runs once, on scalars and small tables, as [`for_each`](Self::for_each) does.
    ///
    /// Only such a formula can [set a flag](Formula::set_flag), [write any element](Formula::scatter) of a table, or
    /// act on a reduction's [total](Formula::total).
    #[track_caller]
    pub fn on_scalars(&mut self, name: &'static str, describe: impl FnOnce(&Formula)) -> Result<()> {
        let recorded = self.record_formula(name, None, describe)?;
        self.enqueue_formulas(name, &mut [Some(recorded)])
    }

    /// `items` is `None` on scalars.
    #[track_caller]
    pub(crate) fn record_formula(
        &self,
        name: &'static str,
        items: Option<usize>,
        describe: impl FnOnce(&Formula),
    ) -> Result<Trace> {
        let formula = self.formula(name, items);
        describe(&formula);
        formula.finish()
    }

    fn formula(&self, name: &'static str, items: Option<usize>) -> Formula {
        Formula::new(name, items, self.stream().clone(), self.reduction_scratch.clone())
    }

    /// Takes the formulas, and enqueues them in order as one operation.
    #[track_caller]
    pub(crate) fn enqueue_formulas(&mut self, name: &'static str, formulas: &mut [Option<Trace>]) -> Result<()> {
        let mut all = SmallVec::<[Trace; 2]>::new();
        for mut trace in formulas.iter_mut().filter_map(Option::take) {
            let totals = self.totals_of(&mut trace)?;
            all.extend([trace].into_iter().chain(totals));
        }
        if let Some(team) = self.team.clone() {
            return self.with_team(None, |h| {
                all.into_iter().try_for_each(|mut trace| {
                    trace.span(h, &*team)?;
                    h.enqueue(name, |batch| trace.add_to(batch))
                })
            });
        }
        self.enqueue(name, |batch| all.into_iter().try_for_each(|trace| trace.add_to(batch)))
    }

    /// The formula that ends a formula's reductions into views, if it has any.
    fn totals_of(&self, trace: &mut Trace) -> Result<Option<Trace>> {
        if trace.pending_totals.is_empty() {
            return Ok(None);
        }
        let totals = self.formula(trace.listing.name, None);
        trace.pending_totals.drain(..).for_each(|pending| totals.complete(pending));
        totals.finish().map(Some)
    }
}

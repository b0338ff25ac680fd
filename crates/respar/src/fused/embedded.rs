//! Formulas on scalars that run inside a hand-written GPU kernel, so that the kernel need not repeat their logic.

use respar_runtime::{Element, Grid, Result, View, ViewMut};

use super::formula::Trace;
use super::gpu::{self, KernelSource};
use super::listing::{Instruction, Shape};
use super::memory::Memory;
use super::{Expr, Formula};
use crate::handle::Handle;
use crate::numeric::{Term, Type, Value};

/// A hand-written kernel whose one parameter is `Words`. Its source may use:
/// - `Words`, with a pointer or a `u64` for each name that the formula gives;
/// - `Scalars`, a copy of the formula's scalars under their names, with `load_scalars` and `store_scalars`;
/// - `formula(words, scalars, section, inputs)`, which one thread of each block calls on its block's copy. Only the
///   first block writes tables.
#[derive(Clone, Copy)]
pub(crate) struct HostKernel {
    /// It alone tells kernels apart.
    pub entry: &'static str,
    pub text: &'static str,
    /// The source's `Value` and `Index`.
    pub value: Type,
    pub index: Type,
}

impl HostKernel {
    fn identity(&self) -> (&str, Type, Type) {
        (self.entry, self.value, self.index)
    }
}

impl PartialEq for HostKernel {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for HostKernel {}

impl std::hash::Hash for HostKernel {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// A recorded formula, with the kernel around it.
pub(crate) struct Embedded(Trace);

impl Embedded {
    pub fn source(&self) -> KernelSource {
        gpu::kernel_source(&self.0.listing, gpu::Mapping::Blocks)
    }
}

impl Handle {
    pub(crate) fn embed(&self, host: HostKernel, describe: impl FnOnce(&Formula)) -> Result<Embedded> {
        let formula = self.formula(host.entry, None);
        formula.trace.borrow_mut().listing.host = Some(host);
        describe(&formula);
        formula.finish().map(Embedded)
    }

    /// # Safety
    /// The device is a GPU. On this grid the kernel stays within the memory that the formula names, writes only what
    /// may be written, and has no data race.
    pub(crate) unsafe fn launch_embedded(&mut self, Embedded(trace): Embedded, grid: Grid) -> Result<()> {
        // SAFETY: the caller's promise.
        self.enqueue(trace.listing.name, |batch| unsafe { trace.add_with_grid(batch, grid) })
    }
}

/// What only an embedded formula may call.
impl Formula {
    /// Records what runs when the kernel asks for this section. `body` gets the first `N` of the kernel's inputs.
    pub(crate) fn section<'f, T: Value, const N: usize>(&'f self, number: u64, body: impl FnOnce([Expr<'f, T>; N])) {
        let section = Expr::<u64>::of(self.push(Instruction::Section, Type::U64, false));
        self.when(section.eq(self.constant(number)), || {
            body(std::array::from_fn(|at| Expr::of(self.push(Instruction::Input(at), T::TERM_TYPE, false))));
        });
    }

    pub(crate) fn name_input<T: Term + Element>(&self, name: &'static str, view: Option<View<'_, T>>) {
        match view {
            Some(view) => self.name_memory(name, Memory::reading(view), Shape::Table),
            None => self.name_value(name, 0),
        }
    }

    pub(crate) fn name_output<T: Term + Element>(&self, name: &'static str, view: ViewMut<'_, T>) {
        self.name_memory(name, Memory::writing(view), Shape::Table);
    }

    pub(crate) fn name_scalar<'a, T: Term + Element>(&self, name: &'static str, scalar: impl Into<ViewMut<'a, T>>) {
        self.name_memory(name, Memory::writing(scalar.into()), Shape::Scalar);
    }

    pub(crate) fn name_value(&self, name: &'static str, value: usize) {
        let Trace { listing, words, .. } = &mut *self.trace.borrow_mut();
        listing.names.push((words.len(), name));
        words.push(value as u64);
    }

    fn name_memory(&self, name: &'static str, Memory { claim, element, len }: Memory, shape: Shape) {
        let extents = if shape == Shape::Table { &[len][..] } else { &[] };
        // Two names for one input each need a word.
        let argument = self.argument(claim, element, shape, extents);
        let Trace { listing, words, .. } = &mut *self.trace.borrow_mut();
        let word = listing.arguments[argument].word;
        if listing.names.iter().any(|&(named, _)| named == word) {
            listing.names.push((words.len(), name));
            words.push(words[word]);
        } else {
            listing.names.push((word, name));
        }
    }
}

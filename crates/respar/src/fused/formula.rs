//! Records what a formula's closure does, and the first mistake in it.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::{fmt, ptr};

use respar_runtime::{Claim, Error, ErrorKind, Result, ScaledOutput, Stream};
use smallvec::{SmallVec, smallvec};

use super::listing::{Argument, Id, Instruction, Listing, Operation, Shape, Statement};
use super::reduction::PendingTotal;
use crate::handle::ReductionScratch;
use crate::numeric::Type;

/// A GPU kernel's parameters have room for 512 words, and an argument takes up to three.
const MOST_ARGUMENTS: usize = 100;
/// Later host values are compiled into the kernel.
const MOST_HOST_VALUES: usize = 200;
/// Compilers take minutes beyond this.
const MOST_STATEMENTS: usize = 50_000;

/// What a formula's closure reads and writes memory through.
///
/// The closure runs once, on the host, and computes nothing: each call on the formula, and each operation on an
/// [`Expr`](super::Expr), adds a step to the kernel that the device will run. The steps take effect in the order in
/// which they were written, so a load sees an earlier store.
pub struct Formula {
    /// `None` on scalars.
    pub(super) items: Option<usize>,
    pub(super) stream: Stream,
    pub(super) scratch: ReductionScratch,
    /// Whether host values are compiled into the kernel.
    pub(super) compiles_values: Cell<bool>,
    pub(super) trace: RefCell<Trace>,
}

/// A recorded formula.
pub(crate) struct Trace {
    pub(super) listing: Listing,
    /// One for each argument.
    pub(super) claims: Vec<Claim>,
    pub(super) words: SmallVec<[u64; 16]>,
    pub(super) pending_totals: Vec<PendingTotal>,
    pub(super) open_blocks: Vec<Id>,
    pub(super) total_planes: usize,
    /// The arguments that it overwrites, beyond those that its listing shows.
    pub(super) overwritten: SmallVec<[usize; 2]>,
    /// An output that it overwrites if a scalar on the device is zero.
    pub(super) scaled_output: Option<Box<ScaledOutput>>,
    host_values: usize,
    mistake: Option<Error>,
}

/// A statement's result, whatever its type.
#[derive(Clone, Copy)]
pub(crate) struct Node<'f> {
    pub(super) formula: &'f Formula,
    pub(super) id: Id,
    pub(super) result: Type,
    pub(super) varies: bool,
    block: Option<Id>,
}

impl Node<'_> {
    /// A loop's counter, which its opening statement stands for.
    pub(super) fn inside_its_block(self) -> Self {
        Self { block: Some(self.id), ..self }
    }
}

impl Formula {
    pub(super) fn new(name: &'static str, items: Option<usize>, stream: Stream, scratch: ReductionScratch) -> Self {
        let listing = Listing {
            name,
            is_on_scalars: items.is_none(),
            words: 0,
            arguments: Vec::with_capacity(8),
            statements: Vec::with_capacity(24),
            host: None,
            names: Vec::new(),
        };
        let words = smallvec![items.unwrap_or(1) as u64];
        let trace = Trace {
            listing,
            claims: Vec::with_capacity(8),
            words,
            pending_totals: Vec::new(),
            open_blocks: Vec::new(),
            total_planes: 0,
            overwritten: SmallVec::new(),
            scaled_output: None,
            host_values: 0,
            mistake: None,
        };
        Self { items, stream, scratch, compiles_values: Cell::new(false), trace: RefCell::new(trace) }
    }

    pub(super) fn finish(self) -> Result<Trace> {
        let is_closed = self.trace.borrow().open_blocks.is_empty();
        self.require(is_closed, format_args!("a body was left by a panic"));
        let mut trace = self.trace.into_inner();
        trace.listing.words = trace.words.len();
        trace.mistake.take().map_or(Ok(trace), Err)
    }

    /// Keeps the first mistake, with its place in the user's code. Recording goes on, but nothing will run.
    #[track_caller]
    pub(super) fn fail(&self, kind: ErrorKind, cause: fmt::Arguments<'_>) {
        let Trace { listing, mistake, .. } = &mut *self.trace.borrow_mut();
        let place = Location::caller();
        mistake.get_or_insert_with(|| Error::new(kind, format!("{}: {cause}, at {place}", listing.name)));
    }

    #[track_caller]
    pub(super) fn require(&self, holds: bool, cause: fmt::Arguments<'_>) {
        if !holds {
            self.fail(ErrorKind::InvalidArgument, cause);
        }
    }

    #[track_caller]
    pub(super) fn push(&self, instruction: Instruction, result: Type, varies: bool) -> Node<'_> {
        let varies = varies && self.items.is_some();
        let mut trace = self.trace.borrow_mut();
        let id = trace.listing.statements.len();
        let node = Node { formula: self, id, result, varies, block: trace.open_blocks.last().copied() };
        if id < MOST_STATEMENTS {
            trace.listing.statements.push(Statement { instruction, result, varies });
        } else if trace.mistake.is_none() {
            drop(trace);
            self.require(false, format_args!("a formula has at most {MOST_STATEMENTS} steps; loop with `repeat`"));
        }
        node
    }

    /// The name of an operand, which must be usable here.
    #[track_caller]
    pub(super) fn operand(&self, node: Node<'_>) -> Id {
        self.require(ptr::eq(self, node.formula), format_args!("an expression belongs to another formula"));
        let is_in_scope = node.block.is_none_or(|block| self.trace.borrow().open_blocks.contains(&block));
        let cause = "an expression is used outside the `when` or `repeat` that made it; keep it in a variable";
        self.require(is_in_scope, format_args!("{cause}"));
        node.id
    }

    #[track_caller]
    pub(super) fn apply(&self, operation: Operation, result: Type, operands: &[Node<'_>]) -> Node<'_> {
        let mut ids = [0; 3];
        for (at, &operand) in operands.iter().enumerate() {
            ids[at..].fill(self.operand(operand));
        }
        let varies = operation != Operation::AnyNearby && operands.iter().any(|operand| operand.varies);
        self.push(Instruction::Apply(operation, ids), result, varies)
    }

    /// A value from the host. Unless it `is_constant`, a new one needs no new kernel.
    #[track_caller]
    pub(super) fn host_value(&self, result: Type, [re, im]: [u64; 2], is_constant: bool) -> Node<'_> {
        if result.is_complex() {
            let parts = [re, im].map(|part| self.host_value(result.part(), [part, 0], is_constant));
            return self.apply(Operation::FromParts, result, &parts);
        }
        let mut trace = self.trace.borrow_mut();
        let instruction = if is_constant || self.compiles_values.get() || trace.host_values == MOST_HOST_VALUES {
            Instruction::Constant(re)
        } else {
            trace.host_values += 1;
            trace.words.push(re);
            Instruction::Word(trace.words.len() - 1)
        };
        drop(trace);
        self.push(instruction, result, false)
    }

    #[track_caller]
    pub(super) fn check_device(&self, claim: &Claim) {
        let (owner, own) = (claim.device(), self.stream.device());
        if owner != own {
            let cause = format_args!("a vector or a scalar belongs to {owner:?}, but the handle to {own:?}");
            self.fail(ErrorKind::WrongDevice, cause);
        }
    }

    /// Lists memory as an argument, or finds that it is one already. `extents` are the words that its shape has.
    #[track_caller]
    pub(super) fn argument(&self, claim: Claim, element: Type, shape: Shape, extents: &[usize]) -> usize {
        self.check_device(&claim);
        let (argument, overlaps) = self.trace.borrow_mut().list(claim, element, shape, extents);
        self.require(argument < MOST_ARGUMENTS, format_args!("a formula uses at most {MOST_ARGUMENTS} views"));
        let cause = "an output overlaps another argument, or is also used in a different way, so items could see each \
                     other's writes";
        self.require(!overlaps, format_args!("{cause}"));
        argument
    }
}

impl Trace {
    /// Returns the argument, and whether it is in conflict with another.
    fn list(&mut self, claim: Claim, element: Type, shape: Shape, extents: &[usize]) -> (usize, bool) {
        let Self { listing: Listing { arguments, .. }, claims, words, .. } = self;
        let is_same = |(argument, listed): (&Argument, &Claim)| {
            listed.is_same_memory(&claim)
                && (argument.element, argument.shape) == (element, shape)
                && extents.iter().zip(&words[argument.word + 1..]).all(|(&extent, &word)| extent as u64 == word)
        };
        let known = arguments.iter().zip(&*claims).position(is_same);
        let at = known.unwrap_or(arguments.len());
        if at == MOST_ARGUMENTS {
            return (at, false);
        }
        let overlaps = claims.iter().enumerate().any(|(other, listed)| other != at && listed.conflicts_with(&claim));
        if known.is_none() {
            arguments.push(Argument { element, shape, is_written: claim.writes(), word: words.len() });
            words.push(claim.address() as u64);
            words.extend(extents.iter().map(|&extent| extent as u64));
            claims.push(claim);
        } else if claim.writes() {
            arguments[at].is_written = true;
            claims[at] = claim;
        }
        (at, overlaps)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.trace.borrow().listing.name;
        match self.items {
            Some(items) => write!(f, "Formula({name:?} over {items} items)"),
            None => write!(f, "Formula({name:?} on scalars)"),
        }
    }
}

//! Decides which statements share a step, and which values need no register of their own.
//!
//! Each step passes over a tile, so each that is spared counts. A load is used where it lies, and an operation writes
//! its result straight to where it is stored, wherever no other write comes between.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::operations::Update;
use super::reductions::Terms;
use crate::fused::listing::{Id, Instruction, Listing, Operation, Place, ReductionKind, Shape, Storage};
use crate::numeric::Type;

/// A statement that takes in the product that it alone uses.
#[derive(Clone, Copy)]
pub(super) enum Fusion {
    Update(Update, [Id; 3]),
    Sum(Terms<Id>),
}

/// Each list but the first has an entry for each statement.
pub(super) struct Placement {
    /// Whether each argument is written past the caches.
    pub is_streamed: Vec<bool>,
    pub fusions: Vec<Option<Fusion>>,
    /// After fusion. `None` for a statement that has no step.
    pub operands: Vec<Option<Vec<Id>>>,
    /// The last statement that needs its result: for a use in a later loop, the end of that.
    pub last_use: Vec<Id>,
    /// The write whose place takes this operation's result.
    pub written_by: Vec<Option<Id>>,
    /// Whether this read can be used where it lies.
    pub stays_in_place: Vec<bool>,
}

impl Placement {
    pub fn of(listing: &Listing, streams: bool) -> Self {
        let is_streamed =
            (0..listing.arguments.len()).map(|argument| streams && is_only_written_once(listing, argument)).collect();
        let fusions = fuse(listing);
        let operands = operands_after_fusion(listing, &fusions);
        let blocks = listing.enclosing_blocks();
        let last_use = last_uses(listing, &operands, &blocks);
        let count = listing.statements.len();
        let mut placement = Self {
            is_streamed,
            fusions,
            operands,
            last_use,
            written_by: vec![None; count],
            stays_in_place: vec![false; count],
        };
        placement.place(listing, &blocks);
        placement
    }

    fn place(&mut self, listing: &Listing, blocks: &[Option<Id>]) {
        let mut uses = FxHashMap::<Storage, Uses>::default();
        for (id, instruction) in listing.instructions() {
            match instruction {
                Instruction::Read(place) => _ = uses.entry(place.storage()).or_default().reads.insert(id),
                Instruction::Write(place, _) => _ = uses.entry(place.storage()).or_default().writes.insert(id),
                _ => {}
            }
        }

        for (id, instruction) in listing.instructions() {
            let Instruction::Write(place, value) = instruction else { continue };
            let (uses, source) = (uses.entry(place.storage()).or_default(), listing.statements[value]);
            let is_direct = is_consecutive(listing, place)
                && !matches!(place, Place::Column { .. })
                && !matches!(place, Place::Item { argument, .. } if self.is_streamed[argument])
                && matches!(source.instruction, Instruction::Apply(..))
                && source.varies
                && self.written_by[value].is_none()
                && blocks[value] == blocks[id]
                && uses.holds_a_result_until <= value
                && uses.reads.range(value..id).next().is_none()
                && uses.writes.range(value..=self.last_use[value]).all(|&write| write == id);
            if is_direct {
                self.written_by[value] = Some(id);
                uses.holds_a_result_until = self.last_use[value];
            }
            uses.changes.insert(if is_direct { value } else { id });
        }

        for (id, instruction) in listing.instructions() {
            let Instruction::Read(place) = instruction else { continue };
            // A step may write over its own operand.
            let is_spoiled = uses[&place.storage()].changes.range(id..self.last_use[id]).next().is_some();
            self.stays_in_place[id] = is_consecutive(listing, place) && !is_spoiled;
        }
    }
}

/// The statements that use some storage.
#[derive(Default)]
struct Uses {
    reads: BTreeSet<Id>,
    writes: BTreeSet<Id>,
    /// Where the writes take effect: an operation that writes its result directly does so before its store.
    changes: BTreeSet<Id>,
    /// The last use of the latest such result, which has no other copy.
    holds_a_result_until: Id,
}

/// Whether a vector has one element for each item, and one store outside any loop is its only use.
fn is_only_written_once(listing: &Listing, argument: usize) -> bool {
    let (own, blocks) = (Place::Item { argument, element: 0 }, listing.enclosing_blocks());
    let mut uses = listing
        .instructions()
        .filter(|&(_, it)| matches!(it, Instruction::Read(place) | Instruction::Write(place, _) if place == own));
    let (Some((id, Instruction::Write(..))), None) = (uses.next(), uses.next()) else { return false };
    is_consecutive(listing, own) && !listing.blocks_around(&blocks, id).any(|block| listing.is_loop(block))
}

/// Whether a tile's values lie side by side there.
fn is_consecutive(listing: &Listing, place: Place) -> bool {
    match place {
        Place::Variable(_) | Place::Column { .. } => true,
        Place::Item { argument, .. } => listing.arguments[argument].shape == Shape::Items(1),
        Place::Scalar { .. } | Place::Table { .. } => false,
    }
}

fn fuse(listing: &Listing) -> Vec<Option<Fusion>> {
    let (statements, needed) = (&listing.statements, listing.needed());
    let mut uses = vec![0; statements.len()];
    for (_, instruction) in listing.instructions().filter(|&(id, _)| needed[id]) {
        instruction.operands().into_iter().for_each(|operand| uses[operand] += 1);
    }
    let sole = |id: Id| match statements[id].instruction {
        Instruction::Apply(operation, [a, b, _]) if uses[id] == 1 && statements[id].varies => Some((operation, a, b)),
        _ => None,
    };
    let update = |start: Id, product: Id, subtracts: bool| {
        let (operation, a, b) = sole(product).filter(|it| matches!(it.0, Operation::Multiply | Operation::Scale))?;
        Some(Fusion::Update(Update { subtracts, scales: operation == Operation::Scale }, [start, a, b]))
    };
    let fusion = |(id, instruction): (Id, Instruction)| match instruction {
        _ if !matches!(statements[id].result.part(), Type::F32 | Type::F64) => None,
        Instruction::Apply(Operation::Add, [a, b, _]) => update(a, b, false).or_else(|| update(b, a, false)),
        Instruction::Apply(Operation::Subtract, [a, b, _]) => update(a, b, true),
        Instruction::Accumulate { argument, term, .. } if listing.reduction_kind(argument) == ReductionKind::Sum => {
            let (_, x, y) = sole(term).filter(|it| it.0 == Operation::Multiply)?;
            Some(Fusion::Sum(match sole(x) {
                Some((Operation::Conjugate, x, _)) => Terms::ConjugateProducts(x, y),
                _ => Terms::Products(x, y),
            }))
        }
        _ => None,
    };
    listing.instructions().map(fusion).collect()
}

fn operands_after_fusion(listing: &Listing, fusions: &[Option<Fusion>]) -> Vec<Option<Vec<Id>>> {
    let (mut is_used, mut operands) = (vec![false; fusions.len()], vec![None; fusions.len()]);
    for (id, instruction) in listing.instructions().rev() {
        if !is_used[id] && !instruction.has_effect() {
            continue;
        }
        let own = match (fusions[id], instruction) {
            (Some(Fusion::Update(_, own)), _) => own.to_vec(),
            (
                Some(Fusion::Sum(Terms::Products(x, y) | Terms::ConjugateProducts(x, y))),
                Instruction::Accumulate { slot, .. },
            ) => {
                vec![slot, x, y]
            }
            _ => instruction.operands(),
        };
        own.iter().for_each(|&operand| is_used[operand] = true);
        operands[id] = Some(own);
    }
    operands
}

fn last_uses(listing: &Listing, operands: &[Option<Vec<Id>>], blocks: &[Option<Id>]) -> Vec<Id> {
    let mut ends = vec![0; operands.len()];
    for (id, instruction) in listing.instructions() {
        if let Instruction::End(opening) = instruction {
            ends[opening] = id;
        }
    }
    let mut last_use: Vec<Id> = (0..operands.len()).collect();
    for (user, operands) in operands.iter().enumerate() {
        for &operand in operands.iter().flatten() {
            let later_blocks = listing.blocks_around(blocks, user).filter(|&it| it > operand);
            let until =
                later_blocks.filter(|&block| listing.is_loop(block)).last().map_or(user, |outermost| ends[outermost]);
            last_use[operand] = last_use[operand].max(until);
        }
    }
    last_use
}

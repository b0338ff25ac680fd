//! Gives each statement its cell or its register, and makes its steps.

use std::mem;

use super::operations::{self, with_bits_type, with_value_type};
use super::placement::{Fusion, Placement};
use super::reductions::{self, Terms, accumulate, total};
use super::tile::{BLOCK, Cell, Line, Step, Strip, Wiring};
use super::transfers::{self, LONGEST_TILE};
use super::transfers::{copy, copy_shared, gather, gather_shared, load_shared, repeat_in_block};
use super::transfers::{scatter, scatter_shared, store_shared};
use super::{Reach, Routine};
use crate::fused::listing::{Id, Instruction, Listing, Operation, Place, Shape, Statement, Storage};
use crate::numeric::Type;
use crate::numeric::sums::CHUNK;

/// What a tile's values may take of the first-level cache.
const TILE_BYTES: usize = 24 << 10;
/// The steps of a plain pass, and a guess at the rounds of a loop.
const PLAIN_STEPS: usize = 4;
const USUAL_ROUNDS: usize = 16;

struct Lowering<'a> {
    listing: &'a Listing,
    placement: Placement,
    prefetches: bool,
    /// Each statement's value, or the address of its tile of values.
    homes: Vec<Cell>,
    /// Whether the prologue computes it.
    is_invariant: Vec<bool>,
    /// The block that repeats an invariant value, once it has one.
    repeated: Vec<Option<Cell>>,
    /// The address of the tile in each argument that has one element for each item.
    vectors: Vec<Option<Cell>>,
    cells: usize,
    registers: Vec<Cell>,
    /// The statement that last needs each register.
    busy_until: Vec<Id>,
    prologue: Vec<Step>,
    /// Those of the innermost open block.
    steps: Vec<Step>,
    outer_steps: Vec<Vec<Step>>,
}

pub(super) fn lower(listing: &Listing, reach: Reach) -> Routine {
    let count = listing.statements.len();
    let mut lowering = Lowering {
        listing,
        placement: Placement::of(listing, reach == Reach::Memory),
        prefetches: reach != Reach::Near,
        homes: vec![Cell::default(); count],
        is_invariant: vec![false; count],
        repeated: vec![None; count],
        vectors: vec![None; listing.arguments.len()],
        cells: listing.words,
        registers: Vec::new(),
        busy_until: Vec::new(),
        prologue: Vec::new(),
        steps: Vec::new(),
        outer_steps: Vec::new(),
    };
    let constants = lowering.place_constants();
    lowering.locate_vectors();
    for id in 0..count {
        if let Some(operands) = lowering.placement.operands[id].clone() {
            lowering.add(id, &operands);
        }
    }

    let widest = listing.statements.iter().map(|it| it.result.size()).max().unwrap_or(1);
    let item_bytes = lowering.registers.len() * widest + listing.item_bytes();
    let longest = if lowering.prefetches { CHUNK } else { LONGEST_TILE };
    let tile_len = (TILE_BYTES / item_bytes.max(1) / CHUNK * CHUNK).clamp(CHUNK, longest);
    Routine {
        is_on_scalars: listing.is_on_scalars,
        reach,
        constants,
        cells: lowering.cells,
        // A line more, so that registers fall in different sets of the cache.
        register_bytes: tile_len * widest + size_of::<Line>(),
        tile_len,
        cost: lowering.cost(),
        registers: lowering.registers,
        prologue: lowering.prologue,
        steps: lowering.steps,
    }
}

impl Lowering<'_> {
    fn place_constants(&mut self) -> Vec<u64> {
        let mut constants = Vec::new();
        for (id, instruction) in self.listing.instructions() {
            if let (Instruction::Constant(bits), Some(_)) = (instruction, &self.placement.operands[id]) {
                self.homes[id] = self.new_cells(1);
                constants.push(bits);
            }
        }
        constants
    }

    fn locate_vectors(&mut self) {
        for (number, argument) in self.listing.arguments.iter().enumerate() {
            if argument.shape == Shape::Items(1) {
                let strip = Strip { address: self.new_cells(1), stride: argument.element.size() };
                self.steps.push(transfers::locate_items(Cell(argument.word), 0, strip));
                if self.prefetches && !self.placement.is_streamed[number] {
                    self.steps.push(transfers::prefetch_next_tile(strip));
                }
                self.vectors[number] = Some(strip.address);
            }
        }
    }

    fn cost(&self) -> usize {
        let blocks = self.listing.enclosing_blocks();
        let is_in_loop = |id: Id| self.listing.blocks_around(&blocks, id).any(|block| self.listing.is_loop(block));
        let works = |&(id, instruction): &(Id, Instruction)| {
            let is_pass = matches!(instruction, Instruction::Apply(..) | Instruction::Accumulate { .. });
            is_pass && self.listing.statements[id].varies && self.placement.operands[id].is_some()
        };
        let rounds = |(id, _): (Id, _)| if is_in_loop(id) { USUAL_ROUNDS } else { 1 };
        (self.listing.instructions().filter(works).map(rounds).sum::<usize>() / PLAIN_STEPS).max(1)
    }

    fn new_cells(&mut self, count: usize) -> Cell {
        self.cells += count;
        Cell(self.cells - count)
    }

    /// A register for the statements from `first` to `last`.
    fn new_register(&mut self, first: Id, last: Id) -> Cell {
        let free = self.busy_until.iter().position(|&until| until < first).unwrap_or_else(|| {
            let address = self.new_cells(1);
            self.registers.push(address);
            self.busy_until.push(0);
            self.registers.len() - 1
        });
        self.busy_until[free] = last;
        self.registers[free]
    }

    /// Finds a statement's result a place.
    fn new_home(&mut self, id: Id) -> Cell {
        self.homes[id] = match self.placement.written_by[id].map(|write| self.listing.statements[write].instruction) {
            Some(Instruction::Write(place, _)) => self.locate(id, place, true).address,
            _ if self.listing.statements[id].varies => self.new_register(id, self.placement.last_use[id]),
            _ => self.new_cells(2),
        };
        self.homes[id]
    }

    /// A variable may take an operation's result before it is declared, so its first use makes its place.
    fn variable(&mut self, variable: Id) -> Cell {
        if self.homes[variable] == Cell::default() {
            let varies = self.listing.statements[variable].varies;
            self.homes[variable] = if varies { self.new_register(0, Id::MAX) } else { self.new_cells(2) };
        }
        self.homes[variable]
    }

    /// A value for each item, whether or not it varies.
    fn strip(&mut self, id: Id) -> Strip {
        let Statement { result, varies, .. } = self.listing.statements[id];
        if varies {
            return Strip { address: self.homes[id], stride: result.size() };
        }
        let address = self.repeated[id].unwrap_or_else(|| {
            self.cells = self.cells.next_multiple_of(size_of::<Line>() / size_of::<u64>());
            let (block, address) = (self.new_cells(BLOCK * result.size() / size_of::<u64>()), self.new_cells(1));
            self.push(id, with_bits_type!(result, repeat_in_block(self.homes[id], block, address)));
            address
        });
        self.repeated[id] = Some(address).filter(|_| self.is_invariant[id]);
        Strip { address, stride: 0 }
    }

    /// As `strip`, with no stride of zero.
    fn consecutive(&mut self, user: Id, id: Id) -> Cell {
        let (strip, result) = (self.strip(id), self.listing.statements[id].result);
        if strip.stride > 0 {
            return strip.address;
        }
        let address = self.new_register(user, user);
        self.steps.push(with_bits_type!(result, copy(strip, Strip { address, stride: result.size() })));
        address
    }

    /// Where the tile's values are, in any place but a table. On scalars a variable has no address.
    fn locate(&mut self, user: Id, place: Place, is_written: bool) -> Strip {
        let (size, arguments) = (self.listing.statements[user].result.size(), &self.listing.arguments);
        let consecutive = |address| Strip { address, stride: size };
        match place {
            Place::Variable(variable) => consecutive(self.variable(variable)),
            Place::Scalar { argument } => consecutive(Cell(arguments[argument].word)),
            Place::Item { argument, element } => self.vectors[argument].map(consecutive).unwrap_or_else(|| {
                let Shape::Items(width) = arguments[argument].shape else { unreachable!("the place is an item's") };
                let strip = Strip { address: self.new_cells(1), stride: width * size };
                self.steps.push(transfers::locate_items(Cell(arguments[argument].word), element * size, strip));
                strip
            }),
            Place::Column { argument, column } => {
                let (matrix, strip) = (Cell(arguments[argument].word), consecutive(self.new_cells(1)));
                let discard = is_written.then(|| self.new_register(user, user));
                self.steps.push(transfers::locate_column(matrix, self.homes[column], discard, strip));
                if self.prefetches && !is_written {
                    self.steps.push(transfers::prefetch_next_column(matrix, strip));
                }
                strip
            }
            Place::Table { .. } => unreachable!("a table's elements lie anywhere"),
        }
    }

    /// Adds a step that depends on what this statement depends on.
    fn push(&mut self, id: Id, step: Step) {
        if self.is_invariant[id] { &mut self.prologue } else { &mut self.steps }.push(step);
    }

    fn is_same_for_every_tile(&self, id: Id, operands: &[Id]) -> bool {
        let Statement { instruction, varies, .. } = self.listing.statements[id];
        let is_pure = match instruction {
            Instruction::Constant(_) | Instruction::Word(_) | Instruction::Apply(..) => true,
            Instruction::Read(place) => {
                matches!(place.storage(), Storage::Argument(argument) if !self.listing.arguments[argument].is_written)
            }
            _ => false,
        };
        // On scalars there is one tile, and a block that is skipped costs nothing.
        is_pure && !varies && !self.listing.is_on_scalars && operands.iter().all(|&it| self.is_invariant[it])
    }

    fn add(&mut self, id: Id, operands: &[Id]) {
        let Statement { instruction, result, varies } = self.listing.statements[id];
        self.is_invariant[id] = self.is_same_for_every_tile(id, operands);
        let word = |argument: usize| Cell(self.listing.arguments[argument].word);
        let step = match instruction {
            Instruction::Constant(_) | Instruction::Variable => return,
            Instruction::Section | Instruction::Input(_) => unreachable!("only a GPU's kernel embeds a formula"),
            Instruction::Word(word) => return self.homes[id] = Cell(word),
            Instruction::ItemIndex => {
                transfers::number_items(Strip { address: self.new_home(id), stride: result.size() })
            }
            Instruction::Apply(operation, _) => self.apply(id, operation, operands),
            Instruction::Read(place) if varies && self.placement.stays_in_place[id] => {
                return self.homes[id] = self.locate(id, place, false).address;
            }
            Instruction::Read(place) => self.read(id, place),
            Instruction::Write(_, value) if self.placement.written_by[value] == Some(id) => return,
            Instruction::Write(place, value) => self.write(id, place, value),
            Instruction::Accumulate { argument, slot, term } => {
                let (kind, partials) = (self.listing.reduction_kind(argument), word(argument));
                let terms = match self.placement.fusions[id] {
                    Some(Fusion::Sum(terms)) => terms,
                    _ => Terms::Plain(term),
                };
                let terms = terms.map(|operand| self.consecutive(id, operand));
                with_value_type!(result, accumulate(kind, partials, self.homes[slot], terms))
            }
            Instruction::Total { argument, plane, .. } => {
                let (kind, partials) = (self.listing.reduction_kind(argument), word(argument));
                with_value_type!(result, total(kind, partials, plane, self.new_home(id), varies))
            }
            Instruction::When(_) | Instruction::Repeat(_) => {
                self.new_home(id);
                return self.outer_steps.push(mem::take(&mut self.steps));
            }
            Instruction::End(opening) => self.close(opening),
        };
        self.push(id, step);
    }

    fn apply(&mut self, id: Id, operation: Operation, operands: &[Id]) -> Step {
        let (Statement { result, varies, .. }, first) =
            (self.listing.statements[id], self.listing.statements[operands[0]]);
        if operation == Operation::AnyNearby {
            let (conditions, any) = (self.homes[operands[0]], self.new_home(id));
            return if first.varies { reductions::any(conditions, any) } else { copy_shared::<u8>(conditions, any) };
        }
        let mut strips = [Strip::default(); 3];
        for (strip, &operand) in strips.iter_mut().zip(operands) {
            *strip = if varies { self.strip(operand) } else { Strip { address: self.homes[operand], stride: 0 } };
        }
        let wiring = Wiring { operands: strips, result: self.new_home(id), varies };
        match self.placement.fusions[id] {
            Some(Fusion::Update(update, _)) => operations::update(update, result, wiring),
            _ => operations::operation(operation, first.result, result, wiring),
        }
    }

    fn read(&mut self, id: Id, place: Place) -> Step {
        let Statement { result, varies, .. } = self.listing.statements[id];
        let to = Strip { address: self.new_home(id), stride: result.size() };
        match place {
            Place::Table { argument, index } => {
                let table = Cell(self.listing.arguments[argument].word);
                match varies {
                    true => with_bits_type!(result, gather(table, self.strip(index), to)),
                    false => with_bits_type!(result, gather_shared(table, self.homes[index], to.address)),
                }
            }
            _ if varies => with_bits_type!(result, copy(self.locate(id, place, false), to)),
            Place::Variable(variable) => with_bits_type!(result, copy_shared(self.variable(variable), to.address)),
            _ => with_bits_type!(result, load_shared(self.locate(id, place, false).address, to.address)),
        }
    }

    fn write(&mut self, id: Id, place: Place, value: Id) -> Step {
        let (Statement { result, varies, .. }, shared) = (self.listing.statements[id], self.homes[value]);
        match place {
            Place::Table { argument, index } => {
                let table = Cell(self.listing.arguments[argument].word);
                match varies {
                    true => with_bits_type!(result, scatter(table, self.strip(index), self.strip(value))),
                    false => with_bits_type!(result, scatter_shared(table, self.homes[index], shared)),
                }
            }
            Place::Item { argument, .. } if self.placement.is_streamed[argument] => {
                transfers::stream(self.consecutive(id, value), self.locate(id, place, true))
            }
            _ if varies => with_bits_type!(result, copy(self.strip(value), self.locate(id, place, true))),
            Place::Variable(variable) => with_bits_type!(result, copy_shared(shared, self.variable(variable))),
            _ => with_bits_type!(result, store_shared(shared, self.locate(id, place, true).address)),
        }
    }

    fn close(&mut self, opening: Id) -> Step {
        let body = mem::replace(&mut self.steps, self.outer_steps.pop().expect("a block was opened"));
        match self.listing.statements[opening].instruction {
            Instruction::Repeat(count) => {
                let (count, round) = (self.homes[count], self.homes[opening]);
                Box::new(move |tile| {
                    for number in 0..tile.get::<u64>(count) {
                        tile.set(round, number);
                        tile.run(&body);
                    }
                })
            }
            opened => {
                let condition = self.homes[opened.operands()[0]];
                Box::new(move |tile| {
                    if tile.get(condition) {
                        tile.run(&body);
                    }
                })
            }
        }
    }
}

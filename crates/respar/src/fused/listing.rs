//! A formula as data: what its closure recorded, without its buffers' addresses and its host values. Both devices'
//! kernels are made from this, and cached by it.

use std::collections::BTreeSet;

use super::embedded::HostKernel;
pub(super) use crate::numeric::ReductionKind;
use crate::numeric::Type;

/// A statement's position, which also names its result.
pub(super) type Id = usize;

/// The word that holds the number of items. The others follow in the order in which the formula met them.
pub(super) const ITEM_COUNT: usize = 0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Listing {
    pub name: &'static str,
    /// Whether it runs once, rather than for each item. Then nothing varies.
    pub is_on_scalars: bool,
    /// How many there are.
    pub words: usize,
    pub arguments: Vec<Argument>,
    pub statements: Vec<Statement>,
    /// The kernel that it is embedded in, and that kernel's names for words.
    pub host: Option<HostKernel>,
    pub names: Vec<(usize, &'static str)>,
}

/// Memory that a formula uses. One that is written shares no byte with another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Argument {
    pub element: Type,
    pub shape: Shape,
    pub is_written: bool,
    /// The word with its address. The shape says what the next words hold.
    pub word: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Scalar,
    /// Each item has this many consecutive elements.
    Items(usize),
    /// Next: the length.
    Table,
    /// Next: the number of columns, which is at least one, and their stride, which is at least the number of items.
    Columns,
    /// Next: the number of reductions, and of chunks. Each of a reduction's planes has a result for each chunk.
    Partials(ReductionKind),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Statement {
    pub instruction: Instruction,
    /// Of its result, or of what it writes.
    pub result: Type,
    /// Whether that may differ between items.
    pub varies: bool,
}

/// A result never changes, and is used only inside the block that made it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Instruction {
    /// The bits of a type that is not complex.
    Constant(u64),
    /// The word that holds such bits.
    Word(usize),
    ItemIndex,
    /// What the kernel around an embedded formula asks for.
    Section,
    /// One of the values that such a kernel passes.
    Input(usize),
    /// An operation with fewer than three operands repeats its last.
    Apply(Operation, [Id; 3]),
    /// Declares a variable, which is written before it is read.
    Variable,
    /// Outside its argument, this gives a value with every bit set.
    Read(Place),
    /// Outside its argument, this does nothing.
    Write(Place, Id),
    /// Sets each chunk's result in one of an argument's reductions. `slot` does not vary.
    Accumulate {
        argument: usize,
        slot: Id,
        term: Id,
    },
    /// Combines the chunks' results in one plane of the item's own reduction.
    Total {
        argument: usize,
        plane: usize,
        /// How often the chunks' results must be reduced in chunks to leave one, and at least once.
        levels: u32,
    },
    /// Opens a block, on a condition that does not vary.
    When(Id),
    /// Opens a block that runs this many times, which does not vary. Its result counts them from zero.
    Repeat(Id),
    /// Closes the block that this statement opened.
    End(Id),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Variable(Id),
    Scalar {
        argument: usize,
    },
    Item {
        argument: usize,
        element: usize,
    },
    Table {
        argument: usize,
        index: Id,
    },
    /// `column` does not vary.
    Column {
        argument: usize,
        column: Id,
    },
}

/// What a place is a part of. Places in different storage never alias.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Storage {
    Variable(Id),
    Argument(usize),
}

impl Place {
    pub fn storage(self) -> Storage {
        match self {
            Self::Variable(variable) => Storage::Variable(variable),
            Self::Scalar { argument }
            | Self::Item { argument, .. }
            | Self::Table { argument, .. }
            | Self::Column { argument, .. } => Storage::Argument(argument),
        }
    }

    pub fn operand(self) -> Option<Id> {
        match self {
            Self::Variable(id) | Self::Table { index: id, .. } | Self::Column { column: id, .. } => Some(id),
            Self::Scalar { .. } | Self::Item { .. } => None,
        }
    }
}

/// None can fail. gpu/statements.rs and cpu/operations.rs give them the same meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    Negate,
    Conjugate,
    RealPart,
    ImaginaryPart,
    Modulus,
    SquareRoot,
    /// As Rust's `as`, or between `f32` and a half type.
    Cast,
    /// The same bits, as another type of the same size.
    Reinterpret,
    /// Whether its operand is true for this item or for any that the device happens to run with it.
    AnyNearby,
    Add,
    Subtract,
    Multiply,
    /// An integer over zero is zero.
    Divide,
    /// A complex number times a real one.
    Scale,
    FromParts,
    Minimum,
    Maximum,
    Less,
    Equal,
    And,
    Or,
    Xor,
    /// Of `u64`, by a count modulo 64.
    ShiftLeft,
    ShiftRight,
    Select,
    /// Rounded once.
    MultiplyAdd,
}

impl Operation {
    pub fn arity(self) -> usize {
        match self {
            Self::Negate | Self::Conjugate | Self::RealPart | Self::ImaginaryPart | Self::Modulus => 1,
            Self::SquareRoot | Self::Cast | Self::Reinterpret | Self::AnyNearby => 1,
            Self::Select | Self::MultiplyAdd => 3,
            _ => 2,
        }
    }
}

impl Instruction {
    pub fn operands(self) -> Vec<Id> {
        match self {
            Self::Constant(_) | Self::Word(_) | Self::ItemIndex | Self::Variable => Vec::new(),
            Self::Section | Self::Input(_) | Self::Total { .. } | Self::End(_) => Vec::new(),
            Self::Apply(operation, operands) => operands[..operation.arity()].to_vec(),
            Self::Read(place) => place.operand().into_iter().collect(),
            Self::Write(place, value) => place.operand().into_iter().chain([value]).collect(),
            Self::Accumulate { slot, term, .. } => vec![slot, term],
            Self::When(operand) | Self::Repeat(operand) => vec![operand],
        }
    }

    pub fn has_effect(self) -> bool {
        matches!(self, Self::Write(..) | Self::Accumulate { .. } | Self::When(_) | Self::Repeat(_) | Self::End(_))
    }
}

impl Listing {
    /// Whether each statement has an effect, or leads to one.
    pub fn needed(&self) -> Vec<bool> {
        let mut needed = vec![false; self.statements.len()];
        for (id, statement) in self.statements.iter().enumerate().rev() {
            needed[id] |= statement.instruction.has_effect();
            if needed[id] {
                statement.instruction.operands().into_iter().for_each(|operand| needed[operand] = true);
            }
        }
        needed
    }

    /// The statement that opened the innermost block around each statement. A block includes its end.
    pub fn enclosing_blocks(&self) -> Vec<Option<Id>> {
        let mut open = Vec::new();
        let enclose = |(id, statement): (Id, &Statement)| {
            let block = open.last().copied();
            match statement.instruction {
                Instruction::When(_) | Instruction::Repeat(_) => open.push(id),
                Instruction::End(_) => _ = open.pop(),
                _ => {}
            }
            block
        };
        self.statements.iter().enumerate().map(enclose).collect()
    }

    /// The statements that opened the blocks around this one, innermost first.
    pub fn blocks_around(&self, enclosing_blocks: &[Option<Id>], id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(enclosing_blocks[id], |&block| enclosing_blocks[block])
    }

    pub fn is_loop(&self, id: Id) -> bool {
        matches!(self.statements[id].instruction, Instruction::Repeat(_))
    }

    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = (Id, Instruction)> {
        self.statements.iter().map(|statement| statement.instruction).enumerate()
    }

    /// The arguments that it writes whole, whatever its conditions, and never reads.
    pub fn overwritten(&self) -> Vec<usize> {
        let (mut written, mut read) = (BTreeSet::new(), BTreeSet::new());
        for ((_, instruction), block) in self.instructions().zip(self.enclosing_blocks()) {
            match instruction {
                Instruction::Write(Place::Scalar { argument } | Place::Item { argument, .. }, _) if block.is_none() => {
                    written.insert(argument);
                }
                Instruction::Read(Place::Scalar { argument } | Place::Item { argument, .. }) => {
                    _ = read.insert(argument)
                }
                _ => {}
            }
        }
        written.difference(&read).copied().collect()
    }

    /// What an item has in the vectors and in one column of each matrix.
    pub fn item_bytes(&self) -> usize {
        let elements = |argument: &Argument| match argument.shape {
            Shape::Items(width) => width,
            Shape::Columns => 1,
            _ => 0,
        };
        self.arguments.iter().map(|argument| elements(argument) * argument.element.size()).sum()
    }

    pub fn reduction_kind(&self, argument: usize) -> ReductionKind {
        match self.arguments[argument].shape {
            Shape::Partials(kind) => kind,
            _ => unreachable!("only partial results are accumulated or totalled"),
        }
    }
}

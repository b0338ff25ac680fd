//! The source of each of a formula's statements.

use rustc_hash::FxHashSet;

use super::mapping::{BLOCK_WARPS, Mapping};
use super::{field, type_name};
use crate::fused::listing::{Id, Instruction, Listing, Operation, Place, ReductionKind, Shape, Statement};
use crate::numeric::Type;

pub(super) struct Writer<'a> {
    listing: &'a Listing,
    mapping: Mapping,
    blocks: Vec<Option<Id>>,
    /// Whether it can be loaded at the start of its block.
    is_early: Vec<bool>,
    is_needed: Vec<bool>,
}

/// The type that holds `planes` running results of a reduction.
pub(super) fn summand_type(kind: ReductionKind, planes: usize, element: Type) -> String {
    let element = type_name(element);
    match kind {
        ReductionKind::Sum | ReductionKind::Norm => format!("Sums<{planes}, {element}>"),
        ReductionKind::Minimum => format!("Least<{element}>"),
        ReductionKind::Maximum => format!("Greatest<{element}>"),
    }
}

impl<'a> Writer<'a> {
    pub fn new(listing: &'a Listing, mapping: Mapping) -> Self {
        let mut written = FxHashSet::default();
        let mut is_early = vec![false; listing.statements.len()];
        for (id, instruction) in listing.instructions() {
            match instruction {
                Instruction::Write(place, _) => _ = written.insert(place.storage()),
                Instruction::Read(place @ Place::Item { .. }) => is_early[id] = !written.contains(&place.storage()),
                _ => {}
            }
        }
        Self { listing, mapping, blocks: listing.enclosing_blocks(), is_early, is_needed: listing.needed() }
    }

    /// Declares the running results, which last from one batch of a chunk to the next.
    pub fn accumulators(&self) -> String {
        let declare = |(id, instruction): (Id, Instruction)| {
            let Instruction::Accumulate { argument, .. } = instruction else { return None };
            let kind = self.listing.reduction_kind(argument);
            Some(format!(
                "auto v{id} = no_terms<{}>();\n",
                summand_type(kind, kind.planes(), self.listing.statements[id].result)
            ))
        };
        self.listing.instructions().filter_map(declare).collect()
    }

    /// A block's loads go first, since the assembler moves no load above a store.
    pub fn statements(&self) -> String {
        let needed = || (0..self.blocks.len()).filter(|&id| self.is_needed[id]);
        let early: Vec<Id> = needed().filter(|&id| self.is_early[id]).collect();
        let loads = |block| early.iter().copied().filter(move |&id| self.blocks[id] == block);
        let opens = |id: Id| self.blocks.get(id + 1) == Some(&Some(id));
        let mut order: Vec<Id> = loads(None).collect();
        for id in needed().filter(|&id| !self.is_early[id]) {
            order.push(id);
            if opens(id) {
                order.extend(loads(Some(id)));
            }
        }
        order.into_iter().map(|id| self.statement(id) + "\n").collect()
    }

    /// A result, inside `EACH` if it varies.
    fn value(&self, id: Id) -> String {
        if self.listing.statements[id].varies { format!("v{id}[k]") } else { format!("v{id}") }
    }

    /// One of the words that follow an argument's address.
    fn extent(&self, argument: usize, number: usize) -> String {
        format!("w.{}", field(self.listing, self.listing.arguments[argument].word + number))
    }

    fn statement(&self, id: Id) -> String {
        let Statement { instruction, result, varies } = self.listing.statements[id];
        let name = type_name(result);
        let declaration = if varies { format!("{name} v{id}[ROWS];") } else { format!("{name} v{id};") };
        let expression = match instruction {
            Instruction::Constant(bits) => format!("from_bits<{name}>({bits:#x}ull)"),
            Instruction::Word(word) => format!("from_bits<{name}>(w.{})", field(self.listing, word)),
            Instruction::ItemIndex => "first + at[k]".into(),
            Instruction::Section => "section".into(),
            Instruction::Input(number) => format!("inputs[{number}]"),
            Instruction::Apply(Operation::AnyNearby, [conditions, ..]) => format!("any_of(v{conditions})"),
            Instruction::Apply(operation, operands) => {
                let from = self.listing.statements[operands[0]].result;
                operation_source(operation, from, result, operands.map(|operand| self.value(operand)))
            }
            Instruction::Variable => return declaration,
            Instruction::Read(place) => match self.place(place) {
                (element, Some(is_inside)) => format!("{is_inside} ? {element} : outside<{name}>()"),
                (element, None) => element,
            },
            Instruction::Write(place, value) => return self.write(place, &self.value(value), varies),
            Instruction::Accumulate { argument, slot, term } => return self.accumulate(id, argument, slot, term),
            Instruction::Total { .. } => {
                let later =
                    self.listing.instructions().filter(|&(at, it)| at > id && matches!(it, Instruction::Total { .. }));
                format!("totals{}.first.at[0]", ".rest".repeat(later.count()))
            }
            Instruction::When(condition) => return format!("if (v{condition}) {{"),
            Instruction::Repeat(count) => return self.open_loop(id, count),
            Instruction::End(_) => return "}".into(),
        };
        format!("{declaration} {}{} = {expression};", if varies { "EACH " } else { "" }, self.value(id))
    }

    /// The element, and the condition that it exists unless it always does.
    fn place(&self, place: Place) -> (String, Option<String>) {
        match place {
            Place::Variable(variable) => (self.value(variable), None),
            Place::Scalar { argument } => {
                (format!("s.{}", field(self.listing, self.listing.arguments[argument].word)), None)
            }
            Place::Item { argument, element } => {
                let Shape::Items(width) = self.listing.arguments[argument].shape else { unreachable!("it has items") };
                let row = if self.listing.is_on_scalars { "0" } else { "at[k]" };
                (format!("(a{argument} + first * {width})[(u64){row} * {width} + {element}]"), None)
            }
            Place::Table { argument, index } => {
                let index = self.value(index);
                (format!("a{argument}[{index}]"), Some(format!("{index} < {}", self.extent(argument, 1))))
            }
            Place::Column { argument, column } => {
                let row = if self.listing.is_on_scalars { "0" } else { "at[k]" };
                let element = format!("(a{argument} + v{column} * {} + first)[{row}]", self.extent(argument, 2));
                (element, Some(format!("v{column} < {}", self.extent(argument, 1))))
            }
        }
    }

    fn write(&self, place: Place, value: &str, varies: bool) -> String {
        let ((element, is_inside), is_embedded) = (self.place(place), self.listing.host.is_some());
        let each = if varies { "EACH " } else { "" };
        match place {
            Place::Variable(_) => format!("{each}{element} = {value};"),
            Place::Scalar { .. } if is_embedded => format!("{element} = {value};"),
            Place::Scalar { argument } => format!("*a{argument} = {element} = {value};"),
            _ => {
                let is_own = if varies { "is_item[k]" } else { "blockIdx.x == 0" };
                format!("{each}if ({is_own} && {}) {element} = {value};", is_inside.as_deref().unwrap_or("true"))
            }
        }
    }

    fn accumulate(&self, id: Id, argument: usize, slot: Id, term: Id) -> String {
        let term = self.value(term);
        let (slots, chunks) = (self.extent(argument, 1), self.extent(argument, 2));
        format!(
            "EACH add_term(v{id}, is_item[k], {term});\n\
             if (start + ROWS * WARP == SPAN) finish_chunk(v{id}, a{argument}, {slots}, {chunks}, v{slot}, first / SPAN);"
        )
    }

    /// Only a short innermost loop over one item is unrolled, so that the loads of several rounds overlap.
    fn open_loop(&self, id: Id, count: Id) -> String {
        const MOST_UNROLLED_STATEMENTS: usize = 40;
        if matches!(self.mapping, Mapping::SharedLoop) {
            return format!("for (u64 v{id} = threadIdx.x / WARP; v{id} < v{count}; v{id} += {BLOCK_WARPS}) {{");
        }
        let body = self.listing.instructions().skip(id + 1).take_while(|&(_, it)| it != Instruction::End(id));
        let body: Vec<Id> = body.map(|(inside, _)| inside).collect();
        let has_one_item = matches!(self.mapping, Mapping::Blocks | Mapping::Warps { rows: 1, .. });
        let is_short = body.len() <= MOST_UNROLLED_STATEMENTS && !body.iter().any(|&it| self.listing.is_loop(it));
        let rounds = if has_one_item && is_short { 8 } else { 1 };
        format!("#pragma unroll {rounds}\nfor (u64 v{id} = 0; v{id} < v{count}; v{id}++) {{")
    }
}

/// `from` is the type of the first operand. Integers are computed without a sign, where they wrap around.
fn operation_source(operation: Operation, from: Type, result: Type, [a, b, c]: [String; 3]) -> String {
    let to = type_name(result);
    let unsigned = if from.is_integer() { format!("(u{})", 8 * from.size()) } else { String::new() };
    let infix = |operator: &str| format!("{unsigned}{a} {operator} {unsigned}{b}");
    match operation {
        Operation::Negate if from.is_integer() => format!("0 - {unsigned}{a}"),
        Operation::Negate => format!("-{a}"),
        Operation::Conjugate => format!("conjugated({a})"),
        Operation::RealPart => format!("{a}.re"),
        Operation::ImaginaryPart => format!("{a}.im"),
        Operation::Modulus => format!("modulus({a})"),
        Operation::SquareRoot => format!("root({a})"),
        Operation::Cast if from.is_half() => format!("loaded({a})"),
        Operation::Cast if result.is_half() => format!("rounded_to<{to}>({a})"),
        Operation::Cast if result.is_integer() && !from.is_integer() => format!("saturated<{to}>({a})"),
        Operation::Cast => format!("({to}){a}"),
        Operation::Reinterpret => format!("reinterpreted({a})"),
        Operation::AnyNearby => unreachable!("it takes all of a thread's items at once"),
        Operation::Add => infix("+"),
        Operation::Subtract => infix("-"),
        Operation::Multiply | Operation::Scale => infix("*"),
        Operation::Divide if from.is_integer() => format!("integer_quotient({a}, {b})"),
        Operation::Divide => infix("/"),
        Operation::FromParts => format!("from_parts<{to}>({a}, {b})"),
        Operation::Minimum => format!("lesser({a}, {b})"),
        Operation::Maximum => format!("greater({a}, {b})"),
        Operation::Less => format!("precedes({a}, {b})"),
        Operation::Equal => format!("{a} == {b}"),
        Operation::And => infix("&"),
        Operation::Or => infix("|"),
        Operation::Xor => infix("^"),
        Operation::ShiftLeft => format!("{a} << {b} % 64"),
        Operation::ShiftRight => format!("{a} >> {b} % 64"),
        Operation::Select => format!("{a} ? {b} : {c}"),
        Operation::MultiplyAdd => format!("fma({a}, {b}, {c})"),
    }
}

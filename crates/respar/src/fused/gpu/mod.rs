//! Writes a formula as the source of a GPU kernel.
//!
//! The kernel's one parameter is a struct of the formula's words. A value that differs between items is an array with
//! an element for each of the thread's items, so that their loads are all on their way before any is used.

mod mapping;
mod statements;

use super::listing::{Argument, ITEM_COUNT, Instruction, Listing, Place, Shape};
use crate::numeric::Type;
use crate::numeric::sums::CHUNK;
use crate::primitives::grid::WARP;
pub(super) use mapping::Mapping;
use statements::{Writer, summand_type};

/// What every formula's source begins with.
const HEADERS: [(&str, &str); 7] = [
    ("numeric/common.cuh", include_str!("../../numeric/common.cuh")),
    ("numeric/arithmetic.cuh", include_str!("../../numeric/arithmetic.cuh")),
    ("numeric/functions.cuh", include_str!("../../numeric/functions.cuh")),
    ("numeric/sums.cuh", include_str!("../../numeric/sums.cuh")),
    ("numeric/norms.cuh", include_str!("../../numeric/norms.cuh")),
    ("fused/gpu/operations.cuh", include_str!("operations.cuh")),
    ("fused/gpu/reductions.cuh", include_str!("reductions.cuh")),
];

/// A generated kernel's source, which follows the runtime's prelude.
#[doc(hidden)]
pub struct KernelSource {
    /// The kernel's name.
    pub entry: String,
    /// The source.
    pub text: String,
}

pub(super) fn kernel_source(listing: &Listing, mapping: Mapping) -> KernelSource {
    // The name is the user's text, and only these characters of it reach the source.
    let name = listing.name.chars().take(100).map(|it| if it.is_ascii_alphanumeric() { it } else { '_' });
    let entry = "formula_".chars().chain(name).collect::<String>();
    let (value, index) = listing.host.map_or((Type::F64, Type::U64), |host| (host.value, host.index));
    let mut text = format!("#define VALUE {}\n#define INDEX u{}\n", type_name(value), 8 * index.size());
    text.extend(HEADERS.iter().map(|(file, header)| format!("#line 1 {file:?}\n{header}\n")));
    text += &format!("#line 1 \"{entry}\"\n{}", words_struct(listing));
    match listing.host {
        Some(host) => {
            text += &format!("{}#line 1 {:?}\n{}", embedded_function(listing), host.entry, host.text);
            KernelSource { entry: host.entry.into(), text }
        }
        None => {
            text += &kernel(listing, mapping, &entry);
            KernelSource { entry, text }
        }
    }
}

fn type_name(of: Type) -> &'static str {
    match of {
        Type::Bool => "bool",
        Type::I32 => "int",
        Type::I64 => "i64",
        Type::U32 => "u32",
        Type::U64 => "u64",
        Type::F16 => "Half",
        Type::Bf16 => "Brain",
        Type::F32 => "float",
        Type::F64 => "double",
        Type::Complex32 => "Complex<float>",
        Type::Complex64 => "Complex<double>",
    }
}

/// The name of a word in `Words`, and of a scalar in `Scalars`.
fn field(listing: &Listing, word: usize) -> String {
    let given = listing.names.iter().find(|&&(named, _)| named == word);
    given.map_or_else(|| format!("w{word}"), |(_, name)| name.to_string())
}

fn pointer_type(argument: &Argument) -> String {
    format!("{}{}*", if argument.is_written { "" } else { "const " }, type_name(argument.element))
}

fn words_struct(listing: &Listing) -> String {
    let declare = |word| {
        let argument = listing.arguments.iter().find(|argument| argument.word == word);
        format!("    {} {};\n", argument.map_or("u64".into(), pointer_type), field(listing, word))
    };
    format!("struct Words {{\n{}}};\n", (0..listing.words).map(declare).collect::<String>())
}

/// A copy of each scalar, of which `is_wanted` says which are loaded. They are all loaded first, at once.
fn scalars_struct(listing: &Listing, is_wanted: impl Fn(usize) -> bool) -> String {
    let (mut fields, mut loads) = (String::new(), String::new());
    for (number, argument) in listing.arguments.iter().enumerate().filter(|(_, it)| it.shape == Shape::Scalar) {
        let name = field(listing, argument.word);
        fields += &format!("    {} {name};\n", type_name(argument.element));
        if is_wanted(number) {
            loads += &format!("    s.{name} = *w.{name};\n");
        }
    }
    format!("struct Scalars {{\n{fields}}};\nDEVICE void load_scalars(const Words& w, Scalars& s) {{\n{loads}}}\n")
}

fn kernel(listing: &Listing, mapping: Mapping, entry: &str) -> String {
    let writer = Writer::new(listing, mapping);
    let (statements, accumulators) = (writer.statements(), writer.accumulators());
    let items = format!("w.{}", field(listing, ITEM_COUNT));
    let pass = |first: String, rows: usize, span: usize| {
        format!(
            "constexpr u32 ROWS = {rows}, SPAN = {span};
u64 first = {first} * SPAN;
if (first >= {items}) return;
load_scalars(w, s);
u32 len = least<u64>(SPAN, {items} - first);
{accumulators}#pragma unroll 1
for (u32 start = 0; start < SPAN; start += ROWS * WARP) {{
// Past the end, a thread computes the last item again, and discards it.
u32 at[ROWS];
bool is_item[ROWS];
EACH is_item[k] = start + k * WARP + lane() < len, at[k] = least(start + k * WARP + lane(), len - 1);
{statements}}}
"
        )
    };
    let (body, bounds) = match mapping {
        Mapping::Warps { rows, span } => (pass("warp_index()".into(), rows, span), String::new()),
        Mapping::SharedLoop => (pass("(u64)blockIdx.x".into(), CHUNK / WARP, CHUNK), String::new()),
        Mapping::Blocks => {
            let totals = totals(listing);
            // One warp may have all the registers that it can use, and keep more loads on their way.
            let bounds = format!("BOUNDS({}, 1)", if most_levels(listing) > 1 { WARP * WARP } else { WARP });
            let body = format!(
                "[[maybe_unused]] constexpr u32 ROWS = 1, at[1] = {{0}};
[[maybe_unused]] constexpr bool is_item[1] = {{true}};
[[maybe_unused]] u64 first = blockIdx.x;
if (threadIdx.x == 0) load_scalars(w, s);
{totals}if (threadIdx.x > 0) return;
{statements}"
            );
            (body, bounds)
        }
    };
    let is_read = |argument| listing.instructions().any(|(_, it)| it == Instruction::Read(Place::Scalar { argument }));
    // As parameters, since the compiler ignores `__restrict__` on fields.
    let numbered = || listing.arguments.iter().enumerate();
    let parameters: String = numbered().map(|(at, it)| format!(", {} __restrict__ a{at}", pointer_type(it))).collect();
    let pointers: String = numbered().map(|(_, it)| format!(", w.{}", field(listing, it.word))).collect();
    format!(
        "{}DEVICE void run(const Words& w{parameters}) {{\nScalars s;\n{body}}}\n\
         KERNEL {bounds} {entry}(const Words w) {{ run(w{pointers}); }}\n",
        scalars_struct(listing, is_read)
    )
}

fn most_levels(listing: &Listing) -> u32 {
    let levels = |(_, instruction)| if let Instruction::Total { levels, .. } = instruction { levels } else { 0 };
    listing.instructions().map(levels).max().unwrap_or(0)
}

/// Declares `totals`, a list with an element for each statement that takes one.
fn totals(listing: &Listing) -> String {
    let (mut list, mut longest) = ("Nothing{}".to_string(), String::new());
    for (_, instruction) in listing.instructions() {
        let Instruction::Total { argument, plane, .. } = instruction else { continue };
        let (Argument { element, word, .. }, kind) = (listing.arguments[argument], listing.reduction_kind(argument));
        let (chunks, summand) = (format!("w.{}", field(listing, word + 2)), summand_type(kind, 1, element));
        let start = format!("a{argument} + (first * {} + {plane}) * {chunks}", kind.planes());
        list = format!("both(partial_result<{summand}>({start}, {chunks}, chunk), {list})");
        longest = if longest.is_empty() { chunks } else { format!("greatest({longest}, {chunks})") };
    }
    if longest.is_empty() {
        return longest;
    }
    format!("auto totals = total_of<{}>({longest}, [&](u64 chunk) {{ return {list}; }});\n", most_levels(listing))
}

/// What [`HostKernel`](super::embedded::HostKernel) promises its source.
fn embedded_function(listing: &Listing) -> String {
    let (mut pointers, mut stores) = (String::new(), String::new());
    for (number, argument) in listing.arguments.iter().enumerate() {
        let name = field(listing, argument.word);
        pointers += &format!("[[maybe_unused]] auto a{number} = w.{name};\n");
        if argument.shape == Shape::Scalar && argument.is_written {
            stores += &format!("    *w.{name} = s.{name};\n");
        }
    }
    format!(
        "{}DEVICE void store_scalars(const Words& w, const Scalars& s) {{\n{stores}}}\n\
         DEVICE void formula(const Words& w, Scalars& s, u64 section, const Value* inputs) {{\n{pointers}{}}}\n",
        scalars_struct(listing, |_| true),
        Writer::new(listing, Mapping::Blocks).statements()
    )
}

//! How much the tests try. A plain run makes every kind of check, and a thorough one makes each on more and larger cases.

/// Whether `RESPAR_TEST_THOROUGH` is set. Such a run wants the `thorough` profile.
pub fn is_thorough() -> bool {
    std::env::var_os("RESPAR_TEST_THOROUGH").is_some()
}

/// The large cases that take seconds each when unoptimized: all of an operation's, or those of one name.
const SLOW: &[&str] = &[
    "multigrid",
    "precondition::arrow",
    "precondition::bands",
    "precondition::blocks",
    "precondition::grid",
    "precondition::levels",
    "precondition::threshold",
    "reduce::four_levels",
    "reformat::mirrored",
    "sddmm",
    "solve",
    "spgemm::grid",
    "spgemm::windows",
    "spmm::long_blocks",
    "spmm::long_blocks_by_a_vector",
    "spmm::long_panels",
    "spmv",
    "triangular",
    "tridiagonal::single",
];

pub(super) fn runs_large_case(operation: &str, name: &str) -> bool {
    is_thorough() || !(SLOW.contains(&operation) || SLOW.contains(&&*format!("{operation}::{name}")))
}

/// How many random cases a property gets, out of an operation's `full` count.
pub(super) fn random_cases(full: u32, checks_arithmetic: bool) -> u32 {
    match (is_thorough(), checks_arithmetic) {
        (true, _) => full,
        (false, true) => full.div_ceil(4),
        (false, false) => full.div_ceil(12),
    }
}

/// Arithmetic is checked for every pair of types. The rest hardly depends on types, so a plain run gives it three pairs.
pub(super) fn checks_everything_for(value: &str, index: &str) -> bool {
    is_thorough() || matches!((value, index), ("f64", "i32") | ("f32", "i32") | ("c64", "i64"))
}

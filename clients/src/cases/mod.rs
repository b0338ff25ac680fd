//! One case for each operation. The [harness](crate::harness) derives the tests from it.

mod convert;
mod elementwise;
mod permute;
mod precondition;
mod reduce;
mod solve;
mod spmv;
mod triangular;

use libtest_mimic::Trial;
use proptest::prelude::{Strategy, prop_oneof};

use crate::harness::{Target, trials};

/// The tests of every operation.
pub fn all(target: &Target) -> Vec<Trial> {
    let operations = [
        trials::<spmv::Spmv>,
        trials::<elementwise::Elementwise>,
        trials::<convert::Convert>,
        trials::<reduce::Reduce>,
        trials::<triangular::Substitution>,
        trials::<precondition::Precondition>,
        trials::<permute::Permute>,
        trials::<solve::Solve>,
    ];
    operations.into_iter().flat_map(|trials| trials(target)).collect()
}

/// Reaches empty vectors, the bounds of a chunk, and enough work for several threads.
fn vector_length() -> impl Strategy<Value = usize> {
    prop_oneof![0..3usize, 0..70usize, 254..259usize, 0..5000usize, 65_000..70_000usize]
}

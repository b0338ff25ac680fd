//! One case for each operation. The [harness](crate::harness) derives the tests from it.

mod spmv;

use libtest_mimic::Trial;

use crate::harness::{Target, trials};

/// The tests of every operation.
pub fn all(target: &Target) -> Vec<Trial> {
    trials::<spmv::Spmv>(target)
}

//! The list of the library's GPU modules, for checks that need no GPU.

use respar_runtime::Program;

use crate::{foreign, krylov, matrix, ops, precondition, primitives};

/// Every program that the library can launch from.
pub fn programs() -> Vec<Program> {
    [
        respar_runtime::programs(),
        primitives::scan::SCAN_AND_SORT.programs(),
        primitives::indexing::INDEXING.programs(),
        matrix::gather::GATHER.programs(),
        matrix::transpose::TRANSPOSE.programs(),
        ops::assemble::ASSEMBLY_PLAN.programs(),
        ops::convert::CONVERT.programs(),
        ops::dirichlet::DIRICHLET_PLAN.programs(),
        ops::dirichlet::DIRICHLET.programs(),
        ops::elementwise::ELEMENTWISE.programs(),
        ops::equilibrate::EQUILIBRATE.programs(),
        ops::extract::EXTRACT_PLAN.programs(),
        ops::extract::EXTRACT.programs(),
        ops::pack::gpu::PACK.programs(),
        ops::pack::gpu::PACKED.programs(),
        ops::reduce::REDUCE.programs(),
        ops::reformat::REFORMAT.programs(),
        ops::runs::RUNS.programs(),
        ops::sddmm::SDDMM.programs(),
        ops::spadd::SPADD_PLAN.programs(),
        ops::spadd::SPADD.programs(),
        ops::sparse_vector::SPARSE_VECTOR.programs(),
        ops::spgemm::gpu::PRODUCT_PATTERN.programs(),
        ops::spgemm::gpu::SPGEMM.programs(),
        ops::spmm::gpu::SPMM.programs(),
        ops::spmm::gpu::BLOCK_SPMM.programs(),
        ops::spmv::gpu::SPMV.programs(),
        ops::triangular::gpu::TRIANGULAR.programs(),
        ops::tridiagonal::gpu::TRIDIAGONAL.programs(),
        precondition::FACTOR.programs(),
        krylov::program::SOLVERS.programs(),
        krylov::resident::RESIDENT_CG.programs(),
        foreign::FOREIGN_INDICES.programs(),
        foreign::FOREIGN_DENSE.programs(),
    ]
    .concat()
}

//! The list of the library's hand-written GPU kernels, for checks that need no GPU.

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use respar_runtime::{Declaration, DeviceKind, Module};

use crate::numeric::{Index, Storage, Value};
use crate::{foreign, krylov, matrix, ops, precondition, primitives};

/// Every kernel that the library can launch on that kind of GPU, for each choice of types.
pub fn declarations(kind: DeviceKind) -> Vec<Declaration> {
    [
        &respar_runtime::declarations(kind),
        &with_index::<i32>(),
        &with_index::<i64>(),
        ops::tridiagonal::gpu::TridiagonalKernels::<f32>::DECLARATIONS,
        ops::tridiagonal::gpu::TridiagonalKernels::<f64>::DECLARATIONS,
        ops::tridiagonal::gpu::TridiagonalKernels::<Complex32>::DECLARATIONS,
        ops::tridiagonal::gpu::TridiagonalKernels::<Complex64>::DECLARATIONS,
    ]
    .concat()
}

fn with_index<I: Index>() -> Vec<Declaration> {
    [
        primitives::scan::ScanAndSortKernels::<I>::DECLARATIONS,
        primitives::indexing::IndexingKernels::<I>::DECLARATIONS,
        matrix::transpose::TransposeKernels::<I>::DECLARATIONS,
        ops::assemble::AssemblyPlanKernels::<I>::DECLARATIONS,
        ops::dirichlet::DirichletPlanKernels::<I>::DECLARATIONS,
        ops::extract::ExtractPlanKernels::<I>::DECLARATIONS,
        ops::pack::gpu::PackKernels::<I>::DECLARATIONS,
        ops::reformat::ReformatKernels::<I>::DECLARATIONS,
        ops::runs::RunKernels::<I>::DECLARATIONS,
        ops::spadd::SpaddPlanKernels::<I>::DECLARATIONS,
        ops::spgemm::gpu::SpgemmPlanKernels::<I>::DECLARATIONS,
        foreign::ForeignIndexKernels::<I>::DECLARATIONS,
        &with_value::<f32, I>(),
        &with_value::<f64, I>(),
        &with_value::<Complex32, I>(),
        &with_value::<Complex64, I>(),
        &with_storage::<f16, I>(),
        &with_storage::<bf16, I>(),
    ]
    .concat()
}

fn with_value<T: Value, I: Index>() -> Vec<Declaration> {
    [
        matrix::gather::GatherKernels::<T, I>::DECLARATIONS,
        ops::dirichlet::DirichletKernels::<T, I>::DECLARATIONS,
        ops::equilibrate::EquilibrateKernels::<T, I>::DECLARATIONS,
        ops::extract::ExtractKernels::<T, I>::DECLARATIONS,
        ops::pack::gpu::PackedKernels::<T, I>::DECLARATIONS,
        ops::spadd::SpaddKernels::<T, I>::DECLARATIONS,
        ops::spgemm::gpu::SpgemmKernels::<T, I>::DECLARATIONS,
        ops::spmv::gpu::SpmvKernels::<T, I>::DECLARATIONS,
        ops::triangular::gpu::TriangularKernels::<T, I>::DECLARATIONS,
        precondition::FactorKernels::<T, I>::DECLARATIONS,
        foreign::ForeignDenseKernels::<T, I>::DECLARATIONS,
        &with_storage::<T, I>(),
    ]
    .concat()
}

fn with_storage<T: Storage, I: Index>() -> Vec<Declaration> {
    [
        ops::sddmm::SddmmKernels::<T, I>::DECLARATIONS,
        ops::spmm::gpu::SpmmKernels::<T, I>::DECLARATIONS,
        ops::spmm::gpu::BlockSpmmKernels::<T, I>::DECLARATIONS,
    ]
    .concat()
}

/// The modules whose kernels have no declarations.
pub fn undeclared_modules(kind: DeviceKind) -> Vec<Module> {
    [
        ops::convert::CONVERT.modules(),
        ops::elementwise::ELEMENTWISE.modules(),
        ops::reduce::REDUCE.modules(),
        ops::sparse_vector::SPARSE_VECTOR.modules(),
        krylov::program::SOLVERS.modules(),
        if kind == DeviceKind::Cuda { krylov::resident::RESIDENT_CG.modules() } else { Vec::new() },
    ]
    .concat()
}

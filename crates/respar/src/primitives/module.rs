//! GPU modules: files of kernels that are compiled together, for each choice of types.

use num_complex::Complex64;
use respar_runtime::Cast;

/// Scratch that has room for the largest value type, and that a kernel takes as `Pointer`.
pub(crate) type ValueScratch<Pointer> = Cast<*mut Complex64, Pointer>;

/// Declares a module and its kernels. Each kernel becomes a function that returns what a batch launches, and that
/// launch compiles only if its arguments fit the [parameters](respar_runtime::parameters).
///
/// ```text
/// kernels! {
///     ScaleKernels<T: Value> = ["numeric/arithmetic.cuh", "ops/scale/kernels.cu"];
///
///     scale, scale_conjugate: fn(count: usize, by: Coefficient<T>, x: *const T, y: *mut T);
/// }
/// ```
///
/// Files are named from the crate's `src`, and kernels with the same parameters share a line. `gpu_modules.rs` must
/// list the module, so that `tests/kernels` compares the declarations with the source.
macro_rules! kernels {
    (
        $module:ident<$($type:ident: $bound:ident),+> = [$($file:literal),+ $(,)?];
        $($($kernel:ident),+: fn $parameters:tt;)+
    ) => {
        pub(crate) struct $module<$($type),+>(std::marker::PhantomData<($($type,)+)>);

        impl<$($type: $bound),+> $module<$($type),+> {
            const MODULE: respar_runtime::Module = {
                static SOURCE: respar_runtime::Source = $crate::primitives::module::source!($module, $($file),+);
                respar_runtime::Module { source: &SOURCE, defines: &[$($type::GPU_DEFINE),+] }
            };

            pub const DECLARATIONS: &[respar_runtime::Declaration] = &[$($(Self::$kernel().declaration()),+),+];

            $($(
                pub const fn $kernel() -> respar_runtime::EntryPoint<respar_runtime::parameters! $parameters> {
                    // SAFETY: the source is ours, and `tests/kernels` compares it with these parameters.
                    unsafe { respar_runtime::EntryPoint::new(Self::MODULE, stringify!($kernel)) }
                }
            )+)+
        }
    };
}
pub(crate) use kernels;

/// The `Source` of these files, after the header that all kernels share.
macro_rules! source {
    (@all $name:ident, $($file:literal),+) => {
        respar_runtime::Source {
            name: stringify!($name),
            files: &[$(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $file)))),+],
        }
    };
    ($name:ident, $($file:literal),+) => {
        $crate::primitives::module::source!(@all $name, "numeric/common.cuh", $($file),+)
    };
}
pub(crate) use source;

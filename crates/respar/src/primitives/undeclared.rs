//! Modules whose kernels are launched by name, with parameters that nothing checks.

use num_complex::{Complex32, Complex64};
use respar_runtime::{Device, Function, Module, Result, Source};

use crate::numeric::{Index, Rounding, Value, Width};

/// A module compiled for each value type and index type.
pub(crate) struct ValueModule(pub Source);

/// A module that has no indices, compiled for each value type.
pub(crate) struct DenseModule(pub Source);

fn with<T: Value, I: Index>(source: &'static Source) -> Module {
    Module { source, defines: &[<T as Rounding>::GPU_DEFINE, <I as Width>::GPU_DEFINE] }
}

fn with_each_value<I: Index>(source: &'static Source) -> Vec<Module> {
    [with::<f32, I>, with::<f64, I>, with::<Complex32, I>, with::<Complex64, I>].map(|with| with(source)).into()
}

impl DenseModule {
    pub fn kernel<T: Value>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        // SAFETY: the source is ours.
        unsafe { with::<T, i64>(&self.0).kernel(device, entry) }
    }

    pub fn modules(&'static self) -> Vec<Module> {
        with_each_value::<i64>(&self.0)
    }
}

impl ValueModule {
    pub fn kernel<T: Value, I: Index>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        // SAFETY: the source is ours.
        unsafe { with::<T, I>(&self.0).kernel(device, entry) }
    }

    pub fn modules(&'static self) -> Vec<Module> {
        [with_each_value::<i32>(&self.0), with_each_value::<i64>(&self.0)].concat()
    }
}

/// Declares a module, whose files are named from the crate's `src`. `gpu_modules.rs` must list it.
macro_rules! module {
    ($name:ident: $kind:ident = [$($file:literal),* $(,)?]) => {
        pub(crate) static $name: $crate::primitives::undeclared::$kind =
            $crate::primitives::undeclared::$kind($crate::primitives::module::source!($name, $($file),*));
    };
}
pub(crate) use module;

//! Changes the type of a vector's elements.

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use respar_runtime::{Element, Result, View, ViewMut};

use crate::handle::Handle;
use crate::numeric::{Storage, Term};

/// A type that [`Handle::convert`] reads: a [`Storage`] type, `i32`, `i64` or `u64`.
pub trait Convertible: Element + Term {}

macro_rules! convertibles {
    ($($type:ty),*) => {$(impl Convertible for $type {})*};
}

convertibles!(f32, f64, Complex32, Complex64, i32, i64, u64, f16, bf16);

impl Handle {
    /// Enqueues `y[i] = x[i]`, rounded to `f64` and then to the type of `y`. A real `y` takes the real parts.
    /// A half type is reached by way of `f32`.
    ///
    /// That makes an operand of a complex vector's norm, of a solve's stop or of a pivot's status.
    #[track_caller]
    pub fn convert<'a, S: Convertible, T: Storage>(
        &mut self,
        x: impl Into<View<'a, S>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (x, y) = (x.into(), y.into());
        let len = x.len();
        self.check_device("convert", "x", x.device())?;
        self.check_vector(("convert", "y"), &y, len, "as many as x has")?;
        self.for_each("convert", len, |f| {
            // Only an integer can lose digits on its way through `f64`.
            let x = f.load(x);
            f.store(y, if S::TERM_TYPE.is_integer() { x.cast::<f64>().cast::<T>() } else { x.cast() });
        })
    }
}

//! Changes the type of a vector's elements.

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use respar_runtime::{DeviceKind, Element, Result, View, ViewMut};

use crate::handle::Handle;
use crate::numeric::{Arithmetic, Real, Storage};
use crate::primitives::grid::threads;
use crate::primitives::module::module;
use crate::primitives::partition::for_each_part;

module!(CONVERT: DenseModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "ops/convert/kernels.cu"]);

/// A type that [`Handle::convert`] reads: a [`Storage`] type, `i32`, `i64` or `u64`.
pub trait Convertible: Element + Widen {}

#[doc(hidden)]
pub trait Widen {
    /// As in kernels.cu.
    const KIND: usize;
    fn widened(self) -> (f64, f64);
}

macro_rules! convertibles {
    ($($kind:literal $type:ty: |$it:ident| $parts:expr;)*) => {$(
        impl Convertible for $type {}
        impl Widen for $type {
            const KIND: usize = $kind;

            #[inline(always)]
            fn widened(self) -> (f64, f64) {
                let $it = self;
                $parts
            }
        }
    )*};
}

convertibles! {
    0 f32: |it| (it.into(), 0.0);
    1 f64: |it| (it, 0.0);
    2 Complex32: |it| (it.re.into(), it.im.into());
    3 Complex64: |it| (it.re, it.im);
    4 i32: |it| (it.into(), 0.0);
    5 i64: |it| (it as f64, 0.0);
    6 u64: |it| (it as f64, 0.0);
    7 f16: |it| (it.into(), 0.0);
    8 bf16: |it| (it.into(), 0.0);
}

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
        self.enqueue("convert", |batch| {
            if batch.device().kind() != DeviceKind::Cpu {
                let kernel = CONVERT.kernel::<T::Sum>(batch.device(), "convert")?;
                // SAFETY: both have `len` elements, and the kind is that of x.
                return unsafe { batch.launch(kernel, threads(len), (S::KIND, len, x, T::HALF_KIND, y)) };
            }
            batch.run_on_cpu((x, y), move |workers, (x, y)| {
                for_each_part(workers, y, |at, y| {
                    for (y, (re, im)) in y.iter_mut().zip(x[at].iter().map(|x| x.widened())) {
                        *y = T::stored(T::Sum::from_re_im(Real::rounded(re), Real::rounded(im)));
                    }
                })
            })
        })
    }
}

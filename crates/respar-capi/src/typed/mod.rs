//! The vendors' older calls, whose names have a letter for the type.
//!
//! Each is one row of `calls!`, from which `headers/generate.py` also makes its prototype. A row's parameters are checked
//! by their [types](parameters), and its body describes them as the generic calls do.

/// Makes a function for each letter and each name. All take a handle first, and `T` is the letter's type.
///
/// A row that `enqueues` runs under graph testing, and one that `blocks` does not, unless it asks to. A row that `sizes`
/// only checks its arguments, and each of its names ends with the type of the buffer's size, which is one more parameter.
macro_rules! calls {
    ($call:ident; $($(#[doc = $doc:literal])* $kind:ident $letters:tt $($name:ident $(<$size:ty>)?),+ ($($parameters:tt)*) => $body:expr;)+) => {
        $(calls!(@names [$($name [$($size)?])+] $letters { $kind $call ($($parameters)*) $body });)+
    };
    (@names [$($name:ident $size:tt)+] $letters:tt $row:tt) => {
        $(calls!(@letters $name $size $letters $row);)+
    };
    (@letters $name:ident $size:tt [] $row:tt) => {
        calls!(@function concat!("respar", stringify!($name)), X $size $row);
    };
    (@letters $name:ident $size:tt [$($letter:ident)+] $row:tt) => {
        $(calls!(@function concat!("respar", stringify!($letter), stringify!($name)), $letter $size $row);)+
    };
    (@function $symbol:expr, $letter:ident [$($size:ty)?] {
        $kind:ident $call:ident ($($parameter:ident: $type:ty),* $(,)?) $body:expr
    }) => {
        #[allow(unused_variables, dead_code, reason = "some parameters are only checked, and some rows have no type")]
        const _: () = {
            type T = $crate::typed::letters::$letter;

            #[unsafe(export_name = $symbol)]
            unsafe extern "C" fn function(
                handle: $crate::handle::resparHandle_t, $($parameter: <$type as Parameter>::Raw,)* $(size: *mut $size)?
            ) -> $crate::status::resparStatus_t {
                const KIND: Kind = calls!(@kind $kind);
                $crate::typed::run($symbol, handle, KIND, &mut |$call| {
                    $(let $parameter = <$type as Parameter>::check($parameter, stringify!($parameter), KIND)?;)*
                    let outcome: respar::Result<_> = $body;
                    outcome?;
                    $($crate::pointers::store!(size = <$size>::from($crate::ops::BUFFER_BYTES))?;)?
                    Ok(())
                })
            }
        };
    };
    (@kind enqueues) => { Kind::Enqueues };
    (@kind blocks) => { Kind::Blocks };
    (@kind sizes) => { Kind::Sizes };
}

mod matrices;
mod objects;
mod parameters;

mod banded;
mod blocks;
mod incomplete;
mod products;
mod pruning;
mod sorts;
mod sums;
mod triangles;
mod vectors;

use respar::Result;
use respar_runtime::error;

pub(crate) use banded::TridiagonalSolvers;
use parameters::Kind;

use crate::call::{Call, call};
use crate::handle::resparHandle_t;
use crate::status::{guard, resparStatus_t};
use crate::vendor;

mod letters {
    pub type S = f32;
    pub type D = f64;
    pub type C = respar::Complex32;
    pub type Z = respar::Complex64;
    pub type H = respar::f16;
    /// A call that has no values describes its matrices as this.
    pub type X = f32;
}

unsafe fn run(
    function: &str, handle: resparHandle_t, kind: Kind, body: &mut dyn FnMut(&mut Call) -> Result<()>,
) -> resparStatus_t {
    // To cuSPARSE a null handle is not initialized, but in Csr2cscEx2, which is as new as the generic calls, it is invalid.
    if handle.is_null() && vendor::upcoming_is_cusparse() && !function.contains("Csr2cscEx2") {
        return guard(function, || Err(error!(DeviceUnavailable, "handle is null")));
    }
    call(function, handle, &mut |call| if kind == Kind::Enqueues { call.graph_tested(body) } else { body(call) })
}

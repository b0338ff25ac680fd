//! Code that this crate compiles for the default types, `f64` and `i32`.
//!
//! A generic function is compiled in the crate that chooses its types, and so again after each edit to a user's program.
//! For planning and for the CPU's kernels, that would take most of a release build's time.

/// Calls a closure with the variables that its parameters name, and captures nothing. The type parameters that come
/// first are in scope, and are `T`, `I` or both. If they are the defaults, the closure is this crate's copy.
macro_rules! precompiled {
    (T, I, $($closure:tt)+) => {
        $crate::primitives::precompiled::precompiled!(
            @if size_of::<T>() == 8 && !<<T as $crate::numeric::Storage>::Sum as $crate::numeric::Arithmetic>::HAS_IMAGINARY
                && size_of::<I>() == 4,
            [T = f64, I = i32] $($closure)+
        )
    };
    (T, $($closure:tt)+) => {
        $crate::primitives::precompiled::precompiled!(
            @if size_of::<T>() == 8 && !<T as $crate::numeric::Arithmetic>::HAS_IMAGINARY, [T = f64] $($closure)+
        )
    };
    (I, $($closure:tt)+) => {
        $crate::primitives::precompiled::precompiled!(@if size_of::<I>() == 4, [I = i32] $($closure)+)
    };
    (
        @if $are_defaults:expr, [$($generic:ident = $default:ty),+]
        |$($parameter:ident: $type:ty),+ $(,)?| -> $output:ty $body:block $(,)?
    ) => {{
        // The compiler generates no code for the branch that a constant rules out.
        let function: fn($($type),+) -> $output = if const { $are_defaults } {
            static COMPILED: &(dyn std::any::Any + Sync) = {
                $(type $generic = $default;)+
                &((|$($parameter),+| $body) as fn($($type),+) -> $output)
            };
            *<dyn std::any::Any>::downcast_ref(COMPILED).expect("the types are the defaults")
        } else {
            |$($parameter),+| $body
        };
        function($($parameter),+)
    }};
}
pub(crate) use precompiled;

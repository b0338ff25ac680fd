//! The macros that turn the declarations in `abi.rs` into Rust.

macro_rules! aliases {
    ($($type:ty: $($name:ident),+;)*) => {
        $($(pub type $name = $type;)+)*
    };
}

macro_rules! constants {
    ($($name:ident = $value:literal;)*) => {
        $(pub const $name: c_uint = $value;)*
    };
}

/// Defines a table of a library's functions, which all return a status.
macro_rules! functions {
    ($table:ident -> $status:ty; $($name:ident($($parameter:ty),*);)*) => {
        pub struct $table {
            $(pub $name: unsafe extern "C" fn($($parameter),*) -> $status,)*
        }

        impl $table {
            /// # Safety
            /// The library is the one that the table describes.
            pub unsafe fn find_in(library: &'static libloading::Library) -> Result<Self, libloading::Error> {
                // SAFETY: the caller's promise.
                unsafe { Ok(Self { $($name: *library.get(stringify!($name))?,)* }) }
            }
        }
    };
}

//! The one error type of respar, and the calls that its messages name.

use std::fmt;
use std::panic::Location;

/// A result whose error is respar's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The class of an [`Error`], for programs that react to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A shape, an index, a range or a setting is wrong. Nothing was enqueued.
    InvalidArgument,
    /// An argument belongs to another device. Nothing was enqueued.
    WrongDevice,
    /// A count does not fit its type.
    Overflow,
    /// The device or the host has too little memory. The device remains usable.
    OutOfMemory,
    /// The device, its driver or its compiler is missing.
    DeviceUnavailable,
    /// The device, or the place of the call, does not allow this.
    Unsupported,
    /// A call broke the rules of capture, or of a graph-testing bracket.
    Capture,
    /// Strict graph testing found an operation that does not replay faithfully.
    GraphTest,
    /// A kernel failed to compile, or a CPU kernel or a host function panicked.
    Kernel,
    /// The GPU driver reported a failure.
    Driver,
    /// A file could not be read or written.
    Io,
    /// A file's contents are malformed.
    Parse,
    /// Never respar's own: for a closure that must return an error.
    Other,
}

/// What went wrong: a [kind](Error::kind) for programs and a message for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Box<str>,
}

impl Error {
    /// Makes an error, for a closure that must return one.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into().into();
        Self { kind, message }
    }

    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A call, and its place in the user's code.
#[derive(Clone, Copy)]
pub struct Call {
    pub(crate) name: &'static str,
    at: &'static Location<'static>,
}

impl Call {
    /// The call of the outermost function that tracks its caller.
    #[track_caller]
    pub fn here(name: &'static str) -> Self {
        Self { name, at: Location::caller() }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.name, self.at)
    }
}

/// Makes an [`Error`] from the name of an [`ErrorKind`] and a format string.
#[macro_export]
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format!($($message)+))
    };
}

/// Returns an [`error!`] unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($error:tt)+) => {
        if !$condition {
            return Err($crate::error!($($error)+));
        }
    };
}

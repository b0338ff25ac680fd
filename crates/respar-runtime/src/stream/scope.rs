//! The calls on a [`Scope`] that name a stream.

use crate::backend::CaptureStatus;
use crate::error::{Call, Result};
use crate::order::scope::refuse_reading;
use crate::order::{Rules, Scope};
use crate::stream::Stream;

impl Scope {
    /// Opens a scope on this thread. `name` says what it is, as in "the capture".
    pub fn open(name: String, stream: &Stream) -> Result<Self> {
        Self::with_rules(name, &stream.0, Rules::Strict)
    }

    /// Opens a scope that refuses nothing, but names the nodes that this thread records in it.
    pub fn label(name: String, stream: &Stream) -> Result<Self> {
        Self::with_rules(name, &stream.0, Rules::Label)
    }

    /// As [`check_may_block`](Self::check_may_block), for a call that needs buffers' contents now,
    /// as any `stream` leaves them. Even a relaxed capture refuses it.
    #[track_caller]
    pub fn check_may_read(call: &'static str, stream: Option<&Stream>) -> Result<()> {
        let call = Call::here(call);
        refuse_reading(call)?;
        match stream {
            Some(stream) if stream.capture_status()? != CaptureStatus::None => stream.tail(call).map(drop),
            _ => Ok(()),
        }
    }
}

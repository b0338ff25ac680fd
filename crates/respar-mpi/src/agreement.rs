//! How one rank's error becomes every rank's.
//!
//! The ranks *meet* before they do anything together, and before they enqueue an exchange. A rank that fails skips
//! what lies between, and brings its error to the others' next meeting instead. So nobody is left waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mpi::Threading;
use respar::{Error, ErrorKind, Result};
use respar_runtime::sync::Mutex;
use respar_runtime::{error, foreign};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::transport::main_thread;
use crate::transport::wire::{Wire, check_may_call_mpi};

/// An error's kind travels as its place here.
const KINDS: [ErrorKind; 13] = {
    use ErrorKind::*;
    [
        Other,
        InvalidArgument,
        WrongDevice,
        Overflow,
        OutOfMemory,
        DeviceUnavailable,
        Unsupported,
        Capture,
        GraphTest,
        Kernel,
        Driver,
        Io,
        Parse,
    ]
};
const NO_ERROR: u64 = u64::MAX;

pub struct Agreement {
    pub wire: Arc<Wire>,
    state: Mutex<State>,
    /// Whether the latest error needs no other meeting. Unlike the state, it outlasts a call.
    pub is_error_settled: AtomicBool,
}

#[derive(Default)]
struct State {
    is_in_a_call: bool,
    /// What the last meeting ended in, which every rank therefore knows.
    settled: Option<Error>,
    /// Of what was noted since then.
    operands_hash: u64,
}

/// What a rank brings to a meeting.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Card {
    error_kind: u64,
    purpose_hash: u64,
    operands_hash: u64,
    word: u64,
}

impl Agreement {
    pub fn new(wire: Arc<Wire>) -> Self {
        Self { wire, state: Mutex::default(), is_error_settled: AtomicBool::new(false) }
    }

    /// Whether a stream's calls of MPI must be made by the caller's thread.
    pub fn needs_main_thread(&self) -> bool {
        self.wire.threading < Threading::Multiple && self.wire.ranks > 1
    }

    pub fn is_in_a_call(&self) -> bool {
        self.state.lock().is_in_a_call
    }

    /// Runs one of the user's calls, which ends with a meeting if it succeeds. A call inside another is part of that.
    pub fn call<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        struct Leave<'a>(&'a Agreement);
        impl Drop for Leave<'_> {
            fn drop(&mut self) {
                *self.0.state.lock() = State::default();
            }
        }
        if self.is_in_a_call() {
            return work();
        }
        check_may_call_mpi()?;
        self.state.lock().is_in_a_call = true;
        let _leave = Leave(self);
        let outcome = if self.needs_main_thread() { foreign::with_chore(main_thread::serve, work) } else { work() };
        outcome.map_err(|error| {
            let settled = self.state.lock().settled.take();
            settled.unwrap_or_else(|| self.attend(Err(&error), 0).expect_err("an error was brought"))
        })
    }

    /// Keeps an error from a meeting that the other ranks will not come to.
    pub fn keep_to_itself(&self, error: &Error) {
        self.state.lock().settled = Some(error.clone());
        self.is_error_settled.store(true, Relaxed);
    }

    /// Has the next meeting check that every rank has noted the same.
    pub fn note_operand(&self, identity: &[u8]) {
        let hash = &mut self.state.lock().operands_hash;
        *hash = xxh3_64_with_seed(identity, *hash);
    }

    /// An error if another rank has failed, or has come for another `purpose`.
    pub fn meet(&self, purpose: &str) -> Result<()> {
        self.gather(purpose, 0).map(drop)
    }

    /// As `meet`, with a number from each rank.
    pub fn gather(&self, purpose: &str, own: usize) -> Result<Vec<usize>> {
        let outcome = self.attend(Ok(purpose), own as u64);
        self.state.lock().settled = outcome.as_ref().err().cloned();
        outcome
    }

    /// As `meet`. Returns whether it holds for any rank.
    pub fn any(&self, purpose: &str, holds: bool) -> Result<bool> {
        Ok(self.gather(purpose, holds.into())?.contains(&1))
    }

    fn attend(&self, purpose: Result<&str, &Error>, word: u64) -> Result<Vec<usize>> {
        let kind_of = |error: &Error| KINDS.iter().position(|&kind| kind == error.kind()).unwrap_or(0) as u64;
        let text = purpose.map_or_else(Error::to_string, str::to_string);
        let own = Card {
            error_kind: purpose.err().map_or(NO_ERROR, kind_of),
            purpose_hash: xxh3_64(text.as_bytes()),
            operands_hash: std::mem::take(&mut self.state.lock().operands_hash),
            word,
        };
        let cards = if self.wire.ranks == 1 { vec![own] } else { self.wire.gather(&[own]) };
        let text_of = |rank| String::from_utf8_lossy(&self.wire.broadcast(rank, text.as_bytes())).into_owned();

        self.is_error_settled.store(true, Relaxed);
        if let Some(rank) = cards.iter().position(|card| card.error_kind != NO_ERROR) {
            return Err(Error::new(KINDS[cards[rank].error_kind as usize], format!("rank {rank}: {}", text_of(rank))));
        }
        if let Some(rank) = cards.iter().position(|card| card.purpose_hash != cards[0].purpose_hash) {
            let (first, other) = (text_of(0), text_of(rank));
            return Err(error!(InvalidArgument, "the ranks disagree: rank 0 has {first}, but rank {rank} has {other}"));
        }
        if let Some(rank) = cards.iter().position(|card| card.operands_hash != cards[0].operands_hash) {
            let operand = "another matrix, transposition, preconditioner or coefficient";
            return Err(error!(
                InvalidArgument,
                "the ranks disagree: rank {rank} has {operand} than rank 0, in {text}"
            ));
        }
        self.is_error_settled.store(false, Relaxed);
        Ok(cards.iter().map(|card| card.word as usize).collect())
    }
}

//! Tiny operations whose effects show when, and how often, they ran.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{thread, time::Duration};

use respar::kernel::{Coefficient, Out};
use respar::{Buffer, Kernel, Result, Stream, StreamValues, Until};

static DELAY: LazyLock<Kernel<Coefficient<u64>>> = LazyLock::new(|| {
    let source = "KERNEL spin(u64, Scalar<u64> milliseconds) {
        for (i64 start = clock64(); clock64() - start < (i64)milliseconds.get() * 2000000;) {}
    }";
    // SAFETY: it touches no memory.
    unsafe {
        Kernel::new("spin", |_, milliseconds| thread::sleep(Duration::from_millis(milliseconds))).with_source(source)
    }
});

static INCREMENT: LazyLock<Kernel<Out<u32>>> = LazyLock::new(|| {
    let source = "KERNEL increment(u64 count, u32* counters) {
        if (thread_index() < count) counters[thread_index()]++;
    }";
    let on_cpu = |_, counters: &mut [u32]| counters.iter_mut().for_each(|count| *count += 1);
    // SAFETY: each thread touches its own counter.
    unsafe { Kernel::<Out<u32>>::new("increment", on_cpu).with_source(source) }
});

/// Keeps a stream busy for about this many milliseconds.
pub fn delay(stream: &Stream, milliseconds: u64) -> Result<()> {
    DELAY.launch(stream, 1, milliseconds)
}

/// Adds one to each counter.
pub fn increment(stream: &Stream, counters: &mut Buffer<u32>) -> Result<()> {
    INCREMENT.launch(stream, counters.len(), counters)
}

/// Stalled streams take up a GPU's few hardware queues, so tests that stall take turns.
pub fn turn_to_stall() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds a stream up until this drops, on a panic too.
pub struct Stall {
    released: StreamValues<u32>,
    _turn: MutexGuard<'static, ()>,
}

impl Stall {
    /// A GPU loads no kernel during a stall, so this first loads those of this module.
    pub fn new(stream: &Stream) -> Result<Self> {
        let (_turn, warm) = (turn_to_stall(), Stream::new(stream.device())?);
        delay(&warm, 0).and(increment(&warm, &mut Buffer::zeros(stream.device(), 1)?))?;
        let released = StreamValues::zeros(stream.device(), 1)?;
        stream.wait_value(&released, 0, Until::Equal(1)).map(|()| Self { released, _turn })
    }
}

impl Drop for Stall {
    fn drop(&mut self) {
        self.released.set(0, 1).expect("there is one value");
    }
}

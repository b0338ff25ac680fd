//! Tiny operations whose effects show when, and how often, they ran.

use std::sync::LazyLock;
use std::{thread, time::Duration};

use respar::kernel::{Coefficient, Out};
use respar::{Buffer, Flag, Kernel, Result, Stream, StreamValues, Until};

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

static COUNT_DOWN: LazyLock<Kernel<(Out<u32>, Out<u64>)>> = LazyLock::new(|| {
    let source = "KERNEL count_down(u64, u32* left, u64* flag) {
        if (thread_index() == 0) *flag = --*left != 0;
    }";
    let kernel = Kernel::<(Out<u32>, Out<u64>)>::new("count_down", |_, (left, flag)| {
        left[0] = left[0].wrapping_sub(1);
        flag[0] = (left[0] != 0).into();
    });
    // SAFETY: it is launched for one item, which one thread takes.
    unsafe { kernel.with_source(source) }
});

/// Takes one from a counter, and sets the flag unless that leaves zero.
pub fn count_down(stream: &Stream, left: &mut Buffer<u32>, flag: &Flag) -> Result<()> {
    COUNT_DOWN.launch(stream, 1, (left, flag))
}

/// Keeps a stream busy for about this many milliseconds.
pub fn delay(stream: &Stream, milliseconds: u64) -> Result<()> {
    DELAY.launch(stream, 1, milliseconds)
}

/// Adds one to each counter.
pub fn increment(stream: &Stream, counters: &mut Buffer<u32>) -> Result<()> {
    INCREMENT.launch(stream, counters.len(), counters)
}

/// Holds a stream up until this drops, on a panic too.
pub struct Stall(StreamValues<u32>);

impl Stall {
    /// Enqueues a wait.
    pub fn new(stream: &Stream) -> Result<Self> {
        let released = StreamValues::zeros(stream.device(), 1)?;
        stream.wait_value(&released, 0, Until::Equal(1)).map(|()| Self(released))
    }

    /// Launches a graph that waits, which on a GPU happens inside the device.
    pub fn in_graph(stream: &Stream) -> Result<Self> {
        let released = StreamValues::zeros(stream.device(), 1)?;
        let capture = stream.begin_capture(Default::default())?;
        stream.wait_value(&released, 0, Until::Equal(1))?;
        capture.end()?.launch(stream).map(|()| Self(released))
    }
}

impl Drop for Stall {
    fn drop(&mut self) {
        self.0.set(0, 1).expect("there is one value");
    }
}

//! What the contract tests share. They run on the device that `RESPAR_DEVICE` names.

pub mod files;
mod kernels;

use std::fmt::Debug;
use std::{thread, time::Duration};

pub use kernels::{Stall, count_down, delay, increment};
use libtest_mimic::Trial;
use respar::{
    Buffer, Csr, Device, Element, ErrorKind, Event, Flag, Graph, GraphTest, Handle, HostCsr, IndexBase, Result, Stream,
};

/// The examples in the manual are compiled and run.
#[cfg(doctest)]
mod manual;

#[cfg(doctest)]
mod aliasing;

/// Every graph-testing mode.
pub const MODES: [GraphTest; 3] = [GraphTest::Off, GraphTest::Once, GraphTest::Strict];

/// The device under test.
pub fn device() -> Device {
    Device::default().expect("the device opens")
}

/// A device other than the one under test.
pub fn other_device() -> Device {
    Device::cpu(device().threads().map_or(1, |threads| threads % 4 + 1)).expect("a small CPU device opens")
}

/// A new stream.
pub fn stream() -> Stream {
    Stream::new(&device()).expect("a stream is created")
}

/// A new event.
pub fn event() -> Event {
    Event::new(&device()).expect("an event is created")
}

/// A handle on a stream of its own, in the environment's mode.
pub fn handle() -> Handle {
    let mut handle = Handle::new(&device()).expect("a handle is created");
    handle.set_stream(&stream()).expect("the stream is the device's");
    handle
}

/// A handle on a stream of its own, in the given mode.
pub fn handle_in(mode: GraphTest) -> Handle {
    let mut handle = handle();
    handle.set_graph_test_mode(mode);
    handle
}

/// A buffer with these contents.
pub fn buffer<T: Element>(contents: &[T]) -> Buffer<T> {
    Buffer::from_slice(&device(), contents).expect("a small buffer is allocated")
}

/// A buffer's contents, read on a stream that has no other work.
pub fn contents<T: Element>(buffer: &Buffer<T>) -> Vec<T> {
    handle().download(buffer).expect("the buffer is read")
}

/// A flag with this value.
pub fn flag(value: u64) -> Flag {
    let flag = Flag::new(&device()).expect("a flag is allocated");
    handle().upload(&[value], &flag).expect("the flag is written");
    flag
}

/// Whether a flag is set, read on a stream that has no other work.
pub fn is_set(flag: &Flag) -> bool {
    handle().download(flag).expect("the flag is read") != [0]
}

/// Asserts that a stream is held up. The pause only gives a stream that is not the time to finish.
#[track_caller]
pub fn assert_waits(stream: &Stream) -> Result<()> {
    thread::sleep(Duration::from_millis(10));
    assert!(!stream.query()?, "{stream:?} did not wait");
    Ok(())
}

/// The matrix `[[1, 2], [0, 3]]`.
pub fn matrix() -> Csr<f64> {
    sparse(&[&[1.0, 2.0], &[0.0, 3.0]])
}

/// The matrix with these rows, without their zeros.
pub fn sparse(rows: &[&[f64]]) -> Csr<f64> {
    let entries =
        (0..).zip(rows).flat_map(|(row, values)| (0..).zip(*values).map(move |(column, &value)| (row, column, value)));
    let (at_rows, at_columns, values): (Vec<_>, Vec<_>, Vec<_>) = entries.filter(|entry| entry.2 != 0.0).collect();
    let shape = (rows.len(), rows.first().map_or(0, |row| row.len()));
    let host = HostCsr::from_triplets(shape, &at_rows, &at_columns, &values, IndexBase::Zero);
    host.and_then(|host| Csr::new(&device(), host)).expect("the matrix is valid")
}

/// Asserts that a call failed with this kind of error, whose message has each of `words`.
#[track_caller]
pub fn assert_fails<T: Debug>(outcome: Result<T>, kind: ErrorKind, words: &[&str]) {
    let error = outcome.expect_err("the call fails");
    assert_eq!(error.kind(), kind, "{error}");
    for word in words {
        assert!(error.to_string().contains(word), "{word:?} is missing from: {error}");
    }
}

/// The dependencies in a graph's picture, sorted, between nodes numbered in the order of recording.
pub fn edges(graph: &Graph) -> Vec<(usize, usize)> {
    let parse = |line: &str| {
        let (from, to) = line.trim().strip_prefix('n')?.strip_suffix(';')?.split_once(" -> n")?;
        from.parse().ok().zip(to.parse().ok())
    };
    let mut edges: Vec<_> = graph.to_dot().lines().filter_map(parse).collect();
    edges.sort_unstable();
    edges
}

/// A test that is reported as ignored unless it `is_possible`.
pub fn trial(name: String, is_possible: bool, test: impl FnOnce() -> anyhow::Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || Ok(test().map_err(|e| format!("{e:#}"))?)).with_ignored_flag(!is_possible)
}

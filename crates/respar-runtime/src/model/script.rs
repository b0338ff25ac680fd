//! Scripts over a few shared slots, each of which holds a buffer, a stream, an event or a graph.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};

pub const BUFFERS: usize = 5;
pub const STREAMS: usize = 4;
pub const GRAPHS: usize = 2;
pub const EVENTS: usize = 2;

/// Each thread's actions, and the stream that each is given.
pub type Script = Vec<Vec<(usize, Action)>>;

/// Mixes one buffer into another, after a delay.
#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub from: usize,
    pub to: usize,
    pub microseconds: usize,
    /// In two kernels, through scratch that all operations share.
    pub through_scratch: bool,
}

/// How a capture ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Joined,
    Blocked,
    Dropped,
}

#[derive(Clone, Debug)]
pub enum Action {
    Run(Operation),
    Upload(usize, u64),
    Download(usize),
    Record(usize),
    Wait(usize),
    /// Each operation is on the origin or on a forked stream.
    Capture {
        graph: usize,
        operations: Vec<(bool, Operation)>,
        out_of_order: bool,
        ending: Ending,
    },
    Launch(usize),
    DropGraph(usize),
    ReplaceBuffer(usize),
    ReplaceStream {
        out_of_order: bool,
    },
    Synchronize,
}

fn operation() -> impl Strategy<Value = Operation> {
    let delay = prop_oneof![3 => Just(0), 1 => 0..300usize];
    (0..BUFFERS, 1..BUFFERS, delay, any::<bool>()).prop_map(|(from, distance, microseconds, through_scratch)| {
        Operation { from, to: (from + distance) % BUFFERS, microseconds, through_scratch }
    })
}

pub fn strategy() -> impl Strategy<Value = Script> {
    let ending = prop_oneof![4 => Just(Ending::Joined), 1 => Just(Ending::Blocked), 1 => Just(Ending::Dropped)];
    let capture = (0..GRAPHS, vec((any::<bool>(), operation()), 0..6), any::<bool>(), ending).prop_map(
        |(graph, operations, out_of_order, ending)| Action::Capture { graph, operations, out_of_order, ending },
    );
    let action = prop_oneof![
        14 => operation().prop_map(Action::Run),
        1 => (0..BUFFERS, any::<u64>()).prop_map(|(to, value)| Action::Upload(to, value)),
        1 => (0..BUFFERS).prop_map(Action::Download),
        1 => (0..EVENTS).prop_map(Action::Record),
        1 => (0..EVENTS).prop_map(Action::Wait),
        2 => capture,
        5 => (0..GRAPHS).prop_map(Action::Launch),
        1 => (0..GRAPHS).prop_map(Action::DropGraph),
        1 => (0..BUFFERS).prop_map(Action::ReplaceBuffer),
        1 => any::<bool>().prop_map(|out_of_order| Action::ReplaceStream { out_of_order }),
        1 => Just(Action::Synchronize),
    ];
    vec(vec((0..STREAMS, action), 0..40), 1..=3)
}

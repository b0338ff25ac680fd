//! Loops and conditions that the device decides.

mod failures;
mod graphs;
mod nesting;
mod ordering;
mod passes;

use respar::{Buffer, Flag, GraphTest, Handle, Result};
use respar_tests::*;

/// How a test enqueues its work.
#[derive(Clone, Copy, Debug)]
enum Way {
    Eager(GraphTest),
    Captured,
}

const WAYS: [Way; 4] =
    [Way::Eager(GraphTest::Off), Way::Eager(GraphTest::Once), Way::Eager(GraphTest::Strict), Way::Captured];

impl Way {
    fn run(self, work: impl FnOnce(&mut Handle) -> Result<()>) -> Result<()> {
        match self {
            Self::Eager(mode) => work(&mut handle_in(mode)),
            Self::Captured => handle().capture(work)?.launch(&stream()),
        }
    }
}

/// `rounds` times: a loop of `steps` passes, and then one branch or the other in turn.
fn nest(h: &mut Handle, state: &mut Nest, (rounds, steps): (usize, usize)) -> Result<()> {
    let Nest { outer, inner, is_odd, rounds_left, steps_left, steps: wanted, passes, branches } = state;
    h.repeat_while(outer, rounds, |h| {
        h.copy(&*wanted, &mut *steps_left)?;
        h.upload(&[1], &*inner)?;
        h.repeat_while(inner, steps, |h| {
            increment(h.stream(), passes)?;
            count_down(h.stream(), steps_left, inner)
        })?;
        h.run_if_else(is_odd, |h, odd| {
            h.upload(&[u64::from(!odd)], &*is_odd)?;
            increment(h.stream(), &mut branches[usize::from(odd)])
        })?;
        count_down(h.stream(), rounds_left, outer)
    })
}

struct Nest {
    outer: Flag,
    inner: Flag,
    is_odd: Flag,
    rounds_left: Buffer<u32>,
    steps_left: Buffer<u32>,
    steps: Buffer<u32>,
    passes: Buffer<u32>,
    branches: [Buffer<u32>; 2],
}

impl Nest {
    fn new(rounds: u32, steps: u32) -> Self {
        Self {
            outer: flag(1),
            inner: flag(0),
            is_odd: flag(0),
            rounds_left: buffer(&[rounds]),
            steps_left: buffer(&[0]),
            steps: buffer(&[steps]),
            passes: buffer(&[0]),
            branches: [buffer(&[0]), buffer(&[0])],
        }
    }

    /// The inner passes, the even rounds and the odd ones.
    fn counts(&self) -> [u32; 3] {
        [&self.passes, &self.branches[0], &self.branches[1]].map(|counter| contents(counter)[0])
    }
}

//! Runs generated programs on several threads at once, and compares what they read with a serial
//! interpreter that takes the submissions in the order in which they won the ordering lock.

mod program;
mod world;

use std::collections::HashMap;

use proptest::prelude::TestCaseError;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use super::shortcuts::Shortcut;
use crate::Device;
use program::Program;
use world::{Entry, World};

/// As `mix` in kernels.cu. Any change of order changes the result.
fn mix(old: u64, input: u64) -> u64 {
    (old.rotate_left(23) ^ input).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1)
}

/// The first read that differs from a serial run's.
fn interpret(log: Vec<Entry>) -> Result<(), String> {
    let mut memory = HashMap::new();
    for entry in log {
        let value = |buffer: usize| memory.get(&buffer).copied().unwrap_or(0);
        match entry {
            Entry::Set { to, value } => _ = memory.insert(to, value),
            Entry::Mix { from, to } => _ = memory.insert(to, mix(value(to), value(from))),
            Entry::Saw { buffer, seen } if seen != value(buffer) => return Err(format!("buffer {buffer} is wrong")),
            Entry::Saw { .. } => {}
        }
    }
    Ok(())
}

fn check(device: &Device, shortcut: Option<Shortcut>, mut config: Config) -> Result<(), TestError<Program>> {
    config.failure_persistence = None;
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    TestRunner::new(config).run(&program::strategy(), |program| {
        interpret(World::run(device, shortcut, &program)?).map_err(TestCaseError::fail)
    })
}

#[test]
fn programs_read_what_a_serial_run_would() {
    check(&Device::default().unwrap(), None, Config::default()).unwrap();
}

#[test]
fn the_model_catches_each_shortcut() {
    use Shortcut::{OneReaderSlot, SubmitEachKernel, UnlockBeforeEnqueue, UntrackedReplays};
    for shortcut in [OneReaderSlot, UntrackedReplays, UnlockBeforeEnqueue, SubmitEachKernel] {
        let config = Config { cases: 2000, max_shrink_iters: 0, ..Config::default() };
        let outcome = check(&Device::cpu(1).unwrap(), Some(shortcut), config);
        let is_caught = matches!(&outcome, Err(TestError::Fail(reason, _)) if reason.message().contains("is wrong"));
        assert!(is_caught, "{shortcut:?}: {outcome:?}");
    }
}

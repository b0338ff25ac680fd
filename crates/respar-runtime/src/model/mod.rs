//! Runs generated scripts on several threads at once, and compares what they read with a serial
//! interpreter that takes the submissions in the order in which they won the ordering lock.

mod schedules;
mod script;
mod world;

use std::collections::HashMap;

use proptest::prelude::TestCaseError;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::memory::Device;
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

#[test]
fn scripts_read_what_a_serial_run_would() {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let device = Device::default().unwrap();
    let check = |script| interpret(World::run(&device, &script)?).map_err(TestCaseError::fail);
    TestRunner::new(config).run(&script::strategy(), check).unwrap();
}

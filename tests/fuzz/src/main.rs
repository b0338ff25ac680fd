//! Reads whatever libFuzzer makes, under the name that its first byte chooses. `run` starts it.

#![no_main]

#[path = "../../src/files.rs"]
mod files;

use std::path::PathBuf;
use std::{env, fs};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn folder(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}

fn write_seeds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for number in 0..240 {
        let kind = number % files::NAMES.len();
        let seed = [vec![kind as u8], files::seed(&mut rng, files::NAMES[kind])].concat();
        fs::write(folder("FUZZ_CORPUS").join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    if let [kind, bytes @ ..] = input {
        files::check(&folder("FUZZ_SCRATCH"), files::NAMES[usize::from(*kind) % files::NAMES.len()], bytes);
    }
});

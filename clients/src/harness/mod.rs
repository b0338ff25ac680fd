//! Derives an operation's tests from its [`Case`]: every value type, index type, form and launch
//! mode, on the device that `RESPAR_DEVICE` names, and a sweep of bad arguments.
//!
//! Cases are seeded. `PROPTEST_CASES` sets how many each property gets, and `PROPTEST_RNG_SEED`
//! draws others.

mod effort;
mod properties;
mod script;
mod site;
mod subject;

use std::{env, fmt::Debug};

use anyhow::{Context, anyhow};
use libtest_mimic::Trial;
use proptest::prelude::{BoxedStrategy, TestCaseError};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use respar::{Buffer, CaptureMode, Device, DeviceKind, Handle, Result};

pub use effort::is_thorough;
pub use script::script;
pub use site::{Passed, Site};
use subject::Types;

use crate::number::{Number, Position};
use crate::reference::Expected;

/// Where and how the tests run.
#[derive(Clone)]
pub struct Target {
    /// The device under test.
    pub device: Device,
    /// The mode of every capture.
    pub capture_mode: CaptureMode,
}

impl Target {
    fn handle(&self) -> Result<Handle> {
        let mut handle = Handle::new(&self.device)?;
        handle.set_capture_mode(self.capture_mode);
        Ok(handle)
    }
}

/// One use of an operation, described without types or devices so that it can shrink.
///
/// Its inputs come in rounds: the same shapes with other numbers.
pub trait Case: Clone + Debug + Send + Sized + 'static {
    /// The operation's name.
    const NAME: &str;
    /// The ways to compute it, which must all give the same bits.
    const FORMS: &[&str];

    /// Whether the index type matters.
    const HAS_INDICES: bool = true;

    /// How many random cases each property gets for each pair of types, in a [thorough](is_thorough) run.
    const CASES: u32 = 24;

    /// Random cases.
    fn strategy() -> BoxedStrategy<Self>;

    /// Small cases with every optional argument, for the sweep of bad arguments.
    fn ordinary() -> Vec<Self>;

    /// Small cases that end each of the kernels' loops part of the way through a step. Few random cases do.
    fn tails() -> Vec<Self> {
        Vec::new()
    }

    /// Cases for the kernels that only large inputs reach, each with a name. If the case has a
    /// [plan](Prepared::plan), the name is a word of the one that it gets on an H100 or an H200.
    fn large() -> Vec<(&'static str, Self)>;

    /// The right result in a round.
    fn reference<T: Number>(&self, round: usize) -> Reference<T>;

    /// Checks what the mathematics says of the first round's results, beyond [`Reference::close`].
    fn verify<T: Number>(&self, _results: &[T]) -> anyhow::Result<()> {
        Ok(())
    }

    /// Allocates the arguments at `site`, and plans what must be planned outside a capture.
    fn prepare<T: Number, I: Position>(&self, form: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>>;
}

/// The right result of a case.
pub struct Reference<T> {
    /// From the mathematics.
    pub close: Vec<Expected>,
    /// From the documented order of operations.
    pub exact: Vec<T>,
}

/// A case with its arguments on a device.
pub trait Prepared<T: Number> {
    /// Uploads a round's inputs, and the output's starting contents.
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()>;

    /// Enqueues the case, and returns how many operations that took.
    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64>;

    /// The result.
    fn output(&mut self) -> &mut Buffer<T>;

    /// Waits for the output, followed by any other results as numbers.
    fn results(&mut self, handle: &Handle) -> Result<Vec<T>> {
        handle.download(self.output().view())
    }

    /// What planning chose, if there was a choice.
    fn plan(&self) -> Option<String> {
        None
    }
}

/// A round's results on one CPU thread, for a case whose bits no short formula gives.
pub fn serial_results<C: Case, T: Number>(case: &C, round: usize) -> Vec<T> {
    let run = || {
        let mut handle = Handle::new(&Device::cpu(1)?)?;
        let mut prepared = case.prepare::<T, i32>(C::FORMS[0], &mut Site::new(handle.device(), None))?;
        prepared.load(&mut handle, round)?;
        prepared.enqueue(&mut handle)?;
        prepared.results(&handle)
    };
    run().expect("the case runs on the CPU")
}

type Test = Box<dyn FnOnce(&Target) -> anyhow::Result<()> + Send>;

/// All the tests of an operation.
pub fn trials<C: Case>(target: &Target) -> Vec<Trial> {
    let mut trials = Vec::new();
    for types in Types::<C>::all().into_iter().filter(|types| C::HAS_INDICES || types.index == "i32") {
        let mut add = |test: &str, run: Test| {
            let (name, target) = (format!("{}::{}::{}::{test}", C::NAME, types.value, types.index), target.clone());
            trials.push(Trial::test(name, move || Ok(run(&target).map_err(|e| format!("{e:#}"))?)));
        };
        let subject = types.subject;
        // Without indices, each value type stands for both of its pairs.
        let checks_everything = effort::checks_everything_for(types.value, types.index)
            || (!C::HAS_INDICES && effort::checks_everything_for(types.value, "i64"));
        for (number, (test, property)) in properties::all().into_iter().enumerate() {
            let checks_arithmetic = test == "matches_the_reference";
            if !(checks_arithmetic || checks_everything) {
                continue;
            }
            let config = config(number as u64 * 1000 + types.seed, effort::random_cases(C::CASES, checks_arithmetic));
            add(
                test,
                Box::new(move |target| {
                    let check =
                        |case| property(&*subject(case), target).map_err(|e| TestCaseError::fail(format!("{e:#}")));
                    TestRunner::new(config).run(&C::strategy(), check).map_err(|e| anyhow!("{e}"))
                }),
            );
        }
        let tails = C::tails();
        if !tails.is_empty() {
            let test = move |target: &Target| {
                tails.into_iter().try_for_each(|case| {
                    properties::matches_the_reference(&*subject(case.clone()), target)
                        .with_context(|| format!("{case:?}"))
                })
            };
            add("tails_match_the_reference", Box::new(test));
        }
        if !checks_everything {
            continue;
        }
        add(
            "refuses_bad_arguments",
            Box::new(move |target| {
                C::ordinary().into_iter().try_for_each(|case| {
                    properties::refuses_bad_arguments(&*subject(case.clone()), target)
                        .with_context(|| format!("{case:?}"))
                })
            }),
        );
        // The CPU's kernels do not change with size, so one pair of types is enough there.
        if target.device.kind() != DeviceKind::Cpu || (types.value, types.index) == ("f64", "i32") {
            let cases = C::large().into_iter().enumerate();
            for (number, (plan, case)) in cases.filter(|(_, (name, _))| effort::runs_large_case(C::NAME, name)) {
                let test = move |target: &Target| properties::large_case_replays(&*subject(case), plan, target);
                add(&format!("large_{number}_{plan}"), Box::new(test));
            }
        }
    }
    trials
}

/// The environment overrides both numbers.
fn config(seed: u64, cases: u32) -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(seed);
    }
    config
}

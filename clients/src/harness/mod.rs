//! Derives an operation's tests from its [`Case`]: every value type, index type, form and launch
//! mode, on the device that `RESPAR_DEVICE` names, and a sweep of bad arguments.
//!
//! Cases are seeded. `PROPTEST_CASES` sets how many each property gets, and `PROPTEST_RNG_SEED`
//! draws others.

mod properties;
mod site;

use std::any::type_name;
use std::{env, fmt::Debug};

use libtest_mimic::Trial;
use proptest::prelude::{BoxedStrategy, TestCaseError};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use respar::{Buffer, CaptureMode, Complex32, Complex64, Device, DeviceKind, Handle, Result};

pub use site::Site;

use crate::number::{Number, Position};
use crate::reference::Expected;

const DEFAULT_CASES: u32 = 24;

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

    /// Random cases.
    fn strategy() -> BoxedStrategy<Self>;

    /// A small case with every optional argument, for the sweep of bad arguments.
    fn ordinary() -> Self;

    /// Cases for the kernels that only large inputs reach, each with a word of the
    /// [plan](Prepared::plan) that it gets on an H100 or an H200.
    fn large() -> Vec<(&'static str, Self)>;

    /// The right result in a round.
    fn reference<T: Number>(&self, round: usize) -> Reference<T>;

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
pub trait Prepared<T> {
    /// Uploads a round's inputs, and the output's starting contents.
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()>;

    /// Enqueues the case, and returns how many operations that took.
    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64>;

    /// The result.
    fn output(&mut self) -> &mut Buffer<T>;

    /// What planning chose, if there was any.
    fn plan(&self) -> Option<String>;
}

/// All the tests of an operation.
pub fn trials<C: Case>(target: &Target) -> Vec<Trial> {
    macro_rules! for_types {
        ($($value:ty),*) => {
            [$(typed_trials::<C, $value, i32>(target), typed_trials::<C, $value, i64>(target)),*]
        };
    }
    for_types!(f32, f64, Complex32, Complex64).into_iter().flatten().collect()
}

fn typed_trials<C: Case, T: Number, I: Position>(target: &Target) -> Vec<Trial> {
    let name = |test: &str| format!("{}::{}::{}::{test}", C::NAME, T::NAME, type_name::<I>());
    let mut trials = Vec::new();
    for (seed, (test, property)) in properties::all::<C, T, I>().into_iter().enumerate() {
        let target = target.clone();
        trials.push(Trial::test(name(test), move || {
            let mut config = Config { failure_persistence: None, ..Config::default() };
            if env::var_os("PROPTEST_CASES").is_none() {
                config.cases = DEFAULT_CASES;
            }
            if config.rng_seed == RngSeed::Random {
                config.rng_seed = RngSeed::Fixed((seed * 1000 + size_of::<T>() * 10 + size_of::<I>()) as u64);
            }
            let check = |case| property(&case, &target).map_err(|e| TestCaseError::fail(format!("{e:#}")));
            Ok(TestRunner::new(config).run(&C::strategy(), check)?)
        }));
    }

    let own = target.clone();
    trials.push(Trial::test(name("refuses_bad_arguments"), move || {
        Ok(properties::refuses_bad_arguments::<C, T, I>(&own)?)
    }));

    // The CPU's kernels do not change with size, so one pair of types is enough there.
    if target.device.kind() != DeviceKind::Cpu || (T::NAME, size_of::<I>()) == ("f64", 4) {
        for (number, (plan, case)) in C::large().into_iter().enumerate() {
            let target = target.clone();
            let test = move || {
                Ok(properties::large_case_replays::<C, T, I>(&case, plan, &target).map_err(|e| format!("{e:#}"))?)
            };
            trials.push(Trial::test(name(&format!("large_{number}_{plan}")), test));
        }
    }
    trials
}

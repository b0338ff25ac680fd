//! Cards, drivers and compilers that no one machine has, as fakes. Most tests run in a child process of their own.

mod cards;
mod command;
mod compilers;
mod declarations;
mod machine;
mod threads;

use std::{env, process::ExitCode};

use anyhow::{Context, Result};
use libtest_mimic::{Arguments, Trial};
use machine::Machine;
use respar::{Buffer, Csr, Device, ErrorKind, Handle, HostCsr, IndexBase, Stream};

type Test = fn() -> Result<()>;

/// Lists tests, each with its name and the machine that it runs on.
macro_rules! on_machines {
    ($($test:path: $machine:expr,)*) => {
        &[$((stringify!($test), $machine, $test)),*]
    };
}

const TWO_CARDS: Machine = Machine::with("86 120");
const DRIVER_12: &[(&str, &str)] = &[("FAKE_CUDA_VERSION", "12060")];

const IN_CHILDREN: &[(&str, Machine, Test)] = on_machines! {
    threads::each_card_gets_its_own_work: TWO_CARDS,
    threads::the_current_context_is_left_as_found: TWO_CARDS,
    threads::a_kind_with_no_index_is_the_current_device: Machine { variables: &[("RESPAR_DEVICE", "cuda")], ..TWO_CARDS },
    compilers::each_card_gets_an_nvrtc_that_knows_it: Machine { compilers: &["11.8", "12.6", "13.0"], ..Machine::with("61 120") },
    compilers::an_older_driver_gets_an_older_nvrtc: Machine { compilers: &["12.6", "13.0"], variables: DRIVER_12, ..Machine::with("86") },
    compilers::pip_s_nvrtc_is_found: Machine { has_wheel: true, ..Machine::with("70") },
    compilers::loops_are_unrolled_only_for_an_early_nvrtc: Machine { compilers: &["12.0", "13.0"], ..Machine::with("70 86") },
    compilers::the_default_passes_over_cards_that_cannot_work: Machine::with("52 70 86"),
    compilers::a_card_that_is_newer_than_nvrtc_is_refused: Machine { compilers: &["12.6"], ..Machine::with("120") },
    compilers::an_nvrtc_that_is_newer_than_the_driver_is_refused: Machine { variables: DRIVER_12, ..Machine::with("86") },
    compilers::a_missing_nvrtc_is_named: Machine { compilers: &[], variables: DRIVER_12, ..Machine::with("86") },
    compilers::an_old_driver_is_refused: Machine { variables: &[("FAKE_CUDA_VERSION", "12020")], ..Machine::with("86") },
    cards::a_card_with_no_pools_works: Machine::with("86n"),
    cards::a_card_that_claims_pools_but_refuses_them_works: Machine { variables: &[("FAKE_CUDA_FAILURE", "cuMemPoolCreate 801")], ..Machine::with("86") },
    cards::an_unknown_status_is_an_error_with_its_number: Machine { variables: &[("FAKE_CUDA_FAILURE", "cuLaunchKernel 918")], ..Machine::with("86") },
    cards::a_card_opens_again_after_a_reset: Machine::with("86 86n"),
    cards::the_largest_launches_fit_a_small_card: Machine::with("86"),
    cards::limits_make_a_card_report_less: Machine { variables: &[("RESPAR_GPU_LIMITS", "Processors = 2, shared-kb=99,no-memory-pools,no-cooperative-launch,")], ..Machine::with("86") },
    cards::a_wrong_limit_is_an_error: Machine { variables: &[("RESPAR_GPU_LIMITS", "shared-kb=16")], ..Machine::with("86") },
};

const HERE: &[(&str, Test)] = &[
    ("declarations::they_match_the_headers", declarations::they_match_the_headers),
    ("command::devices_says_what_each_card_needs", command::devices_says_what_each_card_needs),
];

/// Goes before the name of the test that a child runs.
const CHILD: &str = "--child";

fn main() -> Result<ExitCode> {
    if env::args().nth(1).as_deref() == Some(CHILD) {
        let test = IN_CHILDREN.iter().find(|test| Some(test.0) == env::args().nth(2).as_deref());
        return test.context("there is no such test")?.2().map(|()| ExitCode::SUCCESS);
    }
    let in_children = IN_CHILDREN
        .iter()
        .map(|&(name, machine, _)| trial(name, move || machine.run(&env::current_exe()?, &[CHILD, name]).map(drop)));
    let trials = in_children.chain(HERE.iter().map(|&(name, test)| trial(name, test)));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code())
}

fn trial(name: &str, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || Ok(test().map_err(|e| format!("{e:#}"))?)).with_ignored_flag(machine::headers().is_none())
}

/// Allocates, copies, compiles, launches, captures and replays. No kernel runs, so only the copies have a result.
fn work_on(device: &Device) -> respar::Result<()> {
    let (mut handle, stream) = (Handle::new(device)?, Stream::new(device)?);
    handle.set_stream(&stream)?;
    let a = HostCsr::from_triplets((2, 2), &[0, 0, 1], &[0, 1, 1], &[1.0, 2.0, 3.0], IndexBase::Zero)?;
    let (a, mut x, mut y) = (Csr::<f64>::new(device, a)?, Buffer::zeros(device, 2)?, Buffer::zeros(device, 2)?);
    handle.upload(&[4.0, 5.0], &mut x)?;
    handle.spmv(1.0, &a, &x, 0.0, &mut y)?;
    handle.capture(|h| h.spmv(1.0, &a, &x, 0.0, &mut y))?.launch(&device.default_stream())?;
    assert_eq!(handle.download(&x)?, [4.0, 5.0]);
    handle.download(&y).map(drop)
}

#[track_caller]
fn assert_fails<T>(outcome: respar::Result<T>, kind: ErrorKind, words: &[&str]) {
    let error = outcome.err().expect("the call fails");
    assert!(error.kind() == kind && words.iter().all(|word| error.to_string().contains(word)), "{error:?}");
}

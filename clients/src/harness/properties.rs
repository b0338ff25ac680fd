//! What must hold for every case of every operation.

use std::env;
use std::hash::{DefaultHasher, Hasher};

use anyhow::{Context, Result, bail, ensure};
use respar::{Complex64, Device, GraphTest, Handle, Stream, StreamOrder};

use super::subject::Subject;
use super::{Site, Target};
use crate::number::first_difference;

pub(super) type Property = fn(&dyn Subject, &Target) -> Result<()>;

const MODES: [(GraphTest, u64); 3] = [(GraphTest::Off, 0), (GraphTest::Once, 1), (GraphTest::Strict, 2)];

pub(super) fn all() -> [(&'static str, Property); 4] {
    [
        ("matches_the_reference", matches_the_reference),
        ("same_bits_in_every_graph_test_mode", same_bits_in_every_mode),
        ("same_bits_as_the_cpu_at_any_thread_count", same_bits_as_the_cpu),
        ("first_call_is_captured_and_replays_new_inputs", replays_new_inputs),
    ]
}

fn check_bits(actual: &[Complex64], expected: &[Complex64]) -> Result<()> {
    match first_difference(actual, expected) {
        Some(at) => bail!("element {at} is {:?}, not {:?}", actual.get(at), expected.get(at)),
        None => Ok(()),
    }
}

/// The first round's results.
fn run(case: &dyn Subject, form: &str, handle: &mut Handle) -> Result<Vec<Complex64>> {
    let mut prepared = case.prepare(form, &mut Site::new(handle.device(), None))?;
    prepared.load(handle, 0)?;
    prepared.enqueue(handle)?;
    Ok(prepared.results(handle)?)
}

pub(super) fn matches_the_reference(case: &dyn Subject, target: &Target) -> Result<()> {
    let reference = case.reference(0);
    for &form in case.forms() {
        let result = run(case, form, &mut target.handle()?)?;
        for (at, (&actual, expected)) in result.iter().zip(&reference.close).enumerate() {
            ensure!(expected.admits(actual), "{form}: element {at} is {actual:?}, not {expected:?}");
        }
        case.verify(&result).context(form)?;
        check_bits(&result, &reference.exact).with_context(|| format!("{form}, against the documented order"))?;
        if env::var_os("RESPAR_TEST_BITS").is_some() {
            println!("bits: {form} {:016x}", digest(&result));
        }
    }
    Ok(())
}

/// For comparing machines. All NaNs count as one.
fn digest(results: &[Complex64]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for part in results.iter().flat_map(|result| [result.re, result.im]) {
        hasher.write_u64(if part.is_nan() { u64::MAX } else { part.to_bits() });
    }
    hasher.finish()
}

fn same_bits_in_every_mode(case: &dyn Subject, target: &Target) -> Result<()> {
    let (mut eager, device) = (None, &target.device);
    let streams = [device.default_stream(), Stream::new(device)?, Stream::with_order(device, StreamOrder::OutOfOrder)?];
    for &form in case.forms() {
        let mut prepared = case.prepare(form, &mut Site::new(device, None))?;
        for (stream, (mode, replays)) in streams.iter().flat_map(|stream| MODES.map(|mode| (stream, mode))) {
            let mut handle = target.handle()?;
            handle.set_stream(stream)?;
            handle.set_graph_test_mode(mode);
            prepared.mark_output()?;
            prepared.load(&mut handle, 0)?;
            let (operations, result) = (prepared.enqueue(&mut handle)?, prepared.results(&handle)?);
            check_bits(&result, eager.get_or_insert_with(|| result.clone()))
                .with_context(|| format!("{form}, {mode}"))?;
            ensure!(handle.stream() == stream, "{form}, {mode}: the stream was not restored");
            let replayed = handle.graphs_replayed();
            ensure!(replayed == operations * replays, "{form}, {mode}: {replayed} replays of {operations} operations");
        }
    }
    Ok(())
}

fn same_bits_as_the_cpu(case: &dyn Subject, target: &Target) -> Result<()> {
    let serial = run(case, case.forms()[0], &mut Handle::new(&Device::cpu(1)?)?)?;
    for device in [&target.device, &Device::cpu(3)?, &Device::cpu(7)?] {
        for &form in case.forms() {
            let result = run(case, form, &mut Handle::new(device)?)?;
            check_bits(&result, &serial).with_context(|| format!("{form} on {device:?}"))?;
        }
    }
    Ok(())
}

fn replays_new_inputs(case: &dyn Subject, target: &Target) -> Result<()> {
    replay_rounds(case, target, &[0, 1, 2, 3]).map(drop)
}

/// Returns the forms' plans.
fn replay_rounds(case: &dyn Subject, target: &Target, rounds: &[usize]) -> Result<Vec<String>> {
    let expected: Vec<_> = rounds.iter().map(|&round| case.reference(round).exact).collect();
    let (mut handle, other, mut plans) = (target.handle()?, Stream::new(&target.device)?, Vec::new());
    for &form in case.forms() {
        let mut prepared = case.prepare(form, &mut Site::new(&target.device, None))?;
        prepared.load(&mut handle, 4)?;
        let before = prepared.read_output()?;
        let graph = handle.capture(|handle| prepared.enqueue(handle).map(drop))?;
        check_bits(&prepared.read_output()?, &before).with_context(|| format!("{form}, before any replay"))?;
        for (&round, expected) in rounds.iter().zip(&expected) {
            prepared.load(&mut handle, round)?;
            graph.launch(if round % 2 == 0 { &other } else { handle.stream() })?;
            check_bits(&prepared.results(&handle)?, expected).with_context(|| format!("{form}, round {round}"))?;
        }
        plans.extend(prepared.plan());
    }
    ensure!(handle.graphs_replayed() == 0, "operations inside a capture were graph-tested");
    Ok(plans)
}

pub(super) fn large_case_replays(case: &dyn Subject, plan: &str, target: &Target) -> Result<()> {
    let plans = replay_rounds(case, target, &[2, 0])?;
    // Plans follow the sizes of a GPU's caches, which may have been limited.
    let is_hopper = ["H100", "H200"].iter().any(|card| target.device.name().contains(card));
    let is_known = is_hopper && std::env::var_os("RESPAR_GPU_LIMITS").is_none();
    ensure!(
        !is_known || plans.is_empty() || plans.iter().any(|chosen| chosen.contains(plan)),
        "expected {plan}, but got {plans:?}"
    );
    Ok(())
}

/// Each fault of each argument is an error that names it, changes nothing and leaves the handle,
/// and any capture, usable.
pub(super) fn refuses_bad_arguments(case: &dyn Subject, target: &Target) -> Result<()> {
    let expected = case.reference(0).exact;
    for (&form, (mode, _)) in case.forms().iter().flat_map(|form| MODES.map(|mode| (form, mode))) {
        let (mut handle, mut site) = (target.handle()?, Site::new(&target.device, None));
        handle.set_graph_test_mode(mode);
        let mut sound = case.prepare(form, &mut site)?;
        ensure!(!site.possible_faults.is_empty(), "the case allocates nothing at its site");
        for &(argument, fault) in &site.possible_faults {
            let what = format!("{form}, {mode}, {fault:?} {argument}");
            let mut spoiled = case.prepare(form, &mut Site::new(&target.device, Some((argument, fault))))?;
            spoiled.mark_output()?;
            let before = spoiled.read_output()?;
            let error = spoiled.enqueue(&mut handle).err().with_context(|| format!("{what}: accepted"))?;
            let name = argument.trim_start_matches("the ");
            ensure!(
                error.kind() == fault.error() && error.to_string().contains(&format!(" {name} ")),
                "{what}: {error:?}"
            );
            ensure!(*handle.stream() == target.device.default_stream(), "{what}: the stream was not restored");

            sound.load(&mut handle, 0)?;
            let mut refused_in_capture = None;
            let graph = handle.capture(|handle| {
                refused_in_capture = spoiled.enqueue(handle).err();
                sound.enqueue(handle).map(drop)
            })?;
            graph.launch(handle.stream())?;
            ensure!(refused_in_capture == Some(error), "{what}: in a capture, {refused_in_capture:?}");
            check_bits(&sound.results(&handle)?, &expected).with_context(|| what.clone())?;
            check_bits(&spoiled.read_output()?, &before).context(what)?;
        }
    }
    Ok(())
}

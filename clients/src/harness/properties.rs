//! What must hold for every case of every operation.

use anyhow::{Context, Result, bail, ensure};
use respar::{Device, GraphTest, Handle, Stream, StreamOrder};

use super::{Case, Site, Target};
use crate::number::{Number, Position, first_difference};

pub(super) type Property<C> = fn(&C, &Target) -> Result<()>;

const MODES: [(GraphTest, u64); 3] = [(GraphTest::Off, 0), (GraphTest::Once, 1), (GraphTest::Strict, 2)];

pub(super) fn all<C: Case, T: Number, I: Position>() -> [(&'static str, Property<C>); 4] {
    [
        ("matches_the_reference", matches_the_reference::<C, T, I>),
        ("same_bits_in_every_graph_test_mode", same_bits_in_every_mode::<C, T, I>),
        ("same_bits_as_the_cpu_at_any_thread_count", same_bits_as_the_cpu::<C, T, I>),
        ("first_call_is_captured_and_replays_new_inputs", replays_new_inputs::<C, T, I>),
    ]
}

fn check_bits<T: Number>(actual: &[T], expected: &[T]) -> Result<()> {
    match first_difference(actual, expected) {
        Some(at) => bail!("element {at} is {:?}, not {:?}", actual.get(at), expected.get(at)),
        None => Ok(()),
    }
}

/// The first round's result, and the number of operations.
fn run<C: Case, T: Number, I: Position>(case: &C, form: &str, handle: &mut Handle) -> Result<(Vec<T>, u64)> {
    let mut prepared = case.prepare::<T, I>(form, &mut Site::new(handle.device(), None))?;
    prepared.load(handle, 0)?;
    let operations = prepared.enqueue(handle)?;
    Ok((handle.download(prepared.output().view())?, operations))
}

fn matches_the_reference<C: Case, T: Number, I: Position>(case: &C, target: &Target) -> Result<()> {
    let reference = case.reference::<T>(0);
    for &form in C::FORMS {
        let (result, _) = run::<C, T, I>(case, form, &mut target.handle()?)?;
        for (at, (&actual, expected)) in result.iter().zip(&reference.close).enumerate() {
            ensure!(expected.admits(actual), "{form}: element {at} is {actual:?}, not {expected:?}");
        }
        check_bits(&result, &reference.exact).with_context(|| format!("{form}, against the documented order"))?;
    }
    Ok(())
}

fn same_bits_in_every_mode<C: Case, T: Number, I: Position>(case: &C, target: &Target) -> Result<()> {
    let (mut eager, device) = (None, &target.device);
    let streams = [device.default_stream(), Stream::new(device)?, Stream::with_order(device, StreamOrder::OutOfOrder)?];
    for (&form, stream) in C::FORMS.iter().flat_map(|form| streams.iter().map(move |stream| (form, stream))) {
        for (mode, replays) in MODES {
            let mut handle = target.handle()?;
            handle.set_stream(stream)?;
            handle.set_graph_test_mode(mode);
            let (result, operations) = run::<C, T, I>(case, form, &mut handle)?;
            check_bits(&result, eager.get_or_insert_with(|| result.clone()))
                .with_context(|| format!("{form}, {mode}"))?;
            ensure!(handle.stream() == stream, "{form}, {mode}: the stream was not restored");
            let replayed = handle.graphs_replayed();
            ensure!(replayed == operations * replays, "{form}, {mode}: {replayed} replays of {operations} operations");
        }
    }
    Ok(())
}

fn same_bits_as_the_cpu<C: Case, T: Number, I: Position>(case: &C, target: &Target) -> Result<()> {
    let (serial, _) = run::<C, T, I>(case, C::FORMS[0], &mut Handle::new(&Device::cpu(1)?)?)?;
    for device in [&target.device, &Device::cpu(1)?, &Device::cpu(3)?, &Device::cpu(7)?] {
        for &form in C::FORMS {
            let (result, _) = run::<C, T, I>(case, form, &mut Handle::new(device)?)?;
            check_bits(&result, &serial).with_context(|| format!("{form} on {device:?}"))?;
        }
    }
    Ok(())
}

fn replays_new_inputs<C: Case, T: Number, I: Position>(case: &C, target: &Target) -> Result<()> {
    replay_rounds::<C, T, I>(case, target, &[0, 1, 2, 3]).map(drop)
}

/// Returns the forms' plans.
fn replay_rounds<C: Case, T: Number, I: Position>(case: &C, target: &Target, rounds: &[usize]) -> Result<Vec<String>> {
    let expected: Vec<_> = rounds.iter().map(|&round| case.reference::<T>(round).exact).collect();
    let (mut handle, other, mut plans) = (target.handle()?, Stream::new(&target.device)?, Vec::new());
    for &form in C::FORMS {
        let mut prepared = case.prepare::<T, I>(form, &mut Site::new(&target.device, None))?;
        prepared.load(&mut handle, 4)?;
        let before = handle.download(prepared.output().view())?;
        let graph = handle.capture(|handle| prepared.enqueue(handle).map(drop))?;
        check_bits(&handle.download(prepared.output().view())?, &before)
            .with_context(|| format!("{form}, before any replay"))?;
        for (&round, expected) in rounds.iter().zip(&expected) {
            prepared.load(&mut handle, round)?;
            graph.launch(if round % 2 == 0 { &other } else { handle.stream() })?;
            check_bits(&handle.download(prepared.output().view())?, expected)
                .with_context(|| format!("{form}, round {round}"))?;
        }
        plans.extend(prepared.plan());
    }
    ensure!(handle.graphs_replayed() == 0, "operations inside a capture were graph-tested");
    Ok(plans)
}

pub(super) fn large_case_replays<C: Case, T: Number, I: Position>(case: &C, plan: &str, target: &Target) -> Result<()> {
    let plans = replay_rounds::<C, T, I>(case, target, &[2, 0])?;
    // Plans follow the sizes of a GPU's caches.
    let is_known = ["H100", "H200"].iter().any(|card| target.device.name().contains(card));
    ensure!(!is_known || plans.iter().any(|chosen| chosen.contains(plan)), "expected {plan}, but got {plans:?}");
    Ok(())
}

/// Each fault of each argument is an error that names it, changes nothing and leaves the handle,
/// and any capture, usable.
pub(super) fn refuses_bad_arguments<C: Case, T: Number, I: Position>(target: &Target) -> Result<()> {
    let case = C::ordinary();
    for (&form, (mode, _)) in C::FORMS.iter().flat_map(|form| MODES.map(|mode| (form, mode))) {
        let (mut handle, mut site) = (target.handle()?, Site::new(&target.device, None));
        handle.set_graph_test_mode(mode);
        let mut sound = case.prepare::<T, I>(form, &mut site)?;
        ensure!(!site.possible_faults.is_empty(), "the case allocates nothing at its site");
        for &(argument, fault) in &site.possible_faults {
            let what = format!("{form}, {mode}, {fault:?} {argument}");
            let mut spoiled = case.prepare::<T, I>(form, &mut Site::new(&target.device, Some((argument, fault))))?;
            let mut owner = Handle::new(spoiled.output().device())?;
            let before = vec![T::real(7.0); spoiled.output().len()];
            owner.upload(&before, spoiled.output())?;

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
            check_bits(&handle.download(sound.output().view())?, &case.reference(0).exact)
                .with_context(|| what.clone())?;
            check_bits(&owner.download(spoiled.output().view())?, &before).context(what)?;
        }
    }
    Ok(())
}

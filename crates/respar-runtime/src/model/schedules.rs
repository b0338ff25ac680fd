//! For each shortcut, a schedule in which it must go wrong. Streams are held and released, and other threads act at
//! chosen points, so no outcome depends on timing.

use std::sync::Arc;
use std::thread;

use super::interpret;
use super::script::{Action, BUFFERS, Ending, Operation};
use super::world::World;
use crate::backend::Until;
use crate::error::Result;
use crate::memory::Device;
use crate::order::Timeline;
use crate::order::shortcuts::{INTRUDER, Shortcut};
use crate::stream::StreamValues;

/// The streams of the model that are in order.
const FIRST: usize = 1;
const SECOND: usize = 2;
const THIRD: usize = 3;

fn mix(from: usize, to: usize) -> Operation {
    Operation { from, to, microseconds: 0, through_scratch: false }
}

/// Holds a stream up while `work` runs.
fn while_held(world: &World, slot: usize, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let released = StreamValues::<u32>::zeros(&world.device, 1)?;
    world.stream(slot).wait_value(&released, 0, Until::Equal(1))?;
    work().and(released.set(0, 1))
}

/// Lets a stream finish, unless the waits that it was given lead to one that is held.
fn run_ahead_if_free(world: &World, slot: usize) -> Result<()> {
    let stream = world.stream(slot);
    let timelines = stream.tracker().lock().unwrap();
    let is_behind_a_hold = timelines.lanes.may_stall(timelines.lanes.tail(stream.lanes()[0]));
    drop(timelines);
    if is_behind_a_hold { Ok(()) } else { stream.synchronize() }
}

/// Has another thread do all of `action` as soon as this one next gives up the ordering lock.
fn intrude(world: &Arc<World>, slot: usize, action: Action) {
    let world = world.clone();
    INTRUDER.set(Some(Box::new(move || thread::spawn(move || world.act(slot, &action)).join().unwrap().unwrap())));
}

fn a_write_after_two_readers(world: &Arc<World>) -> Result<()> {
    while_held(world, FIRST, || {
        world.act(FIRST, &Action::Run(mix(0, 1)))?;
        world.act(SECOND, &Action::Run(mix(0, 2)))?;
        world.act(THIRD, &Action::Run(mix(3, 0)))?;
        run_ahead_if_free(world, THIRD)
    })
}

fn a_write_after_a_replay(world: &Arc<World>) -> Result<()> {
    let operations = vec![(false, mix(0, 1))];
    world.act(FIRST, &Action::Capture { graph: 0, operations, out_of_order: false, ending: Ending::Joined })?;
    while_held(world, FIRST, || {
        world.act(FIRST, &Action::Launch(0))?;
        world.act(SECOND, &Action::Run(mix(2, 0)))?;
        run_ahead_if_free(world, SECOND)
    })
}

fn a_download_right_after_a_submission(world: &Arc<World>) -> Result<()> {
    intrude(world, SECOND, Action::Download(1));
    world.act(FIRST, &Action::Run(mix(0, 1)))
}

fn two_operations_that_share_scratch(world: &Arc<World>) -> Result<()> {
    let through_scratch = |from, to| Action::Run(Operation { through_scratch: true, ..mix(from, to) });
    intrude(world, SECOND, through_scratch(2, 3));
    world.act(FIRST, &through_scratch(0, 1))
}

#[test]
fn the_model_catches_each_shortcut() -> Result<()> {
    type Schedule = fn(&Arc<World>) -> Result<()>;
    // A device of its own, so that no other test's stream is held meanwhile.
    let device = Device::cpu(7)?;
    let cases: [(Shortcut, Schedule); 4] = [
        (Shortcut::OneReaderSlot, a_write_after_two_readers),
        (Shortcut::UntrackedReplays, a_write_after_a_replay),
        (Shortcut::UnlockBeforeEnqueue, a_download_right_after_a_submission),
        (Shortcut::SubmitEachKernel, two_operations_that_share_scratch),
    ];
    for (shortcut, schedule) in cases {
        let verdict = |taken| {
            let world = Arc::new(World::new(&device, taken)?);
            (0..BUFFERS).try_for_each(|buffer| world.act(FIRST, &Action::Upload(buffer, 10 + buffer as u64)))?;
            world.synchronize()?;
            schedule(&world)?;
            world.synchronize()?;
            world.finish().map(interpret)
        };
        assert_eq!(verdict(None)?, Ok(()), "without {shortcut:?}");
        assert_eq!(verdict(Some(shortcut))?, Err("buffer 1 is wrong".into()), "with {shortcut:?}");
    }
    Ok(())
}

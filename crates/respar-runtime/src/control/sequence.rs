//! Recorded work as one batch.

use std::mem;

use super::Record;
use crate::backend::{Command, Commands, DeviceKind, Footprint, Overwrite, StallLock};
use crate::control::BodyRules;
use crate::error::{Call, Result};
use crate::memory::{Access, Claim, Role};
use crate::order::{Body, Cluster, Effect, Scope, Surroundings, Work};
use crate::stream::Stream;

/// Submits what `record` enqueues as one batch, under the call's name. It follows the rules of a body.
///
/// `record` returns the outputs whose old contents may matter. The others are its working memory, which carries no
/// panic's fault from one call to the next.
pub fn as_one_operation(
    stream: &Stream,
    call: Call,
    record: &mut dyn FnMut(&Stream) -> Result<Vec<Claim>>,
) -> Result<()> {
    let mut updated = Vec::new();
    let (surroundings, mut body) =
        record_body(stream, call, false, &mut |stream| record(stream).map(|it| updated = it))?;
    if body.commands.is_empty() {
        return Ok(());
    }
    if stream.device().kind() == DeviceKind::Cpu {
        let is_updated = |access: &Access| updated.iter().any(|claim| claim.0.region.overlaps(&access.region));
        let working = outputs(&body).filter(|access| !is_updated(access));
        let overwrites = working.map(|access| Overwrite { extent: access.region.extent(), if_zero: None }).collect();
        body.commands.insert(0, Command::Settle(Footprint { overwrites, ..Footprint::default() }));
    }
    submit_whole(stream, call, surroundings, body)
}

/// As [`as_one_operation`], where the old contents of any output may matter.
pub fn as_one_batch(stream: &Stream, call: Call, record: Record) -> Result<()> {
    let (surroundings, body) = record_body(stream, call, false, record)?;
    if body.commands.is_empty() { Ok(()) } else { submit_whole(stream, call, surroundings, body) }
}

/// As [`as_one_operation`], for work that does no harm if it runs although a body around it is skipped. Once `record`
/// has handed its stream to another library, respar's kernels after that may run then too. In return that library may
/// keep its own streams forked across respar's calls. Returns the work's outputs, or `None` if there was no work.
pub fn include_opaque(stream: &Stream, call: Call, record: Record) -> Result<Option<Vec<Claim>>> {
    let (surroundings, body) = record_body(stream, call, true, record)?;
    if body.commands.is_empty() {
        return Ok(None);
    }
    let written = outputs(&body).cloned().map(Claim).collect();
    submit_whole(stream, call, surroundings, body).map(|()| Some(written))
}

fn outputs(body: &Body) -> impl Iterator<Item = &Access> {
    body.accesses.iter().filter(|access| access.role == Role::Output)
}

fn record_body(stream: &Stream, call: Call, may_mingle: bool, record: Record) -> Result<(Surroundings, Body)> {
    let surroundings = stream.surroundings(call)?;
    let rules = BodyRules { name: call.name.into(), surroundings, closed_streams: Vec::new(), may_mingle };
    Ok((surroundings, Body::record(stream.device(), call, rules, record)?))
}

fn submit_whole(stream: &Stream, call: Call, surroundings: Surroundings, mut body: Body) -> Result<()> {
    let cluster = mem::take(&mut body.cluster);
    submit(stream, call, surroundings, body, &[cluster])
}

/// `surroundings` are the stream's, and `bodies` are for a graph's picture.
pub(super) fn submit(
    stream: &Stream,
    call: Call,
    surroundings: Surroundings,
    mut body: Body,
    bodies: &[Cluster],
) -> Result<()> {
    let runs_now = !surroundings.is_captured && !surroundings.is_in_body;
    if runs_now && body.has_foreign_work {
        instantiate_children(stream, &mut body)?;
    }
    let commands = Commands::from_vec(mem::take(&mut body.commands));
    let effect = if body.has_foreign_work { Effect::External } else { Effect::None };
    // SAFETY: the recording collected the accesses of every command, and a control lists its flag and its cells.
    unsafe {
        stream.0.submit(&Work { effect, bodies, has_batches: true, ..Work::new(call, &body.accesses, &commands) })
    }?;
    if runs_now { outlast_feeding(stream, &commands) } else { Ok(()) }
}

/// Another library's work on a stream that it shares would overtake the passes that are still to be fed.
fn outlast_feeding(stream: &Stream, commands: &[Command]) -> Result<()> {
    let is_fed = commands.iter().any(|command| matches!(command, Command::Control(control) if control.is_fed()));
    if is_fed && stream.tracker().lock()?.lanes.is_exposed(stream.lanes()[0]) {
        return Scope::exempt(|| stream.synchronize());
    }
    Ok(())
}

/// Outside a graph, a child graph needs an executable of its own.
fn instantiate_children(stream: &Stream, Body { commands, accesses, .. }: &mut Body) -> Result<()> {
    let device = stream.device();
    for command in commands {
        if let Command::Child(graph) = command {
            let _no_stalls = device.tracker().exclude_stalls("make a graph of another library's work")?;
            let executable = graph.instantiate()?;
            accesses.push(Access::keeping(device, executable.clone(), Role::Input));
            *command = Command::Replay(executable);
        }
    }
    Ok(())
}

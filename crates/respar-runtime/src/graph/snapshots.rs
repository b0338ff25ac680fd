//! Saved copies of outputs, for graph testing.

use std::collections::{BTreeMap, btree_map::Entry};
use std::sync::Arc;

use crate::error::{Call, ErrorKind, Result};
use crate::graph::Graph;
use crate::memory::{Access, Buffer, Region, Role};
use crate::order::{Scope, Watcher};
use crate::stream::Stream;
use crate::stream::transfer::copy_region;
use crate::sync::Mutex;

/// The contents that some outputs had at one point. Clones share them.
///
/// Copies run on side streams, and the runtime orders them like any other read or write.
#[derive(Clone, Default)]
pub struct Snapshots(Arc<Mutex<BTreeMap<(usize, usize), Saved>>>);

struct Saved {
    /// The batch that first listed the output.
    listed_by: &'static str,
    output: Region,
    copy: Buffer<u8>,
}

impl Snapshots {
    /// Saves every output of a graph, as the work enqueued so far leaves it.
    pub fn of_outputs(graph: &Graph) -> Result<Self> {
        let snapshots = Self::default();
        snapshots.save("the graph", graph.accesses())?;
        Ok(snapshots)
    }

    /// From now on, saves each output that the scope's thread lists, on any stream, before it is written.
    pub(super) fn watching(scope: &Scope) -> Self {
        let snapshots = Self::default();
        scope.watch(snapshots.clone());
        snapshots
    }

    /// Saves the outputs among `accesses` that are not saved yet.
    fn save(&self, listed_by: &'static str, accesses: &[Access]) -> Result<()> {
        let mut saved = self.0.lock();
        for access in accesses.iter().filter(|access| access.role == Role::Output) {
            let output = access.region.clone();
            if let Entry::Vacant(slot) = saved.entry((output.addresses.start, output.addresses.end)) {
                let copy = Scope::exempt(|| copy_of(&output))?;
                slot.insert(Saved { listed_by, output, copy });
            }
        }
        Ok(())
    }

    /// Whether nothing is saved.
    pub fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    /// Whether both are of the same outputs.
    pub fn has_same_outputs(&self, other: &Self) -> bool {
        let ranges = |snapshots: &Self| snapshots.0.lock().keys().copied().collect::<Vec<_>>();
        ranges(self) == ranges(other)
    }

    /// Enqueues copies that put the saved contents back.
    pub fn restore(&self) -> Result<()> {
        let saved = self.0.lock();
        let restore = |saved: &Saved| copy_aside(saved.copy.view().region(), saved.output.clone());
        Scope::exempt(|| saved.values().try_for_each(restore))
    }

    /// Waits, and names the batch that listed the first output that no longer has its saved bits.
    pub fn first_changed(&self) -> Result<Option<&'static str>> {
        Scope::exempt(|| {
            for saved in self.0.lock().values() {
                let (then, now) = (contents_of(&saved.copy.view().region())?, contents_of(&saved.output)?);
                if then.zip(now).is_some_and(|(then, now)| then != now) {
                    return Ok(Some(saved.listed_by));
                }
            }
            Ok(None)
        })
    }
}

impl Watcher for Snapshots {
    fn before_batch(&self, name: &'static str, accesses: &[Access]) -> Result<()> {
        self.save(name, accesses)
    }
}

/// `None` if a panic has spoiled them, so that they mean nothing.
fn contents_of(region: &Region) -> Result<Option<Vec<u8>>> {
    match copy_of(region)?.into_vec() {
        Err(error) if error.kind() == ErrorKind::Kernel => Ok(None),
        contents => contents.map(Some),
    }
}

fn copy_of(region: &Region) -> Result<Buffer<u8>> {
    let copy = Buffer::zeros(&region.allocation.device, region.addresses.len())?;
    copy_aside(region.clone(), copy.view().region())?;
    Ok(copy)
}

fn copy_aside(from: Region, to: Region) -> Result<()> {
    copy_region(&Stream::new(&from.allocation.device)?, Call::here("snapshot"), from, to)
}

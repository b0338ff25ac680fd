//! Some of a vector's elements, which are copied to a list and back.

use respar::foreign::{spanning, steps};
use respar::fused::Term;
use respar::{Buffer, Device, DeviceKind, Element, Handle, Result, View, ViewMut};
use respar_runtime::fallible::collect;

/// The least mean length at which the CPU copies runs faster than single elements.
const SHORTEST_RUNS: usize = 6;

pub enum Selection {
    Positions(Buffer<i32>),
    /// The start and the length of each run of consecutive positions.
    Runs(Buffer<[i32; 2]>),
}

impl Selection {
    pub fn new(device: &Device, positions: &[i32]) -> Result<Self> {
        let runs = || positions.chunk_by(|position, next| position + 1 == *next);
        if device.kind() != DeviceKind::Cpu || runs().count() * SHORTEST_RUNS >= positions.len() {
            return Buffer::from_slice(device, positions).map(Self::Positions);
        }
        Buffer::from_vec(device, collect(runs().map(|run| [run[0], run.len() as i32]))?).map(Self::Runs)
    }

    /// Enqueues filling a list that has room for just these elements.
    pub fn gather<E: Element + Term>(&self, h: &mut Handle, vector: View<'_, E>, list: ViewMut<'_, E>) -> Result<()> {
        const NAME: &str = "gather a border";
        match self {
            Self::Positions(at) => h.for_each(NAME, at.len(), |f| f.store(list, f.gather(vector, f.load(at)))),
            Self::Runs(runs) => spanning::enqueue(h, NAME, |batch| {
                batch.overwrites(&list);
                batch.run_on_cpu((runs, vector, list), |_, (runs, vector, mut list)| {
                    for [start, len] in runs.iter().map(|run| run.map(|it| it as usize)) {
                        let part = list.split_off_mut(..len).expect("the list has room");
                        part.copy_from_slice(&vector[start..][..len]);
                    }
                })
            }),
        }
    }

    /// Enqueues the reverse.
    ///
    /// # Safety
    /// The positions differ, and lie in the vector.
    pub unsafe fn scatter<E: Element + Term>(
        &self,
        h: &mut Handle,
        list: View<'_, E>,
        vector: ViewMut<'_, E>,
    ) -> Result<()> {
        const NAME: &str = "place a border";
        match self {
            Self::Positions(at) => {
                // SAFETY: the caller's promise.
                h.for_each(NAME, at.len(), |f| unsafe { steps::scatter(f, vector, f.load(at), f.load(list)) })
            }
            Self::Runs(runs) => spanning::enqueue(h, NAME, |batch| {
                batch.run_on_cpu((runs, list, vector), |_, (runs, mut list, vector)| {
                    for [start, len] in runs.iter().map(|run| run.map(|it| it as usize)) {
                        vector[start..][..len].copy_from_slice(list.split_off(..len).expect("the list has them all"));
                    }
                })
            }),
        }
    }
}

//! What a handle needs of other processes while it records work on vectors that are split among them.

use std::sync::Arc;

use respar_runtime::{Call, Claim, Result, control};

use super::Handle;
use crate::numeric::{ReductionKind, Type};

/// The processes that each hold a part of every vector. Each calls the same methods in the same order.
pub trait Team: Send + Sync {
    /// Enqueues what combines the processes' partial results, and replaces each with the results for the whole vector.
    /// `h` has no team.
    fn combine(&self, h: &mut Handle, name: &str, reductions: &mut [Partials]) -> Result<()>;

    /// An error unless every process gives the same text.
    fn check_same(&self, settings: &str) -> Result<()>;
}

/// Lists of equal length, end to end. A total reduces one list, in the order of [`Handle::sum`].
pub struct Partials {
    /// The memory that begins with them.
    pub claim: Claim,
    /// The type of their elements.
    pub element: Type,
    /// How they combine. A norm's are sums.
    pub kind: ReductionKind,
    /// How many there are.
    pub lists: usize,
    /// The length of each.
    pub len: usize,
}

impl Handle {
    /// Runs `work` with every reduction taken over a team, or with none over this process alone.
    pub(crate) fn with_team<R>(&mut self, team: Option<Arc<dyn Team>>, work: impl FnOnce(&mut Self) -> R) -> R {
        struct Restore<'a>(&'a mut Handle, Option<Arc<dyn Team>>);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                self.0.team = self.1.take();
            }
        }
        let before = std::mem::replace(&mut self.team, team);
        work(Restore(self, before).0)
    }

    /// Submits all that `record` enqueues as one batch. `record` follows the rules of a body.
    #[track_caller]
    pub(crate) fn as_one_batch(
        &mut self,
        name: &'static str,
        record: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let call = Call::here(name);
        self.graph_tested(name, &mut |handle| {
            control::as_one_batch(&handle.stream.clone(), call, &mut |stream| handle.record_on(stream, record))
        })
    }
}

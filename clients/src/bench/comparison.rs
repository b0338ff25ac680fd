//! Setting our time against the fastest of the peer's algorithms.

use super::{Bench, Record};
use crate::peers::Algorithm;

/// The fastest of the algorithms that are eligible, and its time.
fn fastest<'a, 'b>(
    algorithms: &'a [Algorithm<'b>],
    times: &[f64],
    is_eligible: impl Fn(&Algorithm) -> bool,
) -> Option<(&'a Algorithm<'b>, f64)> {
    let eligible = algorithms.iter().zip(times.iter().copied()).filter(|(algorithm, _)| is_eligible(algorithm));
    eligible.min_by(|a, b| a.1.total_cmp(&b.1))
}

impl Bench {
    /// The name and time of the fastest algorithm that starts from compressed rows.
    pub(super) fn best_of(&self, algorithms: &[Algorithm], times: &[f64]) -> Option<(String, f64)> {
        self.named(fastest(algorithms, times, |algorithm| algorithm.takes_csr)?)
    }

    /// Fills in all that a record says of the peer, whose algorithms do the same work from any of its formats.
    pub(super) fn compare(&self, record: Record, algorithms: &[Algorithm], times: &[f64]) -> Record {
        let from_rows = fastest(algorithms, times, |algorithm| algorithm.takes_csr);
        let (best_peer, best_peer_time_us) =
            fastest(algorithms, times, |_| true).and_then(|best| self.named(best)).unzip();
        Record {
            peer_plan_time_us: from_rows.and_then(|(algorithm, _)| algorithm.plan_time),
            best_peer,
            best_peer_time_us,
            best_speedup: best_peer_time_us.map(|time| time / record.time_us),
            sliced_ell_time_us: fastest(algorithms, times, |algorithm| algorithm.is_sliced_ell()).map(|(_, time)| time),
            ..record.against(self.best_of(algorithms, times))
        }
    }

    fn named(&self, (algorithm, time): (&Algorithm, f64)) -> Option<(String, f64)> {
        Some((format!("{} {}", self.peer.as_ref().ok()?.name(), algorithm.name), time))
    }
}

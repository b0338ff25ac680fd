//! For an MPI that takes no calls from a stream's thread. That thread hands them to the caller's, which makes them while
//! it waits for the stream.

use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use respar_runtime::sync::Mutex;

/// Nothing wakes the caller when the stream is done, so it looks this often.
const PAUSE: Duration = Duration::from_micros(100);

type Job = Box<dyn FnOnce() + Send>;

static JOBS: LazyLock<(Sender<Job>, Mutex<Receiver<Job>>)> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel();
    (sender, Mutex::new(receiver))
});

/// Blocks until [`serve`] has run it.
pub fn hand_over(job: impl FnOnce() + Send + 'static) {
    let (sender, receiver) = mpsc::channel();
    let job = move || _ = sender.send(panic::catch_unwind(AssertUnwindSafe(job)));
    JOBS.0.send(Box::new(job)).expect("the receiver is static");
    receiver.recv().expect("every job is run").unwrap_or_else(|cause| panic::resume_unwind(cause));
}

/// Runs one job, if one comes soon.
pub fn serve() {
    let job = JOBS.1.lock().recv_timeout(PAUSE);
    job.into_iter().for_each(|job| job());
}

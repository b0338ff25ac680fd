//! Threads that each drain one queue at a time. There is one for every queue that has work, since
//! a queue may block on another.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{collections::VecDeque, thread, time::Duration};

use parking_lot::{Condvar, Mutex};

use super::queue::SharedQueue;
use crate::error;
use crate::error::Result;

/// A runner with no work for this long ends.
const IDLE_LIFE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Runners {
    state: Mutex<State>,
    /// `state.ready.len()`, for polling.
    ready_count: AtomicUsize,
    wake: Condvar,
}

/// `ready.len() <= polling + sleeping`: every waiting queue has a runner on its way.
#[derive(Default)]
struct State {
    ready: VecDeque<Arc<SharedQueue>>,
    polling: usize,
    sleeping: usize,
}

impl Runners {
    pub fn schedule(&'static self, queue: Arc<SharedQueue>) -> Result<()> {
        let mut state = self.state.lock();
        if state.ready.len() >= state.polling + state.sleeping {
            let builder = thread::Builder::new().name("respar-stream".into());
            builder.spawn(|| self.serve()).map_err(|e| error!(OutOfMemory, "cannot start a thread: {e}"))?;
            state.polling += 1;
        } else if state.ready.len() >= state.polling {
            self.wake.notify_one();
        }
        state.ready.push_back(queue);
        self.ready_count.store(state.ready.len(), Ordering::Release);
        Ok(())
    }

    fn serve(&self) {
        crate::backend::callbacks::ON_DEVICE.set(true);
        while let Some(queue) = self.next_queue() {
            queue.drain(|| self.state.lock().polling += 1);
        }
    }

    /// The caller is counted as polling.
    fn next_queue(&self) -> Option<Arc<SharedQueue>> {
        super::spin_until(|| self.ready_count.load(Ordering::Acquire) > 0);
        let mut state = self.state.lock();
        state.polling -= 1;
        state.sleeping += 1;
        self.wake.wait_while_for(&mut state, |state| state.ready.is_empty(), IDLE_LIFE);
        state.sleeping -= 1;
        let queue = state.ready.pop_front();
        self.ready_count.store(state.ready.len(), Ordering::Release);
        queue
    }
}

//! Tempting simplifications that break the ordering. The model test takes each one to show that it
//! would notice; other builds have none.

pub(crate) use hooks::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shortcut {
    OneReaderSlot,
    UntrackedReplays,
    #[cfg(test)]
    UnlockBeforeEnqueue,
    SubmitEachKernel,
}

#[cfg(not(test))]
mod hooks {
    use super::super::Ticket;

    pub fn takes(_: super::Shortcut) -> bool {
        false
    }

    pub fn postpones<Q, C>(_: &Q, _: &C, _: Ticket) -> bool {
        false
    }

    pub fn unlock<Guard>(_: Guard) {}
}

#[cfg(test)]
mod hooks {
    use std::cell::Cell;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::super::{Ticket, Work};
    use super::Shortcut;
    use crate::backend::{Commands, Queue};

    type Postponed = (Arc<dyn Queue>, Commands, Ticket);

    thread_local! {
        pub static TAKEN: Cell<Option<Shortcut>> = const { Cell::new(None) };
        /// The place of this thread's last submission among all.
        pub static LAST_TURN: Cell<u64> = const { Cell::new(0) };
        static POSTPONED: Cell<Option<Postponed>> = const { Cell::new(None) };
    }

    pub fn takes(shortcut: Shortcut) -> bool {
        TAKEN.get() == Some(shortcut)
    }

    pub fn postpones(queue: &Arc<dyn Queue>, work: &Work, ticket: Ticket) -> bool {
        POSTPONED.set(takes(Shortcut::UnlockBeforeEnqueue).then(|| (queue.clone(), work.commands.clone(), ticket)));
        takes(Shortcut::UnlockBeforeEnqueue)
    }

    /// Other threads get a turn after each submission, as they might by chance.
    pub fn unlock<Guard>(guard: Guard) {
        static TURNS: AtomicU64 = AtomicU64::new(1);
        LAST_TURN.set(TURNS.fetch_add(1, Ordering::Relaxed));
        drop(guard);
        std::thread::sleep(std::time::Duration::from_micros(1));
        if let Some((queue, commands, ticket)) = POSTPONED.take() {
            let work = Work::new(crate::Call::here("postponed"), &[], &commands);
            // SAFETY: none, on purpose. The model keeps its memory alive while it takes shortcuts.
            unsafe { queue.enqueue(&work, ticket) }.expect("a CPU queue takes commands");
        }
    }
}

//! Tempting simplifications that break the ordering. The model test takes each one to show that it
//! would notice; other builds have none.

pub(crate) use hooks::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shortcut {
    #[cfg(test)]
    OneReaderSlot,
    UntrackedReplays,
    #[cfg(test)]
    UnlockBeforeEnqueue,
    SubmitEachKernel,
}

#[cfg(not(test))]
mod hooks {
    use crate::backend::Ticket;
    use crate::memory::Uses;

    pub fn takes(_: super::Shortcut) -> bool {
        false
    }

    pub fn postpones<Q, W>(_: &Q, _: &W, _: Ticket) -> bool {
        false
    }

    pub fn before_publishing(_: &mut Uses) {}

    pub fn unlock<Guard>(_: Guard) {}
}

#[cfg(test)]
mod hooks {
    use std::cell::Cell;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::Shortcut;
    use crate::backend::{Queue, Ticket};
    use crate::memory::Uses;
    use crate::order::Work;

    type Later = Cell<Option<Box<dyn FnOnce()>>>;

    thread_local! {
        pub static TAKEN: Cell<Option<Shortcut>> = const { Cell::new(None) };
        /// The place of this thread's last submission among all.
        pub static LAST_TURN: Cell<u64> = const { Cell::new(0) };
        /// What happens as soon as this thread's next submission has given up the lock.
        pub static INTRUDER: Later = const { Cell::new(None) };
        static POSTPONED: Later = const { Cell::new(None) };
    }

    pub fn takes(shortcut: Shortcut) -> bool {
        TAKEN.get() == Some(shortcut)
    }

    pub fn postpones(queue: &Arc<dyn Queue>, work: &Work, ticket: Ticket) -> bool {
        if !takes(Shortcut::UnlockBeforeEnqueue) {
            return false;
        }
        let (queue, commands, footprint) = (queue.clone(), work.commands.clone(), work.footprint());
        // SAFETY: none, on purpose. The model keeps its memory alive while it takes shortcuts.
        let enqueue = move || unsafe { queue.enqueue(&commands, ticket, &|| footprint.clone()) };
        POSTPONED.set(Some(Box::new(move || enqueue().expect("a CPU queue takes commands"))));
        true
    }

    pub fn before_publishing(uses: &mut Uses) {
        if takes(Shortcut::OneReaderSlot) {
            let writer = std::mem::take(uses).conflicts(false).next();
            writer.into_iter().for_each(|writer| uses.publish(writer, true));
        }
    }

    /// Other threads get a turn after each submission, as they might by chance.
    pub fn unlock<Guard>(guard: Guard) {
        static TURNS: AtomicU64 = AtomicU64::new(1);
        LAST_TURN.set(TURNS.fetch_add(1, Ordering::Relaxed));
        drop(guard);
        std::thread::sleep(std::time::Duration::from_micros(1));
        INTRUDER.take().into_iter().chain(POSTPONED.take()).for_each(|later| later());
    }
}

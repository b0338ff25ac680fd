//! Runs actions on a device, and logs what each submission should do.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{thread, time::Duration};

use super::script::{Action, BUFFERS, EVENTS, Ending, GRAPHS, Operation, STREAMS, Script};
use crate::backend::{CaptureMode, Grid, Module, Source};
use crate::error::Result;
use crate::graph::Graph;
use crate::kernel::argument::{Argument, Span, Write};
use crate::kernel::batch::Batch;
use crate::kernel::declaration::EntryPoint;
use crate::memory::{Buffer, Device, Scratch, View, ViewMut};
use crate::order::shortcuts::{LAST_TURN, Shortcut, TAKEN};
use crate::stream::{Event, Stream, StreamOrder, transfer};
use crate::sync::Mutex;

static KERNELS: Source = Source { name: "model", files: &[("kernels.cu", include_str!("kernels.cu"))] };

/// Buffers go by numbers that are never reused.
#[derive(Clone, Copy)]
pub enum Entry {
    Set { to: usize, value: u64 },
    Mix { from: usize, to: usize },
    Saw { buffer: usize, seen: u64 },
}

type Numbered = Arc<(usize, Buffer<u64>)>;
type Replayable = (Graph, Vec<Entry>);

pub struct World {
    pub device: Device,
    shortcut: Option<Shortcut>,
    buffers: Mutex<Vec<Numbered>>,
    next_number: AtomicUsize,
    scratch: Scratch<u64>,
    streams: Mutex<Vec<Stream>>,
    events: Vec<Event>,
    graphs: Mutex<Vec<Option<Replayable>>>,
    log: Mutex<Vec<(u64, Entry)>>,
}

fn new_stream(device: &Device, out_of_order: bool) -> Result<Stream> {
    Stream::with_order(device, if out_of_order { StreamOrder::OutOfOrder } else { StreamOrder::InOrder })
}

impl World {
    /// With a shortcut, nothing may be dropped or replaced before [`synchronize`](Self::synchronize).
    pub fn new(device: &Device, shortcut: Option<Shortcut>) -> Result<Self> {
        let buffers = (0..BUFFERS).map(|number| Ok(Arc::new((number, Buffer::zeros(device, 1)?))));
        Ok(Self {
            device: device.clone(),
            shortcut,
            buffers: Mutex::new(buffers.collect::<Result<_>>()?),
            next_number: AtomicUsize::new(BUFFERS),
            scratch: Scratch::zeros(device, 1)?,
            streams: Mutex::new((0..STREAMS).map(|at| new_stream(device, at == 0)).collect::<Result<_>>()?),
            events: (0..EVENTS).map(|_| Event::new(device)).collect::<Result<_>>()?,
            graphs: Mutex::new(vec![None; GRAPHS]),
            log: Mutex::default(),
        })
    }

    /// Runs each thread's actions at once, and returns the log.
    pub fn run(device: &Device, script: &Script) -> Result<Vec<Entry>> {
        let world = Self::new(device, None)?;
        let act = |actions: &[(usize, Action)]| actions.iter().try_for_each(|(slot, action)| world.act(*slot, action));
        thread::scope(|scope| {
            let threads: Vec<_> = script.iter().map(|actions| scope.spawn(move || act(actions))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap())
        })?;
        world.finish()
    }

    /// Reads every buffer, and returns the log in the order of submission.
    pub fn finish(&self) -> Result<Vec<Entry>> {
        (0..BUFFERS).try_for_each(|buffer| self.act(0, &Action::Download(buffer)))?;
        let mut log = std::mem::take(&mut *self.log.lock());
        log.sort_by_key(|&(turn, _)| turn);
        Ok(log.into_iter().map(|(_, entry)| entry).collect())
    }

    /// Waits for every stream, and so for work that a shortcut has hidden.
    pub fn synchronize(&self) -> Result<()> {
        (0..STREAMS).try_for_each(|slot| self.stream(slot).synchronize())
    }

    pub fn stream(&self, slot: usize) -> Stream {
        self.streams.lock()[slot].clone()
    }

    fn buffer(&self, slot: usize) -> Numbered {
        self.buffers.lock()[slot].clone()
    }

    fn with_shortcut<R>(&self, submit: impl FnOnce() -> R) -> R {
        TAKEN.set(self.shortcut);
        let outcome = submit();
        TAKEN.set(None);
        outcome
    }

    pub fn act(&self, slot: usize, action: &Action) -> Result<()> {
        let stream = self.stream(slot);
        let mut entries = Vec::new();
        match *action {
            Action::Run(operation) => entries.push(self.with_shortcut(|| self.enqueue(&stream, operation))?),
            Action::Upload(to, value) => {
                let to = self.buffer(to);
                transfer::upload(&stream, &[value], ViewMut(to.1.view()))?;
                entries.push(Entry::Set { to: to.0, value });
            }
            Action::Download(from) => {
                let from = self.buffer(from);
                entries.push(Entry::Saw { buffer: from.0, seen: transfer::download(&stream, from.1.view())?[0] });
            }
            Action::Record(event) => stream.record_event(&self.events[event])?,
            Action::Wait(event) => stream.wait_event(&self.events[event])?,
            Action::Capture { graph, ref operations, out_of_order, ending } => {
                let captured = self.capture(operations, out_of_order, ending)?;
                self.graphs.lock()[graph] = captured;
            }
            Action::Launch(graph) => {
                let Some((graph, effects)) = self.graphs.lock()[graph].clone() else { return Ok(()) };
                self.with_shortcut(|| graph.launch(&stream))?;
                entries = effects;
            }
            Action::DropGraph(graph) => self.graphs.lock()[graph] = None,
            Action::ReplaceBuffer(slot) => {
                let new = Arc::new((self.next_number.fetch_add(1, Ordering::Relaxed), Buffer::zeros(&self.device, 1)?));
                self.buffers.lock()[slot] = new;
            }
            Action::ReplaceStream { out_of_order } => {
                self.streams.lock()[slot] = new_stream(&self.device, out_of_order)?
            }
            Action::Synchronize => stream.synchronize()?,
        }
        self.log.lock().extend(entries.into_iter().map(|entry| (LAST_TURN.get(), entry)));
        Ok(())
    }

    fn capture(
        &self,
        operations: &[(bool, Operation)],
        out_of_order: bool,
        ending: Ending,
    ) -> Result<Option<Replayable>> {
        let (origin, side) = (new_stream(&self.device, out_of_order)?, Stream::new(&self.device)?);
        let (event, capture) = (Event::new(&self.device)?, origin.begin_capture(CaptureMode::ThreadLocal)?);
        origin.record_event(&event).and(side.wait_event(&event))?;
        let record =
            |&(forked, operation): &(bool, Operation)| self.enqueue(if forked { &side } else { &origin }, operation);
        let effects = operations.iter().map(record).collect::<Result<_>>()?;
        if ending == Ending::Joined {
            side.record_event(&event).and(origin.wait_event(&event))?;
            return Ok(Some((capture.end()?, effects)));
        }
        if ending == Ending::Blocked {
            assert!(side.synchronize().is_err() && capture.end().is_err());
        } else {
            drop(capture);
        }
        // Later actions use the streams of the failed capture.
        self.streams.lock()[..2].clone_from_slice(&[origin, side]);
        Ok(None)
    }

    fn enqueue(&self, stream: &Stream, operation: Operation) -> Result<Entry> {
        let (from, to) = (self.buffer(operation.from), self.buffer(operation.to));
        let (mut batch, mut input) = (Batch::new(stream, "mix"), from.1.view());
        if operation.through_scratch {
            add_kernel(&mut batch, 0, input, &self.scratch, true)?;
            input = self.scratch.own.view();
        }
        add_kernel(&mut batch, operation.microseconds, input, ViewMut(to.1.view()), false)?;
        batch.submit().map(|()| Entry::Mix { from: from.0, to: to.0 })
    }
}

fn add_kernel(
    batch: &mut Batch,
    microseconds: usize,
    from: View<'_, u64>,
    to: impl Argument<Bound = Span<u64, Write>>,
    fresh: bool,
) -> Result<()> {
    let arguments = (microseconds, from, to, fresh);
    if batch.device().threads().is_some() {
        return batch.run_on_cpu(arguments, |_, (microseconds, from, to, fresh)| {
            thread::sleep(Duration::from_micros(microseconds as u64));
            to[0] = if fresh { from[0] } else { super::mix(to[0], from[0]) };
        });
    }
    type Mix = crate::parameters!(microseconds: usize, from: *const u64, to: *mut u64, fresh: bool);
    let module = Module { source: &KERNELS, defines: &[] };
    // SAFETY: those are the kernel's parameters, and each buffer has one word.
    unsafe { batch.launch(EntryPoint::<Mix>::new(module, "mix"), Grid::new(1, 1), arguments) }
}

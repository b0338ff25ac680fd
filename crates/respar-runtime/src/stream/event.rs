//! Marks in a stream that other streams, and the host, can wait for.

use std::{fmt, sync::Arc, time::Duration};

use crate::backend::{Ticket, check_on_host};
use crate::error;
use crate::error::{Call, Error, Result};
use crate::memory::Device;
use crate::order::scope::refuse_blocking;
use crate::order::{Checkpoint, ScopeState, Timeline, Timelines};
use crate::stream::Stream;
use crate::sync::Mutex;

/// A point in a stream's work. It stands for its latest [recording](Stream::record_event), and for
/// nothing before the first. Clones are the same event.
///
/// Work on the same buffers is ordered without events. They serve to time work, to order what
/// respar cannot see, and to fork and join streams inside a capture.
#[derive(Clone)]
pub struct Event {
    device: Device,
    /// Locked only under the ordering lock.
    point: Arc<Mutex<Point>>,
}

#[derive(Clone)]
enum Point {
    Never,
    /// The stream is kept, and with it the faults that a wait reports.
    Enqueued(Checkpoint, Stream),
    Captured(Arc<ScopeState>, Ticket),
}

impl Event {
    /// Creates an event.
    pub fn new(device: &Device) -> Result<Self> {
        device.check_not_inherited()?;
        Ok(Self { device: device.clone(), point: Arc::new(Mutex::new(Point::Never)) })
    }

    /// The device whose streams can record and wait for this event.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Blocks until the work before the event is done.
    #[track_caller]
    pub fn synchronize(&self) -> Result<()> {
        self.finish(Call::here("Event::synchronize")).map(drop)
    }

    /// Whether the work before the event is done.
    #[track_caller]
    pub fn query(&self) -> Result<bool> {
        let checkpoint = self.checkpoint(Call::here("Event::query"))?;
        checkpoint.map_or(Ok(true), |(at, stream)| self.device.tracker().query(at.ticket, &stream.lanes()[1..]))
    }

    /// Waits for both events, and returns the device's time from `start` to this one, or zero if
    /// this one came first. Both must have been recorded.
    #[track_caller]
    pub fn elapsed_since(&self, start: &Event) -> Result<Duration> {
        let call = Call::here("Event::elapsed_since");
        self.device.check_owns(&start.device, call.name, "the start event")?;
        match (start.finish(call)?, self.finish(call)?) {
            (Some((start, _)), Some((end, _))) => end.fence.elapsed_since(&*start.fence),
            _ => Err(error!(InvalidArgument, "{call}: an event has not been recorded")),
        }
    }

    fn finish(&self, call: Call) -> Result<Option<(Checkpoint, Stream)>> {
        let checkpoint = self.checkpoint(call)?;
        checkpoint
            .iter()
            .try_for_each(|(at, stream)| self.device.tracker().wait_for(at.ticket, &stream.lanes()[1..]))?;
        Ok(checkpoint)
    }

    /// What the host can wait for.
    fn checkpoint(&self, call: Call) -> Result<Option<(Checkpoint, Stream)>> {
        check_on_host(call.name)?;
        let timelines = self.device.tracker().lock()?;
        let point = self.point.lock().clone();
        let checkpoint = match point {
            Point::Never => None,
            Point::Enqueued(checkpoint, stream) => Some((checkpoint, stream)),
            Point::Captured(scope, _) if timelines.capture_at(&scope).is_some() => {
                return Err(scope.fail(error!(Capture, "{call} asks about an event that is only captured")));
            }
            Point::Captured(..) => return Err(outlived_its_capture(call)),
        };
        drop(timelines);
        refuse_blocking(call).map(|()| checkpoint)
    }
}

fn outlived_its_capture(call: Call) -> Error {
    error!(InvalidArgument, "{call}: the event was last recorded in a capture that has ended")
}

impl Timelines {
    fn capture_at(&self, scope: &Arc<ScopeState>) -> Option<usize> {
        self.captures.iter().position(|capture| Arc::ptr_eq(&capture.scope, scope))
    }

    fn wait_event(&mut self, stream: &Stream, point: Point, call: Call) -> Result<()> {
        let own = self.captures.iter().position(|capture| capture.holds(&stream.0));
        match (point, own) {
            (Point::Never, _) => Ok(()),
            (Point::Enqueued(..), Some(own)) => {
                Err(self.captures[own].fail(error!(Capture, "{call} waits for an event from outside the capture")))
            }
            (Point::Enqueued(checkpoint, _), None) => {
                self.refuse_foreign_capture(stream, call)?;
                self.lanes.hold_back(&stream.0, checkpoint.ticket)
            }
            (Point::Captured(scope, ticket), _) => {
                let Some(theirs) = self.capture_at(&scope) else {
                    let error = outlived_its_capture(call);
                    return Err(own.map_or(error.clone(), |own| self.captures[own].fail(error)));
                };
                if let Some(own) = own.filter(|&own| own != theirs) {
                    let error = scope.fail(error!(Capture, "{call} would merge two captures"));
                    return Err(self.captures[own].fail(error));
                }
                if own.is_none() {
                    self.enlist(&stream.0).map_err(|e| scope.fail(error!(Capture, "{call}: {e}")))?;
                }
                self.captures[theirs].extend(call, |capture| {
                    if own.is_none() {
                        capture.add_stream(&self.lanes, &stream.0, Some(call))?;
                    }
                    capture.hold_back(&stream.0, ticket)
                })
            }
        }
    }

    fn refuse_foreign_capture(&self, stream: &Stream, call: Call) -> Result<()> {
        match self.lanes.foreign_capture(stream.lanes()[0])? {
            Some(_) => Err(error!(Unsupported, "{call}: inside another library's capture, use that library's events")),
            None => Ok(()),
        }
    }
}

impl Stream {
    /// Makes the event stand for all that this stream has been given so far.
    #[track_caller]
    pub fn record_event(&self, event: &Event) -> Result<()> {
        let call = self.check_event("Stream::record_event", event)?;
        let mut timelines = self.0.lock_with_room(|| None)?;
        *event.point.lock() = match timelines.capture_of(&self.0) {
            Some(capture) => Point::Captured(capture.scope.clone(), capture.extend(call, |c| c.mark(&self.0))?),
            None => {
                timelines.refuse_foreign_capture(self, call)?;
                timelines.lanes.gather(&self.0)?;
                Point::Enqueued(timelines.lanes.mark(self.lanes()[0], true)?, self.clone())
            }
        };
        Ok(())
    }

    /// Holds this stream's later work back until the work before the event is done. If the event was
    /// recorded in an open capture, the stream joins that capture.
    #[track_caller]
    pub fn wait_event(&self, event: &Event) -> Result<()> {
        let call = self.check_event("Stream::wait_event", event)?;
        let mut timelines = self.0.lock_with_room(|| match &*event.point.lock() {
            Point::Enqueued(checkpoint, _) => Some(checkpoint.ticket),
            _ => None,
        })?;
        let point = event.point.lock().clone();
        timelines.wait_event(self, point, call)
    }

    #[track_caller]
    fn check_event(&self, name: &'static str, event: &Event) -> Result<Call> {
        check_on_host(name)?;
        self.device().check_owns(&event.device, name, "the event")?;
        Ok(Call::here(name))
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Event(on {})", self.device)
    }
}

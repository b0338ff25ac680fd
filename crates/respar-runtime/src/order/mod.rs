//! Orders conflicting work across streams.
//!
//! A stream is one in-order lane, or several if it is out of order, and each batch gets a ticket:
//! its lane and a sequence number. An allocation remembers its last writer's ticket and one reader's
//! ticket for each lane. A new batch makes its lane wait for the tickets that it conflicts with.
//!
//! A device has one [`Timeline`] for work that runs, and one for each open capture. All are under
//! its ordering lock.

mod capture;
mod lane_set;
mod lanes;
mod open;
pub(crate) mod scope;
pub(crate) mod shortcuts;
mod stalls;
mod submit;
mod timeline;
mod tracker;
mod waits;

pub(crate) use capture::{Body, BodyState, Cluster, Node, Operation, Purpose, Recorded, Recording, Surroundings};
pub(crate) use lane_set::LaneSet;
pub(crate) use lanes::{Checkpoint, DEFAULT_LANE, Lanes, Obstacle};
pub use scope::Scope;
pub(crate) use scope::{Rules, ScopeState, Watcher};
pub(crate) use timeline::{Effect, Tickets, Timeline, Work};
pub(crate) use tracker::{Timelines, Tracker};
pub use waits::{with_chore, with_interrupt};

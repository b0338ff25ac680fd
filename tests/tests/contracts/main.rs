//! What the runtime and the handle promise, with one expected outcome for every device.

mod buffers;
mod captures;
mod graph_testing;
mod known_faults;
mod matrices;
mod matrix_market;
mod streams;

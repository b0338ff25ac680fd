//! What the runtime and the handle promise, with one expected outcome for every device.

mod assembly;
mod buffers;
mod capture_rules;
mod captures;
mod control;
mod ecosystem;
mod elementary;
mod empty_shapes;
mod events;
mod factors;
mod files;
mod formats;
mod formulas;
mod graph_testing;
mod known_faults;
mod lifecycle;
mod matrices;
mod matrix_market;
mod methods;
mod out_of_order;
mod panics;
mod products;
mod solvers;
mod streams;
mod user_kernels;
mod values;

//! As `attempts.rs`, for a program that depends on the runtime directly.

#![forbid(unsafe_code)]

use std::sync::mpsc::Sender;

use respar_runtime::kernel::{In, Parameters};
use respar_runtime::*;

fn any<T>() -> T {
    unreachable!()
}

fn run_code_on_bare_addresses(batch: &mut Batch, planner: &Planner, kernel: EntryPoint<parameters!(count: usize)>) {
    _ = batch.launch(kernel, any(), 1); // error: call to unsafe function
    _ = planner.launch(any::<EntryPoint<parameters!(count: usize)>>(), any(), 1); // error: call to unsafe function
    _ = batch.launch_generated(any(), any(), &[], &[]); // error: call to unsafe function
    _ = batch.run_generated_on_cpu(&[], |_| ()); // error: call to unsafe function
}

fn load_code(module: Module, kernel: Kernel<In<f32>>) {
    _ = EntryPoint::<()>::new(module, "kernel"); // error: call to unsafe function
    _ = Function::load(any(), "module", module.text(), "kernel"); // error: call to unsafe function
    _ = kernel.with_source(""); // error: call to unsafe function
}

fn adopt_foreign_objects(device: &Device) {
    _ = Stream::from_raw(device, any()); // error: call to unsafe function
    _ = Buffer::<f32>::from_raw(device, any(), 1); // error: call to unsafe function
    _ = foreign::borrow::<f32>(device, any(), 1); // error: call to unsafe function
}

fn make_slices<B: Bound, P: Parameters>(bound: B) {
    _ = bound.on_cpu(); // error: call to unsafe function
    _ = P::chunk(any(), 0..1); // error: call to unsafe function
}

fn keep_a_slice(batch: &mut Batch, buffer: &Buffer<f32>, outside: Sender<&'static [f32]>) {
    _ = batch.run_on_cpu(buffer, move |_, slice| outside.send(slice).unwrap()); // error: borrowed data escapes
}

fn write_what_may_only_be_read(view: View<'_, i32>) {
    _ = ViewMut::<i32>::from(view); // error: is not satisfied
    _ = Claim::writing(view); // error: mismatched types
}

fn list_no_access(view: View<'_, f32>) {
    _ = view.bind(&mut Default::default()); // error: Default
}

fn launch_with_other_arguments(x: View<'_, f32>, y: &mut Buffer<f32>, wide: View<'_, f64>) {
    fn launch<P>(_: EntryPoint<P>, _: impl Fits<P>) {}
    let kernel = any::<EntryPoint<parameters!(count: usize, x: *const f32, y: *mut f32)>>;
    launch(kernel(), (1, x, &mut *y));
    launch(kernel(), ((1, Some(x)), &mut *y));
    launch(kernel(), (1, x)); // error: type mismatch
    launch(kernel(), (1, x, &mut *y, 1)); // error: type mismatch
    launch(kernel(), (1, &mut *y, x)); // error: type mismatch
    launch(kernel(), (1, x, x)); // error: type mismatch
    launch(kernel(), (1, wide, &mut *y)); // error: type mismatch
    launch(kernel(), (1, Fields((x, &mut *y)))); // error: type mismatch
}

#[derive(Clone, Copy)]
struct Own;

impl Argument for Own { type Bound = usize; } // error: Sealed
impl Bound for Own { type OnCpu<'a> = (); } // error: SealedBound
impl Parameters for Own { type Chunk<'a> = (); } // error: Sealed
impl Declared for Own { const KIND: ParameterKind = ParameterKind::Word; } // error: Flatten
impl Word for Own {} // error: Narrow

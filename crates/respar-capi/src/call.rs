//! One operation: its handle, and the caller's memory that it borrows.

use std::{cell::RefCell, ffi::c_void};

use respar::{Buffer, Element, GraphTest, Handle, Result, Scalar, Stream};
use respar_runtime::foreign::borrow;
use respar_runtime::sync::Mutex;

use crate::enums::resparPointerMode_t::RESPAR_POINTER_MODE_DEVICE;
use crate::handle::{resparHandle_t, with_stream};
use crate::pointers::array;
use crate::status::resparStatus_t;
use crate::streams::{InUse, Use};

pub(crate) struct Call<'a> {
    pub handle: &'a mut Handle,
    pub has_device_scalars: bool,
    /// Whether the caller has begun a graph test, whose graph does not outlive it.
    pub is_in_graph_test: bool,
    function: &'a str,
    /// On an out-of-order stream: what earlier calls use, and what this one does.
    uses: Option<(&'a Mutex<InUse>, &'a RefCell<Vec<Use>>)>,
}

/// A scalar, for the length of a call.
pub(crate) enum Coefficient<T> {
    Host(T),
    Device(Buffer<T>),
}

impl<'a, T: Element> From<&'a Coefficient<T>> for Scalar<'a, T> {
    fn from(coefficient: &'a Coefficient<T>) -> Self {
        match coefficient {
            Coefficient::Host(value) => (*value).into(),
            Coefficient::Device(buffer) => buffer.into(),
        }
    }
}

/// Runs the body of a function that may block, or only checks its arguments.
pub(crate) unsafe fn call(
    function: &str, handle: resparHandle_t, body: &mut dyn FnMut(&mut Call) -> Result<()>,
) -> resparStatus_t {
    with_stream(function, handle, |context| {
        let (own, in_use) = (RefCell::default(), context.in_use.as_deref());
        let outcome = body(&mut Call {
            handle: &mut context.handle,
            has_device_scalars: context.pointer_mode == RESPAR_POINTER_MODE_DEVICE,
            is_in_graph_test: context.is_in_graph_test,
            function,
            uses: in_use.map(|earlier| (earlier, &own)),
        });
        in_use.inspect(|earlier| earlier.lock().0.extend(own.take()));
        outcome
    })
}

/// Runs the body of a function that can be captured.
pub(crate) unsafe fn enqueue(
    function: &str, handle: resparHandle_t, body: &mut dyn FnMut(&mut Call) -> Result<()>,
) -> resparStatus_t {
    call(function, handle, &mut |call| call.graph_tested(body))
}

impl Call<'_> {
    pub fn graph_tested(&mut self, work: &mut dyn FnMut(&mut Call) -> Result<()>) -> Result<()> {
        if self.handle.graph_test_mode() == GraphTest::Off || respar::foreign::is_recording(self.handle)? {
            return work(self);
        }
        let Self { has_device_scalars, function, uses, .. } = *self;
        self.handle.graph_test(function, |handle| {
            work(&mut Call { handle, has_device_scalars, is_in_graph_test: true, function, uses })
        })
    }

    /// Runs steps that block, as [`respar::foreign::plan`] does.
    pub fn plan<R>(&self, work: impl FnOnce(&mut Call) -> Result<R>) -> Result<R> {
        Self::plan_after(self.handle.stream(), work)
    }

    pub fn plan_after<R>(stream: &Stream, work: impl FnOnce(&mut Call) -> Result<R>) -> Result<R> {
        respar::foreign::plan(stream, |handle| {
            work(&mut Call { handle, has_device_scalars: false, is_in_graph_test: false, function: "", uses: None })
        })
    }

    /// Borrows `len` elements, from the one at `offset` on.
    pub unsafe fn borrow<T: Element>(
        &self, (start, name): (*const c_void, &str), offset: usize, len: usize, writes: bool,
    ) -> Result<Buffer<T>> {
        let start = array(start, len, name)?.cast::<T>().wrapping_add(offset);
        let buffer = borrow(self.handle.device(), start, len)?;
        if let Some((earlier, own)) = self.uses {
            let new = (start.addr()..start.wrapping_add(len).addr(), writes);
            earlier.lock().make_way(self.handle.stream(), &new)?;
            own.borrow_mut().push(new);
        }
        Ok(buffer)
    }

    pub unsafe fn scalar<T: Element>(&self, pointer: *const c_void) -> Result<Coefficient<T>> {
        Ok(match self.has_device_scalars {
            true => Coefficient::Device(self.borrow((pointer, "a scalar"), 0, 1, false)?),
            false => Coefficient::Host(array(pointer, 1, "a scalar")?.cast::<T>().read_unaligned()),
        })
    }
}

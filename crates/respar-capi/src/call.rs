//! One operation: its handle, and the caller's memory that it borrows.

use std::{cell::RefCell, ffi::c_void};

use respar::foreign::{self, steps};
use respar::{Buffer, Complex64, Element, GraphTest, Handle, Result, Scalar, Stream, Value};
use respar_dynamic::{Array, Typed, ValueType, with_value};
use respar_runtime::foreign::{borrow, borrow_open_ended};
use respar_runtime::sync::Mutex;
use respar_runtime::{Scope, ensure};

use crate::descriptors::{READ, WRITE};
use crate::enums::resparPointerMode_t::RESPAR_POINTER_MODE_DEVICE;
use crate::handle::{resparHandle_t, with_stream};
use crate::pointers::array;
use crate::status::resparStatus_t;
use crate::streams::{InUse, Use};
use crate::typed::TridiagonalSolvers;

pub(crate) struct Call<'a> {
    pub handle: &'a mut Handle,
    pub has_device_scalars: bool,
    /// Whether the caller has begun a graph test, whose graph does not outlive it.
    pub is_in_graph_test: bool,
    pub tridiagonal_solvers: &'a mut TridiagonalSolvers,
    function: &'a str,
    /// On an out-of-order stream: what earlier calls use, and what this one does.
    uses: Option<(&'a Mutex<InUse>, &'a RefCell<Vec<Use>>)>,
}

/// A scalar that the caller points to, or that the call implies.
#[derive(Clone, Copy)]
pub(crate) enum Factor {
    Given(*const c_void),
    Constant(f64),
}

impl From<*const c_void> for Factor {
    fn from(pointer: *const c_void) -> Self {
        Self::Given(pointer)
    }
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

impl<T: Value + Typed> From<Coefficient<T>> for respar_dynamic::Coefficient {
    fn from(coefficient: Coefficient<T>) -> Self {
        match coefficient {
            Coefficient::Host(value) => Self::Host(Complex64::new(value.re_im().0.into(), value.re_im().1.into())),
            Coefficient::Device(buffer) => Self::Device(buffer.into()),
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
            tridiagonal_solvers: &mut context.tridiagonal_solvers,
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
        if self.handle.graph_test_mode() == GraphTest::Off || foreign::is_recording(self.handle)? {
            return work(self);
        }
        // What the work plans cannot wait for the stream, once that is captured.
        self.plan(|_| Ok(()))?;
        let Self { has_device_scalars, function, uses, ref mut tridiagonal_solvers, .. } = *self;
        self.handle.graph_test(function, |handle| {
            work(&mut Call { handle, has_device_scalars, is_in_graph_test: true, tridiagonal_solvers, function, uses })
        })
    }

    /// Runs steps that block, as [`foreign::plan`] does.
    pub fn plan<R>(&self, work: impl FnOnce(&mut Call) -> Result<R>) -> Result<R> {
        Self::plan_after(self.handle.stream(), self.has_device_scalars, work)
    }

    pub fn plan_after<R>(
        stream: &Stream, has_device_scalars: bool, work: impl FnOnce(&mut Call) -> Result<R>,
    ) -> Result<R> {
        foreign::plan(stream, |handle| {
            let tridiagonal_solvers = &mut TridiagonalSolvers::default();
            work(&mut Call {
                handle,
                has_device_scalars,
                is_in_graph_test: false,
                tridiagonal_solvers,
                function: "",
                uses: None,
            })
        })
    }

    /// Borrows `len` elements, from the one at `offset` on.
    pub unsafe fn borrow<T: Element>(
        &self, (start, name): (*const c_void, &str), offset: usize, len: usize, writes: bool,
    ) -> Result<Buffer<T>> {
        let start = array(start, len, name)?.cast::<T>().wrapping_add(offset);
        self.using(borrow(self.handle.device(), start, len)?, writes)
    }

    /// Whether `borrow_open_ended` may be used.
    pub fn takes_open_ends(&self) -> bool {
        self.handle.device().threads().is_none() && self.handle.graph_test_mode() == GraphTest::Off
    }

    /// Borrows an array that may have fewer than `most` elements.
    pub unsafe fn borrow_open_ended<T: Element>(
        &self, (start, name): (*const c_void, &str), most: usize, writes: bool,
    ) -> Result<Buffer<T>> {
        self.using(borrow_open_ended(self.handle.device(), array(start, most, name)?.cast::<T>(), most)?, writes)
    }

    fn using<T: Element>(&self, buffer: Buffer<T>, writes: bool) -> Result<Buffer<T>> {
        if let Some((earlier, own)) = self.uses {
            let start = buffer.view().as_ptr();
            let new = (start.addr()..start.wrapping_add(buffer.len()).addr(), writes);
            earlier.lock().make_way(self.handle.stream(), &new)?;
            own.borrow_mut().push(new);
        }
        Ok(buffer)
    }

    /// As `borrow`, for one of the four full types.
    pub unsafe fn array(
        &self, value_type: ValueType, start: (*const c_void, &str), len: usize, writes: bool,
    ) -> Result<Array> {
        unsafe fn array<T: Typed>(
            call: &Call, start: (*const c_void, &str), len: usize, writes: bool,
        ) -> Result<Array> {
            call.borrow::<T>(start, 0, len, writes).map(Array::from)
        }
        with_value!(value_type, array(self, start, len, writes))
    }

    pub unsafe fn scalar<T: Value>(&self, factor: impl Into<Factor>) -> Result<Coefficient<T>> {
        Ok(match factor.into() {
            Factor::Constant(value) => Coefficient::Host(T::from_real(foreign::real::<T>(value))),
            Factor::Given(pointer) if self.has_device_scalars => {
                Coefficient::Device(self.borrow((pointer, "a scalar"), 0, 1, READ)?)
            }
            Factor::Given(pointer) => Coefficient::Host(array(pointer, 1, "a scalar")?.cast::<T>().read_unaligned()),
        })
    }

    pub unsafe fn coefficients(
        &self, value_type: ValueType, [alpha, beta]: [Factor; 2],
    ) -> Result<[respar_dynamic::Coefficient; 2]> {
        unsafe fn erased<T: Value + Typed>(call: &Call, factor: Factor) -> Result<respar_dynamic::Coefficient> {
            call.scalar::<T>(factor).map(Into::into)
        }
        Ok([with_value!(value_type, erased(self, alpha))?, with_value!(value_type, erased(self, beta))?])
    }

    /// Waits for the last of some elements. In a capture it sees memory as it is.
    pub fn read_last<T: Element>(&self, elements: &Buffer<T>) -> Result<T> {
        Ok(self.plan(|call| call.handle.download(elements.slice(elements.len() - 1..)?))?[0])
    }

    /// Enqueues `steps`, and waits for the count that ends one of the arrays which they make. A capture cannot wait, so there
    /// they also run at once, on memory as it is.
    pub fn counting<R>(
        &mut self, steps: &dyn Fn(&mut Call) -> Result<R>, counts: fn(&R) -> &Buffer<i32>,
    ) -> Result<(R, usize)> {
        let made = steps(self)?;
        let count = match foreign::is_recording(self.handle)? {
            true => self.plan(|call| steps(call).and_then(|made| call.read_last(counts(&made))))?,
            false => self.read_last(counts(&made))?,
        };
        ensure!(count >= 0, Overflow, "the result's entries overflow 32-bit indices");
        Ok((made, count as usize))
    }

    /// Has `work`, under graph testing, write a result that goes where the pointer mode says. For the host that blocks,
    /// unless it is being captured: then each replay writes it.
    pub unsafe fn deliver<T: Element>(
        &mut self, result: (*mut c_void, &str), work: &mut dyn FnMut(&mut Call, &mut Buffer<T>) -> Result<()>,
    ) -> Result<()> {
        self.deliver_as_is(result, &mut |call, value| call.graph_tested(&mut |call| work(call, value)))
    }

    /// As `deliver`, for work that is one operation, and so tests itself.
    pub unsafe fn deliver_as_is<T: Element>(
        &mut self, (result, name): (*mut c_void, &str), work: &mut dyn FnMut(&mut Call, &mut Buffer<T>) -> Result<()>,
    ) -> Result<()> {
        array(result, 1, name)?;
        if self.has_device_scalars {
            let mut value = self.borrow::<T>((result, name), 0, 1, WRITE)?;
            return work(self, &mut value);
        }
        let mut value = steps::scratch(self.handle, 1)?;
        work(self, &mut value)?;
        if foreign::is_recording(self.handle)? {
            // A copy, unlike a kernel, reaches any of the host's memory, at any alignment.
            let mut bytes = self.borrow::<u8>((result, name), 0, size_of::<T>(), WRITE)?;
            return self.handle.copy(value.view().as_bytes(), &mut bytes);
        }
        Scope::exempt(|| value.into_vec()).map(|value| result.cast::<T>().write_unaligned(value[0]))
    }
}

//! The types of the typed calls' parameters. Each says what C passes, and how that is checked before the call's body.

use std::{ffi::c_void, mem::MaybeUninit, ptr};

pub(super) use respar::Result;
use respar::{Buffer, Complex, Element, Value, View};
use respar_dynamic::Typed;
use respar_runtime::error;

use super::objects::{resparHybMat, resparInfo, resparMatDescr};
pub(super) use crate::call::Call;
use crate::descriptors::{READ, WRITE, resparDnMatDescr, resparDnVecDescr};
use crate::enums::{self, Known, resparOrder_t};
use crate::pointers::{array, check_buffer, count, not_null, required, required_mut};
use crate::selection::shift;
use crate::vendor;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Enqueues,
    Blocks,
    Sizes,
}

pub(super) trait Parameter: Sized {
    type Raw: Copy;

    unsafe fn check(raw: Self::Raw, name: &'static str, kind: Kind) -> Result<Self>;
}

/// An `int` that is not negative.
pub(super) type Size = usize;
pub(super) type Int = std::ffi::c_int;
pub(super) type Void = c_void;
pub(super) type DataType = crate::types::resparDataType;
pub(super) type Real<T> = <T as Value>::Real;
pub(super) type Action = enums::resparAction_t;
pub(super) type Csr2CscAlg = enums::resparCsr2CscAlg_t;
pub(super) type Direction = enums::resparDirection_t;
pub(super) type HybPartition = enums::resparHybPartition_t;
pub(super) type IndexBase = enums::resparIndexBase_t;
pub(super) type Operation = enums::resparOperation_t;
pub(super) type SolvePolicy = enums::resparSolvePolicy_t;
pub(super) type MatDescr = resparMatDescr;
pub(super) type Info<'a> = &'a mut resparInfo;
pub(super) type HybMat<'a> = &'a mut resparHybMat;
/// What the call reads, and what it writes. Either may be null if it is empty.
pub(super) type In<T> = Array<T>;
pub(super) type Out<T> = Array<T>;

macro_rules! parameters {
    ($([$($type:ty),+] from $raw:ty: |$given:ident, $name:pat_param| $checked:expr;)+) => {$($(
        impl Parameter for $type {
            type Raw = $raw;

            unsafe fn check($given: $raw, $name: &'static str, _: Kind) -> Result<Self> {
                $checked
            }
        }
    )+)+};
}

parameters! {
    [Size] from Int: |given, name| count(given, name);
    [Int, f32, f64, Complex<f32>, Complex<f64>] from Self: |given, _| Ok(given);
    [Action, Csr2CscAlg, Direction, HybPartition, IndexBase, Operation, SolvePolicy] from MaybeUninit<Self>: |given, name| given.known(name);
    [MatDescr] from *const resparMatDescr: |given, name| required(given, name).copied();
    [Option<MatDescr>] from *const resparMatDescr: |given, _| Ok(given.as_ref().copied());
    [Info<'_>] from *mut resparInfo: |given, name| required_mut(given, name);
    [HybMat<'_>] from *mut resparHybMat: |given, name| required_mut(given, name);
    [Work] from *mut c_void: |given, _| check_buffer(given).map(|()| Work);
}

/// A work buffer, which is never touched.
pub(super) struct Work;

pub(super) struct Array<T> {
    start: *mut T,
    name: &'static str,
    may_be_null: bool,
}

impl<T> Clone for Array<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Array<T> {}

impl<T> Parameter for Array<T> {
    type Raw = *mut T;

    unsafe fn check(start: *mut T, name: &'static str, kind: Kind) -> Result<Self> {
        // Programs ask for sizes before they have their arrays, except under hipSPARSE.
        Ok(Self { start, name, may_be_null: kind == Kind::Sizes && !vendor::is_hipsparse() })
    }
}

/// One value that the call reads, where the pointer mode says.
#[derive(Clone, Copy)]
pub(super) struct Scalar<T>(*const T);

impl<T> Parameter for Scalar<T> {
    type Raw = *const T;

    unsafe fn check(raw: *const T, name: &'static str, kind: Kind) -> Result<Self> {
        Array::check(raw.cast_mut(), name, kind)?.given(1).map(|_| Self(raw))
    }
}

impl<T> Scalar<T> {
    pub fn pointer(self) -> *const c_void {
        self.0.cast()
    }
}

/// One value that the call writes.
#[derive(Clone, Copy)]
pub(super) struct Answer<T>(*mut T, &'static str);

impl<T> Parameter for Answer<T> {
    type Raw = *mut T;

    unsafe fn check(raw: *mut T, name: &'static str, _: Kind) -> Result<Self> {
        not_null(raw, name).map(|_| Self(raw, name))
    }
}

impl<T: Element> Answer<T> {
    /// As [`Call::deliver`].
    pub unsafe fn deliver(
        self, call: &mut Call, work: &mut dyn FnMut(&mut Call, &mut Buffer<T>) -> Result<()>,
    ) -> Result<()> {
        call.deliver(self.named(), work)
    }

    pub fn named(self) -> (*mut c_void, &'static str) {
        (self.0.cast(), self.1)
    }

    /// Writes a value that the host knows, where the pointer mode says.
    pub unsafe fn give(self, call: &mut Call, value: T) -> Result<()> {
        if call.has_device_scalars {
            return call
                .plan(|call| call.handle.upload(&[value], &mut call.borrow((self.0.cast(), self.1), 0, 1, WRITE)?));
        }
        self.give_to_host(value)
    }

    pub unsafe fn give_to_host(self, value: T) -> Result<()> {
        self.0.write_unaligned(value);
        Ok(())
    }
}

/// The number of a result's entries, which cuSPARSE lets a program go without.
#[derive(Clone, Copy)]
pub(super) struct Total(Option<Answer<Int>>);

impl Parameter for Total {
    type Raw = *mut Int;

    unsafe fn check(raw: *mut Int, name: &'static str, kind: Kind) -> Result<Self> {
        let is_wanted = !(raw.is_null() && vendor::is_cusparse());
        is_wanted.then(|| Answer::check(raw, name, kind)).transpose().map(Self)
    }
}

impl Total {
    /// Runs `work`, which returns the result's offsets from zero.
    pub unsafe fn deliver(self, call: &mut Call, work: &dyn Fn(&mut Call) -> Result<Buffer<Int>>) -> Result<()> {
        let Some(answer) = self.0 else { return call.graph_tested(&mut |call| work(call).map(drop)) };
        answer.deliver(call, &mut |call, total| {
            let offsets = work(call)?;
            call.handle.copy(offsets.slice(offsets.len() - 1..)?, total)
        })
    }
}

impl<T> Array<T> {
    /// For an analysis that has no use for the values, and that cuSPARSE lets a program call without them.
    pub fn unread(self) -> Self {
        Self { may_be_null: !vendor::is_hipsparse(), ..self }
    }

    /// For a call that lacks the parameter.
    pub fn absent() -> Self {
        Self { start: ptr::null_mut(), name: "an array", may_be_null: true }
    }

    pub fn is_null(&self) -> bool {
        self.start.is_null()
    }

    /// Checks that it is there, if it has any elements.
    pub fn given(&self, len: usize) -> Result<*mut c_void> {
        array(self.start.cast(), if self.may_be_null { 0 } else { len }, self.name)
    }

    pub fn cast<U>(self) -> Array<U> {
        Array { start: self.start.cast(), name: self.name, may_be_null: self.may_be_null }
    }
}

impl<T: Element> Array<T> {
    pub unsafe fn read(&self, call: &Call, len: usize) -> Result<Buffer<T>> {
        call.borrow((self.start.cast(), self.name), 0, len, READ)
    }

    pub unsafe fn write(&self, call: &Call, len: usize) -> Result<Buffer<T>> {
        call.borrow((self.start.cast(), self.name), 0, len, WRITE)
    }

    /// As [`Call::borrow_open_ended`].
    pub unsafe fn write_at_most(&self, call: &Call, most: usize) -> Result<Buffer<T>> {
        call.borrow_open_ended((self.start.cast(), self.name), most, WRITE)
    }
}

impl<T: Typed> Array<T> {
    pub fn vector(&self, size: usize) -> Result<resparDnVecDescr> {
        Ok(resparDnVecDescr { size, values: self.given(size)?, value_type: T::TYPE })
    }

    /// By columns.
    pub fn matrix(&self, shape: (usize, usize), leading: usize) -> Result<resparDnMatDescr> {
        let values = (self.given(shape.0.min(shape.1))?, T::TYPE);
        resparDnMatDescr::new(shape, (leading, "a leading dimension"), resparOrder_t::RESPAR_ORDER_COL, values)
    }
}

impl Array<Int> {
    /// Enqueues a copy of indices, each raised by `base`.
    pub unsafe fn store(&self, call: &mut Call, indices: View<Int>, base: IndexBase) -> Result<()> {
        let mut to = self.write(call, indices.len())?;
        shift(call.handle, indices, base as isize, to.view_mut())
    }

    /// As `store`. A matrix with no rows needs no offsets.
    pub unsafe fn store_offsets(&self, call: &mut Call, offsets: View<Int>, base: IndexBase) -> Result<()> {
        if offsets.len() == 1 && self.is_null() { Ok(()) } else { self.store(call, offsets, base) }
    }
}

/// The error for a null object, which cuSPARSE's typed calls take as one that was never made.
pub(super) fn uninitialized(name: &str) -> respar::Error {
    if vendor::is_cusparse() {
        error!(DeviceUnavailable, "{name} is null")
    } else {
        error!(InvalidArgument, "{name} is null")
    }
}

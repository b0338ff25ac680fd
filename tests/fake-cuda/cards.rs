//! Cards that lack something, fail or are reset.

use anyhow::Result;
use cudarc::driver::{result::mem_get_info, sys};
use respar::{
    Buffer, Complex64, Csr, Device, DeviceKind, ErrorKind, Handle, HostCsr, IndexBase, PinnedBuffer, Report, Solver,
    SolverMethod, Stream, System, Value,
};
use respar_runtime::GpuProperties;

use crate::machine::calls_of;
use crate::threads::choose_card;
use crate::{assert_fails, work_on};

pub fn a_card_with_no_pools_works() -> Result<()> {
    let device = Device::new(DeviceKind::Cuda, 0)?;
    work_on(&device)?;
    // No two of these fit at once. A block is reused for one of its size, and freed for a larger one.
    let tenth = device.memory() as usize / 10;
    for tenths in [6, 6, 8, 6] {
        let (mut handle, mut buffer) = (Handle::new(&device)?, Buffer::<u8>::zeros(&device, tenths * tenth)?);
        assert_eq!(handle.download(buffer.slice(..2)?)?, [0, 0]);
        handle.upload(&[1, 2], buffer.slice_mut(..2)?)?;
    }
    assert!(calls_of("cuMemAllocFromPoolAsync")?.is_empty() && calls_of("cuMemFreeAsync")?.is_empty());
    Ok(())
}

pub fn a_card_that_claims_pools_but_refuses_them_works() -> Result<()> {
    a_card_with_no_pools_works()
}

pub fn an_unknown_status_is_an_error_with_its_number() -> Result<()> {
    assert_fails(work_on(&Device::default()?), ErrorKind::Driver, &["cuLaunchKernel", "918"]);
    Ok(())
}

pub fn a_card_opens_again_after_a_reset() -> Result<()> {
    let open = |index| Device::new(DeviceKind::Cuda, index);
    for (index, other) in [(0, 1), (1, 0), (0, 1)] {
        let (old, untouched) = (open(index)?, open(other)?);
        work_on(&old)?;
        let (handle, stream) = (Handle::new(&old)?, Stream::new(&old)?);
        let half = Buffer::<u8>::zeros(&old, old.memory() as usize / 2)?;
        drop(PinnedBuffer::<u8>::zeros(&old, 8)?);
        // SAFETY: this is what `cudaDeviceReset` calls, and no call is using the card.
        unsafe { sys::cuDevicePrimaryCtxReset_v2(index as i32) }.result()?;

        let assert_old_objects_fail = || {
            assert_fails(handle.download(&half), ErrorKind::DeviceUnavailable, &["has been reset"]);
            assert_fails(Buffer::<u8>::zeros(&old, 8), ErrorKind::DeviceUnavailable, &["has been reset"]);
            assert_fails(work_on(&old), ErrorKind::DeviceUnavailable, &["has been reset"]);
            assert_fails(PinnedBuffer::<u8>::zeros(&old, 8), ErrorKind::DeviceUnavailable, &["has been reset"]);
        };
        assert_old_objects_fail();
        let new = open(index)?;
        assert_old_objects_fail();
        assert!(new != old && new == open(index)? && untouched == open(other)?);
        assert_fails(Handle::new(&new)?.set_stream(&stream), ErrorKind::WrongDevice, &["reset"]);
        work_on(&new)?;
        work_on(&untouched)?;

        choose_card(index as i32)?;
        let (unused, total) = mem_get_info()?;
        assert!(total - unused < half.len(), "the old memory is still allocated");
    }
    Ok(())
}

/// A square matrix with `width` entries in each row.
fn banded<T: Value>(device: &Device, size: usize, width: usize) -> respar::Result<Csr<T>> {
    let (rows, columns): (Vec<_>, Vec<_>) =
        (0..size * width).map(|at| ((at / width) as i32, ((at / width + at % width) % size) as i32)).unzip();
    Csr::new(device, HostCsr::from_triplets((size, size), &rows, &columns, &vec![T::ONE; rows.len()], IndexBase::Zero)?)
}

/// The fake driver refuses a launch that takes more than 48 KB, or a cooperative one of more than 8 blocks.
pub fn the_largest_launches_fit_a_small_card() -> Result<()> {
    fn solve<T: Value>(handle: &mut Handle, size: usize) -> Result<usize> {
        let (device, before) = (handle.device().clone(), calls_of("cuLaunchCooperativeKernel")?.len());
        let (a, b, mut x) =
            (banded::<T>(&device, size, 3)?, Buffer::zeros(&device, size)?, Buffer::zeros(&device, size)?);
        let mut solver = Solver::new(&device, SolverMethod::Cg, size)?;
        handle.solve(&mut solver, System::new(&a, &b), &mut x, &mut Report::new(&device)?)?;
        Ok(calls_of("cuLaunchCooperativeKernel")?.len() - before)
    }
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    // Conjugate gradients is one kernel if there is a thread for each row, and room for the threads' terms.
    assert_eq!([solve::<f64>(&mut handle, 8192)?, solve::<f64>(&mut handle, 8193)?], [1, 0]);
    assert_eq!([solve::<Complex64>(&mut handle, 6144)?, solve::<Complex64>(&mut handle, 8192)?], [1, 0]);

    for (width, columns) in [(3, 4), (300, 32)] {
        let (a, one) = (banded::<Complex64>(&device, 400, width)?, Complex64::ONE);
        let layout = respar::DenseLayout::row_major(400, columns);
        let (b, mut c) = (Buffer::zeros(&device, 400 * columns)?, Buffer::zeros(&device, 400 * columns)?);
        handle.spmm(one, &a, respar::Dense::new(&b, layout)?, one, respar::DenseMut::new(&mut c, layout)?)?;
    }
    Ok(())
}

pub fn limits_make_a_card_report_less() -> Result<()> {
    let device = Device::default()?;
    let gpu = GpuProperties::of(&device)?;
    assert_eq!((gpu.processors, gpu.shared_bytes, gpu.has_cooperative_launch), (2, 48 << 10, false));
    work_on(&device)?;
    assert!(calls_of("cuMemPoolCreate")?.is_empty());
    Ok(())
}

pub fn a_wrong_limit_is_an_error() -> Result<()> {
    assert_fails(Device::default(), ErrorKind::InvalidArgument, &["RESPAR_GPU_LIMITS", "shared-kb=16", "at least 48"]);
    Ok(())
}

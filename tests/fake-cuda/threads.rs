//! Several cards, and the one that the caller has made current.

use std::{ptr, thread};

use anyhow::Result;
use cudarc::driver::result::{ctx, init, primary_ctx};
use cudarc::driver::sys::CUcontext;
use respar::{Buffer, Device, DeviceKind, ErrorKind, Handle};

use crate::machine::calls_of;
use crate::{assert_fails, work_on};

/// Does what `cudaSetDevice` does.
pub fn choose_card(index: i32) -> Result<CUcontext> {
    init()?;
    // SAFETY: the card exists, and its context is never released.
    unsafe {
        let context = primary_ctx::retain(index)?;
        ctx::set_current(context)?;
        Ok(context)
    }
}

pub fn each_card_gets_its_own_work() -> Result<()> {
    let devices = [Device::new(DeviceKind::Cuda, 0)?, Device::new(DeviceKind::Cuda, 1)?];
    assert_eq!(devices.each_ref().map(Device::name), ["Fake 86", "Fake 120"]);
    for device in [&devices[1], &devices[0], &devices[1]] {
        let before = calls_of("cuLaunchKernel")?.len();
        work_on(device)?;
        let launches = &calls_of("cuLaunchKernel")?[before..];
        assert!(!launches.is_empty() && launches.iter().all(|&card| card == device.index() as i32), "{launches:?}");
    }
    thread::scope(|scope| {
        let workers: Vec<_> = devices.iter().cycle().take(4).map(|device| scope.spawn(|| work_on(device))).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("the worker does not panic"))
    })?;
    let foreign = Buffer::<f64>::zeros(&devices[1], 1)?;
    assert_fails(Handle::new(&devices[0])?.download(&foreign), ErrorKind::WrongDevice, &["cuda:0", "cuda:1"]);
    assert_fails(Device::new(DeviceKind::Cuda, 2), ErrorKind::DeviceUnavailable, &["cuda:2", "has 2"]);
    Ok(())
}

pub fn the_current_context_is_left_as_found() -> Result<()> {
    for chosen in [None, Some(0), Some(1)] {
        let context = chosen.map(choose_card).transpose()?;
        for index in [1, 0] {
            let device = Device::new(DeviceKind::Cuda, index)?;
            assert_eq!(ctx::get_current()?, context);
            work_on(&device)?;
            let nearly_all = Buffer::<u8>::zeros(&device, device.memory() as usize / 4 * 3)?;
            assert_fails(Buffer::<u8>::zeros(&device, nearly_all.len()), ErrorKind::OutOfMemory, &["OUT_OF_MEMORY"]);
            assert_eq!(ctx::get_current()?, context);
        }
    }
    // SAFETY: null takes the one context that the caller set off the thread's stack.
    unsafe { ctx::set_current(ptr::null_mut()) }?;
    assert_eq!(ctx::get_current()?, None);
    Ok(())
}

pub fn a_kind_with_no_index_is_the_current_device() -> Result<()> {
    let opened = || -> Result<_> { Ok([Device::default()?, Device::current()?, "cuda".parse()?].map(|it| it.index())) };
    choose_card(1)?;
    assert_eq!(opened()?, [1; 3]);
    assert_eq!(calls_of("cuStreamCreate")?.iter().min(), Some(&1), "the other card is left alone");
    assert_eq!("cuda:0".parse::<Device>()?.index(), 0);
    assert_eq!(thread::spawn(opened).join().expect("the thread does not panic")?, [0; 3]);
    Ok(())
}

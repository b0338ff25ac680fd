//! A card either works with some NVRTC, or is refused at opening with the remedy.

use anyhow::Result;
use respar::{Buffer, Device, DeviceKind, ErrorKind, Flag, Handle};

use crate::machine::calls_of;
use crate::threads::choose_card;
use crate::{assert_fails, work_on};

/// The fake driver refuses code that is for another card, or from a newer NVRTC.
fn work_on_every_card() -> Result<()> {
    for index in 0..DeviceKind::Cuda.count()? {
        work_on(&Device::new(DeviceKind::Cuda, index)?)?;
        assert!(calls_of("cuModuleLoadData")?.contains(&(index as i32)));
    }
    Ok(())
}

pub fn each_card_gets_an_nvrtc_that_knows_it() -> Result<()> {
    let made_by = |architecture| respar_runtime::compile(DeviceKind::Cuda, "nothing", "", architecture);
    assert_eq!([made_by("sm_61")?, made_by("sm_86")?], [b"NVRTC 12 for sm_61\0", b"NVRTC 13 for sm_86\0"]);
    assert_fails(made_by("sm_130"), ErrorKind::Kernel, &["11.8 is too old", "13.0 does not know sm_130"]);
    work_on_every_card()
}

pub fn an_older_driver_gets_an_older_nvrtc() -> Result<()> {
    work_on_every_card()
}

pub fn pip_s_nvrtc_is_found() -> Result<()> {
    work_on_every_card()
}

/// NVRTC 12.0, which only the first card gets, cannot compile the kernel that sets a node's condition.
pub fn loops_are_unrolled_only_for_an_early_nvrtc() -> Result<()> {
    for index in 0..2 {
        let device = Device::new(DeviceKind::Cuda, index)?;
        let (flag, mut x) = (Flag::new(&device)?, Buffer::<f64>::zeros(&device, 1)?);
        Handle::new(&device)?.capture(|h| h.repeat_while(&flag, 3, |h| h.fill(1.0, &mut x)))?;
    }
    assert_eq!(calls_of("cuGraphConditionalHandleCreate")?, [1]);
    Ok(())
}

#[track_caller]
fn assert_refused(index: usize, words: &[&str]) {
    assert_fails(Device::new(DeviceKind::Cuda, index), ErrorKind::DeviceUnavailable, words);
}

/// The only card is refused, and has not been given a context.
#[track_caller]
fn assert_only_the_cpu_works(words: &[&str]) -> Result<()> {
    assert_refused(0, words);
    assert_eq!(Device::default()?.kind(), DeviceKind::Cpu);
    assert!(calls_of("cuDevicePrimaryCtxRetain")?.is_empty());
    Ok(())
}

pub fn the_default_passes_over_cards_that_cannot_work() -> Result<()> {
    assert_refused(0, &["cuda:0", "sm_52", "sm_60"]);
    assert_refused(1, &["cuda:1", "NVRTC 13.0 does not know sm_70", "pip install", "nvidia-cuda-nvrtc-cu12"]);
    assert_eq!(Device::default()?.to_string(), "cuda:2");
    // A C caller's memory is on the host or on its current card.
    assert_eq!(Device::current()?.kind(), DeviceKind::Cpu);
    choose_card(0)?;
    assert_fails(Device::current(), ErrorKind::DeviceUnavailable, &["cuda:0"]);
    Ok(work_on(&Device::default()?)?)
}

pub fn a_card_that_is_newer_than_nvrtc_is_refused() -> Result<()> {
    assert_only_the_cpu_works(&["NVRTC 12.6 does not know sm_120", "nvidia-cuda-nvrtc==13.*"])
}

pub fn an_nvrtc_that_is_newer_than_the_driver_is_refused() -> Result<()> {
    assert_only_the_cpu_works(&["NVRTC 13.0", "CUDA 12 driver", "nvidia-cuda-nvrtc-cu12"])
}

pub fn a_missing_nvrtc_is_named() -> Result<()> {
    assert_only_the_cpu_works(&["NVRTC", "not found", "nvidia-cuda-nvrtc-cu12"])
}

pub fn an_old_driver_is_refused() -> Result<()> {
    assert_only_the_cpu_works(&["CUDA 12.2", "install driver 545"])
}

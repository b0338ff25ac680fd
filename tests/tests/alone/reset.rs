//! Another library resets the device. This ends all that was made on it, so it is the last test.

use anyhow::Result;
use cudarc::driver::{result as cuda, sys};
use respar::{Buffer, ErrorKind};
use respar_tests::*;

const LARGE: usize = 1 << 30;

pub fn a_device_opens_again_after_a_reset() -> Result<()> {
    let mut unused = Vec::new();
    for _ in 0..3 {
        let (mut handle, a, x, mut y) = (handle(), matrix(), buffer(&[1.0, 1.0]), buffer(&[7.0, 7.0]));
        unused.push(cuda::mem_get_info()?.0);
        let _large = Buffer::<u8>::zeros(&device(), LARGE)?;
        handle.capture(|h| h.spmv(1.0, a.transposed(), &x, 0.0, &mut y))?.launch(handle.stream())?;
        assert_eq!(handle.download(&y)?, [1.0, 5.0]);
        // SAFETY: this is what `cudaDeviceReset` calls, and the device is idle.
        unsafe { sys::cuDevicePrimaryCtxReset_v2(handle.device().index() as i32) }.result()?;
        assert_fails(handle.spmv(1.0, &a, &x, 0.0, &mut y), ErrorKind::DeviceUnavailable, &["has been reset"]);
    }
    assert!(unused[2] + LARGE / 2 > unused[1], "memory outlives the resets: {unused:?}");
    Ok(())
}

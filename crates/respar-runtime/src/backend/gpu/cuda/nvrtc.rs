//! NVIDIA's run-time compiler.

use std::ffi::{CStr, c_char};

use cudarc::nvrtc::{result, sys};
use once_cell::sync::Lazy;

use crate::error::{Error, Result};
use crate::{ensure, error};

/// Equal bits on every device need each operation rounded on its own, and denormals kept.
pub(super) const OPTIONS: [&str; 5] =
    ["--std=c++17", "--fmad=false", "--ftz=false", "--prec-div=true", "--prec-sqrt=true"];

/// NVRTC's major and minor version.
pub(super) fn version() -> Result<(i32, i32)> {
    // SAFETY: loading NVRTC runs only its own initializers.
    static PRESENT: Lazy<bool> = Lazy::new(|| unsafe { sys::is_culib_present() });
    ensure!(
        *PRESENT,
        DeviceUnavailable,
        "NVRTC (libnvrtc), which compiles respar's CUDA kernels, was not found. Install the CUDA toolkit, or run \
         `pip install nvidia-cuda-nvrtc` and put its nvidia/cu13/lib folder on LD_LIBRARY_PATH. \
         RESPAR_DEVICE=cpu runs without it"
    );
    let (mut major, mut minor) = (0, 0);
    // SAFETY: both pointers are to integers.
    unsafe { sys::nvrtcVersion(&mut major, &mut minor) }.result().map_err(failure)?;
    ensure!(major >= 12, DeviceUnavailable, "NVRTC {major}.{minor} is too old: install NVRTC 12 or later");
    Ok((major, minor))
}

pub(in crate::backend::gpu) fn compile(name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
    version()?;
    let mut options = Vec::from(OPTIONS.map(String::from));
    options.push(format!("--gpu-architecture={architecture}"));
    let unit = Unit(result::create_program(text, None).map_err(failure)?);
    // SAFETY: the unit is live, and each output goes to a buffer of the size that NVRTC gave.
    unsafe {
        if let Err(status) = result::compile_program(unit.0, &options) {
            let log = result::get_program_log(unit.0).map_err(failure)?;
            let log = String::from_utf8_lossy(bytemuck::cast_slice::<c_char, u8>(&log));
            let log = log.trim_end_matches(['\0', '\n']);
            return Err(error!(Kernel, "cannot compile {name} for {architecture} ({:?}):\n{log}", status.0));
        }
        let mut size = 0;
        sys::nvrtcGetCUBINSize(unit.0, &mut size).result().map_err(failure)?;
        let mut code = vec![0u8; size];
        sys::nvrtcGetCUBIN(unit.0, code.as_mut_ptr().cast()).result().map_err(failure)?;
        Ok(code)
    }
}

fn failure(status: result::NvrtcError) -> Error {
    error!(Kernel, "NVRTC failed: {:?}", status.0)
}

struct Unit(sys::nvrtcProgram);

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: this is the program's last use.
        let _ = unsafe { result::destroy_program(self.0) };
    }
}

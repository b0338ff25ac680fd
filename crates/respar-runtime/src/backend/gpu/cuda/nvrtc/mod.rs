//! NVIDIA's run-time compiler. A process may load several versions, since each knows only some cards.

mod choice;
mod places;

pub use places::set_package_folders;

use std::ffi::{CStr, CString, c_char, c_int};
use std::path::Path;
use std::ptr;

use libloading::Library;

use super::abi::{NVRTC_SUCCESS, NvrtcFunctions, nvrtcProgram, nvrtcResult};
use crate::error::Result;
use crate::{ensure, error};

/// Equal bits on every device need each operation rounded on its own, and denormals kept.
const OPTIONS: [&CStr; 5] = [c"--std=c++17", c"--fmad=false", c"--ftz=false", c"--prec-div=true", c"--prec-sqrt=true"];

pub(super) struct Nvrtc {
    functions: NvrtcFunctions,
    /// Major and minor.
    version: (c_int, c_int),
    /// The compute capabilities that it knows, as in `sm_86`.
    capabilities: Vec<u32>,
}

/// Compiles with no regard for a driver.
pub(in crate::backend::gpu) fn compile(name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
    let any = Nvrtc::choose(None, None)?;
    // NVRTC itself refuses what is no architecture's name.
    let Ok(capability) = architecture.trim_matches(|c: char| !c.is_ascii_digit()).parse() else {
        return any.compile(name, text, architecture);
    };
    let knowing = Nvrtc::choose(Some(capability), None).map_err(|e| error!(Kernel, "cannot compile {name}: {e}"))?;
    knowing.compile(name, text, architecture)
}

impl Nvrtc {
    /// Loads the library for good. `None` if it is not there, or is no NVRTC.
    fn load(path: &Path) -> Option<Self> {
        // SAFETY: loading runs only NVRTC's own initializers, and the list has the length that NVRTC gave.
        unsafe {
            let functions = NvrtcFunctions::find_in(Box::leak(Box::new(Library::new(path).ok()?))).ok()?;
            let (mut major, mut minor, mut count) = (0, 0, 0);
            check((functions.nvrtcVersion)(&mut major, &mut minor)).ok()?;
            check((functions.nvrtcGetNumSupportedArchs)(&mut count)).ok()?;
            let mut capabilities = vec![0u32; count as usize];
            check((functions.nvrtcGetSupportedArchs)(capabilities.as_mut_ptr().cast())).ok()?;
            // NVRTC loads its other half by name, which in a folder off the loader's path works only once that is loaded.
            std::mem::forget(Library::new(path.with_file_name(places::builtins_name(major, minor))));
            let nvrtc = Self { functions, version: (major, minor), capabilities };
            // While it parses its first program, NVRTC has a handler of its own for Ctrl-C, which ends the process. A
            // macro that is no name makes that take milliseconds, where a kernel can take seconds.
            _ = nvrtc.compile_with("nothing", c"", "", &[c"--define-macro=1"]);
            Some(nvrtc)
        }
    }

    /// All that decides its output, but for the source and the architecture.
    pub fn identity(&self) -> String {
        format!("NVRTC {:?} {OPTIONS:?}", self.version)
    }

    /// Whether it knows `cudaGraphSetConditional`.
    pub fn can_set_conditions(&self) -> bool {
        self.version >= (12, 3)
    }

    /// Gives machine code, or PTX for an architecture such as `compute_61`.
    pub fn compile(&self, name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
        let target = CString::new(format!("--gpu-architecture={architecture}")).expect("the caller has refused a NUL");
        self.compile_with(name, text, architecture, &[&OPTIONS[..], &[&target]].concat())
    }

    fn compile_with(&self, name: &str, text: &CStr, architecture: &str, options: &[&CStr]) -> Result<Vec<u8>> {
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let (nvrtc, mut program) = (&self.functions, ptr::null_mut());
        // SAFETY: the program is live until it is destroyed, and each pair of functions belongs together.
        unsafe {
            check((nvrtc.nvrtcCreateProgram)(&mut program, text.as_ptr(), ptr::null(), 0, ptr::null(), ptr::null()))?;
            let outcome = match (nvrtc.nvrtcCompileProgram)(program, options.len() as c_int, options.as_ptr()) {
                NVRTC_SUCCESS if architecture.starts_with("compute_") => {
                    read(program, nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcGetPTX)
                }
                NVRTC_SUCCESS => read(program, nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN),
                status => read(program, nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog).and_then(|log| {
                    let log = String::from_utf8_lossy(&log);
                    let log = log.trim_end_matches(['\0', '\n']);
                    Err(error!(Kernel, "cannot compile {name} for {architecture} (status {status}):\n{log}"))
                }),
            };
            (nvrtc.nvrtcDestroyProgram)(&mut program);
            outcome
        }
    }
}

/// # Safety
/// The program is live, and the functions give the size and the bytes of one of its outputs.
unsafe fn read(
    program: nvrtcProgram,
    get_size: unsafe extern "C" fn(nvrtcProgram, *mut usize) -> nvrtcResult,
    get_bytes: unsafe extern "C" fn(nvrtcProgram, *mut c_char) -> nvrtcResult,
) -> Result<Vec<u8>> {
    let mut size = 0;
    // SAFETY: the caller's promise.
    unsafe {
        check(get_size(program, &mut size))?;
        let mut bytes = vec![0u8; size];
        check(get_bytes(program, bytes.as_mut_ptr().cast())).map(|()| bytes)
    }
}

fn check(status: nvrtcResult) -> Result<()> {
    ensure!(status == NVRTC_SUCCESS, Kernel, "NVRTC failed with status {status}");
    Ok(())
}

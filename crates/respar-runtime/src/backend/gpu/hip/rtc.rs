//! AMD's run-time compiler, loaded at run time.

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr;

use libloading::Library;
use once_cell::sync::Lazy;

use crate::error::Result;
use crate::{ensure, error};

/// Equal bits on every device need each operation rounded on its own, and denormals kept.
pub(super) const OPTIONS: [&CStr; 5] = [
    c"-std=c++17",
    c"-O3",
    c"-ffp-contract=off",
    c"-fno-gpu-flush-denormals-to-zero",
    c"-fhip-fp32-correctly-rounded-divide-sqrt",
];

type Unit = *mut c_void;
type Text = *const c_char;
type GetSize = unsafe extern "C" fn(Unit, *mut usize) -> i32;
type GetBytes = unsafe extern "C" fn(Unit, *mut u8) -> i32;

pub(super) struct Compiler {
    create: unsafe extern "C" fn(*mut Unit, Text, Text, i32, *const Text, *const Text) -> i32,
    compile: unsafe extern "C" fn(Unit, i32, *const Text) -> i32,
    log: (GetSize, GetBytes),
    code: (GetSize, GetBytes),
    destroy: unsafe extern "C" fn(*mut Unit) -> i32,
    /// hipRTC crashes on any other.
    processors: Vec<String>,
}

/// Loads one of ROCm's libraries for good: by its plain name, or else by that of ROCm 7 or 6.
fn load(name: &str, versions: [u32; 2]) -> Result<&'static Library> {
    let names = [format!("{name}.so"), format!("{name}.so.{}", versions[0]), format!("{name}.so.{}", versions[1])];
    // SAFETY: loading runs only the library's own initializers.
    let library = names.iter().find_map(|name| unsafe { Library::new(name) }.ok()).ok_or_else(|| {
        error!(
            DeviceUnavailable,
            "{name}, which compiles respar's HIP kernels, was not found. Install ROCm 6.2 or later, and put its lib folder \
             on LD_LIBRARY_PATH. RESPAR_DEVICE=cpu runs without it"
        )
    })?;
    Ok(Box::leak(Box::new(library)))
}

/// # Safety
/// `F` is the function's type.
unsafe fn function<F: Copy>(library: &Library, name: &str) -> Result<F> {
    // SAFETY: the caller's promise.
    unsafe { library.get::<F>(name) }
        .map(|found| *found)
        .map_err(|e| error!(DeviceUnavailable, "ROCm lacks {name}: {e}"))
}

/// The processors that the code object manager behind hipRTC knows.
fn known_processors() -> Result<Vec<String>> {
    let (manager, mut count) = (load("libamd_comgr", [3, 2])?, 0);
    // SAFETY: the types are those of amd_comgr.h, and each name is a static string.
    unsafe {
        let get_count = function::<unsafe extern "C" fn(*mut usize) -> i32>(manager, "amd_comgr_get_isa_count")?;
        let get_name = function::<unsafe extern "C" fn(usize, *mut Text) -> i32>(manager, "amd_comgr_get_isa_name")?;
        check(get_count(&mut count))?;
        let processor = |index| {
            let mut name = ptr::null();
            check(get_name(index, &mut name))?;
            Ok(CStr::from_ptr(name).to_string_lossy().trim_start_matches("amdgcn-amd-amdhsa--").to_string())
        };
        (0..count).map(processor).collect()
    }
}

fn check(status: i32) -> Result<()> {
    ensure!(status == 0, Kernel, "hipRTC failed with status {status}");
    Ok(())
}

impl Compiler {
    pub fn get() -> Result<&'static Self> {
        // SAFETY: the types are those of hiprtc.h.
        static COMPILER: Lazy<Result<Compiler>> = Lazy::new(|| unsafe {
            let rtc = load("libhiprtc", [7, 6])?;
            Ok(Compiler {
                create: function(rtc, "hiprtcCreateProgram")?,
                compile: function(rtc, "hiprtcCompileProgram")?,
                log: (function(rtc, "hiprtcGetProgramLogSize")?, function(rtc, "hiprtcGetProgramLog")?),
                code: (function(rtc, "hiprtcGetCodeSize")?, function(rtc, "hiprtcGetCode")?),
                destroy: function(rtc, "hiprtcDestroyProgram")?,
                processors: known_processors()?,
            })
        });
        COMPILER.as_ref().map_err(Clone::clone)
    }

    /// `architecture` is a processor with any features, as in `gfx90a:xnack-`.
    pub fn knows(&self, architecture: &str) -> bool {
        let mut parts = architecture.split(':');
        parts.next().is_some_and(|processor| self.processors.iter().any(|known| known == processor))
            && parts.all(|feature| ["sramecc+", "sramecc-", "xnack+", "xnack-"].contains(&feature))
    }

    pub fn compile(&self, name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
        let target = CString::new(format!("--offload-arch={architecture}")).ok().filter(|_| self.knows(architecture));
        let target = target
            .ok_or_else(|| error!(Kernel, "cannot compile {name}: this hipRTC does not know {architecture:?}"))?;
        let options: Vec<_> = OPTIONS.iter().chain([&&*target]).map(|option| option.as_ptr()).collect();

        let mut unit = ptr::null_mut();
        // SAFETY: the unit is live until it is destroyed, and each output has the size that hipRTC gave.
        unsafe {
            check((self.create)(&mut unit, text.as_ptr(), c"respar.hip".as_ptr(), 0, ptr::null(), ptr::null()))?;
            let read = |(get_size, get_bytes): (GetSize, GetBytes)| {
                let mut size = 0;
                check(get_size(unit, &mut size))?;
                let mut bytes = vec![0; size + 1];
                check(get_bytes(unit, bytes.as_mut_ptr())).map(|()| bytes)
            };
            let outcome = match (self.compile)(unit, options.len() as i32, options.as_ptr()) {
                0 => read(self.code),
                status => read(self.log).and_then(|log| {
                    let log = String::from_utf8_lossy(&log);
                    let log = log.trim_end_matches(['\0', '\n']);
                    Err(error!(Kernel, "cannot compile {name} for {architecture} (status {status}):\n{log}"))
                }),
            };
            (self.destroy)(&mut unit);
            outcome
        }
    }
}

//! hipRTC, through NVRTC. Like the real one, it fuses unless told not to, and crashes on a target
//! that it does not know.

use std::ffi::{CStr, CString, c_char};
use std::ptr::null;
use std::slice;

use cudarc::driver::sys::{CUdevice_attribute as Attribute, cuDeviceGetAttribute};
use cudarc::nvrtc::sys::*;

use crate::export;

const TARGETS: [&CStr; 3] = [c"amdgcn-amd-amdhsa--gfx90a", c"amdgcn-amd-amdhsa--gfx942", c"amdgcn-amd-amdhsa--gfx1100"];

type Text = *const c_char;

fn check_target(target: &str) {
    let processor = target.split(':').next().unwrap_or_default();
    assert!(TARGETS.iter().any(|known| known.to_string_lossy().ends_with(&format!("--{processor}"))), "unknown target");
}

export! {
    fn amd_comgr_get_isa_count(count: *mut usize) { *count = TARGETS.len(); 0 }
    fn amd_comgr_get_isa_name(index: usize, name: *mut Text) { *name = TARGETS[index].as_ptr(); 0 }

    fn hiprtcCreateProgram(program: *mut nvrtcProgram, source: Text, name: Text, _: i32, _: *const Text, _: *const Text) {
        let text = [include_bytes!("builtins.cuh"), CStr::from_ptr(source).to_bytes_with_nul()].concat();
        nvrtcCreateProgram(program, text.as_ptr().cast(), name, 0, null(), null())
    }

    fn hiprtcCompileProgram(program: nvrtcProgram, count: i32, options: *const Text) {
        let given: Vec<_> = slice::from_raw_parts(options, count as usize).iter().map(|&o| CStr::from_ptr(o).to_string_lossy()).collect();
        given.iter().filter_map(|option| option.strip_prefix("--offload-arch=")).for_each(check_target);
        let (mut major, mut minor) = (0, 0);
        cuDeviceGetAttribute(&mut major, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0);
        cuDeviceGetAttribute(&mut minor, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0);
        let fuses = !given.contains(&"-ffp-contract=off".into());
        let options = [format!("--gpu-architecture=sm_{major}{minor}"), format!("--fmad={fuses}")].map(|o| CString::new(o).unwrap());
        nvrtcCompileProgram(program, 2, options.each_ref().map(|option| option.as_ptr()).as_ptr())
    }

    fn hiprtcGetProgramLogSize(program: nvrtcProgram, size: *mut usize) { nvrtcGetProgramLogSize(program, size) }
    fn hiprtcGetProgramLog(program: nvrtcProgram, log: *mut c_char) { nvrtcGetProgramLog(program, log) }
    fn hiprtcGetCodeSize(program: nvrtcProgram, size: *mut usize) { nvrtcGetCUBINSize(program, size) }
    fn hiprtcGetCode(program: nvrtcProgram, code: *mut c_char) { nvrtcGetCUBIN(program, code) }
    fn hiprtcDestroyProgram(program: *mut nvrtcProgram) { nvrtcDestroyProgram(program) }
}

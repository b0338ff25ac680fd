//! Chooses an NVRTC that suits a card and its driver, or says what to install.

use std::ffi::c_int;
use std::path::PathBuf;

use once_cell::sync::{Lazy, OnceCell};

use super::{Nvrtc, places};
use crate::error;
use crate::error::Result;

const OLDEST_MAJOR: c_int = 12;
/// NVRTC 13 has dropped the cards before this one.
const OLDEST_CAPABILITY_IN_13: u32 = 75;

/// A place where an NVRTC may be. It is tried only if none before it will do.
type Candidate = (PathBuf, OnceCell<Option<Nvrtc>>);

fn candidates(paths: Vec<PathBuf>) -> Vec<Candidate> {
    paths.into_iter().map(|path| (path, OnceCell::new())).collect()
}

fn installed() -> impl Iterator<Item = &'static Nvrtc> {
    static STAGES: [Lazy<Vec<Candidate>>; 2] =
        [Lazy::new(|| candidates(places::on_the_loaders_path())), Lazy::new(|| candidates(places::elsewhere()))];
    let candidates = STAGES.iter().flat_map(|stage| stage.iter());
    candidates.filter_map(|(path, loaded)| loaded.get_or_init(|| Nvrtc::load(path)).as_ref())
}

impl Nvrtc {
    /// The first that knows the compute capability, and whose code a driver of that major version can load.
    pub fn choose(capability: Option<u32>, driver: Option<c_int>) -> Result<&'static Self> {
        let mut objections = Vec::new();
        for nvrtc in installed() {
            match nvrtc.objection(capability, driver) {
                None => return Ok(nvrtc),
                Some(objection) if objections.contains(&objection) => {}
                Some(objection) => objections.push(objection),
            }
        }
        if objections.is_empty() {
            objections.push("NVRTC, which compiles respar's CUDA kernels, was not found".into());
        }
        let needs_12 = driver == Some(12) || capability.is_some_and(|it| it < OLDEST_CAPABILITY_IN_13);
        let (major, wheel) = if needs_12 { (12, "nvidia-cuda-nvrtc-cu12") } else { (13, "nvidia-cuda-nvrtc==13.*") };
        Err(error!(
            DeviceUnavailable,
            "{}. Run `pip install --upgrade \"{wheel}\"`, or install the latest CUDA {major} toolkit",
            objections.join(", and ")
        ))
    }

    fn objection(&self, capability: Option<u32>, driver: Option<c_int>) -> Option<String> {
        let (major, minor) = self.version;
        let objection = if major < OLDEST_MAJOR {
            "is too old".into()
        } else if let Some(driver) = driver.filter(|&driver| driver < major) {
            format!("makes code that this CUDA {driver} driver cannot load")
        } else {
            format!("does not know sm_{}", capability.filter(|it| !self.capabilities.contains(it))?)
        };
        Some(format!("NVRTC {major}.{minor} {objection}"))
    }
}

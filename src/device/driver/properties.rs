//! `cudaDeviceProp`. Its layout changes with CUDA's version, so a CUDA runtime fills it: the one that the process
//! has loaded, or else the one that is installed.

use super::libraries;
use crate::device::base::Ptr;
use crate::error::{Error, Kind, Result};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::c_void;

type Fill = unsafe extern "C" fn(properties: *mut c_void, device: i32) -> i32;

/// Several times the struct's size so far.
const WORDS: usize = 1024;

fn fill_of(library: *mut c_void) -> Option<Fill> {
    // CUDA 12 keeps the plain name for the layout of CUDA 11.
    [c"cudaGetDeviceProperties_v2", c"cudaGetDeviceProperties"]
        .iter()
        // SAFETY: either name is a function of that type, and null is `None`.
        .find_map(|name| unsafe {
            std::mem::transmute::<*mut c_void, Option<Fill>>(libc::dlsym(library, name.as_ptr()))
        })
}

fn opened(flags: i32) -> Option<Fill> {
    // SAFETY: the names are C strings. The library stays loaded for good.
    let open =
        |name: &std::ffi::CStr| unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | flags) };
    [c"libcudart.so.13", c"libcudart.so.12"]
        .into_iter()
        .map(open)
        .find(|library| !library.is_null())
        .and_then(fill_of)
}

fn runtime() -> Option<Fill> {
    let loaded = || opened(libc::RTLD_NOLOAD);
    let is_present = || opened(libc::RTLD_NOLOAD).or_else(|| opened(0)).is_some();
    let installed = || libraries::load("cudart", &[13, 12], is_present).then(loaded).flatten();
    fill_of(libc::RTLD_DEFAULT).or_else(loaded).or_else(installed)
}

/// The struct lasts as long as the process.
pub fn of_device(device: i32) -> Result<Ptr> {
    static FILLED: Mutex<BTreeMap<i32, Box<[u64]>>> = Mutex::new(BTreeMap::new());
    let mut filled = FILLED.lock();
    if let Some(properties) = filled.get_mut(&device) {
        return Ok(Ptr::of(properties.as_mut_ptr()));
    }
    let fill = runtime().ok_or_else(|| {
        failure!("the CUDA runtime, which fills cudaDeviceProp, was not found. Install it, or set CUDA_HOME")
    })?;
    let mut properties = vec![0; WORDS].into_boxed_slice();
    // SAFETY: the buffer is larger than the struct.
    match unsafe { fill(properties.as_mut_ptr().cast(), device) } {
        0 => Ok(Ptr::of(filled.entry(device).or_insert(properties).as_mut_ptr())),
        code => Err(Error::new(
            Kind::Cuda(code),
            format!("cudaGetDeviceProperties failed with CUDA error {code}"),
        )),
    }
}

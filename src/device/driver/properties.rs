//! `cudaDeviceProp`. Its layout changes with CUDA's major version, so a CUDA runtime fills it.

use super::libraries::RUNTIME;
use super::shared_object::SharedObject;
use super::toolkit::Toolkit;
use crate::device::base::Ptr;
use crate::error::{Error, Kind, Result};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::c_void;

type Fill = unsafe extern "C" fn(properties: *mut c_void, device: i32) -> i32;

/// Several times the struct's size so far.
const WORDS: usize = 1024;

fn fill_of(runtime: &SharedObject) -> Option<Fill> {
    // CUDA 12 keeps the plain name for the layout of CUDA 11.
    let names = ["cudaGetDeviceProperties_v2", "cudaGetDeviceProperties"];
    // SAFETY: either name is a function of that type, and no runtime is unloaded.
    names.into_iter().find_map(|name| unsafe { runtime.function(name) })
}

/// The function of the runtime with that layout, or else of the one that the program links.
fn find_fill(layout: Option<Toolkit>) -> Result<Fill> {
    let found = match layout {
        Some(toolkit) => RUNTIME.installed(toolkit).next().map(|it| &*Box::leak(Box::new(it))),
        None => match fill_of(&SharedObject::program()) {
            Some(fill) => return Ok(fill),
            None => Some(RUNTIME.get()?),
        },
    };
    found.and_then(|runtime| fill_of(&runtime.object)).ok_or_else(|| {
        let toolkit = layout.unwrap_or_else(super::libraries::toolkit);
        let (major, fix) = (toolkit.major(), RUNTIME.fix(toolkit));
        failure!("the runtime of CUDA {major}, which fills cudaDeviceProp, was not found. {fix}")
    })
}

/// The struct lasts as long as the process. `layout` is the caller's CUDA, if its headers told us.
pub fn of_device(device: i32, layout: Option<Toolkit>) -> Result<Ptr> {
    type Key = (i32, Option<Toolkit>);
    static FILLED: Mutex<BTreeMap<Key, Box<[u64]>>> = Mutex::new(BTreeMap::new());
    let mut filled = FILLED.lock();
    if let Some(properties) = filled.get_mut(&(device, layout)) {
        return Ok(Ptr::of(properties.as_mut_ptr()));
    }
    let mut properties = vec![0; WORDS].into_boxed_slice();
    // SAFETY: the buffer is larger than the struct.
    match unsafe { find_fill(layout)?(properties.as_mut_ptr().cast(), device) } {
        0 => Ok(Ptr::of(filled.entry((device, layout)).or_insert(properties).as_mut_ptr())),
        code => Err(Error::new(
            Kind::Cuda(code),
            format!("cudaGetDeviceProperties failed with CUDA error {code}"),
        )),
    }
}

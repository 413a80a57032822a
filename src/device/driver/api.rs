//! Starting the CUDA driver, and turning its statuses into errors.

use super::search;
use super::shared_object::SharedObject;
use crate::device::base::{Ptr, fork};
use crate::error::{Error, Kind, Result};
use cudarc::driver::sys::{self, CUresult};
use std::ffi::CStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// `cudaErrorInvalidValue`
pub const INVALID_VALUE: i32 = 1;
/// `cudaErrorMemoryAllocation`
pub const OUT_OF_MEMORY: i32 = CUresult::CUDA_ERROR_OUT_OF_MEMORY as i32;

const SONAME: &str = "libcuda.so.1";

struct Driver {
    object: SharedObject,
    /// The fork count of the process that started it.
    started_in: u32,
}

static DRIVER: OnceLock<Driver> = OnceLock::new();

/// The driver, which must have started.
pub fn object() -> &'static SharedObject {
    &DRIVER.get().expect("the driver is started before it is called").object
}

/// `cuda!(function(arguments))` calls the driver, which must have started. It is unsafe.
macro_rules! cuda {
    ($($call:tt)+) => {
        $crate::device::driver::shared_object::call_in!(
            $crate::device::driver::object,
            driver,
            $($call)+
        )
    };
}
pub(crate) use cuda;

#[inline]
pub fn check(result: CUresult) -> Result {
    if result == CUresult::CUDA_SUCCESS { Ok(()) } else { Err(describe(result)) }
}

#[cold]
fn describe(result: CUresult) -> Error {
    let kind =
        if result as i32 == OUT_OF_MEMORY { Kind::OutOfMemory } else { Kind::Cuda(result as i32) };
    Error::new(kind, explain(result as i32))
}

/// The message for any `cudaError_t`, with or without a driver.
pub fn explain(code: i32) -> String {
    explain_with(DRIVER.get().map(|driver| &driver.object), code)
}

fn explain_with(driver: Option<&SharedObject>, code: i32) -> String {
    // cudarc's form takes known codes only.
    type Explain = unsafe extern "C" fn(i32, *mut *const std::ffi::c_char) -> i32;
    let mut text = std::ptr::null();
    // SAFETY: the driver gives a static string, or leaves the pointer null.
    let text = unsafe {
        if let Some(explain) = driver.and_then(|it| it.function::<Explain>("cuGetErrorString")) {
            explain(code, &mut text);
        }
        // The runtime has codes that the driver lacks. A caller's own launch gives those.
        match code {
            9 => c"invalid configuration argument",
            13 => c"invalid device symbol",
            17 => c"invalid device pointer",
            21 => c"invalid copy direction for memcpy",
            35 => c"CUDA driver version is insufficient for CUDA runtime version",
            98 => c"invalid device function",
            _ if !text.is_null() => CStr::from_ptr(text),
            INVALID_VALUE => c"invalid argument",
            OUT_OF_MEMORY => c"out of memory",
            _ => c"see cudaError_t",
        }
    };
    format!("cuda runtime error ({code}): {}", text.to_string_lossy())
}

/// Makes a driver call that writes one result.
pub fn fetch<T: Default>(call: impl FnOnce(*mut T) -> CUresult) -> Result<T> {
    let mut value = T::default();
    check(call(&mut value)).map(|()| value)
}

/// Runs driver calls that are no part of any graph, such as allocations, in the relaxed capture
/// mode. A capture in the stricter modes would forbid them.
pub fn relaxed_capture<R>(work: impl FnOnce() -> R) -> R {
    let mut mode = sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
    // SAFETY: the call only exchanges the thread's mode with this one.
    let mut exchange = || unsafe { cuda!(cuThreadExchangeStreamCaptureMode(&mut mode)) };
    exchange();
    let result = work();
    exchange();
    result
}

/// Starts the driver. The inner error says why there is no GPU; the outer one, why the one there is
/// unusable.
pub fn start() -> Result<std::result::Result<(), &'static str>> {
    const NO_DEVICE: i32 = CUresult::CUDA_ERROR_NO_DEVICE as i32;
    const STUB: i32 = CUresult::CUDA_ERROR_STUB_LIBRARY as i32;
    let mut absent = "no NVIDIA driver was found";
    // The linker's choice comes first. Only if that is a stub do we look further.
    for directory in [PathBuf::new()].into_iter().chain(search::driver_directories()) {
        let loaded = SharedObject::loaded(SONAME);
        let Some(object) = loaded.or_else(|| SharedObject::open(&directory.join(SONAME))) else {
            if directory.as_os_str().is_empty() { break } else { continue }
        };
        // The stubs of CUDA 10 and before do not say what they are.
        let is_in_stubs = object.file_of("cuInit").parent().is_some_and(is_named_stubs);
        // SAFETY: that is the function's type.
        let status = match unsafe { object.function::<unsafe extern "C" fn(u32) -> i32>("cuInit") }
        {
            Some(init) if !is_in_stubs => unsafe { init(0) },
            _ => STUB,
        };
        if status == STUB {
            absent = "only a stub of the NVIDIA driver was found";
            continue;
        }
        let outcome = match status {
            0 => check_version(&object).map(Ok),
            NO_DEVICE => Ok(Err("no NVIDIA GPU was found")),
            _ => Err(failure!(
                "the NVIDIA driver did not start ({}); REKINDLE_DEVICE=host runs on the CPU",
                explain_with(Some(&object), status)
            )),
        };
        match outcome {
            Ok(Ok(())) => _ = DRIVER.set(Driver { object, started_in: fork::count() }),
            // It may have started threads.
            _ => std::mem::forget(object),
        }
        return outcome;
    }
    Ok(Err(absent))
}

fn is_named_stubs(directory: &Path) -> bool {
    directory.ends_with("stubs")
}

fn check_version(driver: &SharedObject) -> Result {
    type GetVersion = unsafe extern "C" fn(&mut i32) -> i32;
    let mut version = 0;
    // SAFETY: that is the function's type.
    unsafe { driver.function::<GetVersion>("cuDriverGetVersion").map(|get| get(&mut version)) };
    match version / 1000 {
        major @ ..12 => {
            Err(failure!("the NVIDIA driver is for CUDA {major}; update it to 525 or later"))
        }
        _ => Ok(()),
    }
}

pub fn check_not_forked() -> Result {
    match DRIVER.get().is_some_and(|driver| driver.started_in == fork::count()) {
        true => Ok(()),
        false => Err(failure!(
            "a forked child cannot use its parent's GPU; fork before the first GPU call, or exec"
        )),
    }
}

pub fn device_count() -> Result<i32> {
    static COUNT: once_cell::sync::OnceCell<i32> = once_cell::sync::OnceCell::new();
    check_not_forked()?;
    // SAFETY: the driver has started.
    COUNT.get_or_try_init(|| fetch(|count| unsafe { cuda!(cuDeviceGetCount(count)) })).copied()
}

/// The device whose memory this is, if CUDA knows the address.
pub fn device_of(ptr: Ptr) -> Option<i32> {
    let attribute = sys::CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL;
    // SAFETY: this attribute is an int.
    fetch(|ordinal: *mut i32| unsafe {
        cuda!(cuPointerGetAttribute(ordinal.cast(), attribute, ptr.0 as u64))
    })
    .ok()
}

/// As in 13000, once the driver has started.
pub fn driver_version() -> Option<i32> {
    // SAFETY: `device_count` shows that the driver has started.
    device_count().and_then(|_| fetch(|version| unsafe { cuda!(cuDriverGetVersion(version)) })).ok()
}

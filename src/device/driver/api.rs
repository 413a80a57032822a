//! Starting the CUDA driver, and turning its statuses into errors.

use crate::device::base::{Ptr, fork};
use crate::error::{Error, Kind, Result};
use cudarc::driver::sys::{self, CUresult};
use std::ffi::CStr;
use std::sync::OnceLock;

/// `cudaErrorInvalidValue`
pub const INVALID_VALUE: i32 = 1;
/// `cudaErrorMemoryAllocation`
pub const OUT_OF_MEMORY: i32 = CUresult::CUDA_ERROR_OUT_OF_MEMORY as i32;

/// The fork count of the process that started CUDA.
static STARTED_IN: OnceLock<u32> = OnceLock::new();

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
    type Explain = unsafe extern "C" fn(i32, *mut *const std::ffi::c_char) -> i32;
    let mut text = std::ptr::null();
    // SAFETY: the driver gives a static string, or leaves the pointer null. cudarc's form takes known codes only.
    let text = unsafe {
        if STARTED_IN.get().is_some()
            && let Ok(explain) = sys::culib().get::<Explain>(b"cuGetErrorString")
        {
            explain(code, &mut text);
        }
        match code {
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
    let mut exchange = || unsafe { sys::cuThreadExchangeStreamCaptureMode(&mut mode) };
    exchange();
    let result = work();
    exchange();
    result
}

/// Starts the driver. The inner error says why there is no GPU; the outer one, why the one there is unusable.
pub fn start() -> Result<std::result::Result<(), &'static str>> {
    // SAFETY: every call follows the check that the library is there.
    unsafe {
        if !sys::is_culib_present() {
            return Ok(Err("no NVIDIA driver was found"));
        }
        match sys::cuInit(0) {
            CUresult::CUDA_ERROR_NO_DEVICE => return Ok(Err("no NVIDIA GPU was found")),
            CUresult::CUDA_ERROR_STUB_LIBRARY => {
                return Ok(Err("only a stub of the NVIDIA driver was found"));
            }
            other => check(other).map_err(|error| {
                failure!(
                    "the NVIDIA driver did not start ({}); REKINDLE_DEVICE=host runs on the CPU",
                    error.message()
                )
            })?,
        }
        let version = fetch(|version| sys::cuDriverGetVersion(version))?;
        if version < 12000 {
            return Err(failure!(
                "the NVIDIA driver is for CUDA {}; update it to 525 or later",
                version / 1000
            ));
        }
    }
    STARTED_IN.get_or_init(fork::count);
    Ok(Ok(()))
}

pub fn check_not_forked() -> Result {
    match STARTED_IN.get() == Some(&fork::count()) {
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
    COUNT.get_or_try_init(|| fetch(|count| unsafe { sys::cuDeviceGetCount(count) })).copied()
}

/// The device whose memory this is, if CUDA knows the address.
pub fn device_of(ptr: Ptr) -> Option<i32> {
    let attribute = sys::CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL;
    // SAFETY: this attribute is an int.
    fetch(|ordinal: *mut i32| unsafe {
        sys::cuPointerGetAttribute(ordinal.cast(), attribute, ptr.0 as u64)
    })
    .ok()
}

/// As in 13000, once the driver has started.
fn driver_version() -> Option<i32> {
    // SAFETY: `device_count` shows that the driver has started.
    device_count().and_then(|_| fetch(|version| unsafe { sys::cuDriverGetVersion(version) })).ok()
}

/// The latest major version of CUDA that both the driver and we can use.
pub fn cuda_major() -> i32 {
    driver_version().map_or(13, |version| (version / 1000).min(13))
}

//! Calling a function of the caller's, which may throw. A `longjmp` out of one is not supported.

use crate::device::base::Ptr;
use crate::error::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

unsafe extern "C" {
    fn rekindle_call_guarded(
        callback: Ptr,
        arguments: *const [usize; 5],
        result: *mut usize,
    ) -> bool;
}
unsafe extern "C-unwind" {
    fn rekindle_rethrow_pending();
}

/// Set when a callback first throws. Until then, calls skip the thread-local lookup.
static EVER_THROWN: AtomicBool = AtomicBool::new(false);

/// Calls a C function whose arguments and result all travel in integer registers. Hold no lock.
///
/// # Safety
/// The function takes these arguments.
pub unsafe fn call(callback: Ptr, arguments: &[usize]) -> Result<usize> {
    ensure!(!callback.is_null(), "an allocator lacks a function that this call needs");
    let (mut padded, mut result) = ([0; 5], 0);
    padded[..arguments.len()].copy_from_slice(arguments);
    if unsafe { rekindle_call_guarded(callback, &padded, &mut result) } {
        return Ok(result);
    }
    EVER_THROWN.store(true, Relaxed);
    Err(failure!("a callback threw an exception"))
}

/// Throws what a callback of this thread threw, if any did.
///
/// # Safety
/// No `catch_unwind` lies between here and the caller.
pub unsafe fn rethrow_pending() {
    if EVER_THROWN.load(Relaxed) {
        unsafe { rekindle_rethrow_pending() }
    }
}

/// A `void (*)(void *)` that frees unreachable tensors, and its argument.
#[derive(Clone, Copy)]
pub struct GcHandler {
    function: Ptr,
    data: Ptr,
}

impl GcHandler {
    /// `None` if the function is null.
    ///
    /// # Safety
    /// The function may be called with this argument for as long as the handler is installed.
    pub unsafe fn new(function: Ptr, data: *mut std::ffi::c_void) -> Option<Self> {
        (!function.is_null()).then_some(Self { function, data: Ptr::of(data) })
    }

    pub fn collect(self) -> Result {
        // SAFETY: the contract of `new`.
        unsafe { call(self.function, &[self.data.0]) }.map(drop)
    }
}

//! Calling a function of the caller's, which may throw. A `longjmp` out of one is not supported.

use super::Ptr;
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

/// Spares calls the look at thread-local storage until some callback has thrown.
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

//! Where errors stop being values. The handler may `longjmp` or throw, so it is called only once
//! all that the call owned has been dropped.

use super::{late_faults, watch};
use crate::device::base::guest;
use crate::device::memory::callback;
use crate::device::{Cx, Ptr};
use crate::error::{Kind, Result};
use std::ffi::{c_char, c_void};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

unsafe extern "C-unwind" {
    fn rekindle_raise(argument: i32, message: *const c_char);
    pub fn rekindle_set_error_handler(for_process: bool, function: Ptr, data: *mut c_void);
    pub fn rekindle_set_argument_handler(for_process: bool, function: Ptr, data: *mut c_void);
    // Only jumped to, with the caller's arguments in place.
    pub fn rekindle_error();
    pub fn rekindle_argument_check();
    pub fn rekindle_assertion_failed();
}

/// Runs an export's body. If it fails and the handler returns, the result is zero or null.
///
/// # Safety
/// `R` is a C type, and neither `body` nor any Rust frame above owns anything.
#[inline(always)]
pub unsafe fn call<R>(cx: Cx, mut body: impl FnMut(&Cx) -> Result<R>) -> R {
    let mut result = std::mem::MaybeUninit::zeroed();
    unsafe {
        guard(&cx, &mut |cx| body(cx).map(|value| _ = result.write(value)));
        result.assume_init()
    }
}

unsafe fn guard(cx: &Cx, body: &mut dyn FnMut(&Cx) -> Result) {
    let run = || {
        if watch::is_on() { watch::around(cx, body) } else { body(cx) }?;
        if cx.profile.reports_faults_late { late_faults::after_call(cx) } else { Ok(()) }
    };
    let outcome =
        guest::sheltered(|| catch_unwind(AssertUnwindSafe(run))).unwrap_or_else(|panic| {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(failure!(
                "internal error, which is a bug in Rekindle: {}",
                text.unwrap_or("a panic")
            ))
        });
    match outcome {
        Ok(()) => unsafe { callback::rethrow_pending() },
        Err(error) => unsafe { raise(cx, error) },
    }
}

#[cold]
#[inline(never)]
unsafe fn raise(cx: &Cx, error: crate::error::Error) {
    let mut message = [0u8; 2000];
    let argument = match error.kind() {
        Kind::Argument(number) if cx.profile.numbers_bad_arguments => number,
        _ => -1,
    };
    // A message that is too long is cut, and keeps its last byte as the terminator.
    let _ = write!(&mut message[..1999], "{}: {}", cx.symbol.to_string_lossy(), error.message());
    drop(error);
    unsafe {
        callback::rethrow_pending();
        rekindle_raise(argument, message.as_ptr().cast());
    }
}

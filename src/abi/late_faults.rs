//! Bad indices in a profile whose calls never wait for the GPU. Each call reports one that an
//! earlier kernel has met by then, and the process's exit reports what is left.

use crate::device::Cx;
use crate::device::driver::fault;
use crate::error::Result;
use std::io::Write;
use std::sync::Once;

/// The status with which an error that has no handler ends the process.
const FAILURE: i32 = 255;

#[inline]
pub(super) fn after_call(cx: &Cx) -> Result {
    static HOOKED: Once = Once::new();
    let Some(queue) = cx.queue_if_used().filter(|queue| queue.gpu.is_some()) else { return Ok(()) };
    // SAFETY: the function takes nothing. CUDA has started, so its own clean-up runs later.
    HOOKED.call_once(|| _ = unsafe { libc::atexit(at_exit) });
    queue.check_fault()
}

/// By now the program's handler may be gone, and `exit` may not be called again.
extern "C" fn at_exit() {
    if let Err(error) = fault::synchronize_all() {
        let _ = writeln!(std::io::stderr(), "$ Error: at exit: {}", error.message());
        // SAFETY: null flushes every stream.
        unsafe {
            libc::fflush(std::ptr::null_mut());
            libc::_exit(FAILURE)
        }
    }
}

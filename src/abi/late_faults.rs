//! Bad indices in a profile whose calls never wait for the GPU. Each call reports one that an
//! earlier kernel has met by then, and the process's exit reports what is left.

use crate::device::driver::Context;
use crate::device::{Cx, Queue, Stream};
use crate::error::Result;
use std::io::Write;
use std::sync::OnceLock;

/// The status with which an error that has no handler ends the process.
const FAILURE: i32 = 255;

static GPU: OnceLock<&'static Context> = OnceLock::new();

#[inline]
pub(super) fn after_call(cx: &Cx) -> Result {
    let Some(queue @ Queue { gpu: Some(gpu), .. }) = cx.queue_if_used() else { return Ok(()) };
    GPU.get_or_init(|| {
        // SAFETY: the function takes nothing. CUDA has started, so its own clean-up runs later.
        unsafe { libc::atexit(at_exit) };
        gpu
    });
    queue.check_fault()
}

/// By now the program's handler may be gone, and `exit` may not be called again.
extern "C" fn at_exit() {
    let Some(&gpu) = GPU.get() else { return };
    let every_stream = Queue { gpu: Some(gpu), stream: Stream::LEGACY };
    if let Some(Err(error)) = gpu.while_current(|| every_stream.synchronize()) {
        let _ = writeln!(std::io::stderr(), "$ Error: at exit: {}", error.message());
        // SAFETY: null flushes every stream.
        unsafe {
            libc::fflush(std::ptr::null_mut());
            libc::_exit(FAILURE)
        }
    }
}

//! Running on the caller's threads, whose stacks, traps and signals are the caller's own choice.

/// What a call may use of the caller's stack. With less left, it runs on a stack of its own.
const ENOUGH_FOR_A_CALL: usize = 192 << 10;
/// The size of a main thread's stack, which NVIDIA's compilers and libraries are tested on.
const FULL_STACK: usize = 8 << 20;

unsafe extern "C" {
    safe fn fegetexcept() -> i32;
    safe fn fedisableexcept(exceptions: i32) -> i32;
    safe fn feenableexcept(exceptions: i32) -> i32;
    safe fn feclearexcept(exceptions: i32) -> i32;
}

/// Runs a call's work with enough stack, and with floating-point traps off, as they are on a GPU.
/// Even integer division is done in floating point on the host. `work` must not unwind.
#[inline]
pub fn sheltered<R>(work: impl FnOnce() -> R) -> R {
    let traps = fegetexcept();
    if traps > 0 {
        fedisableexcept(traps);
    }
    let result = stacker::maybe_grow(ENOUGH_FOR_A_CALL, FULL_STACK, work);
    if traps > 0 {
        feclearexcept(traps);
        feenableexcept(traps);
    }
    result
}

/// For rare work that needs much stack, such as compiling a kernel.
pub fn on_full_stack<R>(work: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(FULL_STACK / 2, FULL_STACK, work)
}

/// Threads that `start` makes leave the process's signals to the caller's threads.
pub fn with_signals_blocked<R>(start: impl FnOnce() -> R) -> R {
    // SAFETY: both sets are initialised before they are read.
    unsafe {
        let (mut blocked, mut before): (libc::sigset_t, libc::sigset_t) = std::mem::zeroed();
        libc::sigfillset(&mut blocked);
        // A fault is the faulting thread's own, and would bypass crash handlers if it were blocked.
        for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
            libc::sigdelset(&mut blocked, fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, &mut before);
        let result = start();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
        result
    }
}

//! A CUDA stream's handle.

use crate::device::base::Ptr;
use cudarc::driver::sys;
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A `cudaStream_t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Stream(pub(in crate::device) Ptr);

/// Runs in a thread that is ending, if anything was keyed by the identity of its own stream.
pub(in crate::device) static AT_THREAD_END: OnceLock<fn()> = OnceLock::new();

thread_local! {
    /// Null until it is asked for.
    static OWN_IDENTITY: Cell<Ptr> = const { Cell::new(Ptr::NULL) };
}

impl Stream {
    pub const LEGACY: Self = Self(Ptr::NULL);
    /// `cudaStreamPerThread`
    pub const PER_THREAD: Self = Self(Ptr(2));

    pub fn raw(self) -> sys::CUstream {
        self.0.as_mut()
    }

    /// Equal only for streams whose work is in one order. `cudaStreamPerThread` is another stream
    /// in each thread, also in one that has the `pthread_t` of an earlier thread.
    #[inline]
    pub fn identity(self) -> Self {
        if self != Self::PER_THREAD {
            return self;
        }
        let known = OWN_IDENTITY.get();
        Self(if known.is_null() { new_identity() } else { known })
    }
}

#[cold]
fn new_identity() -> Ptr {
    struct ThreadEnd;
    impl Drop for ThreadEnd {
        fn drop(&mut self) {
            AT_THREAD_END.get().inspect(|retire| retire());
        }
    }
    // Its destructor runs before those of pthread keys, by which CUDA ends the thread's stream.
    thread_local! {
        static END: ThreadEnd = const { ThreadEnd };
    }
    /// No handle lies at the top of the address space.
    static NEXT: AtomicUsize = AtomicUsize::new(usize::MAX);
    let _ = END.try_with(|_| ());
    OWN_IDENTITY.set(Ptr(NEXT.fetch_sub(1, Relaxed)));
    OWN_IDENTITY.get()
}

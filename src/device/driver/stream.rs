//! A CUDA stream's handle.

use crate::device::base::Ptr;
use cudarc::driver::sys;

/// A `cudaStream_t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Stream(pub(in crate::device) Ptr);

impl Stream {
    pub const LEGACY: Self = Self(Ptr::NULL);
    /// `cudaStreamPerThread`
    pub const PER_THREAD: Self = Self(Ptr(2));

    pub fn raw(self) -> sys::CUstream {
        self.0.as_mut()
    }

    /// Equal only for streams whose work is in one order. `cudaStreamPerThread` is another stream in each thread.
    pub fn identity(self) -> Self {
        // SAFETY: `pthread_self` has no preconditions.
        if self == Self::PER_THREAD {
            Self(Ptr(unsafe { libc::pthread_self() } as usize))
        } else {
            self
        }
    }
}

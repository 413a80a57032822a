//! Memory that an operation borrows for itself.

use super::allocator::{self, DeviceAllocator, Requester};
use crate::device::base::{Place, Ptr};
use crate::error::Result;

/// Memory from the state's allocator. It may be dropped as soon as the work that uses it is queued.
pub struct Buffer {
    ptr: Ptr,
    place: Place,
    allocator: &'static DeviceAllocator,
}

impl Buffer {
    /// Uninitialised.
    pub fn new(requester: Requester, bytes: usize) -> Result<Self> {
        // Only our own allocator knows to keep a graph's temporaries.
        let allocator = match requester.policy.allocator() {
            own if own.is_caching() || requester.queue.recording()?.is_none() => own,
            _ => allocator::caching(),
        };
        let ptr = allocator.allocate(requester, allocator.state, bytes)?;
        Ok(Self { ptr, place: requester.place, allocator })
    }

    pub fn zeroed(requester: Requester, bytes: usize) -> Result<Self> {
        let buffer = Self::new(requester, bytes)?;
        // SAFETY: the buffer is that long.
        unsafe { requester.queue.zero(buffer.ptr, bytes) }?;
        Ok(buffer)
    }

    pub fn ptr(&self) -> Ptr {
        self.ptr
    }

    pub fn place(&self) -> Place {
        self.place
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if !self.ptr.is_null() {
            // An exception is rethrown at the boundary, and a dead context is reported by the next
            // call that needs it.
            let _ = self.allocator.release(self.allocator.state, self.ptr);
        }
    }
}

//! Memory that an operation borrows for itself.

use super::allocator::{self, DeviceAllocator, Requester};
use super::heap;
use crate::device::base::{Place, Ptr};
use crate::error::Result;

/// Memory from the state's allocator. It may be dropped as soon as the work that uses it is queued.
pub struct Buffer {
    ptr: Ptr,
    bytes: usize,
    place: Place,
    /// `None` for TH's own calls, which use `malloc`, and so share no lock with other threads.
    allocator: Option<&'static DeviceAllocator>,
}

impl Buffer {
    /// Uninitialised.
    pub fn new(requester: Requester, bytes: usize) -> Result<Self> {
        if requester.place == Place::Host {
            let ptr = heap::allocate(bytes.try_into().unwrap_or(isize::MAX))?;
            return Ok(Self { ptr, bytes, place: Place::Host, allocator: None });
        }
        // Only our own allocator knows to keep a graph's temporaries.
        let allocator = match requester.policy.allocator() {
            own if own.is_caching() || requester.queue.recording()?.is_none() => own,
            _ => allocator::caching(),
        };
        let ptr = allocator.allocate(requester, allocator.state, bytes)?;
        Ok(Self { ptr, bytes, place: requester.place, allocator: Some(allocator) })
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

    /// The address so many bytes in, which may be the end.
    pub fn at(&self, offset: usize) -> Ptr {
        assert!(offset <= self.bytes);
        // SAFETY: it is in the same allocation.
        unsafe { self.ptr.byte_offset(offset as i64) }
    }

    pub fn place(&self) -> Place {
        self.place
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        match self.allocator {
            _ if self.ptr.is_null() => {}
            // An exception is rethrown at the boundary, and a dead context is reported by the next
            // call that needs it.
            Some(allocator) => _ = allocator.release(allocator.state, self.ptr),
            // SAFETY: it is from `malloc`, and the host's work is done when it returns.
            None => unsafe { heap::default_free(Ptr::NULL, self.ptr) },
        }
    }
}

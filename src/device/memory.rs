//! Addresses, and memory that an operation borrows for itself.

use super::Cx;
use super::allocator::{self, DeviceAllocator};
use crate::error::Result;
use std::fmt;

/// An address on the host or on a device. Only kernels and the code of this layer read through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Ptr(pub usize);

impl Ptr {
    pub const NULL: Self = Self(0);

    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    pub fn byte_offset(self, bytes: i64) -> Self {
        Self(self.0.wrapping_add_signed(bytes as isize))
    }

    pub fn as_mut<T>(self) -> *mut T {
        std::ptr::with_exposed_provenance_mut(self.0)
    }
}

impl<T> From<*const T> for Ptr {
    fn from(pointer: *const T) -> Self {
        Self(pointer.expose_provenance())
    }
}

impl<T> From<*mut T> for Ptr {
    fn from(pointer: *mut T) -> Self {
        pointer.cast_const().into()
    }
}

impl<T> From<Ptr> for *mut T {
    fn from(pointer: Ptr) -> Self {
        pointer.as_mut()
    }
}

/// Whose memory something is in. The host back end has one device, 0, whose memory is the host's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Host,
    Device(i32),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Host => write!(f, "the host"),
            Self::Device(ordinal) => write!(f, "device {ordinal}"),
        }
    }
}

/// Uninitialised memory from the state's allocator. It may be dropped as soon as the work that uses it is queued.
pub struct Buffer {
    pub ptr: Ptr,
    pub place: Place,
    allocator: &'static DeviceAllocator,
}

impl Cx {
    pub fn buffer(&self, bytes: usize) -> Result<Buffer> {
        // Only our own allocator knows to keep a graph's temporaries.
        let allocator = match self.state_if_any()?.map(|state| state.allocator()) {
            Some(own) if own.is_caching() || self.queue()?.recording()?.is_none() => own,
            _ => allocator::caching(),
        };
        Ok(Buffer {
            place: self.place()?,
            ptr: allocator.allocate(self, allocator.state, bytes)?,
            allocator,
        })
    }

    pub fn zeroed_buffer(&self, bytes: usize) -> Result<Buffer> {
        let buffer = self.buffer(bytes)?;
        // SAFETY: the buffer is that long.
        unsafe { self.queue()?.zero(buffer.ptr, bytes) }?;
        Ok(buffer)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if !self.ptr.is_null() {
            // An exception is rethrown at the boundary, and a dead context is reported by the next call that needs it.
            let _ = self.allocator.release(self.allocator.state, self.ptr);
        }
    }
}

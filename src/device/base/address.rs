//! Addresses, and whose memory they are in.

use crate::error::Position;
use std::fmt;

/// An address on the host or on a device.
///
/// Outside `device`, safe code cannot make one up or move one: it gets it from a checked view or
/// a buffer, or from an `unsafe` constructor at the C boundary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Ptr(pub(in crate::device) usize);

impl Ptr {
    pub const NULL: Self = Self(0);

    pub(in crate::device) fn of<T>(pointer: *const T) -> Self {
        Self(pointer.expose_provenance())
    }

    /// # Safety
    /// The pointer is valid for whatever the result is given to.
    pub unsafe fn from_raw<T>(pointer: *const T) -> Self {
        Self::of(pointer)
    }

    /// # Safety
    /// The result is not read or written through unless it lies in the same allocation.
    pub unsafe fn byte_offset(self, bytes: i64) -> Self {
        Self(self.0.wrapping_add_signed(bytes as isize))
    }

    /// The start of the aligned 16 bytes that hold this address, which one GPU load can read.
    pub fn start_of_pack(self) -> Self {
        Self(self.0 & !15)
    }

    pub fn address(self) -> usize {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    pub fn as_mut<T>(self) -> *mut T {
        std::ptr::with_exposed_provenance_mut(self.0)
    }
}

impl<T> From<Ptr> for *mut T {
    fn from(pointer: Ptr) -> Self {
        pointer.as_mut()
    }
}

/// Whose memory something is in. The memory of the host back end's devices is the host's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Host,
    Device(i32),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Host => write!(f, "the host"),
            Self::Device(ordinal) => write!(f, "device {}", Position(*ordinal)),
        }
    }
}

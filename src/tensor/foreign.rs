//! Memory that a caller gave by its address alone.

use crate::device::Ptr;

/// An address from the C boundary, such as a Kaldi matrix or a BLAS vector. Nothing says how much
/// lies there but the call's other arguments, so an operation is trusted to describe it by those,
/// with [`crate::device::Cx::foreign`].
#[derive(Clone, Copy)]
pub struct Foreign(Ptr);

impl Foreign {
    pub const NULL: Self = Self(Ptr::NULL);

    /// # Safety
    /// The pointer is null, or holds what the operation that gets it says that it does, until that
    /// operation's work has run.
    pub unsafe fn new<T>(pointer: *const T) -> Self {
        Self(unsafe { Ptr::from_raw(pointer) })
    }

    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// A later part of the same memory, such as a field of a struct.
    pub fn skip(self, bytes: i64) -> Self {
        // SAFETY: the contract of `new`.
        Self(unsafe { self.0.byte_offset(bytes) })
    }

    /// For a functor that does its own addressing.
    pub fn ptr(self) -> Ptr {
        self.0
    }
}

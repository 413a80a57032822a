//! The facts in which one exported ABI differs from another.

use super::driver::Stream;
use super::memory::{HostAllocator, heap};

/// Each library under `profiles/` has one such value, which its exports put in their [`super::Cx`].
#[derive(Clone, Copy)]
pub struct Profile {
    /// What callers call the first element, in index tensors, labels and returned positions.
    /// Dimensions count from 0 in every profile.
    pub index_base: i64,
    /// The stream of calls that take no `THCState`.
    pub ambient_stream: Stream,
    /// The allocator of host storages that name none: the process's `THDefaultAllocator`.
    pub host_allocator: fn() -> &'static HostAllocator,
}

impl Profile {
    /// What a profile starts from, and what calls from no profile in particular use.
    pub const DEFAULT: Self =
        Self { index_base: 0, ambient_stream: Stream::LEGACY, host_allocator: || &heap::MALLOC };
}

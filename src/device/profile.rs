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
    /// Whether a kernel's bad index is left for a later call or the process's exit to report, so
    /// that no call of Kaldi's waits for the GPU.
    pub reports_faults_late: bool,
    /// The allocator of host storages that name none: the process's `THDefaultAllocator`.
    pub host_allocator: fn() -> &'static HostAllocator,
    /// Whether a bad argument goes to TH's argument handler, with its number, rather than to the
    /// general one. The number means nothing to a caller whose own glue made the call.
    pub numbers_bad_arguments: bool,
    /// Whether a tensor without elements is given an empty storage, rather than none.
    pub empty_tensors_have_storage: bool,
    /// Whether the GC handler runs as storages pile up, and not only when memory runs out.
    pub collects_garbage_early: bool,
}

impl Profile {
    /// What a profile starts from, and what calls from no profile in particular use.
    pub const DEFAULT: Self = Self {
        index_base: 0,
        ambient_stream: Stream::LEGACY,
        reports_faults_late: false,
        host_allocator: || &heap::MALLOC,
        numbers_bad_arguments: true,
        empty_tensors_have_storage: true,
        collects_garbage_early: false,
    };
}

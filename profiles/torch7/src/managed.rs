//! A `THCDeviceAllocator` of managed memory, which the host can read too.

use rekindle_engine::device::memory::DeviceAllocator;
use rekindle_engine::device::memory::allocator::error_code;
use rekindle_engine::device::memory::pinned::{self, HostKind};
use rekindle_engine::device::{Ptr, Queue, Stream};
use std::sync::LazyLock;

extern "C" fn malloc(_context: Ptr, data: &mut Ptr, bytes: isize, stream: Stream) -> i32 {
    let allocate = |queue| pinned::allocate(queue, HostKind::Managed, bytes);
    error_code(Queue::current(stream).and_then(allocate).map(|made| *data = made))
}

extern "C" fn free(_context: Ptr, data: Ptr) -> i32 {
    error_code(pinned::release(HostKind::Managed, data))
}

// SAFETY: the functions have the types that the fields describe.
pub static ALLOCATOR: LazyLock<DeviceAllocator> = LazyLock::new(|| unsafe {
    DeviceAllocator {
        malloc: Ptr::from_raw(malloc as *const ()),
        realloc: Ptr::NULL,
        free: Ptr::from_raw(free as *const ()),
        empty_cache: Ptr::NULL,
        cache_info: Ptr::NULL,
        state: Ptr::NULL,
    }
});

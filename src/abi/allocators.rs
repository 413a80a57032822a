//! The allocators that TH and THC export as data, and the calls that report by `cudaError_t`.

use super::boundary;
use super::types::{THAllocator, THCDeviceAllocator, cudaError_t};
use crate::device::driver::{INVALID_VALUE, peer};
use crate::device::memory::allocator::error_code;
use crate::device::memory::pinned::{self, HostKind};
use crate::device::memory::{Usage, heap, pool};
use crate::device::{Backend, Cx, Profile, Ptr, Stream};
use crate::error::Result;
use std::ffi::c_void;

/// `THDefaultAllocator`
pub const DEFAULT: THAllocator = {
    unsafe extern "C-unwind" fn malloc(context: Ptr, bytes: isize) -> Ptr {
        unsafe { realloc(context, Ptr::NULL, bytes) }
    }
    unsafe extern "C-unwind" fn realloc(_context: Ptr, data: Ptr, bytes: isize) -> Ptr {
        let cx = Cx::of_host(&Profile::DEFAULT, c"THDefaultAllocator");
        unsafe { boundary::call(cx, |_| heap::reallocate(data, bytes)) }
    }
    THAllocator { malloc: Some(malloc), realloc: Some(realloc), free: Some(heap::default_free) }
};

macro_rules! pinned_allocator {
    ($name:literal, $kind:expr) => {{
        unsafe extern "C-unwind" fn malloc(_context: Ptr, bytes: isize) -> Ptr {
            let cx = Cx::ambient(&Profile::DEFAULT, $name);
            unsafe { boundary::call(cx, |cx| pinned::allocate(cx.queue()?, $kind, bytes)) }
        }
        unsafe extern "C-unwind" fn free(_context: Ptr, data: Ptr) {
            let cx = Cx::ambient(&Profile::DEFAULT, $name);
            unsafe { boundary::call(cx, |_| pinned::release($kind, data)) }
        }
        THAllocator { malloc: Some(malloc), realloc: None, free: Some(free) }
    }};
}
pub const PINNED: THAllocator = pinned_allocator!(c"THCudaHostAllocator", HostKind::Pinned);
pub const CACHED: THAllocator = pinned_allocator!(c"THCCachingHostAllocator", HostKind::Cached);
pub const MANAGED: THAllocator = pinned_allocator!(c"THCUVAAllocator", HostKind::Managed);

/// A `THCDeviceAllocator`, in the form that a constant can take.
#[repr(C)]
pub struct IpcAllocator {
    malloc: extern "C" fn(Ptr, Ptr, usize, Stream) -> cudaError_t,
    realloc: Ptr,
    free: extern "C" fn(Ptr, Ptr) -> cudaError_t,
    rest: [Ptr; 3],
}
const _: () = assert!(size_of::<IpcAllocator>() == size_of::<THCDeviceAllocator>());

/// Its context is the number of the device.
pub const IPC: IpcAllocator = {
    extern "C" fn malloc(_: Ptr, _: Ptr, _: usize, _: Stream) -> cudaError_t {
        cudarc::driver::sys::CUresult::CUDA_ERROR_NOT_SUPPORTED as i32
    }
    extern "C" fn free(device: Ptr, data: Ptr) -> cudaError_t {
        let cx = Cx::ambient(&Profile::DEFAULT, c"THCIpcAllocator");
        let gpu = cx.gpu_for("memory shared between processes");
        error_code(gpu.and_then(|_| peer::close_shared_memory(device.address() as i32, data)))
    }
    IpcAllocator { malloc, realloc: Ptr::NULL, free, rest: [Ptr::NULL; 3] }
};

/// What `THCudaHostAlloc` gives under this call's state.
pub fn host_kind(cx: &Cx) -> Result<HostKind> {
    Ok(if cx.state()?.memory.caches_pinned_memory() { HostKind::Cached } else { HostKind::Pinned })
}

/// # Safety
/// The pointer is null or writable.
pub unsafe fn malloc(cx: &Cx, data: *mut *mut c_void, bytes: usize) -> Result<cudaError_t> {
    let allocator = cx.state()?.memory.allocator();
    let Some(data) = (unsafe { data.as_mut() }) else { return Ok(INVALID_VALUE) };
    Ok(error_code(
        allocator.allocate(cx.requester()?, allocator.state, bytes).map(|ptr| *data = ptr.as_mut()),
    ))
}

/// # Safety
/// The pointers are null or writable.
pub unsafe fn memory_info(cx: &Cx, results: &[*mut usize]) -> Result<cudaError_t> {
    let allocator = cx.state()?.memory.allocator();
    if results.iter().any(|result| result.is_null()) {
        return Ok(INVALID_VALUE);
    }
    let store = |sizes: [usize; 3]| {
        results.iter().zip(sizes).for_each(|(result, size)| unsafe { result.write(size) })
    };
    Ok(error_code(cx.queue().and_then(|queue| allocator.memory_info(queue)).map(store)))
}

pub fn usage(device: i32) -> Result<Usage> {
    Backend::get()?.check_device(device).map(|()| pool::usage(device))
}

pub fn free(cx: &Cx, data: Ptr) -> Result<cudaError_t> {
    let allocator = cx.state()?.memory.allocator();
    Ok(error_code(allocator.release(allocator.state, data)))
}

/// The start of the system's allocation that holds this address.
pub fn base_allocation(data: Ptr, bytes: Option<&mut usize>) -> Result<Ptr> {
    let (base, length) = pool::segment_of(data)?;
    if let Some(bytes) = bytes {
        *bytes = length;
    }
    Ok(base)
}

//! The allocators that THC exports as data, and the calls that report by `cudaError_t`.

use super::boundary;
use super::types::{THAllocator, THCDeviceAllocator, cudaError_t};
use crate::device::allocator::{INVALID_VALUE, error_code};
use crate::device::pool::pinned::{self, Sort};
use crate::device::{Backend, Cx, Ptr, Stream, cuda, pool};
use crate::error::Result;
use std::ffi::{CStr, c_void};

macro_rules! host_allocators {
    ($($name:ident: $sort:expr),*) => {$(
        #[unsafe(no_mangle)]
        static $name: THAllocator = {
            const NAME: &CStr = match CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes()) {
                Ok(name) => name,
                Err(_) => unreachable!(),
            };
            unsafe extern "C-unwind" fn malloc(_context: Ptr, bytes: isize) -> Ptr {
                unsafe { boundary::call(Cx::ambient(NAME), |cx| pinned::allocate(cx, $sort, bytes)) }
            }
            unsafe extern "C-unwind" fn free(_context: Ptr, data: Ptr) {
                unsafe { boundary::call(Cx::ambient(NAME), |_| pinned::release($sort, data)) }
            }
            THAllocator { malloc: Some(malloc), realloc: None, free: Some(free) }
        };
    )*};
}
host_allocators!(THCudaHostAllocator: Sort::Pinned, THCCachingHostAllocator: Sort::Cached, THCUVAAllocator: Sort::Managed);

/// The linker may copy the structs into a program, so their addresses are those that it gives for the names.
pub mod linked {
    unsafe extern "C" {
        pub static mut THCudaHostAllocator: super::THAllocator;
        pub static mut THCCachingHostAllocator: super::THAllocator;
        pub static mut THCUVAAllocator: super::THAllocator;
    }
}

/// A `THCDeviceAllocator`, in the form that a constant can take.
#[repr(C)]
struct IpcAllocator {
    malloc: extern "C" fn(Ptr, Ptr, usize, Stream) -> cudaError_t,
    realloc: Ptr,
    free: extern "C" fn(Ptr, Ptr) -> cudaError_t,
    rest: [Ptr; 3],
}
const _: () = assert!(size_of::<IpcAllocator>() == size_of::<THCDeviceAllocator>());

#[unsafe(no_mangle)]
static THCIpcAllocator: IpcAllocator = {
    extern "C" fn malloc(_: Ptr, _: Ptr, _: usize, _: Stream) -> cudaError_t {
        cudarc::driver::sys::CUresult::CUDA_ERROR_NOT_SUPPORTED as i32
    }
    extern "C" fn free(device: Ptr, data: Ptr) -> cudaError_t {
        let gpu = Cx::ambient(c"THCIpcAllocator").gpu_for("memory shared between processes");
        error_code(gpu.and_then(|_| cuda::close_shared_memory(device.0 as i32, data)))
    }
    IpcAllocator { malloc, realloc: Ptr::NULL, free, rest: [Ptr::NULL; 3] }
};

pub fn host_sort(cx: &Cx) -> Result<Sort> {
    Ok(if cx.state()?.caches_pinned_memory() { Sort::Cached } else { Sort::Pinned })
}

pub fn host_allocator(cx: &Cx) -> Result<*mut THAllocator> {
    Ok(match host_sort(cx)? {
        Sort::Cached => &raw mut linked::THCCachingHostAllocator,
        _ => &raw mut linked::THCudaHostAllocator,
    })
}

/// # Safety
/// The pointer is null or writable.
pub unsafe fn malloc(cx: &Cx, data: *mut *mut c_void, bytes: usize) -> Result<cudaError_t> {
    let allocator = cx.state()?.allocator();
    let Some(data) = (unsafe { data.as_mut() }) else { return Ok(INVALID_VALUE) };
    Ok(error_code(allocator.allocate(cx, allocator.state, bytes).map(|ptr| *data = ptr.as_mut())))
}

/// # Safety
/// The pointers are null or writable.
pub unsafe fn memory_info(cx: &Cx, results: &[*mut usize]) -> Result<cudaError_t> {
    let allocator = cx.state()?.allocator();
    if results.iter().any(|result| result.is_null()) {
        return Ok(INVALID_VALUE);
    }
    let store = |sizes: [usize; 3]| {
        results.iter().zip(sizes).for_each(|(result, size)| unsafe { result.write(size) })
    };
    Ok(error_code(cx.queue().and_then(|queue| allocator.memory_info(queue)).map(store)))
}

pub fn usage(device: i32) -> Result<pool::Usage> {
    Backend::get()?.check_device(device).map(|()| pool::usage(device))
}

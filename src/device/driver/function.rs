//! A kernel that is loaded in a context.

use super::api::{check, cuda, fetch};
use super::{GpuInfo, Stream};
use crate::device::base::Ptr;
use crate::error::Result;
use cudarc::driver::sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

#[derive(Clone, Copy)]
pub struct Function {
    handle: Ptr,
    threads: i32,
    /// How many of its blocks the GPU holds at once.
    pub resident_blocks: i64,
}

impl Function {
    /// Loads it into the current context, for good.
    ///
    /// # Safety
    /// The image is a cubin, or PTX that ends in a NUL.
    pub unsafe fn load(image: &[u8], name: &CStr, gpu: &GpuInfo) -> Result<Self> {
        // SAFETY: as the caller promises. The driver checks the rest.
        unsafe {
            let module = fetch(|module| cuda!(cuModuleLoadData(module, image.as_ptr().cast())))?;
            let handle = fetch(|found| cuda!(cuModuleGetFunction(found, module, name.as_ptr())))?;
            // A kernel's launch bound is its block size.
            let threads = fetch(|value| {
                cuda!(cuFuncGetAttribute(value, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, handle))
            })?;
            let per_multiprocessor = fetch(|blocks| {
                cuda!(cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, handle, threads, 0))
            })?;
            let resident_blocks = i64::from(per_multiprocessor) * gpu.multiprocessors;
            Ok(Self { handle: Ptr::of(handle), threads, resident_blocks })
        }
    }

    /// The driver copies the parameters before it returns.
    ///
    /// # Safety
    /// They point to what the kernel takes, and it may use the addresses in them.
    #[inline]
    pub unsafe fn launch(
        &self,
        stream: Stream,
        blocks: u32,
        parameters: &mut [*const c_void],
    ) -> Result {
        let function = self.handle.as_mut();
        let threads = self.threads as u32;
        let parameters = parameters.as_mut_ptr().cast();
        #[rustfmt::skip]
        let status = unsafe {
            cuda!(cuLaunchKernel(
                function, blocks, 1, 1, threads, 1, 1, 0, stream.raw(), parameters, null_mut(),
            ))
        };
        check(status)
    }
}

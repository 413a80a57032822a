//! A kernel that is loaded in a context.

use super::api::{check, cuda, driver_version, fetch};
use super::{GpuInfo, Stream};
use crate::device::base::Ptr;
use crate::error::Result;
use cudarc::driver::sys::CUfunction_attribute::{
    CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, CU_FUNC_ATTRIBUTE_PTX_VERSION,
};
use cudarc::driver::sys::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION;
use cudarc::driver::sys::{CUlaunchAttribute, CUlaunchAttributeValue, CUlaunchConfig};
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

/// The first architecture that has programmatic dependent launch.
const HOPPER: i32 = 90;
/// The first driver that can capture such a launch in a graph.
const CUDA_12_3: i32 = 12030;

#[derive(Clone, Copy)]
pub struct Function {
    handle: Ptr,
    threads: i32,
    starts_early: bool,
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
            let attribute = |which| fetch(|value| cuda!(cuFuncGetAttribute(value, which, handle)));
            // A kernel's launch bound is its block size.
            let threads = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?;
            // This is what it was compiled for, which may be older than the GPU.
            let architecture = attribute(CU_FUNC_ATTRIBUTE_PTX_VERSION)?;
            let starts_early = architecture >= HOPPER && driver_version() >= Some(CUDA_12_3);
            let per_multiprocessor = fetch(|blocks| {
                cuda!(cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, handle, threads, 0))
            })?;
            let resident_blocks = i64::from(per_multiprocessor) * gpu.multiprocessors;
            Ok(Self { handle: Ptr::of(handle), threads, starts_early, resident_blocks })
        }
    }

    /// From Hopper on, the GPU starts the kernel while the one before it in the stream is finishing
    /// (programmatic dependent launch). That closes the gap of about 1 µs between them, and is
    /// cheaper for the host too. Starting it sooner still, by `griddepcontrol.launch_dependents`,
    /// slows whole models. The driver copies the parameters before it returns.
    ///
    /// # Safety
    /// They point to what the kernel takes, and it may use the addresses in them. The kernel begins
    /// with `wait_for_previous_kernel`.
    #[inline]
    pub unsafe fn launch(
        &self,
        stream: Stream,
        blocks: u32,
        parameters: &mut [*const c_void],
    ) -> Result {
        let mut value = CUlaunchAttributeValue { pad: [0; 64] };
        value.programmaticStreamSerializationAllowed = 1;
        let id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION;
        let mut attribute = CUlaunchAttribute { id, pad: [0; 4], value };
        let config = CUlaunchConfig {
            gridDimX: blocks,
            gridDimY: 1,
            gridDimZ: 1,
            blockDimX: self.threads as u32,
            blockDimY: 1,
            blockDimZ: 1,
            sharedMemBytes: 0,
            hStream: stream.raw(),
            attrs: &mut attribute,
            numAttrs: self.starts_early.into(),
        };
        let function = self.handle.as_mut();
        let parameters = parameters.as_mut_ptr().cast();
        check(unsafe { cuda!(cuLaunchKernelEx(&config, function, parameters, null_mut())) })
    }
}

//! The few calls of the CUDA runtime that a caller without one needs, made through the driver.

use super::api::{cuda, fetch};
use super::{Queue, fault};
use crate::error::Result;
use cudarc::driver::sys::{CUdevice_attribute, CUdevice_attribute::*};
use std::ffi::CStr;

/// Integer fields of `cudaDeviceProp`, and the attributes behind them.
const PROPERTIES: [(&CStr, CUdevice_attribute); 21] = [
    (c"canMapHostMemory", CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY),
    (c"clockRate", CU_DEVICE_ATTRIBUTE_CLOCK_RATE),
    (c"computeMode", CU_DEVICE_ATTRIBUTE_COMPUTE_MODE),
    (c"deviceOverlap", CU_DEVICE_ATTRIBUTE_GPU_OVERLAP),
    (c"integrated", CU_DEVICE_ATTRIBUTE_INTEGRATED),
    (c"kernelExecTimeoutEnabled", CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT),
    (c"major", CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
    (c"maxTexture1D", CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH),
    (c"maxTexture1DLinear", CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH),
    (c"maxThreadsPerBlock", CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
    (c"memPitch", CU_DEVICE_ATTRIBUTE_MAX_PITCH),
    (c"minor", CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
    (c"multiProcessorCount", CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
    (c"pciBusID", CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
    (c"pciDeviceID", CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID),
    (c"pciDomainID", CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID),
    (c"regsPerBlock", CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK),
    (c"sharedMemPerBlock", CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
    (c"textureAlignment", CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT),
    (c"totalConstMem", CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY),
    (c"warpSize", CU_DEVICE_ATTRIBUTE_WARP_SIZE),
];

/// The name and the value of a property of the queue's device, or `None` past the last. On the
/// host every value is 0.
pub fn property(queue: Queue, number: usize) -> Result<Option<(&'static CStr, i32)>> {
    let Some(&(name, attribute)) = PROPERTIES.get(number) else { return Ok(None) };
    let Some(gpu) = queue.gpu else { return Ok(Some((name, 0))) };
    // SAFETY: the driver has started, and has this device.
    let value =
        fetch(|value| unsafe { cuda!(cuDeviceGetAttribute(value, attribute, gpu.ordinal)) })?;
    Ok(Some((name, value)))
}

/// Waits for every stream of the queue's device, and reports a bad index that any met.
pub fn synchronize_device(queue: Queue) -> Result {
    queue.check_not_recording()?;
    queue.gpu.map_or_else(|| queue.check_fault(), fault::synchronize_context)
}

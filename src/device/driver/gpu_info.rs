//! The description of a GPU, from which launches are chosen.

use super::api::{check, cuda, device_count, fetch};
use crate::error::Result;
use cudarc::driver::sys::CUdevice_attribute::*;
use std::ffi::{CStr, CString};

#[derive(Clone, Debug, Default)]
pub struct GpuInfo {
    pub name: CString,
    /// The compute capability, as in 90.
    pub architecture: i32,
    pub multiprocessors: i64,
    pub memory_bytes: usize,
}

impl GpuInfo {
    /// Every GPU, without making a context on any. It fails unless the driver has started.
    pub fn all() -> Result<Vec<Self>> {
        (0..device_count()?).map(Self::of_device).collect()
    }

    /// The driver must have started.
    pub(super) fn of_device(ordinal: i32) -> Result<Self> {
        let mut name = [0u8; 256];
        // SAFETY: the driver checks the ordinal, and the name is as long as the call is told.
        unsafe {
            let attribute =
                |which| fetch(|value| cuda!(cuDeviceGetAttribute(value, which, ordinal)));
            check(cuda!(cuDeviceGetName(name.as_mut_ptr().cast(), name.len() as i32, ordinal)))?;
            Ok(Self {
                name: CStr::from_bytes_until_nul(&name).unwrap_or_default().into(),
                architecture: 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
                    + attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
                multiprocessors: attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?.into(),
                memory_bytes: fetch(|bytes| cuda!(cuDeviceTotalMem_v2(bytes, ordinal)))?,
            })
        }
    }
}

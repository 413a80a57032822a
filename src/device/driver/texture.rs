//! Texture objects over linear memory.

use super::api::{cuda, fetch};
use crate::device::base::{DType, Ptr};
use crate::error::Result;
use cudarc::driver::sys::{self, CUarray_format::*};

/// One texel for each element. Half is fetched as a `float`, and Long and Double as an `int2`.
pub fn create(data: Ptr, dtype: DType, count: i64) -> Result<u64> {
    let (format, channels) = match dtype {
        DType::Byte => (CU_AD_FORMAT_UNSIGNED_INT8, 1),
        DType::Char => (CU_AD_FORMAT_SIGNED_INT8, 1),
        DType::Short => (CU_AD_FORMAT_SIGNED_INT16, 1),
        DType::Int => (CU_AD_FORMAT_SIGNED_INT32, 1),
        DType::Long | DType::Double => (CU_AD_FORMAT_SIGNED_INT32, 2),
        DType::Half => (CU_AD_FORMAT_HALF, 1),
        DType::Float => (CU_AD_FORMAT_FLOAT, 1),
    };
    // SAFETY: zero is a value of every field, and the default of those not set here.
    let texture = unsafe {
        let (mut resource, mut reading): (sys::CUDA_RESOURCE_DESC, sys::CUDA_TEXTURE_DESC) =
            std::mem::zeroed();
        resource.resType = sys::CUresourcetype::CU_RESOURCE_TYPE_LINEAR;
        resource.res.linear.devPtr = data.0 as u64;
        resource.res.linear.format = format;
        resource.res.linear.numChannels = channels;
        resource.res.linear.sizeInBytes = count as usize * dtype.bytes();
        reading.flags = sys::CU_TRSF_READ_AS_INTEGER;
        fetch(|texture| cuda!(cuTexObjectCreate(texture, &resource, &reading, std::ptr::null())))
    };
    texture.map_err(|error| {
        let needs = "a texture starts on a multiple of 512 bytes, and has a limited length";
        failure!("{count} elements at {:#x} make no texture ({needs}): {}", data.0, error.message())
    })
}

//! The C types of the exports, under the names that the hand-written headers give them.
#![allow(non_camel_case_types)]

use crate::device::kernels::Scalar;
use crate::device::memory::{DeviceAllocator, HostAllocator};
use crate::device::{DType, Ptr, State};
use crate::tensor::{RawStorage, RawTensor};

pub type THCState = State;
pub type THNNState = std::ffi::c_void;

pub type THCRNGState = crate::device::state::generator::Generators;
pub enum curandStateMtgp32 {}
pub enum cudaDeviceProp {}
pub type THCStream = crate::device::state::stream::RawStream;
pub type RekindleGraph = crate::device::state::graph::Graph;
pub type THCThreadLocal = libc::pthread_key_t;
pub type cudaError_t = i32;
pub type cublasStatus_t = i32;
pub type cusparseStatus_t = i32;
pub type cudaStream_t = crate::device::Stream;
pub type cudaTextureObject_t = u64;
pub type cublasHandle_t = Ptr;
pub type cusparseHandle_t = Ptr;
pub type THAllocator = HostAllocator;
pub type THCDeviceAllocator = DeviceAllocator;
pub type THErrorHandlerFunction = Ptr;
pub type THArgErrorHandlerFunction = Ptr;
pub type THGCFunction = Ptr;
pub type RekindleErrorHandler = Ptr;

macro_rules! aliases {
    ($raw:ty: $($name:ident)*) => {$( pub type $name = $raw; )*};
}
aliases!(RawTensor: THByteTensor THCharTensor THShortTensor THIntTensor THLongTensor THHalfTensor
    THFloatTensor THDoubleTensor THCudaByteTensor THCudaCharTensor THCudaShortTensor THCudaIntTensor
    THCudaLongTensor THCudaHalfTensor THCudaTensor THCudaDoubleTensor);
aliases!(RawStorage: THByteStorage THCharStorage THShortStorage THIntStorage THLongStorage
    THHalfStorage THFloatStorage THDoubleStorage THCudaByteStorage THCudaCharStorage
    THCudaShortStorage THCudaIntStorage THCudaLongStorage THCudaHalfStorage THCudaStorage
    THCudaDoubleStorage);

/// A struct, so it travels in an integer register.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct half(pub u16);
pub type THHalf = half;

impl From<half> for Scalar {
    fn from(value: half) -> Self {
        Self::from_bits(value.0.into(), DType::Half)
    }
}

impl From<Scalar> for half {
    fn from(value: Scalar) -> Self {
        Self(value.to_bits(DType::Half) as u16)
    }
}

#[repr(C)]
pub struct THDescBuff([u8; 64]);

impl THDescBuff {
    /// Text that is too long is cut, and ends in `ellipsis`.
    pub fn new(text: &str, ellipsis: &str) -> Self {
        let mut buffer = [0; 64];
        let text = if text.len() < buffer.len() {
            text
        } else {
            &[&text[..buffer.len() - 1 - ellipsis.len()], ellipsis].concat()
        };
        buffer[..text.len()].copy_from_slice(text.as_bytes());
        Self(buffer)
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct dim3 {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}

impl dim3 {
    pub fn area(self) -> i64 {
        self.x.saturating_mul(self.y).into()
    }

    /// The threads along each axis of a grid of such blocks.
    pub fn times(self, block: Self) -> Self {
        Self {
            x: self.x.saturating_mul(block.x),
            y: self.y.saturating_mul(block.y),
            z: self.z.saturating_mul(block.z),
        }
    }
}

// Only kernels read Kaldi's lists.
pub enum Int32Pair {}
pub enum MatrixElementF {}
pub enum MatrixElementD {}
pub enum CuBlockMatrixData {}
pub enum DenominatorGraphTransition {}

pub use super::generator::{THGenerator, THGeneratorState};
pub use crate::kaldi::MatrixDim;

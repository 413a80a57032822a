//! Rekindle's engine: the operations, kernels and runtime behind the C ABIs of Torch's THC and
//! THCUNN and of Kaldi's CUDA kernels. It exports no symbol; the libraries under `profiles/` do.
//! `docs/architecture.md` is the map.
//!
//! Each module depends only on those below it.

#[macro_use]
pub mod error;

pub mod abi;
pub mod files;
#[forbid(unsafe_code)]
pub mod kaldi;
#[forbid(unsafe_code)]
pub mod nn;
#[forbid(unsafe_code)]
pub mod ops;
#[forbid(unsafe_code)]
pub mod sparse;

pub mod tensor;

pub mod device;

#[cfg(test)]
mod index_base_tests;

/// What an operation usually needs.
pub mod prelude {
    pub use crate::device::kernels::{self as k, Scalar};
    pub use crate::device::{Cx, DType, Functor, Ptr};
    pub use crate::error::Result;
    pub use crate::tensor::{Dims, Foreign, Tensor, View};
}

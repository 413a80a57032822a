//! Kaldi's kernels, of 2016 and of today. Its matrices run on the same drivers as tensors, in our
//! own launch shapes.

pub mod batched_copy;
pub mod blocks;
pub mod chain;
pub mod compression;
pub mod csr;
pub mod elements;
pub mod gather;
pub mod lstm;
pub mod normalize;
pub mod operand;
pub mod pointwise;
pub mod random;
pub mod reduce;
pub mod stream;
mod sums;
pub mod triangles;

pub use operand::MatrixDim;

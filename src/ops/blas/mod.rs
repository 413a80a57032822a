//! Products of vectors and matrices.

pub mod convolution;
pub mod cost;
pub mod gathered;
mod product;
mod split;
mod tensors;

pub use product::{Terms, gemm, outer, scale};
pub use tensors::{addbmm, addmm, addmv, addr, baddbmm, dot};

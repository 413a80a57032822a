//! Kernels that run several maps at once, composed from their functors at run time.
//! `kernels/drivers/gpu/fused.cuh` is their other half.

mod body;
mod kernel_table;
mod launch;
mod source;

pub use body::{Body, OperandUse, Step};
pub use kernel_table::Compile;
pub use launch::FusedLaunch;

/// Older GPUs would copy the whole parameter to local memory in every thread.
pub const LEAST_ARCHITECTURE: i32 = 70;

//! Rough times on a GPU, in µs, by which products and convolutions choose among their methods.
//! The constants were measured on an H100, and are scaled to other GPUs by their multiprocessors.

use crate::device::FloatMath;
use crate::device::GpuInfo;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// What one more kernel costs when it has little to do.
pub const LAUNCH: f64 = 3.5;
/// The same for a call of cuBLAS or cuDNN.
pub const LIBRARY_CALL: f64 = 7.0;

// What a multiprocessor does in a µs.
const BYTES: f64 = 20e3;
const FLOAT_MULTIPLY_ADDS: f64 = 190e3;

pub fn memory_time(gpu: &GpuInfo, bytes: f64) -> f64 {
    bytes / (BYTES * gpu.multiprocessors as f64)
}

/// `count` products of an m x k and a k x n matrix.
#[derive(Clone, Copy, Debug)]
pub struct ProductSize {
    pub count: i64,
    pub m: i64,
    pub n: i64,
    pub k: i64,
}

/// How many times faster than plain Float a library multiplies and adds.
pub fn speedup(gpu: &GpuInfo, dtype: DType, math: FloatMath) -> f64 {
    match (dtype, gpu.architecture) {
        (DType::Half, 70..) => 10.0,
        (DType::Float, 80..) if math == FloatMath::Tf32 => 5.0,
        (DType::Double, 80 | 90 | 100) => 0.8,
        (DType::Double, 60 | 70) => 0.5,
        (DType::Double, _) => 1.0 / 32.0,
        _ => 1.0,
    }
}

impl ProductSize {
    /// A library works in whole tiles, so a thin product costs as much as a thicker one.
    pub fn arithmetic_time(&self, gpu: &GpuInfo, speedup: f64) -> f64 {
        const LEAST_SIDE: i64 = 32;
        const LEAST_DEPTH: i64 = 8;
        let whole = |extent: i64, unit: i64| div_ceil(extent, unit) as f64 * unit as f64;
        let padded =
            whole(self.m, LEAST_SIDE) * whole(self.n, LEAST_SIDE) * whole(self.k, LEAST_DEPTH);
        self.count as f64 * padded / (FLOAT_MULTIPLY_ADDS * speedup * gpu.multiprocessors as f64)
    }
}

/// The time of work whose arithmetic and memory traffic overlap, though never wholly.
pub fn overlapped(arithmetic: f64, memory: f64) -> f64 {
    arithmetic.hypot(memory)
}

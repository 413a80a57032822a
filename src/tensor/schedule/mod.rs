//! Choosing a driver's variant, grid and arguments. All of it is a pure function of the operands'
//! walks and the description of the GPU, which is `None` for the host, so it is tested without one.

pub mod items;
pub mod map;
pub mod reduce;
pub mod scan;
#[cfg(test)]
mod tests;

/// The threads of a warp.
const WARP: i64 = 32;
/// Threads that keep one multiprocessor busy.
const THREADS_PER_MULTIPROCESSOR: i64 = 1024;

pub fn div_ceil(a: i64, b: i64) -> i64 {
    (a + b - 1) / b
}

/// The exponent of the least power of two that is at least `n`.
fn log2_ceil(n: i64) -> u32 {
    (n.max(1) as u64).next_power_of_two().trailing_zeros()
}

//! TH's arithmetic on logarithms. Its approximations are part of what callers get.

use crate::error::Result;

pub const LOG_TWO_PI: f64 = 1.837_877_066_409_345_6;
/// What stands for the logarithm of 0.
pub const LOG_ZERO: f64 = -f64::MAX;

/// A term whose logarithm is this far below the other's, a ratio of about 1e-8, is dropped.
const NEGLIGIBLE: f64 = -18.42;

/// `log(exp(larger) + sign * exp(smaller))`
fn combine(larger: f64, smaller: f64, sign: f64) -> f64 {
    let difference = smaller - larger;
    if difference < NEGLIGIBLE { larger } else { larger + (sign * difference.exp()).ln_1p() }
}

pub fn add(a: f64, b: f64) -> f64 {
    if a < b { combine(b, a, 1.0) } else { combine(a, b, 1.0) }
}

pub fn subtract(a: f64, b: f64) -> Result<f64> {
    if a < b {
        return Err(invalid!("log_a, {a}, is less than log_b, {b}, so the difference is negative"));
    }
    Ok(if a == b { LOG_ZERO } else { combine(a, b, -1.0) })
}

/// About `exp(-x)`, for `x` that is not negative: Taylor's polynomial for `exp(x / 8)`, to the
/// power of -8.
pub fn exp_minus_approx(x: f64) -> f64 {
    const ZERO_FROM: f64 = 13.0;
    /// The highest power's first, with the digits that TH keeps.
    const COEFFICIENTS: [f64; 5] = [1.017_252_6e-5, 3.255_208_3e-4, 1.0 / 128.0, 1.0 / 8.0, 1.0];
    if x >= ZERO_FROM || x.is_nan() {
        return 0.0;
    }
    let root = COEFFICIENTS.into_iter().fold(0.0, |sum, coefficient| coefficient + x * sum);
    root.powi(8).recip()
}

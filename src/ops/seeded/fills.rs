//! Distributions with one independent draw for each element, and permutations.

use super::draws::Draws;
use super::twister::{check_gamma_shape, check_probability};
use crate::device::base::vector;
use crate::prelude::*;

impl Draws<'_> {
    /// From 0 to the greatest integer up to which the type holds them all.
    pub fn full_range(&mut self, out: &View) -> Result {
        // The divisors are constants, which makes the remainders cheap.
        const FLOATS: u64 = (1 << f32::MANTISSA_DIGITS) + 1;
        const DOUBLES: u64 = (1 << f64::MANTISSA_DIGITS) + 1;
        let mask = out.dtype.finite_range().1.integer;
        match out.dtype {
            DType::Float => self.fill(out, |g| Ok((g.word() % FLOATS) as f32)),
            DType::Double => self.fill(out, |g| Ok((g.two_words() % DOUBLES) as f64)),
            DType::Long => self.fill(out, |g| Ok(g.two_words() as i64 & mask)),
            _ => self.fill(out, |g| Ok((g.word() as i64 & mask) as i32)),
        }
    }

    /// Integers from `low` up to but not including `high`.
    pub fn integers(&mut self, out: &View, low: i64, high: i64) -> Result {
        ensure!(low < high, "there is no integer from {low} up to but not including {high}");
        let range = high.abs_diff(low);
        let is_wide = out.dtype == DType::Long || out.dtype.is_float();
        if is_wide && range > u32::MAX.into() {
            self.fill(out, |g| Ok(low.wrapping_add_unsigned(g.two_words() % range)))
        } else {
            self.fill(out, |g| Ok(low.wrapping_add_unsigned(g.word() % range)))
        }
    }

    pub fn uniform(&mut self, out: &View, a: f64, b: f64) -> Result {
        if out.dtype == DType::Double {
            return self.fill(out, |g| Ok(g.uniform() * (b - a) + a));
        }
        let (a, b) = (a as f32, b as f32);
        self.fill(out, |g| Ok(g.uniform_float() * (b - a) + a))
    }

    pub fn geometric(&mut self, out: &View, p: f64) -> Result {
        self.fill(out, |g| g.geometric(p))
    }

    pub fn bernoulli(&mut self, out: &View, p: f64) -> Result {
        self.fill(out, |g| g.bernoulli(p).map(u8::from))
    }

    pub fn bernoulli_each(&mut self, out: &View, probabilities: &View) -> Result {
        self.check_range(probabilities, check_probability)?;
        self.fill_from(out, probabilities, |g, p| g.bernoulli(p).map(u8::from))
    }

    pub fn exponential(&mut self, out: &View, rate: f64) -> Result {
        self.fill(out, |g| Ok(g.exponential(rate)))
    }

    pub fn cauchy(&mut self, out: &View, median: f64, scale: f64) -> Result {
        self.fill(out, |g| Ok(g.cauchy(median, scale)))
    }

    pub fn log_normal(&mut self, out: &View, mean: f64, deviation: f64) -> Result {
        self.fill(out, |g| g.normal(mean, deviation).map(f64::exp))
    }

    /// A draw that rounds to 0 becomes the type's least normal number.
    pub fn gamma(&mut self, result: &Tensor, shapes: &View) -> Result {
        self.check_range(shapes, check_gamma_shape)?;
        let out = result.resize(self.cx, &shapes.size)?;
        let positive = |x: f64| match shapes.dtype {
            DType::Float if x as f32 == 0.0 => f32::MIN_POSITIVE.into(),
            _ if x == 0.0 => f64::MIN_POSITIVE,
            _ => x,
        };
        self.fill_from(&out, shapes, |g, shape| g.gamma(shape).map(positive))
    }

    /// RReLU's slopes. A positive input has the slope 1, and takes no draw.
    pub fn leaky_slopes(&mut self, out: &View, input: &View, lower: f64, upper: f64) -> Result {
        let rounded = |x: f64| if out.dtype == DType::Float { f64::from(x as f32) } else { x };
        let (lower, upper) = (rounded(lower), rounded(upper));
        self.fill_from(out, input, |g, x| {
            Ok(if x <= 0.0 { g.uniform() * (upper - lower) + lower } else { 1.0 })
        })
    }

    /// The numbers from 0 to `count - 1`, by a forward Fisher-Yates shuffle.
    pub fn permutation(&mut self, result: &Tensor, count: i64) -> Result {
        ensure!(count > 0, "the length {count} is not positive");
        let length = count as usize;
        let mut numbers = vector::with_capacity(length)?;
        numbers.extend(0..count);
        let out = result.resize(self.cx, &[count])?;
        for i in 0..length - 1 {
            numbers.swap(i, i + self.twister.word() as usize % (length - i));
        }
        self.cx.upload(&out, &numbers)
    }
}

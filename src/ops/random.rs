//! Filling tensors with random numbers. Elements take their draws in row-major order, whatever the
//! strides.

use crate::prelude::*;
use k::{COUNTERS_PER_ITEM, ITEMS_PER_RUN};
use std::borrow::Cow;

/// About how many element steps a counter costs on the host.
const COUNTER_COST: i64 = 32;
/// The random bytes that one Philox counter gives.
const COUNTER_BYTES: u64 = 16;
/// Integers are drawn from 32 bits while at most this many of the 2^32 values (1 in 256) are
/// rejected, and otherwise from 64.
const MAX_REJECTED_WORDS: u64 = 1 << 24;
/// A saved state is far smaller. This only keeps a wrong tensor from being copied whole.
const MAX_STATE_BYTES: i64 = 1 << 30;

/// Runs a functor that takes `bytes` random bytes for each element of `out`. `inputs` are the
/// contiguous tensors that it reads.
pub(super) fn draw<F: Functor>(
    cx: &Cx,
    types: impl Into<k::Types>,
    out: &View,
    inputs: &[&View],
    bytes: usize,
    functor: impl FnOnce(k::Draws) -> F,
) -> Result {
    let counters = (out.count() as u64).div_ceil(COUNTER_BYTES / bytes as u64);
    let items =
        counters.div_ceil((COUNTERS_PER_ITEM * ITEMS_PER_RUN) as u64) as i64 * ITEMS_PER_RUN as i64;
    cx.writing_packed(out, inputs, |out| {
        let draws =
            k::Draws { philox: cx.reserve_counters(counters)?, out: out.ptr(), count: out.count() };
        cx.each(types, &functor(draws), items, COUNTER_COST * COUNTERS_PER_ITEM as i64)
    })
}

/// [`draw`], for a functor whose draws are as wide as its arithmetic type.
fn fill<F: Functor>(cx: &Cx, out: &View, functor: impl FnOnce(k::Draws) -> F) -> Result {
    draw(cx, out.dtype, out, &[], out.dtype.bytes().max(4), functor)
}

/// `nextafter`: the value of a floating type just above or below a finite one.
fn next_after(dtype: DType, value: f64, above: bool) -> f64 {
    let magnitude = Scalar::from(value.abs()).to_bits(dtype);
    let positive = if value == 0.0 { above } else { value > 0.0 };
    let outwards = positive == above;
    let next = Scalar::from_bits(if outwards { magnitude + 1 } else { magnitude - 1 }, dtype).wide;
    if positive { next } else { -next }
}

/// The nearest value of a floating type.
fn rounded(dtype: DType, value: f64) -> f64 {
    Scalar::from_bits(Scalar::from(value).to_bits(dtype), dtype).wide
}

/// Fills a floating view with values in [a, b). The upper bound never appears, even after rounding.
pub fn uniform(cx: &Cx, out: &View, a: f64, b: f64) -> Result {
    let dtype = out.dtype;
    let (low, high) = if a <= b { (a, b) } else { (b, a) };
    let (start, end) = (rounded(dtype, low), rounded(dtype, high));
    let fits =
        [start, end, rounded(dtype.sum_type(), high - low)].iter().all(|value| value.is_finite());
    ensure!(fits, "the range from {a:e} to {b:e} does not fit in {dtype}");
    let greatest = next_after(dtype, end, false).max(start);
    let least = if start < low { next_after(dtype, start, true).min(greatest) } else { start };
    let [low, width, least, greatest] = [low, high - low, least, greatest].map(Scalar::from);
    fill(cx, out, |draws| k::DrawUniform { draws, low, width, least, greatest })
}

pub fn normal(cx: &Cx, out: &View, mean: f64, deviation: f64) -> Result {
    fill(cx, out, |draws| k::DrawNormal { draws, mean: mean.into(), deviation: deviation.into() })
}

/// One value for all elements, or one for each.
#[derive(Clone, Copy)]
pub enum Parameter<'a> {
    Same(f64),
    Each(&'a View),
}

impl<'a> Parameter<'a> {
    fn view(self) -> Option<&'a View> {
        if let Self::Each(view) = self { Some(view) } else { None }
    }

    /// The scalar, and a contiguous array that is empty if the scalar applies.
    fn packed(self, cx: &Cx, dtype: DType) -> Result<(Scalar, Cow<'a, View>)> {
        Ok(match self {
            Self::Same(value) => (value.into(), Cow::Owned(View::empty(dtype))),
            Self::Each(view) => (0.into(), cx.packed_as(dtype, view)?),
        })
    }
}

/// The result takes the size of the first parameter that is a tensor.
pub fn normal_each(cx: &Cx, result: &Tensor, mean: Parameter, deviation: Parameter) -> Result {
    let first = mean.view().or(deviation.view()).expect("a parameter that is a tensor");
    deviation.view().map_or(Ok(()), |deviations| first.check_same_count(deviations))?;
    let (mean, means) = mean.packed(cx, first.dtype)?;
    let (deviation, deviations) = deviation.packed(cx, first.dtype)?;
    let out = result.resize(cx, &first.size)?;
    draw(cx, out.dtype, &out, &[&means, &deviations], out.dtype.sum_type().bytes(), |draws| {
        k::DrawNormalEach {
            draws,
            mean,
            deviation,
            means: means.ptr(),
            deviations: deviations.ptr(),
        }
    })
}

/// `mean` and `deviation` are those of the logarithm.
pub fn log_normal(cx: &Cx, out: &View, mean: f64, deviation: f64) -> Result {
    fill(cx, out, |draws| k::DrawLogNormal {
        draws,
        mean: mean.into(),
        deviation: deviation.into(),
    })
}

pub fn exponential(cx: &Cx, out: &View, rate: f64) -> Result {
    ensure!(rate > 0.0, "the rate {rate} is not positive");
    let least = next_after(out.dtype, 0.0, true).into();
    fill(cx, out, |draws| k::DrawExponential { draws, mean: rate.recip().into(), least })
}

pub fn cauchy(cx: &Cx, out: &View, median: f64, scale: f64) -> Result {
    fill(cx, out, |draws| k::DrawCauchy { draws, median: median.into(), scale: scale.into() })
}

pub fn bernoulli(cx: &Cx, out: &View, probability: Parameter) -> Result {
    match probability {
        Parameter::Same(p) => {
            ensure!((0.0..=1.0).contains(&p), "the probability {p} is not between 0 and 1")
        }
        Parameter::Each(probabilities) => out.check_same_count(probabilities)?,
    }
    let real = if probability.view().unwrap_or(out).dtype == DType::Double {
        DType::Double
    } else {
        DType::Float
    };
    let (probability, probabilities) = probability.packed(cx, real)?;
    let functor =
        |draws| k::DrawBernoulli { draws, probability, probabilities: probabilities.ptr() };
    draw(cx, (out.dtype, real), out, &[&probabilities], real.bytes(), functor)
}

/// The number of tries up to the first success, or the type's greatest value if that is less.
pub fn geometric(cx: &Cx, out: &View, p: f64) -> Result {
    ensure!(p > 0.0 && p <= 1.0, "the probability {p} is not above 0 and at most 1");
    let scale = (-p).ln_1p().recip().into();
    let (_, greatest) = out.dtype.finite_range();
    fill(cx, out, |draws| k::DrawGeometric { draws, scale, greatest })
}

/// Integers in [low, high). A floating type rounds within that range, and an integer type wraps.
pub fn integers(cx: &Cx, out: &View, low: i64, high: i64) -> Result {
    ensure!(low < high, "max must be greater than min, but min is {low} and max is {high}");
    integers_from(cx, out, low, high.abs_diff(low))
}

/// Integers from 0 to the type's greatest or, in a floating type, to 2^(mantissa digits), below
/// which every integer is exact.
pub fn full_range(cx: &Cx, out: &View) -> Result {
    let greatest = match out.dtype {
        DType::Half => 1 << half::f16::MANTISSA_DIGITS,
        DType::Float => 1 << f32::MANTISSA_DIGITS,
        DType::Double => 1 << f64::MANTISSA_DIGITS,
        whole => whole.finite_range().1.integer as u64,
    };
    integers_from(cx, out, 0, greatest + 1)
}

/// The least and the greatest value of a floating type from `first` to `last`, both included.
fn values_between(dtype: DType, first: i64, last: i64) -> Result<[f64; 2]> {
    let [mut least, mut greatest] = [first, last].map(|end| rounded(dtype, end as f64));
    let fits = least.is_finite() && greatest.is_finite();
    ensure!(fits, "the whole numbers from {first} to {last} do not fit in {dtype}");
    if (least as i128) < first.into() {
        least = next_after(dtype, least, true);
    }
    if greatest as i128 > last.into() {
        greatest = next_after(dtype, greatest, false);
    }
    ensure!(least <= greatest, "{dtype} holds none of the whole numbers from {first} to {last}");
    Ok([least, greatest])
}

fn integers_from(cx: &Cx, out: &View, low: i64, range: u64) -> Result {
    let [least, greatest] = match out.dtype.is_float() {
        true => values_between(out.dtype, low, low.wrapping_add_unsigned(range - 1))?,
        false => [0.0; 2],
    };
    let (word, threshold) = match (1 << 32) % range {
        threshold if range < 1 << 32 && threshold <= MAX_REJECTED_WORDS => (DType::Int, threshold),
        _ => (DType::Long, range.wrapping_neg() % range),
    };
    draw(cx, (out.dtype, word), out, &[], word.bytes(), |draws| k::DrawInteger {
        draws,
        low,
        range,
        threshold,
        least: least.into(),
        greatest: greatest.into(),
    })
}

/// Writes the current device's generator to a host Byte tensor.
pub fn save_state(cx: &Cx, saved: &Tensor) -> Result {
    let bytes = cx.generator()?.save();
    let host = Cx::of_host(cx.profile, cx.symbol);
    host.upload(&saved.resize(&host, &[bytes.len() as i64])?, &bytes)
}

pub fn restore_state(cx: &Cx, saved: &View) -> Result {
    ensure!(
        saved.count() <= MAX_STATE_BYTES,
        "{} bytes are too many for a random number state",
        saved.count()
    );
    cx.generator()?.restore(&Cx::of_host(cx.profile, cx.symbol).download(saved)?)
}

//! Evenly spaced values.

use crate::prelude::*;

/// Whether a range includes its end, if a step lands exactly on it.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Included,
    Excluded,
}

/// The arguments of `range` and `arange`.
#[derive(Clone, Copy)]
pub struct Range {
    pub start: Scalar,
    pub stop: Scalar,
    pub step: Scalar,
    pub end: End,
}

/// Fills the result with a function of the position. A result that has `count` elements already
/// keeps its shape.
fn tabulate(cx: &Cx, functor: &dyn Functor, result: &Tensor, count: i64) -> Result {
    let output = match result.view() {
        Ok(view) if view.count() == count => view,
        _ => result.resize(cx, &[count])?,
    };
    cx.map(output.dtype, functor, &[&output, &View::positions(&[count], &[1])?])
}

fn spacing(first: Scalar, last: Scalar, count: i64) -> Result<k::EvenSpacing> {
    let (first, last) = (first.wide, last.wide);
    ensure!(
        count > 1 || count == 1 && first == last,
        "{count} points cannot run from {first} to {last}"
    );
    let steps = count - 1;
    // Halving both ends keeps their distance from overflowing.
    let step = match last - first {
        distance if distance.is_finite() => distance / steps as f64,
        _ => (last / 2.0 - first / 2.0) / steps as f64 * 2.0,
    };
    Ok(k::EvenSpacing { first, last, step, steps })
}

pub fn linspace(cx: &Cx, result: &Tensor, first: Scalar, last: Scalar, count: i64) -> Result {
    tabulate(cx, &k::Linspace { points: spacing(first, last, count)? }, result, count)
}

/// From 10^first to 10^last.
pub fn logspace(cx: &Cx, result: &Tensor, first: Scalar, last: Scalar, count: i64) -> Result {
    let exponents = spacing(first, last, count)?;
    let [first, last] = [first, last].map(|exponent| 10f64.powf(exponent.wide));
    tabulate(cx, &k::Logspace { exponents, first, last }, result, count)
}

pub fn range(cx: &Cx, result: &Tensor, range: Range) -> Result {
    let Range { start, stop, step, .. } = range;
    ensure!(step.wide != 0.0, "the step is zero");
    let count = match result.dtype() {
        dtype if dtype.is_float() => floating_count(dtype, range),
        _ => integer_count(range),
    };
    let problem = if count < 1 { "has no elements" } else { "is too long" };
    let count = i64::try_from(count).ok().filter(|&count| count > 0);
    let count = count.ok_or_else(|| {
        invalid!(
            "the range from {} to {} in steps of {} {problem}",
            start.wide,
            stop.wide,
            step.wide
        )
    })?;
    tabulate(cx, &k::Ramp { start, step }, result, count)
}

fn integer_count(Range { start, stop, step, end }: Range) -> i128 {
    let [start, stop, step] = [start, stop, step].map(|number| i128::from(number.integer));
    ((stop - start) * step.signum() - i128::from(end == End::Excluded)).div_euclid(step.abs()) + 1
}

/// Arguments that are exact floats are divided in float, so that ten steps of 0.1f reach 1. That
/// holds while the count is small enough to be exact in float.
fn floating_count(dtype: DType, Range { start, stop, step, end }: Range) -> i128 {
    let are_floats = dtype != DType::Double
        && [start, stop, step].iter().all(|number| f64::from(number.narrow) == number.wide);
    let steps = match (stop.narrow - start.narrow) / step.narrow {
        steps if are_floats && steps.abs() < 1.0 / f32::EPSILON => steps.into(),
        _ => (stop.wide - start.wide) / step.wide,
    };
    (if end == End::Included { steps.floor() + 1.0 } else { steps.ceil() }) as i128
}

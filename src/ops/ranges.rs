//! Evenly spaced values.

use crate::prelude::*;

/// Whether a range holds its end, when a step lands on it.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Included,
    Excluded,
}

/// Fills the result with a function of the position. It keeps its shape if it has that many elements.
fn tabulate(cx: &Cx, functor: &dyn Functor, result: &Tensor, count: i64) -> Result {
    let output = match result.view() {
        Ok(view) if view.count() == count => view,
        _ => result.resize(cx, &[count])?,
    };
    cx.map(output.dtype, functor, &[&output, &View::positions(&[count], &[1])?])
}

fn spacing(first: Scalar, last: Scalar, count: i64) -> Result<f64> {
    let (first, last) = (first.wide, last.wide);
    ensure!(
        count > 1 || count == 1 && first == last,
        "{count} points cannot run from {first} to {last}"
    );
    Ok(if count == 1 { 0.0 } else { (last - first) / (count - 1) as f64 })
}

pub fn linspace(cx: &Cx, result: &Tensor, first: Scalar, last: Scalar, count: i64) -> Result {
    tabulate(
        cx,
        &k::Ramp { start: first, step: spacing(first, last, count)?.into() },
        result,
        count,
    )
}

pub fn logspace(cx: &Cx, result: &Tensor, first: Scalar, last: Scalar, count: i64) -> Result {
    tabulate(
        cx,
        &k::DecadeRamp { start: first.wide, step: spacing(first, last, count)? },
        result,
        count,
    )
}

pub fn range(
    cx: &Cx,
    result: &Tensor,
    start: Scalar,
    stop: Scalar,
    step: Scalar,
    end: End,
) -> Result {
    ensure!(step.wide != 0.0, "the step is zero");
    let count = match result.dtype() {
        dtype if dtype.is_float() => floating_count(dtype, [start, stop, step], end),
        _ => integer_count([start, stop, step], end),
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

fn integer_count(numbers: [Scalar; 3], end: End) -> i128 {
    let [start, stop, step] = numbers.map(|number| i128::from(number.integer));
    ((stop - start) * step.signum() - i128::from(end == End::Excluded)).div_euclid(step.abs()) + 1
}

/// Floats are divided as floats, so that ten steps of 0.1f reach 1, for as long as a float can count the steps.
fn floating_count(dtype: DType, numbers: [Scalar; 3], end: End) -> i128 {
    let [start, stop, step] = numbers;
    let are_floats = dtype != DType::Double
        && numbers.iter().all(|number| f64::from(number.narrow) == number.wide);
    let steps = match (stop.narrow - start.narrow) / step.narrow {
        steps if are_floats && steps.abs() < 1.0 / f32::EPSILON => steps.into(),
        _ => (stop.wide - start.wide) / step.wide,
    };
    (if end == End::Included { steps.floor() + 1.0 } else { steps.ceil() }) as i128
}

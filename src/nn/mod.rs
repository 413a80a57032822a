//! THCUNN's layers.

pub mod activation;
pub mod batch_norm;
mod channels;
pub mod connection_table;
pub mod convolution;
pub mod embedding;
pub mod linear;
pub mod loss;
pub mod planar;
pub mod recurrent;
pub mod response_norm;
pub mod softmax;
pub mod temporal_subsampling;
pub mod thnn;

use crate::prelude::*;
use crate::tensor::layout::Shape;

fn check_size(name: &str, x: &View, size: &[i64]) -> Result {
    ensure!(*x.size == *size, "`{name}` has the size {}, but {} is needed", x.shape(), Shape(size));
    Ok(())
}

/// A view reshaped to the size of `model`, which must have as many elements.
fn shaped_like(cx: &Cx, view: &View, model: &View) -> Result<View> {
    model.check_same_count(view)?;
    reshaped(cx, view, &model.size)
}

/// Copies the elements only if their strides do not allow the new shape.
fn reshaped(cx: &Cx, view: &View, size: &[i64]) -> Result<View> {
    view.reshape(size).or_else(|_| cx.duplicate(view)?.reshape(size))
}

/// Adds `scale` times the sums of `x` over some of its dimensions to `total`.
fn add_sums(cx: &Cx, total: &View, scale: Scalar, x: &View, over: &[usize]) -> Result {
    let sums = cx.scratch(x.dtype.sum_type(), &total.size)?;
    cx.reduce(x.dtype, &k::Sum { mean: false }, over, &[x], &[&sums])?;
    cx.map(x.dtype, &k::Accumulate { scale }, &[total, &sums])
}

/// Checks that an optional bias, in any shape, has an element for each output.
fn check_bias(name: &str, bias: Option<&View>, outputs: i64) -> Result {
    let count = bias.map_or(outputs, |bias| bias.count());
    ensure!(count == outputs, "`{name}` has {count} elements, but there are {outputs} outputs");
    Ok(())
}

/// Whether an elementwise kernel may write `result` while it reads `input`: the two are disjoint,
/// or are the same elements in the same order.
fn is_safe_in_place(result: &View, input: &View) -> bool {
    !result.may_overlap(input) || result.coincides_with(input)
}

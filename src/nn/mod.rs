//! THCUNN's layers.

pub mod activation;
pub mod batch_norm;
mod channels;
pub mod convolution;
pub mod embedding;
pub mod loss;
pub mod planar;
pub mod recurrent;
pub mod response_norm;
pub mod softmax;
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

/// Whether an elementwise kernel may write `result` while it reads `input`: the two are disjoint,
/// or are the same elements in the same order.
fn is_safe_in_place(result: &View, input: &View) -> bool {
    !result.may_overlap(input) || result.coincides_with(input)
}

//! Torch7's adaptive max pooling. Its windows are rounded in float arithmetic, and its indices are
//! `2 x` the output's size: the row within each window, and then the column.

use super::planes::{Planes, plane_of, to_dims};
use crate::prelude::*;
use crate::tensor::Shape;

/// What the search for an input's outputs costs, in element steps.
const BACKWARD_COST: i64 = 64;

struct Geometry {
    vertical: k::RoundedAxis,
    horizontal: k::RoundedAxis,
    output: Dims,
    indices: Dims,
}

impl Geometry {
    fn new(input: &View, plane: &[i64]) -> Result<Self> {
        let input_plane = plane_of(input, 2)?;
        // This checks that every extent is positive, and fits an `i32`.
        let output = Planes::new(&input.size, plane)?.output;
        let [vertical, horizontal] = [0, 1]
            .map(|a| k::RoundedAxis { inputs: input_plane[a] as i32, outputs: plane[a] as i32 });
        let indices = [2].into_iter().chain(output.iter().copied()).collect();
        Ok(Self { vertical, horizontal, output, indices })
    }
}

/// `plane` is the output's height and width.
pub fn max(cx: &Cx, input: &View, plane: [i32; 2], output: &Tensor, indices: &Tensor) -> Result {
    let geometry = Geometry::new(input, &to_dims(&plane))?;
    let input = cx.packed(input)?;
    let output = output.resize(cx, &geometry.output)?;
    let indices = indices.resize(cx, &geometry.indices)?;
    cx.writing_packed(&output, &[&input], |output| {
        cx.writing_packed(&indices, &[&input], |indices| {
            let functor = k::RoundedMaxPool {
                vertical: geometry.vertical,
                horizontal: geometry.horizontal,
                input: input.ptr(),
                output: output.ptr(),
                rows: indices.ptr(),
                columns: indices.select(0, 1)?.ptr(),
                index_base: cx.index_base(),
            };
            cx.each(input.dtype, &functor, output.count(), 8 + input.count() / output.count())
        })
    })
}

pub fn max_backward(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    indices: &View,
    grad_input: &Tensor,
) -> Result {
    let geometry = Geometry::new(input, plane_of(grad_output, 2)?)?;
    ensure!(
        grad_output.size == geometry.output && indices.size == geometry.indices,
        "gradOutput and indices have the sizes {} and {}, but need {} and {}",
        grad_output.shape(),
        indices.shape(),
        Shape(&geometry.output),
        Shape(&geometry.indices)
    );
    let grad_output = cx.packed(grad_output)?;
    let indices = cx.packed(indices)?;
    cx.writing_packed(&grad_input.resize(cx, &input.size)?, &[&grad_output], |grad_input| {
        let functor = k::RoundedMaxPoolBackward {
            vertical: geometry.vertical,
            horizontal: geometry.horizontal,
            grad_output: grad_output.ptr(),
            grad_input: grad_input.ptr(),
            rows: indices.ptr(),
            columns: indices.select(0, 1)?.ptr(),
            fault: cx.fault()?,
            index_base: cx.index_base(),
        };
        cx.each(input.dtype, &functor, grad_input.count(), BACKWARD_COST)
    })
}

//! im2col and col2im. A sample's columns have a row for each kernel position of each channel, and
//! a column for each output position.

use super::window::{Planes, Window, for_kernels, size_like};
use crate::device::vendor::convolution::Geometry;
use crate::prelude::*;
use crate::tensor::layout::{Shape, checked_count};

/// Columns of batch x rows x positions. The samples lie side by side in each row, so that they also
/// form one wide matrix.
pub fn new_columns(cx: &Cx, dtype: DType, batch: i64, rows: i64, positions: i64) -> Result<View> {
    cx.scratch(dtype, &[rows, batch, positions])?.transpose(0, 1)
}

/// The host copies whole runs. Half goes by positions there too, since its sums are kept in float.
fn goes_by_runs(cx: &Cx, dtype: DType) -> Result<bool> {
    Ok(dtype != DType::Half && cx.gpu_info()?.is_none())
}

/// Fills columns, which have unit stride along the positions, from a packed input.
pub fn unfold(cx: &Cx, g: &Geometry, input: &View, columns: &View, first_position: i64) -> Result {
    if goes_by_runs(cx, input.dtype)? {
        let width = columns.size[2];
        let functor = k::UnfoldRow {
            columns: columns.ptr(),
            input: input.ptr(),
            sliding: for_kernels(g),
            samples: k::Divider::new(columns.size[0]),
            channels: g.in_channels,
            first_position,
            width,
            sample_stride: columns.stride[0],
            row_stride: columns.stride[1],
        };
        return cx.each(input.dtype, &functor, columns.size[0] * columns.size[1], width);
    }
    let functor = k::Unfold {
        columns: columns.ptr(),
        input: input.ptr(),
        sliding: for_kernels(g),
        width: k::Divider::new(columns.size[2]),
        channels: k::Divider::new(g.in_channels),
        first_position,
        sample_stride: columns.stride[0],
        row_stride: columns.stride[1],
    };
    cx.each(input.dtype, &functor, columns.count() / g.kernel_size(), g.kernel_size())
}

/// The reverse, into an input of batch x channels x positions, whose samples are each packed.
pub fn fold(cx: &Cx, g: &Geometry, columns: &View, input: &View, bias: Ptr) -> Result {
    if goes_by_runs(cx, input.dtype)? {
        let functor = k::FoldPlane {
            input: input.ptr(),
            columns: columns.ptr(),
            bias,
            sliding: for_kernels(g),
            samples: k::Divider::new(input.size[0]),
            input_stride: input.stride[0],
            sample_stride: columns.stride[0],
            row_stride: columns.stride[1],
        };
        let planes = input.size[0] * input.size[1];
        return cx.each(input.dtype, &functor, planes, g.kernel_size() * g.output_size());
    }
    let functor = k::Fold {
        input: input.ptr(),
        columns: columns.ptr(),
        bias,
        unrounded: columns.dtype != input.dtype,
        sliding: for_kernels(g),
        channels: k::Divider::new(input.size[1]),
        input_stride: input.stride[0],
        sample_stride: columns.stride[0],
        row_stride: columns.stride[1],
    };
    cx.each(input.dtype, &functor, input.count(), g.kernel_size())
}

pub fn im2col(cx: &Cx, window: Window, input: &View, columns: &Tensor) -> Result {
    let Planes { batch, channels, size } = Planes::of("input", input, 2)?;
    let axes = window.over(size)?;
    let g = Geometry { batch, in_channels: channels, out_channels: 1, groups: 1, axes };
    let rows = checked_count(&[channels, g.kernel_size()])?;
    let input = cx.packed(input)?;
    let columns = columns.resize(cx, &size_like(&input, 2, rows, &[g.output_size()]))?;
    cx.writing_packed(&columns, &[&input], |columns| {
        unfold(cx, &g, &input, &columns.reshape(&[batch, rows, g.output_size()])?, 0)
    })
}

pub fn col2im(cx: &Cx, window: Window, columns: &View, result: &Tensor, plane: [i32; 2]) -> Result {
    let Planes { batch, channels: rows, size: width } = Planes::of("input", columns, 1)?;
    let plane = plane.map(i64::from);
    let axes = window.over(&plane)?;
    let g = Geometry { batch, in_channels: 1, out_channels: 1, groups: 1, axes };
    let (kernel_size, positions) = (g.kernel_size(), g.output_size());
    ensure!(
        rows % kernel_size == 0 && width == [positions],
        "the columns have the size {}, but planes of size {} need a multiple of {kernel_size} rows \
         of {positions}",
        columns.shape(),
        Shape(&plane)
    );
    let channels = rows / kernel_size;
    let columns = cx.packed(columns)?;
    let result = result.resize(cx, &size_like(&columns, 1, channels, &plane))?;
    cx.writing_packed(&result, &[&columns], |result| {
        let result = result.reshape(&[batch, channels, g.input_size()])?;
        fold(cx, &g, &columns.reshape(&[batch, rows, positions])?, &result, Ptr::NULL)
    })
}

//! Convolution as a matrix product with the image's windows, laid out as columns; and that layout as a layer.

use super::job::{Job, Sharing};
use super::window::{Window, like, parts, sliding};
use crate::device::vendor::convolution::{Geometry, Unknown, WORKSPACE};
use crate::ops::blas::gemm;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;
use crate::tensor::layout::{Shape, checked_count};

/// Fills columns of samples x rows x windows, which have unit stride along the windows, from a packed image.
fn unfold(cx: &Cx, g: &Geometry, image: &View, columns: &View, first_window: i64) -> Result {
    let functor = k::Unfold {
        columns: columns.ptr(),
        image: image.ptr(),
        sliding: sliding(g),
        width: k::Divider::new(columns.size[2]),
        channels: k::Divider::new(g.channels),
        first_window,
        sample_stride: columns.stride[0],
        row_stride: columns.stride[1],
    };
    cx.each(image.dtype, &functor, columns.count() / g.taps(), g.taps())
}

/// The reverse, into an image of samples x channels x pixels, whose samples are each packed.
fn fold(cx: &Cx, g: &Geometry, columns: &View, image: &View, bias: Ptr) -> Result {
    let functor = k::Fold {
        image: image.ptr(),
        columns: columns.ptr(),
        bias,
        unrounded: columns.dtype != image.dtype,
        sliding: sliding(g),
        channels: k::Divider::new(image.size[1]),
        image_stride: image.stride[0],
        sample_stride: columns.stride[0],
        row_stride: columns.stride[1],
    };
    cx.each(image.dtype, &functor, image.count(), g.taps())
}

pub fn im2col(cx: &Cx, window: Window, image: &View, columns: &Tensor) -> Result {
    let (samples, channels, plane) = parts("input", image, 2)?;
    let g = Geometry { samples, channels, filters: 1, axes: window.over(plane)? };
    let (rows, image) = (checked_count(&[channels, g.taps()])?, cx.packed(image)?);
    cx.writing_packed(
        &columns.resize(cx, &like(&image, 2, rows, &[g.windows()]))?,
        &[&image],
        |columns| unfold(cx, &g, &image, &columns.reshape(&[samples, rows, g.windows()])?, 0),
    )
}

pub fn col2im(cx: &Cx, window: Window, columns: &View, image: &Tensor, plane: [i32; 2]) -> Result {
    let ((samples, rows, width), plane) = (parts("input", columns, 1)?, plane.map(i64::from));
    let g = Geometry { samples, channels: 1, filters: 1, axes: window.over(&plane)? };
    let (size, taps, windows) = (columns.shape(), g.taps(), g.windows());
    ensure!(
        rows % taps == 0 && width == [windows],
        "the columns have the size {size}, but planes of size {} need a multiple of {taps} rows of {windows}",
        Shape(&plane)
    );
    let columns = cx.packed(columns)?;
    cx.writing_packed(
        &image.resize(cx, &like(&columns, 1, rows / taps, &plane))?,
        &[&columns],
        |image| {
            let image = image.reshape(&[samples, rows / taps, g.pixels()])?;
            fold(cx, &g, &columns.reshape(&[samples, rows, windows])?, &image, Ptr::NULL)
        },
    )
}

/// The most elements in a piece of work. The rest of the workspace is for the copies that a product may make.
fn budget(job: &Job) -> i64 {
    WORKSPACE / 4 / job.image.dtype.sum_type().bytes() as i64
}

/// Whether the workspace holds the least piece, which for an unknown image is one channel's columns.
pub fn fits(job: &Job) -> bool {
    job.unknown != Unknown::Image
        || job.geometry.taps().saturating_mul(job.geometry.windows()) <= 4 * budget(job)
}

/// The first and the length of each run, for as few and as equal runs of at most `most` as cover `count`.
fn runs(count: i64, most: i64) -> impl Iterator<Item = (i64, i64)> {
    let length = div_ceil(count, div_ceil(count, most.max(1)));
    (0..count).step_by(length as usize).map(move |first| (first, length.min(count - first)))
}

/// Takes as many samples at once as the workspace holds, and a sample that is too large in parts.
pub fn run(cx: &Cx, job: &Job) -> Result {
    let g = &job.geometry;
    let mut whole = job.clone();
    if job.unknown == Unknown::Weight {
        whole.weight = cx.packed_as(job.weight.dtype.sum_type(), &job.weight)?.into_owned();
    }
    let windows_at_once = budget(job) / (g.channels * g.taps() + g.filters);
    for (first, count) in runs(g.samples, windows_at_once / g.windows()) {
        let piece = whole.samples(first, count)?;
        match job.unknown {
            Unknown::Image => to_image(cx, &piece)?,
            _ => from_image(cx, &piece, windows_at_once)?,
        }
    }
    if job.unknown == Unknown::Weight { cx.copy(&job.weight, &whole.weight) } else { Ok(()) }
}

/// Samples x rows x windows. The samples lie side by side in each row, so that they also form one wide matrix.
fn new_columns(cx: &Cx, dtype: DType, samples: i64, rows: i64, windows: i64) -> Result<View> {
    cx.scratch(dtype, &[rows, samples, windows])?.transpose(0, 1)
}

/// Features or columns as a batch of matrices: one for each sample, or for each window if that has its own weights.
fn batch(job: &Job, view: &View) -> Result<View> {
    if job.sharing == Sharing::Local { view.transpose(0, 2) } else { Ok(view.clone()) }
}

fn from_image(cx: &Cx, job: &Job, windows_at_once: i64) -> Result {
    let (g, beta) = (&job.geometry, i32::from(job.bias.is_some()));
    job.spread_bias()?.map_or(Ok(()), |bias| cx.copy(&job.features, &bias))?;
    for (first, count) in runs(g.windows(), windows_at_once) {
        let columns = new_columns(cx, job.image.dtype, g.samples, g.channels * g.taps(), count)?;
        unfold(cx, g, &job.image, &columns, first)?;
        let (columns, features) =
            (batch(job, &columns)?, batch(job, &job.features.narrow(2, first, count)?)?);
        let weight = if job.sharing == Sharing::Local {
            &job.weight.narrow(0, first, count)?
        } else {
            &job.weight
        };
        match job.unknown {
            Unknown::Weight => {
                gemm(cx, weight, 1, job.scale, &features, &columns.transpose(1, 2)?)?
            }
            _ => gemm(cx, &features, beta, 1, weight, &columns)?,
        }
    }
    Ok(())
}

/// Parts are runs of channels here, so that each pixel is summed, and rounded, once.
fn to_image(cx: &Cx, job: &Job) -> Result {
    let (g, last) = (&job.geometry, job.weight.dims() - 1);
    for (first, count) in runs(g.channels, budget(job) / g.taps() / g.windows()) {
        let rows = count * g.taps();
        let columns = new_columns(cx, job.image.dtype.sum_type(), g.samples, rows, g.windows())?;
        let weight = job.weight.narrow(last, first * g.taps(), rows)?.transpose(last - 1, last)?;
        gemm(cx, &batch(job, &columns)?, 0, 1, &weight, &batch(job, &job.features)?)?;
        let bias = job.bias.map(|bias| bias.reshape(&[-1])?.narrow(0, first, count)).transpose()?;
        let bias = bias.as_ref().map_or(Ptr::NULL, View::ptr);
        fold(cx, g, &columns, &job.image.narrow(1, first, count)?, bias)?;
    }
    Ok(())
}

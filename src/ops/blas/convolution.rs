//! THC's `conv2D*`: products of matrices whose elements are images, and are multiplied by
//! convolving them.

use super::product::contract;
use crate::prelude::*;

/// How kernels move over an image.
#[derive(Clone, Copy)]
pub struct Sliding {
    /// Down and across.
    strides: [i64; 2],
    full: bool,
    flipped: bool,
}

impl Sliding {
    /// `kind` is `v` (valid) or `f` (full), then `x` (cross-correlation) or `c` (convolution).
    pub fn new(strides: [i64; 2], kind: &[u8]) -> Result<Self> {
        check_strides(strides)?;
        let &[extent @ (b'v' | b'f'), order @ (b'x' | b'c'), ..] = kind else {
            return Err(invalid!(
                "the type is \"{}\"; it may be vx, vc, fx or fc",
                kind.escape_ascii()
            ));
        };
        let full = extent == b'f';
        Ok(Self { strides, full, flipped: full == (order == b'x') })
    }

    fn axes(self, input: &View, kernels: &View) -> Result<[k::Conv2dAxis; 2]> {
        let axis = |d: usize| {
            let (length, kernel, stride) =
                (image_size(input)[d], image_size(kernels)[d], self.strides[d]);
            let output = if self.full {
                let output =
                    (length - 1).checked_mul(stride).and_then(|last| last.checked_add(kernel));
                output.ok_or_else(|| {
                    invalid!(
                        "the stride {stride} is too large for images of size {}",
                        input.shape()
                    )
                })?
            } else {
                ensure!(
                    kernel <= length,
                    "kernels of size {} do not fit images of size {}",
                    kernels.shape(),
                    input.shape()
                );
                (length - kernel) / stride + 1
            };
            Ok(k::Conv2dAxis { output: k::Divider::new(output), input: length, kernel, stride })
        };
        Ok([axis(0)?, axis(1)?])
    }
}

fn image_size(view: &View) -> &[i64] {
    &view.size[view.dims() - 2..]
}

fn check_strides(strides: [i64; 2]) -> Result {
    ensure!(
        strides.iter().all(|&stride| stride > 0),
        "the strides {strides:?} are not both positive"
    );
    Ok(())
}

pub(in crate::ops) fn check_dims(
    input: &View,
    input_dims: usize,
    kernels: &View,
    kernel_dims: usize,
) -> Result {
    ensure!(
        (input.dims(), kernels.dims()) == (input_dims, kernel_dims),
        "the input needs {input_dims} dimensions and the kernels {kernel_dims}, \
         but the sizes are {} and {}",
        input.shape(),
        kernels.shape()
    );
    Ok(())
}

/// Sizes a result, and gives the factor for what it holds: 0 if its count has changed.
pub(in crate::ops) fn sized(
    cx: &Cx,
    result: &Tensor,
    size: &[i64],
    beta: Scalar,
) -> Result<(View, Scalar)> {
    let (count, output) = (result.view()?.count(), result.resize(cx, size)?);
    let beta = if output.count() == count { beta } else { 0.into() };
    Ok((output, beta))
}

/// `conv2Dmv` and `conv2Dmm`, whose inputs have 3 and 4 dimensions. The kernels are outputs x
/// inputs x rows x columns.
pub fn convolve(
    cx: &Cx,
    result: &Tensor,
    beta: Scalar,
    [input, kernels]: [&View; 2],
    dims: usize,
    how: Sliding,
) -> Result {
    check_dims(input, dims, kernels, 4)?;
    ensure!(
        input.size[dims - 3] == kernels.size[1],
        "kernels of size {} do not suit the planes of an input of size {}",
        kernels.shape(),
        input.shape()
    );
    slide(cx, result, beta, [input, kernels, &View::empty(input.dtype)], kernels.size[1], how)
}

/// `conv2Dmap`, which adds to its result. For each output plane, `table` has `fan_in` pairs of an
/// input plane and a kernel.
pub fn convolve_by_table(
    cx: &Cx,
    result: &Tensor,
    [input, kernels, table]: [&View; 3],
    fan_in: i64,
    how: Sliding,
) -> Result {
    check_dims(input, 3, kernels, 3)?;
    let count = kernels.size[0];
    ensure!((1..=count).contains(&fan_in), "the fan-in {fan_in} does not suit {count} kernels");
    let pairs = count / fan_in * fan_in;
    ensure!(
        table.count() / 2 >= pairs,
        "a table of size {} does not hold {pairs} pairs",
        table.shape()
    );
    slide(cx, result, 1.into(), [input, kernels, table], fan_in, how)
}

fn slide(
    cx: &Cx,
    result: &Tensor,
    beta: Scalar,
    operands: [&View; 3],
    fan_in: i64,
    how: Sliding,
) -> Result {
    let [input, kernels, table] = operands;
    let [rows, columns] = how.axes(input, kernels)?;
    let (kernel_count, planes) =
        (kernels.count() / (rows.kernel * columns.kernel), input.dims() - 3);
    let size = [
        &input.size[..planes],
        &[kernel_count / fan_in, rows.output.divisor, columns.output.divisor],
    ]
    .concat();
    let (input, kernels, table) = (cx.packed(input)?, cx.packed(kernels)?, cx.packed(table)?);
    let (output, beta) = sized(cx, result, &size, beta)?;
    cx.updating_packed(&output, &[&input, &kernels, &table], |output| {
        let functor = k::Conv2d {
            output: output.ptr(),
            input: input.ptr(),
            kernels: kernels.ptr(),
            table: table.ptr(),
            rows,
            columns,
            output_planes: k::Divider::new(size[planes]),
            input_planes: input.size[planes],
            kernel_count,
            fan_in,
            beta,
            fault: cx.fault()?,
            full: how.full,
            flipped: how.flipped,
        };
        cx.each(output.dtype, &functor, output.count(), fan_in * rows.kernel * columns.kernel)
    })
}

/// `conv2DRevger` and `conv2DRevgerm`, whose operands have 3 and 4 dimensions: every input plane
/// correlated with every kernel, whose taps are `strides` apart, and summed over the batch. That is
/// the gradient of [`convolve`]'s kernels.
pub fn correlate_pairs(
    cx: &Cx,
    result: &Tensor,
    [beta, alpha]: [Scalar; 2],
    [input, kernels]: [&View; 2],
    dims: usize,
    strides: [i64; 2],
) -> Result {
    check_dims(input, dims, kernels, dims)?;
    check_strides(strides)?;
    let batched = |view: &View| if dims == 3 { view.unsqueeze(0) } else { Ok(view.clone()) };
    let (x, w) = (batched(input)?, batched(kernels)?);
    let [height, width] =
        [0, 1].map(|d| x.size[2 + d] - (w.size[2 + d] - 1).saturating_mul(strides[d]));
    ensure!(
        x.size[0] == w.size[0] && height > 0 && width > 0,
        "kernels of size {} with strides {strides:?} do not fit an input of size {}",
        kernels.shape(),
        input.shape()
    );
    // The result's four dimensions, then the batch and the kernel's two.
    let size = [w.size[1], x.size[1], height, width, x.size[0], w.size[2], w.size[3]];
    let [down, across] =
        [0, 1].map(|d| x.stride[2 + d].saturating_mul(strides[d].min(x.size[2 + d])));
    let x =
        x.restrided(&size, &[0, x.stride[1], x.stride[2], x.stride[3], x.stride[0], down, across])?;
    let w = w.restrided(&size, &[w.stride[1], 0, 0, 0, w.stride[0], w.stride[2], w.stride[3]])?;
    let (output, beta) = sized(cx, result, &size[..4], beta)?;
    contract(cx, &output, beta, alpha, &x, &w)
}

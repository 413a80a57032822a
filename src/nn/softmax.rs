//! Softmax and its logarithm, along any dimension.

use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

#[derive(Clone, Copy, PartialEq)]
pub enum Softmax {
    Plain,
    Log,
}

impl Softmax {
    /// The views have one size and any strides, and may overlap.
    pub fn forward(self, cx: &Cx, output: &View, input: &View, dim: usize) -> Result {
        let logarithm = self == Self::Log;
        if let Some(rows) = as_rows(cx, output, &[input], dim, logarithm)? {
            let kernels: Kernels = [
                &k::SoftmaxByOneThread { rows },
                &k::SoftmaxByElements { rows },
                &k::SoftmaxBy4 { rows },
                &k::SoftmaxBy32 { rows },
                &k::SoftmaxBy256 { rows },
                &k::SoftmaxBy1024 { rows },
            ];
            return launch(cx, input.dtype, &rows, 1, kernels);
        }
        let (top, norm) = (summaries(cx, input, dim)?, summaries(cx, input, dim)?);
        cx.reduce(input.dtype, &k::SoftmaxSummary { logarithm }, &[dim], &[input], &[&top, &norm])?;
        let operands = [output, input, &top.expand(&input.size)?, &norm.expand(&input.size)?];
        cx.map(input.dtype, &k::SoftmaxApply { logarithm }, &operands)
    }

    /// The views are as for [`Self::forward`].
    pub fn backward(
        self,
        cx: &Cx,
        grad_input: &View,
        output: &View,
        grad_output: &View,
        dim: usize,
    ) -> Result {
        let (logarithm, dtype) = (self == Self::Log, output.dtype);
        if let Some(rows) = as_rows(cx, grad_input, &[output, grad_output], dim, logarithm)? {
            let kernels: Kernels = [
                &k::SoftmaxBackwardByOneThread { rows },
                &k::SoftmaxBackwardByElements { rows },
                &k::SoftmaxBackwardBy4 { rows },
                &k::SoftmaxBackwardBy32 { rows },
                &k::SoftmaxBackwardBy256 { rows },
                &k::SoftmaxBackwardBy1024 { rows },
            ];
            return launch(cx, dtype, &rows, 2, kernels);
        }
        let total = summaries(cx, output, dim)?;
        cx.reduce(
            dtype,
            &k::SoftmaxBackwardSummary { logarithm },
            &[dim],
            &[output, grad_output],
            &[&total],
        )?;
        let operands = [grad_input, output, grad_output, &total.expand(&output.size)?];
        cx.map(dtype, &k::SoftmaxBackwardApply { logarithm }, &operands)
    }

    pub fn update_output(self, cx: &Cx, input: &View, output: &Tensor, dim: i64) -> Result {
        let dim = input.dim(dim)?;
        self.forward(cx, &output.resize(cx, &input.size)?, input, dim)
    }

    pub fn update_grad_input(
        self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        output: &View,
        dim: i64,
    ) -> Result {
        let (dim, grad_output) = (output.dim(dim)?, super::shaped_like(cx, grad_output, output)?);
        self.backward(cx, &grad_input.resize(cx, &output.size)?, output, &grad_output, dim)
    }
}

/// Room for one unrounded value for each slice.
fn summaries(cx: &Cx, view: &View, dim: usize) -> Result<View> {
    let mut size = view.size.clone();
    size[dim] = 1;
    cx.scratch(view.dtype.sum_type(), &size)
}

/// Checks the operands, and describes them for the GPU's row kernels if those suit them.
fn as_rows(
    cx: &Cx,
    result: &View,
    inputs: &[&View],
    dim: usize,
    logarithm: bool,
) -> Result<Option<k::SoftmaxRows>> {
    /// A block for each row leaves much of the card idle when rows are few, which matters once they are this long.
    const LONG: i64 = 1 << 15;
    inputs.iter().try_for_each(|input| result.check_same_size(input))?;
    let length = result.size[result.dim(dim)?];
    let (count, Some(gpu)) = (result.count() / length, cx.gpu_info()?) else { return Ok(None) };
    let is_safe =
        !result.may_overlap_itself() && inputs.iter().all(|input| super::is_in_step(result, input));
    if !is_safe || length > 1 << 30 || length > LONG && count < gpu.multiprocessors / 2 {
        return Ok(None);
    }

    let mut rows = k::SoftmaxRows { count, length: length as i32, logarithm, ..Default::default() };
    for (i, view) in [result].iter().chain(inputs).enumerate() {
        cx.check_holds(&[view])?;
        let Some(&[pitch, 1]) =
            view.transpose(dim, view.dims() - 1)?.strides_as(&[count, length]).as_deref()
        else {
            return Ok(None);
        };
        (rows.first[i], rows.pitch[i]) = (view.ptr(), pitch);
    }
    Ok(Some(rows))
}

/// The row kernels of one pass, and the threads that share a row in each.
type Kernels<'a> = [&'a dyn Functor; 6];
const LANES: [i64; 6] = [1, 4, 4, 32, 256, 1024];

fn launch(cx: &Cx, dtype: DType, rows: &k::SoftmaxRows, inputs: i64, kernels: Kernels) -> Result {
    let packs = i64::from(rows.length) * dtype.bytes() as i64 / 16;
    let threads_to_fill = cx.gpu_info()?.map_or(0, |gpu| gpu.multiprocessors * 256);
    // The fewest threads that hold half of a row, or more if the card has room for them and they have work.
    let suffices = |lanes: i64| {
        2 * lanes * k::SOFTMAX_PACKS as i64 >= packs * inputs
            && (lanes * rows.count >= threads_to_fill || 2 * lanes >= packs)
    };
    let in_packs = || (2..LANES.len()).find(|&i| suffices(LANES[i])).unwrap_or(LANES.len() - 1);
    let choice = match rows.length {
        0..=4 => 0,
        5..=16 => 1,
        _ => in_packs(),
    };
    let rows_in_block = (k::SOFTMAX_THREADS as i64 / LANES[choice]).max(1);
    cx.blocks(dtype, kernels[choice], div_ceil(rows.count, rows_in_block))
}

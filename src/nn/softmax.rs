//! Softmax and its logarithm, along any dimension.

use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// With a block for each row, few rows leave much of the GPU idle. Above this length the reduce
/// driver, which can split a row among blocks, is then faster.
const LONG_ROW: i64 = 1 << 15;
/// The row kernels index in 32 bits.
const MAX_ROW: i64 = 1 << 30;
/// The longest rows that go to a single thread, and the longest that are loaded without packs.
const MAX_ONE_THREAD_ROW: i32 = 4;
const MAX_UNPACKED_ROW: i32 = 16;
/// The threads that keep one multiprocessor busy.
const BUSY_THREADS: i64 = 256;
const PACK_BYTES: i64 = 16;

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
        let max = per_slice(cx, input, dim)?;
        let norm = per_slice(cx, input, dim)?;
        let statistics = k::SoftmaxStatistics { logarithm };
        cx.reduce(input.dtype, &statistics, &[dim], &[input], &[&max, &norm])?;
        let operands = [output, input, &max.expand(&input.size)?, &norm.expand(&input.size)?];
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
        let logarithm = self == Self::Log;
        let dtype = output.dtype;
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
        let total = per_slice(cx, output, dim)?;
        let sum = k::SoftmaxBackwardSum { logarithm };
        cx.reduce(dtype, &sum, &[dim], &[output, grad_output], &[&total])?;
        let operands = [grad_input, output, grad_output, &total.expand(&output.size)?];
        cx.map(dtype, &k::SoftmaxBackwardApply { logarithm }, &operands)
    }

    /// [`Self::forward`], into a result that it sizes.
    pub fn update_output(self, cx: &Cx, input: &View, output: &Tensor, dim: i64) -> Result {
        let dim = input.dim(dim)?;
        self.forward(cx, &output.resize(cx, &input.size)?, input, dim)
    }

    /// [`Self::backward`], into a result that it sizes.
    pub fn update_grad_input(
        self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        output: &View,
        dim: i64,
    ) -> Result {
        let dim = output.dim(dim)?;
        let grad_output = super::shaped_like(cx, grad_output, output)?;
        self.backward(cx, &grad_input.resize(cx, &output.size)?, output, &grad_output, dim)
    }
}

/// A temporary with one value, in the arithmetic type, for each slice along `dim`.
fn per_slice(cx: &Cx, view: &View, dim: usize) -> Result<View> {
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
    inputs.iter().try_for_each(|input| result.check_same_size(input))?;
    let length = result.size[result.dim(dim)?];
    let count = result.count() / length;
    let Some(gpu) = cx.gpu_info()? else { return Ok(None) };
    let is_safe = !result.may_overlap_itself()
        && inputs.iter().all(|input| super::is_safe_in_place(result, input));
    let idles = length > LONG_ROW && count < gpu.multiprocessors / 2;
    if !is_safe || length > MAX_ROW || idles {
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
        rows.first[i] = view.ptr();
        rows.pitch[i] = pitch;
    }
    Ok(Some(rows))
}

/// The row kernels of one pass, in the order of [`LANES`].
type Kernels<'a> = [&'a dyn Functor; 6];
/// The threads that share a row in each kernel.
const LANES: [i64; 6] = [1, 4, 4, 32, 256, 1024];
const ONE_THREAD: usize = 0;
const UNPACKED: usize = 1;
const FIRST_PACKED: usize = 2;

fn launch(cx: &Cx, dtype: DType, rows: &k::SoftmaxRows, inputs: i64, kernels: Kernels) -> Result {
    let packs = i64::from(rows.length) * dtype.bytes() as i64 / PACK_BYTES;
    let threads_to_fill = cx.gpu_info()?.map_or(0, |gpu| gpu.multiprocessors * BUSY_THREADS);
    // A row's threads must hold at least half of it in registers. More are used while the GPU is
    // not full and each still gets more than two packs.
    let suffices = |lanes: i64| {
        2 * lanes * k::SOFTMAX_PACKS as i64 >= packs * inputs
            && (lanes * rows.count >= threads_to_fill || 2 * lanes >= packs)
    };
    let choice = if rows.length <= MAX_ONE_THREAD_ROW {
        ONE_THREAD
    } else if rows.length <= MAX_UNPACKED_ROW {
        UNPACKED
    } else {
        (FIRST_PACKED..LANES.len()).find(|&i| suffices(LANES[i])).unwrap_or(LANES.len() - 1)
    };
    let rows_in_block = (k::SOFTMAX_THREADS as i64 / LANES[choice]).max(1);
    cx.blocks(dtype, kernels[choice], div_ceil(rows.count, rows_in_block))
}

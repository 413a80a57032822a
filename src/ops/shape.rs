//! Making tensors from sizes, from other tensors, and from their diagonals.

use crate::error::Position;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;
use crate::tensor::{Shape, layout};

/// Inputs of up to this many elements are concatenated in batches even an element at a time, since
/// a launch for each would take longer than its copy.
const MAX_BATCHED_INPUT: i64 = 1 << 16;
/// The element steps that finding and copying one word takes.
const CAT_COST: i64 = 8;

pub fn filled(cx: &Cx, result: &Tensor, size: &[i64], value: i32) -> Result {
    cx.fill(&result.resize(cx, size)?, value)
}

/// Copies `x` into a result of another size with the same count.
pub fn reshape(cx: &Cx, result: &Tensor, x: &View, size: &[i64]) -> Result {
    let count = layout::checked_count(layout::until_end(size))?;
    ensure!(
        count == x.count(),
        "a tensor of size {} cannot be reshaped to {}",
        x.shape(),
        Shape(size)
    );
    cx.copy(&result.resize(cx, size)?, x)
}

/// Concatenates the non-empty inputs along `dim`, or along their last dimension if it is `None`.
pub fn concatenate(cx: &Cx, result: &Tensor, inputs: &[View], dim: Option<i64>) -> Result {
    ensure!(!inputs.is_empty(), "there are no tensors to join");
    ensure!(
        dim.is_none_or(|dim| dim >= 0),
        "dimension {} is out of range",
        Position(dim.unwrap_or_default())
    );
    let parts = Vec::from_iter(inputs.iter().filter(|x| x.dims() > 0));
    let Some(first) = parts.first() else { return result.resize(cx, &[]).map(drop) };
    let dim = first.dim(dim.unwrap_or(first.dims() as i64 - 1))?;
    let mut size = first.size.clone();
    size[dim] = 0;
    for part in &parts {
        part.check_same_size_but(first, dim)?;
        size[dim] = size[dim]
            .checked_add(part.size[dim])
            .ok_or_else(|| invalid!("the joined tensor is too large"))?;
    }
    cx.check_holds(&parts)?;
    let output = result.resize(cx, &size)?;
    cx.writing_apart(&output, &parts, |output| join(cx, output, &parts, dim))
}

/// Neighbouring inputs that are packed go in one launch, and each of the others in its own.
fn join(cx: &Cx, output: &View, parts: &[&View], dim: usize) -> Result {
    let inner: i64 = output.size[dim + 1..].iter().product();
    let is_aligned = |view: &View| {
        let row_bytes = view.size[dim] * inner * view.bytes();
        (view.ptr().address() | row_bytes as usize).is_multiple_of(k::CAT_WIDEST_WORD)
    };
    let is_packed = output.is_contiguous();
    let has_wide_words =
        cx.gpu_info()?.is_some() && is_aligned(output) && parts.iter().all(|part| is_aligned(part));
    let is_batched = |part: &View| {
        is_packed && part.is_contiguous() && (has_wide_words || part.count() <= MAX_BATCHED_INPUT)
    };
    let mut start = 0;
    let runs = parts.chunk_by(|a, b| is_batched(a) && is_batched(b));
    for batch in runs.flat_map(|run| run.chunks(k::CAT_BATCH)) {
        let length = batch.iter().map(|part| part.size[dim]).sum();
        let target = output.narrow(dim, start, length)?;
        start += length;
        if let [only] = batch {
            cx.copy(&target, only)?;
            continue;
        }
        let word = if has_wide_words { k::CAT_WIDEST_WORD as i64 / output.bytes() } else { 1 };
        let mut inputs = [k::CatInput::default(); k::CAT_BATCH];
        let mut end = 0;
        for (input, part) in inputs.iter_mut().zip(batch) {
            end += part.size[dim] * inner / word;
            *input = k::CatInput { data: part.ptr(), end };
        }
        let functor = k::CatBatch {
            result: target.ptr(),
            result_width: output.size[dim] * inner / word,
            width: k::Divider::new(end),
            mean_width: k::Divider::new(div_ceil(end, batch.len() as i64)),
            count: batch.len() as i32,
            is_wide: has_wide_words,
            inputs,
        };
        cx.each(output.dtype.bits_type(), &functor, target.count() / word, CAT_COST)?;
    }
    Ok(())
}

fn check_matrix(x: &View) -> Result {
    ensure!(x.dims() == 2, "a matrix is needed, but the size is {}", x.shape());
    Ok(())
}

/// Copies the diagonals from `first` to `last`, and zeroes the rest. The main diagonal is 0, and
/// those above it are positive.
pub fn band(cx: &Cx, result: &Tensor, x: &View, first: i64, last: i64) -> Result {
    check_matrix(x)?;
    cx.check_holds(&[x])?;
    let operands = [&result.resize(cx, &x.size)?, x, &View::positions(&x.size, &[-1, 1])?];
    cx.map(x.dtype.bits_type(), &k::KeepDiagonals { first, last }, &operands)
}

/// A view of one diagonal, which is empty if the matrix has no such diagonal.
pub fn diagonal(x: &View, number: i64) -> Result<View> {
    check_matrix(x)?;
    let dim = usize::from(number > 0);
    let skipped = number.saturating_abs();
    if skipped >= x.size[dim] {
        return Ok(View::empty(x.dtype));
    }
    let corner = x.narrow(dim, skipped, x.size[dim] - skipped)?;
    let length = corner.size[0].min(corner.size[1]);
    corner.restrided(&[length], &[x.stride[0].wrapping_add(x.stride[1])])
}

/// A matrix's diagonal as a vector, or a vector as the diagonal of a square matrix.
pub fn diag(cx: &Cx, result: &Tensor, x: &View, number: i64) -> Result {
    ensure!(
        matches!(x.dims(), 1 | 2),
        "a vector or a matrix is needed, but the size is {}",
        x.shape()
    );
    cx.check_holds(&[x])?;
    if x.dims() == 2 {
        let values = diagonal(x, number)?;
        return cx.copy(&result.resize(cx, &values.size)?, &values);
    }
    let side = x.size[0].saturating_add(number.saturating_abs());
    cx.writing_apart(&result.resize(cx, &[side, side])?, &[x], |output| {
        cx.fill(output, 0)?;
        cx.copy(&diagonal(output, number)?, x)
    })
}

/// An identity matrix, which is square unless `columns` is positive.
pub fn eye(cx: &Cx, result: &Tensor, rows: i64, columns: i64) -> Result {
    ensure!(rows > 0, "the number of rows, {rows}, is not positive");
    let output = result.resize(cx, &[rows, if columns > 0 { columns } else { rows }])?;
    cx.fill(&output, 0)?;
    cx.fill(&diagonal(&output, 0)?, 1)
}

pub fn trace(cx: &Cx, x: &View) -> Result<Scalar> {
    super::reduce::total(cx, &k::Sum { mean: false }, &[&diagonal(x, 0)?])
}

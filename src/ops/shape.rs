//! Making tensors from sizes, from other tensors, and from their diagonals.

use crate::error::Position;
use crate::prelude::*;
use crate::tensor::{Shape, layout};

/// Inputs of up to this many elements are concatenated in batches, since a launch for each would
/// take longer than its copy.
const MAX_BATCHED_INPUT: i64 = 16384;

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

fn join(cx: &Cx, output: &View, parts: &[&View], dim: usize) -> Result {
    let rows = output.size[..dim].iter().product();
    let inner: i64 = output.size[dim + 1..].iter().product();
    let mut small = Vec::new();
    let mut start = 0;
    for part in parts {
        if part.count() <= MAX_BATCHED_INPUT && part.is_contiguous() && output.is_contiguous() {
            let width = k::Divider::new(part.size[dim] * inner);
            small.push(k::CatInput { data: part.ptr(), width, column: start * inner });
        } else {
            cx.copy(&output.narrow(dim, start, part.size[dim])?, part)?;
        }
        start += part.size[dim];
    }
    small.chunks(k::CAT_BATCH).try_for_each(|batch| {
        let inputs = std::array::from_fn(|i| batch.get(i).copied().unwrap_or_default());
        let longest = batch.iter().map(|part| rows * part.width.divisor).max().unwrap_or(0);
        let functor = k::CatBatch { result: output.ptr(), rows, width: start * inner, inputs };
        cx.team(output.dtype.bits_type(), &functor, batch.len() as i64, longest)
    })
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
fn diagonal(x: &View, number: i64) -> Result<View> {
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

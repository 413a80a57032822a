//! Sums, extremes and norms, of rows, of groups of columns and of everything; and softmax.

use super::operand::*;
use crate::nn::softmax::Softmax;
use crate::prelude::*;

/// A reduction, and what it gives for no elements.
#[derive(Clone, Copy)]
pub struct Fold(pub &'static dyn Functor, f64);

pub const SUM: Fold = Fold(&k::Sum { mean: false }, 0.0);
pub const LEAST: Fold = Fold(&k::KaldiExtreme { least: true }, f64::INFINITY);
pub const GREATEST: Fold = Fold(&k::KaldiExtreme { least: false }, f64::NEG_INFINITY);

/// Kaldi gives a slot for each block of its own launch, and folds them itself.
pub fn slots(cx: &Cx, dtype: DType, data: Foreign, count: impl TryInto<i32>) -> Result<View> {
    MatrixDim::vector(count.try_into().map_err(|_| invalid!("the grid is too large"))?)
        .view(cx, dtype, data)
}

/// Leaves the result in the first slot, and in the others what will not change it.
pub fn to_slots(cx: &Cx, Fold(functor, neutral): Fold, x: &View, slots: &View) -> Result {
    in_first_slot(cx, slots, neutral, x, |first| {
        cx.reduce(x.dtype, functor, &[0, 1], &[x], &[first])
    })
}

fn in_first_slot(
    cx: &Cx,
    slots: &View,
    neutral: f64,
    x: &View,
    reduce: impl FnOnce(&View) -> Result,
) -> Result {
    if x.count() == 0 {
        return cx.fill(slots, neutral);
    }
    ensure!(slots.count() > 0, "a grid of no blocks has no place for the result");
    reduce(&slots.narrow(1, 0, 1)?)?;
    if slots.count() > 1 {
        cx.fill(&slots.narrow(1, 1, slots.count() - 1)?, neutral)
    } else {
        Ok(())
    }
}

pub fn rows(
    cx: &Cx,
    dtype: DType,
    functor: &dyn Functor,
    d: MatrixDim,
    data: Foreign,
    results: Foreign,
) -> Result {
    let results = MatrixDim::vector(d.rows).view(cx, dtype, results)?;
    cx.reduce(dtype, functor, &[1], &[&d.view(cx, dtype, data)?], &[&results])
}

/// `values` may be null.
pub fn locate_greatest(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    data: Foreign,
    values: Foreign,
    columns: Foreign,
) -> Result {
    let list = MatrixDim::vector(d.rows);
    let (x, columns) = (d.view(cx, dtype, data)?, list.view(cx, DType::Int, columns)?);
    let values = if values.is_null() {
        cx.scratch(dtype, &columns.size)
    } else {
        list.view(cx, dtype, values)
    }?;
    cx.reduce(dtype, &k::KaldiLocateGreatest {}, &[1], &[&x], &[&values, &columns])
}

/// Each element of the result comes from a group of neighbouring columns of `x`.
pub fn groups(
    cx: &Cx,
    dtype: DType,
    functor: &dyn Functor,
    d: MatrixDim,
    to: Foreign,
    x: Operand,
    size: i32,
) -> Result {
    ensure!(size > 0 || d.is_empty(), "the group size {size} is not positive");
    let x = x.walk(cx, dtype, &[d.rows, d.cols, size], &[[1, 0], [0, size], [0, 1]])?;
    cx.reduce(dtype, functor, &[2], &[&x], &[&d.view(cx, dtype, to)?])
}

/// Adds `alpha` times each block of `x`, which has `counts` blocks of the result's size, down and across.
pub fn add_blocks(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    to: Foreign,
    x: Operand,
    counts: [i32; 2],
    alpha: Scalar,
) -> Result {
    let output = d.view(cx, dtype, to)?;
    let x = x.walk(
        cx,
        dtype,
        &[counts[0], counts[1], d.rows, d.cols],
        &[[d.rows, 0], [0, d.cols], [1, 0], [0, 1]],
    )?;
    if x.count() == 0 {
        return Ok(());
    }
    let sums = cx.scratch(dtype, &output.size)?;
    cx.reduce(dtype, SUM.0, &[0, 1], &[&x], &[&sums])?;
    cx.map(dtype, &k::AddScaled { v: alpha }, &[&output, &output, &sums])
}

/// The sum of the products of two matrices' elements.
pub fn trace(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    data: Foreign,
    other: Operand,
    slots: &View,
) -> Result {
    let (a, b) = (d.view(cx, dtype, data)?, other.view(cx, dtype, d)?);
    in_first_slot(cx, slots, 0.0, &a, |first| dots(cx, &[0, 1], &a, &b, first))
}

/// Blends into each element of `to` the dot product of the two factors' columns of that number.
pub fn add_column_dots(
    cx: &Cx,
    dtype: DType,
    blend: &k::KaldiBlend,
    to: Foreign,
    d: MatrixDim,
    factors: [Operand; 2],
) -> Result {
    let (a, b) = (factors[0].view(cx, dtype, d)?, factors[1].view(cx, dtype, d)?);
    if d.is_empty() {
        return Ok(());
    }
    let (output, sums) =
        (MatrixDim::vector(d.cols).view(cx, dtype, to)?, cx.scratch(dtype, &[d.cols.into()])?);
    dots(cx, &[0], &a, &b, &sums)?;
    cx.map(dtype, blend, &[&output, &output, &sums])
}

/// Sums the products down the columns, and maybe along the rows as well.
fn dots(cx: &Cx, over: &[usize], a: &View, b: &View, output: &View) -> Result {
    /// Below this length on either side, a tile would be mostly empty.
    const LEAST_SIDE: i64 = 16;
    let (rows, columns) = (a.size[0], a.size[1]);
    let crossed = a.stride[1] == 1 && b.stride[0] == 1 && rows.min(columns) >= LEAST_SIDE;
    if !crossed || cx.gpu_info()?.is_none() {
        return cx.reduce(a.dtype, &k::Dot {}, over, &[a, b], &[output]);
    }
    let [bands, tiles] =
        [rows, columns].map(|extent| (extent as usize).div_ceil(k::CROSSED_SIDE) as i64);
    let sums = cx.scratch(a.dtype, &[bands, columns])?;
    let (a_stride, b_stride, tiles_across) = (a.stride[0], b.stride[1], k::Divider::new(tiles));
    let functor = k::KaldiCrossedDots {
        a: a.ptr(),
        b: b.ptr(),
        sums: sums.ptr(),
        rows,
        columns,
        a_stride,
        b_stride,
        tiles_across,
    };
    cx.blocks(a.dtype, &functor, bands * tiles)?;
    cx.reduce(a.dtype, SUM.0, over, &[&sums], &[output])
}

pub fn softmax(
    cx: &Cx,
    dtype: DType,
    kind: Softmax,
    d: MatrixDim,
    operands: [Operand; 2],
) -> Result {
    let [output, input] = operands.map(|operand| operand.view(cx, dtype, d));
    let (output, input) = (output?, input?);
    if d.is_empty() { Ok(()) } else { kind.forward(cx, &output, &input, 1) }
}

pub fn softmax_backward(
    cx: &Cx,
    dtype: DType,
    kind: Softmax,
    d: MatrixDim,
    operands: [Operand; 3],
) -> Result {
    let [grad_input, output, grad_output] = operands.map(|operand| operand.view(cx, dtype, d));
    let (grad_input, output, grad_output) = (grad_input?, output?, grad_output?);
    if d.is_empty() { Ok(()) } else { kind.backward(cx, &grad_input, &output, &grad_output, 1) }
}

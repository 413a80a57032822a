//! Triangular and symmetric matrices, in full and packed.

use super::operand::*;
use crate::prelude::*;

pub const SET: k::KaldiChange = k::KaldiChange { scales: false, adds: false };
pub const SCALE: k::KaldiChange = k::KaldiChange { scales: true, ..SET };
pub const ADD: k::KaldiChange = k::KaldiChange { adds: true, ..SET };

fn check_square(d: MatrixDim) -> Result {
    ensure!(d.rows == d.cols, "a matrix of {} rows and {} columns is not square", d.rows, d.cols);
    Ok(())
}

pub fn diagonal(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign) -> Result<View> {
    d.at(data).walk(cx, dtype, &[d.rows.min(d.cols)], &[[1, 1]])
}

pub fn clear_upper(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign) -> Result {
    d.update(
        cx,
        dtype,
        &k::KaldiJoinTriangles { clears_upper: true },
        data,
        &[d.at(data), ROW, COLUMN],
    )
}

/// Makes a matrix symmetric from one of its triangles.
pub fn mirror(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign, from_upper: bool) -> Result {
    check_square(d)?;
    let lower = d.at(data).transposed_if(from_upper);
    d.assign(
        cx,
        dtype,
        &k::KaldiJoinTriangles { clears_upper: false },
        data,
        &[lower, lower.transposed(), ROW, COLUMN],
    )
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Lower,
    /// The lower triangle, transposed.
    Upper,
    /// Both triangles: mirrored when unpacking, and averaged when packing.
    Symmetric,
}

pub fn unpack(
    cx: &Cx,
    types: (DType, DType),
    d: MatrixDim,
    data: Foreign,
    packed: Foreign,
    part: Part,
) -> Result {
    let functor = k::KaldiUnpack {
        packed: d.needs(packed, "packed matrix")?,
        symmetric: part == Part::Symmetric,
    };
    let row = ROW.transposed_if(part == Part::Upper);
    d.map_as(cx, types, &functor, [d.at(data), row, row.transposed()])
}

pub fn pack(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    data: Foreign,
    packed: Foreign,
    part: Part,
) -> Result {
    check_square(d)?;
    let functor = k::KaldiPack {
        packed: d.needs(packed, "packed matrix")?,
        averages: part == Part::Symmetric,
    };
    let x = d.at(data).transposed_if(part == Part::Upper);
    d.map(cx, dtype, &functor, &[COLUMN, ROW, x, x.transposed_if(functor.averages)])
}

pub fn read_packed_diagonal(
    cx: &Cx,
    dtype: DType,
    rows: i32,
    to: Foreign,
    packed: Foreign,
) -> Result {
    let d = MatrixDim::vector(rows);
    let functor = k::KaldiUnpack { packed: d.needs(packed, "packed matrix")?, symmetric: false };
    d.assign(cx, dtype, &functor, to, &[COLUMN, COLUMN])
}

pub fn change_packed_diagonal(
    cx: &Cx,
    dtype: DType,
    rows: i32,
    packed: Foreign,
    change: k::KaldiChange,
    v: Scalar,
) -> Result {
    let count = MatrixDim::vector(rows).view(cx, dtype, packed)?.count();
    cx.each(dtype, &k::KaldiPackedDiagonal { packed: packed.ptr(), change, v }, count, 1)
}

/// `s = beta * s + alpha * t' * t`, for a lower triangular `t`.
pub fn add_gram(cx: &Cx, d: MatrixDim, s: Foreign, t: View, alpha: Scalar, beta: Scalar) -> Result {
    check_square(d)?;
    let output = d.view(cx, t.dtype, s)?;
    output.check_same_size(&t)?;
    let (t, stride) = apart_from(cx, &output, t)?;
    d.update(
        cx,
        t.dtype,
        &k::KaldiAddGram { t: t.ptr(), rows: d.rows.into(), stride, alpha, beta },
        s,
        &[ROW, COLUMN],
    )
}

//! Triangular and symmetric matrices, in full and packed.

use super::operand::*;
use crate::prelude::*;

pub const SET: k::KaldiDiagonalOp = k::KaldiDiagonalOp { scales: false, adds: false };
pub const SCALE: k::KaldiDiagonalOp = k::KaldiDiagonalOp { scales: true, ..SET };
pub const ADD: k::KaldiDiagonalOp = k::KaldiDiagonalOp { adds: true, ..SET };

/// The part of a full matrix that a packed one stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Lower,
    /// The lower triangle, transposed.
    Upper,
    /// Both triangles: mirrored when unpacking, and averaged when packing.
    Symmetric,
}

fn check_square(d: MatrixDim) -> Result {
    ensure!(d.rows == d.cols, "a matrix of {} rows and {} columns is not square", d.rows, d.cols);
    Ok(())
}

pub fn diagonal(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign) -> Result<View> {
    d.at(data).walk(cx, dtype, &[Steps { count: d.rows.min(d.cols), rows: 1, columns: 1 }])
}

pub fn clear_upper(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign) -> Result {
    let functor = k::KaldiJoinTriangles { clears_upper: true };
    d.update(cx, dtype, &functor, data, &[d.at(data), ROW, COLUMN])
}

/// Makes a matrix symmetric from one of its triangles.
pub fn mirror(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign, from: Part) -> Result {
    check_square(d)?;
    let lower = d.at(data).transposed_if(from == Part::Upper);
    let functor = k::KaldiJoinTriangles { clears_upper: false };
    d.assign(cx, dtype, &functor, data, &[lower, lower.transposed(), ROW, COLUMN])
}

/// The lower triangle of a square matrix, row after row.
#[derive(Clone, Copy)]
pub struct Packed {
    data: Foreign,
    dtype: DType,
}

impl Packed {
    pub fn new(data: Foreign, dtype: DType) -> Self {
        Self { data, dtype }
    }

    fn required(self, d: MatrixDim) -> Result<Ptr> {
        d.required(self.data, "packed matrix")
    }

    pub fn unpack(self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, part: Part) -> Result {
        let functor =
            k::KaldiUnpack { packed: self.required(d)?, symmetric: part == Part::Symmetric };
        let row = ROW.transposed_if(part == Part::Upper);
        let operands = [d.at(to), row, row.transposed()].map(|operand| operand.in_call(dtype));
        d.map_with(cx, (dtype, self.dtype), &functor, operands)
    }

    pub fn pack(self, cx: &Cx, d: MatrixDim, from: Foreign, part: Part) -> Result {
        check_square(d)?;
        let averages = part == Part::Symmetric;
        let functor = k::KaldiPack { packed: self.required(d)?, averages };
        let x = d.at(from).transposed_if(part == Part::Upper);
        d.map(cx, self.dtype, &functor, &[COLUMN, ROW, x, x.transposed_if(averages)])
    }

    pub fn copy_diagonal(self, cx: &Cx, rows: i32, to: Foreign) -> Result {
        let d = MatrixDim::vector(rows);
        let functor = k::KaldiUnpack { packed: self.required(d)?, symmetric: false };
        d.assign(cx, self.dtype, &functor, to, &[COLUMN, COLUMN])
    }

    pub fn update_diagonal(self, cx: &Cx, rows: i32, op: k::KaldiDiagonalOp, v: Scalar) -> Result {
        let packed = self.required(MatrixDim::vector(rows))?;
        let count = check_not_negative(rows, "number of rows")?;
        cx.each(self.dtype, &k::KaldiPackedDiagonal { packed, op, v }, count, 1)
    }
}

/// `s = beta * s + alpha * t' * t`, for a lower triangular `t`.
pub fn add_gram(
    cx: &Cx,
    d: MatrixDim,
    s: Foreign,
    t: &View,
    alpha: Scalar,
    beta: Scalar,
) -> Result {
    check_square(d)?;
    let output = d.view(cx, t.dtype, s)?;
    output.check_same_size(t)?;
    let t = cx.apart_from(t, &[&output])?;
    let functor = k::KaldiAddGram { t: rows_of(&t), rows: d.rows.into(), alpha, beta };
    d.update(cx, t.dtype, &functor, s, &[ROW, COLUMN])
}

//! A call has one size, a [`MatrixDim`], and each [`Operand`] says where its elements lie over that size.

use crate::prelude::*;
use smallvec::SmallVec;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct MatrixDim {
    pub rows: i32,
    pub cols: i32,
    pub stride: i32,
}

#[derive(Clone, Copy)]
pub struct Operand {
    /// None for a functor's `Position`.
    data: Option<Foreign>,
    /// None for the call's own type.
    dtype: Option<DType>,
    stride: [i32; 2],
}

/// Each element's row number.
pub const ROW: Operand = offsets(1, 0);
/// Each element's column number.
pub const COLUMN: Operand = offsets(0, 1);

pub const fn offsets(row_stride: i32, column_stride: i32) -> Operand {
    Operand { data: None, dtype: None, stride: [row_stride, column_stride] }
}

pub fn strided(data: Foreign, row_stride: i32, column_stride: i32) -> Operand {
    Operand { data: Some(data), ..offsets(row_stride, column_stride) }
}

pub fn matrix(data: Foreign, stride: i32) -> Operand {
    strided(data, stride, 1)
}

/// A vector that has one element for each row.
pub fn per_row(data: Foreign) -> Operand {
    strided(data, 1, 0)
}

/// A vector that has one element for each column.
pub fn per_column(data: Foreign) -> Operand {
    strided(data, 0, 1)
}

impl Operand {
    pub fn of(self, dtype: DType) -> Self {
        Self { dtype: Some(dtype), ..self }
    }

    pub fn transposed(self) -> Self {
        Self { stride: [self.stride[1], self.stride[0]], ..self }
    }

    pub fn transposed_if(self, transposed: bool) -> Self {
        if transposed { self.transposed() } else { self }
    }

    /// A view that moves by these many rows and columns at each step along each of its dimensions.
    pub fn walk(self, cx: &Cx, dtype: DType, size: &[i32], steps: &[[i32; 2]]) -> Result<View> {
        let [down, across] = self.stride.map(i64::from);
        ensure!(size.iter().all(|&extent| extent >= 0), "the size {size:?} is negative");
        ensure!(down >= 0 && across >= 0, "the stride {} is negative", down.min(across));
        let size: Dims = size.iter().map(|&extent| extent.into()).collect();
        let stride: Dims =
            steps.iter().map(|&[r, c]| i64::from(r) * down + i64::from(c) * across).collect();
        match self.data {
            Some(data) => cx.foreign(data, self.dtype.unwrap_or(dtype), &size, &stride),
            None => View::positions(&size, &stride),
        }
    }

    pub fn view(self, cx: &Cx, dtype: DType, d: MatrixDim) -> Result<View> {
        self.walk(cx, dtype, &[d.rows, d.cols], &[[1, 0], [0, 1]])
    }
}

impl MatrixDim {
    pub fn vector(length: i32) -> Self {
        Self { rows: 1, cols: length, stride: length }
    }

    /// A vector whose elements lie `stride` apart.
    pub fn column(length: i32, stride: i32) -> Self {
        Self { rows: length, cols: 1, stride }
    }

    pub fn is_empty(self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    pub fn at(self, data: Foreign) -> Operand {
        matrix(data, self.stride)
    }

    pub fn view(self, cx: &Cx, dtype: DType, data: Foreign) -> Result<View> {
        self.at(data).view(cx, dtype, self)
    }

    /// An address that a functor reads or writes by itself, within bounds that the call does not give.
    pub fn needs(self, data: Foreign, what: &str) -> Result<Ptr> {
        ensure!(self.is_empty() || !data.is_null(), "the pointer to the {what} is null");
        Ok(data.ptr())
    }

    /// The operands are in the order of the functor's signature, with its result first.
    pub fn map(self, cx: &Cx, dtype: DType, functor: &dyn Functor, operands: &[Operand]) -> Result {
        self.map_as(cx, (dtype, dtype), functor, operands.iter().copied())
    }

    /// `data = functor(inputs)`
    pub fn assign(
        self,
        cx: &Cx,
        dtype: DType,
        functor: &dyn Functor,
        data: Foreign,
        inputs: &[Operand],
    ) -> Result {
        self.map_as(cx, (dtype, dtype), functor, [self.at(data)].iter().chain(inputs).copied())
    }

    /// `data = functor(data, others)`
    pub fn update(
        self,
        cx: &Cx,
        dtype: DType,
        functor: &dyn Functor,
        data: Foreign,
        others: &[Operand],
    ) -> Result {
        self.map_as(cx, (dtype, dtype), functor, [self.at(data); 2].iter().chain(others).copied())
    }

    /// As [`Self::map`], for a functor of two types.
    pub fn map_as(
        self,
        cx: &Cx,
        types: (DType, DType),
        functor: &dyn Functor,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result {
        let views = operands.into_iter().map(|operand| operand.view(cx, types.0, self));
        let views = views.collect::<Result<SmallVec<[_; 6]>>>()?;
        cx.map(types, functor, &views.iter().collect::<SmallVec<[_; 6]>>())
    }
}

/// The matrix that a functor reads by itself, or a copy of it if `output` overlaps it, with its stride.
pub fn apart_from(cx: &Cx, output: &View, input: View) -> Result<(View, i64)> {
    let input = cx.apart_from(&input, &[output])?.into_owned();
    let stride = input.stride.first().copied().unwrap_or_default();
    Ok((input, stride))
}

//! A call has one size, a [`MatrixDim`], and each [`Operand`] says where its elements lie over that
//! size.

use crate::device::kernels::{MAX_OPERANDS, Types};
use crate::prelude::*;
use crate::tensor::drivers::{Matrix, MatrixSize};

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
    row_stride: i32,
    column_stride: i32,
}

/// Each element's row number.
pub const ROW: Operand = offsets(1, 0);
/// Each element's column number.
pub const COLUMN: Operand = offsets(0, 1);

/// Each element's offset under these strides, for a functor's `Position`.
pub const fn offsets(row_stride: i32, column_stride: i32) -> Operand {
    Operand { data: None, dtype: None, row_stride, column_stride }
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

/// One dimension of a view over a matrix: `count` steps, each of so many rows and columns.
#[derive(Clone, Copy)]
pub struct Steps {
    pub count: i32,
    pub rows: i32,
    pub columns: i32,
}

impl Steps {
    pub fn down(count: i32, rows: i32) -> Self {
        Self { count, rows, columns: 0 }
    }

    pub fn across(count: i32, columns: i32) -> Self {
        Self { count, rows: 0, columns }
    }

    /// Repeats the same elements.
    pub fn in_place(count: i32) -> Self {
        Self::down(count, 0)
    }
}

impl Operand {
    /// With another element type than the call's.
    pub fn of(self, dtype: DType) -> Self {
        Self { dtype: Some(dtype), ..self }
    }

    pub fn transposed(self) -> Self {
        Self { row_stride: self.column_stride, column_stride: self.row_stride, ..self }
    }

    pub fn transposed_if(self, transposed: bool) -> Self {
        if transposed { self.transposed() } else { self }
    }

    pub(super) fn is_column_major(self) -> bool {
        self.row_stride == 1
    }

    /// None if its address is null.
    pub fn optional(self) -> Option<Self> {
        Some(self).filter(|_| !self.data.is_some_and(Foreign::is_null))
    }

    /// Its layout in a call of this type.
    pub(super) fn in_call(self, dtype: DType) -> Matrix {
        Matrix {
            data: self.data,
            dtype: self.dtype.unwrap_or(dtype),
            row_stride: self.row_stride.into(),
            column_stride: self.column_stride.into(),
        }
    }

    /// A view with one dimension for each of `steps`.
    pub fn walk(self, cx: &Cx, dtype: DType, steps: &[Steps]) -> Result<View> {
        let matrix = self.in_call(dtype);
        let stride = |step: &Steps| {
            i64::from(step.rows) * matrix.row_stride
                + i64::from(step.columns) * matrix.column_stride
        };
        let size: Dims = steps.iter().map(|step| step.count.into()).collect();
        matrix.view_as(cx, &size, &steps.iter().map(stride).collect::<Dims>())
    }

    pub fn view(self, cx: &Cx, dtype: DType, d: MatrixDim) -> Result<View> {
        self.in_call(dtype).view(cx, d.size())
    }
}

impl MatrixDim {
    /// For operands that have strides of their own.
    pub fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols, stride: cols }
    }

    pub fn vector(length: i32) -> Self {
        Self::new(1, length)
    }

    /// A vector whose elements lie `stride` apart.
    pub fn column(length: i32, stride: i32) -> Self {
        Self { rows: length, cols: 1, stride }
    }

    pub(super) fn size(self) -> MatrixSize {
        MatrixSize { rows: self.rows.into(), columns: self.cols.into() }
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

    /// An address that a functor reads or writes by itself, within bounds that the call does not
    /// give. It may be null only if the call is empty.
    pub fn required(self, data: Foreign, what: &str) -> Result<Ptr> {
        ensure!(self.is_empty() || !data.is_null(), "the pointer to the {what} is null");
        Ok(data.ptr())
    }

    /// The operands are in the order of the functor's signature, with its result first.
    pub fn map(self, cx: &Cx, dtype: DType, functor: &dyn Functor, operands: &[Operand]) -> Result {
        self.map_with(cx, dtype, functor, operands.iter().map(|operand| operand.in_call(dtype)))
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
        let operands = [self.at(data)].into_iter().chain(inputs.iter().copied());
        self.map_with(cx, dtype, functor, operands.map(|operand| operand.in_call(dtype)))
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
        let operands = [self.at(data); 2].into_iter().chain(others.iter().copied());
        self.map_with(cx, dtype, functor, operands.map(|operand| operand.in_call(dtype)))
    }

    /// As [`Self::map`], where the functor's types are not just the operands'.
    pub(super) fn map_with(
        self,
        cx: &Cx,
        types: impl Into<Types>,
        functor: &dyn Functor,
        operands: impl IntoIterator<Item = Matrix>,
    ) -> Result {
        // A plain array, since a small call would notice the cost of collecting.
        let mut listed = [ROW.in_call(DType::Byte); MAX_OPERANDS];
        let mut count = 0;
        operands.into_iter().for_each(|operand| {
            listed[count] = operand;
            count += 1;
        });
        cx.map_matrices(types, functor, self.size(), &listed[..count])
    }
}

/// A matrix as a functor takes it that does its own addressing. The view must outlive the launch.
pub(super) fn rows_of(view: &View) -> k::KaldiRows {
    k::KaldiRows { first: view.ptr(), stride: view.stride.first().copied().unwrap_or_default() }
}

pub(super) fn check_not_negative(value: i32, what: &str) -> Result<i64> {
    ensure!(value >= 0, "the {what} is negative: {value}");
    Ok(value.into())
}

//! A short way through the map driver, for matrices that a caller gives by address. For a small
//! one, making views and planning over them would be a good part of the call's time.

use crate::device::exec::Launch;
use crate::device::kernels::{Cursor, Driver, Types};
use crate::device::{Cx, DType, Functor, Kernel, Ptr};
use crate::error::Result;
use crate::tensor::plan::{Step, Walk};
use crate::tensor::schedule::map::Rows;
use crate::tensor::{Foreign, View};
use std::ops::Range;

/// Where an operand's elements lie. Strides count elements.
#[derive(Clone, Copy)]
pub struct Matrix {
    /// None for a functor's `Position`.
    pub data: Option<Foreign>,
    pub dtype: DType,
    pub row_stride: i64,
    pub column_stride: i64,
}

#[derive(Clone, Copy)]
pub struct MatrixSize {
    pub rows: i64,
    pub columns: i64,
}

impl Matrix {
    /// A view of any shape that starts at the first element.
    pub fn view_as(&self, cx: &Cx, size: &[i64], stride: &[i64]) -> Result<View> {
        let least_stride = self.row_stride.min(self.column_stride);
        ensure!(size.iter().all(|&extent| extent >= 0), "the size {size:?} is negative");
        ensure!(least_stride >= 0, "the stride {least_stride} is negative");
        match self.data {
            Some(data) => cx.foreign(data, self.dtype, size, stride),
            None => View::positions(size, stride),
        }
    }

    pub fn view(&self, cx: &Cx, size: MatrixSize) -> Result<View> {
        self.view_as(cx, &[size.rows, size.columns], &[self.row_stride, self.column_stride])
    }

    fn ptr(&self) -> Ptr {
        self.data.map_or(Ptr::NULL, Foreign::ptr)
    }

    /// The size of an element. A position counts in ones.
    fn bytes(&self) -> i64 {
        self.data.map_or(1, |_| self.dtype.bytes() as i64)
    }

    fn is_valid(&self) -> bool {
        let is_in_range = |stride| (0..=MAX_STRIDE).contains(&stride);
        is_in_range(self.row_stride)
            && is_in_range(self.column_stride)
            && !self.data.is_some_and(Foreign::is_null)
    }

    /// Whether its rows are contiguous and do not overlap.
    fn is_row_major(&self, size: MatrixSize) -> bool {
        self.column_stride == 1 && (size.rows == 1 || self.row_stride >= size.columns)
    }

    fn addresses(&self, size: MatrixSize) -> Range<usize> {
        let last = (size.rows - 1) * self.row_stride + (size.columns - 1) * self.column_stride;
        let first = self.ptr().address();
        first..first.saturating_add(((last + 1) * self.bytes()) as usize)
    }

    /// Whether each element of `input` is either this matrix's at the same position, or outside it.
    fn can_be_written_from(&self, input: &Self, size: MatrixSize) -> bool {
        let layout = |m: &Self| (m.ptr(), m.bytes(), m.row_stride, m.column_stride);
        let (own, other) = (self.addresses(size), input.addresses(size));
        input.data.is_none()
            || layout(self) == layout(input)
            || own.end <= other.start
            || other.end <= own.start
    }
}

/// With sizes and strides up to this, no offset in bytes overflows.
const MAX_STRIDE: i64 = 1 << 29;

impl Cx {
    /// As [`Self::map`], for operands of one size.
    pub fn map_matrices(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        size: MatrixSize,
        operands: &[Matrix],
    ) -> Result {
        let kernel = Kernel::new(functor, types)?;
        if !is_simple(kernel, size, operands) {
            let views = operands.iter().map(|operand| operand.view(self, size));
            let views = views.collect::<Result<Vec<_>>>()?;
            return self.map_kernel(kernel, &Vec::from_iter(&views));
        }
        let mut start = Cursor::default();
        let mut inner = Step { size: size.columns, ..Step::UNIT };
        let mut rows = Step { size: size.rows, ..Step::UNIT };
        for (i, operand) in operands.iter().enumerate() {
            start.at[i] = operand.ptr();
            inner.stride[i] = operand.column_stride * operand.bytes();
            rows.stride[i] = operand.row_stride * operand.bytes();
        }
        let mut outer = Walk::default();
        if size.rows == 1 || rows.stride == inner.stride.map(|stride| stride * size.columns) {
            inner.size *= size.rows;
        } else {
            outer.0.push(rows);
        }
        let queue = self.queue()?;
        let signature = kernel.signature(Driver::Map);
        let schedule = Rows { signature, start, inner, outer: &outer }.schedule(queue.gpu_info());
        // SAFETY: the schedule visits the elements that the operands describe, and no others.
        unsafe { queue.run(&Launch::new(kernel, schedule)) }
    }
}

/// Whether the operands are valid, and the planner would take them row by row with no copy.
fn is_simple(kernel: Kernel, size: MatrixSize, operands: &[Matrix]) -> bool {
    let signature = kernel.signature(Driver::Map);
    let suits_functor =
        |(i, operand): (usize, &Matrix)| operand.bytes() == signature.bytes[i].into();
    let among = |mask: u32| (0..operands.len()).filter(move |i| mask >> i & 1 != 0);
    let can_be_written = |output: &Matrix| {
        output.is_row_major(size)
            && among(signature.reads).all(|i| output.can_be_written_from(&operands[i], size))
    };
    (1..=MAX_STRIDE).contains(&size.rows)
        && (2..=MAX_STRIDE).contains(&size.columns)
        && operands.len() == signature.operands as usize
        && operands.iter().enumerate().all(suits_functor)
        && operands.iter().all(Matrix::is_valid)
        && operands[0].is_row_major(size)
        && among(signature.writes).all(|i| can_be_written(&operands[i]))
}

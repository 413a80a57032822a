//! The memory that an operand of a chain covers.

use crate::device::Ptr;
use crate::tensor::plan::Step;

/// The positions that a chain's steps share. One with a single row is flat, and may be cut into
/// rows of any length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub rows: i64,
    pub columns: i64,
}

impl Extent {
    pub fn count(self) -> i64 {
        self.rows * self.columns
    }

    pub fn is_flat(self) -> bool {
        self.rows == 1
    }
}

/// An operand over an extent. All is in bytes, and no stride is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub start: Ptr,
    /// 0 if there is one row.
    pub row_stride: i64,
    pub column_stride: i64,
    pub element: i64,
    /// From the start to the end of the first row, and of the last.
    row_span: i64,
    span: i64,
}

impl Region {
    /// Operand `i` of a walk along `inner`, and from row to row along `outer`.
    pub fn of_walk(start: Ptr, element: i64, inner: &Step, outer: &Step, i: usize) -> Self {
        let region = Self {
            start,
            row_stride: outer.stride[i],
            column_stride: inner.stride[i],
            element,
            row_span: 0,
            span: 0,
        };
        region.over(Extent { rows: outer.size, columns: inner.size })
    }

    fn over(self, extent: Extent) -> Self {
        let row_span = (extent.columns - 1) * self.column_stride + self.element;
        Self { row_span, span: (extent.rows - 1) * self.row_stride + row_span, ..self }
    }

    /// A flat region, cut into the rows of an extent of the same count.
    pub fn in_rows(self, extent: Extent) -> Self {
        Self { row_stride: extent.columns * self.column_stride, ..self }.over(extent)
    }

    /// The part of each row that starts at a column, and has the columns of a narrower extent.
    pub fn columns_from(self, first: i64, extent: Extent) -> Self {
        // SAFETY: the column is one of the region's.
        let start = unsafe { self.start.byte_offset(first * self.column_stride) };
        Self { start, ..self }.over(extent)
    }

    /// False only when the two surely share no byte.
    #[inline]
    pub fn may_overlap(&self, other: &Self) -> bool {
        let distance = other.start.address() as i64 - self.start.address() as i64;
        if distance >= self.span || -distance >= other.span {
            return false;
        }
        self.row_stride != other.row_stride
            || crate::tensor::layout::rows_may_touch(
                self.row_stride,
                distance,
                [self.row_span, other.row_span],
            )
    }
}

//! Whole rows or columns, chosen by index, by address or by range.

use super::operand::*;
use super::stream::report_faults;
use crate::prelude::*;

/// Whether a list has an item for each row of the output, which names rows of the source, or the
/// same for columns.
#[derive(Clone, Copy, PartialEq)]
pub enum Slices {
    Rows,
    Columns,
}

/// How a functor finds an element of the source: `index * slice_stride + offset`.
struct Addressing {
    slice_stride: i64,
    offset: Operand,
}

impl Slices {
    /// A list of `i32` whose items lie `stride` apart.
    fn list(self, first: Foreign, stride: i32) -> Operand {
        strided(first, stride, 0).transposed_if(self == Self::Columns).of(DType::Int)
    }

    fn addressing(self, stride: i32) -> Result<Addressing> {
        let row_stride = check_not_negative(stride, "stride")?;
        Ok(match self {
            Self::Rows => Addressing { slice_stride: row_stride, offset: COLUMN },
            Self::Columns => Addressing { slice_stride: 1, offset: offsets(stride, 0) },
        })
    }
}

/// Rows or columns of a matrix whose size the call does not give.
pub struct Indexed {
    slices: Slices,
    matrix: Foreign,
    stride: i32,
    indices: Foreign,
}

impl Indexed {
    pub fn rows(matrix: Foreign, stride: i32, indices: Foreign) -> Self {
        Self { slices: Slices::Rows, matrix, stride, indices }
    }

    pub fn columns(matrix: Foreign, stride: i32, indices: Foreign) -> Self {
        Self { slices: Slices::Columns, matrix, stride, indices }
    }

    fn list(&self) -> Operand {
        self.slices.list(self.indices, 1)
    }

    /// A negative index gives zeros.
    pub fn copy(&self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign) -> Result {
        let Addressing { slice_stride, offset } = self.slices.addressing(self.stride)?;
        let functor = unbounded_gather(d.required(self.matrix, "source")?, slice_stride);
        d.assign(cx, dtype, &functor, to, &[self.list(), offset])
    }

    /// A negative index adds nothing.
    pub fn add(&self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, alpha: Scalar) -> Result {
        let Addressing { slice_stride, offset } = self.slices.addressing(self.stride)?;
        let source = d.required(self.matrix, "source")?;
        let functor = k::KaldiAddGathered { source, slice_stride, alpha };
        d.update(cx, dtype, &functor, to, &[self.list(), offset])
    }

    /// A negative index leaves the result as it is.
    pub fn multiply(&self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign) -> Result {
        let Addressing { slice_stride, offset } = self.slices.addressing(self.stride)?;
        let source = d.required(self.matrix, "source")?;
        d.update(
            cx,
            dtype,
            &k::KaldiMulGathered { source, slice_stride },
            to,
            &[self.list(), offset],
        )
    }

    /// Adds `alpha` times the slices of `from` to these. A negative index skips its slice.
    pub fn scatter_add(
        &self,
        cx: &Cx,
        dtype: DType,
        d: MatrixDim,
        from: Foreign,
        alpha: Scalar,
    ) -> Result {
        let Addressing { slice_stride, offset } = self.slices.addressing(self.stride)?;
        let target = d.required(self.matrix, "result")?;
        let functor = k::KaldiScatterAdd { target, slice_stride, alpha };
        d.map(cx, dtype, &functor, &[d.at(from), self.list(), offset])
    }

    /// Element i of the vector `to` becomes element i of slice `indices[i]`.
    pub fn copy_elements(&self, cx: &Cx, dtype: DType, length: i32, to: Foreign) -> Result {
        let d = MatrixDim::vector(length);
        let Addressing { slice_stride, offset } = self.slices.addressing(self.stride)?;
        let functor = unbounded_gather(d.required(self.matrix, "source")?, slice_stride);
        let offset = offset.transposed_if(self.slices == Slices::Columns);
        d.assign(cx, dtype, &functor, to, &[per_column(self.indices).of(DType::Int), offset])
    }
}

fn unbounded_gather(source: Ptr, slice_stride: i64) -> k::KaldiGather {
    k::KaldiGather { source, slice_stride, count: i64::MAX, missing: 0.into() }
}

/// A table with an address for each row.
pub fn addresses(table: Foreign) -> Operand {
    per_row(table).of(DType::Long)
}

/// A source whose size the call gives. It is copied if the output overlaps it.
struct Bounded {
    view: View,
    addressing: Addressing,
    /// Its number of slices.
    count: i64,
}

impl Bounded {
    fn new(cx: &Cx, d: MatrixDim, to: Foreign, source: &View, slices: Slices) -> Result<Self> {
        let output = d.view(cx, source.dtype, to)?;
        let along = usize::from(slices == Slices::Rows);
        ensure!(
            output.size.get(along) <= source.size.get(along),
            "a source of size {} is too small for a result of size {}",
            source.shape(),
            output.shape()
        );
        let view = cx.apart_from(source, &[&output])?.into_owned();
        Ok(Self {
            addressing: slices.addressing(rows_of(&view).stride as i32)?,
            count: view.size.get(1 - along).copied().unwrap_or_default(),
            view,
        })
    }
}

/// A column that the source does not have gives infinities.
pub fn copy_columns(cx: &Cx, d: MatrixDim, to: Foreign, source: &View, indices: Foreign) -> Result {
    let Bounded { view, addressing, count } = Bounded::new(cx, d, to, source, Slices::Columns)?;
    let Addressing { slice_stride, offset } = addressing;
    let missing = f64::INFINITY.into();
    let functor = k::KaldiGather { source: view.ptr(), slice_stride, count, missing };
    d.assign(cx, view.dtype, &functor, to, &[Slices::Columns.list(indices, 1), offset])
}

/// Sums of rows are added to the output, and sums of columns replace it.
pub fn sum_ranges(
    cx: &Cx,
    d: MatrixDim,
    to: Foreign,
    source: &View,
    slices: Slices,
    ranges: Foreign,
) -> Result {
    let Bounded { view, addressing, count } = Bounded::new(cx, d, to, source, slices)?;
    let functor = k::KaldiSumRange {
        source: view.ptr(),
        slice_stride: addressing.slice_stride,
        count,
        adds: slices == Slices::Rows,
        fault: cx.fault()?,
    };
    let firsts = slices.list(ranges, 2);
    let ends = slices.list(ranges.skip(size_of::<i32>() as i64), 2);
    d.update(cx, view.dtype, &functor, to, &[firsts, ends, addressing.offset])?;
    report_faults(cx)
}

pub fn splice(cx: &Cx, d: MatrixDim, to: Foreign, source: &View, shifts: Foreign) -> Result {
    let output = d.view(cx, source.dtype, to)?;
    if d.is_empty() {
        return Ok(());
    }
    ensure!(source.count() > 0, "an empty source cannot fill a result of size {}", output.shape());
    let source = cx.apart_from(source, &[&output])?;
    let functor = k::KaldiSplice {
        source: rows_of(&source),
        shifts: d.required(shifts, "offsets")?,
        rows: source.size[0],
        width: k::Divider::new(source.size[1]),
    };
    d.assign(cx, source.dtype, &functor, to, &[ROW, COLUMN])
}

/// The rows from `start` up to `end` of a source in which rows `low` and `high` repeat outwards.
pub struct ClampedRows {
    pub source: Operand,
    pub columns: i32,
    pub start: i32,
    pub end: i32,
    pub low: i32,
    pub high: i32,
}

impl ClampedRows {
    pub fn copy(self, cx: &Cx, dtype: DType, to: Foreign, stride: i32) -> Result {
        let Self { source, columns, start, end, low, high } = self;
        let d = MatrixDim { rows: end.saturating_sub(start), cols: columns, stride };
        let output = d.view(cx, dtype, to)?;
        let source = source.view(cx, dtype, MatrixDim::new(high.saturating_add(1), columns))?;
        if d.is_empty() {
            return Ok(());
        }
        ensure!(0 <= low && low <= high, "there are no rows from {low} to {high}");
        let source = source.narrow(0, low.into(), i64::from(high - low) + 1)?;
        let source = cx.apart_from(&source, &[&output])?;
        let functor = k::KaldiShiftRows {
            source: rows_of(&source),
            shift: i64::from(start) - i64::from(low),
            rows: source.size[0],
        };
        d.assign(cx, dtype, &functor, to, &[ROW, COLUMN])
    }
}

//! Whole rows or columns, chosen by number, by address or by range.

use super::operand::*;
use super::report_faults;
use crate::prelude::*;

/// Whether a list has an item for each row of the output, which names a row of the source, or the same of columns.
#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// A list whose items lie `apart` numbers from each other.
    fn list(self, first: Foreign, apart: i32) -> Operand {
        strided(first, apart, 0).transposed_if(self == Self::Columns).of(DType::Int)
    }

    /// The distance between the source's lines, and each element's offset within its line.
    fn layout(self, stride: i32) -> Result<(i64, Operand)> {
        ensure!(stride >= 0, "the stride {stride} is negative");
        Ok(if self == Self::Rows { (stride.into(), COLUMN) } else { (1, offsets(stride, 0)) })
    }
}

/// Lines of a matrix whose size the call does not give.
pub struct Chosen {
    pub lines: Lines,
    pub source: Foreign,
    pub stride: i32,
    pub numbers: Foreign,
}

impl Chosen {
    /// A negative number gives zeros.
    pub fn copy(&self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign) -> Result {
        self.copy_or(cx, dtype, d, to, i64::MAX, 0.0)
    }

    fn copy_or(
        &self,
        cx: &Cx,
        dtype: DType,
        d: MatrixDim,
        to: Foreign,
        lines: i64,
        missing: f64,
    ) -> Result {
        let (apart, along) = self.lines.layout(self.stride)?;
        let functor = k::KaldiGather {
            source: d.needs(self.source, "source")?,
            apart,
            lines,
            missing: missing.into(),
        };
        d.assign(cx, dtype, &functor, to, &[self.lines.list(self.numbers, 1), along])
    }

    /// A negative number adds nothing.
    pub fn add(&self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, alpha: Scalar) -> Result {
        let (apart, along) = self.lines.layout(self.stride)?;
        let functor = k::KaldiAddGathered { source: d.needs(self.source, "source")?, apart, alpha };
        d.update(cx, dtype, &functor, to, &[self.lines.list(self.numbers, 1), along])
    }
}

/// A table with an address for each row.
pub fn addresses(table: Foreign) -> Operand {
    per_row(table).of(DType::Long)
}

/// A source that is as long as the output's lines and does not overlap it, with its stride and its count of lines.
fn source_of(
    cx: &Cx,
    d: MatrixDim,
    to: Foreign,
    source: View,
    lines: Lines,
) -> Result<(View, i32, i64)> {
    let (output, along) = (d.view(cx, source.dtype, to)?, usize::from(lines == Lines::Rows));
    let fits = output.size.get(along) <= source.size.get(along);
    ensure!(
        fits,
        "a source of size {} is too small for a result of size {}",
        source.shape(),
        output.shape()
    );
    let (source, stride) = apart_from(cx, &output, source)?;
    let count = source.size.get(1 - along).copied().unwrap_or_default();
    Ok((source, stride as i32, count))
}

/// A column that the source does not have gives infinities.
pub fn copy_columns(cx: &Cx, d: MatrixDim, to: Foreign, source: View, numbers: Foreign) -> Result {
    let (source, stride, count) = source_of(cx, d, to, source, Lines::Columns)?;
    let chosen = Chosen { lines: Lines::Columns, source: source.as_foreign(), stride, numbers };
    chosen.copy_or(cx, source.dtype, d, to, count, f64::INFINITY)
}

pub fn splice(cx: &Cx, d: MatrixDim, to: Foreign, source: View, shifts: Foreign) -> Result {
    let output = d.view(cx, source.dtype, to)?;
    if d.is_empty() {
        return Ok(());
    }
    ensure!(source.count() > 0, "an empty source cannot fill a result of size {}", output.shape());
    let (source, stride) = apart_from(cx, &output, source)?;
    let (shifts, rows, width) =
        (d.needs(shifts, "offsets")?, source.size[0], k::Divider::new(source.size[1]));
    let functor = k::KaldiSplice { source: source.ptr(), shifts, rows, stride, width };
    d.assign(cx, source.dtype, &functor, to, &[ROW, COLUMN])
}

/// Sums of rows are added to the output, and sums of columns replace it.
pub fn sum_ranges(
    cx: &Cx,
    d: MatrixDim,
    to: Foreign,
    source: View,
    lines: Lines,
    ranges: Foreign,
) -> Result {
    let (source, stride, count) = source_of(cx, d, to, source, lines)?;
    let ((apart, along), adds) = (lines.layout(stride)?, lines == Lines::Rows);
    let functor =
        k::KaldiSumRange { source: source.ptr(), apart, lines: count, adds, fault: cx.fault()? };
    d.update(
        cx,
        source.dtype,
        &functor,
        to,
        &[lines.list(ranges, 2), lines.list(ranges.skip(4), 2), along],
    )?;
    report_faults(cx)
}

//! Many small matrices copied in few launches.

use super::operand::*;
use crate::prelude::*;

/// Each thread copies about this many rows of one column.
const ROWS_PER_THREAD: i64 = 4;

/// No copy's result may overlap any copy's source.
pub struct MatrixCopy {
    pub to: Foreign,
    pub from: Foreign,
    /// With the stride of `to`.
    pub d: MatrixDim,
    pub from_stride: i32,
}

impl MatrixCopy {
    fn checked(&self) -> Result<k::KaldiCopy> {
        let Self { to, from, d, from_stride } = *self;
        for number in [d.rows, d.cols, d.stride, from_stride] {
            check_not_negative(number, "size or stride of a copy")?;
        }
        Ok(k::KaldiCopy {
            to: d.required(to, "result of a copy")?,
            from: d.required(from, "source of a copy")?,
            rows: d.rows,
            columns: d.cols,
            to_stride: d.stride,
            from_stride,
        })
    }
}

pub fn copy_all(cx: &Cx, dtype: DType, copies: &[MatrixCopy]) -> Result {
    let copies = copies.iter().map(MatrixCopy::checked).collect::<Result<Vec<_>>>()?;
    for batch in copies.chunks(k::COPIES_PER_LAUNCH) {
        let count = batch.len() as i64;
        let mean = |extent: fn(&k::KaldiCopy) -> i32| {
            batch.iter().map(|copy| i64::from(extent(copy))).sum::<i64>() / count
        };
        let height = mean(|copy| copy.rows) / ROWS_PER_THREAD + 1;
        let width = mean(|copy| copy.columns).max(1);
        let functor = k::KaldiBatchedCopy {
            copies: std::array::from_fn(|i| batch.get(i).copied().unwrap_or_default()),
            height: k::Divider::new(height),
            width: k::Divider::new(width),
        };
        cx.each(dtype, &functor, count * height * width, ROWS_PER_THREAD)?;
    }
    Ok(())
}

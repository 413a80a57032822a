//! Copies, and the element-wise operations that need more than a list of operands.

use super::operand::*;
use crate::device::{Place, driver};
use crate::prelude::*;

pub fn copy(cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, from: Operand) -> Result {
    cx.copy(&d.view(cx, dtype, to)?, &from.view(cx, dtype, d)?)
}

pub fn copy_matrix(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    to: Foreign,
    from: Operand,
    size: [i32; 2],
) -> Result {
    let wanted = [d.rows, d.cols];
    ensure!(
        size[0] >= d.rows && size[1] >= d.cols,
        "a matrix of size {size:?} cannot fill one of size {wanted:?}"
    );
    copy(cx, dtype, d, to, from)
}

pub fn copy_column(cx: &Cx, to: &View, matrix: &View, column: i32) -> Result {
    if to.count() == 0 {
        return Ok(());
    }
    cx.copy(to, &matrix.narrow(1, column.into(), 1)?.narrow(0, 0, to.count())?)
}

/// One of Kaldi's callers passes a vector that is in host memory.
pub fn repeat_row(cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, row: Foreign) -> Result {
    let output = d.view(cx, dtype, to)?;
    if d.is_empty() || cx.gpu_info()?.is_none() || driver::device_of(row.ptr()).is_some() {
        return copy(cx, dtype, d, to, per_column(row));
    }
    let row = cx.on(Place::Host, |cx| MatrixDim::vector(d.cols).view(cx, dtype, row))?;
    cx.copy(&output, &cx.duplicate(&row)?.expand(&output.size)?)
}

/// `ln(1 + e^x)`, and `x` itself from 10 up.
pub fn soft_hinge() -> k::SoftPlus {
    k::SoftPlus {
        beta: 1.into(),
        threshold: Scalar { wide: 10f64.next_down(), narrow: 10f32.next_down(), integer: 10 },
    }
}

/// A map over groups of neighbouring columns. The operands in `per_group` have one column for each group.
pub fn map_groups(
    cx: &Cx,
    dtype: DType,
    functor: &dyn Functor,
    (d, group_size): (MatrixDim, i32),
    whole: &[Operand],
    per_group: &[Operand],
) -> Result {
    // Kaldi has no group size to give for empty matrices.
    if d.is_empty() {
        return Ok(());
    }
    ensure!(
        group_size > 0 && d.cols % group_size == 0,
        "{} columns do not make groups of {group_size}",
        d.cols
    );
    let size = [d.rows, d.cols / group_size, group_size];
    let whole = whole.iter().map(|x| x.walk(cx, dtype, &size, &[[1, 0], [0, group_size], [0, 1]]));
    let per_group = per_group.iter().map(|x| x.walk(cx, dtype, &size, &[[1, 0], [0, 1], [0, 0]]));
    let views = whole.chain(per_group).collect::<Result<Vec<_>>>()?;
    cx.map(dtype, functor, &Vec::from_iter(&views))
}

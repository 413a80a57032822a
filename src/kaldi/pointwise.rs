//! Copies, and the element-wise operations that need more than a list of operands.

use super::operand::*;
use crate::device::Place;
use crate::prelude::*;

pub fn fill(cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, value: Scalar) -> Result {
    let functor = k::Fill { bits: value.to_bits(dtype) as i64 };
    d.map_with(cx, dtype.bits_type(), &functor, [d.at(to).in_call(dtype)])
}

pub fn copy(cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, from: Operand) -> Result {
    let from = from.in_call(dtype);
    d.map_with(cx, (dtype, from.dtype), &k::Convert {}, [d.at(to).in_call(dtype), from])
}

/// A matrix with a size of its own, which must be at least the result's.
pub struct Source {
    pub data: Foreign,
    pub dtype: DType,
    pub d: MatrixDim,
    pub transposed: bool,
}

impl Source {
    pub fn copy(self, cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign) -> Result {
        let own = self.d;
        let size = if self.transposed { [own.cols, own.rows] } else { [own.rows, own.cols] };
        let wanted = [d.rows, d.cols];
        ensure!(
            size[0] >= d.rows && size[1] >= d.cols,
            "a matrix of size {size:?} cannot fill one of size {wanted:?}"
        );
        copy(cx, dtype, d, to, own.at(self.data).of(self.dtype).transposed_if(self.transposed))
    }
}

pub fn copy_column(cx: &Cx, to: &View, matrix: &View, column: i32) -> Result {
    if to.count() == 0 {
        return Ok(());
    }
    cx.copy(to, &matrix.narrow(1, column.into(), 1)?.narrow(0, 0, to.count())?)
}

/// One of Kaldi's callers passes a vector that is in host memory.
pub fn repeat_row(cx: &Cx, dtype: DType, d: MatrixDim, to: Foreign, row: Foreign) -> Result {
    if d.is_empty() || !cx.is_outside_gpu(row.ptr())? {
        return copy(cx, dtype, d, to, per_column(row));
    }
    let output = d.view(cx, dtype, to)?;
    let row = cx.on(Place::Host, |cx| MatrixDim::vector(d.cols).view(cx, dtype, row))?;
    cx.copy(&output, &cx.duplicate(&row)?.expand(&output.size)?)
}

/// Adds `alpha` times `tile`, repeated down and across, to `output`.
pub fn add_repeated(cx: &Cx, output: &View, tile: &View, alpha: Scalar) -> Result {
    if output.count() == 0 {
        return Ok(());
    }
    let fits = tile.count() > 0 && (0..2).all(|d| output.size[d] % tile.size[d] == 0);
    ensure!(fits, "a matrix of size {} does not tile one of size {}", tile.shape(), output.shape());
    let (height, width) = (tile.size[0], tile.size[1]);
    let tiles = output.unfold(0, height, height)?.unfold(1, width, width)?;
    cx.map(output.dtype, &k::AddScaled { v: alpha }, &[&tiles, &tiles, &tile.expand(&tiles.size)?])
}

/// `ln(1 + e^x)`, and `x` itself from 10 up.
pub fn soft_hinge() -> k::SoftPlus {
    k::SoftPlus {
        beta: 1.into(),
        threshold: Scalar { wide: 10f64.next_down(), narrow: 10f32.next_down(), integer: 10 },
    }
}

/// A matrix's columns, in groups of neighbours.
pub struct Groups {
    pub d: MatrixDim,
    pub group_size: i32,
}

impl Groups {
    /// The operands in `per_group` have one column for each group.
    pub fn map(
        self,
        cx: &Cx,
        dtype: DType,
        functor: &dyn Functor,
        whole: &[Operand],
        per_group: &[Operand],
    ) -> Result {
        let Self { d, group_size } = self;
        // Kaldi has no group size to give for empty matrices.
        if d.is_empty() {
            return Ok(());
        }
        ensure!(
            group_size > 0 && d.cols % group_size == 0,
            "{} columns do not make groups of {group_size}",
            d.cols
        );
        let rows = Steps::down(d.rows, 1);
        let groups = d.cols / group_size;
        let of_whole = [rows, Steps::across(groups, group_size), Steps::across(group_size, 1)];
        let of_groups = [rows, Steps::across(groups, 1), Steps::in_place(group_size)];
        let whole = whole.iter().map(|x| x.walk(cx, dtype, &of_whole));
        let per_group = per_group.iter().map(|x| x.walk(cx, dtype, &of_groups));
        let views = whole.chain(per_group).collect::<Result<Vec<_>>>()?;
        cx.map(dtype, functor, &Vec::from_iter(&views))
    }
}

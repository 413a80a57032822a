//! The form in which the kernels take their operands: the slices along one dimension, as rows of a matrix.

use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Ascending,
    Descending,
}

impl Order {
    pub fn descending_if(descending: bool) -> Self {
        if descending { Self::Descending } else { Self::Ascending }
    }
}

/// A matrix whose rows have consecutive elements, and the order in which those rank.
pub struct Rows {
    pub matrix: View,
    pub count: i64,
    pub length: i64,
    pub order: Order,
}

impl Rows {
    /// Copies `x` only if its slices do not lie that way already.
    pub fn along(cx: &Cx, x: &View, dim: usize, order: Order) -> Result<Self> {
        let (moved, length) = (moved_last(x, dim)?, x.size[dim]);
        let count = x.count() / length;
        cx.check_holds(&[x])?;
        let matrix = match moved.reshape(&[count, length]) {
            Ok(matrix) if matrix.stride[1] == 1 || length == 1 => matrix,
            _ => cx.duplicate(&moved)?.reshape(&[count, length])?,
        };
        Ok(Self { matrix, count, length, order })
    }

    /// The type of the kernel instances that serve these rows.
    pub fn bits_type(&self) -> DType {
        self.matrix.dtype.bits_type()
    }

    pub fn for_kernel(&self) -> k::RankedRows {
        let dtype = self.matrix.dtype;
        let all = u64::MAX >> (64 - 8 * dtype.bytes());
        let sign = if dtype.is_float() || dtype == DType::Byte { 0 } else { all / 2 + 1 };
        let ranking = k::Ranking {
            flip: if self.order == Order::Descending { sign ^ all } else { sign },
            infinite: if dtype.is_float() { Scalar::from(f64::INFINITY).to_bits(dtype) } else { 0 },
        };
        let (data, pitch) = (self.matrix.ptr(), self.matrix.stride[0]);
        k::RankedRows { data, count: self.count, length: self.length, pitch, ranking }
    }

    /// Cuts the rows into enough parts to keep the device busy, each of fewer than 2^31 elements.
    pub fn parts(&self, cx: &Cx) -> Result<k::RowParts> {
        const SHORTEST: i64 = 1 << 15;
        const LONGEST: i64 = 1 << 30;
        let teams = cx.gpu_info()?.map_or(64, |gpu| 2 * gpu.multiprocessors);
        let wanted =
            (teams / self.count).min(self.length / SHORTEST).max(self.length / LONGEST + 1);
        let length = div_ceil(self.length, wanted);
        Ok(k::RowParts { per_row: k::Divider::new(div_ceil(self.length, length)), length })
    }
}

/// The view with one dimension moved to the end, and the others in their order.
pub fn moved_last(view: &View, dim: usize) -> Result<View> {
    (dim + 1..view.dims()).try_fold(view.clone(), |view, d| view.transpose(d - 1, d))
}

/// Has `write` fill two contiguous results that overlap neither each other nor any of `inputs`.
pub fn writing_both(
    cx: &Cx,
    (values, indices): (&View, &View),
    inputs: &[&View],
    write: impl FnOnce(&View, &View) -> Result,
) -> Result {
    cx.writing_packed(values, &[inputs, &[indices]].concat(), |values| {
        cx.writing_packed(indices, inputs, |indices| write(values, indices))
    })
}

//! The form in which the kernels take their operands: the slices along one dimension, as the rows
//! of a matrix.

use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// A row is split among teams only into parts at least this long,
const MIN_PART: i64 = 1 << 15;
/// and always into parts no longer than this, so that their counts fit in 32 bits.
const MAX_PART: i64 = 1 << 30;
/// The parts that keep the device busy.
const PARTS_PER_MULTIPROCESSOR: i64 = 2;
const PARTS_ON_HOST: i64 = 64;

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

/// A matrix with contiguous rows, and the order to sort them in.
pub struct Rows {
    pub matrix: View,
    pub count: i64,
    pub length: i64,
    pub order: Order,
}

impl Rows {
    /// The slices of `x` along `dim`, copied only if they are not contiguous rows already.
    pub fn along(cx: &Cx, x: &View, dim: usize, order: Order) -> Result<Self> {
        let moved = moved_last(x, dim)?;
        let length = x.size[dim];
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

    pub fn for_kernel(&self) -> k::SortRows {
        let dtype = self.matrix.dtype;
        let all = u64::MAX >> (64 - 8 * dtype.bytes());
        let sign = if dtype.is_float() || dtype == DType::Byte { 0 } else { all / 2 + 1 };
        let key_order = k::KeyOrder {
            flip: if self.order == Order::Descending { sign ^ all } else { sign },
            infinite: if dtype.is_float() { Scalar::from(f64::INFINITY).to_bits(dtype) } else { 0 },
        };
        k::SortRows {
            data: self.matrix.ptr(),
            count: self.count,
            length: self.length,
            pitch: self.matrix.stride[0],
            key_order,
        }
    }

    /// Cuts the rows into enough parts to keep the device busy.
    pub fn parts(&self, cx: &Cx) -> Result<k::RowParts> {
        let gpu = cx.gpu_info()?;
        let teams = gpu.map_or(PARTS_ON_HOST, |gpu| PARTS_PER_MULTIPROCESSOR * gpu.multiprocessors);
        let wanted =
            (teams / self.count).min(self.length / MIN_PART).max(self.length / MAX_PART + 1);
        let length = div_ceil(self.length, wanted);
        Ok(k::RowParts { per_row: k::Divider::new(div_ceil(self.length, length)), length })
    }
}

/// The view with one dimension moved to the end, and the others in their order.
pub fn moved_last(view: &View, dim: usize) -> Result<View> {
    (dim + 1..view.dims()).try_fold(view.clone(), |view, d| view.transpose(d - 1, d))
}

/// Where sorted or selected elements go, and their Long indices.
#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub values: &'a View,
    pub indices: &'a View,
}

impl Results<'_> {
    /// Gives `write` contiguous results that overlap neither each other nor any of `inputs`.
    pub fn write_packed(
        self,
        cx: &Cx,
        inputs: &[&View],
        write: impl FnOnce(Results) -> Result,
    ) -> Result {
        cx.writing_packed(self.values, &[inputs, &[self.indices]].concat(), |values| {
            cx.writing_packed(self.indices, inputs, |indices| write(Results { values, indices }))
        })
    }
}

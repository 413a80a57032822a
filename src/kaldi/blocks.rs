//! Products with a block-diagonal matrix.

use super::operand::*;
use super::stream::report_faults;
use crate::prelude::*;

/// An array of `CuBlockMatrixData`, in device memory.
pub struct Blocks {
    first: Ptr,
    count: i64,
}

/// `alpha * a * b`, for factors whose outer sizes the call does not give.
pub struct Product {
    pub a: Operand,
    pub b: Operand,
    pub inner_size: i32,
    pub alpha: Scalar,
}

/// About the size of the largest block. The result does not depend on it.
pub struct SizeHint {
    pub rows: u32,
    pub columns: u32,
}

impl Blocks {
    pub fn new(first: Foreign, count: i32) -> Result<Self> {
        let first = MatrixDim::vector(count).required(first, "blocks")?;
        Ok(Self { first, count: check_not_negative(count, "number of blocks")? })
    }

    /// `c = beta * c + alpha * a * self`
    pub fn multiply(
        &self,
        cx: &Cx,
        c: &View,
        a: &View,
        transposed: bool,
        alpha: Scalar,
        beta: Scalar,
    ) -> Result {
        if c.count() == 0 || self.count == 0 {
            return Ok(());
        }
        let fits = a.size.first() == c.size.first();
        ensure!(fits, "a factor of size {} cannot give a result of size {}", a.shape(), c.shape());
        let a = cx.apart_from(a, &[c])?;
        // The blocks' mean width, so that there is about an item for each element of the result.
        let lanes = (c.size[1] / self.count).max(1);
        let functor = k::KaldiTimesBlocks {
            c: c.ptr(),
            a: k::KaldiFactor {
                first: a.ptr(),
                row_stride: a.stride[0],
                column_stride: a.stride[1],
            },
            blocks: self.first,
            c_stride: c.stride[0],
            c_columns: c.size[1],
            a_columns: a.size[1],
            lanes: k::Divider::new(lanes),
            count: k::Divider::new(self.count),
            alpha,
            beta,
            transposed,
            fault: cx.fault()?,
        };
        cx.each(c.dtype, &functor, c.size[0] * self.count * lanes, a.size[1] / self.count + 1)?;
        report_faults(cx)
    }

    /// `self = beta * self + product`, within the blocks.
    pub fn add_product(
        &self,
        cx: &Cx,
        dtype: DType,
        product: Product,
        beta: Scalar,
        largest: SizeHint,
    ) -> Result {
        const MOST_ITEMS_PER_SIDE: u32 = 1024;
        let inner_size = check_not_negative(product.inner_size, "factors' inner size")?;
        // A view of the first element checks the address and the strides.
        let first = MatrixDim::vector((self.count > 0 && inner_size > 0).into());
        let factor = |operand: Operand| -> Result<k::KaldiFactor> {
            let matrix = operand.in_call(dtype);
            let first = operand.view(cx, dtype, first)?.ptr();
            Ok(k::KaldiFactor {
                first,
                row_stride: matrix.row_stride,
                column_stride: matrix.column_stride,
            })
        };
        let items = |extent: u32| i64::from(extent.clamp(1, MOST_ITEMS_PER_SIDE));
        let (height, width) = (items(largest.rows), items(largest.columns));
        let functor = k::KaldiProductIntoBlocks {
            blocks: self.first,
            a: factor(product.a)?,
            b: factor(product.b)?,
            inner_size,
            height: k::Divider::new(height),
            width: k::Divider::new(width),
            alpha: product.alpha,
            beta,
        };
        cx.each(dtype, &functor, self.count * height * width, inner_size + 1)
    }
}

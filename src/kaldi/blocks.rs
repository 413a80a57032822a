//! Products with a block-diagonal matrix.

use super::report_faults;
use crate::prelude::*;

/// An array of `CuBlockMatrixData`, in device memory.
pub struct Blocks {
    first: Foreign,
    count: i64,
}

impl Blocks {
    pub fn new(first: Foreign, count: i32) -> Result<Self> {
        let first = first;
        ensure!(count >= 0, "the number of blocks, {count}, is negative");
        ensure!(count == 0 || !first.is_null(), "the pointer to the blocks is null");
        Ok(Self { first, count: count.into() })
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
            a: a.ptr(),
            blocks: self.first.ptr(),
            c_stride: c.stride[0],
            c_columns: c.size[1],
            a_stride: [a.stride[0], a.stride[1]],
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

    /// `self = beta * self + alpha * a * b`, for factors given by their addresses and strides.
    /// `largest` is about the size of the largest block; the result does not depend on it.
    pub fn add_product(
        &self,
        cx: &Cx,
        dtype: DType,
        [(a, a_stride), (b, b_stride)]: [(Foreign, [i32; 2]); 2],
        depth: i32,
        largest: [u32; 2],
        [alpha, beta]: [Scalar; 2],
    ) -> Result {
        const MOST_ITEMS_ALONG: u32 = 1024;
        ensure!(depth >= 0, "the factors' inner size, {depth}, is negative");
        let [a_stride, b_stride] = [a_stride, b_stride].map(|stride| stride.map(i64::from));
        let least = a_stride.into_iter().chain(b_stride).fold(0, i64::min);
        ensure!(least >= 0, "the stride {least} is negative");
        ensure!(
            self.count == 0 || depth == 0 || !(a.is_null() || b.is_null()),
            "the pointer to a factor is null"
        );
        let [height, width] =
            largest.map(|extent| k::Divider::new(extent.clamp(1, MOST_ITEMS_ALONG).into()));
        let (blocks, depth) = (self.first.ptr(), depth.into());
        let functor = k::KaldiProductIntoBlocks {
            blocks,
            a: a.ptr(),
            b: b.ptr(),
            a_stride,
            b_stride,
            depth,
            height,
            width,
            alpha,
            beta,
        };
        cx.each(dtype, &functor, self.count * height.divisor * width.divisor, depth + 1)
    }
}

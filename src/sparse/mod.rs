//! Sparse BLAS level 1, as ND4J defines it. `docs/sparse.md` has the meaning of each routine.

use crate::prelude::*;

/// One more than the greatest index there can be.
const INDEX_LIMIT: i64 = 1 << 31;

/// The stored values of a sparse vector, and their positions in a dense one.
pub struct Operands {
    values: View,
    indices: View,
    y: k::DenseVector,
}

impl Operands {
    /// A negative `length` means that the caller does not give it.
    pub fn new(
        cx: &Cx,
        dtype: DType,
        n: i64,
        [x, indices, y]: [Foreign; 3],
        length: i64,
    ) -> Result<Self> {
        ensure!(
            n <= 0 || length != 0,
            "{n} stored values have no place in a dense vector of length 0"
        );
        ensure!(n <= 0 || !y.is_null(), "`y` is null");
        let length = if length < 0 { INDEX_LIMIT } else { length.min(INDEX_LIMIT) };
        let (values, indices) =
            (cx.foreign(x, dtype, &[n], &[1])?, cx.foreign(indices, DType::Int, &[n], &[1])?);
        Ok(Self {
            values,
            indices,
            y: k::DenseVector { first: y.ptr(), length, fault: cx.fault()? },
        })
    }

    fn map(&self, cx: &Cx, functor: &dyn Functor) -> Result {
        cx.map(self.values.dtype, functor, &[&self.values, &self.indices])
    }

    pub fn dot(&self, cx: &Cx) -> Result<f64> {
        if self.values.count() == 0 {
            return Ok(0.0);
        }
        Ok(crate::ops::reduce::total(
            cx,
            &k::SparseDot { y: self.y },
            &[&self.values, &self.indices],
        )?
        .wide)
    }

    pub fn rotate(&self, cx: &Cx, c: f64, s: f64) -> Result {
        self.map(cx, &k::SparseRotate { y: self.y, c: c.into(), s: s.into() })
    }

    pub fn add_scaled(&self, cx: &Cx, alpha: f64) -> Result {
        if self.values.dtype == DType::Half {
            return self.add_scaled_halves(cx, alpha.into());
        }
        let (x, indices, count) = (self.values.ptr(), self.indices.ptr(), self.values.count());
        let items = (count as usize).div_ceil(k::SPARSE_LANES * k::SPARSE_ROUNDS) * k::SPARSE_LANES;
        let functor = k::SparseAdd { y: self.y, x, indices, count, alpha: alpha.into() };
        cx.each(self.values.dtype, &functor, items as i64, k::SPARSE_ROUNDS as i64)
    }

    fn add_scaled_halves(&self, cx: &Cx, alpha: Scalar) -> Result {
        let (y, count, is_needed) = (self.y, self.values.count(), cx.scratch(DType::Int, &[1])?);
        if count > 1 {
            let (earlier, later) =
                (self.indices.narrow(0, 0, count - 1)?, self.indices.narrow(0, 1, count - 1)?);
            cx.reduce(DType::Int, &k::FailsToRise {}, &[0], &[&earlier, &later], &[&is_needed])?;
        } else {
            cx.fill(&is_needed, 0)?;
        }
        // At most half of the slots fill, so a free one is always near.
        let bits = (2 * count.min(y.length).max(32) - 1).ilog2() + 1;
        let slots = cx.scratch(DType::Int, &[2, 1 << bits])?;
        let (keys, sums) = (slots.select(0, 0)?, slots.select(0, 1)?.reinterpreted(DType::Float));
        let table =
            k::SumTable { is_needed: is_needed.ptr(), keys: keys.ptr(), sums: sums.ptr(), bits };
        let length = keys.count().min(8192);
        let sweep = |clear| {
            let functor = k::SweepSumTable { table, y: y.first, length, alpha, clear };
            cx.team(DType::Half, &functor, keys.count() / length, length)
        };
        sweep(true)?;
        // The host reports a bad index at once, and the other values must still be added.
        self.map(cx, &k::SparseAddHalves { y, table, alpha }).and(sweep(false))
    }
}

/// As in BLAS, there are none unless the step is positive.
pub fn stored(cx: &Cx, dtype: DType, n: i64, x: Foreign, step: i64) -> Result<View> {
    cx.foreign(x, dtype, &[if step > 0 { n } else { 0 }], &[step])
}

pub fn norm(cx: &Cx, x: &View) -> Result<f64> {
    Ok(cx.reduce_all(x.dtype, &k::SafeNorm {}, &[x], DType::Double)?.wide)
}

pub fn absolute_sum(cx: &Cx, x: &View) -> Result<f64> {
    Ok(crate::ops::reduce::total(cx, &k::Norm { p: 1.into() }, &[x])?.wide)
}

pub fn locate(cx: &Cx, x: &View, least: bool) -> Result<i64> {
    if x.count() == 0 {
        Ok(0)
    } else {
        Ok(cx.reduce_all(x.dtype, &k::LocateMagnitude { least }, &[x], DType::Long)?.integer)
    }
}

pub fn scale(cx: &Cx, x: &View, factor: f64) -> Result {
    cx.map(x.dtype, &k::MulValue { v: factor.into() }, &[x, x])
}

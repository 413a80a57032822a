//! Sparse BLAS level 1, as ND4J defines it. `docs/sparse.md` has the meaning of each routine.

use crate::ops::reduce::total;
use crate::prelude::*;

/// Indices are `int`, so none reaches this.
const INDEX_LIMIT: i64 = 1 << 31;
/// The hash table of Half sums has room for at least this many indices: one group of its hash.
const MIN_TABLE_ENTRIES: i64 = 32;
/// The slots of that table that one team clears or adds.
const SLOTS_PER_TEAM: i64 = 8192;

/// The stored values of a sparse vector, and their positions in a dense one.
pub struct Operands {
    values: View,
    indices: View,
    y: k::DenseVector,
}

impl Operands {
    /// `n` stored values `x` with their `indices`, and a dense `y` whose `length` is negative if
    /// the caller does not know it.
    pub fn new(
        cx: &Cx,
        dtype: DType,
        n: i64,
        x: Foreign,
        indices: Foreign,
        y: Foreign,
        length: i64,
    ) -> Result<Self> {
        ensure!(
            n <= 0 || length != 0,
            "{n} stored values have no place in a dense vector of length 0"
        );
        ensure!(n <= 0 || !y.is_null(), "`y` is null");
        let length = if length < 0 { INDEX_LIMIT } else { length.min(INDEX_LIMIT) };
        Ok(Self {
            values: cx.foreign(x, dtype, &[n], &[1])?,
            indices: cx.foreign(indices, DType::Int, &[n], &[1])?,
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
        Ok(total(cx, &k::SparseDot { y: self.y }, &[&self.values, &self.indices])?.wide)
    }

    /// Applies a Givens rotation to each stored value and its element of `y`.
    pub fn rotate(&self, cx: &Cx, c: f64, s: f64) -> Result {
        self.map(cx, &k::SparseRotate { y: self.y, c: c.into(), s: s.into() })
    }

    /// `y[indices[k]] += alpha * values[k]`. Repeated indices add up.
    pub fn add_scaled(&self, cx: &Cx, alpha: f64) -> Result {
        if self.values.dtype == DType::Half {
            return self.add_scaled_halves(cx, alpha.into());
        }
        let count = self.values.count();
        let items = (count as usize).div_ceil(k::SPARSE_LANES * k::SPARSE_ROUNDS) * k::SPARSE_LANES;
        let functor = k::SparseAdd {
            y: self.y,
            x: self.values.ptr(),
            indices: self.indices.ptr(),
            count,
            alpha: alpha.into(),
        };
        cx.each(self.values.dtype, &functor, items as i64, k::SPARSE_ROUNDS as i64)
    }

    /// Sums each index's terms in Float first, in a `SumTable`.
    fn add_scaled_halves(&self, cx: &Cx, alpha: Scalar) -> Result {
        let y = self.y;
        let count = self.values.count();
        let is_needed = cx.scratch(DType::Int, &[1])?;
        if count > 1 {
            let earlier = self.indices.narrow(0, 0, count - 1)?;
            let later = self.indices.narrow(0, 1, count - 1)?;
            let functor = k::AnyNotIncreasing {};
            cx.reduce(DType::Int, &functor, &[0], &[&earlier, &later], &[&is_needed])?;
        } else {
            cx.fill(&is_needed, 0)?;
        }
        // The table is at most half full, which keeps probe sequences short.
        let bits = (2 * count.min(y.length).max(MIN_TABLE_ENTRIES) - 1).ilog2() + 1;
        let slots = cx.scratch(DType::Int, &[2, 1 << bits])?;
        let keys = slots.select(0, 0)?;
        let sums = slots.select(0, 1)?.reinterpreted(DType::Float);
        let table =
            k::SumTable { is_needed: is_needed.ptr(), keys: keys.ptr(), sums: sums.ptr(), bits };
        let length = keys.count().min(SLOTS_PER_TEAM);
        let sweep = |clear| {
            let functor = k::SweepSumTable { table, y: y.first, length, alpha, clear };
            cx.team(DType::Half, &functor, keys.count() / length, length)
        };
        sweep(true)?;
        // The host reports a bad index at once, so the sweep must run even after an error.
        self.map(cx, &k::SparseAddHalves { y, table, alpha }).and(sweep(false))
    }
}

/// The `n` stored values of `x`. As in BLAS, there are none unless the step is positive.
pub fn stored(cx: &Cx, dtype: DType, n: i64, x: Foreign, step: i64) -> Result<View> {
    cx.foreign(x, dtype, &[if step > 0 { n } else { 0 }], &[step])
}

/// The 2-norm, without overflow or underflow.
pub fn norm(cx: &Cx, x: &View) -> Result<f64> {
    Ok(cx.reduce_all(x.dtype, &k::SafeNorm {}, &[x], DType::Double)?.wide)
}

pub fn absolute_sum(cx: &Cx, x: &View) -> Result<f64> {
    Ok(total(cx, &k::UsualNorm { p: 1.into() }, &[x])?.wide)
}

/// The first position, from 0, of the greatest or the `least` magnitude. It is 0 if `x` is empty.
pub fn arg_magnitude(cx: &Cx, x: &View, least: bool) -> Result<i64> {
    if x.count() == 0 {
        Ok(0)
    } else {
        Ok(cx.reduce_all(x.dtype, &k::ArgMagnitude { least }, &[x], DType::Long)?.integer)
    }
}

pub fn scale(cx: &Cx, x: &View, factor: f64) -> Result {
    cx.map(x.dtype, &k::MulValue { v: factor.into() }, &[x, x])
}

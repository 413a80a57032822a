//! The tensor operations in which TH differs from THC on purpose. `docs/host.md` lists them.

use super::pointwise::{self, map};
use super::reduce::{self, along};
use crate::prelude::*;

/// A floating divisor of zero gives infinities and NaN.
pub fn divide(cx: &Cx, result: &Tensor, x: &View, v: Scalar) -> Result {
    if x.dtype.is_float() {
        map(cx, &k::DivValue { v }, result, &[x])
    } else {
        pointwise::divide(cx, result, x, v)
    }
}

/// The powers 0.5 and -0.5 are square roots, which give NaN for -infinity.
pub fn power(cx: &Cx, result: &Tensor, x: &View, v: Scalar) -> Result {
    match v.wide {
        0.5 => map(cx, &k::Sqrt {}, result, &[x]),
        -0.5 => map(cx, &k::Rsqrt {}, result, &[x]),
        _ => pointwise::power(cx, result, x, v),
    }
}

/// Refuses a mask with any value but 0 and 1.
pub fn checked_mask<'a>(cx: &Cx, mask: &'a View) -> Result<&'a View> {
    let greatest = reduce::max_all(cx, mask)?.integer;
    ensure!(greatest <= 1, "a mask may hold only 0 and 1, but this one has {greatest}");
    Ok(mask)
}

/// Refuses an empty tensor.
pub fn non_empty(x: &View) -> Result<&View> {
    ensure!(x.count() > 0, "the tensor is empty");
    Ok(x)
}

/// Integers wrap to the element type.
pub fn dot(cx: &Cx, a: &View, b: &View) -> Result<Scalar> {
    let total = super::blas::dot(cx, a, b)?;
    Ok(Scalar::from_bits(total.to_bits(a.dtype), a.dtype))
}

/// The reductions that accumulate Float in double.
#[derive(Clone, Copy)]
pub enum Accumulation {
    Sum,
    Mean,
    Product,
}

impl Accumulation {
    fn functor(self, dtype: DType) -> &'static dyn Functor {
        match (self, dtype) {
            (Self::Sum, DType::Float) => &k::SumInDouble { mean: false },
            (Self::Mean, DType::Float) => &k::SumInDouble { mean: true },
            (Self::Product, DType::Float) => &k::ProductInDouble {},
            (Self::Sum, _) => &k::Sum { mean: false },
            (Self::Mean, _) => &k::Sum { mean: true },
            (Self::Product, _) => &k::Product {},
        }
    }

    pub fn along(self, cx: &Cx, result: &Tensor, x: &View, dim: i64, keepdim: bool) -> Result {
        match self {
            Self::Sum if !x.dtype.is_float() => reduce::sum(cx, result, x, dim, keepdim),
            _ => along(cx, self.functor(x.dtype), &[result], x, dim, keepdim),
        }
    }

    pub fn total(self, cx: &Cx, x: &View) -> Result<Scalar> {
        let result = if x.dtype.is_float() { DType::Double } else { DType::Long };
        cx.reduce_all(x.dtype, self.functor(x.dtype), &[x], result)
    }
}

//! `THVector`: pointwise operations on packed arrays that the caller gives by address.

use crate::prelude::*;

/// What a call says of all its arrays. A negative length counts as 0.
#[derive(Clone, Copy)]
pub struct Arrays {
    dtype: DType,
    length: i64,
}

impl Arrays {
    pub fn new(dtype: DType, length: isize) -> Self {
        Self { dtype, length: length as i64 }
    }

    pub fn view(self, cx: &Cx, array: Foreign) -> Result<View> {
        cx.foreign(array, self.dtype, &[self.length], &[1])
    }

    pub fn unary(self, cx: &Cx, functor: &dyn Functor, y: Foreign, x: Foreign) -> Result {
        cx.map(self.dtype, functor, &[&self.view(cx, y)?, &self.view(cx, x)?])
    }

    /// The result comes first.
    pub fn binary(self, cx: &Cx, functor: &dyn Functor, [z, x, y]: [Foreign; 3]) -> Result {
        cx.map(self.dtype, functor, &[&self.view(cx, z)?, &self.view(cx, x)?, &self.view(cx, y)?])
    }

    pub fn copy(self, cx: &Cx, y: Foreign, x: Foreign) -> Result {
        cx.copy(&self.view(cx, y)?, &self.view(cx, x)?)
    }

    pub fn divide(self, cx: &Cx, y: Foreign, x: Foreign, v: Scalar) -> Result {
        ensure!(self.dtype.is_float() || v.integer != 0, "division by zero");
        self.unary(cx, &k::DivValue { v }, y, x)
    }
}

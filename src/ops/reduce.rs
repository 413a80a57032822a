//! Reductions and scans.

use crate::prelude::*;

/// Sizes a result for a reduction of `x` over `dim`. One that has the size already, with or without that
/// dimension, keeps its strides.
pub fn reduced(cx: &Cx, result: &Tensor, x: &View, dim: usize, keep: bool) -> Result<View> {
    let mut size = x.size.clone();
    size[dim] = 1;
    if keep || size.len() == 1 {
        return result.resize(cx, &size);
    }
    if let Some(view) = result.view().ok().filter(|view| view.size == size) {
        result.set_to(cx, &view.squeeze(dim)?)?;
    }
    size.remove(dim);
    result.resize(cx, &size)
}

pub fn along(
    cx: &Cx,
    functor: &dyn Functor,
    results: &[&Tensor],
    x: &View,
    dim: i64,
    keep: bool,
) -> Result {
    let dim = x.dim(dim)?;
    let outputs = results
        .iter()
        .map(|result| reduced(cx, result, x, dim, keep))
        .collect::<Result<Vec<_>>>()?;
    cx.reduce(x.dtype, functor, &[dim], &[x], &Vec::from_iter(&outputs))
}

pub fn sum(cx: &Cx, result: &Tensor, x: &View, dim: i64, keep: bool) -> Result {
    let wraps = !x.dtype.is_float() && x.dtype != DType::Long;
    along(
        cx,
        if wraps { &k::WrappingSum {} } else { &k::Sum { mean: false } },
        &[result],
        x,
        dim,
        keep,
    )
}

/// Reduces everything to one value, of the type that sums are kept in.
pub fn total(cx: &Cx, functor: &dyn Functor, inputs: &[&View]) -> Result<Scalar> {
    cx.reduce_all(inputs[0].dtype, functor, inputs, inputs[0].dtype.sum_type())
}

/// As [`total`], for what has no meaning without elements.
pub fn statistic(cx: &Cx, functor: &dyn Functor, x: &View) -> Result<Scalar> {
    ensure!(x.count() > 0, "the tensor is empty");
    total(cx, functor, &[x])
}

/// An empty tensor's least value is the greatest finite one.
pub fn least(cx: &Cx, x: &View) -> Result<Scalar> {
    if x.count() == 0 {
        Ok(x.dtype.finite_range().1)
    } else {
        cx.reduce_all(x.dtype, &k::Least {}, &[x], x.dtype)
    }
}

pub fn greatest(cx: &Cx, x: &View) -> Result<Scalar> {
    if x.count() == 0 {
        Ok(x.dtype.finite_range().0)
    } else {
        cx.reduce_all(x.dtype, &k::Greatest {}, &[x], x.dtype)
    }
}

pub fn equal(cx: &Cx, a: &View, b: &View) -> Result<bool> {
    Ok(a.size == b.size
        && cx.reduce_all(a.dtype, &k::CountDifferent {}, &[a, b], DType::Long)?.integer == 0)
}

/// Scales each slice along `dim` whose p-norm is above `limit` down to it.
pub fn renorm(cx: &Cx, result: &Tensor, x: &View, p: Scalar, dim: i64, limit: Scalar) -> Result {
    let dim = x.dim(dim)?;
    ensure!(x.dims() > 1, "at least 2 dimensions are needed, but the size is {}", x.shape());
    ensure!(p.wide > 0.0, "the power {} is not positive", p.wide);
    let size: Dims = (0..x.dims()).map(|d| if d == dim { x.size[d] } else { 1 }).collect();
    let (norms, others) = (
        cx.scratch(x.dtype.sum_type(), &size)?,
        Vec::from_iter((0..x.dims()).filter(|&d| d != dim)),
    );
    cx.reduce(x.dtype, &k::Norm { p }, &others, &[x], &[&norms])?;
    super::pointwise::map(cx, &k::Renorm { limit }, result, &[x, &norms.expand(&x.size)?])
}

pub fn running(cx: &Cx, functor: &dyn Functor, result: &Tensor, x: &View, dim: i64) -> Result {
    let dim = x.dim(dim)?;
    cx.scan(x.dtype, functor, dim, &[&result.resize(cx, &x.size)?, x])
}

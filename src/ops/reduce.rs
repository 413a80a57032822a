//! Reductions and scans.

use crate::prelude::*;

/// Sizes a result for a reduction of `x` over `dim`. A result that has the right size already, with
/// or without that dimension, keeps its strides.
pub fn resize_reduced(
    cx: &Cx,
    result: &Tensor,
    x: &View,
    dim: usize,
    keepdim: bool,
) -> Result<View> {
    let mut size = x.size.clone();
    size[dim] = 1;
    if keepdim || size.len() == 1 {
        return result.resize(cx, &size);
    }
    if let Some(view) = result.view().ok().filter(|view| view.size == size) {
        result.set_to(cx, &view.squeeze(dim)?)?;
    }
    size.remove(dim);
    result.resize(cx, &size)
}

/// Gives a result that lacks the reduced dimension one of size 1 there, so that resizing it to the
/// reduction's size keeps its strides. C code calls this around reductions of its own.
pub fn restore_reduced_dim(cx: &Cx, result: Option<&Tensor>, input_dims: i32, dim: i64) -> Result {
    let Some(result) = result else { return Ok(()) };
    let view = result.view()?;
    let lacks_one = view.dims() > 0 && view.dims() as i32 + 1 == input_dims;
    if lacks_one { result.set_to(cx, &view.unsqueeze(dim)?) } else { Ok(()) }
}

/// Reduces `x` over one dimension, into a result for each of the functor's outputs.
pub fn along(
    cx: &Cx,
    functor: &dyn Functor,
    results: &[&Tensor],
    x: &View,
    dim: i64,
    keepdim: bool,
) -> Result {
    let dim = x.dim(dim)?;
    let outputs = results
        .iter()
        .map(|result| resize_reduced(cx, result, x, dim, keepdim))
        .collect::<Result<Vec<_>>>()?;
    cx.reduce(x.dtype, functor, &[dim], &[x], &Vec::from_iter(&outputs))
}

/// Integer sums wrap to the element type.
pub fn sum(cx: &Cx, result: &Tensor, x: &View, dim: i64, keepdim: bool) -> Result {
    let wraps = !x.dtype.is_float() && x.dtype != DType::Long;
    let functor: &dyn Functor = if wraps { &k::WrappingSum {} } else { &k::Sum { mean: false } };
    along(cx, functor, &[result], x, dim, keepdim)
}

/// Each slice's maximum, and the first position that holds it.
pub fn argmax(
    cx: &Cx,
    values: &Tensor,
    indices: &Tensor,
    x: &View,
    dim: i64,
    keepdim: bool,
) -> Result {
    along(cx, &k::ArgMax { index_base: cx.index_base() }, &[values, indices], x, dim, keepdim)
}

/// Each slice's minimum, and the first position that holds it.
pub fn argmin(
    cx: &Cx,
    values: &Tensor,
    indices: &Tensor,
    x: &View,
    dim: i64,
    keepdim: bool,
) -> Result {
    along(cx, &k::ArgMin { index_base: cx.index_base() }, &[values, indices], x, dim, keepdim)
}

/// Reduces everything to one value, of the type that sums are kept in, and waits for it.
pub fn total(cx: &Cx, functor: &dyn Functor, inputs: &[&View]) -> Result<Scalar> {
    cx.reduce_all(inputs[0].dtype, functor, inputs, inputs[0].dtype.sum_type())
}

/// As [`total`], but refuses an empty tensor.
pub fn statistic(cx: &Cx, functor: &dyn Functor, x: &View) -> Result<Scalar> {
    ensure!(x.count() > 0, "the tensor is empty");
    total(cx, functor, &[x])
}

/// The minimum. That of an empty tensor is the type's greatest finite value.
pub fn min_all(cx: &Cx, x: &View) -> Result<Scalar> {
    if x.count() == 0 {
        Ok(x.dtype.finite_range().1)
    } else {
        cx.reduce_all(x.dtype, &k::MinReduce {}, &[x], x.dtype)
    }
}

/// The maximum. That of an empty tensor is the type's least finite value.
pub fn max_all(cx: &Cx, x: &View) -> Result<Scalar> {
    if x.count() == 0 {
        Ok(x.dtype.finite_range().0)
    } else {
        cx.reduce_all(x.dtype, &k::MaxReduce {}, &[x], x.dtype)
    }
}

/// Whether both the sizes and the elements are equal.
pub fn equal(cx: &Cx, a: &View, b: &View) -> Result<bool> {
    Ok(a.size == b.size
        && cx.reduce_all(a.dtype, &k::CountDifferent {}, &[a, b], DType::Long)?.integer == 0)
}

/// The powers 1 and 2 have faster kernels of their own.
fn is_usual(p: Scalar) -> bool {
    p.wide == 1.0 || p.wide == 2.0
}

/// The reduction that gives the p-norm.
pub fn norm(p: Scalar) -> Box<dyn Functor> {
    if is_usual(p) { Box::new(k::UsualNorm { p }) } else { Box::new(k::Norm { p }) }
}

/// The p-norm of `a - b`.
pub fn distance(cx: &Cx, a: &View, b: &View, p: Scalar) -> Result<Scalar> {
    let is_usual = is_usual(p) && a.dtype.is_float();
    let functor: &dyn Functor = if is_usual { &k::UsualDistance { p } } else { &k::Distance { p } };
    total(cx, functor, &[a, b])
}

/// Scales each slice along `dim` whose p-norm is above `limit` down to it.
pub fn renorm(cx: &Cx, result: &Tensor, x: &View, p: Scalar, dim: i64, limit: Scalar) -> Result {
    let dim = x.dim(dim)?;
    ensure!(x.dims() > 1, "at least 2 dimensions are needed, but the size is {}", x.shape());
    ensure!(p.wide > 0.0, "the power {} is not positive", p.wide);
    let size: Dims = (0..x.dims()).map(|d| if d == dim { x.size[d] } else { 1 }).collect();
    let first = cx.scratch(x.dtype.sum_type(), &size)?;
    let second = cx.scratch(first.dtype, &size)?;
    let others = Vec::from_iter((0..x.dims()).filter(|&d| d != dim));
    let factors: &dyn Functor = if is_usual(p) {
        &k::UsualRenormFactors { p, limit }
    } else {
        &k::RenormFactors { p, limit }
    };
    cx.reduce(x.dtype, factors, &others, &[x], &[&first, &second])?;
    let inputs = [x, &first.expand(&x.size)?, &second.expand(&x.size)?];
    super::pointwise::map(cx, &k::Renorm {}, result, &inputs)
}

/// An inclusive scan along `dim`.
pub fn cumulative(cx: &Cx, functor: &dyn Functor, result: &Tensor, x: &View, dim: i64) -> Result {
    let dim = x.dim(dim)?;
    cx.scan(x.dtype, functor, dim, &[&result.resize(cx, &x.size)?, x])
}

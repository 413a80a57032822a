//! The one matrix product that every other is made of.

use super::split;
use crate::device::vendor::{Matrices, Product};
use crate::prelude::*;

/// The operands of `beta * t + alpha * a * b`.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub beta: Scalar,
    pub t: &'a View,
    pub alpha: Scalar,
    pub a: &'a View,
    pub b: &'a View,
}

/// `c = beta * c + alpha * a * b`, for views of one type with any strides, which may overlap.
///
/// Each is a matrix or a batch of them. With a batch `c`, a matrix `a` or `b` is broadcast. A
/// matrix `c` takes the sum of the products of two batches. When `beta` is 0, `c` is not read.
/// Half is accumulated in float, and may go to a Float `c`. Integers wrap.
pub fn gemm(
    cx: &Cx,
    c: &View,
    beta: impl Into<Scalar>,
    alpha: impl Into<Scalar>,
    a: &View,
    b: &View,
) -> Result {
    let widens = (a.dtype, c.dtype) == (DType::Half, DType::Float);
    assert!(
        a.dtype == b.dtype && (a.dtype == c.dtype || widens),
        "the operands of a product have one type"
    );
    check_sizes(&c.size, a, b)?;
    cx.check_holds(&[a, b, c])?;
    let (beta, alpha) = (beta.into(), alpha.into());
    if alpha.wide == 0.0 {
        return scale(cx, c, beta, c);
    }
    let (a, b) = match (c.dims(), a.dims()) {
        (2, 3) => (side_by_side(cx, a)?, side_by_side(cx, &b.transpose(1, 2)?)?.transpose(0, 1)?),
        _ => (a.clone(), b.clone()),
    };
    if c.dims() == 2 && a.size[1] == 1 && !widens {
        return outer(cx, c, Terms { beta, t: c, alpha, a: &a.select(1, 0)?, b: &b.select(0, 0)? });
    }
    if c.dims() == 2 && c.size.contains(&1) && prefers_reduction(cx, &a, &b)? {
        let size = [c.size[0], c.size[1], a.size[1]];
        let (a, b) = (a.unsqueeze(1)?.expand(&size)?, b.transpose(0, 1)?.expand(&size)?);
        return contract(cx, c, beta, alpha, &a, &b);
    }
    let support = cx.product_support()?;
    let [factors, dtype] = [a.dtype, c.dtype].map(|dtype| support.operand_type(dtype));
    let (a, b) = (readable(cx, factors, a)?, readable(cx, factors, b)?);
    if is_usable(cx, dtype, c)?
        && !c.may_overlap_itself()
        && !c.may_overlap(&a)
        && !c.may_overlap(&b)
    {
        return multiply(cx, c, beta, alpha, &a, &b);
    }
    let result = cx.scratch(dtype, &c.size)?;
    if beta.wide != 0.0 {
        cx.copy(&result, c)?;
    }
    multiply(cx, &result, beta, alpha, &a, &b)?;
    cx.copy(c, &result)
}

/// The outer product, where `a` and `b` are vectors.
pub fn outer(cx: &Cx, c: &View, Terms { beta, t, alpha, a, b }: Terms) -> Result {
    let (a, b) = (a.unsqueeze(1)?.expand(&c.size)?, b.expand(&c.size)?);
    // When `t` is ignored, a broadcast operand takes its place and saves reading it.
    let t = if beta.wide == 0.0 { &b } else { t };
    cx.map(c.dtype, &k::AddOuterProduct { beta, alpha }, &[c, t, &a, &b])
}

/// `c = beta * c + alpha * sum(a * b)`, where `a` and `b` have the dimensions of `c` and then those
/// to sum over.
pub fn contract(cx: &Cx, c: &View, beta: Scalar, alpha: Scalar, a: &View, b: &View) -> Result {
    let sums = cx.scratch(a.dtype.sum_type(), &c.size)?;
    cx.reduce(a.dtype, &k::Dot {}, &Vec::from_iter(c.dims()..a.dims()), &[a, b], &[&sums])?;
    cx.map(c.dtype, &k::AddSums { beta, alpha }, &[c, c, &sums])
}

/// Whether a product with a vector is better left to [`contract`], which takes any types, strides
/// and sizes in place.
fn prefers_reduction(cx: &Cx, a: &View, b: &View) -> Result<bool> {
    let matrix = if b.size[1] == 1 { a.clone() } else { b.transpose(0, 1)? };
    let (rows, columns) = rows_and_columns(&matrix);
    let suits = cx.product_support()?.suits_vector(a.dtype, matrices(&matrix), rows, columns);
    Ok(!a.dtype.is_float() || !suits)
}

/// `to = factor * from`, where a factor of 0 gives 0 whatever `from` holds.
pub fn scale(cx: &Cx, to: &View, factor: Scalar, from: &View) -> Result {
    match factor.wide {
        0.0 => cx.fill(to, 0),
        1.0 => cx.copy(to, from),
        _ => cx.map(to.dtype, &k::MulValue { v: factor }, &[to, from]),
    }
}

/// Whether [`gemm`] can multiply `a` by `b` into a result of size `c`.
pub fn check_sizes(c: &[i64], a: &View, b: &View) -> Result {
    let fits = match (c, &a.size[..], &b.size[..]) {
        (
            [c_count @ .., c_rows, c_columns],
            [a_count @ .., rows, a_depth],
            [b_count @ .., b_depth, columns],
        ) => {
            let summed = c_count.is_empty() && a_count == b_count;
            let batched =
                [a_count, b_count].iter().all(|&count| count.is_empty() || count == c_count);
            let ranks = c_count.len() <= 1 && a_count.len() <= 1;
            ranks && (summed || batched) && (c_rows, c_columns, a_depth) == (rows, columns, b_depth)
        }
        _ => false,
    };
    let c = crate::tensor::layout::Shape(c);
    ensure!(fits, "sizes do not match: {} times {} does not give {c}", a.shape(), b.shape());
    Ok(())
}

/// A batch of matrices joined into one wide matrix.
fn side_by_side(cx: &Cx, batch: &View) -> Result<View> {
    let rows = batch.transpose(0, 1)?;
    let size = [rows.size[0], rows.size[1] * rows.size[2]];
    if rows.strides_as(&size).is_some() {
        rows.reshape(&size)
    } else {
        cx.duplicate(&rows)?.reshape(&size)
    }
}

fn matrices(view: &View) -> Matrices {
    let last = view.dims() - 1;
    let batch = if last == 2 { view.stride[0] } else { 0 };
    Matrices { first: view.ptr(), batch, row: view.stride[last - 1], column: view.stride[last] }
}

fn rows_and_columns(view: &View) -> (i64, i64) {
    (view.size[view.dims() - 2], view.size[view.dims() - 1])
}

/// Whether the back end's product can work on the view where it lies.
fn is_usable(cx: &Cx, dtype: DType, view: &View) -> Result<bool> {
    let (rows, columns) = rows_and_columns(view);
    let takes_layout = cx.product_support()?.takes_layout(matrices(view), rows, columns);
    Ok(view.dtype == dtype && (takes_layout || !dtype.is_float()))
}

/// The view if it is usable, else a copy that is. A repeated matrix is copied once.
fn readable(cx: &Cx, dtype: DType, view: View) -> Result<View> {
    if is_usable(cx, dtype, &view)? {
        return Ok(view);
    }
    let distinct = if view.dims() == 3 && view.stride[0] == 0 { view.select(0, 0)? } else { view };
    let copy = cx.scratch(dtype, &distinct.size)?;
    cx.copy(&copy, &distinct).map(|()| copy)
}

fn multiply(cx: &Cx, c: &View, beta: Scalar, alpha: Scalar, a: &View, b: &View) -> Result {
    let (m, n) = rows_and_columns(c);
    let product = Product {
        dtype: a.dtype,
        result_type: c.dtype,
        math: cx.float_math()?,
        count: c.count() / (m * n),
        m,
        n,
        k: a.size[a.dims() - 1],
        alpha,
        beta,
        a: matrices(a),
        b: matrices(b),
        c: matrices(c),
    };
    if !a.dtype.is_float() {
        return multiply_integers(cx, product);
    }
    if split::try_multiply(cx, &product)? { Ok(()) } else { cx.queue()?.multiply(&product) }
}

fn multiply_integers(cx: &Cx, product: Product) -> Result {
    let Product { dtype, count, m, n, k, alpha, beta, a, b, c, .. } = product;
    let [a_stride, b_stride, c_stride] = [a, b, c].map(|x| [x.batch, x.row, x.column]);
    let functor = k::IntegerProduct {
        c: c.first,
        a: a.first,
        b: b.first,
        c_stride,
        a_stride,
        b_stride,
        rows: k::Divider::new(m),
        columns: k::Divider::new(n),
        depth: k,
        alpha,
        beta,
    };
    cx.each(dtype, &functor, count * m * n, k)
}

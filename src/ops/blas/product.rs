//! The one matrix product that every other is made of.

use super::{Terms, outer, split};
use crate::device::vendor::{Matrices, Product};
use crate::prelude::*;

/// `c = beta * c + alpha * a * b`, for views of one type with any strides, which may overlap.
///
/// Each is a matrix or a batch of them. Beside a batch `c`, a matrix `a` or `b` serves every product, with no copy.
/// A matrix `c` takes the sum of the products of two batches. When `beta` is 0, what `c` holds is ignored, NaN too.
/// Half is accumulated in float, and integers wrap. The product of Half matrices may also go to a Float `c`.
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
        return outer(cx, c, Terms(beta, c, alpha, &a.select(1, 0)?, &b.select(0, 0)?));
    }
    if c.dims() == 2 && c.size.contains(&1) && prefers_sums(cx, &a, &b)? {
        let size = [c.size[0], c.size[1], a.size[1]];
        let (a, b) = (a.unsqueeze(1)?.expand(&size)?, b.transpose(0, 1)?.expand(&size)?);
        return contract(cx, c, beta, alpha, &a, &b);
    }
    let on_host = cx.gpu_info()?.is_none();
    let [factors, dtype] = [a.dtype, c.dtype]
        .map(|own| if own == DType::Half && on_host { DType::Float } else { own });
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

/// `c = beta * c + alpha * sum(a * b)`, where `a` and `b` have the dimensions of `c` and then those to sum over.
pub fn contract(cx: &Cx, c: &View, beta: Scalar, alpha: Scalar, a: &View, b: &View) -> Result {
    let sums = cx.scratch(a.dtype.sum_type(), &c.size)?;
    cx.reduce(a.dtype, &k::Dot {}, &Vec::from_iter(c.dims()..a.dims()), &[a, b], &[&sums])?;
    cx.map(c.dtype, &k::AddSums { beta, alpha }, &[c, c, &sums])
}

/// Whether a product with a vector is better left to [`contract`], which takes any types, strides and sizes in place.
fn prefers_sums(cx: &Cx, a: &View, b: &View) -> Result<bool> {
    let (matrix, depth) = if b.size[1] == 1 { (a, 1) } else { (b, 0) };
    Ok(match cx.gpu_info()? {
        _ if !a.dtype.is_float() => true,
        Some(_) => {
            !is_usable(cx, a.dtype, matrix)?
                || matrix.size.iter().any(|&extent| extent > i32::MAX.into())
        }
        None => matrix.stride[depth] == 1 || a.dtype == DType::Half,
    })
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
    let (x, (rows, columns)) = (matrices(view), rows_and_columns(view));
    let leading =
        x.leading_dimension(rows, columns).or(x.transposed().leading_dimension(columns, rows));
    let suits_cublas = leading.is_some_and(|leading| leading <= i32::MAX.into()) && x.batch >= 0;
    Ok(view.dtype == dtype && (suits_cublas || !dtype.is_float() || cx.gpu_info()?.is_none()))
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
    let (dtype, result_type, (m, n), (_, k)) =
        (a.dtype, c.dtype, rows_and_columns(c), rows_and_columns(a));
    let (count, a, b, c) = (c.count() / (m * n), matrices(a), matrices(b), matrices(c));
    if dtype.is_float() {
        let math = cx.float_math()?;
        let product = Product { dtype, result_type, math, count, m, n, k, alpha, beta, a, b, c };
        return if split::try_multiply(cx, &product)? {
            Ok(())
        } else {
            cx.queue()?.multiply(&product)
        };
    }
    let [a_stride, b_stride, c_stride] = [a, b, c].map(|x| [x.batch, x.row, x.column]);
    let (a, b, c, rows, columns) =
        (a.first, b.first, c.first, k::Divider::new(m), k::Divider::new(n));
    let functor = k::IntegerProduct {
        c,
        a,
        b,
        c_stride,
        a_stride,
        b_stride,
        rows,
        columns,
        depth: k,
        alpha,
        beta,
    };
    cx.each(dtype, &functor, count * m * n, k)
}

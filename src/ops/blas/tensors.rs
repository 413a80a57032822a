//! THC's products of tensors, which check their operands and size their results.

use super::product::{Terms, check_sizes, gemm, outer};
use crate::prelude::*;
use std::borrow::Cow;

/// The operands need equal counts, not equal shapes.
pub fn dot(cx: &Cx, a: &View, b: &View) -> Result<Scalar> {
    crate::ops::reduce::total(cx, &k::Dot {}, &[a, b])
}

pub fn addmm(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    add_matrix_product(cx, result, terms, [2, 2, 2])
}

/// Adds up the products of two batches.
pub fn addbmm(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    add_matrix_product(cx, result, terms, [2, 3, 3])
}

pub fn baddbmm(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    add_matrix_product(cx, result, terms, [3, 3, 3])
}

pub fn addmv(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    check_operands(cx, terms, [1, 2, 1])?;
    check_fits(terms, *terms.a.size == [terms.t.size[0], terms.b.size[0]])?;
    multiply_into(cx, result, terms)
}

pub fn addr(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    check_operands(cx, terms, [2, 1, 1])?;
    check_fits(terms, *terms.t.size == [terms.a.size[0], terms.b.size[0]])?;
    outer(cx, &result.resize(cx, &terms.t.size)?, terms)
}

fn add_matrix_product(cx: &Cx, result: &Tensor, terms: Terms, dims: [usize; 3]) -> Result {
    check_operands(cx, terms, dims)?;
    check_sizes(&terms.t.size, terms.a, terms.b)?;
    multiply_into(cx, result, terms)
}

/// Checks how many dimensions `t`, `a` and `b` have, and that the call can reach them.
fn check_operands(cx: &Cx, Terms { t, a, b, .. }: Terms, dims: [usize; 3]) -> Result {
    let [t_dims, a_dims, b_dims] = dims;
    ensure!(
        [t, a, b].map(|view| view.dims()) == dims,
        "tensors of {t_dims}, {a_dims} and {b_dims} dimensions are needed, \
         but the sizes are {}, {} and {}",
        t.shape(),
        a.shape(),
        b.shape()
    );
    cx.check_holds(&[t, a, b])
}

fn check_fits(Terms { t, a, b, .. }: Terms, fits: bool) -> Result {
    let [t, a, b] = [t, a, b].map(|view| view.shape());
    ensure!(fits, "sizes do not match: {a} times {b} does not give {t}");
    Ok(())
}

/// Runs [`gemm`] on a result that starts as `t`. A vector stands for a column.
fn multiply_into(cx: &Cx, result: &Tensor, Terms { beta, t, alpha, a, b }: Terms) -> Result {
    let c = result.resize(cx, &t.size)?;
    let copies_t = beta.wide != 0.0 && !c.coincides_with(t);
    // That copy must not overwrite a factor.
    let preserved = |x| if copies_t { cx.apart_from(x, &[&c]) } else { Ok(Cow::Borrowed(x)) };
    let (a, b) = (preserved(a)?, preserved(b)?);
    if copies_t {
        cx.copy(&c, t)?;
    }
    match c.dims() {
        1 => gemm(cx, &c.unsqueeze(1)?, beta, alpha, &a, &b.unsqueeze(1)?),
        _ => gemm(cx, &c, beta, alpha, &a, &b),
    }
}

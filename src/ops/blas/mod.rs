//! Products of vectors and matrices.

pub mod convolution;
pub mod cost;
pub mod gathered;
mod product;
pub mod raw;
mod split;

pub use product::gemm;

use crate::prelude::*;
use std::borrow::Cow;

/// The operands need equal counts, not equal shapes.
pub fn dot(cx: &Cx, a: &View, b: &View) -> Result<Scalar> {
    super::reduce::total(cx, &k::Dot {}, &[a, b])
}

/// The arguments of `beta * t + alpha * a * b`, in the order that the exports have them.
pub struct Terms<'a>(pub Scalar, pub &'a View, pub Scalar, pub &'a View, pub &'a View);

impl Terms<'_> {
    /// Checks how many dimensions `t`, `a` and `b` have, and where they are.
    fn check(&self, cx: &Cx, dims: [usize; 3]) -> Result {
        let Self(_, t, _, a, b) = *self;
        ensure!(
            [t, a, b].map(|view| view.dims()) == dims,
            "tensors of {}, {} and {} dimensions are needed, but the sizes are {}, {} and {}",
            dims[0],
            dims[1],
            dims[2],
            t.shape(),
            a.shape(),
            b.shape()
        );
        cx.check_holds(&[t, a, b])
    }

    fn check_fits(&self, fits: bool) -> Result {
        let Self(_, t, _, a, b) = *self;
        ensure!(
            fits,
            "sizes do not match: {} times {} does not give {}",
            a.shape(),
            b.shape(),
            t.shape()
        );
        Ok(())
    }

    /// Runs [`gemm`] on a result that starts as `t`. A vector stands for a column.
    fn multiply_into(&self, cx: &Cx, result: &Tensor) -> Result {
        let Self(beta, t, alpha, a, b) = *self;
        let c = result.resize(cx, &t.size)?;
        let must_start = beta.wide != 0.0 && !c.coincides_with(t);
        let spared = |x| if must_start { cx.apart_from(x, &[&c]) } else { Ok(Cow::Borrowed(x)) };
        let (a, b) = (spared(a)?, spared(b)?);
        if must_start {
            cx.copy(&c, t)?;
        }
        match c.dims() {
            1 => gemm(cx, &c.unsqueeze(1)?, beta, alpha, &a, &b.unsqueeze(1)?),
            _ => gemm(cx, &c, beta, alpha, &a, &b),
        }
    }
}

/// `addmm`, `addbmm` and `baddbmm`, which differ in how many dimensions `t` and the two factors have.
pub fn add_matrix_product(cx: &Cx, result: &Tensor, terms: Terms, dims: [usize; 3]) -> Result {
    let Terms(_, t, _, a, b) = terms;
    terms.check(cx, dims)?;
    product::check_sizes(&t.size, a, b)?;
    terms.multiply_into(cx, result)
}

pub fn add_vector_product(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    let Terms(_, t, _, matrix, vector) = terms;
    terms.check(cx, [1, 2, 1])?;
    terms.check_fits(*matrix.size == [t.size[0], vector.size[0]])?;
    terms.multiply_into(cx, result)
}

pub fn add_outer_product(cx: &Cx, result: &Tensor, terms: Terms) -> Result {
    let Terms(_, t, _, x, y) = terms;
    terms.check(cx, [2, 1, 1])?;
    terms.check_fits(*t.size == [x.size[0], y.size[0]])?;
    outer(cx, &result.resize(cx, &t.size)?, terms)
}

fn outer(cx: &Cx, c: &View, Terms(beta, t, alpha, x, y): Terms) -> Result {
    let (x, y) = (x.unsqueeze(1)?.expand(&c.size)?, y.expand(&c.size)?);
    // An ignored `t` is not worth reading.
    cx.map(
        c.dtype,
        &k::AddOuterProduct { beta, alpha },
        &[c, if beta.wide == 0.0 { &y } else { t }, &x, &y],
    )
}

//! The singular value decomposition.

use crate::matrix::{normalise, scale};
use crate::memory::{prepare, workspace, zeros};
use crate::{Error, Matrix, Result, product, qr};
use faer::Auto;
use faer::dyn_stack::MemStack;
use faer::linalg::svd::{self, ComputeSvdVectors, SvdParams};
use faer::prelude::*;

/// The columns of U and V. Each has one for each singular value, or is square.
#[derive(Clone, Copy)]
pub struct SingularVectors {
    pub left: Matrix,
    pub right: Matrix,
}

/// From this many rows per column on, it is faster to decompose the R of a QR factorisation.
const TALL: usize = 2;

/// `gesvd`, for a finite matrix: `a = left * diag(values) * right'`. The values descend.
pub fn svd(a: Matrix, values: Matrix, vectors: Option<SingularVectors>, threads: usize) -> Result {
    let (rows, columns) = (a.layout.rows, a.layout.columns);
    if rows < columns {
        let swapped = vectors.map(|v| SingularVectors { left: v.right, right: v.left });
        return svd(a.transposed(), values, swapped, threads);
    }
    let par = prepare(threads)?;
    let mut matrix = a.load()?;
    let divisor = normalise(&mut matrix);
    let mut s = zeros(columns, 1)?;
    let mut u = vectors.map(|v| zeros(rows, v.left.layout.columns)).transpose()?;
    let mut v = vectors.map(|_| zeros(columns, columns)).transpose()?;
    if rows < TALL * columns {
        let [u, v] = [&mut u, &mut v].map(|x| x.as_mut().map(Mat::as_mut));
        decompose(matrix.as_ref(), s.col_mut(0), u, v, par)?;
    } else {
        let tau = qr::factor(matrix.as_mut(), par)?;
        let mut r = zeros(columns, columns)?;
        r.copy_from_triangular_upper(matrix.subrows(0, columns));
        let corner = u.as_mut().map(|u| {
            u.diagonal_mut().fill(1.0);
            u.get_mut(..columns, ..columns)
        });
        decompose(r.as_ref(), s.col_mut(0), corner, v.as_mut().map(Mat::as_mut), par)?;
        if let Some(u) = &mut u {
            qr::reflect(matrix.as_ref(), tau.col(0), false, u.as_mut(), par)?;
        }
    }
    scale(s.as_mut(), divisor);
    values.store(s.as_ref());
    if let (Some(SingularVectors { left, right }), Some(u), Some(v)) = (vectors, u, v) {
        left.store(u.as_ref());
        right.store(v.as_ref());
    }
    Ok(())
}

/// faer's divide and conquer is several times faster than its QR iteration when vectors are wanted.
/// But it is wrong for some matrices with repeated values, such as a projection of order 200, so
/// its result is checked.
fn decompose(
    a: MatRef<f64>,
    mut s: ColMut<f64>,
    mut u: Option<MatMut<f64>>,
    mut v: Option<MatMut<f64>>,
    par: Par,
) -> Result {
    // The infinite ratio keeps faer from its own QR factorisation: see `crate::qr`.
    let params = SvdParams { qr_ratio_threshold: f64::INFINITY, ..Auto::<f64>::auto() };
    if let (Some(mut u), Some(mut v)) = (u.rb_mut(), v.rb_mut())
        && a.ncols() >= params.recursion_threshold
        && run(a, s.rb_mut(), Some(u.rb_mut()), Some(v.rb_mut()), params, par).is_ok()
        && is_svd_of(a, u.rb().subcols(0, a.ncols()), s.rb(), v.rb(), par)?
    {
        return Ok(());
    }
    run(a, s, u, v, SvdParams { recursion_threshold: usize::MAX, ..params }, par)
}

fn run(
    a: MatRef<f64>,
    s: ColMut<f64>,
    u: Option<MatMut<f64>>,
    v: Option<MatMut<f64>>,
    params: SvdParams,
    par: Par,
) -> Result {
    let (rows, columns) = a.shape();
    let job = if u.is_some() { ComputeSvdVectors::Full } else { ComputeSvdVectors::No };
    let mut memory =
        workspace(svd::svd_scratch::<f64>(rows, columns, job, job, par, params.into()))?;
    svd::svd(a, s.as_diagonal_mut(), u, v, par, MemStack::new(&mut memory), params.into())
        .map_err(|_| Error::NoConvergence)
}

/// Tests `u'u x = x`, `v'v x = x` and `a v x = u s x` on a few irregular vectors `x`, which takes
/// quadratic time.
fn is_svd_of(
    a: MatRef<f64>,
    u: MatRef<f64>,
    s: ColRef<f64>,
    v: MatRef<f64>,
    par: Par,
) -> Result<bool> {
    const PROBES: usize = 4;
    const TOLERANCE: f64 = 16.0 * f64::EPSILON;
    let order = s.nrows();
    let (mut x, mut scaled) = (zeros(order, PROBES)?, zeros(order, PROBES)?);
    for (i, j) in (0..PROBES).flat_map(|j| (0..order).map(move |i| (i, j))) {
        x[(i, j)] = ((1 + i + j * order) as f64).powi(2).sin();
        scaled[(i, j)] = s[i] * x[(i, j)];
    }
    let times = |a: MatRef<f64>, x: &Mat<f64>| {
        let mut result = zeros(a.nrows(), PROBES)?;
        product::assign(result.as_mut(), a, x.as_ref(), par);
        Ok(result)
    };
    let agree = |mut got: Mat<f64>, expected: &Mat<f64>, norm: f64| {
        got -= expected;
        got.is_all_finite() && got.norm_l2() <= TOLERANCE * a.nrows() as f64 * norm
    };
    let (ux, vx) = (times(u, &x)?, times(v, &x)?);
    Ok(s.iter().rev().is_sorted()
        && s[order - 1] >= 0.0
        && agree(times(u.transpose(), &ux)?, &x, 1.0)
        && agree(times(v.transpose(), &vx)?, &x, 1.0)
        && agree(times(a, &vx)?, &times(u, &scaled)?, s[0]))
}

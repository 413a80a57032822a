//! Symmetric matrices, of which only the lower triangle is read.

use crate::matrix::{normalise, scale};
use crate::memory::{prepare, workspace, zeros};
use crate::{Error, Matrix, Result};
use faer::dyn_stack::MemStack;
use faer::linalg::cholesky::llt::factor::{self as llt, LltError};
use faer::linalg::evd::{self, ComputeEigenvectors};
use faer::prelude::*;

/// `potrf`: overwrites the lower triangle with the Cholesky factor. If the matrix is not positive
/// definite, it is left as it was, and the index of the first pivot that shows this is returned.
pub fn factor_cholesky(a: Matrix, threads: usize) -> Result<Option<usize>> {
    let par = prepare(threads)?;
    let mut lower = a.load()?;
    let mut memory =
        workspace(llt::cholesky_in_place_scratch::<f64>(lower.nrows(), par, default()))?;
    let stack = MemStack::new(&mut memory);
    match llt::cholesky_in_place(lower.as_mut(), default(), par, stack, default()) {
        Ok(_) => a.store(lower.as_ref()),
        Err(LltError::NonPositivePivot { index }) => return Ok(Some(index)),
    }
    Ok(None)
}

/// `syev`, for a finite matrix. The values ascend.
pub fn symmetric_eigen(
    a: Matrix,
    values: Matrix,
    vectors: Option<Matrix>,
    threads: usize,
) -> Result {
    let par = prepare(threads)?;
    let mut lower = a.load()?;
    let order = lower.nrows();
    (0..order).for_each(|j| lower.get_mut(..j, j).fill(0.0));
    let divisor = normalise(&mut lower);
    let mut w = zeros(order, 1)?;
    let mut v = vectors.map(|_| zeros(order, order)).transpose()?;
    let job = if v.is_some() { ComputeEigenvectors::Yes } else { ComputeEigenvectors::No };
    let mut memory = workspace(evd::self_adjoint_evd_scratch::<f64>(order, job, par, default()))?;
    evd::self_adjoint_evd(
        lower.as_ref(),
        w.col_mut(0).as_diagonal_mut(),
        v.as_mut().map(Mat::as_mut),
        par,
        MemStack::new(&mut memory),
        default(),
    )
    .map_err(|_| Error::NoConvergence)?;
    scale(w.as_mut(), divisor);
    values.store(w.as_ref());
    if let Some((vectors, v)) = vectors.zip(v) {
        vectors.store(v.as_ref());
    }
    Ok(())
}

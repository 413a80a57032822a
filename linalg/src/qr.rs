//! QR factors in LAPACK's form: R, the Householder vectors below it, and a `tau` for each.
//!
//! These are faer's reflections, applied in blocks. Its own QR is not used, because that skips each
//! column that lies within 16 * rows * epsilon of the span of the earlier ones. The result is then
//! not in LAPACK's form, and a tall matrix loses its small singular values.

use crate::matrix::{normalise, scale};
use crate::memory::{prepare, workspace, zeros};
use crate::{Matrix, Result};
use faer::Conj;
use faer::dyn_stack::MemStack;
use faer::linalg::householder;
use faer::prelude::*;

/// How many reflections are applied at once.
const BLOCK: usize = 48;

/// `geqrf`, in place.
pub fn factor_qr(a: Matrix, tau: Matrix, threads: usize) -> Result {
    let par = prepare(threads)?;
    let mut packed = a.load()?;
    let divisor = normalise(&mut packed);
    let coefficients = factor(packed.as_mut(), par)?;
    for j in 0..packed.ncols() {
        let rows_of_r = packed.nrows().min(j + 1);
        scale(packed.get_mut(..rows_of_r, j..j + 1), divisor);
    }
    a.store(packed.as_ref());
    tau.store(coefficients.as_ref());
    Ok(())
}

/// `ormqr`: multiplies `b` from the left by the Q that [`factor_qr`] left, or by its transpose.
pub fn multiply_by_q(
    packed: Matrix,
    tau: Matrix,
    transposed: bool,
    b: Matrix,
    threads: usize,
) -> Result {
    let par = prepare(threads)?;
    let mut x = b.load()?;
    reflect(packed.load()?.as_ref(), tau.load()?.col(0), transposed, x.as_mut(), par)?;
    b.store(x.as_ref());
    Ok(())
}

/// `orgqr`: overwrites what [`factor_qr`] left with as many of the first columns of Q.
pub fn form_q(packed: Matrix, tau: Matrix, threads: usize) -> Result {
    let par = prepare(threads)?;
    let mut q = zeros(packed.layout.rows, packed.layout.columns)?;
    q.diagonal_mut().fill(1.0);
    reflect(packed.load()?.as_ref(), tau.load()?.col(0), false, q.as_mut(), par)?;
    packed.store(q.as_ref());
    Ok(())
}

/// Factors in place, and returns `tau`.
pub(crate) fn factor(a: MatMut<f64>, par: Par) -> Result<Mat<f64>> {
    let mut tau = zeros(a.nrows().min(a.ncols()), 1)?;
    factor_in_panels(a, tau.col_mut(0), BLOCK, par)?;
    Ok(tau)
}

fn factor_in_panels(mut a: MatMut<f64>, mut tau: ColMut<f64>, width: usize, par: Par) -> Result {
    /// A panel is factored as this many narrower ones.
    const SPLIT: usize = 8;
    for start in (0..tau.nrows()).step_by(width) {
        let count = width.min(tau.nrows() - start);
        let (mut panel, rest) = a.rb_mut().get_mut(start.., start..).split_at_col_mut(count);
        let mut tau = tau.rb_mut().subrows_mut(start, count);
        if count == 1 {
            let (mut head, tail) = panel.rb_mut().col_mut(0).split_at_row_mut(1);
            // faer divides by its `tau`, where LAPACK multiplies.
            tau[0] = householder::make_householder_in_place(&mut head[0], tail).tau.recip();
        } else {
            factor_in_panels(panel.rb_mut(), tau.rb_mut(), width.div_ceil(SPLIT), Par::Seq)?;
        }
        reflect(panel.rb(), tau.rb(), true, rest, par)?;
    }
    Ok(())
}

/// Multiplies `x` by the product of the reflections, or by its transpose.
pub(crate) fn reflect(
    packed: MatRef<f64>,
    tau: ColRef<f64>,
    transposed: bool,
    x: MatMut<f64>,
    par: Par,
) -> Result {
    let count = tau.nrows();
    if count == 0 || x.ncols() == 0 {
        return Ok(());
    }
    let (vectors, block) = (packed.subcols(0, count), BLOCK.min(count));
    let mut triangles = zeros(block, count)?;
    for start in (0..count).step_by(block) {
        let width = block.min(count - start);
        let mut triangle = triangles.as_mut().submatrix_mut(0, start, width, width);
        (0..width).for_each(|j| triangle[(j, j)] = tau[start + j].recip());
        let panel = vectors.get(start.., start..start + width);
        householder::upgrade_householder_factor(triangle, panel, width, 1, par);
    }
    let mut memory = workspace(faer::linalg::temp_mat_scratch::<f64>(block, x.ncols()))?;
    let apply = match transposed {
        true => {
            householder::apply_block_householder_sequence_transpose_on_the_left_in_place_with_conj
        }
        false => householder::apply_block_householder_sequence_on_the_left_in_place_with_conj,
    };
    apply(vectors, triangles.as_ref(), Conj::No, x, par, MemStack::new(&mut memory));
    Ok(())
}

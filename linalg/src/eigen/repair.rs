//! Replaces the eigenvectors that faer gets wrong, by inverse iteration on its Hessenberg form.
//!
//! faer's back substitution overflows on a defective matrix, such as a Jordan block of order 24,
//! and is inaccurate for conjugate pairs that are small beside the matrix.

use super::Eigensystem;
use crate::memory::{copy_of, filled, workspace, zeros};
use crate::{Error, Precision, Result, qr};
use faer::dyn_stack::MemStack;
use faer::linalg::evd::hessenberg::{hessenberg_in_place, hessenberg_in_place_scratch};
use faer::prelude::*;

/// A start that is nearly orthogonal to the left eigenvector fails, so several are tried.
const ATTEMPTS: usize = 12;

pub fn repair(system: &mut Eigensystem, a: MatRef<f64>, par: Par) -> Result {
    let mut inaccurate = system.inaccurate(a, Precision::Double, par)?;
    if inaccurate.is_empty() {
        return Ok(());
    }
    let (order, form) = (a.nrows(), Hessenberg::of(a, par)?);
    let mut shifted = filled(order * order, c64::ZERO)?;
    for attempt in 0..ATTEMPTS {
        for columns in inaccurate {
            // Sines make irregular starts, which differ between the copies of a repeated value.
            let frequency = (1 + columns.start + attempt * order) as f64;
            let mut x = filled(order, c64::ZERO)?;
            (1..).zip(&mut x).for_each(|(row, x)| x.re = (frequency * f64::from(row)).sin());
            form.solve_shifted(system.value(columns.start), &mut x, &mut shifted);
            let mut vector = system.vectors.get_mut(.., columns);
            for (row, x) in x.iter().enumerate() {
                for (to, part) in vector.rb_mut().row_mut(row).iter_mut().zip([x.re, x.im]) {
                    *to = part;
                }
            }
            let reflections = form.packed.get(1.., ..);
            qr::reflect(reflections, form.tau.col(0), false, vector.get_mut(1.., ..), Par::Seq)?;
        }
        system.normalise_vectors();
        inaccurate = system.inaccurate(a, Precision::Double, par)?;
        if inaccurate.is_empty() {
            return Ok(());
        }
    }
    Err(Error::NoConvergence)
}

/// H, with the Householder vectors of the change of basis below its subdiagonal.
struct Hessenberg {
    packed: Mat<f64>,
    tau: Mat<f64>,
}

impl Hessenberg {
    fn of(a: MatRef<f64>, par: Par) -> Result<Self> {
        let order = a.nrows();
        let (mut packed, mut tau) = (copy_of(a)?, zeros(order - 1, 1)?);
        let mut memory = workspace(hessenberg_in_place_scratch::<f64>(order, 1, par, default()))?;
        let stack = MemStack::new(&mut memory);
        hessenberg_in_place(packed.as_mut(), tau.as_mut().transpose_mut(), par, stack, default());
        tau.col_as_slice_mut(0).iter_mut().for_each(|tau| *tau = tau.recip());
        Ok(Self { packed, tau })
    }

    /// Overwrites `x` with a multiple of `(H - shift)⁻¹ x`. `rows` has room for a copy of H.
    fn solve_shifted(&self, shift: c64, x: &mut [c64], rows: &mut [c64]) {
        let order = x.len();
        for (i, row) in rows.chunks_mut(order).enumerate() {
            (i.saturating_sub(1)..order).for_each(|j| row[j] = self.packed[(i, j)].into());
            row[i] -= shift;
        }
        // The matrix is singular but for rounding, so a zero pivot is moved by a rounding error.
        let least = f64::EPSILON * shift.l1_norm().max(f64::EPSILON);
        let nonzero = |pivot: c64| if pivot.l1_norm() < least { least.into() } else { pivot };
        for i in 0..order - 1 {
            let (upper, lower) = rows[i * order..][..2 * order].split_at_mut(order);
            if lower[i].l1_norm() > upper[i].l1_norm() {
                upper[i..].swap_with_slice(&mut lower[i..]);
                x.swap(i, i + 1);
            }
            let factor = lower[i] / nonzero(upper[i]);
            lower.iter_mut().zip(&*upper).skip(i + 1).for_each(|(to, from)| *to -= factor * from);
            x[i + 1] -= factor * x[i];
        }
        for (i, row) in rows.chunks(order).enumerate().rev() {
            let known: c64 = row.iter().zip(&*x).skip(i + 1).map(|(h, x)| h * x).sum();
            x[i] = (x[i] - known) / nonzero(row[i]);
            let growth = x[i].l1_norm();
            if growth > 1.0 {
                x.iter_mut().for_each(|x| *x /= growth);
            }
        }
    }
}

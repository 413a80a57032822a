//! The real Schur form, by Francis's double-shift iteration on a Hessenberg matrix.

use super::{Matrix, most_iterations, no_convergence};
use crate::error::Result;
use nalgebra::linalg::Hessenberg;

/// Sweeps without progress, after which the shifts are made up afresh.
const PATIENCE: usize = 10;

/// `a = q * t * q'`, where `t` is triangular but for a 2 x 2 block on the diagonal for each conjugate pair.
/// The elements of `a` are at most about 1.
pub fn schur(a: Matrix) -> Result<(Matrix, Matrix)> {
    let (mut end, mut sweeps, limit) = (a.nrows(), 0, most_iterations(&a));
    let (q, t) = Hessenberg::new(a).unpack();
    let mut form = Form { q, t };
    while end > 0 {
        // What is small beside its neighbours is dropped, and once those stall, what is small beside the whole.
        let (t, floor) = (&mut form.t, if sweeps < PATIENCE { f64::EPSILON } else { 1.0 });
        let splits = |&i: &usize| {
            t[(i, i - 1)].abs()
                <= f64::EPSILON * (t[(i - 1, i - 1)].abs() + t[(i, i)].abs()).max(floor)
        };
        let start = (1..end).rfind(splits).inspect(|&i| t[(i, i - 1)] = 0.0).unwrap_or(0);
        if end - start > 2 {
            sweeps += 1;
            if sweeps > limit {
                return Err(no_convergence());
            }
            form.sweep(start, end, sweeps % PATIENCE == 0);
            continue;
        }
        if end - start == 2 {
            form.split_if_real(start);
        }
        (end, sweeps) = (start, 0);
    }
    Ok((form.q, form.t))
}

struct Form {
    q: Matrix,
    t: Matrix,
}

impl Form {
    /// One step on the block `start..end`: a bulge made from two shifts is chased down the diagonal.
    fn sweep(&mut self, start: usize, end: usize, stalled: bool) {
        let (t, last) = (&self.t, end - 1);
        // The shifts are the eigenvalues of a 2 x 2 block: its diagonal, less `origin`, and the product of the rest.
        let (origin, below) = (t[(start, start)], t[(start + 1, start)]);
        let (mut a, mut b) = (t[(last - 1, last - 1)] - origin, t[(last, last)] - origin);
        let mut across = t[(last, last - 1)] * t[(last - 1, last)];
        if stalled {
            let nudge = t[(last, last - 1)].abs() + t[(last - 1, last - 2)].abs();
            (a, b, across) = (b + 0.75 * nudge, b + 0.75 * nudge, -0.4375 * nudge * nudge);
        }
        let x = a * b - across + t[(start, start + 1)] * below;
        let y = below * (t[(start + 1, start + 1)] - origin - a - b);
        self.reflect(start, [x, y, below * t[(start + 2, start + 1)]]);
        for k in start + 1..last {
            let bulge = |i: usize| self.t[(k + i, k - 1)];
            if k + 1 < last {
                self.reflect(k, [0, 1, 2].map(bulge));
                self.t[(k + 2, k - 1)] = 0.0;
            } else {
                self.reflect(k, [0, 1].map(bulge));
            }
            self.t[(k + 1, k - 1)] = 0.0;
        }
    }

    /// Makes the 2 x 2 block at `j` triangular, unless its eigenvalues are complex.
    fn split_if_real(&mut self, j: usize) {
        let (half_gap, below) =
            ((self.t[(j, j)] - self.t[(j + 1, j + 1)]) / 2.0, self.t[(j + 1, j)]);
        let discriminant = half_gap * half_gap + below * self.t[(j, j + 1)];
        if discriminant >= 0.0 {
            self.reflect(j, [half_gap + discriminant.sqrt().copysign(half_gap), below]);
            self.t[(j + 1, j)] = 0.0;
        }
    }

    /// Changes the basis vectors from `k` on by the reflection that puts `v` on the first of them.
    fn reflect<const N: usize>(&mut self, k: usize, v: [f64; N]) {
        let length = v.into_iter().fold(0.0, f64::hypot).copysign(v[0]);
        if length.abs() < f64::MIN_POSITIVE {
            return;
        }
        let (n, mut v) = (self.t.nrows(), v.map(|x| x / length));
        v[0] += 1.0;
        let scaled = v.map(|x| x / v[0]);
        let apply = |elements: &mut [f64], first: usize, step: usize| {
            let amount: f64 = (0..N).map(|i| scaled[i] * elements[first + i * step]).sum();
            (0..N).for_each(|i| elements[first + i * step] -= amount * v[i]);
        };
        let (q, t) = (self.q.as_mut_slice(), self.t.as_mut_slice());
        (k.saturating_sub(1)..n).for_each(|column| apply(t, k + column * n, 1));
        (0..n.min(k + N + 1)).for_each(|row| apply(t, row + k * n, n));
        (0..n).for_each(|row| apply(q, row + k * n, n));
    }
}

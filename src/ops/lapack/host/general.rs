//! The eigenvalues and eigenvectors of any square matrix, from its Schur form.

use super::schur::schur;
use super::{Matrix, read, write};
use crate::prelude::*;
use nalgebra::linalg::balancing;
use nalgebra::{Complex, ComplexField, DVector};

pub fn eigen(cx: &Cx, a: &View, values: &View, vectors: Option<&View>) -> Result {
    let (matrix, scale) = read(cx, a)?;
    let (mut w, mut v) = decompose(matrix.clone(), true, vectors.is_some())?;
    // Balancing makes the values of a badly scaled matrix more exact, but now and then it ruins the vectors.
    if vectors.is_some() && !are_eigenvectors(&matrix, &w, &v) {
        (w, v) = decompose(matrix, false, true)?;
    }
    write(cx, values, &(w * scale))?;
    vectors.map_or(Ok(()), |vectors| write(cx, vectors, &v))
}

fn decompose(mut a: Matrix, balanced: bool, with_vectors: bool) -> Result<(Matrix, Matrix)> {
    let n = a.nrows();
    let balance =
        if balanced { balancing::balance_parlett_reinsch(&mut a) } else { DVector::repeat(n, 1.0) };
    let scale = a.amax().max(f64::MIN_POSITIVE);
    let (q, t) = schur(a / scale)?;
    let (mut w, mut v, mut j) = (Matrix::zeros(n, 2), Matrix::zeros(n, n), 0);
    while j < n {
        let width = if j + 1 < n && t[(j + 1, j)] != 0.0 { 2 } else { 1 };
        let value = block_value(&t, j, width);
        for (i, sign) in (j..j + width).zip([1.0, -1.0]) {
            (w[(i, 0)], w[(i, 1)]) = (value.re * scale, sign * value.im * scale);
        }
        if with_vectors {
            let x = schur_vector(&t, j, width, value);
            let [re, im] =
                [x.map(|z| z.re), x.map(|z| z.im)].map(|part| (&q * part).component_mul(&balance));
            normalised(&re, &im)
                .iter()
                .take(width)
                .enumerate()
                .for_each(|(i, part)| v.set_column(j + i, part));
        }
        j += width;
    }
    Ok((w, v))
}

fn are_eigenvectors(a: &Matrix, w: &Matrix, v: &Matrix) -> bool {
    let (moved, n) = (a * v, a.nrows());
    let tolerance = 10.0 * n as f64 * f64::EPSILON * a.norm();
    (0..n).all(|j| {
        let (re, im) = (w[(j, 0)], w[(j, 1)]);
        let partner = if im > 0.0 { j + 1 } else { j - usize::from(im < 0.0) };
        (0..n).all(|i| (moved[(i, j)] - re * v[(i, j)] + im * v[(i, partner)]).abs() <= tolerance)
    })
}

/// Of a pair, the one with the positive imaginary part.
fn block_value(t: &Matrix, j: usize, width: usize) -> Complex<f64> {
    if width == 1 {
        return t[(j, j)].into();
    }
    let half_gap = (t[(j, j)] - t[(j + 1, j + 1)]) / 2.0;
    Complex::new(
        t[(j, j)] - half_gap,
        (half_gap * half_gap + t[(j + 1, j)] * t[(j, j + 1)]).abs().sqrt(),
    )
}

/// The eigenvector of a Schur form for its block at `j`, by back substitution.
fn schur_vector(t: &Matrix, j: usize, width: usize, value: Complex<f64>) -> DVector<Complex<f64>> {
    let shifted = |i: usize| t[(i, i)] - value;
    // A repeated value would divide by zero. Moving it by a rounding error gives as good a vector.
    let least = f64::EPSILON * value.abs().max(f64::EPSILON);
    let at_least = |z: Complex<f64>| if z.abs() < least { least.into() } else { z };
    let mut x = DVector::from_element(t.nrows(), Complex::ZERO);
    if width == 1 {
        x[j] = Complex::ONE;
    } else {
        (x[j], x[j + 1]) = (t[(j, j + 1)].into(), -shifted(j));
    }
    let mut known = j;
    while known > 0 {
        let rest =
            |row: usize| -(known..j + width).map(|i| t[(row, i)] * x[i]).sum::<Complex<f64>>();
        let last = known - 1;
        if last > 0 && t[(last, last - 1)] != 0.0 {
            // Elimination from the largest element, since the block may be all but singular.
            let at = |i: usize, k: usize| if i == k { shifted(i) } else { t[(i, k)].into() };
            let places = [last - 1, last].into_iter().flat_map(|i| [(i, last - 1), (i, last)]);
            let (row, column) = places
                .max_by(|a, b| at(a.0, a.1).abs().total_cmp(&at(b.0, b.1).abs()))
                .expect("four");
            let [other_row, other_column] = [row, column].map(|i| 2 * last - 1 - i);
            let (pivot, beside) = (at_least(at(row, column)), at(row, other_column));
            let factor = at(other_row, column) / pivot;
            let second = (rest(other_row) - factor * rest(row))
                / at_least(at(other_row, other_column) - factor * beside);
            (x[column], x[other_column], known) =
                ((rest(row) - beside * second) / pivot, second, last - 1);
        } else {
            (x[last], known) = (rest(last) / at_least(shifted(last)), last);
        }
        let growth = x[known].abs().max(x[last].abs());
        if growth > 1.0 {
            x.iter_mut().for_each(|z| *z /= growth);
        }
    }
    x
}

/// As LAPACK leaves a vector: of length 1, with its largest component real.
fn normalised(re: &DVector<f64>, im: &DVector<f64>) -> [DVector<f64>; 2] {
    let sizes = re.zip_map(im, f64::hypot);
    let (largest, size) = sizes.argmax();
    let (cos, sin, length) = (re[largest] / size, im[largest] / size, (sizes / size).norm() * size);
    let mut parts = [(re * cos + im * sin) / length, (im * cos - re * sin) / length];
    parts[1][largest] = 0.0;
    parts
}

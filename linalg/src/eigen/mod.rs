//! The eigenvalues and right eigenvectors of any square matrix.

mod balance;
mod repair;

use crate::matrix::{binade, normalise, scale};
use crate::memory::{copy_of, prepare, workspace, zeros};
use crate::{Error, Matrix, Precision, Result, product};
use faer::dyn_stack::MemStack;
use faer::linalg::evd::{self, ComputeEigenvectors};
use faer::prelude::*;
use std::ops::Range;

/// `geev`, for a finite matrix. A row of `values` has a real and an imaginary part.
///
/// Of a conjugate pair, the value with the positive imaginary part comes first, and the pair's two
/// columns of `vectors` hold the real and imaginary parts of that value's vector. A vector has
/// length 1, and its largest component is real.
pub fn eigen(a: Matrix, values: Matrix, vectors: Option<Matrix>, threads: usize) -> Result {
    let par = prepare(threads)?;
    let mut matrix = a.load()?;
    let divisor = normalise(&mut matrix);
    let mut balanced = copy_of(matrix.as_ref())?;
    let row_factors = balance::balance(&mut balanced)?;
    let mut system = Eigensystem::of(balanced, vectors.is_some(), par)?;
    if let Some(vectors) = vectors {
        if row_factors.iter().any(|&factor| factor != 1.0) {
            system.scale_rows(&row_factors);
            // Balancing makes the values more accurate, but now and then it ruins the vectors.
            if !system.inaccurate(matrix.as_ref(), Precision::Double, par)?.is_empty() {
                system = Eigensystem::of(matrix, true, par)?;
            }
        }
        vectors.store(system.vectors.as_ref());
    }
    system.scale_values(divisor, values.precision);
    values.store(system.values.as_ref());
    Ok(())
}

/// Whether values and vectors from elsewhere, in the form that [`eigen`] gives, have the residuals
/// that their precision allows. The largest magnitude in `a` is near 1.
pub fn is_eigensystem(a: Matrix, values: Matrix, vectors: Matrix, threads: usize) -> Result<bool> {
    let par = prepare(threads)?;
    let system = Eigensystem { values: values.load()?, vectors: vectors.load()? };
    let complex_values = system.values.col(1).iter().filter(|&&im| im != 0.0).count();
    Ok(complex_values.is_multiple_of(2)
        && system.inaccurate(a.load()?.as_ref(), vectors.precision, par)?.is_empty())
}

/// Values and vectors in the form that [`eigen`] gives. Vectors that are not wanted have no rows.
struct Eigensystem {
    values: Mat<f64>,
    vectors: Mat<f64>,
}

impl Eigensystem {
    fn of(mut a: Mat<f64>, with_vectors: bool, par: Par) -> Result<Self> {
        let order = a.nrows();
        let divisor = normalise(&mut a);
        let vector_rows = if with_vectors { order } else { 0 };
        let mut system = Self { values: zeros(order, 2)?, vectors: zeros(vector_rows, order)? };
        // faer does not report an iteration that gives up. It only leaves values unwritten.
        system.values.as_mut().fill(f64::NAN);
        let no = ComputeEigenvectors::No;
        let job = if with_vectors { ComputeEigenvectors::Yes } else { no };
        let mut memory = workspace(evd::evd_scratch::<f64>(order, no, job, par, default()))?;
        let (re, im) = system.values.two_cols_mut(0, 1);
        let outcome = evd::evd_real(
            a.as_ref(),
            re.as_diagonal_mut(),
            im.as_diagonal_mut(),
            None,
            with_vectors.then_some(system.vectors.as_mut()),
            par,
            MemStack::new(&mut memory),
            default(),
        );
        drop(memory);
        if outcome.is_err() || !system.values.is_all_finite() {
            return Err(Error::NoConvergence);
        }
        if with_vectors {
            system.normalise_vectors();
            repair::repair(&mut system, a.as_ref(), par)?;
        }
        system.scale_values(divisor, Precision::Double);
        Ok(system)
    }

    fn value(&self, index: usize) -> c64 {
        c64::new(self.values[(index, 0)], self.values[(index, 1)])
    }

    /// The columns of the vector that starts at this one: two for a conjugate pair, or else one.
    fn columns_from(&self, start: usize) -> Range<usize> {
        start..start + if self.value(start).im == 0.0 { 1 } else { 2 }
    }

    /// An imaginary part must not underflow in `precision`, since it marks a pair of columns.
    fn scale_values(&mut self, factor: f64, precision: Precision) {
        let least = match precision {
            Precision::Single => f32::from_bits(1).into(),
            Precision::Double => f64::from_bits(1),
        };
        scale(self.values.get_mut(.., ..1), factor);
        for im in self.values.col_as_slice_mut(1).iter_mut().filter(|im| **im != 0.0) {
            *im = (im.abs() * factor).max(least).copysign(*im);
        }
    }

    fn scale_rows(&mut self, factors: &[f64]) {
        for j in 0..factors.len() {
            self.vectors.col_as_slice_mut(j).iter_mut().zip(factors).for_each(|(x, by)| *x *= by);
        }
        self.normalise_vectors();
    }

    fn normalise_vectors(&mut self) {
        let mut start = 0;
        while start < self.values.nrows() {
            let columns = self.columns_from(start);
            start = columns.end;
            let mut vector = self.vectors.get_mut(.., columns);
            // The length itself may overflow.
            let divisor = binade(vector.norm_max());
            scale(vector.rb_mut(), divisor.recip());
            let length = vector.norm_l2();
            faer::zip!(vector.rb_mut()).for_each(|faer::unzip!(x)| *x /= length);
            if vector.ncols() == 2 {
                make_largest_real(vector);
            }
        }
    }

    /// The columns of each vector whose residual is more than rounding errors explain.
    fn inaccurate(
        &self,
        a: MatRef<f64>,
        precision: Precision,
        par: Par,
    ) -> Result<Vec<Range<usize>>> {
        const ROUNDINGS_PER_ROW: f64 = 10.0;
        let epsilon = match precision {
            Precision::Single => f32::EPSILON.into(),
            Precision::Double => f64::EPSILON,
        };
        let order = a.nrows();
        let tolerance = ROUNDINGS_PER_ROW * epsilon * order as f64 * a.norm_l2();
        let mut residuals = zeros(order, order)?;
        product::assign(residuals.as_mut(), a, self.vectors.as_ref(), par);
        let (mut found, mut start) = (Vec::new(), 0);
        while start < order {
            let (columns, value) = (self.columns_from(start), self.value(start));
            let (re, im) = (self.vectors.col(start), self.vectors.col(columns.end - 1));
            for row in 0..order {
                let expected = value * c64::new(re[row], im[row]);
                let parts = columns.clone().zip([expected.re, expected.im]);
                parts.for_each(|(column, part)| residuals[(row, column)] -= part);
            }
            let residual = residuals.get(.., columns.clone());
            start = columns.end;
            if !residual.is_all_finite() || residual.norm_l2() > tolerance {
                found.push(columns);
            }
        }
        Ok(found)
    }
}

/// Turns a complex vector, whose parts are two columns, so that its largest component is real.
fn make_largest_real(mut vector: MatMut<f64>) {
    let component = |vector: MatRef<f64>, row: usize| c64::new(vector[(row, 0)], vector[(row, 1)]);
    let size = |row: usize| component(vector.rb(), row).norm_sqr();
    let larger = |best: usize, row: usize| if size(row) > size(best) { row } else { best };
    let largest = (0..vector.nrows()).fold(0, larger);
    let turn = component(vector.rb(), largest).conj() / size(largest).sqrt();
    for row in 0..vector.nrows() {
        let turned = component(vector.rb(), row) * turn;
        (vector[(row, 0)], vector[(row, 1)]) = (turned.re, turned.im);
    }
    vector[(largest, 1)] = 0.0;
}

//! The eigenvalues and eigenvectors of any square matrix.

mod balance;
mod repair;

use crate::matrix::{binade, normalise, scale};
use crate::memory::{copy_of, prepare, workspace, zeros};
use crate::{Error, Matrix, Precision, Result, product};
use faer::dyn_stack::MemStack;
use faer::linalg::evd::{self, ComputeEigenvectors};
use faer::prelude::*;
use std::ops::Range;

/// Where the wanted vectors go: `a * right = right * value`, and `leftᴴ * a = value * leftᴴ`.
#[derive(Clone, Copy)]
pub struct Eigenvectors {
    pub left: Option<Matrix>,
    pub right: Option<Matrix>,
}

/// `geev`, for a finite matrix. A row of `values` has a real and an imaginary part.
///
/// Of a conjugate pair, the value with the positive imaginary part comes first, and the pair's two
/// columns of `vectors` hold the real and imaginary parts of that value's vector. A vector has
/// length 1, and its largest component is real.
pub fn eigen(a: Matrix, values: Matrix, vectors: Eigenvectors, threads: usize) -> Result {
    let par = prepare(threads)?;
    let mut matrix = a.load()?;
    let divisor = normalise(&mut matrix);
    let mut balanced = copy_of(matrix.as_ref())?;
    let factors = balance::balance(&mut balanced)?;
    let mut systems = BothSides::of(balanced, vectors, par)?;
    // Balancing makes the values more accurate, but now and then it ruins the vectors.
    if factors.iter().any(|&factor| factor != 1.0)
        && !systems.undo_balancing(factors, matrix.as_ref(), par)?
    {
        systems = BothSides::of(matrix, vectors, par)?;
    }
    let BothSides { mut direct, mut transposed } = systems;
    if let Some(left) = vectors.left {
        transposed.conjugate_vectors();
        left.store(transposed.vectors.as_ref());
    }
    if let Some(right) = vectors.right {
        right.store(direct.vectors.as_ref());
    }
    direct.scale_values(divisor, values.precision);
    values.store(direct.values.as_ref());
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

/// The systems of a matrix and of its transpose, with the values in one order. The vectors of the
/// transpose are the conjugates of the matrix's left vectors.
struct BothSides {
    direct: Eigensystem,
    transposed: Eigensystem,
}

impl BothSides {
    fn of(mut a: Mat<f64>, wanted: Eigenvectors, par: Par) -> Result<Self> {
        let order = a.nrows();
        let divisor = normalise(&mut a);
        let room = |side: Option<Matrix>| zeros(side.map_or(0, |_| order), order);
        let (mut left, mut right) = (room(wanted.left)?, room(wanted.right)?);
        let mut values = zeros(order, 2)?;
        // faer does not report an iteration that gives up. It only leaves values unwritten.
        values.as_mut().fill(f64::NAN);
        let [left_job, right_job] = [wanted.left, wanted.right]
            .map(|side| side.map_or(ComputeEigenvectors::No, |_| ComputeEigenvectors::Yes));
        let request = evd::evd_scratch::<f64>(order, left_job, right_job, par, default());
        let mut memory = workspace(request)?;
        let (re, im) = values.two_cols_mut(0, 1);
        let outcome = evd::evd_real(
            a.as_ref(),
            re.as_diagonal_mut(),
            im.as_diagonal_mut(),
            wanted.left.map(|_| left.as_mut()),
            wanted.right.map(|_| right.as_mut()),
            par,
            MemStack::new(&mut memory),
            default(),
        );
        drop(memory);
        if outcome.is_err() || !values.is_all_finite() {
            return Err(Error::NoConvergence);
        }
        let mut transposed = Eigensystem { values: copy_of(values.as_ref())?, vectors: left };
        let mut direct = Eigensystem { values, vectors: right };
        transposed.conjugate_vectors();
        for (system, a) in [(&mut direct, a.as_ref()), (&mut transposed, a.transpose())] {
            if system.has_vectors() {
                system.normalise_vectors();
                repair::repair(system, a, par)?;
            }
            system.scale_values(divisor, Precision::Double);
        }
        Ok(Self { direct, transposed })
    }

    /// Turns the vectors of the balanced matrix into those of `a`, and says if they are accurate.
    fn undo_balancing(&mut self, mut factors: Vec<f64>, a: MatRef<f64>, par: Par) -> Result<bool> {
        for (system, a) in [(&mut self.direct, a), (&mut self.transposed, a.transpose())] {
            if system.has_vectors() {
                system.scale_rows(&factors);
                if !system.inaccurate(a, Precision::Double, par)?.is_empty() {
                    return Ok(false);
                }
            }
            // The transpose was balanced by the reciprocals.
            factors.iter_mut().for_each(|factor| *factor = factor.recip());
        }
        Ok(true)
    }
}

/// Values and right vectors in the form that [`eigen`] gives. Vectors that are not wanted have no
/// rows.
struct Eigensystem {
    values: Mat<f64>,
    vectors: Mat<f64>,
}

impl Eigensystem {
    fn has_vectors(&self) -> bool {
        self.vectors.nrows() > 0
    }

    fn conjugate_vectors(&mut self) {
        for j in (0..self.values.nrows()).filter(|&j| self.values[(j, 1)] < 0.0) {
            scale(self.vectors.get_mut(.., j..j + 1), -1.0);
        }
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

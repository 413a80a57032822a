//! The caller's matrices, and copies to and from faer's.

use crate::Result;
use crate::memory::zeros;
use faer::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    Single,
    Double,
}

/// A matrix's size, and the strides in elements from one row and one column to the next.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub rows: usize,
    pub columns: usize,
    pub row_stride: isize,
    pub column_stride: isize,
}

/// A matrix in the caller's memory. A vector is a matrix of one column.
#[derive(Clone, Copy, Debug)]
pub struct Matrix {
    pub(crate) precision: Precision,
    first: *mut u8,
    pub(crate) layout: Layout,
}

// SAFETY: the contract of `Matrix::new` holds on any thread.
unsafe impl Send for Matrix {}
// SAFETY: as above.
unsafe impl Sync for Matrix {}

impl Matrix {
    /// # Safety
    /// `first` is aligned and not null, and every element of `layout` is valid memory for as long
    /// as the matrix is used. While a routine writes to a matrix, its elements are distinct, and
    /// nothing else uses them. While one reads a matrix, nothing writes to it.
    pub unsafe fn new(precision: Precision, first: *mut u8, layout: Layout) -> Self {
        Self { precision, first, layout }
    }

    pub fn transposed(self) -> Self {
        let Layout { rows, columns, row_stride, column_stride } = self.layout;
        let layout = Layout {
            rows: columns,
            columns: rows,
            row_stride: column_stride,
            column_stride: row_stride,
        };
        Self { layout, ..self }
    }

    pub(crate) fn as_ref<T>(&self) -> MatRef<'_, T> {
        let Layout { rows, columns, row_stride, column_stride } = self.layout;
        // SAFETY: the contract of `new`.
        unsafe { MatRef::from_raw_parts(self.typed(), rows, columns, row_stride, column_stride) }
    }

    pub(crate) fn as_mut<T>(&mut self) -> MatMut<'_, T> {
        let Layout { rows, columns, row_stride, column_stride } = self.layout;
        let first = self.typed();
        // SAFETY: the contract of `new`.
        unsafe { MatMut::from_raw_parts_mut(first, rows, columns, row_stride, column_stride) }
    }

    fn typed<T>(&self) -> *mut T {
        let bytes = if self.precision == Precision::Single { 4 } else { 8 };
        assert_eq!(size_of::<T>(), bytes, "the operands have one precision");
        self.first.cast()
    }

    /// A copy in double precision.
    pub(crate) fn load(&self) -> Result<Mat<f64>> {
        let mut copy = zeros(self.layout.rows, self.layout.columns)?;
        match self.precision {
            Precision::Single => faer::zip!(&mut copy, self.as_ref::<f32>())
                .for_each(|faer::unzip!(to, from)| *to = f64::from(*from)),
            Precision::Double => copy.copy_from(self.as_ref::<f64>()),
        }
        Ok(copy)
    }

    pub(crate) fn store(mut self, values: MatRef<f64>) {
        match self.precision {
            Precision::Single => faer::zip!(self.as_mut::<f32>(), values)
                .for_each(|faer::unzip!(to, from)| *to = *from as f32),
            Precision::Double => self.as_mut::<f64>().copy_from(values),
        }
    }
}

pub(crate) fn scale(a: MatMut<f64>, factor: f64) {
    if factor != 1.0 {
        faer::zip!(a).for_each(|faer::unzip!(x)| *x *= factor);
    }
}

/// The power of two nearest below a magnitude, within the range where its reciprocal is normal too.
/// Dividing by it changes no digits.
pub(crate) fn binade(magnitude: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7ff << 52;
    if magnitude == 0.0 || !magnitude.is_finite() {
        return 1.0;
    }
    let power = f64::from_bits(magnitude.to_bits() & EXPONENT_BITS);
    power.clamp(f64::MIN_POSITIVE, f64::MIN_POSITIVE.recip())
}

/// Brings the largest magnitude close to 1, so that squares stay in range, and returns the divisor.
pub(crate) fn normalise(a: &mut Mat<f64>) -> f64 {
    let divisor = binade(a.norm_max());
    scale(a.as_mut(), divisor.recip());
    divisor
}

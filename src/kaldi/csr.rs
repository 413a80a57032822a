//! Sparse matrices in compressed sparse row (CSR) form.

use super::elements::bounds_checked;
use super::operand::*;
use super::stream::report_faults;
use crate::prelude::*;

/// Rows' lengths are in device memory, so teams are sized for this guess.
const TYPICAL_ROW_LENGTH: i64 = 32;

/// Indices count from 0. `columns` and `values` may be null if there are no elements.
#[derive(Clone, Copy)]
pub struct Csr {
    row_starts: Foreign,
    columns: Foreign,
    values: Foreign,
    /// Whether its rows lie over the dense matrix's columns.
    transposed: bool,
}

impl Csr {
    pub fn new(row_starts: Foreign, columns: Foreign, values: Foreign) -> Self {
        Self { row_starts, columns, values, transposed: false }
    }

    pub fn transposed(self) -> Self {
        Self { transposed: !self.transposed, ..self }
    }

    fn for_kernel(self, rows: i64) -> Result<k::KaldiCsr> {
        ensure!(rows == 0 || !self.row_starts.is_null(), "the pointer to the rows' starts is null");
        let is_empty = self.columns.is_null() || self.values.is_null();
        Ok(k::KaldiCsr {
            row_starts: self.row_starts.ptr(),
            columns: self.columns.ptr(),
            values: self.values.ptr(),
            capacity: if is_empty { 0 } else { i32::MAX.into() },
        })
    }

    /// Runs a team functor on each row, as it lies over `dense`.
    fn over<F: Functor>(
        self,
        cx: &Cx,
        dense: &View,
        values: DType,
        functor: impl FnOnce(k::KaldiCsrOverDense) -> F,
    ) -> Result {
        let rows = dense.size.get(usize::from(self.transposed)).copied().unwrap_or_default();
        let functor = functor(k::KaldiCsrOverDense {
            sparse: self.for_kernel(rows)?,
            dense: bounds_checked(cx, dense)?,
            transposed: self.transposed,
        });
        cx.team((dense.dtype, values), &functor, rows, TYPICAL_ROW_LENGTH)?;
        report_faults(cx)
    }

    /// Leaves the other elements of `dense` as they are.
    pub fn copy_to(self, cx: &Cx, dense: &View, values: DType) -> Result {
        self.over(cx, dense, values, |pair| k::KaldiCopyCsr { pair })
    }

    pub fn add_to(self, cx: &Cx, dense: &View, alpha: Scalar) -> Result {
        self.over(cx, dense, dense.dtype, |pair| k::KaldiAddCsr { pair, alpha })
    }

    /// Writes each stored element times the dense one under it.
    pub fn products(self, cx: &Cx, dense: &View, to: Foreign) -> Result {
        ensure!(self.values.is_null() || !to.is_null(), "the pointer to the products is null");
        self.over(cx, dense, dense.dtype, |pair| k::KaldiCsrProducts { pair, products: to.ptr() })
    }

    /// Fills in the columns and values of `to`, whose rows' starts the caller has set.
    pub fn select_rows(
        self,
        cx: &Cx,
        dtype: DType,
        indices: Foreign,
        count: i32,
        to: Self,
    ) -> Result {
        let indices = MatrixDim::vector(count).view(cx, DType::Int, indices)?;
        let rows = indices.count();
        let functor = k::KaldiSelectCsrRows {
            to: to.for_kernel(rows)?,
            from: self.for_kernel(rows)?,
            indices: indices.ptr(),
            fault: cx.fault()?,
        };
        cx.team(dtype, &functor, rows, TYPICAL_ROW_LENGTH)?;
        report_faults(cx)
    }
}

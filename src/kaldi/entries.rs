//! Single elements of a matrix, chosen by a list of rows and columns.

use super::operand::*;
use super::reduce::{SUM, to_slots};
use super::report_faults;
use crate::prelude::*;

/// A list of places in a matrix, each with a weight.
#[derive(Clone, Copy)]
pub struct Entries {
    list: MatrixDim,
    row: Operand,
    column: Operand,
    weight: Operand,
}

impl Entries {
    fn new(first: Foreign, count: i32, words: i32, weight: Operand) -> Self {
        let field = |offset| strided(first.skip(offset), 0, words).of(DType::Int);
        Self { list: MatrixDim::vector(count), row: field(0), column: field(4), weight }
    }

    /// An array of `Int32Pair`, and one of weights.
    pub fn pairs(first: Foreign, count: i32, weights: Foreign) -> Self {
        Self::new(first, count, 2, per_column(weights))
    }

    /// An array of `MatrixElement`.
    pub fn elements(first: Foreign, count: i32, dtype: DType) -> Self {
        let (bytes, weight_bytes) = (8 + dtype.bytes() as i32, dtype.bytes() as i32);
        Self::new(
            first,
            count,
            bytes / 4,
            strided(first.skip(8), 0, bytes / weight_bytes).of(dtype),
        )
    }

    pub fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }

    fn visit(self, cx: &Cx, types: (DType, DType), functor: &dyn Functor) -> Result {
        self.list.map_as(cx, types, functor, [self.row, self.column, self.weight])?;
        report_faults(cx)
    }

    pub fn set(self, cx: &Cx, types: (DType, DType), d: MatrixDim, data: Foreign) -> Result {
        self.visit(cx, types, &k::KaldiSetEntry { matrix: checked(cx, types.0, d, data)? })
    }

    pub fn add(self, cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign, alpha: Scalar) -> Result {
        self.visit(
            cx,
            (dtype, dtype),
            &k::KaldiAddToEntry { matrix: checked(cx, dtype, d, data)?, alpha },
        )
    }

    pub fn look_up(
        self,
        cx: &Cx,
        dtype: DType,
        d: MatrixDim,
        data: Foreign,
        to: Foreign,
    ) -> Result {
        let functor = k::KaldiLookUp { matrix: checked(cx, dtype, d, data)? };
        self.list.assign(cx, dtype, &functor, to, &[self.row, self.column])?;
        report_faults(cx)
    }

    /// Each element times its weight.
    pub fn products(
        self,
        cx: &Cx,
        dtype: DType,
        d: MatrixDim,
        data: Foreign,
        to: Foreign,
    ) -> Result {
        self.look_up(cx, dtype, d, data, to)?;
        self.list.update(cx, dtype, &k::Mul {}, to, &[self.weight])
    }

    /// Adds the derivative of the weighted log-likelihood to the second matrix. `totals` gets that likelihood, and
    /// then the sum of the weights.
    pub fn log_likelihood(
        self,
        cx: &Cx,
        dtype: DType,
        matrices: [(MatrixDim, Foreign); 2],
        totals: Foreign,
    ) -> Result {
        let [probabilities, derivatives] = matrices.map(|(d, data)| checked(cx, dtype, d, data));
        let functor =
            k::KaldiLogLikelihood { probabilities: probabilities?, derivatives: derivatives? };
        let (totals, weights) = (
            MatrixDim::vector(2).view(cx, dtype, totals)?,
            self.weight.view(cx, dtype, self.list)?,
        );
        let terms = cx.scratch(dtype, &weights.size)?;
        self.list.assign(
            cx,
            dtype,
            &functor,
            terms.as_foreign(),
            &[self.row, self.column, self.weight],
        )?;
        to_slots(cx, SUM, &terms, &totals.narrow(1, 0, 1)?)?;
        to_slots(cx, SUM, &weights, &totals.narrow(1, 1, 1)?)?;
        report_faults(cx)
    }
}

fn checked(cx: &Cx, dtype: DType, d: MatrixDim, data: Foreign) -> Result<k::KaldiMatrix> {
    let first = d.view(cx, dtype, data)?.ptr();
    Ok(k::KaldiMatrix {
        first,
        rows: d.rows.into(),
        columns: d.cols.into(),
        stride: d.stride.into(),
        fault: cx.fault()?,
    })
}

pub fn cross_entropy(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    data: Foreign,
    targets: Foreign,
    logarithms: Foreign,
) -> Result {
    let functor = k::KaldiCrossEntropy { probabilities: checked(cx, dtype, d, data)? };
    MatrixDim::vector(d.rows).assign(
        cx,
        dtype,
        &functor,
        logarithms,
        &[COLUMN, per_column(targets).of(DType::Int)],
    )?;
    report_faults(cx)
}

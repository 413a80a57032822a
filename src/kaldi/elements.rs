//! Single elements of a matrix, chosen by a list of rows and columns.

use super::operand::*;
use super::reduce::SUM;
use super::stream::report_faults;
use crate::prelude::*;

const INDEX_BYTES: i32 = size_of::<i32>() as i32;

/// A list of positions in a matrix, each with a weight.
#[derive(Clone, Copy)]
pub struct Elements {
    list: MatrixDim,
    row: Operand,
    column: Operand,
    weight: Operand,
}

impl Elements {
    /// An array of structs of `bytes` bytes, which start with a row and a column.
    fn new(first: Foreign, count: i32, bytes: i32, weight: Operand) -> Self {
        let field = |data| strided(data, 0, bytes / INDEX_BYTES).of(DType::Int);
        let column = field(first.skip(INDEX_BYTES.into()));
        Self { list: MatrixDim::vector(count), row: field(first), column, weight }
    }

    /// An array of `Int32Pair`, and one of weights.
    pub fn pairs(first: Foreign, count: i32, weights: Foreign) -> Self {
        Self::new(first, count, 2 * INDEX_BYTES, per_column(weights))
    }

    /// An array of `MatrixElement`.
    pub fn weighted(first: Foreign, count: i32, dtype: DType) -> Self {
        let weight_bytes = dtype.bytes() as i32;
        let bytes = 2 * INDEX_BYTES + weight_bytes;
        let weights = strided(first.skip((2 * INDEX_BYTES).into()), 0, bytes / weight_bytes);
        Self::new(first, count, bytes, weights.of(dtype))
    }

    pub fn transposed(self) -> Self {
        Self { row: self.column, column: self.row, ..self }
    }

    fn fields(self) -> [Operand; 3] {
        [self.row, self.column, self.weight]
    }

    pub fn set(self, cx: &Cx, matrix: &View) -> Result {
        let functor = k::KaldiSetElement { matrix: bounds_checked(cx, matrix)? };
        let types = (matrix.dtype, self.weight.in_call(matrix.dtype).dtype);
        let fields = self.fields().map(|field| field.in_call(matrix.dtype));
        self.list.map_with(cx, types, &functor, fields)?;
        report_faults(cx)
    }

    pub fn add(self, cx: &Cx, matrix: &View, alpha: Scalar) -> Result {
        let functor = k::KaldiAddToElement { matrix: bounds_checked(cx, matrix)?, alpha };
        self.list.map(cx, matrix.dtype, &functor, &self.fields())?;
        report_faults(cx)
    }

    pub fn look_up(self, cx: &Cx, matrix: &View, to: Foreign) -> Result {
        let functor = k::KaldiLookUp { matrix: bounds_checked(cx, matrix)? };
        self.list.assign(cx, matrix.dtype, &functor, to, &[self.row, self.column])?;
        report_faults(cx)
    }

    /// Each element times its weight.
    pub fn products(self, cx: &Cx, matrix: &View, to: Foreign) -> Result {
        self.look_up(cx, matrix, to)?;
        self.list.update(cx, matrix.dtype, &k::Mul {}, to, &[self.weight])
    }

    /// Adds the derivative of the weighted log-likelihood to `derivatives`. `totals` gets that
    /// likelihood, and then the sum of the weights.
    pub fn log_likelihood(
        self,
        cx: &Cx,
        probabilities: &View,
        derivatives: &View,
        totals: Foreign,
    ) -> Result {
        let dtype = probabilities.dtype;
        let functor = k::KaldiLogLikelihood {
            probabilities: bounds_checked(cx, probabilities)?,
            derivatives: bounds_checked(cx, derivatives)?,
        };
        let totals = MatrixDim::vector(2).view(cx, dtype, totals)?;
        let [rows, columns, weights] = self.fields().map(|field| field.view(cx, dtype, self.list));
        let weights = weights?;
        let terms = cx.scratch(dtype, &weights.size)?;
        cx.map(dtype, &functor, &[&terms, &rows?, &columns?, &weights])?;
        SUM.all(cx, &terms, &totals.narrow(1, 0, 1)?)?;
        SUM.all(cx, &weights, &totals.narrow(1, 1, 1)?)?;
        report_faults(cx)
    }
}

/// A matrix in which a functor looks for elements, and reports those that it does not have.
pub(super) fn bounds_checked(cx: &Cx, matrix: &View) -> Result<k::KaldiMatrix> {
    let size = |d: usize| matrix.size.get(d).copied().unwrap_or_default();
    Ok(k::KaldiMatrix {
        data: rows_of(matrix),
        rows: size(0),
        columns: size(1),
        fault: cx.fault()?,
    })
}

/// Adds `alpha` to one element of each row. A negative column skips its row.
pub fn add_to_each_row(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    data: Foreign,
    columns: Foreign,
    alpha: Scalar,
) -> Result {
    let matrix = bounds_checked(cx, &d.view(cx, dtype, data)?)?;
    let operands = [per_column(columns).of(DType::Int), COLUMN];
    MatrixDim::vector(d.rows).map(cx, dtype, &k::KaldiAddInRow { matrix, alpha }, &operands)?;
    report_faults(cx)
}

pub fn cross_entropy(
    cx: &Cx,
    dtype: DType,
    d: MatrixDim,
    data: Foreign,
    targets: Foreign,
    logarithms: Foreign,
) -> Result {
    let probabilities = bounds_checked(cx, &d.view(cx, dtype, data)?)?;
    let functor = k::KaldiCrossEntropy { probabilities };
    let inputs = [COLUMN, per_column(targets).of(DType::Int)];
    MatrixDim::vector(d.rows).assign(cx, dtype, &functor, logarithms, &inputs)?;
    report_faults(cx)
}

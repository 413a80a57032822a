//! The nonlinear part of an LSTM. `kernels/kaldi/lstm.cuh` describes the operands' columns.

use super::operand::*;
use crate::prelude::*;

const GATES: i32 = k::LSTM_GATES as i32;
const UNITS: i32 = k::LSTM_UNITS as i32;
const INPUT_BLOCKS: i32 = 5;
const OUTPUT_BLOCKS: i32 = 2;

/// The backward pass sums its columns over bands of rows, and then over the bands. These bound the
/// work of the second step and its scratch memory.
const LEAST_ROWS_PER_BAND: i64 = 2;
const MOST_BANDS: i64 = 64;
/// Element steps for one cell, which has five exponentials.
const COST: i64 = 50;

pub struct Lstm {
    pub input: Operand,
    pub peepholes: Operand,
    pub rows: i32,
    pub cells: i32,
    pub has_dropout: bool,
}

/// What decides which units are pushed out of saturation, and how hard.
pub struct SelfRepair {
    /// In double.
    pub slope_sums: Operand,
    pub config: Foreign,
    pub count: f64,
}

/// The backward pass's sums over all rows.
pub struct ColumnSums {
    /// Assigned. If it is null, none of these is written.
    pub grad_peepholes: Operand,
    /// Added to, in double.
    pub values: Operand,
    pub slopes: Operand,
    /// Assigned the number of rows where a unit is under repair, and 0 elsewhere.
    pub repair_counts: Operand,
}

impl Lstm {
    /// So many blocks of `cells` columns, and some more columns.
    fn blocks(&self, blocks: i32, more: i32) -> Result<MatrixDim> {
        check_not_negative(self.cells, "number of cells")?;
        let columns = self.cells.checked_mul(blocks).and_then(|columns| columns.checked_add(more));
        Ok(MatrixDim::new(self.rows, columns.ok_or_else(|| invalid!("there are too many cells"))?))
    }

    fn per_cell(&self, cx: &Cx, dtype: DType, operand: Operand, rows: i32) -> Result<k::KaldiRows> {
        operand.view(cx, dtype, MatrixDim::new(rows, self.cells)).map(|view| rows_of(&view))
    }

    fn for_kernel(&self, cx: &Cx, dtype: DType) -> Result<k::KaldiLstm> {
        let d = self.blocks(INPUT_BLOCKS, if self.has_dropout { GATES } else { 0 })?;
        Ok(k::KaldiLstm {
            input: rows_of(&self.input.view(cx, dtype, d)?),
            peepholes: self.per_cell(cx, dtype, self.peepholes, GATES)?,
            cells: k::Divider::new(self.cells.into()),
            has_dropout: self.has_dropout,
        })
    }

    pub fn forward(&self, cx: &Cx, dtype: DType, output: Operand) -> Result {
        let lstm = self.for_kernel(cx, dtype)?;
        let output = rows_of(&output.view(cx, dtype, self.blocks(OUTPUT_BLOCKS, 0)?)?);
        let items = i64::from(self.rows) * i64::from(self.cells);
        cx.each(dtype, &k::KaldiLstmForward { lstm, output }, items, COST)
    }

    /// `grad_input` may be null.
    pub fn backward(
        &self,
        cx: &Cx,
        dtype: DType,
        grad_output: Operand,
        self_repair: SelfRepair,
        grad_input: Operand,
        sums: ColumnSums,
    ) -> Result {
        let lstm = self.for_kernel(cx, dtype)?;
        let (rows, cells) = (i64::from(self.rows), i64::from(self.cells));
        let grad_output = rows_of(&grad_output.view(cx, dtype, self.blocks(OUTPUT_BLOCKS, 0)?)?);
        let grad_input = match grad_input.optional() {
            Some(operand) => rows_of(&operand.view(cx, dtype, self.blocks(INPUT_BLOCKS, 0)?)?),
            None => k::KaldiRows::default(),
        };
        let self_repair = k::KaldiSelfRepair {
            slope_sums: self.per_cell(cx, DType::Double, self_repair.slope_sums, UNITS)?,
            config: MatrixDim::vector(self.cells).required(self_repair.config, "configuration")?,
            count: self_repair.count,
        };
        let backward = |bands: i64, partial_sums: Ptr| {
            let functor = k::KaldiLstmBackward {
                lstm,
                self_repair,
                grad_output,
                grad_input,
                partial_sums,
                rows,
                bands,
            };
            cx.each(dtype, &functor, bands * cells, COST * rows / bands.max(1))
        };
        if sums.grad_peepholes.optional().is_none() {
            return backward(rows, Ptr::NULL);
        }

        let bands = (rows / LEAST_ROWS_PER_BAND).clamp(1, MOST_BANDS);
        let partial_sums = cx.scratch(dtype, &[bands, k::LSTM_SUMS as i64, cells])?;
        let add_bands = k::KaldiLstmSums {
            self_repair,
            value_sums: self.per_cell(cx, DType::Double, sums.values, UNITS)?,
            slope_sums: self.per_cell(cx, DType::Double, sums.slopes, UNITS)?,
            repair_counts: self.per_cell(cx, dtype, sums.repair_counts, UNITS)?,
            grad_peepholes: self.per_cell(cx, dtype, sums.grad_peepholes, GATES)?,
            partial_sums: partial_sums.ptr(),
            rows,
            bands,
            cells: lstm.cells,
        };
        backward(bands, partial_sums.ptr())?;
        cx.each(dtype, &add_bands, k::LSTM_SUMS as i64 * cells, bands)
    }
}

//! LU factors of many square matrices at once: `btrifact`, `btrisolve`, and BLAS's forms over
//! tables of addresses.

use super::arguments::{singular, write_results_except};
use super::matrix::copy_as;
use crate::prelude::*;
use crate::tensor::layout::checked_count;

/// Column-major matrices of one size, of which there is at least one element.
pub struct MatrixTable {
    pub dtype: DType,
    /// A contiguous Long vector, whose entries are trusted.
    pub addresses: View,
    pub rows: i32,
    pub columns: i32,
    pub leading: i32,
}

impl MatrixTable {
    /// Of a column-major batch, which must outlive the table.
    fn of(cx: &Cx, batch: &View) -> Result<Self> {
        let size = [0, 1, 2].map(|d| batch.size[d] as i32);
        ensure!(
            size.map(i64::from) == *batch.size,
            "a batch of size {} has an extent of 2^31 or more",
            batch.shape()
        );
        let addresses = cx.scratch(DType::Long, &batch.size[..1])?;
        let functor = k::RepeatedRamp {
            out: addresses.ptr(),
            start: batch.ptr().address() as i64,
            step: batch.stride[0] * batch.bytes(),
            period: k::Divider::new(batch.size[0]),
        };
        cx.each(DType::Long, &functor, addresses.count(), 1)?;
        let [_, rows, columns] = size;
        Ok(Self { dtype: batch.dtype, addresses, rows, columns, leading: rows })
    }

    fn as_factors(&self, pivots: Option<&View>) -> k::LuBatch {
        k::LuBatch {
            matrices: self.addresses.ptr(),
            pivots: pivots.map_or(Ptr::NULL, View::ptr),
            count: self.addresses.count() as i32,
            order: self.rows,
            leading: self.leading,
        }
    }

    fn as_right_hand_sides(&self) -> k::RhsBatch {
        k::RhsBatch { matrices: self.addresses.ptr(), width: self.columns, leading: self.leading }
    }
}

/// Square matrices that hold their LU factors, or are about to.
pub struct LuTable {
    pub matrices: MatrixTable,
    /// A contiguous Int for each row of each matrix. Without them, no rows are swapped.
    pub pivots: Option<View>,
}

impl LuTable {
    /// `getrf`. The contiguous Int `info` gets the number of each matrix's first zero pivot, or 0.
    pub fn factor(&self, cx: &Cx, info: &View) -> Result {
        let lu = self.matrices.as_factors(self.pivots.as_ref());
        cx.solver()?.factor_batch(self.matrices.dtype, lu, info.ptr())
    }

    /// `getrs`
    pub fn solve(&self, cx: &Cx, transposed: bool, b: &MatrixTable) -> Result {
        let check = |given: &View| -> Result<View> {
            let checked = cx.scratch(DType::Int, &given.size)?;
            let functor = k::CheckedPivot { order: self.matrices.rows.into(), fault: cx.fault()? };
            cx.map(DType::Int, &functor, &[&checked, given]).map(|()| checked)
        };
        let pivots = self.pivots.as_ref().map(check).transpose()?;
        let lu = self.matrices.as_factors(pivots.as_ref());
        cx.solver()?.solve_batch(b.dtype, lu, transposed, b.as_right_hand_sides())
    }

    /// `getri`, with `info` as for [`Self::factor`].
    pub fn invert(&self, cx: &Cx, inverses: &MatrixTable, info: &View) -> Result {
        let order = self.matrices.rows.into();
        let functor = k::StartInverses {
            lu: self.matrices.as_factors(None),
            b: inverses.as_right_hand_sides(),
            order: k::Divider::new(order),
            info: info.ptr(),
        };
        cx.each(inverses.dtype, &functor, checked_count(&[info.count(), order, order])?, 1)?;
        self.solve(cx, false, inverses)
    }
}

/// A column-major copy in the type that the work is done in: Float for Half, and Double for
/// integers.
fn working_copy(cx: &Cx, batch: &View) -> Result<View> {
    let dtype = if batch.dtype.is_float() { batch.dtype.sum_type() } else { DType::Double };
    copy_as(cx, dtype, batch)
}

/// Rounds results that are bound for an integer type. Converting alone would truncate 2.9999 to 2.
fn round_for(cx: &Cx, dtype: DType, values: &View) -> Result {
    if dtype.is_float() { Ok(()) } else { cx.map(values.dtype, &k::Round {}, &[values, values]) }
}

fn check_squares(a: &View) -> Result {
    let fits = a.dims() == 3 && a.size[1] == a.size[2];
    ensure!(fits, "a batch of square matrices is needed, but the size is {}", a.shape());
    Ok(())
}

/// The results of [`factor`].
pub struct Factorisation<'a> {
    pub factors: &'a Tensor,
    pub pivots: &'a Tensor,
    /// A singular matrix is an error only if there is no `info` to report it in.
    pub info: Option<&'a Tensor>,
}

/// `btrifact`
pub fn factor(cx: &Cx, to: Factorisation, swap_rows: bool, a: &View) -> Result {
    check_squares(a)?;
    let factors = working_copy(cx, a)?;
    let matrices = MatrixTable::of(cx, &factors)?;
    let pivots = cx.scratch(DType::Int, &a.size[..2])?;
    let info = cx.scratch(DType::Int, &a.size[..1])?;
    if !swap_rows {
        let period = k::Divider::new(a.size[1]);
        let functor = k::RepeatedRamp { out: pivots.ptr(), start: 1, step: 1, period };
        cx.each(DType::Int, &functor, pivots.count(), 1)?;
    }
    LuTable { matrices, pivots: swap_rows.then(|| pivots.clone()) }.factor(cx, &info)?;

    if let Some(result) = to.info {
        cx.copy(&result.resize(cx, &info.size)?, &info)?;
    } else if let Some((index, pivot)) =
        cx.download(&info)?.into_iter().enumerate().find(|&(_, pivot)| pivot != 0)
    {
        return Err(singular(&format!("matrix {index} of the batch"), pivot));
    }
    round_for(cx, a.dtype, &factors)?;
    write_results_except(cx, &[(to.factors, &factors)], &[a], Some(to.factors))?;
    cx.copy(&to.pivots.resize(cx, &pivots.size)?, &pivots)
}

/// `btrisolve`, where `b` is a batch of vectors or of matrices.
pub fn solve(cx: &Cx, result: &Tensor, b: &View, packed: &View, pivots: &View) -> Result {
    check_squares(packed)?;
    ensure!(
        matches!(b.dims(), 2 | 3)
            && b.size[..2] == packed.size[..2]
            && pivots.count() == b.size[0] * b.size[1],
        "sizes do not match: the factors are {}, the pivots {} and the right-hand sides {}",
        packed.shape(),
        pivots.shape(),
        b.shape()
    );
    let x = working_copy(cx, &if b.dims() == 2 { b.unsqueeze(2)? } else { b.clone() })?;
    let factors = working_copy(cx, packed)?;
    let pivots = Some(cx.packed(pivots)?.into_owned());
    let lu = LuTable { matrices: MatrixTable::of(cx, &factors)?, pivots };
    lu.solve(cx, false, &MatrixTable::of(cx, &x)?)?;
    round_for(cx, b.dtype, &x)?;
    cx.copy(&result.resize(cx, &b.size)?, &x)
}

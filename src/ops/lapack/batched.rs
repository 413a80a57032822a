//! LU factors of many square matrices at once: `btrifact`, `btrisolve` and BLAS's forms over tables of addresses.

use super::steps::columns_as;
use super::{deliver, singular};
use crate::device::vendor::blas;
use crate::prelude::*;
use k::{LuBatch, SideBatch};

/// Checks a batch of order x `width` matrices, and says whether it has any elements.
fn check_batch(lu: LuBatch, matrices: Ptr, width: i32, leading: i32) -> Result<bool> {
    let LuBatch { count, order, .. } = lu;
    crate::ops::blas::raw::check_extents(&[order, width, count].map(i64::from))?;
    ensure!(leading >= order, "the leading dimension {leading} is less than the order {order}");
    let has_elements = ![order, width, count].contains(&0);
    ensure!(!has_elements || !matrices.is_null(), "an array of matrices is null");
    Ok(has_elements)
}

fn info_view(cx: &Cx, lu: LuBatch, info: Foreign) -> Result<View> {
    cx.foreign(info, DType::Int, &[lu.count.into()], &[1])
}

fn steps_for(lu: LuBatch) -> i64 {
    i64::from(lu.order).pow(2)
}

/// `getrf`. For each matrix, `info` gets the number of its first zero pivot, or 0.
pub fn factor_tables(cx: &Cx, dtype: DType, lu: LuBatch, info: Foreign) -> Result {
    let (queue, infos) = (cx.queue()?, info_view(cx, lu, info)?);
    match queue.gpu {
        _ if !check_batch(lu, lu.matrices, lu.order, lu.leading)? => cx.fill(&infos, 0),
        Some(_) => blas::factor_batch(queue, dtype, lu, info.ptr()),
        None => cx.each(
            dtype,
            &k::FactorLu { lu, info: info.ptr() },
            lu.count.into(),
            steps_for(lu).saturating_mul(lu.order.into()),
        ),
    }
}

/// `getrs`
pub fn solve_tables(
    cx: &Cx,
    dtype: DType,
    mut lu: LuBatch,
    pivots: Foreign,
    transposed: bool,
    b: SideBatch,
) -> Result {
    if !(check_batch(lu, lu.matrices, lu.order, lu.leading)?
        & check_batch(lu, b.matrices, b.width, b.leading)?)
    {
        return Ok(());
    }
    let (queue, [count, order]) = (cx.queue()?, [lu.count, lu.order].map(i64::from));
    let checked = cx.scratch(DType::Int, &[count * order])?;
    if !lu.pivots.is_null() {
        let given = cx.foreign(pivots, DType::Int, &checked.size, &[1])?;
        cx.map(DType::Int, &k::CheckedPivot { order, fault: cx.fault()? }, &[&checked, &given])?;
        lu.pivots = checked.ptr();
    }
    match queue.gpu {
        Some(_) => blas::solve_batch(queue, dtype, lu, transposed, b),
        None => cx.each(
            dtype,
            &k::SolveLu { lu, b, transposed },
            count * i64::from(b.width),
            steps_for(lu),
        ),
    }
}

/// `getri`, with `info` as for [`factor_tables`].
pub fn invert_tables(
    cx: &Cx,
    dtype: DType,
    lu: LuBatch,
    pivots: Foreign,
    b: SideBatch,
    info: Foreign,
) -> Result {
    let infos = info_view(cx, lu, info)?;
    if !(check_batch(lu, lu.matrices, lu.order, lu.leading)?
        & check_batch(lu, b.matrices, b.width, b.leading)?)
    {
        return cx.fill(&infos, 0);
    }
    let elements =
        crate::tensor::layout::checked_count(&[lu.count, lu.order, lu.order].map(i64::from))?;
    cx.each(
        dtype,
        &k::StartInverses { lu, b, order: k::Divider::new(lu.order.into()), info: info.ptr() },
        elements,
        1,
    )?;
    solve_tables(cx, dtype, lu, pivots, false, b)
}

/// A column-major batch of matrices, and their contiguous pivots.
pub(super) struct Factors {
    packed: View,
    pivots: View,
}

/// The table of a batch's addresses, and its sizes as cuBLAS takes them.
fn table_of(cx: &Cx, batch: &View) -> Result<(View, [i32; 3])> {
    let size = [0, 1, 2].map(|d| batch.size[d] as i32);
    ensure!(
        size.map(i64::from) == *batch.size,
        "a batch of size {} has an extent of 2^31 or more",
        batch.shape()
    );
    let (table, period) =
        (cx.scratch(DType::Long, &batch.size[..1])?, k::Divider::new(batch.size[0]));
    let (start, step) = (batch.ptr().address() as i64, batch.stride[0] * batch.bytes());
    cx.each(
        DType::Long,
        &k::RepeatedSteps { out: table.ptr(), start, step, period },
        table.count(),
        1,
    )?;
    Ok((table, size))
}

impl Factors {
    /// Factors a batch in place, and gives each matrix's `info` too.
    pub fn of(cx: &Cx, packed: View, swap_rows: bool) -> Result<(Self, View)> {
        let (table, [count, order, _]) = table_of(cx, &packed)?;
        let (pivots, info) =
            (cx.scratch(DType::Int, &packed.size[..2])?, cx.scratch(DType::Int, &table.size)?);
        let mut lu =
            LuBatch { matrices: table.ptr(), pivots: pivots.ptr(), count, order, leading: order };
        if !swap_rows {
            let (out, period) = (std::mem::take(&mut lu.pivots), k::Divider::new(order.into()));
            cx.each(
                DType::Int,
                &k::RepeatedSteps { out, start: 1, step: 1, period },
                pivots.count(),
                1,
            )?;
        }
        factor_tables(cx, packed.dtype, lu, info.as_foreign())?;
        Ok((Self { packed, pivots }, info))
    }

    pub fn solve(&self, cx: &Cx, b: &View) -> Result {
        let ((table, _), (sides, [count, order, width])) =
            (table_of(cx, &self.packed)?, table_of(cx, b)?);
        let lu = LuBatch {
            matrices: table.ptr(),
            pivots: self.pivots.ptr(),
            count,
            order,
            leading: order,
        };
        solve_tables(
            cx,
            b.dtype,
            lu,
            self.pivots.as_foreign(),
            false,
            SideBatch { matrices: sides.ptr(), width, leading: order },
        )
    }
}

/// A column-major copy in the type that the work is done in: Float for Half, and Double for integers.
fn working_copy(cx: &Cx, batch: &View) -> Result<View> {
    columns_as(
        cx,
        if batch.dtype.is_float() { batch.dtype.sum_type() } else { DType::Double },
        batch,
    )
}

/// Converting would truncate, and turn a whole solution that came out a little low into the integer below.
fn round_for(cx: &Cx, dtype: DType, values: &View) -> Result {
    if dtype.is_float() { Ok(()) } else { cx.map(values.dtype, &k::Round {}, &[values, values]) }
}

fn check_squares(a: &View) -> Result {
    let fits = a.dims() == 3 && a.size[1] == a.size[2];
    ensure!(fits, "a batch of square matrices is needed, but the size is {}", a.shape());
    Ok(())
}

/// `btrifact`. A singular matrix is an error only if there is no `info` to report it in.
pub fn factor(
    cx: &Cx,
    [result, pivots]: [&Tensor; 2],
    info: Option<&Tensor>,
    swap_rows: bool,
    a: &View,
) -> Result {
    check_squares(a)?;
    let (factors, infos) = Factors::of(cx, working_copy(cx, a)?, swap_rows)?;
    if let Some(info) = info {
        cx.copy(&info.resize(cx, &infos.size)?, &infos)?;
    } else if let Some((at, pivot)) =
        cx.download(&infos)?.into_iter().enumerate().find(|&(_, pivot)| pivot != 0)
    {
        return Err(singular(&format!("matrix {at} of the batch"), pivot));
    }
    round_for(cx, a.dtype, &factors.packed)?;
    deliver(cx, &[(result, &factors.packed)], &[a])?;
    cx.copy(&pivots.resize(cx, &factors.pivots.size)?, &factors.pivots)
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
    Factors { packed: working_copy(cx, packed)?, pivots: cx.packed(pivots)?.into_owned() }
        .solve(cx, &x)?;
    round_for(cx, b.dtype, &x)?;
    cx.copy(&result.resize(cx, &b.size)?, &x)
}

//! Operations on the order of elements. NaN ranks highest, -0 equals 0, and equal elements keep their order.

mod rows;
mod select;
mod sorting;

use super::reduce::reduced;
use crate::prelude::*;
pub use rows::Order;
use rows::{Rows, moved_last, writing_both};
use select::{Wanted, select};
use sorting::{Sorted, sort_in_blocks, sort_rows};
use std::borrow::Cow;

/// Sorts each slice of `x` along `dim` into `values`. The Long `indices` get each element's position in its slice,
/// or the number that the Long `carried` has there. All have one size and any strides, and may overlap.
pub fn sort_views(
    cx: &Cx,
    (values, indices): (&View, &View),
    x: &View,
    carried: Option<&View>,
    dim: usize,
    order: Order,
) -> Result {
    [values, indices].into_iter().chain(carried).try_for_each(|other| x.check_same_size(other))?;
    if x.count() == 0 {
        return Ok(());
    }
    let rows = Rows::along(cx, x, x.dim(dim)?, order)?;
    let carried = carried
        .map(|carried| cx.packed(&moved_last(carried, dim)?).map(Cow::into_owned))
        .transpose()?;
    let inputs = Vec::from_iter(carried.iter().chain([&rows.matrix]));
    writing_both(
        cx,
        (&moved_last(values, dim)?, &moved_last(indices, dim)?),
        &inputs,
        |values, indices| {
            sort_rows(cx, &rows, Sorted { values, indices, carried: carried.as_ref() })
        },
    )
}

/// Each slice along `dim` in order, and the Long positions that its elements came from, in new temporaries.
/// `dim` is their last dimension, and they are contiguous.
pub fn sorted(cx: &Cx, x: &View, dim: usize, order: Order) -> Result<(View, View)> {
    let x = moved_last(x, x.dim(dim)?)?;
    let (values, indices) = (cx.scratch(x.dtype, &x.size)?, cx.scratch(DType::Long, &x.size)?);
    sort_views(cx, (&values, &indices), &x, None, x.dims() - 1, order).map(|()| (values, indices))
}

pub fn sort(
    cx: &Cx,
    values: &Tensor,
    indices: &Tensor,
    x: &View,
    dim: i64,
    order: Order,
) -> Result {
    let dim = x.dim(dim)?;
    cx.check_holds(&[x])?;
    sort_views(
        cx,
        (&values.resize(cx, &x.size)?, &indices.resize(cx, &x.size)?),
        x,
        None,
        dim,
        order,
    )
}

pub fn sort_in_place(cx: &Cx, keys: &View, carried: &View, dim: i64, order: Order) -> Result {
    let dim = if keys.count() == 0 { 0 } else { keys.dim(dim)? };
    sort_views(cx, (keys, carried), keys, Some(carried), dim, order)
}

/// The first `count` elements in rank of each slice along `dim`, which come in any order unless `in_order`.
pub fn top(
    cx: &Cx,
    results: [&Tensor; 2],
    x: &View,
    count: i64,
    dim: i64,
    order: Order,
    in_order: bool,
) -> Result {
    let dim = x.dim(dim)?;
    ensure!(
        (1..=x.size[dim]).contains(&count),
        "k = {count} is out of range for dimension {dim} of size {}",
        x.shape()
    );
    let (rows, mut size) = (Rows::along(cx, x, dim, order)?, x.size.clone());
    size[dim] = count;
    let resized = |result: &Tensor| moved_last(&result.resize(cx, &size)?, dim);
    writing_both(
        cx,
        (&resized(results[0])?, &resized(results[1])?),
        &[&rows.matrix],
        |values, indices| {
            let to = Sorted { values, indices, carried: None };
            let needs_sort = in_order && count > 1;
            let most_is_sorted = needs_sort && count > rows.length / 4;
            if sorts_sooner(cx, &rows, most_is_sorted)? {
                return sort_in_blocks(cx, &rows, 0..count, to);
            } else if !needs_sort {
                return select(cx, &rows, Wanted::First(count), values.ptr(), indices.ptr());
            }
            let size = [rows.count, count];
            let (chosen, places) = (cx.scratch(x.dtype, &size)?, cx.scratch(DType::Long, &size)?);
            select(cx, &rows, Wanted::First(count), chosen.ptr(), places.ptr())?;
            sort_rows(
                cx,
                &Rows::along(cx, &chosen, 1, order)?,
                Sorted { carried: Some(&places), ..to },
            )
        },
    )
}

/// The least of the most frequent values, and the first position that holds it.
pub fn mode(cx: &Cx, values: &Tensor, indices: &Tensor, x: &View, dim: i64, keep: bool) -> Result {
    let dim = x.dim(dim)?;
    let (in_order, origins) = sorted(cx, x, dim, Order::Ascending)?;
    let rows = Rows::along(cx, &in_order, x.dims() - 1, Order::Ascending)?;
    let (dtype, sorted, parts) = (rows.bits_type(), rows.for_kernel(), rows.parts(cx)?);
    let part_count = rows.count * parts.per_row.divisor;
    let longest = cx.buffer(part_count as usize * size_of::<k::EqualRun>())?;
    cx.team(
        dtype,
        &k::FindLongestRuns { sorted, parts, longest: longest.ptr() },
        part_count,
        parts.length,
    )?;
    let results = (&reduced(cx, values, x, dim, keep)?, &reduced(cx, indices, x, dim, keep)?);
    writing_both(cx, results, &[], |values, indices| {
        let (values, indices, parts) = (values.ptr(), indices.ptr(), parts.per_row.divisor);
        let write = k::WriteModes {
            sorted,
            origins: origins.ptr(),
            longest: longest.ptr(),
            parts,
            values,
            indices,
        };
        cx.each(dtype, &write, rows.count, parts)
    })
}

/// Of an even number of elements, the median is the lower of the middle two.
pub fn median(
    cx: &Cx,
    values: &Tensor,
    indices: &Tensor,
    x: &View,
    dim: i64,
    keep: bool,
) -> Result {
    let dim = x.dim(dim)?;
    let rows = Rows::along(cx, x, dim, Order::Ascending)?;
    let results = (&reduced(cx, values, x, dim, keep)?, &reduced(cx, indices, x, dim, keep)?);
    writing_both(cx, results, &[&rows.matrix], |values, indices| {
        let middle = (rows.length - 1) / 2;
        if sorts_sooner(cx, &rows, false)? {
            return sort_in_blocks(
                cx,
                &rows,
                middle..middle + 1,
                Sorted { values, indices, carried: None },
            );
        }
        select(cx, &rows, Wanted::Rank(middle), values.ptr(), indices.ptr())
    })
}

pub fn median_of_all(cx: &Cx, x: &View) -> Result<Scalar> {
    ensure!(x.count() > 0, "the tensor is empty");
    // Any order will do, and that of memory spares a transposed tensor a copy.
    let mut runs = x.runs();
    runs.sort_by_key(|&(_, stride)| std::cmp::Reverse(stride));
    let (size, stride): (Dims, Dims) = runs.into_iter().chain([(1, 1)]).unzip();
    let flat = cx.packed(&x.restrided(&size, &stride)?)?.reshape(&[x.count()])?;
    let (rows, middle) =
        (Rows::along(cx, &flat, 0, Order::Ascending)?, Wanted::Rank((x.count() - 1) / 2));
    let bits = cx.queue()?.receive(|value| select(cx, &rows, middle, value, Ptr::NULL))?;
    Ok(Scalar::from_bits(bits, x.dtype))
}

/// Whether the GPU's sort for short rows beats selection, which spends at least a warp on each row.
fn sorts_sooner(cx: &Cx, rows: &Rows, most_is_sorted: bool) -> Result<bool> {
    let longest = if most_is_sorted { k::BITONIC_SLOTS as i64 } else { 128 };
    Ok(cx.gpu_info()?.is_some() && rows.length <= longest)
}

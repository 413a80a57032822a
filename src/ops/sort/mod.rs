//! Sorting and selection. NaN sorts highest, -0 equals 0, and equal elements keep their order.

mod rows;
mod select;
mod sorting;

use super::reduce::resize_reduced;
use crate::error::Position;
use crate::prelude::*;
pub use rows::Order;
use rows::{Results, Rows, moved_last};
use select::{Wanted, select};
use sorting::{Payload, sort_rows, sort_short_rows};

/// Selection spends at least a warp on each row. Up to this length, a bitonic sort is faster.
const MAX_ROW_TO_SORT_INSTEAD: i64 = 128;
/// A sorted top-k of more than this fraction of a row (as its denominator) sorts the whole row.
const LARGE_K_DIVISOR: i64 = 4;

/// The two results of an operation: elements, and their Long positions in their slices.
#[derive(Clone, Copy)]
pub struct Outputs<'a> {
    pub values: &'a Tensor,
    pub indices: &'a Tensor,
}

/// Positions as the caller counts them.
fn positions(cx: &Cx) -> Payload<'static> {
    Payload::Position { base: cx.index_base() }
}

/// Sorts each slice of `x` along `dim`, and writes each element's payload beside it. All the views
/// have one size and any strides, and may overlap.
fn sort_views(
    cx: &Cx,
    to: Results,
    x: &View,
    payload: Payload,
    dim: usize,
    order: Order,
) -> Result {
    x.check_same_size(to.values)?;
    x.check_same_size(to.indices)?;
    if let Payload::Carried(numbers) = payload {
        x.check_same_size(numbers)?;
    }
    if x.count() == 0 {
        return Ok(());
    }
    let rows = Rows::along(cx, x, x.dim(dim)?, order)?;
    let carried = match payload {
        Payload::Carried(numbers) => Some(cx.packed(&moved_last(numbers, dim)?)?.into_owned()),
        Payload::Position { .. } => None,
    };
    let payload = carried.as_ref().map_or(payload, Payload::Carried);
    let inputs = Vec::from_iter(carried.iter().chain([&rows.matrix]));
    Results { values: &moved_last(to.values, dim)?, indices: &moved_last(to.indices, dim)? }
        .write_packed(cx, &inputs, |to| sort_rows(cx, &rows, to, payload))
}

/// Each slice along `dim` in order, and the Long positions, from 0, that its elements came from.
/// Both are contiguous temporaries, with `dim` moved last.
pub fn sorted(cx: &Cx, x: &View, dim: usize, order: Order) -> Result<(View, View)> {
    let x = moved_last(x, x.dim(dim)?)?;
    let values = cx.scratch(x.dtype, &x.size)?;
    let indices = cx.scratch(DType::Long, &x.size)?;
    let to = Results { values: &values, indices: &indices };
    sort_views(cx, to, &x, Payload::Position { base: 0 }, x.dims() - 1, order)?;
    Ok((values, indices))
}

pub fn sort(cx: &Cx, outputs: Outputs, x: &View, dim: i64, order: Order) -> Result {
    let dim = x.dim(dim)?;
    cx.check_holds(&[x])?;
    let values = &outputs.values.resize(cx, &x.size)?;
    let indices = &outputs.indices.resize(cx, &x.size)?;
    sort_views(cx, Results { values, indices }, x, positions(cx), dim, order)
}

/// Sorts `keys`, and reorders the Long `carried` with them.
pub fn sort_in_place(cx: &Cx, keys: &View, carried: &View, dim: i64, order: Order) -> Result {
    let dim = if keys.count() == 0 { 0 } else { keys.dim(dim)? };
    let to = Results { values: keys, indices: carried };
    sort_views(cx, to, keys, Payload::Carried(carried), dim, order)
}

/// Whether sorting beats radix selection, which has a fixed cost for each row: a warp on a GPU, and
/// a table of digits on the host. `sorts_much` says that much of the row is wanted in order.
fn sorts_sooner(cx: &Cx, rows: &Rows, sorts_much: bool) -> Result<bool> {
    let longest = match cx.gpu_info()? {
        None => k::HOST_SHORT_ROW as i64,
        Some(_) if sorts_much => k::BITONIC_SLOTS as i64,
        Some(_) => MAX_ROW_TO_SORT_INSTEAD,
    };
    Ok(rows.length <= longest)
}

fn check_k(x: &View, k: i64, dim: usize) -> Result {
    ensure!(
        (1..=x.size[dim]).contains(&k),
        "k = {k} is out of range for dimension {dim} of size {}",
        x.shape(),
        dim = Position(dim)
    );
    Ok(())
}

/// The `k` elements of each slice along `dim` that sort first. They come in any order unless
/// `in_order` is set.
pub fn top_k(
    cx: &Cx,
    outputs: Outputs,
    x: &View,
    k: i64,
    dim: i64,
    order: Order,
    in_order: bool,
) -> Result {
    let dim = x.dim(dim)?;
    check_k(x, k, dim)?;
    let rows = Rows::along(cx, x, dim, order)?;
    let mut size = x.size.clone();
    size[dim] = k;
    let values = &moved_last(&outputs.values.resize(cx, &size)?, dim)?;
    let indices = &moved_last(&outputs.indices.resize(cx, &size)?, dim)?;
    Results { values, indices }.write_packed(cx, &[&rows.matrix], |to| {
        let needs_sort = in_order && k > 1;
        let sorts_much = needs_sort && k > rows.length / LARGE_K_DIVISOR;
        if sorts_sooner(cx, &rows, sorts_much)? {
            return sort_short_rows(cx, &rows, 0..k, to, positions(cx));
        }
        if !needs_sort {
            return select(cx, &rows, Wanted::First(k), to.values.ptr(), to.indices.ptr());
        }
        let selected = cx.scratch(x.dtype, &[rows.count, k])?;
        let origins = cx.scratch(DType::Long, &selected.size)?;
        select(cx, &rows, Wanted::First(k), selected.ptr(), origins.ptr())?;
        sort_rows(cx, &Rows::along(cx, &selected, 1, order)?, to, Payload::Carried(&origins))
    })
}

/// The least of each slice's most frequent values, and the first position that holds it.
pub fn mode(cx: &Cx, outputs: Outputs, x: &View, dim: i64, keepdim: bool) -> Result {
    let dim = x.dim(dim)?;
    let (in_order, origins) = sorted(cx, x, dim, Order::Ascending)?;
    let rows = Rows::along(cx, &in_order, x.dims() - 1, Order::Ascending)?;
    let parts = rows.parts(cx)?;
    let part_count = rows.count * parts.per_row.divisor;
    let longest = cx.buffer(part_count as usize * size_of::<k::EqualRun>())?;
    let find = k::FindLongestRuns { sorted: rows.for_kernel(), parts, longest: longest.ptr() };
    cx.team(rows.bits_type(), &find, part_count, parts.length)?;

    let values = &resize_reduced(cx, outputs.values, x, dim, keepdim)?;
    let indices = &resize_reduced(cx, outputs.indices, x, dim, keepdim)?;
    Results { values, indices }.write_packed(cx, &[], |to| {
        let write = k::WriteModes {
            sorted: rows.for_kernel(),
            origins: origins.ptr(),
            longest: longest.ptr(),
            parts: parts.per_row.divisor,
            values: to.values.ptr(),
            indices: to.indices.ptr(),
            index_base: cx.index_base(),
            takes_last: cx.is_host_call(),
        };
        cx.each(rows.bits_type(), &write, rows.count, write.parts)
    })
}

/// The median of an even number of elements is the lower of the middle two.
pub fn median(cx: &Cx, outputs: Outputs, x: &View, dim: i64, keepdim: bool) -> Result {
    kth_value(cx, outputs, x, (x.size[x.dim(dim)?] - 1) / 2 + 1, dim, keepdim)
}

/// The `k`th least element of each slice along `dim`, where `k` counts from 1.
pub fn kth_value(cx: &Cx, outputs: Outputs, x: &View, k: i64, dim: i64, keepdim: bool) -> Result {
    let dim = x.dim(dim)?;
    check_k(x, k, dim)?;
    let rows = Rows::along(cx, x, dim, Order::Ascending)?;
    let values = &resize_reduced(cx, outputs.values, x, dim, keepdim)?;
    let indices = &resize_reduced(cx, outputs.indices, x, dim, keepdim)?;
    Results { values, indices }.write_packed(cx, &[&rows.matrix], |to| {
        if sorts_sooner(cx, &rows, false)? {
            return sort_short_rows(cx, &rows, k - 1..k, to, positions(cx));
        }
        select(cx, &rows, Wanted::Rank(k - 1), to.values.ptr(), to.indices.ptr())
    })
}

/// Waits for the result.
pub fn median_of_all(cx: &Cx, x: &View) -> Result<Scalar> {
    ensure!(x.count() > 0, "the tensor is empty");
    // The order does not matter, and taking it from memory saves copying a transposed tensor.
    let mut runs = x.runs();
    runs.sort_by_key(|&(_, stride)| std::cmp::Reverse(stride));
    let (size, stride): (Dims, Dims) = runs.into_iter().chain([(1, 1)]).unzip();
    let flat = cx.packed(&x.restrided(&size, &stride)?)?.reshape(&[x.count()])?;
    let rows = Rows::along(cx, &flat, 0, Order::Ascending)?;
    let middle = Wanted::Rank((x.count() - 1) / 2);
    let bits = cx.queue()?.receive(|value| select(cx, &rows, middle, value, Ptr::NULL))?;
    Ok(Scalar::from_bits(bits, x.dtype))
}

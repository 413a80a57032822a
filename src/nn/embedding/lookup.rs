//! LookupTable, whose forward pass is `indexSelect`, and LookupTableBag, which sums or averages the
//! rows that it looks up.

use super::runs::{Bounds, Runs, Segments, Terms, keys_of, updating_table};
use super::{check_size, matrix_size, output_gradient, vector_length};
use crate::prelude::*;

/// How the gradient of a row is scaled.
#[derive(Clone, Copy)]
pub struct Scaling {
    pub scale: Scalar,
    /// Whether it is also divided by the number of times that the input names the row.
    pub by_frequency: bool,
}

/// What LookupTableBag's forward pass leaves for its backward pass.
pub struct Bags<'a, T> {
    /// Each entry's bag.
    pub offset2bag: &'a T,
    /// Each bag's size, if the bags are averaged.
    pub sizes: Option<&'a T>,
}

impl<'a, T> Bags<'a, T> {
    /// Mode 0 sums each bag. Mode 1 averages it, and needs `sizes`.
    pub fn new(mode: i32, offset2bag: &'a T, sizes: Option<&'a T>) -> Result<Self> {
        ensure!(
            matches!(mode, 0 | 1),
            "the mode {mode} is neither 0, for the sum, nor 1, for the mean"
        );
        ensure!(mode == 0 || sizes.is_some(), "`seq_length` is null, but the mean needs it");
        Ok(Self { offset2bag, sizes: sizes.filter(|_| mode == 1) })
    }
}

fn add_gradients(
    cx: &Cx,
    input: &View,
    grad_weight: &View,
    padding: Option<i64>,
    terms: Terms,
    by: Scaling,
) -> Result {
    ensure!(
        matches!(input.dims(), 1 | 2),
        "`input` must be a vector or a matrix, but its size is {}",
        input.shape()
    );
    let rows = grad_weight.size[0];
    let runs = Runs::sorting(cx, &keys_of(cx, input, -cx.index_base(), rows, padding)?, rows)?;
    runs.add(cx, grad_weight, Terms { scale: by.scale, averages: by.by_frequency, ..terms })
}

/// Adds each row of `grad_output` to the row of `grad_weight` that its index names, unless that
/// index is `padding`.
pub fn accumulate(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_weight: &View,
    padding: i64,
    by: Scaling,
) -> Result {
    let [_, width] = matrix_size("gradWeight", grad_weight)?;
    let grad_output = output_gradient(cx, grad_output, [input.count(), width])?;
    add_gradients(cx, input, grad_weight, Some(padding), Terms::of(&grad_output, None, None), by)
}

/// Rescales each named row whose norm, of this order, is above `limit`.
pub fn renorm(cx: &Cx, indices: &View, weight: &View, limit: Scalar, order: Scalar) -> Result {
    let count = vector_length("idx", indices)?;
    let [rows, width] = matrix_size("weight", weight)?;
    ensure!(order.wide > 0.0, "the order of the norm, {}, is not positive", order.wide);
    let runs = Runs::sorting(cx, &keys_of(cx, indices, -cx.index_base(), rows, None)?, rows)?;
    updating_table(cx, weight, &[], |table| {
        let functor = k::RenormRuns { runs: runs.for_kernel(), table, limit, order };
        cx.team(weight.dtype, &functor, count, width)
    })
}

/// Sums or averages the rows that each bag names. `offsets` are the bags' first entries.
pub fn bags(
    cx: &Cx,
    input: &View,
    offsets: &View,
    weight: &View,
    output: &Tensor,
    saved: Bags<Tensor>,
) -> Result {
    let entries = vector_length("input", input)?;
    let count = vector_length("offsets", offsets)?;
    let [rows, width] = matrix_size("weight", weight)?;
    ensure!(count > 0, "`offsets` is empty");
    cx.check_holds(&[weight])?;
    let keys = keys_of(cx, input, -cx.index_base(), rows, None)?;
    let bags = Segments::new(cx, offsets, Bounds::Starts, entries)?;
    cx.writing_apart(&output.resize(cx, &[count, width])?, &[weight], |output| {
        cx.fill(output, 0)?;
        let terms =
            Terms { averages: saved.sizes.is_some(), ..Terms::of(weight, Some(&keys), None) };
        Runs::adjacent(&bags.ids).add(cx, output, terms)
    })?;
    let offset2bag = saved.offset2bag.resize(cx, &input.size)?;
    cx.map(DType::Long, &k::AddValue { v: cx.index_base().into() }, &[&offset2bag, &bags.ids])?;
    saved.sizes.map_or(Ok(()), |sizes| cx.copy(&sizes.resize(cx, &[count])?, &bags.lengths))
}

/// Adds each bag's row of `grad_output` to the rows of `grad_weight` that its entries name.
pub fn accumulate_bags(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_weight: &View,
    saved: Bags<View>,
    by: Scaling,
) -> Result {
    let [count, _] = matrix_size("gradOutput", grad_output)?;
    let [_, width] = matrix_size("gradWeight", grad_weight)?;
    check_size("gradOutput", grad_output, &[count, width])?;
    saved.sizes.map_or(Ok(()), |sizes| check_size("seq_length", sizes, &[count]))?;
    input.check_same_count(saved.offset2bag)?;
    if input.count() == 0 {
        return Ok(());
    }
    // Entries before the first offset are in no bag, which is written as one below the base.
    let base = cx.index_base();
    let bags = keys_of(cx, saved.offset2bag, -base, count, Some(base - 1))?;
    let mean_weights = |sizes| -> Result<View> {
        let sizes = cx.packed(sizes)?;
        let weights = cx.scratch(grad_output.dtype.sum_type(), &bags.size)?;
        cx.map(weights.dtype, &k::BagMeanWeight { sizes: sizes.ptr() }, &[&weights, &bags])?;
        Ok(weights)
    };
    let factors = saved.sizes.map(mean_weights).transpose()?;
    let terms = Terms::of(grad_output, Some(&bags), factors.as_ref());
    add_gradients(cx, input, grad_weight, None, terms, by)
}

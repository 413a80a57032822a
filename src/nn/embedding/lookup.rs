//! LookupTable, whose forward pass is `indexSelect`, and LookupTableBag, which sums or averages what it looks up.

use super::runs::{Bounds, Runs, Segments, Terms, keys_of, updating_table};
use super::{matrix_size, output_gradient, vector_length};
use crate::prelude::*;

/// How the gradient of a row is scaled.
#[derive(Clone, Copy)]
pub struct Scaling {
    pub scale: Scalar,
    /// Whether it is also divided by the number of times that the input names the row.
    pub by_frequency: bool,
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
    let runs = Runs::gathered(cx, &keys_of(cx, input, 0, rows, padding)?, rows)?;
    runs.add(cx, grad_weight, Terms { scale: by.scale, averages: by.by_frequency, ..terms })
}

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

pub fn renorm(cx: &Cx, indices: &View, weight: &View, limit: Scalar, order: Scalar) -> Result {
    let (count, [rows, width]) = (vector_length("idx", indices)?, matrix_size("weight", weight)?);
    ensure!(order.wide > 0.0, "the order of the norm, {}, is not positive", order.wide);
    let runs = Runs::gathered(cx, &keys_of(cx, indices, 0, rows, None)?, rows)?;
    updating_table(cx, weight, &[], |table| {
        cx.team(
            weight.dtype,
            &k::RenormRuns { runs: runs.for_kernel(), table, limit, order },
            count,
            width,
        )
    })
}

/// The tensor of the bags' sizes, if the mode is the one that averages and so has a use for it.
pub fn sizes_if_mean<T>(mode: i32, sizes: Option<T>) -> Result<Option<T>> {
    match mode {
        0 => Ok(None),
        1 => sizes.map(Some).ok_or_else(|| invalid!("`seq_length` is null, but the mean needs it")),
        _ => Err(invalid!("the mode {mode} is neither 0, for the sum, nor 1, for the mean")),
    }
}

/// The results are the output, each entry's bag, and for a mean each bag's size.
pub fn bags(
    cx: &Cx,
    input: &View,
    offsets: &View,
    weight: &View,
    results: (&Tensor, &Tensor, Option<&Tensor>),
) -> Result {
    let (output, owners, sizes) = results;
    let (entries, count) = (vector_length("input", input)?, vector_length("offsets", offsets)?);
    let [rows, width] = matrix_size("weight", weight)?;
    ensure!(count > 0, "`offsets` is empty");
    cx.check_holds(&[weight])?;
    let (keys, bags) = (
        keys_of(cx, input, 0, rows, None)?,
        Segments::new(cx, offsets, Bounds::Beginnings, entries)?,
    );
    cx.writing_apart(&output.resize(cx, &[count, width])?, &[weight], |output| {
        cx.fill(output, 0)?;
        let terms = Terms { averages: sizes.is_some(), ..Terms::of(weight, Some(&keys), None) };
        Runs::adjacent(&bags.owners).add(cx, output, terms)
    })?;
    cx.copy(&owners.resize(cx, &input.size)?, &bags.owners)?;
    sizes.map_or(Ok(()), |sizes| cx.copy(&sizes.resize(cx, &[count])?, &bags.lengths))
}

pub fn accumulate_bags(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_weight: &View,
    (owners, sizes): (&View, Option<&View>),
    by: Scaling,
) -> Result {
    let ([count, _], [_, width]) =
        (matrix_size("gradOutput", grad_output)?, matrix_size("gradWeight", grad_weight)?);
    super::check_size("gradOutput", grad_output, &[count, width])?;
    sizes.map_or(Ok(()), |sizes| super::check_size("seq_length", sizes, &[count]))?;
    input.check_same_count(owners)?;
    if input.count() == 0 {
        return Ok(());
    }
    // Entries before the first offset are in no bag.
    let owners = keys_of(cx, owners, 0, count, Some(-1))?;
    let shares = |sizes| -> Result<View> {
        let (sizes, shares) =
            (cx.packed(sizes)?, cx.scratch(grad_output.dtype.sum_type(), &owners.size)?);
        cx.map(shares.dtype, &k::ShareOfBag { sizes: sizes.ptr() }, &[&shares, &owners])
            .map(|()| shares)
    };
    let shares = sizes.map(shares).transpose()?;
    add_gradients(
        cx,
        input,
        grad_weight,
        None,
        Terms::of(grad_output, Some(&owners), shares.as_ref()),
        by,
    )
}

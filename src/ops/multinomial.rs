//! Drawing categories by their weights. A category of weight 0 is never drawn.

use super::random::draw;
use super::sort::{self, Order, Outputs};
use crate::device::base::vector;
use crate::prelude::*;
use crate::tensor::{Class, Layout, Side};

/// A row's weights are scaled to integers that add up to at most this.
const MAX_TOTAL: i64 = 1 << 62;

/// Checks a request for draws, and returns their size.
pub(super) fn result_size(weights: &View, samples: i64, with_replacement: bool) -> Result<Dims> {
    ensure!(
        (1..=2).contains(&weights.dims()),
        "the weights have size {}, not 1 or 2 dimensions",
        weights.shape()
    );
    ensure!(samples > 0, "the number of samples, {samples}, is not positive");
    let mut size = weights.size.clone();
    let categories = std::mem::replace(&mut size[weights.dims() - 1], samples);
    ensure!(
        with_replacement || samples <= categories,
        "{categories} categories give no {samples} different samples"
    );
    Ok(size)
}

/// `samples` draws from a vector of weights, or from each row of a matrix.
pub fn sample(
    cx: &Cx,
    result: &Tensor,
    weights: &View,
    samples: i64,
    with_replacement: bool,
) -> Result {
    let size = result_size(weights, samples, with_replacement)?;
    let categories = weights.size[weights.dims() - 1];
    let rows = if weights.dims() == 1 { weights.unsqueeze(0)? } else { weights.clone() };
    if !with_replacement && samples > 1 {
        let drawn = without_replacement(cx, &rows, samples)?;
        return cx.copy(&result.resize(cx, &size)?, &drawn);
    }
    let greatest = cx.scratch(rows.dtype, &[rows.size[0], 1])?;
    let totals = cx.scratch(DType::Long, &rows.size)?;
    cx.reduce(rows.dtype, &k::MaxReduce {}, &[1], &[&rows], &[&greatest])?;
    let accumulate =
        k::CumulativeWeights { max_units: (MAX_TOTAL / categories) as f64, fault: cx.fault()? };
    let row_numbers = View::positions(&rows.size, &[1, 0])?;
    let operands = [&totals, &rows, &greatest.expand(&rows.size)?, &row_numbers];
    cx.scan(rows.dtype, &accumulate, 1, &operands)?;
    draw(cx, DType::Long, &result.resize(cx, &size)?, &[], size_of::<u64>(), |draws| {
        k::DrawCategory {
            draws,
            totals: totals.ptr(),
            categories,
            samples,
            index_base: cx.index_base(),
        }
    })
}

/// The Gumbel top-k trick.
fn without_replacement(cx: &Cx, rows: &View, samples: i64) -> Result<View> {
    let weights = cx.packed(rows)?;
    let keys = cx.scratch(DType::Double, &rows.size)?;
    let fault = cx.fault()?;
    draw(cx, rows.dtype, &keys, &[], size_of::<u64>(), |draws| k::DrawGumbelKeys {
        draws,
        weights: weights.ptr(),
        categories: rows.size[1],
        fault,
    })?;
    let new = |dtype| Tensor::new(cx, Class::new(dtype, Side::Device), None, &Layout::default());
    let top = Outputs { values: &new(DType::Double)?, indices: &new(DType::Long)? };
    sort::top_k(cx, top, &keys, samples, 1, Order::Descending, true)?;
    let check = k::CheckLastGumbelKey { keys: top.values.data(), samples, fault };
    cx.each(DType::Double, &check, rows.size[0], 1)?;
    top.indices.view()
}

/// Builds an alias table by Vose's method, on the host because it is sequential. The weights need
/// not add up to 1. The aliases count from 0 in every profile.
pub fn build_alias_table(
    cx: &Cx,
    weights: &View,
    aliases: &Tensor,
    probabilities: &Tensor,
) -> Result {
    let mut scaled: Vec<f64> = cx.download(weights)?;
    if let Some(bad) = scaled.iter().position(|weight| !(0.0..f64::INFINITY).contains(weight)) {
        let category = bad as i64 + cx.index_base();
        return Err(invalid!("the weight of category {category} is {}", scaled[bad]));
    }
    let heaviest = (0..scaled.len())
        .filter(|&i| scaled[i] > 0.0)
        .max_by(|&a, &b| scaled[a].total_cmp(&scaled[b]));
    let heaviest =
        heaviest.ok_or_else(|| invalid!("none of the {} weights is above 0", scaled.len()))?;
    let greatest = scaled[heaviest];
    let mean = scaled.iter().map(|weight| weight / greatest).sum::<f64>() / scaled.len() as f64;
    scaled.iter_mut().for_each(|weight| *weight = *weight / greatest / mean);

    // A column that rounding leaves without a donor falls back on the heaviest category.
    let mut donors = vector::filled(scaled.len(), heaviest as i64)?;
    let mut small = vector::with_capacity(scaled.len())?;
    let mut large = vector::with_capacity(scaled.len())?;
    for (column, &weight) in scaled.iter().enumerate() {
        if weight < 1.0 { small.push(column) } else { large.push(column) }
    }
    while let (Some(column), Some(&donor)) = (small.pop(), large.last()) {
        donors[column] = donor as i64;
        scaled[donor] = (scaled[donor] + scaled[column]) - 1.0;
        small.extend(large.pop_if(|_| scaled[donor] < 1.0));
    }
    large.into_iter().for_each(|column| scaled[column] = 1.0);
    cx.upload(&aliases.resize(cx, &[weights.count()])?, &donors)?;
    cx.upload(&probabilities.resize(cx, &[weights.count()])?, &scaled)
}

/// Fills `out` with draws from a table that [`build_alias_table`] made.
pub fn sample_alias_table(cx: &Cx, out: &View, aliases: &View, probabilities: &View) -> Result {
    aliases.check_same_count(probabilities)?;
    ensure!(aliases.count() > 0, "the alias table is empty");
    let aliases = cx.packed(aliases)?;
    let probabilities = cx.packed(probabilities)?;
    // The table's own entries count from 0 in every profile.
    let fault = k::Fault { index_base: 0, ..cx.fault()? };
    draw(cx, probabilities.dtype, out, &[&aliases, &probabilities], 2 * size_of::<u64>(), |draws| {
        k::DrawAlias {
            draws,
            probabilities: probabilities.ptr(),
            aliases: aliases.ptr(),
            categories: aliases.count(),
            index_base: cx.index_base(),
            fault,
        }
    })
}

//! Drawing categories by their weights. One of weight 0 is never drawn.

use super::random::draw;
use super::sort::{self, Order};
use crate::prelude::*;
use crate::tensor::{Class, Layout, Side};

/// `samples` draws from a vector of weights, or from each row of a matrix.
pub fn sample(
    cx: &Cx,
    result: &Tensor,
    weights: &View,
    samples: i64,
    with_replacement: bool,
) -> Result {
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
    let rows = if weights.dims() == 1 { weights.unsqueeze(0)? } else { weights.clone() };
    if !with_replacement && samples > 1 {
        let drawn = without_replacement(cx, &rows, samples)?;
        return cx.copy(&result.resize(cx, &size)?, &drawn);
    }
    let (greatest, totals) =
        (cx.scratch(rows.dtype, &[rows.size[0], 1])?, cx.scratch(DType::Long, &rows.size)?);
    cx.reduce(rows.dtype, &k::Greatest {}, &[1], &[&rows], &[&greatest])?;
    let add_up =
        k::TotalWeights { of_greatest: ((1 << 62) / categories) as f64, fault: cx.fault()? };
    cx.scan(
        rows.dtype,
        &add_up,
        1,
        &[&totals, &rows, &greatest.expand(&rows.size)?, &View::positions(&rows.size, &[1, 0])?],
    )?;
    let functor = |draws| k::DrawCategory { draws, totals: totals.ptr(), categories, samples };
    draw(cx, DType::Long, &result.resize(cx, &size)?, &[], 8, functor)
}

fn without_replacement(cx: &Cx, rows: &View, samples: i64) -> Result<View> {
    let (weights, ranks, fault) =
        (cx.packed(rows)?, cx.scratch(DType::Double, &rows.size)?, cx.fault()?);
    let functor =
        |draws| k::DrawRanks { draws, weights: weights.ptr(), categories: rows.size[1], fault };
    draw(cx, rows.dtype, &ranks, &[], 8, functor)?;
    let new = |dtype| Tensor::new(cx, Class::new(dtype, Side::Device), None, &Layout::default());
    let (highest, drawn) = (new(DType::Double)?, new(DType::Long)?);
    sort::top(cx, [&highest, &drawn], &ranks, samples, 1, Order::Descending, true)?;
    cx.each(
        DType::Double,
        &k::CheckLastRank { ranks: highest.data(), samples, fault },
        rows.size[0],
        1,
    )?;
    drawn.view()
}

/// Vose's method, on the host, since each step needs the last. The weights need not add up to 1.
pub fn build_alias_table(cx: &Cx, weights: &View, aliases: &Tensor, chances: &Tensor) -> Result {
    let mut shares: Vec<f64> = cx.download(weights)?;
    if let Some(bad) = shares.iter().position(|weight| !(0.0..f64::INFINITY).contains(weight)) {
        return Err(invalid!("the weight of category {bad} is {}", shares[bad]));
    }
    let heaviest = (0..shares.len())
        .filter(|&i| shares[i] > 0.0)
        .max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
    let heaviest =
        heaviest.ok_or_else(|| invalid!("none of the {} weights is above 0", shares.len()))?;
    let greatest = shares[heaviest];
    let mean = shares.iter().map(|weight| weight / greatest).sum::<f64>() / shares.len() as f64;
    shares.iter_mut().for_each(|weight| *weight = *weight / greatest / mean);

    // A column that rounding leaves without a donor falls back on the heaviest category.
    let mut donors = vec![heaviest as i64; shares.len()];
    let (mut short, mut long): (Vec<_>, Vec<_>) = (0..shares.len()).partition(|&i| shares[i] < 1.0);
    while let (Some(column), Some(&donor)) = (short.pop(), long.last()) {
        donors[column] = donor as i64;
        shares[donor] = (shares[donor] + shares[column]) - 1.0;
        short.extend(long.pop_if(|_| shares[donor] < 1.0));
    }
    long.into_iter().for_each(|column| shares[column] = 1.0);
    cx.upload(&aliases.resize(cx, &[weights.count()])?, &donors)?;
    cx.upload(&chances.resize(cx, &[weights.count()])?, &shares)
}

pub fn sample_alias_table(cx: &Cx, out: &View, aliases: &View, chances: &View) -> Result {
    aliases.check_same_count(chances)?;
    ensure!(aliases.count() > 0, "the alias table is empty");
    let (aliases, chances, fault) = (cx.packed(aliases)?, cx.packed(chances)?, cx.fault()?);
    draw(cx, chances.dtype, out, &[&aliases, &chances], 16, |draws| k::DrawAlias {
        draws,
        chances: chances.ptr(),
        aliases: aliases.ptr(),
        categories: aliases.count(),
        fault,
    })
}

//! Drawing categories by their weights. A category of weight 0 is never drawn.

use super::draws::Draws;
use super::twister::check_probability;
use crate::device::base::vector;
use crate::ops::multinomial::result_size;
use crate::prelude::*;

/// When removals leave less than this share of the weight, what is left of the cumulative
/// distribution has lost half its digits, and is worked out afresh.
const LEAST_SHARE: f64 = 1e-8;

/// One row of weights, and its cumulative distribution.
struct Categories<'a> {
    weights: &'a mut [f64],
    cumulative: &'a mut [f64],
    /// The share of the weight that is left, of what `cumulative` was worked out from.
    share: f64,
}

impl Categories<'_> {
    fn accumulate(&mut self) {
        let mut total = 0.0;
        for (sum, weight) in self.cumulative.iter_mut().zip(&*self.weights) {
            total += weight;
            *sum = total;
        }
        self.cumulative.iter_mut().for_each(|sum| *sum /= total);
        self.share = 1.0;
    }

    /// The first category whose cumulative probability reaches `uniform`. If rounding gives one
    /// without weight, the nearest before it that has some, or else the first that has.
    fn at(&self, uniform: f64) -> usize {
        let last = self.weights.len() - 1;
        let found = self.cumulative[..last].partition_point(|&sum| sum < uniform);
        let mut nearest_first = (0..=found).rev().chain(found..=last);
        nearest_first.find(|&i| self.weights[i] > 0.0).unwrap_or(found)
    }

    fn remove(&mut self, category: usize) {
        self.weights[category] = 0.0;
        let (before, after) = self.cumulative.split_at_mut(category);
        let probability = after[0] - before.last().unwrap_or(&0.0);
        let rest = 1.0 - probability;
        self.share *= rest;
        if self.share < LEAST_SHARE {
            return self.accumulate();
        }
        before.iter_mut().for_each(|sum| *sum /= rest);
        after.iter_mut().for_each(|sum| *sum = (*sum - probability) / rest);
    }
}

fn check_weights(weights: &[f64], needed: usize) -> Result {
    if let Some(category) = weights.iter().position(|w| !(0.0..f64::INFINITY).contains(w)) {
        return Err(invalid!("the weight of category {category} is {}", weights[category]));
    }
    ensure!(weights.iter().sum::<f64>().is_finite(), "the sum of the weights overflows");
    let positive = weights.iter().filter(|&&weight| weight > 0.0).count();
    ensure!(positive >= needed, "only {positive} weights are above 0, but {needed} must be");
    Ok(())
}

impl Draws<'_> {
    /// `samples` draws from a vector of weights, or from each row of a matrix.
    pub fn multinomial(
        &mut self,
        result: &Tensor,
        weights: &View,
        samples: i64,
        with_replacement: bool,
    ) -> Result {
        let size = result_size(weights, samples, with_replacement)?;
        let (samples, length) = (samples as usize, weights.size[weights.dims() - 1] as usize);
        let mut weights: Vec<f64> = self.cx.download(weights)?;
        let needed = if with_replacement { 1 } else { samples };
        weights.chunks(length).try_for_each(|row| check_weights(row, needed))?;

        let out = result.resize(self.cx, &size)?;
        let mut drawn = vector::with_capacity(out.count() as usize)?;
        let cumulative = &mut vector::filled(length, 0.0)?;
        for weights in weights.chunks_mut(length) {
            let mut categories = Categories { weights, cumulative, share: 1.0 };
            categories.accumulate();
            for sample in 1..=samples {
                let category = categories.at(self.twister.uniform());
                drawn.push(category as i64);
                if !with_replacement && sample < samples {
                    categories.remove(category);
                }
            }
        }
        self.cx.upload(&out, &drawn)
    }

    /// Fills `out` with draws from an alias table, whose entries count from 0.
    pub fn alias_draws(&mut self, out: &View, aliases: &View, probabilities: &View) -> Result {
        aliases.check_same_count(probabilities)?;
        let count = aliases.count();
        ensure!(count > 0, "the alias table is empty");
        self.check_range(probabilities, check_probability)?;
        let aliases: Vec<i64> = self.cx.download(aliases)?;
        let probabilities: Vec<f64> = self.cx.download(probabilities)?;
        if let Some(alias) = aliases.iter().find(|alias| !(0..count).contains(alias)) {
            return Err(invalid!("the alias {alias} is out of range for {count} categories"));
        }
        self.fill(out, |g| {
            let column = (g.uniform() * count as f64) as usize;
            Ok(if g.bernoulli(probabilities[column])? { column as i64 } else { aliases[column] })
        })
    }
}

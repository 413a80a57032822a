//! IndexLinear: a linear layer whose input is a list of keys and values for each sample, and whose
//! weight has a row for each key. If a row is wider than the output, it begins with the statistics
//! that normalise its key's values.

use super::runs::{
    Bounds, Runs, Segments, Terms, counting_keys, keys_of, ptr_or_null, strided, updating_table,
};
use super::{add_all_rows, add_scaled, check_size, matrix_size, output_gradient, vector_length};
use crate::prelude::*;

/// What normalising one value costs, in element steps.
const NORMALIZE_COST: i64 = 4;

/// The parameters, and the keys that name their rows once `offset` is added.
pub struct Layer<'a> {
    keys: &'a View,
    offset: i64,
    weight: &'a View,
    bias: &'a View,
    outputs: i64,
    /// The columns before the weights.
    statistics: i64,
}

/// The values that go with the keys, and each sample's number of entries and its cumulative sum.
pub struct Batch<'a> {
    pub values: &'a View,
    pub sizes: &'a View,
    pub ends: &'a View,
}

/// The packed values of a batch, and the sample of each.
#[derive(Clone, Copy)]
struct Entries<'a> {
    samples: &'a View,
    values: &'a View,
}

impl Batch<'_> {
    /// Checks the sizes, and returns the number of samples.
    fn check(&self, keys: &View) -> Result<i64> {
        check_size("values", self.values, &keys.size)?;
        let samples = vector_length("sizes", self.sizes)?;
        ensure!(samples > 0, "`sizes` is empty");
        check_size("cumSumSizes", self.ends, &[samples]).map(|()| samples)
    }

    /// Each entry's sample, from 0.
    fn samples(&self, cx: &Cx) -> Result<View> {
        Ok(Segments::new(cx, self.ends, Bounds::Ends, self.values.count())?.ids)
    }
}

impl<'a> Layer<'a> {
    pub fn new(
        cx: &Cx,
        keys: &'a View,
        offset: i64,
        weight: &'a View,
        bias: &'a View,
    ) -> Result<Self> {
        vector_length("keys", keys)?;
        let [_, width] = matrix_size("weight", weight)?;
        let outputs = vector_length("bias", bias)?;
        let statistics = width - outputs;
        let least = k::FEATURE_STATISTICS as i64;
        ensure!(
            outputs > 0 && (statistics == 0 || statistics >= least),
            "`weight` has the size {} and `bias` {}, but needs a column for each output, and \
             none or {least} more",
            weight.shape(),
            bias.shape()
        );
        cx.check_holds(&[weight, bias])?;
        Ok(Self { keys, offset, weight, bias, outputs, statistics })
    }

    fn rows(&self, cx: &Cx) -> Result<View> {
        keys_of(cx, self.keys, self.offset, self.weight.size[0], None)
    }

    fn runs(&self, cx: &Cx, rows: &View) -> Result<Runs> {
        Runs::sorting(cx, rows, self.weight.size[0])
    }

    /// The size of `gradWeight`, which has a row for each entry. With statistics, a row holds the
    /// output's gradient and then the weights'.
    fn gradient_size(&self) -> [i64; 2] {
        [self.keys.count(), self.outputs.saturating_mul(if self.statistics > 0 { 2 } else { 1 })]
    }

    /// Training updates the statistics, and leaves the normalised values in `normalized`.
    pub fn forward(
        &self,
        cx: &Cx,
        batch: Batch,
        output: &Tensor,
        normalized: Option<&Tensor>,
        train: bool,
    ) -> Result {
        let count = batch.check(self.keys)?;
        let train = train && self.statistics > 0;
        ensure!(
            !train || normalized.is_some(),
            "`normalizedValues` is null, but training needs it"
        );
        let rows = self.rows(cx)?;
        let samples = batch.samples(cx)?;
        let output = output.resize(cx, &[count, self.outputs])?;
        let values = match self.statistics {
            0 => batch.values.clone(),
            _ => self.normalize(cx, &rows, batch.values, train)?,
        };
        let weights = self.weight.narrow(1, self.statistics, self.outputs)?;
        let terms = Terms::of(&weights, Some(&rows), Some(&values));
        Runs::adjacent(&samples).add_to_bias(cx, &output, self.bias, terms)?;
        normalized
            .filter(|_| train)
            .map_or(Ok(()), |kept| cx.copy(&kept.resize(cx, &values.size)?, &values))
    }

    fn normalize(&self, cx: &Cx, rows: &View, values: &View, train: bool) -> Result<View> {
        let values = cx.packed(values)?;
        let result = cx.scratch(values.dtype, &values.size)?;
        let runs = if train { self.runs(cx, rows)? } else { Runs::adjacent(rows) };
        updating_table(cx, self.weight, &[&values], |weight| {
            let functor = k::NormalizeFeatures {
                runs: runs.for_kernel(),
                weight,
                values: values.ptr(),
                normalized: result.ptr(),
                train,
            };
            cx.each(result.dtype, &functor, functor.runs.count, NORMALIZE_COST)
        })?;
        Ok(result)
    }

    /// Overwrites `grad_weight`, and adds to `grad_bias`.
    pub fn accumulate(
        &self,
        cx: &Cx,
        batch: Batch,
        grad_output: &View,
        grad_weight: &Tensor,
        grad_bias: &View,
        scale: Scalar,
    ) -> Result {
        let grad_output =
            output_gradient(cx, grad_output, [batch.check(self.keys)?, self.outputs])?;
        check_size("gradBias", grad_bias, &[self.outputs])?;
        cx.check_holds(&[&grad_output, batch.values, grad_bias])?;
        let samples = batch.samples(cx)?;
        let entries = Runs::adjacent(&counting_keys(cx, self.keys.count(), 1)?);
        let grad_weight = grad_weight.resize(cx, &self.gradient_size())?;
        add_all_rows(cx, grad_bias, scale, &grad_output)?;
        let Some(&width) = grad_weight.size.last() else { return Ok(()) };
        cx.writing_apart(&grad_weight, &[&grad_output, batch.values], |grad_weight| {
            cx.fill(grad_weight, 0)?;
            let write = |first, factors| {
                let terms = Terms { scale, ..Terms::of(&grad_output, Some(&samples), factors) };
                entries.add(cx, &grad_weight.narrow(1, first, self.outputs)?, terms)
            };
            write(width - self.outputs, Some(batch.values))?;
            if self.statistics > 0 { write(0, None) } else { Ok(()) }
        })
    }

    /// An SGD step, from the gradients that [`Self::accumulate`] wrote.
    pub fn update(
        &self,
        cx: &Cx,
        grad_weight: &View,
        grad_bias: &View,
        decay: Scalar,
        rate: Scalar,
    ) -> Result {
        check_size("gradBias", grad_bias, &[self.outputs])?;
        cx.check_holds(&[grad_bias])?;
        if self.keys.count() > 0 {
            check_size("gradWeight", grad_weight, &self.gradient_size())?;
            self.update_weight(cx, grad_weight, None, decay, rate)?;
        }
        add_scaled(cx, self.bias, -rate, grad_bias)
    }

    /// The same step, straight from the output's gradient.
    pub fn update_from_output(
        &self,
        cx: &Cx,
        batch: Batch,
        grad_output: &View,
        decay: Scalar,
        rate: Scalar,
    ) -> Result {
        let grad_output =
            output_gradient(cx, grad_output, [batch.check(self.keys)?, self.outputs])?;
        let entries = Entries { samples: &batch.samples(cx)?, values: &*cx.packed(batch.values)? };
        self.update_weight(cx, &grad_output, Some(entries), decay, rate)?;
        add_all_rows(cx, self.bias, -rate, &grad_output)
    }

    /// `gradient` is `gradOutput` if `entries` are given, and otherwise `gradWeight`.
    fn update_weight(
        &self,
        cx: &Cx,
        gradient: &View,
        entries: Option<Entries>,
        decay: Scalar,
        rate: Scalar,
    ) -> Result {
        let runs = self.runs(cx, &self.rows(cx)?)?;
        let samples = entries.map(|entries| entries.samples);
        let values = entries.map(|entries| entries.values);
        let inputs = Vec::from_iter(values.into_iter().chain([gradient]));
        updating_table(cx, self.weight, &inputs, |weight| {
            let functor = k::UpdateFeatures {
                runs: runs.for_kernel(),
                weight,
                gradient: strided(gradient),
                statistics: self.statistics,
                samples: ptr_or_null(samples),
                values: ptr_or_null(values),
                rate,
                decay,
            };
            cx.team(self.weight.dtype, &functor, self.keys.count(), self.outputs)
        })
    }
}

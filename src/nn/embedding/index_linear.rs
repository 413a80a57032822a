//! IndexLinear: a linear layer whose input is a list of keys and values for each sample, and whose weight has a row
//! for each key. A row that is wider than the output begins with statistics by which its values are normalised.

use super::runs::{
    Bounds, Runs, Segments, Terms, address, counting_keys, keys_of, strided, updating_table,
};
use super::{add_all_rows, add_scaled, check_size, matrix_size, output_gradient, vector_length};
use crate::prelude::*;

/// The parameters, and the keys that name their rows once `offset` is added.
pub struct Layer<'a> {
    keys: &'a View,
    offset: i64,
    weight: &'a View,
    bias: &'a View,
    outputs: i64,
    statistics: i64,
}

/// The values that go with the keys, and where each sample's end.
pub struct Batch<'a> {
    pub values: &'a View,
    pub sizes: &'a View,
    pub ends: &'a View,
}

impl Batch<'_> {
    /// The number of samples.
    fn check(&self, keys: &View) -> Result<i64> {
        check_size("values", self.values, &keys.size)?;
        let samples = vector_length("sizes", self.sizes)?;
        ensure!(samples > 0, "`sizes` is empty");
        check_size("cumSumSizes", self.ends, &[samples]).map(|()| samples)
    }

    /// The key of each entry's sample.
    fn samples(&self, cx: &Cx) -> Result<View> {
        Ok(Segments::new(cx, self.ends, Bounds::Ends, self.values.count())?.owners)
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
        let ([_, width], outputs) = (matrix_size("weight", weight)?, vector_length("bias", bias)?);
        let (statistics, least) = (width - outputs, k::FEATURE_STATISTICS as i64);
        ensure!(
            outputs > 0 && (statistics == 0 || statistics >= least),
            "`weight` has the size {} and `bias` {}, but needs a column for each output, and none or {least} more",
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
        Runs::gathered(cx, rows, self.weight.size[0])
    }

    /// `gradWeight` has a row for each entry. With statistics, the output's gradient comes before the weights'.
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
        trains: bool,
    ) -> Result {
        let count = batch.check(self.keys)?;
        let trains = trains && self.statistics > 0;
        ensure!(
            !trains || normalized.is_some(),
            "`normalizedValues` is null, but training needs it"
        );
        let (rows, samples) = (self.rows(cx)?, batch.samples(cx)?);
        let output = output.resize(cx, &[count, self.outputs])?;
        let values = match self.statistics {
            0 => batch.values.clone(),
            _ => self.normalize(cx, &rows, batch.values, trains)?,
        };
        let weights = self.weight.narrow(1, self.statistics, self.outputs)?;
        Runs::adjacent(&samples).add_to_bias(
            cx,
            &output,
            self.bias,
            Terms::of(&weights, Some(&rows), Some(&values)),
        )?;
        normalized
            .filter(|_| trains)
            .map_or(Ok(()), |kept| cx.copy(&kept.resize(cx, &values.size)?, &values))
    }

    fn normalize(&self, cx: &Cx, rows: &View, values: &View, trains: bool) -> Result<View> {
        let (values, result) = (cx.packed(values)?, cx.scratch(values.dtype, &values.size)?);
        let runs = if trains { self.runs(cx, rows)? } else { Runs::adjacent(rows) };
        updating_table(cx, self.weight, &[&values], |weight| {
            let (runs, values, normalized) = (runs.for_kernel(), values.ptr(), result.ptr());
            cx.each(
                result.dtype,
                &k::NormalizeFeatures { runs, weight, values, normalized, trains },
                runs.count,
                4,
            )
        })?;
        Ok(result)
    }

    /// Overwrites `grad_weight`, and adds to `grad_bias`.
    pub fn accumulate(
        &self,
        cx: &Cx,
        batch: Batch,
        grad_output: &View,
        (grad_weight, grad_bias): (&Tensor, &View),
        scale: Scalar,
    ) -> Result {
        let grad_output =
            output_gradient(cx, grad_output, [batch.check(self.keys)?, self.outputs])?;
        check_size("gradBias", grad_bias, &[self.outputs])?;
        cx.check_holds(&[&grad_output, batch.values, grad_bias])?;
        let (samples, entries) =
            (batch.samples(cx)?, Runs::adjacent(&counting_keys(cx, self.keys.count(), 1)?));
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

    /// A step against the gradients that [`Self::accumulate`] left.
    pub fn descend(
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
            self.descend_weight(cx, grad_weight, None, decay, rate)?;
        }
        add_scaled(cx, self.bias, -rate, grad_bias)
    }

    /// The same step, straight from the output's gradient.
    pub fn descend_at_once(
        &self,
        cx: &Cx,
        batch: Batch,
        grad_output: &View,
        decay: Scalar,
        rate: Scalar,
    ) -> Result {
        let grad_output =
            output_gradient(cx, grad_output, [batch.check(self.keys)?, self.outputs])?;
        self.descend_weight(
            cx,
            &grad_output,
            Some((&batch.samples(cx)?, &*cx.packed(batch.values)?)),
            decay,
            rate,
        )?;
        add_all_rows(cx, self.bias, -rate, &grad_output)
    }

    /// `entries` are the samples' keys and the packed values, if `gradient` is the output's.
    fn descend_weight(
        &self,
        cx: &Cx,
        gradient: &View,
        entries: Option<(&View, &View)>,
        decay: Scalar,
        rate: Scalar,
    ) -> Result {
        let (runs, (samples, values)) = (self.runs(cx, &self.rows(cx)?)?, entries.unzip());
        updating_table(
            cx,
            self.weight,
            &Vec::from_iter(values.into_iter().chain([gradient])),
            |weight| {
                let functor = k::DescendFeatures {
                    runs: runs.for_kernel(),
                    weight,
                    gradient: strided(gradient),
                    statistics: self.statistics,
                    samples: address(samples),
                    values: address(values),
                    rate,
                    decay,
                };
                cx.team(self.weight.dtype, &functor, self.keys.count(), self.outputs)
            },
        )
    }
}

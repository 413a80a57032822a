//! Batch normalisation over every dimension but the second.

use super::channels::Channels;
use super::is_safe_in_place;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// One kernel does the whole pass if a channel has at most this many elements,
const MAX_SMALL_CHANNEL: i64 = 1 << 14;
/// or this many, if there are channels enough for most multiprocessors.
const MAX_MIDDLING_CHANNEL: i64 = 1 << 16;
/// and either a plane is at least this long, so that its loads coalesce,
const MIN_COALESCED_PLANE: i64 = 16;
/// or the whole input is this small, so that coalescing does not matter.
const MAX_UNCOALESCED_INPUT: i64 = 1 << 17;
/// Shorter planes go several channels to a block, if a channel has at most this many elements.
const MAX_COLUMN: i64 = 2048;
/// What finalising a channel's coefficients costs, in element steps.
const FINALIZE_COST: i64 = 16;

/// The arguments that both passes take. An empty tensor counts as one that is left out.
pub struct BatchNorm<'a> {
    pub input: &'a View,
    pub weight: Option<&'a View>,
    /// Training updates the running statistics if they are given. Evaluation needs them.
    pub running_mean: Option<&'a View>,
    pub running_var: Option<&'a View>,
    pub train: bool,
    pub eps: f64,
}

/// The batch's statistics, which the forward pass saves for the backward pass in training.
pub struct Saved<'a, T> {
    pub mean: Option<&'a T>,
    /// The reciprocal of the standard deviation.
    pub invstd: Option<&'a T>,
}

/// The gradients that the backward pass is asked for.
pub struct Gradients<'a> {
    pub input: Option<&'a Tensor>,
    pub weight: Option<&'a View>,
    pub bias: Option<&'a View>,
}

impl BatchNorm<'_> {
    pub fn forward(
        &self,
        cx: &Cx,
        output: &Tensor,
        bias: Option<&View>,
        saved: Saved<Tensor>,
        momentum: f64,
    ) -> Result {
        let dtype = self.input.dtype;
        let channels = self.channels()?;
        let weight = self.vector(cx, "weight", self.weight)?;
        let bias = self.vector(cx, "bias", bias)?;
        let (mean, variance) = self.running_statistics(cx)?;
        let output = output.resize(cx, &self.input.size)?;
        let resized = |saved: Option<&Tensor>| match saved.filter(|_| self.train) {
            Some(saved) => saved.resize(cx, &[channels.count()]),
            None => Ok(View::empty(dtype)),
        };
        let saved_mean = resized(saved.mean)?;
        let saved_invstd = resized(saved.invstd)?;

        // The input may be the output, but nothing else that is read may overlap a result.
        let all_results = [&output, &saved_mean, &saved_invstd, &mean, &variance];
        let results = if self.train { &all_results[..] } else { &all_results[..1] };
        let input = cx.apart_from(self.input, &results[1..])?;
        let weight = cx.apart_from(&weight, results)?;
        let bias = cx.apart_from(&bias, results)?;
        let mean = cx.apart_from(&mean, &[&output])?;
        let variance = cx.apart_from(&variance, &[&output])?;
        let layer = k::BatchNorm {
            running_mean: per_channel(&mean),
            running_variance: per_channel(&variance),
            saved_mean: per_channel(&saved_mean),
            saved_invstd: per_channel(&saved_invstd),
            ..self.layer(&weight)
        };
        let pass =
            k::BatchNormForward { layer, bias: per_channel(&bias), momentum: momentum.into() };

        if let Some(shape) = small_channels(cx, &output, &[&input])? {
            let (x, y) = (input.ptr(), output.ptr());
            let by_columns = k::ColumnBatchNorm { pass, shape, x, y };
            let by_teams = k::SmallBatchNorm { pass, shape, x, y };
            return run_small(cx, dtype, shape, &by_teams, &by_columns);
        }
        let table = self.table(cx)?;
        if self.train {
            let sums = [&table.select(1, 0)?, &table.select(1, 1)?];
            cx.reduce(dtype, &k::BatchNormMoments {}, &channels.other_dims(), &[&input], &sums)?;
        }
        let finalize = k::BatchNormFinalize { pass, table: table.ptr() };
        cx.each(dtype, &finalize, channels.count(), FINALIZE_COST)?;
        let apply = k::BatchNormApply { table: table.ptr() };
        cx.map(dtype, &apply, &[&output, &input, &channels.positions()?])
    }

    /// Overwrites the input's gradient, and adds `scale` times theirs to the parameters'.
    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        gradients: Gradients,
        saved: Saved<View>,
        scale: f64,
    ) -> Result {
        let dtype = self.input.dtype;
        let channels = self.channels()?;
        self.input.check_same_size(grad_output)?;
        let weight = self.vector(cx, "weight", self.weight)?;
        // The spread is the saved invstd in training, and the running variance in evaluation.
        let (mean, spread) = if self.train {
            self.saved_statistics(cx, saved)?
        } else {
            self.running_statistics(cx)?
        };
        let grad_weight = self.vector(cx, "gradWeight", gradients.weight)?;
        let grad_bias = self.vector(cx, "gradBias", gradients.bias)?;
        let dx = match gradients.input {
            Some(tensor) => tensor.resize(cx, &self.input.size)?,
            None => View::empty(dtype),
        };

        let results = [&dx, &grad_weight, &grad_bias];
        let x = cx.apart_from(self.input, &results[1..])?;
        let g = cx.apart_from(grad_output, &results[1..])?;
        let weight = cx.apart_from(&weight, &results)?;
        let mean = cx.apart_from(&mean, &results)?;
        let spread = cx.apart_from(&spread, &results)?;
        // The kernels read only the pair that `train` selects.
        let layer = k::BatchNorm {
            running_mean: per_channel(&mean),
            running_variance: per_channel(&spread),
            saved_mean: per_channel(&mean),
            saved_invstd: per_channel(&spread),
            ..self.layer(&weight)
        };
        let pass = k::BatchNormBackward {
            layer,
            grad_weight: per_channel(&grad_weight),
            grad_bias: per_channel(&grad_bias),
            scale: scale.into(),
        };

        if let Some(shape) = small_channels(cx, &dx, &[&x, &g])? {
            let [x, g, dx] = [&*x, &*g, &dx].map(View::ptr);
            let by_teams = k::SmallBatchNormBackward { pass, shape, x, g, dx };
            let by_columns = k::ColumnBatchNormBackward { pass, shape, x, g, dx };
            return run_small(cx, dtype, shape, &by_teams, &by_columns);
        }
        let table = self.table(cx)?;
        if self.train || grad_weight.count() + grad_bias.count() > 0 {
            let column = |index| table.select(1, index);
            let sums = [&column(0)?, &column(1)?, &column(2)?, &column(3)?];
            let functor = k::BatchNormGradientSums {};
            cx.reduce(dtype, &functor, &channels.other_dims(), &[&x, &g], &sums)?;
        } else {
            cx.fill(&table, 0)?;
        }
        let finalize = k::BatchNormBackwardFinalize { pass, table: table.ptr() };
        cx.each(dtype, &finalize, channels.count(), FINALIZE_COST)?;
        if gradients.input.is_none() {
            return Ok(());
        }
        let apply = k::BatchNormBackwardApply { table: table.ptr(), train: self.train };
        cx.map(dtype, &apply, &[&dx, &x, &g, &channels.positions()?])
    }

    fn channels(&self) -> Result<Channels<'_>> {
        ensure!(
            self.input.dims() >= 2,
            "the input needs a batch and channels, but has the size {}",
            self.input.shape()
        );
        Ok(Channels::of(self.input))
    }

    /// Checks a per-channel argument and returns it as a vector, which is empty if it was left out.
    fn vector(&self, cx: &Cx, name: &str, given: Option<&View>) -> Result<View> {
        let Some((view, place)) = given.and_then(|view| Some((view, view.place()?))) else {
            return Ok(View::empty(self.input.dtype));
        };
        cx.check_reaches(place)?;
        Channels::of(self.input).check(name, view)?;
        view.reshape(&[-1])
    }

    /// The running mean and variance.
    fn running_statistics(&self, cx: &Cx) -> Result<(View, View)> {
        let mean = self.vector(cx, "runningMean", self.running_mean)?;
        let variance = self.vector(cx, "runningVar", self.running_var)?;
        ensure!(
            self.train || mean.count() > 0 && variance.count() > 0,
            "`runningMean` and `runningVar` are needed when `train` is false"
        );
        Ok((mean, variance))
    }

    /// The saved mean and invstd.
    fn saved_statistics(&self, cx: &Cx, saved: Saved<View>) -> Result<(View, View)> {
        let mean = self.vector(cx, "saveMean", saved.mean)?;
        let invstd = self.vector(cx, "saveStd", saved.invstd)?;
        ensure!(
            mean.count() > 0 && invstd.count() > 0,
            "`saveMean` and `saveStd` are needed when `train` is true"
        );
        Ok((mean, invstd))
    }

    /// The kernels' description of the layer, without its statistics.
    fn layer(&self, weight: &View) -> k::BatchNorm {
        k::BatchNorm {
            weight: per_channel(weight),
            eps: self.eps.into(),
            count: self.input.count() / self.input.size[1],
            train: self.train,
            ..Default::default()
        }
    }

    /// Room for each channel's sums, and then its coefficients.
    fn table(&self, cx: &Cx) -> Result<View> {
        let size = [self.input.size[1], k::BATCH_NORM_TABLE_WIDTH as i64];
        cx.scratch(self.input.dtype.sum_type(), &size)
    }
}

fn per_channel(vector: &View) -> k::PerChannel {
    match vector.stride.first() {
        Some(&stride) => k::PerChannel { first: vector.ptr(), stride },
        None => k::PerChannel::default(),
    }
}

/// The shape for the single kernel, if that suits the operands.
fn small_channels(cx: &Cx, result: &View, inputs: &[&View]) -> Result<Option<k::SmallChannels>> {
    cx.check_holds(&[result])?;
    cx.check_holds(inputs)?;
    let total = inputs[0].count();
    let channels = inputs[0].size[1];
    let count = total / channels;
    let plane = count / inputs[0].size[0];
    let fills_gpu = cx.gpu_info()?.is_some_and(|gpu| 4 * channels >= 3 * gpu.multiprocessors);
    let is_small = count <= if fills_gpu { MAX_MIDDLING_CHANNEL } else { MAX_SMALL_CHANNEL }
        && (plane >= MIN_COALESCED_PLANE || total <= MAX_UNCOALESCED_INPUT);
    let is_plain = result.is_contiguous()
        && inputs.iter().all(|x| x.is_contiguous() && is_safe_in_place(result, x));
    let is_aligned =
        |x: &&View| x.ptr().address().is_multiple_of(k::CHANNEL_VECTOR * x.dtype.bytes());
    let has_vectors =
        plane % k::CHANNEL_VECTOR as i64 == 0 && inputs.iter().chain([&result]).all(is_aligned);
    let shape =
        k::SmallChannels { has_vectors, channels, count: count as i32, plane: plane as i32 };
    Ok(((is_small || suits_columns(cx, total, plane, count)?) && is_plain).then_some(shape))
}

fn suits_columns(cx: &Cx, total: i64, plane: i64, count: i64) -> Result<bool> {
    let is_uncoalesced = plane < MIN_COALESCED_PLANE && total > MAX_UNCOALESCED_INPUT;
    Ok(is_uncoalesced && count <= MAX_COLUMN && cx.gpu_info()?.is_some())
}

fn run_small(
    cx: &Cx,
    dtype: DType,
    shape: k::SmallChannels,
    by_teams: &dyn Functor,
    by_columns: &dyn Functor,
) -> Result {
    let count = i64::from(shape.count);
    if suits_columns(cx, shape.channels * count, shape.plane.into(), count)? {
        let blocks = div_ceil(shape.channels, k::BLOCK_CHANNELS as i64);
        return cx.blocks(dtype, by_columns, blocks);
    }
    cx.team(dtype, by_teams, shape.channels, count)
}

//! Batch normalisation over every dimension but the second.

use super::channels::Channels;
use super::is_in_step;
use crate::prelude::*;

/// The arguments that both passes take. An empty tensor counts as one that is left out.
pub struct BatchNorm<'a> {
    pub input: &'a View,
    pub weight: Option<&'a View>,
    /// The mean and the variance, which training updates if they are there, and evaluation needs.
    pub running: [Option<&'a View>; 2],
    pub train: bool,
    pub eps: f64,
}

const RUNNING: [&str; 2] = ["runningMean", "runningVar"];
const SAVED: [&str; 2] = ["saveMean", "saveStd"];

impl BatchNorm<'_> {
    /// `saved` gets the batch's mean and the inverse of its deviation.
    pub fn forward(
        &self,
        cx: &Cx,
        output: &Tensor,
        bias: Option<&View>,
        saved: [Option<&Tensor>; 2],
        momentum: f64,
    ) -> Result {
        let (channels, dtype) = (self.channels()?, self.input.dtype);
        let (weight, bias) =
            (self.vector(cx, "weight", self.weight)?, self.vector(cx, "bias", bias)?);
        let [mean, variance] = self.statistics(cx, RUNNING, self.running, !self.train)?;
        let output = output.resize(cx, &self.input.size)?;
        let [saved_mean, saved_inverse] = saved.map(|saved| match saved.filter(|_| self.train) {
            Some(saved) => saved.resize(cx, &[channels.count()]),
            None => Ok(View::empty(dtype)),
        });
        let saved = [saved_mean?, saved_inverse?];

        let all_results = [&output, &saved[0], &saved[1], &mean, &variance];
        let results = &all_results[..if self.train { 5 } else { 1 }];
        let input = cx.apart_from(self.input, &results[1..])?;
        let (weight, bias) = (cx.apart_from(&weight, results)?, cx.apart_from(&bias, results)?);
        let running = [cx.apart_from(&mean, &[&output])?, cx.apart_from(&variance, &[&output])?];
        let layer = self.layer(&weight, [&running[0], &running[1]], [&saved[0], &saved[1]]);
        let pass =
            k::BatchNormForward { layer, bias: per_channel(&bias), momentum: momentum.into() };

        if let Some(shape) = small_channels(cx, &output, &[&input])? {
            return run_small(
                cx,
                dtype,
                shape,
                &k::SmallBatchNorm { pass, shape, x: input.ptr(), y: output.ptr() },
            );
        }
        let table = cx.scratch(dtype.sum_type(), &[channels.count(), 4])?;
        if self.train {
            let sums = [&table.select(1, 0)?, &table.select(1, 1)?];
            cx.reduce(dtype, &k::BatchNormMoments {}, &channels.other_dims(), &[&input], &sums)?;
        }
        cx.each(dtype, &k::BatchNormSettle { pass, table: table.ptr() }, channels.count(), 16)?;
        cx.map(
            dtype,
            &k::BatchNormApply { table: table.ptr() },
            &[&output, &input, &channels.positions()?],
        )
    }

    /// Adds `scale` times their gradients to `grad_parameters`, which are those of the weight and the bias.
    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: Option<&Tensor>,
        grad_parameters: [Option<&View>; 2],
        saved: [Option<&View>; 2],
        scale: f64,
    ) -> Result {
        let (channels, dtype) = (self.channels()?, self.input.dtype);
        self.input.check_same_size(grad_output)?;
        let weight = self.vector(cx, "weight", self.weight)?;
        let (names, statistics) = if self.train { (SAVED, saved) } else { (RUNNING, self.running) };
        let [mean, spread] = self.statistics(cx, names, statistics, true)?;
        let [grad_weight, grad_bias] =
            self.statistics(cx, ["gradWeight", "gradBias"], grad_parameters, false)?;
        let dx = grad_input
            .map_or(Ok(View::empty(dtype)), |tensor| tensor.resize(cx, &self.input.size))?;

        let results = [&dx, &grad_weight, &grad_bias];
        let (x, g) =
            (cx.apart_from(self.input, &results[1..])?, cx.apart_from(grad_output, &results[1..])?);
        let [weight, mean, spread] =
            [&weight, &mean, &spread].map(|vector| cx.apart_from(vector, &results));
        let (weight, mean, spread) = (weight?, mean?, spread?);
        let pass = k::BatchNormBackward {
            layer: self.layer(&weight, [&mean, &spread], [&mean, &spread]),
            grad_weight: per_channel(&grad_weight),
            grad_bias: per_channel(&grad_bias),
            scale: scale.into(),
        };

        if let Some(shape) = small_channels(cx, &dx, &[&x, &g])? {
            let functor =
                k::SmallBatchNormBackward { pass, shape, x: x.ptr(), g: g.ptr(), dx: dx.ptr() };
            return run_small(cx, dtype, shape, &functor);
        }
        let table = cx.scratch(dtype.sum_type(), &[channels.count(), 4])?;
        if self.train || grad_weight.count() + grad_bias.count() > 0 {
            let sums = [&table.select(1, 0)?, &table.select(1, 1)?, &table.select(1, 2)?];
            cx.reduce(
                dtype,
                &k::BatchNormGradientSums {},
                &channels.other_dims(),
                &[&x, &g],
                &sums,
            )?;
        } else {
            cx.fill(&table, 0)?;
        }
        cx.each(
            dtype,
            &k::BatchNormBackwardSettle { pass, table: table.ptr() },
            channels.count(),
            16,
        )?;
        if grad_input.is_none() {
            return Ok(());
        }
        let functor = k::BatchNormBackwardApply { table: table.ptr(), train: self.train };
        cx.map(dtype, &functor, &[&dx, &x, &g, &channels.positions()?])
    }

    fn channels(&self) -> Result<Channels<'_>> {
        ensure!(
            self.input.dims() >= 2,
            "the input needs a batch and channels, but has the size {}",
            self.input.shape()
        );
        Ok(Channels::of(self.input))
    }

    /// A checked argument as a vector, which is empty if it was left out.
    fn vector(&self, cx: &Cx, name: &str, given: Option<&View>) -> Result<View> {
        let Some((view, place)) = given.and_then(|view| Some((view, view.place()?))) else {
            return Ok(View::empty(self.input.dtype));
        };
        cx.check_reaches(place)?;
        Channels::of(self.input).check(name, view)?;
        view.reshape(&[-1])
    }

    fn statistics(
        &self,
        cx: &Cx,
        names: [&str; 2],
        given: [Option<&View>; 2],
        needed: bool,
    ) -> Result<[View; 2]> {
        let vectors = [self.vector(cx, names[0], given[0])?, self.vector(cx, names[1], given[1])?];
        let are_there = vectors.iter().all(|vector| vector.count() > 0);
        ensure!(
            are_there || !needed,
            "`{}` and `{}` are needed when `train` is {}",
            names[0],
            names[1],
            self.train
        );
        Ok(vectors)
    }

    fn layer(&self, weight: &View, running: [&View; 2], saved: [&View; 2]) -> k::BatchNorm {
        let ([running_mean, running_variance], [saved_mean, saved_inverse]) =
            (running.map(per_channel), saved.map(per_channel));
        let (weight, eps, count) =
            (per_channel(weight), self.eps.into(), self.input.count() / self.input.size[1]);
        k::BatchNorm {
            weight,
            running_mean,
            running_variance,
            saved_mean,
            saved_inverse,
            eps,
            count,
            train: self.train,
        }
    }
}

fn per_channel(vector: &View) -> k::PerChannel {
    vector
        .stride
        .first()
        .map_or_else(Default::default, |&stride| k::PerChannel { first: vector.ptr(), stride })
}

/// The shape for the single kernel, if that suits the operands.
fn small_channels(cx: &Cx, result: &View, inputs: &[&View]) -> Result<Option<k::SmallChannels>> {
    let (total, channels) = (inputs[0].count(), inputs[0].size[1]);
    let (count, plane) = (total / channels, total / channels / inputs[0].size[0]);
    // Neighbouring threads read within a plane, so short planes waste memory traffic unless there is little of it.
    let is_small = count <= 1 << 14 && (plane >= 16 || total <= 1 << 17);
    let is_plain =
        result.is_contiguous() && inputs.iter().all(|x| x.is_contiguous() && is_in_step(result, x));
    cx.check_holds(&[result]).and_then(|()| cx.check_holds(inputs))?;
    Ok((is_small && is_plain).then_some(k::SmallChannels {
        channels,
        count: count as i32,
        plane: plane as i32,
    }))
}

fn run_small(cx: &Cx, dtype: DType, shape: k::SmallChannels, functor: &dyn Functor) -> Result {
    cx.team(dtype, functor, shape.channels, 3 * i64::from(shape.count))
}

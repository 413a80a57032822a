//! Max, average and LP pooling, and subsampling.

use super::windows::Pool;
use super::{check_size, three};
use crate::prelude::*;
use crate::tensor::Shape;

impl Pool<'_> {
    fn kernel(&self) -> [i64; 3] {
        self.windows.axis.map(|axis| axis.size.into())
    }

    /// About how many elements a window has.
    fn volume(&self) -> i64 {
        self.kernel()
            .iter()
            .zip(self.planes.map.source.extents())
            .map(|(&size, extent)| size.min(extent))
            .product()
    }

    /// About how many windows lie over an element.
    fn overlap(&self) -> i64 {
        1 + self.volume().saturating_mul(self.planes.map.target.count.divisor)
            / self.planes.map.source.count.divisor
    }

    /// Runs one of two kernels that read every window.
    fn launch(
        &self,
        cx: &Cx,
        map: k::PlaneMap,
        narrow: &dyn Functor,
        wide: &dyn Functor,
    ) -> Result {
        let (dtype, items, volume) = (self.input.dtype, map.items(k::POOL_LANES), self.volume());
        match map.wants_teams(k::POOL_LANES, volume) {
            true => cx.team(dtype, wide, items, volume),
            false => cx.each(dtype, narrow, items, volume * k::POOL_LANES as i64),
        }
    }

    fn launch_gradient(&self, cx: &Cx, map: k::PlaneMap, functor: &dyn Functor) -> Result {
        cx.each(
            self.input.dtype,
            functor,
            map.items(k::POOL_LANES),
            4 * k::POOL_LANES as i64 * self.overlap(),
        )
    }

    /// One more than the greatest index.
    fn index_bound(&self) -> Result<i64> {
        if !self.windows.relative {
            return Ok(self.planes.map.source.count.divisor);
        }
        ensure!(
            self.rank < 3 || self.kernel().iter().all(|&size| size <= 256),
            "an index has a byte for each axis, which is too little for a kernel of size {}",
            Shape(&self.kernel())
        );
        Ok(1 + self
            .windows
            .axis
            .iter()
            .map(|axis| i64::from((axis.size - 1) * axis.index_step))
            .sum::<i64>())
    }

    /// Sizes the output and its indices, and has `launch` fill them.
    fn with_indices(
        &self,
        cx: &Cx,
        (output, indices): (&Tensor, &Tensor),
        others: &[&View],
        launch: impl FnOnce(k::PlaneMap, Ptr) -> Result,
    ) -> Result {
        self.index_bound()?;
        let mut size = self.planes.output.clone();
        // The indices of spatial sliding windows have a batch dimension even if the input has none.
        if self.windows.kind == k::POOL_SLIDING as i32 && !self.windows.relative && size.len() == 3
        {
            size.insert(0, 1);
        }
        self.planes.forward(cx, self.input, output, others, |map, _| {
            cx.writing_packed(&indices.resize(cx, &size)?, &[self.input], |indices| {
                launch(map, indices.ptr())
            })
        })
    }

    /// The longer side of a window, if `SmallMaxPool` suits it.
    fn small_side(&self) -> Option<i32> {
        let suits = |axis: &k::PoolAxis| {
            let last_start = (axis.output.divisor - 1) * axis.stride.divisor - i64::from(axis.pad);
            axis.size <= 3 && axis.dilation.divisor == 1 && last_start < axis.input.divisor
        };
        let k::PoolWindows { axis, kind, relative, .. } = self.windows;
        let spatial = kind == k::POOL_SLIDING as i32
            && !relative
            && self.planes.map.source.count.divisor >> 31 == 0;
        (spatial && axis.iter().all(suits)).then_some(axis[1].size.max(axis[2].size))
    }

    pub fn max(&self, cx: &Cx, output: &Tensor, indices: &Tensor) -> Result {
        let windows = self.windows;
        self.with_indices(cx, (output, indices), &[], |map, indices| match self.small_side() {
            Some(side) => {
                let functor =
                    k::SmallMaxPool { map, windows, indices, side, run_length: map.run_length() };
                map.launch_runs(cx, self.input.dtype, &functor, self.volume())
            }
            None => self.launch(
                cx,
                map,
                &k::MaxPool { map, windows, indices },
                &k::WideMaxPool { map, windows, indices },
            ),
        })
    }

    /// For fractional windows. Each plane has a sample from [0, 1) for each axis.
    pub fn sampled_max(
        &self,
        cx: &Cx,
        samples: &View,
        output: &Tensor,
        indices: &Tensor,
    ) -> Result {
        let stack = &self.input.size[..self.input.dims() - self.rank];
        let [_, batch, channels] = three(stack, 1);
        let needed = [batch, channels, self.rank as i64];
        ensure!(
            samples.dims() == 3
                && samples.size.iter().zip(needed).all(|(&given, needed)| given >= needed),
            "randomSamples must have at least the size {}, but has {}",
            Shape(&needed),
            samples.shape()
        );
        let used = samples.restrided(&needed, &samples.stride)?;
        let (samples, windows, rank) = (cx.packed(&used)?, self.windows, self.rank as i32);
        self.with_indices(cx, (output, indices), &[&samples], |map, indices| {
            let functor =
                k::FractionalMaxPool { map, windows, indices, samples: samples.ptr(), rank };
            cx.each(self.input.dtype, &functor, map.items(1), 8 + self.volume())
        })
    }

    pub fn max_gradient(
        &self,
        cx: &Cx,
        grad_output: &View,
        indices: &View,
        grad_input: &Tensor,
    ) -> Result {
        check_indices(indices, &self.planes.output)?;
        let (index_bound, indices, windows, fault) =
            (self.index_bound()?, cx.packed(indices)?, self.windows, cx.fault()?);
        self.planes.backward(cx, grad_output, grad_input, &[&indices], |map| {
            self.launch_gradient(
                cx,
                map,
                &k::MaxPoolGradient { map, windows, indices: indices.ptr(), index_bound, fault },
            )
        })
    }

    fn averaging(&self, count_padding: bool) -> Result<k::PoolWindows> {
        let fits = self
            .kernel()
            .iter()
            .zip(self.planes.map.source.extents())
            .all(|(&size, extent)| size <= extent);
        ensure!(
            fits || self.rank < 3,
            "an input of size {} is smaller than the kernel of size {}",
            self.input.shape(),
            Shape(&self.kernel())
        );
        Ok(k::PoolWindows { mean: true, count_padding, ..self.windows })
    }

    /// Whether each plane is one window, which the reduce and map drivers serve best.
    fn is_global(&self) -> bool {
        self.windows
            .axis
            .iter()
            .all(|axis| axis.pad == 0 && i64::from(axis.size) == axis.input.divisor)
            && self.planes.map.target.count.divisor == 1
    }

    fn add_up(&self, cx: &Cx, windows: k::PoolWindows, output: &Tensor) -> Result {
        if self.is_global() {
            let plane: Vec<_> = (self.input.dims() - self.rank..self.input.dims()).collect();
            let output = output.resize(cx, &self.planes.output)?;
            return cx.reduce(
                self.input.dtype,
                &k::Sum { mean: windows.mean },
                &plane,
                &[self.input],
                &[&output],
            );
        }
        self.planes.forward(cx, self.input, output, &[], |map, _| {
            self.launch(
                cx,
                map,
                &k::AveragePool { map, windows },
                &k::WideAveragePool { map, windows },
            )
        })
    }

    pub(super) fn sum(&self, cx: &Cx, output: &Tensor) -> Result {
        self.add_up(cx, self.windows, output)
    }

    pub fn average(&self, cx: &Cx, count_padding: bool, output: &Tensor) -> Result {
        self.add_up(cx, self.averaging(count_padding)?, output)
    }

    pub fn average_gradient(
        &self,
        cx: &Cx,
        count_padding: bool,
        grad_output: &View,
        grad_input: &Tensor,
    ) -> Result {
        let windows = self.averaging(count_padding)?;
        if self.is_global() {
            check_size("gradOutput", grad_output, &self.planes.output)?;
            let (share, spread) =
                (k::DivValue { v: self.volume().into() }, grad_output.expand(&self.input.size)?);
            return cx.map(
                self.input.dtype,
                &share,
                &[&grad_input.resize(cx, &self.input.size)?, &spread],
            );
        }
        let launch = |map| self.launch_gradient(cx, map, &k::AveragePoolGradient { map, windows });
        self.planes.backward(cx, grad_output, grad_input, &[], launch)
    }

    /// The p-th root of the sum of p-th powers.
    pub fn norm(&self, cx: &Cx, power: Scalar, output: &Tensor) -> Result {
        check_power(power)?;
        self.planes.forward(cx, self.input, output, &[], |map, _| {
            let functor = k::PowerPool { map, windows: self.windows, power };
            cx.each(self.input.dtype, &functor, map.items(1), 8 * self.volume())
        })
    }

    pub fn norm_gradient(
        &self,
        cx: &Cx,
        power: Scalar,
        output: &View,
        grad_output: &View,
        grad_input: &Tensor,
    ) -> Result {
        check_power(power)?;
        check_size("output", output, &self.planes.output)?;
        let (input, output, windows) = (cx.packed(self.input)?, cx.packed(output)?, self.windows);
        self.planes.backward(cx, grad_output, grad_input, &[&input, &output], |map| {
            let functor = k::PowerPoolGradient {
                map,
                windows,
                input: input.ptr(),
                output: output.ptr(),
                power,
            };
            cx.each(input.dtype, &functor, map.items(1), 8 * self.overlap())
        })
    }

    fn channels(&self) -> i64 {
        self.input.size[self.input.dims() - self.rank - 1]
    }

    fn check_parameter(&self, name: &str, parameter: &View) -> Result {
        ensure!(
            parameter.count() == self.channels(),
            "{name} of size {} must have one value for each channel of the input of size {}",
            parameter.shape(),
            self.input.shape()
        );
        Ok(())
    }

    fn subsampling(&self, map: k::PlaneMap, weight: Ptr, bias: Ptr) -> k::Subsample {
        k::Subsample {
            map,
            windows: self.windows,
            channels: k::Divider::new(self.channels()),
            weight,
            bias,
        }
    }

    /// Each window's sum, times a weight, plus a bias.
    pub fn subsample(&self, cx: &Cx, weight: &View, bias: &View, output: &Tensor) -> Result {
        self.check_parameter("weight", weight).and(self.check_parameter("bias", bias))?;
        let (weight, bias) = (cx.packed(weight)?, cx.packed(bias)?);
        self.planes.forward(cx, self.input, output, &[&weight, &bias], |map, _| {
            let functor = self.subsampling(map, weight.ptr(), bias.ptr());
            cx.each(
                self.input.dtype,
                &functor,
                map.items(k::POOL_LANES),
                self.volume() * k::POOL_LANES as i64,
            )
        })
    }

    pub fn subsample_gradient(
        &self,
        cx: &Cx,
        weight: &View,
        grad_output: &View,
        grad_input: &Tensor,
    ) -> Result {
        self.check_parameter("weight", weight)?;
        let weight = cx.packed(weight)?;
        let launch =
            |map| self.launch_gradient(cx, map, &self.subsampling(map, weight.ptr(), Ptr::NULL));
        self.planes.backward(cx, grad_output, grad_input, &[&weight], launch)
    }

    pub fn subsample_accumulate(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_weight: &View,
        grad_bias: &View,
        scale: Scalar,
    ) -> Result {
        self.check_parameter("gradWeight", grad_weight)
            .and(self.check_parameter("gradBias", grad_bias))?;
        check_size("gradOutput", grad_output, &self.planes.output)?;
        let (dtype, channel_dim) = (self.input.dtype, self.input.dims() - self.rank - 1);
        // Each window's elements lie along further dimensions, over which its gradient is repeated.
        let (mut windows, mut repeated) = (self.input.clone(), grad_output.clone());
        for (a, axis) in self.windows.axis[3 - self.rank..].iter().enumerate() {
            windows = windows.unfold(channel_dim + 1 + a, axis.size.into(), axis.stride.divisor)?;
            repeated = repeated.unsqueeze(repeated.dims())?;
        }
        let others =
            |view: &View| (0..view.dims()).filter(|&d| d != channel_dim).collect::<Vec<_>>();
        let sums = cx.scratch(dtype.sum_type(), &[2, self.channels()])?;
        let (of_weight, of_bias, repeated) =
            (sums.select(0, 0)?, sums.select(0, 1)?, repeated.expand(&windows.size)?);
        cx.reduce(dtype, &k::Dot {}, &others(&windows), &[&windows, &repeated], &[&of_weight])?;
        cx.reduce(
            dtype,
            &k::Sum { mean: false },
            &others(grad_output),
            &[grad_output],
            &[&of_bias],
        )?;
        cx.map(dtype, &k::Accumulate { scale }, &[grad_weight, &of_weight])?;
        cx.map(dtype, &k::Accumulate { scale }, &[grad_bias, &of_bias])
    }
}

fn check_power(power: Scalar) -> Result {
    ensure!(power.wide > 0.0, "the power {} is not positive", power.wide);
    Ok(())
}

/// Indices may have a batch dimension of 1 that their values lack.
pub(super) fn check_indices(indices: &View, size: &[i64]) -> Result {
    if indices.size.split_first() == Some((&1, size)) {
        Ok(())
    } else {
        check_size("indices", indices, size)
    }
}

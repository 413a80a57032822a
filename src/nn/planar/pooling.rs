//! Average and LP pooling, and the launches that all pooling shares.

use super::windows::Pool;
use crate::nn::check_size;
use crate::prelude::*;
use crate::tensor::Shape;

/// What a backward pass spends on each window that covers an input, in element steps.
const BACKWARD_WINDOW_COST: i64 = 4;
/// What raising an element to a power costs, likewise.
const POWER_COST: i64 = 8;

impl Pool<'_> {
    pub(super) fn kernel_size(&self) -> [i64; 3] {
        self.windows.axis.map(|axis| axis.size.into())
    }

    /// About how many elements a window has.
    pub(super) fn volume(&self) -> i64 {
        let extents = self.planes.map.source.extents();
        self.kernel_size().iter().zip(extents).map(|(&size, extent)| size.min(extent)).product()
    }

    /// About how many windows cover an element.
    fn overlap(&self) -> i64 {
        let k::PlaneMap { source, target, .. } = &self.planes.map;
        1 + self.volume().saturating_mul(target.count.divisor) / source.count.divisor
    }

    /// Runs `narrow`, with a thread for each window, or `wide`, with a team for each.
    pub(super) fn launch_forward(
        &self,
        cx: &Cx,
        map: k::PlaneMap,
        narrow: &dyn Functor,
        wide: &dyn Functor,
    ) -> Result {
        let items = map.items(k::POOL_PLANES);
        let volume = self.volume();
        if map.wants_teams(k::POOL_PLANES, volume) {
            cx.team(self.input.dtype, wide, items, volume)
        } else {
            cx.each(self.input.dtype, narrow, items, volume * k::POOL_PLANES as i64)
        }
    }

    pub(super) fn launch_backward(
        &self,
        cx: &Cx,
        map: k::PlaneMap,
        functor: &dyn Functor,
    ) -> Result {
        let cost = BACKWARD_WINDOW_COST * k::POOL_PLANES as i64 * self.overlap();
        cx.each(self.input.dtype, functor, map.items(k::POOL_PLANES), cost)
    }

    fn averaging_windows(&self, count_padding: bool) -> Result<k::PoolWindows> {
        let extents = self.planes.map.source.extents();
        let fits = self.kernel_size().iter().zip(extents).all(|(&size, extent)| size <= extent);
        ensure!(
            fits || self.rank < 3,
            "an input of size {} is smaller than the kernel of size {}",
            self.input.shape(),
            Shape(&self.kernel_size())
        );
        Ok(k::PoolWindows { mean: true, count_padding, ..self.windows })
    }

    /// Whether each plane is one window. The reduce and map drivers are faster for that.
    fn is_global(&self) -> bool {
        let is_whole =
            |axis: &k::PoolAxis| axis.pad == 0 && i64::from(axis.size) == axis.input.divisor;
        self.windows.axis.iter().all(is_whole) && self.planes.map.target.count.divisor == 1
    }

    fn sum_or_mean(&self, cx: &Cx, windows: k::PoolWindows, output: &Tensor) -> Result {
        if self.is_global() {
            let plane: Vec<_> = (self.input.dims() - self.rank..self.input.dims()).collect();
            let output = output.resize(cx, &self.planes.output)?;
            let sum = k::Sum { mean: windows.mean };
            return cx.reduce(self.input.dtype, &sum, &plane, &[self.input], &[&output]);
        }
        self.planes.forward(cx, self.input, output, &[], |map, _| {
            let narrow = k::AveragePool { map, windows };
            self.launch_forward(cx, map, &narrow, &k::WideAveragePool { map, windows })
        })
    }

    pub(super) fn sum(&self, cx: &Cx, output: &Tensor) -> Result {
        self.sum_or_mean(cx, self.windows, output)
    }

    /// With `count_padding`, the padding in a window counts towards its divisor.
    pub fn average(&self, cx: &Cx, count_padding: bool, output: &Tensor) -> Result {
        self.sum_or_mean(cx, self.averaging_windows(count_padding)?, output)
    }

    pub fn average_backward(
        &self,
        cx: &Cx,
        count_padding: bool,
        grad_output: &View,
        grad_input: &Tensor,
    ) -> Result {
        let windows = self.averaging_windows(count_padding)?;
        if self.is_global() {
            check_size("gradOutput", grad_output, &self.planes.output)?;
            let expanded = grad_output.expand(&self.input.size)?;
            let grad_input = grad_input.resize(cx, &self.input.size)?;
            let divide = k::DivValue { v: self.volume().into() };
            return cx.map(self.input.dtype, &divide, &[&grad_input, &expanded]);
        }
        let launch = |map| self.launch_backward(cx, map, &k::AveragePoolBackward { map, windows });
        self.planes.backward(cx, grad_output, grad_input, &[], launch)
    }

    /// LP pooling: the p-th root of each window's sum of p-th powers.
    pub fn norm(&self, cx: &Cx, power: Scalar, output: &Tensor) -> Result {
        check_power(power)?;
        self.planes.forward(cx, self.input, output, &[], |map, _| {
            let functor = k::LpPool { map, windows: self.windows, power };
            cx.each(self.input.dtype, &functor, map.items(1), POWER_COST * self.volume())
        })
    }

    pub fn norm_backward(
        &self,
        cx: &Cx,
        power: Scalar,
        output: &View,
        grad_output: &View,
        grad_input: &Tensor,
    ) -> Result {
        check_power(power)?;
        check_size("output", output, &self.planes.output)?;
        let input = cx.packed(self.input)?;
        let output = cx.packed(output)?;
        self.planes.backward(cx, grad_output, grad_input, &[&input, &output], |map| {
            let functor = k::LpPoolBackward {
                map,
                windows: self.windows,
                input: input.ptr(),
                output: output.ptr(),
                power,
            };
            cx.each(input.dtype, &functor, map.items(1), POWER_COST * self.overlap())
        })
    }
}

fn check_power(power: Scalar) -> Result {
    ensure!(power.wide > 0.0, "the power {} is not positive", power.wide);
    Ok(())
}

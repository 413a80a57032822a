//! Pooling, padding and resampling over one to three dimensions: each plane of the input becomes a plane of another
//! shape. Axes are listed outermost first.

pub mod grid_sampler;
mod pooling;
pub mod resampling;
pub mod unpooling;
pub mod windows;

use super::check_size;
use crate::prelude::*;
use crate::tensor::Shape;
use crate::tensor::layout::checked_count;

/// One value for each of a plane's three axes. A layer with fewer has them last.
fn three<T: Copy>(values: &[T], unit: T) -> [T; 3] {
    std::array::from_fn(|a| (a + values.len()).checked_sub(3).map_or(unit, |own| values[own]))
}

fn widened(numbers: &[i32]) -> Dims {
    numbers.iter().map(|&number| number.into()).collect()
}

/// The last `rank` sizes of an input whose batch dimension is optional.
fn plane_of(input: &View, rank: usize) -> Result<&[i64]> {
    let (single, batch) = (rank + 1, rank + 2);
    ensure!(
        input.dims() == single || input.dims() == batch,
        "the input must have {single} or {batch} dimensions, but its size is {}",
        input.shape()
    );
    Ok(&input.size[input.dims() - rank..])
}

/// Kernels hold coordinates in 32 bits.
fn plane_shape(size: &[i64]) -> Result<k::PlaneShape> {
    let count = checked_count(size)?;
    ensure!(
        size.iter().all(|&extent| extent >> 31 == 0),
        "a plane of size {} has a side of 2^31 or more",
        Shape(size)
    );
    Ok(k::PlaneShape { size: three(size, 1).map(k::Divider::new), count: k::Divider::new(count) })
}

impl k::PlaneShape {
    fn extents(&self) -> [i64; 3] {
        self.size.map(|size| size.divisor)
    }
}

impl k::PlaneMap {
    /// The number of threads, if each writes one position of `lanes` planes.
    fn items(&self, lanes: usize) -> i64 {
        (self.planes as u64).div_ceil(lanes as u64) as i64 * self.target.count.divisor
    }

    /// The planes in a `Run`: many if that leaves enough threads to fill a card, and else few.
    fn run_length(&self) -> i32 {
        1 << (self.items(1) >> 18).clamp(1, 16).ilog2()
    }

    /// Runs a kernel that takes [`Self::run_length`], and spends about `cost` on an output.
    fn launch_runs(&self, cx: &Cx, dtype: DType, functor: &dyn Functor, cost: i64) -> Result {
        let length = self.run_length();
        cx.each(dtype, functor, self.items(length as usize), 16 + cost * i64::from(length))
    }

    /// Whether a team should share each box of `volume` sources: when the boxes of neighbouring threads would lie
    /// too far apart to be read together, or there would be too few threads.
    fn wants_teams(&self, lanes: usize, volume: i64) -> bool {
        let apart = self.source.extents()[2] / self.target.extents()[2];
        volume >= 48 && (apart >= 7 || self.items(lanes) < 4096)
    }
}

/// The sizes of a layer's input and output, which differ only in the last dimensions.
struct Planes {
    input: Dims,
    output: Dims,
    /// The forward pass, without its pointers.
    map: k::PlaneMap,
}

impl Planes {
    /// The input's last dimensions become `plane`.
    fn new(input: &[i64], plane: &[i64]) -> Result<Self> {
        let (stack, source) = input.split_at(input.len() - plane.len());
        let output: Dims = stack.iter().chain(plane).copied().collect();
        ensure!(
            input.iter().chain(plane).all(|&extent| extent > 0),
            "an input of size {} and an output of size {} must both have elements",
            Shape(input),
            Shape(&output)
        );
        checked_count(input).and(checked_count(&output))?;
        let (source, target, planes) =
            (plane_shape(source)?, plane_shape(plane)?, stack.iter().product());
        let map = k::PlaneMap { from: Ptr::NULL, to: Ptr::NULL, source, target, planes };
        Ok(Self { input: input.into(), output, map })
    }

    /// Sizes the output, and has `launch` fill it. `others` is whatever else that reads.
    fn forward(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        others: &[&View],
        launch: impl FnOnce(k::PlaneMap, &View) -> Result,
    ) -> Result {
        fill(cx, self.map, input, (output, &self.output), others, launch)
    }

    fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        others: &[&View],
        launch: impl FnOnce(k::PlaneMap) -> Result,
    ) -> Result {
        check_size("gradOutput", grad_output, &self.output)?;
        let map = k::PlaneMap { source: self.map.target, target: self.map.source, ..self.map };
        fill(cx, map, grad_output, (grad_input, &self.input), others, |map, _| launch(map))
    }
}

fn fill(
    cx: &Cx,
    map: k::PlaneMap,
    from: &View,
    (result, size): (&Tensor, &[i64]),
    others: &[&View],
    launch: impl FnOnce(k::PlaneMap, &View) -> Result,
) -> Result {
    let from = cx.packed(from)?;
    let read: smallvec::SmallVec<[&View; 4]> = others.iter().copied().chain([&*from]).collect();
    let write = |to: &View| launch(k::PlaneMap { from: from.ptr(), to: to.ptr(), ..map }, to);
    cx.writing_packed(&result.resize(cx, size)?, &read, write)
}
